"""From the ranges of served text that ran, to the bytes and lines of original files."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from cdp_repl.devtools.coverage import style_rules
from cdp_repl.devtools.coverage.recording import Code, Usage
from cdp_repl.devtools.coverage.results import FileCoverage
from cdp_repl.devtools.coverage.style_rules import UNKNOWN, Face, Range, StyleSheet
from cdp_repl.devtools.debugger.scripts import MAX_PARSED
from cdp_repl.devtools.debugger.syntax import Syntax
from cdp_repl.devtools.sources import SourceMaps
from cdp_repl.devtools.sources.files import script_name
from cdp_repl.devtools.sources.place import is_generated, served_name
from cdp_repl.devtools.sources.served import ServedFile
from cdp_repl.devtools.sources.source_map import SourceMap

Counts = NDArray[np.int64]
_BLANK = [ord(each) for each in " \t"]
_NOT_CODE = [ord(each) for each in " \t\r\n{}()[];,"]


def by_file(
    maps: SourceMaps, usages: dict[Code, Usage], fonts: set[Face], animations: set[str]
) -> Iterator[FileCoverage]:
    """In the order of `usages`. A file comes once for each script or style sheet that has it."""
    sheets = {
        code: StyleSheet(ServedFile(code.text).units, usage.rules)
        for code, usage in usages.items()
        if code.kind == "css"
    }
    animations = animations.union(*(each.animation_names() for each in sheets.values()))
    for code, usage in usages.items():
        source_map = maps.map_for(code.url, code.map_url, code.hash)
        # An inline script's lines are those of its document.
        lead = 0 if source_map else code.start or 0
        served = ServedFile("\n" * lead + code.text)
        counts = np.full(len(served.units), UNKNOWN, np.int64)
        length = len(counts) - lead
        if sheet := sheets.get(code):
            counts[lead:] = _painted(length, sheet.ranges(fonts, animations))
        else:
            steps = np.zeros(length + 1, np.int64)
            offsets = np.minimum(np.array([*usage.steps], np.int64), length)
            np.add.at(steps, offsets, np.array([*usage.steps.values()], np.int64))
            counts[lead:] = steps.cumsum()[:-1]
        yield from _attribute(code, served, counts, source_map)


def _painted(length: int, ranges: Iterable[Range]) -> Counts:
    """How often each character ran."""
    counts = np.full(length, UNKNOWN, np.int64)
    for start, end, count in sorted(ranges, key=lambda each: (each[0], -each[1])):
        counts[start:end] = count
    return counts


def _comments(kind: str, served: ServedFile) -> list[tuple[int, int]]:
    if kind == "css":
        return style_rules.comments(served.units)
    return Syntax(served.text).comments() if len(served.text) <= MAX_PARSED else []


def _attribute(
    code: Code, served: ServedFile, counts: Counts, source_map: SourceMap | None
) -> list[FileCoverage]:
    """What no mapping covers is left under the served file's own name."""
    units = np.frombuffer(served.units.encode("utf-16-le", "surrogatepass"), np.uint16)
    is_half = (units >= 0xD800) & (units < 0xE000)
    sizes = (1 + (units >= 0x80) + ((units >= 0x800) & ~is_half)).astype(np.uint8)
    starts = np.array([*served.line_starts, len(units)])
    if source_map:
        offsets, owners, lines = _pieces(source_map, starts)
    else:
        offsets, lines = starts[:-1], np.arange(len(starts) - 1)
        owners = np.zeros_like(lines)
    lengths = np.diff(offsets, append=len(units))
    owner, line = np.repeat(owners.astype(np.int32), lengths), np.repeat(lines, lengths)
    kind = code.kind
    name = (script_name if kind == "js" else served_name)(code.url, source_map)
    files = [FileCoverage(name, code.url, kind, None if source_map else served.text)]
    files[0].is_inline = code.start is not None
    for each in source_map.sources if source_map else ():
        files.append(FileCoverage(each.file, each.url, kind, each.content, each.ignored))
    used, unused = (np.bincount(owner, sizes * x, len(files)) for x in (counts > 0, counts == 0))
    for at, file in enumerate(files):
        file.used_bytes, file.unused_bytes = int(used[at]), int(unused[at])
    # A line ran as often as its busiest code. Brackets alone would credit a skipped block.
    is_code = (counts != UNKNOWN) & ~np.isin(units, _NOT_CODE)
    for start, end in _comments(kind, served):
        is_code[start:end] = False
    if source_map:  # a mapping reaches to the next, but only its start is sure to be that line's
        is_start = np.zeros(len(units) + 1, bool)
        filled = np.append(np.flatnonzero(~np.isin(units, _BLANK)), len(units))
        is_start[filled[filled.searchsorted(offsets)]] = True  # after any indentation
        is_code &= is_start[:-1] & (owner > 0)
    keys, groups = np.unique(
        owner[is_code].astype(np.int64) << 32 | line[is_code], return_inverse=True
    )
    hits = np.zeros(len(keys), np.int64)
    np.maximum.at(hits, groups, counts[is_code])
    for key, count in zip(keys.tolist(), hits.tolist(), strict=True):
        files[key >> 32].hits[key % 2**32 + 1] = count
    if source_map and is_generated(code.url, source_map) and not files[0].unused_bytes:
        del files[0]  # a development server's few additions to each file
    return [each for each in files if each.used_bytes or each.unused_bytes]


def _pieces(source_map: SourceMap, starts: Counts) -> tuple[Counts, Counts, Counts]:
    """Where each stretch of text begins, its source's number plus one, and its original line."""
    segments = source_map.segments
    rows = np.minimum(segments.generated >> 32, len(starts) - 2)
    mapped = starts[rows] + segments.generated % 2**32
    fits = (mapped < starts[rows + 1]) & (rows == segments.generated >> 32)
    nowhere = np.zeros(len(starts) - 1, np.int64)
    offsets = np.concatenate((starts[:-1], mapped[fits]))
    owners = np.concatenate((nowhere, segments.source[fits] + 1))
    lines = np.concatenate((nowhere, segments.line[fits]))
    order = offsets.argsort(kind="stable")
    return offsets[order], owners[order], lines[order]
