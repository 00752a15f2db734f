"""Finding out why a page is silent: a script holds it, or a debugger has paused it.

Chrome announces neither a hang, nor a pause to sessions other than the debugger's, nor the end of
a pause by a navigation or by `Debugger.disable`. So we ask, with commands that differ in what
keeps them from being answered.
"""

import time
from collections import OrderedDict
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from cdp_repl.errors import Error
from cdp_repl.render import Result
from cdp_repl.settings import USUAL_TIMEOUT
from cdp_repl.text import shortened
from cdp_repl.wire.connection import Call, Channel, Json, Reply
from cdp_repl.wire.deadline import Deadline, block, current_deadline, default_timeout

if TYPE_CHECKING:
    from cdp_repl.browser.channel import TargetChannel
    from cdp_repl.browser.tab import Tab

HANG_TIMEOUT = 5  # seconds for which a script may keep a command from starting
PAUSE_GRACE = 0.5  # a pause that a callback ends within this many seconds interrupts nothing
_NEVER_HUNG = 1.5  # however short the deadline
_PROBE_INTERVAL = 0.3
_MAX_SCRIPTS = 10_000
_QUEUED = "Runtime.getIsolateId"  # waits behind a running script, but is answered in a pause
_INTERRUPTING = "Performance.getMetrics"  # is answered in the middle of a script
_PROMISE = "Runtime.evaluate", {"expression": "0", "awaitPromise": True}  # waits out a pause too
_CLEAR_TIMERS = "for (let id = setTimeout(() => {}); id > 0; id--) clearTimeout(id)"


class OwnDebugger(Protocol):
    """What the layers below our debugger need of it while it has the page paused."""

    @property
    def report(self) -> Result:
        """The place, the lines around it and the locals."""

    @property
    def channel(self) -> "TargetChannel":
        """The session that is paused."""

    @property
    def context_id(self) -> int | None:
        """The execution context of the chosen frame."""

    def evaluate(self, js: str, options: Json) -> Json:
        """Run JavaScript in the chosen frame. Its Runtime.RemoteObject lasts for the pause."""

    def variable_names(self) -> list[str]:
        """The original names of the chosen frame's variables."""

    def abandon(self) -> None:
        """End the paused script, as its page is about to be left."""


@dataclass(eq=False)
class Pause:
    """Where a debugger stopped the page. `line` counts from 1.

    Attributes:
        by_user: The debugger is a raw session of ours, and not another client such as DevTools.
        debugger: Our own, if it can inspect and end the pause.
        may_pass: It may be meant for a callback, and so blocks the tab only after PAUSE_GRACE.
    """

    url: str
    line: int
    function: str
    by_user: bool
    debugger: OwnDebugger | None = None
    may_pass: bool = True
    began: float = field(default_factory=time.monotonic)

    @property
    def place(self) -> str:
        where = f"{self.url or '<anonymous>'}:{self.line}"
        return f"{where} in {self.function}()" if self.function else where

    @property
    def way_out(self) -> str:
        if self.debugger:
            return "`debug resume` continues, `debug next` steps, and `eval` runs in the frame."
        if self.by_user:
            return "Run `Debugger.resume` to continue."
        return "Another debugger, such as DevTools, paused it. Resume it there."


