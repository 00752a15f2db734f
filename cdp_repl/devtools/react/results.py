"""What the `react` verbs give."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from cdp_repl.devtools.performance.timings import milliseconds
from cdp_repl.render import Column, Result, Table, Text, as_json
from cdp_repl.text import counted, printable, quoted
from cdp_repl.wire.connection import Json

if TYPE_CHECKING:
    from rich.console import RenderableType

_MAX_INDENT = 60


def _outline(row: Json) -> str:
    return "  " * min(row["depth"], _MAX_INDENT) + str(row["name"])


def _causes(row: Json) -> str:
    ranked = sorted(row["causes"].items(), key=lambda pair: -pair[1])
    return ", ".join(f"{cause} ×{count}" for cause, count in ranked)


_TREE_COLUMNS = (
    Column("id", "number"),
    Column("name", "key", show=_outline, title="component"),
    Column("key"),
    Column("kind", "dim"),
    Column("place", "dim"),
    Column("depth", hidden=True),
)


class ComponentTree(Table[Json]):
    """The components of a page in document order, each with its `depth`."""

    max_rows = 200

    def __init__(self, found: Json) -> None:
        left_out = found["total"] - len(found["components"])
        note = f"{counted(left_out, 'more component')} left out." if left_out else ""
        super().__init__(found["components"], _TREE_COLUMNS, noun="component", note=note)

    def to_text(self) -> str:
        lines = [
            f"{_outline(row)} [id={row['id']}"
            f"{'' if row['key'] is None else ', key=' + quoted(row['key'])}]"
            for row in self
        ]
        return printable("\n".join([*lines, self._note]).rstrip()) or "No components."


@dataclass(repr=False)
class Component(Result):
    """One component as it is now. Deep or long values are cut, and functions are their names.

    Attributes:
        state: A class component's state.
        hooks: A `kind` and a `value` for each hook; an effect's value is its dependencies.
        contexts: The `name` and `value` of each context that it reads.
        parents: The names of the components around it, outermost first.
        element: The first DOM element that it renders.
        place: Where it is defined, if a source map says.
    """

    id: int
    name: str
    kind: str
    key: str | None
    props: dict[str, Any]
    state: Any
    hooks: list[dict[str, Any]]
    contexts: list[dict[str, Any]]
    parents: list[str]
    element: str | None
    place: str | None = None

    def to_text(self) -> str:
        key = "" if self.key is None else f", key={quoted(self.key)}"
        lines = [f"{self.name} [id={self.id}{key}, {self.kind}]"]
        state = self.state if isinstance(self.state, dict) else {}
        sections = {
            "props": list(self.props.items()),
            "state": list(state.items()),
            "hooks": [(f"{n} {h['kind']}", h["value"]) for n, h in enumerate(self.hooks, 1)],
            "contexts": [(each["name"], each["value"]) for each in self.contexts],
        }
        for heading, entries in sections.items():
            if entries:
                lines += [f"{heading}:", *(f"  {name}: {as_json(v)}" for name, v in entries)]
        lines += [f"inside: {' > '.join(self.parents)}"] if self.parents else []
        lines += [f"renders: {self.element}"] if self.element else []
        lines += [f"defined: {self.place}"] if self.place else []
        return "\n".join(lines)

    def __rich__(self) -> "RenderableType":
        return Text(self.to_text(), "yaml").__rich__()

    def _repr_html_(self) -> str:
        return Text(self.to_text(), "yaml")._repr_html_()


class Renders(Table[Json]):
    """How often each kind of component rendered, most first.

    Attributes:
        commits: How many times React updated the page.
    """

    def __init__(self, recorded: Json) -> None:
        rows = sorted(recorded["components"], key=lambda row: (-row["rerenders"], -row["mounts"]))
        timed = any(row["selfMs"] is not None for row in rows)
        self.commits: int = recorded["commits"]
        columns = (
            Column("name", "key", title="component"),
            Column("mounts", "number"),
            Column("rerenders", "number"),
            milliseconds("selfMs", "self ms") if timed else Column("selfMs", hidden=True),
            Column("causes", show=_causes),
            Column("place", "dim"),
        )
        untimed = " A production build of React records no timings." if rows and not timed else ""
        note = f"{counted(self.commits, 'commit')}.{untimed}"
        super().__init__(rows, columns, noun="render", note=note)

    def to_json(self) -> dict[str, Any]:
        return {"commits": self.commits, **super().to_json()}
