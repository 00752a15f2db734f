"""The lock that processes share through a file. It ends with its process, however that ends."""

import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from cdp_repl.errors import Error
from cdp_repl.files import try_lock, unlock
from cdp_repl.wire.deadline import Deadline, block

LOCK_TIMEOUT = 90


class Locked(Error):
    """Another process, or another thread, did not give up a file's lock in time."""


@contextmanager
def locked(path: Path, seconds: float = LOCK_TIMEOUT) -> Iterator[None]:
    """Lock a file, which is made if it is missing. Its holder may remove it."""
    with ExitStack() as held:

        def attempt(patience: float) -> bool:
            held.close()
            descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
            held.callback(os.close, descriptor)
            if not try_lock(descriptor):
                time.sleep(min(patience, 0.01))
                return False
            held.callback(unlock, descriptor)  # closing is not enough once a child was forked
            return os.fstat(descriptor).st_nlink > 0

        if not block(attempt, Deadline.after(seconds)):
            message = f"Another process has held {path} for {seconds:g} s."
            raise Locked(message, "Look for a suspended cdp-repl, and end it.", code="locked")
        yield
