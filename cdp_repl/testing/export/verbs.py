"""The `export` verb."""

import re
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import cast

from cdp_repl.commands import Action, ActionLog, Handle, current_action, verb
from cdp_repl.commands.dispatch import SessionLike
from cdp_repl.errors import UsageError
from cdp_repl.files import StrPath, write_file
from cdp_repl.redaction import CONTENT
from cdp_repl.render import Column, Result, Table, Text
from cdp_repl.testing.export.history import parse_steps
from cdp_repl.testing.export.notes import Recording
from cdp_repl.testing.export.source import FRAGILE
from cdp_repl.text import counted
from cdp_repl.wire.connection import Json


@dataclass(repr=False)
class Export(Result):
    """A written script or test. A notebook shows its code.

    Attributes:
        steps: How many actions it repeats.
        checks: How many answers a test asserts; None for a script.
        secrets: The environment variables that it reads.
        gaps: Why each step that could not be written was replaced by a `raise`.
        fragile: How many steps find their element by its position.
    """

    path: Path
    code: str
    steps: int
    checks: int | None
    secrets: list[str]
    gaps: list[str]
    fragile: int = 0

    @property
    def failed(self) -> bool:
        return bool(self.gaps)

    def to_text(self) -> str:
        checks = "" if self.checks is None else f", {counted(self.checks, 'check')}"
        lines = [f"Saved {self.path}: {counted(self.steps, 'step')}{checks}."]
        if self.checks == 0:
            lines.append("What you ask with `get` or `is` becomes a check.")
        if self.fragile:
            marked = (
                f"Fragile, as they depend on position: {counted(self.fragile, 'step')}, marked so."
            )
            lines.append(f"{marked} A label or a data-testid in the page would fix that.")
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

    @verb("history", group="Debug", does="read", replayed=False)
    def history(self) -> Table[Json]:
        """Number the steps that `export` would write, for its --steps."""
        from cdp_repl.testing.export.script import Script

        script = Script(cast("SessionLike", self), self._recorded()[0], 0, as_test=True)
        rows = (
            {"step": number, "code": re.sub(r"\n\s*", " ", source.removeprefix(FRAGILE))}
            for number, source in enumerate(script.written.values(), 1)
        )
        return Table(rows, (Column("step", "key"), Column("code", "code")), noun="step")

    @verb("export", group="Debug", does="read", does_with={"clear": "change"}, replayed=False)
    def export(
        self,
        path: StrPath,
        *,
        pytest: bool = False,
        clear: bool = False,
        steps: str | None = None,
        no_checks: bool = False,
    ) -> Export:
        """Write what was done in this browser as a Python script that does it again.

        Refs become role and name locators, and secrets are read from the environment.

        Args:
            path: The .py file to write.
            pytest: Write a test, which asserts the answers that `get` and `is` gave.
            clear: Start the next export from here.
            steps: Only these, as `history` numbers them, such as 3-9,12.
            no_checks: Leave out what was asked with `get` and `is`.
        """
        from cdp_repl.testing.export.document import document, name_of_test
        from cdp_repl.testing.export.script import Script

        if Path(path).suffix != ".py":
            raise UsageError(f"An export is Python, so {path} must end in .py.")
        session, (actions, lost) = cast("SessionLike", self), self._recorded()
        if steps is not None:
            numbered = list(Script(session, actions, 0, as_test=True).written)
            chosen = {numbered[number - 1] for number in parse_steps(steps, len(numbered))}
            actions, lost = [action for action in actions if action.id in chosen], 0
        script = Script(session, actions, lost, as_test=pytest, with_checks=not no_checks)
        if not script.steps and not script.gaps:
            hint = "Open a page and act on it; failed commands and snapshots are left out."
            raise UsageError("Nothing has been done that could be exported.", hint)
        code = document(script, name_of_test(Path(path).stem) if pytest else None)
        code = CONTENT.text(code)  # as in a comment, or in the name of an element
        saved = write_file(path, code.encode())
        if clear:
            self._browser.state(Recording).begin_after(self._browser.state(ActionLog).last_id)
        checks = script.checks if pytest else None
        return Export(
            saved, code, script.steps, checks, script.names.secrets, script.gaps, script.fragile
        )

    def _recorded(self) -> tuple[list[Action], int]:
        """The actions of the recording, and how many more the log has dropped."""
        after, now = self._browser.state(Recording).after, current_action()
        assert now
        history = self._browser.state(ActionLog).history
        actions = sorted(
            (each for each in history.items() if each.id > after), key=lambda each: each.id
        )
        return actions, min(history.dropped, now.id - 1 - after - len(actions))
