"""Stepping by original lines. V8 steps by served statements, so one of ours is several of its."""

from dataclasses import dataclass
from typing import Literal

from cdp_repl.devtools.debugger.stack import CallFrame

StepKind = Literal["step", "next", "out", "pause"]
RESUME, STEP_INTO, STEP_OVER, STEP_OUT = (
    f"Debugger.{name}" for name in ("resume", "stepInto", "stepOver", "stepOut")
)
_COMMANDS = {"step": STEP_INTO, "next": STEP_OVER, "out": STEP_OUT, "pause": STEP_INTO}
MAX_STEPS = 1000  # then it stops where it is: a whole loop may stand on one line
_MAX_IGNORED = 100  # V8 skips a library only if every debugger on the page agrees


@dataclass(eq=False)
class Step:
    """A step under way.

    Attributes:
        start: The frames as it began; none for a pause at the next statement.
        reason: The breakpoint that began it, if one did.
        detoured: V8 forgot it for a pause that we let pass.
    """

    kind: StepKind
    start: list[CallFrame]
    reason: str = ""
    count: int = 0
    detoured: bool = False

    def first_command(self) -> str:
        """A step out of the last frame would stop in whatever unrelated script runs next."""
        top, *callers = self.start
        leaves = self.kind == "out" or "returnValue" in top.raw
        return RESUME if leaves and not _goes_on(callers) else _COMMANDS[self.kind]

    def next_command(self, frames: list[CallFrame]) -> str | None:
        """What to send at a pause on its way; None if it has arrived."""
        self.count += 1
        top, *callers = frames
        over = self.kind in ("next", "out")
        if self.detoured and over and _depth(frames) > _depth(self.start) - (self.kind == "out"):
            return STEP_OUT
        self.detoured = False
        if top.is_ignored:
            if self.kind == "pause" and not top.script.is_ours and not top.script.has_map:
                return None if callers or top.script.url else STEP_INTO
            # Node's event loop, which V8 does not skip, has no end. Our own scripts do.
            if self.count > MAX_STEPS and not top.script.is_ours:
                return RESUME
            top.script.skip_libraries()
            return STEP_OUT if over or self.count > _MAX_IGNORED else STEP_INTO
        if self.count > MAX_STEPS or not (self._is_on_first_line(frames) or top.is_unmapped):
            return None
        if self.start and "returnValue" in top.raw and not _goes_on(callers):
            return RESUME
        return STEP_OVER if over else STEP_INTO

    def _is_on_first_line(self, frames: list[CallFrame]) -> bool:
        if self.kind == "out" or not self.start or _depth(frames) > _depth(self.start):
            return False
        was, now = self.start[0], frames[0]
        if not now.script.has_map and now.script.is_minified:  # all of it is on one line
            return False
        same_call = was.raw.get("functionLocation") == now.raw.get("functionLocation")
        return same_call and (was.place.url, was.place.line) == (now.place.url, now.place.line)


def _depth(frames: list[CallFrame]) -> int:
    return sum(not each.via for each in frames)


def _goes_on(callers: list[CallFrame]) -> bool:
    """Whether any of the user's code waits for a call to return."""
    return any(each.via in ("", "await") and not each.is_ignored for each in callers)
