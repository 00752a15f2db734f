"""What the generated awaitable twins are made of. Nothing here runs or keeps an event loop."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
from contextvars import copy_context
from functools import wraps
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec, Protocol, TypeVar

from cdp_repl.browser.browser import Browser
from cdp_repl.wire.deadline import Deadline, cancellable, check_cancelled

T = TypeVar("T")
Face = TypeVar("Face")
Awaitable = TypeVar("Awaitable", covariant=True)
Arguments = ParamSpec("Arguments")

# These block as their `with` ends, which cannot be awaited.
_BLOCKS = ("expect", "expect_download", "expect_popup", "expect_request", "expect_response")
LEFT_OUT = ("aio", *_BLOCKS)
# A kernel's loop notices an interrupt only when it wakes.
_TICK = 0.1


async def settled(future: Future[Any], until: Deadline | None) -> None:
    """Wait until a future is done or the deadline has passed."""
    loop = asyncio.get_running_loop()
    done = loop.create_future()

    def wake(_: object) -> None:
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(done.set_result, None)

    Future.add_done_callback(future, wake)
    while not done.done() and (until is None or until.remaining):
        check_cancelled()
        await asyncio.wait([done], timeout=min(_TICK, until.remaining) if until else _TICK)


async def in_thread(work: Callable[[], T]) -> T:
    """Run a blocking verb on a thread of its own. Cancelling the await cancels its waits."""
    future: Future[T] = Future()
    cancel = threading.Event()

    def run() -> None:
        try:
            with cancellable(cancel):
                future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(
        target=copy_context().run, args=(run,), name="cdp-repl aio", daemon=True
    ).start()
    try:
        await settled(future, None)
    except BaseException:
        cancel.set()
        raise
    return future.result()


class Twin(Generic[Face]):
    """The methods of a blocking object, as coroutine functions."""

    def __init__(self, face: Face, browser: Browser) -> None:
        self._face = face
        self._browser = browser

    if not TYPE_CHECKING:  # or a type checker would accept any name

        def __getattr__(self, name):
            """What a user's subclass has added."""
            if name in _BLOCKS:
                raise AttributeError(f"`{name}` cannot be awaited. Write: with page.{name}(...)")
            if name.startswith("_") or name in LEFT_OUT:
                raise AttributeError(f"{type(self).__name__} has no attribute {name!r}")
            member = getattr(self._face, name)
            return threaded(member) if callable(member) else member

    def __repr__(self) -> str:
        return f"<awaitable {self._face!r}>"


def face_of(twin: Twin[Face]) -> Face:
    """The blocking object behind a twin."""
    return twin._face


def threaded(function: Callable[Arguments, T]) -> Callable[Arguments, Coroutine[Any, Any, T]]:
    """A blocking function as a coroutine function."""

    @wraps(function)
    async def awaited(*args: Arguments.args, **kwargs: Arguments.kwargs) -> T:
        return await in_thread(lambda: function(*args, **kwargs))

    return awaited


def awaitable(
    method: Callable[Concatenate[Any, Arguments], T],
) -> Callable[Concatenate[Any, Arguments], Coroutine[Any, Any, T]]:
    """A twin's method, with the signature and docstring of a blocking one."""
    name = method.__name__

    @wraps(method)
    async def awaited(twin: Twin[Any], /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> T:
        if name != "wait_for":  # it looks back to this thread's last command
            twin._browser.hub.mark()
        bound: Callable[Arguments, T] = getattr(twin._face, name)
        return await in_thread(lambda: bound(*args, **kwargs))

    return awaited


class _HasTwin(Protocol[Awaitable]):
    @property
    def aio(self) -> Awaitable: ...


def chained(
    method: Callable[Concatenate[Any, Arguments], _HasTwin[T]],
) -> Callable[Concatenate[Any, Arguments], T]:
    """A twin's method that never blocks, and gives the twin of what the blocking one gives."""

    @wraps(method)
    def step(twin: Twin[Any], /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> T:
        return method(face_of(twin), *args, **kwargs).aio

    return step


class Forwarded(Generic[T]):
    """A twin's member that never blocks, and so is the blocking object's own."""

    def __init__(self, kind: type[Face], read: Callable[[Face], T]) -> None:
        self._read: Callable[[Any], T] = read  # `kind` only gives the checker its argument's type

    def __get__(self, twin: Twin[Any] | None, owner: type) -> T:
        return self if twin is None else self._read(twin._face)  # type: ignore[return-value]
