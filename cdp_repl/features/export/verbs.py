"""The `export` verb."""

from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import cast

from cdp_repl.errors import UsageError
from cdp_repl.features.export.notes import Recording
from cdp_repl.files import StrPath, write_file
from cdp_repl.render import Result, Text
from cdp_repl.text import counted
from cdp_repl.verbs import ActionLog, Handle, current_action, verb
from cdp_repl.verbs.dispatch import SessionLike


@dataclass(repr=False)
class Export(Result):
    """A written script or test. A notebook shows its code.

    Attributes:
        steps: How many actions it repeats.
        checks: How many answers a test asserts; None for a script.
        secrets: The environment variables that it reads.
        gaps: Why each step that could not be written was replaced by a `raise`.
    """

    path: Path
    code: str
    steps: int
    checks: int | None
    secrets: list[str]
    gaps: list[str]

    @property
    def failed(self) -> bool:
        return bool(self.gaps)

    def to_text(self) -> str:
        checks = "" if self.checks is None else f", {counted(self.checks, 'check')}"
        lines = [f"Saved {self.path}: {counted(self.steps, 'step')}{checks}."]
        if self.checks == 0:
            lines.append("What you ask with `get` or `is` becomes a check.")
        if self.secrets:
            lines.append(f"It reads from the environment: {', '.join(self.secrets)}.")
        if self.gaps:
            lines.append("It will not run until you fill in where it raises NotImplementedError:")
        return "\n".join([*lines, *(f"  {gap}" for gap in dict.fromkeys(self.gaps))])

    def _repr_html_(self) -> str:
        summary = f'<p style="white-space:pre-wrap">{escape(str(self))}</p>'
        return Text(self.code, "python")._repr_html_() + summary


class Exporting(Handle):
    """A part of Session."""

    @verb("export", group="Debug", replayed=False)
    def export(self, path: StrPath, *, pytest: bool = False, clear: bool = False) -> Export:
        """Write what was done in this browser as a Python script that does it again.

        Refs become role and name locators, and secrets are read from the environment.

        Args:
            path: The .py file to write.
            pytest: Write a test, which asserts the answers that `get` and `is` gave.
            clear: Start the next export from here.
        """
        from cdp_repl.features.export.document import document, name_of_test
        from cdp_repl.features.export.script import Script

        if Path(path).suffix != ".py":
            raise UsageError(f"An export is Python, so {path} must end in .py.")
        recording, now = self._browser.state(Recording), current_action()
        assert now
        history = self._browser.state(ActionLog).history
        actions = sorted(history.items(), key=lambda action: action.id)
        actions = [action for action in actions if action.id > recording.after]
        lost = min(history.dropped, now.id - 1 - recording.after - len(actions))
        script = Script(cast("SessionLike", self), actions, lost, as_test=pytest)
        if not script.steps and not script.gaps:
            hint = "Open a page and act on it; failed commands and snapshots are left out."
            raise UsageError("Nothing has been done that could be exported.", hint)
        code = document(script, name_of_test(Path(path).stem) if pytest else None)
        saved = write_file(path, code.encode())
        if clear:
            recording.begin_after(now.id)
        checks = script.checks if pytest else None
        return Export(saved, code, script.steps, checks, script.names.secrets, script.gaps)
