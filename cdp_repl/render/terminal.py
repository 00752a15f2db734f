"""Drawing for a terminal, with rich. Text goes in as `Text`, so that it is never markup."""

import io
import shutil
from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console, Group, RenderableType
from rich.syntax import Syntax
from rich.table import Table
from rich.text import Text

if TYPE_CHECKING:
    from cdp_repl.render.table import Column

# The terminal's own palette suits both light and dark themes.
_COLOURS = {
    "plain": "",
    "key": "cyan",
    "dim": "dim",
    "number": "",
    "code": "green",
    "detail": "dim",
}


def drawn(renderable: RenderableType, width: int | None = None) -> str:
    """The text and colour codes that show a renderable."""
    output = io.StringIO()
    width = width or shutil.get_terminal_size().columns
    Console(file=output, width=width, force_terminal=True, force_jupyter=False).print(renderable)
    return output.getvalue().rstrip("\n")


def unstyled(renderable: RenderableType) -> str:
    """Its text, with no line wrapped."""
    console = Console(width=10_000, force_jupyter=False)
    return "".join(segment.text for segment in console.render(renderable))


def table(columns: Sequence["Column"], cells: list[list[str]], caption: str) -> RenderableType:
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, border_style="dim")
    for column in columns:
        grid.add_column(
            Text(column.heading),
            style=_COLOURS[column.style],
            justify="right" if column.style == "number" else "left",
            no_wrap=column.style in ("key", "number"),
            overflow="fold",
        )
    for row in cells:
        grid.add_row(*map(_cell, columns, row))
    return Group(grid, Text(caption, "dim")) if caption else grid


def _cell(column: "Column", text: str) -> Text:
    return Text(text, no_wrap=True, overflow="ellipsis") if column.style == "detail" else Text(text)


def highlighted(code: str, language: str) -> RenderableType:
    text = Syntax("", language, theme="ansi_dark").highlight(code)
    text.rstrip()
    text.no_wrap, text.justify = False, "default"
    return text
