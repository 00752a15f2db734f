"""Response bodies, which must outlast the page that asked for them.

Those of documents and API calls are copied as they arrive. The browser is asked to hold the rest
outside the page's process, and they are fetched when wanted.
"""

import base64
import re
import threading
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from cdp_repl.browser.tab import TabChannel
from cdp_repl.errors import CDPError, Error, NotConnected, TabGone
from cdp_repl.wire.connection import Json, Reply

if TYPE_CHECKING:
    from cdp_repl.features.network.recorded import RecordedRequest

MAX_BODY = 16 * 2**20
MAX_BODIES = 64 * 2**20
HELD_BY_BROWSER = {"maxTotalBufferSize": MAX_BODIES, "maxResourceBufferSize": MAX_BODY}
_UNANSWERED = (CDPError, TabGone, NotConnected)


def is_text(mime_type: str) -> bool:
    return bool(re.search("^text/|json|javascript|xml$", mime_type))


def is_stream(mime_type: str) -> bool:
    """Whether it is a type that is sent piece by piece, perhaps for ever."""
    return bool(re.search("event-stream|ndjson|jsonl|json-seq|stream\\+json", mime_type))


class Body(NamedTuple):
    """`recoded` if the browser gave us text, which we hold as UTF-8 whatever it came as."""

    data: bytes
    recoded: bool

    @classmethod
    def of(cls, text: str, in_base64: bool) -> "Body":
        data = base64.b64decode(text) if in_base64 else text.encode(errors="replace")
        return cls(data, not in_base64)

    def text(self, charset: str) -> str:
        try:
            return self.data.decode("utf-8" if self.recoded else charset, errors="replace")
        except LookupError:
            return self.data.decode(errors="replace")


class Bodies:
    """Kept as `browser.state(Bodies)`: the newest that fit in MAX_BODIES."""

    def __init__(self) -> None:
        self.bytes = 0
        self._kept: OrderedDict[str, Body] = OrderedDict()
        self._lock = threading.Lock()

    def copy(
        self, request: "RecordedRequest", then: Callable[["RecordedRequest", Body], object] | None
    ) -> None:
        """Ask for a body that has just arrived. Never blocks."""

        def copied(answer: Json) -> None:
            body = self._keep(request, answer)
            if then:
                then(request, body)

        if request.body_size <= MAX_BODY and (channel := request.channel()):
            channel.then(*_body_command(request), copied)

    def keep(self, request_id: str, body: Body) -> None:
        with self._lock:
            if len(body.data) <= MAX_BODY and request_id not in self._kept:
                self._kept[request_id] = body
                self.bytes += len(body.data)
                while self.bytes > MAX_BODIES:
                    self.bytes -= len(self._kept.popitem(last=False)[1].data)

    def forget(self, request: "RecordedRequest") -> None:
        with self._lock:
            if body := self._kept.pop(request.request_id, None):
                self.bytes -= len(body.data)

    def follow(self, request: "RecordedRequest") -> Reply | None:
        """Have the browser pass on a body as it comes. Never blocks."""

        def begin(answer: Json) -> None:
            if request.streamed is None:
                start = base64.b64decode(answer["bufferedData"])
                request.lost_start = len(start) < request.body_size
                request.streamed = bytearray(start[:MAX_BODY])

        channel, about = request.channel(), {"requestId": request.request_id}
        return channel.then("Network.streamResourceContent", about, begin) if channel else None

    def so_far(self, request: "RecordedRequest") -> Body:
        """What has come of a response that has not ended."""
        if request.streamed is None and (reply := self.follow(request)) and not reply.exception():
            request.browser.wait_until(lambda: request.streamed is not None, "its body")
        if request.streamed is None or request.state == "finished":
            return self.get(request)
        if request.lost_start:
            raise _no_body(request, "it has not ended, and the browser did not keep its start")
        return Body(bytes(request.streamed), recoded=False)

    def wait_for(self, request: "RecordedRequest") -> Body:
        browser = request.browser

        def is_event_stream() -> bool:
            return request.mime_type == "text/event-stream" and request.is_partial

        if request.state == "pending" and request.messages is None:
            hint = (
                "A stream has no end, and a page must read a response for it to arrive whole."
                f" `network request {request.id}` shows what has come."
            )
            browser.wait_until(
                lambda: request.state != "pending" or is_event_stream(),
                f"{request.id} to end",
                hint,
            )
        if not is_event_stream():
            return self.get(request)
        if request.body_size > MAX_BODY:
            hint = f"`network request {request.id}` shows its start."
            raise _no_body(request, f"it has grown past {MAX_BODY >> 20} MB", hint)
        return self.so_far(request)

    def get(self, request: "RecordedRequest") -> Body:
        """The body of a request that has ended, or an error that says why there is none."""
        if request.messages is not None:
            raise _no_body(request, "it is a stream of messages", "`.messages` lists them.")
        if step := request.redirected_to:
            raise _no_body(request, "it was redirected", f"The next step is {step.id}.")
        if request.state != "finished":
            raise _no_body(request, request.failure or "it has not arrived yet")
        if request.status in (204, 205) or request.method == "HEAD":
            return Body(b"", True)
        if body := self._kept.get(request.request_id):
            return body
        try:
            answer = self._ask(request, *_body_command(request))
        except _UNANSWERED:
            if body := self._kept.get(request.request_id):  # our copy was on its way
                return body
            limits = f"up to {MAX_BODY >> 20} MB each and {MAX_BODIES >> 20} MB in all"
            hint = f"The newest bodies are kept, {limits}. Repeat the request."
            raise _no_body(request, "the browser does not have it", hint) from None
        return self._keep(request, answer)

    def posted(self, request: "RecordedRequest") -> bytes:
        with suppress(*_UNANSWERED):
            answer = self._ask(
                request, "Network.getRequestPostData", {"requestId": request.request_id}
            )
            return Body.of(answer["postData"], answer.get("base64Encoded", False)).data
        message = f"The browser did not keep what {request.id} sent."
        raise Error(message, "It keeps no file that a form sends.", code="no_body")

    def _ask(self, request: "RecordedRequest", method: str, params: Json) -> Json:
        asked = request.channel()
        if not asked or asked.gone:  # a frame's bodies outlast it, in its tab
            tab = next((tab for tab in request.browser.tabs if tab.id == request.tab), None)
            if not tab:
                raise TabGone(f"Tab {request.tab} was closed.")
            asked = tab.channel
        blocker = asked.tab.blocker if isinstance(asked, TabChannel) else None
        if blocker and blocker.kind == "dialog":
            raise blocker.error()
        return asked.call(method, params)

    def _keep(self, request: "RecordedRequest", answer: Json) -> Body:
        body = Body.of(
            answer["content" if "content" in answer else "body"], answer["base64Encoded"]
        )
        if request.weight:  # it is still in the history
            self.keep(request.request_id, body)
        return body


def _body_command(request: "RecordedRequest") -> tuple[str, Json]:
    if request.uses_own_copy:
        return "Page.getResourceContent", {"frameId": request.frame_id, "url": request.url}
    return "Network.getResponseBody", {"requestId": request.request_id}


def _no_body(request: "RecordedRequest", why: str, hint: str = "") -> Error:
    return Error(f"There is no body for {request.id}: {why}.", hint, code="no_body")
