"""The keys of a US keyboard, and the CDP events that they make."""

import re
import string
from typing import NamedTuple

from cdp_repl.errors import UsageError, did_you_mean
from cdp_repl.wire.connection import Json

ALT, CONTROL, META, SHIFT = 1, 2, 4, 8
MODIFIER_BITS = {"Alt": ALT, "Control": CONTROL, "Meta": META, "Shift": SHIFT}
_LEFT, _RIGHT, _KEYPAD = 1, 2, 3


class Key(NamedTuple):
    """A key as a KeyboardEvent describes it. `virtual` is its Windows virtual key code."""

    key: str
    code: str = ""
    virtual: int = 0
    text: str = ""
    location: int = 0
    is_meta_on_mac: bool = False


# code, virtual key code, the character, and the character with Shift
_PRINTING = [
    *((f"Key{big}", ord(big), big.lower(), big) for big in string.ascii_uppercase),
    *((f"Digit{n}", 48 + n, str(n), sign) for n, sign in enumerate(")!@#$%^&*(")),
    ("Semicolon", 186, ";", ":"),
    ("Equal", 187, "=", "+"),
    ("Comma", 188, ",", "<"),
    ("Minus", 189, "-", "_"),
    ("Period", 190, ".", ">"),
    ("Slash", 191, "/", "?"),
    ("Backquote", 192, "`", "~"),
    ("BracketLeft", 219, "[", "{"),
    ("Backslash", 220, "\\", "|"),
    ("BracketRight", 221, "]", "}"),
    ("Quote", 222, "'", '"'),
]
_SILENT = {
    "Backspace": 8,
    "Tab": 9,
    "Pause": 19,
    "CapsLock": 20,
    "Escape": 27,
    "PageUp": 33,
    "PageDown": 34,
    "End": 35,
    "Home": 36,
    "ArrowLeft": 37,
    "ArrowUp": 38,
    "ArrowRight": 39,
    "ArrowDown": 40,
    "PrintScreen": 44,
    "Insert": 45,
    "Delete": 46,
    "ContextMenu": 93,
    "NumLock": 144,
    "ScrollLock": 145,
    "AudioVolumeMute": 173,
    "AudioVolumeDown": 174,
    "AudioVolumeUp": 175,
    "MediaTrackNext": 176,
    "MediaTrackPrevious": 177,
    "MediaStop": 178,
    "MediaPlayPause": 179,
    **{f"F{n}": 111 + n for n in range(1, 25)},
}
_KEYPAD_SIGNS = {"Multiply": "*", "Add": "+", "Subtract": "-", "Decimal": ".", "Divide": "/"}
_ALIASES = {
    "ctrl": "Control",
    "cmd": "Meta",
    "command": "Meta",
    "win": "Meta",
    "super": "Meta",
    "option": "Alt",
    "return": "Enter",
    "esc": "Escape",
    "del": "Delete",
    "plus": "+",
    "up": "ArrowUp",
    "down": "ArrowDown",
    "left": "ArrowLeft",
    "right": "ArrowRight",
    "\n": "Enter",
    "\r": "Enter",
    "\t": "Tab",
    "pgup": "PageUp",
    "pgdn": "PageDown",
}
# On macOS the menu bar, which CDP's events bypass, turns these chords into editing commands.
_COMMANDS = {
    (META, "KeyA"): "selectAll",
    (META, "KeyC"): "copy",
    (META, "KeyV"): "paste",
    (META, "KeyX"): "cut",
    (META, "KeyZ"): "undo",
    (META | SHIFT, "KeyZ"): "redo",
}

_SHIFTED = {code: Key(big, code, virtual, big) for code, virtual, _, big in _PRINTING}
_ALL = [
    *(Key(small, code, virtual, small) for code, virtual, small, _ in _PRINTING),
    *_SHIFTED.values(),
    Key(" ", "Space", 32, " "),
    Key("Enter", "Enter", 13, "\r"),
    *(Key(name, name, virtual) for name, virtual in _SILENT.items()),
    *(
        Key(name, name + side, virtual, location=location)
        for name, virtual in {"Shift": 16, "Control": 17, "Alt": 18, "Meta": 91}.items()
        for side, location in (("Left", _LEFT), ("Right", _RIGHT))
    ),
    *(Key(str(n), f"Numpad{n}", 96 + n, str(n), _KEYPAD) for n in range(10)),
    *(
        Key(sign, f"Numpad{name}", 64 + ord(sign), sign, _KEYPAD)
        for name, sign in _KEYPAD_SIGNS.items()
    ),
    Key("Enter", "NumpadEnter", 13, "\r", _KEYPAD),
]
# Where keys share a name, the first has it.
_BY_NAME = {name: key for key in reversed(_ALL) for name in (key.key, key.code)}
_BY_LOWERCASE = {name.lower(): key for name, key in _BY_NAME.items() if len(name) > 1} | {
    alias: _BY_NAME[name] for alias, name in _ALIASES.items()
}
_BY_LOWERCASE["controlormeta"] = _BY_NAME["Control"]._replace(is_meta_on_mac=True)


def find_key(name: str) -> Key | None:
    """The key with a name (`Enter`, `esc`), a code (`KeyA`), or any one character."""
    known = _BY_NAME.get(name) or _BY_LOWERCASE.get(name.lower())
    return known or (Key(name, text=name) if len(name) == 1 else None)


def for_platform(key: Key, *, is_mac: bool) -> Key:
    """ControlOrMeta as the key that it is where the browser runs."""
    return _BY_NAME["Meta" if is_mac else "Control"] if key.is_meta_on_mac else key


def needs_shift(key: Key) -> bool:
    return _SHIFTED.get(key.code) == key


def shifted(key: Key) -> Key:
    return _SHIFTED.get(key.code, key)


def parse_chord(chord: str) -> list[Key]:
    """The keys of `Control+Shift+a`, in the order in which they go down."""
    names = re.split(r"(?<=[^+])\+", chord)
    keys = []
    for name in names:
        if not (key := find_key(name)):
            # Not quoted: a password given to `press` by mistake must not come back.
            near = did_you_mean(name, (each for each in _BY_NAME if len(each) > 1))
            hint = (
                "Give a key such as Enter, ArrowDown, a or Control+a. `keyboard type` types text."
            )
            raise UsageError("Unknown key.", f"{near} {hint}".strip(), code="unknown_key")
        keys.append(key)
    # People write Control+A for the key, and do not mean Shift.
    if len(keys) > 1 and keys[-1].code.startswith("Key"):
        keys[-1] = _BY_NAME[keys[-1].code]
    return keys


def key_event(key: Key, modifiers: int, *, down: bool) -> Json:
    """The parameters of Input.dispatchKeyEvent. A shortcut types nothing."""
    event: Json = {
        "type": "keyUp",
        "key": key.key,
        "code": key.code,
        "windowsVirtualKeyCode": key.virtual,
        "modifiers": modifiers,
        **({"isKeypad": True} if key.location == _KEYPAD else {"location": key.location}),
    }
    if down:
        text = "" if modifiers & ~SHIFT else key.text
        event |= {"type": "keyDown" if text else "rawKeyDown", "text": text, "unmodifiedText": text}
        if command := _COMMANDS.get((modifiers, key.code)):
            event["commands"] = [command]
    return event
