"""The one place that says why a tab cannot answer, and what to do about it."""

import time
from typing import TYPE_CHECKING, Literal, NamedTuple

from cdp_repl.browser.responsiveness import PAUSE_GRACE
from cdp_repl.errors import DialogOpen, Error, PageHung, PagePaused, TabGone
from cdp_repl.text import quoted, shortened

if TYPE_CHECKING:
    from cdp_repl.browser.tab import Tab


class Blocker(NamedTuple):
    """`tab` is where the cause is: the blocked tab, or one whose scripts share its thread."""

    kind: Literal["crash", "dialog", "pause", "hang"]
    tab: "Tab"

    def error(self) -> Error:
        tab = self.tab
        if self.kind == "crash":
            return TabGone(
                f"Tab {tab.id} crashed.", "Run `reload` or `open URL`.", code="tab_crashed"
            )
        if self.kind == "dialog":
            return _dialog_error(tab)
        if self.kind == "pause":
            pause = tab.responsiveness.pause
            place = f" at {pause.place}" if pause else ""
            return PagePaused(f"{tab.subject} is paused{place}.", pause.way_out if pause else "")
        return PageHung(
            f"Tab {tab.id} is hung: a script of its page has been running for at least "
            f"{tab.responsiveness.busy_for:.0f} s.",
            "`reload` or `open URL` stops the script. A longer `--timeout MS` waits for it.",
        )


def find_blocker(tab: "Tab") -> Blocker | None:
    if tab.crashed:
        return Blocker("crash", tab)
    others = tab.targets.tabs.copy().values()
    if any(each.dialog or each.responsiveness.pause for each in others):  # rare, unlike this call
        for each in tab.family:
            if each.dialog:
                return Blocker("dialog", each)
            pause = each.responsiveness.pause
            if pause and (not pause.may_pass or time.monotonic() - pause.began >= PAUSE_GRACE):
                return Blocker("pause", each)
    return Blocker("hang", tab) if tab.responsiveness.is_hung else None


def _dialog_error(tab: "Tab") -> DialogOpen:
    dialog = tab.dialog or {}
    if dialog.get("type") == "beforeunload" and tab.shows_persons_document:
        return DialogOpen(
            f"Tab {tab.id} was open before we attached, and its page asks before it is left, "
            "as it may have unsaved work.",
            "`dialog dismiss` keeps the page, and `tab new URL` works beside it. "
            "`dialog accept` leaves it.",
        )
    text = quoted(shortened(dialog.get("message", ""), 200))
    return DialogOpen(
        f"Tab {tab.id} is blocked by a {dialog.get('type')} dialog: {text}.",
        "Answer it with `dialog accept [TEXT]` or `dialog dismiss`.",
    )
