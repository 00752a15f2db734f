"""The numbered steps of a recording, and choosing among them."""

import re
from collections.abc import Iterable

from cdp_repl.errors import UsageError
from cdp_repl.text import counted, quoted

_RANGE = re.compile(r"\s*(\d{1,9})\s*(?:([-–])\s*(\d{1,9})?\s*)?")


def parse_steps(steps: str | Iterable[int], total: int) -> set[int]:
    """The numbers in a text such as "3-9,12". "3-" runs to the last step."""
    text = steps if isinstance(steps, str) else ",".join(map(str, steps))
    chosen: set[int] = set()
    for part in text.split(","):
        if not (found := _RANGE.fullmatch(part)):
            raise UsageError(f"{quoted(text)} is not a list of steps.", "Give one such as 3-9,12.")
        first, last = int(found[1]), int(found[3] or (total if found[2] else found[1]))
        if not 1 <= first <= last <= total:
            message = f"{quoted(part.strip())} is not among the {counted(total, 'step')}."
            raise UsageError(message, "`history` numbers them, from 1.")
        chosen.update(range(first, last + 1))
    return chosen
