"""Holding a provider's browser, and giving it back on every way out."""

import atexit
import os
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from queue import Empty, SimpleQueue

from cdp_repl.commands.plugins import RemoteBrowser
from cdp_repl.errors import Cancelled, Error, Timeout
from cdp_repl.wire.callbacks import report_failure
from cdp_repl.wire.deadline import Deadline, block, callback_context, cancellable, grace
from cdp_repl.wire.termination import add_termination_hook, remove_termination_hook

RELEASE_TIMEOUT = 20  # seconds; less than a daemon allows itself to exit
_held: "set[Rental]" = set()


class Rental:
    """A provider's context, entered and left by a thread of its own.

    Ctrl-C reaches only the main thread, so it can never fall between the request that starts a
    browser and the code that knows of it. A rental given up midway is released when it arrives.

    Attributes:
        limit: The seconds after which it is released in any case.
        on_expiry: Runs just before that.
    """

    def __init__(
        self, name: str, provider: AbstractContextManager[RemoteBrowser], limit: int | None
    ) -> None:
        self.name, self.limit = name, limit
        self.on_expiry: Callable[[], object] = lambda: None
        self._provider = provider
        self._remote: RemoteBrowser | None = None
        self._failure: BaseException | None = None
        self._ending: SimpleQueue[None] = SimpleQueue()
        self._abandoned, self._answered = threading.Event(), threading.Event()
        # A daemon thread, as Python waits for any other before the exit hook could end it.
        self._thread = threading.Thread(
            target=callback_context().run, args=(self._hold,), name="cdp-repl rental", daemon=True
        )

    def begin(self, until: Deadline) -> RemoteBrowser:
        """Wait for the browser. Unless this raises, the caller must `release` it."""
        add_termination_hook(self._release_quietly)
        try:
            self._thread.start()
            if not block(self._answered.wait, until):
                hint = "If it arrives later, it is released. Allow more time with `--timeout MS`."
                raise Timeout(f"The provider {self.name} gave no browser in {until}.", hint)
        except BaseException:
            self.abandon()
            raise
        if self._remote is None:
            self.release()  # which raises the provider's error
            raise Cancelled("The rental was cancelled.")
        return self._remote

    def release(self) -> None:
        """Give the browser back, and raise if the provider failed to."""
        self._ending.put(None)
        with grace():
            is_done = block(self.has_ended, Deadline.after(RELEASE_TIMEOUT))
        remove_termination_hook(self._release_quietly)
        if not is_done:
            message = f"The provider {self.name} has not confirmed the end of its browser."
            raise Error(message, "See the service's dashboard.", code="not_released")
        failure, self._failure = self._failure, None
        if failure:
            raise failure

    def abandon(self) -> None:
        """Have the browser given back, now or when it comes, without waiting for that."""
        self._abandoned.set()
        self._ending.put(None)

    def has_ended(self, seconds: float) -> bool:
        if self._thread.is_alive():
            self._thread.join(seconds)
        return not self._thread.is_alive()

    def _release_quietly(self) -> None:
        self.abandon()
        self.has_ended(RELEASE_TIMEOUT)

    def _hold(self) -> None:
        _held.add(self)
        try:
            until = Deadline.after(self.limit) if self.limit else None
            with cancellable(self._abandoned), self._provider as self._remote:
                self._answered.set()
                try:
                    self._ending.get(timeout=until.remaining if until else None)
                except Empty:
                    self.on_expiry()
        except BaseException as error:
            self._failure = error
            if self._remote and self._abandoned.is_set():  # nobody is left to raise it to
                report_failure("a rented browser was not released")
        finally:
            _held.discard(self)
            self._answered.set()


def _release_all() -> None:
    held, until = list(_held), Deadline.after(RELEASE_TIMEOUT)
    for rental in held:
        rental.abandon()
    for rental in held:
        rental.has_ended(until.remaining)


atexit.register(_release_all)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_held.clear)
