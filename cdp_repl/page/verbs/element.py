"""One element of one document."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from cdp_repl.browser.frames import Frame
from cdp_repl.browser.tab import Tab
from cdp_repl.errors import ElementError, StaleRef
from cdp_repl.page.dom.closed_roots import adopt_all, find_closed_roots
from cdp_repl.page.dom.locator import Locator
from cdp_repl.page.dom.refs import NEW_SNAPSHOT, Document, Refs, Shown
from cdp_repl.page.dom.world import JSHandle
from cdp_repl.page.verbs.element_actions import ElementActions
from cdp_repl.text import quoted, shortened

if TYPE_CHECKING:
    from cdp_repl.api import Page
    from cdp_repl.files import StrPath
    from cdp_repl.page.dom.geometry import Box
    from cdp_repl.page.verbs.screenshot import Screenshot
    from cdp_repl.render import Done


def _label(role: str, name: str) -> str:
    return f"{role} {quoted(shortened(name, 60))}" if name else role


class Element(ElementActions):
    """An element, as its ref names it. Any verb takes one in place of a SEL.

    Attributes:
        role: Its role when it was found.
        name: Its accessible name then or, if it had none, the start of its text.
    """

    def __init__(self, document: Document, element_id: int, role: str, name: str) -> None:
        self.role = role
        self.name = name
        self._document = document
        self._id = element_id
        self._backend_id: int | None = None
        self._named_by_ref = False  # one that was found afresh owes nothing to a snapshot

    @cached_property
    def ref(self) -> str:
        """Such as "e3". An element that nobody is shown takes no number."""
        return self._document.ref(self._id)

    @property
    def frame_id(self) -> str:
        """The CDP `frameId` of the frame that it is in."""
        return self._frame.id

    @property
    def target_id(self) -> str:
        """The CDP `targetId` that knows it: its tab's, or its cross-site frame's."""
        return self._document.world.channel.target_id

    def backend_node_id(self) -> int:
        """Its CDP `backendNodeId`, for commands such as `DOM.describeNode`."""
        if self._backend_id is None:
            handle = self._handle()
            described = handle.world.send("DOM.describeNode", {"objectId": handle.object_id})
            self._backend_id = described["node"]["backendNodeId"]
        return self._backend_id

    def locator(self) -> Locator:
        """A description that finds this element alone, also after the page is loaded again.

        It uses the role and name where it can, with the context that sets look-alikes apart.
        """
        self._tab.check_usable()
        find_closed_roots(self._frame.channel)
        query, frames, frame = self._call("locatorFor"), [], self._frame
        while frame.parent:
            frames.append(frame_owner(frame)._call("uniqueSelector"))
            frame = frame.parent
        if not query or None in frames:
            message = f"{self} is in a closed shadow root, where nothing sets it apart."
            raise ElementError(message, "Use its ref.", code="no_locator")
        return Locator(**query, frames=tuple(reversed(frames)))

    def text(self) -> str:
        """The text that it shows."""
        return self._page.get_text(self)

    def html(self) -> str:
        """The HTML inside it."""
        return self._page.get_html(self)

    def value(self) -> str | list[str]:
        """The value of a field."""
        return self._page.get_value(self)

    def attr(self, name: str) -> str | None:
        """An attribute, or None if it has no such attribute."""
        return self._page.get_attr(self, name)

    def box(self) -> "Box":
        """Where it is in the tab's viewport."""
        return self._page.get_box(self)

    def styles(self) -> dict[str, str]:
        """Its computed styles."""
        return self._page.get_styles(self)

    def is_visible(self) -> bool:
        """Whether it is drawn, with an area."""
        return self._page.is_visible(self)

    def is_enabled(self) -> bool:
        """Whether it is not disabled."""
        return self._page.is_enabled(self)

    def is_checked(self) -> bool:
        """Whether a checkbox, radio button or switch is set."""
        return self._page.is_checked(self)

    def eval(self, js: str, *args: object) -> Any:
        """Call a JavaScript function in its frame, with this element as the first argument."""
        from cdp_repl.page.verbs.evaluate import evaluate

        if self._frame is self._tab.scope:  # as a verb, it is logged and so can be exported
            return self._page.eval(js, self, *args)
        self._tab.check_usable()
        return evaluate(self._frame, js, (self, *args))

    def screenshot(self, path: "StrPath | None" = None) -> "Screenshot":
        """Save a picture of it."""
        return self._page.screenshot(self, path)

    def highlight(self) -> "Done":
        """Mark it in the browser for a few seconds."""
        return self._page.highlight(self)

    @property
    def _frame(self) -> Frame:
        return self._document.world.frame

    @property
    def _tab(self) -> Tab:
        return self._frame.tab

    @property
    def _page(self) -> "Page":
        page: Page = self._tab.browser.session.page._on(self._tab)
        return page

    def _call(self, function: str, *args: object) -> Any:
        """The value of `api.function(element, ...args)` in our world. One round trip."""
        try:
            answer = self._document.world.call("onElement", self._id, function, *args)
        except StaleRef:
            raise self._stale("the page has navigated, or its frame is gone") from None
        if answer is None:
            raise self._stale("it is no longer in the page")
        return answer[0]

    def _handle(self) -> JSHandle:
        """For CDP commands that take an `objectId`, on `self._frame.channel`."""
        self._call("identify")
        if handle := self._document.world.handle("elementOf", self._id):
            return handle
        raise self._stale("it is no longer in the page")

    def _stale(self, why: str) -> StaleRef:
        return StaleRef(f"{self} is stale: {why}.", NEW_SNAPSHOT)

    def _check_unchanged(self) -> None:
        """Until the first action after a snapshot, it must be what that snapshot showed."""
        shown = self._named_by_ref and self._document.shown.get(self.ref)
        if not shown or self.ref in self._document.acted_on:
            return
        if not (now := self._call("appearance", shown.context)):
            return
        role, name, context = now
        if (role, name) != shown[:2]:
            change = f"it has changed to {_label(role, name)}"
        elif shown.context and context != shown.context[1]:
            where, was = shown.context[:2]
            change = f"it was {where} {quoted(str(was))}, which has changed to {quoted(context)}"
        else:
            return
        message = f"@{self.ref} ({_label(*shown[:2])}) is stale: {change}."
        raise StaleRef(message, NEW_SNAPSHOT)

    def _mark_acted_on(self) -> None:
        """From now on it may change, as a Play button becomes Pause."""
        self._document.acted_on.add(self.ref)

    def _release(self) -> None:
        """Its ref is shown with what it is now, which an earlier snapshot must not overrule."""
        shown = self._document.shown.get(self.ref)
        if shown and (shown.context or shown[:2] != (self.role, self.name)):
            self._document.shown[self.ref] = Shown(self.role, self.name, None)

    def _as_data(self) -> dict[str, object]:
        return {"ref": self.ref, "role": self.role, "name": self.name}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Element):
            return NotImplemented
        return self._document is other._document and self._id == other._id

    def __hash__(self) -> int:
        return hash((self._document, self._id))

    def __str__(self) -> str:
        return f"@{self.ref} ({_label(self.role, self.name)})"

    def __repr__(self) -> str:
        return f"<Element @{self.ref} {_label(self.role, self.name)}>"


