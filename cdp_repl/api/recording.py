"""The group of verbs that only a session has."""

from functools import cached_property

from cdp_repl.commands import Handle
from cdp_repl.timeline.verbs import Timelines


class TimelineNamespace(Handle):
    @cached_property
    def timeline(self) -> Timelines:
        """The record of a run: `start`, `stop` and `show`."""
        return Timelines(self._browser)
