"""Where the cursor stands in unfinished Python: in which call, argument, key and string."""

import re
from dataclasses import dataclass, field

_TOKEN = re.compile(
    r"""
      (?P<comment> \#[^\n]* )
    | (?P<string> "{3}(?s:\\.|.)*?"{3} | '{3}(?s:\\.|.)*?'{3}
                | "(?!"")(?:\\.|[^"\\\n])*" | '(?!'')(?:\\.|[^'\\\n])*' )
    | (?P<unclosed> (?:"{3}|'{3})(?s:.*) | ["'][^\n]* )
    | (?P<name> [\w.]+ )
    | ==|\S
    """,
    re.VERBOSE,
)


@dataclass
class Bracket:
    """An open bracket.

    Attributes:
        callee: The dotted name before it.
        key: The keyword or dict key whose value is being typed.
        used: The keywords or keys so far.
        position: How many arguments or items come before this one.
        first: The last token of its first argument, without quotes, once that is complete.
    """

    opener: str
    callee: str
    key: str = ""
    used: set[str] = field(default_factory=set)
    position: int = 0
    first: str = ""


@dataclass
class Cursor:
    """The end of a text.

    Attributes:
        brackets: Those still open, outermost first.
        fragment: The dotted name, or the content of the string, that is being typed.
        quote: What opened that string.
        at_start: Whether the fragment begins an argument, an item, a key or a value.
    """

    brackets: list[Bracket]
    fragment: str = ""
    quote: str = ""
    at_start: bool = False


def scan(text: str) -> Cursor | None:
    """The cursor at the end of `text`; None in a comment."""
    brackets: list[Bracket] = []
    previous = ""
    for token in _TOKEN.finditer(text):
        word, kind = token[0], token.lastgroup
        if token.end() == len(text) and kind in ("comment", "unclosed", "name"):
            if kind == "comment":
                return None
            quote = word[0] if kind == "unclosed" else ""
            return Cursor(brackets, word[len(quote) :], quote, _starts_value(previous))
        if kind != "comment":
            _advance(brackets, word, previous)
            previous = word
    return Cursor(brackets, at_start=_starts_value(previous))


def _starts_value(previous: str) -> bool:
    return previous in ("(", "[", "{", ",", "=", ":")


def _advance(brackets: list[Bracket], word: str, previous: str) -> None:
    if word in ("(", "[", "{"):
        brackets.append(Bracket(word, previous))
    elif not brackets:
        return
    elif word in (")", "]", "}"):
        brackets.pop()
    elif word == ",":
        brackets[-1].first = brackets[-1].first or previous.strip("\"'")
        brackets[-1].key = ""
        brackets[-1].position += 1
    elif (brackets[-1].opener, word) in (("(", "="), ("{", ":")):
        brackets[-1].key = previous.strip("\"'")
        brackets[-1].used.add(brackets[-1].key)
