"""Who has which session name: the private folder, and a record of each server.

A server that is asked to stop removes its record. So a record with no listener tells the next
client that some state was lost.
"""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from cdp_repl.bridge import link
from cdp_repl.bridge.transport import Listener
from cdp_repl.errors import Error, UsageError
from cdp_repl.files import remove_file, write_file
from cdp_repl.settings import folder
from cdp_repl.text import quoted
from cdp_repl.version import __version__
from cdp_repl.wire.file_lock import locked

FORMAT = 1
MAX_NAME = 256


def private_folder(path: str) -> Path:
    hint = "Set CDP_REPL_HOME to a folder of your own."
    try:
        Path(path).mkdir(0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise Error(f"Cannot make {path}: {error.strerror}.", hint, code="file") from None
    if not link.is_private(path):
        raise Error(
            f"{path} is not a folder that only you can enter, so its sockets cannot be trusted.",
            f"If it is yours and not a link, give it mode 700 with chmod. Otherwise: {hint}",
            code="unsafe_folder",
        )
    return Path(path)


class Slot:
    """The place of one session name."""

    def __init__(self, name: str) -> None:
        if not 0 < len(name) <= MAX_NAME:
            raise UsageError(
                f"A session name has 1 to {MAX_NAME} characters, and this one has {len(name)}.",
                "Check --session and CDP_REPL_SESSION.",
            )
        self.name = name
        self.socket = Path(link.socket_path(name))
        private_folder(str(self.socket.parent))
        self._record = private_folder(link.run_folder()) / f"{link.file_stem(name)}.json"
        self._bound: os.stat_result | None = None

    @property
    def limits_file(self) -> Path:
        """It outlasts every server of this name, and a restart of the machine."""
        return folder("data") / "limits" / self._record.name

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Held while a daemon starts or ends, so that other clients wait and start none."""
        path = self._record.with_suffix(".lock")
        with locked(path):
            yield
            # Else each name ever used leaves a file. The lock in `listen` is the last word.
            if sys.platform != "win32":  # which removes no open file
                path.unlink(missing_ok=True)

    def is_listening(self) -> bool:
        try:
            connection = link.dial(self.name, timeout=1)
        except (BlockingIOError, TimeoutError):  # its backlog is full
            return True
        if connection:
            connection.close()
        return connection is not None

    def listen(self, kind: str) -> Listener:
        """Take the name, over a stale socket if there is one."""
        with locked(self._record.with_name(".lock")):
            if self.is_listening():
                owner = self.record()
                raise Error(
                    f"A {owner.get('kind', 'process')} (pid {owner.get('pid')}) already has the "
                    f"session name {quoted(self.name)}.",
                    "Choose another with --session NAME, or end that one with `cdp-repl --stop`.",
                    code="session_taken",
                )
            try:
                remove_file(self.socket)
                self._write(name=self.name, kind=kind, pid=os.getpid(), version=__version__)
                listener = Listener(self.socket)
                self._bound = self.socket.stat()
            except OSError as error:
                self.forget()
                hint = "Set CDP_REPL_HOME to a folder on a local disk."
                raise Error(f"Cannot listen on {self.socket}: {error}.", hint) from None
        return listener

    def is_ours(self) -> bool:
        """Whether the socket that we bound is still in place."""
        try:
            return self._bound is not None and os.path.samestat(self._bound, self.socket.stat())
        except OSError:
            return False

    def release(self, loss: str | None) -> None:
        """Give up the name. `loss` tells the next client how the session came to end."""
        if self.is_ours():
            if loss:
                self._write(**self.record(), ended=loss)
            else:
                self.forget()
            remove_file(self.socket)
        self._bound = None

    def record(self) -> dict[str, Any]:
        return _read(self._record)

    def forget(self) -> None:
        remove_file(self._record)

    def _write(self, **record: Any) -> None:
        write_file(self._record, json.dumps({"format": FORMAT, **record}).encode(), private=True)


def _read(path: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError):
        if isinstance(record := json.loads(path.read_bytes()), dict):
            return record
    return {}


def recorded_names() -> list[str]:
    """The sessions that run, and those that died."""
    records = map(_read, private_folder(link.run_folder()).glob("*.json"))
    return sorted(record["name"] for record in records if "name" in record)
