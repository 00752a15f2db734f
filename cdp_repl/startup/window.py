"""The size of a headless browser's windows."""

from contextlib import suppress

from cdp_repl.browser.browser import Browser
from cdp_repl.errors import CDPError
from cdp_repl.startup.chromium import VIEWPORT


def fit_window(browser: Browser) -> None:
    """Size the active tab's headless window by its page, as --window-size counts the toolbars."""
    if browser.process and browser.process.headless and browser.active:
        control, tab = browser.live.control, {"targetId": browser.active.target_id}
        with suppress(CDPError):  # an older browser keeps a somewhat lower page
            window = control.call("Browser.getWindowForTarget", tab)["windowId"]
            control.call("Browser.setContentsSize", {"windowId": window, **VIEWPORT})
