"""Commands and replies over one socket, read by the pump thread."""

import itertools
import json
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import CancelledError, Future, InvalidStateError
from copy import copy
from typing import TYPE_CHECKING, Any, TypeVar

from cdp_repl.errors import CDPError, Error, NotConnected, Timeout, UsageError
from cdp_repl.settings import Settings
from cdp_repl.wire.callbacks import Callbacks
from cdp_repl.wire.deadline import (
    Deadline,
    block,
    callback_context,
    check_cancelled,
    current_deadline,
)

if TYPE_CHECKING:
    from cdp_repl.wire.websocket import WebSocket

Json = dict[str, Any]
Params = Mapping[str, Any] | None
AnyCall = TypeVar("AnyCall", bound="Call")

MAX_COMMAND = 100 * 2**20  # Chrome drops the connection past this
MAX_PENDING = 200_000
_METHOD_NOT_FOUND, _INVALID_PARAMS = -32601, -32602
_PARAMS_TYPES = (dict, type(None), Mapping)  # the quick tests first
_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False).encode
_decode = json.JSONDecoder().decode


class Call:
    """A command in flight, for one caller to wait on. It costs less than a future."""

    def __init__(self, channel: "Channel", method: str) -> None:
        self._channel = channel
        self._number = next(channel.connection._numbers)
        self._method = method
        self._outcome: Json | BaseException | None = None
        # Callers wait on a bare lock: it is quick, and Ctrl-C cannot leave it in the pump's way.
        self._gate = threading.Lock()
        self._gate.acquire()

    def _settle(self, outcome: Json | BaseException) -> None:
        self._outcome = outcome
        self._gate.release()

    def _arrived(self, seconds: float) -> bool:
        if self._outcome is None and self._gate.acquire(timeout=seconds):
            self._gate.release()
        return self._outcome is not None

    def _timeout(self, until: Deadline) -> Timeout:
        message = f"The browser did not answer {self._method} in {until}."
        return Timeout(message, self._channel.why_silent())

    def result(self, timeout: float | None = None) -> Json:
        if self._outcome is None:
            default = self._channel.connection.settings.timeout
            until = current_deadline(default) if timeout is None else Deadline.after(timeout)
            if not block(self._arrived, until):
                raise self._timeout(until)
        if isinstance(self._outcome, dict):
            return self._outcome
        raise self._outcome or CancelledError()

    def finish(self) -> Json:
        """The result. However the wait ends, the command is forgotten."""
        try:
            return self.result()
        finally:
            self._channel.connection.pending.pop(self._number, None)


class Reply(Call, Future[Json]):
    """The future of one command. `result()` with no timeout waits until the deadline."""

    def __init__(self, channel: "Channel", method: str) -> None:
        Call.__init__(self, channel, method)
        Future.__init__(self)

    def _settle(self, outcome: Json | BaseException) -> None:
        try:
            if isinstance(outcome, BaseException):
                self.set_exception(outcome)
            else:
                self.set_result(outcome)
        except InvalidStateError:  # cancelled
            return
        Call._settle(self, outcome)

    def exception(self, timeout: float | None = None) -> BaseException | None:
        if not self.done():
            try:
                self.result(timeout)
            except Error:
                if not self.done():
                    raise
        return super().exception(0)

    def cancel(self) -> bool:
        """Stop waiting. The browser still carries out the command."""
        if self._channel.connection.pending.pop(self._number, None) and super().cancel():
            self.set_running_or_notify_cancel()
            Call._settle(self, CancelledError())
        return self.cancelled()

    def add_done_callback(self, fn: Callable[[Future[Json]], object]) -> None:
        """As for any future, but on the dispatch thread, so that `fn` may call CDP."""
        context, callbacks = callback_context(), self._channel.connection.callbacks
        self.on_pump(lambda _: callbacks.post(lambda: context.run(fn, self)))

    def on_pump(self, fn: Callable[[Future[Json]], object]) -> None:
        super().add_done_callback(fn)


class Channel:
    """One CDP session: the browser itself, or a target that we are attached to."""

    def __init__(
        self, connection: "Connection", session_id: str | None, target_id: str = ""
    ) -> None:
        self.connection = connection
        self.session_id = session_id
        self.target_id = target_id
        self.gone: Error | None = None

    def submit(self, method: str, params: Params = None) -> Reply:
        """Send a command and return at once. Safe on the pump thread."""
        return self.connection.send(Reply(self, method), params)

    def then(self, method: str, params: Params, use: Callable[[Json], object]) -> Reply:
        """Send a command; if it succeeds, `use` gets the result on the pump, in event order."""

        def on_done(done: Future[Json]) -> None:
            if not done.cancelled() and not Future.exception(done):
                use(Future.result(done))

        reply = Reply(self, method)
        reply.on_pump(on_done)
        return self.connection.send(reply, params)

    def call(self, method: str, params: Params = None) -> Json:
        """Send a command and wait for its result, until the deadline."""
        return self.start(method, params).finish()

    def start(self, method: str, params: Params = None) -> Call:
        """The first half of `call`."""
        check_cancelled()
        return self.connection.send(Call(self, method), params)

    def refusal(self, method: str) -> Error | None:
        """Why a command could never be answered, if that is known before it is sent."""
        return self.gone

    def error_for(self, method: str, error: Json) -> Error:
        """What to raise for an error that the browser has answered."""
        return _refused(method, error)

    def why_silent(self) -> str:
        return "Allow more time with `session.deadline(SECONDS)` or `--timeout MS`."

    def fail_pending(self, error: Error, spare: Callable[[str], bool] = lambda _: False) -> None:
        """Fail the commands in flight, except those whose method is spared."""
        pending = self.connection.pending
        for number, reply in pending.copy().items():
            affected = reply._channel is self and not spare(reply._method)
            if affected and pending.pop(number, None) is not None:
                reply._settle(copy(error))

    def close(self, error: Error) -> None:
        self.gone = self.gone or error
        self.fail_pending(self.gone)


