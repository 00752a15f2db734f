"""The text of a served script or style sheet, indexed as the browser indexes it."""

import re
from bisect import bisect
from functools import cached_property
from itertools import accumulate

_ASTRAL = re.compile("[\U00010000-\U0010ffff]")
_LINE = re.compile("[^\n\r\u2028\u2029]*(?:\r\n|[\n\r\u2028\u2029])")
_IS_DEFINED = re.compile(
    r"\s*[=:]\s*(?:async\s*)?(?:function\b|class\b|[\w$]+\s*=>|\([^;]{0,300}?\)\s*=>)"
    r"|\s*\([^;]{0,300}?\)\s*\{|\s*\{|\s+extends\b"
)
_CLASS = re.compile(r"class ([\w$]+)(?:\s*\{| extends\b)")
_IS_INSIDE_NAME = re.compile(r"[\w$]").match
_FARTHEST_DEFINITION = 20_000
_MAX_CANDIDATES = 400


class ServedFile:
    """`units` is the text with one character for each UTF-16 code unit."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.units = text if text.isascii() else _ASTRAL.sub("\ud800\udc00", text)

    @property
    def size(self) -> int:
        return len(self.text) * (1 if self.units is self.text else 8)

    @cached_property
    def line_starts(self) -> list[int]:
        end = max(map(self.units.rfind, "\n\r\u2028\u2029")) + 1
        return list(accumulate(map(len, _LINE.findall(self.units, 0, end)), initial=0))

    def definition(self, name: str, line: int, column: int) -> tuple[int, int] | None:
        """The position of `name` where it was last given to a function or class before a place."""
        if line >= len(self.line_starts) or not name:
            return None
        units, at = self.units, self.line_starts[line] + column + len(name)
        floor = max(at - _FARTHEST_DEFINITION, 0)
        for _ in range(_MAX_CANDIDATES):
            if (at := units.rfind(name, floor, at)) < 0:
                break
            if not (at and _IS_INSIDE_NAME(units, at - 1)) and self._defines(at, len(name)):
                return self.position(at)
        return None

    def only_class(self, name: str) -> tuple[int, int] | None:
        """The position of a class's name, unless several classes have that name."""
        found = self._classes.get(name, [])
        return self.position(found[0]) if len(found) == 1 else None

    @cached_property
    def _classes(self) -> dict[str, list[int]]:
        classes: dict[str, list[int]] = {}
        for found in _CLASS.finditer(self.units):
            classes.setdefault(found[1], []).append(found.start(1))
        return classes

    def position(self, offset: int) -> tuple[int, int]:
        line = bisect(self.line_starts, offset) - 1
        return line, offset - self.line_starts[line]

    def _defines(self, at: int, length: int) -> bool:
        found = _IS_DEFINED.match(self.units, at + length)
        if not found or not (head := found[0].lstrip()).startswith("("):
            return bool(found)
        # In `if(a(b)){`, the parenthesis before the brace is not the call's own.
        depths = list(accumulate((each == "(") - (each == ")") for each in head))
        return depths.index(0) == head.rindex(")") if 0 in depths else False
