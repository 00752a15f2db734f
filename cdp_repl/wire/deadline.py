"""Deadlines and cancellation, and the one way in which this package blocks."""

import math
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from contextvars import Context, ContextVar, copy_context
from datetime import timedelta
from typing import NamedTuple, TypeVar

from cdp_repl.errors import Cancelled, Error, Timeout, UsageError

T = TypeVar("T")

# The longest that a wait sleeps before it looks for a cancellation or an interrupt.
TICK = 0.05
# From here on, a number given for one element is more likely Playwright's milliseconds.
_MILLISECONDS_FROM = 300

Duration = float | timedelta


class Deadline(NamedTuple):
    """A moment on the monotonic clock, and the length that it was given as.

    Attributes:
        is_default: It comes from a default timeout, and nobody set it for this command.
    """

    at: float
    seconds: float
    is_default: bool = False

    @classmethod
    def after(cls, seconds: float, *, is_default: bool = False) -> "Deadline":
        if isinstance(seconds, str) or not 0 <= seconds < math.inf:
            raise UsageError(f"A timeout cannot be {seconds!r}.", "Give a finite time, 0 or more.")
        return cls(time.monotonic() + seconds, seconds, is_default)

    @property
    def remaining(self) -> float:
        return max(0.0, self.at - time.monotonic())

    def __str__(self) -> str:
        return f"{self.seconds:g} s"


_deadline: ContextVar[Deadline | None] = ContextVar("deadline", default=None)
# A caller's own default, such as a shell's CDP_REPL_TIMEOUT, in place of the session's.
default_timeout: ContextVar[float | None] = ContextVar("default_timeout", default=None)
# The `--timeout` of a verb that runs others, which holds for each of them.
step_timeout: ContextVar[float | None] = ContextVar("step_timeout", default=None)
_cancellations: ContextVar[tuple[threading.Event, ...]] = ContextVar("cancellations", default=())
_scoped: list[Callable[[], object]] = [lambda: _deadline.set(None), lambda: _cancellations.set(())]


def scoped_variable(name: str) -> ContextVar[T | None]:
    """A context variable for the work in hand, which callbacks set up by it do not inherit."""
    variable: ContextVar[T | None] = ContextVar(name, default=None)
    _scoped.append(lambda: variable.set(None))
    return variable


def callback_context() -> Context:
    """The caller's context, which says where output goes, without its deadline and the like."""
    context = copy_context()
    for reset in _scoped:
        context.run(reset)
    return context


@contextmanager
def bind_context_var(variable: ContextVar[T], value: T) -> Iterator[T]:
    """Give a context variable a value for a block."""
    token = variable.set(value)
    try:
        yield value
    finally:
        variable.reset(token)


def current_deadline(default: float) -> Deadline:
    """The deadline in force, or one that is `default` seconds from now."""
    if until := _deadline.get():
        return until
    if seconds := step_timeout.get():
        return Deadline.after(seconds)
    return Deadline.after(default_timeout.get() or default, is_default=True)


@contextmanager
def deadline(seconds: float | None, default: float = 30) -> Iterator[Deadline]:
    """Put a block under a deadline. An enclosing one that ends sooner still holds.

    With None, the enclosing deadline holds, or else `default`.
    """
    outer = _deadline.get()
    inner = current_deadline(default) if seconds is None else Deadline.after(seconds)
    with bind_context_var(_deadline, min(outer, inner) if outer else inner):
        yield current_deadline(default)


def as_seconds(timeout: Duration | None) -> float | None:
    return timeout.total_seconds() if isinstance(timeout, timedelta) else timeout


def checked_seconds(timeout: Duration | None) -> float | None:
    """The `timeout=` of an action or an assertion, unless Playwright means another by it."""
    __tracebackhide__ = True
    if (seconds := as_seconds(timeout)) == 0:
        hint = "Give a time in seconds, or leave it out. Every wait here has a deadline."
        raise UsageError("timeout=0 means no limit in Playwright, and no time here.", hint)
    if isinstance(timeout, int | float) and _MILLISECONDS_FROM <= timeout < math.inf:
        hint = f"Write timeout={timeout / 1000:g} or, to wait that long, "
        hint += f"timeout=timedelta(seconds={timeout:g})."
        raise UsageError(f"timeout={timeout:g} looks like milliseconds; times are seconds.", hint)
    return seconds


def optional_deadline(seconds: float | None) -> AbstractContextManager[object]:
    """For a `timeout=`: with None, each step of the block keeps the deadline that it would have."""
    return nullcontext() if seconds is None else deadline(seconds)


def default_seconds(default: float) -> float:
    """The default timeout: the caller's own, if it has one."""
    return default_timeout.get() or default