class Responsiveness:
    """What is known of one tab's power to answer, apart from dialogs and crashes.

    Attributes:
        is_debugged: Our own debugger is on. It hears of every pause, and sets `pause` itself.
        is_held: It has stopped the page for a moment, as it does to read a new script's map.
    """

    def __init__(self, tab: "Tab") -> None:
        self.pause: Pause | None = None
        self.is_debugged = self.is_held = False
        self._tab = tab
        # Its commands are not refused or failed when the tab is blocked.
        self._channel: Channel | None = None
        self._scripts: OrderedDict[str, str] = OrderedDict()
        self._ping: Call | None = None
        self._silent_since = self._next_probe = 0.0
        self._interrupt: Reply | None = None
        self._promise: Reply | None = None

    def start(self, channel: Channel) -> None:
        if not self._tab.targets.is_lightpanda:
            self._channel = Channel(channel.connection, channel.session_id)

    def reset(self, error: Error) -> None:
        """The tab has closed or crashed, and will answer none of our questions."""
        self.pause = None
        self._scripts.clear()
        if self._channel:
            self._channel.fail_pending(error)

    def ping(self, since: float | None = None) -> None:
        """Send a command ahead of a verb's own, to tell the page's work from the verb's."""
        if self._channel and not self._unanswered:
            self._silent_since, self._interrupt = since or time.monotonic(), None
            self._ping = self._channel.start(_QUEUED)

    def is_ahead_of(self, call: Call) -> bool:
        """Whether a command has not even started."""
        return bool(self._ping and self._unanswered and self._ping.number < call.number)

    @property
    def _unanswered(self) -> bool:
        return bool(self._ping and self._ping.number in self._ping.channel.connection.pending)

    @property
    def busy_for(self) -> float:
        """For how many seconds one script is known to have held the page."""
        interrupted = self._interrupt and self._interrupt.done() and not self.is_held
        return time.monotonic() - self._silent_since if interrupted and self._unanswered else 0

    @property
    def is_hung(self) -> bool:
        """Busy for longer than the caller will wait. A deadline of their own is waited out."""
        if (busy := self.busy_for) < min(_NEVER_HUNG, HANG_TIMEOUT):
            return False
        usual = default_timeout.get() or self._tab.browser.settings.timeout
        allowed = current_deadline(usual).seconds
        is_usual = allowed == usual <= USUAL_TIMEOUT
        return busy >= (min(HANG_TIMEOUT, allowed * 0.9) if is_usual else allowed)

    def probe(self) -> None:
        """Called while a command is overdue."""
        now = time.monotonic()
        if not self._channel or self.pause or self.is_held or now < self._next_probe:
            return
        self._next_probe = now + _PROBE_INTERVAL
        if self._unanswered:
            self._interrupt = self._interrupt or self._channel.submit(_INTERRUPTING)
        elif not self._promise or self._promise.done():
            self._promise = promise = self._channel.submit(*_PROMISE)
            self._channel.then(_QUEUED, None, lambda _: self._find_pause(promise))

    def note_timeout(self, until: Deadline) -> None:
        """A command went unanswered for a whole deadline. The next verb need not find out again."""
        if self._channel and not self._unanswered:
            self.ping(since=until.at - until.seconds)
            self._interrupt = self._channel.submit(_INTERRUPTING)

    def on_debugger_event(self, method: str, params: Json, *, by_user: bool) -> None:
        if method == "Debugger.scriptParsed" and params["url"]:
            self._scripts[params["scriptId"]] = shortened(params["url"], 200)
            if len(self._scripts) > _MAX_SCRIPTS:
                self._scripts.popitem(last=False)
        elif self.is_debugged:
            return
        elif method == "Debugger.resumed":
            self.pause = None
        elif method == "Debugger.paused" and self._channel and (by_user or not self.pause):
            top = (params["callFrames"] or [{}])[0]
            place = top.get("location", {})
            url, line = self._scripts.get(place.get("scriptId"), ""), place.get("lineNumber", 0)
            self.pause = pause = Pause(url, line + 1, top.get("functionName", ""), by_user)
            self._channel.submit(*_PROMISE).on_pump(lambda _: self._resumed(pause))

    def end_hang(self) -> float:
        """Before leaving a page: stop a script that would keep the next page from loading.

        Gives the seconds for which it had run, or 0. Once a navigation has begun it is too late,
        as Chrome then holds back every command.
        """
        if not (channel := self._channel):
            return 0
        if self.pause and self.pause.debugger:
            self.pause.debugger.abandon()
        self.ping()
        left = current_deadline(self._tab.browser.settings.timeout).remaining
        allowed = self._silent_since + min(HANG_TIMEOUT, left / 2) - time.monotonic()

        def answered(seconds: float) -> bool:
            with suppress(Error):
                assert self._ping
                self._ping.result(seconds)
            if self._unanswered:
                self.probe()
            return not self._unanswered or bool(self._tab.dialog)

        block(answered, Deadline.after(max(allowed, _PROBE_INTERVAL * 2)))
        if busy := self.busy_for:
            # With scripts off and the timers cleared, the loop cannot start again.
            channel.submit("Emulation.setScriptExecutionDisabled", {"value": True})
            try:
                channel.call("Runtime.terminateExecution")
                channel.call("Runtime.evaluate", {"expression": _CLEAR_TIMERS, "timeout": 1000})
            finally:
                channel.submit("Emulation.setScriptExecutionDisabled", {"value": False})
        return busy

    def _find_pause(self, promise: Reply) -> None:
        # A session that enables the domain is told of a pause at once. Left on, it would keep
        # the page paused after the other debugger has gone.
        if self._channel and not (promise.done() or self.pause or self.is_debugged):
            self._channel.submit("Debugger.enable")
            self._channel.submit("Debugger.disable")

    def _resumed(self, pause: Pause) -> None:
        if self.pause is pause:
            self.pause = None
            self._tab.browser.announce_tabs()
