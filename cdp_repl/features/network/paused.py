"""A request that the browser has stopped, and the answers that it can be given."""

import base64
import json as jsonlib
import threading
from collections.abc import Callable, Mapping, Sequence
from http import HTTPStatus

from cdp_repl.browser.channel import TargetChannel
from cdp_repl.browser.state import HoldsState
from cdp_repl.errors import CDPError, UsageError
from cdp_repl.features.emulation.conditions import conditions_in
from cdp_repl.features.network.bodies import Bodies, Body
from cdp_repl.features.network.destination import is_credential
from cdp_repl.features.network.headers import as_entries, checked_headers, lowercased, merged
from cdp_repl.features.network.recorded import posted_bytes
from cdp_repl.redaction import DEFAULT
from cdp_repl.text import printable
from cdp_repl.urls import parse_url, web_origin
from cdp_repl.wire.connection import Json, Reply

MAX_BODY = 64 * 2**20  # in base64, it must fit in one command
_FAILED = {"errorReason": "Failed"}
_PHRASES = {status.value: status.phrase for status in HTTPStatus}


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


class HeadersByOrigin(dict[str, dict[str, str]]):
    """A tab's state: those of `open --headers`."""


def added_headers(scopes: Sequence[HoldsState], url: str) -> dict[str, str]:
    """The headers of `set headers` and `open --headers` that are for this URL's origin alone."""
    secret = conditions_in(scopes).secret_headers
    added = secret.values if secret and secret.destination.allows(url) else {}
    for scope in scopes:
        if by_origin := scope.state(HeadersByOrigin):
            added = merged(added, by_origin.get(web_origin(url) or "", {}))
    return added


class PausedRequest:
    """It waits in the browser for one answer, from any thread. A later one returns False."""

    def __init__(self, channel: TargetChannel, paused: Json) -> None:
        sent = paused["request"]
        self.url: str = sent["url"]
        self.method: str = sent["method"]
        self.type: str = paused["resourceType"].lower()
        self.headers = lowercased(sent["headers"])
        self.has_body: bool = sent.get("hasPostData", False)
        self._sent = sent
        self.channel = channel
        self.fall_back: Callable[[], object] = self.resume  # to the next route that matches
        self._id = paused["requestId"]
        self._network_id = paused.get("networkId")
        self._claim = threading.Lock()
        self.answered = threading.Event()
        self._reply: Reply | None = None

    @property
    def post_data(self) -> bytes | None:
        return posted_bytes(self._sent)

    @property
    def known_post_data(self) -> bytes:
        """Without any file that the browser does not show."""
        entries = self._sent.get("postDataEntries", ())
        return b"".join(base64.b64decode(each.get("bytes", "")) for each in entries)

    def resolve(self, url: str) -> str:
        """A URL that a route's function gave, which may be relative to this request's."""
        if not (target := parse_url(url, self.url)):
            raise UsageError("`url` is not a valid URL.", "Give a whole URL, or a path.")
        return target.href

    def fulfill(self, response: Json) -> bool:
        return self._answer("Fetch.fulfillRequest", self._readable(response))

    def abort(self, reason: str = "Failed") -> bool:
        return self._answer("Fetch.failRequest", {"errorReason": reason})

    def resume(
        self,
        changes: Json | None = None,
        headers: Mapping[str, str] | None = None,
        removed: Sequence[str] = (),
    ) -> bool:
        """Send it on, with more headers. At a redirect Chrome drops them, and stops it anew."""
        changes = changes or {}
        url = changes.get("url", self.url)
        # Sent back, the cookies of this moment would replace those that the browser has for `url`.
        cookies = ("cookie", self.headers.get("cookie"))
        own, given = (
            {name: value for name, value in each.items() if (name.lower(), value) != cookies}
            for each in (self._sent["headers"], headers or {})
        )
        goes_elsewhere = url != self.url and web_origin(url) != web_origin(self.url)
        if goes_elsewhere:
            own = {name: value for name, value in own.items() if not is_credential(name, value)}
        added = added_headers(self.channel.scopes, url)
        if added or given or removed or goes_elsewhere:
            kept = (it for it in merged(own, added, given).items() if it[0].lower() not in removed)
            changes = changes | {"headers": as_entries(kept)}
        return self._answer("Fetch.continueRequest", changes)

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
        pairs.append(("access-control-expose-headers", ", ".join(each["name"] for each in given)))
        return response | {"responseHeaders": [*given, *as_entries(pairs)]}

    def _answer(self, method: str, params: Json) -> bool:
        """Send the answer, unless there has been one. Never blocks."""
        if not self._claim.acquire(blocking=False):
            return False
        self.answered.set()
        if "body" in params and self._network_id:  # the browser keeps only what the network gave
            body = Body.of(params["body"], in_base64=True)
            self.channel.browser.state(Bodies).keep(self._network_id, body)
        self._reply = self.channel.submit(method, {"requestId": self._id, **params})
        return True

    def confirm(self) -> None:
        """An answer that the browser refused would leave the request waiting for ever."""
        error = self._reply.exception() if self._reply else None
        if isinstance(error, CDPError) and "InterceptionId" not in error.message:  # not cancelled
            self.channel.submit("Fetch.failRequest", {"requestId": self._id, **_FAILED})
            raise error

    def __repr__(self) -> str:
        url = DEFAULT.url(self.url)
        return printable(f"<Route {self.method} {url}>")
