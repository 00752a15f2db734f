"""The original names of the functions, and of the objects' classes, that variables hold."""

from typing import TYPE_CHECKING

from cdp_repl.devtools.debugger.scripts import position_of
from cdp_repl.devtools.debugger.target import DebugTarget
from cdp_repl.wire.connection import Json

if TYPE_CHECKING:
    from cdp_repl.devtools.debugger.stack import Value

_MAX_LABELLED = 200


def label(target: DebugTarget, values: "list[Value]") -> None:
    """Set `label` or `class_name` where a map tells more than V8. No code of the page runs."""
    remotes = {at: each.remote for at, each in enumerate(values[:_MAX_LABELLED]) if each.remote}
    functions = {at: each for at, each in remotes.items() if each["type"] == "function"}
    instances = {
        at: each
        for at, each in remotes.items()
        if each["type"] == "object" and "subtype" not in each and each["className"] != "Object"
    }
    classes = _property(target, _property(target, instances, "[[Prototype]]"), "constructor")
    for at, found in _property(target, functions | classes, "[[FunctionLocation]]").items():
        script, (line, column) = (
            target.script(found["value"]["scriptId"]),
            position_of(found["value"]),
        )
        if (place := script.place((line, column))).source:
            name = script.function_name((line, column + 1), "")  # just inside it
            if at in classes:
                values[at].class_name = name
            else:
                values[at].label = f"ƒ {name}() at {place}"


def _property(target: DebugTarget, objects: dict[int, Json], name: str) -> dict[int, Json]:
    """An own or internal property of each of the objects that has it."""
    replies = {
        at: target.direct.submit(
            "Runtime.getProperties", {"objectId": each["objectId"], "ownProperties": True}
        )
        for at, each in objects.items()
        if "objectId" in each
    }
    return {
        at: each["value"]
        for at, reply in replies.items()
        for each in (*reply.result()["result"], *reply.result().get("internalProperties", ()))
        if each["name"] == name and "value" in each
    }
