"""Last work on SIGTERM and SIGHUP, which by default end Python without its exit hooks."""

import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress

_HOOK_TIMEOUT = 20  # seconds
_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
_Handler = Callable[[int, object], None] | signal.Handlers
_hooks: list[Callable[[], object]] = []


def add_termination_hook(hook: Callable[[], object]) -> None:
    """Hooks run newest first, unless the program has a handler of its own for the signal."""
    _hooks.append(hook)
    _swap_handlers(signal.SIG_DFL, _run_hooks_and_die)


def remove_termination_hook(hook: Callable[[], object]) -> None:
    with suppress(ValueError):
        _hooks.remove(hook)
    if not _hooks:
        _swap_handlers(_run_hooks_and_die, signal.SIG_DFL)


def _swap_handlers(old: _Handler, new: _Handler) -> None:
    for number in _SIGNALS:
        if signal.getsignal(number) is old:
            with suppress(ValueError):  # only the main thread may
                signal.signal(number, new)


def _run_hooks_and_die(number: int, _: object) -> None:
    signal.signal(number, signal.SIG_DFL)  # so that a second signal ends us at once
    for hook in reversed(_hooks.copy()):
        # In a thread, as the interrupted code may have a lock that the hook needs.
        thread = threading.Thread(target=hook, name="cdp-repl termination", daemon=True)
        thread.start()
        thread.join(_HOOK_TIMEOUT)
    signal.raise_signal(number)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_hooks.clear)
