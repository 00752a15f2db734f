"""DevTools' `$`, `$$`, `$x`, `$_`, `$0` and `getEventListeners`. A page's own names come first."""

import json
import re
from contextlib import suppress

from cdp_repl.errors import CDPError
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.objects.realm import Realm, RemoteObject, release
from cdp_repl.wire.connection import Json

NAMES = ("$", "$$", "$x", "$_", "$0", "getEventListeners")
# `typeof $` is how a script asks whether the page has jQuery yet.
_USED = re.compile(
    rf"(?<![\w$'\"])(?<![^.]\.)(?<!typeof )({'|'.join(map(re.escape, NAMES))})(?![\w${{'\"])"
)


class LastPicked:
    """Kept as `browser.state(LastPicked)`: the element that `$0` is."""

    element: ElementHandle | None = None


class LastResult:
    """Kept as `browser.state(LastResult)`: what `$_` is.

    Attributes:
        value: A primitive's Runtime.RemoteObject, or an object.
        expression: Gives the value from that object as `this`.
    """

    value: Json | RemoteObject | None = None
    expression = "this"


def options_for(realm: Realm, js: str) -> Json:
    """The page's own code sees the helpers while they are there, so few scripts get them."""
    used = _USED.findall(js)
    if "$0" in used:
        _inspect_picked(realm)
    if "$_" in used:
        _restore_last_result(realm)
    return {"includeCommandLineAPI": True} if used else {}


def closed_over(function: str) -> str:
    """A function literal that keeps the helpers, which V8 takes away before it is called."""
    names = sorted(set(_USED.findall(function)))
    if not names:
        return function
    given = ",".join(f'typeof {name} === "undefined" ? undefined : {name}' for name in names)
    return f"(({','.join(names)}) => {function})({given})"


def _restore_last_result(realm: Realm) -> None:
    """To V8, `$_` is the latest result in the group `console`, which a page can clear at will."""
    last = realm.channel.browser.state(LastResult)
    options = {"objectGroup": "console", "silent": True}
    if isinstance(value := last.value, RemoteObject) and value.realm.channel is realm.channel:
        source = f"function () {{ return {last.expression} }}"
        call = {"objectId": value.id, "functionDeclaration": source, **options}
        with suppress(CDPError):  # its page has gone
            if copy := realm.sender.call("Runtime.callFunctionOn", call)["result"].get("objectId"):
                release(realm.sender, copy)
            return
    primitive = value if isinstance(value, dict) else {}
    js = json.dumps(primitive["value"]) if "value" in primitive else "undefined"
    js = primitive.get("unserializableValue", js)
    realm.sender.call("Runtime.evaluate", {"expression": js, **realm.where(), **options})


def _inspect_picked(realm: Realm) -> None:
    element = realm.channel.browser.state(LastPicked).element
    if element and element.world.alive and element.frame.channel is realm.channel:
        channel = realm.sender
        try:
            channel.call("DOM.getDocument", {"depth": 0})
            nodes = {"backendNodeIds": [element.backend_node_id()]}
            if node := channel.call("DOM.pushNodesByBackendIdsToFrontend", nodes)["nodeIds"][0]:
                channel.call("DOM.setInspectedNode", {"nodeId": node})
        finally:
            channel.submit("DOM.disable")
