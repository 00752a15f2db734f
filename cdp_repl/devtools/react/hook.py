"""The opt-in hook through which React reports its renders."""

from pathlib import Path

from cdp_repl.browser.browser import Browser
from cdp_repl.browser.overrides import Command
from cdp_repl.features.every_document import add_to_every_document


def install_hook(browser: Browser) -> None:
    """Put the hook in every document of the tabs that we drive, now and later."""
    source = Path(__file__).with_name("hook.js").read_text("utf-8")
    script = {"source": source, "runImmediately": True}
    add_to_every_document(browser, [Command("Page.addScriptToEvaluateOnNewDocument", script)])
