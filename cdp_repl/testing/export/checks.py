"""The answers of `get` and `is`, as a test's assertions."""

import re
from typing import Any

from cdp_repl.commands import Action
from cdp_repl.redaction import CONTENT, PASSWORD_DOTS, REDACTED
from cdp_repl.testing.export.names import Names
from cdp_repl.testing.export.source import call, literal

_STATES = {
    "is visible": ("to_be_visible", "to_be_hidden"),
    "is enabled": ("to_be_enabled", "to_be_disabled"),
    "is checked": ("to_be_checked", "not_to_be_checked"),
}
_VALUES = {
    "get text": "to_have_text",
    "get value": "to_have_value",
    "get count": "to_have_count",
    "get title": "to_have_title",
}


def assertion(action: Action, subject: str, answer: Any, names: Names) -> str | None:
    """`expect(subject)...`, or None for a question that it has no assertion for."""
    if isinstance(answer, str) and (REDACTED in answer or CONTENT.text(answer) != answer):
        return None
    name, arguments = None, [literal(answer)]
    if action.name in _STATES:
        name, arguments = _STATES[action.name][not answer], []
    elif action.name == "get attr":
        name = "not_to_have_attribute" if answer is None else "to_have_attribute"
        arguments = [literal(action.params["name"]), *arguments[: answer is not None]]
    elif action.name == "get url" and (path := names.path_of(answer)) is not None:
        rest = literal(f"{re.escape(path)}([?#]|$)")
        name, arguments = "to_have_url", [f"re.compile(re.escape(base_url) + {rest})"]
    elif action.name == "get url":  # with any query and fragment
        name, arguments = "to_have_url", [literal(re.compile(f"^{re.escape(answer)}([?#]|$)"))]
    elif answer != PASSWORD_DOTS and not isinstance(answer, list):
        name = _VALUES.get(action.name)
    return call(f"expect({subject}).{name}", arguments) if name else None
