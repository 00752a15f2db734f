"""The `timeline` verbs."""

from dataclasses import asdict
from html import escape
from pathlib import Path
from typing import Any

from cdp_repl.commands import Handle, verb
from cdp_repl.errors import UsageError
from cdp_repl.files import StrPath, user_path, write_file
from cdp_repl.redaction import CONTENT
from cdp_repl.render import Done, Result
from cdp_repl.timeline.document import as_html, dropped_note, read_steps
from cdp_repl.timeline.recorder import Recorder
from cdp_repl.timeline.steps import Step


class Timeline(Result):
    """A recorded run. It prints as a list of its steps, and a notebook draws the file."""

    _redactor = CONTENT  # each part has been redacted in its own way

    def __init__(self, path: Path, steps: list[Step], html: str, only: Step | None = None) -> None:
        self.path, self.steps = path, steps
        self._html, self._only = html, only

    def to_text(self) -> str:
        if self._only:
            return self._only.in_full()
        lines = [dropped_note(self.steps), *(each.summary() for each in self.steps)]
        lines.append(f"It is in {self.path}. `timeline show FILE STEP` gives a step in full.")
        return "\n".join(filter(None, lines))

    def to_json(self) -> dict[str, Any]:
        steps = [self._only] if self._only else self.steps
        return {"path": str(self.path), "steps": [asdict(each) for each in steps]}

    def _repr_html_(self) -> str | None:
        style = "width:100%;height:38em;border:1px solid #8884"
        frame = f'<iframe title="Timeline" sandbox="allow-scripts" style="{style}"'
        link = f"<p>{escape(str(self.path))}</p>"  # all that an untrusted notebook shows
        return None if self._only else f'{frame} srcdoc="{escape(self._html)}"></iframe>{link}'


def save(recorder: Recorder, path: StrPath, title: str) -> Timeline:
    steps, pictures = recorder.steps()
    html = as_html(title, steps, pictures)
    return Timeline(write_file(path, html.encode(errors="replace"), private=True), steps, html)


@verb("timeline show", group="Debug", does="read", local=True, replayed=False)
def show(path: StrPath, step: int | None = None) -> Timeline:
    """Give a timeline's file as text: a line for each step, or one step in full."""
    steps, html = read_steps(path)
    only = next((each for each in steps if each.number == step), None)
    if step is not None and not only:
        hint = f"Its steps are {steps[0].number} to {steps[-1].number}."
        raise UsageError(f"The timeline has no step {step}.", hint)
    return Timeline(user_path(path), steps, html, only)


class _Running:
    recorder: Recorder | None = None


class Timelines(Handle):
    """The record of what the session does, in all of its tabs."""

    show = staticmethod(show)

    @verb("timeline start", group="Debug", does="read", replayed=False)
    def start(self) -> Done:
        """Start recording each step with its picture, snapshot, requests and messages."""
        running = self._browser.state(_Running)
        if running.recorder:
            raise UsageError(
                "A timeline is being recorded.", "`timeline stop FILE.html` writes it."
            )
        running.recorder = Recorder(self._browser, snapshots=True)
        return Done("Recording a timeline.")

    @verb("timeline stop", group="Debug", does="read", replayed=False)
    def stop(self, path: StrPath) -> Timeline:
        """Write the timeline as one HTML file, which opens anywhere."""
        running = self._browser.state(_Running)
        if not (recorder := running.recorder):
            raise UsageError("No timeline is being recorded.", "Run `timeline start` first.")
        if Path(path).suffix.lower() not in (".html", ".htm"):
            raise UsageError(f"A timeline is a web page, so {path} must end in .html.")
        recorder.add_end()
        saved = save(recorder, path, Path(path).stem)
        recorder.stop()  # only now: after a bad path it can be stopped again
        running.recorder = None
        return saved
