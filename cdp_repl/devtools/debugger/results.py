"""What the debugger's verbs give."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from cdp_repl.render import Result, Stacked, Text
from cdp_repl.text import counted, shortened

if TYPE_CHECKING:
    from cdp_repl.devtools.debugger.stack import CallFrame, Value

_MAX_LOCALS = 25
_MAX_SHOWN_VALUE = 160


@dataclass(repr=False)
class Stop(Result):
    """Where the page is paused after a debugger's verb. If it runs, only `message` is set.

    Attributes:
        paused: As in `src/cart.js:7 in total()`.
        line: Counted from 1, as is `column`.
        frame: Its number in `debug stack`.
        reason: What paused it, if a breakpoint did.
        locals: Each local variable's value as text, by its original name.
    """

    message: str
    paused: str | None = None
    file: str | None = None
    line: int | None = None
    column: int | None = None
    function: str | None = None
    frame: int | None = None
    reason: str | None = None
    locals: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    _excerpt: Result | None = None

    @classmethod
    def at(
        cls,
        frame: "CallFrame",
        index: int,
        reason: str,
        target: str,
        variables: "list[Value]",
        notes: list[str],
    ) -> "Stop":
        place, function = frame.place, frame.function
        paused = f"{place.file}:{place.line}"
        paused += f" in {function}()" if function else ""
        details = [reason, f"in a {target}" * bool(target), f"frame {index}" * bool(index)]
        message = " · ".join(filter(None, [f"Paused at {paused}", *details]))
        values: dict[str, str] = {}
        for each in variables:
            values.setdefault(each.name, each.text)
        where = place.file, place.line, place.column, function, index
        excerpt = frame.script.excerpt(frame.position)
        return cls(message, paused, *where, reason or None, values, notes, excerpt)

    def _parts(self) -> Stacked:
        shown = list(self.locals.items())[:_MAX_LOCALS]
        lines = [f"{name} = {shortened(text, _MAX_SHOWN_VALUE)}" for name, text in shown]
        if more := len(self.locals) - len(shown):
            lines.append(f"// and {counted(more, 'more variable')}, in `debug scope`")
        parts = [Text(self.message), self._excerpt]
        parts += [Text("\n".join(lines), "javascript") if lines else None, *map(Text, self.notes)]
        return Stacked(*filter(None, parts))

    def to_text(self) -> str:
        return self._parts().to_text()

    def to_json(self) -> dict[str, Any]:
        if not self.paused:
            return {"message": self.message, "paused": None}
        source = self._excerpt.to_text() if self._excerpt else None
        return super().to_json() | {"source": source}

    def __rich__(self) -> Any:
        return self._parts().__rich__()

    def _repr_html_(self) -> str:
        return self._parts().to_html()
