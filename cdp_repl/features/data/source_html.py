"""HTML as a server sent it, brought to the form in which readable_html.js gives a drawn page."""

import re

import turbohtml
from turbohtml import Document, Element

_UNSEEN = (
    "script, style, template, noscript, svg, dialog:not([open]), [hidden=''], [hidden=hidden], "
    "annotation, annotation-xml, mphantom"
)
_HIDING_STYLE = re.compile(r"(?:^|;)\s*(display\s*:\s*none|visibility\s*:\s*hidden)", re.I)
_LATE_ADDRESS = re.compile(r"data-(lazy|original|.*src)")
_NUMERALS = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40}
_NUMERALS |= {"x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}


def parse_source(html: str, url: str) -> Document:
    document = turbohtml.parse(html, positions=False, allow_declarative_shadow_roots=False)
    for image in document.select("img"):
        late = (image.attr(name) for name in image.attrs if _LATE_ADDRESS.fullmatch(name))
        sizes = (image.attr("srcset") or image.attr("data-srcset") or "").split()
        own = image.attr("src") or ""
        if address := next(late, None) or (sizes and own[:5] in ("", "data:") and sizes[0]):
            image.attrs["src"] = own if "{" in address else address.rstrip(",")
    document.resolve_links(document.base_url(url))
    for shadow in document.select("template[shadowrootmode]"):
        shadow.insert_adjacent_html("beforebegin", shadow.inner_html)
    document.remove(_UNSEEN)
    # Typesetters draw a formula a second time, beside its MathML.
    document.remove(":has(> math) + [aria-hidden=true], [aria-hidden=true]:has(+ * > math)")
    for formula in document.select("math"):
        formula.insert_adjacent_html("beforebegin", "<span data-formula></span>")
        place = formula.previous_sibling
        assert isinstance(place, Element)
        place.set_text(_formula(formula))
        formula.decompose()
    _apply_inline_styles(document)
    for numbered in document.select("ol"):
        _number(numbered)
    return document


def children(parent: Element, *tags: str) -> list[Element]:
    """Those with one of the tags, or all."""
    elements = (each for each in parent.children if isinstance(each, Element))
    return [each for each in elements if not tags or each.tag in tags]


def _apply_inline_styles(document: Document) -> None:
    for element in document.select("body [style]"):
        style = element.attr("style") or ""
        # A script may be about to show a whole page or article.
        if _HIDING_STYLE.search(style) and not element.select_one("h1, [data-formula]"):
            element.decompose()
        elif element.tag == "span" and "line-through" in style:
            element.tag = "s"


def _formula(element: Element) -> str:
    """As `formulaText` in notation.js."""
    if not (inner := children(element)):
        return re.sub(r"[\u2061-\u2064]", "", " ".join(element.text.split()))
    parts = [_formula(each) for each in inner]
    first, second, third = map(_grouped, [*parts, "", ""][:3])
    before = element.previous_sibling
    after_number = " " if isinstance(before, Element) and before.tag == "mn" else ""
    forms = {
        "mfrac": f"{after_number}{first}/{second}",
        "msqrt": f"√{_grouped(''.join(parts))}",
        "mroot": f"{first}^(1/{second})",
        "mtable": "; ".join(parts),
        "mtr": ", ".join(parts),
        **dict.fromkeys(("msup", "mover"), f"{parts[0]}^{second}"),
        **dict.fromkeys(("msub", "munder"), f"{parts[0]}_{second}"),
        **dict.fromkeys(("msubsup", "munderover"), f"{parts[0]}_{second}^{third}"),
    }
    return forms.get(element.tag, "".join(parts))


def _grouped(text: str) -> str:
    return text if re.fullmatch(r"[\d.]+|[^\W\d]+|.?", text) else f"({text})"


def _number(numbered: Element) -> None:
    def given(element: Element, name: str, usual: int) -> int:
        digits = re.match(r"\s*(-?[0-9]{1,9})", element.attr(name) or "")
        return int(digits[1]) if digits else usual

    items, kind = children(numbered, "li"), numbered.attr("type") or "1"
    step = -1 if "reversed" in numbered.attrs else 1
    number = given(numbered, "start", 1 if step > 0 else len(items)) - step
    for item in items:
        number = given(item, "value", number + step)
        spell = {"a": _letters, "i": _roman}.get(kind.lower(), str) if 0 < number < 4000 else str
        item.attrs["data-number"] = spell(number).upper() if kind.isupper() else spell(number)


def _letters(number: int) -> str:
    return _letters((number - 1) // 26) + chr(97 + (number - 1) % 26) if number else ""


def _roman(number: int) -> str:
    spelled = ""
    for numeral, value in _NUMERALS.items():
        times, number = divmod(number, value)
        spelled += numeral * times
    return spelled
