"""Whole messages over a socket that any thread may write to and one thread reads."""

import selectors
import socket
import sys
import threading
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from cdp_repl.errors import Error
from cdp_repl.wire.forks import disown_in_children

MAX_MESSAGE = 512 * 2**20
MAX_UNSENT = 256 * 2**20
_CHUNK = 64 * 2**10
# Unlike epoll and kqueue, these hold no descriptor that a forked child would share.
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)

OnMessage = Callable[[bytes], None]


class Transport(ABC):
    """The buffering and the read loop. A subclass says how messages are framed.

    Attributes:
        backlog: The number of bytes that wait to be written.
        acks_at_once: For a peer that holds back a second small write until the first is
            acknowledged, as Node does. Linux would make that wait 40 ms.
    """

    _would_block: tuple[type[OSError], ...] = (BlockingIOError,)
    # Larger writes go through the reader, where Ctrl-C cannot cut one in half.
    _max_direct_write = _CHUNK // 4

    def __init__(self, connected: socket.socket) -> None:
        self.backlog = 0
        self.acks_at_once = False
        self._socket = connected
        self._socket.setblocking(False)
        self._wake_reader, self._wake_writer = socket.socketpair()
        self._wake_writer.setblocking(False)
        self._unsent: deque[memoryview] = deque()
        self._send_lock = threading.Lock()
        self._closing = False
        disown_in_children(self)

    @abstractmethod
    def send(self, message: bytes) -> None:
        """Send a message without ever blocking."""

    @abstractmethod
    def _parser(self, on_message: OnMessage) -> Callable[[bytes], None]:
        """A function that takes bytes as they arrive, and passes on each whole message."""

    def ping(self) -> None:  # noqa: B027
        """Ask the other end for a sign of life, if the framing has a way."""

    def close(self) -> None:
        """Make `run` return."""
        self._closing = True
        self._wake()

    def disown(self) -> None:
        for each in (self._socket, self._wake_reader, self._wake_writer):
            each.close()

    def run(self, on_message: OnMessage, on_silence: Callable[[int], None] | None = None) -> None:
        """Pass on each message until `close`. Raises OSError if the peer goes first.

        `on_silence` is told, each second, for how many seconds in a row no byte has moved. Time
        in which this process was suspended does not count.
        """
        feed, selector = self._parser(on_message), _Selector()
        selector.register(self._wake_reader, selectors.EVENT_READ)
        selector.register(self._socket, selectors.EVENT_READ)
        writing, silent = False, 0
        try:
            while not self._closing:
                if self._unsent:
                    self._flush()
                if writing != bool(self._unsent):
                    writing = not writing
                    wanted = selectors.EVENT_READ | (selectors.EVENT_WRITE if writing else 0)
                    selector.modify(self._socket, wanted)
                # The timeout also picks up a write whose wake-up was lost to Ctrl-C.
                ready = selector.select(1)
                for key, _ in ready:
                    if key.fileobj is self._wake_reader:
                        self._wake_reader.recv(_CHUNK)
                    else:
                        silent = 0
                        self._read(feed)
                if not ready and on_silence:
                    silent += 1
                    on_silence(silent)
        finally:
            with suppress(OSError):
                self._flush()
            with self._send_lock:
                self.disown()

    def _read(self, feed: Callable[[bytes], None]) -> None:
        try:
            data = self._socket.recv(_CHUNK)  # more than a TLS record, so none is left half read
        except self._would_block:
            return
        if sys.platform == "linux" and self.acks_at_once:
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
        feed(data)

    def _write(self, data: bytes) -> None:
        with self._send_lock:
            sent = 0
            if not self._unsent and len(data) <= self._max_direct_write:
                try:
                    sent = self._socket.send(data)
                except OSError:  # the reader retries, or reports the loss
                    sent = 0
                if sent == len(data):
                    return
            if self._unsent and self.backlog + len(data) > MAX_UNSENT:
                raise Error("The browser has stopped reading commands.", "Connect again.")
            self.backlog += len(data) - sent
            self._unsent.append(memoryview(data)[sent:])
        self._wake()

    def _flush(self) -> None:
        with self._send_lock, suppress(*self._would_block):
            while self._unsent:
                sent = self._socket.send(self._unsent[0])
                self.backlog -= sent
                self._unsent[0] = self._unsent[0][sent:]
                if not self._unsent[0]:
                    self._unsent.popleft()

    def _wake(self) -> None:
        with suppress(OSError):  # a wake-up is already waiting, or we are closed
            self._wake_writer.send(b"!")
