"""Which user of this machine has the other end of a loopback connection."""

import os
import socket
import sys
from contextlib import suppress
from pathlib import Path

Address = tuple[str, int]

TABLES = Path("/proc/net")
_UNMAPPED_USER = 65534  # how a container sees every user outside it


def is_our_users(local: Address, remote: Address) -> bool:
    """Whether the socket with these two IPv4 ends is known to be our own user's.

    Only Linux says so to an ordinary process. A listener's remote end is 0.0.0.0:0.
    """
    if sys.platform != "linux" or os.geteuid() == _UNMAPPED_USER:
        return False
    # A dual-stack client, such as Java's, is listed with IPv4-mapped addresses.
    for table, prefix in (("tcp", b""), ("tcp6", bytes(10) + b"\xff\xff")):
        ends = [_as_listed(prefix + socket.inet_aton(host), port) for host, port in (local, remote)]
        with suppress(OSError), (TABLES / table).open() as rows:
            for row in map(str.split, rows):
                # A socket that its process has closed has no inode, and may be listed as root's.
                if row[1:3] == ends and row[9] != "0":
                    return int(row[7]) == os.geteuid()
    return False


def _as_listed(host: bytes, port: int) -> str:
    words = "".join(f"{word:08X}" for word in memoryview(host).cast("I"))
    return f"{words}:{port:04X}"
