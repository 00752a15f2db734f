"""The bars beside a notebook's list of requests."""

from collections import defaultdict
from collections.abc import Sequence
from html import escape

from cdp_repl.features.network.recorded import RecordedRequest
from cdp_repl.features.network.timing import phases

LEGEND = "Grey is queued, orange connecting, green waiting, blue receiving and red failed."
_COLOURS = {
    "blocked": "#9aa0a680",
    "dns": "#e8a33d",
    "connect": "#e8a33d",
    "send": "#34a853",
    "wait": "#34a853",
    "receive": "#4285f4",
}
_FAILED = "#ea4335"


def waterfall(requests: Sequence[RecordedRequest]) -> list[str]:
    """The HTML for each request. Each page load has an axis of its own, or minutes between two
    loads would squeeze every bar to nothing."""
    loads = defaultdict(list)
    for request in requests:
        loads[request.page_load].append(request)
    cells, previous = [], None
    for request in requests:
        load = loads[request.page_load]
        start = min(each.started for each in load)
        end = max(each.started + (each.duration or 0) for each in load)
        span = max(end - start, 0.001) * 1000
        axis = "" if load is previous else _axis(span)
        cells.append(axis + _bar(request, (request.started - start) * 1000, span))
        previous = load
    return cells


def _axis(span: float) -> str:
    style = (
        "width:16em;display:flex;justify-content:space-between;opacity:.7;margin-bottom:.3em;"
        "border-bottom:1px solid"
    )
    marks = "".join(
        f"<small>{mark}</small>" for mark in ("0", f"{span / 2:,.0f}", f"{span:,.0f} ms")
    )
    return f'<div style="{style}">{marks}</div>'


def _bar(request: RecordedRequest, offset: float, span: float) -> str:
    parts = phases(request)
    if request.state == "pending":
        parts["receive" if request.status else "wait"] += span - offset - sum(parts.values())
    segments = "".join(
        f'<span style="flex:{max(length, 0.001):.3f} 0 0;background:'
        f'{_FAILED if request.failure else _COLOURS[phase]}"></span>'
        for phase, length in parts.items()
    )
    told = ", ".join(f"{phase} {ms:.0f} ms" for phase, ms in parts.items() if ms >= 0.5)
    place = f"margin-left:{offset / span:.2%};width:{sum(parts.values()) / span:.2%}"
    faded = ";opacity:.4" * (request.state == "pending")
    return (
        f'<div title="{escape(told)}" style="width:16em"><div style="display:flex;'
        f'height:.8em;min-width:2px;{place}{faded}">{segments}</div></div>'
    )
