"""JavaScript dialogs, which stop a page until they are answered."""

import time
from contextlib import suppress
from typing import TYPE_CHECKING

from cdp_repl.browser.activity import MAX_TEXT, TabActivity
from cdp_repl.browser.blocker import Blocker
from cdp_repl.browser.tab import Tab, TabChannel
from cdp_repl.errors import CDPError
from cdp_repl.text import shortened
from cdp_repl.wire.connection import Json

if TYPE_CHECKING:
    from cdp_repl.browser.browser import Browser

_RAW_NAVIGATION_TIMEOUT = 2  # seconds from a raw command to the prompt that it caused


def watch_dialogs(browser: "Browser") -> None:
    browser.listen("Page.javascriptDialogOpening", _opened)
    browser.listen("Page.javascriptDialogClosed", _closed)
    browser.listen("Page.frameNavigated", _note_persons_document)
    browser.leave_hooks.append(lambda: _keep_persons_pages(browser))


def described(dialog: Json, *, is_open: bool) -> Json:
    """What is told of a dialog, from the parameters of its event."""
    facts = {"type": dialog["type"], "message": shortened(dialog["message"], MAX_TEXT)}
    if dialog["type"] == "prompt":
        facts["defaultPrompt"] = shortened(dialog.get("defaultPrompt", ""), MAX_TEXT)
    return facts | {"open": is_open}


def dismiss_leave_prompt(tab: Tab) -> None:
    """Left open, it would freeze the page for the person who works in it."""
    with suppress(CDPError):  # they were quicker
        tab.channel.call("Page.handleJavaScriptDialog", {"accept": False})
    tab.browser.wait_until(lambda: not tab.dialog, "the prompt to close")


def _keep_persons_pages(browser: "Browser") -> None:
    """A leave-page prompt of our making must not outlast us, for a person to accept unawares."""
    for tab in browser.tabs:
        if tab.dialog and tab.dialog.get("caused_by_us"):
            tab.channel.submit("Page.handleJavaScriptDialog", {"accept": False}).exception()


def _note_persons_document(channel: TabChannel, params: Json) -> None:
    """A page that a person goes to later is theirs as much as the one that we found."""
    tab, frame = channel.tab, params["frame"]
    if "parentId" in frame or tab.is_ours:
        return
    activity = tab.state(TabActivity)
    is_raw = time.monotonic() - activity.raw_navigation_at < _RAW_NAVIGATION_TIMEOUT
    if not (activity.commands or is_raw):
        tab.adopted_loader, tab.may_discard = frame["loaderId"], False


def _leaving_was_asked_for(tab: Tab, frame_id: str) -> bool:
    activity = tab.state(TabActivity)
    if activity.commands:
        return True
    navigation = activity.navigations.get(frame_id)
    if navigation and navigation.reason and not navigation.loader_id and not navigation.ended:
        return False  # page-initiated
    # In a person's tab, the browser's own navigations may be the person's.
    return tab.is_ours or time.monotonic() - activity.raw_navigation_at < _RAW_NAVIGATION_TIMEOUT


def _opened(channel: TabChannel, params: Json) -> None:
    tab, kind = channel.tab, params["type"]
    activity = tab.state(TabActivity)
    if tab.targets.is_lightpanda and kind != "alert":  # it has already answered no
        activity.last_dialog = described(params, is_open=False) | {"dismissed": True}
        activity.unreported["dialogs"].append(activity.last_dialog)
        return
    leaving = kind == "beforeunload" and _leaving_was_asked_for(tab, params.get("frameId", ""))
    is_persons_choice = leaving and (tab.shows_persons_document or activity.asks_before_leaving)
    if kind == "alert" or (leaving and not is_persons_choice):
        activity.last_dialog = described(params, is_open=False)
        activity.unreported["dialogs"].append(activity.last_dialog)
        channel.submit("Page.handleJavaScriptDialog", {"accept": True})
        return
    tab.dialog = params | {"caused_by_us": leaving}
    error = Blocker("dialog", tab).error()
    for stopped in tab.family:
        for each in stopped.channels:
            each.fail_pending(error, lambda method: method == "Page.handleJavaScriptDialog")


def _closed(channel: TabChannel, params: Json) -> None:
    channel.tab.dialog = None
    navigation = channel.tab.state(TabActivity).navigations.get(params.get("frameId", ""))
    if navigation and not navigation.loader_id and not params["result"]:  # told to stay
        navigation.ended = True
