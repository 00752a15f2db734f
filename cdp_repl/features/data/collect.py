"""Gathering the rows of `table` and `extract`: those drawn, those scrolled to, and other pages'."""

import sys
import threading
from dataclasses import dataclass

from cdp_repl.browser import lightpanda
from cdp_repl.browser.browser import Browser
from cdp_repl.commands.confirmations import by_model
from cdp_repl.errors import Cancelled, Error, Timeout, UsageError
from cdp_repl.features.data import proof
from cdp_repl.features.data.collected import Batch, Collected
from cdp_repl.features.data.listeners import may_load_more
from cdp_repl.features.data.pager import Pager, Turn
from cdp_repl.features.data.scan import Scan
from cdp_repl.features.data.sheet import CsvSheet, Sheet
from cdp_repl.features.data.sources import Source
from cdp_repl.features.data.traffic import POLL, Traffic
from cdp_repl.page.dom.locate import Target
from cdp_repl.render.progress import Progress
from cdp_repl.text import counted, printable
from cdp_repl.wire.deadline import Deadline, attempts, block, current_deadline, renewed_deadline

MAX_ROWS = 100_000
MAX_FEED_ITEMS = 10_000
# So many pages in a row that repeat earlier ones mean that the pager goes round, or nowhere.
_MAX_REPEATS = 4
# In seconds. How long a table that has no rows, or only placeholders, is given to get some.
_FIRST_ROWS_TIMEOUT = 2


@dataclass(frozen=True)
class Options:
    all: bool
    next: Target | None
    pages: int | None
    limit: int | None
    csv: bool

    def __post_init__(self) -> None:
        for name, number in {"pages": self.pages, "limit": self.limit}.items():
            if number is not None and (not isinstance(number, int) or number < 1):
                raise UsageError(f"--{name} must be a whole number, 1 or more.")
        if self.pages is not None and self.next is None:
            raise UsageError("--pages needs --next.", "Give the selector of the next-page button.")

    @property
    def is_long(self) -> bool:
        return self.all or self.next is not None


class LastRun:
    """The latest run with --all or --next. Kept as `browser.state(LastRun)`."""

    def __init__(self) -> None:
        self.collected: Collected | None = None
        self.ended = threading.Event()
        self.ended.set()


def last_rows(browser: Browser, *, as_csv: bool) -> Sheet:
    last = browser.state(LastRun)
    # One that was just interrupted takes a moment to end.
    if not block(last.ended.wait, current_deadline(browser.settings.timeout)):
        raise Timeout("The run has not ended yet.", "Wait for it, or interrupt it.")
    if not last.collected:
        raise UsageError(
            "There are no rows from an earlier run.",
            "Only a run with --all or --next keeps its rows.",
        )
    sheet = last.collected.sheet(as_csv=as_csv)
    sheet.failed = False  # giving the rows again has not failed
    return _told(sheet)


def collect(source: Source, options: Options) -> Sheet:
    if options.is_long:
        return _told(_Run(source, options).sheet())
    collected = Collected(has_links=source.wanted.get("links", False))
    collected.add(Batch.drawn(source, source.wait_for(source.read)))
    proof.judge_drawn(collected, source)
    if options.limit and len(collected.rows) > options.limit:
        _cut(collected, options.limit)
    return _told(collected.sheet(as_csv=options.csv))


def _told(sheet: Sheet) -> Sheet:
    """CSV has no place for a note, so that goes to standard error. A model gets one text."""
    if isinstance(sheet, CsvSheet) and by_model.get():
        sheet.shows_warning = True
    elif isinstance(sheet, CsvSheet) and not sheet.complete:
        print(printable(sheet.note), file=sys.stderr)
    return sheet


def _cut(collected: Collected, limit: int) -> None:
    del collected.rows[limit:]
    collected.gaps.insert(0, f"stopped at the limit of {counted(limit, 'row')}; --limit sets it.")


