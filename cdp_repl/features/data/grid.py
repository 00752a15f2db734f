"""From rows of cells that span, to a rectangle with one heading for each column."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from cdp_repl.errors import Error

MAX_CELLS = 5_000_000
MAX_COLUMNS = 16_384  # a spreadsheet's
MAX_CHARACTERS = 200_000_000
_MAX_COLUMN_SPAN = 1000  # HTML's


class Cell(NamedTuple):
    """A cell as it is written.

    Attributes:
        heads: It is a heading, and not one of its row.
        rows: How many it spans; 0 for all that remain of its group.
        column: Where it says that it starts, counted from 1; 0 if it does not say.
    """

    content: str
    heads: bool = False
    columns: int = 1
    rows: int = 1
    column: int = 0


Row = Sequence[Cell | str]  # a bare string is an ordinary cell
Group = tuple[str, Sequence[Row]]  # "head", "body" or "foot", and its rows


class Grid(NamedTuple):
    """A spanning cell's content is in each place that it covers.

    Attributes:
        headings: For each column, those above it, joined; "" if there are none.
        written_rows: How many rows there were, with those of the headings.
    """

    headings: list[str]
    rows: list[list[str]]
    written_rows: int


class Linked(str):
    """A cell's text, with the addresses of its links, one a line."""

    addresses: str

    def __new__(cls, text: str, addresses: str = "") -> "Linked":
        linked = super().__new__(cls, text)
        linked.addresses = addresses
        return linked


def with_addresses(grid: Grid) -> Grid:
    """With a column of addresses after each column that has links."""
    linked = {at for row in grid.rows for at, cell in enumerate(row) if isinstance(cell, Linked)}

    def widened(row: list[str], addition: Callable[[str], str]) -> list[str]:
        pairs = ((cell, addition(cell)) if at in linked else (cell,) for at, cell in enumerate(row))
        return [str(cell) for pair in pairs for cell in pair]

    if not linked:
        return grid
    rows = [widened(row, lambda cell: getattr(cell, "addresses", "")) for row in grid.rows]
    return Grid(widened(grid.headings, lambda name: f"{name} URL"), rows, grid.written_rows)


def lay_out(groups: Iterable[Group], *, head_is_in_body: bool = False) -> Grid:
    """With `head_is_in_body`, the page has both in one group, so a heading may span into data."""
    ordered = sorted(groups, key=lambda group: ("head", "body", "foot").index(group[0]))
    written = [row for _, rows in ordered for row in rows]
    places: list[list[str]] = []
    covered: set[int] = set()
    spanned = [list(rows) for _, rows in ordered]
    if head_is_in_body and [section for section, _ in ordered[:2]] == ["head", "body"]:
        spanned[:2] = [spanned[0] + spanned[1]]
    for rows in spanned:
        places += _place(rows, len(written), covered)
    if len(covered) <= max(covered, default=-1):  # columns that are hidden, or not drawn
        kept = sorted(covered)
        places = [[row[at] for at in kept if at < len(row)] for row in places]
    if sum(sum(map(len, row)) for row in places) > MAX_CHARACTERS:
        raise _too_large(f"its cells hold over {MAX_CHARACTERS:,} characters")
    head_rows = sum(len(rows) for section, rows in ordered if section == "head")
    head_rows = head_rows or _count_heading_rows(written)
    width = max(map(len, places), default=0)
    body = [row + [""] * (width - len(row)) for row in places[head_rows:] if row]
    headings = [
        " / ".join(
            text for text, _ in groupby(r[at] for r in places[:head_rows] if at < len(r) and r[at])
        )
        for at in range(width)
    ]
    return Grid(headings, body, len(written))


def _place(rows: Sequence[Row], total_rows: int, covered: set[int]) -> list[list[str]]:
    widest = min(MAX_COLUMNS, MAX_CELLS // max(total_rows, 1))
    placed = []
    from_above: dict[
        int, tuple[str, int]
    ] = {}  # by column: the content, and the row it ends before
    for number, row in enumerate(rows):
        from_above = {at: span for at, span in from_above.items() if span[1] > number}
        taken = {at: content for at, (content, _) in from_above.items()}
        at = 0
        for cell in row:
            while at in taken:
                at += 1
            if isinstance(cell, str):
                taken[at] = cell
                continue
            at = cell.column - 1 if cell.column and cell.column - 1 not in taken else at
            for column in range(at, at + min(max(cell.columns, 1), _MAX_COLUMN_SPAN)):
                taken.setdefault(column, cell.content)
                if cell.rows != 1:
                    from_above[column] = cell.content, number + (cell.rows or len(rows))
            if at > widest:
                break
        if (width := max(taken, default=-1) + 1) > widest:
            raise _too_large(f"it has {total_rows:,} rows of {width:,} columns or more")
        covered.update(taken)
        placed.append([taken.get(column, "") for column in range(width)])
    return placed


def _too_large(why: str) -> Error:
    hint = f"The limits are {MAX_CELLS:,} cells and {MAX_COLUMNS:,} columns. `eval` reads a part."
    return Error(f"The table is too large: {why}.", hint, code="too_large")


def _count_heading_rows(rows: Sequence[Row]) -> int:
    """The leading rows that hold only headings, but for blanks such as a corner."""
    for number, row in enumerate(rows):
        cells = [Cell(cell) if isinstance(cell, str) else cell for cell in row]
        only_headings = all(cell.heads or not cell.content for cell in cells)
        # One heading right across, under the columns' own, starts a section of the data.
        is_section = number and len(cells) == 1 and cells[0].columns > 1 and len(rows[0]) > 1
        # And a row with a heading at its start, whose other cells happen to be blank, is data.
        is_data = number and cells and cells[0].heads and not cells[-1].heads
        if is_section or is_data or not (only_headings and any(cell.heads for cell in cells)):
            return number
    return min(len(rows), 1)
