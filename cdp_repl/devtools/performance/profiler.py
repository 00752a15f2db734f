"""CPU profiles of a page's JavaScript."""

import json
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise

from cdp_repl.browser.channel import TargetChannel
from cdp_repl.commands import PageHandle, verb
from cdp_repl.devtools.console.listing import short_place
from cdp_repl.devtools.performance.flame_graph import Call
from cdp_repl.devtools.performance.timings import ProfileTimings, Timings, milliseconds
from cdp_repl.devtools.sources import SourceMaps
from cdp_repl.devtools.sources.place import file_name
from cdp_repl.devtools.sources.versions import Moment
from cdp_repl.errors import UsageError
from cdp_repl.files import StrPath, write_file
from cdp_repl.page.dom.world import BUNDLE_URL
from cdp_repl.render import Column, Done
from cdp_repl.wire.connection import Json

_SAMPLING_MICROSECONDS = 200
_NOT_WORK = ("(root)", "(idle)")
FUNCTION_COLUMNS = (
    milliseconds("selfMs", "self ms"),
    milliseconds("totalMs", "total ms"),
    Column("function", "code"),
    Column("url", "dim", show=lambda row: short_place(row["url"], row["line"]), title="place"),
    Column("line", hidden=True),
    Column("column", hidden=True),
)

Function = tuple[str, str, int, int]


class _Run:
    """A tab's profile. It stays here until it is saved, so that a bad path loses nothing."""

    def __init__(self) -> None:
        self.channel: TargetChannel | None = None
        self.isolate = ""
        self.profile: Json | None = None


class CpuProfiler(PageHandle):
    """`page.profiler`."""

    @verb("profiler start", group="Debug", does="change", needs_page=False, needs="profiler")
    def start(self) -> Done:
        """Start to sample the JavaScript of the tab, or of the chosen frame or worker."""
        run, channel = self._tab.state(_Run), self._tab.script_channel
        if run.channel and not run.channel.gone:
            raise UsageError("The profiler is already running.", "Run `profiler stop PATH` first.")
        channel.call("Profiler.enable")
        channel.call("Profiler.setSamplingInterval", {"interval": _SAMPLING_MICROSECONDS})
        channel.call("Profiler.start")
        run.channel, run.isolate, run.profile = channel, _isolate(channel), None
        return Done("Profiling. `profiler stop PATH` saves the profile.")

    @verb("profiler stop", group="Debug", does="change", needs_page=False, needs="profiler")
    def stop(self, path: StrPath) -> Timings:
        """Save the CPU profile, and list the functions that took the most time.

        Args:
            path: The file to write, such as page.cpuprofile.
        """
        run = self._tab.state(_Run)
        if not (channel := run.channel):
            message = f"The profiler is not running in tab {self._tab.id}."
            raise UsageError(message, "Run `profiler start` first.")
        profile = run.profile = run.profile or channel.call("Profiler.stop")["profile"]
        moved = _isolate(channel) != run.isolate
        saved = write_file(path, json.dumps(profile, separators=(",", ":")).encode(), private=True)
        run.channel = run.profile = None
        note = f"{(profile['endTime'] - profile['startTime']) / 1e6:.2f} s profiled"
        note += ", since the tab moved to another process." if moved else "."
        maps = self._tab.state(SourceMaps)
        try:
            use_original_names(profile, maps)
        finally:
            channel.submit("Profiler.disable")  # at which a process that has ended exits
        note = " ".join([note, *maps.take_notes()])
        return ProfileTimings(
            hottest_functions(profile), FUNCTION_COLUMNS, saved, note, _calls(profile)
        )


def use_original_names(profile: Json, maps: SourceMaps) -> None:
    now = Moment.now(maps.owner)

    @cache
    def original(script_id: str, name: str, url: str, line: int, column: int) -> Json:
        with maps.as_of(replace(now, script_id=lambda _: script_id)):
            if url in ("", BUNDLE_URL) or not (place := maps.place(url, line, column)).source:
                return {}
            name = maps.function_name(name, url, line, column)
        position = {"lineNumber": place.line - 1, "columnNumber": place.column - 1}
        return {"functionName": name, "url": place.url, **position}

    for frame in (node["callFrame"] for node in profile["nodes"]):
        keys = ("functionName", "url", "lineNumber", "columnNumber")
        frame |= original(str(frame.get("scriptId")), *(frame[key] for key in keys))


def _calls(profile: Json) -> Call:
    nodes = {node["id"]: node for node in profile["nodes"]}
    in_node, root = _sampled_time(profile), Call()
    pending = [(profile["nodes"][0], root)]
    for node, call in pending:
        for child in (nodes[each] for each in node.get("children", ())):
            name, url, line, _ = function = _function(child["callFrame"])
            if name not in _NOT_WORK:
                callee = call.callees.setdefault(function, Call(name, url and file_name(url), line))
                pending.append((child, callee))
    total: Counter[int] = Counter()
    for node, call in reversed(pending):
        total[node["id"]] = in_node[node["id"]] + sum(total[x] for x in node.get("children", ()))
        call.time += total[node["id"]]
    return root


def _isolate(channel: TargetChannel) -> str:
    return str(channel.call("Runtime.getIsolateId")["id"])


def hottest_functions(profile: Json, in_node: Counter[int] | None = None) -> list[Json]:
    """Each function's own time, and its time with all that it called, from a Profiler.Profile.

    `in_node` stands for its samples, if they have been added up already.
    """
    nodes = {node["id"]: node for node in profile["nodes"]}
    own: Counter[Function] = Counter()
    total: Counter[Function] = Counter()
    in_node = _sampled_time(profile) if in_node is None else in_node
    # Depth first and without recursion, as stacks run deep. None marks the way in.
    pending: list[tuple[int, int | None]] = [(profile["nodes"][0]["id"], None)]
    on_stack: Counter[Function] = Counter()
    elapsed = 0
    while pending:
        node_id, entered_at = pending.pop()
        function = _function(nodes[node_id]["callFrame"])
        if entered_at is None:
            pending.append((node_id, elapsed))
            pending += [(child, None) for child in nodes[node_id].get("children", ())]
            on_stack[function] += 1
            own[function] += in_node[node_id]
            elapsed += in_node[node_id]
        else:
            on_stack[function] -= 1
            if not on_stack[function]:  # a recursive call is already in its caller's total
                total[function] += elapsed - entered_at
    return [
        {"selfMs": time / 1000, "totalMs": total[name, url, line, column] / 1000}
        | {"function": name, "url": url, "line": line or None, "column": column or None}
        for (name, url, line, column), time in own.most_common()
        if name not in _NOT_WORK
    ]


def _sampled_time(profile: Json) -> Counter[int]:
    """Microseconds by node. A sample lasts until the next, and they may be out of order."""
    now, moments = profile["startTime"], []
    for node_id, delta in zip(profile["samples"], profile["timeDeltas"], strict=True):
        now += delta
        moments.append((now, node_id))
    times: Counter[int] = Counter()
    for (start, node_id), (end, _) in pairwise(sorted(moments)):
        times[node_id] += end - start
    return times


def _function(frame: Json) -> Function:
    if frame["url"] == BUNDLE_URL:
        return "(cdp_repl)", "", 0, 0
    name = frame["functionName"] or "(anonymous)"
    return name, frame["url"], frame["lineNumber"] + 1, frame["columnNumber"] + 1
