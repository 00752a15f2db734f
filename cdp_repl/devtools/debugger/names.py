"""The original names of the variables at one place in a script."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from cdp_repl.devtools.debugger.scripts import Position, Script, position_of
from cdp_repl.devtools.debugger.signals import property_read, signal_read
from cdp_repl.devtools.debugger.syntax import Declaration, Syntax
from cdp_repl.errors import UsageError
from cdp_repl.wire.connection import Json

_WHOLE_FUNCTION = ("local", "closure", "module", "script")


class Variable(NamedTuple):
    """A variable of the original.

    Attributes:
        is_hidden: An inner variable was given the same name in the served script.
        read: The expression that gives its value, where the compiler has put that elsewhere.
    """

    served: str
    declaration: Declaration | None
    is_hidden: bool
    read: str | None = None


class Names:
    """A map gives names only to positions, so each declaration in scope is looked up in it."""

    def __init__(self, script: Script, position: Position) -> None:
        self._script, self._position = script, position
        self._by_served: dict[str, list[Declaration]] = {}
        self._declarations: list[Declaration] = []
        if syntax := script.syntax:
            self._declarations = syntax.declarations(script.offset(position))
        for each in self._declarations:
            self._by_served.setdefault(each.name, []).append(each)

    def original(self, declaration: Declaration) -> str:
        return self._script.name_at(declaration.offset) or declaration.name

    def find(self, original: str) -> Variable | None:
        for each in self._declarations:
            if self.original(each) == original:
                is_hidden = self._in_scope(each.name) is not each
                return Variable(each.name, each, is_hidden, self.signal_read(each))
        if self._declarations:
            offset = self._script.offset(self._position)
            if read := property_read(self._script, original, offset, self._in_scope):
                return Variable(read, None, False, read)
        return None

    def signal_read(self, declaration: Declaration) -> str | None:
        """The expression that gives a variable's value, if a compiler has made it a signal."""
        return signal_read(self._script, declaration, self.original(declaration), self._in_scope)

    def _in_scope(self, served: str) -> Declaration | None:
        return next(iter(self._by_served.get(served, ())), None)

    def declaration_in(
        self, scope: Json, served: str, used: set[Declaration]
    ) -> Declaration | None:
        """Which declaration a variable of a Debugger.Scope is. Ask from the innermost scope out.

        V8 leaves out the variables of outer functions that no closure uses, so order is not enough.
        """
        found = [each for each in self._by_served.get(served, ()) if each not in used]
        if found and "endLocation" in scope:
            end = self._script.offset(position_of(scope["endLocation"]))
            found = [each for each in found if each.function_end >= end]
        if not found:
            return None
        same_function = [each for each in found if each.function_end == found[0].function_end]
        chosen = same_function[-1 if scope["type"] in _WHOLE_FUNCTION else 0]
        used.add(chosen)
        return chosen

    def resolve(self, syntax: Syntax) -> dict[str, Variable]:
        """The variables that some JavaScript, written in original names, refers to."""
        variables = {}
        for name in syntax.free_names:
            if variable := self.find(name):
                if variable.read and variable.is_hidden:
                    raise hidden_error(name, variable)
                if variable.read and name in syntax.assigned_names:
                    message = f"`{name}` cannot be assigned: it is compiled to `{variable.read}`."
                    raise UsageError(message, "Call a function of the page that sets it.")
                variables[name] = variable
            elif name in self._by_served:
                other = self.original(self._by_served[name][0])
                message = f"`{name}` is not in scope here: it is the minifier's name for `{other}`."
                raise UsageError(message, "`debug scope` lists the variables.")
            elif name in self._declared_in_original:  # or a global of that name would stand in
                message = f"The build has inlined, removed or moved `{name}`."
                raise UsageError(message, "`debug scope` lists the variables.")
        return variables

    @cached_property
    def _declared_in_original(self) -> set[str]:
        return self._script.declared_in_original(self._position)

    def translate(self, js: str) -> str:
        """JavaScript in original names, as the served script would have it."""
        syntax = Syntax(js)
        variables = self.resolve(syntax)
        for name, variable in variables.items():
            if variable.is_hidden:
                raise hidden_error(name, variable)
        return syntax.renamed(served_names(variables))


def served_names(variables: Mapping[str, Variable]) -> dict[str, str]:
    return {name: each.read or each.served for name, each in variables.items()}


def hidden_error(name: str, variable: Variable) -> UsageError:
    return UsageError(
        f"`{name}` cannot be read here: the minifier renamed both it and an inner variable to "
        f"`{variable.served}`."
    )
