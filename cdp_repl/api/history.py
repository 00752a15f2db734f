"""The event history, as a table."""

import time
from collections.abc import Iterable
from datetime import datetime

from cdp_repl.redaction import DEFAULT, Redactor
from cdp_repl.redaction.events import redacted_params
from cdp_repl.render import Column, Table, as_text
from cdp_repl.text import counted
from cdp_repl.wire.events import Event, EventHub, matcher


def _clock(event: Event) -> str:
    return f"{datetime.fromtimestamp(event.time):%H:%M:%S.%f}"[:-3]


def _columns(redactor: Redactor) -> tuple[Column, ...]:
    return (
        Column("time", "number", show=_clock),
        Column("tab", "key"),
        Column("method", "key"),
        Column("params", "detail", lambda event: as_text(redacted_params(redactor, event.params))),
        Column("session_id", hidden=True),
    )


class Events(Table[Event]):
    """A copy of the recorded events. They are drawn without secrets, and hold their real values.

    Attributes:
        dropped: How many older events the bounded history has let go.
    """

    _shows_newest = True

    def __init__(
        self, events: Iterable[Event], hub: EventHub, redactor: Redactor = DEFAULT
    ) -> None:
        self.dropped = hub.history.dropped
        note = f"{counted(self.dropped, 'older event')} dropped." if self.dropped else ""
        super().__init__(events, _columns(redactor), noun="event", note=note)
        self._hub, self._redactor = hub, redactor

    @classmethod
    def recorded(cls, hub: EventHub) -> "Events":
        return cls((each.event for each in hub.history.items()), hub)

    def filter(
        self,
        pattern: str = "*",
        *,
        tab: str | None = None,
        since: float | datetime | None = None,
        last: float | None = None,
    ) -> "Events":
        """The events that match a glob, of a tab id, since a moment, or of the last seconds."""
        matches = matcher(pattern)
        start = since.timestamp() if isinstance(since, datetime) else since or 0
        start = start if last is None else max(start, time.time() - last)
        kept = (e for e in self if matches(e.method) and tab in (None, e.tab) and e.time >= start)
        return Events(kept, self._hub, self._redactor)

    def clear(self) -> None:
        """Forget the session's whole history."""
        self._hub.history.clear()
        self.dropped, self._note = 0, ""
        super().clear()
