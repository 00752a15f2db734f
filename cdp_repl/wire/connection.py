"""Commands and replies over one transport, read by the pump thread."""

import itertools
import json
import os
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import CancelledError, Future, InvalidStateError
from contextlib import suppress
from copy import copy
from typing import TYPE_CHECKING, Any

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
from cdp_repl.wire.forks import disown_in_children
from cdp_repl.wire.transport import OnMessage, Transport

if TYPE_CHECKING:
    from cdp_repl.wire.shared_session import SharedSession

Json = dict[str, Any]
Params = Mapping[str, Any] | None

MAX_COMMAND = 100 * 2**20  # Chrome drops the connection past this
MAX_PENDING = 200_000
# Seconds of silence from an attached browser, with commands pending, until we ask whether it is
# there, and until we give it up. Both are within the default deadline.
PROBE_AFTER, LOST_AFTER = 5, 25
PROBE_TIMEOUT = 3
DISTANT = 0.03  # seconds for a round trip, from which on it pays to send ahead of an answer
METHOD_NOT_FOUND, _INVALID_PARAMS = -32601, -32602
# What Chromium answers where its embedder, such as Qt, has left something out.
_NOT_EMBEDDED = (": Not supported", "Browser context management is not supported.")
_PARAMS_TYPES = (dict, type(None), Mapping)  # the quick tests first
encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False).encode
_decode = json.JSONDecoder().decode
_RELAUNCH = "`open URL` or `launch` starts a new browser, without this one's tabs."
_RECONNECT = "Run `connect` with its address once it can be reached, or `launch` for a local one."


class Call:
    """A command in flight, for one caller to wait on. It costs less than a future."""

    def __init__(self, channel: "Channel", method: str) -> None:
        self.channel = channel
        self.number = channel.connection.next_number()
        self.method = method
        self.on_settled: Callable[[Json | BaseException], object] | None = None
        self._outcome: Json | BaseException | None = None
        # Callers wait on a bare lock: it is quick, and Ctrl-C cannot leave it in the pump's way.
        self._gate = threading.Lock()
        self._gate.acquire()

    def settle(self, outcome: Json | BaseException) -> None:
        """Give the command its result or error. Only who took it from `pending` may."""
        if on_settled := self.on_settled:
            self.on_settled = None
            on_settled(outcome)
        self._outcome = outcome
        self._gate.release()

    def _arrived(self, seconds: float) -> bool:
        if self._outcome is None and self._gate.acquire(timeout=seconds):
            self._gate.release()
        if self._outcome is None:
            self.channel.on_overdue(self)
        return self._outcome is not None

    def result(self, timeout: float | None = None) -> Json:
        if self._outcome is None:
            connection = self.channel.connection
            connection.check_owner()
            default = connection.settings.timeout
            until = current_deadline(default) if timeout is None else Deadline.after(timeout)
            if not block(self._arrived, until):
                raise self.channel.timeout_error(self.method, until)
        if isinstance(self._outcome, dict):
            return self._outcome
        raise self._outcome or CancelledError()

    def finish(self) -> Json:
        """The result. However the wait ends, the command is forgotten."""
        try:
            return self.result()
        finally:
            self.channel.connection.pending.pop(self.number, None)


class Reply(Future[Json]):
    """The future of one command. `result()` with no timeout waits until the deadline."""

    def __init__(self, call: Call) -> None:
        super().__init__()
        self._call = call
        call.on_settled = self._complete

    def _complete(self, outcome: Json | BaseException) -> None:
        with suppress(InvalidStateError):  # cancelled
            if isinstance(outcome, BaseException):
                self.set_exception(outcome)
            else:
                self.set_result(outcome)

    def result(self, timeout: float | None = None) -> Json:
        return self._call.result(timeout)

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
        call = self._call
        if call.channel.connection.pending.pop(call.number, None) and super().cancel():
            self.set_running_or_notify_cancel()
            call.on_settled = None
            call.settle(CancelledError())
        return self.cancelled()

    def add_done_callback(self, fn: Callable[[Future[Json]], object]) -> None:
        """As for any future, but on the dispatch thread, so that `fn` may call CDP."""
        context, callbacks = callback_context(), self._call.channel.connection.callbacks
        self.on_pump(lambda _: callbacks.post(lambda: context.run(fn, self)))

    def on_pump(self, fn: Callable[[Future[Json]], object]) -> None:
        """Run `fn` on the thread that reads replies, in event order. It must never block."""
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
        reply = Reply(call := Call(self, method))
        self.connection.send(call, params)
        return reply

    def then(self, method: str, params: Params, use: Callable[[Json], object]) -> Reply:
        """Send a command; if it succeeds, `use` gets the result on the pump, in event order."""

        def on_done(done: Future[Json]) -> None:
            if not done.cancelled() and not Future.exception(done):
                use(Future.result(done))

        reply = Reply(call := Call(self, method))
        reply.on_pump(on_done)
        self.connection.send(call, params)
        return reply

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

    def on_overdue(self, call: Call) -> None:
        """Runs on a waiting thread at each tick. An error that it raises ends the wait."""

    def why_silent(self) -> str:
        return "Allow more time with `session.deadline(SECONDS)` or `--timeout MS`."

    def timeout_error(self, method: str, until: Deadline) -> Timeout:
        return Timeout(
            f"The {self.connection.peer} did not answer {method} in {until}.", self.why_silent()
        )

    def fail_pending(self, error: Error, spare: Callable[[str], bool] = lambda _: False) -> None:
        """Fail the commands in flight, except those whose method is spared."""
        pending = self.connection.pending
        for number, call in pending.copy().items():
            affected = call.channel is self and not spare(call.method)
            if affected and pending.pop(number, None) is not None:
                call.settle(copy(error))

    def close(self, error: Error) -> None:
        self.gone = self.gone or error
        self.fail_pending(self.gone)


