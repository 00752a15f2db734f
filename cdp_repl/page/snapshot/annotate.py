"""Labelling a screenshot with refs. The labels are drawn on the image, never in the page."""

import io
from collections import defaultdict
from itertools import cycle
from typing import TYPE_CHECKING, NamedTuple

from cdp_repl.browser.tab import Tab
from cdp_repl.errors import Error, StaleRef
from cdp_repl.page.dom.geometry import Box, Placement, overlap
from cdp_repl.page.dom.refs import Document, Refs
from cdp_repl.page.dom.world import World
from cdp_repl.page.snapshot.capture import choose_controls
from cdp_repl.page.snapshot.rows import Node

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS = 80_000_000  # about 400 MB while it is drawn on
_COLOURS = ("#d81b60", "#1565c0", "#2e7d32", "#6a1b9a", "#bf360c")
_FONT_SIZE = 12
_SLIVER = 2  # CSS pixels; a label on less seems to belong to a neighbour
_Corners = tuple[int, int, int, int]


class Annotation(NamedTuple):
    """A labelled element. Its box is in CSS pixels from the picture's corner."""

    node: Node
    box: Box


def find_annotations(tab: Tab, area: Box) -> list[Annotation]:
    """The elements with refs that can be seen in an area of the tab's viewport."""
    if area.width * area.height * World.of(tab.main_frame).call("pixelRatio") ** 2 > MAX_PIXELS:
        message = f"The picture is too large to annotate: over {MAX_PIXELS:,} pixels."
        raise Error(message, "Take the viewport, or one element.", code="too_large")
    annotations: list[Annotation] = []

    def seen(nodes: list[Node]) -> list[Node]:
        boxes = _seen_boxes(tab, nodes, area)
        annotations.extend(Annotation(node, boxes[node.ref]) for node in nodes if node.ref in boxes)
        return [node for node, _ in annotations]

    choose_controls(tab, seen)
    return annotations


def _seen_boxes(tab: Tab, nodes: list[Node], area: Box) -> dict[str, Box]:
    by_document: defaultdict[Document, dict[str, int]] = defaultdict(dict)
    for node in nodes:
        document, element_id = tab.browser.state(Refs).home(node.ref)
        by_document[document][node.ref] = element_id
    boxes = {}
    for document, ids in by_document.items():
        try:
            placement = Placement(document.world.frame)
            found = document.world.call("seenBoxes", list(ids.values()))
        except StaleRef:  # a frame that has just moved on
            continue
        for ref, box in zip(ids, found, strict=True):
            if (
                box
                and (placed := placement.seen_in_tab(Box(*box)))
                and (seen := overlap(placed, area))
                and min(seen.width, seen.height) >= _SLIVER
            ):
                boxes[ref] = Box(seen.x - area.x, seen.y - area.y, seen.width, seen.height)
    return boxes


def draw_annotations(
    picture: bytes, kind: str, width: float, annotations: list[Annotation]
) -> bytes:
    """A picture that is `width` CSS pixels wide, with an outline and a label for each element."""
    from PIL import Image, ImageDraw, ImageFilter, ImageFont

    image = Image.open(io.BytesIO(picture)).convert("RGB")
    scale = image.width / width
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(_FONT_SIZE * scale)
    # How much a label would hide at each pixel: the page's detail, other elements, other labels.
    busy = image.convert("L").filter(ImageFilter.FIND_EDGES).point(lambda edge: min(edge, 64))
    marker = ImageDraw.Draw(busy)
    outlines = [_corners(box, scale) for _, box in annotations]
    for corners, colour in zip(outlines, cycle(_COLOURS)):
        pen.rectangle(corners, outline=colour, width=round(1.5 * scale) or 1)
        marker.rectangle(corners, outline=64, width=round(scale) or 1)
    for (node, _), corners, colour in zip(annotations, outlines, cycle(_COLOURS)):
        size = round(pen.textlength(node.ref, font) + 4 * scale), round((_FONT_SIZE + 2) * scale)
        left, top, right, bottom = label = _least_covering(busy, corners, *size)
        marker.rectangle(label, 255)
        pen.rectangle(label, colour)
        pen.text(((left + right) / 2, (top + bottom) / 2), node.ref, "white", font, "mm")
    drawn = io.BytesIO()
    image.save(drawn, kind, quality=90, compress_level=3)
    return drawn.getvalue()


def _corners(box: Box, scale: float) -> _Corners:
    left, top = round(box.x * scale), round(box.y * scale)
    return left, top, left + round(box.width * scale), top + round(box.height * scale)


def _least_covering(busy: "Image", outline: _Corners, wide: int, high: int) -> _Corners:
    """The place that touches an outline where a label hides least; on a tie, the earlier one."""
    left, top, right, bottom = outline
    above, below, flush = top - high - 1, bottom + 1, right - wide
    starts = [(left, above), (left - wide - 1, top), (right + 1, top), (flush, above)]
    starts += [(flush - 2, top + 2), (left, below), (flush, below)]

    def in_picture(x: int, y: int) -> _Corners:
        x, y = max(0, min(x, busy.width - wide - 1)), max(0, min(y, busy.height - high - 1))
        return x, y, x + wide, y + high

    places = (in_picture(*start) for start in starts)
    return min(places, key=lambda place: sum(busy.crop(place).tobytes()))
