"""The server's side of the bridge on Unix: a socket in a private folder."""

import os
import select
import socket
import struct
import sys
from contextlib import suppress
from pathlib import Path

assert sys.platform != "win32"

_NO_SIGPIPE = getattr(socket, "MSG_NOSIGNAL", 0)


def peer_uid(connection: socket.socket) -> int:
    """The user at the other end, by the operating system's word."""
    if sys.platform == "linux":  # struct ucred {pid, uid, gid}
        credentials = connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12)
    else:  # struct xucred {version, uid, ...}
        credentials = connection.getsockopt(0, socket.LOCAL_PEERCRED, 128)
    return int(struct.unpack_from("II", credentials)[1])


def _wait_readable(timeout: float | None, *sockets: socket.socket) -> bool:
    poller = select.poll()
    for each in sockets:
        poller.register(each, select.POLLIN)
    return bool(poller.poll(None if timeout is None else timeout * 1000))


class Peer:
    """The connection to one client."""

    def __init__(self, connection: socket.socket) -> None:
        connection.setblocking(True)
        self._socket = connection

    def is_owner(self) -> bool:
        return peer_uid(self._socket) == os.geteuid()

    def receive(self, size: int, timeout: float) -> bytes | None:
        """None if nothing came in time; empty at the end."""
        with suppress(BlockingIOError):
            return self._socket.recv(size, socket.MSG_DONTWAIT)
        return self._socket.recv(size) if _wait_readable(timeout, self._socket) else None

    def sendall(self, data: bytes) -> None:
        self._socket.sendall(data, _NO_SIGPIPE)

    def has_left(self) -> bool:
        try:
            # Reading cannot tell a client that left from one that has only finished sending.
            self._socket.send(b"", socket.MSG_DONTWAIT | _NO_SIGPIPE)
        except OSError as error:
            return not isinstance(error, BlockingIOError)
        return False

    def shutdown(self) -> None:
        """Free the threads that wait to read or to write."""
        self._socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self._socket.close()


class Listener:
    def __init__(self, path: Path) -> None:
        self.address = str(path)
        self._socket = socket.socket(socket.AF_UNIX)
        self._alarm, self._waker = socket.socketpair()
        try:
            self._socket.bind(self.address)
            path.chmod(0o600)
            self._socket.listen(socket.SOMAXCONN)
            self._socket.setblocking(False)
        except OSError:
            self.close()
            raise

    def accept(self, timeout: float | None) -> Peer | None:
        """None if no client came in time, or `wake` was called."""
        if _wait_readable(timeout, self._socket, self._alarm):
            with suppress(BlockingIOError):
                return Peer(self._socket.accept()[0])
        return None

    def wake(self) -> None:
        self._waker.close()

    def close(self) -> None:
        for each in (self._socket, self._alarm, self._waker):
            each.close()


def is_stale(path: Path) -> bool:
    """Whether this is a socket that nothing listens on."""
    with socket.socket(socket.AF_UNIX) as probe:
        probe.settimeout(1)
        try:
            probe.connect(str(path))
        except OSError as error:
            return isinstance(error, ConnectionRefusedError)
    return False