class Connection:
    """Callers send; the pump thread reads, completes replies and hands over events.

    Attributes:
        lost: Why no command can be sent any more.
        lost_hint: What to do if the connection is lost.
        round_trip: The seconds that the link takes there and back; 0 for a browser of our own.
        inherited: Whether this is a forked child's copy of its parent's connection.
        shared: Keeps our sessions apart, on an endpoint that has only one.
    """

    def __init__(
        self, transport: Transport, settings: Settings, callbacks: Callbacks, *, launched: bool
    ) -> None:
        self.settings = settings
        self.callbacks = callbacks
        self.root = Channel(self, None)
        self.pending: dict[int, Call] = {}
        self.lost: Error | None = None
        self.lost_hint = _RELAUNCH if launched else _RECONNECT
        self.round_trip = 0.0
        self.inherited = False
        self.shared: SharedSession | None = None
        self.next_number = itertools.count(1).__next__
        self.write: OnMessage = transport.send
        self._transport = transport
        self._launched = launched  # then no network is in between, and its end is always seen
        self._divert: Callable[[bytes], bool] | None = None
        self._on_end: Callable[[], object] | None = None
        self._received = 0
        self._probed_at = 0
        disown_in_children(self)

    @property
    def backlog(self) -> int:
        """The number of bytes that the browser has yet to read."""
        return self._transport.backlog

    @property
    def peer(self) -> str:
        return "process" if self.shared else "browser"

    @property
    def is_distant(self) -> bool:
        return self.round_trip >= DISTANT

    def greet(self) -> Json:
        """The browser's version. Asking times the link: again if it is slow, as load may be why."""
        times = []
        for _ in range(3):
            began = time.monotonic()
            version = self.root.call("Browser.getVersion")
            times.append(0.0 if self._launched else time.monotonic() - began)
            self.round_trip = min(times)
            if not self.is_distant:
                break
        return version

    def start(
        self, on_event: Callable[[Json, bytes], None], on_lost: Callable[[Error], None]
    ) -> None:
        """Start the pump. Both callbacks run on it, and must not block."""
        self._on_event = on_event
        receive: OnMessage = self._receive
        if "wire" in os.environ.get("CDP_REPL_DEBUG", "").split(","):
            from cdp_repl.wire.traffic_log import logged

            self.write, receive = logged("->", self.write), logged("<-", receive)
        self._pump = threading.Thread(
            target=self._run, args=(receive, on_lost), name="cdp-repl pump", daemon=True
        )
        self._pump.start()

    def share(self, divert: Callable[[bytes], bool], on_end: Callable[[], object]) -> None:
        """Let another user of the transport take its own messages, and hear of the end."""
        self._divert, self._on_end = divert, on_end
        if self.lost:
            on_end()

    def close(self, reason: Error) -> None:
        self.lost = self.lost or reason
        self._transport.close()
        if threading.current_thread() is not self._pump:
            self._pump.join(5)

    def disown(self) -> None:
        if not self.lost:
            self.inherited = True
            self.lost = NotConnected(
                "This session belongs to the process that this one was forked from.",
                "Make a new one here, with `cdp_repl.launch()` or `cdp_repl.connect(URL)`.",
                code="forked",
            )

    def check_owner(self) -> None:
        """Raise in a forked child, which must leave the browser to its parent."""
        if self.inherited and self.lost:
            raise copy(self.lost)

    def check_alive(self) -> None:
        """After a deadline has passed: raise NotConnected if the browser itself is silent.

        The connection stays open, as the browser may only be busy.
        """
        if self._launched or self.lost or self.shared:
            return
        received, probe = self._received, self.root.submit("Browser.getVersion")
        with suppress(Timeout):
            probe.exception(PROBE_TIMEOUT)
        if self._received == received:
            raise copy(self.lost) or NotConnected(
                "The browser itself does not answer: the connection to it is broken, or it is "
                "suspended or overloaded.",
                f"Try again if it may recover. {self.lost_hint}",
                code="connection_lost",
            )

    def send(self, call: Call, params: Params) -> Call:
        if self.shared and isinstance(params, _PARAMS_TYPES):
            return self.shared.send(call, params)
        return self.send_as(call, params, call.channel.session_id)

    def send_as(self, call: Call, params: Params, session_id: str | None) -> Call:
        channel, number, method = call.channel, call.number, call.method
        data = _command(number, method, params, session_id)
        if len(self.pending) >= MAX_PENDING:
            message = f"{MAX_PENDING:,} commands are already waiting for an answer."
            raise UsageError(
                message, "Wait for some results, or cancel them, before you send more."
            )
        # Listed before the check, so that a loss in between cannot miss it.
        self.pending[number] = call
        if not (refusal := self.lost or channel.refusal(method)):
            self.write(data)
        elif self.pending.pop(number, None):
            call.settle(copy(refusal))
        return call

    def _run(self, receive: OnMessage, on_lost: Callable[[Error], None]) -> None:
        cause = "it was closed"
        try:
            self._transport.run(receive, None if self._launched else self._on_silence)
        except OSError as error:
            cause = str(error.strerror or error)
        except Exception as error:
            cause = f"it sent a message that cannot be read ({type(error).__name__}: {error})"
        message = f"The connection to the {self.peer} was lost: {cause}."
        self.lost = self.lost or NotConnected(message, self.lost_hint, code="connection_lost")
        for number in self.pending.copy():
            if call := self.pending.pop(number, None):
                call.settle(copy(self.lost))
        on_lost(self.lost)
        if self._on_end:
            self._on_end()

    def _on_silence(self, seconds: int) -> None:
        if self.shared:  # a blocked process is silent, and Node hangs up at a ping
            return
        if seconds <= self._probed_at:  # something has arrived since
            self._probed_at = 0
        if self._probed_at:
            if seconds - self._probed_at >= LOST_AFTER - PROBE_AFTER:
                raise ConnectionError(f"nothing has come from it for {seconds} s, not even a pong")
        elif self.pending and seconds >= PROBE_AFTER:
            self._probed_at = seconds
            # Chrome answers a ping however busy it is. The command is for peers that ignore one.
            self._transport.ping()
            self.write(_command(self.next_number(), "Browser.getVersion", None, None))

    def _receive(self, data: bytes) -> None:
        if self._divert and self._divert(data):
            return
        self._received += 1
        # The standard parser, as the fast ones reject the lone surrogates that Chrome sends.
        message = _decode(data.decode(errors="replace"))
        if "method" in message and "id" not in message:  # workerd names the method in a reply
            (self.shared.receive if self.shared else self._on_event)(message, data)
        elif call := self.pending.pop(message.get("id"), None):
            error = message.get("error")
            refusal = error and call.channel.error_for(call.method, error)
            call.settle(refusal or message.get("result") or {})


