"""Putting line breakpoints into the scripts whose source maps have their files.

While a line breakpoint is set, each script with a map waits for that map before it runs.
"""

from collections.abc import Iterable

from cdp_repl.devtools.debugger.breakpoints import Breakpoint
from cdp_repl.devtools.debugger.names import Names
from cdp_repl.devtools.debugger.scripts import Position, Script, has_ending, position_of
from cdp_repl.devtools.debugger.target import Binding, DebugTarget
from cdp_repl.errors import CDPError, UsageError
from cdp_repl.wire.connection import Json

_MAX_SLIDE = 5  # lines by which a breakpoint moves down to find code
_REACH = 200  # columns after a mapping in which its statement may have a place to stop
_SERVER_FRAMES = ("about://React/", "rsc://React/")  # stand-ins, made only to show in stacks


def bind(target: DebugTarget, scripts: Iterable[Script], breakpoints: list[Breakpoint]) -> None:
    """Bind each line breakpoint in those scripts that have its file and do not have it yet."""
    lines = [each for each in breakpoints if each.kind == "line"]
    for script in scripts if lines else ():
        if not (script.has_map and target.owns(script)):
            continue
        for each in lines:
            if each not in script.tried:
                for file in script.files:
                    if has_ending(file, each.target):
                        each.is_mapped = True
                        _bind_if_newest(target, script, file, each)
                script.tried.add(each)


def _bind_if_newest(target: DebugTarget, script: Script, file: str, each: Breakpoint) -> None:
    """After a hot update the old versions are still there, with other code at the line."""
    if script.url.startswith(_SERVER_FRAMES):
        problem = "its code runs on the server, which `connect` can reach with Node's --inspect"
        target.bindings.append(Binding(each, script, problem=problem))
        return
    for old in target.bindings.copy():
        if old.breakpoint is each and old.script and script.replaces(old.script, file):
            target.unbind(old)
    if not any(other.replaces(script, file) for other in target.scripts.copy().values()):
        _bind_in(target, script, file, each)


def _bind_in(target: DebugTarget, script: Script, file: str, each: Breakpoint) -> None:
    lines = range(each.line, each.line + _MAX_SLIDE + 1)
    found = (
        _locations(target, script, file, line, each.column * (line == each.line)) for line in lines
    )
    if not (locations := next(filter(None, found), None)):
        problem = f"the script has no code for that line or the {_MAX_SLIDE} after it"
        target.bindings.append(Binding(each, script, problem=problem))
    for location in locations or ():
        target.bindings.append(binding := Binding(each, script))
        try:
            params = {"location": location, "condition": _expression(script, location, each)}
            answer = target.direct.call("Debugger.setBreakpoint", params)
            binding.id, binding.locations = answer["breakpointId"], [answer["actualLocation"]]
        except UsageError as error:
            binding.problem = error.message.removesuffix(".")
        except CDPError as error:
            taken = "already exists" in error.message
            binding.problem = "another breakpoint is already there" if taken else error.message


def _locations(
    target: DebugTarget, script: Script, file: str, line: int, column: int
) -> list[Json]:
    """The first place to stop on an original line, in each copy that the bundler made of it."""
    found: dict[Position, Json] = {}
    first = None
    for original_column, (row, start) in script.generated(file, line):
        if first is not None and original_column > first:
            break
        if original_column < column:
            continue
        # A `return` may stop only at its line's very end, which a range within the line leaves out.
        for location in _stops(target, script, (row, start), (row, start + _REACH)) or _stops(
            target, script, (row, start), (row + 1, 0)
        ):
            place = script.place(position_of(location))
            if (place.url, place.line) == (file, line):
                location.pop("type", None)
                found[position_of(location)], first = location, original_column
            break
    return list(found.values())


def _stops(target: DebugTarget, script: Script, start: Position, end: Position) -> list[Json]:
    span = {
        name: {"scriptId": script.id, "lineNumber": line, "columnNumber": column}
        for name, (line, column) in (("start", start), ("end", end))
    }
    return list(target.direct.call("Debugger.getPossibleBreakpoints", span)["locations"])


def _expression(script: Script, location: Json, each: Breakpoint) -> str:
    if not (each.condition or each.log):
        return ""
    names = Names(script, position_of(location))
    return each.expression(*(js and names.translate(js) for js in (each.condition, each.log)))
