"""Starting a server that outlives the command that starts it."""

import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import IO, Any


def spawn(
    command: Sequence[str], stderr: IO[bytes], env: Mapping[str, str] | None = None
) -> "subprocess.Popen[bytes]":
    """Start it away from our terminal, so that neither Ctrl-C nor a closed window ends it."""

    def start(**how: Any) -> "subprocess.Popen[bytes]":
        quiet = subprocess.DEVNULL
        return subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=stderr, env=env, **how)

    if sys.platform != "win32":
        return start(start_new_session=True)
    # With no console at all, each program that it runs would open a window.
    flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
    with suppress(PermissionError):  # our job, which may end with us, lets no process leave
        return start(creationflags=flags | subprocess.CREATE_BREAKAWAY_FROM_JOB)
    return start(creationflags=flags)