class Connection:
    """Callers send; the pump thread reads, completes replies and hands over events."""

    def __init__(self, socket: "WebSocket", settings: Settings, callbacks: Callbacks) -> None:
        self.settings = settings
        self.callbacks = callbacks
        self.root = Channel(self, None)
        self.pending: dict[int, Call] = {}
        self.lost: Error | None = None
        self._socket = socket
        self._numbers = itertools.count(1)

    def start(
        self, on_event: Callable[[Json, bytes], None], on_lost: Callable[[Error], None]
    ) -> None:
        """Start the pump. Both callbacks run on it, and must not block."""
        self._on_event = on_event
        self._pump = threading.Thread(
            target=self._run, args=(on_lost,), name="cdp-repl pump", daemon=True
        )
        self._pump.start()

    def close(self, reason: Error) -> None:
        self.lost = self.lost or reason
        self._socket.close()
        if threading.current_thread() is not self._pump:
            self._pump.join(5)

    def send(self, reply: AnyCall, params: Params) -> AnyCall:
        channel, number, method = reply._channel, reply._number, reply._method
        data = _command(number, method, params, channel.session_id)
        if len(self.pending) >= MAX_PENDING:
            message = f"{MAX_PENDING:,} commands are already waiting for an answer."
            raise UsageError(message, "Wait for some results, or cancel them, before you go on.")
        # Listed before the check, so that a loss in between cannot miss it.
        self.pending[number] = reply
        if not (refusal := self.lost or channel.refusal(method)):
            self._socket.send(data)
        elif self.pending.pop(number, None):
            reply._settle(copy(refusal))
        return reply

    def _run(self, on_lost: Callable[[Error], None]) -> None:
        cause = "it was closed"
        try:
            self._socket.run(self._receive)
        except OSError as error:
            cause = str(error.strerror or error)
        except Exception as error:
            cause = f"it sent a message that cannot be read ({type(error).__name__}: {error})"
        self.lost = self.lost or NotConnected(
            f"The connection to the browser was lost: {cause}.",
            "Run `connect`, `launch` or `open URL` to get a browser again.",
            code="connection_lost",
        )
        for number in self.pending.copy():
            if reply := self.pending.pop(number, None):
                reply._settle(copy(self.lost))
        on_lost(self.lost)

    def _receive(self, data: bytes) -> None:
        # The standard parser, as the fast ones reject the lone surrogates that Chrome sends.
        message = _decode(data.decode(errors="replace"))
        if "method" in message:
            self._on_event(message, data)
        elif reply := self.pending.pop(message.get("id"), None):
            error = message.get("error")
            refusal = error and reply._channel.error_for(reply._method, error)
            reply._settle(refusal or message.get("result") or {})


def _command(number: int, method: str, params: Params, session_id: str | None) -> bytes:
    if not isinstance(method, str) or not isinstance(params, _PARAMS_TYPES):
        raise UsageError('A command is a name and a dict, as in call("Page.reload", {}).')
    message = {"id": number, "method": method, "params": dict(params or ())}
    if session_id:
        message["sessionId"] = session_id
    try:
        data = _encode(message).encode()
    except (TypeError, ValueError) as error:
        raise UsageError(f"The parameters of {method} are not JSON: {error}.") from None
    if len(data) > MAX_COMMAND:
        size = f"{len(data) >> 20} MB, and Chrome takes at most {MAX_COMMAND >> 20} MB"
        raise UsageError(f"This {method} command is {size}.", "Send the data in parts.")
    return data


def _refused(method: str, error: Json) -> CDPError:
    code, data = error.get("code", 0), error.get("data")
    hint = {
        _METHOD_NOT_FOUND: "This browser lacks it. `search WORDS` finds similar methods.",
        _INVALID_PARAMS: f"`doc {method}` lists its parameters.",
    }.get(code, "")
    message = f"{method}: {error.get('message')}{f' ({data})' if data else ''}"
    return CDPError(message, hint, code=code, data=data, method=method)
