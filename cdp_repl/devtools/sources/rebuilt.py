"""Fitting a new build's source map to the older script that a page still runs.

A server has only its newest build's map, so a script with a separate map is fetched once more to
see whether it is still the same. Files whose code is unchanged keep their places.
"""

import numpy as np

from cdp_repl.devtools.sources.served import ServedFile
from cdp_repl.devtools.sources.source_map import Source, SourceMap
from cdp_repl.devtools.sources.vlq import Segments, joined


def keep_unchanged(source_map: SourceMap, built: ServedFile, running: ServedFile) -> list[Source]:
    """Move each file's mappings to where its code is in `running`. Drop and give the others."""
    segments, count = source_map.segments, len(source_map.sources)
    segments = Segments._make(each[segments.source >= 0] for each in segments)
    rows = segments.generated >> 32
    first, last = np.full(count, len(built.line_starts)), np.full(count, -1)
    np.minimum.at(first, segments.source, rows)
    np.maximum.at(last, segments.source, rows)
    starts = [*built.line_starts, len(built.units)]
    text = "\n" + running.units
    shifts, is_kept = np.zeros(count, np.int64), last < 0
    for at in np.flatnonzero((last >= 0) & (last < len(starts) - 1)):
        code = "\n" + built.units[starts[first[at]] : starts[last[at] + 1]]
        if (found := text.find(code)) >= 0 and text.find(code, found + 1) < 0:
            shifts[at], is_kept[at] = running.position(found)[0] - first[at], True
    moved = segments._replace(
        generated=segments.generated + (shifts[segments.source] << 32),
        source=(np.cumsum(is_kept, dtype=np.int32) - 1)[segments.source],
    )
    source_map.segments = joined([Segments._make(x[is_kept[segments.source]] for x in moved)])
    sources = list(zip(source_map.sources, is_kept, strict=True))
    source_map.sources = [each for each, kept in sources if kept]
    return [each for each, kept in sources if not kept]
