"""Whether a script listens for the scrolling of a list, and so may have more rows for it."""

import re
from weakref import WeakKeyDictionary

from cdp_repl.errors import CDPError, StaleRef
from cdp_repl.features.network.log import RequestLog
from cdp_repl.features.network.recorded import RecordedRequest
from cdp_repl.page.dom.world import World, backend_node_ids
from cdp_repl.wire.connection import Json

_GROUP = "cdp_repl-rows"
_MAX_CLOSURE = 40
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
            source = (handler := each.get("handler", {})).get("description", "")
            # One that reads the offset but no size cannot know where the list ends.
            if _READS_SIZE.search(source) or (doubts_all and not _READS_OFFSET.search(source)):
                return True
            if _READS_SIZE.search(_wrapped_source(world, handler)):
                return True
    is_likely = facts["mayObserve"] and (doubts_all or facts["endsLikeFeed"])
    return bool(is_likely) and _names_observers(world) and _has_observers(world, targets[0])


def _own_object(world: World, backend_node_id: int) -> str:
    """Only an object of the page's own world shows that world's listeners."""
    where = {"backendNodeId": backend_node_id, "objectGroup": _GROUP}
    return str(world.send("DOM.resolveNode", where)["object"]["objectId"])


def _evaluate(world: World, this: str, expression: str) -> str:
    call = {"objectId": this, "functionDeclaration": f"function () {{ return {expression}; }}"}
    return str(world.send("Runtime.callFunctionOn", call)["result"].get("objectId"))


def _listeners(world: World, object_id: str) -> list[Json]:
    return list(world.send("DOMDebugger.getEventListeners", {"objectId": object_id})["listeners"])


def _wrapped_source(world: World, function: Json) -> str:
    """The source of the functions that one is bound to or closes over, as a throttle does."""

    def members(value: Json | None) -> dict[str, Json]:
        if not (value and "objectId" in value):
            return {}
        asked = {"objectId": value["objectId"], "ownProperties": True}
        answer = world.send("Runtime.getProperties", asked)
        found = (*answer["result"], *answer.get("internalProperties", ()))
        return {each["name"]: each.get("value", {}) for each in found}

    own = members(function)
    if target := own.get("[[TargetFunction]]"):
        return str(target.get("description", ""))
    scope = members(own.get("[[Scopes]]")).get("0", {})
    closure = members(scope) if scope.get("description", "").startswith("Closure") else {}
    # A larger scope is a whole bundle's.
    values = closure.values() if len(closure) <= _MAX_CLOSURE else ()
    return " ".join(each["description"] for each in values if each.get("type") == "function")


class _SearchedScripts:
    """Whether each script of a tab names IntersectionObserver. Kept as `tab.state(...)`."""

    def __init__(self) -> None:
        self.found: WeakKeyDictionary[RecordedRequest, bool] = WeakKeyDictionary()


def _names_observers(world: World) -> bool:
    """False only if all of the document's code is known, and none of it could make one."""
    tab = world.channel.tab
    code = [
        each
        for each in tab.browser.state(RequestLog).requests()
        if each.loader_id == world.frame.loader_id
        and (each.type in ("document", "script") or "javascript" in each.mime_type)
    ]
    if not any(each.type == "document" for each in code):  # it loaded before the log began
        return True
    found = tab.state(_SearchedScripts).found
    for request in code:
        if request.state == "pending":
            return True
        if request.state == "finished" and request not in found:
            query = {"requestId": request.request_id, "query": "IntersectionObserver"}
            try:
                found[request] = bool(world.send("Network.searchInResponseBody", query)["result"])
            except CDPError:  # its body is not kept
                return True
        if found.get(request):
            return True
    return False


def _has_observers(world: World, node: str) -> bool:
    """Nothing tells what an IntersectionObserver watches. This collects garbage, so it is last."""
    prototype = _evaluate(world, node, "IntersectionObserver.prototype")
    query = {"prototypeObjectId": prototype, "objectGroup": _GROUP}
    return bool(world.send("Runtime.queryObjects", query)["objects"]["description"] != "Array(0)")
