"""Whether a field has only reformatted a text, or has changed its content."""

import re
import unicodedata
from decimal import Decimal

_NUMBER = re.compile(r"-?(\d+|\d*[.,]\d+)")
_AMOUNT = re.compile(r"([^\d.,]*)([.,]?\d(?:[\d.,'\s]*\d)?)\D*")
_DIAL_CODE = re.compile(r"\+\d{1,3}[\s(-]")


def essence(text: str) -> str:
    """Text without the case, spacing and punctuation that an input mask may change."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return "".join(
        each
        for each in folded
        if (kind := unicodedata.category(each))[0] in "LNM" or kind == "So"  # So: emoji
    )


def is_reformatted(held: str, text: str) -> bool:
    """Whether a field holds all of a text in the page's own format, as "(555) 010" for 555010."""
    text, wanted = text.strip(), essence(text)
    if not text:
        return not essence(_DIAL_CODE.sub("", held, count=1))
    if _NUMBER.fullmatch(text):
        number = Decimal(text.replace(",", "."))
        # Leading zeros are part of a code, and "1,234" may be a whole number.
        if not re.match(r"0\d", text) and number in _amounts(held):
            return True
        if not re.fullmatch(r"\d+|[1-9]\d{0,2},\d{3}", text):
            return False
        if re.fullmatch(r"-.*|\D*\d+[.,]\d\d?\D*", held):  # a till's field makes 1234 into 12.34
            return False
    if wanted.isdigit():
        return wanted in (essence(held), essence(_DIAL_CODE.sub("", held, count=1)))
    # Among letters, punctuation means something: only spaces and dashes may go.
    rest = iter(unicodedata.normalize("NFKC", held).casefold())
    kept = re.sub(r"[\s-]", "", unicodedata.normalize("NFKC", text).casefold())
    return wanted == essence(held) and bool(held.strip()) and all(each in rest for each in kept)


def _amounts(shown: str) -> list[Decimal]:
    """What "$1,234.50" or "1.234,50 kg" may mean, with either sign as the decimal point."""
    if not (found := _AMOUNT.fullmatch(shown)):
        return []
    sign = "-" if re.search("[-−]", found[1]) else ""
    amounts = []
    for point, comma in (".,", ",."):
        written = re.sub(rf"[{comma}'\s](?=\d{{3}})", "", found[2]).replace(point, ".")
        if re.fullmatch(r"\d*\.?\d+", written):
            amounts.append(Decimal(sign + written))
    return amounts
