"""The verb that takes screenshots."""

import base64
import re
import time
from collections.abc import Sequence
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import Any

from cdp_repl.browser.tab import Tab
from cdp_repl.errors import ElementError, Error, Timeout, UsageError
from cdp_repl.files import StrPath, write_file
from cdp_repl.page.dom.geometry import Box, overlap, reveal
from cdp_repl.page.dom.locate import Target, with_element
from cdp_repl.page.dom.world import World
from cdp_repl.page.snapshot.annotate import Annotation, draw_annotations, find_annotations
from cdp_repl.page.snapshot.rows import line_of
from cdp_repl.render import Result
from cdp_repl.settings import folder
from cdp_repl.verbs import PageHandle, verb
from cdp_repl.wire.deadline import deadline

MAX_CACHED = 100
STALL_SECONDS = 1
_FORMATS = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".webp": "webp"}
_FILE = re.compile(r"^(~|\.{0,2})[/\\]|[^\s.]\.(png|jpe?g|webp|gif|bmp|tiff?|avif|pdf|txt)$", re.I)


class Screenshot(Result):
    """A saved picture, which a notebook shows inline.

    Attributes:
        path: The file.
        data: Its bytes.
        mime_type: Such as image/png.
        annotations: With `annotate`, each labelled element's snapshot row and box.
    """

    def __init__(
        self, path: Path, data: bytes, mime_type: str, annotations: Sequence[Annotation] = ()
    ) -> None:
        self.path = path
        self.data = data
        self.mime_type = mime_type
        self.annotations = annotations

    def to_text(self) -> str:
        legend = (line_of(node._replace(depth=0)) for node, _ in self.annotations)
        return "\n".join([f"Saved {self.path}", *legend])

    def to_json(self) -> dict[str, Any]:
        labels = [
            {"ref": node.ref, "role": node.role, "name": node.name, "box": box.to_json()}
            for node, box in self.annotations
        ]
        return {"path": str(self.path)} | ({"annotations": labels} if labels else {})

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return {self.mime_type: base64.b64encode(self.data).decode()}


def _cache_path() -> Path:
    """A new name in our cache folder, which keeps only the newest pictures."""
    cache = folder("cache") / "screenshots"
    for old in sorted(cache.glob("*.png"), reverse=True)[MAX_CACHED - 1 :]:
        old.unlink(missing_ok=True)
    return cache / f"{time.time_ns()}.png"


class ScreenshotVerbs(PageHandle):
    @verb("screenshot", group="See", needs="rendering", touches="files")
    def screenshot(
        self,
        target: Target | StrPath | None = None,
        path: StrPath | None = None,
        *,
        full: bool = False,
        annotate: bool = False,
    ) -> Screenshot:
        """Save a picture of the page, or of one element.

        Args:
            target: A ref or a selector. It may be left out before a path.
            path: A .png, .jpg or .webp file; by default a new one in the cache folder.
            full: The whole page, not only what is in view.
            annotate: Label what can be acted on with its ref.
        """
        if isinstance(target, PathLike) or (isinstance(target, str) and _names_a_file(target)):
            if path is not None:
                raise UsageError(f"{target} is a path, where a SEL belongs.", "Put the SEL first.")
            target, path = None, target
        kind = _FORMATS.get(Path(path).suffix.lower()) if path else "png"
        if kind is None:
            raise UsageError(
                f"{path} is not the name of a picture.", "End it in .png, .jpg or .webp."
            )
        if full and target is not None:
            raise UsageError("--full is for the whole page.", "An element is always taken whole.")
        tab = self._tab
        box = None if target is None else with_element(tab, target, reveal)
        area, framing = _framing(tab, box, full)
        annotations = find_annotations(tab, area) if annotate else []
        data = _capture(tab, {"format": kind, **framing})
        if not data:
            message = f"Chrome could not make a {kind} of {area.width:g} by {area.height:g} pixels."
            raise Error(message, "Take a part of the page, or a .png.", code="too_large")
        if annotations:
            data = draw_annotations(data, kind, area.width, annotations)
        saved = write_file(path or _cache_path(), data, private=not path)
        return Screenshot(saved, data, f"image/{kind}", annotations)


def _capture(tab: Tab, params: dict[str, Any]) -> bytes:
    """Without the flag that `launch` passes, Chrome may never draw a tab that is behind another."""
    reply = tab.channel.submit("Page.captureScreenshot", params)
    try:
        with suppress(Timeout), deadline(STALL_SECONDS):
            reply.result()
        if not reply.done():
            tab.channel.submit("Page.bringToFront")
        return base64.b64decode(reply.result()["data"])
    finally:
        reply.cancel()


def _names_a_file(word: str) -> bool:
    return bool(_FILE.search(word)) and not word.startswith(("text=", "xpath=", "css=", "//"))


def _framing(tab: Tab, box: Box | None, full: bool) -> tuple[Box, dict[str, Any]]:
    """The area of the viewport that a picture shows, and the parameters that ask for it."""
    metrics = tab.channel.call("Page.getLayoutMetrics")
    view, content = metrics["cssVisualViewport"], metrics["cssContentSize"]
    left, top = view["pageX"], view["pageY"]
    if box is None and not full:
        # Unlike the metrics, the picture includes the scroll bars.
        return Box(0, 0, *World.of(tab.main_frame).call("viewportSize")), {}
    page = Box(-left, -top, content["width"], content["height"])
    area = page if box is None else overlap(_on_whole_pixels(box), page)
    if area is None:
        raise ElementError("The element lies outside the page.", code="not_visible")
    in_view = overlap(area, Box(0, 0, view["clientWidth"], view["clientHeight"])) == area
    clip = {**vars(area), "x": area.x + left, "y": area.y + top, "scale": 1}
    return area, {"clip": clip, "captureBeyondViewport": not in_view}


def _on_whole_pixels(box: Box) -> Box:
    x, y = round(box.x), round(box.y)
    return Box(x, y, round(box.x + box.width) - x or 1, round(box.y + box.height) - y or 1)
