"""Breakpoints on the changes to an element."""

from contextlib import suppress

from cdp_repl.browser.tab import Tab
from cdp_repl.devtools.debugger.breakpoints import Breakpoint
from cdp_repl.errors import Error
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.locate import locate
from cdp_repl.wire.connection import Channel
from cdp_repl.wire.deadline import deadline

_TYPES = ("subtree-modified", "attribute-modified", "node-removed")
_FIND_AGAIN_TIMEOUT = 10


def watch(each: Breakpoint, element: ElementHandle) -> None:
    channel = element.frame.channel
    each.backend_node_id = element.backend_node_id()
    each.node_id = _node_id(channel, each.backend_node_id)
    for kind in _TYPES:
        channel.call("DOMDebugger.setDOMBreakpoint", {"nodeId": each.node_id, "type": kind})
    each.element, each.problem = element, ""


def unwatch(each: Breakpoint) -> None:
    element, each.element = each.element, None
    if element and element.world.alive:
        theirs = element.frame.channel
        channel = Channel(theirs.connection, theirs.session_id)  # answered in a pause
        with suppress(Error):  # the element has gone, and its breakpoints with it
            node_id = _node_id(channel, each.backend_node_id)
            for kind in _TYPES:
                channel.call("DOMDebugger.removeDOMBreakpoint", {"nodeId": node_id, "type": kind})


def watch_again(tab: Tab, each: Breakpoint) -> None:
    """Find the element in a new document."""
    try:
        with deadline(_FIND_AGAIN_TIMEOUT):
            watch(each, locate(tab, each.target))
    except Error as error:
        each.problem = error.message.removesuffix(".")


def _node_id(channel: Channel, backend_node_id: int) -> int:
    push = "DOM.pushNodesByBackendIdsToFrontend", {"backendNodeIds": [backend_node_id]}
    try:
        return int(channel.call(*push)["nodeIds"][0])
    except Error:
        channel.call("DOM.getDocument", {"depth": 0})  # which ends all earlier ids
        return int(channel.call(*push)["nodeIds"][0])
