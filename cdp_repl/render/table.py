"""Results that are lists of rows."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, TypeVar

from cdp_repl.errors import missing_extra
from cdp_repl.render.result import Result, as_data, as_text
from cdp_repl.text import counted, printable, shortened

if TYPE_CHECKING:
    import pandas
    from rich.console import RenderableType

Row = TypeVar("Row")
Style = Literal["plain", "key", "dim", "number", "code", "detail"]

MAX_CELL = 200


@dataclass(frozen=True)
class Column:
    """One field of a row, which is a mapping or an object.

    Attributes:
        name: The row's key or attribute, and the column's name in JSON and pandas.
        style: How its cells are drawn. A `key` is never cut to fit; a `detail` is, to one line.
        show: Makes a cell's text from the whole row, where the bare value would not do.
        title: The heading, if it is not the name.
        hidden: Leave it out of drawn tables, but not out of JSON and pandas.
    """

    name: str
    style: Style = "plain"
    show: Callable[[Any], str] | None = None
    title: str | None = None
    hidden: bool = False

    @property
    def heading(self) -> str:
        return printable(self.name if self.title is None else self.title)

    def value(self, row: Any) -> Any:
        return row.get(self.name) if isinstance(row, Mapping) else getattr(row, self.name)

    def text(self, row: Any, limit: int | None = None) -> str:
        """The cell on one line, safe for a terminal."""
        value = self.show(row) if self.show else self.value(row)
        text = "" if value is None else as_text(value)
        text = shortened(text, limit) if limit else text
        return printable(text.replace("\n", " ").replace("\t", " "))


class Table(Result, list[Row], Generic[Row]):
    """A list that draws itself. A long one is drawn cut, but holds every row."""

    max_rows: ClassVar[int] = 50
    _shows_newest: ClassVar[bool] = False  # a history is cut at its start

    def __init__(
        self, rows: Iterable[Row], columns: Sequence[Column], *, noun: str = "row", note: str = ""
    ) -> None:
        """`noun` names one row, and its plural the list in JSON. `note` goes under the table."""
        super().__init__(rows)
        self.columns = columns
        self.noun = noun
        self._note = note

    def to_records(self) -> list[dict[str, Any]]:
        """Every row as a dict of its columns."""
        return [{column.name: column.value(row) for column in self.columns} for row in self]

    def to_pandas(self) -> "pandas.DataFrame":
        """Every row, as a DataFrame."""
        try:
            import pandas
        except ImportError:
            raise missing_extra("pandas", "to_pandas()") from None
        return pandas.DataFrame(self.to_records(), columns=[each.name for each in self.columns])

    def to_json(self) -> dict[str, Any]:
        return {f"{self.noun}s": as_data(self.to_records())}

    def to_text(self) -> str:
        return self._aligned(self._cells(list(self)), self._footnote())

    def _footnote(self) -> str:
        return self._note

    def _glance(self) -> str:
        return self._aligned(*self._shown())

    @property
    def _visible(self) -> list[Column]:
        return [column for column in self.columns if not column.hidden]

    def _cells(self, rows: Sequence[Row], limit: int | None = None) -> list[list[str]]:
        columns = self._visible
        return [[column.text(row, limit) for column in columns] for row in rows]

    def _shown(self) -> tuple[list[list[str]], str]:
        """The cells that are drawn, and the caption that says what is not."""
        rows = list(self)[-self.max_rows :] if self._shows_newest else list(self)[: self.max_rows]
        part = f"The last {len(rows)}" if self._shows_newest else len(rows)
        cut = f"{part} of {counted(len(self), self.noun)} shown; .to_pandas() has them all."
        caption = [cut if len(rows) < len(self) else "", printable(self._footnote())]
        cells = [list(map(self._redactor.text, row)) for row in self._cells(rows, MAX_CELL)]
        return cells, self._redactor.text(" ".join(filter(None, caption)))

    def _drawn(self) -> tuple[list[Column], list[list[str]], str]:
        """What is shown, without the columns that are empty all the way down."""
        (cells, caption), columns = self._shown(), self._visible
        filled = [any(row[at] for row in cells) for at in range(len(columns))]
        kept = filled if any(filled) else [True] * len(columns)
        return list(compress(columns, kept)), [list(compress(row, kept)) for row in cells], caption

    def _aligned(self, cells: list[list[str]], caption: str) -> str:
        if not cells:
            return f"No {self.noun}s. {caption}".rstrip()
        grid = [[column.heading for column in self._visible], *cells]
        widths = [min(max(map(len, column)), 48) for column in zip(*grid, strict=True)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in grid]
        return "\n".join([*lines, caption] if caption else lines)

    def __rich__(self) -> "RenderableType":
        from cdp_repl.render.terminal import table

        return table(*self._drawn()) if self else super().__rich__()

    def _repr_html_(self) -> str | None:
        from cdp_repl.render.html import table

        return table(*self._drawn()) if self else None