def _command(number: int, method: str, params: Params, session_id: str | None) -> bytes:
    if not isinstance(method, str) or not isinstance(params, _PARAMS_TYPES):
        raise UsageError('A command is a name and a dict, as in call("Page.reload", {}).')
    message = {"id": number, "method": method, "params": dict(params or ())}
    if session_id:
        message["sessionId"] = session_id
    try:
        data = encode(message).encode()
    except (TypeError, ValueError) as error:
        raise UsageError(f"The parameters of {method} are not JSON: {error}.") from None
    if len(data) > MAX_COMMAND:
        size = f"{len(data) >> 20} MB, and Chrome takes at most {MAX_COMMAND >> 20} MB"
        raise UsageError(f"This {method} command is {size}.", "Send the data in parts.")
    return data


def is_lacking(error: CDPError) -> bool:
    """Whether a command failed as the browser, or the application around it, does not have it."""
    return error.code == METHOD_NOT_FOUND or error.message.endswith(_NOT_EMBEDDED)


def _refused(method: str, error: Json) -> CDPError:
    code, data = error.get("code", 0), error.get("data")
    hint = {
        METHOD_NOT_FOUND: "This browser or runtime lacks it. `search WORDS` finds similar methods.",
        _INVALID_PARAMS: f"`doc {method}` lists its parameters.",
    }.get(code, "")
    message = f"{method}: {error.get('message')}{f' ({data})' if data else ''}"
    return CDPError(message, hint, code=code, data=data, method=method)
