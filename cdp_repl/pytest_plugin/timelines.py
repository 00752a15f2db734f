"""The timeline of each test, which is written if it fails."""

from collections.abc import Iterator
from contextlib import contextmanager

import pytest

from cdp_repl.api import Session
from cdp_repl.commands import browser_of
from cdp_repl.errors import Error
from cdp_repl.pytest_plugin.failures import output_path
from cdp_repl.redaction import DEFAULT
from cdp_repl.timeline.recorder import Recorder
from cdp_repl.timeline.verbs import save

_RECORDER = pytest.StashKey[Recorder]()
_LAST_STEPS = 8


@contextmanager
def recording(item: pytest.Item, session: Session) -> Iterator[None]:
    if (mode := item.config.getoption("cdp_timeline")) == "off":
        yield
        return
    recorder = item.stash[_RECORDER] = Recorder(browser_of(session), snapshots=mode == "on")
    try:
        yield
        if mode == "on":
            save_timeline(item, None)
    finally:
        recorder.stop()
        if _RECORDER in item.stash:
            del item.stash[_RECORDER]


def save_timeline(item: pytest.Item, failure: str | None) -> list[tuple[str, str]]:
    """Write it once, and give its section of the report."""
    if not (recorder := item.stash.get(_RECORDER, None)):
        return []
    del item.stash[_RECORDER]
    try:
        recorder.add_end(failure)
        timeline = save(
            recorder, output_path(item, ".html"), DEFAULT.text(item.nodeid.split("[")[0])
        )
    except Error as error:
        return [("cdp_repl timeline", f"Not written. {error.message}")]
    finally:
        recorder.stop()
    lines = [each.summary() for each in timeline.steps[-_LAST_STEPS - 1 : -1]]
    return [("cdp_repl timeline", "\n".join([*lines, str(timeline.path)]))]
