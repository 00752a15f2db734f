"""Reaching a session from Python, and starting and stopping its daemon."""

import io
import json
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Sequence
from contextlib import closing, suppress
from typing import Any, NamedTuple

from cdp_repl.bridge import background, link
from cdp_repl.bridge.registry import Slot, recorded_names
from cdp_repl.errors import Error, Timeout
from cdp_repl.render import progress
from cdp_repl.text import quoted
from cdp_repl.wire.deadline import TICK, Deadline, block, check_cancelled, grace

START_PATIENCE = 60
STATUS_PATIENCE = 5
STOP_PATIENCE = 30  # saving a login and closing a browser can take a while


class Reply(NamedTuple):
    """What `cdp-repl` would have printed, and its exit status."""

    status: int
    stdout: str
    stderr: str


def cut_off(name: str) -> Error:
    return Error(
        f"Session {quoted(name)} ended before the command did, which may have been done in part.",
        "`cdp-repl --logs` may say why.",
        code="session_ended",
    )


class Client:
    """A session by its name. Each call has a connection of its own, so threads may share one.

    `wire.deadline.cancellable` cancels a call, and with it the command in the session.
    """

    def __init__(self, name: str | None = None) -> None:
        self.name = link.default_name() if name is None else name
        self.slot = Slot(self.name)
        self.stop_notice = ""  # what the latest `stop` could not save

    def run(
        self,
        words: Sequence[str],
        stdin: str = "",
        *,
        start: bool = True,
        by_model: bool = False,
        roots: str = "",
    ) -> Reply:
        """Run `cdp-repl WORDS`. With `start`, a session that is down gets a daemon."""
        notice = self.start() if start else ""
        reply = self._ask(
            link.request(link.RUN, words, by_model=by_model, roots=roots), None, stdin
        )
        if reply is None:
            raise self._down()
        return reply._replace(stderr=f"{notice}\n{reply.stderr}") if notice else reply

    def status(self, idle_timeout: str | None = None) -> dict[str, Any] | None:
        """What `--status` prints; None if the session is down."""
        request = link.request(link.STATUS, idle_timeout=idle_timeout)
        reply = self._ask(request, STATUS_PATIENCE)
        if reply and reply.status:
            raise Error(reply.stderr.strip())
        return reply and dict(json.loads(reply.stdout))

    def unclaimed_output(self) -> str:
        """What callbacks and threads have printed lately with no client to print to."""
        reply = self._ask(link.request(link.UNCLAIMED), STATUS_PATIENCE)
        return reply.stdout if reply else ""

    def start(self, idle_timeout: str | None = None) -> str:
        """Start a daemon unless the session is up. The result says what was lost, if anything."""
        if self.slot.is_listening():
            return ""
        with self.slot.turn():
            if self.slot.is_listening():
                return ""
            notice = self.loss()
            self._spawn(idle_timeout)
        return notice and f"{notice} A new daemon has started."

    def loss(self) -> str:
        """For a session that is down: how its state was lost, unless it was stopped on purpose."""
        if not (record := self.slot.record()):
            return ""
        return (
            f"cdp-repl: the {record.get('kind')} of session {quoted(self.name)} "
            f"{record.get('ended', 'died')}, so its state is gone: variables, tabs and refs."
        )

    def stop(self) -> str | None:
        """End a daemon, or close a kernel's bridge. The result is which it was, if either."""
        record, reply = self.slot.record(), None
        try:
            if self.status() is None:
                self.slot.forget()
                return None
            with suppress(ConnectionError):  # another client stopped it first
                reply = self._exchange(link.request(link.STOP), STOP_PATIENCE)
        except Error:
            if record.get("kind") != "daemon" or record != self.slot.record():
                raise
            self._kill(record["pid"])
            self.stop_notice = "It did not answer and was killed, so it saved nothing at the end."
        if reply and reply.status:
            raise Error(reply.stderr.strip(), "`state list` shows what is kept.", code="not_saved")
        if reply:
            self.stop_notice = reply.stderr.strip()
        return str(record.get("kind"))

    def _kill(self, pid: int) -> None:
        # Code that never lets go of the interpreter, such as a runaway regex, shuts out all else.
        if self.slot.is_listening():
            if sys.platform == "win32":
                os.kill(pid, signal.SIGTERM)  # which cannot be caught there
            else:
                os.kill(pid, signal.SIGKILL)
        never = threading.Event()
        block(
            lambda seconds: not self.slot.is_listening() or never.wait(seconds), Deadline.after(5)
        )
        self.slot.forget()

    def _down(self) -> Error:
        message = f"Session {quoted(self.name)} is not running."
        return Error(message, "`cdp-repl --start` starts it.", code="no_session")

    def _ask(self, request: bytes, patience: float | None, stdin: str = "") -> Reply | None:
        try:
            return self._exchange(request, patience, stdin)
        except ConnectionError:
            if patience:  # it was on its way out
                return None
            raise cut_off(self.name) from None

    def _exchange(self, request: bytes, patience: float | None, stdin: str = "") -> Reply | None:
        until = Deadline.after(patience) if patience else None
        source = io.BytesIO(stdin.encode(errors="backslashreplace"))
        output = {link.STDOUT: bytearray(), link.STDERR: bytearray()}
        try:
            if not (connection := link.dial(self.name, STATUS_PATIENCE)):
                return None
            with closing(connection):
                link.send(connection, request)
                for kind, payload in link.frames(lambda size: _receive(connection, size, until)):
                    if kind in output:
                        output[kind] += payload
                    elif kind == link.SEND_INPUT:
                        connection.settimeout(STATUS_PATIENCE)
                        link.send(connection, link.frame(link.INPUT, source.read(link.INPUT_PART)))
                    elif kind == link.PROGRESS and (listener := progress.listener.get()):
                        done, total, text = payload.decode().split(" ", 2)
                        listener.show_progress(int(done), int(total), text)
                    elif kind == link.QUESTION:
                        self._pass_on(json.loads(payload))
                    elif kind == link.EXIT:
                        texts = [each.decode(errors="replace") for each in output.values()]
                        return Reply(int(payload), *texts)
                    elif kind == link.RUN_IT_YOURSELF:
                        raise Error("That command runs only in a shell.", code="usage")
        except (TimeoutError, BlockingIOError):
            raise Timeout(
                f"Session {quoted(self.name)} (pid {self.slot.record().get('pid')}) does not "
                "answer: it is suspended, or stuck in code that blocks its other threads.",
                "If it is a daemon, end it with `cdp-repl --stop`. If it is a kernel, "
                "interrupt or restart it.",
            ) from None
        raise ConnectionError

    def _pass_on(self, fields: list[str]) -> None:
        """Put a waiting command's question to the person behind this process."""
        from cdp_repl.commands.confirmations import Question, ask

        question = Question(*fields)
        ask(
            question, lambda yes: self.run(["confirm" if yes else "deny", question.id], start=False)
        )

    def _spawn(self, idle_timeout: str | None) -> None:
        command = link.daemon_command(self.name)
        with tempfile.TemporaryFile() as complaints:
            daemon = background.spawn(
                command if idle_timeout is None else [*command, idle_timeout],
                complaints,
                env=link.daemon_environment(),
            )
            reaper = threading.Thread(target=daemon.wait, name="cdp-repl reaper", daemon=True)
            reaper.start()

            def settled(seconds: float) -> bool:
                reaper.join(min(seconds, 0.005))
                return self.slot.is_listening() or not reaper.is_alive()

            with grace(START_PATIENCE):
                block(settled, Deadline.after(START_PATIENCE))
            if not self.slot.is_listening():
                daemon.kill()
                complaints.seek(0)
                said = complaints.read().decode(errors="replace").strip()
                raise Error("The daemon did not start.", said, code="daemon_failed")


def _receive(connection: "link.Connection", size: int, until: Deadline | None) -> bytes:
    connection.settimeout(TICK)
    while True:
        check_cancelled()
        try:
            return connection.recv(size)
        except TimeoutError:
            if until and not until.remaining:
                raise


def sessions() -> list[dict[str, Any]]:
    """The status of every running session. One that does not answer has `ok` false."""
    found = []
    for client in map(Client, recorded_names()):
        try:
            status = client.status()
        except Error:
            record = client.slot.record()
            status = {"ok": False, "session": client.name}
            status |= {key: record.get(key) for key in ("kind", "pid", "version")}
        if status:
            found.append(status)
    return found
