"""Finding closed shadow roots, which scripts cannot see."""

from collections.abc import Collection
from contextlib import suppress
from weakref import WeakKeyDictionary

from cdp_repl.browser.tab import TabChannel
from cdp_repl.errors import CDPError, StaleRef
from cdp_repl.page.dom.world import JSHandle, World

_WITH_SHADOW_ROOTS = {
    "serialization": "deep",
    "additionalParameters": {"includeShadowTree": "all", "maxNodeDepth": 0},
}


class _UnreachableCounts(WeakKeyDictionary[TabChannel, int]):
    """For each channel, the unreachable nodes that the last full search could not account for."""


def adopt_all(world: World, backend_node_ids: Collection[int]) -> dict[int, JSHandle]:
    """Handles on those of some nodes that still exist, in one round trip."""
    where = {"executionContextId": world.context_id}
    replies = {
        node: world.channel.submit("DOM.resolveNode", {"backendNodeId": node, **where})
        for node in backend_node_ids
    }
    handles = {}
    for node, reply in replies.items():
        with suppress(CDPError, KeyError):
            handles[node] = JSHandle(world, reply.result()["object"]["objectId"])
    return handles


def find_closed_roots(channel: TabChannel) -> bool:
    """Hand our scripts the closed shadow roots of every document that a channel serves.

    Listing them costs more than a snapshot. Counting nodes is cheap, and tells if there are any.
    False if nothing has changed since the last time.
    """
    unexplained = channel.tab.state(_UnreachableCounts)
    if channel not in unexplained:
        unexplained[channel] = 0
        channel.submit("DOM.enable")
    worlds = []
    for frame in channel.tab.frames.copy().values():
        if frame.channel is channel:
            with suppress(StaleRef):
                worlds.append(World.of(frame))
    expected = (0, unexplained[channel])
    # Other engines lack these commands, and a frame may go while we look.
    with suppress(CDPError, StaleRef):
        # Twice, as the page may have changed between the two halves of a count.
        if any(_count_unreachable(channel, worlds) in expected for _ in range(2)):
            return False
        for only_likely in (True, False):
            for world in worlds:
                _open_roots(world, world.handle("possibleHosts", only_likely))
            unexplained[channel] = _count_unreachable(channel, worlds)
            if not unexplained[channel]:
                break
    return True


def _count_unreachable(channel: TabChannel, worlds: list[World]) -> int:
    search = channel.submit("DOM.performSearch", {"query": ""})  # matches every node
    counts = [world.submit("countNodes") for world in worlds]
    found = search.result()
    channel.submit("DOM.discardSearchResults", {"searchId": found["searchId"]})
    return int(found["resultCount"] - sum(count.result() for count in counts))


def _open_roots(world: World, hosts: JSHandle | None) -> None:
    while hosts:
        call = {
            "objectId": hosts.object_id,
            "functionDeclaration": "function () { return this; }",
            "serializationOptions": _WITH_SHADOW_ROOTS,
        }
        nodes = world.send("Runtime.callFunctionOn", call)["result"]["deepSerializedValue"]["value"]
        roots = filter(None, (node["value"].get("shadowRoot") for node in nodes))
        handles = adopt_all(world, [root["value"]["backendNodeId"] for root in roots])
        hosts = world.handle("addClosedRoots", *handles.values()) if handles else None
