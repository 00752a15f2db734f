"""Which declaration gives a property its value, and what became of the others.

The order takes in origins, importance, shadow trees, layers, specificity, `@scope`, style and HTML
attributes, animations and transitions. A logical property competes as the physical one that it
stands for.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from cdp_repl.devtools.css.declarations import Declaration, Origin
from cdp_repl.devtools.css.properties import is_inherited, is_reset_by_all, physical

State = Literal["wins", "overridden", "defers", "invalid", "inactive"]


class Level:
    """The element, or one that it inherits from, with the declarations for each longhand."""

    def __init__(self, label: str, flow: tuple[str, str], declarations: list[Declaration]) -> None:
        self.label, self.flow, self.declarations = label, flow, declarations
        self.setting: dict[str, list[tuple[int, str]]] = defaultdict(list)
        for at, declaration in enumerate(declarations):
            longhands = declaration.longhands
            if declaration.name == "all" and longhands:
                longhands = {"all": next(iter(longhands.values()))}
            for name, value in longhands.items():
                self.setting[physical(name, *flow)].append((at, value))

    def ranked(self, name: str) -> list[tuple[Declaration, str]]:
        """The declarations that set a longhand, with their values for it, strongest first."""
        found = self.setting.get(name, []) + self.setting.get("all", []) * is_reset_by_all(name)
        found.sort(key=lambda each: (self.declarations[each[0]].precedence, each[0]), reverse=True)
        return [(self.declarations[at], value) for at, value in found]


class Entry(NamedTuple):
    declaration: Declaration
    value: str
    state: State
    level: Level


def cascade(levels: list[Level], name: str, inherits: bool | None = None) -> list[Entry]:
    """A longhand's declarations, the winner first. None wins if it has its initial value."""
    entries = list(_entries(levels, name, is_inherited(name) if inherits is None else inherits))
    return sorted(entries, key=lambda entry: (entry.state != "wins", entry.state == "inactive"))


def _entries(levels: list[Level], name: str, inherits: bool) -> Iterator[Entry]:
    decided = False
    for level in levels:
        below: tuple[int, ...] | None = None  # the tier that a `revert` has rolled back to
        settled, goes_on = decided, inherits
        for declaration, value in level.ranked(name):
            tier, keyword = declaration.block.tier, value.lower()
            state: State = "defers"
            if declaration.block.is_inactive:
                state = "inactive"
            elif settled or (below is not None and tier >= below):
                state = "overridden"
            elif not declaration.usable:  # which does not bring back the one before it
                state, settled = "invalid", True
                goes_on = inherits and not name.startswith("--")
            elif keyword == "revert":
                below = (min(tier.origin, Origin.ATTRIBUTE),)
            elif keyword == "revert-layer":
                below = tier
            elif keyword == "inherit" or (keyword == "unset" and inherits):
                settled = goes_on = True
            else:
                state, settled, decided = "wins", True, True
            yield Entry(declaration, value, state, level)
        if not goes_on:
            return
