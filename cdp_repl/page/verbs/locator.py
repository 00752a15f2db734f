"""The locator that users chain. Its methods that only repeat a verb are generated."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from cdp_repl.browser.browser import Browser
from cdp_repl.browser.tab import Tab
from cdp_repl.commands import PageHandle
from cdp_repl.commands.aio import Twin, face_of
from cdp_repl.commands.playwright_names import checks_keywords, redirects
from cdp_repl.errors import ElementError, StaleRef, UsageError
from cdp_repl.files import StrPath
from cdp_repl.page.dom.chain import FRAME, MAIN_FRAME, Chain, Text, call_source, chain_of, text_test
from cdp_repl.page.dom.locate import matches, read_matches, with_element
from cdp_repl.page.dom.selector import By, find_chain
from cdp_repl.page.input.results import ActionResult
from cdp_repl.page.verbs._locator_methods import LocatorMethods
from cdp_repl.page.verbs.element import Element
from cdp_repl.page.verbs.locating import Locating, inner_chain
from cdp_repl.page.verbs.screenshot import Screenshot
from cdp_repl.page.verbs.wait import State
from cdp_repl.render import Column, Done, Table
from cdp_repl.text import counted, printable
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import Duration, NotYet, checked_seconds, optional_deadline, retry

if TYPE_CHECKING:
    from cdp_repl.page.verbs._element_twin import AsyncLocator
    from cdp_repl.page.verbs.combined import PageVerbs

MAX_SHOWN = 200
_COLUMNS = (Column("ref", "key"), Column("role"), Column("name"))


@redirects
@checks_keywords
class Locator(LocatorMethods, Locating):
    """How to find elements, afresh at each use. Any verb takes one in place of a SEL.

    To act or to read, it waits for exactly one match. A page makes one, with `locator` or a
    `get_by_` method. The constructor takes the arguments of `find`, and makes one that belongs to
    no page: give that to a verb, or to `page.locator`.
    """

    _browser: Browser | None = None
    _pinned: Tab | None = None

    def __init__(
        self,
        by: By,
        value: str,
        name: str | None = None,
        exact: bool = False,
        within: str | None = None,
        nth: int | None = None,
        frames: Sequence[str] = (),
    ) -> None:
        super().__init__(find_chain(by, value, name, exact, within, nth, frames))

    def locator(
        self,
        selector: "str | Locator | AsyncLocator",
        *,
        has_text: Text | None = None,
        has_not_text: Text | None = None,
        has: "Locator | AsyncLocator | None" = None,
        has_not: "Locator | AsyncLocator | None" = None,
    ) -> "Locator":
        """What a selector, or another locator, matches inside these elements."""
        return self._by_selector(selector, has_text, has_not_text, has, has_not)

    def filter(
        self,
        *,
        has_text: Text | None = None,
        has_not_text: Text | None = None,
        has: "Locator | AsyncLocator | None" = None,
        has_not: "Locator | AsyncLocator | None" = None,
        visible: bool | None = None,
    ) -> "Locator":
        """Those that hold a text, that hold a match of another locator, or that are visible."""
        steps: list[Json] = [] if visible is None else [{"kind": "visible", "wanted": visible}]
        shown: dict[str, object] = {"has_text": has_text, "has_not_text": has_not_text}
        for text, wanted in ((has_text, True), (has_not_text, False)):
            if text is not None:
                steps.append({"kind": "hasText", "test": text_test(text), "wanted": wanted})
        for name, inner in (("has", has), ("has_not", has_not)):
            if inner is not None:
                chain = inner_chain(inner, f"`{name}`")
                steps.append({"kind": "has", "steps": chain.steps, "wanted": name == "has"})
                shown[name] = chain
        return self._narrowed(call_source("filter", **shown, visible=visible), *steps)

    def or_(self, locator: "Locator | AsyncLocator") -> "Locator":
        """The elements that either locator matches, in the order of the page."""
        return self._combined("or", locator)

    def and_(self, locator: "Locator | AsyncLocator") -> "Locator":
        """The elements that both locators match."""
        return self._combined("and", locator)

    def nth(self, index: int) -> "Locator":
        """One of them, from 0; -1 is the last."""
        return self._narrowed(f"nth({index:d})", {"kind": "nth", "index": index})

    @property
    def first(self) -> "Locator":
        return self._narrowed("first", {"kind": "nth", "index": 0})

    @property
    def last(self) -> "Locator":
        return self._narrowed("last", {"kind": "nth", "index": -1})

    @property
    def content_frame(self) -> "Locator":
        """The document of this <iframe>, for the next step to search."""
        return self._narrowed("content_frame", FRAME)

    def all(self, *, timeout: Duration | None = None) -> "list[Locator]":
        """A locator for each match that there is right now."""
        return [self.nth(index) for index in range(self.count(timeout=timeout))]

    def all_inner_texts(self, *, timeout: Duration | None = None) -> list[str]:
        """The text of each match that there is right now."""
        return self._read_all("innerText", timeout)

    def all_text_contents(self, *, timeout: Duration | None = None) -> list[str]:
        """The `textContent` of each match that there is right now."""
        return self._read_all("textContent", timeout)

    def to_python(self, page: str = "page") -> str:
        """The expression that makes it, such as `page.get_by_role("button", name="Save")`."""
        root = self._chain.root
        return (
            f'{page}.query("@{root.ref}"){self._chain.source}'
            if root
            else page + self._chain.source
        )

    def element(self) -> Element:
        """Wait for the one match, and give it as an element, which no longer follows a redraw."""
        return self._page.query(self)

    def matches(self) -> Table[Json]:
        """List what it matches right now, with refs."""
        total, elements = matches(self._ready_tab(), self, MAX_SHOWN, with_roles=True)
        for element in elements:
            element.mark_shown()
        rows = ({"ref": each.ref, "role": each.role, "name": each.name} for each in elements)
        more = f"… and {counted(total - MAX_SHOWN, 'other')}." if total > MAX_SHOWN else ""
        return Table(rows, _COLUMNS, noun="element", note=more)

    def eval(self, js: str, *args: object, timeout: Duration | None = None) -> Any:
        """Call a JavaScript function in its frame, with the element as the first argument."""
        with optional_deadline(checked_seconds(timeout)):
            return self.element().eval(js, *args)

    def press(self, key: str, *, timeout: Duration | None = None) -> ActionResult:
        """Focus it, and press a key or a chord."""
        with optional_deadline(checked_seconds(timeout)):
            self.focus()
            return self._page.press(key)

    def wait(self, state: State = "visible", *, timeout: Duration | None = None) -> Done:
        """Wait until a match is visible or attached, or until none is."""
        return self._page.wait(self, state=state, timeout=checked_seconds(timeout))

    def screenshot(
        self, path: StrPath | None = None, *, timeout: Duration | None = None
    ) -> Screenshot:
        """Save a picture of it."""
        return self._page.screenshot(self, path, timeout=checked_seconds(timeout))

    def clear(self, *, timeout: Duration | None = None) -> ActionResult:
        """Empty a field or an editor."""
        return self.fill("", timeout=timeout)

    def set_checked(self, checked: bool, *, timeout: Duration | None = None) -> ActionResult:
        """Check or uncheck it."""
        return self.check(timeout=timeout) if checked else self.uncheck(timeout=timeout)

    def blur(self, *, timeout: Duration | None = None) -> None:
        """Take the keyboard's focus from it, if it has that."""
        self.eval("(element) => element.blur()", timeout=timeout)

    def is_hidden(self, *, timeout: Duration | None = None) -> bool:
        """Whether it is not visible, or not there, right now."""
        return not self.is_visible(timeout=timeout)

    def is_disabled(self, *, timeout: Duration | None = None) -> bool:
        """Whether HTML or ARIA disables it."""
        return not self.is_enabled(timeout=timeout)

    def is_editable(self, *, timeout: Duration | None = None) -> bool:
        """Whether a field is enabled, and not read-only."""
        if (editable := self._read("isEditable", timeout)) is None:
            hint = "`snapshot -i` shows the role of each control."
            raise ElementError(f"{self} is not a field.", hint, code="wrong_element")
        return bool(editable)

    def text_content(self, *, timeout: Duration | None = None) -> str:
        """Its `textContent`: the text of its markup, shown or not."""
        return str(self._read("textContent", timeout))

    def inner_text(self, *, timeout: Duration | None = None) -> str:
        """The text that it shows, without the marks that `text` gives raised or struck text."""
        return str(self._read("innerText", timeout))

    # Playwright's names for the same.
    def input_value(self, *, timeout: Duration | None = None) -> str | list[str]:
        """The same as `value`."""
        return self.value(timeout=timeout)

    def get_attribute(self, name: str, *, timeout: Duration | None = None) -> str | None:
        """The same as `attr`."""
        return self.attr(name, timeout=timeout)

    def select_option(
        self,
        value: str | list[str] | None = None,
        *,
        label: str | list[str] | None = None,
        index: int | list[int] | None = None,
        timeout: Duration | None = None,
    ) -> ActionResult:
        """The same as `select`."""
        if label is not None:
            if value is not None or index is not None:
                raise UsageError("Give `select_option` one of value, label and index.")
            value = label
        values = [value] if isinstance(value, str) else value or []
        return self.select(*values, label=label is not None, index=index, timeout=timeout)

    def wait_for(self, *, state: State = "visible", timeout: Duration | None = None) -> Done:
        """The same as `wait`; `timeout` is in seconds."""
        return self.wait(state, timeout=timeout)

    @cached_property
    def aio(self) -> "AsyncLocator":
        """The same methods, awaitable."""
        from cdp_repl.page.verbs._element_twin import AsyncLocator

        return AsyncLocator(self, _browser_of(self))

    def _combined(self, kind: str, locator: "Locator | AsyncLocator") -> "Locator":
        other = face_of(locator) if isinstance(locator, Twin) else locator
        if not isinstance(other, Locator):
            hint = "For a selector, give page.locator(selector)."
            raise UsageError(f"`{kind}_` takes a locator, not a {type(other).__name__}.", hint)
        ours, theirs = self._chain, chain_of(other)
        *frames, steps = theirs.by_frame
        start = (ours.root, ours.from_main_frame, ours.by_frame[:-1])
        tabs = {each._pinned for each in (self, other)} - {None}  # noqa: SLF001
        if start != (theirs.root, theirs.from_main_frame, frames) or not steps or len(tabs) > 1:
            message = f"`{kind}_` takes a locator with the same tab, frame and starting element."
            raise UsageError(message, "Make both from the same page or frame locator.")
        return self._narrowed(call_source(f"{kind}_", theirs), {"kind": kind, "steps": steps})

    def _ready_tab(self) -> Tab:
        tab = tab_of_locator(self)
        tab.check_usable()
        tab.ready()
        return tab

    def _read(self, function: str, timeout: Duration | None) -> Any:
        with optional_deadline(checked_seconds(timeout)):
            return with_element(self._ready_tab(), self, lambda it: it.call(function), acting=False)

    def _read_all(self, function: str, timeout: Duration | None) -> list[str]:
        def read() -> list[str]:
            try:
                return read_matches(self._ready_tab(), self, function)
            except StaleRef as replaced:
                raise NotYet(replaced) from None

        with optional_deadline(checked_seconds(timeout)):
            return retry(read, tab_of_locator(self).browser.settings.timeout)

    def _narrowed(self, source: str, *steps: Json) -> "Locator":
        return new_locator(self._browser, self._pinned, self._chain.then(source, *steps))

    @property
    def _page(self) -> "PageVerbs":
        from cdp_repl.page.verbs.combined import PageVerbs  # some of its methods return locators

        return PageVerbs(_browser_of(self), self._pinned)

    def _as_data(self) -> str:
        return self.to_python()

    def __str__(self) -> str:
        return str(self._chain)

    def __repr__(self) -> str:
        return printable(f"<locator {self}; .matches() lists them>")


