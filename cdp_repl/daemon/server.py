"""The daemon's server, and its life from start to exit."""

import atexit
import logging
import math
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, NoReturn

from cdp_repl.api import Session
from cdp_repl.bridge import link, logfile, routing
from cdp_repl.bridge.caller import Caller
from cdp_repl.bridge.commands import log
from cdp_repl.bridge.idle import idle_seconds
from cdp_repl.bridge.server import Server
from cdp_repl.daemon.lost_proxy import ProxyMarker
from cdp_repl.errors import Error
from cdp_repl.features.state.restore import Autosaver, save_kept_state
from cdp_repl.settings import folder
from cdp_repl.startup import prelaunch
from cdp_repl.startup.limits import Limits, stored_notice
from cdp_repl.startup.options import LaunchOptions, StartedWith
from cdp_repl.stream.verbs import stream_if_set
from cdp_repl.text import printable
from cdp_repl.version import __version__

if TYPE_CHECKING:
    from IPython.core.interactiveshell import InteractiveShell

IDLE_VARIABLE = "CDP_REPL_IDLE_TIMEOUT_MS"
AFTER_CLOSE = 60  # seconds that a daemon with no browser and no variables stays after `close`
_USUAL_IDLE_LIMIT = 3600
_EXIT_TIMEOUT = 25
_LOOK_EVERY = 0.5
_HANG_UP: int = getattr(signal, "SIGBREAK" if sys.platform == "win32" else "SIGHUP")
_PRELAUNCH_KEPT = 5  # seconds without a command


