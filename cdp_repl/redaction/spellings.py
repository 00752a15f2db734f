"""Patterns for a value as URLs, JSON, markup, base64 and hex spell it."""

import base64
import re
from collections.abc import Iterator

_PERCENT = "%(?:25){0,3}"  # a URL in a URL is escaped again
_BACKSLASH = rf"(?:\\|{_PERCENT}5[Cc])"
_QUOTE = rf'{_BACKSLASH}{{0,7}}(?:"|{_PERCENT}22)'
_VALUE_START = (
    rf"=|{_PERCENT}3[Dd]|(?::|{_PERCENT}3[Aa]|[\[,]) ?{_QUOTE}|\": ?(?=\d)|\r\n\r\n|>(?=[^<]*</)|^"
)
_VALUE_END = rf"[&#;,}}<\r\n]|{_PERCENT}26|{_QUOTE}|$"
_ESCAPES = {"\t": "t", "\n": "n", "\r": "r"}
_ENTITIES = {"&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos"}


def _character(char: str) -> str:
    """A pattern for one character as URLs, JSON and markup spell it, also inside one another."""
    if char.isascii() and char.isalnum():
        return char
    units = char.encode("utf-16-be", "surrogatepass").hex(" ", 2).split()
    encodings = {char.encode(errors="surrogatepass"), char.encode("cp1252", "ignore")} - {b""}
    bare = [re.escape(char)]
    bare += ["".join(f"{_PERCENT}(?i:{byte:02x})" for byte in each) for each in encodings]
    bare += [rf"\+|{_PERCENT}2[Bb]"] * (char == " ")
    # Bytes that are not UTF-8 reach us as surrogates.
    bare += [re.escape(each.decode(errors="surrogateescape")) for each in encodings]
    either = "|".join(dict.fromkeys(bare))
    entity = f"#0*{ord(char)}|#(?i:x0*{ord(char):x})|{_ENTITIES.get(char, '(?!)')}"
    escapes = f"{_BACKSLASH}{{0,7}}" if char in "\"\\/'" else ""
    ways = [
        "".join(f"{_BACKSLASH}{{1,4}}u(?i:{unit})" for unit in units),
        f"{escapes}&(?:amp;){{0,2}}(?:{entity});|{_PERCENT}26{_PERCENT}23{ord(char)}{_PERCENT}3B",
        f"{escapes}(?:{either})",
    ]
    ways += [f"{_BACKSLASH}{{1,4}}{_ESCAPES[char]}"] if char in _ESCAPES else []
    return f"(?>{'|'.join(ways)})" if char not in "\\%&" else f"(?:{'|'.join(ways)})"


def spelled(text: str) -> str:
    return "".join(map(_character, text))


def in_base64(encoded: str) -> str:
    either = {"+": f"(?:-|{_character('+')})", "/": f"(?:_|{_character('/')})"}
    return "".join(either.get(char, char) for char in encoded)


def as_base64(text: str) -> str:
    return base64.b64encode(text.encode(errors="surrogatepass")).decode().rstrip("=")


def encodings(text: str) -> Iterator[str]:
    """What stands for it inside longer hex or base64."""
    data = text.encode(errors="surrogatepass")
    yield from {data.hex(), data.hex().upper()}
    for offset in range(3):  # the letters that depend on it alone
        encoded = base64.b64encode(bytes(offset) + data).decode()
        yield encoded[(offset * 8 + 5) // 6 : (offset + len(data)) * 8 // 6]


def as_field(text: str) -> str:
    """The whole value of a field in a form, JSON or XML. Group 1 is what comes before it."""
    value = f"{spelled(text)}|{in_base64(as_base64(text))}(?:=|%3D){{0,2}}"
    return f"({_VALUE_START})(?:{value})(?={_VALUE_END})"


def as_query_value(text: str) -> str:
    """The whole value of a URL's parameter. Group 1 is what comes before it, and 2 its name."""
    start = rf"(?:[?&#]|&amp;|{_PERCENT}(?:3[Ff]|26))"
    name = rf"([\w.%\[\]-]{{1,100}}?)(?:=|{_PERCENT}3[Dd])"
    return rf"({start}{name}){spelled(text)}(?![\w+/-]|\.\w|%(?!(?:25)*2[236]))"


def as_word(text: str) -> str:
    """A word that is no part of a longer name, a number or a path. Group 1 is empty."""
    return rf"()(?<![\w/\\.-]){spelled(text)}(?![\w/-]|\.\w)"
