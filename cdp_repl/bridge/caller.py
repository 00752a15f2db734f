"""The server's end of one connection: the request, the way back, and cancellation."""

import ctypes
import json
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from cdp_repl.bridge import link
from cdp_repl.bridge.transport import Peer
from cdp_repl.browser.file_roots import FileRoots
from cdp_repl.commands.confirmations import Question
from cdp_repl.errors import Cancelled, Error, Timeout, UsageError
from cdp_repl.wire.deadline import Deadline, block

REQUEST_PATIENCE = 30  # seconds from connecting to the end of the request
_CHUNK = 2**18
_FIRST_INTERRUPT = 0.1  # seconds in which cancelled code may end by itself
_NEXT_INTERRUPT = 2
_SEE_PROTOCOL = "Send UTF-8 Python source, or the frames that docs/shell.md describes."


def _within_limit(size: int) -> None:
    if size > link.MAX_REQUEST:
        raise UsageError(
            f"The request is over the limit of {link.MAX_REQUEST >> 20} MB; nothing was run.",
            "Put the data in a file, and read that in the snippet.",
            code="too_large",
        )


def _garbage(problem: str) -> Error:
    return UsageError(f"The request {problem}.", _SEE_PROTOCOL, code="bad_request")


def _decoded(data: bytearray) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise UsageError("The input is not UTF-8 text.", "Convert it to UTF-8.") from None


