"""Scrolling through a virtual grid or a feed. The page scrolls and reads; this decides on waits."""

import json
import re
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from itertools import groupby
from typing import Any

from cdp_repl.errors import Error
from cdp_repl.features.data.collected import Batch
from cdp_repl.features.data.grid import MAX_CELLS
from cdp_repl.features.data.sources import Groups, Source
from cdp_repl.features.data.traffic import Traffic, load_timeout
from cdp_repl.text import counted
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import grace, pause, renewed_deadline

# In seconds. How long a list that shows no sign of loading is given to grow at its end.
END_TIMEOUT = 2.0
# How long rows that only look like placeholders are given to change.
DOUBT_TIMEOUT = 2.0
_POLL = 0.03
_MAX_FALSE_ALARMS = 3
_MAX_REREADS = 3
_BLANK_RUN = 3
_DIGITS = re.compile(r"[0-9]+")


class Scan:
    """One pass from the top of a list to its end, or to a limit.

    Attributes:
        reached_limit: It stopped with more rows than the limit.
    """

    def __init__(self, source: Source, traffic: Traffic, report: Callable[[int, int], None]):
        self.reached_limit = False
        self._source, self._traffic, self._report = source, traffic, report
        self._rows: dict[int, list[Any]] = {}
        self._signs: dict[int, str] = {}
        self._fixed: dict[str, list[list[Any]]] = {}
        self._view: Json = {}
        self._gaps: list[str] = []
        self._cells = 0
        # What rows look like while they load: a sign from the page, or their text without digits.
        self._placeholders = {"loading", "undrawn"}
        self._false_alarms: Counter[str] = Counter()
        self._slowest_load = 0.0

    def run(self, limit: int, *, may_grow: bool = True) -> None:
        """Without `may_grow`, a list ends where its scrollbar does."""
        source = self._source
        with renewed_deadline():
            source.wait_for(lambda: source.call("startScan"))
        try:
            self._step(advance=False)
            # The first view is what the caller saw, so rows that look alike in it are data.
            if repeated := self._view["repeated"]:
                self._false_alarms[repeated] = _MAX_FALSE_ALARMS
            while True:
                self._wait_for_rows()
                self.reached_limit = len(self._rows) > limit or self._cells > MAX_CELLS
                if self.reached_limit:
                    return
                count = len(self._rows)
                if self._view["atEnd"] and not self._grows(may_grow):
                    return
                self._step(advance=True)
                if len(self._rows) > count and not self._view["atEnd"]:
                    self._traffic.reset()
        finally:
            with grace(0.2), suppress(Error):
                source.world.call("endScan")

    def _step(self, *, advance: bool) -> None:
        with renewed_deadline():
            self._view = view = json.loads(self._source.world.call("scanStep", advance))
        for key, cells, sign in view.pop("rows"):
            self._cells += 0 if key in self._rows else len(cells)
            # A row that has left the view may be unloaded again.
            if not sign or key in self._signs or key not in self._rows:
                self._rows[key] = cells
                self._signs.pop(key, None)
                if sign:
                    self._signs[key] = sign
        for place, found in groupby(view.pop("fixed"), lambda each: str(each[0])):
            self._fixed[place] = [cells for _, cells in found]
        self._report(len(self._rows), max(view["declaredRows"] - self._fixed_rows, 0))

    @property
    def _fixed_rows(self) -> int:
        return sum(map(len, self._fixed.values()))

    def _reread(self) -> None:
        pause(_POLL)
        self._step(advance=False)

    def _doubt(self) -> str | None:
        doubt: str | None = self._view.get("sign") or self._view["repeated"]
        return doubt

    def _wait_for_rows(self) -> None:
        """Until the rows in view are the real ones."""
        for _ in range(_MAX_REREADS):
            if not self._traffic.settle():
                break
            self._reread()
        while doubt := self._doubt():
            began = time.monotonic()
            until = began + self._timeout_for(doubt)
            while self._doubt() == doubt and time.monotonic() < until:
                self._traffic.settle()
                self._reread()
            if self._doubt() == doubt:
                self._false_alarms[doubt] += 1
                if doubt == "undrawn":
                    self._add_gap("the list kept room for rows that it did not draw.")
                return
            self._placeholders.add(doubt)
            self._slowest_load = max(self._slowest_load, time.monotonic() - began)

    def _timeout_for(self, doubt: str) -> float:
        alarms = self._false_alarms[doubt]
        if doubt in self._placeholders:
            return max(2 * self._slowest_load, 0.2) if alarms else load_timeout(self._source.tab)
        if doubt == "blank":
            return DOUBT_TIMEOUT if alarms < _MAX_FALSE_ALARMS else 0
        is_usual = len(self._false_alarms) > _MAX_FALSE_ALARMS
        return 0 if alarms or is_usual else DOUBT_TIMEOUT

    def _grows(self, may_grow: bool) -> bool:
        """At the end of the scrollbar: whether more rows come."""
        count, began = len(self._rows), time.monotonic()
        declared = self._view["declaredRows"]
        # A grid that fetches as it goes may count only the rows that it has so far.
        is_counted = 0 < declared <= count + self._fixed_rows
        quiet = max(END_TIMEOUT if may_grow and not is_counted else 0.15, 3 * self._slowest_load)
        longest = load_timeout(self._source.tab)
        until = began + min(quiet, longest)
        while True:
            if self._traffic.settle():
                until = max(until, min(time.monotonic() + 0.5, began + longest))
            self._reread()
            now = time.monotonic()
            if len(self._rows) > count or not self._view["atEnd"]:
                self._slowest_load = max(self._slowest_load, now - began)
                self._traffic.reset()
                return True
            if now > (began + longest if self._view["isLoading"] else until):
                break
        if self._view["isLoading"]:
            self._add_gap(f"the list still said that it was loading after {longest:g} s.")
        elif self._traffic.problem and not is_counted:
            self._add_gap(f"at the end of the list, {self._traffic.problem}.")
        return False

    def _add_gap(self, gap: str) -> None:
        if gap not in self._gaps:
            self._gaps.append(gap)

    def batch(self, *, is_finished: bool = True) -> Batch:
        """The rows so far, without those that had not loaded."""
        keys, gaps = sorted(self._rows), self._gaps.copy()
        unloaded = {key for key in keys if self._is_unloaded(key)}
        if not is_finished:  # blank rows at the end had no time to load
            for key in reversed(keys):
                if key not in self._signs:
                    break
                unloaded.add(key)
        elif unloaded:
            gaps.append(f"{counted(len(unloaded), 'row')} did not load.")
        blank = (self._signs.get(key) == "blank" and key not in unloaded for key in keys)
        if any(is_blank and len(list(run)) >= _BLANK_RUN for is_blank, run in groupby(blank)):
            gaps.append("some rows stayed blank, and may not have loaded.")
        if self._view.get("gaps"):
            gaps.append("the rows shifted as they were read, so some may be missing or repeated.")
        if self._view.get("missedCells"):
            gaps.append("some columns were not drawn in time, or moved.")
        fixed = self._fixed
        body = [self._rows[key] for key in keys if key not in unloaded]
        groups: Groups = [
            ("head", fixed.get("head", [])),
            ("body", fixed.get("top", []) + body),
            ("foot", fixed.get("bottom", []) + fixed.get("foot", [])),
        ]
        batch = Batch.of(self._source, groups, self._view)
        batch.gaps = gaps
        return batch

    def _is_unloaded(self, key: int) -> bool:
        if sign := self._signs.get(key):
            # One blank row among others is data, even in a grid that loads late.
            has_neighbour = key - 1 in self._signs or key + 1 in self._signs
            return sign in self._placeholders and (sign == "loading" or has_neighbour)
        if len(self._placeholders - {"blank"}) == 2:
            return False
        texts = map(_text_of, self._rows[key])
        template = _DIGITS.sub("0", "\t".join(texts))
        return template in self._placeholders and self._false_alarms[template] > 0


def _text_of(cell: Any) -> str:
    """As `textOfCell` in the page."""
    if isinstance(cell, dict):
        return " ".join(cell["all"])
    text: str = cell[0] if isinstance(cell, list) else cell or ""
    return text
