"""Finding the elements that listen for clicks or drops, which scripts cannot see."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from weakref import WeakKeyDictionary

from cdp_repl.browser.frames import Frame
from cdp_repl.errors import CDPError, TabBlocked, TabGone
from cdp_repl.page.dom.closed_roots import adopt_all
from cdp_repl.page.dom.refs import Document
from cdp_repl.wire.connection import Json, Reply

MAX_NEW_LISTENERS = 10_000  # each takes a command
_CLICKS = ("click", "dblclick", "mousedown", "mouseup", "pointerdown", "pointerup")
_PURPOSES = {**dict.fromkeys(_CLICKS, "click"), "drop": "drop"}
# A node that listens for more kinds of event than this is a framework's root, not a control.
MAX_KINDS = 15


class _Asked(WeakKeyDictionary[Frame, tuple[object, Reply]]):
    """For each frame, the document whose own object was asked for, and the answer."""


def find_click_listeners(document: Document) -> int:
    """Tell our scripts which nodes listen for clicks or drops, and give how many are left over."""
    world = document.world
    try:
        everywhere = {"objectId": _own_document(document), "depth": -1, "pierce": True}
        listeners = world.send("DOMDebugger.getEventListeners", everywhere)["listeners"]
    except CDPError:  # another engine
        return 0
    pairs = {(each.get("backendNodeId"), each["type"]) for each in listeners}
    kinds = Counter(node for node, _ in pairs)
    nodes = {
        (node, _PURPOSES[kind])
        for node, kind in pairs
        if node and kind in _PURPOSES and kinds[node] <= MAX_KINDS
    }
    new = sorted(nodes - document.listeners)[:MAX_NEW_LISTENERS]
    gone = document.listeners - nodes
    if new or gone:
        handles = adopt_all(world, list(dict(new)))
        added = [each for each in new if each[0] in handles]
        world.call("updateListeners", list(gone), added, *(handles[node] for node, _ in added))
        document.listeners = (document.listeners - gone) | set(new)
    return len(nodes - document.listeners)


def listened_events(document: Document, nodes: Sequence[int] = ()) -> list[list[str]]:
    """The type of each of the page's listeners: on some nodes, its document, and its window."""
    world, group = document.world, {"objectGroup": "cdp-repl-listeners"}

    def ask(method: str, each_params: Iterable[Json]) -> list[Json]:
        replies = [world.channel.submit(method, params) for params in each_params]
        return [world.guarded(reply.result) for reply in replies]

    # A node resolves in the page's own world, and only there does a window show its listeners.
    own = {"objectId": _own_document(document)}
    getter = {"functionDeclaration": "function () { return this.defaultView; }"}
    window = world.send("Runtime.callFunctionOn", own | getter | group)["result"]
    resolved = ask("DOM.resolveNode", ({"backendNodeId": node, **group} for node in nodes))
    objects = [*(each["object"] for each in resolved), own, window]
    ids = ({"objectId": each["objectId"]} for each in objects if "objectId" in each)
    found = ask("DOMDebugger.getEventListeners", ids)
    world.channel.submit("Runtime.releaseObjectGroup", group)
    return [[listener["type"] for listener in each["listeners"]] for each in found]


def ask_for_own_document(frame: Frame) -> Reply | None:
    """Start to get what `find_click_listeners` needs. None if the page has no context yet."""
    asked, document = frame.tab.state(_Asked), frame.document
    if (earlier := asked.get(frame)) and earlier[0] is document:
        return earlier[1]
    if not frame.context_id:
        return None
    own = {"expression": "document", "contextId": frame.context_id}  # no page can redefine it
    asked[frame] = document, (reply := frame.channel.submit("Runtime.evaluate", own))
    return reply


def _own_document(document: Document) -> str:
    """The id of the `document` object in the page's own world.

    Asked about ours, getEventListeners mixes up the objects of the two worlds and crashes the tab.
    """
    world = document.world
    if not document.object_id and (asked := ask_for_own_document(world.frame)):
        world.frame.tab.state(_Asked).pop(world.frame, None)  # a failure is not to last
        with suppress(CDPError, TabBlocked, TabGone, KeyError):
            found = asked.result()["result"]["objectId"]
            # After a navigation, the context's id may be that of our world in another process.
            document.object_id = found if world.alive else ""
    if not document.object_id:  # this way makes a context, and takes three round trips
        ours = world.handle("document")
        assert ours
        node = world.send("DOM.describeNode", {"objectId": ours.object_id})["node"]
        theirs = world.send("DOM.resolveNode", {"backendNodeId": node["backendNodeId"]})
        document.object_id = theirs["object"]["objectId"]
    return document.object_id
