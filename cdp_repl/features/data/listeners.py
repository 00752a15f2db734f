"""Whether a script listens for the scrolling of a list, and so may have more rows for it."""

import re

from cdp_repl.errors import CDPError, StaleRef
from cdp_repl.page.dom.world import World, backend_node_ids
from cdp_repl.wire.connection import Json

_GROUP = "cdp_repl-rows"
_READS_SIZE = re.compile(r"Height|getBoundingClientRect")
_READS_OFFSET = re.compile(r"scroll(Top|Left|X|Y)|page[XY]Offset")


def may_load_more(world: World, facts: Json) -> bool:
    """For rows that were just read, and that have no undrawn room around them."""
    if not (facts["endsScroller"] or facts["isClipped"]):
        return False
    try:
        return _is_watched(world, facts)
    except StaleRef:  # the page has moved on, and cannot be asked
        return True
    except CDPError:  # another engine
        return False
    finally:
        world.channel.submit("Runtime.releaseObjectGroup", {"objectGroup": _GROUP})


def _is_watched(world: World, facts: Json) -> bool:
    watched = world.handle("watchedElements")
    assert watched
    targets = [_own_object(world, node) for node in backend_node_ids(watched)]
    listeners = [_listeners(world, each) for each in targets]
    wheels = (each for found in listeners for each in found if each["type"] == "wheel")
    if facts["isClipped"] and any(not each["passive"] for each in wheels):
        return True
    if not facts["endsScroller"]:
        return False
    if facts["endsScroller"] == "page":
        listeners[0] += _listeners(world, _evaluate(world, targets[0], "this.defaultView"))
    # Most sites watch their window for something, and few of their tables are feeds.
    doubts_all = facts["endsScroller"] == "element" or "tables" not in facts
    for each in listeners[0]:
        if each["type"] in ("scroll", "scrollend"):
            source = each.get("handler", {}).get("description", "")
            # One that reads the offset but no size cannot know where the list ends.
            if _READS_SIZE.search(source) or (doubts_all and not _READS_OFFSET.search(source)):
                return True
    is_likely = facts["mayObserve"] and (doubts_all or facts["hasSentinel"])
    return bool(is_likely) and _has_observers(world, targets[0])


def _own_object(world: World, backend_node_id: int) -> str:
    """Only an object of the page's own world shows that world's listeners."""
    where = {"backendNodeId": backend_node_id, "objectGroup": _GROUP}
    return str(world.send("DOM.resolveNode", where)["object"]["objectId"])


def _evaluate(world: World, this: str, expression: str) -> str:
    call = {"objectId": this, "functionDeclaration": f"function () {{ return {expression}; }}"}
    return str(world.send("Runtime.callFunctionOn", call)["result"].get("objectId"))


def _listeners(world: World, object_id: str) -> list[Json]:
    return list(world.send("DOMDebugger.getEventListeners", {"objectId": object_id})["listeners"])


def _has_observers(world: World, node: str) -> bool:
    """Nothing tells what an IntersectionObserver watches. This searches the heap, so it is last."""
    prototype = _evaluate(world, node, "IntersectionObserver.prototype")
    query = {"prototypeObjectId": prototype, "objectGroup": _GROUP}
    return bool(world.send("Runtime.queryObjects", query)["objects"]["description"] != "Array(0)")
