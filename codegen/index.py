"""Where each verb and each method of Page and Session is, so that it can load at its first use."""

import inspect
import re
import sys
from collections.abc import Iterator
from importlib import import_module

from codegen import ROOT, Files
from codegen.source import Module, path_of, stand_in_for, tidied

MODULE = "cdp_repl.commands._index"
_DECLARES = re.compile(r"^\s*@verb\(", re.MULTILINE)


def generate() -> Files:
    """It also loads everything for the later generators, without the index, which may be stale."""
    stand_in_for(MODULE)
    vars(sys.modules[MODULE]).update(VERBS={}, PARTS={})
    from cdp_repl.api import page, page_parts, session, session_parts
    from cdp_repl.commands.declaration import declared

    parts = {}
    for home, whole in ((page, page_parts.PageParts), (session, session_parts.SessionParts)):
        lazy = getattr(home, whole.__name__)
        parts[whole.__name__] = _parts(whole, lazy)
        lazy.__bases__ = (whole, *lazy.__bases__)
    for path in sorted((ROOT / "cdp_repl").rglob("*.py")):
        if _DECLARES.search(path.read_text("utf-8")):
            dotted = ".".join(path.relative_to(ROOT).with_suffix("").parts)
            import_module(dotted.removesuffix(".__init__"))
    verbs: dict[str, str] = {}
    for verb in declared:
        for name in (verb.path, *verb.aliases):
            if name in verbs:
                raise ValueError(f"Two verbs are named `{name}`.")
            verbs[name] = verb.function.__module__
    blocks = [
        "\n# The module that declares each verb, by its path and by each alias.",
        f"VERBS: dict[str, str] = {dict(sorted(verbs.items()))}",
        "# The parts of each lazy class, with their public members and whether each is a method.",
        f"PARTS: dict[str, dict[tuple[str, str], dict[str, bool]]] = {parts}",
    ]
    source = Module("Where each verb and method is defined.").source(blocks)
    return tidied({path_of(MODULE): source})


def _parts(whole: type, lazy: type) -> dict[tuple[str, str], dict[str, bool]]:
    parts: dict[tuple[str, str], dict[str, bool]] = {}
    seen: dict[str, object] = {}
    for part in _with_members(whole):
        own = (each for each in reversed(part.__mro__) if each not in lazy.__mro__)
        members = {name: member for each in own for name, member in _members(each).items()}
        for name, member in members.items():
            if seen.setdefault(name, member) is not member:  # the order of loading would decide
                raise ValueError(f"{part.__name__} and another of {whole.__name__} have {name}.")
        public = sorted(name for name in members if not name.startswith("_"))
        parts[part.__module__, part.__name__] = {
            name: inspect.isfunction(members[name]) for name in public
        }
    return dict(sorted(parts.items()))


def _with_members(kind: type) -> Iterator[type]:
    """Its bases, and in place of one that only gathers others, those."""
    for base in kind.__bases__:
        yield from [base] if _members(base) else _with_members(base)


def _members(kind: type) -> dict[str, object]:
    return {name: each for name, each in vars(kind).items() if not name.startswith("__")}
