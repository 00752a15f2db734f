"""Which language the cursor is in."""

import re
from collections.abc import Mapping
from typing import Any

from cdp_repl.api import Session
from cdp_repl.commands import browser_of
from cdp_repl.ipython.completion import offers
from cdp_repl.ipython.completion.command import CommandCompleter
from cdp_repl.ipython.completion.offers import Offer
from cdp_repl.ipython.completion.python import PythonCompleter

_LINE_MAGIC = re.compile(r"\s*(?:[\w.,\s]+=\s*)?%cdp\s+(.*)")
_AUTOMAGIC = re.compile(r"cdp\s+(?![=(.,\s])(.*)")
_CELL_MAGIC = re.compile(r"\s*%%cdp(?!\S)([^\n]*)")


def complete(text: str, namespace: Mapping[str, Any], session: Session) -> Offer | None:
    """What may follow the text of a cell, which ends at the cursor."""
    line = text.rpartition("\n")[2]
    cell = _CELL_MAGIC.match(text)
    flags = cell[1].split() if cell else []
    magic = _LINE_MAGIC.match(line) or ("cdp" not in namespace and _AUTOMAGIC.fullmatch(text))
    on_first_line = cell and cell.end() == len(text)
    if not (magic or on_first_line or "--batch" in flags):
        if cell and "--js" in flags:
            return offers.javascript(browser_of(session), text[cell.end() :], _tab_flag(flags))
        if browser_of(session).targets:  # or there is no live object, and no need to import this
            from cdp_repl.ipython.completion import live

            if offer := live.complete(text, namespace):
                return offer
        return PythonCompleter(namespace, in_cell=bool(cell)).complete(text)

    commands = CommandCompleter(browser_of(session))
    if cell and on_first_line:
        offer = commands.cell_flags(cell[1]) if cell[1] else None
    else:
        offer = commands.complete(magic[1] if magic else line)
    return offer and offer._replace(exhaustive=True)


def _tab_flag(flags: list[str]) -> str | None:
    found = re.search(r"--tab[ =](\S+)", " ".join(flags))
    return found[1] if found else None
