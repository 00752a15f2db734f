"""The protocol's stack traces, as V8 prints them."""

from collections.abc import Iterable
from itertools import takewhile

from cdp_repl.page.dom.bundle import BUNDLE_URL
from cdp_repl.text import shortened
from cdp_repl.wire.connection import Json

MAX_URL = 1000  # a data: URL contains its whole script


def page_frames(trace: Json) -> list[Json]:
    """Without our own, which lie below a listener for an event that we dispatched."""
    return list(takewhile(lambda frame: frame["url"] != BUNDLE_URL, trace.get("callFrames", ())))


def stack_text(frames: Iterable[Json]) -> str:
    return "\n".join(
        f"at {frame['functionName'] or '<anonymous>'} ({location_text(frame)})" for frame in frames
    )


def location_text(at: Json) -> str:
    numbers = (f":{at[key] + 1}" for key in ("lineNumber", "columnNumber") if key in at)
    return f"{shortened(at['url'], MAX_URL) or '<anonymous>'}{''.join(numbers)}"
