"""Finding a table in a page, and reading it."""

import json
import sys
from typing import Any

from cdp_repl.browser.tab import Tab
from cdp_repl.errors import ElementError, StaleRef
from cdp_repl.features.data.grid import Cell, lay_out
from cdp_repl.features.data.sheet import CsvSheet, Sheet
from cdp_repl.page.dom.closed_roots import find_closed_roots
from cdp_repl.page.dom.handle import ElementHandle, content_frame
from cdp_repl.page.dom.locate import Target, with_element
from cdp_repl.page.dom.world import World
from cdp_repl.text import counted
from cdp_repl.wire.deadline import NotYet, retry

_OBSTACLES = {
    "none": ("No table or grid is shown {where}.", "not_found"),
    "hidden": ("The table {where} is hidden.", "not_visible"),
    "busy": ("The table {where} says that it is still loading (aria-busy).", "busy"),
}


def read_table(tab: Tab, target: Target | None, *, as_csv: bool) -> Sheet:
    def look(element: ElementHandle | None = None) -> Any:
        is_frame = element and element.role == "Iframe"
        frame = (content_frame(element) if is_frame else None) if element else tab.scope
        if element and not frame:
            answer = element.call("readTable")
        else:
            assert frame
            find_closed_roots(frame.channel)
            answer = World.of(frame).call("readTable")
        if answer in _OBSTACLES:
            raise NotYet(_obstacle(tab, answer, element))
        return json.loads(answer)

    def look_in_page() -> Any:
        try:
            return look()
        except StaleRef as navigated:
            raise NotYet(navigated) from None

    if target is None:
        found = retry(look_in_page, tab.browser.settings.timeout)
    else:
        found = with_element(tab, target, look, acting=False)
    return _sheet(found, as_csv)


def _obstacle(tab: Tab, answer: str, element: ElementHandle | None) -> ElementError:
    message, code = _OBSTACLES[answer]
    hint = "`read` shows what the page has."
    if answer == "none" and not element and tab.scope.children:
        hint += " Frames were not searched: name one, as in `table iframe`."
    where = f"at {element}" if element else "in the page"
    return ElementError(message.format(where=where), hint, code=code)


def _sheet(found: Any, as_csv: bool) -> Sheet:
    grid = lay_out(
        (
            section,
            [[cell if isinstance(cell, str) else Cell(*cell) for cell in row] for row in rows],
        )
        for section, rows in found["groups"]
    )
    declared, notes = found["declaredRows"], []
    complete = 0 <= declared <= grid.written_rows  # -1 stands for an unknown number
    if not complete:
        total = counted(declared, "row") if declared > 0 else "more rows"
        notes.append(
            f"Incomplete: the grid says that it has {total}, and has drawn {grid.written_rows:,}. "
            "Scroll it or turn its pages for the rest."
        )
        if as_csv:  # CSV has no place for a note
            print(notes[0], file=sys.stderr)
    if found["tables"] > 1:
        notes.append(f"The largest of {found['tables']:,} tables; `table SEL` takes another.")
    return (CsvSheet if as_csv else Sheet)(grid, found["name"], " ".join(notes), complete=complete)
