"""Web Vitals."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from cdp_repl.browser.browser import Browser, SessionState
from cdp_repl.browser.channel import TargetChannel
from cdp_repl.browser.frames import Frame
from cdp_repl.browser.overrides import Command
from cdp_repl.browser.quiet import NetworkWatch, described, let_settle
from cdp_repl.browser.tab import Tab
from cdp_repl.commands import PageHandle, verb
from cdp_repl.devtools.performance.attribution import phase_table, request_table, script_table
from cdp_repl.devtools.performance.causes import cause_table, document_request, value_text
from cdp_repl.devtools.performance.report import Report
from cdp_repl.devtools.sources import SourceMaps
from cdp_repl.errors import StaleRef, Timeout
from cdp_repl.features.emulation.conditions import ThrottlingChange, conditions_in
from cdp_repl.features.network.timing import phases
from cdp_repl.page.dom.world import BUNDLE_URL, WORLD_NAME, Pending, World
from cdp_repl.page.verbs.navigation import NavigationVerbs
from cdp_repl.render import Column
from cdp_repl.text import counted, without_credentials
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import deadline

_SCRIPTS = [Path(__file__).with_name(f"{name}.js") for name in ("shifts", "vitals", "attribution")]
_READ = """globalThis[Symbol.for("vitals")](WAIT).then((found) => (
  {...found, ...globalThis[Symbol.for("vitals causes")](found)}
))"""
_BUFFERED_EVENT_MS = 104  # Chrome keeps no shorter event for an observer that comes later
_INTERACTIONS_PER_OUTLIER = 50
_FRAMES_TIMEOUT = 5
# The most that counts as good, and the most that is not poor.
_LIMITS = {
    "TTFB": (800, 1800),
    "FCP": (1800, 3000),
    "LCP": (2500, 4000),
    "CLS": (0.1, 0.25),
    "INP": (200, 500),
}
_WHY_NONE = {"TTFB": "no response", "INP": "no interaction yet"}
_COLUMNS = (
    Column("metric", "key"),
    Column("value", "number", show=value_text),
    Column("rating"),
    Column("cause", "dim"),
)


class Vitals(Report):
    """The Web Vitals of one page load. Times are milliseconds; None is not yet measurable.

    Attributes:
        url: The page.
        status: Its HTTP status. An error page gets no ratings.
        throttling: The `network` and `cpu` that are set, if any is.
        ttfb: Time to First Byte.
        fcp: First Contentful Paint.
        lcp: Largest Contentful Paint.
        cls: Cumulative Layout Shift, a score.
        inp: Interaction to Next Paint.
        causes: Why LCP was late, and each layout shift with what moved and what pushed it.
        phases: The parts that LCP and INP are the sums of.
        blocking_requests: The requests that held up the first paint, the last to end first.
        long_scripts: The ten longest runs of script, by the function that began each.
    """

    def __init__(self, tab: Tab, measured: Json) -> None:
        maps, now = tab.state(SourceMaps), conditions_in(tab.scopes)
        self.url = tab.url
        self.status: int | None = tab.main_frame.status or measured["status"] or None
        settings = {"network": now.network, "cpu": now.cpu}
        self.throttling = {name: value for name, value in settings.items() if value}
        failure = _failure(tab, self.status)
        rows = [_row(name, measured["metrics"].get(name), rated=not failure) for name in _LIMITS]
        self.ttfb, self.fcp, self.lcp, self.cls, self.inp = (row["value"] for row in rows)
        inp_phases = measured["metrics"].get("INP", {}).get("phases", {})
        self.causes = cause_table(tab, measured)
        self.phases = phase_table({"LCP": measured["lcpPhases"], "INP": inp_phases})
        self.blocking_requests = request_table(measured["blocking"])
        self.long_scripts = script_table(measured["scripts"], maps)
        notes = []
        if len(measured["lcpPhases"]) == 1:
            notes.append("Chrome has no timing for the LCP image, so later phases are missing.")
        if measured["unseenInteractions"] and (self.inp or 0) < _BUFFERED_EVENT_MS:
            notes.append(f"INP may be up to {_BUFFERED_EVENT_MS} ms: it was watched only in part.")
        if overflowed := ", ".join(measured["overflowed"]):
            notes.append(f"Chrome had dropped some {overflowed} entries, so values may be too low.")
        if notes:
            notes.append("`vitals URL` watches a load from its start.")
        super().__init__(rows, _COLUMNS, noun="metric", note=" ".join(notes + maps.take_notes()))
        self._heading = " ".join(filter(None, [failure, *_conditions(tab, measured)]))
        self._sections = self.causes, self.phases, self.blocking_requests, self.long_scripts

    def to_json(self) -> dict[str, Any]:
        values = {row["metric"].lower(): row["value"] for row in self}
        return {"url": self.url, **values, **super().to_json()} | {
            "note": f"{self._heading} {self._note}".strip() or None,
            "status": self.status,
            "throttling": self.throttling,
            "causes": self.causes.to_records(),
            "phases": self.phases.to_records(),
            "blockingRequests": self.blocking_requests.to_records(),
            "longScripts": self.long_scripts.to_records(),
        }


def _row(name: str, found: Json | None, *, rated: bool) -> Json:
    if found is None:
        cause = _WHY_NONE.get(name, "nothing was painted while the page was in view")
        return {"metric": name, "value": None, "rating": None, "cause": cause}
    value, cause = found["value"], found.get("cause", "")
    rating = ("good", "needs-improvement", "poor")[sum(value > limit for limit in _LIMITS[name])]
    return {"metric": name, "value": value, "rating": rating if rated else None, "cause": cause}


def _failure(tab: Tab, status: int | None) -> str:
    if status and status >= 400:
        return f"Not rated: this is an error page, with the status HTTP {status}."
    return "Not rated: this is the browser's error page." if tab.main_frame.failed else ""


def _conditions(tab: Tab, measured: Json) -> Iterator[str]:
    """What a reader must know before trusting the figures."""
    if pending := NetworkWatch.of_all(tab).pending():
        yield f"Values may still grow: {described(pending)}."
    if unread := measured["unreadFrames"]:
        yield f"INP leaves out {counted(unread, 'frame')} that did not answer."
    now = conditions_in(tab.scopes)
    parts = now.network and f"network {now.network}", now.cpu and f"CPU {now.cpu:g} times slower"
    throttling = ", ".join(each for each in parts if isinstance(each, str))
    if tab.state(ThrottlingChange).during == tab.main_frame.loader_id:
        yield f"Throttling changed to {throttling or 'none'} after this page began to load."
    elif throttling:
        yield f"Throttled: {throttling}."
    if cached := measured["cached"]:
        yield f"{counted(cached, 'request')} came from a cache, unlike on a first visit."


class _Watched:
    from_start = False


class _Watcher(SessionState):
    """Starts the scripts in each new document of the tabs in which `vitals` has run."""

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser)
        browser.overrides.settings.append(_commands)

    def watch(self, tab: Tab) -> None:
        if not (watched := tab.state(_Watched)).from_start:
            watched.from_start = True
            self.browser.overrides.apply(tab)


@cache
def _source() -> str:
    """Under the bundle's name, so that traces and profiles do not take it for the page's code."""
    return "".join(file.read_text("utf-8") for file in _SCRIPTS) + f"//# sourceURL={BUNDLE_URL}"


def _commands(channel: TargetChannel) -> Iterator[Command]:
    if channel.shows_documents and any(tab.state(_Watched).from_start for tab in channel.tabs):
        script = {"source": _source(), "worldName": WORLD_NAME}
        yield Command("Page.addScriptToEvaluateOnNewDocument", script)


def _throttled_wait(tab: Tab) -> float:
    """How long the page waited for its response's headers, if the network may have been slowed."""
    has_changed = tab.state(ThrottlingChange).during == tab.main_frame.loader_id
    request = (has_changed or conditions_in(tab.scopes).network) and document_request(tab)
    return phases(request)["wait"] if request and request.timing else 0


