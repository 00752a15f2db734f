"""A profile's call tree, drawn for a notebook as plain HTML with the root on top.

Jupyter strips most CSS from the outputs of an untrusted notebook, so this uses only what it keeps.
"""

import colorsys
import zlib
from collections import defaultdict
from dataclasses import dataclass, field
from html import escape

from cdp_repl.render.html import MONO, NO_MATH
from cdp_repl.text import printable

_ROW = 18  # pixels
_NARROWEST = 0.002  # of the whole width
_MAX_BOXES = 3000


@dataclass
class Call:
    """All samples with one path of functions. `time` includes its callees'."""

    name: str = ""
    file: str = ""
    line: int | None = None
    time: int = 0
    callees: "dict[object, Call]" = field(default_factory=dict)


def flame_graph(root: Call) -> str:
    """Each file has a hue, which is translucent so that it suits a light or a dark theme."""
    if not root.time:
        return ""
    rows: defaultdict[int, list[str]] = defaultdict(list)
    pending = [(root, 0, 0)]
    for caller, left, depth in pending:
        for call in sorted(caller.callees.values(), key=lambda each: -each.time):
            if call.time < root.time * _NARROWEST or len(pending) > _MAX_BOXES:
                break
            rows[depth].append(_box(call, left / root.time, call.time / root.time))
            pending.append((call, left, depth + 1))
            left += call.time
    style = f"{MONO};font-size:11px;line-height:{_ROW - 1}px"
    drawn = "".join(f'<div style="height:{_ROW}px">{"".join(row)}</div>' for row in rows.values())
    caption = "Callers are above their callees, and width is time. The narrowest are left out."
    return (
        f'<div {NO_MATH} style="max-height:480px;overflow-y:auto;width:100%">'
        f'<div style="{style}">{drawn}</div></div>'
        f'<p style="opacity:.7;font-size:90%">{caption}</p>'
    )


def _box(call: Call, left: float, width: float) -> str:
    """Its right margin takes back its room, so each box of a row is placed from the left edge."""
    hue = zlib.crc32(call.file.encode(errors="replace")) % 360 / 360
    rgb = ",".join(str(round(255 * each)) for each in colorsys.hls_to_rgb(hue, 0.5, 0.7))
    colour = f"rgba({rgb},0.38)" if call.file else "rgba(128,128,128,0.25)"
    place = f" {call.file}:{call.line}" if call.file else ""
    title = printable(f"{call.name}{place}: {call.time / 1000:,.1f} ms, {width:.1%}")
    return (
        f'<div title="{escape(title)}" style="float:left;margin-left:{left:.3%};'
        f"margin-right:-100%;width:calc({width:.3%} - 1px);background-color:{colour};"
        f"overflow:hidden;white-space:nowrap;text-overflow:ellipsis;text-indent:3px;"
        f'border-radius:2px">{escape(printable(call.name))}</div>'
    )
