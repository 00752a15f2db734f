"""The verbs behind a viewer's toolbar, tabs and dialogs."""

import re
from collections.abc import Callable

from cdp_repl.browser.activity import TabActivity
from cdp_repl.browser.browser import Browser
from cdp_repl.commands.dispatch import CommandRunner
from cdp_repl.errors import DialogOpen, UsageError
from cdp_repl.stream import inputs
from cdp_repl.stream.client import Client
from cdp_repl.urls import full_url
from cdp_repl.wire.connection import Json

_NAVIGATIONS = ("open", "back", "forward", "reload")
_CONTROLS = (
    *_NAVIGATIONS,
    *("tab", "tab new", "tab close", "dialog accept", "dialog dismiss"),
    *("debug resume", "debug next", "debug step", "debug out"),
)
_WEB_PAGE = re.compile(r"https?://|about:blank$", re.IGNORECASE)


def control(browser: Browser, client: Client, message: Json) -> Callable[[], Json | None]:
    """Check a `control` message, and give the work that carries it out."""
    action, value = inputs.choice(message, "action", _CONTROLS), inputs.text(message, "value", "")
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
    if message.get("discards") == tab.id:
        tab.may_discard = True
        if closes:
            words.insert(2, "--force")
        return run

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

    return run_unless_page_objects