def _start_reading(frame: Frame, throttled_wait: float = 0) -> Pending:
    world = World.of(frame)
    for file in _SCRIPTS:
        world.load(file)
    read = {"expression": _READ.replace("WAIT", str(throttled_wait)), "contextId": world.context_id}
    by_value = {"awaitPromise": True, "returnByValue": True}
    return Pending(world, world.channel.submit("Runtime.evaluate", read | by_value))


def _measure(tab: Tab) -> Json:
    """The top document's figures, with the interactions and long scripts of its frames."""
    top: Json = _start_reading(tab.main_frame, _throttled_wait(tab)).result()
    frames = [each for each in tab.frames.copy().values() if each.parent and each.context_id]
    top["unreadFrames"] = len(frames)
    with suppress(Timeout), deadline(_FRAMES_TIMEOUT):
        for frame in frames:
            with suppress(StaleRef):
                _add_frame(top, _start_reading(frame).result(), without_credentials(frame.url))
            top["unreadFrames"] -= 1
    if slowest := sorted(top["interactions"], key=lambda each: -each["value"]):
        outliers = top["interactionCount"] // _INTERACTIONS_PER_OUTLIER
        top["metrics"]["INP"] = slowest[min(outliers, len(slowest) - 1)]
    return top


def _add_frame(top: Json, frame: Json, url: str) -> None:
    for each in frame["interactions"]:
        top["interactions"].append(each | {"cause": f"{each['cause']} in the frame {url}"})
    for count in ("interactionCount", "unseenInteractions"):
        top[count] += frame[count]
    # A frame in the page's process reports the same scripts, on a clock of its own.
    known = {(each["url"], each["position"], each["ms"]) for each in top["scripts"]}
    offset = frame["timeOrigin"] - top["timeOrigin"]
    top["scripts"] += [
        each | {"start": each["start"] + offset}
        for each in frame["scripts"]
        if (each["url"], each["position"], each["ms"]) not in known
    ]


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
        self._browser.state(_Watcher).watch(tab)
        if url is not None:
            NavigationVerbs(self._browser, tab).open(url)
            let_settle(tab)
        tab.check_usable()
        return Vitals(tab, _measure(tab))
