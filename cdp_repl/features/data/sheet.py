"""The result of `table` and `extract`, and its forms as CSV and as a DataFrame."""

import csv
import io
import re
import sys
from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from cdp_repl.features.data.grid import Grid
from cdp_repl.files import StrPath, write_file
from cdp_repl.render import Column, Result, Table
from cdp_repl.render.result import first_lines
from cdp_repl.text import printable

if TYPE_CHECKING:
    import pandas
    from rich.console import RenderableType

# No zero in front, as postcodes have, and no more digits than a float holds.
_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,14})(\.[0-9]+)?")
_FIGURE = re.compile(r"[-+−(]?[$€£¥]?[0-9][0-9.,\s]*[%€)]?")
_HARMLESS = re.compile(r"[-+]?[$€£¥]?[0-9.,\s]*%?")
# Also after a semicolon or a tab, at which a spreadsheet in some countries splits a line.
_FORMULA = re.compile(r"(?:^|(?<=[;\t]))(?=[ \r\n]{0,64}[-+=@＝＋－＠])|^(?=\s+[-+=@])")


class Sheet(Table[dict[str, Any]]):
    """A list with a dict for each row. A value is text, or None for a missing field.

    Attributes:
        name: Its caption or label, if it has one.
        complete: False if the page shows or says that it has more rows or columns than these,
            or if the reading stopped early.
        note: Why it is not complete, and what else there is to tell.
        failed: A deadline or an error stopped the reading.
    """

    def __init__(
        self, grid: Grid, name: str, note: str, *, complete: bool, failed: bool = False
    ) -> None:
        names = unique_names(grid.headings)
        columns = [
            Column(heading, "number" if _all_figures(grid, at) else "plain")
            for at, heading in enumerate(names)
        ]
        super().__init__(
            (dict(zip(names, row, strict=True)) for row in grid.rows), columns, note=note
        )
        self.name = name
        self.complete = complete
        self.note = note
        self.failed = failed

    def to_text(self) -> str:
        if self.complete or len(self) <= self.max_rows:
            return super().to_text()
        # Also first, as the end of a long text may be cut.
        return f"{self.note}\n{super().to_text()}"

    def to_records(self) -> list[dict[str, Any]]:
        return list(map(dict, self))

    def to_pandas(self, *, numbers: bool = True) -> "pandas.DataFrame":
        """Every row, as a DataFrame.

        Args:
            numbers: Make a column numeric if each of its cells is empty or a plain number,
                such as -12.5. Others, such as 007, 1,200 and $5, stay text.
        """
        frame = super().to_pandas()
        import pandas

        for name in frame if numbers else ():
            cells = set(frame[name].dropna()) - {""}
            if cells and all(_NUMBER.fullmatch(str(cell)) for cell in cells):
                frame[name] = pandas.to_numeric(frame[name])
        frame.attrs["complete"] = self.complete
        if not self.complete:  # a DataFrame has no place for a note
            print(printable(self.note), file=sys.stderr)
        return frame

    def to_csv(self, path: StrPath | None = None) -> str:
        """The table as CSV, also saved if a path is given.

        A cell that a spreadsheet would run as a formula gets an apostrophe in front.
        """
        names, output = [column.name for column in self.columns], io.StringIO()
        writer = csv.writer(output, lineterminator="\n")
        writer.writerow(map(_inert, names))
        writer.writerows([_inert(_text(row.get(name))) for name in names] for row in self)
        text = printable(output.getvalue())
        if path is not None:
            write_file(path, text.encode("utf-8-sig"))  # without the mark, Excel assumes ANSI
        return text

    def to_json(self) -> dict[str, Any]:
        about = {"name": self.name, "complete": self.complete, "note": self._note}
        return {"columns": [each.name for each in self.columns], "rows": self.to_records(), **about}


class CsvSheet(Sheet):
    """The same rows, shown as CSV."""

    def to_text(self) -> str:
        return self.to_csv().removesuffix("\n")

    def to_json(self) -> dict[str, Any]:
        return {"csv": self.to_csv(), "complete": self.complete, "note": self._note}

    def _glance(self) -> str:
        return first_lines(str(self))

    def __rich__(self) -> "RenderableType":
        return Result.__rich__(self)

    def _repr_html_(self) -> None:
        return None


def _text(value: object) -> str:
    return "" if value is None else str(value)


def _inert(cell: str) -> str:
    return cell if _HARMLESS.fullmatch(cell) else _FORMULA.sub("'", cell)


def _all_figures(grid: Grid, column: int) -> bool:
    cells = [row[column] for row in grid.rows[: Table.max_rows] if row[column]]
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
