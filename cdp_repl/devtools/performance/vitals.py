"""Web Vitals."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from cdp_repl.browser.quiet import let_settle
from cdp_repl.commands import PageHandle, verb
from cdp_repl.devtools.performance.attribution import phase_table, request_table, script_table
from cdp_repl.devtools.sources import SourceMaps
from cdp_repl.page.dom.world import WORLD_NAME, Pending, World
from cdp_repl.page.verbs.navigation import NavigationVerbs
from cdp_repl.render import Column, Table
from cdp_repl.wire.connection import Json

if TYPE_CHECKING:
    from rich.console import RenderableType

_SCRIPTS = [Path(__file__).with_name(name) for name in ("vitals.js", "attribution.js")]
_READ = """globalThis[Symbol.for("vitals")]().then((found) => (
  {...found, ...globalThis[Symbol.for("vitals causes")](found.metrics)}
))"""
_BUFFERED_EVENT_MS = 104  # Chrome keeps no shorter event for an observer that comes later
# The most that counts as good, and the most that is not poor.
_LIMITS = {
    "TTFB": (800, 1800),
    "FCP": (1800, 3000),
    "LCP": (2500, 4000),
    "CLS": (0.1, 0.25),
    "INP": (200, 500),
}
_WHY_NONE = {"TTFB": "no response", "INP": "no interaction yet"}


def _value_text(row: Json) -> str:
    if row["value"] is None:
        return "-"
    return f"{row['value']:.3f}" if row["metric"] == "CLS" else f"{row['value']:,.0f} ms"


_COLUMNS = (
    Column("metric", "key"),
    Column("value", "number", show=_value_text),
    Column("rating"),
    Column("cause", "dim"),
)


class Vitals(Table[Json]):
    """The Web Vitals of one page load. Times are milliseconds; None is not yet measurable.

    Attributes:
        url: The page.
        ttfb: Time to First Byte.
        fcp: First Contentful Paint.
        lcp: Largest Contentful Paint.
        cls: Cumulative Layout Shift, a score.
        inp: Interaction to Next Paint.
        phases: The parts that LCP and INP are the sums of.
        blocking_requests: The requests that held up the first paint, the last to end first.
        long_scripts: The ten longest runs of script, by the function that began each.
    """

    def __init__(self, url: str, measured: Json, maps: SourceMaps) -> None:
        rows = [_row(name, measured["metrics"].get(name)) for name in _LIMITS]
        self.url = url
        self.ttfb, self.fcp, self.lcp, self.cls, self.inp = (row["value"] for row in rows)
        self.phases = phase_table(measured["phases"])
        self.blocking_requests = request_table(measured["blocking"])
        self.long_scripts = script_table(measured["scripts"], maps)
        notes = []
        if len(measured["phases"].get("LCP", ())) == 1:
            notes.append("Chrome has no timing of the LCP's picture, so later phases are missing.")
        if measured["unseenInteractions"] and (self.inp or 0) < _BUFFERED_EVENT_MS:
            notes.append(f"INP may be up to {_BUFFERED_EVENT_MS} ms: it was watched only in part.")
        if overflowed := ", ".join(measured["overflowed"]):
            notes.append(f"Chrome had dropped some {overflowed} entries, so values may be too low.")
        if notes:
            notes.append("`vitals URL` watches a load from its start.")
        super().__init__(rows, _COLUMNS, noun="metric", note=" ".join(notes + maps.take_notes()))
        self._details = [x for x in (self.phases, self.blocking_requests, self.long_scripts) if x]

    def to_text(self) -> str:
        return "\n\n".join([super().to_text(), *map(str, self._details)])

    def _glance(self) -> str:
        return "\n\n".join([super()._glance(), *map(repr, self._details)])

    def __rich__(self) -> "RenderableType":
        from rich.console import Group

        return Group(super().__rich__(), *(part for x in self._details for part in ("", x)))

    def _repr_html_(self) -> str | None:
        return "".join(Table._repr_html_(each) or "" for each in (self, *self._details))

    def to_json(self) -> dict[str, Any]:
        values = {row["metric"].lower(): row["value"] for row in self}
        return {"url": self.url, **values, **super().to_json(), "note": self._note or None} | {
            "phases": self.phases.to_records(),
            "blockingRequests": self.blocking_requests.to_records(),
            "longScripts": self.long_scripts.to_records(),
        }


def _row(name: str, found: Json | None) -> Json:
    if found is None:
        cause = _WHY_NONE.get(name, "nothing was painted while the page was in view")
        return {"metric": name, "value": None, "rating": None, "cause": cause}
    value = found["value"]
    rating = ("good", "needs-improvement", "poor")[sum(value > limit for limit in _LIMITS[name])]
    return {"metric": name, "value": value, "rating": rating, "cause": found.get("cause", "")}


class _Watched:
    from_start = False


class MeasuringVitals(PageHandle):
    @verb(
        "vitals",
        group="Debug",
        does="read",
        guard="open",
        needs="rendering",
        profile="react",
        also_in="debug",
    )
    def vitals(self, url: str | None = None) -> Vitals:
        """Measure TTFB, FCP, LCP, CLS and INP as they stand now, and what slowed them.

        Args:
            url: A page to load first; by default the one that is open is measured.
        """
        tab = self._tab
        watched = tab.state(_Watched)
        if not watched.from_start:
            for file in _SCRIPTS:
                script = {"source": file.read_text("utf-8"), "worldName": WORLD_NAME}
                tab.channel.call("Page.addScriptToEvaluateOnNewDocument", script)
            watched.from_start = True
        if url is not None:
            NavigationVerbs(self._browser, tab).open(url)
            let_settle(tab)
        tab.check_usable()
        world = World.of(tab.main_frame)
        for file in _SCRIPTS:
            world.load(file)
        read = {"expression": _READ, "contextId": world.context_id}
        by_value = {"awaitPromise": True, "returnByValue": True}
        measured = Pending(world, world.channel.submit("Runtime.evaluate", read | by_value))
        return Vitals(tab.url, measured.result(), tab.state(SourceMaps))
