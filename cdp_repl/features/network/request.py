"""One recorded request."""

import base64
import json
import re
from dataclasses import dataclass
from typing import Any, Literal
from weakref import ref

from cdp_repl.browser.channel import TargetChannel
from cdp_repl.browser.tab import TabChannel
from cdp_repl.browser.workers import WorkerChannel
from cdp_repl.errors import Error
from cdp_repl.features.network.bodies import Bodies, Body
from cdp_repl.features.network.headers import lowercased
from cdp_repl.features.network.secrecy import Secrecy
from cdp_repl.render import Column, Table
from cdp_repl.ring import Ring
from cdp_repl.text import counted, printable, shortened
from cdp_repl.wire.connection import Json

State = Literal["pending", "finished", "failed", "abandoned"]


def posted_bytes(request: Json) -> bytes | None:
    """The body in a Network.Request, if all of it is there."""
    entries = request.get("postDataEntries")
    if entries and all("bytes" in entry for entry in entries):
        return b"".join(base64.b64decode(entry["bytes"]) for entry in entries)
    return None


@dataclass(slots=True)
class Message:
    """A WebSocket frame or a server-sent event. `time` is in seconds since the epoch."""

    direction: Literal["sent", "received"]
    data: str | bytes
    time: float


class Request:
    """A request and what came of it. Each step of a redirect is one.

    Its attributes are as they were on the wire. Secrets are hidden only where it is shown.

    Attributes:
        id: Its name in this session, such as `r7`.
        request_id: Its CDP `requestId`, which the steps of a redirect share.
        tab: The id of its tab; for a worker's, of a tab that the worker serves, if there is one.
        worker: The URL of the service worker or shared worker that made it, if one did.
        type: Such as document, script, fetch, xhr, image or websocket.
        status: The HTTP status; None until there is a response.
        started: When it began, in seconds since the epoch.
        duration: Seconds until its last byte; None until then.
        size: The bytes that came over the network, headers included.
        source: What answered in place of the server: cache, revalidated or service worker.
    """

    def __init__(
        self, number: int, channel: TargetChannel, params: Json, sent: Json, kind: str
    ) -> None:
        self.id = f"r{number}"
        self.request_id: str = params["requestId"]
        self.url: str = sent["url"]
        self.method: str = sent["method"]
        self.type = kind
        tabs = channel.tabs
        self.tab = tabs[-1].id if tabs else ""
        self.worker = channel.url if isinstance(channel, WorkerChannel) else None
        self.frame_id: str | None = params.get("frameId")
        self.started: float = params["wallTime"]
        self.status: int | None = None
        self.status_text = self.mime_type = ""
        self.duration: float | None = None
        self.size: int | None = None
        self.source: str | None = None
        self.redirected_from: Request | None = None
        self.redirected_to: Request | None = None
        self._number = number
        self._browser, self._context_id = channel.browser, channel.context.id
        self._tabs = [tab.id for tab in tabs]
        # Weak, or the history would keep closed tabs alive.
        self._channel = ref(channel)
        frame = tabs[-1].frames.get(self.frame_id or "") if tabs else None
        self._frame = frame and ref(frame)
        self._loader_id = params.get("loaderId") or (frame and frame.loader_id)
        self._clock: float = params["timestamp"]  # the browser's, at the start
        self._sent_headers: dict[str, str] = sent["headers"]
        self._received_headers: dict[str, str] = {}
        self._posts: bool = sent.get("hasPostData", False)
        self._posted = posted_bytes(sent)
        self._timing: Json = {}
        self._protocol = self._address = ""
        self._failure: str | None = None
        self._body_size = 0
        self._messages: Ring[Message] | None = None
        self._went_out = True  # or a cache answered, and no report of real headers will come
        self._listed = True
        self._answered = self._awaited = False
        self._weight = 0

    @property
    def state(self) -> State:
        """`abandoned` if its page went away first, after which the browser tells no more."""
        if self._failure:
            return "failed"
        if self.duration is not None:
            return "finished"
        channel = self._channel()
        if not channel or channel.gone or channel.connection.lost:
            return "abandoned"
        if isinstance(channel, TabChannel) and channel.tab.crashed:
            return "abandoned"
        if not self._frame:
            return "pending"
        frame = self._frame()
        replaced = frame and self.type != "document" and frame.loader_id != self._loader_id
        return "abandoned" if not frame or frame.detached or replaced else "pending"

    @property
    def failure(self) -> str | None:
        """Why it failed, as the browser put it."""
        return "its page went away" if self.state == "abandoned" else self._failure

    @property
    def headers(self) -> dict[str, str]:
        """What was sent, cookies included, by lowercase name."""
        return lowercased(self._sent_headers)

    @property
    def response_headers(self) -> dict[str, str]:
        """What was received. A repeated header has a line for each value."""
        return lowercased(self._received_headers)

    @property
    def messages(self) -> Table[Message]:
        """The frames of a WebSocket, or the events of an EventSource, oldest first."""
        ring, secrecy = self._messages, Secrecy(self._browser)
        dropped = f"{counted(ring.dropped, 'message')} dropped." if ring and ring.dropped else ""
        columns = (
            Column("direction", "key"),
            Column("data", "code", show=lambda row: message_text(row, secrecy)),
            Column("time", hidden=True),
        )
        return Table(ring.items() if ring else (), columns, noun="message", note=dropped)

    def post_data(self) -> bytes | None:
        """The body that it sent, if it had one."""
        if self._posts and self._posted is None:  # a file or a blob is not in the event
            self._posted = self._bodies.posted(self)
        return self._posted

    def body(self) -> bytes:
        """The response's body, once it has arrived. Text may have been recoded as UTF-8."""
        return self._body().data

    def text(self) -> str:
        """The response's body as text."""
        return self._body().text(self._charset)

    def json(self) -> Any:
        """The response's body as JSON data."""
        try:
            return json.loads(self.text().removeprefix("\ufeff"))
        except ValueError as error:
            message = f"The body of {self.id} ({self.mime_type}) is not JSON: {error}."
            raise Error(message, "`.text()` gives it as it is.", code="not_json") from None

    def curl(self, *, reveal: bool = False) -> str:
        """A line for a POSIX shell that repeats it, cookies and tokens included.

        Args:
            reveal: Include what looks like a password too.
        """
        from cdp_repl.features.network.curl import curl_line

        browser = self._browser
        return curl_line(self, Secrecy(browser, "known passwords" if reveal else "passwords"))

    @property
    def _bodies(self) -> Bodies:
        return self._browser.state(Bodies)

    def _body(self) -> Body:
        return self._bodies.wait_for(self)

    def _shown_body(self, secrecy: Secrecy) -> str | bytes:
        """The body, which is not waited for; as text if it is text."""
        body = self._bodies.get(self)
        if body.recoded or re.search("^text/|json|javascript|xml$", self.mime_type):
            return secrecy.body(body.text(self._charset), self.mime_type)
        return body.data

    @property
    def _charset(self) -> str:
        found = re.search(r'charset="?([\w-]+)', self.response_headers.get("content-type", ""))
        return found[1] if found else "utf-8"

    @property
    def _outcome(self) -> str:
        words = (self.status, self.failure or ("" if self.status else "pending"))
        return " ".join(str(word) for word in words if word)

    def _as_data(self) -> Json:
        url = Secrecy(self._browser).url(self.url)
        return {"id": self.id, "method": self.method, "url": url, "status": self.status}

    def __repr__(self) -> str:
        url = shortened(self._as_data()["url"], 200)
        return printable(f"<Request {self.id} {self.method} {url} {self._outcome}>")


def message_text(message: Message, secrecy: Secrecy) -> str:
    data = message.data
    return secrecy.body(data, "") if isinstance(data, str) else f"({counted(len(data), 'byte')})"
