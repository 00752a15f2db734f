"""Finding the elements that listen for clicks, which scripts cannot see."""

from collections import Counter

from cdp_repl.errors import CDPError
from cdp_repl.page.dom.closed_roots import adopt_all
from cdp_repl.page.dom.refs import Document

MAX_NEW_LISTENERS = 10_000  # each takes a command
_CLICKS = {"click", "dblclick", "mousedown", "mouseup", "pointerdown", "pointerup"}
# A node that listens for more kinds of event than this is a framework's root, not a control.
_MAX_KINDS = 15


def find_click_listeners(document: Document) -> int:
    """Tell our scripts which nodes listen for clicks, and give how many are left for next time."""
    world = document.world
    try:
        everywhere = {"objectId": _own_document(document), "depth": -1, "pierce": True}
        listeners = world.send("DOMDebugger.getEventListeners", everywhere)["listeners"]
    except CDPError:  # another engine
        return 0
    pairs = {(each.get("backendNodeId"), each["type"]) for each in listeners}
    kinds = Counter(node for node, _ in pairs)
    nodes = {node for node, kind in pairs if node and kind in _CLICKS and kinds[node] <= _MAX_KINDS}
    new = sorted(nodes - document.listeners)[:MAX_NEW_LISTENERS]
    gone = document.listeners - nodes
    if new or gone:
        handles = adopt_all(world, new)
        world.call("updateClickListeners", list(gone), list(handles), *handles.values())
        document.listeners = (document.listeners - gone) | set(new)
    return len(nodes - document.listeners)


def _own_document(document: Document) -> str:
    """The id of the `document` object in the page's own world.

    Asked about ours, getEventListeners mixes up the objects of the two worlds and crashes the tab.
    """
    if not document.object_id:
        world = document.world
        ours = world.handle("document")
        assert ours
        node = world.send("DOM.describeNode", {"objectId": ours.object_id})["node"]
        theirs = world.send("DOM.resolveNode", {"backendNodeId": node["backendNodeId"]})
        document.object_id = theirs["object"]["objectId"]
    return document.object_id
