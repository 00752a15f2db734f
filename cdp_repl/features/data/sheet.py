"""The result of `table` and `extract`, and its forms as CSV and as a DataFrame."""

import csv
import io
import re
import sys
from collections import Counter
from collections.abc import Iterable
from html import escape
from typing import TYPE_CHECKING, Any

from cdp_repl.errors import Error
from cdp_repl.features.data.grid import Grid
from cdp_repl.features.data.numbers import Notation, numbers_of
from cdp_repl.files import StrPath, write_file
from cdp_repl.redaction import DATA
from cdp_repl.render import Column, Result, Table
from cdp_repl.render.result import as_text, first_lines
from cdp_repl.text import printable

if TYPE_CHECKING:
    import pandas
    from rich.console import RenderableType

_FIGURE = re.compile(r"[-+−(]?[$€£¥]?[0-9][0-9.,\s]*[%€)]?")
_HARMLESS = re.compile(r"[-+]?[$€£¥]?[0-9.,\s]*%?|[-+][0-9]*[.,]?[0-9]+[eE][-+]?[0-9]+")
# Also after a semicolon or a tab, at which a spreadsheet in some countries splits a line.
_FORMULA = re.compile(r"(?:^|(?<=[;\t]))(?=[ \r\n]{0,64}[-+=@＝＋－＠])|^(?=\s+[-+=@])")


class Sheet(Table[dict[str, Any]]):
    """A list with a dict for each row. A value is text, None for a missing field, or a list.

    Attributes:
        name: Its caption or label, if it has one.
        complete: Whether there is evidence that these are all the rows and columns.
        evidence: Why it is complete; empty if it is not.
        note: Why it is not complete, and what else there is to tell.
        failed: A deadline or an error stopped the reading.
    """

    _redactor = DATA

    def __init__(
        self,
        grid: Grid,
        name: str,
        note: str,
        *,
        evidence: str,
        failed: bool = False,
        was_stopped: bool = False,
    ) -> None:
        names = unique_names(grid.headings)
        columns = [
            Column(heading, "number" if _all_figures(grid, at) else "plain")
            for at, heading in enumerate(names)
        ]
        rows = (dict(zip(names, row, strict=True)) for row in grid.rows)
        super().__init__(rows, columns, note=note if evidence else "")
        self.name = name
        self.complete = bool(evidence)
        self.evidence = evidence
        self.note = note
        self.failed = failed
        self._was_stopped = failed or was_stopped

    def _after_warning(self, text: str) -> str:
        """The warning comes first, as a long text is cut at its end."""
        return text if self.complete else f"{printable(self.note)}\n{text}"

    def to_text(self) -> str:
        return self._after_warning(super().to_text())

    def _glance(self) -> str:
        return self._after_warning(super()._glance())

    def __rich__(self) -> "RenderableType":
        from rich.console import Group
        from rich.text import Text

        if self.complete or not self:
            return super().__rich__()
        return Group(Text(printable(self.note), "yellow"), super().__rich__())

    def _repr_html_(self) -> str | None:
        from cdp_repl.render.html import NO_MATH

        html = super()._repr_html_()
        if self.complete or not html:
            return html
        return f"<p {NO_MATH}><b>{escape(printable(self.note))}</b></p>{html}"

    def _warn(self) -> None:
        """For a form that has no place for a note."""
        if not self.complete:
            print(printable(self.note), file=sys.stderr)

    def to_records(self) -> list[dict[str, Any]]:
        return list(map(dict, self))

    def to_pandas(self, *, numbers: bool = True, locale: str | None = None) -> "pandas.DataFrame":
        """Every row, as a DataFrame.

        Args:
            numbers: Make a column numeric if that changes none of its values. One with 007,
                3.10, 1.200, 1,200 or $5 stays text.
            locale: Read numbers as this language writes them, such as "de" for 1.200,50.
        """
        notation = None if locale is None else Notation.of(locale)
        frame = super().to_pandas()
        import pandas

        for name in [column.name for column in self.columns] if numbers else ():
            cells = [row.get(name) for row in self]
            if plain := numbers_of(cells, notation):
                # pandas' own parser is off by one in the last digit of some numbers.
                kind = float if any("." in each for each in plain.values()) else int
                frame[name] = pandas.Series([kind(plain[c]) if c else None for c in cells])
        frame.attrs["complete"] = self.complete
        self._warn()
        return frame

    def to_csv(
        self, path: StrPath | None = None, *, partial: bool = False, escape: bool = True
    ) -> str:
        """The table as CSV, also saved if a path is given.

        Args:
            path: The file to write.
            partial: Accept the rows of a run that an error, a deadline or Ctrl-C stopped.
            escape: Put an apostrophe before a cell that a spreadsheet would run as a formula.
        """
        if self._was_stopped and not partial:
            message = f"The run did not finish, so no CSV was written. {self.note}"
            hint = "Run it again, or pass partial=True for the rows so far."
            raise Error(message, hint, code="incomplete")
        text = self._csv(escape=escape)
        if path is not None:
            write_file(path, text.encode("utf-8-sig"))  # without the mark, Excel assumes ANSI
        self._warn()
        return text

    def _csv(self, *, escape: bool = True) -> str:
        names, output = [column.name for column in self.columns], io.StringIO()
        written = _inert if escape else str
        writer = csv.writer(output, lineterminator="\n")
        writer.writerow(map(written, names))
        writer.writerows([written(_text(row.get(name))) for name in names] for row in self)
        return printable(output.getvalue())

    def _verdict(self) -> dict[str, Any]:
        return {"complete": self.complete, "evidence": self.evidence, "note": self.note}

    def to_json(self) -> dict[str, Any]:
        columns = [each.name for each in self.columns]
        return {**self._verdict(), "name": self.name, "columns": columns, "rows": self.to_records()}


class CsvSheet(Sheet):
    """The same rows, shown as CSV.

    Attributes:
        shows_warning: Its text starts with the note if it is incomplete, and so is no pure CSV.
    """

    shows_warning = False

    def to_text(self) -> str:
        text = self._csv().removesuffix("\n")
        return self._after_warning(text) if self.shows_warning else text

    def to_json(self) -> dict[str, Any]:
        return {**self._verdict(), "csv": self._csv()}

    def _glance(self) -> str:
        return first_lines(str(self))

    def __rich__(self) -> "RenderableType":
        return Result.__rich__(self)

    def _repr_html_(self) -> None:
        return None


def _text(value: object) -> str:
    return "" if value is None else as_text(value)


def _inert(cell: str) -> str:
    return cell if _HARMLESS.fullmatch(cell) else _FORMULA.sub("'", cell)


def _all_figures(grid: Grid, column: int) -> bool:
    cells = [_text(row[column]) for row in grid.rows[: Table.max_rows] if row[column]]
    return bool(cells) and all(len(cell) < 25 and _FIGURE.fullmatch(cell) for cell in cells)


def unique_names(headings: Iterable[str]) -> list[str]:
    names: dict[str, None] = {}
    uses: Counter[str] = Counter()
    for number, heading in enumerate(headings, 1):
        name = heading = " ".join(heading.split()) or f"column {number}"
        while name in names:
            uses[heading] += 1
            name = f"{heading} ({uses[heading] + 1})"
        names[name] = None
    return list(names)
