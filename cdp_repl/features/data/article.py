"""The main content of a page, with its headline."""

from turbohtml import Document, Element

from cdp_repl.features.data.source_html import children

_AROUND_THE_TEXT = (
    "nav, [role=navigation], [role=contentinfo], [role=search], [role=complementary], "
    ":is(header, footer, aside, [role=banner]):not(:is(article, main, section, [role=main]) *)"
)
_PROSE = ("p", "pre", "table", "dl", "ol", "ul", "blockquote", "figure", "h2", "h3", "h4")
_SHORT_PAGE = 200  # words; scoring has too little to go by, and little to save
_MAX_HEADLINE = 60  # words, with the standfirst and the byline


def word_count(element: Element | None) -> int:
    return sum(len(each.split()) for each in element.stripped_strings) if element else 0


def main_part(document: Document) -> Element | None:
    """It changes the document, and gives the element that then has the article."""
    if not (body := document.select_one("body")):
        return None
    mains = [each for each in body.select("main, [role=main]") if each.text.strip()]
    scope = mains[0] if len(mains) == 1 else body
    headline = _headline(document, scope)
    headline_html = headline.html if headline else ""
    scope.remove(_AROUND_THE_TEXT)
    scored = scope.main_content() if word_count(scope) > _SHORT_PAGE else None
    article = _widened(scored, scope) if scored else scope
    if headline and headline != article and article not in headline.ancestors:
        article.insert_adjacent_html("afterbegin", headline_html)
    return article


def _own_words(element: Element) -> int:
    """Those outside links."""
    return word_count(element) - sum(map(word_count, element.select("a[href]")))


def _widened(part: Element, scope: Element) -> Element:
    """Scoring picks the densest stretch, which may be one section or one post of many."""
    widest, node = part, part
    while node != scope and isinstance(parent := node.parent, Element):
        others = [each for each in children(parent) if each != node]
        kin = [
            each
            for each in others
            if each.tag in _PROSE
            or (each.tag, each.attr("class")) == (node.tag, node.attr("class"))
        ]
        has_data = any(each.select_one("pre, table:has(th)") for each in others)
        if has_data or any(_own_words(each) > max(word_count(each) / 2, 12) for each in kin):
            widest = parent
        elif any(map(word_count, others)) and node.tag == "article":
            break
        node = parent
    # An index or a shop is mostly links and short lines, all of which are its content.
    return widest if _own_words(widest) > _own_words(scope) / 8 else scope


def _headline(document: Document, scope: Element) -> Element | None:
    """The heading that names the article, with the short block around it."""
    title = document.select_one("head > title")
    titled = set(title.text.lower().split()) if title else set()
    headings = [each for each in document.select("h1") if each.text.strip()]
    inside = [each for each in headings if scope in each.ancestors]
    # A site's own name is often a heading too, as a link to its front page.
    best = max(
        inside or headings,
        key=lambda each: (_own_words(each) > 0, len(titled & set(each.text.lower().split()))),
        default=None,
    )
    around = best.parent if best else None
    if not isinstance(around, Element) or around == scope or around.select_one("nav"):
        return best
    is_short = word_count(around) <= _MAX_HEADLINE and not around.select_one("article, main")
    return around if is_short else best