def element_of_ref(tab: Tab, ref: str) -> Element:
    """The element that has a ref, which may turn out to be stale. Sends no command."""
    document, element_id = tab.browser.state(Refs).home(ref)
    role, name, _ = document.shown.get(ref) or ("element", "", None)
    element = Element(document, element_id, role, name)
    element.ref, element._named_by_ref = ref, True
    return element


def elements_of_nodes(frame: Frame, backend_node_ids: Sequence[int]) -> dict[int, Element]:
    """The elements of a frame that CDP has named, without those that no longer exist."""
    document = Document.of(frame)
    handles = adopt_all(document.world, backend_node_ids)
    identities = document.world.call("identifyAll", *handles.values())
    elements = {}
    for node, identity in zip(handles, identities, strict=True):
        elements[node] = Element(document, *identity)
        elements[node]._backend_id = node
    return elements


def frame_owner(frame: Frame) -> Element:
    """The <iframe> that shows a frame."""
    assert frame.parent
    document = Document.of(frame.parent)
    return Element(document, owner_id(document, frame), "Iframe", "")


def owner_id(document: Document, frame: Frame) -> int:
    """The id, in a document, of the element that shows one of its frames."""
    if frame not in document.owners:
        world = document.world
        node = world.send("DOM.getFrameOwner", {"frameId": frame.id})["backendNodeId"]
        live = {each: key for each, key in document.owners.items() if not each.detached}
        document.owners = live | {frame: world.call("idOf", world.adopt(node))}
    return document.owners[frame]


def content_frame(element: Element) -> Frame | None:
    """The frame that an <iframe> shows; None for any other element."""
    handle = element._handle()
    node = handle.world.send("DOM.describeNode", {"objectId": handle.object_id})["node"]
    frame = element._tab.frames.get(node.get("frameId", ""))
    return frame if frame is not element._frame else None  # <html> names its own frame
