"""A list of cookies or of stored items, any of whose values may be a login."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from cdp_repl.redaction import EXACT, Verbatim, is_concealing
from cdp_repl.render import Column, Table
from cdp_repl.wire.connection import Json


class Values(Table[Json]):
    """Programs and shells get each `value`. IPython draws them only with `reveal`."""

    _redactor = EXACT

    def __init__(
        self,
        rows: Iterable[Json],
        columns: Sequence[Column],
        *,
        noun: str,
        reveal: bool,
        note: str = "",
    ) -> None:
        shown = [
            replace(each, show=lambda row: self._value(row).shown) if each.name == "value" else each
            for each in columns
        ]
        super().__init__(rows, shown, noun=noun, note=note)
        self._reveal = reveal

    def _value(self, row: Json) -> Verbatim:
        return Verbatim(row["value"], reveal=self._reveal)

    def _footnote(self) -> str:
        is_hidden = self and is_concealing() and not self._reveal
        hint = "print() or --reveal shows the values." if is_hidden else ""
        return f"{self._note} {hint}".strip()

    def to_json(self) -> dict[str, Any]:
        rows = [row | {"value": self._value(row)} for row in self.to_records()]
        return {f"{self.noun}s": rows} | ({"note": self._note} if self._note else {})
