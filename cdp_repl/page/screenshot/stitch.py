"""Picturing an element or a whole page, one viewport at a time.

Chrome can draw beyond the viewport in one go, but that resizes the page, and shows nothing that
is drawn only near the viewport or lies in a pane.
"""

import io
import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from cdp_repl.browser.frames import Frame
from cdp_repl.errors import ElementError, Error
from cdp_repl.page.dom.geometry import Box, Placement, overlap
from cdp_repl.page.dom.handle import frame_owner
from cdp_repl.page.dom.world import World
from cdp_repl.page.screenshot.capture import capture
from cdp_repl.page.screenshot.settle import Settler
from cdp_repl.page.snapshot import annotate
from cdp_repl.page.snapshot.annotate import Annotation, find_annotations
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import current_deadline, grace

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS = 250_000_000  # 1 GB while it is stitched
MAX_FEED_LOADS = 3
# Scripts reveal content once it is some way into view, so the bottom of a tile is taken again.
_STEP = 0.8
_REST = 1e7


@dataclass
class Picture:
    """Tiles and labels, placed in CSS pixels from the picture's corner. Later tiles lie on top."""

    ratio: float
    width: float = 0
    height: float = 0
    tiles: list[tuple[float, float, "Image"]] = field(default_factory=list)
    annotations: dict[str, Annotation] = field(default_factory=dict)

    def image(self) -> "Image":
        from PIL import Image

        size = self.pixels(self.width) or 1, self.pixels(self.height) or 1
        whole = Image.new("RGB", size, "white")
        while self.tiles:
            x, y, tile = self.tiles.pop(0)
            whole.paste(tile, (self.pixels(x), self.pixels(y)))
        return whole

    def pixels(self, length: float) -> int:
        return math.floor(length * self.ratio + 0.5)

    def label(self, annotation: Annotation, x: float, y: float) -> None:
        """Add a label, moved by an offset, unless an earlier tile showed more of its element."""
        node, box = annotation
        known = self.annotations.get(node.ref)
        if not known or known.box.width * known.box.height < box.width * box.height - 1:
            self.annotations[node.ref] = Annotation(node, replace(box, x=box.x + x, y=box.y + y))


