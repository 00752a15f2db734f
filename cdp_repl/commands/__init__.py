"""A verb is declared once, as a typed method. Parsing, help and every front end derive from it."""

from cdp_repl.commands.actions import Action, ActionLog, current_action
from cdp_repl.commands.declaration import Verb
from cdp_repl.commands.declare import verb
from cdp_repl.commands.dispatch import Outcome, failure, invoke, is_command, run
from cdp_repl.commands.handle import Handle, PageHandle, browser_of, on_tab, pinned_tab, tab_of
from cdp_repl.commands.parameters import (
    Code,
    Flag,
    FromStdin,
    Milliseconds,
    Parameter,
    PathOrData,
    PythonOnly,
    Secret,
    Typed,
    Words,
)
from cdp_repl.commands.table import all_verbs, verb_table

__all__ = [
    "Action",
    "ActionLog",
    "Code",
    "Flag",
    "FromStdin",
    "Handle",
    "Milliseconds",
    "Outcome",
    "PageHandle",
    "Parameter",
    "PathOrData",
    "PythonOnly",
    "Secret",
    "Typed",
    "Verb",
    "Words",
    "all_verbs",
    "browser_of",
    "current_action",
    "failure",
    "invoke",
    "is_command",
    "on_tab",
    "pinned_tab",
    "run",
    "tab_of",
    "verb",
    "verb_table",
]
