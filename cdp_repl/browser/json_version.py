"""Asking the HTTP server of a browser or a runtime for the address of its WebSocket."""

import json
from collections.abc import Mapping
from contextlib import suppress
from urllib.parse import urlsplit

from cdp_repl.errors import ConnectError, UsageError
from cdp_repl.text import counted, printable, quoted, shortened
from cdp_repl.urls import REDIRECTS, is_loopback
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import Deadline, attempts
from cdp_repl.wire.endpoint import Endpoint

_NO_BROWSER = (OSError, ValueError, LookupError, TypeError, AttributeError)


def ask_for_socket(
    url: str, headers: Mapping[str, str], timeout: float, hint: str, target: str | None = None
) -> str:
    """The WebSocket URL that /json/version gives, or for a runtime that of its `target`.

    `hint` is for when nothing is there.
    """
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
        version = json.loads(body)
        if "webSocketDebuggerUrl" not in version and version["Browser"]:
            # Deno listens a moment before it lists its target.
            lists = (_runtime_targets(asked, timeout) for _ in attempts(Deadline.after(timeout)))
            version = _chosen(next(filter(None, lists), []), target)
        return as_reached_by(asked, version["webSocketDebuggerUrl"])
    except UsageError:  # which is a ValueError
        raise
    except OSError as error:
        message = f"No browser answers at {given}: {error.strerror or error}."
    except _NO_BROWSER:
        shown = asked if asked.redirected_from else given
        message = f"The server at {shown} is not a browser's DevTools endpoint."
    raise ConnectError(message, hint, code="unreachable")


def describe_runtime(ws_url: str, headers: Mapping[str, str], timeout: float) -> tuple[str, Json]:
    """The product and the TargetInfo of Node, Deno or workerd, which tell them only over HTTP."""
    parts = urlsplit(ws_url)
    product, listed = "A JavaScript runtime", {}
    over_http = parts._replace(scheme=parts.scheme.replace("ws", "http"), path="/json/version")
    with suppress(ConnectError, *_NO_BROWSER):  # a proxy may pass only the socket
        asked = Endpoint(over_http.geturl(), headers)
        product = printable(shortened(json.loads(asked.get(timeout)[1])["Browser"], 100))
        for each in _runtime_targets(asked, timeout):
            if urlsplit(each["webSocketDebuggerUrl"]).path == parts.path:
                listed = each
    # Not the listed id, which is all that Node's address needs to let a client in.
    info = {"targetId": "runtime", "type": "node"}
    return product, info | {key: str(listed.get(key, "")) for key in ("title", "url")}


def _runtime_targets(version: Endpoint, timeout: float) -> list[Json]:
    path = version.parts.path.removesuffix("version") + "list"
    _, body = Endpoint(version.parts._replace(path=path).geturl(), version.headers).get(timeout)
    return [each for each in json.loads(body) if each["type"] == "node"]


def _chosen(targets: list[Json], part: str | None) -> Json:
    found = [each for each in targets if part == each["id"]] or [
        each
        for each in targets
        if (part or "").lower() in f"{each['title']}\n{each['url']}".lower()
    ]
    if len(found) == 1:
        return found[0]
    if not targets:
        raise ConnectError(
            "This runtime lists no target to debug.",
            "Wait until its program has started, and connect again.",
            code="unreachable",
        )
    matching = f" that match {quoted(part)}" if part else ""
    listed = "".join(f"\n  {printable(each['title'])}" for each in (found or targets)[:20])
    message = f"This runtime has {counted(len(found), 'target')}{matching}."
    raise UsageError(message, f"Choose one with `--target PART`:{listed}", code="no_tab")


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
