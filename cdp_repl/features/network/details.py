"""All that is known of one request, as it is shown."""

import base64
from contextlib import suppress
from typing import Any

from cdp_repl.errors import Error
from cdp_repl.features.network.bodies import MAX_BODY
from cdp_repl.features.network.headers import as_pairs
from cdp_repl.features.network.listing import duration_text, size_text
from cdp_repl.features.network.recorded import message_text
from cdp_repl.features.network.request import Request, recorded_of
from cdp_repl.features.network.timing import phases
from cdp_repl.redaction import Redactor
from cdp_repl.render import Result
from cdp_repl.text import counted, quoted, shortened
from cdp_repl.wire.deadline import deadline

_PATIENCE = 5  # seconds; the headers are worth showing even if the page is stuck
_MAX_GLANCE = 6000


class Details(Result):
    """A request in full. It has the attributes and methods of the Request as well."""

    def __init__(self, request: Request, redactor: Redactor) -> None:
        self._face, self._request = request, recorded_of(request)
        self._redactor = redactor
        self._posted: str | None = None
        self._answer: str | bytes | None = None
        self._missing = ""
        self._is_partial = self._request.is_partial
        self._initiator = request.initiator
        with deadline(_PATIENCE):
            with suppress(Error):
                if (posted := request.post_data()) is not None:
                    kind = request.headers.get("content-type", "")
                    self._posted = redactor.data(posted, kind).decode(errors="replace")
            try:
                self._answer = self._read_body()
            except Error as error:
                self._missing = error.message

    def _read_body(self) -> str | bytes | None:
        request = self._request
        failed = request.failure and not request.is_partial
        if request.messages is not None or request.redirected_to or failed:
            return None
        return request.shown_body(self._redactor)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._face, name)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *(name for name in dir(self._face) if name[0] != "_")]

    def to_json(self) -> dict[str, Any]:
        request, redactor, answer = self._request, self._redactor, self._answer
        plain: tuple[str, ...] = (
            "tab",
            "request_id",
            "type",
            "mime_type",
            "failure",
            "source",
            "size",
            "duration",
        )
        plain += ("close_code", "close_reason")
        return {
            **request.summary(),
            "url": redactor.url(request.url),
            **{name: getattr(request, name) for name in plain},
            "redirected_from": request.redirected_from and request.redirected_from.id,
            "redirected_to": request.redirected_to and request.redirected_to.id,
            "phases": phases(request),
            "initiator": self._initiator,
            "blocked_cookies": [each._asdict() for each in request.blocked_cookies],
            "messages_dropped": request.messages.dropped if request.messages else 0,
            "headers": dict(redactor.headers(list(request.headers.items()))),
            "response_headers": _joined(redactor.headers(as_pairs(request.response_headers))),
            "post_data": self._posted,
            "body": base64.b64encode(answer).decode() if isinstance(answer, bytes) else answer,
            "body_in_base64": isinstance(answer, bytes),
            "body_is_partial": self._is_partial,
            "messages": [
                {"direction": m.direction, "data": message_text(m, redactor), "time": m.time}
                for m in request.all_messages()
            ],
        }

    def to_text(self) -> str:
        request, redactor = self._request, self._redactor
        facts = [request.outcome, request.type, size_text(request), duration_text(request)]
        if step := request.redirected_from:
            facts.append(f"redirected from {step.id}")
        if step := request.redirected_to:
            facts.append(f"redirected to {step.id}")
        if request.close_code:
            why = f" {quoted(request.close_reason)}" if request.close_reason else ""
            facts.append(f"closed with {request.close_code}{why}")
        dropped = request.messages.dropped if request.messages else 0
        timing = [f"{name} {ms:,.0f} ms" for name, ms in phases(request).items() if ms >= 0.5]
        messages = [
            f"{'>' if each.direction == 'sent' else '<'} {message_text(each, redactor)}"
            for each in request.all_messages()
        ]
        so_far = " so far" * (self._is_partial and not self._missing)
        if so_far and len(request.streamed or b"") >= MAX_BODY:
            so_far = f", its first {MAX_BODY >> 20} MB"
        sections = {
            "Blocked cookies": "\n".join(map(str, request.blocked_cookies)),
            "Initiator": self._initiator,
            "Timing": ", ".join(timing) if request.timing else "",
            "Request headers": self._header_lines(request.sent_headers),
            f"Request body{', without its files' * request.lacks_files}": self._posted,
            "Response headers": self._header_lines(request.received_headers),
            f"Response body{so_far}": self._missing or self._body_text(),
            f"Messages{f', without {dropped:,} that were dropped' * bool(dropped)}": "\n".join(
                messages
            ),
        }
        head = f"{request.id} {request.method} {redactor.url(request.url)}"
        parts = [f"{head}\n{', '.join(filter(None, facts))}"]
        # Indented, so that a body cannot pass for a section.
        parts += [f"{title}\n{_indented(text)}" for title, text in sections.items() if text]
        return "\n\n".join(parts)

    def _glance(self) -> str:
        return shortened(super()._glance(), _MAX_GLANCE)

    def _header_lines(self, headers: dict[str, str]) -> str:
        return "\n".join(map(": ".join, self._redactor.headers(as_pairs(headers))))

    def _body_text(self) -> str | None:
        if isinstance(self._answer, bytes):
            return f"({counted(len(self._answer), 'byte')} of {self._request.mime_type})"
        return self._answer


def _indented(text: str) -> str:
    return "  " + text.replace("\r\n", "\n").rstrip("\n").replace("\n", "\n  ")


def _joined(pairs: list[tuple[str, str]]) -> dict[str, str]:
    joined: dict[str, str] = {}
    for name, value in pairs:
        joined[name] = f"{joined[name]}\n{value}" if name in joined else value
    return joined
