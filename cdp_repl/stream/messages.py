"""What the stream says, apart from frames."""

import re

from cdp_repl.browser.activity import Navigation, TabActivity
from cdp_repl.browser.browser import Browser
from cdp_repl.browser.responsiveness import Pause
from cdp_repl.browser.tab import Tab
from cdp_repl.commands import Action
from cdp_repl.commands.actions import without_login
from cdp_repl.devtools.console import Message
from cdp_repl.errors import Error
from cdp_repl.redaction import REDACTED
from cdp_repl.render import as_data, as_json
from cdp_repl.text import shortened
from cdp_repl.wire.connection import Json

MAX_TEXT = 4000
_LOGIN = re.compile(r"^(\w+://)[^/?#]*@")


def address(url: str) -> str:
    return shortened(_LOGIN.sub(r"\1", url), MAX_TEXT)


def tabs(browser: Browser) -> Json:
    rows = [
        {
            "tabId": tab.id,
            "targetId": tab.target_id,
            "label": tab.label,
            "title": shortened(tab.info["title"], 200),
            "url": address(tab.url),
            "active": tab is browser.active,
        }
        for tab in browser.tabs
    ]
    return {"type": "tabs", "tabs": rows}


def pause(pause: Pause | None) -> str | None:
    return address(pause.place) if pause else None


def dialog(tab: Tab | None) -> Json | None:
    opened = tab.dialog if tab else None
    if tab and opened and opened["caused_by_us"] and tab.state(TabActivity).asks_before_leaving:
        return None  # it is being dismissed, and the viewer who navigates is asked instead
    names = ("type", "message", "defaultPrompt")
    return opened and {name: shortened(opened.get(name, ""), MAX_TEXT) for name in names}


def loading(tab: Tab | None) -> Navigation | None:
    """The navigation that a tab is still busy with."""
    navigation = tab.state(TabActivity).navigations.get(tab.target_id) if tab else None
    if not (tab and tab.frames and navigation and navigation.loader_id) or navigation.ended:
        return None
    # A page that returns from the back-forward cache has loaded, and no event follows to say so.
    has_loaded = not tab.navigation_pending and "load" in tab.main_frame.lifecycle
    return None if has_loaded else navigation


def loss(browser: Browser) -> str | None:
    """Why the browser is gone, unless the session closed it."""
    lost = browser.targets and browser.targets.connection.lost
    return shortened(str(lost), MAX_TEXT) if lost else None


def command(action: Action) -> Json:
    return {"type": "command", **_action(action), "timestamp": round(action.time * 1000)}


def result(action: Action) -> Json:
    # With `params` again: only by its end does a verb know that typed text was no password.
    duration = round((action.seconds or 0) * 1000, 1)
    ended: Json = {"success": action.success, "duration_ms": duration}
    if failure := action.failure:
        ended |= {"code": failure.code, "error": without_login(failure.message)}
    return {"type": "result", **_action(action), **ended}


def _action(action: Action) -> Json:
    params = {name: _short(as_data(value)) for name, value in action.params.items()}
    if action.name == "dialog accept" and params.get("text"):  # no prompt says that it is a secret
        params["text"] = REDACTED
    return {"id": str(action.id), "action": action.name, "params": params, "tabId": action.tab}


def _short(value: object) -> object:
    text = value if isinstance(value, str) else as_json(value)
    return value if len(text) <= MAX_TEXT else shortened(text, MAX_TEXT)


def console(message: Message) -> Json:
    return {"type": "console", "level": message.type, **_logged(message)}


def page_error(message: Message) -> Json:
    return {"type": "page_error", **_logged(message)}


def _logged(message: Message) -> Json:
    return {
        "text": shortened(message.text, MAX_TEXT),
        "url": address(message.url),
        "line": message.line,
        "column": message.column,
        "tabId": message.tab,
        "timestamp": round(message.time * 1000),
    }


def error(cause: Error) -> Json:
    message, hint = (shortened(each, MAX_TEXT) for each in (cause.message, cause.hint))
    return {"type": "error", "code": cause.code, "message": message, "hint": hint}
