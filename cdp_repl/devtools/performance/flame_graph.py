"""A profile's call tree, drawn for a notebook as plain HTML with the root on top."""

import zlib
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
    boxes: list[str] = []
    rows = 0
    pending = [(root, 0, 0)]
    for caller, left, depth in pending:
        for call in sorted(caller.callees.values(), key=lambda each: -each.time):
            if call.time < root.time * _NARROWEST or len(boxes) == _MAX_BOXES:
                break
            boxes.append(_box(call, left / root.time, call.time / root.time, depth))
            pending.append((call, left, depth + 1))
            left, rows = left + call.time, depth + 1
    style = f"{MONO};font-size:11px;line-height:{_ROW - 1}px;position:relative"
    caption = "Callers are above their callees, and width is time. The narrowest are left out."
    return (
        f'<div {NO_MATH} style="max-height:480px;overflow-y:auto;width:100%">'
        f'<div style="{style};height:{rows * _ROW}px">{"".join(boxes)}</div></div>'
        f'<p style="opacity:.7;font-size:90%">{caption}</p>'
    )


def _box(call: Call, left: float, width: float, depth: int) -> str:
    hue = zlib.crc32(call.file.encode(errors="replace")) % 360
    colour = f"hsla({hue},70%,50%,.38)" if call.file else "rgba(128,128,128,.25)"
    place = f" {call.file}:{call.line}" if call.file else ""
    title = printable(f"{call.name}{place}: {call.time / 1000:,.1f} ms, {width:.1%}")
    return (
        f'<div title="{escape(title)}" style="position:absolute;left:{left:.3%};'
        f"width:calc({width:.3%} - 1px);top:{depth * _ROW}px;background:{colour};overflow:hidden;"
        f'white-space:nowrap;text-overflow:ellipsis;text-indent:3px;border-radius:2px">'
        f"{escape(printable(call.name))}</div>"
    )
