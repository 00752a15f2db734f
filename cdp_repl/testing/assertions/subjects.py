"""`expect` and `expect.soft`, which choose the assertions for their subject."""

from typing import overload

from cdp_repl.commands import tab_of
from cdp_repl.commands.playwright_names import redirects
from cdp_repl.errors import UsageError
from cdp_repl.page.dom.chain import Chain
from cdp_repl.page.dom.handle import handle_of
from cdp_repl.page.verbs.element import Element
from cdp_repl.page.verbs.locator import Locator, LocatorVerbs, new_locator, tab_of_locator
from cdp_repl.testing.assertions.locator import LocatorAssertions
from cdp_repl.testing.assertions.page import PageAssertions


@redirects
class Expect:
    """Assertions about a page, a locator or an element, which retry for 5 s or `timeout=` seconds.

    Args:
        message: A line to put before a failure's.
    """

    def __init__(self, *, soft: bool = False) -> None:
        self._soft = soft
        self.__name__ = "soft" if soft else "expect"  # it stands for a function

    @overload
    def __call__(
        self, subject: Locator | Element, message: str | None = None
    ) -> LocatorAssertions: ...
    @overload
    def __call__(self, subject: LocatorVerbs, message: str | None = None) -> PageAssertions: ...
    def __call__(
        self, subject: object, message: str | None = None
    ) -> LocatorAssertions | PageAssertions:
        if isinstance(subject, Element):
            handle = handle_of(subject)
            subject = new_locator(handle.tab.browser, handle.tab, Chain(handle))
        if isinstance(subject, Locator):
            return LocatorAssertions(tab_of_locator(subject), subject, message, self._soft)
        if isinstance(subject, LocatorVerbs):
            return PageAssertions(tab_of(subject), None, message, self._soft)
        problem = f"`expect` takes a page, a locator or an element, not a {type(subject).__name__}."
        raise UsageError(problem, "For anything else, use `assert`, as in: assert response.ok")

    @property
    def soft(self) -> "Expect":
        """As `expect`, but a pytest test goes on after a failure, and fails as it ends."""
        return Expect(soft=True)


expect = Expect()
