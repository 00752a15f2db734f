"""Comparing what a page has with what an assertion wants, and quoting both."""

import re
from collections.abc import Callable, Iterable, Sequence
from unicodedata import normalize

from cdp_repl.errors import UsageError
from cdp_repl.page.dom.chain import Text
from cdp_repl.text import quoted, shortened

_MAX_SHOWN = 300
# Soft hyphens, zero-width characters and direction marks, as in page/js/dom/strings.js.
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")


def tidy(text: str) -> str:
    """As a person reads it: with single spaces, and nothing that is invisible."""
    return " ".join(_INVISIBLE.sub("", normalize("NFC", text)).split())


def with_case(wanted: Text, ignore_case: bool | None) -> Text:
    """`ignore_case`, if given, overrides a pattern's own flag."""
    if not isinstance(wanted, str | re.Pattern):
        kind = type(wanted).__name__
        raise UsageError(f"A text is a string or a compiled pattern, not a {kind}.")
    if isinstance(wanted, str):
        return wanted.lower() if ignore_case else wanted
    if ignore_case is None:
        return wanted
    return re.compile(wanted.pattern, wanted.flags | re.I if ignore_case else wanted.flags & ~re.I)


def value_test(wanted: Text, ignore_case: bool | None = None) -> Callable[[str], bool]:
    """The test of whether a value is a string, to the letter, or has a pattern in it."""
    cased = with_case(wanted, ignore_case)
    if isinstance(cased, str):
        return lambda now: (now.lower() if ignore_case else now) == cased
    return lambda now: bool(cased.search(now))


def text_test(
    wanted: Text, ignore_case: bool | None = None, *, whole: bool = True
) -> Callable[[Iterable[str]], bool]:
    """The test of whether any reading of a text is a string, or contains it or a pattern."""
    cased = with_case(wanted, ignore_case)
    if isinstance(cased, re.Pattern):
        return lambda readings: any(cased.search(x) or cased.search(tidy(x)) for x in readings)
    text = tidy(cased)

    def fits(now: str) -> bool:
        now = tidy(now.lower() if ignore_case else now)
        return now == text if whole else text in now

    return lambda readings: any(map(fits, readings))


def shown(value: Text | Sequence[Text]) -> str:
    if isinstance(value, str):
        return quoted(shortened(value, _MAX_SHOWN))
    if isinstance(value, re.Pattern):
        return f"/{value.pattern}/"
    return shortened(f"[{', '.join(map(shown, value))}]", 2 * _MAX_SHOWN)
