"""One tab's debugger: its breakpoints, its targets and its pauses.

Events arrive on the pump, which must not wait. Judging a pause needs source maps and answers from
the page, so a thread of the debugger's own does it, one pause at a time.
"""

import itertools
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from cdp_repl.browser.activity import TabActivity
from cdp_repl.browser.browser import Browser, SessionState
from cdp_repl.browser.channel import TargetChannel
from cdp_repl.browser.overrides import Command
from cdp_repl.browser.state import OwnedState
from cdp_repl.browser.tab import Tab
from cdp_repl.devtools.coverage.recording import LEAVING_URL
from cdp_repl.devtools.coverage.verbs import is_recording
from cdp_repl.devtools.debugger import dom_breakpoints
from cdp_repl.devtools.debugger.binding import bind
from cdp_repl.devtools.debugger.breakpoints import Breakpoint
from cdp_repl.devtools.debugger.halt import Halt
from cdp_repl.devtools.debugger.passed_errors import PassedErrors
from cdp_repl.devtools.debugger.reasons import reason_for
from cdp_repl.devtools.debugger.scripts import IGNORED_URLS, Script
from cdp_repl.devtools.debugger.stack import call_frames
from cdp_repl.devtools.debugger.stepping import RESUME, Step
from cdp_repl.devtools.debugger.target import DebugTarget
from cdp_repl.errors import Error
from cdp_repl.wire.callbacks import report_failure
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import Deadline, deadline

_JOB_TIMEOUT = 15  # seconds for which a page may be held for its map
_LEAVING_TIMEOUT = 5
_ENABLE = {"maxScriptsCacheSize": 10**7}


