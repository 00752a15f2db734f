"""What a user has asked to pause at."""

import json
import re
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Literal
from urllib.parse import quote

from cdp_repl.errors import UsageError
from cdp_repl.text import quoted

if TYPE_CHECKING:
    from cdp_repl.page.dom.handle import ElementHandle

Kind = Literal["line", "exceptions", "request", "event", "dom"]
_PLACE = re.compile(r"(.+?):([1-9][0-9]{0,8})(?::([1-9][0-9]{0,8}))?")


@dataclass(eq=False)
class Breakpoint:
    """One breakpoint of a tab.

    Attributes:
        target: The file, kind of exception, glob, event name or selector.
        column: Counted from 1, as is `line`; 0 for the first place on the line.
        is_mapped: A source map has its file, so its line is not one of a served script.
        element: What a DOM breakpoint watches now.
        problem: Why a DOM breakpoint watches nothing.
        failed_at: When its condition last threw.
    """

    id: int
    kind: Kind
    target: str
    line: int = 0
    column: int = 0
    condition: str | None = None
    log: str | None = None
    hits: int = 0
    is_mapped: bool = False
    element: "ElementHandle | None" = field(default=None, repr=False)
    node_id: int = 0
    backend_node_id: int = 0
    problem: str = ""
    failed_at: float = 0

    def is_replaced_by(self, new: "Breakpoint") -> bool:
        return self.label == new.label or self.kind == new.kind == "exceptions"

    @property
    def label(self) -> str:
        if self.kind != "line":
            return f"--{self.kind} {self.target}"
        return ":".join(str(part) for part in (self.target, self.line, self.column) if part)

    @property
    def url_regex(self) -> str:
        """Matches the address of a script that is served as its file."""
        start = "" if self.target.startswith("/") else "(^|/)"
        return start + _in_url(self.target) + "([?#].*)?$"

    @property
    def compiled_url_regex(self) -> str:
        """Matches the address of a module that may have been compiled from its file."""
        stem = _in_url(PurePosixPath(self.target).stem)
        # The id matches no URL. It is there as V8 refuses a second breakpoint that is alike.
        return rf"^(?!.*/node_modules/).*/{stem}\.[cm]?[jt]sx?([?#].*)?$|^{self.id}$"

    @property
    def failure(self) -> str:
        """How the console's message begins if its JavaScript throws."""
        return f"Breakpoint {self.id} at {self.label} failed:"

    def expression(self, condition: str | None, log: str | None) -> str:
        """V8's condition, given its own two in the names of the served script.

        V8 takes a condition that throws as false, and says nothing.
        """
        if not (condition or log):
            return ""
        action = "return true"
        if log:
            action = f"console.log('%s', {json.dumps(f'[{self.label}]')}, {log}\n)"
        body = f"if ({condition}\n) {action}" if condition else action
        report = f"console.error('%s', {json.dumps(self.failure)}, `${{error$}}`)"
        on_error = report if log else f"{report}; return true"
        return f"(() => {{ try {{ {body} }} catch (error$) {{ {on_error} }} }})()"


def _in_url(path: str) -> str:
    """A regular expression for a path, as a URL spells it."""
    return re.sub(r"[\\^$.*+?()\[\]{}|]", r"\\\g<0>", quote(path, safe="/:@!$&'()*+,;=%[]?"))


def parse_place(text: str) -> tuple[str, int, int]:
    """The file, line and column of FILE:LINE[:COLUMN]."""
    if not (found := _PLACE.fullmatch(text.strip())):
        hint = "Write FILE:LINE, as in cart.js:7. Lines count from 1; `sources` lists the files."
        raise UsageError(f"{quoted(text)} is not a location in a file.", hint)
    return found[1].removeprefix("./"), int(found[2]), int(found[3] or 0)