class Stitcher:
    """Takes the tiles of subjects in one frame.

    Attributes:
        notes: What the pictures lack.
        scrolled: Whether anything had to be scrolled.
    """

    def __init__(self, frame: Frame, *, annotated: bool) -> None:
        self.notes: list[str] = []
        self.scrolled = False
        self.frame = frame
        self.world = World.of(frame)
        self.settler = Settler(self.world)
        self.loading_images = 0
        self._annotated = annotated
        self._outer: list[tuple[World, int]] = []  # each <iframe> around the frame
        while frame.parent:
            owner = frame_owner(frame)
            self._outer.append((owner.world, owner.id))
            frame = frame.parent
        self._top = World.of(frame)
        self._ratio: float = self._top.call("pixelRatio")
        self._is_zoomed = False

    @contextmanager
    def staged(self) -> Iterator[None]:
        """Put every scroll position and overlay back after the block."""
        try:
            yield
        finally:
            worlds = [self.world, *(world for world, _ in self._outer)]
            with grace(2), suppress(Error):
                for ending in [world.submit("endPicture") for world in worlds if world.alive]:
                    ending.result()

    def begin(self, subject: int | str) -> Json | None:
        """Choose the subject: an element's id, "page" or "pane". None if there is none."""
        facts: Json | None = self.world.call("beginPicture", subject)
        top = facts
        for world, owner in self._outer:
            top = world.call("beginPicture", owner)
        if facts and top:
            self._is_zoomed = top["isZoomed"]
            self._check_size(Box(*facts["box"]))
        return facts

    def take(self, *, is_content: bool) -> Picture:
        """Go through the subject row by row. It may grow on the way, as its images arrive."""
        picture, on_top = Picture(self._ratio), []
        until = current_deadline(self.frame.tab.browser.settings.timeout)
        x = y = bottom = 0.0
        feed_loads, limit, before = 0, _REST, None
        while True:
            tile = self._frame_tile(x, y)
            box, seen = Box(*tile["box"]), Box(*tile["seen"])
            self._check_size(box)
            if (
                before
                and box.height > before["box"][3] + 1
                and y + 3 * seen.height > before["box"][3]
            ):
                feed_loads += tile["elements"] > before["elements"]
            if feed_loads > MAX_FEED_LOADS and before and limit == _REST:
                limit = before["box"][3]
                self.notes.append(
                    "The page loads more as it is scrolled, and continues below this picture."
                )
            before = tile
            left, top = seen.x - box.x, seen.y - box.y
            if seen.width < 1 or seen.height < 1:
                break
            on_top += self._add_tile(picture, tile)
            right, reached = left + seen.width, top + seen.height
            if x + 1 < right < box.width - 1:
                x = right - 1
                continue
            if reached >= min(box.height, limit) - 1 or reached <= bottom:
                break
            if until.remaining < 2 + picture.width * picture.height * self._ratio**2 / 2e7:
                self.notes.append("Time ran out before the end; allow more with `--timeout MS`.")
                break
            x, y, bottom = 0, top + seen.height * _STEP, reached
        if not picture.tiles:
            raise ElementError(
                "The element lies outside what the page can show.",
                "Open or scroll whatever hides it first.",
                code="not_visible",
            )
        if is_content and tile["hasPopups"] and len(picture.tiles) > 1:
            tile = self.world.call("frameTile", True)
            on_top += self._add_tile(picture, tile, only_kept=True)
        picture.tiles += on_top
        self._crop(picture, box, ends_early=limit != _REST)
        return picture

    def _check_size(self, box: Box) -> None:
        limit = annotate.MAX_PIXELS if self._annotated else MAX_PIXELS
        if box.width * box.height * self._ratio**2 > limit:
            what = "to annotate" if self._annotated else "to take"
            message = f"The picture is too large {what}: over {limit:,} pixels."
            raise Error(message, "Take the viewport, or one element.", code="too_large")

    def _show(self, x: float, y: float) -> bool:
        """Scroll a point of the subject into view, through the frames around it."""
        moved, part = self.world.call("showPart", [x, y, _REST, _REST])
        frame = self.frame
        for world, _ in self._outer:
            owner = frame_owner(frame)
            (left, top, _, _), across, down = owner.call("frameBox")
            corner = Box(*owner.call("box"))
            left, top = left - corner.x + part[0] * across, top - corner.y + part[1] * down
            also, part = world.call("showPart", [left, top, part[2] * across, part[3] * down])
            moved, frame = moved or also, owner.frame
        return bool(moved)

    def _frame_tile(self, x: float, y: float) -> Json:
        """Scroll, wait and measure. Boxes are in the tab's viewport."""
        moved = self._show(x, y)
        self.settler.wait(scrolled=moved)
        if moved and self._show(x, y):  # what arrived has shifted it
            self.settler.wait(scrolled=True)
        self.scrolled |= moved
        tile: Json = self.world.call("frameTile", False)
        self.loading_images = max(self.loading_images, tile["images"])
        if self._outer:
            placement, frame = Placement(self.frame), self.frame
            seen = placement.seen_in_tab(Box(*tile["seen"]))
            for world, _ in self._outer:
                outer, frame = world.call("frameTile", False), frame.parent or frame
                seen = seen and overlap(seen, Placement(frame).in_tab(Box(*outer["seen"])))
            tile["box"] = list(vars(placement.in_tab(Box(*tile["box"]))).values())
            tile["seen"] = list(vars(seen).values()) if seen else [0, 0, 0, 0]
            self.world.call("nextFrame")  # another process draws at its own pace
        if tile["cover"] and (note := f"{tile['cover']} covers some of it.") not in self.notes:
            self.notes.append(note)
        return tile

    def _add_tile(
        self, picture: Picture, tile: Json, *, only_kept: bool = False
    ) -> list[tuple[float, float, "Image"]]:
        """Capture the view, and give the overlays in it, which no later tile may paint over."""
        box, seen = Box(*tile["box"]), Box(*tile["seen"])
        view = self._capture()

        def piece(area: Box) -> tuple[float, float, "Image"]:
            corners = (area.x, area.y, area.x + area.width, area.y + area.height)
            left, top, right, bottom = map(picture.pixels, corners)
            cut = view.crop((left, top, min(right, view.width), min(bottom, view.height)))
            x, y = left - picture.pixels(box.x), top - picture.pixels(box.y)
            return x / self._ratio, y / self._ratio, cut

        if not only_kept:
            x, y, cut = piece(seen)
            picture.tiles.append((x, y, cut))
            picture.width = max(picture.width, x + cut.width / self._ratio)
            picture.height = max(picture.height, y + cut.height / self._ratio)
        for annotation in find_annotations(self.frame.tab, seen) if self._annotated else ():
            picture.label(annotation, seen.x - box.x, seen.y - box.y)
        return [piece(area) for each in tile["kept"] if (area := overlap(Box(*each), seen))]

    def _capture(self) -> "Image":
        from PIL import Image

        tab, params = self.frame.tab, {"format": "png", "optimizeForSpeed": True}
        if self._is_zoomed:  # the whole layout viewport, at its own size
            port = tab.channel.call("Page.getLayoutMetrics")["cssLayoutViewport"]
            size = {"width": port["clientWidth"], "height": port["clientHeight"]}
            params["clip"] = {"x": port["pageX"], "y": port["pageY"], **size, "scale": 1}
        return Image.open(io.BytesIO(capture(tab, params))).convert("RGB")

    def _crop(self, picture: Picture, box: Box, *, ends_early: bool) -> None:
        """Cut off what could not be brought into view, and say so."""
        left = max(0, min(x for x, _, _ in picture.tiles))
        top = max(0, min(y for _, y, _ in picture.tiles))
        picture.tiles = [(x - left, y - top, tile) for x, y, tile in picture.tiles]
        picture.width, picture.height = picture.width - left, picture.height - top
        labels, picture.annotations = picture.annotations.values(), {}
        for annotation in labels:
            picture.label(annotation, -left, -top)
        if max(box.width - picture.width, box.height - picture.height) > 2 and not ends_early:
            shown, whole = (f"{each.width:.0f} by {each.height:.0f}" for each in (picture, box))
            self.notes.append(f"It shows {shown} of {whole} CSS pixels; the rest is cut off.")
