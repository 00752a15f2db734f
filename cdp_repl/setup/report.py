"""What `doctor` found, and how it reads."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from cdp_repl.errors import Error
from cdp_repl.render import Result
from cdp_repl.text import counted, printable

if TYPE_CHECKING:
    from rich.console import RenderableType

Status = Literal["ok", "note", "warn", "fail", "fixed"]

_COLOURS = {"ok": "green", "note": "dim", "warn": "yellow", "fail": "bold red", "fixed": "cyan"}
_STATUS_WIDTH, _TOPIC_WIDTH = 7, 11


@dataclass
class Finding:
    """One fact about this system. Only a `fail` stops cdp_repl from working.

    Attributes:
        hint: How to mend it by hand.
        _mend: Does that for `--fix`, where it is safe and loses nothing.
    """

    status: Status
    message: str
    hint: str = ""
    _mend: Callable[[], object] | None = None
    topic: str = ""

    @property
    def can_be_mended(self) -> bool:
        return self._mend is not None

    def mended(self) -> "Finding":
        """Mend it if that is possible, and say what came of it."""
        if self._mend is None:
            return self
        try:
            self._mend()
        except (Error, OSError) as error:
            return Finding(self.status, self.message, f"Could not fix it: {error}")
        return Finding("fixed", self.message)


class Report(Result):
    def __init__(self, checks: list[Finding]) -> None:
        self.checks = checks

    @property
    def failed(self) -> bool:
        return any(each.status == "fail" for each in self.checks)

    def to_envelope(self) -> dict[str, object]:
        error = self._verdict() if self.failed else None
        return {"success": not self.failed, "data": self.to_json(), "error": error}

    def _verdict(self) -> str:
        statuses = [each.status for each in self.checks]
        nouns = {"fail": "failure", "warn": "warning"}
        found = [counted(statuses.count(key), nouns[key]) for key in nouns if key in statuses]
        mendable = sum(each.can_be_mended for each in self.checks if each.status != "fixed")
        offer = f" `doctor --fix` mends {mendable}." if mendable else ""
        return f"{' and '.join(found)}.{offer}" if found else "All is well."

    def _rows(self) -> Iterator[tuple[Status, str, str]]:
        for each in self.checks:
            yield each.status, each.topic, printable(f"{each.message}\n{each.hint}".strip())

    def to_text(self) -> str:
        below = "\n" + " " * (_STATUS_WIDTH + _TOPIC_WIDTH)
        lines = [
            status.ljust(_STATUS_WIDTH) + topic.ljust(_TOPIC_WIDTH) + text.replace("\n", below)
            for status, topic, text in self._rows()
        ]
        return "\n".join([*lines, "", self._verdict()])

    def __rich__(self) -> "RenderableType":
        from rich.console import Group
        from rich.table import Column, Table
        from rich.text import Text

        grid = Table.grid(Column(), Column(style="bold"), Column(overflow="fold"), padding=(0, 2))
        for status, topic, text in self._rows():
            grid.add_row(Text(status, _COLOURS[status]), topic, Text(text))
        return Group(grid, "", Text(self._verdict()))
