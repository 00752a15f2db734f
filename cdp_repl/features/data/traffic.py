"""The requests that a scroll or a click sets off, which may bring rows."""

import time

from cdp_repl.browser.tab import Tab
from cdp_repl.features.network.log import RequestLog
from cdp_repl.features.network.recorded import RecordedRequest
from cdp_repl.text import shortened, without_credentials
from cdp_repl.wire.deadline import default_seconds, pause, renewed_deadline

MAX_LOAD_TIME = 10
_POLL = 0.01


def load_timeout(tab: Tab) -> float:
    """How long rows that are known to be on their way are waited for."""
    return min(MAX_LOAD_TIME, default_seconds(tab.browser.settings.timeout) / 2)


class Traffic:
    """Follows a tab's fetch and XHR requests from now on.

    Attributes:
        problem: What went wrong with one since `reset`, if anything.
        count: How many there were since `reset`.
    """

    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._log = tab.browser.state(RequestLog)
        self._after = self._log.last_number
        self._endless: set[str] = set()
        self.reset()

    def reset(self) -> None:
        self.problem, self.count = "", 0

    def settle(self) -> bool:
        """Wait for those that began since the last call. False if there were none."""
        latest = self._log.last_number
        begun = [each for each in self._log.requests(self._after) if self._may_bring_rows(each)]
        self._after = latest
        self.count += len(begun)
        until = time.monotonic() + load_timeout(self._tab)
        for request in begun:
            while request.state == "pending" and not _is_stream(request):
                if time.monotonic() > until:
                    # It may be a long poll, and would then hold up every later step.
                    self._endless.add(without_credentials(request.url))
                    self.problem = f"{_address(request)} has not answered"
                    break
                with renewed_deadline():
                    pause(_POLL)
            if self._is_own(request) and (request.status or 0) >= 400:
                self.problem = f"{_address(request)} answered {request.status}"
            elif request.state == "failed" and self._is_own(request):
                self.problem = f"{_address(request)} failed"
        return bool(begun)

    def _may_bring_rows(self, request: RecordedRequest) -> bool:
        is_data = request.type in ("fetch", "xhr") and request.tab == self._tab.id
        return is_data and without_credentials(request.url) not in self._endless

    def _is_own(self, request: RecordedRequest) -> bool:
        """Not one that the page cancelled itself, or that a blocker of trackers stopped."""
        return not any(word in (request.failure or "") for word in ("ABORTED", "BLOCKED_BY_CLIENT"))


def _is_stream(request: RecordedRequest) -> bool:
    return request.mime_type == "text/event-stream"


def _address(request: RecordedRequest) -> str:
    return f"request {request.id} to {shortened(without_credentials(request.url), 100)}"