def new_locator(browser: Browser | None, tab: Tab | None, chain: Chain) -> Locator:
    """The locator for a chain. With no tab, it follows the active one."""
    locator = Locator.__new__(Locator)
    vars(locator).update(_browser=browser, _pinned=tab, _chain=chain)
    return locator


def _browser_of(locator: Locator) -> Browser:
    if not (browser := locator._browser):  # noqa: SLF001
        hint = "Give it to a verb, as in page.click(locator), or use page.locator(locator)."
        raise UsageError(f"The locator for {locator} belongs to no page.", hint)
    return browser


def tab_of_locator(locator: Locator) -> Tab:
    """The tab that it would search now."""
    return locator._pinned or _browser_of(locator).active_tab  # noqa: SLF001


@checks_keywords
class LocatorVerbs(PageHandle, Locating):
    def locator(
        self,
        selector: "str | Locator | AsyncLocator",
        *,
        has_text: Text | None = None,
        has_not_text: Text | None = None,
        has: "Locator | AsyncLocator | None" = None,
        has_not: "Locator | AsyncLocator | None" = None,
    ) -> Locator:
        """A locator for a selector, or this page's copy of a locator. It searches at each use."""
        return self._by_selector(selector, has_text, has_not_text, has, has_not)

    def frame_locator(self, selector: str) -> Locator:
        """The document of the <iframe> that a selector matches, for the next step to search.

        With "main", the top document, even while a frame is chosen.
        """
        if selector == "main":
            return new_locator(self._browser, self._pinned, MAIN_FRAME)
        return super().frame_locator(selector)

    def _by_locator(self, locator: "Locator | AsyncLocator") -> Locator:
        if not isinstance(locator, Locator):
            return super()._by_locator(locator)
        return new_locator(self._browser, self._pinned, replace(chain_of(locator), strict=True))

    def _narrowed(self, source: str, *steps: Json) -> Locator:
        return new_locator(self._browser, self._pinned, Chain().then(source, *steps))
