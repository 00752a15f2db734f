"""What a minifier's classes and functions are called in their original files."""

from typing import TYPE_CHECKING

from cdp_repl.devtools.sources import SourceMaps
from cdp_repl.wire.connection import Json

if TYPE_CHECKING:
    from cdp_repl.devtools.heap.analysis import HeapAnalysis
    from cdp_repl.devtools.heap.snapshot_file import ScriptPosition

_MAX_ROWS = 100
_MAX_DEFINITIONS = 3  # a minifier gives one name to many things


def add_original_names(rows: list[Json], analysis: "HeapAnalysis", maps: SourceMaps) -> None:
    """Set `original` in the first rows, where a map gives another name."""
    for row in rows[:_MAX_ROWS]:
        name = row["class"].removesuffix("()")
        places = analysis.definitions(row["class"], _MAX_DEFINITIONS + 1)
        names = [_original(name, with_url(each, maps), maps) for each in places[:_MAX_DEFINITIONS]]
        if set(names) - {name}:
            names = [each + row["class"].removeprefix(name) for each in names]
            others = ["others"] * (len(places) > _MAX_DEFINITIONS)
            row["original"] = ", ".join(dict.fromkeys(names + others))


def with_url(at: "ScriptPosition", maps: SourceMaps) -> "ScriptPosition":
    """An older V8's snapshot has only a script's id, and Node names some scripts by their path."""
    if ":" in at.url:
        return at
    return at._replace(url=maps.url_of(maps.owner.script_channel, at.script_id) or at.url)


def _original(name: str, at: "ScriptPosition", maps: SourceMaps) -> str:
    if not maps.map_for(at.url) or not (served := maps.served(at.url)):
        return name
    # A class with no constructor of its own is placed at its keyword, before its name.
    starts = served.line_starts[at.line : at.line + 1]
    is_before = starts and served.units.startswith(f"class {name}", starts[0] + at.column)
    return maps.function_name(name, at.url, at.line, at.column + len("class ") * bool(is_before))
