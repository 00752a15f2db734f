"""Handles on the elements of a document."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from cdp_repl.browser.frames import Frame
from cdp_repl.browser.tab import Tab
from cdp_repl.errors import CDPError, StaleRef
from cdp_repl.page.dom.closed_roots import adopt_all
from cdp_repl.page.dom.refs import NEW_SNAPSHOT, Document, Refs, Shown
from cdp_repl.page.dom.world import JSHandle
from cdp_repl.text import quoted, shortened

_COUNT = re.compile(r"\W*\d[\d\s.,:/]*(\D*)")  # "3", "$4.50" or "12 likes", and not "Invoice 7"
_MAX_PEERS = 50


def role_and_name(role: str, name: str) -> str:
    return f"{role} {quoted(shortened(name, 60))}" if name else role


class ElementHandle:
    """One element of one document. It does not keep the element alive in the page.

    Attributes:
        id: What our scripts in that document know it by.
        role: Its role when it was found.
        name: Its accessible name then or, if it had none, the start of its text.
        backend_id: Its CDP `backendNodeId`, once that is known.
        named_by_ref: It came from a ref, and so must still be what the snapshot showed.
    """

    def __init__(self, document: Document, element_id: int, role: str, name: str) -> None:
        self.document = document
        self.world = document.world
        self.frame = self.world.frame
        self.tab = self.frame.tab
        self.id = element_id
        self.role = role
        self.name = name
        self.backend_id: int | None = None
        self.named_by_ref = False

    @cached_property
    def ref(self) -> str:
        """Such as "e3". It is assigned on first use, so that unseen elements take no number."""
        return self.document.ref(self.id)

    def backend_node_id(self) -> int:
        """Its CDP `backendNodeId`, for commands such as `DOM.describeNode`."""
        if self.backend_id is None:
            handle = self.js_handle()
            described = handle.world.send("DOM.describeNode", {"objectId": handle.object_id})
            self.backend_id = described["node"]["backendNodeId"]
        return self.backend_id

    def call(self, function: str, *args: object) -> Any:
        """The value of `api.function(element, ...args)` in our world. One round trip."""
        try:
            answer = self.world.call("onElement", self.id, function, *args)
        except StaleRef:
            raise self.stale_error("the page has navigated, or its frame is gone") from None
        if answer is None:
            raise self.stale_error("it is no longer in the page")
        return answer[0]

    def js_handle(self) -> JSHandle:
        """For CDP commands that take an `objectId`, on `self.frame.channel`."""
        self.call("identify")
        if handle := self.world.handle("elementOf", self.id):
            return handle
        raise self.stale_error("it is no longer in the page")

    def stale_error(self, why: str) -> StaleRef:
        return StaleRef(f"{self} is stale: {why}.", NEW_SNAPSHOT)

    def check_unchanged(self) -> None:
        """Raise StaleRef if it differs from its snapshot, and has not been acted on since."""
        shown = self.named_by_ref and self.document.shown.get(self.ref)
        if not shown or self.ref in self.document.acted_on:
            return
        if not (now := self.call("appearance", shown.context)):
            return
        role, name, context = now
        if role != shown.role or name not in (None, shown.name):
            change = f"it has changed to {role_and_name(role, name or '')}"
        elif shown.context and context != shown.context[1] and not self._only_counted(context):
            where, was = shown.context[:2]
            change = f"it was {where} {quoted(str(was))}, which has changed to {quoted(context)}"
        else:
            return
        message = f"@{self.ref} ({role_and_name(*shown[:2])}) is stale: {change}."
        raise StaleRef(message, NEW_SNAPSHOT)

    def _only_counted(self, label: str) -> bool:
        """Whether its context differs only as a counter beside it has moved on.

        A list that reuses its rows changes numbers too, but then those of the look-alikes as well.
        """
        document, mine = self.document, self.document.shown[self.ref]
        assert mine.context
        where, was = mine.context[:2]
        old, new = _COUNT.fullmatch(str(was)), _COUNT.fullmatch(label)
        if where not in ("in", "after", "before") or not old or not new:
            return False
        if old[1].removesuffix("s") != new[1].removesuffix("s"):
            return False
        alike = (
            (key, shown.context)
            for key, ref in document.refs.items()
            if (shown := document.shown.get(ref)) and shown[:2] == mine[:2] and key != self.id
        )
        peers = sorted(alike, key=lambda peer: abs(peer[0] - self.id))[:_MAX_PEERS]
        for (_, then), now in zip(peers, self.world.call("appearances", peers), strict=True):
            if not now or (then and now[2] != then[1] and (then[1], now[2]) != (was, label)):
                return False
        return True

    def mark_acted_on(self) -> None:
        """Allow it to differ from its snapshot, as a Play button becomes Pause."""
        self.document.acted_on.add(self.ref)

    def mark_shown(self) -> None:
        """Record that its ref was shown with its present role and name, outside a snapshot."""
        shown = self.document.shown.get(self.ref)
        if shown and (shown.context or shown[:2] != (self.role, self.name)):
            self.document.shown[self.ref] = Shown(self.role, self.name, None)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, ElementHandle):
            return NotImplemented
        return self.document is other.document and self.id == other.id

    def __hash__(self) -> int:
        return hash((self.document, self.id))

    def __str__(self) -> str:
        return f"@{self.ref} ({role_and_name(self.role, self.name)})"


class ElementBase:
    """The base of `Element`, by which this layer recognises one among a verb's arguments."""

    def __init__(self, handle: ElementHandle) -> None:
        self._handle = handle


