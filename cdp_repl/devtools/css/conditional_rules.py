"""The style rules of a sheet that are under @media, @supports or @container, from its text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

_STRING = r""""(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?"""
_COMMENT = r"/\*.*?(?:\*/|\Z)"
_LITERAL = rf"""{_STRING}|\\.|url\(\s*[^\s"')](?:\\.|[^)\\])*\)"""
_TOKEN = re.compile(rf"{_COMMENT}|{_LITERAL}|(?P<mark>[{{}};])", re.DOTALL | re.IGNORECASE)
_IN_SELECTOR = re.compile(rf"{_STRING}|\\.|[()\[\],&]", re.DOTALL)
_COMMENTS = re.compile(rf"({_LITERAL})|{_COMMENT}", re.DOTALL | re.IGNORECASE)
_LEADING = re.compile(rf"(?:\s|{_COMMENT})*", re.DOTALL)
_GROUP = re.compile(r"@(media|supports|container|layer)(?![\w-])\s*(.*)", re.DOTALL | re.IGNORECASE)
_CONDITION = re.compile(r"@(?:media|supports|container)", re.IGNORECASE)
_MAX_SELECTOR = 100_000  # each level of nesting can double its length


@dataclass
class Rule:
    """A block, with what is around it.

    Attributes:
        selectors: With nesting resolved, as `Element.matches` takes them.
        written: The same as the sheet has them, each after those that it is nested in.
        conditions: The at-rules around it, outermost first, layers included.
        declarations: The text of each, and its offset in the sheet.
    """

    selectors: list[str]
    written: list[str]
    conditions: list[str]
    declarations: list[tuple[str, int]] = field(default_factory=list)


def conditional_rules(text: str, media: str = "") -> Iterator[Rule]:
    """`media` is that of the whole sheet. Rules in other at-rules, such as @scope, are left out."""
    if not (media or _CONDITION.search(text)):
        return
    stack: list[Rule | None] = [Rule([], [], [f"@media {media}"] if media else [])]
    start = 0
    for token in _TOKEN.finditer(text + "}"):
        if not (mark := token["mark"]):
            continue
        around, begin, start = stack[-1], start, token.end()
        if mark == "{":
            stack.append(around and _inside(around, _bare(text[begin : token.start()])))
            continue
        if around and around.selectors and any(map(_CONDITION.match, around.conditions)):
            part = text[begin : token.start()]
            if ":" in (bare := _bare(part)) and not bare.startswith("@"):
                around.declarations.append((bare, begin + len(_LEADING.findall(part)[0])))
        if mark == "}" and len(stack) > 1 and (rule := stack.pop()) and rule.declarations:
            yield rule


def _bare(text: str) -> str:
    return (_COMMENTS.sub(lambda found: found[1] or "", text) if "/*" in text else text).strip()


def _inside(around: Rule, prelude: str) -> Rule | None:
    if group := _GROUP.fullmatch(prelude):
        condition = " ".join([f"@{group[1].lower()}", *group[2].split()])
        return Rule(around.selectors, around.written, [*around.conditions, condition])
    if prelude.startswith(("@", "--")) or sum(map(len, around.selectors)) > _MAX_SELECTOR:
        return None
    own = _split(prelude)
    if not around.selectors:
        return Rule(own, own, around.conditions)
    parent, outer = f":is({', '.join(around.selectors)})", ", ".join(around.written)
    resolved = [_resolved(each, parent) for each in own]
    return Rule(resolved, [f"{outer} {{ {each}" for each in own], around.conditions)


def _split(selectors: str) -> list[str]:
    parts, start, depth = [], 0, 0
    for token in _IN_SELECTOR.finditer(selectors):
        depth += (token[0] in "([") - (token[0] in ")]")
        if token[0] == "," and not depth:
            parts.append(selectors[start : token.start()].strip())
            start = token.end()
    return [*parts, selectors[start:].strip()]


def _resolved(selector: str, parent: str) -> str:
    replaced = _IN_SELECTOR.sub(lambda token: parent if token[0] == "&" else token[0], selector)
    is_relative = replaced == selector or selector.startswith((">", "+", "~"))
    return f"{parent} {replaced}" if is_relative else replaced
