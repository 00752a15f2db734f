"""Starting and ending the dashboard's process.

It holds a lock for as long as it lives, so a record that outlives it misleads nobody.
"""

import json
import os
import signal
import sys
import tempfile
import threading
from pathlib import Path

from cdp_repl.bridge import background, link
from cdp_repl.bridge.registry import private_folder
from cdp_repl.errors import Error, UsageError
from cdp_repl.stream import web
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import NotYet, deadline, retry
from cdp_repl.wire.file_lock import Locked, locked

FORMAT = 1
_PATIENCE = 60


def place(suffix: str) -> Path:
    return private_folder(link.run_folder()) / f".dashboard.{suffix}"


def _running() -> Json | None:
    try:
        with locked(place("alive"), 0):
            return None
    except Locked:
        try:
            return dict(json.loads(place("record").read_bytes()))
        except (FileNotFoundError, PermissionError):  # it is about to write it, or doing so
            return None


def start(port: int | None, usual_port: int, proxies: list[str]) -> Json:
    """The record of the dashboard, which is started unless it runs."""
    with locked(place("turn")):
        if running := _running():
            if port and port != running["port"]:
                message = f"The dashboard is already on port {running['port']}."
                raise UsageError(message, "Run `dashboard stop` first.")
            if proxies and proxies != running.get("proxies"):
                message = "The dashboard is already running, with other allowed origins."
                raise UsageError(message, "Run `dashboard stop` first.")
            return running
        place("record").unlink(missing_ok=True)
        return _spawn(usual_port if port is None else port, proxies)


def _spawn(port: int, proxies: list[str]) -> Json:
    server = [sys.executable, "-P", "-m", "cdp_repl.dashboard.server"]
    web.listen(port).close()  # a port that is in use is refused here, with its own error
    with tempfile.TemporaryFile() as complaints:
        child = background.spawn([*server, str(port), *proxies], complaints)
        threading.Thread(target=child.wait, name="cdp-repl reaper", daemon=True).start()

        def serving() -> Json:
            if running := _running():
                return running
            complaints.seek(0)
            said = complaints.read().decode(errors="replace").strip()
            failure = Error("The dashboard did not start.", said, code="dashboard_failed")
            raise NotYet(failure) if child.returncode is None else failure

        try:
            with deadline(_PATIENCE):
                return retry(serving)
        except BaseException:
            child.kill()
            raise


def stop() -> bool:
    """Whether there was a dashboard to end."""

    def ended() -> None:
        if _running():
            raise NotYet(Error("The dashboard did not end.", "It may be suspended."))

    with locked(place("turn")):
        if running := _running():
            os.kill(running["pid"], signal.SIGTERM)
            retry(ended)
        place("record").unlink(missing_ok=True)
        return bool(running)
