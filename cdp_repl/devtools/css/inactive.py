"""Declarations that would match an element if their condition were true. Chrome lists none."""

from collections.abc import Iterator
from typing import NamedTuple

from cdp_repl.devtools.css.conditional_rules import Rule, conditional_rules
from cdp_repl.devtools.css.declarations import IMPORTANT, Block, Declaration, Origin, Tier
from cdp_repl.devtools.css.matching import Matched
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.world import backend_node_ids
from cdp_repl.wire.connection import Json


class _Sheet(NamedTuple):
    """`tree` numbers the document, which is 0, and the shadow roots. An adopted sheet has no id."""

    tree: int
    media: str
    text: str
    id: str = ""


def inactive_declarations(
    element: ElementHandle, pseudo: str | None, matched: Matched
) -> Iterator[tuple[int, Declaration]]:
    """Each with its level in `matched`."""
    rules = [
        (sheet, rule)
        for sheet in _sheets(element, matched)
        for rule in conditional_rules(sheet.text, sheet.media)
    ]
    asked = [(sheet.tree, rule.selectors, rule.conditions) for sheet, rule in rules]
    true_queries = [_container_queries(level) for level in matched.levels]
    for depth, at, matching in element.call("inactiveMatches", pseudo, asked, true_queries):
        sheet, rule = rules[at]
        for declaration in _declarations(sheet, rule, matching):
            yield depth, declaration


def _sheets(element: ElementHandle, matched: Matched) -> Iterator[_Sheet]:
    owners = element.world.handle("sheetOwners", element.js_handle())
    assert owners
    described = element.call("describeSheets")
    owned = dict(zip(backend_node_ids(owners), described["owned"], strict=False))
    for sheet_id, text in matched.texts.items():
        header = matched.sheets[sheet_id]
        if "ownerNode" not in header:  # it came by @import
            yield _Sheet(0, "", text, sheet_id)
        elif about := owned.get(header["ownerNode"]):
            yield _Sheet(about["tree"], about["media"], text, sheet_id)
    yield from (_Sheet(**each) for each in described["adopted"])


def _container_queries(level: Json) -> list[str]:
    rules = (match["rule"] for match in level.get("matchedCSSRules", ()))
    return [
        "@container " + (query.get("conditionText") or f"{query.get('name', '')} {query['text']}")
        for rule in rules
        for query in rule.get("containerQueries", ())
    ]


def _declarations(sheet: _Sheet, rule: Rule, matching: list[int]) -> Iterator[Declaration]:
    selector = ", ".join(rule.written[at] for at in matching)
    style, conditions = {"styleSheetId": sheet.id}, " ".join(rule.conditions)
    block = Block(style, Tier(Origin.AUTHOR), selector, conditions, is_inactive=True)
    for text, offset in rule.declarations:
        name, _, value = (part.strip() for part in text.partition(":"))
        value, marks = IMPORTANT.subn("", value)
        before = sheet.text[sheet.text.rfind("\n", 0, offset) + 1 : offset]
        column = len(before.encode("utf-16-le", "surrogatepass")) // 2
        start = sheet.text.count("\n", 0, offset), column
        name = name if name.startswith("--") else name.lower()
        yield Declaration(block, name, value, bool(marks), start)
