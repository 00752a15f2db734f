"""The verbs `console` and `errors`."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from textwrap import indent
from typing import TYPE_CHECKING, Literal, TypeVar

from cdp_repl.commands import PageHandle, verb
from cdp_repl.devtools.console.originals import with_originals
from cdp_repl.devtools.console.record import Message, TabConsole, arguments_of
from cdp_repl.devtools.sources import SourceMaps
from cdp_repl.devtools.sources.place import GENERATED, is_generated
from cdp_repl.errors import Timeout, UsageError
from cdp_repl.page.objects.preview import Preview
from cdp_repl.redaction import DEFAULT
from cdp_repl.render import Column, Stacked, Table, Text
from cdp_repl.render.result import first_lines
from cdp_repl.ring import Ring
from cdp_repl.text import counted, printable, quoted, shortened
from cdp_repl.wire.deadline import deadline

if TYPE_CHECKING:
    from rich.console import RenderableType

T = TypeVar("T")
Level = Literal["debug", "log", "info", "warning", "error"]

_READY_TIMEOUT = 2  # seconds; a page that hangs is just when its messages are wanted
_SEVERITY = {"debug": 0, "log": 1, "info": 1, "warning": 2, "error": 3}
_DRAWN_LINES = 8
_OPEN_LEVELS = 3


def short_place(url: str, line: int | None) -> str:
    """A file's name and line, as DevTools shows them."""
    name = url.partition("?")[0].rstrip("/").rpartition("/")[2]
    mark = GENERATED if line and is_generated(url) else ""
    return shortened(name, 40) + mark + (f":{line}" if name and line else "")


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
            for name in ("line", "column", "stack", "tab", "time", "original", "id")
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
        return f"[{message.type}] {text}{place}{_id_to_expand(message)}{self._stack(message)}"

    def _stack(self, message: Message) -> str:
        wanted = self.noun == "error" and message.stack
        return "\n" + indent(message.stack, "    ") if wanted else ""

    def _cells(self, rows: Sequence[Message], limit: int | None = None) -> list[list[str]]:
        cells, text = super()._cells(rows, limit), [c.name for c in self._visible].index("text")
        for row, message in zip(cells, rows, strict=True):
            row[text] = printable(
                _first_lines(message.text + _id_to_expand(message) + self._stack(message))
            )
        return cells


class ExpandedMessage(Messages):
    """One message, with each of its objects as a tree."""

    def __init__(self, message: Message) -> None:
        super().__init__([message], "message", 0)
        arguments = arguments_of(message)
        live = arguments.live() if arguments else []
        self._trees = [Preview(value, _OPEN_LEVELS) for value, was in live if "objectId" in was]

    def to_text(self) -> str:
        return "\n".join([super().to_text(), *map(str, self._trees)])

    def to_json(self) -> dict[str, object]:
        return super().to_json() | {"args": [each.to_text() for each in self._trees]}

    def _glance(self) -> str:
        return first_lines(self.to_text())

    def __rich__(self) -> "RenderableType":
        return Text(self._glance()).__rich__()

    def _repr_html_(self) -> str:
        return Stacked(Text(super().to_text()), *self._trees).to_html()


def _id_to_expand(message: Message) -> str:
    arguments = arguments_of(message)
    return f"  [{message.id}]" if arguments and arguments.has_objects else ""


def _first_lines(text: str) -> str:
    lines = text.split("\n", _DRAWN_LINES)
    more = ["    …"] if len(lines) > _DRAWN_LINES else []
    return "\n".join([shortened(line, 400) for line in lines[:_DRAWN_LINES]] + more)


