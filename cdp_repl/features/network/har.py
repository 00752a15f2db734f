"""Requests as HAR 1.2, with the fields that Chrome's DevTools adds to it."""

import base64
import json
from collections.abc import Iterator
from datetime import UTC, datetime
from urllib.parse import parse_qsl, quote, urlsplit

from cdp_repl.errors import Error, Timeout
from cdp_repl.features.network.headers import Pairs, as_entries, as_pairs
from cdp_repl.features.network.recorded import Message, RecordedRequest
from cdp_repl.features.network.secrecy import Secrecy
from cdp_repl.features.network.timing import phases
from cdp_repl.version import __version__
from cdp_repl.wire.connection import Json

_VERSIONS = {"h2": "HTTP/2.0", "h3": "HTTP/3.0"}


class Har:
    """One file. `without_body` counts the responses whose body was no longer kept."""

    def __init__(self, secrecy: Secrecy, product: str) -> None:
        self.without_body = 0
        self._secrecy = secrecy
        self._product = product

    def chunks(self, requests: list[RecordedRequest]) -> Iterator[bytes]:
        """The file, an entry at a time."""
        name, _, version = self._product.partition("/")
        head = {
            "version": "1.2",
            "creator": {"name": "cdp-repl", "version": __version__},
            "browser": {"name": name, "version": version},
        }
        yield f'{{"log": {json.dumps(head)[:-1]}, "entries": ['.encode()
        for number, request in enumerate(requests):
            yield f"{',' * bool(number)}\n{json.dumps(self._entry(request))}".encode()
        yield b"\n]}}\n"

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
            "timings": timings,
            "_resourceType": request.type,
        }
        if request.address:
            entry["serverIPAddress"] = request.address
        if request.type == "websocket":
            entry["_webSocketMessages"] = [self._frame(each) for each in request.all_messages()]
        return entry

    def _request(self, request: RecordedRequest) -> Json:
        # Chrome leaves some characters in a URL that are not allowed in a URI.
        url = quote(self._secrecy.url(request.url), safe="%/:?#@!$&'()*+,;=[]", errors="replace")
        headers = self._secrecy.headers(as_pairs(request.sent_headers))
        cookies = [part for value in _values(headers, "cookie") for part in value.split(";")]
        described: Json = {
            "method": request.method,
            "url": url,
            "headers": as_entries(headers),
            "cookies": _cookies(cookies),
            "queryString": as_entries(parse_qsl(urlsplit(url).query, keep_blank_values=True)),
            "bodySize": -1 if request.posts else 0,
        }
        if (posted := _posted(request)) is not None:
            kind = request.headers.get("content-type", "")
            text = self._secrecy.body(posted.decode(errors="replace"), kind)
            described |= {"bodySize": len(posted), "postData": {"mimeType": kind, "text": text}}
        return described

    def _response(self, request: RecordedRequest) -> Json:
        headers = self._secrecy.headers(as_pairs(request.received_headers))
        cookies = [value.partition(";")[0] for value in _values(headers, "set-cookie")]
        next_step = request.redirected_to
        return {
            "status": request.status or 0,
            "statusText": request.status_text,
            "headers": as_entries(headers),
            "cookies": _cookies(cookies),
            "content": {"mimeType": request.mime_type or "x-unknown", **self._content(request)},
            "redirectURL": self._secrecy.url(next_step.url) if next_step else "",
            "bodySize": 0 if request.source in ("cache", "revalidated") else -1,
            "_transferSize": request.size or 0,
            "_error": request.failure,
        }

    def _content(self, request: RecordedRequest) -> Json:
        streams = request.messages is not None
        if request.state != "finished" or request.redirected_to or streams:
            return {"size": 0}
        try:
            body = request.shown_body(self._secrecy)
        except Timeout:
            raise
        except Error as error:
            self.without_body += 1
            return {"size": request.body_size, "comment": error.message}
        if isinstance(body, str):
            return {"size": len(body.encode(errors="replace")), "text": body}
        return {"size": len(body), "text": base64.b64encode(body).decode(), "encoding": "base64"}

    def _frame(self, message: Message) -> Json:
        data = message.data
        if isinstance(data, str):
            opcode, text = 1, self._secrecy.body(data, "")
        else:
            opcode, text = 2, base64.b64encode(data).decode()
        kind = "send" if message.direction == "sent" else "receive"
        return {"type": kind, "time": message.time, "opcode": opcode, "data": text}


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
