"""`%cdp watch`: a live view of events, which a flood cannot swamp."""

import threading
import time
from collections import deque
from contextvars import copy_context
from typing import Any

from IPython.display import display

from cdp_repl.api import Session
from cdp_repl.api.history import Events
from cdp_repl.api.raw import check_pattern
from cdp_repl.commands import browser_of
from cdp_repl.errors import UsageError
from cdp_repl.render import Done, Table
from cdp_repl.text import counted, printable, shortened
from cdp_repl.wire.events import Event

INTERVAL = 0.25
MAX_SHOWN = 12


class Watches:
    def __init__(self, session: Session, *, in_place: bool) -> None:
        self._session = session
        self._kind = _UpdatedTable if in_place else _PrintedLines
        self._views: dict[str, _View] = {}

    def run(self, word: str, arguments: list[str]) -> Done | None:
        if any(each.startswith("-") for each in arguments):
            hint = f"Usage: {word} [PATTERN...], each a name or a glob such as Network.*"
            raise UsageError(f"`{word}` takes no flags in IPython.", hint)
        patterns = list(dict.fromkeys(each.strip("'\"") for each in arguments))
        if word == "unwatch":
            return self._stop(patterns or list(self._views))
        self._start(patterns or ["*"])
        return None

    def status(self) -> str:
        return f"\nWatching {', '.join(self._views)}" if self._views else ""

    def stop_all(self) -> None:
        while self._views:
            self._views.popitem()[1].stop()

    def _start(self, patterns: list[str]) -> None:
        for pattern in patterns:
            check_pattern(pattern)
        for pattern in patterns:
            if pattern in self._views:
                self._views.pop(pattern).stop()
            self._views[pattern] = self._kind(self._session, pattern)

    def _stop(self, patterns: list[str]) -> Done:
        for pattern in patterns:
            if pattern not in self._views:
                raise UsageError(f"{pattern} is not being watched.", self.status().strip())
        stopped = [
            f"{each} ({counted(self._views.pop(each).stop(), 'event')})" for each in patterns
        ]
        said = f"Stopped watching {', '.join(stopped)}." if stopped else "Nothing was watched."
        return Done(said, patterns=patterns)


class _View:
    """Keeps the newest events, and draws at most once an interval."""

    def __init__(self, session: Session, pattern: str) -> None:
        self._pattern = pattern
        self._browser = browser_of(session)
        self._newest: deque[Event] = deque(maxlen=MAX_SHOWN)
        self._count = 0
        self._stopped = False
        self._timer: threading.Timer | None = None
        self._lock = threading.Lock()
        self._begin()
        self._unsubscribe = self._browser.hub.subscribe(pattern, self._note)
        self._browser.raw_sessions.want_events(pattern)

    def stop(self) -> int:
        """Draw for the last time, and give the count of events."""
        self._unsubscribe()
        with self._lock:
            timer, self._stopped = self._timer, True
        if timer:
            timer.cancel()
            timer.join(1)
        self._refresh()
        return self._count

    def _note(self, event: Event) -> None:
        with self._lock:
            if self._stopped:
                return
            self._newest.append(event)
            self._count += 1
            if self._timer is None:
                # The context tells a kernel which cell the output belongs to.
                self._timer = threading.Timer(INTERVAL, copy_context().run, [self._refresh])
                self._timer.name, self._timer.daemon = "cdp-repl watch", True
                self._timer.start()

    def _refresh(self) -> None:
        with self._lock:
            events, count, self._timer = self._newest_events(), self._count, None
        self._draw(events, count)

    def _newest_events(self) -> Events:
        return Events(self._newest, self._browser.hub)

    def _begin(self) -> None:
        raise NotImplementedError

    def _draw(self, events: Events, count: int) -> None:
        raise NotImplementedError


class _UpdatedTable(_View):
    """In a notebook: one table that is redrawn in place."""

    def _begin(self) -> None:
        self._handle: Any = display(self._table(self._newest_events(), 0), display_id=True)

    def _draw(self, events: Events, count: int) -> None:
        self._handle.update(self._table(events, count))

    def _table(self, events: Events, count: int) -> Table[Event]:
        cut = f", the last {len(events)} shown" if count > len(events) else ""
        seen = f"{self._pattern}: {counted(count, 'event')}"
        if self._stopped:
            note = f"Stopped watching {seen}{cut}."
        else:  # nothing redraws the table once its kernel has gone, so this must stay true
            note = f"{seen} as of {time.strftime('%X')}{cut}. New ones show while its kernel runs."
        return Table(events, events.columns, noun="event", note=note)


class _PrintedLines(_View):
    """In a terminal: a line an event, above the prompt."""

    _drawn = 0

    def _begin(self) -> None:
        print(printable(f"Watching {self._pattern}; `%cdp unwatch` stops."))

    def _draw(self, events: Events, count: int) -> None:
        from shutil import get_terminal_size

        new, self._drawn = count - self._drawn, count
        width, lines = get_terminal_size().columns, []
        if new > len(events):
            lines.append(f"… {counted(new - len(events), 'event')} skipped; see `%cdp events`")
        for event in events[max(len(events) - new, 0) :]:
            cells = (column.text(event, width) for column in events.columns if not column.hidden)
            lines.append(shortened(" ".join(filter(None, cells)), width - 1))
        if lines:
            print("\n".join(lines), flush=True)
