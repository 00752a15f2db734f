"""The answer to a request of our own."""

import base64
import json
from typing import Any

from cdp_repl.errors import Error
from cdp_repl.features.network.bodies import Body, is_text
from cdp_repl.features.network.headers import as_pairs, charset_of
from cdp_repl.redaction import DATA, DEFAULT
from cdp_repl.render import Result
from cdp_repl.text import counted, shortened

_MAX_GLANCE = 6000


class Response(Result):
    """What `fetch` or `replay` got. Secret headers are hidden only where it is shown.

    Attributes:
        url: Where it came from, after any redirects.
        status: The HTTP status.
        ok: Whether that is from 200 to 299.
        headers: By lowercase name. A repeated header has a line for each value.
    """

    _redactor = DATA

    def __init__(self, url: str, status: int, headers: dict[str, str], body: bytes) -> None:
        self.url = url
        self.status = status
        self.ok = 200 <= status < 300
        self.headers = headers
        self._body = body

    def body(self) -> bytes:
        """The body as it was sent, but decompressed."""
        return self._body

    def text(self) -> str:
        """The body as text."""
        return Body(self._body, recoded=False).text(charset_of(self.headers))

    def json(self) -> Any:
        """The body as JSON data."""
        try:
            return json.loads(self.text().removeprefix("\ufeff"))
        except ValueError as error:
            message = f"The response (HTTP {self.status}, {self._type}) is not JSON: {error}."
            raise Error(message, "`.text()` gives it as it is.", code="not_json") from None

    def to_text(self) -> str:
        body = self._shown_text()
        if body is None:
            body = f"({counted(len(self._body), 'byte')} of {self._type})"
        return f"HTTP {self.status}  {DEFAULT.url(self.url)}\n{body}".rstrip("\n")

    def to_json(self) -> dict[str, Any]:
        text = self._shown_text()
        return {
            "url": DEFAULT.url(self.url),
            "status": self.status,
            "ok": self.ok,
            "headers": dict(DEFAULT.headers(as_pairs(self.headers))),
            "body": base64.b64encode(self._body).decode() if text is None else text,
            "body_in_base64": text is None,
        }

    @property
    def _type(self) -> str:
        return self.headers.get("content-type", "no stated type").partition(";")[0]

    def _shown_text(self) -> str | None:
        is_shown = is_text(self._type) or self._body.isascii()
        return self.text() if is_shown else None

    def _glance(self) -> str:
        return shortened(super()._glance(), _MAX_GLANCE)
