"""Scripts and Python functions for every document of a tab or a context."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Self

from cdp_repl.browser.channel import TargetChannel
from cdp_repl.browser.contexts import Context
from cdp_repl.browser.overrides import Command
from cdp_repl.browser.tab import Tab, TabChannel
from cdp_repl.errors import Error, UsageError
from cdp_repl.page.objects.functions import Binding, Bindings, PythonFunction
from cdp_repl.page.objects.names import is_variable
from cdp_repl.text import quoted
from cdp_repl.wire.connection import Json


class _Scripts(list["InitScript"]):
    """Kept on a tab or a context."""


class InitScript:
    """A script that each new document runs first. Call it to remove it, or use it in `with`."""

    def __init__(self, scope: Tab | Context, source: str) -> None:
        self._scope = scope
        self._browser = scope.targets.browser
        self._identifiers: dict[TargetChannel, str] = {}
        self._commands = self._commands_for(source)
        settings = self._browser.overrides.settings
        if _commands not in settings:
            settings.append(_commands)
        scope.state(_Scripts).append(self)
        self._browser.overrides.apply(scope)

    def __call__(self) -> None:
        if self in (scripts := self._scope.state(_Scripts)):
            scripts.remove(self)
            for channel, identifier in self._identifiers.copy().items():
                self._remove_from(channel, identifier)
            with suppress(Error):  # the browser has gone
                self._browser.overrides.apply(self._scope)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self()

    def __repr__(self) -> str:
        state = "call it to remove it" if self in self._scope.state(_Scripts) else "removed"
        return f"<{self._title()}: {state}>"

    def _title(self) -> str:
        return "init script"

    def _commands_for(self, source: str, **options: object) -> list[Command]:
        params = {"source": source, **options}
        return [Command("Page.addScriptToEvaluateOnNewDocument", params, answered=self._added)]

    def _added(self, channel: TargetChannel, answer: Json) -> None:
        if self not in self._scope.state(_Scripts):
            return self._remove_from(channel, answer["identifier"])
        kept = {each: key for each, key in self._identifiers.items() if not each.gone}
        self._identifiers = kept | {channel: answer["identifier"]}
        return None

    def _remove_from(self, channel: TargetChannel, identifier: str) -> None:
        channel.submit("Page.removeScriptToEvaluateOnNewDocument", {"identifier": identifier})


class BoundScript(InitScript):
    """One that can call a Python function. It also runs in the documents that are open."""

    def __init__(
        self,
        scope: Tab | Context,
        function: Callable[..., object],
        source_with: Callable[[str], str],
        *,
        copies_arguments: bool,
    ) -> None:
        """`source_with` makes the script from the JavaScript for that function."""
        self._binding = binding = Binding()
        binding.functions[0] = PythonFunction(function, copies_arguments=copies_arguments)
        bindings = scope.targets.browser.state(Bindings)
        with bindings.lock:
            bindings.by_name[binding.name] = binding
        super().__init__(scope, source_with(binding.source(0)))

    def _commands_for(self, source: str, **options: object) -> list[Command]:
        binding = Command("Runtime.addBinding", {"name": self._binding.name})
        return [binding, *super()._commands_for(source, runImmediately=True)]


class ExposedFunction(BoundScript):
    """A Python function that documents have as a global. Call this to remove it."""

    def __init__(self, scope: Tab | Context, name: str, function: Callable[..., object]) -> None:
        if not is_variable(name):
            raise UsageError(f"{quoted(str(name))} cannot name a JavaScript function.")
        if not callable(function):
            raise UsageError(f"A {type(function).__name__} is not a function.")
        sharing = [*scope.scopes, *(scope.tabs if isinstance(scope, Context) else ())]
        others = (each for holder in sharing for each in holder.state(_Scripts))
        if any(isinstance(each, ExposedFunction) and each.name == name for each in others):
            hint = "Call what `expose_function` returned to remove it first."
            raise UsageError(f"A function {quoted(name)} is already exposed.", hint)
        self.name: str = name
        assigned = f"globalThis[{json.dumps(name)}] = "
        super().__init__(scope, function, lambda python: assigned + python, copies_arguments=True)

    def __call__(self) -> None:
        super().__call__()
        # The page may have kept the function, and its calls must fail rather than hang.
        self._binding.functions[0] = PythonFunction(self._refuse, copies_arguments=False)

    def _refuse(self) -> None:
        raise LookupError(f"{self.name} is no longer exposed.")

    def _title(self) -> str:
        return f"exposed function {self.name}"

    def _remove_from(self, channel: TargetChannel, identifier: str) -> None:
        super()._remove_from(channel, identifier)
        assert isinstance(channel, TabChannel)
        own, name = f"globalThis.{self._binding.name}?.functionFor?.(0)", self.name
        removal = f"if (globalThis.{name} === {own}) delete globalThis.{name}"
        for frame in channel.tab.frames.copy().values():
            if frame.channel is channel and frame.context_id:
                params = {"expression": removal, "contextId": frame.context_id}
                channel.submit("Runtime.evaluate", params)


def _commands(channel: TargetChannel) -> list[Command]:
    scopes = channel.scopes if channel.shows_documents else []
    scripts = (each for scope in scopes for each in scope.state(_Scripts).copy())
    return [command for each in scripts for command in each._commands]
