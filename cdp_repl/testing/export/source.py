"""Values and calls as Python source."""

import math
import os
import re
from collections.abc import Mapping, Sequence

from cdp_repl.text import quoted

WIDTH = 88
FRAGILE = "# Fragile: it depends on position.\n"


class Source(str):
    """Python that stands for a value."""


class CannotReplay(Exception):
    """Says why a step cannot be written."""


def indent(source: str, spaces: str) -> str:
    """Unlike textwrap's, it takes no U+2028 in a string for the end of a line."""
    return spaces + source.replace("\n", f"\n{spaces}")


def literal(value: object) -> str:
    """An expression for plain data. Text from a page can only ever be a string."""
    if isinstance(value, Source):
        return value
    if isinstance(value, str | os.PathLike):
        return quoted(os.fspath(value))
    if isinstance(value, float) and not math.isfinite(value):
        return f'float("{value}")'
    if value is None or type(value) in (bool, int, float, bytes):
        return repr(value)
    if isinstance(value, Mapping):
        items = (f"{literal(key)}: {literal(each)}" for key, each in value.items())
        return f"{{{', '.join(items)}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, re.Pattern):
        flags = value.flags & ~re.UNICODE
        return f"re.compile({literal(value.pattern)}{f', {int(flags)}' if flags else ''})"
    raise CannotReplay(f"it was given a Python {type(value).__name__}")


def call(function: str, arguments: Sequence[str]) -> str:
    """A call on one line, or with one argument on each if that is too long."""
    line = f"{function}({', '.join(arguments)})"
    if len(line) <= WIDTH or not arguments:
        return line
    return "\n".join([f"{function}(", *(indent(f"{each},", "    ") for each in arguments), ")"])
