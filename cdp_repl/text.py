"""Keeping text from pages and users as text."""

import re
from collections.abc import Iterable
from json.encoder import encode_basestring

# Control characters but tab and newline, bidirectional overrides, and lone surrogates.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Spell out what a terminal would obey or UTF-8 cannot encode, as JSON's \\uXXXX."""
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def quoted(text: str) -> str:
    """A JSON string on one line, unescaped beyond ASCII."""
    return printable(encode_basestring(text))


def shortened(text: str, limit: int) -> str:
    """The text, or its start and an ellipsis, in at most `limit` characters."""
    return text if len(text) <= limit else text[: limit - 1] + "…"


def counted(count: int, noun: str) -> str:
    """As in "1 row" and "2,000 rows"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def shown_endpoint(url: str) -> str:
    """A browser's address for a message: also without the id that lets anyone connect."""
    return re.sub(r"(?<=/devtools/browser/).+", "…", without_credentials(url))


def without_credentials(url: str) -> str:
    """A URL without its user, password and query, where cloud browsers put their keys."""
    return re.sub(r"(?<=//)[^/]*@", "", url.partition("?")[0])


def without_secrets(text: str, secrets: Iterable[str]) -> str:
    """Text with each secret taken out. A very short one would match ordinary words, and stays."""
    for secret in sorted(secrets, key=len, reverse=True):
        if len(secret) >= 4:
            text = text.replace(secret, "…")
    return text
