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

from cdp_repl.errors import ConnectError, UsageError
from cdp_repl.text import shown_endpoint
from cdp_repl.wire.deadline import Deadline, block
from cdp_repl.wire.framing import FrameReader, text_frame
from cdp_repl.wire.transport import OnMessage, Transport


class WebSocket(Transport):
    """No proxy, Origin or compression: each of them breaks or slows DevTools."""

    _would_block = (BlockingIOError, ssl.SSLWantReadError, ssl.SSLWantWriteError)

    def __init__(self, url: str, headers: Mapping[str, str], until: Deadline) -> None:
        self._shown = shown_endpoint(url)
        try:
            uri = parse_uri(url)
        except (InvalidURI, ValueError):
            raise UsageError(
                f"{self._shown} is not a WebSocket URL.",
                "It looks like ws://127.0.0.1:9222/devtools/browser/ID.",
            ) from None
        self._protocol = ClientProtocol(uri)
        request = self._protocol.connect()
        for name, value in headers.items():
            request.headers.pop(name, None)
            try:
                request.headers[name] = value
            except Exception:
                raise UsageError(f"The header {name} has a value that HTTP forbids.") from None
        self._protocol.send_request(request)
        if uri.secure:  # a TLS socket is not safe to share, so only the reader writes
            self._max_direct_write = 0
        self._local = uri.host in ("127.0.0.1", "::1", "localhost")
        try:
            self._socket = socket.create_connection((uri.host, uri.port), until.remaining or 0.01)
            try:
                self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                if uri.secure:
                    tls = ssl.create_default_context()
                    self._socket = tls.wrap_socket(self._socket, server_hostname=uri.host)
                self._handshake(until)
            except BaseException:
                self._socket.close()
                raise
        except OSError as error:
            raise ConnectError(
                f"Cannot reach {self._shown}: {error.strerror or error}.",
                "Check that the browser is running with remote debugging on.",
                code="unreachable",
            ) from None
        super().__init__(self._socket)

    def _handshake(self, until: Deadline) -> None:
        self._socket.sendall(b"".join(self._protocol.data_to_send()))
        answers: list[object] = []

        def read(seconds: float) -> bool:
            self._socket.settimeout(seconds or 0.001)
            with suppress(TimeoutError):
                if not (data := self._socket.recv(1)):  # and so nothing of the first frame
                    raise ConnectionError(0, "it hung up without an answer")
                self._protocol.receive_data(data)
                answers.extend(self._protocol.events_received())
            return bool(answers or self._protocol.handshake_exc)

        allow = 'If the browser asks "Allow remote debugging?", connect again and click Allow.'
        if not block(read, until):
            message = f"Found {self._shown}, but it did not accept the connection in {until}."
            raise ConnectError(message, allow, code="not_allowed")
        if not self._protocol.handshake_exc:
            return
        status = answers[0].status_code if answers and isinstance(answers[0], Response) else None
        if status in (401, 403):
            raise ConnectError(
                f"Found {self._shown}, but it refused the connection (HTTP {status}).",
                f"{allow} A remote browser may need a token or headers.",
                code="not_allowed",
            )
        raise ConnectError(
            f"{self._shown} is not a DevTools endpoint{f' (HTTP {status})' if status else ''}.",
            "A browser's URL changes at each start; connect by port or profile folder instead.",
            code="unreachable",
        )

    def send(self, message: bytes) -> None:
        self._write(text_frame(message, local=self._local))

    def ping(self) -> None:
        self._write(Frame(Opcode.PING, b"").serialize(mask=True))

    def _parser(self, on_message: OnMessage) -> Callable[[bytes], None]:
        return FrameReader(on_message, self._write).feed