class _Run:
    """A run that scrolls or turns pages. However it ends, what it has read is kept."""

    def __init__(self, source: Source, options: Options) -> None:
        self._source, self._options, self._tab = source, options, source.tab
        if options.all and self._tab.browser.is_lightpanda:
            raise lightpanda.refusal(f"`{source.verb} --all`", lightpanda.LACKS["layout"])
        is_feed = source.verb == "extract" and options.next is None
        self._limit = options.limit or (MAX_FEED_ITEMS if is_feed else MAX_ROWS)
        self._collected = Collected(has_links=source.wanted.get("links", False))
        self._traffic = Traffic(self._tab)
        self._scan: Scan | None = None
        self._is_at_limit = False
        self._progress = Progress([source.verb, "--last", *["--csv"] * options.csv])

    def sheet(self) -> Sheet:
        tab, collected = self._tab, self._collected
        until = current_deadline(tab.browser.settings.timeout)
        if not block(lambda seconds: tab.lock.acquire(timeout=seconds), until):
            message = f"Another command kept tab {tab.id} busy for {until}."
            raise Timeout(message, "Wait for it, stop it, or work in another tab.")
        last = tab.browser.state(LastRun)
        try:
            last.ended.clear()
            last.collected = collected
            with self._progress:
                self._gather()
        except (KeyboardInterrupt, Cancelled) as interruption:
            self._keep("it was interrupted.")
            verb = self._source.verb
            interruption.add_note(
                f"Kept {counted(len(collected.rows), 'row')}: "
                f"`{verb} --last` or `page.{verb}(last=True)` gives them."
            )
            raise
        except Error as error:
            is_late = isinstance(error, Timeout) or not (until.is_default or until.remaining)
            cause = " ".join(error.message.split())
            if is_late and not until.is_default:
                cause = f"the deadline of {until} passed."
            self._keep(cause[0].lower() + cause[1:])
            if not collected.rows:
                raise
            collected.failed = True
        finally:
            tab.lock.release()
            last.ended.set()
        return collected.sheet(as_csv=self._options.csv)

    def _keep(self, why: str) -> None:
        if self._scan:
            batch = self._scan.batch(is_finished=False)
            if self._collected.latest is None or self._is_new(batch):
                self._collected.add(batch)
        self._collected.gaps.insert(0, why)
        self._collected.was_stopped = True

    def _is_new(self, batch: Batch) -> bool:
        """Whether a page that was read in part is not the start of the last one again."""
        assert self._collected.latest
        return batch.rows[:1] != self._collected.latest.rows[:1]

    def _report(self, scanned: int = 0, total: int = 0) -> None:
        done, text = len(self._collected.rows) + scanned, ""
        total = total if total >= done else 0
        if self._options.next is not None:
            text = f" · page {self._collected.pages + bool(self._scan):,}"
        rows = f"{done:,} of {counted(total, 'row')}" if total else counted(done, "row")
        self._progress.update(done, total, rows + text)

    def _whole(self, drawn: Batch, *, room: int) -> Batch:
        """All the rows of the page of which these are drawn."""
        options = self._options
        if not (options.all or drawn.is_virtual):
            return drawn
        is_paged = options.next is not None
        may_grow = not is_paged or (options.all and may_load_more(self._source.world, drawn.facts))
        self._scan = scan = Scan(self._source, self._traffic, self._report)
        scan.run(room, may_grow=may_grow)
        self._is_at_limit = scan.reached_limit
        self._collected.failed |= scan.has_failed
        batch = scan.batch(is_finished=not scan.reached_limit)
        self._scan = None
        if is_paged:
            batch.facts |= {"position": drawn.facts["position"], "pager": drawn.facts["pager"]}
        return batch

    def _gather(self) -> None:
        source, collected, next_ = self._source, self._collected, self._options.next
        pager = None if next_ is None else Pager(source, next_, self._traffic)
        with renewed_deadline():
            first = self._first_look()
        collected.add(whole := self._whole(first, room=self._limit))
        evidence = self._follow(pager) if pager else whole.evidence
        if self._is_at_limit or len(collected.rows) > self._limit:
            _cut(collected, min(self._limit, len(collected.rows)))
            return
        if pager and (page := (first.facts["pager"] or {}).get("page", 0)) > 1:
            collected.gaps.append(f"it began at page {page}.")
        if not evidence:
            return
        collected.gaps += proof.shortfall(collected)
        if not pager:
            collected.gaps += proof.other_pages(collected, whole.facts.get("pager"))
        elif not collected.gaps:
            assert collected.latest
            shown = collected.latest.facts["pager"]
            collected.gaps += proof.pages_left(collected, shown, is_gone=pager.is_gone)
        collected.evidence = proof.count_met(collected) or evidence

    def _first_look(self) -> Batch:
        """What is drawn, once that is no longer a table that waits for its rows."""
        source = self._source
        for _ in attempts(Deadline.after(_FIRST_ROWS_TIMEOUT), POLL):
            batch = Batch.drawn(source, source.wait_for(source.read))
            if batch.rows and batch.facts["loading"] < len(batch.rows):
                return batch
            self._traffic.settle(everything=True)
        if batch.facts["loading"] and not self._options.all:
            batch.gaps.append("the first page was still loading.")
        return batch

    def _follow(self, pager: Pager) -> str:
        """Read the other pages, and give the evidence that it has ended, if it has."""
        collected = self._collected
        assert collected.latest
        shown, first_url = collected.latest.rows, self._source.world.frame.url
        # A page that repeats an earlier one is data only if the pager then goes on, or ends.
        held: list[Batch] = []
        ended = "the pager was followed to its end"
        contents, places = {_digest(collected.latest)}, {self._place(collected.latest)}
        while not self._is_at_limit and len(collected.rows) <= self._limit:
            self._report()
            if not (control := pager.control()):
                self._end(pager, held)
                return f"{ended}, where its control is {'gone' if pager.is_gone else 'disabled'}"
            if collected.pages + len(held) == self._options.pages:
                self._end(pager, held)
                collected.gaps.append(f"stopped after {counted(collected.pages, 'page')}.")
                return ""
            turn = pager.turn(control)
            if turn.kind == "added" and not turn.batch.is_virtual:
                collected.add(turn.batch, extends=True)
                shown = collected.rows
                continue
            if turn.kind in ("same", "nothing") and self._is_stuck(pager, turn):
                if not (pager.loads_more or collected.gaps):
                    self._end(pager, held)
                return f"{ended}, where a click brought no more rows"
            room = self._limit - len(collected.rows) + len(shown) * pager.loads_more
            batch = self._whole(turn.batch, room=room)
            if len(batch.rows) > len(shown) > 0 and batch.rows[: len(shown)] == shown:
                # It drew the old rows anew, with the new ones after them.
                pager.loads_more, shown, batch.rows = True, batch.rows, batch.rows[len(shown) :]
                collected.add(batch, extends=True)
                continue
            shown, digest, place = batch.rows, _digest(batch), self._place(batch)
            if digest not in contents:
                for each in (*held, batch):
                    collected.add(each)
                held = []
            elif place in places and place != (digest, "", first_url):
                collected.notes.append("The pager led back to a page that was read before.")
                return "the pager was followed until it led back to a page that was read before"
            elif len(held) == _MAX_REPEATS:
                collected.gaps.append(
                    "the pager went on, but only to rows that were read before; those are left out."
                )
                return ""
            else:
                held.append(batch)
            contents.add(digest)
            places.add(place)
        return ""

    def _place(self, batch: Batch) -> tuple[int, str, str]:
        url = self._source.world.frame.url
        return _digest(batch), batch.facts["position"], url

    def _is_stuck(self, pager: Pager, turn: Turn) -> bool:
        """After a click that left the rows as they were: whether that is the end of the run."""
        collected = self._collected
        if self._traffic.problem:
            collected.gaps.append(f"after page {collected.pages}, {self._traffic.problem}.")
            collected.failed = True
        elif turn.batch.gaps:
            collected.gaps += turn.batch.gaps
        elif turn.kind == "same" and not pager.loads_more:
            return False
        elif collected.pages == 1 and turn.kind == "nothing":
            collected.gaps.append(f"clicking {pager.locator} changed nothing.")
        elif pager.control():
            collected.notes.append(f"It ended where clicking {pager.locator} brought no more rows.")
        return True

    def _end(self, pager: Pager, held: list[Batch]) -> None:
        collected = self._collected
        for batch in held:
            collected.add(batch)
        assert collected.latest
        is_counted = 0 < collected.latest.facts["declaredRows"] <= collected.written_rows
        if not pager.was_found and not is_counted:
            collected.gaps.append(f"{pager.locator} matches nothing, so only one page was read.")
        elif self._traffic.problem and not is_counted and not collected.latest.rows:
            collected.gaps.append(f"on the last page, {self._traffic.problem}.")


def _digest(batch: Batch) -> int:
    return hash(repr(batch.rows))
