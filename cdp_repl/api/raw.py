"""Raw commands and events, as both a session and a page offer them."""

import re
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, Generic, TypeVar

from cdp_repl.api.history import Events
from cdp_repl.browser.browser import Browser
from cdp_repl.browser.state import OwnedState
from cdp_repl.browser.tab import Tab, page_waits_for_caller
from cdp_repl.commands import Action, ActionLog, Handle, browser_of, current_action, pinned_tab
from cdp_repl.commands.playwright_names import refuse_event
from cdp_repl.errors import Error, Timeout, UsageError, did_you_mean
from cdp_repl.wire.connection import Channel, Json
from cdp_repl.wire.deadline import Deadline, bind_context_var, current_deadline, deadline
from cdp_repl.wire.events import Event, Subscription, Watch, matcher

T = TypeVar("T")
Predicate = Callable[[Json], object]

# V8 keeps one value for all sessions, so a user's would replace our debugger's.
_SHARED_BY_SESSIONS = ("Debugger.setPauseOnExceptions",)


class Expected(Generic[T]):
    """What a `with` block waited for. After the block, `value` has it."""

    def __init__(self, arrived: list[T]) -> None:
        self._arrived = arrived

    @property
    def value(self) -> T:
        if not self._arrived:
            raise UsageError(
                "The event has not been received yet.", "Read `.value` after the `with` block."
            )
        return self._arrived[0]


class _Logging:
    """A class, as a generator's exit would add to every round trip."""

    def __init__(self, log: ActionLog, action: Action) -> None:
        self._log, self._action = log, action

    def __enter__(self) -> Action:
        self._log.start(self._action)
        return self._action

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self._log.finish(self._action, error)


class _TabListeners(OwnedState[Tab]):
    """They end with their tab. Events that have already come are still delivered."""

    def close(self) -> None:
        self.owner.browser.hub.remove_listeners_of(self.owner.id)


class Raw(Handle):
    def call(
        self, method: str, params: Mapping[str, Any] | None = None, session_id: str | None = None
    ) -> Any:
        """Send any CDP command and give its result, as a dict.

        `Browser.*`, `Target.*` and other domains that tabs lack go to the browser, and the rest to
        the tab, unless `session_id` names a session that you attached yourself.
        """
        channel = route(self, method, params, session_id)
        sent = channel.start(method, params)
        with logged(self._browser, channel, method, params) as action:  # while the browser works
            try:
                result = sent.finish()
            except Timeout:
                channel.connection.check_alive()
                raise
            if method in _SHARED_BY_SESSIONS:
                self._browser.overrides.repeat(method)
            if action:
                action.result = result
            return result

    def submit(
        self, method: str, params: Mapping[str, Any] | None = None, session_id: str | None = None
    ) -> Future[Json]:
        """As `call`, but give a future at once, so that many commands can be in flight."""
        channel = route(self, method, params, session_id)
        with logged(self._browser, channel, method, params):
            reply = channel.submit(method, params)
        if method in _SHARED_BY_SESSIONS:
            reply.add_done_callback(lambda _: self._browser.overrides.repeat(method))
        return reply

    def deadline(self, seconds: float) -> AbstractContextManager[object]:
        """Everything in the `with` block must end within this time from its start."""
        return deadline(seconds)

    def on(self, pattern: str, callback: Callable[[Json], object]) -> Subscription:
        """Call back with the parameters of each matching event. Call the result to stop.

        The pattern is a name or a glob, such as `Network.*`. Its domain is enabled if that only
        starts events. Callbacks run in order on a thread of their own, and may call CDP.
        """
        return self._subscribe(pattern, callback, lambda event: callback(event.params))

    def on_event(self, callback: Callable[[str, Json, str | None], object]) -> Subscription:
        """Call back with the method, parameters and session id of every event."""
        return self._subscribe("*", callback, lambda e: callback(e.method, e.params, e.session_id))

    def wait_for(
        self, pattern: str, predicate: Predicate | None = None, timeout: float | None = None
    ) -> Json:
        """The parameters of the next matching event of the tab or the browser.

        An event counts if it came after this thread's last command was sent and no earlier wait
        returned it, so "navigate, then wait" has no race.
        """
        with self._watching(pattern, look_back=True) as watch:
            return self._take(watch, pattern, predicate, timeout).params

    @contextmanager
    def expect(
        self, pattern: str, predicate: Predicate | None = None, timeout: float | None = None
    ) -> Iterator[Expected[Json]]:
        """Listen, run the `with` block, then wait for a matching event."""
        arrived: list[Json] = []
        with self._watching(pattern, look_back=False) as watch:
            yield Expected(arrived)
            arrived.append(self._take(watch, pattern, predicate, timeout).params)

    @property
    def events(self) -> Events:
        """The recorded events, oldest first."""
        recorded = Events.recorded(self._browser.hub)
        return recorded.filter(tab=self._pinned.id) if self._pinned else recorded

    def _subscribe(
        self, pattern: str, callback: object, deliver: Callable[[Event], object]
    ) -> Subscription:
        from inspect import iscoroutinefunction

        if not callable(callback) or iscoroutinefunction(callback):
            hint = "It runs on a thread of its own, where blocking calls are fine."
            raise UsageError("A callback must be a plain function, and not `async`.", hint)
        check_pattern(pattern)

        def on_event(event: Event) -> None:
            with bind_context_var(page_waits_for_caller, event.method.startswith("Fetch.")):
                deliver(event)

        tab = self._pinned
        subscription = self._browser.hub.subscribe(pattern, on_event, tab.id if tab else None)
        if tab:
            listeners = tab.state(_TabListeners)
            if tab.gone:
                listeners.close()
        self._browser.raw_sessions.want_events(pattern)
        return subscription

    @contextmanager
    def _watching(self, pattern: str, *, look_back: bool) -> Iterator[Watch]:
        check_pattern(pattern)
        browser = self._browser
        tab = self._pinned or browser.active
        watch = Watch(pattern, lambda event: tab is None or event.tab in (None, tab.id))
        browser.hub.watch(watch, look_back=look_back)
        try:
            browser.raw_sessions.want_events(pattern)
            yield watch
        finally:
            browser.hub.remove(watch)

    def _take(
        self, watch: Watch, pattern: str, predicate: Predicate | None, timeout: float | None
    ) -> Event:
        browser, found = self._browser, []
        tab = self._pinned or browser.active
        of_tab = not pattern.startswith(("Target", "Browser", "Inspector"))

        def arrived() -> bool:
            if event := watch.take(predicate):
                found.append(event)
            elif watch.overflowed:
                message = f"{pattern} events came faster than the predicate could test them."
                raise Error(message, "Use a narrower pattern.", code="overflow")
            elif browser.live and tab and of_tab and (tab.gone or tab.crashed):
                tab.check_usable()
            return bool(found)

        with deadline(timeout, browser.settings.timeout):
            until: Deadline = current_deadline(browser.settings.timeout)
            if not browser.changed.wait(arrived, until):
                browser.live.connection.check_alive()
                passing = " that passed the predicate" if predicate else ""
                hint = "Most events need their domain's `enable` first. `events` lists what came."
                raise Timeout(f"No {pattern} event{passing} came in {until}.", hint)
        return found[0]


