"""Which language the cursor is in."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from cdp_repl.ipython.completion.offers import Offer
from cdp_repl.ipython.completion.python import PythonCompleter

if TYPE_CHECKING:
    from cdp_repl.ipython.lazy import LazySession

_LINE_MAGIC = re.compile(r"\s*(?:[\w.,\s]+=\s*)?%cdp\s+(.*)")
_AUTOMAGIC = re.compile(r"cdp\s+(?![=(.,\s])(.*)")
_CELL_MAGIC = re.compile(r"\s*%%cdp(?!\S)([^\n]*)")


def complete(text: str, namespace: Mapping[str, Any], lazy: "LazySession") -> Offer | None:
    """What may follow the text of a cell, which ends at the cursor."""
    line = text.rpartition("\n")[2]
    cell = _CELL_MAGIC.match(text)
    flags = cell[1].split() if cell else []
    magic = _LINE_MAGIC.match(line) or ("cdp" not in namespace and _AUTOMAGIC.fullmatch(text))
    on_first_line = cell and cell.end() == len(text)
    if not (magic or on_first_line or "--batch" in flags):
        if "--js" in flags:
            return None
        return PythonCompleter(namespace, lazy if cell else None).complete(text)

    from cdp_repl.commands import browser_of
    from cdp_repl.ipython.completion.command import CommandCompleter

    commands = CommandCompleter(browser_of(lazy.session))
    if cell and on_first_line:
        offer = commands.cell_flags(cell[1]) if cell[1] else None
    else:
        offer = commands.complete(magic[1] if magic else line)
    return offer and offer._replace(exhaustive=True)
