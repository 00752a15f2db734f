"""The bridge on Windows, where Python has no Unix sockets: a named pipe that admits its owner.

Any user can create a pipe of any free name. So a server takes a random one and writes it in the
file where Unix has the socket, and a client talks only to a pipe that its own user made.
"""

import _winapi
import errno
import os
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from cdp_repl.bridge.windows import security

assert sys.platform == "win32"

_PREFIX = r"\\.\pipe\cdp-repl-"
_BUFFER = 2**16
_REJECT_REMOTE_CLIENTS = 8
_NO_IMPERSONATION = 0x00110000  # SECURITY_SQOS_PRESENT | SECURITY_IDENTIFICATION
_RETRY_BUSY = 0.005


def _is_done(operation: _winapi.Overlapped, timeout: float | None) -> bool:
    # Unlike the wait for a single object, this one lets Ctrl-C through.
    limit = _winapi.INFINITE if timeout is None else round(timeout * 1000)
    return _winapi.WaitForMultipleObjects([operation.event], False, limit) != _winapi.WAIT_TIMEOUT


def _closed() -> OSError:
    return BrokenPipeError(errno.EPIPE, "The pipe is closed")


class Peer:
    """One end of a connection. A server uses it as a `unix_socket.Peer`, a client as a socket."""

    def __init__(self, handle: int, timeout: float | None = None) -> None:
        self._handle: int | None = handle
        self._timeout = timeout
        self._is_shut = False
        self._reading: _winapi.Overlapped | None = None
        self._writing: _winapi.Overlapped | None = None
        self._lock = threading.Lock()  # Windows gives a closed handle's number to another object

    def _open_handle(self) -> int:
        if self._is_shut or self._handle is None:
            raise _closed()
        return self._handle

    def is_owner(self) -> bool:
        return True  # the system admits nobody else

    def settimeout(self, timeout: float | None) -> None:
        self._timeout = timeout

    def receive(self, size: int, timeout: float | None) -> bytes | None:
        """None if nothing came in time; empty at the end."""
        try:
            with self._lock:  # a read that timed out is still under way
                reading = self._reading or _winapi.ReadFile(self._open_handle(), size, True)[0]
                self._reading = reading
            if not _is_done(reading, timeout):
                return None
            self._reading = None
            reading.GetOverlappedResult(True)
        except OSError:
            return b""
        return reading.getbuffer() or b""

    def recv(self, size: int) -> bytes:
        if (data := self.receive(size, self._timeout)) is None:
            raise TimeoutError("timed out")
        return data

    def sendall(self, data: bytes) -> None:
        try:
            with self._lock:
                self._writing = writing = _winapi.WriteFile(self._open_handle(), data, True)[0]
            try:
                is_done = _is_done(writing, self._timeout)
            finally:
                writing.cancel()
                count, _ = writing.GetOverlappedResult(True)
        except OSError as error:
            raise _closed() from error
        if count < len(data):
            raise _closed() if is_done else TimeoutError("timed out")

    def has_left(self) -> bool:
        try:
            with self._lock:
                _winapi.PeekNamedPipe(self._open_handle())
        except OSError:
            return True
        return False

    def shutdown(self) -> None:
        """Free the threads that wait to read or to write."""
        with self._lock:
            self._is_shut = True
            for operation in (self._reading, self._writing):
                if operation and self._handle is not None:
                    with suppress(OSError):
                        operation.cancel()

    def close(self) -> None:
        self.shutdown()
        with self._lock:
            handle, self._handle = self._handle, None
            if handle is not None:
                _winapi.CloseHandle(handle)


class Listener:
    """Each client takes an instance of the pipe, so a spare one is always waiting."""

    def __init__(self, path: Path) -> None:
        from cdp_repl.files import write_file

        self.address = _PREFIX + os.urandom(16).hex()
        self._is_woken = False
        self._connecting: _winapi.Overlapped | None = None
        self._spare = self._new_instance(_winapi.FILE_FLAG_FIRST_PIPE_INSTANCE)
        try:
            write_file(path, self.address.encode(), private=True)
        except BaseException:
            self.close()
            raise

    def _new_instance(self, flags: int = 0) -> int:
        flags |= _winapi.PIPE_ACCESS_DUPLEX | _winapi.FILE_FLAG_OVERLAPPED
        limits = _winapi.PIPE_UNLIMITED_INSTANCES, _BUFFER, _BUFFER, 0
        with security.owner_only() as attributes:
            return _winapi.CreateNamedPipe(
                self.address, flags, _REJECT_REMOTE_CLIENTS, *limits, attributes
            )

    def accept(self, timeout: float | None) -> Peer | None:
        """None if no client came in time, or `wake` was called."""
        with suppress(BrokenPipeError):  # one came and left; its instance is used up even so
            self._connecting = self._connecting or _winapi.ConnectNamedPipe(self._spare, True)
            if self._is_woken or not _is_done(self._connecting, timeout) or self._is_woken:
                return None
            self._connecting.GetOverlappedResult(True)
        taken, self._spare = self._spare, self._new_instance()
        self._connecting = None
        return Peer(taken)

    def wake(self) -> None:
        self._is_woken = True
        if connecting := self._connecting:
            with suppress(OSError):  # `accept` has seen the flag, and the pipe is closed
                connecting.cancel()

    def close(self) -> None:
        self.wake()
        _winapi.CloseHandle(self._spare)


def _open(path: str) -> int | None:
    try:
        address = Path(path).read_text("ascii", "replace")
    except OSError:
        return None
    if not address.startswith(_PREFIX) or not address.removeprefix(_PREFIX).isalnum():
        return None
    access = _winapi.GENERIC_READ | _winapi.GENERIC_WRITE
    flags = _winapi.FILE_FLAG_OVERLAPPED | _NO_IMPERSONATION
    try:
        return _winapi.CreateFile(address, access, 0, 0, _winapi.OPEN_EXISTING, flags, 0)
    except FileNotFoundError:
        return None
    except PermissionError:
        from cdp_repl.errors import Error

        raise Error(
            "This session belongs to another user, or was started in an Administrator shell.",
            f"Use such a shell, or another --session. If it has ended, remove {path}.",
            code="not_allowed",
        ) from None


def dial(path: str, timeout: float | None) -> Peer | None:
    """A connection to the pipe that a file names, or None if no pipe of ours has that name."""
    started = time.monotonic()
    while True:
        try:
            handle = _open(path)
            break
        except OSError as error:
            if getattr(error, "winerror", None) != _winapi.ERROR_PIPE_BUSY:
                raise
        if timeout is not None and time.monotonic() - started > timeout:
            raise TimeoutError("timed out")
        time.sleep(_RETRY_BUSY)
    if handle is None:
        return None
    if security.is_ours(handle):
        return Peer(handle, timeout)
    _winapi.CloseHandle(handle)
    return None


def is_stale(path: Path) -> bool:
    """Whether this file names a pipe that nothing listens on."""
    try:
        peer = dial(str(path), 1)
    except OSError:
        return False
    if peer:
        peer.close()
    return peer is None
