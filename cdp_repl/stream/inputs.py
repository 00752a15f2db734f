"""Input messages, checked and turned into CDP commands."""

import math
from collections.abc import Collection, Mapping
from typing import Any

from cdp_repl.errors import UsageError
from cdp_repl.page.input.keys import SHIFT, Key, find_key, key_event, shifted
from cdp_repl.render import as_json
from cdp_repl.text import shortened
from cdp_repl.wire.connection import Json

Command = tuple[str, Json]
Message = Mapping[str, Any]

_BUTTON_BITS = {"none": 0, "left": 1, "right": 2, "middle": 4, "back": 8, "forward": 16}
_MOUSE_EVENTS = ("mousePressed", "mouseReleased", "mouseMoved", "mouseWheel")
_KEY_EVENTS = ("keyDown", "rawKeyDown", "keyUp", "char")
_TOUCH_EVENTS = ("touchStart", "touchMove", "touchEnd", "touchCancel")
_MAX_TOUCHES = 16
_LIMIT = 10**7


def field(message: Message, name: str, default: object = None) -> Any:
    value = message.get(name)
    if value is None and default is None:
        raise UsageError(f"`{name}` is missing.")
    return default if value is None else value


def wrong(name: str, value: object, wanted: str) -> UsageError:
    return UsageError(f"`{name}` must be {wanted}, not {shortened(as_json(value), 40)}.")


def number(message: Message, name: str, default: float | None = None) -> float:
    value = field(message, name, default)
    if type(value) is bool or not isinstance(value, int | float) or not abs(value) < _LIMIT:
        raise wrong(name, value, f"a number below {_LIMIT:,}")
    return float(value)


def whole(message: Message, name: str, default: int | None, most: float = math.inf) -> int:
    value = field(message, name, default)
    if type(value) is not int or not 0 <= value <= most:
        limit = f"from 0 to {most}" if most < math.inf else "that is 0 or more"
        raise wrong(name, value, f"a whole number {limit}")
    return value


def text(message: Message, name: str, default: str | None = None) -> str:
    value = field(message, name, default)
    if not isinstance(value, str):
        raise wrong(name, value, "a string")
    return value


def choice(message: Message, name: str, among: Collection[str], default: str | None = None) -> str:
    if (value := text(message, name, default)) not in among:
        raise wrong(name, value, f"one of {', '.join(among)}")
    return value


def point(message: Message) -> Json:
    return {"x": number(message, "x"), "y": number(message, "y")}


def _key(name: str, code: str, modifiers: int) -> Key:
    """On another layout than the US one, the name says what is typed and the code says where."""
    placed = find_key(code) or Key(name, code)
    if not name:
        return shifted(placed) if modifiers & SHIFT else placed
    named = find_key(name) or Key(name)
    return named._replace(
        code=code or named.code,
        virtual=named.virtual or placed.virtual,
        location=placed.location or named.location,
    )


class Hands:
    """One sender's mouse, keyboard and fingers, and what they hold down."""

    def __init__(self) -> None:
        self._buttons: list[str] = []
        self._at: Json = {}
        self._typed_for_sender = ""

    def mouse(self, message: Message) -> Command:
        kind = choice(message, "eventType", _MOUSE_EVENTS)
        clicks = kind in ("mousePressed", "mouseReleased")
        button = choice(message, "button", _BUTTON_BITS, "left" if clicks else "none")
        params = {"type": kind, **point(message), "modifiers": whole(message, "modifiers", 0, 15)}
        if clicks:
            params["clickCount"] = whole(message, "clickCount", 1, 1000)
            self._buttons = [each for each in self._buttons if each != button]
            self._buttons += [button] if kind == "mousePressed" else []
        elif kind == "mouseWheel":
            params |= {name: number(message, name, 0) for name in ("deltaX", "deltaY")}
        elif self._buttons:  # or Chrome takes a drag for a hover
            button = self._buttons[0]
        self._at = point(message)
        held = sum(_BUTTON_BITS[each] for each in self._buttons)
        return "Input.dispatchMouseEvent", params | {"button": button, "buttons": held}

    def keyboard(self, message: Message) -> Command | None:
        """None for a `char` whose text we have already added to the key before it."""
        kind = choice(message, "eventType", _KEY_EVENTS)
        key, code, given = (text(message, name, "") for name in ("key", "code", "text"))
        modifiers = whole(message, "modifiers", 0, 15)
        if not (key or code or given):
            raise UsageError("A keyboard event needs `key`, `code` or `text`.")
        params = key_event(_key(key or given, code, modifiers), modifiers, down=True)
        del params["unmodifiedText"]
        added, self._typed_for_sender = self._typed_for_sender, ""
        typed = given or params.pop("text", "")
        if kind == "char" and added and typed == added:
            return None
        if kind == "keyDown" and not given:
            self._typed_for_sender = typed
        if kind == "char" and len(typed) > 1:  # a key event has room for next to no text
            return "Input.insertText", {"text": typed}
        if kind in ("keyUp", "char"):
            params.pop("commands", None)
        if "windowsVirtualKeyCode" in message:
            params["windowsVirtualKeyCode"] = whole(message, "windowsVirtualKeyCode", 0, 255)
        params["text"] = typed if kind in ("keyDown", "char") else ""
        return "Input.dispatchKeyEvent", params | {"type": kind, "modifiers": modifiers}

    def touch(self, message: Message) -> Command:
        kind = choice(message, "eventType", _TOUCH_EVENTS)
        given = field(message, "touchPoints", [])
        listed = isinstance(given, list | tuple) and len(given) <= _MAX_TOUCHES
        if not listed or not all(isinstance(each, Mapping) for each in given):
            raise wrong("touchPoints", given, f"a list of at most {_MAX_TOUCHES} points")
        points = [
            {**point(each), "id": whole(each, "id", index, _LIMIT)}
            for index, each in enumerate(given)
        ]
        modifiers = whole(message, "modifiers", 0, 15)
        params = {"type": kind, "touchPoints": points, "modifiers": modifiers}
        return "Input.dispatchTouchEvent", params

    def insert(self, message: Message) -> Command:
        return "Input.insertText", {"text": text(message, "text")}

    def let_go(self) -> list[Command]:
        """Release the buttons of a sender that left in the middle of a drag."""
        release = {"eventType": "mouseReleased", "clickCount": 0, **self._at}
        return [self.mouse(release | {"button": each}) for each in self._buttons]