class TabDebugger(OwnedState[Tab]):
    """The Debugger domain is on only while it has a breakpoint, a pause, a step or a verb.

    Attributes:
        halts: The targets that are paused, in the order in which they stopped.
        steps: The targets that are to pause again by themselves.
    """

    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self.is_on = False
        self.breakpoints: list[Breakpoint] = []
        self.halts: dict[DebugTarget, Halt] = {}
        self.steps: dict[DebugTarget, Step] = {}
        self.passed_errors = PassedErrors(tab)
        self.next_id = itertools.count(1).__next__
        self._targets: dict[TargetChannel, DebugTarget] = {}
        self._verbs = 0
        self._leaving: tuple[object, float] = (None, 0)
        self._lock = threading.RLock()  # never held across a wait
        self._binding_lock = threading.Lock()
        self._jobs = ThreadPoolExecutor(1, "cdp-repl debugger")

    @property
    def targets(self) -> list[DebugTarget]:
        return list(self._targets.copy().values())

    @property
    def halt(self) -> Halt | None:
        return next(iter(self.halts.copy().values()), None)

    def target_of(self, channel: TargetChannel) -> DebugTarget | None:
        return self._targets.get(channel)

    def commands(self) -> Iterator[Command]:
        yield Command("Debugger.enable", _ENABLE, ("Debugger.disable", {}), self._attach)
        yield Command("Debugger.setBlackboxPatterns", {"patterns": [IGNORED_URLS]})
        for each in self.breakpoints:
            if each.kind == "exceptions":
                method = "Debugger.setPauseOnExceptions"
                yield Command(method, {"state": each.target}, (method, {"state": "none"}))

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Be on during a block, with the scripts and any pause of the page known."""
        tab = self.owner
        tab.browser.state(_Events)
        with self._lock:
            self._verbs += 1
            was_on, self.is_on = self.is_on, True
            tab.responsiveness.is_debugged = True
        try:
            if not was_on:
                tab.responsiveness.ping()
                tab.browser.overrides.apply(tab)
                for target in self.targets:
                    if not target.channel.is_worker:
                        target.ready.exception()
                self._wait_for_verdicts()
                self._publish()
            yield
        finally:
            with self._lock:
                self._verbs -= 1
            self._turn_off_if_idle()

    def set_breakpoints(self, breakpoints: list[Breakpoint]) -> None:
        """Make these the tab's breakpoints, and wait until its documents have them."""
        for each in self.breakpoints:
            if each not in breakpoints:
                dom_breakpoints.unwatch(each)
        self.breakpoints = breakpoints
        if not any(each.label == "--exceptions uncaught" for each in breakpoints):
            self.passed_errors.last = ""
        self.owner.browser.overrides.apply(self.owner)
        for target in self.targets:
            self._prepare(target, list(target.scripts.copy().values()))
        for target in self.targets:
            # Answered after the commands that set and remove breakpoints, even by a busy page.
            flush = target.direct.submit("Debugger.setBreakpointsActive", {"active": True})
            with suppress(Error), deadline(1 if target.channel.is_worker else None):
                flush.result()

    def go_on(self, halt: Halt, step: Step | None) -> None:
        command = step.first_command() if step else RESUME
        if step and command != RESUME:
            for each in halt.frames:
                each.script.skip_libraries()
            self.steps[halt.target] = step
        self.halts.pop(halt.target, None)
        self._publish()
        halt.target.direct.call(command)

    def cancel_steps(self) -> None:
        """V8 forgets a step only when the domain goes off."""
        self.steps.clear()
        self._switch_off()
        with self.in_use():
            self.set_breakpoints(self.breakpoints)

    def on_script(self, target: DebugTarget, params: Json) -> None:
        script = target.add_script(params)
        if script.has_map and self.breakpoints:
            self._enqueue(lambda: self._prepare(target, [script]))

    def on_resolved(self, target: DebugTarget, params: Json) -> None:
        for binding in target.bindings.copy():
            if binding.id == params["breakpointId"] and not binding.script:
                binding.locations = [*binding.locations, params["location"]]

    def on_paused(self, target: DebugTarget, params: Json) -> None:
        # Noted now, as reading the module's map will remove the binding that was hit.
        params["atEntry"] = not target.entry_ids.isdisjoint(params.get("hitBreakpoints", ()))
        self.passed_errors.on_paused(params)
        target.paused = params
        target.pauses += 1
        self._publish()
        self._enqueue(lambda: self._judge(target, params))

    def on_reported(self, target: DebugTarget, params: Json) -> None:
        if any(each.label == "--exceptions uncaught" for each in self.breakpoints):
            self.passed_errors.on_reported(params)

    def on_resumed(self, target: DebugTarget, params: Json) -> None:
        with self._lock:
            target.paused = None
            self.halts.pop(target, None)
        self._publish()
        self._turn_off_if_idle()

    def on_document_gone(self, target: DebugTarget, params: Json) -> None:
        """Chrome does not say that a navigation, a crash or a worker's end has ended a pause."""
        target.drop_scripts(params.get("executionContextId"))
        if "executionContextId" not in params:
            self.steps.pop(target, None)
            self.on_resumed(target, params)

    def on_loaded(self, target: DebugTarget, params: Json) -> None:
        for each in self.breakpoints:
            if each.kind == "dom" and not (each.element and each.element.world.alive):
                find = dom_breakpoints.watch_again
                threading.Thread(target=find, args=(self.owner, each), daemon=True).start()

    def on_detached(self, session_id: str) -> None:
        for target in self.targets:
            if target.channel.session_id == session_id:
                del self._targets[target.channel]
                target.direct.close(Error("The frame or worker has ended.", code="frame_gone"))
                self.on_document_gone(target, {})

    def close(self) -> None:
        self.breakpoints = []
        self.steps.clear()
        self._switch_off()

    def _attach(self, channel: TargetChannel) -> None:
        target = self._targets[channel] = DebugTarget(channel)
        target.sync(self.breakpoints)

    def _enqueue(self, job: Callable[[], object]) -> None:
        def run() -> None:
            try:
                with suppress(Error), deadline(_JOB_TIMEOUT):  # its page has gone
                    job()
            except Exception:
                report_failure("the debugger failed")

        with suppress(RuntimeError):  # Python is exiting
            self._jobs.submit(run)

    def _prepare(self, target: DebugTarget, scripts: list[Script]) -> None:
        with self._binding_lock:
            breakpoints = self.breakpoints
            try:
                bind(target, scripts, breakpoints)
            finally:
                for each in self.targets:
                    each.sync(breakpoints)
            if any(each.kind in ("event", "exceptions") for each in breakpoints):
                for script in scripts:
                    script.skip_libraries()

    def _judge(self, target: DebugTarget, paused: Json) -> None:
        command: str | None = RESUME  # whatever fails, the page must not stay held unseen
        try:
            if paused["reason"] == "instrumentation":
                self._prepare(target, [target.script(paused["data"]["scriptId"])])
            elif target.paused is paused:
                command = self._stop_or_go_on(target, paused)
        finally:
            if command and target.paused is paused:
                target.direct.submit(command)

    def _stop_or_go_on(self, target: DebugTarget, paused: Json) -> str | None:
        frames = call_frames(target, paused)
        if frames and frames[0].script.url == LEAVING_URL:  # coverage resumes once it has counted
            return None if is_recording(self.owner) else RESUME
        document, until = self._leaving
        if not frames or (document is self.owner.main_frame.document and time.monotonic() < until):
            return RESUME
        if not target.owns(frames[0].script):
            return None
        reason, step = reason_for(target, paused, frames, self.breakpoints), self.steps.get(target)
        if reason.passes and not step:
            return RESUME
        is_event = reason.breakpoint and reason.breakpoint.kind == "event"
        if is_event and frames[0].is_ignored and frames[0].script.url:
            # A library's listener, which may call the user's.
            step = self.steps[target] = Step("step", [], reason=reason.text)
        if step and (not reason.breakpoint or step.reason == reason.text):
            step.detoured |= reason.passes
            if command := step.next_command(frames):
                if command == RESUME:
                    self.steps.pop(target, None)
                return command
        if reason.breakpoint:
            reason.breakpoint.hits += 1
        halt = Halt(target, frames, reason.text or (step.reason if step else ""), self._abandon)
        halt.pause.may_pass = not (reason.breakpoint or step)
        with self._lock:
            if target.paused is paused:
                self.halts[target] = halt
                self.steps.pop(target, None)
        self._publish()
        return None

    def _abandon(self) -> None:
        tab, halts = self.owner, self.halts.copy()
        self._leaving = tab.main_frame.document, time.monotonic() + _LEAVING_TIMEOUT
        self.halts.clear()
        self._publish()
        for target, halt in halts.items():
            ends = target.channel.shows_documents  # a worker may outlast the page
            with suppress(Error):
                target.direct.call(RESUME, {"terminateOnResume": ends})
            did = "Ended" if ends else "Resumed"
            note = f"{did} the script that was paused at {halt.pause.place}."
            tab.state(TabActivity).unreported["notes"].append({"text": note})

    def is_judging(self) -> bool:
        """Whether a target has paused, and it is not yet known if it stays so."""
        return not self.halts and any(each.paused for each in self.targets)

    def _wait_for_verdicts(self) -> None:
        self.owner.browser.changed.wait(lambda: not self.is_judging(), Deadline.after(_JOB_TIMEOUT))

    def _publish(self) -> None:
        state = self.owner.responsiveness
        with self._lock:
            if not state.is_debugged:
                return
            before, state.pause = state.pause, halt.pause if (halt := self.halt) else None
            state.is_held = self.is_judging()
        if state.pause is not before:
            self.owner.browser.announce_tabs()
        self.owner.browser.changed.notify()

    def _turn_off_if_idle(self) -> None:
        with self._lock:
            paused = any(each.paused for each in self.targets)
            if not (self._verbs or self.breakpoints or self.steps or paused):
                self._switch_off()

    def _switch_off(self) -> None:
        with self._lock:
            if not self.is_on:
                return
            targets, self._targets, self.is_on = self.targets, {}, False
            self.halts.clear()
            self._publish()
            self.owner.responsiveness.is_debugged = False
            browser = self.owner.browser
            for target in targets if browser.connected else ():
                target.sync(())
                browser.overrides.sync(target.channel)
            if browser.connected:
                browser.live.sync_auto_attach()


