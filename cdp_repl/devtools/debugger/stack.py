"""The call frames of a pause, and their variables, in original terms."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from cdp_repl.browser.wording import cause_note, value_text
from cdp_repl.devtools.debugger.labels import label
from cdp_repl.devtools.debugger.names import Names
from cdp_repl.devtools.debugger.scripts import Position, Script, position_of
from cdp_repl.devtools.debugger.syntax import Declaration
from cdp_repl.devtools.debugger.target import DebugTarget
from cdp_repl.devtools.sources.place import Place
from cdp_repl.render import as_json
from cdp_repl.text import shortened
from cdp_repl.wire.connection import Json

MAX_FRAMES = 500
MAX_VALUE = 1000
_MAX_SIGNALS = 200


@dataclass
class Value:
    """A variable.

    Attributes:
        remote: Its Runtime.RemoteObject; None before it is initialised.
        label: For a function that a map covers, its original name and place. For a signal,
            that it is one.
        class_name: For an instance of a class that a map covers, its original name.
    """

    scope: str
    name: str
    remote: Json | None
    served: str = ""
    declaration: Declaration | None = None
    label: str = ""
    class_name: str = ""

    @property
    def text(self) -> str:
        if self.remote is None:
            return "(unavailable)"
        if self.label:
            return self.label
        if self.remote["type"] == "string":
            return as_json(shortened(self.remote["value"], MAX_VALUE))
        text = value_text(self.remote)
        if self.class_name and text.startswith(served := self.remote["className"]):
            text = self.class_name + text.removeprefix(served)
        if self.remote.get("subtype") == "error":
            text = text.partition("\n    at ")[0] + cause_note(self.remote)
        return shortened(" ".join(text[: MAX_VALUE * 2].split("\n")), MAX_VALUE)


@dataclass(eq=False)
class CallFrame:
    """One call on the stack.

    Attributes:
        raw: Its Debugger.CallFrame, or for an async caller its Runtime.CallFrame.
        via: What an async caller waited with, such as `await` or `setTimeout`.
    """

    target: DebugTarget
    script: Script
    position: Position
    raw: Json
    via: str = ""

    @cached_property
    def place(self) -> Place:
        return self.script.place(self.position)

    @property
    def is_ignored(self) -> bool:
        """Whether it is in a library, in our own code, or in a script without an address."""
        return self.script.is_ignored(self.position)

    @property
    def is_unmapped(self) -> bool:
        """Whether it is in code that the bundler added."""
        return self.script.is_unmapped(self.position)

    @cached_property
    def function(self) -> str:
        return self.script.function_name(self.position, self.raw["functionName"])

    @cached_property
    def names(self) -> Names:
        return Names(self.script, self.position)

    def variables(self, *, only_locals: bool = False) -> list[Value]:
        """Those of every scope but the global one, innermost first."""
        scopes = [each for each in self.raw["scopeChain"] if each["type"] != "global"]
        if only_locals:
            kinds = [each["type"] for each in scopes]
            # At the top level, the script's or the module's own variables are the locals.
            scopes = scopes[: kinds.index("local") + 1] if "local" in kinds else scopes
        asked = [
            self.target.direct.submit(
                "Runtime.getProperties",
                {"objectId": each["object"]["objectId"], "generatePreview": True},
            )
            for each in scopes
        ]
        values, used = list(self._special()), set[Declaration]()
        for scope, reply in zip(scopes, asked, strict=True):
            for each in reply.result()["result"]:
                found = self.names.declaration_in(scope, each["name"], used)
                name = self.names.original(found) if found else each["name"]
                values.append(Value(scope["type"], name, each.get("value"), each["name"], found))
        return values

    def shown_variables(self, *, only_locals: bool = False) -> list[Value]:
        """As `variables`, but for people: the user's own, with functions as they were written."""
        values = self.variables(only_locals=only_locals)
        if not self.is_ignored:
            values = [each for each in values if not self._is_of_library(each)]
        label(self.target, values)
        for each in values[:_MAX_SIGNALS]:
            # Reading one may subscribe the paused code to it, so that is left to the user.
            is_object = each.remote and "objectId" in each.remote
            if is_object and each.declaration and self.names.signal_read(each.declaration):
                each.label = f"(a signal; `eval {each.name}` reads it)"
        return values

    def _is_of_library(self, value: Value) -> bool:
        """A bundle has its libraries' top-level variables, and its own, beside the user's."""
        if not value.declaration or value.scope == "block":
            return False
        position = self.script.position(value.declaration.offset)
        return self.script.is_ignored(position) or self.script.is_unmapped(position)

    def _special(self) -> Iterator[Value]:
        if returned := self.raw.get("returnValue"):
            yield Value("local", "(return value)", returned)
        this = self.raw["this"]
        if this["type"] != "undefined" and not this.get("className", "").endswith(
            ("Window", "GlobalScope", "global")
        ):
            yield Value("local", "this", this)


def call_frames(target: DebugTarget, paused: Json) -> list[CallFrame]:
    """The frames of a Debugger.paused event, then its async callers."""
    frames = [
        CallFrame(target, target.script(at["scriptId"]), position_of(at), each)
        for each in paused["callFrames"][:MAX_FRAMES]
        for at in [each["location"]]
    ]
    trace = paused.get("asyncStackTrace")
    while trace and len(frames) < MAX_FRAMES:
        via = trace.get("description") or "async"
        for each in trace["callFrames"]:
            script = target.script(each["scriptId"], each["url"])
            frames.append(CallFrame(target, script, position_of(each), each, via))
        trace = trace.get("parent")
    return frames
