"""The rows gathered from one page or many, and why they may not be all."""

from dataclasses import dataclass, field
from typing import Any

from cdp_repl.features.data.grid import Grid, with_addresses
from cdp_repl.features.data.sheet import CsvSheet, Sheet, unique_names
from cdp_repl.features.data.sources import Groups, Source
from cdp_repl.text import counted
from cdp_repl.wire.connection import Json


@dataclass
class Batch:
    """The rows of one page.

    Attributes:
        facts: What the page said of them.
        head_rows: How many rows the headings took, as aria-rowcount counts them too.
        gaps: Sentences on what is missing from them.
        evidence: What scrolling has shown of their being all.
    """

    headings: list[str]
    rows: list[list[Any]]
    foot: list[list[Any]]
    head_rows: int
    facts: Json
    gaps: list[str] = field(default_factory=list)
    evidence: str = ""

    @classmethod
    def of(cls, source: Source, groups: Groups, facts: Json) -> "Batch":
        grid = source.lay_out(groups, facts)
        in_foot = sum(bool(row) for section, rows in groups if section == "foot" for row in rows)
        body = len(grid.rows) - in_foot
        head_rows = grid.written_rows - len(grid.rows)
        return cls(grid.headings, grid.rows[:body], grid.rows[body:], head_rows, facts)

    @classmethod
    def drawn(cls, source: Source, found: Json) -> "Batch":
        """From what `Source.read` gave."""
        return cls.of(source, found.pop("groups"), found)

    @property
    def is_virtual(self) -> bool:
        """Whether scrolling would draw more of it."""
        facts = self.facts
        lacks_columns = facts.get("declaredColumns", 0) > len(self.headings)
        return bool(facts.get("reservesRows") or facts.get("reservesColumns") or lacks_columns)


class Collected:
    """The batches so far.

    Attributes:
        gaps: Sentences on why rows or columns are, or may be, missing.
        evidence: Why, but for the gaps, these are all the rows.
        notes: Other things to tell.
        failed: A deadline or an error stopped the run.
        was_stopped: That, or an interruption.
    """

    def __init__(self, *, has_links: bool = False) -> None:
        self.has_links = has_links
        self.failed = self.was_stopped = False
        self.evidence = ""
        self.names: list[str] = []
        self.rows: list[list[Any]] = []
        self.pages = 0
        self.latest: Batch | None = None
        self.gaps: list[str] = []
        self.notes: list[str] = []
        self._foot: list[list[Any]] = []

    def add(self, batch: Batch, *, extends: bool = False) -> None:
        """Take a page's rows. If they extend the last page's, so does its foot."""
        names = unique_names(batch.headings)
        if self.latest and not any(batch.headings) and len(names) == len(self.names):
            names = self.names
        self.names += [name for name in names if name not in self.names]
        rows, foot = batch.rows, batch.foot
        if names != self.names[: len(names)]:
            places = [names.index(name) if name in names else None for name in self.names]
            rows, foot = (
                [["" if at is None else row[at] for at in places] for row in part]
                for part in (rows, foot)
            )
        self.rows += rows
        if extends:
            self._foot = []
        self._foot += [row for row in foot if row not in self._foot] if self._foot else foot
        self.gaps += [gap for gap in batch.gaps if gap not in self.gaps]
        self.pages += 1
        self.latest = batch

    @property
    def written_rows(self) -> int:
        return len(self.rows) + len(self._foot) + (self.latest.head_rows if self.latest else 0)

    def _without_fillers(self, rows: list[list[Any]]) -> Grid:
        """A grid made of several tables has blank cells, under no heading, to line them up."""
        names, latest = self.names, self.latest
        if latest and latest.facts.get("isSplit") and any(latest.headings):
            headings = zip(unique_names(latest.headings), latest.headings, strict=True)
            unnamed = {name for name, heading in headings if not heading.strip()}
            kept = [
                at
                for at, name in enumerate(names)
                if name not in unnamed or any(row[at] for row in rows)
            ]
            if len(kept) < len(names):
                names, rows = [names[at] for at in kept], [[row[at] for at in kept] for row in rows]
        return Grid(names, rows, len(rows))

    def sheet(self, *, as_csv: bool) -> Sheet:
        width, facts = len(self.names), self.latest.facts if self.latest else {}
        rows = [
            row + [""] * (width - len(row)) if len(row) < width else row
            for row in (*self.rows, *self._foot)
        ]
        gaps = self.gaps or (
            [] if self.evidence else ["nothing shows that these are all the rows."]
        )
        notes = [f"Incomplete: {gaps[0]}"] if gaps else []
        notes += [f"Also, {gap}" for gap in gaps[1:]] + self.notes
        if (tables := facts.get("tables", 1)) > 1:
            notes.append(f"The largest of {tables:,} tables; `table SEL` takes another.")
        if hidden := facts.get("hidden"):
            notes.append(f"Left out {counted(hidden, 'hidden element')}.")
        grid = self._without_fillers(rows)
        return (CsvSheet if as_csv else Sheet)(
            with_addresses(grid) if self.has_links else grid,
            facts.get("name", ""),
            " ".join(notes),
            evidence="" if gaps else self.evidence,
            was_stopped=self.was_stopped,
            failed=self.failed,
        )
