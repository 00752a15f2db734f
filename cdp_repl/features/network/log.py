"""The bounded history of a session's requests."""

import itertools
import threading
from collections import OrderedDict, deque
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from cdp_repl.features.network.recorded import RecordedRequest
from cdp_repl.wire.connection import Json

if TYPE_CHECKING:
    from cdp_repl.features.network.har_recording import HarRecording

MAX_REQUESTS = 20_000
MAX_BYTES = 96 * 2**20
_MAX_UNCLAIMED = 1000


@dataclass(slots=True)
class Chain:
    """All that came under one `requestId`: a request and its redirects.

    The network process reports the real headers of each step on its own, before or after the page
    reports the step, so the two are paired by their order.
    """

    steps: list[RecordedRequest] = field(default_factory=list)
    sent: list[Json] = field(default_factory=list)
    received: list[Json] = field(default_factory=list)


class RequestLog:
    """Kept as `browser.state(RequestLog)`. The pump writes it.

    Attributes:
        dropped: How many requests the bounds have pushed out.
        har: The HAR being recorded, if one is.
        closed_sockets: The latest, whose pages may yet tell how they closed.
    """

    def __init__(self) -> None:
        self.bytes = self.dropped = self.last_number = self.last_dropped = 0
        self.har: HarRecording | None = None
        self.closed_sockets: deque[RecordedRequest] = deque(maxlen=64)
        self._requests: OrderedDict[str, RecordedRequest] = OrderedDict()
        self._chains: dict[str, Chain] = {}
        self._unclaimed: OrderedDict[str, Chain] = OrderedDict()
        self._lock = threading.Lock()

    def requests(self, after: int = 0) -> list[RecordedRequest]:
        """Those with a higher number, oldest first."""
        with self._lock:
            newest = reversed(self._requests.values())
            return list(itertools.takewhile(lambda each: each.number > after, newest))[::-1]

    def find(self, name: str) -> RecordedRequest | None:
        """By our id, or by the protocol's."""
        return self._requests.get(name) or self._requests.get(f"r{name}") or self.current(name)

    def current(self, request_id: str) -> RecordedRequest | None:
        chain = self._chains.get(request_id)
        return chain.steps[-1] if chain else None

    def chain(self, request_id: str) -> Chain:
        if chain := self._chains.get(request_id) or self._unclaimed.get(request_id):
            return chain
        if len(self._unclaimed) >= _MAX_UNCLAIMED:
            self._unclaimed.popitem(last=False)
        return self._unclaimed.setdefault(request_id, Chain())

    def add(self, request: RecordedRequest, weight: int) -> None:
        with self._lock:
            chain = self.chain(request.request_id)
            chain.steps.append(request)
            self._unclaimed.pop(request.request_id, None)
            self._chains[request.request_id] = chain
            self._requests[request.id] = request
            self.last_number = request.number
        self.grow(request, weight)

    def grow(self, request: RecordedRequest, weight: int) -> None:
        """Count more bytes against a request, and drop the oldest until all fit."""
        with self._lock:
            if request.id in self._requests:
                request.weight += weight
                self.bytes += weight
            while len(self._requests) > MAX_REQUESTS or self.bytes > MAX_BYTES:
                oldest = next(iter(self._requests.values()))
                self._remove(oldest)
                self.dropped += 1
                self.last_dropped = oldest.number

    def clear(self, requests: list[RecordedRequest]) -> None:
        """Take requests off the list. A HAR that is being recorded still gets them."""
        with self._lock:
            self.dropped = 0
            for request in requests:
                request.listed = False
                recorded = self.har and request.number >= self.har.first
                if not recorded and request.state != "pending" and request.id in self._requests:
                    self._remove(request)

    def _remove(self, request: RecordedRequest) -> None:
        del self._requests[request.id]
        self.bytes -= request.weight
        request.weight = 0
        if self.current(request.request_id) is request:
            request.bodies.forget(request)
            del self._chains[request.request_id]
