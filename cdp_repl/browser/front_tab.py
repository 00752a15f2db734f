"""Which tab a person has in front."""

from contextlib import suppress

from cdp_repl.browser.overrides import auto_attach
from cdp_repl.browser.tab import Tab, is_ordinary
from cdp_repl.browser.targets import Targets
from cdp_repl.errors import CDPError
from cdp_repl.wire.connection import Json

_NEW_TAB_PAGES = ("chrome://newtab/", "chrome://new-tab-page/", "edge://newtab/")


def front_tab(targets: Targets) -> Tab | None:
    """Of several windows, the newest's. None if the browser does not tell, or shows its own UI."""
    with suppress(CDPError):
        strip = targets.control.call("Target.getTargets", {"filter": [{"type": "tab"}]})
        fronts = [
            tab
            for info in strip.get("targetInfos", ())
            if info.get("embedderData", {}).get("tabActive")
            and (tab := _page_in(targets, info))
            and (is_ordinary(tab.info) or tab.url in _NEW_TAB_PAGES)
        ]
        if len(fronts) > 1:
            fronts.sort(key=lambda tab: _window_rank(targets, tab))
        return fronts[-1] if fronts else None
    return None


def _page_in(targets: Targets, strip_entry: Json) -> Tab | None:
    """A target of type `tab` has an id of its own, and names its page only by attaching to it."""
    alike = [tab for tab in targets.tabs.copy().values() if tab.url == strip_entry["url"]]
    if len(alike) == 1:
        return alike[0]
    children: list[str] = []

    def on_event(method: str, params: Json) -> None:
        if method == "Target.attachedToTarget":
            children.append(params["targetInfo"]["targetId"])

    channel = targets.attach_aside(strip_entry["targetId"], on_event)
    try:
        channel.call("Target.setAutoAttach", auto_attach(hold=False))
    finally:
        targets.control.submit("Target.detachFromTarget", {"sessionId": channel.session_id})
    return next(filter(None, map(targets.tabs.get, children)), None)


def _window_rank(targets: Targets, tab: Tab) -> tuple[bool, bool, int]:
    window = targets.control.call("Browser.getWindowForTarget", {"targetId": tab.target_id})
    shown = window["bounds"].get("windowState") != "minimized"
    return shown, tab.context.is_default, window["windowId"]
