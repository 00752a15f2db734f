"""Which parts of a style sheet were used. Chrome reports only the style rules that matched."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

Face = tuple[str, str, str, int]
"""A font's family, weight and style, and the first character of its range."""
Range = tuple[int, int, int]
"""A start, an end and a count. The innermost range around a character decides."""
UNKNOWN = -1
_TOKEN = re.compile(
    r"""/\*.*?(?:\*/|\Z)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|url\([^"')]*\)|\\.|[{};]""",
    re.DOTALL | re.IGNORECASE,
)
_BLANK = re.compile(r"(?:\s|/\*.*?\*/)*", re.DOTALL)
_AT_RULE = re.compile(r"@(?:-\w+-)?([\w-]+)\s*(.*)", re.DOTALL)
_NAMES_ANIMATION = re.compile(r"(?:animation(?:-name)?|--[\w-]+)\s*:([^;}]*)", re.IGNORECASE)
_GROUPS = {"media", "supports", "layer", "container", "scope", "starting-style"}


@dataclass
class Rule:
    """`body` is the offset of its brace, or its end if it has none. `kind` is an at-rule's."""

    start: int
    body: int
    end: int
    kind: str = ""
    name: str = ""
    children: list["Rule"] = field(default_factory=list)


def face_of(family: str, weight: str, style: str, characters: str) -> Face:
    """The same for a rule's descriptors as for the FontFace that it makes."""
    weight = {"": "400", "normal": "400", "bold": "700"}.get(weight.lower(), weight)
    first = re.search(r"\+([\da-f?]+)", characters.lower())
    start = int(first[1].replace("?", "0"), 16) if first else 0
    return family.strip("\"'").lower(), weight, style.lower() or "normal", start


def comments(text: str) -> list[tuple[int, int]]:
    return [each.span() for each in _TOKEN.finditer(text) if each[0].startswith("/*")]


class StyleSheet:
    """A sheet's rules, with the ranges that Chrome has reported of them."""

    def __init__(self, text: str, reported: Counter[tuple[int, int]]) -> None:
        self._text, self._reported = text, reported
        self._spans = sorted(reported)
        self._rules = _parse(text)

    def animation_names(self) -> set[str]:
        """The words by which its matched rules may name keyframes."""
        values = (_NAMES_ANIMATION.findall(self._text, *span) for span in self._spans)
        return {word for found in values for word in re.findall(r"[\w-]+", " ".join(found))}

    def ranges(self, fonts: set[Face], animations: set[str]) -> Iterator[Range]:
        yield 0, len(self._text), 0
        pending = self._rules.copy()
        while pending:
            rule = pending.pop()
            if rule.kind == "font-face":
                yield rule.start, rule.end, self._face(rule) in fonts
            elif rule.kind == "keyframes":
                yield rule.start, rule.end, rule.name.strip("\"'") in animations
            elif rule.body == rule.end or (rule.kind and rule.kind not in _GROUPS):
                yield rule.start, rule.end, UNKNOWN  # as @import and @property
            else:
                yield from self._own_ranges(rule)
                pending += rule.children

    def _own_ranges(self, rule: Rule) -> Iterator[Range]:
        """Chrome reports a rule as it matches, and again for each report of a rule nested in it."""
        own = self._reports(rule)
        nested = sum(map(self._reports, rule.children))
        # Declarations in an at-rule, or after a nested rule, are reported by themselves.
        edges = [rule.body, *(x for each in rule.children for x in (each.start, each.end))]
        gaps = zip(edges[::2], [*edges[1::2], rule.end], strict=True)
        declarations = [span for gap in gaps for span in self._starting_in(*gap)]
        nested += sum(self._reported[span] for span in declarations)
        yield rule.start, rule.end, bool(own or nested)
        if not rule.kind and rule.children and own <= nested:
            yield rule.body + 1, rule.children[0].start, 0
        yield from ((*span, 1) for span in declarations)

    def _reports(self, rule: Rule) -> int:
        """An at-rule is reported by its condition, which is empty if it has none."""
        end = rule.body + 1 if rule.kind else rule.body
        return sum(self._reported[span] for span in self._starting_in(rule.start, end))

    def _starting_in(self, start: int, end: int) -> list[tuple[int, int]]:
        first, last = (bisect_left(self._spans, (each, 0)) for each in (start, end))
        return self._spans[first:last]

    def _face(self, rule: Rule) -> Face:
        body = re.sub(r"/\*.*?\*/", "", self._text[rule.body : rule.end], flags=re.DOTALL)
        found = {key.lower(): x.strip() for key, x in re.findall(r"([\w-]+)\s*:([^;}]*)", body)}
        keys = ("font-family", "font-weight", "font-style", "unicode-range")
        return face_of(*(found.get(key, "") for key in keys))


def _parse(text: str) -> list[Rule]:
    around, after = [Rule(0, 0, len(text))], 0
    for token in _TOKEN.finditer(text):
        if token[0] not in ("{", "}", ";"):
            continue
        blank = _BLANK.match(text, after, token.start())
        start, after = blank.end() if blank else after, token.end()
        at_rule = _AT_RULE.match(text, start, token.start())
        kind, name = (at_rule[1].lower(), at_rule[2].strip()) if at_rule else ("", "")
        if token[0] == "{":
            around[-1].children.append(rule := Rule(start, token.start(), len(text), kind, name))
            around.append(rule)
        elif token[0] == "}" and len(around) > 1:
            around.pop().end = after
        elif at_rule:
            around[-1].children.append(Rule(start, after, after, kind, name))
    return around[0].children
