"""The file around a script's statements: its imports, helpers and entry point."""

import ast
import re
from functools import cache
from importlib.resources import files

from cdp_repl.testing.export.script import Script
from cdp_repl.testing.export.source import call, indent, literal

# Each helper that a statement may name, and all that it needs.
_HELPERS = {
    "secret": ["Secret", "secret"],
    "wait_until": ["wait_until"],
    "popup": ["wait_until", "popup"],
}
_STANDARD = {
    **{name: f"import {name}" for name in ("contextlib", "json", "os", "re", "time")},
    "Callable": "from collections.abc import Callable",
}
_OURS = {
    "cdp_repl": "import cdp_repl",
    "Locator": "from cdp_repl import Locator",
    "expect": "from cdp_repl import expect",
}
_FIXTURES = {"cdp_page": "Page", "cdp_context": "Context", "cdp_session": "Session"}


def document(script: Script, test_name: str | None) -> str:
    """A script, or with a name a module that has one test."""
    secrets = [f'{name.lower()} = secret("{name}")' for name in script.names.secrets]
    if script.uses_fixtures:
        steps, parameters = _with_fixtures(script.statements())
    else:
        inner = [indent(each, "    ") for each in script.statements()]
        steps, parameters = [f"with {script.launch} as session:", *inner], []
    if "base_url" in _names_in("\n".join(steps)):
        steps.insert(0, f'base_url = (cdp_base_url or {literal(script.names.origin)}).rstrip("/")')
        parameters.append("cdp_base_url: str | None")
    body = indent("\n".join([*secrets, *steps]), "    ")
    parts = [f"def {call(test_name or 'main', parameters)} -> None:\n{body}"]
    parts += [] if test_name else ['if __name__ == "__main__":\n    main()']
    used = _names_in(parts[0])
    needed = dict.fromkeys(each for name in _HELPERS if name in used for each in _HELPERS[name])
    parts[:0] = [_helpers()[name] for name in needed]
    used = _names_in("\n".join(parts))
    imports = (
        "\n".join(lines[name] for name in lines if name in used) for lines in (_STANDARD, _OURS)
    )
    head = "\n\n".join(filter(None, [_docstring(script), *imports]))
    return "\n\n\n".join([head, *parts]) + "\n"


def _with_fixtures(steps: list[str]) -> tuple[list[str], list[str]]:
    """A test's statements, and its parameters."""
    used = _names_in("\n".join(steps))
    if "session" in used:  # its verbs go by the active tab, which must be the test's own
        steps, used = ["session = cdp_session", *steps], used | {"cdp_session", "cdp_page"}
    return steps, [f"{name}: cdp_repl.{kind}" for name, kind in _FIXTURES.items() if name in used]


@cache
def _helpers() -> dict[str, str]:
    """The source of each definition in the template."""
    source = files(__package__).joinpath("templates/helpers.py").read_text("utf-8")
    return {
        node.name: ast.get_source_segment(source, node) or ""
        for node in ast.parse(source).body
        if isinstance(node, ast.FunctionDef | ast.ClassDef)
    }


def name_of_test(stem: str) -> str:
    words = re.findall(r"[a-z0-9]+", stem.lower())
    return "_".join(["test", *([word for word in words if word != "test"] or ["replay"])])


def _docstring(script: Script) -> str:
    about = (
        f"Repeats a cdp_repl session in a fresh {'context' if script.uses_fixtures else 'browser'}."
    )
    if not script.names.secrets:
        return f'"""{about}"""'
    variables = "".join(f"    {name}\n" for name in script.names.secrets)
    return f'"""{about}\n\nIt reads these secrets from the environment:\n{variables}"""'


def _names_in(source: str) -> set[str]:
    return {node.id for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name)}
