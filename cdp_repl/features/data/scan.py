"""Scrolling through a virtual grid or a feed. The page scrolls and reads; this decides on waits."""

import json
import re
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from itertools import groupby
from typing import Any, Literal

from cdp_repl.errors import Error
from cdp_repl.features.data import proof
from cdp_repl.features.data.collected import Batch
from cdp_repl.features.data.grid import MAX_CELLS
from cdp_repl.features.data.sources import Groups, Source
from cdp_repl.features.data.traffic import POLL, Traffic, load_timeout
from cdp_repl.text import counted
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import Deadline, attempts, grace, renewed_deadline

# In seconds. How long a list that shows no sign of loading is given to grow at its end.
END_TIMEOUT = 2.0
# How long rows that only look like placeholders are given to change.
DOUBT_TIMEOUT = 2.0
# How long after reaching the end it scrolls there again, for a feed that was too busy to notice.
_REVISIT_AFTER = 0.4
_MAX_FALSE_ALARMS = 3
_MAX_REREADS = 3
_BLANK_RUN = 3
_DIGITS = re.compile(r"[0-9]+")


class Scan:
    """One pass from the top of a list to its end, or to a limit.

    Attributes:
        reached_limit: It stopped with more rows than the limit.
        has_failed: A request for more rows failed.
    """

    def __init__(self, source: Source, traffic: Traffic, report: Callable[[int, int], None]):
        self.reached_limit = self.has_failed = False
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
            self._step("stay")
            # The first view is what the caller saw, so rows that look alike in it are data.
            if repeated := self._view["repeated"]:
                self._false_alarms[repeated] = _MAX_FALSE_ALARMS
            # A chat starts at its end, and loads earlier rows at its top.
            while may_grow and self._view["beganAtEnd"] and not self._is_full(limit):
                if not self._grows("top", may_grow):
                    break
                self._step("top")
            while True:
                self._wait_for_rows()
                if self._is_full(limit):
                    return
                count = len(self._rows)
                if self._view["atEnd"] and not self._grows("end", may_grow):
                    return
                if self._view["isStuck"]:
                    self._add_gap("the list would not scroll to its end.")
                    return
                self._step("down")
                if len(self._rows) > count and not self._view["atEnd"]:
                    self._traffic.reset()
        finally:
            with grace(0.2), suppress(Error):
                source.world.call("endScan")

    def _is_full(self, limit: int) -> bool:
        self.reached_limit = len(self._rows) > limit or self._cells > MAX_CELLS
        return self.reached_limit

    def _step(self, move: Literal["stay", "down", "top", "end"]) -> None:
        with renewed_deadline():
            self._view = view = json.loads(self._source.world.call("scanStep", move))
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

    @property
    def _has_all_declared(self) -> bool:
        """Whether the rows reach the number that the list gives, with or without its headings."""
        declared: int = self._view["declaredRows"]
        return 0 < declared <= len(self._rows) + self._fixed_rows and declared <= max(self._rows)

    def _doubt(self) -> str | None:
        doubt: str | None = self._view.get("sign") or self._view["repeated"]
        return None if doubt == "undrawn" and self._has_all_declared else doubt

    def _wait_for_rows(self) -> None:
        """Until the rows in view are the real ones, and cover it."""
        for _ in range(_MAX_REREADS):
            if not self._traffic.settle():
                break
            self._step("stay")
        while doubt := self._doubt():
            began, timeout = time.monotonic(), self._timeout_for(doubt)
            for _ in attempts(Deadline.after(timeout), POLL) if timeout else ():
                self._traffic.settle()
                self._step("stay")
                if self._doubt() != doubt:
                    break
            else:
                self._false_alarms[doubt] += 1
                if doubt == "undrawn":
                    self._add_gap("the list reserved space for rows that it did not draw.")
                return
            self._placeholders.add(doubt)
            self._slowest_load = max(self._slowest_load, time.monotonic() - began)

    def _timeout_for(self, doubt: str) -> float:
        alarms = self._false_alarms[doubt]
        if doubt in self._placeholders:
            return max(2 * self._slowest_load, 0.2) if alarms else load_timeout(self._source.tab)
        if doubt in ("blank", "reused"):
            return DOUBT_TIMEOUT if alarms < _MAX_FALSE_ALARMS else 0
        is_usual = len(self._false_alarms) > _MAX_FALSE_ALARMS
        return 0 if alarms or is_usual else DOUBT_TIMEOUT

    def _grows(self, side: Literal["top", "end"], may_grow: bool) -> bool:
        """At one end of the scroll range: whether more rows come."""
        count, began = len(self._rows), time.monotonic()
        # A grid that fetches as it goes may count only the rows that it has so far.
        is_counted = 0 < self._view["declaredRows"] <= count + self._fixed_rows
        is_feed = may_grow and not is_counted
        longest = load_timeout(self._source.tab)
        quiet = min(max(END_TIMEOUT if is_feed else 0.15, 3 * self._slowest_load), longest)
        revisit = Deadline.after(_REVISIT_AFTER) if is_feed and side == "end" else None
        until = Deadline.after(quiet)
        for _ in attempts(Deadline.after(longest + min(quiet, END_TIMEOUT)), POLL):
            if self._traffic.settle(everything=is_feed):
                until = max(until, Deadline.after(min(quiet, 0.5)))
            if revisit and not revisit.remaining:
                self._step("end")
                revisit, until, began = None, Deadline.after(quiet), time.monotonic()
            else:
                self._step("stay")
            if len(self._rows) > count or (side == "end" and not self._view["atEnd"]):
                self._slowest_load = max(self._slowest_load, time.monotonic() - began)
                self._traffic.reset()
                return True
            if not (until.remaining or revisit or self._view["isLoading"]):
                break
        if self._view["isLoading"]:
            self._add_gap(f"the list still said that it was loading after {longest:g} s.")
        elif self._traffic.problem and not is_counted:
            self._add_gap(f"at the {side} of the list, {self._traffic.problem}.")
            self.has_failed = True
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
            gaps.append("the rows shifted as they were read, or equal ones could not be counted.")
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
        batch.evidence = f"{proof.COVERED}, and {proof.FEED_ENDED}" if is_finished else ""
        return batch

    def _is_unloaded(self, key: int) -> bool:
        if sign := self._signs.get(key):
            # One blank row among others is data, even in a grid that loads late.
            has_neighbour = key - 1 in self._signs or key + 1 in self._signs
            return sign in self._placeholders and (sign == "loading" or has_neighbour)
        if self._placeholders <= {"loading", "undrawn", "blank", "reused"}:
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
