"""The verbs `console` and `errors`."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from textwrap import indent
from typing import TypeVar

from cdp_repl.commands import PageHandle, verb
from cdp_repl.devtools.console.originals import with_originals
from cdp_repl.devtools.console.record import Message, TabConsole
from cdp_repl.devtools.sources import SourceMaps
from cdp_repl.errors import Timeout
from cdp_repl.render import Column, Table
from cdp_repl.ring import Ring
from cdp_repl.text import counted, printable, shortened
from cdp_repl.wire.deadline import deadline

T = TypeVar("T")

_READY_TIMEOUT = 2  # seconds; a page that hangs is just when its messages are wanted
_DRAWN_LINES = 8


def short_place(url: str, line: int | None) -> str:
    """A file's name and line, as DevTools shows them."""
    name = url.partition("?")[0].rstrip("/").rpartition("/")[2]
    return shortened(name, 40) + (f":{line}" if name and line else "")


def _columns(errors: bool) -> list[Column]:
    return [
        Column("type", "key", hidden=errors),
        Column("text"),
        Column(
            "url",
            "dim",
            show=lambda row: row.original or short_place(row.url, row.line),
            title="place",
        ),
        Column("source", "dim"),
        *(
            Column(name, hidden=True)
            for name in ("line", "column", "stack", "tab", "time", "original")
        ),
    ]


class Messages(Table[Message]):
    """Console messages or uncaught errors, oldest first.

    Attributes:
        dropped: How many older ones the bounded history has let go.
    """

    _shows_newest = True

    def __init__(
        self, messages: Iterable[Message], noun: str, dropped: int, notes: Sequence[str] = ()
    ) -> None:
        note = f"{counted(dropped, f'older {noun}')} dropped." if dropped else ""
        note = " ".join([note, *notes]).strip()
        super().__init__(messages, _columns(noun == "error"), noun=noun, note=note)
        self.dropped = dropped

    def to_json(self) -> dict[str, object]:
        return super().to_json() | {"dropped": self.dropped}

    def to_text(self) -> str:
        return self._listed(map(self._entry, self), self._note)

    def _glance(self) -> str:
        entries = (_first_lines(self._entry(each)) for each in self[-self.max_rows :])
        return self._listed(entries, self._shown()[1])

    def _listed(self, entries: Iterable[str], caption: str) -> str:
        lines = [*entries, caption] if self else [self._aligned([], caption)]
        return printable("\n".join(filter(None, lines)))

    def _entry(self, message: Message) -> str:
        place = message.original or message.place
        place = f"  ({place})" if place and not self._stack(message) else ""
        # Indented, so that a page's text cannot pass for a message of its own.
        text = message.text.replace("\n", "\n  ")
        return f"[{message.type}] {text}{place}{self._stack(message)}"

    def _stack(self, message: Message) -> str:
        wanted = self.noun == "error" and message.stack
        return "\n" + indent(message.stack, "    ") if wanted else ""

    def _cells(self, rows: Sequence[Message], limit: int | None = None) -> list[list[str]]:
        cells, text = super()._cells(rows, limit), [c.name for c in self._visible].index("text")
        for row, message in zip(cells, rows, strict=True):
            row[text] = printable(_first_lines(message.text + self._stack(message)))
        return cells


def _first_lines(text: str) -> str:
    lines = text.split("\n", _DRAWN_LINES)
    more = ["    …"] if len(lines) > _DRAWN_LINES else []
    return "\n".join([shortened(line, 400) for line in lines[:_DRAWN_LINES]] + more)


class ReadingConsole(PageHandle):
    @verb(
        "console",
        group="Debug",
        does="read",
        does_with={"clear": "change"},
        guard="tab",
        replayed=False,
    )
    def console(self, *, clear: bool = False) -> Messages:
        """List what the tab, its frames and its workers logged, and the browser's own warnings.

        Args:
            clear: Forget the messages after listing them.
        """
        ring = self._recorded().messages
        dropped = ring.dropped
        return self._mapped(_take(ring, clear), "message", dropped)

    @verb(
        "errors",
        group="Debug",
        does="read",
        does_with={"clear": "change"},
        guard="tab",
        replayed=False,
    )
    def errors(self, *, clear: bool = False) -> Messages:
        """List the tab's uncaught exceptions and unhandled rejections, with their stacks.

        Args:
            clear: Forget the errors after listing them.
        """
        recorded = self._recorded()
        dropped, handled = recorded.errors.dropped, set(recorded.handled.items())
        errors = [each for each, key in _take(recorded.errors, clear) if key not in handled]
        return self._mapped(errors, "error", dropped)

    def _mapped(self, messages: list[Message], noun: str, dropped: int) -> Messages:
        mapped, notes = with_originals(self._tab, messages)
        return Messages(mapped, noun, dropped, [*notes, *self._tab.state(SourceMaps).take_notes()])

    def _recorded(self) -> TabConsole:
        # A tab that we have only just attached to is still replaying what it logged before.
        with suppress(Timeout), deadline(_READY_TIMEOUT):
            self._tab.ready()
        return self._tab.state(TabConsole)


def _take(ring: Ring[T], clear: bool) -> list[T]:
    return ring.drain() if clear else ring.items()
