"""Sending a request of our own through the browser's network stack.

Each step is a navigation of a hidden page, rewritten on its way out and read before it commits.
So it has the context's cookies, proxy and certificates, and neither CORS nor the page's policies
apply. We follow redirects ourselves, to decide which headers go along.
"""

import base64
import queue
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace

from cdp_repl.browser.hidden_page import hidden_page
from cdp_repl.browser.tab import Tab
from cdp_repl.errors import CDPError, Error, Timeout
from cdp_repl.features.emulation.conditions import conditions_in
from cdp_repl.features.network.headers import as_entries, from_entries, lowercased
from cdp_repl.features.network.intercept import credentials_in
from cdp_repl.features.network.paused import added_headers
from cdp_repl.features.network.response import Response
from cdp_repl.text import without_credentials
from cdp_repl.urls import REDIRECTS, parse_url, web_origin
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import block, current_deadline
from cdp_repl.wire.io_stream import read_stream

MAX_RESPONSE = 256 * 2**20
MAX_REDIRECTS = 20
_FOR_ANY_ORIGIN = ("accept", "accept-language", "content-type", "user-agent", "range")
_INHERITED = (
    "Network.setUserAgentOverride",
    "Network.emulateNetworkConditions",
    "Security.setIgnoreCertificateErrors",
)
_STAGES = [{"requestStage": stage} for stage in ("Request", "Response")]


@dataclass(frozen=True)
class Outgoing:
    """A request to send. Its headers have lowercase names."""

    url: str
    method: str
    headers: dict[str, str]
    body: bytes | None

    def redirected(self, status: int, location: str) -> "Outgoing":
        target = parse_url(location, self.url)
        step = replace(self, url=target.href if target else "")
        if web_origin(step.url) != web_origin(self.url):  # any other header may be a credential
            kept = {name: self.headers[name] for name in _FOR_ANY_ORIGIN if name in self.headers}
            step = replace(step, headers=kept)
        if (status == 303 and self.method != "HEAD") or (status < 303 and self.method == "POST"):
            kept = {name: value for name, value in step.headers.items() if name != "content-type"}
            step = Outgoing(step.url, "GET", kept, None)
        return step


def send(tab: Tab, request: Outgoing) -> Response:
    """Give the last response, whatever its status."""
    with _Sender(tab) as page:
        for _ in range(MAX_REDIRECTS + 1):
            if domains := tab.browser.allowed_domains:
                domains.check_url(request.url)
            paused = page.start(request)
            status, headers = paused["responseStatusCode"], from_entries(paused["responseHeaders"])
            if status not in REDIRECTS or "location" not in headers:
                body = page.read(request, paused)
                return Response(request.url, status, headers, body)
            page.abort(paused)
            before, request = request, request.redirected(status, headers["location"])
            if not web_origin(request.url):
                raise _failure(before, "it redirects to an address that is not http or https")
    raise _failure(request, f"it redirects more than {MAX_REDIRECTS} times")


def _failure(request: Outgoing, cause: str, code: str = "fetch_failed") -> Error:
    return Error(f"Cannot fetch {without_credentials(request.url)}: {cause}.", code=code)


