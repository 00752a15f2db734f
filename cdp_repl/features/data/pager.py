"""Clicking a pager's "next" or a "load more", and waiting for the rows that it brings."""

import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from cdp_repl.errors import ElementError, StaleRef, UsageError
from cdp_repl.features.data.collected import Batch
from cdp_repl.features.data.sources import Source
from cdp_repl.features.data.traffic import POLL, Traffic, load_timeout
from cdp_repl.page.dom.generate import chain_across_pages
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.locate import Target, matches, parse_target
from cdp_repl.page.dom.refs import Document
from cdp_repl.page.dom.search import search_steps
from cdp_repl.page.verbs.pointer import PointerVerbs
from cdp_repl.wire.deadline import Deadline, NotYet, attempts, renewed_deadline

# In seconds. How long rows are given to change when nothing shows that they are loading.
CHANGE_TIMEOUT = 2.0
# How long a control that is missing or disabled is given to come back.
CONTROL_TIMEOUT = 0.5
# How long new rows must stay as they are.
_STEADY = 0.06


@dataclass
class Turn:
    """What a click led to.

    Attributes:
        kind: `added` if the batch has only rows that came after the old ones, and `nothing` if
            the click had no effect at all. Else the batch is what the page now has.
    """

    kind: Literal["added", "changed", "same", "nothing"]
    batch: Batch


class Pager:
    """The control that `--next` names.

    Attributes:
        loads_more: It adds rows to those that there are.
        was_found: It has matched at least once.
        is_gone: It matched nothing when it was last looked for.
    """

    def __init__(self, source: Source, control: Target, traffic: Traffic) -> None:
        self._source, self._traffic, self._tab = source, traffic, source.tab
        parsed = parse_target(self._tab, control)
        # Each page draws its pager anew, so a ref would not last.
        if isinstance(parsed, ElementHandle):
            parsed = chain_across_pages(parsed, by_name=True)
        self.locator = parsed
        if self.locator.root:
            message = f"{self.locator} starts from an element, which the next page will not have."
            raise UsageError(message, "Start the locator from the page.")
        self._query = self.locator.last_query
        matches(self._tab, self.locator)  # refuses an invalid selector before any work
        self.loads_more = self.was_found = self.is_gone = False
        self._slowest = 0.0
        source.wanted["next"] = self._query
        source.survive_reloads()

    def control(self) -> ElementHandle | None:
        """What to click; None at the end. A pager may be off while it loads."""
        usual = Deadline.after(CONTROL_TIMEOUT + self._slowest)
        for _ in attempts(Deadline.after(load_timeout(self._tab)), POLL):
            with renewed_deadline():
                self._traffic.settle()
                with suppress(StaleRef):
                    if found := self._enabled_control():
                        return found
                if not usual.remaining and not ((now := self._look()) and now.facts["isLoading"]):
                    break
        return None

    def _enabled_control(self) -> ElementHandle | None:
        frames = [self._source.world.frame, self._tab.scope]
        if self.locator.leaves_frame:
            frames = [each.frame for each in matches(self._tab, self.locator, 1).elements]
        for document in map(Document.of, dict.fromkeys(frames)):
            # A search teaches the page the closed roots and the roles that its steps need.
            search_steps(document.world.frame, None, self._query["steps"], 0)
            if not (found := document.world.call("nextControl", self._query)):
                continue
            if found["isAmbiguous"]:
                message = f"{self.locator} matches several different controls."
                raise ElementError(
                    message, "Give a selector for the next-page button alone.", code="ambiguous"
                )
            self.was_found, self.is_gone = True, False
            self.loads_more |= found["loadsMore"]
            return None if found["isOff"] else ElementHandle(document, *found["identity"])
        self.is_gone = True
        return None

    def _look(self, *, only_new: bool = False) -> Batch | None:
        try:
            return Batch.drawn(self._source, self._source.read(only_new=only_new))
        except NotYet:
            return None

    def turn(self, control: ElementHandle) -> Turn:
        source = self._source
        with renewed_deadline():
            before = Batch.drawn(source, source.wait_for(source.read))
            source.wait_for(lambda: source.call("rememberRows"))
            world, url = source.world, source.world.frame.url
            self._traffic.reset()
            self._click(control)
        if not world.alive and (world.frame.failed or (world.frame.status or 0) >= 400):
            status = world.frame.status
            problem = f"answered {status}" if status else "did not load"
            raise ElementError(f"The next page {problem}.", code="navigation_failed")
        with renewed_deadline():
            after = self._wait_for_change(before, is_new_document=not world.alive)
        if after.facts["kept"]:
            self.loads_more = True
            return Turn("added", after)
        if after.rows != before.rows:
            return Turn("changed", after)
        is_redrawn = after.facts["isRedrawn"] or not world.alive or bool(self._traffic.count)
        has_moved = after.facts["position"] != before.facts["position"]
        has_moved |= source.world.frame.url != url
        return Turn("same" if is_redrawn or has_moved else "nothing", after)

    def _click(self, control: ElementHandle | None) -> None:
        while control:
            try:
                PointerVerbs(self._tab.browser, self._tab).click(control)  # type: ignore[arg-type]
                return
            except StaleRef:  # drawn anew before the press
                control = self._enabled_control()

    def _wait_for_change(self, before: Batch, *, is_new_document: bool) -> Batch:
        """The rows once they are others, and have loaded; else the same ones, after a while."""
        began = quiet_since = steady_since = time.monotonic()
        longest = load_timeout(self._tab)
        quiet = min(max(CHANGE_TIMEOUT, 3 * self._slowest), longest)
        batch = previous = None
        for _ in attempts(Deadline.after(longest), POLL):
            if self._traffic.settle():
                quiet_since, previous = time.monotonic(), None
            now, batch = time.monotonic(), self._look(only_new=True)
            is_served = is_new_document and not self._traffic.count
            if not batch or _is_loading(batch, before):
                quiet_since, previous = now, None
            elif batch.facts["kept"] or (batch.rows != before.rows and not _is_notice(batch)):
                if previous is None or previous.rows != batch.rows:
                    steady_since = now
                elif now - steady_since >= _STEADY:
                    self._slowest = max(self._slowest, now - began)
                    return batch
                # Cells that tick, as prices do, never stay as they are.
                if now - quiet_since > quiet:
                    return batch
                previous = batch
            elif now - quiet_since > quiet or (is_served and not _is_notice(batch)):
                return batch
        if not batch:
            raise ElementError(
                f"No rows came in {longest:g} s.",
                "`snapshot` shows what the page has.",
                code="not_found",
            )
        if _is_loading(batch, before):
            batch.gaps.append(f"a page was still loading after {longest:g} s.")
        return batch


def _is_loading(batch: Batch, before: Batch) -> bool:
    facts = batch.facts
    is_blank = facts["blank"] and facts["blank"] == len(batch.rows)
    return any(facts[sign] > before.facts[sign] for sign in ("loading", "isLoading")) or is_blank


def _is_notice(batch: Batch) -> bool:
    """No rows, or one cell right across such as "No data", as a table shows between two pages."""
    rows = batch.rows
    return not rows or (len(rows) == 1 and len(rows[0]) > 1 and len(set(rows[0])) == 1)
