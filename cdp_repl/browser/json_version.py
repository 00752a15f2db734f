"""Asking a browser's HTTP server for the address of its WebSocket."""

import json
from collections.abc import Mapping
from urllib.parse import urlsplit

from cdp_repl.errors import ConnectError, UsageError
from cdp_repl.urls import REDIRECTS, is_loopback
from cdp_repl.wire.endpoint import Endpoint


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
        response, body = asked.get(timeout)
        while response.status in REDIRECTS and (location := response.headers.get("Location")):
            asked = asked.redirected(location)
            response, body = asked.get(timeout)
        if refusal := asked.refusal(response.status, body, response.headers.get("Retry-After")):
            refusal.code = "unreachable"
            raise refusal
        if response.status == 404 and not asked.redirected_from:
            # Debugging was switched on from chrome://inspect.
            return as_reached_by(asked, "ws://0.0.0.0/devtools/browser")
        return as_reached_by(asked, json.loads(body)["webSocketDebuggerUrl"])
    except OSError as error:
        message = f"No browser answers at {given}: {error.strerror or error}."
    except (ValueError, LookupError, TypeError, AttributeError):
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
