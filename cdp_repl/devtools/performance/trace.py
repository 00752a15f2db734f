"""Traces of all that the browser does for a tab."""

from collections.abc import Iterator

from cdp_repl.browser.browser import Browser
from cdp_repl.browser.tab import TabChannel
from cdp_repl.commands import PageHandle, verb
from cdp_repl.devtools.performance.profiler import (
    FUNCTION_COLUMNS,
    hottest_functions,
    use_original_names,
)
from cdp_repl.devtools.performance.timings import TraceTimings
from cdp_repl.devtools.performance.trace_summary import COLUMNS, TraceSummary
from cdp_repl.devtools.sources import SourceMaps
from cdp_repl.errors import CDPError, Error, UsageError
from cdp_repl.files import StrPath, write_file
from cdp_repl.render import Done, Table
from cdp_repl.wire.connection import Json
from cdp_repl.wire.io_stream import read_stream

BUFFER_KB = 200 * 1024
_MAX_FUNCTIONS, _MIN_FUNCTION_MS = 10, 1
_NOT_THE_PAGES = ("(program)", "(garbage collector)", "(cdp_repl)")  # the steps have their time
_CATEGORIES = (
    *("devtools.timeline", "blink.console", "blink.user_timing", "loading", "navigation"),
    *("v8", "v8.execute", "disabled-by-default-v8.cpu_profiler"),
    *(f"disabled-by-default-devtools.timeline{part}" for part in ("", ".frame", ".stack")),
)
_SCREENSHOTS = "disabled-by-default-devtools.screenshot"


class _Run:
    """The browser's one trace. It stays until it is saved, so a failed stop can be repeated."""

    def __init__(self) -> None:
        self.channel: TabChannel | None = None
        self.ending = False
        self.complete: Json | None = None
        self.listening = False

    def begin(self, browser: Browser, channel: TabChannel) -> None:
        self.channel, self.ending, self.complete = channel, False, None
        if not self.listening:
            self.listening = True
            browser.listen("Tracing.tracingComplete", self._completed)

    def _completed(self, channel: TabChannel, params: Json) -> None:
        self.complete = params

    @property
    def lost(self) -> bool:
        return bool(
            self.channel and (self.channel.refusal("Tracing.end") or self.channel.connection.lost)
        )


class Tracer(PageHandle):
    """`page.trace`."""

    @verb("trace start", group="Debug", does="change", needs="profiler")
    def start(self, *, screenshots: bool = False) -> Done:
        """Start a performance trace of the tab, with its frames and workers.

        Args:
            screenshots: Also record a film strip.
        """
        run, channel = self._browser.state(_Run), self._tab.channel
        if run.channel and not run.lost:
            message = f"A trace of tab {run.channel.tab.id} is already running."
            raise UsageError(message, "Run `trace stop PATH` first.")
        config = {
            "includedCategories": [*_CATEGORIES, *[_SCREENSHOTS] * screenshots],
            "excludedCategories": ["*"],
            "traceBufferSizeInKb": BUFFER_KB,
        }
        try:
            channel.call("Tracing.start", {"traceConfig": config, "transferMode": "ReturnAsStream"})
        except CDPError as error:
            error.hint = error.hint or "A browser runs one trace at a time; is DevTools recording?"
            raise
        run.begin(self._browser, channel)
        return Done(f"Tracing tab {self._tab.id}. `trace stop PATH` saves the trace.")

    @verb("trace stop", group="Debug", does="change", guard="free", needs="profiler")
    def stop(self, path: StrPath) -> TraceTimings:
        """Save the trace, and list the steps and the functions that took the page's time.

        Args:
            path: The file to write, such as trace.json.
        """
        run = self._browser.state(_Run)
        if not (channel := run.channel):
            raise UsageError("No trace is running.", "Run `trace start` first.")
        if run.lost:
            run.channel = None
            message = f"Tab {channel.tab.id} was closed or has crashed, and its trace was lost."
            raise Error(message, "Stop a trace before closing its tab.", code="tab_closed")
        summary = TraceSummary()
        saved = write_file(path, map(summary.feed, self._chunks(run, channel)), private=True)
        assert run.complete
        channel.submit("IO.close", {"handle": run.complete["stream"]})
        run.channel = None
        rows, note = summary.finish()
        if run.complete.get("dataLossOccurred"):
            note += " The trace is incomplete: Chrome's buffer filled up."
        functions = _costly_functions(summary, channel.tab.state(SourceMaps))
        return TraceTimings(rows, COLUMNS, saved, note, functions)

    def _chunks(self, run: _Run, channel: TabChannel) -> Iterator[bytes]:
        if not run.ending:
            channel.call("Tracing.end")
            run.ending = True

        def complete() -> bool:
            channel.tab.check_open()
            return run.complete is not None

        self._browser.wait_until(
            complete,
            "the browser to finish the trace",
            "Run `trace stop PATH` again; nothing is lost.",
        )
        assert run.complete
        yield from read_stream(channel, run.complete["stream"], keep=True)


def _costly_functions(summary: TraceSummary, maps: SourceMaps) -> Table[Json]:
    found: dict[tuple[object, ...], Json] = {}
    for samples in summary.profiles:
        profile = {"nodes": samples.nodes()}
        use_original_names(profile, maps)
        for row in hottest_functions(profile, samples.time_in) if profile["nodes"] else ():
            key = row["function"], row["url"], row["line"], row["column"]
            if (first := found.setdefault(key, row)) is not row:  # it also ran on another thread
                first |= {time: first[time] + row[time] for time in ("selfMs", "totalMs")}
    rows = [
        row
        for row in sorted(found.values(), key=lambda row: -row["selfMs"])
        if row["selfMs"] >= _MIN_FUNCTION_MS and row["function"] not in _NOT_THE_PAGES
    ]
    note = " ".join(maps.take_notes())
    return Table(rows[:_MAX_FUNCTIONS], FUNCTION_COLUMNS, noun="function", note=note)
