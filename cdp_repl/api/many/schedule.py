"""Which URL of a `map` may start now: the delay for each host, and retries with backoff."""

import math
import random
import time
from collections import Counter, deque
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from email.utils import mktime_tz, parsedate_tz
from heapq import heappop, heappush
from typing import Any, NamedTuple

from cdp_repl.api.many.visits import Visit
from cdp_repl.errors import Cancelled, Error, UsageError
from cdp_repl.urls import host_of

FIRST_BACKOFF = 0.5  # seconds; it doubles with each retry
MAX_BACKOFF = 30
MAX_RETRY_AFTER = 600
_PASSING_STATUSES = (408, 425, 429)


class Attempt(NamedTuple):
    """One try at a URL, and the seconds for which its server asked to be left alone."""

    visit: Visit[Any]
    retry_after: float | None = None


def retry_after_seconds(header: str) -> float | None:
    """A Retry-After header, which is a number of seconds or a date."""
    if header.strip().isdecimal():
        return float(header)
    with suppress(ValueError, OverflowError):
        if date := parsedate_tz(header):
            return max(mktime_tz(date) - time.time(), 0)
    return None


@dataclass
class _Host:
    waiting: deque[int] = field(default_factory=deque)
    free_at: float = 0


class Schedule:
    """URLs are known by their index. Only one thread may use it."""

    def __init__(self, urls: Mapping[int, str], retries: int, delay: float) -> None:
        self.running = 0
        self._retries, self._delay = retries, delay
        self._attempts: Counter[int] = Counter()
        self._backing_off: list[tuple[float, int]] = []
        self._host_of: dict[int, _Host] = {}
        hosts: dict[str, _Host] = {}
        for index, url in urls.items():
            host = self._host_of[index] = hosts.setdefault(_host_name(url), _Host())
            host.waiting.append(index)
        # Each host is in one of two heaps, by its next URL: waiting for a time, or ready.
        self._turns = sorted((0.0, host.waiting[0]) for host in hosts.values())
        self._ready: list[int] = []
        self._queued = {id(host) for host in hosts.values()}

    @property
    def seconds_to_next(self) -> float:
        """Until a wait ends; infinite if nothing waits for a time."""
        times = [heap[0][0] for heap in (self._turns, self._backing_off) if heap]
        return max(min(times, default=math.inf) - time.monotonic(), 0)

    def take(self) -> int | None:
        """The first URL that may start now."""
        now = time.monotonic()
        while self._backing_off and self._backing_off[0][0] <= now:
            index = heappop(self._backing_off)[1]
            self._host_of[index].waiting.appendleft(index)
            self._queue(self._host_of[index])
        while self._turns and self._turns[0][0] <= now:
            heappush(self._ready, heappop(self._turns)[1])
        while self._ready:
            host = self._host_of[heappop(self._ready)]
            self._queued.discard(id(host))
            if host.free_at > now:  # a Retry-After came while it waited
                self._queue(host)
                continue
            index = host.waiting.popleft()
            self.running += 1
            if self._delay:
                host.free_at = math.inf
            self._queue(host)
            return index
        return None

    def settle(self, index: int, attempt: Attempt) -> bool:
        """Note how an attempt went. False if the URL will be tried again."""
        now, host, (visit, asked) = time.monotonic(), self._host_of[index], attempt
        self.running -= 1
        self._attempts[index] += 1
        visit.attempts = self._attempts[index]
        again = visit.attempts <= self._retries and _may_pass(visit)
        if self._delay:
            host.free_at = now + self._delay
        if asked and asked > MAX_RETRY_AFTER:
            again = False
            if isinstance(visit.error, Error):
                visit.error.hint = f"Its server asks for a wait of {asked:,.0f} s. Try again then."
        elif asked and self._retries:
            host.free_at = max(host.free_at, now + asked)
        if again:
            backoff = min(FIRST_BACKOFF * 2 ** min(visit.attempts - 1, 16), MAX_BACKOFF)
            heappush(self._backing_off, (now + backoff * random.uniform(1, 1.25), index))
        self._queue(host)
        return not again

    def _queue(self, host: _Host) -> None:
        if host.waiting and host.free_at < math.inf and id(host) not in self._queued:
            self._queued.add(id(host))
            heappush(self._turns, (host.free_at, host.waiting[0]))


def _host_name(url: str) -> str:
    try:
        return host_of(url)
    except Error:
        return ""


def _may_pass(visit: Visit[Any]) -> bool:
    """Whether it failed in a way that another try may not."""
    code = getattr(visit.error, "code", "")
    if code == "http_error" and visit.status:
        return visit.status >= 500 or visit.status in _PASSING_STATUSES
    lasting = code in ("no_page", "sign_in", "unpicklable") or isinstance(
        visit.error, Cancelled | UsageError
    )
    return isinstance(visit.error, Exception) and not lasting
