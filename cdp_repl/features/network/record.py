"""Turning Network events into requests. All of it runs on the pump."""

import base64
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal
from weakref import ref

from cdp_repl.browser.allowed_domains import UNRESOLVED
from cdp_repl.browser.browser import Browser
from cdp_repl.browser.channel import TargetChannel
from cdp_repl.browser.overrides import Command
from cdp_repl.features.network.app_tokens import note_call
from cdp_repl.features.network.blocked_cookies import not_sent, not_stored
from cdp_repl.features.network.bodies import HELD_BY_BROWSER, MAX_BODY, is_stream
from cdp_repl.features.network.headers import compacted
from cdp_repl.features.network.log import Chain, RequestLog
from cdp_repl.features.network.recorded import Message, RecordedRequest
from cdp_repl.features.network.socket_closes import listen_for_closes, note_close
from cdp_repl.features.network.timing import MARKS
from cdp_repl.redaction.fields import learn_body, learn_headers, learn_url
from cdp_repl.ring import Ring
from cdp_repl.wire.connection import Json

MAX_MESSAGES = 10_000
MAX_MESSAGE_BYTES = 8 * 2**20
_REQUEST_OVERHEAD, _HEADER_OVERHEAD, _MESSAGE_OVERHEAD = 3000, 40, 200
_COPIED_TYPES = {"document", "fetch", "xhr"}
_NETWORK_SCHEMES = ("http", "ws", "file")
_TEXT, _BINARY = 1, 2  # WebSocket opcodes
_SOURCES = {
    "fromServiceWorker": "service worker",
    "fromDiskCache": "cache",
    "fromPrefetchCache": "cache",
}


def record_requests(browser: Browser) -> None:
    recorder = _Recorder(browser.state(RequestLog))
    browser.overrides.recording.append(_hold_bodies)
    browser.listen_to_all("Network.requestWillBeSent", recorder.began)
    browser.listen_to_all("Network.requestWillBeSent", note_call)
    browser.listen_to_all("Network.requestWillBeSentExtraInfo", recorder.really_sent)
    browser.listen_to_all("Network.responseReceivedExtraInfo", recorder.really_received)
    browser.listen_to_all("Network.webSocketCreated", recorder.socket_created)
    browser.listen_to_all("Runtime.bindingCalled", note_close)
    updates: dict[str, Callable[[RecordedRequest, Json], object]] = {
        "responseReceived": recorder.answered,
        "requestServedFromCache": lambda request, _: setattr(request, "source", "cache"),
        "dataReceived": recorder.data_received,
        "loadingFinished": recorder.finished,
        "loadingFailed": _failed,
        "webSocketWillSendHandshakeRequest": _handshake_sent,
        "webSocketHandshakeResponseReceived": recorder.handshake_answered,
        "webSocketFrameSent": partial(recorder.frame, "sent"),
        "webSocketFrameReceived": partial(recorder.frame, "received"),
        "webSocketFrameError": lambda request, p: setattr(request, "error", p["errorMessage"]),
        "webSocketClosed": recorder.socket_closed,
        "eventSourceMessageReceived": recorder.server_event,
    }
    for event, update in updates.items():
        browser.listen_to_all(f"Network.{event}", partial(recorder.update, update))


def _hold_bodies(channel: TargetChannel) -> Iterator[Command]:
    if channel.shows_documents:
        # Under configureDurableMessages the page keeps nothing, and an open stream loses its start.
        held = HELD_BY_BROWSER | {"enableDurableMessages": True}
        yield Command("Network.enable", held, after=listen_for_closes)


