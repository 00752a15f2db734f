"""The verb that takes screenshots."""

import base64
import io
import re
import time
from collections.abc import Sequence
from functools import partial
from html import escape
from os import PathLike
from pathlib import Path
from typing import Any

from cdp_repl.browser.tab import Tab
from cdp_repl.commands import PageHandle, verb
from cdp_repl.errors import Error, UsageError
from cdp_repl.files import StrPath, write_file
from cdp_repl.page.dom.geometry import Box
from cdp_repl.page.dom.locate import Target, with_element
from cdp_repl.page.dom.world import World
from cdp_repl.page.screenshot.capture import capture
from cdp_repl.page.screenshot.stitch import Picture
from cdp_repl.page.screenshot.subjects import images_note, picture_element, picture_page
from cdp_repl.page.snapshot.annotate import Annotation, draw_annotations, find_annotations
from cdp_repl.page.snapshot.rows import line_of
from cdp_repl.render import Result
from cdp_repl.settings import folder

MAX_CACHED = 100
_MAX_SIDES = {"jpeg": 65_500, "webp": 16_383}
_FORMATS = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".webp": "webp"}
_FILE = re.compile(r"^(~|\.{0,2})[/\\]|[^\s.]\.(png|jpe?g|webp|gif|bmp|tiff?|avif|pdf|txt)$", re.I)


class Screenshot(Result):
    """A saved picture, which a notebook shows inline.

    Attributes:
        path: The file.
        data: Its bytes.
        mime_type: Such as image/png.
        annotations: With `annotate`, each labelled element's snapshot row and box.
        notes: What the picture lacks, such as images that had not loaded.
    """

    def __init__(
        self,
        path: Path,
        data: bytes,
        mime_type: str,
        annotations: Sequence[Annotation] = (),
        notes: Sequence[str] = (),
    ) -> None:
        self.path = path
        self.data = data
        self.mime_type = mime_type
        self.annotations = annotations
        self.notes = list(notes)

    def to_text(self) -> str:
        legend = (line_of(node._replace(depth=0)) for node, _ in self.annotations)
        return "\n".join([f"Saved {self.path}", *self.notes, *legend])

    def to_json(self) -> dict[str, Any]:
        labels = [
            {"ref": node.ref, "role": node.role, "name": node.name, "box": box.to_json()}
            for node, box in self.annotations
        ]
        extras = {"annotations": labels, "notes": self.notes}
        return {"path": str(self.path)} | {name: each for name, each in extras.items() if each}

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        picture = base64.b64encode(self.data).decode()
        if not self.notes:
            return {self.mime_type: picture}
        # A notebook shows one type of a bundle, and HTML comes first.
        image = f'<img src="data:{self.mime_type};base64,{picture}">'
        notes = "".join(f"<p>{escape(note)}</p>" for note in self.notes)
        return {self.mime_type: picture, "text/html": notes + image}


def _cache_path() -> Path:
    """A new name in our cache folder, which keeps only the newest pictures."""
    cache = folder("cache") / "screenshots"
    for old in sorted(cache.glob("*.png"), reverse=True)[MAX_CACHED - 1 :]:
        old.unlink(missing_ok=True)
    return cache / f"{time.time_ns()}.png"


class ScreenshotVerbs(PageHandle):
    @verb(
        "screenshot",
        group="See",
        does="read",
        needs="rendering",
        touches="files",
        brief="A picture of the view or of an element. full: the whole page. annotate: draw refs.",
    )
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
        if isinstance(target, PathLike) or (isinstance(target, str) and names_a_file(target)):
            if path is not None:
                raise UsageError(f"{target} is a path, where a SEL belongs.", "Put the SEL first.")
            target, path = None, target
        kind = _FORMATS.get(Path(path).suffix.lower()) if path else "png"
        if kind is None:
            raise UsageError(
                f"{path} is not an image file name.", "Use the extension .png, .jpg or .webp."
            )
        if full and target is not None:
            raise UsageError(
                "--full is for the whole page.",
                "A screenshot of an element always shows all of it.",
            )
        tab = self._tab
        if target is None and not full:
            data, annotations, notes = _take_view(tab, kind, annotate)
        else:
            picture, notes = (
                picture_page(tab, annotated=annotate)
                if target is None
                else with_element(tab, target, partial(picture_element, annotated=annotate))
            )
            annotations = list(picture.annotations.values())
            data = _encoded(picture, kind, annotations)
        saved = write_file(path or _cache_path(), data, private=not path)
        return Screenshot(saved, data, f"image/{kind}", annotations, notes)


def _take_view(tab: Tab, kind: str, annotate: bool) -> tuple[bytes, list[Annotation], list[str]]:
    world = World.of(tab.main_frame)
    area = Box(0, 0, *world.call("viewportSize"))  # the picture includes the scroll bars
    annotations = find_annotations(tab, area) if annotate else []
    loading = world.call("countLoadingImages")
    data = capture(tab, {"format": kind})
    if not data:
        raise _too_large(kind, area.width, area.height)
    if annotations:
        data = draw_annotations(data, kind, area.width, annotations)
    return data, annotations, images_note(loading)


def _encoded(picture: Picture, kind: str, annotations: list[Annotation]) -> bytes:
    image, file = picture.image(), io.BytesIO()
    if max(image.size) > _MAX_SIDES.get(kind, max(image.size)):
        raise _too_large(kind, *image.size)
    if annotations:
        image.save(file, "bmp")
        return draw_annotations(file.getvalue(), kind, picture.width, annotations)
    image.save(file, kind, quality=90, compress_level=3)
    return file.getvalue()


def _too_large(kind: str, width: float, height: float) -> Error:
    message = f"A {kind} cannot be {width:g} by {height:g} pixels."
    return Error(message, "Take a part of the page, or a .png.", code="too_large")


def names_a_file(word: str) -> bool:
    return bool(_FILE.search(word)) and not word.startswith(("text=", "xpath=", "css=", "//"))
