"""A request that waits for an answer, as a route's function sees it."""

import base64
import json as jsonlib
import mimetypes
from collections.abc import Mapping
from typing import Any

from cdp_repl.commands.playwright_names import checks_keywords, redirects
from cdp_repl.errors import UsageError
from cdp_repl.features.network.headers import OF_THE_WIRE, checked_headers, lowercased
from cdp_repl.features.network.paused import PausedRequest, response_of
from cdp_repl.features.network.response import Response
from cdp_repl.files import StrPath, read_bytes
from cdp_repl.text import quoted
from cdp_repl.wire.connection import Json

_UNSET: Any = object()
# `fetch` has decoded the body, and stored the cookies.
_SPENT = (*OF_THE_WIRE, "set-cookie")
_REASONS = {
    reason.lower(): reason
    for reason in (
        *("Failed", "Aborted", "TimedOut", "AccessDenied", "NameNotResolved", "BlockedByClient"),
        *("InternetDisconnected", "AddressUnreachable", "BlockedByResponse"),
        *(f"Connection{how}" for how in ("Closed", "Reset", "Refused", "Aborted", "Failed")),
    )
}


@redirects
@checks_keywords
class Route:
    """A request that a route has stopped. Answer it once; unanswered, it goes on to the server.

    Attributes:
        url: Its address.
        method: Such as GET.
        type: Such as document, script, xhr or image.
        headers: Its headers, by lowercase name.
        has_fallen_back: Whether `fallback` was called.
    """

    def __init__(self, paused: PausedRequest) -> None:
        self._paused = paused
        self.url = paused.url
        self.method = paused.method
        self.type = paused.type
        self.headers = dict(paused.headers)
        self.has_fallen_back = False

    @property
    def post_data(self) -> bytes | None:
        """The body that it sends."""
        return self._paused.post_data

    def fetch(
        self,
        *,
        url: str | None = None,
        method: str | None = None,
        headers: Mapping[str, str] | None = None,
        post_data: str | bytes | Mapping[str, Any] | None = None,
    ) -> Response:
        """Get the server's own response, past all routes, so as to change it for `fulfill`."""
        from cdp_repl.features.network.calls import forward

        return forward(self._paused, url, method, headers or {}, post_data)

    def fulfill(
        self,
        body: str | bytes | None = None,
        *,
        json: Any = _UNSET,
        path: StrPath | None = None,
        response: Response | None = None,
        status: int | None = None,
        headers: Mapping[str, str] | None = None,
        content_type: str | None = None,
    ) -> None:
        """Answer in place of the server, with text, bytes, data to send as JSON, or a file.

        A `response` from `fetch` gives the status, the headers and the body that you do not.
        """
        if json is not _UNSET:
            body, content_type = jsonlib.dumps(json), content_type or "application/json"
        elif path is not None:
            body, content_type = read_bytes(path), content_type or mimetypes.guess_type(path)[0]
        if response is not None:
            status, body = status or response.status, response.body() if body is None else body
            given = response.headers if headers is None else lowercased(headers)
            headers = {n: it.replace("\n", ", ") for n, it in given.items() if n not in _SPENT}
        answer = response_of(body, 200 if status is None else status, headers, content_type)
        _check_first(self._paused.fulfill(answer))

    def abort(self, error_code: str = "failed") -> None:
        """Make it fail, as if the network had: also as "timedout" or "connectionrefused"."""
        if not (reason := _REASONS.get(error_code.lower())):
            hint = f"There are: {', '.join(_REASONS)}."
            raise UsageError(
                f"{quoted(error_code)} is not a known reason for a request to fail.", hint
            )
        _check_first(self._paused.abort(reason))

    def fallback(self) -> None:
        """Leave it to the older routes that match, or else to the server."""
        _check_first(not self._paused.answered.is_set())
        self.has_fallen_back = True

    def continue_(
        self,
        *,
        url: str | None = None,
        method: str | None = None,
        headers: Mapping[str, str | None] | None = None,
        post_data: str | bytes | None = None,
    ) -> None:
        """Send it to the server, with changes. `headers` are added to its own; None removes one.

        Sent to another origin, it gets that origin's cookies, and of its credentials only those
        that `headers` names.
        """
        changes: Json = {"method": method} if method else {}
        if url:
            changes["url"] = self._paused.resolve(url)
        if post_data is not None:
            data = post_data.encode() if isinstance(post_data, str) else post_data
            changes["postData"] = base64.b64encode(data).decode()
        removed = [name.lower() for name, value in (headers or {}).items() if value is None]
        added = {name: value for name, value in (headers or {}).items() if value is not None}
        _check_first(self._paused.resume(changes, checked_headers(added), removed))

    def __repr__(self) -> str:
        return repr(self._paused)


def _check_first(was_first: bool) -> None:
    if not was_first:
        hint = "A route's function answers once, before it returns and within the deadline."
        raise UsageError("The request was already answered.", hint)
