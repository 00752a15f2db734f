"""A request that waits for an answer, as a route's function sees it."""

import base64
import json as jsonlib
from collections.abc import Mapping
from typing import Any

from cdp_repl.errors import UsageError
from cdp_repl.features.network.headers import checked_headers
from cdp_repl.features.network.paused import PausedRequest, response_of
from cdp_repl.urls import parse_url
from cdp_repl.wire.connection import Json

_UNSET: Any = object()


class Route:
    """A request that a route has stopped. Answer it once; unanswered, it goes on to the server.

    Attributes:
        url: Its address.
        method: Such as GET.
        type: Such as document, script, xhr or image.
        headers: Its headers, by lowercase name.
    """

    def __init__(self, paused: PausedRequest) -> None:
        self._paused = paused
        self.url = paused.url
        self.method = paused.method
        self.type = paused.type
        self.headers = dict(paused.headers)

    @property
    def post_data(self) -> bytes | None:
        """The body that it sends."""
        return self._paused.post_data

    def fulfill(
        self,
        body: str | bytes | None = None,
        *,
        json: Any = _UNSET,
        status: int = 200,
        headers: Mapping[str, str] | None = None,
        content_type: str | None = None,
    ) -> None:
        """Answer in place of the server, with text, bytes or data to send as JSON."""
        body = body if json is _UNSET else jsonlib.dumps(json)
        response = response_of(body, status, headers, content_type)
        _check_first(self._paused.fulfill(response))

    def abort(self) -> None:
        """Make it fail, as if the network had."""
        _check_first(self._paused.abort())

    def continue_(
        self,
        *,
        url: str | None = None,
        method: str | None = None,
        headers: Mapping[str, str] | None = None,
        post_data: str | bytes | None = None,
    ) -> None:
        """Send it to the server, with changes. `headers` are added to those that it has.

        Sent to another origin, it gets that origin's cookies, and of its credentials only those
        that `headers` names.
        """
        changes: Json = {"method": method} if method else {}
        if url:
            if not (target := parse_url(url, self.url)):
                raise UsageError("`url` is not a valid URL.", "Give a whole URL, or a path.")
            changes["url"] = target.href
        if post_data is not None:
            data = post_data.encode() if isinstance(post_data, str) else post_data
            changes["postData"] = base64.b64encode(data).decode()
        _check_first(self._paused.resume(changes, checked_headers(headers or {})))

    def __repr__(self) -> str:
        return repr(self._paused)


def _check_first(was_first: bool) -> None:
    if not was_first:
        hint = "A route's function answers once, before it returns and within the deadline."
        raise UsageError("The request was already answered.", hint)
