"""Pictures of a page that is held still, and their baselines."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

from cdp_repl.browser.tab import Tab
from cdp_repl.errors import Error
from cdp_repl.features.diff.pixels import ScreenshotDiff, decoded
from cdp_repl.files import read_bytes, write_file
from cdp_repl.page.dom.locate import Target
from cdp_repl.page.dom.world import World
from cdp_repl.page.verbs.combined import PageVerbs
from cdp_repl.wire.deadline import grace

UPDATE_VARIABLE = "CDP_REPL_UPDATE_BASELINES"


def is_updating() -> bool:
    return os.environ.get(UPDATE_VARIABLE, "") not in ("", "0")


def still_picture(tab: Tab, target: Target | None, *, full: bool) -> bytes:
    """A PNG, taken with animations stopped and the caret hidden, in every frame."""
    worlds = [World.of(frame) for frame in tab.frames.copy().values() if frame.url]
    try:
        for held in [world.submit("holdStill") for world in worlds]:
            held.result()
        with tempfile.TemporaryDirectory(prefix="cdp-repl-") as folder:
            path = Path(folder, "now.png")
            PageVerbs(tab.browser, tab).screenshot(target, path, full=full)
            return path.read_bytes()
    finally:
        for world in worlds:
            with grace(), suppress(Error):
                world.call("letMove")


def compare(baseline: Path, picture: bytes, threshold: float) -> ScreenshotDiff:
    before, after = decoded(read_bytes(baseline), baseline), decoded(picture, baseline)
    return ScreenshotDiff(before, after, threshold, ("baseline", "now"))


def keep_evidence(baseline: Path, picture: bytes, diff: ScreenshotDiff) -> str:
    actual = write_file(baseline.with_suffix(".actual.png"), picture)
    return f"See {actual} and {diff.save(baseline.with_suffix('.diff.png'))}."
