"""The verbs that answer dialogs."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any

from cdp_repl.browser.activity import TabActivity
from cdp_repl.browser.dialogs import described
from cdp_repl.browser.tab import Tab
from cdp_repl.commands import PageHandle, Typed, verb
from cdp_repl.errors import CDPError, Error, UsageError
from cdp_repl.page.input.results import ActionResult, dialog_line
from cdp_repl.page.input.text_field import reveal_typed_text
from cdp_repl.page.input.watcher import START_TIMEOUT, wait_at_most, watch_action
from cdp_repl.render import Result
from cdp_repl.text import quoted
from cdp_repl.wire.connection import Json

_ASKS_FOR_A_SECRET = re.compile(r"pass|\bpin\b|secret|token|\bkey\b", re.IGNORECASE)


@dataclass(repr=False)
class DialogStatus(Result):
    """The dialog that is open, and the last one that was accepted for you. It is true if one is."""

    dialog: Json | None
    last_accepted: Json | None

    def __bool__(self) -> bool:
        return self.dialog is not None

    def to_text(self) -> str:
        if self.dialog:
            return dialog_line(self.dialog)
        earlier = f" Earlier: {dialog_line(self.last_accepted)}" if self.last_accepted else ""
        return f"No dialog is open.{earlier}"

    def to_json(self) -> dict[str, Any]:
        return {"hasDialog": bool(self), **(self.dialog or {}), "lastAccepted": self.last_accepted}


class DialogVerbs(PageHandle):
    @verb("dialog status", group="Tabs", does="read", guard="tab", replayed=False)
    def dialog_status(self) -> DialogStatus:
        """Say whether a confirm, a prompt or a leave-page dialog is waiting for an answer."""
        tab = self._tab
        tab.check_open()
        dialog = _tab_with_dialog(tab).dialog
        waiting = described(dialog, is_open=True) if dialog else None
        return DialogStatus(waiting, tab.state(TabActivity).last_dialog)

    @verb(
        "dialog accept",
        group="Tabs",
        does="click",
        guard="tab",
        profile="core",
        brief="Press OK in a confirm or prompt.",
    )
    def dialog_accept(self, text: Annotated[str | None, Typed] = None) -> ActionResult:
        """Press OK in the open dialog, and wait for a navigation that follows.

        Args:
            text: The answer to a prompt; by default the one that it offers.
        """
        return self._answer(True, text)

    @verb(
        "dialog dismiss",
        group="Tabs",
        does="change",
        guard="tab",
        profile="core",
        brief="Press Cancel in a confirm or prompt.",
    )
    def dialog_dismiss(self) -> ActionResult:
        """Press Cancel in the open dialog."""
        return self._answer(False, None)

    def _answer(self, accept: bool, text: str | None) -> ActionResult:
        self._tab.check_open()
        declined = self._tab.state(TabActivity).declined_navigation
        if declined and text is None and not _tab_with_dialog(self._tab).dialog:
            return self._answer_declined(accept, declined)
        # A page may open its dialog on a timer, just after the click has returned.
        wait_at_most(self._tab, START_TIMEOUT, lambda: _tab_with_dialog(self._tab).dialog)
        tab = _tab_with_dialog(self._tab)
        if not (dialog := tab.dialog):
            hint = "Alerts are accepted for you. `dialog status` shows the last one."
            raise Error(f"No dialog is open in tab {tab.id}.", hint, code="no_dialog")
        if text is not None and dialog["type"] != "prompt":
            raise UsageError(f"A {dialog['type']} dialog takes no text.", "Leave the text out.")
        if not _ASKS_FOR_A_SECRET.search(dialog["message"]):
            reveal_typed_text()
        answer = dialog.get("defaultPrompt", "") if text is None else text
        with watch_action(tab) as watcher:
            with suppress(CDPError):  # a person was quicker
                tab.channel.call(
                    "Page.handleJavaScriptDialog", {"accept": accept, "promptText": answer}
                )
            self._browser.wait_until(
                lambda: tab.dialog is not dialog or tab.gone, "the dialog to close"
            )
            what = f"{dialog['type']} {quoted(described(dialog, is_open=False)['message'])}"
            return watcher.finish(f"{'Accepted' if accept else 'Dismissed'} the {what}")

    def _answer_declined(self, accept: bool, command: tuple[str, Json]) -> ActionResult:
        """The leave-page prompt is gone, as we chose to stay. To accept it, navigate again."""
        tab = self._tab
        with watch_action(tab) as watcher:
            if not accept:
                return watcher.finish("Stayed on the page")
            tab.may_discard = True
            tab.channel.call(*command)
            self._browser.wait_until(lambda: watcher.navigations, "the navigation")
            return watcher.finish("Agreed to leave the page")


def _tab_with_dialog(tab: Tab) -> Tab:
    """A dialog of its opener or its popup blocks a tab too, and can be answered from it."""
    return blocker.tab if (blocker := tab.blocker) else tab
