"""Numbered, highlighted lines of a file, for a shell, a terminal and a notebook."""

import re
from collections.abc import Mapping
from html import escape
from typing import TYPE_CHECKING, Any

from cdp_repl.redaction import CONTENT
from cdp_repl.render import Result
from cdp_repl.render.html import MONO, NO_MATH, TOKEN_COLOURS
from cdp_repl.render.result import MAX_SHOWN_LINES
from cdp_repl.text import counted, printable, shortened

if TYPE_CHECKING:
    from rich.console import RenderableType

_MAX_DRAWN_WIDTH = 400
_LEAD_IN = 60  # earlier lines that the lexer reads, to know if it is inside a comment or string
_MARKED = "rgba(255,200,0,.22)"
_LANGUAGES = {"ts": "typescript", "mts": "typescript", "vue": "html", "svelte": "html"} | {
    name: name for name in ("css", "scss", "sass", "less", "html", "json", "jsx", "tsx")
}


def split_lines(text: str) -> list[str]:
    lines = re.split(r"\r\n|[\n\r]", text)
    return lines[:-1] if len(lines) > 1 and not lines[-1] else lines


class Excerpt(Result):
    """A file's text, or the lines around one that is marked.

    Attributes:
        line: The marked line, counted from 1.
        first: The number of the first of `lines`.
    """

    _redactor = CONTENT

    def __init__(
        self, file: str, text: str, line: int | None = None, around: int = 5, note: str = ""
    ) -> None:
        every = split_lines(text)
        start = max(line - 1 - around, 0) if line else 0
        self.file, self.line, self.first, self.note = file, line, start + 1, note
        self.lines = every[start : line + around] if line else every
        self._before = every[max(start - _LEAD_IN, 0) : start]
        self._language = _LANGUAGES.get(file.rpartition(".")[2], "javascript")

    @property
    def text(self) -> str:
        """The lines, without their numbers."""
        return "\n".join(self.lines)

    def to_json(self) -> dict[str, Any]:
        facts = {"file": self.file, "line": self.line, "first": self.first}
        return facts | {"text": self.text, "note": self.note}

    def to_text(self) -> str:
        rows = [self._gutter(at) + line for at, line in enumerate(self.lines)]
        return "\n".join([*rows, self.note] if self.note else rows)

    def _gutter(self, at: int) -> str:
        number, width = self.first + at, len(str(self.first + len(self.lines) - 1))
        return f"{'>' if number == self.line else ' '} {number:>{width}} | "

    def _drawn(self, limit: int = MAX_SHOWN_LINES) -> tuple[list[str], str]:
        """The lead-in and the lines that are drawn, and the caption."""
        more = len(self.lines) - limit
        cut = f"… {counted(more, 'more line')}; print() shows them all. " if more > 0 else ""
        lines = [*self._before, *self.lines[:limit]]
        return [printable(shortened(x, _MAX_DRAWN_WIDTH)) for x in lines], cut + self.note

    def _glance(self) -> str:
        lines, caption = self._drawn()
        rows = [self._gutter(at) + line for at, line in enumerate(lines[len(self._before) :])]
        return "\n".join([*rows, printable(caption)] if caption else rows)

    def __rich__(self) -> "RenderableType":
        from rich.syntax import Syntax
        from rich.text import Text

        lines, caption = self._drawn()
        coloured = Syntax("", self._language, theme="ansi_dark").highlight("\n".join(lines))
        rows = [
            Text.assemble((self._gutter(at), "bold" if self.first + at == self.line else "dim"), x)
            for at, x in enumerate(
                list(coloured.split(allow_blank=True))[len(self._before) : len(lines)]
            )
        ]
        return Text("\n").join([*rows, Text(printable(caption), "dim")] if caption else rows)

    def _repr_html_(self) -> str:
        return self.to_html({self.line: _MARKED} if self.line else {})

    def to_html(self, backgrounds: Mapping[int, str], limit: int = MAX_SHOWN_LINES) -> str:
        """With a CSS colour behind some lines, by their numbers."""
        from pygments.lexers import get_lexer_by_name

        lines, caption = self._drawn(limit)
        coloured = [""]
        lexer = get_lexer_by_name(self._language, stripnl=False)
        for token, text in lexer.get_tokens("\n".join(lines) + "\n"):
            colour = next((TOKEN_COLOURS[kind] for kind in token if kind in TOKEN_COLOURS), None)
            first, *rest = (
                f'<span style="color:{colour}">{part}</span>' if colour and part else part
                for part in escape(text).split("\n")
            )
            coloured[-1] += first
            coloured += rest
        rows = "".join(
            f'<div style="background:{backgrounds.get(self.first + at, "none")}">'
            f'<span style="opacity:.55;user-select:none">{escape(self._gutter(at))}</span>{x}</div>'
            for at, x in enumerate(coloured[len(self._before) : len(lines)])
        )
        note = f'<p style="opacity:.7;font-size:90%">{escape(caption)}</p>' if caption else ""
        style = f"{MONO};font-size:var(--jp-code-font-size,13px);white-space:pre;overflow-x:auto"
        return f'<div {NO_MATH}><div style="{style}">{rows}</div>{note}</div>'
