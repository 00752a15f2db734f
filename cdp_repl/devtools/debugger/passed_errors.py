"""Errors that a page reports although `--exceptions uncaught` did not pause for them."""

from collections import deque

from cdp_repl.browser.activity import TabActivity
from cdp_repl.browser.tab import Tab
from cdp_repl.text import shortened
from cdp_repl.wire.connection import Json

_REMEMBERED = 100


class PassedErrors:
    """Its methods run on the pump.

    Attributes:
        last: What to say of the latest one.
    """

    def __init__(self, tab: Tab) -> None:
        self.last = ""
        self._tab = tab
        self._paused_for: deque[str] = deque(maxlen=_REMEMBERED)

    def on_paused(self, paused: Json) -> None:
        if paused["reason"] in ("exception", "promiseRejection"):
            self._paused_for.append(_text(paused.get("data", {})))

    def on_reported(self, event: Json) -> None:
        """A Runtime.exceptionThrown, as from `reportError`, or a Runtime.consoleAPICalled."""
        if details := event.get("exceptionDetails"):
            ran = details.get("stackTrace", {}).get("callFrames")  # unlike a syntax error
            errors = [details["exception"]] if ran and "exception" in details else []
        else:
            logged = event["args"] if event["type"] == "error" else ()
            errors = [each for each in logged if each.get("subtype") == "error"]
        for text in map(_text, errors[:1]):
            if text not in self._paused_for:
                self.last = (
                    f"No pause for {text}. The page reported it, as a framework does with an error "
                    "that it has caught. `debug break --exceptions all` pauses where it is thrown."
                )
                notes = self._tab.state(TabActivity).unreported["notes"]
                if {"text": self.last} not in notes.copy():
                    notes.append({"text": self.last})


def _text(thrown: Json) -> str:
    text = str(thrown.get("description", thrown.get("value")))
    return shortened(text.partition("\n")[0].rstrip("."), 120)
