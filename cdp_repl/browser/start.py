"""Getting a browser for a session: one that is running, or our own."""

from collections.abc import Mapping
from contextlib import suppress

from cdp_repl.browser.browser import Browser
from cdp_repl.browser.discover import ENABLE_DEBUGGING, detect_browsers, none_found
from cdp_repl.browser.launch import VIEWPORT
from cdp_repl.browser.process import BrowserProcess
from cdp_repl.errors import CDPError, ConnectError
from cdp_repl.wire.deadline import Deadline, current_deadline

PATIENCE_FOR_DETECTED = 5


def connect_to(browser: Browser, ws_url: str, headers: Mapping[str, str]) -> None:
    from cdp_repl.wire.websocket import WebSocket

    until = current_deadline(browser.settings.timeout)
    own_url = browser.process and browser.process.relay_url
    if browser.is_ours and browser.connected and ws_url in (own_url, browser.direct_url):
        return  # leaving our own browser would end it
    browser.adopt(WebSocket(ws_url, headers, until), ws_url, None)


def connect_to_newest(browser: Browser, patience: float | None) -> None:
    """Take the first running browser that accepts, newest first."""
    from cdp_repl.wire.websocket import WebSocket

    failures: list[tuple[str, ConnectError]] = []
    for found in detect_browsers():
        if browser.connected and browser.process and found.ws_url == browser.process.relay_url:
            return  # leaving our own browser would end it
        left = current_deadline(browser.settings.timeout).remaining
        try:
            until = Deadline.after(min(patience or PATIENCE_FOR_DETECTED, round(left, 1)))
            socket = WebSocket(found.ws_url, {}, until)
        except ConnectError as error:
            failures.append((found.name, error))
        else:
            browser.adopt(socket, found.ws_url, None)
            return
    if waiting := [name for name, error in failures if error.code == "not_allowed"]:
        raise ConnectError(
            f"Found {' and '.join(waiting)}, but the connection was not allowed.",
            'Connect again and click Allow when the browser asks "Allow remote debugging?". '
            "`connect --timeout 60000` gives you a minute.",
            code="not_allowed",
        )
    if failures:
        names = " and ".join(name for name, _ in failures)
        message = f"{none_found().message} {names} left a port file, but no longer listens there."
        raise ConnectError(message, ENABLE_DEBUGGING, code="no_browser")
    raise none_found()


def fit_window(browser: Browser) -> None:
    """Size the active tab's headless window by its page, as --window-size counts the toolbars."""
    if browser.process and browser.process.headless and browser.active:
        control, tab = browser.live.control, {"targetId": browser.active.target_id}
        with suppress(CDPError):  # an older browser keeps a somewhat lower page
            window = control.call("Browser.getWindowForTarget", tab)["windowId"]
            control.call("Browser.setContentsSize", {"windowId": window, **VIEWPORT})


def launch(browser: Browser, process: BrowserProcess) -> None:
    try:
        browser.adopt(*process.connect(current_deadline(browser.settings.timeout)), process)
        process.announce_in_profile(browser.live.connection)
        fit_window(browser)
    except BaseException:
        process.stop()
        raise
