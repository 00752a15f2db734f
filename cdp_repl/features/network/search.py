"""Finding the responses and socket frames that hold a text or a figure."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from cdp_repl.errors import Error, Timeout
from cdp_repl.features.network.bodies import is_text
from cdp_repl.features.network.recorded import RecordedRequest, message_text
from cdp_repl.redaction import DEFAULT
from cdp_repl.render import Column, Table
from cdp_repl.text import counted, shortened
from cdp_repl.wire.connection import Json

MAX_ROWS = 200
MAX_IN_ONE = 5
_AROUND = 40  # characters
_COLUMNS = (
    Column("id", "key"),
    Column("path", "key"),
    Column("value", "code"),
    Column("url", show=lambda row: shortened(row["url"], 120)),
)
_FIGURE = re.compile(r"([-−(]?)\W?\s?([-−]?)(\d[\d.,'’\s]*)(%|[kKM]|bn|B)?\s?[^\w\s]?\)?")
_SCALES = {"%": (1, 0.01), "k": (1e3,), "K": (1e3,), "M": (1e6,), "B": (1e9,), "bn": (1e9,)}
_NUMBER = re.compile(r"(?<![\w.])-?\d{1,30}(?:\.\d{1,30})?(?:[eE][-+]?\d{1,2})?(?![\w.]\d|\w)")


class Sought:
    """A text in any case. A figure, such as $1,234.50, is also any number that rounds to it."""

    def __init__(self, text: str) -> None:
        self._ranges = list(_ranges(text.strip()))
        edge = r"(?<![\d.])%s(?!\.?\d)" if self._ranges else "%s"
        self._text = re.compile(edge % re.escape(text), re.IGNORECASE)

    def spans(self, text: str) -> Iterator[tuple[int, int]]:
        found = {each.span() for each in islice(self._text.finditer(text), MAX_ROWS)}
        numbers = _NUMBER.finditer(text) if self._ranges else ()
        for each in numbers:
            if any(low <= float(each[0]) <= high for low, high in self._ranges):
                found.add(each.span())
        return iter(sorted(dict(sorted(found)).items()))


def _ranges(text: str) -> Iterator[tuple[float, float]]:
    if not (figure := _FIGURE.fullmatch(text)):
        return
    sign, digits = -1 if figure[1] or figure[2] else 1, re.sub(r"['’\s]", "", figure[3])
    for point, group in (".,", ",."):
        form = rf"(\d+|\d{{1,3}}(?:[{group}]\d{{2,3}})*[{group}]\d{{3}})(?:[{point}](\d+))?"
        if parts := re.fullmatch(form, digits):
            decimals = parts[2] or ""
            value = sign * float(f"{parts[1].replace(group, '')}.{decimals}0")
            half = 0.5 * 10 ** -len(decimals)
            for scale in _SCALES.get(figure[4], (1,)):
                yield (value - half) * scale, (value + half) * scale


def search(requests: list[RecordedRequest], text: str) -> Table[Json]:
    """Data comes before documents and scripts, and the newest first."""
    sought, rows, unread, more = Sought(text), list[Json](), 0, 0
    for request in sorted(requests, key=lambda it: (it.type in ("document", "script"), -it.number)):
        try:
            places = list(islice(_places(request, sought), MAX_ROWS))
        except Timeout:
            raise
        except Error:
            unread += 1
            continue
        shown = places[: min(MAX_IN_ONE, MAX_ROWS - len(rows))]
        more += len(places) - len(shown)
        url = DEFAULT.url(request.url)
        rows += [{"id": request.id, "path": path, "value": it, "url": url} for path, it in shown]
    notes = [f"At least {more:,} more places have it."] * bool(more)
    notes += [f"Not searched, as no longer kept: {counted(unread, 'response')}."] * bool(unread)
    if not rows:
        notes.append("The page may have computed it, or loaded it before the tab was attached.")
    return Table(rows, _COLUMNS, noun="place", note=" ".join(notes))


def _places(request: RecordedRequest, sought: Sought) -> Iterator[tuple[str, str]]:
    dropped = request.messages.dropped if request.messages else 0
    for number, message in enumerate(request.all_messages(), dropped + 1):
        if isinstance(message.data, str):
            for path, value in _in_text(message_text(message, DEFAULT), sought):
                yield f"message {number}: {path}", value
    has_body = request.is_partial or (request.state == "finished" and not request.redirected_to)
    is_data = request.type in ("fetch", "xhr") or is_text(request.mime_type)
    if has_body and is_data and request.messages is None and request.type != "stylesheet":
        body = request.body_now().text(request.charset)
        yield from _in_text(DEFAULT.body(body, request.mime_type, sent=False), sought)


def _in_text(text: str, sought: Sought) -> Iterator[tuple[str, str]]:
    # Socket.IO puts a number before its JSON, and some servers a guard against inclusion.
    with suppress(ValueError, RecursionError):
        bare = re.sub(r"\A(\ufeff|\d{1,9}(?=[\[{])|\)\]\}',?)", "", text)
        data = json.loads(bare, parse_float=str, parse_int=str)
        yield from _in_json(data, "$", sought)
        return
    for start, end in sought.spans(text):
        yield f"line {text.count(chr(10), 0, start) + 1}", _excerpt(text, start, end)


def _in_json(data: Any, path: str, sought: Sought) -> Iterator[tuple[str, str]]:
    if isinstance(data, dict):
        for key, value in data.items():
            inner = path + (f".{key}" if key.isidentifier() else f"[{json.dumps(key)}]")
            if next(sought.spans(key), None):
                yield inner, "(a key)"
            yield from _in_json(value, inner, sought)
    elif isinstance(data, list):
        for index, value in enumerate(data):
            yield from _in_json(value, f"{path}[{index}]", sought)
    elif isinstance(data, str) and (span := next(sought.spans(data), None)):
        yield path, _excerpt(data, *span)


def _excerpt(text: str, start: int, end: int) -> str:
    start, end = max(start - _AROUND, 0), end + _AROUND
    return "…" * bool(start) + " ".join(text[start:end].split()) + "…" * (end < len(text))