class _Recorder:
    def __init__(self, log: RequestLog) -> None:
        self._log = log

    def update(
        self,
        update: Callable[[RecordedRequest, Json], object],
        channel: TargetChannel,
        params: Json,
    ) -> None:
        if request := self._log.current(params["requestId"]):
            request.channel = ref(channel)  # a cross-site document ends on its own session
            update(request, params)

    def began(self, channel: TargetChannel, params: Json) -> None:
        log, sent = self._log, params["request"]
        if not sent["url"].startswith(_NETWORK_SCHEMES):
            return
        before, redirect = log.current(params["requestId"]), params.get("redirectResponse")
        if before and not redirect and before.url == sent["url"] and before.state == "pending":
            return  # both a worker and its page tell of its script
        kind = params.get("type", "Other").lower()
        if params["initiator"]["type"] == "preflight":
            kind = "preflight"
        request = RecordedRequest(log.last_number + 1, channel, params, sent, kind)
        learn_url(sent["url"] + sent.get("urlFragment", ""))
        learn_headers(sent["headers"])
        if request.posted:
            learn_body(request.posted)
        if before and redirect:
            self._take_response(before, redirect, params.get("redirectHasExtraInfo", True))
            _end(before, params)
            before.size = int(redirect.get("encodedDataLength", 0))
            before.redirected_to, request.redirected_from = request, before
        texts = len(request.url) + len(request.initiator) + len(request.posted or b"")
        log.add(request, _REQUEST_OVERHEAD + texts)
        self._pair(log.chain(request.request_id), sent["headers"])

    def answered(self, request: RecordedRequest, params: Json) -> None:
        if request.type == "other":
            request.type = params["type"].lower()
        self._take_response(request, params["response"], params.get("hasExtraInfo", True))
        self._pair(self._log.chain(request.request_id), {})
        if request.type != "eventsource" and is_stream(request.mime_type):
            request.bodies.follow(request)

    def data_received(self, request: RecordedRequest, params: Json) -> None:
        request.body_size += params["dataLength"]
        if request.streamed is not None and "data" in params:
            data = base64.b64decode(params["data"])[: MAX_BODY - len(request.streamed)]
            request.streamed += data
            self._log.grow(request, len(data))

    def really_sent(self, channel: TargetChannel, params: Json) -> None:
        chain = self._log.chain(params["requestId"])
        learn_headers(params["headers"])
        chain.sent.append({"headers": compacted(params["headers"]), "blocked": not_sent(params)})
        self._pair(chain, params["headers"])

    def really_received(self, channel: TargetChannel, params: Json) -> None:
        chain = self._log.chain(params["requestId"])
        learn_headers(params["headers"], "received")
        real = {"headers": compacted(params["headers"]), "blocked": not_stored(params)}
        chain.received.append(real | {"status": params["statusCode"]})
        self._pair(chain, params["headers"])

    def finished(self, request: RecordedRequest, params: Json) -> None:
        _end(request, params)
        request.size = int(params["encodedDataLength"])
        har = self._log.har
        if request.type in _COPIED_TYPES or har:
            request.bodies.copy(request, har.encode if har else None)

    def socket_created(self, channel: TargetChannel, params: Json) -> None:
        learn_url(params["url"])
        sent = {"url": params["url"], "method": "GET", "headers": {}}
        began = params | {"wallTime": time.time(), "timestamp": 0}  # until the handshake's come
        request = RecordedRequest(self._log.last_number + 1, channel, began, sent, "websocket")
        request.messages = Ring(MAX_MESSAGES, MAX_MESSAGE_BYTES)
        self._log.add(request, _REQUEST_OVERHEAD + len(request.url))

    def socket_closed(self, request: RecordedRequest, params: Json) -> None:
        _end(request, params)
        self._log.closed_sockets.append(request)

    def handshake_answered(self, request: RecordedRequest, params: Json) -> None:
        response = params["response"]
        request.sent_headers = response.get("requestHeaders") or request.sent_headers
        self._take_response(request, response, False)

    def frame(
        self, direction: Literal["sent", "received"], request: RecordedRequest, params: Json
    ) -> None:
        opcode, data = params["response"]["opcode"], params["response"]["payloadData"]
        if opcode == _TEXT and direction == "sent":
            learn_body(data.encode(errors="replace"))
        if opcode in (_TEXT, _BINARY):
            data = data if opcode == _TEXT else base64.b64decode(data)
            self._add_message(request, Message(direction, data, _wall_time(request, params)))

    def server_event(self, request: RecordedRequest, params: Json) -> None:
        self._add_message(request, Message("received", params["data"], _wall_time(request, params)))

    def _add_message(self, request: RecordedRequest, message: Message) -> None:
        if (ring := request.messages) is None:
            ring = request.messages = Ring(MAX_MESSAGES, MAX_MESSAGE_BYTES)
        before = ring.bytes
        ring.append(message, len(message.data) + _MESSAGE_OVERHEAD)
        self._log.grow(request, ring.bytes - before)

    def _take_response(self, request: RecordedRequest, response: Json, went_out: bool) -> None:
        request.status, request.status_text = response["status"], response.get("statusText", "")
        request.mime_type = response.get("mimeType", "")
        request.received_headers = compacted(response["headers"])
        timing = response.get("timing", {})
        request.timing = {mark: timing[mark] for mark in MARKS if mark in timing}
        request.protocol = response.get("protocol", "")
        request.address = response.get("remoteIPAddress", "").strip("[]")
        request.went_out, request.answered = went_out, True
        sources = (source for key, source in _SOURCES.items() if response.get(key))
        request.source = next(sources, request.source)
        self._log.grow(request, _weight(response["headers"]))

    def _pair(self, chain: Chain, new_headers: Json) -> None:
        if not chain.steps:
            return
        self._log.grow(chain.steps[-1], _weight(new_headers))
        steps = [step for step in chain.steps if step.went_out]
        for at, step in enumerate(steps):
            # A step that was asked to sign in went out again, and its last time counts.
            index = -1 if step is chain.steps[-1] else at
            blocked = []
            if at < len(chain.sent):
                step.sent_headers = chain.sent[index]["headers"]
                blocked += chain.sent[index]["blocked"]
            if at < len(chain.received):
                _take_real_response(step, chain.received[index])
                blocked += chain.received[index]["blocked"]
            step.blocked_cookies = tuple(blocked)


