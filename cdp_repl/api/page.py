"""One tab, with every verb and every CDP domain on it."""

from functools import cached_property
from typing import TYPE_CHECKING

from cdp_repl.api.namespaces import Namespaces
from cdp_repl.api.raw import Raw
from cdp_repl.cdp._domains import Domains
from cdp_repl.commands.batch import Batching
from cdp_repl.devtools.a11y import A11yVerbs
from cdp_repl.devtools.console import ReadingConsole
from cdp_repl.devtools.coverage import Coverage
from cdp_repl.devtools.css import CssVerbs
from cdp_repl.devtools.debugger import Debug
from cdp_repl.devtools.heap import Heap
from cdp_repl.devtools.listeners import ListenerVerbs
from cdp_repl.devtools.performance import CpuProfiler, MeasuringVitals, Tracer
from cdp_repl.devtools.react import React
from cdp_repl.devtools.sources.verbs import SourceVerbs
from cdp_repl.devtools.window import InspectVerbs
from cdp_repl.features.data import Extracting
from cdp_repl.features.diff import Differ
from cdp_repl.features.network.fetch_verb import Fetching
from cdp_repl.page.verbs.combined import PageVerbs
from cdp_repl.stream.casting import Casting
from cdp_repl.text import printable

if TYPE_CHECKING:
    from cdp_repl.api._signatures import Signatures
    from cdp_repl.api._twins import AsyncPage
else:

    class Signatures:
        """To a type checker, the verbs with their `timeout`."""


class Page(
    Signatures,
    A11yVerbs,
    Batching,
    Casting,
    CssVerbs,
    Extracting,
    Fetching,
    InspectVerbs,
    ListenerVerbs,
    PageVerbs,
    MeasuringVitals,
    ReadingConsole,
    SourceVerbs,
    Raw,
    Namespaces,
    Domains,
):
    """A tab. `session.page` follows the active one; any other Page stays with its own."""

    @property
    def id(self) -> str:
        """The tab's id, such as `t1`."""
        return self._tab.id

    @property
    def label(self) -> str | None:
        """The name that `tab new --label` gave it."""
        return self._tab.label

    @property
    def target_id(self) -> str:
        """Its CDP `targetId`."""
        return self._tab.target_id

    @property
    def url(self) -> str:
        """Its address, as last heard from the browser."""
        return self._tab.url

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

    @cached_property
    def aio(self) -> "AsyncPage":
        """The same verbs and domains, awaitable."""
        from cdp_repl.api._twins import AsyncPage

        return AsyncPage(self, self._browser)

    def _as_data(self) -> dict[str, object]:
        return {
            "tabId": self.id,
            "targetId": self.target_id,
            "label": self.label,
            "url": self._tab.shown_url,
        }

    def __repr__(self) -> str:
        tab = self._pinned or self._browser.active
        if tab is None:
            return "<Page: no tab is active>"
        return printable(f"<Page {tab.id} {'(closed)' if tab.gone else tab.shown_url}>")
