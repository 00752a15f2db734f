"""A network on loopback, whose round trips take as long as one likes."""

import socket
import threading
import time
from contextlib import suppress
from queue import SimpleQueue


def _in_thread(function, *args):
    threading.Thread(target=function, args=args, daemon=True).start()


class SlowLink:
    """Forwards its `port` to another. Bytes are delayed, and never held up by earlier ones.

    Attributes:
        round_trip: In seconds. It may be changed at any time.
    """

    def __init__(self, to_port, round_trip):
        self.round_trip = round_trip
        self._to_port = to_port
        self._sockets = [socket.create_server(("127.0.0.1", 0))]
        self.port = self._sockets[0].getsockname()[1]
        _in_thread(self._accept)

    def destination(self, client):
        """The port for a new client, or None to turn it away."""
        return self._to_port

    def _accept(self):
        with suppress(OSError):
            while True:
                self._sockets.append(client := self._sockets[0].accept()[0])
                if port := self.destination(client):
                    self._sockets.append(server := socket.create_connection(("127.0.0.1", port)))
                    _in_thread(self._carry, client, server)
                    _in_thread(self._carry, server, client)

    def _carry(self, source, sink):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        under_way = SimpleQueue()

        def deliver():
            with suppress(OSError):
                for due, data in iter(under_way.get, None):
                    time.sleep(max(0, due - time.monotonic()))
                    sink.sendall(data)
                sink.shutdown(socket.SHUT_WR)

        _in_thread(deliver)
        with suppress(OSError):
            for data in iter(lambda: source.recv(2**18), b""):
                under_way.put((time.monotonic() + self.round_trip / 2, data))
        under_way.put(None)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        for each in self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()
