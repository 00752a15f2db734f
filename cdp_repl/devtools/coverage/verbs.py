"""The `coverage` verbs."""

from collections.abc import Iterator

from cdp_repl.browser.tab import Tab, TabChannel
from cdp_repl.commands import PageHandle, verb
from cdp_repl.devtools.coverage.recording import Recording, Usage
from cdp_repl.devtools.coverage.results import CoverageReport, FileCoverage
from cdp_repl.devtools.sources import SourceMaps
from cdp_repl.devtools.sources.served import ServedFile
from cdp_repl.errors import CDPError, Error, UsageError
from cdp_repl.files import StrPath, write_file
from cdp_repl.render import Done
from cdp_repl.text import counted


class _Run:
    """A tab's coverage. The report stays until it is saved, so that a bad path loses nothing.

    Attributes:
        recordings: Kept for the next run: as any session leaves a page, Chrome ends offline mode.
    """

    def __init__(self) -> None:
        self.recordings: dict[TabChannel, Recording] = {}
        self.running = False
        self.document: object = None
        self.report: CoverageReport | None = None


def is_recording(tab: Tab) -> bool:
    return tab.state(_Run).running


class Coverage(PageHandle):
    """`page.coverage`."""

    @verb("coverage start", group="DevTools", does="change", needs_page=False, needs="profiler")
    def start(self) -> Done:
        """Start to record which JavaScript runs and which CSS rules apply."""
        run = self._tab.state(_Run)
        if run.running:
            raise UsageError("Coverage is already being recorded.", "Run `coverage stop` first.")
        run.recordings = {x: run.recordings.get(x) or Recording(x) for x in self._tab.channels}
        try:
            for recording in run.recordings.values():
                recording.start()
        except CDPError as error:
            for recording in run.recordings.values():
                recording.end()
            message = f"{self._browser.product} does not count coverage. {error.message}."
            raise Error(message, "`profiler start` shows what runs.", code="unsupported") from None
        run.running, run.report, run.document = True, None, self._tab.main_frame.document
        if self._browser.runtime:
            return Done("Recording coverage, without node_modules. `coverage stop` lists it.")
        return Done(
            "Recording coverage. `reload` to include the page's load, then `coverage stop`."
        )

    @verb("coverage stop", group="DevTools", does="change", needs_page=False, needs="profiler")
    def stop(self, *, lcov: StrPath | None = None) -> CoverageReport:
        """List the used and unused bytes and lines of each original file.

        Args:
            lcov: Also write an LCOV file, such as lcov.info.
        """
        run = self._tab.state(_Run)
        if not run.running and run.report is None:
            message = f"No coverage is being recorded in tab {self._tab.id}."
            raise UsageError(message, "Run `coverage start` first.")
        report = run.report = self._report(run) if run.report is None else run.report
        if lcov is not None:
            write_file(lcov, report.to_lcov().encode(errors="replace"))
        run.report = None
        return report

    def _report(self, run: _Run) -> CoverageReport:
        live = [each for channel, each in run.recordings.items() if not channel.gone]
        try:
            usages = [usage for recording in live for usage in recording.take()]
        finally:
            run.running = False
            for recording in live:
                recording.end()
        maps = self._tab.state(SourceMaps)
        files = list(_by_file(maps, usages))
        notes = maps.take_notes()
        if run.document is self._tab.main_frame.document:
            notes.append(
                f"The {self._tab.noun} loaded before the start: what ran until then counts as "
                "unused, and its functions may count as wholes."
            )
        if lost := sum(each.lost for each in live):
            notes.append(f"Left out: {counted(lost, 'script')} of earlier documents.")
        if missed := len(set(self._tab.channels) ^ run.recordings.keys()):
            what = counted(missed, "worker or cross-site frame")
            notes.append(f"Left out: {what} that began or ended meanwhile.")
        return CoverageReport(files, " ".join(notes))


def _by_file(maps: SourceMaps, usages: list[Usage]) -> Iterator[FileCoverage]:
    from cdp_repl.devtools.coverage.attribution import attribute, painted

    # The same text may run in several frames or documents, and is used if any of them used it.
    alike: dict[tuple[object, ...], list[Usage]] = {}
    for usage in usages:
        alike.setdefault(usage[:-1], []).append(usage)
    for group in alike.values():
        first = group[0]
        source_map = maps.map_for(first.url, first.map_url)
        # An inline script's lines are those of its document.
        lead = 0 if source_map else first.start
        served = ServedFile("\n" * lead + first.text)
        counts = painted(len(served.units), [])
        counts[lead:] = sum(painted(len(served.units) - lead, each.ranges) for each in group)
        yield from attribute(first.url, first.kind, served, counts, source_map)
