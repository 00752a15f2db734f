"""A browser of our own as a process, and the transport to it."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from cdp_repl.browser.sandbox import sandbox_failure
from cdp_repl.errors import ConnectError, Error
from cdp_repl.files import write_file
from cdp_repl.wire.deadline import Deadline, NotYet, block, retry
from cdp_repl.wire.forks import disown_in_children
from cdp_repl.wire.pipe import Pipe
from cdp_repl.wire.transport import Transport

if TYPE_CHECKING:
    from cdp_repl.wire.connection import Connection
    from cdp_repl.wire.relay import Relay

Command = Callable[[Path], list[str]]

_ENDPOINT = re.compile(r"DevTools listening on (ws://\S+)\s")
_PIPE_COMPLAINT = re.compile(r"debugging pipe|devtools_pipe", re.IGNORECASE)
_SAVE_TIMEOUT = 10  # seconds
_PORT_FLAG, _PROFILE_FLAG = "--remote-debugging-port", "--user-data-dir="
# Its reply says that the browser is up. No command of a connection has this id.
_FIRST_COMMAND = b'{"id":0,"method":"Browser.getVersion"}\0'


class BrowserProcess:
    """A browser under a guardian, so that it dies with us and survives Ctrl-C at the prompt.

    Args:
        command: Gives the command line, for a scratch folder that ends with the browser.
        endpoint: For an engine that has no pipe: finds its address in its log.

    Attributes:
        why_port: Why it must be driven over a port, which any local user can reach; or empty.
    """

    def __init__(
        self,
        command: Command,
        endpoint: re.Pattern[str] | None = None,
        environment: Mapping[str, str] | None = None,
    ) -> None:
        self._command, self._endpoint, self._environment = command, endpoint, environment
        self._pipe: socket.socket | None = None
        self._relay: Relay | None = None
        self._relay_lock = threading.Lock()
        self._port_file: tuple[Path, bytes] | None = None
        self.why_port = ""
        if endpoint:
            self.why_port = "this engine has no pipe"
        elif sys.platform == "win32":
            self.why_port = "Python cannot hand it a pipe on Windows"
        self._spawn()
        disown_in_children(self)

    def _spawn(self) -> None:
        self.scratch = Path(tempfile.mkdtemp(prefix="cdp-repl-"))
        try:
            self.program, *flags = self._command(self.scratch)
        except BaseException:
            shutil.rmtree(self.scratch, ignore_errors=True)
            raise
        self.headless = "--headless" in flags
        profiles = [each for each in flags if each.startswith(_PROFILE_FLAG)]
        self._profile = Path(profiles[-1].removeprefix(_PROFILE_FLAG) if profiles else self.scratch)
        theirs = None
        self._port_given = any(each.partition("=")[0] == _PORT_FLAG for each in flags)
        if not self.why_port:
            self._pipe, theirs = socket.socketpair()
            self._pipe.sendall(_FIRST_COMMAND)
            flags.insert(0, "--remote-debugging-pipe")
        elif not self._endpoint and not self._port_given:
            flags.insert(0, f"{_PORT_FLAG}=0")
        self._log = tempfile.TemporaryFile("a+b", buffering=0)  # noqa: SIM115
        guardian = [sys.executable, "-I", "-S", str(Path(__file__).with_name("guardian.py"))]
        passed = [theirs.fileno()] if theirs else []
        try:
            self._guardian = subprocess.Popen(
                [*guardian, self.scratch, str(*passed), self.program, *flags],
                stdin=subprocess.PIPE,
                stdout=self._log,
                stderr=self._log,
                bufsize=0,
                pass_fds=passed,
                env=self._environment and {**os.environ, **self._environment},
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        finally:
            if theirs:
                theirs.close()

    def connect(self, until: Deadline) -> tuple[Transport, str | None]:
        """Wait for the browser to start. Gives the transport, and the URL if it has a port."""
        if (pipe := self._pipe) and self._answers(pipe, until):
            given = retry(self._announced_url, until.remaining) if self._port_given else None
            self._pipe = None
            return Pipe(pipe), given
        if pipe:
            self.stop()
            self.why_port = f"{self.program} does not pass a pipe on to the browser"
            self._spawn()
        from cdp_repl.wire.websocket import WebSocket

        url = retry(self._announced_url, until.remaining)
        return WebSocket(url, {}, until), url

    def _answers(self, pipe: socket.socket, until: Deadline) -> bool:
        """False if the pipe did not reach the browser, as when a sandbox's wrapper drops it."""
        first = b""

        def readable(seconds: float) -> bool:
            nonlocal first
            pipe.settimeout(seconds or 0.001)
            try:
                first = pipe.recv(1, socket.MSG_PEEK)
            except TimeoutError:
                return self._guardian.poll() is not None
            except ConnectionError:  # closed with our command unread
                pass
            return True

        if not block(readable, until):
            raise self._failure(f"did not answer in {until}")
        if first:
            return True
        with suppress(subprocess.TimeoutExpired):
            self._guardian.wait(min(5, until.remaining))
        if not _PIPE_COMPLAINT.search(self._logged()):
            self._check_running()
        return False

    def _announced_url(self) -> str:
        self._check_running()
        if found := (self._endpoint or _ENDPOINT).search(self._logged()):
            return found[1] if "://" in found[1] else f"ws://{found[1]}/"
        raise NotYet(self._failure("opened no debugging port"))

    def _check_running(self) -> None:
        if (status := self._guardian.poll()) is not None:
            raise self._failure(f"exited with status {status} as it started")

    def _logged(self) -> str:
        self._log.seek(0)
        return self._log.read().decode(errors="replace")

    def _failure(self, what: str) -> ConnectError:
        if no_sandbox := sandbox_failure(self.program, self._logged()):
            return no_sandbox
        said = "".join(f"\n  {line}" for line in self._logged().strip().splitlines()[-6:])
        hint = "If another browser has this profile open, close it or `connect` to it instead."
        if self.has_temporary_profile:
            hint = "`cdp-repl install` fetches another browser."
        hint += f"\nIt said:{said}" if said else ""
        return ConnectError(f"{self.program} {what}.", hint, code="launch_failed")

    @property
    def has_temporary_profile(self) -> bool:
        return self._profile == self.scratch

    @property
    def relay_url(self) -> str | None:
        """The relay's address, if it has been started."""
        return self._relay.url if self._relay else None

    def start_relay(self, connection: "Connection") -> str | None:
        """Let other clients reach a browser that is on a pipe. Gives the address."""
        self.relay_on(connection)
        return self.relay_url

    def relay_on(self, connection: "Connection") -> "Relay | None":
        """The relay, which is started on first use."""
        if not connection.lost:
            from cdp_repl.wire.relay import Relay

            with self._relay_lock:
                self._relay = self._relay or Relay(connection)
        return self._relay

    def announce_in_profile(self, connection: "Connection") -> None:
        """Write in a lasting profile what Chrome would, for `connect --profile-dir`."""
        if self.why_port or self._port_given or self.has_temporary_profile:
            return
        if self.start_relay(connection) and self._relay:
            content = f"{self._relay.port}\n{self._relay.path}".encode()
            with suppress(Error):  # as Chrome does, go on without it
                path = write_file(self._profile / "DevToolsActivePort", content, private=True)
                self._port_file = path, content

    def stop(self, *, is_exiting: bool = False) -> None:
        """End the browser. One that was asked to exit first gets time to write out its profile."""
        if self._port_file:
            path, content = self._port_file
            with suppress(OSError):
                if path.read_bytes() == content:  # or it is a later browser's
                    path.unlink()
        if is_exiting:
            with suppress(subprocess.TimeoutExpired):
                self._guardian.wait(2 if self.has_temporary_profile else _SAVE_TIMEOUT)
        # A byte, as a child that was forked outside Python may hold the pipe open.
        with suppress(subprocess.TimeoutExpired, ValueError):
            self._guardian.communicate(b"!", timeout=10)
        self.disown()

    def disown(self) -> None:
        for each in (self._pipe, self._guardian.stdin, self._log):
            if each:
                each.close()
        self._pipe = None
