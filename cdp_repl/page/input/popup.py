"""What a control opens, such as a list or a calendar: clicking in it, and closing it."""

from collections.abc import Callable
from contextlib import suppress

from cdp_repl.errors import ElementError, Timeout
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.input.actionability import PointerTargeting, in_tab
from cdp_repl.page.input.clicks import click_once
from cdp_repl.page.input.devices import Keyboard, Mouse
from cdp_repl.page.input.keys import parse_chord
from cdp_repl.page.input.watcher import ActionWatcher
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import Deadline, deadline, retry

# How long a popup may take to open, to close, or to answer a search, before another way is tried.
REACTION_TIMEOUT = 0.7
# How long putting things back may take after a failure, also past the deadline.
RESTORE_TIMEOUT = 15.0


def comes_true(condition: Callable[[], object], seconds: float = REACTION_TIMEOUT) -> bool:
    """Whether a condition does so in time. Each reading of it should wait for a frame."""
    until, readings = Deadline.after(seconds), 0
    while not condition():
        readings += 1
        if not until.remaining and readings > 3:  # on a busy machine, one may take all the time
            return False
    return True


class Popup:
    """The popup that `beginPopup` in the page was last called for.

    Attributes:
        control: What opens it.
    """

    def __init__(self, watcher: ActionWatcher, control: ElementHandle) -> None:
        self._watcher, self.control, self._world = watcher, control, control.world
        self._keyboard = Keyboard(watcher.tab, control.frame.channel)

    def is_open(self) -> bool:
        raise NotImplementedError

    def press(self, part: ElementHandle, words: Json | None = None) -> None:
        """Click a part of the widget. What the widget then shows is the proof."""
        watcher, targeting = self._watcher, PointerTargeting(words=words)
        acted_on = watcher.element

        def attempt() -> None:
            # A list that scrolls or filters may give a row's element to another option.
            if part != self.control and part.call("identify")[2] != part.name:
                raise part.stale_error("the page has drawn something else in its place")
            click_once(watcher, targeting, part)

        retry(attempt)
        watcher.element = acted_on

    def confirm(self) -> None:
        """Press its OK button, if it has one."""
        if self._press_button("confirm"):
            comes_true(lambda: not self.is_open())

    def dismiss(self, *, by_pointer: bool = False) -> None:
        """Close it in each way that a person might, until one works."""
        ways = [self._escape, lambda: self._press_button("cancel"), self._click_outside]
        for way in [*(reversed(ways) if by_pointer else ways), self._press_control]:
            if not self.is_open() or (way() and comes_true(lambda: not self.is_open())):
                return

    def _escape(self) -> bool:
        self._keyboard.press(parse_chord("Escape"))
        return True

    def _press_button(self, kind: str) -> bool:
        if button := self._world.call("popupButton", kind):
            self.press(ElementHandle(self.control.document, *button))
        return bool(button)

    def _click_outside(self) -> bool:
        if point := self._world.call("outsidePoint"):
            mouse = Mouse(self._watcher.tab)
            mouse.move(in_tab(self.control, point)).result()
            mouse.down()
            mouse.up()
        return bool(point)

    def _press_control(self) -> bool:
        with suppress(ElementError, Timeout), deadline(3 * REACTION_TIMEOUT):
            self.press(self.control)
        return True
