"""The locator that users chain. Its methods that only repeat a verb are generated."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from cdp_repl.browser.browser import Browser
from cdp_repl.browser.tab import Tab
from cdp_repl.commands import PageHandle
from cdp_repl.commands.aio import Twin, face_of
from cdp_repl.errors import UsageError
from cdp_repl.files import StrPath
from cdp_repl.page.dom.chain import FRAME, Chain, Text, chain_of, text_test
from cdp_repl.page.dom.locate import matches
from cdp_repl.page.input.results import ActionResult
from cdp_repl.page.verbs._locator_methods import LocatorMethods
from cdp_repl.page.verbs.element import Element
from cdp_repl.page.verbs.locating import Locating, call_source
from cdp_repl.page.verbs.screenshot import Screenshot
from cdp_repl.page.verbs.wait import State
from cdp_repl.render import Column, Done, Table
from cdp_repl.text import counted, printable
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import optional_deadline

if TYPE_CHECKING:
    from cdp_repl.page.verbs._element_twin import AsyncLazyLocator
    from cdp_repl.page.verbs.combined import PageVerbs

MAX_SHOWN = 200
_COLUMNS = (Column("ref", "key"), Column("role"), Column("name"))


class LazyLocator(LocatorMethods, Locating):
    """How to find elements, afresh at each use. Any verb takes one in place of a SEL.

    To act or to read, it waits for exactly one match.
    """

    def __init__(self, browser: Browser, tab: Tab | None, chain: Chain) -> None:
        super().__init__(chain)
        self._browser, self._pinned = browser, tab

    def locator(self, selector: str, *, has_text: Text | None = None) -> "LazyLocator":
        """What a selector matches inside these elements."""
        return self._by_selector(selector, has_text)

    def filter(
        self,
        *,
        has_text: Text | None = None,
        has_not_text: Text | None = None,
        has: "LazyLocator | AsyncLazyLocator | None" = None,
        has_not: "LazyLocator | AsyncLazyLocator | None" = None,
        visible: bool | None = None,
    ) -> "LazyLocator":
        """Those that hold a text, that hold a match of another locator, or that are visible."""
        steps: list[Json] = [] if visible is None else [{"kind": "visible", "wanted": visible}]
        shown: dict[str, object] = {"has_text": has_text, "has_not_text": has_not_text}
        for text, wanted in ((has_text, True), (has_not_text, False)):
            if text is not None:
                steps.append({"kind": "hasText", "test": text_test(text), "wanted": wanted})
        for name, inner in (("has", has), ("has_not", has_not)):
            if inner is not None:
                chain = _inner_chain(inner)
                steps.append({"kind": "has", "steps": chain.steps, "wanted": name == "has"})
                shown[name] = _Source(f"page{chain.source}")
        return self._narrowed(call_source("filter", **shown, visible=visible), *steps)

    def nth(self, index: int) -> "LazyLocator":
        """One of them, from 0; -1 is the last."""
        return self._narrowed(f"nth({index:d})", {"kind": "nth", "index": index})

    @property
    def first(self) -> "LazyLocator":
        return self._narrowed("first", {"kind": "nth", "index": 0})

    @property
    def last(self) -> "LazyLocator":
        return self._narrowed("last", {"kind": "nth", "index": -1})

    @property
    def content_frame(self) -> "LazyLocator":
        """The document of this <iframe>, for the next step to search."""
        return self._narrowed("content_frame", FRAME)

    def all(self) -> "list[LazyLocator]":
        """A locator for each match that there is right now."""
        return [self.nth(index) for index in range(self.count())]

    def all_inner_texts(self) -> list[str]:
        """The text of each match that there is right now."""
        return [each.text() for each in self._page.query_all(self)]

    def element(self) -> Element:
        """Wait for the one match, and give it as an element, which no longer follows a redraw."""
        return self._page.query(self)

    def matches(self) -> Table[Json]:
        """List what it matches right now, with refs."""
        tab = tab_of_locator(self)
        tab.check_usable()
        tab.ready()
        total, elements = matches(tab, self, MAX_SHOWN)
        for element in elements:
            element.mark_shown()
        rows = ({"ref": each.ref, "role": each.role, "name": each.name} for each in elements)
        more = f"… and {counted(total - MAX_SHOWN, 'other')}." if total > MAX_SHOWN else ""
        return Table(rows, _COLUMNS, noun="element", note=more)

    def eval(self, js: str, *args: object, timeout: float | None = None) -> Any:
        """Call a JavaScript function in its frame, with the element as the first argument."""
        with optional_deadline(timeout):
            return self.element().eval(js, *args)

    def press(self, key: str, *, timeout: float | None = None) -> ActionResult:
        """Focus it, and press a key or a chord."""
        with optional_deadline(timeout):
            self.focus()
            return self._page.press(key)

    def wait(self, state: State = "visible", *, timeout: float | None = None) -> Done:
        """Wait until a match is visible or attached, or until none is."""
        return self._page.wait(self, state=state, timeout=timeout)

    def screenshot(
        self, path: StrPath | None = None, *, timeout: float | None = None
    ) -> Screenshot:
        """Save a picture of it."""
        return self._page.screenshot(self, path, timeout=timeout)

    # Playwright's names for the same.
    def inner_text(self, *, timeout: float | None = None) -> str:
        """The same as `text`."""
        return self.text(timeout=timeout)

    def input_value(self, *, timeout: float | None = None) -> str | list[str]:
        """The same as `value`."""
        return self.value(timeout=timeout)

    def get_attribute(self, name: str, *, timeout: float | None = None) -> str | None:
        """The same as `attr`."""
        return self.attr(name, timeout=timeout)

    def select_option(
        self,
        value: str | list[str] | None = None,
        *,
        label: str | None = None,
        index: int | list[int] | None = None,
        timeout: float | None = None,
    ) -> ActionResult:
        """The same as `select`."""
        if label is not None:
            return self.select(label, label=True, timeout=timeout)
        return self.select(
            *([value] if isinstance(value, str) else value or []), index=index, timeout=timeout
        )

    def wait_for(self, *, state: State = "visible", timeout: float | None = None) -> Done:
        """The same as `wait`; `timeout` is in seconds."""
        return self.wait(state, timeout=timeout)

    @cached_property
    def aio(self) -> "AsyncLazyLocator":
        """The same methods, awaitable."""
        from cdp_repl.page.verbs._element_twin import AsyncLazyLocator

        return AsyncLazyLocator(self, self._browser)

    def _narrowed(self, source: str, *steps: Json) -> "LazyLocator":
        return LazyLocator(self._browser, self._pinned, self._chain.then(source, *steps))

    @property
    def _page(self) -> "PageVerbs":
        from cdp_repl.page.verbs.combined import PageVerbs  # some of its methods return locators

        return PageVerbs(self._browser, self._pinned)

    def __str__(self) -> str:
        return str(self._chain)

    def __repr__(self) -> str:
        return printable(f"<locator {self}; .matches() lists them>")


class _Source(str):
    """Python code, which is written without quotes."""


def tab_of_locator(locator: LazyLocator) -> Tab:
    """The tab that it would search now."""
    return locator._pinned or locator._browser.active_tab  # noqa: SLF001


def _inner_chain(inner: object) -> Chain:
    inner = face_of(inner) if isinstance(inner, Twin) else inner
    if (
        not isinstance(inner, LazyLocator)
        or (chain := chain_of(inner)).root
        or FRAME in chain.steps
    ):
        hint = 'Make it from the page, as in has=page.get_by_role("button"); it is tried in each.'
        raise UsageError(
            "`has` takes a locator that starts at no element and enters no frame.", hint
        )
    return chain


class LocatorVerbs(PageHandle, Locating):
    def locator(self, selector: str, *, has_text: Text | None = None) -> LazyLocator:
        """A lazy locator for CSS, text=... or xpath=.... It searches when it is used."""
        return self._by_selector(selector, has_text)

    def frame_locator(self, selector: str) -> LazyLocator:
        """The document of the <iframe> that a selector matches, for the next step to search."""
        return self.locator(selector).content_frame

    def _narrowed(self, source: str, *steps: Json) -> LazyLocator:
        return LazyLocator(self._browser, self._pinned, Chain().then(source, *steps))
