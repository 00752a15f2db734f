"""The same commands and verbs, awaitable. Nothing here runs or keeps an event loop."""

import asyncio
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from contextvars import copy_context
from functools import wraps
from typing import Any, TypeVar

from cdp_repl.api.raw import Raw
from cdp_repl.cdp._domains import AsyncDomains
from cdp_repl.verbs import Handle
from cdp_repl.wire.connection import Reply
from cdp_repl.wire.deadline import Deadline, cancellable, check_cancelled, current_deadline

T = TypeVar("T")

# A kernel's loop notices an interrupt only when it wakes.
_TICK = 0.1
_NEVER_BLOCK = {"deadline", "on", "on_event", "submit"}


async def _settled(future: Future[Any], until: Deadline | None) -> None:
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
        await _settled(future, None)
    except BaseException:
        cancel.set()
        raise
    return future.result()


class Awaitable:
    """The methods of a handle, and of the handles on it, as coroutine functions."""

    def __init__(self, handle: Handle) -> None:
        self._handle = handle

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name in ("aio", "expect"):
            raise AttributeError(name)
        member = getattr(self._handle, name)
        if isinstance(member, Handle):
            return AsyncRaw(member) if isinstance(member, Raw) else Awaitable(member)
        if not callable(member) or name in _NEVER_BLOCK:
            return member

        @wraps(member)
        async def awaitable(*args: Any, **kwargs: Any) -> Any:
            if name != "wait_for":
                self._handle._browser.hub.mark()
            return await in_thread(lambda: member(*args, **kwargs))

        return awaitable

    def __dir__(self) -> list[str]:
        names = (name for name in dir(self._handle) if not name.startswith("_"))
        return [name for name in names if name not in ("aio", "expect")]

    def __repr__(self) -> str:
        return f"<awaitable {self._handle!r}>"


class AsyncRaw(Awaitable, AsyncDomains):
    """`session.aio` and `page.aio`. Raw commands need no thread."""

    _handle: Raw

    async def call(
        self, method: str, params: Mapping[str, Any] | None = None, session_id: str | None = None
    ) -> Any:
        """Send any CDP command and await its result."""
        until = current_deadline(self._handle._browser.settings.timeout)
        channel = self._handle._route(method, session_id)
        with self._handle._logged(channel, method, params) as action:
            reply: Reply = channel.submit(method, params)
            try:
                await _settled(reply, until)
                if not reply.done():
                    await in_thread(channel.connection.check_alive)
                    raise channel.timeout_error(method, until)
                if action:
                    action.result = reply.result()
                return reply.result()
            finally:
                reply.cancel()
