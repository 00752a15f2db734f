"""Waiting for a page to draw what a scroll has brought into view."""

import time
from contextlib import suppress

from cdp_repl.browser.activity import PendingRequest
from cdp_repl.browser.quiet import NetworkWatch
from cdp_repl.browser.tab import Tab
from cdp_repl.errors import CDPError
from cdp_repl.page.dom.world import World
from cdp_repl.wire.deadline import Deadline, attempts, current_deadline

MAX_WAIT = 3  # seconds, for one tile
THROTTLE = 0.13  # scroll handlers commonly run at most every 100 or 125 ms
_GROUP = "cdp_repl-picture"


def listens_for_scroll(tab: Tab) -> bool:
    """Whether a script of the page may draw in answer to scrolling."""
    channel = tab.channel
    with suppress(CDPError, KeyError):
        try:
            for name, depth in (("window", 0), ("document", -1)):
                found = channel.call(
                    "Runtime.evaluate", {"expression": name, "objectGroup": _GROUP}
                )
                where = {"objectId": found["result"]["objectId"], "depth": depth, "pierce": True}
                listeners = channel.call("DOMDebugger.getEventListeners", where)["listeners"]
                if any(each["type"] in ("scroll", "scrollend") for each in listeners):
                    return True
            return False
        finally:
            channel.submit("Runtime.releaseObjectGroup", {"objectGroup": _GROUP})
    return True


class Settler:
    """Waits for the requests, images, changes and animations that each scroll sets off.

    Attributes:
        unanswered: The requests that were given up on.
    """

    def __init__(self, world: World) -> None:
        self.unanswered: list[PendingRequest] = []
        self._world = world
        self._tab = world.frame.tab
        self._network = NetworkWatch(self._tab)
        self._quiet: float | None = None
        # Waiting may take half of the time that there is; the rest is for the picture itself.
        self._budget = current_deadline(self._tab.browser.settings.timeout).remaining / 2

    @property
    def is_out_of_time(self) -> bool:
        return self._budget <= 0

    def wait(self, *, scrolled: bool) -> None:
        if scrolled and self._quiet is None:
            self._quiet = THROTTLE if listens_for_scroll(self._tab) else 0
        quiet = self._quiet or 0 if scrolled else 0
        began = last_change = time.monotonic()
        for _ in attempts(Deadline.after(max(0, min(MAX_WAIT, self._budget))), 0.01):
            progress = self._world.call("pictureProgress")
            requests = self._network.pending()
            now = time.monotonic()
            caused = requests or progress["changed"] or progress["animations"]
            if progress["images"] or (scrolled and caused):
                last_change = now
            elif now - last_change >= quiet:
                break
        else:
            self._network.ignore(requests)
            self.unanswered += requests
        self._budget -= time.monotonic() - began
