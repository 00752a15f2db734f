"""A request that waits for an answer, as a route's function sees it."""

import base64
import json as jsonlib
import threading
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from cdp_repl.browser.channel import TargetChannel
from cdp_repl.errors import CDPError, UsageError
from cdp_repl.features.network.bodies import Bodies, Body
from cdp_repl.features.network.headers import as_entries, checked_headers, lowercased
from cdp_repl.features.network.request import posted_bytes
from cdp_repl.features.network.secrecy import Secrecy
from cdp_repl.features.origins import web_origin
from cdp_repl.text import printable
from cdp_repl.wire.connection import Json, Reply

MAX_BODY = 64 * 2**20  # in base64, it must fit in one command
FAILED = {"errorReason": "Failed"}
_PHRASES = {status.value: status.phrase for status in HTTPStatus}
_UNSET: Any = object()


def response_of(
    body: str | bytes | None,
    status: int,
    headers: Mapping[str, str] | None,
    content_type: str | None,
) -> Json:
    """The part of Fetch.fulfillRequest that is the same for any request."""
    if not isinstance(status, int) or not 200 <= status <= 599:
        raise UsageError(f"{status} is not an HTTP status.", "Give one from 200 to 599.")
    if not isinstance(body, str | bytes | None):
        raise UsageError("A body is text or bytes.", "For other data, use `json=`.")
    data = body.encode(errors="replace") if isinstance(body, str) else body or b""
    if len(data) > MAX_BODY:
        raise UsageError(f"A route's body can have at most {MAX_BODY >> 20} MB.")
    named = lowercased(checked_headers(headers or {}))
    if content_type := content_type or named.get("content-type") or _type_of(body):
        named |= checked_headers({"content-type": content_type})
    return {
        "responseCode": status,
        "responsePhrase": _PHRASES.get(status, "Unknown"),
        "responseHeaders": as_entries(named.items()),
        "body": base64.b64encode(data).decode(),
    }


def _type_of(body: str | bytes | None) -> str | None:
    if not isinstance(body, str):
        return None
    try:
        jsonlib.loads(body)
    except (ValueError, RecursionError):
        return f"text/{'html' if body.lstrip().startswith('<') else 'plain'}; charset=utf-8"
    return "application/json"


class Route:
    """A request that a route has stopped. Answer it once; unanswered, it goes on to the server.

    Attributes:
        url: Its address.
        method: Such as GET.
        type: Such as document, script, xhr or image.
        headers: Its headers, by lowercase name.
    """

    def __init__(self, channel: TargetChannel, paused: Json) -> None:
        self._request = paused["request"]
        self.url: str = self._request["url"]
        self.method: str = self._request["method"]
        self.type: str = paused["resourceType"].lower()
        self.headers = lowercased(self._request["headers"])
        self._channel = channel
        self._id = paused["requestId"]
        self._network_id = paused.get("networkId")
        self._claim = threading.Lock()
        self._answered = threading.Event()
        self._reply: Reply | None = None

    @property
    def post_data(self) -> bytes | None:
        """The body that it sends."""
        return posted_bytes(self._request)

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
        self._decide("Fetch.fulfillRequest", self._readable(response))

    def abort(self) -> None:
        """Make it fail, as if the network had."""
        self._decide("Fetch.failRequest", FAILED)

    def continue_(
        self,
        *,
        url: str | None = None,
        method: str | None = None,
        headers: Mapping[str, str] | None = None,
        post_data: str | bytes | None = None,
    ) -> None:
        """Send it to the server, with changes. `headers` are added to those that it has."""
        changes: Json = {name: new for name, new in (("url", url), ("method", method)) if new}
        if headers:
            merged = self.headers | lowercased(checked_headers(headers))
            changes["headers"] = as_entries(merged.items())
        if post_data is not None:
            data = post_data.encode() if isinstance(post_data, str) else post_data
            changes["postData"] = base64.b64encode(data).decode()
        self._decide("Fetch.continueRequest", changes)

    def _readable(self, response: Json) -> Json:
        """With the headers that let a page of another origin read it, unless they were given."""
        origin, given = self.headers.get("origin"), response["responseHeaders"]
        if origin in (None, web_origin(self.url)) or any(
            each["name"] == "access-control-allow-origin" for each in given
        ):
            return response
        allowed = {"origin": origin or "", "credentials": "true"}
        if method := self.headers.get("access-control-request-method"):
            allowed["methods"] = method
            allowed["headers"] = self.headers.get("access-control-request-headers", "")
        pairs = [(f"access-control-allow-{name}", value) for name, value in allowed.items()]
        return response | {"responseHeaders": [*given, *as_entries(pairs)]}

    def _decide(self, method: str, params: Json) -> None:
        if not self._answer(method, params):
            hint = "A route's function answers once, before it returns and within the deadline."
            raise UsageError("The request was already answered.", hint)

    def _answer(self, method: str, params: Json) -> bool:
        """Send the answer, unless there has been one. Never blocks."""
        if not self._claim.acquire(blocking=False):
            return False
        self._answered.set()
        if "body" in params and self._network_id:  # the browser keeps only what the network gave
            body = Body.of(params["body"], in_base64=True)
            self._channel.browser.state(Bodies).keep(self._network_id, body)
        self._reply = self._channel.submit(method, {"requestId": self._id, **params})
        return True

    def _confirm(self) -> None:
        """An answer that the browser refused would leave the request waiting for ever."""
        error = self._reply.exception() if self._reply else None
        if isinstance(error, CDPError) and "InterceptionId" not in error.message:  # not cancelled
            self._channel.submit("Fetch.failRequest", {"requestId": self._id, **FAILED})
            raise error

    def __repr__(self) -> str:
        url = Secrecy(self._channel.browser).url(self.url)
        return printable(f"<Route {self.method} {url}>")
