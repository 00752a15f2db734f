"""Asking a browser's HTTP server for the address of its WebSocket."""

import http.client
import json
from collections.abc import Mapping
from urllib.parse import urlsplit

from cdp_repl.errors import ConnectError, UsageError
from cdp_repl.urls import is_loopback
from cdp_repl.wire.endpoint import REDIRECTS, Endpoint


def http_get(endpoint: Endpoint, timeout: float) -> tuple[http.client.HTTPResponse, bytes]:
    """One GET, by the same way that a socket to that server takes."""
    parts, login = endpoint.parts, endpoint.basic_credentials()
    server = http.client.HTTPConnection(endpoint.host, endpoint.port)
    server.default_port = 443 if endpoint.is_secure else 80  # which the Host header leaves out
    headers = {"Authorization": login, **endpoint.headers} if login else endpoint.headers
    try:
        server.sock = endpoint.open_socket(timeout or 0.01)
        server.request("GET", parts._replace(scheme="", netloc="").geturl(), headers=headers)
        response = server.getresponse()
        return response, response.read(2**20)
    finally:
        server.close()


def ask_for_socket(url: str, headers: Mapping[str, str], timeout: float, hint: str) -> str:
    """The WebSocket URL that /json/version gives. `hint` is for when no browser is there."""
    given = Endpoint(url, headers)
    try:
        parts = given.parts
        if parts.scheme not in ("http", "https") or not given.host or not given.port:
            raise ValueError
    except ValueError:
        hint = "Give a port such as 9222, or a ws://, wss:// or http:// URL."
        raise UsageError(f"{given} is not the address of a browser.", hint) from None
    path = parts.path.rstrip("/").removesuffix("/json/version") + "/json/version"
    asked = Endpoint(parts._replace(path=path, fragment="").geturl(), headers)
    try:
        response, body = http_get(asked, timeout)
        while response.status in REDIRECTS and (location := response.getheader("Location")):
            asked = asked.redirected(location)
            response, body = http_get(asked, timeout)
        if refusal := asked.refusal(response.status, body, response.getheader("Retry-After")):
            refusal.code = "unreachable"
            raise refusal
        if response.status == 404 and not asked.redirected_from:
            # Debugging was switched on from chrome://inspect.
            return as_reached_by(asked, "ws://0.0.0.0/devtools/browser")
        return as_reached_by(asked, json.loads(body)["webSocketDebuggerUrl"])
    except OSError as error:
        message = f"No browser answers at {given}: {error.strerror or error}."
    except (http.client.HTTPException, ValueError, LookupError, TypeError, AttributeError):
        shown = asked if asked.redirected_from else given
        message = f"The server at {shown} is not a browser's DevTools endpoint."
    raise ConnectError(message, hint, code="unreachable")


def as_reached_by(asked: Endpoint, advertised: str) -> str:
    """A server behind a proxy or in a container knows neither its outer address nor our token."""
    ours, theirs = asked.parts, urlsplit(advertised)
    host, address = theirs.hostname or "", ours.netloc.rpartition("@")[2]
    named = {value for name, value in asked.headers.items() if name.lower() == "host"}
    is_inner = host in ("0.0.0.0", "::") or (is_loopback(host) and not is_loopback(asked.host))
    if is_inner or theirs.netloc in {address, *named}:
        scheme = "wss" if asked.is_secure else theirs.scheme
        theirs = theirs._replace(scheme=scheme, netloc=ours.netloc)
    elif host != asked.host or (asked.is_secure and theirs.scheme != "wss"):
        return advertised  # the token is not for another server, nor to be sent in the clear
    pairs = list(filter(None, theirs.query.split("&")))
    has = {pair.partition("=")[0] for pair in pairs}
    pairs += [pair for pair in ours.query.split("&") if pair and pair.partition("=")[0] not in has]
    return theirs._replace(query="&".join(pairs)).geturl()
