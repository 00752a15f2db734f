"""JavaScript dialogs, which stop a page until they are answered."""

from typing import TYPE_CHECKING

from cdp_repl.browser.activity import MAX_TEXT, TabActivity
from cdp_repl.browser.tab import TabChannel
from cdp_repl.text import shortened
from cdp_repl.wire.connection import Json

if TYPE_CHECKING:
    from cdp_repl.browser.browser import Browser


def watch_dialogs(browser: "Browser") -> None:
    browser.listen("Page.javascriptDialogOpening", _opened)
    browser.listen("Page.javascriptDialogClosed", _closed)


def described(dialog: Json, *, is_open: bool) -> Json:
    """What is told of a dialog, from the parameters of its event."""
    facts = {"type": dialog["type"], "message": shortened(dialog["message"], MAX_TEXT)}
    if dialog["type"] == "prompt":
        facts["defaultPrompt"] = shortened(dialog.get("defaultPrompt", ""), MAX_TEXT)
    return facts | {"open": is_open}


def _leaving_was_asked_for(activity: TabActivity, frame_id: str) -> bool:
    navigation = activity.navigations.get(frame_id)
    page_initiated = (
        navigation and navigation.reason and not navigation.loader_id and not navigation.ended
    )
    return bool(activity.commands or not page_initiated)


def _opened(channel: TabChannel, params: Json) -> None:
    tab, kind = channel.tab, params["type"]
    activity = tab.state(TabActivity)
    if tab.targets.is_lightpanda and kind != "alert":  # it has already answered no
        activity.last_dialog = described(params, is_open=False) | {"dismissed": True}
        activity.unreported["dialogs"].append(activity.last_dialog)
        return
    if kind == "alert" or (
        kind == "beforeunload" and _leaving_was_asked_for(activity, params.get("frameId", ""))
    ):
        activity.last_dialog = described(params, is_open=False)
        activity.unreported["dialogs"].append(activity.last_dialog)
        channel.submit("Page.handleJavaScriptDialog", {"accept": True})
        return
    tab.dialog = params
    for stopped in tab.family:
        for each in stopped.channels:
            each.fail_pending(
                tab.dialog_error(), lambda method: method == "Page.handleJavaScriptDialog"
            )


def _closed(channel: TabChannel, params: Json) -> None:
    channel.tab.dialog = None
    navigation = channel.tab.state(TabActivity).navigations.get(params.get("frameId", ""))
    if navigation and not navigation.loader_id and not params["result"]:  # told to stay
        navigation.ended = True
