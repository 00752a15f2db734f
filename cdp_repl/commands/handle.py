"""The base of the objects that users hold, and the one way from such a face to what is inside.

A face keeps its browser and its tab under private names, so that completion and the stable API
show only its verbs. Other code reaches them through the functions here.
"""

import inspect
from typing import Self, TypeVar

from cdp_repl.browser.browser import Browser
from cdp_repl.browser.contexts import Context
from cdp_repl.browser.tab import Tab
from cdp_repl.commands.lazy import PartType


class Handle(metaclass=PartType):
    """An object with verbs. It holds no state: that is in `browser.state` or `tab.state`."""

    _pinned: Tab | None = None
    _own_context: Context | None = None

    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    def __init_subclass__(cls) -> None:
        for member in vars(cls).values():
            if inspect.isfunction(member) and (found := getattr(member, "verb", None)):
                found.owner = found.owner or cls


class PageHandle(Handle):
    """A handle on one tab or, with None, on whichever is active when a verb starts."""

    def __init__(self, browser: Browser, tab: Tab | None = None) -> None:
        self._browser = browser
        self._pinned = tab

    @property
    def _tab(self) -> Tab:
        return self._pinned or self._browser.active_tab

    def _on(self, tab: Tab) -> Self:
        return self if self._pinned is tab else type(self)(self._browser, tab)


AnyPageHandle = TypeVar("AnyPageHandle", bound=PageHandle)


def browser_of(handle: Handle) -> Browser:
    return handle._browser


def pinned_tab(handle: Handle) -> Tab | None:
    """The tab that a handle stays with; None if it follows the active one."""
    return handle._pinned


def own_context(handle: Handle) -> Context | None:
    """The context that a namespace stays with; None if it goes by its tab."""
    return handle._own_context


def tab_of(handle: PageHandle) -> Tab:
    """The tab that a verb would act on now."""
    return handle._tab


def on_tab(handle: AnyPageHandle, tab: Tab) -> AnyPageHandle:
    """A handle of the same kind that stays with a tab."""
    return handle._on(tab)
