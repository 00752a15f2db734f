"""The result of a recording: a file, and a table of where the time went."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from cdp_repl.devtools.performance.flame_graph import Call, flame_graph
from cdp_repl.devtools.performance.report import Report
from cdp_repl.render import Column, Table
from cdp_repl.text import printable
from cdp_repl.wire.connection import Json


def milliseconds(name: str, title: str) -> Column:
    """A column of times, which are blank where there is none."""
    return Column(
        name, "number", lambda row: "" if row[name] is None else f"{row[name]:,.1f}", title
    )


class Timings(Table[Json]):
    """What took the most time, first. Only the top is printed; the list holds every row.

    Attributes:
        path: The saved file, which the Performance panel of DevTools opens.
    """

    max_rows = 15

    def __init__(
        self, rows: Iterable[Json], columns: Sequence[Column], noun: str, path: Path, note: str
    ) -> None:
        super().__init__(rows, columns, noun=noun, note=f"{note} Saved {path}".lstrip())
        self.path = path

    def to_text(self) -> str:
        return self._aligned(self._cells(self[: self.max_rows]), printable(self._note))

    def to_json(self) -> dict[str, Any]:
        return {"path": str(self.path), "message": self._note, **super().to_json()}


class TraceTimings(Report, Timings):
    """A trace's steps, such as layout.

    Attributes:
        functions: The JavaScript functions that took the most time of their own.
    """

    def __init__(
        self,
        rows: Iterable[Json],
        columns: Sequence[Column],
        path: Path,
        note: str,
        functions: Table[Json],
    ) -> None:
        Timings.__init__(self, rows, columns, "step", path, note)
        self.functions = functions
        self._sections = [functions]

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | self.functions.to_json()


class ProfileTimings(Timings):
    """A profile's functions. A notebook draws its flame graph above them."""

    def __init__(
        self, rows: Iterable[Json], columns: Sequence[Column], path: Path, note: str, calls: Call
    ) -> None:
        super().__init__(rows, columns, "function", path, note)
        self._calls = calls

    def _repr_html_(self) -> str | None:
        return (table := super()._repr_html_()) and flame_graph(self._calls) + table
