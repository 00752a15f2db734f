"""A pause that the user sees."""

from collections.abc import Callable

from cdp_repl.browser.channel import TargetChannel
from cdp_repl.browser.responsiveness import Pause
from cdp_repl.devtools.debugger.evaluation import evaluate_in_frame
from cdp_repl.devtools.debugger.results import Stop
from cdp_repl.devtools.debugger.stack import CallFrame
from cdp_repl.devtools.debugger.target import DebugTarget
from cdp_repl.errors import Error
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import deadline

_LOCALS_TIMEOUT = 5


class Halt:
    """Making one reads the sources and the locals, and so blocks.

    Attributes:
        index: The chosen frame; at first, the innermost that is not in a library.
        report: That frame, as it was when it was chosen.
    """

    def __init__(
        self,
        target: DebugTarget,
        frames: list[CallFrame],
        reason: str,
        abandon: Callable[[], None],
    ) -> None:
        self.target, self.frames, self.reason, self.abandon = target, frames, reason, abandon
        own = (at for at, each in enumerate(frames) if not (each.via or each.is_ignored))
        self.choose(next(own, 0) if not reason.startswith("Breakpoint") else 0)
        place, function = self.frame.place, self.frame.function
        self.pause = Pause(place.file, place.line, function, by_user=False, debugger=self)

    @property
    def frame(self) -> CallFrame:
        return self.frames[self.index]

    def choose(self, index: int) -> None:
        frame, notes, variables = self.frames[index], [], []
        if frame.via:
            notes.append(f"An async caller ({frame.via}), whose variables are not kept.")
        else:
            try:
                with deadline(_LOCALS_TIMEOUT):
                    variables = frame.shown_variables(only_locals=True)
            except Error as error:
                notes.append(f"The locals could not be read. {error.message}")
        notes += frame.script.take_notes()
        kind = self.target.channel.kind
        where = (
            ""
            if kind in ("page", "webview", "node")
            else kind.replace("_", " ").replace("iframe", "frame")
        )
        self.index = index
        self.report = Stop.at(frame, index, self.reason, where, variables, notes)

    @property
    def channel(self) -> TargetChannel:
        return self.target.channel

    @property
    def context_id(self) -> int | None:
        return self.frame.script.context or None

    def evaluate(self, js: str, options: Json) -> Json:
        return evaluate_in_frame(self.frame, js, options)

    def variable_names(self) -> list[str]:
        variables = [] if self.frame.via else self.frame.variables()
        return [each.name for each in variables if each.name != "(return value)"]
