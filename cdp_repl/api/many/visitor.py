"""The tabs of one `map` in one browser."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import nullcontext, suppress
from typing import Any
from urllib.parse import urldefrag

from cdp_repl.api.many.schedule import Attempt, retry_after_seconds
from cdp_repl.api.many.sign_in import was_sent_to_sign_in
from cdp_repl.api.many.visits import Visit
from cdp_repl.api.page import Page
from cdp_repl.browser.browser import Browser, SessionState
from cdp_repl.browser.closing import close_tabs
from cdp_repl.browser.tab import Tab, TabChannel
from cdp_repl.commands import Action, ActionLog
from cdp_repl.errors import Cancelled, Error, NavigationError, TabBlocked, TabGone, Timeout
from cdp_repl.text import without_credentials
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import cancellable, deadline, grace

_TAB_TIMEOUT = 20  # seconds for opening or closing tabs, which a cancellation must not cut short
_NO_CONTENT = (204, 205)


class _Responses(SessionState):
    """For each tab in `latest`, the response to its main frame's latest navigation."""

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser)
        self.latest: dict[Tab, Json] = {}
        browser.listen("Network.responseReceived", self._received)

    def _received(self, channel: TabChannel, params: Json) -> None:
        tab = channel.tab
        is_main = params.get("type") == "Document" and params.get("frameId") == tab.target_id
        if is_main and (response := self.latest.get(tab)) is not None:
            response.update(params["response"])


class _Acted(SessionState):
    """The ids of the tabs of a map in which a verb may have led to another page."""

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser)
        self.tabs: set[str] = set()
        self._visiting = browser.state(_Responses).latest
        browser.state(ActionLog).observers += (self._observe,)

    def _observe(self, action: Action) -> None:
        may_leave = action.verb and action.verb.does & {"navigate", "click", "fill", "interact"}
        if may_leave and action.tab and any(action.tab == it.id for it in self._visiting.copy()):
            self.tabs.add(action.tab)


class Visitor:
    """Any number of threads may `visit` at once.

    Each visit gets a new tab: nothing else sheds all that a page or the function may leave in
    one. Tabs are opened ahead and closed behind, so that a visit waits for neither.
    """

    def __init__(
        self, browser: Browser, function: Callable[[Page], Any], timeout: float | None
    ) -> None:
        self.stopped = threading.Event()
        self._browser = browser
        self._context = browser.active_context
        self._function = function
        self._timeout = timeout
        self._responses = browser.state(_Responses).latest
        self._acted = browser.state(_Acted).tabs
        self._open: set[Tab] = set()
        self._opener = ThreadPoolExecutor(1, "cdp-repl map")
        self._closer = ThreadPoolExecutor(4, "cdp-repl map")
        self._spare: Future[Tab] | None = None
        self._lock = threading.Lock()

    def visit(self, url: str) -> Attempt:
        visit: Visit[Any] = Visit(url)
        start, tab = time.monotonic(), None
        response: Json = {}
        try:
            tab = self._take()
            self._responses[tab] = response
            limit = nullcontext() if self._timeout is None else deadline(self._timeout)
            with cancellable(self.stopped), limit:
                self._work(tab, visit, response)
        except BaseException as error:  # also sys.exit() and pytest.fail() in the function
            visit.error = error
        visit.seconds = time.monotonic() - start
        if tab:
            del self._responses[tab]
            self._acted.discard(tab.id)
            self._discard(tab, wait=not visit.ok)
        headers = {name.lower(): value for name, value in response.get("headers", {}).items()}
        refused = response.get("status", 0) >= 400
        return Attempt(visit, retry_after_seconds(headers.get("retry-after", "") * refused))

    def close(self) -> None:
        """Stop the visits that are under way, and close every tab."""
        with self._lock:
            self.stopped.set()
        self._opener.shutdown()
        self._close(self._open.copy())
        self._closer.shutdown()

    def _work(self, tab: Tab, visit: Visit[Any], response: Json) -> None:
        page, address = Page(self._browser, tab), without_credentials(urldefrag(visit.url).url)
        try:
            visit.status = page.open(visit.url).status
        except NavigationError:
            if response.get("status") not in _NO_CONTENT:
                raise
        if tab.url == "about:blank" and not visit.url.startswith("about:"):
            visit.status = response.get("status")
            why = (
                f"answered HTTP {visit.status}" if visit.status in _NO_CONTENT else "is a download"
            )
            raise Error(f"{address} {why}, so there is no page.", code="no_page")
        if visit.status and visit.status >= 400:
            raise Error(f"{address} answered HTTP {visit.status}.", code="http_error")
        visit.final_url = tab.url
        self._acted.discard(tab.id)
        try:
            value = self._function(page)
        except Exception:
            with grace(_TAB_TIMEOUT), suppress(Timeout, TabBlocked, TabGone):
                self._refuse_sign_in_page(tab, visit, address)
            raise
        self._refuse_sign_in_page(tab, visit, address)
        visit.value = value

    def _refuse_sign_in_page(self, tab: Tab, visit: Visit[Any], address: str) -> None:
        """Only after the function, which may sign in, and as a script may redirect late."""
        if tab.gone or (tab.id in self._acted and tab.url != visit.final_url):
            return
        visit.final_url = tab.url
        if was_sent_to_sign_in(tab, visit.url):
            message = f"{address} led to a sign-in page, {without_credentials(tab.url)}."
            hint = "Sign in with this session, and run the map again."
            raise Error(message, hint, code="sign_in")

    def _take(self) -> Tab:
        with self._lock:
            if self.stopped.is_set():
                raise Cancelled("The map was stopped.")
            taken = self._spare or self._opener.submit(self._new_tab)
            self._spare = self._opener.submit(self._new_tab)
        return taken.result()

    def _new_tab(self) -> Tab:
        if self.stopped.is_set():
            raise Cancelled("The map was stopped.")
        with grace(_TAB_TIMEOUT):
            tab = self._browser.new_tab(self._context, background=True)
        self._open.add(tab)
        return tab

    def _discard(self, tab: Tab, *, wait: bool) -> None:
        if wait:  # it may be hung, in a process that the next tab would share
            self._close({tab})
            return
        with self._lock:
            if not self.stopped.is_set():
                self._closer.submit(self._close, {tab})

    def _close(self, tabs: set[Tab]) -> None:
        """Close tabs with their popups."""
        family = {tab.target_id: tab for tab in tabs}
        for tab in self._browser.tabs:  # oldest first, so an opener comes before its popups
            if tab.info.get("openerId") in family:
                family[tab.target_id] = tab
        with grace(_TAB_TIMEOUT), suppress(Error):
            close_tabs(self._browser, family.values())
        self._open.difference_update(tabs)
