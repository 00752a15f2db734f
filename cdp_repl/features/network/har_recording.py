"""A HAR that is being recorded. Entries are encoded as their requests end, so stopping is quick."""

from cdp_repl.features.network.bodies import Body
from cdp_repl.features.network.har import Har
from cdp_repl.features.network.recorded import RecordedRequest
from cdp_repl.redaction import DEFAULT, KNOWN

_MAX_BYTES = 64 * 2**20
_MAX_BODIES = 2**16  # bytes, sent and received: a longer entry would hold up the pump


def _late_facts(request: RecordedRequest) -> object:
    """What the network process may still report after the page has had the response."""
    return request.sent_headers, request.received_headers, request.source


class HarRecording:
    """What it has not encoded, or has let go, is encoded when the file is written.

    Attributes:
        first: The number of its first request.
    """

    def __init__(self, first: int) -> None:
        self.first = first
        self._encoded: dict[str, tuple[bytes, object, int]] = {}
        self._bytes = 0
        self._har = Har(DEFAULT)

    def encode(self, request: RecordedRequest, body: Body) -> None:
        """Runs on the pump, and so leaves out any request that the browser must be asked about."""
        is_at_hand = request.weight and (request.posted is not None or not request.posts)
        is_small = len(body.data) + len(request.posted or b"") <= _MAX_BODIES
        if is_at_hand and is_small and request.messages is None and self._bytes < _MAX_BYTES:
            serial, entry = KNOWN.serial, self._har.entry(request)
            self._encoded[request.id] = entry, _late_facts(request), serial
            self._bytes += len(entry)

    def entry(self, request: RecordedRequest) -> bytes | None:
        """With secrets hidden. None if its real headers, or a secret in it, became known since."""
        entry, facts, serial = self._encoded.get(request.id, (b"", None, 0))
        if facts != _late_facts(request):
            return None
        if serial != KNOWN.serial and KNOWN.candidates(entry.decode(), DEFAULT.kinds, serial):
            return None
        return entry
