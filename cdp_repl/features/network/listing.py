"""A list of requests, and its waterfall."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from cdp_repl.errors import UsageError, did_you_mean
from cdp_repl.features.network.recorded import RecordedRequest
from cdp_repl.features.network.request import Request, recorded_of
from cdp_repl.features.network.waterfall import LEGEND, waterfall
from cdp_repl.redaction import CONTENT, DEFAULT
from cdp_repl.render import Column, Table
from cdp_repl.text import counted, quoted, shortened

TYPES = (
    *("document", "stylesheet", "image", "media", "font", "script", "texttrack", "xhr", "fetch"),
    *("prefetch", "eventsource", "websocket", "manifest", "signedexchange", "ping"),
    *("cspviolationreport", "preflight", "fedcm", "other"),
)
_MAX_URL = 500


def _type_test(types: str) -> Callable[[RecordedRequest], bool]:
    wanted = {word.strip().lower() for word in types.split(",")}
    for word in wanted.difference(TYPES):
        hint = did_you_mean(word, TYPES) or f"There are: {', '.join(TYPES)}."
        raise UsageError(f"{quoted(word)} is not a type of request.", hint)
    return lambda request: request.type in wanted


def _status_test(statuses: str | int) -> Callable[[RecordedRequest], bool]:
    states, spans = set(), []
    for word in str(statuses).lower().replace(" ", "").split(","):
        if word in ("failed", "pending"):
            states |= {word, "abandoned"} if word == "failed" else {word}
        elif re.fullmatch(r"\d(\d\d|xx)(-\d{3})?", word):
            low, high = word[:3].replace("x", "0"), word[-3:].replace("x", "9")
            spans.append(range(int(low), int(high) + 1))
        else:
            hint = (
                "Give a status such as 200, 4xx, 400-499, failed or pending. "
                "Separate several with commas."
            )
            raise UsageError(f"{quoted(word)} is not a status.", hint)
    return lambda request: request.state in states or any(request.status in s for s in spans)


def request_test(
    url: Callable[[str], bool] | None,
    types: str | None,
    statuses: str | int | None,
    method: str | None,
) -> Callable[[RecordedRequest], bool]:
    """Whether a request passes all of the filters that are given."""
    tests = [_type_test(types)] if types else []
    tests += [_status_test(statuses)] if statuses else []
    tests += [lambda request: url(request.url)] if url else []
    tests += [lambda request: request.method == method.upper()] if method else []
    return lambda request: all(test(request) for test in tests)


def size_text(request: RecordedRequest) -> str:
    if request.source or request.size is None:
        return request.source or ""
    return f"{request.size / 1000:,.1f} kB" if request.size >= 1000 else f"{request.size} B"


def duration_text(request: RecordedRequest) -> str:
    return "" if request.duration is None else f"{request.duration * 1000:,.0f} ms"


class Requests(Table[Request]):
    """Requests, oldest first. A notebook draws them with a waterfall.

    Attributes:
        dropped: How many older ones the bounded history has let go.
    """

    _shows_newest = True
    _redactor = CONTENT  # each URL has been searched for names

    def __init__(self, requests: Iterable[Request], dropped: int) -> None:
        rows = list(requests)
        columns = (
            Column("id", "key"),
            Column("tab", "dim", hidden=len({each.tab for each in rows}) < 2),
            Column("method"),
            Column("status", show=lambda row: recorded_of(row).outcome),
            Column("type", "dim"),
            Column("size", "number", show=lambda row: size_text(recorded_of(row))),
            Column("duration", "number", lambda row: duration_text(recorded_of(row)), title="time"),
            Column("url", show=lambda row: shortened(DEFAULT.url(row.url), _MAX_URL)),
            *(Column(name, hidden=True) for name in ("mime_type", "failure", "source", "started")),
            Column("request_id", hidden=True),
        )
        note = f"{counted(dropped, 'older request')} dropped." if dropped else ""
        super().__init__(rows, columns, noun="request", note=note)
        self.dropped = dropped

    def to_records(self) -> list[dict[str, Any]]:
        return [row | {"url": DEFAULT.url(row["url"])} for row in super().to_records()]

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {"dropped": self.dropped}

    def _repr_html_(self) -> str | None:
        from cdp_repl.render.html import table

        if not self:
            return None
        columns, cells, caption = self._drawn()
        bars = waterfall([recorded_of(row) for row in self[-self.max_rows :]])
        return table(columns, cells, f"{caption} {LEGEND}".strip(), ("waterfall", bars))
