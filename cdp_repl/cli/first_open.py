"""The usual first command, `open URL`, on a session that is down.

The browser's start is most of its time, so the daemon that starts it is spawned before anything
is imported or parsed. Whatever is unusual is left to `control`, which can explain it.
"""

import os
import sys
import time

from cdp_repl.bridge import link

assert sys.platform != "win32"

TYPE_CHECKING = False
if TYPE_CHECKING:
    from _socket import socket

_POLL_INTERVAL = 0.01
_MAX_POLLS = 6000


def is_plain_open(words: list[str]) -> bool:
    match [word for word in words if word != "--json"]:
        case ["open" | "goto" | "navigate", url]:
            return url[:1] != "-"
    return False


def start_session(name: str) -> "socket | None":
    """A connection to a new daemon, whose browser is starting. None if it cannot be had here."""
    stem = f"{link.run_folder()}/{link.file_stem(name)}"
    # A record tells of a loss to report, and a lock of another daemon that starts or ends.
    if not name or any(os.access(f"{stem}.{kind}", os.F_OK) for kind in ("json", "lock")):
        return None
    try:
        pid = os.posix_spawn(
            sys.executable,
            link.daemon_command(name, prelaunch=True),
            link.daemon_environment() | {"CDP_REPL_SESSION": name},
            file_actions=[(os.POSIX_SPAWN_OPEN, n, os.devnull, os.O_RDWR, 0) for n in range(3)],
        )
    except OSError:
        return None
    for _ in range(_MAX_POLLS):
        time.sleep(_POLL_INTERVAL)
        has_exited = os.waitpid(pid, os.WNOHANG)[0]  # as when another daemon took the name first
        if (connection := link.dial(name)) or has_exited:
            return connection
    return None
