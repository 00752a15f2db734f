"""A table with a warning above it and more tables below."""

from collections.abc import Sequence
from html import escape
from typing import TYPE_CHECKING

from cdp_repl.render import Table
from cdp_repl.text import printable
from cdp_repl.wire.connection import Json

if TYPE_CHECKING:
    from rich.console import RenderableType


class Report(Table[Json]):
    _heading = ""
    _sections: Sequence[Table[Json]] = ()

    @property
    def _filled(self) -> list[Table[Json]]:
        return [each for each in self._sections if each]

    def _headed(self, parts: list[str]) -> str:
        return "\n".join(filter(None, [printable(self._heading), "\n\n".join(parts)]))

    def to_text(self) -> str:
        return self._headed([super().to_text(), *map(str, self._filled)])

    def _glance(self) -> str:
        return self._headed([super()._glance(), *map(repr, self._filled)])

    def __rich__(self) -> "RenderableType":
        from rich.console import Group
        from rich.text import Text

        heading = [Text(self._redactor.text(printable(self._heading)))] if self._heading else []
        below = (part for each in self._filled for part in ("", each))
        return Group(*heading, super().__rich__(), *below)

    def _repr_html_(self) -> str | None:
        from cdp_repl.render.html import NO_MATH

        text = escape(self._redactor.text(printable(self._heading)))
        tables = [super()._repr_html_(), *(each._repr_html_() for each in self._filled)]
        return "".join(filter(None, [text and f"<p {NO_MATH}>{text}</p>", *tables])) or None
