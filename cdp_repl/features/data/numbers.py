"""Which columns of text can become numbers with no value changed."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from cdp_repl.errors import UsageError, missing_extra

_MAX_DIGITS = 15  # a float's
# No zero in front, as postcodes have.
_PLAIN = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?")
_MAY_BE_THOUSANDS = re.compile(r"-?[1-9][0-9]{0,2}\.[0-9]{3}")
# Pages type any of these where a language groups digits with a space or an apostrophe.
_LOOKALIKES = (" \xa0\u202f\u2009", "'’")


class Notation(NamedTuple):
    """How a language writes numbers: the characters that group digits, and its decimal mark."""

    groups: str
    decimal: str

    @classmethod
    def of(cls, locale: str) -> "Notation":
        try:
            from babel import Locale, UnknownLocaleError, numbers
        except ImportError:
            raise missing_extra("pandas", "to_pandas(locale=...)") from None
        try:
            known = Locale.parse(str(locale).replace("-", "_"))
        except (UnknownLocaleError, ValueError):
            hint = 'Give a language tag, such as "de" or "pt-BR".'
            raise UsageError(f"There is no locale {locale!r}.", hint) from None
        group = numbers.get_group_symbol(known)
        groups = next((each for each in _LOOKALIKES if group in each), group)
        return cls(groups, numbers.get_decimal_symbol(known))

    def plain(self, cell: str) -> str:
        """As Python writes it; "" if the language would not write a number so."""
        group = f"[{re.escape(self.groups)}]"
        middle = rf"(?:{group}[0-9]{{3}})*|(?:{group}[0-9]{{2}})*"  # India groups by two
        whole = rf"[0-9]+|[1-9][0-9]{{0,2}}(?:{middle}){group}[0-9]{{3}}"
        found = re.fullmatch(rf"([-+−]?)({whole})(?:{re.escape(self.decimal)}([0-9]+))?", cell)
        if not found:
            return ""
        sign = "-" if found[1] in ("-", "−") else ""
        return sign + re.sub(group, "", found[2]) + (f".{found[3]}" if found[3] else "")


def numbers_of(cells: Iterable[object], notation: Notation | None) -> dict[str, str] | None:
    """Each text of a column as a plain number; None if the column must stay text."""
    plain = {}
    for cell in cells:
        if cell is None or cell == "":
            continue
        if not isinstance(cell, str):
            return None
        plain[cell] = number = notation.plain(cell) if notation else cell
        if not _PLAIN.fullmatch(number) or len(re.sub(r"^[-0.]*|\.", "", number)) > _MAX_DIGITS:
            return None
    return plain if plain and (notation or _is_unambiguous(list(plain))) else None


def _is_unambiguous(numbers: list[str]) -> bool:
    dotted = [each for each in numbers if "." in each]
    if dotted and all(map(_MAY_BE_THOUSANDS.fullmatch, dotted)):
        return False
    fractions = [each.partition(".")[2] for each in dotted]
    if not any(len(each) > 1 and each.endswith("0") for each in fractions):
        return len(set(map(float, numbers))) == len(numbers)
    # 3.10 may be a version. Beside 6.00 or 4.05, which no version is, its zero only fills a place.
    is_fixed = len(dotted) == len(numbers) and len(set(map(len, fractions))) == 1
    return is_fixed and any(each.startswith("0") for each in fractions)
