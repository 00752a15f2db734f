"""The `debug` verbs."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, Any, Literal

from cdp_repl.commands import Flag, PageHandle, verb
from cdp_repl.devtools.debugger import dom_breakpoints
from cdp_repl.devtools.debugger.breakpoints import Breakpoint, Kind, parse_place
from cdp_repl.devtools.debugger.controller import TabDebugger
from cdp_repl.devtools.debugger.halt import Halt
from cdp_repl.devtools.debugger.results import Stop
from cdp_repl.devtools.debugger.status import status, unique_ending
from cdp_repl.devtools.debugger.stepping import Step, StepKind
from cdp_repl.devtools.debugger.target import DebugTarget
from cdp_repl.errors import Error, NotConnected, Timeout, UsageError
from cdp_repl.page.dom.locate import Target, locate
from cdp_repl.page.input.watcher import wait_at_most
from cdp_repl.render import Column, Done, Table
from cdp_repl.text import counted, quoted
from cdp_repl.urls import UrlMatcher
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import deadline

MAX_BREAKPOINTS = 200
_RUN_TIMEOUT = 3  # seconds for which a verb waits for the next stop before it says that none came
_NEXT_TASK = 0.1
_NO_PAUSE_IN_EVAL = "This runtime cannot pause in code that `eval` runs, as it can in a request."
_DEBUG: dict[str, Any] = {
    "group": "DevTools",
    "guard": "tab",
    "needs": "debugger",
    "needs_page": False,
}
_BREAKPOINT_COLUMNS = (
    Column("id", "key"),
    Column("breakpoint", "code"),
    Column("if", "code"),
    Column("log", "code"),
    Column("hits", "number"),
    Column("bound", title="status", show=lambda row: _state(row)),
    Column("places", hidden=True),
    Column("problem", hidden=True),
)
_FRAME_COLUMNS = (
    Column("frame", "key", show=lambda row: f"{row['frame']}{' *' * row['chosen']}"),
    Column("function", "code", show=lambda row: row["function"] or "(anonymous)"),
    Column("place"),
    Column("async", "dim"),
    *(Column(name, hidden=True) for name in ("file", "line", "column", "chosen", "ignored")),
)
_VARIABLE_COLUMNS = (Column("scope", "dim"), Column("name", "key"), Column("value", "code"))


class Debug(PageHandle):
    """`page.debugger`."""

    @property
    def _debugger(self) -> TabDebugger:
        tab = self._tab
        tab.check_open()
        tab.attach()
        if (blocker := tab.blocker) and blocker.kind in ("crash", "dialog"):
            raise blocker.error()
        return tab.state(TabDebugger)

    @verb("debug break", does="change", does_with={"condition": "eval", "log": "eval"}, **_DEBUG)
    def break_at(
        self,
        place: str | None = None,
        *,
        condition: Annotated[str | None, Flag("--if")] = None,
        log: str | None = None,
        exceptions: Literal["uncaught", "all"] | None = None,
        request: str | None = None,
        event: str | None = None,
        dom: Target | None = None,
    ) -> Done:
        """Set a breakpoint. It outlasts reloads, and holds in the tab's frames and workers.

        Args:
            place: FILE:LINE or FILE:LINE:COLUMN. FILE is any unique ending of an original path.
            condition: Pause only if this JavaScript, in original names, is true.
            log: Do not pause, but write the value of this JavaScript to the console.
            exceptions: Pause where an exception is thrown.
            request: Pause where a fetch or XHR for a matching URL is sent; a glob or a part.
            event: Pause in the listeners for an event, such as click.
            dom: Pause where a script changes or removes this element or what is inside it.
        """
        given: dict[Kind, object] = {"line": place, "exceptions": exceptions, "request": request}
        given |= {"event": event, "dom": dom}
        kinds = [kind for kind, value in given.items() if value is not None]
        if len(kinds) != 1 or not str(given[kinds[0]]).strip():
            hint = "Give one of FILE:LINE, --exceptions, --request, --event and --dom."
            raise UsageError("A breakpoint needs one thing to pause at.", hint)
        if (condition or log) and not place:
            raise UsageError("--if and --log can be used only with FILE:LINE.")
        if exceptions not in (None, "uncaught", "all"):
            raise UsageError(f"--exceptions is `uncaught` or `all`, not {quoted(str(exceptions))}.")
        if request:
            UrlMatcher(request)
        debugger = self._debugger
        if kinds[0] not in ("line", "exceptions") and (runtime := self._browser.runtime):
            raise runtime.refusal(f"`debug break --{kinds[0]}`")
        new = Breakpoint(0, kinds[0], str(given[kinds[0]]))
        with debugger.in_use():
            if place:
                file, new.line, new.column = parse_place(place)
                new.target = unique_ending(debugger, file)
                new.condition, new.log = self._checked(condition), self._checked(log)
            if dom is not None:
                self._tab.check_usable()
                element = locate(self._tab, dom)
                new.target = dom if isinstance(dom, str) else element.ref
            before = debugger.breakpoints
            kept = [each for each in before if not each.is_replaced_by(new)]
            if len(kept) >= MAX_BREAKPOINTS:
                message = f"A tab can have {MAX_BREAKPOINTS} breakpoints."
                raise UsageError(message, "Remove some with `debug clear ID`.")
            new.id = next((each.id for each in before if each not in kept), 0) or debugger.next_id()
            if len(kept) < len(before):
                debugger.set_breakpoints(kept)  # V8 allows one at a place
            if dom is not None:
                dom_breakpoints.watch(new, element)
            debugger.set_breakpoints([*kept, new])
            row = status(debugger, new)
            scripts = (s for target in debugger.targets for s in target.scripts.copy().values())
            notes = [note for script in scripts for note in script.take_notes()]
            if (runtime := self._browser.runtime) and not runtime.shared.pauses_in_commands:
                notes += [_NO_PAUSE_IN_EVAL] if not before else []
            return Done("\n".join([_announcement(new, row), *notes]), **row)

    @verb("debug breakpoints", does="read", **_DEBUG)
    def breakpoints(self) -> Table[Json]:
        """List the breakpoints, each with where it is bound or why it is not."""
        debugger = self._tab.state(TabDebugger)
        rows = [status(debugger, each) for each in debugger.breakpoints]
        rows.sort(key=lambda row: row["id"])
        return Table(rows, _BREAKPOINT_COLUMNS, noun="breakpoint", note=debugger.passed_errors.last)

    @verb("debug clear", does="change", **_DEBUG)
    def clear(self, id: int | None = None) -> Done:
        """Remove one breakpoint, or all. A paused page stays paused.

        Args:
            id: Its number in `debug breakpoints`.
        """
        debugger = self._debugger
        kept = [each for each in debugger.breakpoints if id not in (None, each.id)]
        count = len(debugger.breakpoints) - len(kept)
        if id is not None and not count:
            raise UsageError(f"There is no breakpoint {id}.", "`debug breakpoints` lists them.")
        if debugger.is_on:
            with debugger.in_use():
                debugger.set_breakpoints(kept)
                if id is None and debugger.steps and not debugger.halt:
                    debugger.cancel_steps()
        still = f" The {self._tab.noun} is still paused." if debugger.halt else ""
        return Done(f"Removed {counted(count, 'breakpoint')}.{still}", removed=count)

    @verb("debug pause", does="change", **_DEBUG)
    def pause(self) -> Stop:
        """Pause the tab, or the chosen frame or worker: now, or else in its next script."""
        debugger = self._debugger
        with debugger.in_use():
            if not debugger.halt and (target := debugger.target_of(self._tab.script_channel)):
                debugger.steps[target] = Step("pause", [])
                target.direct.call("Debugger.pause")
                self._wait_for_stop(target, 1)
            return self._stop_or(
                f"No script is running, so the {self._tab.noun} will pause in the next one. "
                "`debug resume` cancels that."
            )

    @verb("debug resume", does="change", **_DEBUG)
    def resume(self) -> Stop:
        """Let the page go on. If it comes to another pause at once, show that."""
        debugger = self._debugger
        with _until_exit(), debugger.in_use():
            if debugger.steps and not debugger.halt:
                debugger.cancel_steps()
                return Stop(f"The {self._tab.noun} is running, and the pending pause is cancelled.")
            halt = self._halt()
            debugger.go_on(halt, None)
            self._wait_for_stop(halt.target, _NEXT_TASK)
            return self._stop_or("Resumed.")
        return self._exit()

    @verb("debug step", does="change", **_DEBUG)
    def step(self) -> Stop:
        """Run to the next original line, into any call on this one. Libraries are skipped."""
        return self._step("step")

    @verb("debug next", does="change", **_DEBUG)
    def next(self) -> Stop:
        """Run to the next original line, over any call or `await` on this one."""
        return self._step("next")

    @verb("debug out", does="change", **_DEBUG)
    def out(self) -> Stop:
        """Run until the current function has returned."""
        return self._step("out")

    @verb("debug wait", does="read", **_DEBUG)
    def wait(self) -> Stop:
        """Wait until the page pauses, as in a timer or a worker, and show where."""
        debugger = self._debugger
        with debugger.in_use():
            hint = "`debug breakpoints` shows which breakpoints are bound."
            awaited = f"the {self._tab.noun} to pause"
            try:
                self._browser.wait_until(lambda: debugger.halt, awaited, hint)
            except Timeout as error:
                raise Timeout(error.message, debugger.passed_errors.last or hint) from None
            return self._halt().report

    @verb("debug stack", does="read", **_DEBUG)
    def stack(self, *, all: bool = False) -> Table[Json]:
        """List the calls that led to the pause, async callers included.

        Args:
            all: With the frames in libraries.
        """
        with self._debugger.in_use():
            halt = self._halt()
            rows = [
                {"frame": index, "function": each.function, "place": f"{at.file}:{at.line}"}
                | {"async": each.via or None, "file": at.file, "line": at.line, "column": at.column}
                | {"chosen": index == halt.index, "ignored": each.is_ignored}
                for index, each in enumerate(halt.frames)
                if index == halt.index or not (each.script.is_ours if all else each.is_ignored)
                for at in [each.place]
            ]
        hidden = sum(not each.script.is_ours for each in halt.frames) - len(rows)
        note = f"{counted(hidden, 'frame')} in libraries; --all shows them." if hidden > 0 else ""
        return Table(rows, _FRAME_COLUMNS, noun="frame", note=note)

    @verb("debug frame", does="change", **_DEBUG)
    def frame(self, number: int | None = None) -> Stop:
        """Choose the call frame that `eval` and `debug scope` use, and show it.

        Args:
            number: Its number in `debug stack`. Without it, the chosen one is shown again.
        """
        with self._debugger.in_use():
            halt = self._halt()
            if number is not None and not 0 <= number < len(halt.frames):
                message = f"There is no frame {number}: they go from 0 to {len(halt.frames) - 1}."
                raise UsageError(message, "`debug stack` lists them.")
            halt.choose(halt.index if number is None else number)
            return halt.report

    @verb("debug scope", does="read", **_DEBUG)
    def scope(self) -> Table[Json]:
        """List the chosen frame's variables under their original names, innermost first.

        Globals and the variables of libraries are left out.
        """
        with self._debugger.in_use():
            frame = self._halt().frame
            if frame.via:
                message = "An async caller's variables are not kept."
                raise UsageError(message, "Choose a running frame, such as `debug frame 0`.")
            rows = [
                {"scope": each.scope, "name": each.name, "value": each.text}
                for each in frame.shown_variables()
            ]
        return Table(rows, _VARIABLE_COLUMNS, noun="variable")

    def _checked(self, js: str | None) -> str | None:
        """V8 would take a condition that does not compile as false."""
        if not (js := (js or "").strip().removesuffix(";")):
            return None
        script = {"expression": f"() => ({js}\n)", "sourceURL": "", "persistScript": False}
        target = self._debugger.target_of(self._tab.channel)
        answer = target.direct.call("Runtime.compileScript", script) if target else {}
        if details := answer.get("exceptionDetails"):
            problem = details.get("exception", {}).get("description", details["text"])
            raise UsageError(f"{quoted(js)} is not a JavaScript expression: {problem}.")
        return js

    def _halt(self) -> Halt:
        debugger = self._debugger
        wait_at_most(self._tab, None, lambda: not debugger.is_judging())
        if not (halt := debugger.halt):
            hint = "Set a breakpoint with `debug break FILE:LINE` and act, or run `debug pause`."
            raise UsageError(f"{self._tab.subject} is not paused.", hint, code="not_paused")
        return halt

    def _step(self, kind: StepKind) -> Stop:
        debugger = self._debugger
        with _until_exit(), debugger.in_use():
            halt = self._halt()
            debugger.go_on(halt, Step(kind, halt.frames))
            self._wait_for_stop(halt.target, _NEXT_TASK)
            if halt.target in debugger.steps:
                wait_at_most(self._tab, _RUN_TIMEOUT, lambda: halt.target not in debugger.steps)
            if halt.target in debugger.steps:
                return Stop(
                    f"The {self._tab.noun} is running, and the step has not reached a line yet. "
                    "`debug wait` waits for it, and `debug resume` cancels it."
                )
            return self._stop_or(f"The script ran to its end, and the {self._tab.noun} runs.")
        return self._exit()

    def _exit(self) -> Stop:
        lost = self._tab.targets.connection.lost
        assert lost
        return Stop(lost.message)

    def _wait_for_stop(self, target: DebugTarget, after_idle: float) -> None:
        """Wait until the running script has paused or ended, and a moment for the next one."""
        debugger, tab = self._tab.state(TabDebugger), self._tab
        with suppress(Timeout), deadline(_RUN_TIMEOUT) as until:
            while until.remaining and target not in debugger.halts:
                wait_at_most(tab, None, lambda: target in debugger.halts or not target.paused)
                pauses = target.pauses
                try:
                    target.direct.call("Runtime.getIsolateId")  # queues behind a running script
                except Error:
                    break
                if not target.paused and target.pauses == pauses:
                    wait_at_most(tab, after_idle, lambda: debugger.halt or debugger.is_judging())
                    break
        wait_at_most(tab, None, lambda: not debugger.is_judging())

    def _stop_or(self, message: str) -> Stop:
        halt = self._tab.state(TabDebugger).halt
        if (runtime := self._browser.runtime) and runtime.has_ended:
            if runtime.shared.is_enabled("Profiler"):
                return Stop(
                    "The program has ended. It exits at `profiler stop` or `coverage stop`."
                )
            self._browser.wait_until(lambda: False, "the process to exit")
        return halt.report if halt else Stop(message)


@contextmanager
def _until_exit() -> Iterator[None]:
    """A process that runs to its end is no failure of the verb that let it run."""
    try:
        yield
    except NotConnected as error:
        if error.code != "exited":
            raise


def _state(row: Json) -> str:
    return ", ".join(row["places"]) or ("set" if row["bound"] else f"not bound: {row['problem']}")


def _announcement(new: Breakpoint, row: Json) -> str:
    name = f"{'Logpoint' if new.log else 'Breakpoint'} {new.id}"
    if not row["bound"]:
        problem = row["problem"] + "." * (not row["problem"].endswith("?"))
        return (
            f"{name} at {new.label} is not bound: {problem} It is kept for scripts that load later."
        )
    if new.kind != "line":
        return f"{name}: {new.label}"
    moved = not any(each.endswith(f":{new.line}") for each in row["places"])
    return f"{name} at {_state(row)}" + f", as line {new.line} has no place to stop" * moved
