"""Closing tabs, for certain."""

from collections.abc import Collection
from contextlib import suppress

from cdp_repl.browser.activity import TabActivity
from cdp_repl.browser.blocker import Blocker
from cdp_repl.browser.browser import Browser
from cdp_repl.browser.dialogs import dismiss_leave_prompt
from cdp_repl.browser.tab import Tab
from cdp_repl.errors import CDPError, DialogOpen, TabBlocked, TabGone, Timeout
from cdp_repl.wire.deadline import current_deadline, deadline

# Chrome says yes to a close, and forgets it if a navigation commits in the same moment.
_ASK_AGAIN = 1  # seconds; longer than the half second that it gives a page to unload
_FORCE = "Use --force to close it anyway."


def close_unless_page_objects(tab: Tab) -> None:
    """Close a tab as a person would. If its page asks first, the tab stays and this raises."""
    tab.browser.announce_leaving(tab)
    activity = tab.state(TabActivity)
    asked_before, activity.asks_before_leaving = activity.asks_before_leaving, True
    try:
        with activity.commanding():
            blocker = _ask_to_close(tab)
        if not blocker or blocker.kind == "crash":
            return close_tabs(tab.browser, [tab])
        if not (tab.dialog and tab.dialog["caused_by_us"]):
            error = blocker.error()
            error.hint = f"So its page cannot say whether it has unsaved work. {_FORCE}"
            raise error
        dismiss_leave_prompt(tab)
    finally:
        activity.asks_before_leaving = asked_before
    message = f"Tab {tab.id} was kept: its page asks before closing, and may have unsaved work."
    raise DialogOpen(message, _FORCE)


def _ask_to_close(tab: Tab) -> Blocker | None:
    """What keeps the tab open; None if it has closed, or if this engine cannot ask."""
    until, reply = current_deadline(tab.browser.settings.timeout), None
    while not tab.gone:
        if blocker := tab.blocker:
            return blocker
        if reply and reply.done() and isinstance(reply.exception(), CDPError):
            break
        if not until.remaining:
            raise Timeout(f"Waited {until} for tab {tab.id} to close.", _FORCE)
        tab.attach()
        tab.responsiveness.ping()
        with suppress(TabBlocked, TabGone):
            tab.ready()  # or we would not hear of the prompt
            reply = tab.channel.submit("Page.close")
        with suppress(Timeout), deadline(_ASK_AGAIN):
            tab.browser.wait_until(lambda: tab.gone or tab.blocker, "the tab to close")
    return None


def close_tabs(browser: Browser, tabs: Collection[Tab]) -> None:
    for tab in tabs:
        browser.announce_leaving(tab)
    until = current_deadline(browser.settings.timeout)
    while left := [tab for tab in tabs if not tab.gone]:
        if not until.remaining:
            raise Timeout(
                f"Waited {until} for tab {left[0].id} to close.",
                "`tab list` shows whether it is still open.",
            )
        for tab in left:
            browser.live.control.submit("Target.closeTarget", {"targetId": tab.target_id})
        with suppress(Timeout), deadline(_ASK_AGAIN):
            browser.wait_until(lambda: all(tab.gone for tab in left), "tabs to close")
