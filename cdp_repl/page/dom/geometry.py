"""Boxes and points in the tab's viewport, through frames."""

from dataclasses import dataclass

from cdp_repl.browser.frames import Frame
from cdp_repl.browser.tab import Tab
from cdp_repl.errors import ElementError
from cdp_repl.page.dom.closed_roots import find_closed_roots
from cdp_repl.page.dom.handle import ElementHandle, content_frame, frame_owner
from cdp_repl.page.dom.refs import Document
from cdp_repl.render import Result
from cdp_repl.wire.deadline import NotYet


@dataclass(frozen=True, repr=False)
class Box(Result):
    """A rectangle, in CSS pixels."""

    x: float
    y: float
    width: float
    height: float

    def to_text(self) -> str:
        return "\n".join(f"{name + ':':8}{value:.10g}" for name, value in vars(self).items())


def overlap(one: Box, other: Box) -> Box | None:
    x, y = max(one.x, other.x), max(one.y, other.y)
    width = min(one.x + one.width, other.x + other.width) - x
    height = min(one.y + one.height, other.y + other.height) - y
    return Box(x, y, width, height) if width > 0 and height > 0 else None


class Placement:
    """Where a frame's viewport is drawn in the tab's. Frames may be scaled, but not rotated."""

    def __init__(self, frame: Frame) -> None:
        self._steps = []
        while frame.parent:
            box, *scale = frame_owner(frame).call("frameBox")
            self._steps.append((Box(*box), scale))
            frame = frame.parent

    def in_tab(self, box: Box) -> Box:
        """A box of the frame's viewport, in the tab's."""
        for step in self._steps:
            box = _placed(box, *step)
        return box

    def seen_in_tab(self, box: Box) -> Box | None:
        """As `in_tab`, for the part of the box that the frames around it do not cut off."""
        for content, scale in self._steps:
            if not (seen := overlap(_placed(box, content, scale), content)):
                return None
            box = seen
        return box


def _placed(box: Box, content: Box, scale: list[float]) -> Box:
    x, y = scale
    return Box(content.x + box.x * x, content.y + box.y * y, box.width * x, box.height * y)


def box_of(element: ElementHandle) -> Box | None:
    """The box of an element, or of its label if that is all that shows; None if not drawn."""
    box = element.call("box")
    return Placement(element.frame).in_tab(Box(*box)) if box else None


def box_in_view(element: ElementHandle) -> Box | None:
    """As `box_of`, in the visual viewport, which a pinch moves in the layout one."""
    visual = element.tab.channel.call("Page.getLayoutMetrics")["cssVisualViewport"]
    box = box_of(element)
    return box and Box(box.x - visual["offsetX"], box.y - visual["offsetY"], box.width, box.height)


def element_at(tab: Tab, x: float, y: float) -> ElementHandle | None:
    """The control at a point of the tab's viewport or, with none there, the innermost element."""
    frame, element = tab.main_frame, None
    while True:
        find_closed_roots(frame.channel)
        document = Document.of(frame)
        if not (identity := document.world.call("elementAt", x, y)):
            return element
        element = ElementHandle(document, *identity)
        if not frame.children or not (inner := content_frame(element)):
            return element
        (left, top, _, _), scale_x, scale_y = element.call("frameBox")
        frame, x, y = inner, (x - left) / scale_x, (y - top) / scale_y


def reveal(element: ElementHandle) -> Box:
    """Scroll a visible element into view and give its box, for use in `with_element`."""
    if not element.call("hasVisibleFace"):
        hint = "Open or scroll whatever hides it first."
        raise NotYet(ElementError(f"{element} is not visible.", hint, code="not_visible"))
    element.call("reveal")
    frame = element.frame
    while frame.parent:  # Chrome scrolls the frames of other processes only later
        owner = frame_owner(frame)
        if owner.frame.channel is not frame.channel:
            owner.call("reveal")
        frame = frame.parent
    return box_of(element) or Box(0, 0, 0, 0)
