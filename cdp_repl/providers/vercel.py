"""Vercel Sandbox, which rents out a machine: vercel_guest.py puts a browser on it."""

import secrets
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from cdp_repl.commands.plugins import RemoteBrowser
from cdp_repl.errors import ConnectError
from cdp_repl.settings import environment
from cdp_repl.wire.deadline import Deadline, pause
from cdp_repl.wire.endpoint import Endpoint

_PORT = 9223
_POLL = 0.5
_ANSWER_TIMEOUT = 30  # seconds for the relay's first answer, which it gives before it installs
_GUEST = Path(__file__).with_name("vercel_guest.py")
_SNAPSHOT_HINT = "Set CDP_REPL_VERCEL_SNAPSHOT to a snapshot that has python3 and Chrome."


@contextmanager
def vercel_sandbox(seconds: int) -> Iterator[RemoteBrowser]:
    from vercel.sandbox import SnapshotSource
    from vercel.sandbox.sync import SyncSandboxClient

    snapshot, token = environment().get("CDP_REPL_VERCEL_SNAPSHOT"), secrets.token_urlsafe(32)
    with closing(SyncSandboxClient.create()) as client, ExitStack() as cleanup:
        sandbox = client.create_sandbox(
            source=SnapshotSource(snapshot_id=snapshot) if snapshot else None,
            ports=[_PORT],
            execution_time_limit=seconds,
            persistent=False,  # or the disk, with its cookies, would be kept
        )
        # Not by the sandbox's own `with`, which also deletes the snapshot that it started from.
        cleanup.callback(sandbox.destroy, delete_orphan_snapshots=False)
        cleanup.callback(sandbox.stop)
        settings = {"RELAY_ADDRESS": f"0.0.0.0:{_PORT}", "RELAY_TOKEN": token}
        sandbox.create_process("python3", ["-c", _GUEST.read_text("utf-8")], env=settings)
        url = next(route.url for route in sandbox.routes if route.port == _PORT).rstrip("/") + "/"
        headers = {"Authorization": f"Bearer {token}"}
        _wait_for_browser(Endpoint(url, headers), Deadline.after(seconds))
        yield RemoteBrowser(url.replace("http", "ws", 1), headers)


def _wait_for_browser(relay: Endpoint, rental: Deadline) -> None:
    silence = Deadline.after(_ANSWER_TIMEOUT)
    while silence.remaining and rental.remaining:
        with suppress(OSError):
            response, body = relay.get(silence.remaining)
            state = response.headers.get("X-Browser")  # which Vercel's own error pages lack
            if state == "ready":
                return
            if state == "failed":
                cause = body.decode(errors="replace")
                raise ConnectError(f"The sandbox could not start Chrome: {cause}", _SNAPSHOT_HINT)
            if state:
                silence = Deadline.after(_ANSWER_TIMEOUT)
        pause(_POLL)
    problem = "did not answer on its port" if rental.remaining else f"had no browser in {rental}"
    raise ConnectError(f"The sandbox {problem}.", _SNAPSHOT_HINT)
