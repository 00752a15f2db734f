"""From HTML to Markdown, and from Markdown to its outline."""

import re
from html import escape
from itertools import pairwise

import turbohtml
from turbohtml import Document, Element, Markdown

from cdp_repl.features.data.article import main_part, word_count
from cdp_repl.features.data.grid import Cell, Group, lay_out
from cdp_repl.features.data.source_html import children

_STYLE = Markdown(
    tables=Markdown.Tables(cell_blocks="text"),
    inline=Markdown.Inline(sup="^"),
    escaping=Markdown.Escaping(underscores=False),  # or snake_case could not be searched for
)
# A table with one of these only arranges the page, and a Markdown cell could not hold it.
_LAYOUT_CONTENT = "table, pre, h1, h2, h3, h4, h5, h6"
_SECTIONS = {"thead": "head", "tbody": "body", "tfoot": "foot"}
_SCRIPTS = {"sup": "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻", "sub": "₀₁₂₃₄₅₆₇₈₉₊₋₋"}
# Keeps two lists apart until they are written, or the second would be numbered as "7)".
_LIST_BREAK = "\ufdd0"
_FRONT_MATTER = re.compile(r"\A---\r?\n.*?\n---\r?\n", re.DOTALL)


def parse_drawn(html: str, title: str) -> Document:
    """Of the HTML that readable_html.js writes."""
    return turbohtml.parse(
        f"<!doctype html><title>{escape(title)}</title><body>{html}", positions=False
    )


def to_markdown(document: Document, *, main: bool) -> tuple[str, int]:
    """The page or its main part, and how many words of the page that leaves out."""
    root = document.select_one("body")
    if not main:
        return _converted(root), 0
    whole = word_count(root)
    root = main_part(document)
    left_out = max(whole - word_count(root), 0)
    return _converted(root), left_out


def _converted(root: Element | None) -> str:
    if root is None:
        return ""
    for link in root.select("a[href^='javascript:' i], a[href^='data:' i]"):
        link.tag = "span"
    for image in root.select("img:is([src^='data:' i], [src=''], [alt=''], :not([src]))"):
        image.tag = "span"
        image.set_text(image.attr("alt") or "")
    for link in root.select("a"):
        link.attrs.pop("title", None)
        if link.text in ("¶", "#") and "#" in (link.attr("href") or ""):  # a heading's permalink
            link.decompose()
    for item in root.select("li"):
        if not (item.text.strip() or item.select_one("img")):
            item.decompose()
    for script in root.select("sup, sub"):
        if re.fullmatch(r"[+−-]?[0-9]+[+−-]?", script.inner_html):
            digits = str.maketrans("0123456789+-−", _SCRIPTS[script.tag])
            script.tag = "span"
            script.set_text(script.text.translate(digits))
    for gutter in root.select("td pre"):
        if re.fullmatch(r"(\s*[0-9]+\s*\n)+\s*[0-9]+\s*", gutter.text) and _has_code_beside(gutter):
            gutter.decompose()
    for numbered in reversed(root.select("ol")):
        _keep_numbers(numbered)
    tables = [(each, _only_arranges(each)) for each in root.select("table")]
    for table, only_arranges in reversed(tables):
        if only_arranges:
            _dissolve(table)
        else:
            _square(table)
    return re.sub(rf"\n[ >]*\n[ >]*{_LIST_BREAK}\n[ >]*\n", "\n", root.to_markdown(_STYLE))


def _has_code_beside(gutter: Element) -> bool:
    row = gutter.closest("tr")
    return row is not None and len(row.select("pre")) == 2


def _keep_numbers(numbered: Element) -> None:
    """Markdown can only count up from its first number, so other lists are written as several."""
    items = children(numbered, "li")
    numbers = [each.attr("data-number") or "" for each in items]
    for each in (numbered, *items):
        for name in list(each.attrs):
            del each.attrs[name]
    if not all(number.isdecimal() for number in numbers):
        numbered.tag = "ul"
        for item, number in zip(items, numbers, strict=True):
            (children(item, "p")[:1] or [item])[0].insert_adjacent_html(
                "afterbegin", f"{escape(number)}. " if number else ""
            )
    elif all(int(after) == int(before) + 1 for before, after in pairwise(numbers)):
        numbered.attrs["start"] = numbers[0] if numbers else "1"
    else:
        numbered.tag = "div"
        for item, number in zip(items, numbers, strict=True):
            if item != items[0]:
                item.insert_adjacent_html("beforebegin", f"<p>{_LIST_BREAK}</p>")
            item.wrap(Element("ol", {"start": number}))


def _only_arranges(table: Element) -> bool:
    if table.attr("role") in ("presentation", "none"):
        return True
    has_headings = table.select_one(":scope > thead, :scope > * > tr > th")
    return not has_headings and table.select_one(_LAYOUT_CONTENT) is not None


def _dissolve(table: Element) -> None:
    for part in [table, *table.select(":scope > *, :scope > * > tr, :scope > * > tr > *")]:
        part.tag = "div"


def _square(table: Element) -> None:
    """Markdown has no spans, and exactly one row of headings."""
    for caption in children(table, "caption"):
        caption.tag = "p"
        table.insert_before(caption)
    groups: list[Group] = [
        (
            _SECTIONS[group.tag],
            [list(map(_cell, children(row, "td", "th"))) for row in children(group, "tr")],
        )
        for group in children(table, *_SECTIONS)
    ]
    grid = lay_out(groups)
    rows = "".join(f"<tr><td>{'<td>'.join(row)}" for row in grid.rows)
    table.set_inner_html(f"<tr><th>{'<th>'.join(grid.headings)}{rows}" if grid.headings else "")


def _cell(cell: Element) -> Cell | str:
    content = cell.inner_html.strip()
    if cell.tag == "td" and not cell.attrs:
        return content

    def number(name: str, usual: int) -> int:
        digits = re.match(r"\s*([0-9]{1,9})", cell.attr(name) or "")
        return int(digits[1]) if digits else usual

    heads = cell.tag == "th" and not (cell.attr("scope") or "").startswith("row")
    spans = number("colspan", 1), number("rowspan", 1), number("aria-colindex", 0)
    return Cell(content, heads, *spans)


def outline(markdown: str) -> str:
    """The headings alone, without their links."""
    from markdown_it import MarkdownIt

    parser = MarkdownIt()
    blocks = MarkdownIt().disable("inline").parse(_FRONT_MATTER.sub("", markdown))
    lines = []
    for opening, inline in pairwise(blocks):
        if opening.type == "heading_open":
            words = parser.parseInline(inline.content)[0].children or []
            text = "".join(each.content for each in words if each.type != "html_inline")
            lines.append(f"{'#' * int(opening.tag[1])} {text.strip()}")
    return "\n".join(lines)
