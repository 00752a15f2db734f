"""The `coverage` verbs."""

from cdp_repl.browser.tab import Tab, TabChannel
from cdp_repl.commands import PageHandle, verb
from cdp_repl.devtools.coverage.recording import Code, Recording, Usage
from cdp_repl.devtools.coverage.results import CoverageReport
from cdp_repl.devtools.sources import SourceMaps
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
        from cdp_repl.devtools.coverage.attribution import by_file

        recordings, maps = list(run.recordings.values()), self._tab.state(SourceMaps)
        is_same_page = run.document is self._tab.main_frame.document
        try:
            for recording in (each for each in recordings if not each.channel.gone):
                recording.take()
            usages = _merged(recordings, with_idle=is_same_page)
            fonts = {face for each in recordings for face in each.fonts}
            animations = {name for each in recordings for name in each.animations.copy()}
            lost = sum(each.lost for each in recordings)
            ran_early = any(each.ran_early for each in recordings)
        finally:
            run.running = False
            for recording in recordings:
                recording.end()
        files = list(by_file(maps, usages, fonts, animations))
        notes = maps.take_notes()
        if is_same_page or ran_early:
            notes.append(
                f"The {self._tab.noun if is_same_page else 'first page'} loaded before the start: "
                "what ran until then counts as unused, and its functions may count as wholes."
            )
        if lost:
            notes.append(f"Left out: {counted(lost, 'file')} that the page dropped too soon.")
        if missed := len(set(self._tab.channels) ^ run.recordings.keys()):
            what = counted(missed, "worker or cross-site frame")
            notes.append(f"Left out: {what} that began or ended meanwhile.")
        return CoverageReport(files, " ".join(notes))


def _merged(recordings: list[Recording], *, with_idle: bool) -> dict[Code, Usage]:
    """The same text may run in several frames and workers, and is used if any of them used it.

    A script is idle if it had loaded before the start, and has not run since.
    """
    merged: dict[Code, Usage] = {}
    for recording in recordings:
        for code, usage in recording.usages.items():
            if with_idle or code.kind == "css" or usage.has_loaded or usage.steps:
                total = merged.setdefault(code, Usage())
                total.steps.update(usage.steps)
                total.rules.update(usage.rules)
    return merged
