"""The frames of a tab, and how far each has loaded, as the pump hears of them."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from cdp_repl.wire.connection import Json

if TYPE_CHECKING:
    from cdp_repl.browser.tab import Tab, TabChannel


class Frame:
    """One frame. A cross-site frame is a target of its own, and so has its own channel.

    Attributes:
        document: A new object for each document that the frame shows.
        context_id: The execution context of the page's own scripts, once there is one.
        lifecycle: What the document has reached: DOMContentLoaded, load, networkIdle and so on.
        response: The loader id and status of the latest document to arrive, shown or not.
        status: The HTTP status that the document came with, if we saw it arrive.
    """

    def __init__(self, frame_id: str, parent: "Frame | None", channel: "TabChannel") -> None:
        self.id = frame_id
        self.parent = parent
        self.channel = channel
        self.url = self.name = self.loader_id = ""
        self.document = object()
        self.context_id: int | None = None
        self.lifecycle: set[str] = set()
        self.loading = False
        self.failed = False
        self.status: int | None = None
        self.detached = False
        self.response: tuple[str, int] | None = None

    @property
    def tab(self) -> "Tab":
        return self.channel.tab

    @property
    def children(self) -> list["Frame"]:
        return [frame for frame in self.tab.frames.copy().values() if frame.parent is self]

    @property
    def is_parsing(self) -> bool:
        return self.loading and "DOMContentLoaded" not in self.lifecycle

    def has_response(self, loader_id: str) -> bool:
        return bool(self.response and self.response[0] == loader_id)

    def detach(self) -> None:
        self.drop_document()
        self.detached = True
        self.tab.frames.pop(self.id, None)

    def drop_document(self) -> None:
        self.document = object()
        for child in self.children:
            child.detach()

    def __repr__(self) -> str:
        return f"<Frame {self.url!r}>"


def _ensure(channel: "TabChannel", frame_id: str, parent_id: str | None) -> Frame:
    frames = channel.tab.frames
    if frame_id not in frames:
        frames[frame_id] = Frame(frame_id, frames.get(parent_id or ""), channel)
    frame = frames[frame_id]
    frame.parent = frame.parent or frames.get(parent_id or "")
    if frame.channel is not channel:  # it moved to another process
        frame.channel, frame.context_id = channel, None
        frame.drop_document()
    return frame


def _describe(channel: "TabChannel", info: Json) -> Frame:
    frame = _ensure(channel, info["id"], info.get("parentId"))
    frame.url = info.get("unreachableUrl") or info["url"] + info.get("urlFragment", "")
    frame.failed = "unreachableUrl" in info
    frame.name = info.get("name", "")
    frame.loader_id = info["loaderId"]
    if "parentId" not in info:
        channel.tab.main_frame = frame
        channel.tab.adopted_loader = channel.tab.adopted_loader or frame.loader_id
    return frame


def load_tree(channel: "TabChannel", tree: Json) -> None:
    """Take in the frames that a target had before we attached."""
    _describe(channel, tree["frame"])
    for child in tree.get("childFrames", ()):
        load_tree(channel, child)


def _attached(channel: "TabChannel", params: Json) -> None:
    _ensure(channel, params["frameId"], params["parentFrameId"])


def _navigated(channel: "TabChannel", params: Json) -> None:
    frame = _describe(channel, params["frame"])
    restored = params.get("type") == "BackForwardCacheRestore"
    frame.drop_document()
    frame.lifecycle = {"DOMContentLoaded", "load", "networkIdle"} if restored else set()
    loader_id, status = frame.response or ("", None)
    frame.status = status if loader_id == frame.loader_id else None
    if restored:  # its frames come back without events of their own
        channel.then("Page.getFrameTree", None, lambda got: load_tree(channel, got["frameTree"]))


def _context_created(channel: "TabChannel", params: Json) -> None:
    about = params["context"].get("auxData", {})
    if about.get("isDefault") and "frameId" in about:
        _ensure(channel, about["frameId"], None).context_id = params["context"]["id"]


def _contexts_destroyed(channel: "TabChannel", params: Json) -> None:
    destroyed = params.get("executionContextId")  # None when all are cleared
    for frame in channel.tab.frames.values():
        if frame.channel is channel and destroyed in (None, frame.context_id):
            frame.context_id = None
            frame.document = object()


def _of_frame(update: Callable[[Frame, Json], None]) -> Callable[["TabChannel", Json], None]:
    def handle(channel: "TabChannel", params: Json) -> None:
        if frame := channel.tab.frames.get(params.get("frameId", "")):
            update(frame, params)

    return handle


def _detached(frame: Frame, params: Json) -> None:
    if params.get("reason") != "swap":
        frame.detach()


def _lifecycle(frame: Frame, params: Json) -> None:
    if params["loaderId"] == frame.loader_id:
        frame.lifecycle.add(params["name"])


def _response(frame: Frame, params: Json) -> None:
    if params["type"] == "Document":
        frame.response = params["loaderId"], params["response"]["status"]


HANDLERS: dict[str, Callable[["TabChannel", Json], None]] = {
    "Page.frameAttached": _attached,
    "Page.frameNavigated": _navigated,
    "Page.frameDetached": _of_frame(_detached),
    "Page.lifecycleEvent": _of_frame(_lifecycle),
    "Page.navigatedWithinDocument": _of_frame(lambda f, params: setattr(f, "url", params["url"])),
    "Page.frameStartedLoading": _of_frame(lambda frame, _: setattr(frame, "loading", True)),
    "Page.frameStoppedLoading": _of_frame(lambda frame, _: setattr(frame, "loading", False)),
    "Network.responseReceived": _of_frame(_response),
    "Runtime.executionContextCreated": _context_created,
    "Runtime.executionContextDestroyed": _contexts_destroyed,
    "Runtime.executionContextsCleared": _contexts_destroyed,
}
