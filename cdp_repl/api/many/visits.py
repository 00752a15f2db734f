"""What `map` gives."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from cdp_repl.api.many.sign_in import page_of
from cdp_repl.errors import Cancelled, Error
from cdp_repl.redaction import DATA
from cdp_repl.render import Column, Result, Table, as_text
from cdp_repl.text import counted

T = TypeVar("T")


@dataclass
class Visit(Generic[T]):
    """What came of one URL.

    Attributes:
        value: What the function returned; None after an error.
        error: Why it failed, or None.
        status: The page's HTTP status, if it got one.
        attempts: How many times it was tried.
        final_url: Where the URL led, if a page loaded.
    """

    url: str
    value: T | None = None
    error: BaseException | None = None
    status: int | None = None
    seconds: float | None = None
    attempts: int = 0
    final_url: str | None = None

    @property
    def ok(self) -> bool:
        return self.error is None


def _cause(visit: Visit[Any]) -> str:
    error = visit.error
    if error is None:
        return ""
    return error.message if isinstance(error, Error) else f"{type(error).__name__}: {error}"


def _value(visit: Visit[Any]) -> str:
    value = visit.value
    if isinstance(value, Table):
        return counted(len(value), value.noun)
    return "" if value is None else str(value) if isinstance(value, Result) else as_text(value)


def _led_elsewhere(visit: Visit[Any]) -> bool:
    return bool(visit.final_url) and page_of(visit.final_url or "") != page_of(visit.url)


def _route(visit: Visit[Any]) -> str:
    return f"{visit.url} → {visit.final_url}" if _led_elsewhere(visit) else visit.url


_COLUMNS = (
    Column("url", "dim", _route),
    Column("status", "number"),
    Column("value", show=_value),
    Column("error", show=_cause),
    Column("seconds", "number", lambda visit: f"{visit.seconds:.2f}" if visit.seconds else ""),
    Column("final_url", hidden=True),
)


class Visits(Table[Visit[T]]):
    """A Visit for each URL, in their order.

    Attributes:
        resumed: How many came from the checkpoint.
    """

    _redactor = DATA

    resumed = 0

    def __init__(self, urls: Iterable[str]) -> None:
        unfinished = Cancelled("Not finished: the map was stopped first.")
        super().__init__((Visit(url, error=unfinished) for url in urls), _COLUMNS, noun="page")

    @property
    def failures(self) -> Table[Visit[T]]:
        """Those with an error."""
        return Table((visit for visit in self if not visit.ok), _COLUMNS, noun="failure")

    @property
    def values(self) -> list[T]:
        """What the function returned for each URL. It raises if any of them failed."""
        if failures := self.failures:
            first = failures[0]
            raise Error(
                f"{self._tally()}; the first was {first.url}: {_cause(first)}",
                "`.failures` lists them, and `[v.value for v in visits if v.ok]` has the rest.",
                code="map_failed",
            ) from first.error
        return [visit.value for visit in self]  # type: ignore[misc]

    def _tally(self) -> str:
        return f"{len(self.failures):,} of {counted(len(self), 'page')} failed"

    def _footnote(self) -> str:
        notes = [f"{self._tally()}; see .failures."] if self.failures else []
        notes += [f"{self.resumed:,} came from the checkpoint."] if self.resumed else []
        if moved := sum(visit.ok and _led_elsewhere(visit) for visit in self):
            notes.append(f"{moved:,} led to another page; see .final_url.")
        return " ".join(notes)
