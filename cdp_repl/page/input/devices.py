"""A tab's mouse, keyboard and finger. Their events are real: pages see them as trusted."""

import math
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from cdp_repl.browser.tab import Tab, TabChannel
from cdp_repl.errors import Error, TabBlocked
from cdp_repl.page.input.keys import (
    MODIFIER_BITS,
    SHIFT,
    Key,
    find_key,
    for_platform,
    key_event,
    needs_shift,
    shifted,
)
from cdp_repl.text import counted
from cdp_repl.wire.connection import Reply
from cdp_repl.wire.deadline import pause

Button = Literal["left", "right", "middle"]

KEY_INTERVAL = 0.04  # seconds; time for a page to react, as by moving the focus on
_BUTTON_BITS = {"left": 1, "right": 2, "middle": 4}


class Point(NamedTuple):
    """In CSS pixels of the tab's viewport."""

    x: float
    y: float

    def towards(self, other: "Point", steps: int) -> list["Point"]:
        """Evenly spaced points from here, of which the last is `other`."""
        dx, dy = (other.x - self.x) / steps, (other.y - self.y) / steps
        return [Point(self.x + dx * step, self.y + dy * step) for step in range(1, steps + 1)]


class _InputState:
    """Where the pointer is, and what is held down."""

    def __init__(self) -> None:
        self.point = Point(0, 0)
        self.buttons: list[Button] = []
        self.keys: dict[str, Key] = {}

    @property
    def modifiers(self) -> int:
        return sum({MODIFIER_BITS.get(key.key, 0) for key in self.keys.values()})


class Mouse:
    def __init__(self, tab: Tab) -> None:
        self._channel = tab.channel
        self._held = tab.state(_InputState)

    @property
    def point(self) -> Point:
        return self._held.point

    @property
    def is_pressed(self) -> bool:
        return bool(self._held.buttons)

    def move(self, point: Point) -> Reply:
        """The page hears of a move with its next frame, so callers choose when to wait."""
        self._held.point = point
        return self._send("mouseMoved", button=next(iter(self._held.buttons), "none"))

    def down(self, button: Button = "left", count: int = 1) -> None:
        self._held.buttons = [*(each for each in self._held.buttons if each != button), button]
        self._send("mousePressed", button=button, clickCount=count).result()

    def up(self, button: Button = "left", count: int = 1) -> None:
        self._lift(button, count).result()

    def release(self, button: Button = "left") -> None:
        """Leave no button down after a failure, without waiting for a page that may be stuck."""
        if button in self._held.buttons:
            self._lift(button, 1)

    def wheel(self, dx: float, dy: float) -> None:
        self._send("mouseWheel", deltaX=dx, deltaY=dy).result()

    def _lift(self, button: Button, count: int) -> Reply:
        self._held.buttons = [each for each in self._held.buttons if each != button]
        return self._send("mouseReleased", button=button, clickCount=count)

    def _send(self, kind: str, **more: object) -> Reply:
        held = self._held
        buttons = sum(_BUTTON_BITS[each] for each in held.buttons)
        event = {"type": kind, "buttons": buttons, "force": 0.5 if buttons else 0, **more}
        where = {**held.point._asdict(), "modifiers": held.modifiers}
        return self._channel.submit("Input.dispatchMouseEvent", event | where)


def touch(tab: Tab, path: Sequence[Point]) -> None:
    """Put a finger down at the first point, draw it through the others, and lift it."""

    def send(kind: str, *points: Point) -> Reply:
        event = {"type": kind, "touchPoints": [each._asdict() for each in points]}
        modifiers = {"modifiers": tab.state(_InputState).modifiers}
        return tab.channel.submit("Input.dispatchTouchEvent", event | modifiers)

    try:
        send("touchStart", path[0]).result()
        for point in path[1:]:
            send("touchMove", point).result()
    finally:
        lifted = send("touchEnd")
    lifted.result()


class Keyboard:
    """Types into the focused frame or, given a cross-site frame's channel, straight into that."""

    def __init__(self, tab: Tab, channel: TabChannel | None = None) -> None:
        self._channel = channel or tab.channel
        self._held = tab.state(_InputState)
        self._is_mac = tab.targets.is_mac

    @property
    def held(self) -> list[Key]:
        return [*self._held.keys.values()]

    def holds(self, key: Key) -> bool:
        key = for_platform(key, is_mac=self._is_mac)
        return (key.code or key.key) in self._held.keys

    def down(self, key: Key) -> Reply:
        key = for_platform(key, is_mac=self._is_mac)
        repeat = self.holds(key)
        self._held.keys[key.code or key.key] = key
        return self._send(key, down=True, autoRepeat=repeat)

    def up(self, key: Key) -> Reply:
        key = for_platform(key, is_mac=self._is_mac)
        self._held.keys.pop(key.code or key.key, None)
        return self._send(key, down=False)

    def press(self, chord: Sequence[Key]) -> None:
        """Press keys in order and let them go in reverse. A modifier that was held stays so."""
        keys = [key for key in chord[:-1] if not self.holds(key)] + [chord[-1]]
        downs = [self.down(key) for key in keys]
        try:
            downs[-1].result()
        finally:
            ups = [self.up(key) for key in reversed(keys)]
        with suppress(TabBlocked):
            ups[-1].result()

    def type(self, text: str) -> None:
        """A keystroke for each character. A line break is Enter."""
        characters, connection = text.replace("\r\n", "\n"), self._channel.connection
        # A distant browser gets the next keys before it has answered the last, at a typist's pace.
        ahead = math.ceil(connection.round_trip / KEY_INTERVAL) if connection.is_distant else 0
        in_flight = deque[tuple[int, Reply, Reply]]()
        awaited = sent = 0

        def wait_until_only(left: int) -> None:
            nonlocal awaited
            while in_flight and (len(in_flight) > left or in_flight[0][2].done()):
                awaited, down, up = in_flight.popleft()
                down.result()
                up.result()

        try:
            for number, character in enumerate(characters, 1):
                # Tab would leave the field, and a key event holds only one UTF-16 unit.
                key = find_key(character) if character != "\t" and character <= "\uffff" else None
                goes_ahead = bool(ahead) and character not in "\r\n"  # Enter may leave the page
                wait_until_only(ahead if key and goes_ahead else 0)
                sent = number
                if key and goes_ahead:
                    in_flight.append((number, self.down(key), self.up(key)))
                    pause(KEY_INTERVAL)
                    continue
                awaited = number
                if key:
                    self.press([key])
                else:
                    self.insert(character)
            wait_until_only(0)
        except TabBlocked as blocked:
            if awaited < len(characters):
                more = f" {counted(sent - awaited, 'more key')} may still reach the page."
                message = (
                    f"Typing stopped before the end. {blocked.message}{more * (sent > awaited)}"
                )
                raise Error(message, blocked.hint, code=blocked.code) from None

    def insert(self, text: str) -> None:
        """Text as from an input method: an `input` event, and no key events."""
        self._channel.call("Input.insertText", {"text": text})

    def _send(self, key: Key, *, down: bool, **more: object) -> Reply:
        modifiers = self._held.modifiers
        if modifiers & SHIFT:
            key = shifted(key)
        elif needs_shift(key):
            modifiers |= SHIFT
        event = key_event(key, modifiers, down=down) | more
        return self._channel.submit("Input.dispatchKeyEvent", event)
