"""Comparing the text of two snapshots."""

import json
import re
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby, zip_longest
from typing import TYPE_CHECKING, Any

from cdp_repl.errors import Error
from cdp_repl.features.diff.result import Diff
from cdp_repl.files import StrPath, read_text, user_path
from cdp_repl.page.snapshot.align import same_lines
from cdp_repl.render import Text
from cdp_repl.render.html import MONO, NO_MATH
from cdp_repl.text import counted, printable, shortened

if TYPE_CHECKING:
    from rich.console import RenderableType

CONTEXT = 2
MAX_DRAWN_ROWS = 200
_MAX_DRAWN_LINE = 400
# The ref among a line's states: not one that a page wrote into a name or a value.
_REF = re.compile(r'^( *- \S+(?: "(?:[^"\\]|\\.)*")?) \[([^\]]*?)(?:, )?ref=e\d+(.*?)\]')
_STARTS = ("- ", "(nothing ", "… ")
_TINTS = {"-": "rgba(248,81,73,.2)", "+": "rgba(46,160,67,.2)"}

Line = tuple[str, str]  # its mark (" ", "-", "+", or "@" for lines left out) and its text


def saved_snapshot(path: StrPath) -> str:
    """The text of a file that `snapshot` or `snapshot --json` was redirected to."""
    text = read_text(path).strip()
    if text.startswith("{"):
        try:
            text = str(json.loads(text)["data"]["snapshot"])
        except (ValueError, LookupError, TypeError):
            text = ""
    if not text.startswith(_STARTS):
        hint = "Make one with `cdp-repl snapshot > FILE`; for a picture, use `diff screenshot`."
        raise Error(f"{user_path(path)} does not contain a snapshot.", hint, code="file")
    return text


def _lines(text: str) -> list[str]:
    return [printable(line.rstrip()) for line in text.strip().split("\n")]


def _without_ref(line: str) -> str:
    def rest(found: re.Match[str]) -> str:
        states = (found[2] + found[3]).removeprefix(", ")
        return f"{found[1]} [{states}]" if states else found[1]

    return _REF.sub(rest, line)


def _compared(old: list[str], new: list[str]) -> Iterator[Line]:
    left = right = 0
    pairs = same_lines([*map(_without_ref, old)], [*map(_without_ref, new)])
    for left_end, right_end in [*pairs, (len(old), len(new))]:
        yield from (("-", line) for line in old[left:left_end])
        yield from (("+", line) for line in new[right:right_end])
        yield from ((" ", line) for line in new[right_end : right_end + 1])
        left, right = left_end + 1, right_end + 1


def _folded(lines: Sequence[Line]) -> Iterator[Line]:
    """Without the unchanged lines that are far from any change."""
    runs = [(same, list(run)) for same, run in groupby(lines, lambda line: line[0] == " ")]
    for number, (same, run) in enumerate(runs):
        head, tail = CONTEXT * (number > 0), CONTEXT * (number < len(runs) - 1)
        if same and (hidden := len(run) - head - tail) > 1:
            run[head : head + hidden] = [("@", counted(hidden, "unchanged line"))]
        yield from run


class SnapshotDiff(Diff):
    """The lines that differ between two snapshots. Refs do not count, as each load has new ones.

    Attributes:
        added: The lines that only the later one has.
        removed: The lines that only the earlier one has.
        unchanged: How many lines both have.
    """

    def __init__(self, before: str, after: str, labels: tuple[str, str]) -> None:
        lines = list(_compared(_lines(before), _lines(after)))
        self.added = [text for mark, text in lines if mark == "+"]
        self.removed = [text for mark, text in lines if mark == "-"]
        self.unchanged = len(lines) - len(self.added) - len(self.removed)
        self.changed = bool(self.added or self.removed)
        self._labels = labels
        self._shown = list(_folded(lines)) if self.changed else []

    @property
    def _summary(self) -> str:
        if not self.changed:
            return f"No difference in {counted(self.unchanged, 'line')}."
        added = counted(len(self.added), "line")
        return f"{added} added, {len(self.removed):,} removed, {self.unchanged:,} unchanged."

    def to_text(self) -> str:
        heads = [f"--- {self._labels[0]}", f"+++ {self._labels[1]}"] if self.changed else []
        lines = (f"@@ {text} @@" if mark == "@" else f"{mark} {text}" for mark, text in self._shown)
        return "\n".join([*heads, *lines, self._summary])

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {"diff": str(self)}

    def __rich__(self) -> "RenderableType":
        return Text(self.to_text(), "diff").__rich__()

    def _repr_html_(self) -> str:
        rows = list(self._rows())
        cut = " Only the first are drawn; print() shows them all." * (len(rows) > MAX_DRAWN_ROWS)
        heads = [_cell(label, "font-weight:bold") for label in self._labels]
        grid = (
            f'<div style="display:grid;grid-template-columns:1fr 1fr;column-gap:1em;{MONO}">'
            f"{''.join([*heads, *rows[:MAX_DRAWN_ROWS]])}</div>"
        )
        return f"<div {NO_MATH}>{grid if rows else ''}<p>{self._summary}{cut}</p></div>"

    def _rows(self) -> Iterator[str]:
        for changed, group in groupby(self._shown, lambda line: line[0] in _TINTS):
            run = list(group)
            if changed:
                sides = (
                    [_cell(text, f"background:{tint}") for mark, text in run if mark == side]
                    for side, tint in _TINTS.items()
                )
                yield from map("".join, zip_longest(*sides, fillvalue=_cell("")))
            else:
                for mark, text in run:
                    yield 2 * (_cell(f"… {text}", "opacity:.55") if mark == "@" else _cell(text))


def _cell(text: str, style: str = "") -> str:
    shown = escape(printable(shortened(text, _MAX_DRAWN_LINE)))
    base = "white-space:pre-wrap;overflow-wrap:anywhere;padding:1px 6px"
    return f'<div style="{base};{style}">{shown}</div>'