class _Events(SessionState):
    """Brings each target's events to the debugger of its tab."""

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser)
        for method, handler in {
            "Debugger.scriptParsed": TabDebugger.on_script,
            "Debugger.breakpointResolved": TabDebugger.on_resolved,
            "Debugger.paused": TabDebugger.on_paused,
            "Debugger.resumed": TabDebugger.on_resumed,
            "Runtime.exceptionThrown": TabDebugger.on_reported,
            "Runtime.consoleAPICalled": TabDebugger.on_reported,
            "Runtime.executionContextDestroyed": TabDebugger.on_document_gone,
            "Runtime.executionContextsCleared": TabDebugger.on_document_gone,
            "Inspector.targetCrashed": TabDebugger.on_document_gone,
            "Page.domContentEventFired": TabDebugger.on_loaded,
        }.items():
            self._listen(method, handler)
        browser.listen_to_all("Target.detachedFromTarget", lambda _, params: self._detached(params))
        browser.listen_to_browser("Target.detachedFromTarget", self._detached)
        browser.overrides.settings.append(self._commands)
        browser.leave_hooks.append(self._leave)

    def _debuggers(self, tabs: list[Tab]) -> list[TabDebugger]:
        return [tab.state(TabDebugger) for tab in tabs if tab.responsiveness.is_debugged]

    def _commands(self, channel: TargetChannel) -> list[Command]:
        debuggers = self._debuggers(channel.tabs)
        debuggers.sort(key=lambda each: not each.target_of(channel))  # a worker stays with one
        return list(debuggers[0].commands()) if debuggers else []

    def _listen(
        self, method: str, handler: Callable[[TabDebugger, DebugTarget, Json], object]
    ) -> None:
        def handle(channel: TargetChannel, params: Json) -> None:
            for debugger in self._debuggers(self.browser.tabs):
                if not debugger.target_of(channel):  # V8 reports each script and pause only once
                    self.browser.overrides.wait_for_sync()
                if target := debugger.target_of(channel):
                    handler(debugger, target, params)

        self.browser.listen_to_all(method, handle)

    def _detached(self, params: Json) -> None:
        for debugger in self._debuggers(self.browser.tabs):
            debugger.on_detached(params["sessionId"])

    def _leave(self) -> None:
        for debugger in self._debuggers(self.browser.tabs):
            debugger.close()