class ReadingConsole(PageHandle):
    @verb(
        "console",
        group="Debug",
        does="read",
        needs_page=False,
        does_with={"clear": "change"},
        guard="tab",
        replayed=False,
    )
    def console(
        self,
        id: str | None = None,
        *,
        after: str | None = None,
        level: Level | None = None,
        grep: str | None = None,
        clear: bool = False,
    ) -> Messages:
        """List what the tab, its frames and its workers logged, and the browser's own warnings.

        Args:
            id: Show the objects of this message or error, such as m12, opened and as they are now.
            after: Only the messages that came after the one with this id.
            level: Only the messages of this level and of the more severe ones.
            grep: Only the messages with this in their text or their place, in any letter case.
            clear: Forget the messages after listing them.
        """
        if id is not None:
            if clear:
                raise UsageError("--clear cannot be used with a message's id.")
            return self._expanded(id)
        ring = self._recorded().messages
        dropped = ring.dropped
        if level is not None or grep is not None:
            return self._filtered(ring, level, grep, after, clear=clear)
        return self._mapped(_take(ring, clear), "message", dropped, after)

    @verb(
        "errors",
        group="Debug",
        does="read",
        needs_page=False,
        does_with={"clear": "change"},
        guard="tab",
        replayed=False,
    )
    def errors(self, *, after: str | None = None, clear: bool = False) -> Messages:
        """List the tab's uncaught exceptions and unhandled rejections, with their stacks.

        Args:
            after: Only the errors that came after the message or error with this id.
            clear: Forget the errors after listing them.
        """
        recorded = self._recorded()
        dropped, handled = recorded.errors.dropped, set(recorded.handled.items())
        errors = [each for each, key in _take(recorded.errors, clear) if key not in handled]
        return self._mapped(errors, "error", dropped, after)

    def _filtered(
        self,
        ring: Ring[Message],
        level: Level | None,
        grep: str | None,
        after: str | None,
        *,
        clear: bool,
    ) -> Messages:
        if level is not None and level not in _SEVERITY:
            raise UsageError(f"--level is one of {', '.join(_SEVERITY)}, not {quoted(str(level))}.")
        least = _SEVERITY[level or "debug"]
        first = 0 if after is None else _number(after) + 1
        every = [each for each in ring.items() if _number(each.id) >= first]
        severe = [each for each in every if _SEVERITY[each.type] >= least]
        mapped, notes = with_originals(self._tab, severe)
        found = [each for each in mapped if grep is None or _contains(each, grep)]
        if clear:
            listed = {each.id for each in found}
            ring.remove(lambda each: each.id in listed)
        if hidden := len(every) - len(found):
            notes.append(f"{counted(hidden, 'other message')} left out.")
        notes += self._tab.state(SourceMaps).take_notes()
        return Messages(found, "message", ring.dropped, notes)

    def _expanded(self, wanted: str) -> Messages:
        recorded = self._recorded()
        messages = [*recorded.messages.items(), *(each for each, _ in recorded.errors.items())]
        found = [each for each in messages if _number(each.id) == _number(wanted)]
        if not found:
            hint = "`console` and `errors` show the id of each message that has an object."
            raise UsageError(f"Tab {self._tab.id} has no message {quoted(str(wanted))}.", hint)
        return ExpandedMessage(with_originals(self._tab, found)[0][0])

    def _mapped(
        self, messages: list[Message], noun: str, dropped: int, after: str | None
    ) -> Messages:
        if after is not None:
            first = _number(after) + 1
            messages = [each for each in messages if _number(each.id) >= first]
        mapped, notes = with_originals(self._tab, messages)
        return Messages(mapped, noun, dropped, [*notes, *self._tab.state(SourceMaps).take_notes()])

    def _recorded(self) -> TabConsole:
        # A tab that we have only just attached to is still replaying what it logged before.
        with suppress(Timeout), deadline(_READY_TIMEOUT):
            self._tab.ready()
        return self._tab.state(TabConsole)


def _number(message_id: str) -> int:
    if not (digits := str(message_id).removeprefix("m")).isdecimal():
        raise UsageError(f"{quoted(str(message_id))} is not a message's id, such as m12.")
    return int(digits)


def _contains(message: Message, wanted: str) -> bool:
    """It must also be in the text as shown, or a search could spell out a secret."""
    text, wanted = f"{message.text}\n{message.original or message.place}", wanted.casefold()
    return wanted in text.casefold() and wanted in DEFAULT.text(text).casefold()


def _take(ring: Ring[T], clear: bool) -> list[T]:
    return ring.drain() if clear else ring.items()
