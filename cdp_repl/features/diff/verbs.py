"""The `diff` verbs."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cdp_repl.browser.quiet import let_settle
from cdp_repl.commands import Flag, PageHandle, verb
from cdp_repl.errors import UsageError
from cdp_repl.features.diff.lines import SnapshotDiff, saved_snapshot
from cdp_repl.features.diff.pages import PageDiff
from cdp_repl.files import StrPath, read_bytes, user_path
from cdp_repl.page.dom.locate import Target
from cdp_repl.page.snapshot.capture import View, last_snapshot, take_snapshot
from cdp_repl.page.verbs.navigation import NavigationVerbs
from cdp_repl.page.verbs.screenshot import Screenshot, ScreenshotVerbs
from cdp_repl.page.verbs.snapshot_result import Snapshot
from cdp_repl.urls import full_url

if TYPE_CHECKING:  # Pillow loads on first use
    from cdp_repl.features.diff.pixels import ScreenshotDiff

THRESHOLD = 0.1


class Differ(PageHandle):
    """`page.diff`."""

    @verb("diff snapshot", group="Debug", does="read")
    def snapshot(
        self,
        *,
        baseline: Annotated[StrPath | Snapshot | None, Flag("-b")] = None,
        interactive: Annotated[bool, Flag("-i")] = False,
        compact: Annotated[bool, Flag("-c")] = False,
        urls: Annotated[bool, Flag("-u")] = False,
        depth: Annotated[int | None, Flag("-d")] = None,
        selector: Annotated[Target | None, Flag("-s")] = None,
    ) -> SnapshotDiff:
        """Take a snapshot, and show how it differs from the last one. Refs do not count.

        Args:
            baseline: A saved snapshot to compare with instead. Give the flags that it had.
            interactive: As for `snapshot`. With no such flag, those of the last snapshot apply.
            compact: As for `snapshot`.
            urls: As for `snapshot`.
            depth: As for `snapshot`.
            selector: As for `snapshot`.
        """
        view = View(interactive, compact, urls, depth, selector)
        if isinstance(baseline, Snapshot):
            before, label = str(baseline), "baseline"
        elif baseline is not None:
            before, label = saved_snapshot(baseline), str(baseline)
        elif last := last_snapshot(self._tab, None if view == View() else view):
            view, before, label = last[0], str(last[1]), "last snapshot"
        else:
            which = "" if view == View() else " with these flags"
            message = f"Tab {self._tab.id} has no earlier snapshot{which} to compare with."
            raise UsageError(message, "Run `snapshot` before the change, or give `-b FILE`.")
        return SnapshotDiff(before, str(take_snapshot(self._tab, view)), (label, "now"))

    @verb("diff screenshot", group="Debug", does="read", needs="rendering")
    def screenshot(
        self,
        *,
        baseline: Annotated[StrPath | Screenshot, Flag("-b")],
        output: Annotated[StrPath | None, Flag("-o")] = None,
        threshold: Annotated[float, Flag("-t")] = THRESHOLD,
        selector: Annotated[Target | None, Flag("-s")] = None,
        full: bool = False,
    ) -> "ScreenshotDiff":
        """Take a screenshot, and show where it differs from a saved one.

        Args:
            baseline: The picture to compare with.
            output: A .png file for a picture with the differences in red.
            threshold: How far a pixel's red, green or blue may be off, from 0 to 1.
            selector: Picture only this element.
            full: Picture the whole page.
        """
        from cdp_repl.features.diff.pixels import ScreenshotDiff, decoded

        source = baseline.path if isinstance(baseline, Screenshot) else user_path(baseline)
        _check_threshold(threshold)
        if output is not None and Path(output).suffix.lower() != ".png":
            raise UsageError(f"The differences are saved as a PNG, so {output} must end in .png.")
        if output is not None and user_path(output).resolve() == source.resolve():
            raise UsageError("The output would overwrite the baseline.", "Choose another path.")
        data = baseline.data if isinstance(baseline, Screenshot) else read_bytes(source)
        before, now = decoded(data, source), self._picture(selector, full)
        diff = ScreenshotDiff(before, decoded(now.data, now.path), threshold, ("baseline", "now"))
        if output is not None:
            diff.save(output)
        return diff

    @verb("diff url", group="Debug", does="navigate", guard="open")
    def url(
        self,
        url_a: str,
        url_b: str,
        *,
        screenshot: bool = False,
        threshold: Annotated[float, Flag("-t")] = THRESHOLD,
        full: bool = False,
        interactive: Annotated[bool, Flag("-i")] = False,
        compact: Annotated[bool, Flag("-c")] = False,
        depth: Annotated[int | None, Flag("-d")] = None,
        selector: Annotated[str | None, Flag("-s")] = None,
    ) -> PageDiff:
        """Open two pages in turn, and show how the second differs. The tab stays on the second.

        Args:
            url_a: The first page.
            url_b: The second page.
            screenshot: Compare their pictures too.
            threshold: As for `diff screenshot`.
            full: Picture the whole of each page.
            interactive: As for `snapshot`.
            compact: As for `snapshot`.
            depth: As for `snapshot`.
            selector: Compare only this part of each page.
        """
        _check_threshold(threshold)
        if full and not screenshot:
            raise UsageError("--full does nothing without --screenshot.")
        tab, view = self._tab, View(interactive, compact, False, depth, selector)
        statuses, texts, shots = [], [], []
        for url in [full_url(url_a), full_url(url_b)]:
            statuses.append(NavigationVerbs(self._browser, tab).open(url).status)
            let_settle(tab)
            texts.append(str(take_snapshot(tab, view)))
            if screenshot:
                shots.append(self._picture(selector, full))
        picture = None
        if screenshot:
            from cdp_repl.features.diff.pixels import ScreenshotDiff, decoded

            before, after = (decoded(shot.data, shot.path) for shot in shots)
            picture = ScreenshotDiff(before, after, threshold, (url_a, url_b))
        return PageDiff(statuses, SnapshotDiff(texts[0], texts[1], (url_a, url_b)), picture)

    def _picture(self, selector: Target | None, full: bool) -> Screenshot:
        return ScreenshotVerbs(self._browser, self._tab).screenshot(selector, full=full)


def _check_threshold(threshold: float) -> None:
    if not 0 <= threshold < 1:
        hint = "0 counts every change of colour, and 0.1 overlooks faint ones."
        raise UsageError(f"A threshold is at least 0 and less than 1, not {threshold}.", hint)
