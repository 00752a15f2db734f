"""Our debugger on one page, cross-site frame or worker."""

import threading
from collections import OrderedDict
from collections.abc import Iterable
from concurrent.futures import Future
from dataclasses import dataclass, field

from cdp_repl.browser.channel import TargetChannel
from cdp_repl.browser.tab import TabChannel
from cdp_repl.devtools.debugger.breakpoints import Breakpoint
from cdp_repl.devtools.debugger.scripts import Script, has_ending
from cdp_repl.wire.connection import Channel, Json

MAX_SCRIPTS = 20_000
_NOT_COMPILED = (".js", ".cjs", ".mjs")
_MAX_ANONYMOUS = 2000  # each of our own calls into the page is one


@dataclass(eq=False)
class Binding:
    """A line breakpoint as V8 has it: in one script, or in all that have an address.

    Attributes:
        id: V8's, unless it has refused or not yet answered.
        locations: Where it is in force, each a Debugger.Location.
        problem: Why it is nowhere in its script.
        is_entry: It is on a module's first statement, to hold that while its map is read.
    """

    breakpoint: Breakpoint
    script: Script | None
    id: str = ""
    locations: list[Json] = field(default_factory=list)
    problem: str = ""
    is_entry: bool = False


class DebugTarget:
    """Its methods never block, and so may run on the pump.

    Attributes:
        direct: The same session, for commands that are answered although the tab is paused.
        paused: The event of the pause that it is in, whether or not a user will see it.
        pauses: How many it has had.
        entry_ids: V8's ids of the bindings on first statements, also of those since removed.
        ready: Done once V8 has reported the scripts that were there before.
    """

    def __init__(self, channel: TargetChannel) -> None:
        self.channel = channel
        self.direct = Channel(channel.connection, channel.session_id)
        self.paused: Json | None = None
        self.pauses = 0
        self.entry_ids: set[str] = set()
        self.bindings: list[Binding] = []
        self.scripts: OrderedDict[str, Script] = OrderedDict()
        self.ready = channel.submit("Debugger.setAsyncCallStackDepth", {"maxDepth": 32})
        self._anonymous: OrderedDict[str, Script] = OrderedDict()
        self._undo: dict[tuple[str, str], tuple[str, Json]] = {}
        self._instrumented = False
        self._lock = threading.RLock()

    def script(self, script_id: str, url: str = "") -> Script:
        """One that has been reported, or else what a stack says of it."""
        known = self.scripts.get(script_id) or self._anonymous.get(script_id)
        return known or Script(self.channel, {"scriptId": script_id, "url": url})

    def add_script(self, params: Json) -> Script:
        script = Script(self.channel, params)
        named = script.url or script.has_map
        kept, limit = (self.scripts, MAX_SCRIPTS) if named else (self._anonymous, _MAX_ANONYMOUS)
        kept[script.id] = script
        for each in self.bindings.copy() if not script.has_map else ():
            # Node has only stripped its types, so its lines are the file's own.
            if each.is_entry and has_ending(script.url, each.breakpoint.target):
                self.unbind(each)
        if len(kept) > limit:
            kept.popitem(last=False)
        return script

    def owns(self, script: Script) -> bool:
        """False for a script of another target in the same process, which V8 reports to both."""
        channel = self.channel
        frame = isinstance(channel, TabChannel) and channel.tab.frames.get(script.frame_id)
        return not frame or frame.channel is channel

    def drop_scripts(self, context_id: int | None) -> None:
        """Forget the scripts of a document that has ended, or of all."""
        gone = {
            each.id for each in self.scripts.copy().values() if context_id in (None, each.context)
        }
        for script_id in gone:
            self.scripts.pop(script_id, None)
        for binding in self.bindings.copy():
            binding.locations = [each for each in binding.locations if each["scriptId"] not in gone]
            if binding.script and binding.script.id in gone:
                self.unbind(binding)

    def hit(self, paused: Json) -> list[Binding]:
        """The bindings that caused a pause, or that have been put at its place since."""
        at = paused["callFrames"][0]["location"] if paused.get("atEntry") else None
        ids = paused.get("hitBreakpoints", ())
        found = (each for each in self.bindings.copy() if not each.is_entry)
        return [each for each in found if each.id in ids or at in each.locations]

    def unbind(self, binding: Binding) -> None:
        with self._lock:
            if binding in self.bindings:
                self.bindings.remove(binding)
        if binding.id:
            self.channel.submit("Debugger.removeBreakpoint", {"breakpointId": binding.id})

    def sync(self, breakpoints: Iterable[Breakpoint]) -> None:
        """Set and remove the breakpoints that need no script to be read."""
        with self._lock:
            wanted = list(breakpoints)
            for binding in self.bindings.copy():
                each = binding.breakpoint
                if each not in wanted or (each.is_mapped and not binding.script):
                    self.unbind(binding)
            lines = [each for each in wanted if each.kind == "line"]
            for each in lines:
                by_url = (b for b in self.bindings if b.breakpoint is each and not b.script)
                if not each.is_mapped and not any(by_url):
                    self._bind_by_url(each)
                    # V8's instrumentation breakpoint misses CommonJS modules.
                    if self.channel.is_runtime and not each.target.endswith(_NOT_COMPILED):
                        self._bind_by_url(each, is_entry=True)
            self._instrument(bool(lines))
            if self.channel.shows_documents:
                self._sync_dom_debugger(wanted)

    def _bind_by_url(self, each: Breakpoint, *, is_entry: bool = False) -> None:
        binding = Binding(each, None, is_entry=is_entry)
        self.bindings.append(binding)
        params = {
            "urlRegex": each.url_regex,
            "lineNumber": each.line - 1,
            "columnNumber": max(each.column - 1, 0),
            "condition": each.expression(each.condition, each.log),
        }
        if is_entry:
            params = {"urlRegex": each.compiled_url_regex, "lineNumber": 0, "columnNumber": 0}

        def note(answer: Json) -> None:
            binding.id, binding.locations = answer["breakpointId"], answer["locations"]
            if is_entry:
                self.entry_ids.add(binding.id)
            if binding not in self.bindings:
                self.unbind(binding)

        def send(_: object = None) -> Future[Json]:
            return self.channel.then("Debugger.setBreakpointByUrl", params, note)

        # Chrome sends this command by a faster way than Debugger.enable, which it may overtake.
        was_ready = self.ready.done()
        send()
        if not was_ready:
            self.ready.on_pump(lambda _: binding.id or send())

    def _instrument(self, wanted: bool) -> None:
        """Have V8 wait before each script that has a map, so that no line can be missed."""
        key = ("instrumentation", "")
        if wanted and not self._instrumented:

            def note(answer: Json) -> None:
                self._undo[key] = "Debugger.removeBreakpoint", answer

            params = {"instrumentation": "beforeScriptWithSourceMapExecution"}
            self.channel.then("Debugger.setInstrumentationBreakpoint", params, note)
            self._instrumented = True
        elif not wanted and key in self._undo:
            self.channel.submit(*self._undo.pop(key))
            self._instrumented = False

    def _sync_dom_debugger(self, breakpoints: list[Breakpoint]) -> None:
        wanted = {
            ("EventListenerBreakpoint", each.target): {"eventName": each.target}
            for each in breakpoints
            if each.kind == "event"
        }
        if any(each.kind == "request" for each in breakpoints):
            wanted["XHRBreakpoint", ""] = {"url": ""}  # Chrome knows no globs
        for key in self._undo.keys() - wanted.keys() - {("instrumentation", "")}:
            self.channel.submit(*self._undo.pop(key))
        for key in wanted.keys() - self._undo.keys():
            self.channel.submit(f"DOMDebugger.set{key[0]}", wanted[key])
            self._undo[key] = f"DOMDebugger.remove{key[0]}", wanted[key]
