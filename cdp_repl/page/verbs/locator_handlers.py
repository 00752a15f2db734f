"""Functions that clear away an overlay, such as a cookie banner, whenever it shows."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from cdp_repl.browser.tab import Tab
from cdp_repl.commands import PageHandle
from cdp_repl.commands.actions import running
from cdp_repl.commands.playwright_names import checks_keywords
from cdp_repl.errors import CDPError, ElementError, UsageError
from cdp_repl.page.dom.chain import chain_of
from cdp_repl.page.dom.locate import BeforeAttempt, match_to_read
from cdp_repl.page.input.devices import Mouse
from cdp_repl.page.input.pointer_options import keys_released
from cdp_repl.page.verbs.getters import is_visible
from cdp_repl.page.verbs.locator import Locator, new_locator
from cdp_repl.wire.deadline import NotYet, bind_context_var, retry


@dataclass(eq=False)
class _Handler:
    locator: Locator
    run: Callable[[], object]
    waits: bool
    times: int | None


class _Handlers:
    """Kept as `tab.state(_Handlers)`."""

    def __init__(self) -> None:
        self.all: list[_Handler] = []
        self._is_running = False

    def run(self, tab: Tab) -> None:
        # A handler's own actions start no handler, and a click would end a drag.
        if self._is_running or Mouse(tab).is_pressed:
            return
        self._is_running = True
        try:
            for handler in self.all.copy():
                if _shows(tab, handler.locator):
                    self._run_one(tab, handler)
        finally:
            self._is_running = False

    def _run_one(self, tab: Tab, handler: _Handler) -> None:
        if handler.times is not None:
            handler.times -= 1
            if not handler.times and handler in self.all:
                self.all.remove(handler)
        # Its verbs are actions of their own, and no steps of the one that is waiting.
        with bind_context_var(running, None), keys_released(tab):
            handler.run()

        def is_gone() -> None:
            if _shows(tab, handler.locator):
                message = f"The handler of {handler.locator} ran, but that is still visible."
                hint = "If it should stay visible, add the handler with no_wait_after=True."
                raise NotYet(ElementError(message, hint, code="covered"))

        if handler.waits:
            retry(is_gone, tab.browser.settings.timeout)


def _shows(tab: Tab, locator: Locator) -> bool:
    try:
        element = match_to_read(tab, locator)
        return element is not None and is_visible(element)
    except CDPError:  # between two documents
        return False


@checks_keywords
class LocatorHandlers(PageHandle):
    def add_locator_handler(
        self,
        locator: Locator,
        handler: Callable[[Locator], Any] | Callable[[], Any],
        *,
        no_wait_after: bool = False,
        times: int | None = None,
    ) -> None:
        """Call a function whenever an action or an assertion finds a locator's element visible.

        Args:
            handler: It should make the element go away. It may take the locator.
            no_wait_after: Go on without waiting until the element is hidden.
            times: Remove the handler after so many calls.
        """
        if not isinstance(locator, Locator):
            hint = "For a selector, give page.locator(selector)."
            raise UsageError(f"A handler needs a locator, not a {type(locator).__name__}.", hint)
        if not callable(handler) or inspect.iscoroutinefunction(handler):
            raise UsageError("A handler must be a plain function, and not `async`.")
        if times is not None and not (isinstance(times, int) and times >= 0):
            raise UsageError(f"`times` cannot be {times!r}.", "Give a whole number, or None.")
        tab = self._tab
        own = new_locator(tab.browser, tab, chain_of(locator))
        arguments = [own] if inspect.signature(handler).parameters else []
        handlers = tab.state(_Handlers)
        if times != 0:
            handlers.all.append(
                _Handler(own, lambda: handler(*arguments), not no_wait_after, times)
            )
        tab.state(BeforeAttempt).hook = handlers.run

    def remove_locator_handler(self, locator: Locator) -> None:
        """Remove the handlers that were added for the same locator."""
        handlers = self._tab.state(_Handlers).all
        handlers[:] = [each for each in handlers if each.locator.to_python() != locator.to_python()]
