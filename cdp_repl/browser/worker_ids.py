"""The names by which users choose workers of every kind: w1, w2 and so on."""

import itertools
import re

from cdp_repl.browser.browser import Browser, SessionState
from cdp_repl.browser.channel import TargetChannel
from cdp_repl.errors import UsageError

WORKER_ID = re.compile(r"w\d+")


class WorkerIds(SessionState):
    """A worker gets its id when it is first listed, so short-lived ones use up no numbers."""

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser)
        self._numbers = itertools.count(1)
        self._by_target: dict[str, str] = {}

    def running(self) -> dict[str, TargetChannel]:
        """The workers of the tabs that we are attached to."""
        targets, active = self.browser.live, self.browser.active
        if active and active.can_answer:
            active.ready()
        for attaching in targets.workers.update():
            attaching.exception()
        found = [x for x in targets.private_channels if x.is_worker and x.tabs and not x.gone]
        ids = {
            each.target_id: self._by_target.get(each.target_id) or f"w{next(self._numbers)}"
            for each in found
        }
        self._by_target = ids
        by_id = {ids[each.target_id]: each for each in found}
        return dict(sorted(by_id.items(), key=lambda item: int(item[0][1:])))

    def find(self, worker_id: str) -> TargetChannel:
        if found := self.running().get(worker_id):
            return found
        message = f"There is no worker {worker_id}, or it has ended."
        raise UsageError(message, "`worker list` lists the running workers.", code="no_tab")
