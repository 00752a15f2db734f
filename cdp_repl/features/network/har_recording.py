"""A HAR that is being recorded. Entries are encoded as their requests end, so stopping is quick."""

from cdp_repl.browser.browser import Browser
from cdp_repl.browser.passwords import KnownPasswords
from cdp_repl.features.network.bodies import Body
from cdp_repl.features.network.har import Har
from cdp_repl.features.network.recorded import RecordedRequest
from cdp_repl.features.network.secrecy import Secrecy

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

    def __init__(self, browser: Browser, first: int) -> None:
        self.first = first
        self._browser = browser
        self._passwords = browser.state(KnownPasswords)
        self._reset()

    def encode(self, request: RecordedRequest, body: Body) -> None:
        """Runs on the pump, and so leaves out any request that the browser must be asked about."""
        if self._version != self._passwords.version:
            self._reset()
        is_at_hand = request.weight and (request.posted is not None or not request.posts)
        is_small = len(body.data) + len(request.posted or b"") <= _MAX_BODIES
        if is_at_hand and is_small and request.messages is None and self._bytes < _MAX_BYTES:
            entry = self._har.entry(request)
            self._encoded[request.id] = entry, _late_facts(request)
            self._bytes += len(entry)

    def entry(self, request: RecordedRequest) -> bytes | None:
        """With secrets hidden. None if a password or the real headers have become known since."""
        if self._version != self._passwords.version:
            return None
        entry, facts = self._encoded.get(request.id, (None, None))
        return entry if facts == _late_facts(request) else None

    def _reset(self) -> None:
        self._encoded: dict[str, tuple[bytes, object]] = {}
        self._version = self._passwords.version
        self._bytes = 0
        self._har = Har(Secrecy(self._browser))
