"""Several commands in one."""

import json
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Annotated, Any

from cdp_repl.browser.tab import Tab
from cdp_repl.commands.actions import Action, ActionLog
from cdp_repl.commands.declare import verb
from cdp_repl.commands.dispatch import CommandRunner, Outcome
from cdp_repl.commands.effects import only_reads
from cdp_repl.commands.handle import PageHandle
from cdp_repl.commands.parameters import FromStdin, Steps
from cdp_repl.commands.parse import parse, take_path
from cdp_repl.commands.table import verb_table
from cdp_repl.commands.words import split
from cdp_repl.errors import Cancelled, Error, UsageError
from cdp_repl.redaction import DEFAULT, EXACT, REDACTED
from cdp_repl.render import Result, as_data
from cdp_repl.text import counted
from cdp_repl.wire.deadline import bind_context_var, check_cancelled, scoped_variable

Command = str | Sequence[str]

_JSON_HINT = 'Give one verb a line, or JSON such as [["open", "URL"], ["get", "title"]].'
_SKIP_HINT = "After a failed step, only steps that read are run. --keep-going runs them all."
_step_actions: ContextVar[list[Action] | None] = scoped_variable("step_actions")


@dataclass
class Step:
    """One command of a batch.

    Attributes:
        command: Its words, with secrets masked.
        error: Why it failed, if it raised or was skipped.
    """

    command: list[str]
    error: Error | None = None
    _outcome: Outcome | None = None

    def __post_init__(self) -> None:
        self.command = DEFAULT.json(self.command)

    @property
    def success(self) -> bool:
        return self._outcome is not None and not self._outcome.failed

    @property
    def skipped(self) -> bool:
        """It was not run, because an earlier step failed."""
        return self.error is not None and self.error.code == "skipped"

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
    """The steps in order, up to where `bail` stopped. `skipped` counts those that were not run."""

    _redactor = EXACT  # each step has its own

    def __init__(self, steps: list[Step], left_out: int) -> None:
        self.steps = steps
        self.skipped = left_out + sum(step.skipped for step in steps)
        self._left_out = left_out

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
            if step.skipped:
                lines.append(f"Step {number} ({' '.join(step.command)}) was skipped.")
            elif not step.success:
                cause = f": {step.error}" if step.error else "."
                lines.append(f"Step {number} ({' '.join(step.command)}) failed{cause}")
        if self._left_out:
            lines.append(f"Stopped, with {counted(self._left_out, 'step')} not run.")
        elif self.skipped:
            lines.append(_SKIP_HINT)
        return "\n".join(filter(None, lines))

    def to_envelope(self) -> list[dict[str, Any]]:
        return [as_data(step) for step in self.steps]


class Batching(PageHandle):
    @verb(
        "batch",
        group="Batch",
        does="change",
        guard="steps",
        brief='Run commands in order, such as "click @e3". After a failure, only reads run.',
    )
    def batch(
        self,
        *commands: Annotated[str | Sequence[str], Steps],
        bail: bool = False,
        keep_going: bool = False,
        script: Annotated[str | None, FromStdin()] = None,
    ) -> Batch:
        """Run several commands in order, each with its own deadline.

        With no command, standard input (in Python, `script`) gives them: one a line, or as JSON
        such as [["open", "URL"], ["get", "title"]]. The batch fails if any step does. After a
        failed step, those that only read still run, and the rest are skipped.

        Args:
            commands: Each a whole command, such as "click @e3".
            bail: Stop at the first failure.
            keep_going: Run every step, whatever has failed.
        """
        if bail and keep_going:
            raise UsageError(
                "--bail and --keep-going cannot be used together.", "Give one of them."
            )
        wanted = [*commands, *read_script(script or "")]
        if not wanted:
            raise UsageError("The batch has no commands.", _JSON_HINT)
        runner = self._browser.state(CommandRunner)
        log = self._browser.state(ActionLog)
        if _note_action not in log.observers:
            log.observers += (_note_action,)
        steps: list[Step] = []
        has_failed = False
        for command in wanted:
            check_cancelled()
            if has_failed and not (keep_going or _only_reads(command)):
                error = Error("Skipped, as an earlier step failed.", _SKIP_HINT, code="skipped")
                steps.append(Step(_shown(command, []), error))
                continue
            steps.append(_run_step(runner, command, self._pinned))
            has_failed = has_failed or not steps[-1].success
            if bail and has_failed:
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


def _only_reads(command: Command) -> bool:
    try:
        parsed = parse(command)
    except UsageError:
        return True  # it cannot run, and its error is worth showing
    return bool(parsed.verb and only_reads(parsed.verb, parsed.arguments))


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
    if not found or not secrets or (actions and REDACTED not in actions[-1].params.values()):
        return words
    positionals = [each for each in found.parameters if not each.flags]
    first = next((at for at, each in enumerate(positionals) if each.is_secret), None)
    try:
        return [*path, *parse(command).words[:first], REDACTED]
    except UsageError:
        return [*path, REDACTED] if len(words) > len(path) else words
