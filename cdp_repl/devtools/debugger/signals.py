"""Variables that a compiler reads through a call or a property, as Svelte does its state.

Each is told by a use of it: the original has the bare name where the script has `$.get(n)`,
`unit()` or `$$props.step`.

`debug scope` does not read a signal, as that may subscribe the paused code to it.
"""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from cdp_repl.devtools.debugger.scripts import Script
from cdp_repl.devtools.debugger.syntax import Declaration
from cdp_repl.devtools.sources.place import Place

InScope = Callable[[str], Declaration | None]
"""Gives the declaration that a served name stands for at the pause."""

_GETTER = re.compile(r"(?:safe_)?get")
_CALLEE = re.compile(r"(?<![\w$.])([\w$]+)(?:\.([\w$]+))?\Z")
_REACH = 50_000  # characters on each side in which uses are looked for
_MAX_USES = 100


def signal_read(script: Script, variable: Declaration, name: str, in_scope: InScope) -> str | None:
    """The expression that gives the value of a variable, if it contains a signal or a getter."""
    served = re.escape(variable.name)
    for use in _uses(script, rf"\({served}\)", variable.offset):
        callee = _CALLEE.search(script.units, max(use.start() - 60, 0), use.start())
        if not (callee and (root := in_scope(callee[1]))):
            continue
        if (
            _GETTER.fullmatch(callee[2] or script.name_at(root.offset) or root.name)
            and _is_generated(script, root)
            and _is_bare(script, name, use.start() + 1, callee.start())
            and _refers_to(script, use.start() + 1, variable)
        ):
            return callee[0] + use[0]
    # A minifier may inline `const alias = f; alias()`, so only a name that it left is trusted.
    source = script.place(script.position(variable.offset)).source
    is_called = rf"(?<![\w$.]){re.escape(name)}\s*(?:\?\.)?\("
    if variable.name == name and source and not re.search(is_called, source.content or ""):
        for use in _uses(script, rf"(?<![\w$.]){served}\(\)", variable.offset):
            if _is_bare(script, name, use.start()) and _refers_to(script, use.start(), variable):
                return use[0]
    return None


def property_read(script: Script, name: str, offset: int, in_scope: InScope) -> str | None:
    """The expression that stands for a variable that has become a property, as a prop does."""
    source = script.place(script.position(offset)).source
    for use in _uses(script, rf"\.{re.escape(name)}(?![\w$])", offset):
        owner = _CALLEE.search(script.units, max(use.start() - 60, 0), use.start())
        if (
            owner
            and not owner[2]
            and (root := in_scope(owner[1]))
            and _is_generated(script, root)
            and (place := script.place(script.position(use.start()))).source is source
            and _has_only_bare(name, place)
            and _refers_to(script, owner.start(), root)
        ):
            return owner[0] + use[0]
    return None


def _uses(script: Script, pattern: str, near: int) -> Iterator[re.Match[str]]:
    find = re.compile(pattern).finditer
    yield from islice(find(script.units, near, near + _REACH), _MAX_USES)
    yield from islice(find(script.units, max(near - _REACH, 0), near), _MAX_USES)


def _is_bare(script: Script, name: str, *offsets: int) -> bool:
    """Whether the original has just the variable there: no property, nor what a getter is given."""
    around = next(filter(None, map(script.original_around, offsets)), None)
    if not around or not re.match(rf"{re.escape(name)}(?![\w$])", around[1]):
        return False
    return not re.search(r"(?:(?<!\.\.)\.|get\s*\()\s*\Z", around[0])


def _has_only_bare(name: str, place: Place) -> bool:
    """Whether the place's line has the name, and not as a property. Its use may be unmapped."""
    line = "".join(place.source.lines[place.line - 1 : place.line]) if place.source else ""
    words = re.findall(r"\.?[\w$]+", line.replace("...", " "))
    return name in words and f".{name}" not in words


def _is_generated(script: Script, declaration: Declaration) -> bool:
    """Whether the compiler or a library declared it, and the user did not."""
    if script.is_ignored(script.position(declaration.offset)):
        return True
    around = script.original_around(declaration.offset)
    return not (
        around and around[1].startswith(script.name_at(declaration.offset) or declaration.name)
    )


def _refers_to(script: Script, offset: int, declaration: Declaration) -> bool:
    assert script.syntax
    found = (each for each in script.syntax.declarations(offset) if each.name == declaration.name)
    return next(found, None) == declaration
