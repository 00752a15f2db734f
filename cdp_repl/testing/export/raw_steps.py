"""Raw CDP commands as lines of an export."""

import re
from collections.abc import Mapping

from cdp_repl.commands import Action
from cdp_repl.redaction import REDACTED
from cdp_repl.schema import lookup, resolved
from cdp_repl.testing.export.names import Names
from cdp_repl.testing.export.notes import IdKey, Notes, id_key
from cdp_repl.testing.export.source import CannotReplay, Source, call, literal

# Parameters that name something in one run of one browser.
_FLEETING = re.compile(
    r"(\w*([nN]ode|[oO]bject|[fF]rame|[tT]arget|[sS]ession|[rR]equest|[cC]ontext|[sS]cript"
    r"|[sS]tyleSheet|[wW]indow|[lL]oader|[bB]reakpoint|[eE]ntry|[sS]earch)Ids?|identifier|handle)"
).fullmatch
only_reads = re.compile(r"\w+\.(get|describe|query|resolve|request|collect|search|release)").match


class RawWriter:
    """Where a command took an id from an earlier one's result, so does its line.

    Attributes:
        variables: By action id, the name for each result that a later line uses.
    """

    def __init__(self, names: Names) -> None:
        self.variables: dict[int, str] = {}
        self._names = names
        self._origins: dict[IdKey, tuple[Action, str]] = {}

    def expression(self, action: Action, notes: Notes, receiver: str) -> str:
        params = {name: self._value(action, name, each) for name, each in action.params.items()}
        session = action.notes.get("session")
        entry = lookup(action.name)
        fields = entry.fields if entry and entry.kind == "method" else None
        required = {each.name for each in fields or () if not each.optional}
        typed = fields is not None and required <= set(params) <= {each.name for each in fields}
        if typed and notes.answered and not session:
            arguments = [f"{name}={literal(each)}" for name, each in params.items()]
            source = call(f"{receiver}.{action.name}", arguments)
        else:
            arguments = [literal(action.name), literal(params)]
            arguments += [self._earlier("sessionId", session)] if session else []
            source = call(f"{receiver}.{'call' if notes.answered else 'submit'}", arguments)
        self._origins |= {key: (action, path) for key, path in (notes.ids or {}).items()}
        return source

    def origin(self, name: str, value: object) -> Source | None:
        """An expression for an id, from the result that gave it."""
        if not (found := self._origins.get(id_key(name, value))):
            return None
        action, path = found
        if action.id not in self.variables:
            words = re.findall(r"[A-Z]?[a-z]+", action.name.partition(".")[2])
            self.variables[action.id] = self._names.fresh("_".join([*words, "result"]).lower())
        return Source(self.variables[action.id] + path)

    def _earlier(self, name: str, value: object) -> Source:
        if source := self.origin(name, value):
            return source
        raise CannotReplay(f"its {name} is valid only in the browser that it came from")

    def _value(self, action: Action, name: object, value: object) -> object:
        if value == REDACTED:
            return self._secret(action.name, str(name))
        if isinstance(value, list | tuple):
            return [self._value(action, name, each) for each in value]
        if isinstance(value, Mapping) and name != "value":
            return {key: self._value(action, key, each) for key, each in value.items()}
        if _FLEETING(str(name)) and isinstance(value, str | int):
            return self._earlier(str(name), value)
        return self._names.with_secrets(value) if isinstance(value, str) else value

    def _secret(self, method: str, name: str) -> Source:
        entry = lookup(method)
        shapes = [each.shape for each in (entry.fields if entry else ()) if each.name == name]
        return self._names.secret(name, is_text=not shapes or resolved(shapes[0]).type == "string")
