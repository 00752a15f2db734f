"""A viewer's Copy, Cut and Paste in the driven page. Runs off the feed's loop."""

from cdp_repl.browser.tab import Tab
from cdp_repl.page.verbs.keyboard import focus_within
from cdp_repl.page.verbs.transfer import use_clipboard
from cdp_repl.stream.in_page import viewers_world


class CopyWatch:
    """Made before the key is sent. With nothing selected, the clipboard's old text is no copy."""

    def __init__(self, tab: Tab) -> None:
        focus = focus_within(tab.main_frame)
        self._world, self._is_secret = viewers_world(focus.frame), focus.secret
        self._world.call("watchCopy")

    def copied(self) -> str | None:
        if not self._world.call("wasCopied") or self._is_secret:  # Chrome copies no password
            return None
        return use_clipboard(self._world, "paste", "")


def offer_paste(tab: Tab, text: str) -> bool:
    """Fire `paste` at the focus. False if the page took the text, which is then not inserted.

    The driven browser's clipboard is left alone: it may be another person's, and what is pasted
    into a sign-in would stay there for `clipboard read`.
    """
    focus = focus_within(tab.main_frame)
    focused = focus.element and focus.element.id
    return bool(viewers_world(focus.frame).call("firePaste", focused, text))
