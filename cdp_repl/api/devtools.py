"""The groups of verbs that only a page has."""

from functools import cached_property

from cdp_repl.commands import PageHandle
from cdp_repl.devtools.coverage import Coverage
from cdp_repl.devtools.debugger import Debug
from cdp_repl.devtools.heap import Heap
from cdp_repl.devtools.performance import CpuProfiler, Tracer
from cdp_repl.devtools.react import React
from cdp_repl.features.diff import Differ


class DevToolsNamespaces(PageHandle):
    @cached_property
    def diff(self) -> Differ:
        """Comparisons: `snapshot`, `screenshot` and `url`."""
        return Differ(self._browser, self._pinned)

    @cached_property
    def trace(self) -> Tracer:
        """Performance traces: `start` and `stop`."""
        return Tracer(self._browser, self._pinned)

    @cached_property
    def profiler(self) -> CpuProfiler:
        """CPU profiles: `start` and `stop`."""
        return CpuProfiler(self._browser, self._pinned)

    @cached_property
    def coverage(self) -> Coverage:
        """Used and unused JavaScript and CSS: `start` and `stop`."""
        return Coverage(self._browser, self._pinned)

    @cached_property
    def heap(self) -> Heap:
        """Heap snapshots: `snapshot`, `diff` and `retainers`."""
        return Heap(self._browser, self._pinned)

    @cached_property
    def debugger(self) -> Debug:
        """The JavaScript debugger: `break_at`, `resume`, `next`, `stack`, `scope` and more."""
        return Debug(self._browser, self._pinned)

    @cached_property
    def react(self) -> React:
        """React's components: `tree`, `inspect`, `renders_start` and `renders_stop`."""
        return React(self._browser, self._pinned)