def _take_real_response(request: RecordedRequest, real: Json) -> None:
    if real["status"] == 304 and request.status != 304:  # the page was given the cached one
        request.source = "revalidated"
    else:
        request.received_headers = real["headers"]
        request.status = request.status or real["status"]  # one that CORS kept from the page


def _weight(headers: Json) -> int:
    return sum(map(len, headers.values())) + _HEADER_OVERHEAD * len(headers)


def _wall_time(request: RecordedRequest, params: Json) -> float:
    moment: float = request.started + params["timestamp"] - request.clock
    return moment


def _handshake_sent(request: RecordedRequest, params: Json) -> None:
    request.started, request.clock = params["wallTime"], params["timestamp"]
    request.sent_headers = params["request"]["headers"]


def _end(request: RecordedRequest, params: Json) -> None:
    request.duration = max(0.0, params["timestamp"] - request.clock) if request.clock else 0.0


def _failed(request: RecordedRequest, params: Json) -> None:
    _end(request, params)
    has_no_body = request.status in (204, 205) or (request.status and request.method == "HEAD")
    if has_no_body and params.get("canceled"):  # the browser just stopped reading
        return
    cors = params.get("corsErrorStatus", {}).get("corsError")
    blocked = params.get("blockedReason")
    domains = (channel := request.channel()) and channel.browser.allowed_domains
    if domains and params["errorText"] == UNRESOLVED and domains.outside_host(request.url):
        blocked = "--allowed-domains"
    why = f"CORS: {cors}" if cors else f"blocked: {blocked}" if blocked else ""
    text = params["errorText"]
    request.error = f"{text} ({why})" if text and why else text or why or "failed"
