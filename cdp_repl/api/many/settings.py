"""What a session has set on a context, in a form that can be sent to another browser."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from cdp_repl.browser.contexts import Context
from cdp_repl.features.emulation.conditions import Conditions, change_conditions, conditions_in
from cdp_repl.features.network.destination import Credentials
from cdp_repl.features.network.handlers import Handler
from cdp_repl.features.network.intercept import (
    Rule,
    add_rule,
    credentials_in,
    rules_in,
    set_credentials,
)
from cdp_repl.features.network.route import Route


@dataclass(frozen=True)
class ContextSettings:
    conditions: Conditions
    credentials: Credentials | None
    routes: list[tuple[dict[str, Any], Callable[[Route], object] | None]]

    @classmethod
    def of(cls, context: Context) -> "ContextSettings":
        scopes = context.targets, context
        routes = [
            (_portable(rule), rule.handler.function if rule.handler else None)
            for rule in rules_in(scopes)
        ]
        return cls(conditions_in(scopes), credentials_in(scopes), routes)

    def apply(self, context: Context) -> None:
        changes = {name: it for name, it in vars(self.conditions).items() if it is not None}
        change_conditions(context, **changes)
        if self.credentials:
            set_credentials(context, self.credentials)
        for fields, function in self.routes:
            add_rule(Rule(scope=context, handler=Handler(function) if function else None, **fields))


def _portable(rule: Rule) -> dict[str, Any]:
    local = ("scope", "handler", "hits", "misses", "number")
    return {name: value for name, value in vars(rule).items() if name not in local}
