"""A WebSocket on loopback, by which other CDP clients reach a browser that is on our pipe.

Any user of the machine can reach the port, so the path is the credential. Nothing is served that
would tell it.
"""

import secrets
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus

from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from cdp_repl.errors import Error
from cdp_repl.wire.connection import MAX_COMMAND, Connection
from cdp_repl.wire.deadline import TICK, Deadline, pause
from cdp_repl.wire.forks import disown_in_children
from cdp_repl.wire.multiplexer import Multiplexer
from cdp_repl.wire.transport import OnMessage, Transport

MAX_CLIENTS = 128
_HANDSHAKE_TIMEOUT = 5
_DEVTOOLS = "devtools://devtools"  # an origin that no web page can have
_REFUSAL = "This browser takes only its whole WebSocket URL, and none from a web page.\n"


class Relay:
    """Listens from when it is made until its connection ends.

    Attributes:
        port: Its port on 127.0.0.1.
        path: The secret path.
        url: Both, as a WebSocket URL.
    """

    def __init__(self, connection: Connection) -> None:
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port: int = self._listener.getsockname()[1]
        self.path = f"/devtools/browser/{secrets.token_hex(16)}"
        self.url = f"ws://127.0.0.1:{self.port}{self.path}"
        self._multiplexer = Multiplexer(connection)
        self._sockets: set[socket.socket] = set()
        self._clients: set[Transport] = set()
        self._page_paths: dict[str, str] = {}  # by target id
        self._closed = False
        self._acceptor = threading.Thread(target=self._accept, name="cdp-repl relay", daemon=True)
        self._acceptor.start()
        disown_in_children(self)
        connection.share(self._multiplexer.take, self.close)

    def devtools_url(self, target_id: str) -> str:
        """The address of the DevTools that any Chrome has built in, on one target."""
        path = self._page_paths.setdefault(target_id, f"/devtools/page/{secrets.token_hex(16)}")
        return f"{_DEVTOOLS}/bundled/inspector.html?ws=127.0.0.1:{self.port}{path}"

    def close(self) -> None:
        self._closed = True
        for client in self._clients.copy():
            client.close()
        with suppress(OSError):  # closing a listener does not wake the thread that waits on it
            socket.create_connection(("127.0.0.1", self.port), 1).close()
        self._acceptor.join(1)

    def disown(self) -> None:
        for each in (self._listener, *self._sockets):
            each.close()

    def _accept(self) -> None:
        with self._listener:
            while not self._closed:
                try:
                    peer = self._listener.accept()[0]
                except OSError:  # as when out of descriptors
                    pause(TICK)
                    continue
                if self._closed or len(self._sockets) >= MAX_CLIENTS:
                    peer.close()
                    continue
                self._sockets.add(peer)
                name = "cdp-repl relay client"
                threading.Thread(target=self._serve, args=(peer,), name=name, daemon=True).start()

    def _serve(self, peer: socket.socket) -> None:
        client = None
        try:
            with peer, suppress(OSError, Error):
                peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                protocol = ServerProtocol(max_size=MAX_COMMAND)
                if (target_id := self._admit(peer, protocol)) is not None:
                    self._clients.add(client := _ClientSocket(peer, protocol))
                    if not self._closed:
                        self._multiplexer.serve(client, client.flush_protocol, target_id)
        finally:
            self._sockets.discard(peer)
            if client:
                self._clients.discard(client)
                client.disown()

    def _admit(self, peer: socket.socket, protocol: ServerProtocol) -> str | None:
        """Read the handshake. A refusal is sent at once, and an acceptance is left to be sent.

        Gives the id of the target that it is for, "" for the browser, or None if it is refused.
        """
        until = Deadline.after(_HANDSHAKE_TIMEOUT)
        while not (events := protocol.events_received()):
            peer.settimeout(until.remaining or 0.001)
            if protocol.handshake_exc or not until.remaining or not (data := peer.recv(4096)):
                return None
            protocol.receive_data(data)
        request = events[0]
        assert isinstance(request, Request)
        paths, asked = {"": self.path} | self._page_paths, ascii(request.path)
        known = (key for key, path in paths.items() if secrets.compare_digest(asked, ascii(path)))
        target_id = next(known, None)
        origins = [_DEVTOOLS] if target_id else []
        if target_id is not None and request.headers.get_all("Origin") == origins:
            protocol.send_response(protocol.accept(request))
        else:
            protocol.send_response(protocol.reject(HTTPStatus.FORBIDDEN, _REFUSAL))
        if protocol.state is not State.OPEN:
            peer.sendall(b"".join(protocol.data_to_send()))
        return target_id if protocol.state is State.OPEN else None


class _ClientSocket(Transport):
    """The server's end of a WebSocket."""

    def __init__(self, connected: socket.socket, protocol: ServerProtocol) -> None:
        super().__init__(connected)
        self._protocol = protocol

    def send(self, message: bytes) -> None:
        if not self._closing:
            self._write(Frame(Opcode.TEXT, message).serialize(mask=False))

    def flush_protocol(self) -> None:
        """Write what the protocol itself has to say: the handshake, a pong or a close."""
        for data in self._protocol.data_to_send():
            self._write(data)

    def _parser(self, on_message: OnMessage) -> Callable[[bytes], None]:
        fragments = bytearray()

        def feed(data: bytes) -> None:
            if not data:
                raise ConnectionError
            self._protocol.receive_data(data)
            for frame in self._protocol.events_received():
                if isinstance(frame, Frame) and frame.opcode < Opcode.CLOSE:
                    fragments.extend(frame.data)
                    if frame.fin:
                        on_message(bytes(fragments))
                        fragments.clear()
            self.flush_protocol()
            if self._protocol.state is not State.OPEN:
                self.close()

        return feed
