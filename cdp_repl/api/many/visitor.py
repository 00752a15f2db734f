"""The tabs of one `map` in one browser."""

import threading
import time
from collections.abc import Callable
from contextlib import nullcontext, suppress
from typing import Any
from urllib.parse import urldefrag

from cdp_repl.api.many.visits import Visit
from cdp_repl.api.page import Page
from cdp_repl.browser.browser import Browser
from cdp_repl.browser.closing import close_tabs
from cdp_repl.browser.tab import Tab
from cdp_repl.errors import Cancelled, Error
from cdp_repl.text import without_credentials
from cdp_repl.wire.deadline import cancellable, deadline, grace

_PATIENCE = 20  # seconds for opening or closing tabs, which a cancellation must not cut short


class Visitor:
    """Any number of threads may `visit` at once; each gets a tab to itself."""

    def __init__(
        self, browser: Browser, function: Callable[[Page], Any], timeout: float | None
    ) -> None:
        self.stopped = threading.Event()
        self._browser = browser
        self._context = browser.active_context
        self._function = function
        self._timeout = timeout
        self._open: set[Tab] = set()
        self._idle: list[Tab] = []
        self._lock = threading.Lock()

    def visit(self, url: str) -> Visit[Any]:
        visit: Visit[Any] = Visit(url)
        start, tab = time.monotonic(), None
        try:
            tab = self._take()
            limit = nullcontext() if self._timeout is None else deadline(self._timeout)
            with cancellable(self.stopped), limit:
                self._work(Page(self._browser, tab), visit)
        except BaseException as error:  # also sys.exit() and pytest.fail() in the function
            visit.error = error
        visit.seconds = time.monotonic() - start
        if tab:
            self._give_back(tab, visit)
        return visit

    def close(self) -> None:
        """Stop the visits that are under way, and close every tab."""
        self.stopped.set()
        with self._lock:
            tabs, self._open, self._idle = self._open, set(), []
        self._close(self._with_popups(tabs))

    def _work(self, page: Page, visit: Visit[Any]) -> None:
        if "#" in visit.url and page.url != "about:blank":
            page.open("about:blank")  # or a new fragment alone would load nothing
        visit.status = page.open(visit.url).status
        if visit.status and visit.status >= 400:
            address = without_credentials(urldefrag(visit.url).url)
            raise Error(f"{address} answered HTTP {visit.status}.", code="http_error")
        visit.value = self._function(page)

    def _take(self) -> Tab:
        with self._lock, grace(_PATIENCE):
            if self.stopped.is_set():
                raise Cancelled("The map was stopped.")
            if self._idle:
                return self._idle.pop()
            tab = self._browser.new_tab(self._context, background=True)
            self._open.add(tab)
            return tab

    def _give_back(self, tab: Tab, visit: Visit[Any]) -> None:
        # After a failure the tab may be hung, crashed or still loading.
        healthy = visit.ok or getattr(visit.error, "code", "") == "http_error"
        reusable = healthy and tab.can_answer
        self._close(self._with_popups({tab}) - ({tab} if reusable else set()))
        with self._lock:
            if not reusable:
                self._open.discard(tab)
            elif tab in self._open:
                self._idle.append(tab)

    def _with_popups(self, tabs: set[Tab]) -> set[Tab]:
        family = {tab.target_id: tab for tab in tabs}
        for tab in self._browser.tabs:  # oldest first, so an opener comes before its popups
            if tab.info.get("openerId") in family:
                family[tab.target_id] = tab
        return set(family.values())

    def _close(self, tabs: set[Tab]) -> None:
        with grace(_PATIENCE), suppress(Error):
            close_tabs(self._browser, tabs)
