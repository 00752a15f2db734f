"""Splitting a typed line into words.

Lines are full of CSS, JSON and Windows paths, which a shell's rules would mangle. So a quote is
special only at the start of a word or after `name=`, a backslash only before a quote or another
backslash inside double quotes, and balanced brackets hold a word together.
"""

import re

_PLAIN = re.compile(r"[^\s\[{(]*")
_QUOTED_START = re.compile(r"""(?:[-\w.]+=)?["']""")
_SEGMENT = re.compile(r"""'([^']*)'|"((?:[^"\\]|\\.)*)"|([^\s"']+)""", re.DOTALL)
_BRACKET_OR_STRING = re.compile(r"""[\[{(]|[\]})]|"(?:[^"\\]|\\.)*"|'[^']*'""", re.DOTALL)
_NOT_SPACE = re.compile(r"\S")


class Word(str):
    """A word that remembers how it was typed."""

    start = 0
    quoted = False
    unclosed = False


def split(line: str) -> list[Word]:
    """The words of a line. An unclosed quote takes the rest, and is marked."""
    words: list[Word] = []
    position = 0
    unbalanced: set[str] = set()
    while found := _NOT_SPACE.search(line, position):
        start = found.start()
        if _QUOTED_START.match(line, start):
            word, position = _quoted_word(line, start)
        else:
            position = _plain_end(line, start, unbalanced)
            word = Word(line[start:position])
        word.start = start
        words.append(word)
    return words


def _quoted_word(line: str, start: int) -> tuple[Word, int]:
    parts, position, all_quoted = [], start, True
    while segment := _SEGMENT.match(line, position):
        single, double, bare = segment.groups()
        parts.append(single or bare or re.sub(r'\\(["\\])', r"\1", double or ""))
        position, all_quoted = segment.end(), all_quoted and not bare
    unclosed = line[position : position + 1] in ("'", '"')
    word = Word("".join(parts) + (line[position:] if unclosed else ""))
    word.quoted, word.unclosed = all_quoted, unclosed
    return word, len(line) if unclosed else position


def _plain_end(line: str, position: int, unbalanced: set[str]) -> int:
    while True:
        plain = _PLAIN.match(line, position)
        assert plain
        position = plain.end()
        if position == len(line) or line[position].isspace():
            return position
        bracket = line[position]
        # A kind of bracket that once ran to the end is not tried again, which keeps this linear.
        if bracket not in unbalanced and (end := _balanced_end(line, position)):
            position = end
        else:
            unbalanced.add(bracket)
            position += 1


def _balanced_end(line: str, start: int) -> int | None:
    depth = 0
    for token in _BRACKET_OR_STRING.finditer(line, start):
        depth += (token[0] in "[{(") - (token[0] in "]})")
        if not depth:
            return token.end()
    return None