@contextmanager
def renewed_deadline() -> Iterator[None]:
    """For one step of a long job: a default timeout starts again, and any other deadline holds."""
    until = _deadline.get()
    if until and until.is_default:
        until = Deadline.after(until.seconds, is_default=True)
    elif until and not until.remaining:
        raise _passed(until)
    with bind_context_var(_deadline, until):
        yield


@contextmanager
def postponed_deadline(seconds: float) -> Iterator[None]:
    """For a block that starts late, by a wait that does not count against its deadline."""
    until = _deadline.get()
    with bind_context_var(_deadline, until and until._replace(at=until.at + seconds)):
        yield


@contextmanager
def grace(seconds: float = 1) -> Iterator[None]:
    """Time for cleaning up or explaining, even after a deadline or a cancellation."""
    with bind_context_var(_deadline, Deadline.after(seconds)), bind_context_var(_cancellations, ()):
        yield


@contextmanager
def cancellable(cancel: threading.Event) -> Iterator[None]:
    """Once `cancel` is set, from any thread, the block's waits raise Cancelled."""
    with bind_context_var(_cancellations, (*_cancellations.get(), cancel)):
        yield


def check_cancelled() -> None:
    for cancel in _cancellations.get():
        if cancel.is_set():
            raise Cancelled("The command was cancelled.")


def check_deadline() -> None:
    """For a long computation, which never waits: raise if it was cancelled or is out of time."""
    check_cancelled()
    if (until := _deadline.get()) and not until.remaining:
        raise _passed(until)


def _passed(until: Deadline) -> Timeout:
    return Timeout(f"The deadline of {until} has passed.", "Allow more time with `--timeout MS`.")


def block(attempt: Callable[[float], bool], until: Deadline) -> bool:
    """Repeat `attempt(seconds)`, which waits at most that long, until it succeeds or time is up."""
    if "ipykernel" in sys.modules and _kernel_defers_interrupts():
        deferring = signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            return block(attempt, until)
        finally:
            signal.signal(signal.SIGINT, deferring)
    while True:
        check_cancelled()
        remaining = until.at - time.monotonic()
        if attempt(TICK if remaining > TICK else max(remaining, 0)):
            return True
        if remaining <= TICK:
            return False


def _kernel_defers_interrupts() -> bool:
    # In a cell that awaits, ipykernel hands SIGINT to its loop, which a blocking wait starves.
    if threading.current_thread() is not threading.main_thread():
        return False
    owner = getattr(signal.getsignal(signal.SIGINT), "__module__", None) or ""
    return owner.startswith("ipykernel")


def pause(seconds: float) -> None:
    """Sleep, but stay open to cancellation."""
    never = threading.Event()
    block(never.wait, Deadline.after(seconds))


def attempts(until: Deadline, longest_pause: float = 0.1) -> Iterator[None]:
    """The one polling loop: a turn at once, more after growing pauses, and one at the deadline."""
    interval = 0.005
    yield
    while until.remaining:
        pause(min(interval, until.remaining))
        interval = min(interval * 2, longest_pause)
        yield


class NotYet(Exception):
    """Raised by a check under `retry`: try again, and at the deadline raise this error."""

    def __init__(self, obstacle: Error) -> None:
        self.obstacle = obstacle


def retry(check: Callable[[], T], default: float = 30) -> T:
    """Call `check` until it returns. At the deadline, raise the last obstacle that it named."""
    obstacle: Error | None = None
    with deadline(None, default) as until:
        for _ in attempts(until):
            if obstacle and not until.remaining:
                break  # a check would now fail for lack of time, and hide the obstacle
            try:
                return check()
            except NotYet as not_yet:
                obstacle = not_yet.obstacle
            except Timeout:
                if obstacle is None:
                    raise
    assert obstacle
    if not obstacle.message.endswith(waited := f"; waited {until}."):  # an inner retry has said it
        obstacle.message = obstacle.message.removesuffix(".") + waited
    raise obstacle


class Signal:
    """Wakes the threads that wait for state which the pump changes."""

    def __init__(self) -> None:
        # Bare locks: Ctrl-C inside a Condition can leave it held, and so stall the pump.
        self._gates: set[threading.Lock] = set()

    def notify(self) -> None:
        if self._gates:
            for gate in self._gates.copy():
                with suppress(RuntimeError):  # already open
                    gate.release()

    def wait(self, condition: Callable[[], object], until: Deadline) -> bool:
        """Whether the condition came true in time."""
        gate = threading.Lock()

        def attempt(seconds: float) -> bool:
            gate.acquire(timeout=seconds)
            return bool(condition())

        try:
            self._gates.add(gate)
            return block(attempt, until)
        finally:
            self._gates.discard(gate)
