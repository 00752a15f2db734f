"""The loads that a scroll or a click sets off, which may bring rows, and how they ended."""

import math
import time

from cdp_repl.browser.activity import PendingRequest
from cdp_repl.browser.quiet import NetworkWatch
from cdp_repl.browser.tab import Tab
from cdp_repl.features.network.log import RequestLog
from cdp_repl.features.network.recorded import RecordedRequest
from cdp_repl.text import shortened, without_credentials
from cdp_repl.wire.deadline import (
    Deadline,
    attempts,
    check_deadline,
    default_seconds,
    renewed_deadline,
)

MAX_LOAD_TIME = 10
POLL = 0.03


def load_timeout(tab: Tab) -> float:
    """How long rows that are known to be on their way are waited for."""
    return min(MAX_LOAD_TIME, default_seconds(tab.browser.settings.timeout) / 2)


class Traffic:
    """Follows a tab's requests and sockets from now on.

    Attributes:
        problem: What went wrong with a script's request since `reset`, if anything.
        count: How many requests scripts have made since `reset`.
    """

    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._began = time.monotonic()
        # What began just before may be the list's own load.
        since = self._began - load_timeout(tab)
        self._network = NetworkWatch(tab, since, socket_timeout=math.inf)
        self._log = tab.browser.state(RequestLog)
        self._after = self._log.last_number
        self._long_polls: set[str] = set()
        self.reset()

    def reset(self) -> None:
        self.problem, self.count = "", 0

    def settle(self, *, everything: bool = False) -> bool:
        """Wait for what scripts have asked for since the run began. False if that was nothing.

        With `everything`, also for earlier loads, and for others such as a frame's or a script's.
        """
        timeout, has_waited = load_timeout(self._tab), False
        for _ in attempts(Deadline.after(timeout), POLL):
            if not (pending := self._pending(everything)):
                break
            has_waited = True
            self._give_up([each for each in pending if time.monotonic() - each.began >= timeout])
            with renewed_deadline():
                check_deadline()
        requests, self._after = self._log.requests(self._after), self._log.last_number
        scripted = [each for each in requests if self._may_bring_rows(each)]
        self.count += len(scripted)
        for request in scripted:
            self.problem = _failure(request) or self.problem
        return has_waited or bool(scripted)

    def _pending(self, everything: bool) -> list[PendingRequest]:
        return [
            each
            for each in self._network.pending()
            if (everything or self._is_set_off(each))
            and (each.is_socket or without_credentials(each.url) not in self._long_polls)
        ]

    def _is_set_off(self, request: PendingRequest) -> bool:
        return request.is_scripted and request.began >= self._began

    def _give_up(self, requests: list[PendingRequest]) -> None:
        """One may be a long poll, and would then hold up every later step."""
        self._network.ignore(requests)
        for each in requests:
            self._long_polls.add(url := without_credentials(each.url))
            if self._is_set_off(each):
                kind = "the WebSocket" if each.is_socket else "a request to"
                self.problem = f"{kind} {shortened(url, 100)} has not answered"

    def _may_bring_rows(self, request: RecordedRequest) -> bool:
        is_data = request.type in ("fetch", "xhr") and request.tab == self._tab.id
        return is_data and without_credentials(request.url) not in self._long_polls


def _failure(request: RecordedRequest) -> str:
    # The page may cancel one itself, and a blocker of trackers may stop one.
    if any(word in (request.failure or "") for word in ("ABORTED", "BLOCKED_BY_CLIENT")):
        return ""
    name = f"request {request.id} to {shortened(without_credentials(request.url), 100)}"
    if (request.status or 0) >= 400:
        return f"{name} answered {request.status}"
    return f"{name} failed" if request.state == "failed" else ""
