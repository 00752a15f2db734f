"""What is known of one request. Users see it through a Request."""

import base64
import re
import time
from dataclasses import dataclass
from typing import Literal
from weakref import ref

from cdp_repl.browser.channel import TargetChannel
from cdp_repl.browser.tab import TabChannel
from cdp_repl.browser.workers import WorkerChannel
from cdp_repl.errors import Error
from cdp_repl.features.network.blocked_cookies import BlockedCookie
from cdp_repl.features.network.bodies import Bodies, Body, is_text
from cdp_repl.features.network.headers import charset_of, lowercased
from cdp_repl.page.dom.stack_traces import location_text, page_frames, stack_text
from cdp_repl.redaction import DEFAULT, Redactor
from cdp_repl.ring import Ring
from cdp_repl.text import counted
from cdp_repl.wire.connection import Json

State = Literal["pending", "finished", "failed", "abandoned"]
_MAX_INITIATOR_FRAMES = 16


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


class RecordedRequest:
    """One step of a request, which the pump fills in as its events come.

    Attributes:
        tabs: The ids of the tabs whose lists have it.
        page_load: The loader id of the top document that it was made for.
        initiator: What asked for it, as a stack in V8's words; "" if the browser did.
        error: Why the browser said that it failed.
        streamed: The start of its body, if the browser was asked to pass that on as it comes.
        lost_start: Some of its body had come by then, and was not kept.
        heard_at: When we heard that it began, on our monotonic clock.
        listed: False once `network requests --clear` has forgotten it.
        awaited: `network wait` has given it.
        weight: The bytes that it counts for in the history; 0 once it is out.
    """

    def __init__(
        self, number: int, channel: TargetChannel, params: Json, sent: Json, kind: str
    ) -> None:
        self.id = f"r{number}"
        self.request_id: str = params["requestId"]
        self.url: str = sent["url"]
        self.method: str = sent["method"]
        self.type = kind
        self.priority: str = sent.get("initialPriority", "")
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
        self.redirected_from: RecordedRequest | None = None
        self.redirected_to: RecordedRequest | None = None
        self.number = number
        self.browser, self.context_id = channel.browser, channel.context.id
        self.tabs = [tab.id for tab in tabs]
        # Weak, or the history would keep closed tabs alive.
        self.channel = ref(channel)
        frame = tabs[-1].frames.get(self.frame_id or "") if tabs else None
        self.frame = frame and ref(frame)
        self.loader_id = params.get("loaderId") or (frame and frame.loader_id)
        main = tabs[-1].main_frame if tabs and tabs[-1].frames else None
        self.page_load = self.loader_id if not main or frame is main else main.loader_id
        self.clock: float = params["timestamp"]  # the browser's, at the start
        self.sent_headers: dict[str, str] = sent["headers"]
        self.received_headers: dict[str, str] = {}
        self.posts: bool = sent.get("hasPostData", False)
        self.posted = posted_bytes(sent)
        self.initiator = _initiator(params.get("initiator", {}))
        self.blocked_cookies: tuple[BlockedCookie, ...] = ()
        self.close_code: int | None = None
        self.close_reason = ""
        self.timing: Json = {}
        self.protocol = self.address = ""
        self.error: str | None = None
        self.body_size = 0
        self.streamed: bytearray | None = None
        self.lost_start = False
        self.messages: Ring[Message] | None = None
        self.went_out = True  # or a cache answered, and no report of real headers will come
        self.heard_at = time.monotonic()
        self.listed = True
        self.answered = self.awaited = False
        self.weight = 0

    @property
    def state(self) -> State:
        """`abandoned` if its page went away first, after which the browser tells no more."""
        if self.error:
            return "failed"
        if self.duration is not None:
            return "finished"
        channel = self.channel()
        if not channel or channel.gone or channel.connection.lost:
            return "abandoned"
        if isinstance(channel, TabChannel) and channel.tab.crashed:
            return "abandoned"
        if not self.frame:
            return "pending"
        frame = self.frame()
        replaced = frame and self.type != "document" and frame.loader_id != self.loader_id
        return "abandoned" if not frame or frame.detached or replaced else "pending"

    @property
    def failure(self) -> str | None:
        """Why it failed, as the browser put it."""
        return "its page went away" if self.state == "abandoned" else self.error

    @property
    def headers(self) -> dict[str, str]:
        """What was sent, cookies included, by lowercase name."""
        return lowercased(self.sent_headers)

    @property
    def response_headers(self) -> dict[str, str]:
        """What was received. A repeated header has a line for each value."""
        return lowercased(self.received_headers)

    @property
    def bodies(self) -> Bodies:
        return self.browser.state(Bodies)

    def all_messages(self) -> list[Message]:
        return list(self.messages.items()) if self.messages else []

    def post_data(self) -> bytes | None:
        if self.posts and self.posted is None:  # a file or a blob is not in the event
            self.posted = self.bodies.posted(self)
        return self.posted

    @property
    def lacks_files(self) -> bool:
        """Whether `post_data` gave a form without the content of the files that were chosen."""
        if not self.posted or "multipart/" not in self.headers.get("content-type", ""):
            return False
        if (length := self.headers.get("content-length", "")).isdecimal():
            return int(length) > len(self.posted)
        return bool(re.search(rb'filename="[^"]+"\r\n[^\r]+\r\n\r\n\r\n--', self.posted))

    def whole_post_data(self) -> bytes | None:
        """For sending it again."""
        posted = self.post_data()
        if self.lacks_files:
            message = f"{self.id} sent a file, whose content the browser did not keep."
            raise Error(message, "Send the form again from the page.", code="no_body")
        return posted

    def body_now(self) -> Body:
        """The body or what has come of it, which is not waited for."""
        return self.bodies.so_far(self) if self.is_partial else self.bodies.get(self)

    def shown_body(self, redactor: Redactor) -> str | bytes:
        """That body, as text if it is text."""
        body = self.body_now()
        if body.recoded or is_text(self.mime_type):
            return redactor.body(body.text(self.charset), self.mime_type, sent=False)
        return body.data

    @property
    def is_partial(self) -> bool:
        """Whether its response has begun and not ended, or was a stream that broke off."""
        state = self.state
        began = self.answered and self.messages is None and not self.redirected_to
        return began and (state == "pending" or (state != "finished" and self.streamed is not None))

    @property
    def uses_own_copy(self) -> bool:
        """Whether the page asked if its copy still held, and went on with that."""
        return self.status == 304 and self.body_size > 0 and self.frame_id is not None

    @property
    def charset(self) -> str:
        return charset_of(self.response_headers)

    @property
    def outcome(self) -> str:
        words = (self.status, self.failure or ("" if self.status else "pending"))
        return " ".join(str(word) for word in words if word)

    def summary(self) -> Json:
        url = DEFAULT.url(self.url)
        return {"id": self.id, "method": self.method, "url": url, "status": self.status}


def message_text(message: Message, redactor: Redactor) -> str:
    data = message.data
    if isinstance(data, bytes):
        return f"({counted(len(data), 'byte')})"
    return redactor.body(data, "", sent=message.direction == "sent")


def _initiator(initiator: Json) -> str:
    """A script's stack, or the place in a document or a style sheet."""
    frames = page_frames(initiator.get("stack", {}))[:_MAX_INITIATOR_FRAMES]
    if stack := stack_text(each for each in frames if each["url"]):
        return stack
    return f"at {location_text(initiator)}" if initiator.get("url") else ""
