"""The one definition of a quiet page: no request in flight, and no socket waiting for an answer."""

import math
import time
from collections.abc import Iterable

from cdp_repl.browser.activity import PendingRequest, TabActivity
from cdp_repl.browser.tab import Tab
from cdp_repl.text import counted, without_credentials
from cdp_repl.wire.deadline import (
    Deadline,
    attempts,
    current_deadline,
    default_seconds,
)

QUIET_SECONDS = 0.5
SOCKET_TIMEOUT = 5
_SETTLE_TIMEOUT = 5


class NetworkWatch:
    """What a tab still waits for. Event streams, media, beacons and heartbeats never count.

    Args:
        since: Only what began after this moment counts, on the monotonic clock. By default, now.
        socket_timeout: How long a frame counts as unanswered, since many get no answer at all.
    """

    def __init__(
        self, tab: Tab, since: float | None = None, *, socket_timeout: float | None = None
    ) -> None:
        self._tab = tab
        self._activity = tab.state(TabActivity)
        self._since = time.monotonic() if since is None else since
        usual = min(SOCKET_TIMEOUT, default_seconds(tab.browser.settings.timeout) / 2)
        self._socket_timeout = usual if socket_timeout is None else socket_timeout
        self._ignored: set[PendingRequest] = set()

    @classmethod
    def of_all(cls, tab: Tab) -> "NetworkWatch":
        """A watch that also counts what is already in flight."""
        return cls(tab, -math.inf)

    def pending(self) -> list[PendingRequest]:
        """The requests in flight, and then one entry for each socket that waits."""
        found = list(self._activity.requests.copy().values())
        oldest = time.monotonic() - self._socket_timeout
        for socket in self._activity.sockets.copy().values():
            if (began := socket.waiting_since) and began > oldest:
                found.append(PendingRequest(socket.url, socket.frame_id, "WS", True, began))
        return [
            each
            for each in found
            if each.began >= self._since
            and each.frame_id in self._tab.frames
            and each not in self._ignored
        ]

    def ignore(self, requests: Iterable[PendingRequest]) -> None:
        """Stop counting these, as for a long poll that was waited for once."""
        self._ignored.update(requests)

    @property
    def busy_at(self) -> float:
        """Now if something is pending. Else when a request last began or ended, or `since`."""
        if self.pending():
            return time.monotonic()
        return max(self._since, self._activity.last_traffic)

    def is_quiet(self, seconds: float = QUIET_SECONDS) -> bool:
        """Whether nothing is pending, and nothing has been for so long."""
        return not self.pending() and time.monotonic() - self.busy_at >= seconds


def described(pending: list[PendingRequest]) -> str:
    """As in "2 requests in flight, first URL"."""
    first = without_credentials(pending[0].url)
    if pending[0].is_socket:
        return f"no answer yet on the WebSocket {first}"
    count = sum(not each.is_socket for each in pending)
    return f"{counted(count, 'request')} in flight, first {first}"


def let_settle(tab: Tab) -> None:
    """Wait a while for the page to be quiet: late content counts, but some pages never rest."""
    watch = NetworkWatch.of_all(tab)
    left = current_deadline(tab.browser.settings.timeout).remaining
    for _ in attempts(Deadline.after(min(_SETTLE_TIMEOUT, left / 3))):
        if watch.is_quiet():
            return
