"""The signatures of a page's verbs with the `timeout` that `@verb` adds, for type checkers.

A decorator's type cannot add a keyword, so a class of verbs has these as its first base.
"""

import inspect
import textwrap
import typing

from codegen import Files
from codegen.source import Module, path_of, tidied
from codegen.target_methods import definition, docstring_of, signature_of


def generate() -> Files:
    from cdp_repl import Page
    from cdp_repl.page.verbs.combined import PageVerbs

    return tidied(
        {
            path_of("cdp_repl.page.verbs._signatures"): _source(PageVerbs, object),
            path_of("cdp_repl.api._signatures"): _source(Page, PageVerbs),
        }
    )


def _source(kind: type, covered: type) -> str:
    module = Module("The verbs with their `timeout`. Only type checkers import this.")
    methods = []
    for name, member in inspect.getmembers_static(kind, inspect.isfunction):
        verb = getattr(member, "verb", None)
        if not verb or name.startswith("_") or hasattr(covered, name):
            continue
        is_complete = verb.has_own_timeout and not verb.takes_snapshot
        if not is_complete and not typing.get_overloads(member):
            signature = signature_of(definition(verb), verb, module)
            body = f'"""{docstring_of(verb, verb.parameters)}"""\nraise NotImplementedError'
            methods.append(f"def {name}{signature}:\n{textwrap.indent(body, '    ')}")
    body = textwrap.indent("\n\n".join(methods), "    ")
    return module.source([f"class Signatures:\n{body}"])
