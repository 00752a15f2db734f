"""The verbs behind a viewer's toolbar, tabs and dialogs."""

import re
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from cdp_repl.browser.activity import Navigation, TabActivity
from cdp_repl.browser.browser import Browser
from cdp_repl.browser.tab import Tab
from cdp_repl.commands.dispatch import CommandRunner
from cdp_repl.errors import DialogOpen, NavigationError, Timeout, UsageError
from cdp_repl.stream import inputs, messages
from cdp_repl.stream.client import Client
from cdp_repl.urls import full_url
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import block, current_deadline

_NAVIGATIONS = ("open", "back", "forward", "reload")
_CONTROLS = (
    *_NAVIGATIONS,
    *("stop", "tab", "tab new", "tab close", "dialog accept", "dialog dismiss"),
    *("debug resume", "debug next", "debug step", "debug out"),
)
_WEB_PAGE = re.compile(r"https?://|about:blank$", re.IGNORECASE)
_SLOW_LOAD = 1  # seconds; until then a load may end, so that Back and Back go two steps


class _Navigating:
    """A tab's navigations from viewers, one at a time, and the last load that one stopped."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.stopped: Navigation | None = None


def _stop_loading(tab: Tab, older_than: float = 0) -> None:
    navigation, state = messages.loading(tab), tab.state(_Navigating)
    is_new = navigation is not state.stopped
    if navigation and is_new and time.monotonic() - navigation.began >= older_than:
        state.stopped = navigation
        tab.channel.submit("Page.stopLoading")


@contextmanager
def _taking_over(tab: Tab) -> Iterator[None]:
    """As in a browser, a person's navigation ends a slow one before it, which is no failure."""
    state, until = tab.state(_Navigating), current_deadline(tab.browser.settings.timeout)

    def acquire(seconds: float) -> bool:
        if tab.lock.acquire(timeout=seconds):
            tab.lock.release()  # the verb takes it, after any confirmation
            if state.lock.acquire(timeout=seconds):
                return True
        _stop_loading(tab, older_than=_SLOW_LOAD)
        return False

    if not block(acquire, until):
        raise Timeout(f"Another command kept tab {tab.id} busy for {until}.", "Try again after it.")
    before = state.stopped
    try:
        yield
    except NavigationError:
        if state.stopped is before:
            raise
    finally:
        state.lock.release()


def control(browser: Browser, client: Client, message: Json) -> Callable[[], Json | None]:
    """Check a `control` message, and give the work that carries it out."""
    action, value = inputs.choice(message, "action", _CONTROLS), inputs.text(message, "value", "")
    if action == "stop":
        return lambda: _stop_loading(browser.active_tab)
    opens = value and action in ("open", "tab new")
    if opens and not client.trusted and not _WEB_PAGE.match(full_url(value)):
        hint = "Set CDP_REPL_STREAM_TOKEN, or use the address that `view` gives."
        raise UsageError("A stream without a token opens only http and https addresses.", hint)
    is_answer = action == "dialog accept" and message.get("value") is not None  # also an empty one
    words = [*action.split(), "--", value] if value or is_answer else action.split()
    tab, closes = browser.active, action == "tab close"
    if closes and value:
        tab = next((each for each in browser.tabs if each.id == value), None)

    def run() -> None:
        browser.state(CommandRunner).run(words, None)

    if not (tab and client.is_viewer and (closes or action in _NAVIGATIONS)):
        return run
    if discards := message.get("discards") == tab.id:
        tab.may_discard = True
        if closes:
            words.insert(2, "--force")

    def run_unless_page_objects() -> Json | None:
        activity = tab.state(TabActivity)
        activity.asks_before_leaving = True
        try:
            run()
        except DialogOpen:
            if not (activity.declined_navigation or closes):
                raise
            activity.declined_navigation = None
            return {"type": "leave", "control": {**message, "discards": tab.id}}
        finally:
            activity.asks_before_leaving = False
        return None

    def leave_page() -> Json | None:
        with nullcontext() if closes else _taking_over(tab):
            if not discards:
                return run_unless_page_objects()
            run()
        return None

    return leave_page
