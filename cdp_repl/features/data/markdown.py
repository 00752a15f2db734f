"""From HTML to Markdown, and from Markdown to its outline."""

import re
from collections.abc import Iterator
from itertools import pairwise

import turbohtml
from turbohtml import Document, Element, Markdown

from cdp_repl.features.data.grid import Cell, Group, lay_out

_STYLE = Markdown(
    tables=Markdown.Tables(cell_blocks="text"),
    inline=Markdown.Inline(sup="^"),
    escaping=Markdown.Escaping(underscores=False),  # or snake_case could not be searched for
)
_UNSEEN = "script, style, template, noscript, svg, dialog:not([open]), [hidden=''], [hidden=hidden]"
_AROUND_THE_TEXT = (
    "nav, [role=navigation], [role=banner], [role=contentinfo], [role=search], "
    ":is(header, footer, aside):not(:is(article, main, section, [role=main]) *)"
)
# A table with one of these only arranges the page, and a Markdown cell could not hold it.
_LAYOUT_CONTENT = "table, h1, h2, h3, h4, h5, h6"
_SECTIONS = {"thead": "head", "tbody": "body", "tfoot": "foot"}
_FRONT_MATTER = re.compile(r"\A---\r?\n.*?\n---\r?\n", re.DOTALL)


def from_drawn(html: str) -> str:
    """Of the HTML that readable_html.js writes."""
    return _converted(turbohtml.parse(f"<!doctype html>{html}", positions=False).root)


def from_source(html: str, url: str) -> tuple[str, str]:
    """The title, and the readable part of a page as its server sent it."""
    document = turbohtml.parse(html, positions=False, allow_declarative_shadow_roots=False)
    title = document.select_one("head > title")
    document.resolve_links(document.base_url(url))
    for shadow in document.select("template[shadowrootmode]"):
        shadow.insert_adjacent_html("beforebegin", shadow.inner_html)
    return " ".join(title.text.split()) if title else "", _converted(_readable(document))


def _readable(document: Document) -> Element | None:
    # By the page's own landmarks alone: guessing by text density drops tables and lists.
    document.remove(_UNSEEN)
    mains = [each for each in document.select("main, [role=main]") if each.text.strip()]
    if len(mains) == 1:
        return mains[0]
    return document.remove(_AROUND_THE_TEXT).select_one("body")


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
    tables = [(each, _only_arranges(each)) for each in root.select("table")]
    for table, only_arranges in reversed(tables):
        if only_arranges:
            _dissolve(table)
        else:
            _square(table)
    return root.to_markdown(_STYLE)


def _only_arranges(table: Element) -> bool:
    if table.attr("role") in ("presentation", "none"):
        return True
    has_headings = table.select_one(":scope > thead, :scope > * > tr > th")
    return not has_headings and table.select_one(_LAYOUT_CONTENT) is not None


def _children(parent: Element, *tags: str) -> Iterator[Element]:
    return (each for each in parent.children if isinstance(each, Element) and each.tag in tags)


def _dissolve(table: Element) -> None:
    for part in [table, *table.select(":scope > *, :scope > * > tr, :scope > * > tr > *")]:
        part.tag = "div"


def _square(table: Element) -> None:
    """Markdown has no spans, and exactly one row of headings."""
    for caption in list(_children(table, "caption")):
        caption.tag = "p"
        table.insert_before(caption)
    groups: list[Group] = [
        (
            _SECTIONS[group.tag],
            [list(map(_cell, _children(row, "td", "th"))) for row in _children(group, "tr")],
        )
        for group in _children(table, *_SECTIONS)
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
