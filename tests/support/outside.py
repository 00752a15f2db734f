"""A host that must hear nothing: it counts TCP connections and UDP packets, on loopback."""

import socket
from contextlib import suppress


class Outside:
    """Reached as 127.0.0.1 or outside.localhost, where the tests allow only `localhost`."""

    def __init__(self):
        self._tcp = socket.create_server(("127.0.0.1", 0), backlog=500)
        self._udp = socket.socket(type=socket.SOCK_DGRAM)
        self._udp.bind(("127.0.0.1", 0))
        self.port, self.udp_port = (each.getsockname()[1] for each in (self._tcp, self._udp))
        self._tcp.setblocking(False)
        self._udp.setblocking(False)
        self._heard = []

    def url(self, path="/", host="127.0.0.1"):
        return f"http://{host}:{self.port}{path}"

    def heard(self):
        with suppress(BlockingIOError):
            while True:
                self._tcp.accept()[0].close()
                self._heard.append("tcp")
        with suppress(BlockingIOError):
            while self._udp.recv(2048):
                self._heard.append("udp")
        return self._heard

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._tcp.close()
        self._udp.close()
