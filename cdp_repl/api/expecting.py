"""The `with` blocks that give the request, response, popup or download that they caused."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any, Self, TypeVar

from cdp_repl.api.raw import Expected
from cdp_repl.browser.tab import Tab
from cdp_repl.commands import PageHandle
from cdp_repl.commands.playwright_names import checks_keywords
from cdp_repl.errors import CDPError, Timeout
from cdp_repl.features.network.log import RequestLog
from cdp_repl.features.network.recorded import RecordedRequest
from cdp_repl.page.files.downloads import catching_file
from cdp_repl.page.input.watcher import (
    INTERRUPTIONS,
    POPUP_TIMEOUT,
    ActionWatcher,
    await_first_page,
)
from cdp_repl.testing.captured import Download, ReceivedResponse, SentRequest
from cdp_repl.text import counted, quoted, shortened
from cdp_repl.urls import UrlPattern, endpoint_test, with_base
from cdp_repl.wire.deadline import Duration, checked_seconds, deadline

T = TypeVar("T", bound=SentRequest | ReceivedResponse)

_MAX_LISTED = 5


@checks_keywords
class Expecting(PageHandle):
    def expect_request(
        self,
        url_or_predicate: UrlPattern | Callable[[SentRequest], object],
        *,
        timeout: Duration | None = None,
    ) -> AbstractContextManager[Expected[SentRequest]]:
        """Run a `with` block, and wait for a matching request that began after its start.

        Args:
            url_or_predicate: A whole URL or path, a glob in which `*` stops at `/`, a regular
                expression, or a function that is given each request.
        """
        seconds = checked_seconds(timeout)
        return _expecting_traffic(self._tab, SentRequest, url_or_predicate, seconds)

    def expect_response(
        self,
        url_or_predicate: UrlPattern | Callable[[ReceivedResponse], object],
        *,
        timeout: Duration | None = None,
    ) -> AbstractContextManager[Expected[ReceivedResponse]]:
        """As `expect_request`, but wait for the response, whatever its status."""
        seconds = checked_seconds(timeout)
        return _expecting_traffic(self._tab, ReceivedResponse, url_or_predicate, seconds)

    @contextmanager
    def expect_popup(
        self, predicate: Callable[[Self], object] | None = None, *, timeout: Duration | None = None
    ) -> Iterator[Expected[Self]]:
        """Run a `with` block, and wait for a tab that this one opened after its start."""
        tab, seconds = self._tab, checked_seconds(timeout)
        _catch_up(tab)
        judged, arrived = set(tab.targets.tabs.copy()), list[Self]()
        yield Expected(arrived)

        def has_opened() -> bool:
            for target_id, popup in tab.targets.tabs.copy().items():
                if target_id not in judged and popup.info.get("openerId") == tab.target_id:
                    judged.add(target_id)
                    with suppress(*INTERRUPTIONS):
                        popup.attach()
                        await_first_page(popup, POPUP_TIMEOUT)
                    if not predicate or predicate(self._on(popup)):
                        arrived.append(self._on(popup))
                        return True
            return False

        with deadline(seconds, tab.browser.settings.timeout):
            what = f"tab {tab.id} to open a popup" + (" that passes" if predicate else "")
            tab.browser.wait_until(has_opened, what, "`tab list` shows the tabs.")

    @contextmanager
    def expect_download(self, *, timeout: Duration | None = None) -> Iterator[Expected[Download]]:
        """Run a `with` block, and wait for the whole of a file that the tab then downloads."""
        tab, seconds, arrived = self._tab, checked_seconds(timeout), list[Download]()
        tab.check_usable()
        _catch_up(tab)
        watcher = ActionWatcher(tab)
        with catching_file(tab.scope) as receive:
            yield Expected(arrived)
            with deadline(seconds, tab.browser.settings.timeout):
                arrived.append(Download(receive(watcher), tab.context))


def _catch_up(tab: Tab) -> None:
    """After a round trip, we have heard of all that the page did before it."""
    tab.attach()
    if tab.can_answer and not tab.navigation_pending:
        with suppress(CDPError, *INTERRUPTIONS):
            tab.channel.call("Runtime.evaluate", {"expression": "0"})


@contextmanager
def _expecting_traffic(
    tab: Tab,
    kind: Callable[[RecordedRequest], T],
    wanted: UrlPattern | Callable[[Any], object],
    seconds: float | None,
) -> Iterator[Expected[T]]:
    browser, noun = tab.browser, "request" if kind is SentRequest else "response"
    if callable(wanted):
        passes, what = wanted, f"a {noun} that passes the function"
    else:
        fits = endpoint_test(with_base(wanted, browser.settings.base_url))
        passes = lambda each: fits(each.url)  # noqa: E731
        what = f"a {noun} that matches {quoted(getattr(wanted, 'pattern', str(wanted)))}"
    _catch_up(tab)
    log, arrived = browser.state(RequestLog), list[T]()
    start, judged = log.last_number, set[int]()
    yield Expected(arrived)

    def caused() -> list[RecordedRequest]:
        return [x for x in log.requests(after=start) if tab.id in x.tabs and x.type != "preflight"]

    def has_come() -> bool:
        for each in caused():
            if each.number not in judged and (kind is SentRequest or each.answered):
                judged.add(each.number)
                if passes(value := kind(each)):
                    arrived.append(value)
                    return True
        tab.check_open()
        return False

    try:
        with deadline(seconds, browser.settings.timeout):
            browser.wait_until(has_come, what)
    except Timeout as error:
        made = caused()
        lines = [f"{x.method} {shortened(x.summary()['url'], 200)} {x.outcome}" for x in made]
        heading = f"Since the block began, the tab has made {counted(len(made), 'request')}."
        error.hint = "\n  ".join([heading, *lines[-_MAX_LISTED:]])
        raise
