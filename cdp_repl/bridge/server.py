"""The server, one and the same in a person's kernel and in a daemon."""

import atexit
import json
import os
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from contextvars import Context
from typing import TYPE_CHECKING, Any, ClassVar

from cdp_repl.bridge import link, routing
from cdp_repl.bridge.caller import Caller
from cdp_repl.bridge.commands import Commands, log
from cdp_repl.bridge.registry import Slot
from cdp_repl.bridge.transport import Peer
from cdp_repl.commands import browser_of
from cdp_repl.commands.confirmations import Confirmations
from cdp_repl.errors import Error
from cdp_repl.startup.limits import Limits
from cdp_repl.text import printable, without_credentials
from cdp_repl.version import __version__
from cdp_repl.wire.deadline import TICK, Deadline, Signal, cancellable

if TYPE_CHECKING:
    from IPython.core.interactiveshell import InteractiveShell

    from cdp_repl.api import Session
    from cdp_repl.bridge.snippet import Snippets

MAX_COMMANDS = 64
MAX_CONNECTIONS = 96  # the rest is room for --status and --stop


class Server:
    """One thread accepts clients and notices those that leave; each client gets a thread."""

    kind: ClassVar[str] = "kernel"
    running: ClassVar["Server | None"] = None  # a process has one set of streams to route

    def __init__(
        self, get_shell: Callable[[], "InteractiveShell"], session: "Session", name: str
    ) -> None:
        self.slot = Slot(name)
        self.session = session
        self.browser = browser_of(session)
        self.commands = Commands(session, self.snippets)
        self.last_command = self._started = time.monotonic()
        self._get_shell = get_shell
        self._snippets: Snippets | None = None
        self._shell_lock = threading.Lock()
        self._callers: set[Caller] = set()
        self._left = Signal()
        self._undo = ExitStack()
        self._stopping = threading.RLock()

    def start(self) -> None:
        self.listener = self.slot.listen(self.kind)
        limits = self.browser.state(Limits)
        try:
            limits.keep_in(self.slot.limits_file)
        except Error:
            limits.keep_in(None)
            self.slot.release(None)
            self.listener.close()
            raise
        self._undo.callback(limits.keep_in, None)
        settings = self.browser.settings
        self._undo.callback(setattr, settings, "name", settings.name)
        settings.name = self.slot.name
        self._undo.enter_context(routing.switched_streams())
        self._thread = threading.Thread(target=self._accept, name="cdp-repl bridge", daemon=True)
        Server.running = self
        self._thread.start()
        atexit.register(self.stop, "has exited")

    def snippets(self) -> "Snippets":
        """What runs Python in the shell. The first call routes the shell's output to clients."""
        with self._shell_lock:
            if self._snippets is None:
                from cdp_repl.bridge.snippet import Snippets

                shell = Context().run(self._get_shell)  # as no client's own doing
                self._undo.enter_context(routing.routed(shell, self.commands.run_cell))
                self._snippets = Snippets(shell)
                self._undo.callback(self._snippets.close)
            return self._snippets

    def stop(self, loss: str | None = None, spare: Caller | None = None) -> None:
        """Close the socket and cancel what runs, but for the client that asks.

        `loss` is what the next client is told about the session.
        """
        if asker := routing.streams.get():
            spare = asker.caller
        with self._stopping:
            if Server.running is not self:
                return
            atexit.unregister(self.stop)
            self.slot.release(loss)
            for caller in self.working - {spare}:
                caller.abandon()
            self._left.wait(lambda: not self.working - {spare}, Deadline.after(1))
            Server.running = None
            self.listener.wake()
            self._thread.join()
            for caller in self._callers.copy() - {spare}:
                caller.abandon()
                caller.hang_up()
            self._undo.close()

    @property
    def working(self) -> set[Caller]:
        return {caller for caller in self._callers.copy() if caller.action == link.RUN}

    def status(self) -> dict[str, Any]:
        browser = self.browser
        tab = browser.active if browser.connected else None
        return {
            "ok": True,
            "session": self.slot.name,
            "kind": self.kind,
            "pid": os.getpid(),
            "version": __version__,
            "socket": self.listener.address,
            "uptime": round(time.monotonic() - self._started, 1),
            "running": len(self.working),
            "connected": browser.connected,
            "sessionId": self.session.session_id,
            "browser": browser.product or None,
            "url": without_credentials(tab.url) if tab else None,
            "waiting": [each._asdict() for each in browser.state(Confirmations).waiting],
            **browser.state(Limits).lists,
        }

    def _accept(self) -> None:
        with closing(self.listener):
            while Server.running is self:
                for caller in self._callers.copy():
                    caller.check()
                try:
                    peer = self.listener.accept(TICK if self._callers else None)
                except OSError:  # out of descriptors: the client waits until one is free
                    time.sleep(TICK)
                    continue
                if peer:
                    self._admit(peer)

    def _admit(self, peer: Peer) -> None:
        caller = Caller(peer)
        try:
            if not peer.is_owner():
                raise Error("This session belongs to another user.", "Use another --session.")
            if len(self._callers) >= MAX_CONNECTIONS:
                raise _too_many(MAX_CONNECTIONS, "connections")
            self._callers.add(caller)
            name = "cdp-repl client"
            threading.Thread(target=self._attend, args=(caller,), name=name, daemon=True).start()
        except (Error, OSError, RuntimeError) as error:
            log.warning("refused a client: %s", str(error).partition("\n")[0])
            self._callers.discard(caller)
            caller.say(str(error), link.STDERR)
            caller.finish(1)

    def _attend(self, caller: Caller) -> None:
        status: int | None = 1
        try:
            with cancellable(caller.cancel):
                if caller.read_request():
                    status = self._answer(caller)
        except Error as error:
            log.warning("refused a request: %s", error.code)
            caller.say(str(error), link.STDERR)
        except BaseException as error:
            # The message may quote a password, so the log gets only the place.
            place = "".join(traceback.format_tb(error.__traceback__))
            log.error("%s\n%s", type(error).__name__, place.rstrip())
            caller.say(traceback.format_exc(), link.STDERR)
        finally:
            if caller.action == link.RUN:
                self.last_command = time.monotonic()
            self._callers.discard(caller)
            caller.finish(status)
            self._left.notify()

    def _answer(self, caller: Caller) -> int | None:
        self._adopt_settings(caller)
        match caller.action:
            case link.STATUS:
                caller.say(json.dumps(self.status()))
            case link.UNCLAIMED:
                caller.write(link.STDOUT, b"".join(routing.unclaimed.items()))
            case link.STOP:
                self.stop_for(caller)
            case _:
                if len(self.working) > MAX_COMMANDS:
                    raise _too_many(MAX_COMMANDS, "commands")
                if caller.version not in (None, __version__):
                    notice = link.version_notice(self.kind, __version__, caller.version)
                    caller.say(printable(notice), link.STDERR)
                return self.commands.run(caller)
        return 0

    def _adopt_settings(self, caller: Caller) -> None:
        """A person's kernel keeps its own, and never ends for being idle."""

    def stop_for(self, caller: Caller | None) -> None:
        """Stop at a client's wish, and keep its connection for the answer."""
        self.stop(spare=caller)


def _too_many(limit: int, what: str) -> Error:
    message = f"This session already has {limit} {what}, which is its limit; nothing was run."
    return Error(message, "Wait for some to end, or use another --session.", code="busy")


def _leave_to_parent() -> None:
    # A forked child that kept the listener would make a dead server look alive.
    if server := Server.running:
        Server.running = None
        with suppress(OSError):
            server.listener.close()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_leave_to_parent)
