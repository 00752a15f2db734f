"""What a session has set on a context, in a form that can be sent to another browser."""

from dataclasses import dataclass, fields
from typing import Any

from cdp_repl.browser.contexts import Context
from cdp_repl.features.emulation.conditions import Conditions, change_conditions, conditions_in
from cdp_repl.features.network.destination import Credentials
from cdp_repl.features.network.intercept import (
    Rule,
    add_rule,
    credentials_in,
    rules_in,
    set_credentials,
)


@dataclass(frozen=True)
class ContextSettings:
    conditions: Conditions
    credentials: Credentials | None
    routes: list[dict[str, Any]]

    @classmethod
    def of(cls, context: Context) -> "ContextSettings":
        scopes = context.targets, context
        routes = [_portable(rule) for rule in rules_in(scopes)]
        return cls(conditions_in(scopes), credentials_in(scopes), routes)

    def apply(self, context: Context) -> None:
        changes = {name: it for name, it in vars(self.conditions).items() if it is not None}
        change_conditions(context, **changes)
        if self.credentials:
            set_credentials(context, self.credentials)
        for arguments in self.routes:
            add_rule(Rule(scope=context, **arguments))


def _portable(rule: Rule) -> dict[str, Any]:
    names = (each.name for each in fields(rule) if each.init and each.name != "scope")
    return {name: getattr(rule, name) for name in names}
