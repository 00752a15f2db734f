"""The verb table as a Markdown page."""

from collections.abc import Iterable
from inspect import getmembers, isfunction
from itertools import groupby

from cdp_repl.commands.declaration import Verb
from cdp_repl.commands.dispatch import SessionLike
from cdp_repl.commands.handle import Handle
from cdp_repl.commands.help import shown_parameters, spelled, usage
from cdp_repl.commands.parameters import Parameter
from cdp_repl.commands.parse import OUTPUT_FLAGS, browser_flags
from cdp_repl.commands.table import all_verbs
from cdp_repl.errors import Error

_INTRODUCTION = """\
# Verbs

Each verb is typed the same way after `cdp-repl`, after `%cdp` and in a `batch`. Times are
milliseconds here, and seconds in the Python method that stands under each verb.

A selector is a ref (`@e3`), CSS (it pierces open shadow roots), `text=...`, `role=...` or
`xpath=...`. Paths are relative to the caller's directory. `--` ends flags, and an unknown flag is
an error.

After `%cdp` and in a batch, a quote is special only at the start of a word or after `name=`,
backslashes stay as typed, balanced brackets hold a word together, and JavaScript needs no quotes.

## With any verb
"""


def reference(session: SessionLike) -> str:
    """Every verb with its grammar, its description and its Python method."""
    parts = [_INTRODUCTION + "\n" + _listed([*OUTPUT_FLAGS, *browser_flags()])]
    homes = python_homes(session)
    for group, members in groupby(all_verbs(), lambda each: each.group):
        parts.append(f"## {group}")
        for each in members:
            aliases = ", ".join(f"`{alias}`" for alias in each.aliases)
            method = python_name(each, homes)
            notes = [aliases and f"Also: {aliases}.", method and f"Python: `{method}`."]
            parts += [f"### {each.path}", f"`{usage(each)}`", each.description]
            parts += [_listed(shown_parameters(each)), " ".join(filter(None, notes))]
    return "\n\n".join(filter(None, parts)) + "\n"


def _listed(parameters: Iterable[Parameter]) -> str:
    documented = (each for each in parameters if each.help)
    return "\n".join(f"- `{spelled(each, each.flags)}`: {each.help}" for each in documented)


def python_homes(session: SessionLike) -> dict[str, type]:
    """The type of each object that has verbs, by the expression that reaches it."""
    homes: dict[str, type] = {"page": type(session.page), "session": type(session)}
    for name, root in (("page", session.page), ("session", session)):
        for attribute in dir(root):
            member = None if attribute[0] == "_" else _without_browser(root, attribute)
            if isinstance(member, Handle) and attribute != "page":
                homes[f"{name}.{attribute}"] = type(member)
    return homes


def _without_browser(root: object, attribute: str) -> object:
    try:
        return None if attribute[0].isupper() else getattr(root, attribute)
    except Error:
        return None


def python_name(verb: Verb, homes: dict[str, type]) -> str:
    """How a script calls a verb, such as `page.network.route`; "" if it has no public method."""
    for home, kind in homes.items():
        for name, member in getmembers(kind, isfunction):
            if member is verb.function and not name.startswith("_"):
                return f"{home}.{name}"
    return ""
