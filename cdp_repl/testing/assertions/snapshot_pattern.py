"""Matching a snapshot against a part of its text."""

import json
import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, field

from cdp_repl.errors import UsageError
from cdp_repl.page.snapshot.rows import Node
from cdp_repl.text import quoted

_LINE = re.compile(
    r"""(?P<indent>\s*)-\s+(?P<role>[\w-]+)
    (?:\s+(?:(?P<name>"(?:[^"\\]|\\.)*")|/(?P<pattern>(?:[^/\\]|\\.)+)/))?
    (?:\s+\[(?P<states>[^\]]*)\])?
    (?:\s+\((?:"(?:[^"\\]|\\.)*"|[^")])*\))?
    (?::\s*(?P<value>.*))?""",
    re.VERBOSE,
)


@dataclass
class Wanted:
    """One line. What it leaves out may be anything."""

    line: str
    role: str
    name: str | re.Pattern[str] | None
    states: set[str]
    value: str
    children: list["Wanted"] = field(default_factory=list)
    in_any_case: bool = False

    def fits(self, node: Node) -> bool:
        name = self.name
        is_named = (
            name.search(node.name) if isinstance(name, re.Pattern) else name in (None, node.name)
        )
        if self.in_any_case and isinstance(name, str):
            is_named = name.casefold() == node.name.casefold()
        return bool(
            self.role == node.role
            and is_named
            and self.states <= set(node.states.split(", "))
            and self.value in ("", node.value.replace("\n", "\\n").strip())
        )


def parse(text: str, *, in_any_case: bool = False) -> list[Wanted]:
    top: list[Wanted] = []
    parents: list[tuple[int, Wanted]] = []
    for line in filter(str.strip, textwrap.dedent(text).splitlines()):
        indent, wanted = _parse_line(line.rstrip())
        wanted.in_any_case = in_any_case
        while parents and parents[-1][0] >= indent:
            parents.pop()
        (parents[-1][1].children if parents else top).append(wanted)
        parents.append((indent, wanted))
    if not top:
        raise UsageError("The snapshot to match is empty, and so would always match.")
    return top


def _parse_line(line: str) -> tuple[int, Wanted]:
    try:
        if not (found := _LINE.fullmatch(line)):
            raise ValueError
        name = json.loads(found["name"]) if found["name"] else None
        name = re.compile(found["pattern"]) if found["pattern"] else name
    except (ValueError, re.error):
        hint = 'A line is as `snapshot` prints it, such as: - heading "Cart" [level=1]'
        raise UsageError(f"{quoted(line.strip())} is not a line of a snapshot.", hint) from None
    states = {each.strip() for each in (found["states"] or "").split(",")} - {""}
    states = {each for each in states if not each.startswith(("ref=", "url="))}
    states = {
        f"{each}=true" if each in ("checked", "pressed", "expanded") else each for each in states
    }
    wanted = Wanted(line.strip(), found["role"], name, states, found["value"] or "")
    return len(found["indent"]), wanted


def first_missing(wanted: Sequence[Wanted], nodes: Sequence[Node]) -> str | None:
    """The line at which matching got no further; None if all are there, in order and nested so."""
    unmatched: list[tuple[int, str]] = []

    def match(lines: Sequence[Wanted], start: int, end: int, done: int) -> int | None:
        for each in lines:
            for at in range(start, end):
                if each.fits(nodes[at]):
                    after = match(each.children, at + 1, _subtree_end(nodes, at), done + 1)
                    if after is not None:
                        start, done = after, done + _size(each)
                        break
            else:
                unmatched.append((done, each.line))
                return None
        return start

    return max(unmatched)[1] if match(wanted, 0, len(nodes), 0) is None else None


def _size(wanted: Wanted) -> int:
    return 1 + sum(map(_size, wanted.children))


def _subtree_end(nodes: Sequence[Node], at: int) -> int:
    after = (each for each in range(at + 1, len(nodes)) if nodes[each].depth <= nodes[at].depth)
    return next(after, len(nodes))
