"""Reading the roles that custom elements set through ElementInternals, which scripts cannot see."""

from contextlib import suppress
from typing import Literal

from cdp_repl.errors import CDPError
from cdp_repl.page.dom.world import JSHandle, World
from cdp_repl.wire.connection import Json

_THREE_WAY = ("checked", "pressed", "expanded")
_FLAGS = ("selected", "disabled", "required", "readonly", "invalid")


def read_internals(world: World) -> None:
    """Tell our scripts what Chrome's accessibility tree says of a document's custom elements."""
    if not (candidates := world.handle("internalsCandidates")):
        return
    listing = {"objectId": candidates.object_id, "ownProperties": True}
    properties = world.send("Runtime.getProperties", listing)["result"]
    elements = [
        JSHandle(world, each["value"]["objectId"]) for each in properties if each["name"].isdigit()
    ]
    channel = world.channel
    channel.submit("Accessibility.enable")
    replies = [
        channel.submit(
            "Accessibility.getPartialAXTree", {"objectId": each.object_id, "fetchRelatives": False}
        )
        for each in elements
    ]
    channel.submit("Accessibility.disable")  # keeping the tree current would slow the page
    answers: list[Json | Literal[False] | None] = [None] * len(replies)
    for index, reply in enumerate(replies):
        with suppress(CDPError, IndexError):  # it was removed, or this is another engine
            answers[index] = _internals(reply.result()["nodes"][0])
    world.call("updateInternals", candidates, answers)


def _internals(node: Json) -> Json | Literal[False] | None:
    """False for an element with no role; None for one that is hidden, and so tells nothing."""
    if node["ignored"]:
        reasons = {each["name"] for each in node.get("ignoredReasons", ())}
        return False if reasons <= {"uninteresting", "presentationalRole"} else None
    role = node["role"]["value"]
    if role in ("generic", "none") or not role.islower():
        return False
    facts = {each["name"]: each["value"].get("value") for each in node.get("properties", ())}
    states = [f"{name}={str(facts[name]).lower()}" for name in _THREE_WAY if name in facts]
    states += [name for name in _FLAGS if facts.get(name) not in (None, False, "false")]
    name = node.get("name", {})
    source: Json = next((each for each in name.get("sources", ()) if "value" in each), {})
    is_own = source.get("attribute") in ("aria-label", "aria-labelledby")
    value = facts.get("valuetext") or node.get("value", {}).get("value", "")
    return {
        "role": role,
        "name": name["value"] if is_own else "",
        "states": states,
        "value": str(value),
    }