class Caller:
    """One client.

    Attributes:
        action: The kind of the frame that ended its request; empty until that has come.
        columns: The width of its terminal; 0 if its output goes elsewhere.
        is_typing: Its standard input is a terminal.
        wants_progress: It knows the frames that tell of a long command.
        is_model: It is a tool call of MCP or `chat`, and can put a question to a person.
        roots: The folders that such a call is kept to.
        variables: Its CDP_REPL_* environment variables.
        cancel: Set when it has gone, when its time is up, or when the bridge stops.
        time_limit: When its time is up, if ever.
        on_cancel: Wakes code that waits for something other than us.
        open: Whether it can still be written to.
    """

    def __init__(self, connection: Peer) -> None:
        self.action = b""
        self.words: list[str] = []
        self.version: str | None = None
        self.directory: Path | None = None
        self.roots: FileRoots | None = None
        self.columns = 0
        self.is_typing = self.wants_progress = self.is_model = False
        self.variables: dict[str, str] = {}
        self.idle_timeout: str | None = None
        self.cancel = threading.Event()
        self.time_limit: Deadline | None = None
        self.on_cancel: Callable[[], object] | None = None
        self.open = True
        self._connection = connection
        self._framed = True
        self._received = bytearray()
        self._writing = threading.RLock()
        self._closing = threading.Lock()
        self._interrupting = threading.Lock()
        self._interruptible: int | None = None
        self._interrupt_at: float | None = None

    @property
    def colour_width(self) -> int:
        return 0 if self.variables.get("NO_COLOR") else self.columns

    @property
    def is_late(self) -> bool:
        return self.time_limit is not None and not self.time_limit.remaining

    def read_request(self) -> bool:
        """False for a client that only looked whether we are here."""
        until = Deadline.after(REQUEST_PATIENCE)
        if not self._fill(1, until):
            return False
        if self._received[0] != link.GREETING[0]:
            self._framed = False
            self._fill(link.MAX_REQUEST + 1, until)
            _within_limit(len(self._received))
            self.action, self.words = link.RUN, ["-c", _decoded(self._received)]
            return True
        if self._take(len(link.GREETING), until) != link.GREETING:
            raise _garbage("is in a protocol that this version does not speak")
        size = 0
        while not self.action:
            kind, payload = self._read_frame(until, size)
            size += link.HEADER + len(payload)
            try:
                self._note(kind, payload.decode("utf-8", "surrogatepass"))
            except ValueError:
                raise _garbage("has a malformed frame") from None
        return True

    def _note(self, kind: bytes, text: str) -> None:
        match kind:
            case link.WORD:
                self.words.append(text)
            case link.VERSION:
                self.version = text
            case link.DIRECTORY:
                self.directory = Path(text)
            case link.COLUMNS:
                self.columns = int(text)
            case link.KEYBOARD:
                self.is_typing = True
            case link.WANTS_PROGRESS:
                self.wants_progress = True
            case link.BY_MODEL:
                self.is_model = True
                self.roots = FileRoots(json.loads(text)) if text else None
            case link.VARIABLE:
                name, _, self.variables[name] = text.partition("=")
            case link.IDLE:
                self.idle_timeout = text
            case link.RUN | link.STATUS | link.STOP | link.UNCLAIMED:
                self.action = kind
            case _ if not kind.islower():  # other lower-case kinds are left for later versions
                raise ValueError

    def read_input(self) -> bytes:
        """The next part of the client's standard input, which it reads only when asked."""
        if not (self._framed and self.open):
            return b""
        self._send(link.frame(link.SEND_INPUT))
        kind, data = self._read_frame(None)
        if kind != link.INPUT:
            raise _garbage("has no input where input was asked for")
        return data

    def input_text(self) -> str:
        """All of the client's standard input."""
        data = bytearray()
        while part := self.read_input():
            data += part
            _within_limit(len(data))
        return _decoded(data)

    def _read_frame(self, until: Deadline | None, size_so_far: int = 0) -> tuple[bytes, bytes]:
        header = self._take(link.HEADER, until)
        length = int.from_bytes(header[1:])
        _within_limit(size_so_far + length)
        return header[:1], self._take(length, until)

    def _take(self, count: int, until: Deadline | None) -> bytes:
        if not self._fill(count, until):
            raise _garbage("ends in the middle")
        taken = bytes(self._received[:count])
        del self._received[:count]
        return taken

    def _fill(self, count: int, until: Deadline | None) -> bool:
        """Whether `count` bytes came before the end. With no deadline, wait as the client does."""
        while len(self._received) < count:
            if not (chunk := self._receive(until)):
                return False
            self._received += chunk
        return True

    def _receive(self, until: Deadline | None) -> bytes:
        """Empty at the end."""
        chunk: bytes | None = None

        def has_come(seconds: float) -> bool:
            nonlocal chunk
            try:
                chunk = self._connection.receive(_CHUNK, seconds)
            except OSError:
                chunk = b""
            return chunk is not None

        while not (has_come(0) or block(has_come, until or Deadline.after(1))):
            if until:
                raise Timeout(
                    f"The request did not end within {until}; nothing was run.",
                    "Close the sending side after the snippet, as socat and `nc -N` do.",
                )
        return chunk or b""

    def write(self, kind: bytes, data: bytes) -> None:
        """Send output. A client that reads slowly holds up only the code that prints to it."""
        for start in range(0, len(data), _CHUNK):
            chunk = data[start : start + _CHUNK]
            self._send(link.frame(kind, chunk) if self._framed else chunk)

    def say(self, text: str, kind: bytes = link.STDOUT) -> None:
        """Send text as whole lines; nothing if it is empty."""
        if text:
            ending = "" if text.endswith("\n") else "\n"
            self.write(kind, (text + ending).encode(errors="backslashreplace"))

    def show_progress(self, done: int, total: int, text: str) -> None:
        if self.wants_progress:
            self._send(link.frame(link.PROGRESS, link.encode(f"{done} {total} {text}")))

    def ask(self, question: Question, answer: object) -> None:
        """The answer comes as a command of its own, `confirm` or `deny`."""
        if self.is_model:
            self._send(link.frame(link.QUESTION, json.dumps(question).encode()))
        else:
            self.say(question.notice, link.STDERR)

    def on_interrupt(self, words: Sequence[str]) -> None:
        if self.wants_progress:
            self._send(link.frame(link.ON_INTERRUPT, link.encode(" ".join(words))))

    def _send(self, data: bytes) -> None:
        with self._writing:
            try:
                if self.open:
                    self._connection.sendall(data)
            except OSError:
                self.open = False
                self.abandon()

    def finish(self, status: int | None) -> None:
        """End the reply and hang up. None tells the client to run the command itself."""
        with self._writing:
            if self._framed and status is None:
                self._send(link.frame(link.RUN_IT_YOURSELF))
            elif self._framed:
                self._send(link.frame(link.EXIT, b"%d" % (status or 0)))
            self.hang_up()

    def hang_up(self) -> None:
        self.open = False
        with self._closing, suppress(OSError):  # this frees a writer that is stuck
            self._connection.shutdown()
        with self._writing, self._closing:
            self._connection.close()

    def check(self) -> None:
        """Called often from another thread: cancel the work if the client has gone."""
        with self._closing:
            has_left = self._connection.has_left()
        if has_left and self.open:
            self.abandon()
        if self.is_late:
            self.abandon()
        with self._interrupting:
            due = self._interrupt_at is not None and time.monotonic() >= self._interrupt_at
            if due and self._interruptible:
                self._interrupt_at = time.monotonic() + _NEXT_INTERRUPT
                ctypes.pythonapi.PyThreadState_SetAsyncExc(
                    ctypes.c_ulong(self._interruptible), ctypes.py_object(KeyboardInterrupt)
                )

    def abandon(self) -> None:
        """Cancel the work: our waits fail now, and `check` interrupts code that still goes on."""
        if not self.cancel.is_set():
            self.cancel.set()
            self._interrupt_at = time.monotonic() + _FIRST_INTERRUPT
            if wake := self.on_cancel:
                wake()

    @contextmanager
    def interruptible(self) -> Iterator[None]:
        """For a user's code, which need not wait where a cancellation would reach it."""
        if self.cancel.is_set():
            raise Cancelled("The command was cancelled.")
        try:
            self._interruptible = threading.get_ident()
            yield
        finally:
            with self._interrupting:
                self._interruptible = None
