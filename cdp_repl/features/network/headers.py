"""HTTP headers, as pairs and as mappings."""

import codecs
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from cdp_repl.errors import UsageError
from cdp_repl.text import quoted, shortened

Pairs = list[tuple[str, str]]

# They do not hold for a body that has been decoded, as that of a HAR or of `fetch` has.
OF_THE_WIRE = ("content-encoding", "content-length", "transfer-encoding")
_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)
_MAX_SHARED = 300  # characters


def checked_headers(headers: Mapping[str, object]) -> dict[str, str]:
    """Headers that a user gave, or an error that shows no value."""
    if not isinstance(headers, Mapping):
        raise UsageError("Headers are names with values.", 'As in: {"X-Team": "qa"}')
    for name, value in headers.items():
        if not _NAME.fullmatch(str(name)):
            shown = quoted(shortened(re.split(r"[:\s]", str(name))[0], 40))
            raise UsageError(
                f"The header name that starts {shown} has a character that HTTP forbids."
            )
        if not isinstance(value, str | int | float) or re.search(r"[\r\n\0]", str(value)):
            raise UsageError(f"The value of the header {name} must be one line of text.")
    return {str(name): str(value) for name, value in headers.items()}


def as_pairs(headers: Mapping[str, str]) -> Pairs:
    """The protocol joins a repeated header's values with line breaks."""
    return [(name, line) for name, value in headers.items() for line in value.split("\n")]


def as_entries(pairs: Iterable[tuple[str, str]]) -> list[dict[str, str]]:
    """The form that Fetch, HAR and state files have for pairs."""
    return [{"name": name, "value": value} for name, value in pairs]


def from_entries(entries: Iterable[Mapping[str, str]]) -> dict[str, str]:
    """By lowercase name, with a line for each value of a repeated one."""
    headers: dict[str, str] = {}
    for entry in entries:
        name, value = entry["name"].lower(), entry["value"]
        headers[name] = f"{headers[name]}\n{value}" if name in headers else value
    return headers


def charset_of(headers: Mapping[str, str]) -> str:
    """The codec that Content-Type names. Browsers read Latin-1 and ASCII as Windows-1252."""
    found = re.search(r'charset="?([\w-]+)', headers.get("content-type", ""), re.IGNORECASE)
    try:
        name = codecs.lookup(found[1]).name if found else "utf-8"
    except LookupError:
        return "utf-8"
    return "cp1252" if name in ("iso8859-1", "ascii") else name


def lowercased(headers: Mapping[str, str]) -> dict[str, str]:
    return {name.lower(): value for name, value in headers.items()}


def merged(*layers: Mapping[str, str]) -> dict[str, str]:
    """A later header replaces one of its name in any case. Some servers mind how it is spelled."""
    by_name = {name.lower(): (name, value) for layer in layers for name, value in layer.items()}
    return dict(by_name.values())


def compacted(headers: Mapping[str, str]) -> dict[str, str]:
    """The same headers for keeping: one copy of each text, which most requests repeat."""
    return {
        _shared(name): _shared(value) if len(value) <= _MAX_SHARED else value
        for name, value in headers.items()
    }


@lru_cache(maxsize=2048)
def _shared(text: str) -> str:
    return text
