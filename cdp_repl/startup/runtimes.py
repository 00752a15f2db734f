"""The start and the end of a process that we have connected to: Node, Deno or workerd."""

import threading
from contextlib import suppress

from cdp_repl.browser.runtime import Runtime
from cdp_repl.devtools.debugger.controller import TabDebugger
from cdp_repl.devtools.debugger.stepping import Step
from cdp_repl.devtools.sources import SourceMaps
from cdp_repl.errors import Error, NotConnected
from cdp_repl.page.input.watcher import wait_at_most
from cdp_repl.wire.deadline import Deadline, deadline

_FIRST_LINE_TIMEOUT = 3  # a process under --inspect-wait comes to no pause
_TIMEOUT = 2  # seconds for each question that no user has asked


def take_on(runtime: Runtime) -> str:
    """Start it if it waits for a debugger, and watch for its exit. The result says where it is."""
    was_waiting = runtime.is_waiting
    if was_waiting:
        _run_to_first_line(runtime)
    threading.Thread(target=_watch, args=(runtime,), name="cdp-repl runtime", daemon=True).start()
    if not was_waiting:
        return ""
    debugger = runtime.state(TabDebugger)
    try:
        wait_at_most(runtime, _FIRST_LINE_TIMEOUT, lambda: debugger.halt)
    except NotConnected as exited:
        return exited.message
    if halt := debugger.halt:
        # A loader such as tsx runs first, and V8 stops there.
        where = "before its own code" if halt.frame.is_ignored else f"at {halt.pause.place}"
        return f"It is paused {where}. `debug resume` runs it."
    return "It was waiting for us, and now runs. With --inspect-brk, `debug wait` finds its start."


def _run_to_first_line(runtime: Runtime) -> None:
    runtime.is_waiting = False
    debugger = runtime.state(TabDebugger)
    with debugger.in_use():
        # With a step under way, the debugger stays on for a first line that is slow to load.
        debugger.steps[debugger.targets[0]] = Step("pause", [], reason="Start")
        runtime.channel.call("Runtime.runIfWaitingForDebugger")


def _watch(runtime: Runtime) -> None:
    connection, changed = runtime.targets.connection, runtime.browser.changed

    def can_exit() -> bool:
        # A profile or a coverage count lives in the process until its `stop`.
        return runtime.has_ended and not runtime.shared.is_enabled("Profiler")

    def has_news() -> bool:
        return bool(connection.lost or runtime.is_waiting or can_exit())

    _list_scripts(runtime)  # Deno lists none at its exit
    while not connection.lost:
        changed.wait(has_news, Deadline.after(3600))
        if can_exit():
            _let_exit(runtime)
        elif runtime.is_waiting:  # we connected before it had begun to wait
            with suppress(Error):
                _run_to_first_line(runtime)


def _list_scripts(runtime: Runtime) -> None:
    """So that `console` and `errors` can give original places after the exit."""
    with suppress(Error), deadline(_TIMEOUT):
        runtime.state(SourceMaps).scripts()


def _let_exit(runtime: Runtime) -> None:
    """Node and Deno do not exit while a debugger is connected."""
    code = None
    _list_scripts(runtime)
    with suppress(Error), deadline(_TIMEOUT):
        # Node runs this after `process.exit` or a crash, but not once its event loop has run dry.
        asked = {"expression": "process.exitCode"}
        code = runtime.channel.call("Runtime.evaluate", asked)["result"].get("value")
    said = f" with code {code}" if isinstance(code, int) else ""
    hint = "`console` and `errors` list what it logged. Start it again, and `connect`."
    exited = NotConnected(f"{runtime.product} has exited{said}.", hint, code="exited")
    runtime.targets.connection.close(exited)
