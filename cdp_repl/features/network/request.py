"""A recorded request, as users hold it."""

import json
import threading
from collections.abc import Mapping
from typing import Any
from weakref import WeakValueDictionary

from cdp_repl.browser.stack_mapper import StackMapper
from cdp_repl.errors import Error
from cdp_repl.features.network.blocked_cookies import BlockedCookie
from cdp_repl.features.network.recorded import Message, RecordedRequest, State, message_text
from cdp_repl.features.network.response import Response
from cdp_repl.redaction import DEFAULT, REPLAYABLE, REVEALED, Verbatim
from cdp_repl.render import Column, Table
from cdp_repl.text import counted, printable, shortened
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import deadline


class Request:
    """A request and what came of it. Each step of a redirect is one.

    Its attributes are as they were on the wire. Secrets are hidden only where it is shown.
    """

    def __init__(self, recorded: RecordedRequest) -> None:
        self._recorded = recorded

    @property
    def id(self) -> str:
        """Its name in this session, such as `r7`."""
        return self._recorded.id

    @property
    def request_id(self) -> str:
        """Its CDP `requestId`, which the steps of a redirect share."""
        return self._recorded.request_id

    @property
    def url(self) -> str:
        return self._recorded.url

    @property
    def method(self) -> str:
        return self._recorded.method

    @property
    def type(self) -> str:
        """Such as document, script, fetch, xhr, image or websocket."""
        return self._recorded.type

    @property
    def tab(self) -> str:
        """The id of its tab; for a worker's, of a tab that the worker serves, if there is one."""
        return self._recorded.tab

    @property
    def worker(self) -> str | None:
        """The URL of the service worker or shared worker that made it, if one did."""
        return self._recorded.worker

    @property
    def frame_id(self) -> str | None:
        return self._recorded.frame_id

    @property
    def started(self) -> float:
        """When it began, in seconds since the epoch."""
        return self._recorded.started

    @property
    def status(self) -> int | None:
        """The HTTP status; None until there is a response."""
        return self._recorded.status

    @property
    def status_text(self) -> str:
        return self._recorded.status_text

    @property
    def mime_type(self) -> str:
        return self._recorded.mime_type

    @property
    def duration(self) -> float | None:
        """Seconds until its last byte; None until then."""
        return self._recorded.duration

    @property
    def size(self) -> int | None:
        """The bytes that came over the network, headers included."""
        return self._recorded.size

    @property
    def source(self) -> str | None:
        """What answered in place of the server: cache, revalidated or service worker."""
        return self._recorded.source

    @property
    def state(self) -> State:
        """`abandoned` if its page went away first, after which the browser tells no more."""
        return self._recorded.state

    @property
    def failure(self) -> str | None:
        """Why it failed, as the browser put it."""
        return self._recorded.failure

    @property
    def headers(self) -> dict[str, str]:
        """What was sent, cookies included, by lowercase name."""
        return self._recorded.headers

    @property
    def response_headers(self) -> dict[str, str]:
        """What was received. A repeated header has a line for each value."""
        return self._recorded.response_headers

    @property
    def initiator(self) -> str:
        """The stack that made it, by original names, or the place in a document or style sheet."""
        request = self._recorded
        tab = next((tab for tab in request.browser.tabs if tab.id == request.tab), None)
        if not (tab and request.initiator):
            return request.initiator
        mapper = request.browser.state(StackMapper)
        return mapper.past_stack(tab, request.initiator, request.started, request.page_load)

    @property
    def blocked_cookies(self) -> list[BlockedCookie]:
        """Those that the browser did not send with it or store from it, each with its reason."""
        return list(self._recorded.blocked_cookies)

    @property
    def close_code(self) -> int | None:
        """That of a WebSocket that has closed, in a tab that the session opened."""
        return self._recorded.close_code

    @property
    def close_reason(self) -> str:
        return self._recorded.close_reason

    @property
    def redirected_from(self) -> "Request | None":
        step = self._recorded.redirected_from
        return face_of(step) if step else None

    @property
    def redirected_to(self) -> "Request | None":
        step = self._recorded.redirected_to
        return face_of(step) if step else None

    @property
    def messages(self) -> Table[Message]:
        """The frames of a WebSocket, or the events of an EventSource, oldest first."""
        ring = self._recorded.messages
        dropped = f"{counted(ring.dropped, 'message')} dropped." if ring and ring.dropped else ""
        columns = (
            Column("direction", "key"),
            Column("data", "code", show=lambda row: message_text(row, DEFAULT)),
            Column("time", hidden=True),
        )
        return Table(ring.items() if ring else (), columns, noun="message", note=dropped)

    def post_data(self) -> bytes | None:
        """The body that it sent, if it had one."""
        return self._recorded.post_data()

    def body(self) -> bytes:
        """The response's body, once it has arrived; of an open event stream, what has come.

        Text may have been recoded as UTF-8.
        """
        return self._recorded.bodies.wait_for(self._recorded).data

    def text(self) -> str:
        """The response's body as text."""
        return self._recorded.bodies.wait_for(self._recorded).text(self._recorded.charset)

    def json(self) -> Any:
        """The response's body as JSON data."""
        try:
            return json.loads(self.text().removeprefix("\ufeff"))
        except ValueError as error:
            message = f"The body of {self.id} ({self.mime_type}) is not JSON: {error}."
            raise Error(message, "`.text()` gives it as it is.", code="not_json") from None

    def replay(
        self,
        *,
        params: Mapping[str, Any] | None = None,
        json: Any = None,
        headers: Mapping[str, str] | None = None,
    ) -> Response:
        """Send it again, with the app's own headers and the cookies of now.

        Args:
            params: Fields to set in its query, or in its form if that has them. None removes one.
            json: Merged into its JSON body, at any depth.
            headers: Added to its own.
        """
        from cdp_repl.features.network.calls import replay

        with deadline(None, self._recorded.browser.settings.timeout):
            return replay(self._recorded, params or {}, json, headers or {})

    def curl(self, *, reveal: bool = False) -> str:
        """A line for a POSIX shell that repeats it, cookies and tokens included.

        Args:
            reveal: Include what looks like a password too, and let IPython draw it whole.
        """
        from cdp_repl.features.network.curl import curl_line

        line = curl_line(self._recorded, REVEALED if reveal else REPLAYABLE)
        return Verbatim(line, curl_line(self._recorded, DEFAULT), reveal=reveal)

    def _as_data(self) -> Json:
        return self._recorded.summary()

    def __repr__(self) -> str:
        url = shortened(self._as_data()["url"], 200)
        return printable(f"<Request {self.id} {self.method} {url} {self._recorded.outcome}>")


# By id(), as a key would keep its request alive. The face does so for as long as it is here.
_faces: WeakValueDictionary[int, Request] = WeakValueDictionary()
_faces_lock = threading.Lock()


def face_of(recorded: RecordedRequest) -> Request:
    """The one Request for it, for as long as anyone holds that."""
    with _faces_lock:
        return _faces.setdefault(id(recorded), Request(recorded))


def recorded_of(request: Request) -> RecordedRequest:
    return request._recorded
