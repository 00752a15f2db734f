"""The tables under the Web Vitals: their phases, and the requests and scripts that cost time."""

import re

from cdp_repl.devtools.performance.timings import milliseconds
from cdp_repl.devtools.sources import SourceMaps
from cdp_repl.devtools.sources.place import file_name
from cdp_repl.devtools.sources.served import ServedFile
from cdp_repl.render import Column, Table
from cdp_repl.wire.connection import Json

_PHASES = (
    Column("metric", "key"),
    Column("phase", show=lambda row: re.sub("[A-Z]", r" \g<0>", row["phase"]).lower()),
    milliseconds("ms", "ms"),
)
_REQUESTS = (
    Column("url", title="render-blocking request"),
    milliseconds("ms", "ms"),
    milliseconds("end", "done at"),
)
_MAX_SCRIPTS = 10
_SCRIPTS = (
    Column("place", "key", title="long script"),
    Column("function", "code"),
    milliseconds("ms", "ms"),
    milliseconds("layoutMs", "forced layout"),
    Column("invoker", "dim", title="called by"),
)


def phase_table(phases: dict[str, dict[str, float]]) -> Table[Json]:
    rows = [
        {"metric": metric, "phase": phase, "ms": ms}
        for metric, own in phases.items()
        for phase, ms in own.items()
    ]
    return Table(rows, _PHASES, noun="phase")


def request_table(requests: list[Json]) -> Table[Json]:
    return Table(sorted(requests, key=lambda row: -row["end"]), _REQUESTS, noun="request")


def script_table(scripts: list[Json], maps: SourceMaps) -> Table[Json]:
    rows = [
        _entry_point(each, maps) | {key: each[key] for key in ("ms", "layoutMs", "invoker")}
        for each in sorted(scripts, key=lambda each: -each["ms"])[:_MAX_SCRIPTS]
    ]
    return Table(rows, _SCRIPTS, noun="script")


def _entry_point(script: Json, maps: SourceMaps) -> Json:
    url, name = script["url"], script["name"]
    # A script's own first run has no function, and its first character says nothing of the cost.
    if not (at := script["position"] > 0 and _position(script, maps)):
        return {"place": file_name(url) if url else None, "function": name or None}
    return {
        "place": str(maps.place(url, *at)),
        "function": maps.function_name(name, url, *at) or None,
    }


def _position(entry: Json, maps: SourceMaps) -> tuple[int, int] | None:
    """Chrome gives an offset, and not into which of a document's inline scripts."""
    offset, found = entry["position"], set()
    scripts = [each for each in maps.scripts() if each.url == entry["url"]]
    for script, text in maps.texts(scripts).items():
        served = ServedFile(text)
        is_named = served.units[:offset].rstrip().endswith(entry["name"])
        fits = is_named and re.match(r"\(|async\b|[\w$]+\s*=>", served.units[offset : offset + 99])
        if offset < len(served.units) and (fits or len(scripts) == 1):
            line, column = served.position(offset)
            found.add((line + script.start[0], column + script.start[1] * (line == 0)))
    return found.pop() if len(found) == 1 else None
