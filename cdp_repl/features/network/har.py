"""Requests as HAR 1.2, with the fields that Chrome's DevTools adds to it."""

import base64
import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

from cdp_repl.errors import Error, Timeout
from cdp_repl.features.network.bodies import Body, is_text
from cdp_repl.features.network.headers import Pairs, as_entries, as_pairs, merged
from cdp_repl.features.network.recorded import Message, RecordedRequest
from cdp_repl.features.network.timing import phases, unused_phases
from cdp_repl.redaction import KNOWN, Redactor
from cdp_repl.version import __version__
from cdp_repl.wire.connection import Json

_encode = json.JSONEncoder(check_circular=False, separators=(",", ":")).encode
_VERSIONS = {"h2": "HTTP/2.0", "h3": "HTTP/3.0"}
_MAX_SEEN = 256


class _Headers(NamedTuple):
    entries: list[dict[str, str]]
    cookies: list[dict[str, str]]


class Har:
    """One file. `without_body` counts the responses whose body was no longer kept."""

    def __init__(self, redactor: Redactor) -> None:
        self.without_body = 0
        self._redactor = redactor
        self._serial = KNOWN.serial
        self._seen: dict[tuple[tuple[str, str], ...], _Headers] = {}

    def chunks(
        self,
        product: str,
        requests: list[RecordedRequest],
        encoded: Callable[[RecordedRequest], bytes | None],
    ) -> Iterator[bytes]:
        """The file, an entry at a time. `encoded` gives those that are ready."""
        name, _, version = product.partition("/")
        head = {
            "version": "1.2",
            "creator": {"name": "cdp-repl", "version": __version__},
            "browser": {"name": name, "version": version},
        }
        yield f'{{"log": {json.dumps(head)[:-1]}, "entries": ['.encode()
        for number, request in enumerate(requests):
            yield b",\n" if number else b"\n"
            yield encoded(request) or self.entry(request)
        yield b"\n]}}\n"

    def entry(self, request: RecordedRequest) -> bytes:
        return _encode(self._entry(request)).encode()

    def _entry(self, request: RecordedRequest) -> Json:
        timings = {phase: round(length, 3) for phase, length in phases(request).items()}
        version = _VERSIONS.get(request.protocol, request.protocol.upper() or "HTTP/1.1")
        common = {"httpVersion": version, "headersSize": -1}
        started = datetime.fromtimestamp(request.started, UTC)
        entry = {
            "startedDateTime": started.isoformat(timespec="milliseconds").replace("+00:00", "Z"),
            "time": round(sum(timings.values()), 3),
            "request": common | self._request(request),
            "response": common | self._response(request),
            "cache": {},
            "timings": timings | dict.fromkeys(unused_phases(request), -1),
            "_resourceType": request.type,
        }
        if request.address:
            entry["serverIPAddress"] = request.address
        if request.type == "websocket":
            entry["_webSocketMessages"] = [self._frame(each) for each in request.all_messages()]
        if request.messages and request.messages.dropped:
            entry["comment"] = f"{request.messages.dropped} of its messages were dropped."
        return entry

    def _headers(self, headers: dict[str, str]) -> _Headers:
        # Requests that are near in time mostly have the very same ones.
        if len(self._seen) >= _MAX_SEEN or self._serial != KNOWN.serial:
            self._seen, self._serial = {}, KNOWN.serial
        if known := self._seen.get(key := tuple(headers.items())):
            return known
        pairs = self._redactor.headers(as_pairs(headers))
        cookies = [part for value in _values(pairs, "cookie") for part in value.split(";")]
        cookies += [value.partition(";")[0] for value in _values(pairs, "set-cookie")]
        return self._seen.setdefault(key, _Headers(as_entries(pairs), _cookies(cookies)))

    def _request(self, request: RecordedRequest) -> Json:
        url = self._redactor.url(request.url)  # as it was sent, since a replay compares it
        headers = self._headers(request.sent_headers)
        described: Json = {
            "method": request.method,
            "url": url,
            "headers": headers.entries,
            "cookies": headers.cookies,
            "queryString": as_entries(parse_qsl(urlsplit(url).query, keep_blank_values=True)),
            "bodySize": -1 if request.posts else 0,
        }
        if (posted := _posted(request)) is not None:
            kind = request.headers.get("content-type", "")
            content = _as_content(self._redactor.data(posted, kind), "_encoding")
            content |= (
                {"comment": "Without the content of its files."} if request.lacks_files else {}
            )
            described |= {"bodySize": len(posted), "postData": {"mimeType": kind, **content}}
        return described

    def _response(self, request: RecordedRequest) -> Json:
        received, status, phrase = request.received_headers, request.status, request.status_text
        if request.uses_own_copy:  # a browser that replays it has no copy
            received = merged({"Content-Type": request.mime_type}, received)
            status, phrase = 200, "OK"
        headers, next_step = self._headers(received), request.redirected_to
        is_cached = request.uses_own_copy or request.source in ("cache", "revalidated")
        return {
            "status": status or 0,
            "statusText": phrase,
            "headers": headers.entries,
            "cookies": headers.cookies,
            "content": {"mimeType": request.mime_type or "x-unknown", **self._content(request)},
            "redirectURL": self._redactor.url(next_step.url) if next_step else "",
            "bodySize": 0 if is_cached else -1,
            "_transferSize": request.size or 0,
            "_error": request.failure,
        }

    def _content(self, request: RecordedRequest) -> Json:
        streams = request.messages is not None
        is_partial = request.streamed is not None and request.is_partial
        if not (request.state == "finished" or is_partial) or request.redirected_to or streams:
            return {"size": 0} | ({} if request.redirected_to else {"_incomplete": True})
        try:
            body = request.body_now()
        except Timeout:
            raise
        except Error as error:
            self.without_body += 1
            return {"size": request.body_size, "comment": error.message}
        note = {"comment": "The response had not ended."} if is_partial else {}
        if not (body.recoded or is_text(request.mime_type)):
            return {"size": len(body.data), **_in_base64(body.data, "encoding"), **note}
        data = self._redactor.data(_as_served(request, body), request.mime_type, sent=False)
        return {"size": len(data), **_as_content(data, "encoding"), **note}

    def _frame(self, message: Message) -> Json:
        data = message.data
        if isinstance(data, str):
            opcode, text = 1, self._redactor.body(data, "", sent=message.direction == "sent")
        else:
            opcode, text = 2, base64.b64encode(data).decode()
        kind = "send" if message.direction == "sent" else "receive"
        return {"type": kind, "time": message.time, "opcode": opcode, "data": text}


def _as_served(request: RecordedRequest, body: Body) -> bytes:
    """Chrome may give text decoded, but whoever replays it serves it under its old charset."""
    if body.recoded and len(body.data) != request.body_size:
        with suppress(UnicodeError):
            return body.data.decode().encode(request.charset)
    return body.data


def _as_content(data: bytes, flag: str) -> Json:
    """As text if it is UTF-8. HAR has `encoding` for responses alone, so requests' is ours."""
    try:
        return {"text": data.decode()}
    except UnicodeError:
        return _in_base64(data, flag)


def _in_base64(data: bytes, flag: str) -> Json:
    return {"text": base64.b64encode(data).decode(), flag: "base64"}


def _posted(request: RecordedRequest) -> bytes | None:
    try:
        return request.post_data()
    except Timeout:
        raise
    except Error:
        return None


def _values(headers: Pairs, wanted: str) -> list[str]:
    return [value for name, value in headers if name.lower() == wanted]


def _cookies(pairs: list[str]) -> list[dict[str, str]]:
    return as_entries(pair.strip().partition("=")[::2] for pair in pairs)
