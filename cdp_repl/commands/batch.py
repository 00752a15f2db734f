"""Several commands in one."""

import json
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Annotated, Any

from cdp_repl.browser.tab import Tab
from cdp_repl.commands.actions import MASK, Action, ActionLog
from cdp_repl.commands.declare import verb
from cdp_repl.commands.dispatch import CommandRunner, Outcome
from cdp_repl.commands.handle import PageHandle
from cdp_repl.commands.parameters import FromStdin
from cdp_repl.commands.parse import parse, take_path
from cdp_repl.commands.table import verb_table
from cdp_repl.commands.words import split
from cdp_repl.errors import Cancelled, Error, UsageError
from cdp_repl.render import Result, as_data
from cdp_repl.text import counted
from cdp_repl.wire.deadline import bind_context_var, check_cancelled, scoped_variable

Command = str | Sequence[str]

_JSON_HINT = 'Give one verb a line, or JSON such as [["open", "URL"], ["get", "title"]].'
_step_actions: ContextVar[list[Action] | None] = scoped_variable("step_actions")


@dataclass
class Step:
    """One command of a batch.

    Attributes:
        command: Its words, with secrets masked.
        error: Why it failed, if it raised.
    """

    command: list[str]
    error: Error | None = None
    _outcome: Outcome | None = None

    @property
    def success(self) -> bool:
        return self._outcome is not None and not self._outcome.failed

    @property
    def value(self) -> Any:
        """What its Python method returned."""
        return self._outcome and self._outcome.value

    @property
    def text(self) -> str:
        """What a shell would have printed for it."""
        return self._outcome.text if self._outcome else ""

    def _as_data(self) -> dict[str, Any]:
        result = self._outcome and self._outcome.data
        data = {"command": self.command, "success": self.success, "result": result, "error": None}
        if error := self.error:
            data |= {"error": error.message, "code": error.code, "hint": error.hint}
        return data


class Batch(Result):
    """The steps that ran, in order. `skipped` counts those that `bail` left out."""

    def __init__(self, steps: list[Step], skipped: int) -> None:
        self.steps = steps
        self.skipped = skipped

    @property
    def failed(self) -> bool:
        return not all(step.success for step in self.steps)

    def __iter__(self) -> Iterator[Step]:
        return iter(self.steps)

    def __len__(self) -> int:
        return len(self.steps)

    def __getitem__(self, index: int) -> Step:
        return self.steps[index]

    def to_text(self) -> str:
        lines = []
        for number, step in enumerate(self.steps, 1):
            lines.append(step.text)
            if not step.success:
                cause = f": {step.error}" if step.error else "."
                lines.append(f"Step {number} ({' '.join(step.command)}) failed{cause}")
        if self.skipped:
            lines.append(f"Stopped, with {counted(self.skipped, 'step')} not run.")
        return "\n".join(filter(None, lines))

    def to_envelope(self) -> list[dict[str, Any]]:
        return [as_data(step) for step in self.steps]


class Batching(PageHandle):
    @verb(
        "batch",
        group="Batch",
        does="change",
        guard="steps",
        brief='Run commands in order, such as "click @e3". bail: stop at a failure.',
    )
    def batch(
        self,
        *commands: str | Sequence[str],
        bail: bool = False,
        script: Annotated[str | None, FromStdin()] = None,
    ) -> Batch:
        """Run several commands in order, each with its own deadline.

        With no command, standard input (in Python, `script`) gives them: one a line, or as JSON
        such as [["open", "URL"], ["get", "title"]]. The batch fails if any step does.

        Args:
            commands: Each a whole command, such as "click @e3".
            bail: Stop at the first failure.
        """
        wanted = [*commands, *read_script(script or "")]
        if not wanted:
            raise UsageError("The batch has no commands.", _JSON_HINT)
        runner = self._browser.state(CommandRunner)
        log = self._browser.state(ActionLog)
        if _note_action not in log.observers:
            log.observers += (_note_action,)
        steps: list[Step] = []
        for command in wanted:
            check_cancelled()
            steps.append(_run_step(runner, command, self._pinned))
            if bail and not steps[-1].success:
                break
        return Batch(steps, len(wanted) - len(steps))


def read_script(script: str) -> list[Command]:
    """The commands in JSON or in lines. Blank lines, and those that start with #, are skipped."""
    script = script.removeprefix("\ufeff").strip()
    if "\0" in script:
        raise UsageError("The batch is not UTF-8 text.", "Save it again with the UTF-8 encoding.")
    if not script.startswith(("[", "{")):
        lines = (line.strip() for line in script.replace("\r", "\n").split("\n"))
        return [line for line in lines if line and not line.startswith("#")]
    try:
        # Numbers stay as they were written: "1.50" is text for a field.
        data = json.loads(script, parse_float=str, parse_int=str)
    except (ValueError, RecursionError) as error:
        raise UsageError(f"The batch is not valid JSON: {error}.", _JSON_HINT) from None
    if not isinstance(data, list):
        raise UsageError("The batch is a JSON object, not a list of commands.", _JSON_HINT)
    for number, command in enumerate(data, 1):
        is_words = isinstance(command, list) and all(isinstance(word, str) for word in command)
        if not command or not (is_words or isinstance(command, str)):
            raise UsageError(f"Step {number} of the batch is not a list of words.", _JSON_HINT)
    return data


def _note_action(action: Action) -> None:
    if (actions := _step_actions.get()) is not None:
        actions.append(action)


def _run_step(runner: CommandRunner, command: Command, tab: Tab | None) -> Step:
    actions: list[Action] = []
    try:
        with bind_context_var(_step_actions, actions):
            outcome = runner.run(command, tab)
    except Cancelled:
        raise
    except Error as error:
        return Step(_shown(command, actions), error)
    return Step(_shown(command, actions), None, outcome)


def _shown(command: Command, actions: list[Action]) -> list[str]:
    """The words of a command, cut short at a secret that its verb did not reveal to the log."""
    words = [str(word) for word in (split(command) if isinstance(command, str) else command)]
    path: list[str] = []
    with suppress(UsageError):
        path = take_path(deque(words), {})
    found = verb_table().get(" ".join(path))
    secrets = [each for each in found.parameters if each.is_secret] if found else []
    if not found or not secrets or (actions and MASK not in actions[-1].params.values()):
        return words
    positionals = [each for each in found.parameters if not each.flags]
    first = next((at for at, each in enumerate(positionals) if each.is_secret), None)
    try:
        return [*path, *parse(command).words[:first], MASK]
    except UsageError:
        return [*path, MASK] if len(words) > len(path) else words
