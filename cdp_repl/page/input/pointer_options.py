"""The options that the pointer's verbs share."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

from cdp_repl.browser.tab import Tab
from cdp_repl.errors import UsageError
from cdp_repl.page.input.devices import Keyboard, Point
from cdp_repl.page.input.keys import MODIFIER_BITS, Key, find_key

Modifiers = Sequence[str]
# In the verb grammar it is one word, "X,Y".
Position = tuple[float, float] | Sequence[float] | str | None


def _items(given: object) -> list[str]:
    """The parts of a list, or of a word with commas, or of a list of such words."""
    words = given if isinstance(given, list | tuple | set | frozenset) else [given]
    return [part.strip() for word in words for part in str(word).split(",")]


def as_point(position: Position) -> Point | None:
    if position is None:
        return None
    if isinstance(position, Mapping):  # as Playwright takes it
        position = f"{position.get('x')},{position.get('y')}"
    with suppress(ValueError):
        x, y = map(float, _items(position))
        if math.isfinite(x + y):
            return Point(x, y)
    raise UsageError("A position is two numbers.", "As in: --position 10,20 or position=(10, 20)")


def _modifier(name: str) -> Key:
    if not (key := find_key(name)) or key.key not in MODIFIER_BITS:
        hint = f"Choose from: {', '.join(MODIFIER_BITS)}, ControlOrMeta."
        raise UsageError(f"{name!r} is not a modifier key.", hint, code="unknown_key")
    return key


@contextmanager
def holding(tab: Tab, modifiers: Modifiers) -> Iterator[None]:
    """Hold modifier keys down for a block. One that `keydown` holds stays down."""
    keyboard = Keyboard(tab)
    keys = dict.fromkeys(_modifier(name) for name in _items(modifiers or []))
    pressed = [key for key in keys if not keyboard.holds(key)]
    try:
        for key in pressed:
            keyboard.down(key).result()
        yield
    finally:
        for key in reversed(pressed):
            keyboard.up(key)


@contextmanager
def keys_released(tab: Tab) -> Iterator[None]:
    """Let go of the modifier keys that are down, for a block."""
    keyboard = Keyboard(tab)
    held = [key for key in keyboard.held if key.key in MODIFIER_BITS]
    try:
        for key in reversed(held):
            keyboard.up(key).result()
        yield
    finally:
        for key in held:
            keyboard.down(key)
