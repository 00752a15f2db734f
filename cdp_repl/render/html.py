"""Drawing for a notebook. Colours come from its theme, so light and dark both work."""

from collections.abc import Sequence
from html import escape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cdp_repl.render.table import Column

MONO = "font-family:var(--jp-code-font-family,monospace)"
_GAP = "padding-inline:.5em"  # as in Jupyter; marimo gives cells none
_CELL_STYLES = {
    "plain": "",
    "key": f"{MONO};white-space:pre;color:var(--jp-content-link-color,#2b7bd6)",
    "dim": "opacity:.7",
    "number": "text-align:right;white-space:pre;font-variant-numeric:tabular-nums",
    "code": MONO,
    "detail": f"{MONO};opacity:.7;white-space:pre;overflow:hidden;text-overflow:ellipsis",
}
TOKEN_COLOURS = {
    "Keyword": "var(--jp-mirror-editor-keyword-color,#2e9e44)",
    "String": "var(--jp-mirror-editor-string-color,#d1584f)",
    "Number": "var(--jp-mirror-editor-number-color,#2e9e44)",
    "Comment": "var(--jp-mirror-editor-comment-color,#888)",
    "Tag": "var(--jp-content-link-color,#2b7bd6)",
}
# MathJax would typeset whatever stands between two dollar signs on a page.
NO_MATH = 'class="tex2jax_ignore mathjax_ignore"'


def table(
    columns: Sequence["Column"],
    cells: list[list[str]],
    caption: str,
    chart: tuple[str, list[str]] | None = None,
) -> str:
    """`chart` is a heading and each row's HTML. It goes before the last column, which yields."""
    base = f"{_GAP};text-align:left;white-space:pre-wrap;overflow-wrap:break-word;max-width:48em"
    styles = [f"{base};{_CELL_STYLES[column.style]}" for column in columns]
    if chart:
        styles[-1] += ";overflow-wrap:anywhere;min-width:16em"
    heads = [
        f'<th style="{_GAP};text-align:{"right" if column.style == "number" else "left"}">'
        f"{escape(column.heading)}</th>"
        for column in columns
    ]
    rows = [
        [f'<td style="{s}">{escape(cell)}</td>' for s, cell in zip(styles, row, strict=True)]
        for row in cells
    ]
    if chart:
        heads.insert(-1, f'<th style="{_GAP};text-align:left">{escape(chart[0])}</th>')
        for row, drawn in zip(rows, chart[1], strict=True):
            row.insert(-1, f"<td>{drawn}</td>")
    head, body = "".join(heads), "".join(f"<tr>{''.join(row)}</tr>" for row in rows)
    note = f'<p style="opacity:.7;font-size:90%">{escape(caption)}</p>' if caption else ""
    grid = (
        f'<table style="margin-left:0"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'
    )
    return f"<div {NO_MATH}>{grid}{note}</div>"


def highlighted(code: str, language: str) -> str:
    from pygments.lexers import get_lexer_by_name

    spans = []
    for token, text in get_lexer_by_name(language).get_tokens(code):
        colour = next((TOKEN_COLOURS[kind] for kind in token if kind in TOKEN_COLOURS), None)
        spans.append(
            f'<span style="color:{colour}">{escape(text)}</span>' if colour else escape(text)
        )
    style = f"{MONO};margin:0;white-space:pre-wrap"
    return f'<pre {NO_MATH} style="{style}">{"".join(spans).rstrip()}</pre>'