def route(handle: Raw, method: str, params: object, session_id: str | None) -> Channel:
    """The channel for a raw command that is about to be sent."""
    browser = browser_of(handle)
    if domains := browser.allowed_domains:
        domains.check_command(str(method), params)
    channel = browser.raw_sessions.route(method, pinned_tab(handle), session_id)
    browser.hub.mark()
    return channel


def logged(
    browser: Browser, channel: Channel, method: str, params: object
) -> AbstractContextManager[Action | None]:
    """Log a raw command, unless it is a step of a verb."""
    tab = getattr(channel, "tab", None)
    action = None if current_action() else Action.raw(str(method), params, tab and tab.id)
    if action and channel.session_id and not tab:
        action.notes["session"] = channel.session_id
    return _Logging(browser.state(ActionLog), action) if action else nullcontext()


def check_pattern(pattern: str) -> None:
    """Refuse a name that no event can have, or a near miss, which would wait for nothing.

    A `Domain.event` far from any that we know may be a newer browser's, and passes.
    """
    from difflib import get_close_matches

    from cdp_repl.schema import event_names

    if not isinstance(pattern, str):
        raise UsageError('An event pattern is a string, such as "Network.*".')
    names = list(event_names())
    if any(map(matcher(pattern), names)):
        return
    refuse_event(pattern)
    domain, _, event = pattern.lower().rpartition(".")
    near = [
        name
        for name in names
        if domain in ("", name.lower().partition(".")[0])
        and get_close_matches(event, [name.lower().partition(".")[2]], cutoff=0.8)
    ]
    if near:
        hint = did_you_mean(pattern, near) or f"Did you mean {near[0]}?"
        raise UsageError(f"There is no event {pattern}.", hint)
    domains = {name.partition(".")[0] for name in names}
    head = pattern.partition(".")[0]
    if head not in domains and get_close_matches(head.capitalize(), domains, cutoff=0.85):
        raise UsageError(f"There are no events of {head}.", did_you_mean(head, domains))
    if not re.fullmatch(r"[A-Z]\w*\.[a-z]\w*|[A-Z]\S*\*\S*", pattern):
        hint = 'Events are the protocol\'s, such as "Page.loadEventFired" or "Network.*".'
        raise UsageError(f"No event is named {pattern!r}.", hint)