class _Sender(ExitStack):
    def __init__(self, tab: Tab) -> None:
        super().__init__()
        self._tab = tab
        self._events: queue.SimpleQueue[tuple[str, Json]] = queue.SimpleQueue()
        self._until = current_deadline(tab.browser.settings.timeout)

    def start(self, request: Outgoing) -> Json:
        """Send a request, and give its Fetch.requestPaused once the headers have come."""
        if not hasattr(self, "_channel"):
            self._open()
        everywhere = conditions_in(self._tab.scopes).headers or {}
        added = added_headers(self._tab.scopes, request.url)
        headers = {"accept": "*/*", **lowercased({**everywhere, **added}), **request.headers}
        place = {"url": request.url}
        if referrer := headers.pop("referer", None):
            place |= {"referrer": referrer, "referrerPolicy": "unsafeUrl"}
        self._navigation = self._channel.submit("Page.navigate", place)
        challenged: set[str] = set()
        while True:
            method, event = self._next_event(request)
            about = {"requestId": event["requestId"]}
            if method == "Fetch.authRequired":
                answer = self._sign_in(event["authChallenge"], challenged)
                self._channel.call("Fetch.continueWithAuth", about | answer)
            elif "responseStatusCode" in event:
                return event
            elif "responseErrorReason" in event:  # the navigation has the exact reason
                self._channel.call("Fetch.continueRequest", about)
            else:
                merged = lowercased(event["request"]["headers"]) | headers
                merged.pop("upgrade-insecure-requests", None)
                about |= {"method": request.method, "headers": as_entries(merged.items())}
                if request.body is not None:
                    about["postData"] = base64.b64encode(request.body).decode()
                if web_origin(event["request"]["url"]) != web_origin(request.url):
                    about["url"] = request.url  # Chrome tries https first for a navigation
                self._channel.call("Fetch.continueRequest", about)

    def read(self, request: Outgoing, paused: Json) -> bytes:
        body, about = bytearray(), {"requestId": paused["requestId"]}
        try:
            stream = self._channel.call("Fetch.takeResponseBodyAsStream", about)["stream"]
            for chunk in read_stream(self._channel, stream):
                body += chunk
                if len(body) > MAX_RESPONSE:
                    raise _failure(request, f"it is over {MAX_RESPONSE >> 20} MB", "too_large")
        except CDPError:
            raise _failure(request, "the connection ended before the body did") from None
        except Timeout:
            raise self._overdue(request) from None
        headers = from_entries(paused["responseHeaders"])
        has_body = request.method != "HEAD" and paused["responseStatusCode"] not in (204, 304)
        length = "" if "content-encoding" in headers else headers.get("content-length", "")
        if has_body and length.isdecimal() and len(body) < int(length):
            raise _failure(request, "the connection ended before the body did")
        return bytes(body)

    def abort(self, paused: Json) -> None:
        about = {"requestId": paused["requestId"], "errorReason": "Aborted"}
        self._channel.call("Fetch.failRequest", about)
        self._navigation.exception()

    def _open(self) -> None:
        inherited = (each for each in self._tab.channel.in_force if each.method in _INHERITED)
        commands: list[tuple[str, Json]] = [
            ("Network.setCacheDisabled", {"cacheDisabled": True}),
            ("Fetch.enable", {"patterns": _STAGES, "handleAuthRequests": True}),
            *((each.method, each.params) for each in inherited),
        ]
        page = hidden_page(self._tab.context, "A request of our own", self._note, *commands)
        self._channel = self.enter_context(page)

    def _note(self, method: str, params: Json) -> None:
        if method.startswith("Fetch."):
            self._events.put((method, params))

    def _next_event(self, request: Outgoing) -> tuple[str, Json]:
        found: list[tuple[str, Json]] = []

        def arrived(seconds: float) -> bool:
            with suppress(queue.Empty):
                found.append(self._events.get(timeout=min(seconds, 0.05)))
            return bool(found) or self._navigation.done()

        if not block(arrived, self._until):
            raise self._overdue(request)
        if found:
            return found[0]
        raise _failure(request, self._navigation.result().get("errorText") or "nothing was sent")

    def _sign_in(self, asker: Json, challenged: set[str]) -> Json:
        source = asker.get("source", "Server")
        login = credentials_in(self._tab.scopes, source)
        answer = {"response": "CancelAuth"}
        if login and login.destination.allows(asker["origin"]) and source not in challenged:
            challenged.add(source)
            answer = {"response": "ProvideCredentials"}
            answer |= {"username": login.username, "password": login.password}
        return {"authChallengeResponse": answer}

    def _overdue(self, request: Outgoing) -> Timeout:
        message = f"{without_credentials(request.url)} did not finish answering in {self._until}."
        return Timeout(
            message, "The server may have acted on it. To wait longer, give `--timeout MS`."
        )