def handle_of(element: ElementBase) -> ElementHandle:
    """The handle behind an element that a user holds."""
    return element._handle


def element_of_ref(tab: Tab, ref: str) -> ElementHandle:
    """The element that has a ref, which may turn out to be stale. Sends no command."""
    document, element_id = tab.browser.state(Refs).home(ref)
    role, name, _ = document.shown.get(ref) or ("element", "", None)
    element = ElementHandle(document, element_id, role, name)
    element.ref, element.named_by_ref = ref, True
    return element


def elements_of_nodes(frame: Frame, backend_node_ids: Sequence[int]) -> dict[int, ElementHandle]:
    """The elements of a frame that CDP has named, without those that no longer exist."""
    document = Document.of(frame)
    handles = adopt_all(document.world, backend_node_ids)
    identities = document.world.call("identifyAll", *handles.values())
    elements = {}
    for node, identity in zip(handles, identities, strict=True):
        elements[node] = ElementHandle(document, *identity)
        elements[node].backend_id = node
    return elements


def frame_owner(frame: Frame) -> ElementHandle:
    """The <iframe> that shows a frame."""
    assert frame.parent
    document = Document.of(frame.parent)
    return ElementHandle(document, owner_id(document, frame), "Iframe", "")


def owner_id(document: Document, frame: Frame) -> int:
    """The id, in a document, of the element that shows one of its frames."""
    if frame not in document.owners:
        world = document.world
        node = world.send("DOM.getFrameOwner", {"frameId": frame.id})["backendNodeId"]
        live = {each: key for each, key in document.owners.items() if not each.detached}
        document.owners = live | {frame: world.call("idOf", world.adopt(node))}
    return document.owners[frame]


def owner_ids(document: Document, frames: Sequence[Frame]) -> dict[Frame, int]:
    """As `owner_id` for many frames at once, without those that were removed just now."""
    world = document.world
    asked = {
        frame: world.channel.submit("DOM.getFrameOwner", {"frameId": frame.id})
        for frame in frames
        if frame not in document.owners
    }
    nodes = {}
    for frame, reply in asked.items():
        with suppress(CDPError):
            nodes[reply.result()["backendNodeId"]] = frame
    if handles := adopt_all(world, nodes):
        with suppress(StaleRef):
            keys = {nodes[node]: world.submit("idOf", each) for node, each in handles.items()}
            live = {each: key for each, key in document.owners.items() if not each.detached}
            document.owners = live | {frame: key.result() for frame, key in keys.items()}
    return {frame: document.owners[frame] for frame in frames if frame in document.owners}


def content_frame(element: ElementHandle) -> Frame | None:
    """The frame that an <iframe> shows; None for any other element."""
    handle = element.js_handle()
    node = handle.world.send("DOM.describeNode", {"objectId": handle.object_id})["node"]
    frame = element.tab.frames.get(node.get("frameId", ""))
    return frame if frame is not element.frame else None  # <html> names its own frame