class Daemon(Server):
    kind = "daemon"

    def __init__(self, name: str, idle_limit: float | None) -> None:
        super().__init__(self._headless_shell, Session(), name)
        self._limits_notice = self._load_limits()
        self.commands.follows_directory = True
        self._proxy_marker = ProxyMarker(self.browser, self.slot.limits_file.with_suffix(".proxy"))
        self._chosen_idle_limit = idle_limit
        self._program = self.browser.settings.browser
        self._ending: SimpleQueue[None] = SimpleQueue()  # a signal handler may use no Event
        self._loss: str | None = None
        self._stopper: Caller | None = None
        self._has_told_stopper = False
        self._unsaved: str | None = None  # why the state for --restore is not saved yet

    @property
    def _idle_limit(self) -> float:
        if self._chosen_idle_limit is not None:
            return self._chosen_idle_limit
        # We cannot see a person working in a window, and our exit would close it.
        targets = self.browser.targets
        options = targets and self.browser.connected and targets.state(StartedWith).options
        has_window = isinstance(options, LaunchOptions) and options.headed
        return math.inf if has_window else _USUAL_IDLE_LIMIT

    def _load_limits(self) -> str:
        """Take those of the name's earlier sessions. The result is for the first shell command."""
        limits = self.browser.state(Limits)
        limits.load(self.slot.limits_file)
        return stored_notice(limits.lists)

    def _headless_shell(self) -> "InteractiveShell":
        """Made for the first snippet: verbs need no IPython, which is slow to import."""
        from IPython.core.interactiveshell import InteractiveShell
        from traitlets.config import Config

        from cdp_repl import ipython

        config = Config({"HistoryManager": {"enabled": False}})
        shell: InteractiveShell = InteractiveShell.instance(config=config, colors="nocolor")
        ipython.load(shell, self.session)
        assert shell.extension_manager
        shell.extension_manager.load_extension("cdp_repl")
        return shell

    def status(self) -> dict[str, object]:
        limit = None if self._idle_limit == math.inf else self._idle_limit
        return {**super().status(), "idleTimeout": limit}

    def _adopt_settings(self, caller: Caller) -> None:
        if caller.idle_timeout is not None:
            self._chosen_idle_limit = idle_seconds(caller.idle_timeout)
        if caller.action == link.RUN and caller.version and not caller.is_model:
            notice, self._limits_notice = self._limits_notice, ""
            caller.say(notice, link.STDERR)
        program = caller.variables.get("CDP_REPL_BROWSER") or None
        if caller.action == link.RUN and caller.version and program != self._program:
            self._program = self.browser.settings.browser = program

    def _answer(self, caller: Caller) -> int | None:
        try:
            return super()._answer(caller)
        finally:
            self._proxy_marker.update()

    def stop_for(self, caller: Caller | None) -> None:
        self._stopper = caller
        self._ending.put(None)
        threading.Event().wait()  # the connection closes with the process, which tells the client

    def on_signal(self, number: int, _: object) -> None:
        self._loss = f"was ended by {signal.Signals(number).name}"
        self._ending.put(None)

    def serve(self) -> NoReturn:
        log.info("started: pid %d, version %s", os.getpid(), __version__)
        while not self._is_told_to_end() and not self._is_spent():
            continue
        log.info("exiting: it %s", self._loss or "was asked to")
        if self.browser.connected and self.browser.live.state(Autosaver).file:
            self._unsaved = f"it was not done after {_EXIT_TIMEOUT} s"
        threading.Timer(_EXIT_TIMEOUT, self._exit, [1]).start()
        try:
            # In its turn, so that a successor starts only once a login is saved and a profile free.
            with self.slot.turn():
                self.stop(self._loss, spare=self._stopper)
                if not self._loss:
                    self._proxy_marker.set(False)
                self._save_state()
                self.session.close()
        finally:
            atexit._run_exitfuncs()  # noqa: SLF001 (os._exit would skip them)
            self._exit(0)

    def _save_state(self) -> None:
        try:
            kept = save_kept_state(self.browser)
        except Error as error:
            self._unsaved = error.message.rstrip(".")
            return
        if self._unsaved and not kept:
            self._unsaved = "the browser was gone"
            return
        self._unsaved = None
        if kept and kept.caveats:
            self._tell_stopper(f"The state is kept in {kept.file}.{kept.caveats}")

    def _exit(self, status: int) -> NoReturn:
        """End at once, as a snippet's thread may never. A lost save is the stopper's error."""
        try:
            if self._unsaved:
                self._tell_stopper(
                    f"The daemon stopped, but its last save for --restore failed: {self._unsaved}."
                )
            if self._stopper and self._has_told_stopper:
                self._stopper.finish(1 if self._unsaved else 0)
        finally:
            os._exit(1 if self._unsaved else status)

    def _tell_stopper(self, message: str) -> None:
        log.warning("%s", message)
        self._has_told_stopper = True
        if self._stopper:
            self._stopper.say(printable(message), link.STDERR)

    def _is_told_to_end(self) -> bool:
        with suppress(Empty):
            self._ending.get(timeout=_LOOK_EVERY)
            return True
        return False

    def _is_spent(self) -> bool:
        if not self.slot.is_ours():
            self._loss = "lost its socket"
            return True
        if self.working:
            return False
        browser = self.browser
        idle = time.monotonic() - max(self.last_command, browser.last_activity)
        if idle > _PRELAUNCH_KEPT:
            prelaunch.discard()
        if idle > self._idle_limit:
            self._loss = f"exited after {self._idle_limit:g} s idle"
            return True
        is_empty = self.commands.closed_last and not self.commands.ran_python
        return is_empty and idle > AFTER_CLOSE and self._idle_limit < math.inf


def start(name: str, idle_timeout: str | None = None) -> Daemon:
    """A daemon that is listening. If there can be none, say why and exit."""
    if os.environ.get("CDP_REPL_HOME"):  # it must stay put when snippets change directory
        os.environ["CDP_REPL_HOME"] = str(folder("data").parent)
    try:
        if idle_timeout is None:
            variable = os.environ.get(IDLE_VARIABLE)
            idle_limit = idle_seconds(variable, IDLE_VARIABLE) if variable else None
        else:
            idle_limit = idle_seconds(idle_timeout)
        log.addHandler(handler := logfile.handler(name))
        logging.getLogger("cdp_repl.wire").addHandler(handler)  # for CDP_REPL_DEBUG=wire
        log.setLevel(logging.INFO)
        daemon = Daemon(name, idle_limit)
        for number in (signal.SIGTERM, signal.SIGINT, _HANG_UP):
            signal.signal(number, daemon.on_signal)
        sys.path.append("")  # last, so that a script in the caller's folder shadows nothing
        sys.stdout = sys.stderr = routing.text_outlet(None)
        stream_if_set(daemon.browser)
        daemon.start()
    except Error as error:
        print(error, file=sys.__stderr__)
        sys.exit(1)
    with suppress(OSError):
        os.dup2(1, 2)  # the client that started us reads no more complaints
    return daemon
