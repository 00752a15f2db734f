"""Events that users can see: their history, subscriptions and waits."""

import fnmatch
import json
import re
import threading
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from cdp_repl.ring import Ring
from cdp_repl.wire.callbacks import Callbacks, report_failure
from cdp_repl.wire.deadline import Signal, callback_context

MAX_EVENTS = 10_000
MAX_EVENT_BYTES = 32 * 2**20
_EVENT_OVERHEAD = 600  # bytes that a recorded event takes beyond its message
_MAX_TRACEBACKS = 3


class Event:
    """One CDP event. It keeps the message as it came, so that its size in memory is known.

    Attributes:
        method: Its name, such as `Page.loadEventFired`.
        session_id: The CDP session that it came on; None for the browser's.
        tab: The id of its tab, such as `t1`, if it has one.
        time: When it arrived, in seconds since the epoch.
    """

    __slots__ = ("_message", "method", "session_id", "tab", "time")

    def __init__(
        self, method: str, message: bytes, session_id: str | None, tab: str | None
    ) -> None:
        self.method = method
        self.session_id = session_id
        self.tab = tab
        self.time = time.time()
        self._message = message

    @property
    def params(self) -> dict[str, Any]:
        """The parameters, as a new dict each time."""
        params: dict[str, Any] = json.loads(self._message.decode(errors="replace")).get(
            "params", {}
        )
        return params

    def __repr__(self) -> str:
        return f"<Event {self.method}{f' in {self.tab}' if self.tab else ''}>"


def matcher(pattern: str) -> Callable[[str], object]:
    """A test of event names against a name, a glob, or a bare domain."""
    return re.compile(fnmatch.translate(pattern + ".*" if pattern.isalnum() else pattern)).match


class Received:
    """What the hub knows of an event, and users need not.

    Attributes:
        number: Its place in the order of arrival.
        size: About how many bytes it holds.
        taken: Whether a wait has returned it.
    """

    __slots__ = ("event", "number", "size", "taken")

    def __init__(self, event: Event, number: int, size: int) -> None:
        self.event, self.number, self.size, self.taken = event, number, size, False


class Listener:
    """A user's callback for the events that match a pattern, of one tab or of all."""

    def __init__(self, pattern: str, callback: Callable[[Event], object], tab: str | None) -> None:
        self.tab = tab
        self.pattern = pattern
        self.matches = matcher(pattern)
        self.active = True
        self._callback = callback
        # A kernel finds the cell that output belongs to through the context.
        self._context = callback_context()
        self._failures = 0

    def deliver(self, event: Event) -> None:
        if self.active:
            self._context.run(self._invoke, event)

    def _invoke(self, event: Event) -> None:
        try:
            self._callback(event)
        except Exception:
            self._failures += 1
            if self._failures <= _MAX_TRACEBACKS:
                last = " (its further errors are not shown)" * (self._failures == _MAX_TRACEBACKS)
                report_failure(f"the callback for {event.method} raised{last}")


class Subscription:
    """A callback's place on the list. Call it to unsubscribe."""

    def __init__(self, hub: "EventHub", listener: Listener) -> None:
        self.pattern = listener.pattern
        self._hub, self._listener = hub, listener

    def __call__(self) -> None:
        self._listener.active = False
        self._hub.remove(self._listener)

    def __repr__(self) -> str:
        state = "call it to unsubscribe" if self._listener.active else "ended"
        return f"<subscription to {self.pattern}: {state}>"


class Watch:
    """Collects matching events for one waiter, who judges them on its own thread."""

    def __init__(self, pattern: str, wanted: Callable[[Event], bool]) -> None:
        self.matches = matcher(pattern)
        self.wanted = wanted
        self.overflowed = False
        self._events: deque[Received] = deque()
        self._bytes_in = self._bytes_out = 0  # one writer each, so no lock

    def offer(self, received: Received) -> None:
        if self.matches(received.event.method) and self.wanted(received.event):
            if self._bytes_in - self._bytes_out > MAX_EVENT_BYTES:
                self.overflowed = True
            else:
                self._bytes_in += received.size
                self._events.append(received)

    @property
    def has_events(self) -> bool:
        return bool(self._events)

    def take(self, predicate: Callable[[dict[str, Any]], object] | None) -> Event | None:
        """The next event that passes. No later wait finds it in the history."""
        for _ in range(len(self._events)):
            received = self._events.popleft()
            self._bytes_out += received.size
            if predicate is None or predicate(received.event.params):
                received.taken = True
                return received.event
        return None


class EventHub:
    """Outlives connections, so that history and subscriptions carry over a reconnect."""

    def __init__(self, changed: Signal) -> None:
        self.history: Ring[Received] = Ring(MAX_EVENTS, MAX_EVENT_BYTES)
        self.callbacks = Callbacks()
        self.listeners: tuple[Listener, ...] = ()
        self._watches: tuple[Watch, ...] = ()
        self._changed = changed
        self._count = 0
        self._lock = threading.Lock()
        self._thread_mark = threading.local()
        self._latest_mark = 0

    def publish(self, method: str, message: bytes, session_id: str | None, tab: str | None) -> None:
        with self._lock:
            self._count += 1
            event = Event(method, message, session_id, tab)
            received = Received(event, self._count, len(message) + _EVENT_OVERHEAD)
            self.history.append(received, received.size)
            for watch in self._watches:
                watch.offer(received)
        for listener in self.listeners:
            if listener.tab in (None, tab) and listener.matches(method):
                self.callbacks.post(partial(listener.deliver, event), len(message))
        self._changed.notify()

    def mark(self) -> None:
        """Note that this thread sends a command now: its next wait looks back this far."""
        self._thread_mark.count = self._latest_mark = self._count

    def subscribe(
        self, pattern: str, callback: Callable[[Event], object], tab: str | None = None
    ) -> Subscription:
        listener = Listener(pattern, callback, tab)
        with self._lock:
            self.listeners += (listener,)
        return Subscription(self, listener)

    def watch(self, watch: Watch, *, look_back: bool) -> None:
        with self._lock:
            if look_back:
                # A thread that has sent nothing, as a new shell snippet, goes by the last that did.
                mark = getattr(self._thread_mark, "count", self._latest_mark)
                for received in self.history.items():
                    if received.number > mark and not received.taken:
                        watch.offer(received)
            self._watches += (watch,)

    def remove(self, listener: Listener | Watch) -> None:
        with self._lock:
            self.listeners = tuple(each for each in self.listeners if each is not listener)
            self._watches = tuple(each for each in self._watches if each is not listener)

    def remove_listeners_of(self, tab: str) -> None:
        with self._lock:
            self.listeners = tuple(each for each in self.listeners if each.tab != tab)
