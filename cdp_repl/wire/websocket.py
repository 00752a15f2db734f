"""The transport to a browser that listens on a port, here or far away."""

import socket
import ssl
from collections.abc import Callable, Mapping
from contextlib import suppress

from websockets.client import ClientProtocol
from websockets.exceptions import InvalidURI
from websockets.frames import Frame, Opcode
from websockets.http11 import Response
from websockets.uri import parse_uri

from cdp_repl.errors import ConnectError, Error, UsageError
from cdp_repl.urls import REDIRECTS, is_loopback
from cdp_repl.wire.deadline import Deadline, block
from cdp_repl.wire.endpoint import ALLOW_PROMPT, Endpoint
from cdp_repl.wire.framing import FrameReader, close_frame, text_frame
from cdp_repl.wire.transport import OnMessage, Transport

# Some SDKs hand out a whole handshake, but the reply is checked against our own.
_OURS_TO_SET = {"connection", "upgrade"} | {
    f"sec-websocket-{name}" for name in ("key", "version", "extensions")
}


class WebSocket(Transport):
    """No Origin or compression: each of them breaks or slows DevTools."""

    _would_block = (BlockingIOError, ssl.SSLWantReadError, ssl.SSLWantWriteError)

    def __init__(self, url: str, headers: Mapping[str, str], until: Deadline) -> None:
        reached: socket.socket | Endpoint = Endpoint(url, headers)
        while isinstance(reached, Endpoint):
            self._endpoint = reached
            reached = _open(reached, until)
        if self._endpoint.is_secure:  # a TLS socket is not safe to share, so only the reader writes
            self._max_direct_write = 0
        self._local = is_loopback(self._endpoint.host)
        super().__init__(reached)

    def send(self, message: bytes) -> None:
        self._write(text_frame(message, local=self._local))

    def ping(self) -> None:
        self._write(Frame(Opcode.PING, b"").serialize(mask=True))

    def close(self) -> None:
        """Say that we are leaving on purpose, so that a service need not wait for our return."""
        if not self._closing:
            with suppress(Error):  # it has stopped reading
                self._write(close_frame())
        super().close()

    def _parser(self, on_message: OnMessage) -> Callable[[bytes], None]:
        return FrameReader(on_message, self._write, self._endpoint.masked).feed


def _open(endpoint: Endpoint, until: Deadline) -> socket.socket | Endpoint:
    """The socket after its handshake, or else where the server sends us."""
    protocol = _request(endpoint)
    try:
        connected = endpoint.open_socket(until.remaining or 0.01)
        try:
            response = _handshake(endpoint, connected, protocol, until)
        except BaseException:
            connected.close()
            raise
    except OSError as error:
        raise ConnectError(
            f"Cannot reach {endpoint}: {error.strerror or error}.",
            "Check that the browser is running with remote debugging on."
            if is_loopback(endpoint.host)
            else "Check the address, and that this machine may reach it.",
            code="unreachable",
        ) from None
    if not protocol.handshake_exc:
        return connected
    connected.close()
    status = ""
    if response:
        headers = {name.lower(): value for name, value in response.headers.raw_items()}
        if response.status_code in REDIRECTS and "location" in headers:
            return endpoint.redirected(headers["location"])
        body = bytes(response.body or b"")
        if refusal := endpoint.refusal(response.status_code, body, headers.get("retry-after")):
            raise refusal
        status = f" (HTTP {response.status_code})"
    raise ConnectError(
        f"{endpoint} is not a DevTools endpoint{status}.",
        "A browser's URL changes at each start; connect by port or profile folder instead."
        if is_loopback(endpoint.host)
        else "Check the address, and that its browser has not ended.",
        code="unreachable",
    )


def _request(endpoint: Endpoint) -> ClientProtocol:
    try:
        protocol = ClientProtocol(parse_uri(endpoint.url))
    except (InvalidURI, ValueError):
        hint = "It looks like ws://127.0.0.1:9222/devtools/browser/ID."
        raise UsageError(f"{endpoint} is not a WebSocket URL.", hint) from None
    request = protocol.connect()
    for name, value in endpoint.headers.items():
        if name.lower() not in _OURS_TO_SET:
            request.headers.pop(name, None)
            try:
                request.headers[name] = value
            except Exception:
                raise UsageError(f"The header {name} has a value that HTTP forbids.") from None
    protocol.send_request(request)
    return protocol


def _handshake(
    endpoint: Endpoint, connected: socket.socket, protocol: ClientProtocol, until: Deadline
) -> Response | None:
    connected.sendall(b"".join(protocol.data_to_send()))
    answers: list[object] = []

    def read(seconds: float) -> bool:
        connected.settimeout(seconds or 0.001)
        with suppress(TimeoutError):
            if data := connected.recv(1):  # and so nothing of the first frame
                protocol.receive_data(data)
            else:  # which ends a body that has no length
                protocol.receive_eof()
            answers.extend(protocol.events_received())
            if not data and not answers:
                raise ConnectionError(0, "it hung up without an answer")
        return bool(answers or protocol.handshake_exc)

    if not block(read, until):
        message = f"Found {endpoint}, but it did not accept the connection in {until}."
        queued = "A service may delay it until a browser is free; allow more with `--timeout MS`."
        hint = ALLOW_PROMPT if is_loopback(endpoint.host) else queued
        raise ConnectError(message, hint, code="not_allowed")
    return answers[0] if answers and isinstance(answers[0], Response) else None
