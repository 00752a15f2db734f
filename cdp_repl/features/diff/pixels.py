"""Comparing two pictures."""

import base64
import io
from functools import cached_property, reduce
from html import escape
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageDraw

from cdp_repl.errors import Error
from cdp_repl.features.diff.result import Diff
from cdp_repl.files import StrPath, write_file
from cdp_repl.page.dom.geometry import Box
from cdp_repl.render.html import NO_MATH
from cdp_repl.text import printable

Region = tuple[int, int, int, int]  # left, top, right, bottom

_MARK = (230, 20, 60)
_FADE = 0.75
_DRAWN_SIZE = (900, 4000)
_MARGIN = 24  # pixels around a small difference, in its box and its enlargement


def decoded(data: bytes, source: Path) -> Image.Image:
    """A picture as it looks on white."""
    try:
        picture = Image.open(io.BytesIO(data)).convert("RGBA")
    except Image.DecompressionBombError:
        hint = "Compare a part of the page, with `-s SEL`."
        raise Error(f"{source} has too many pixels to compare.", hint, code="too_large") from None
    except (OSError, SyntaxError, ValueError):  # what Pillow raises for a damaged file
        message = f"{source} is not a picture, or is damaged."
        raise Error(message, "Make one with `screenshot PATH`.", code="file") from None
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")


def _differing(before: Image.Image, after: Image.Image, threshold: float) -> Image.Image:
    """A mask of the pixels that differ, or that only one of the pictures has."""
    mask = Image.new("L", (max(before.width, after.width), max(before.height, after.height)))
    for picture in (before, after):
        mask.paste(255, (0, 0, *picture.size))
    shared = (0, 0, min(before.width, after.width), min(before.height, after.height))
    channels = ImageChops.difference(before.crop(shared), after.crop(shared)).split()
    levels = [255 * (level > threshold * 255) for level in range(256)]
    mask.paste(reduce(ImageChops.lighter, channels).point(levels))
    return mask


def _png(picture: Image.Image) -> bytes:
    buffer = io.BytesIO()
    picture.save(buffer, "png")
    return buffer.getvalue()


class ScreenshotDiff(Diff):
    """The pixels that differ between two pictures.

    Attributes:
        different_pixels: How many differ, or lie outside one of the pictures.
        total_pixels: How many were looked at.
        box: The smallest rectangle around those that differ, in the picture's pixels.
        path: Where the marked picture was saved, if it was.
    """

    def __init__(
        self, before: Image.Image, after: Image.Image, threshold: float, labels: tuple[str, str]
    ) -> None:
        self._before, self._after, self._labels = before, after, labels
        self._mask = _differing(before, after, threshold)
        self.different_pixels = self._mask.histogram()[255]
        self.total_pixels = self._mask.width * self._mask.height
        self.changed = self.different_pixels > 0
        left, top, right, bottom = self._mask.getbbox() or (0, 0, 0, 0)
        self.box = Box(left, top, right - left, bottom - top) if self.changed else None
        self.path: Path | None = None

    def save(self, path: StrPath) -> Path:
        """Write a PNG of the later picture, faded, with the differences in red."""
        self.path = write_file(path, _png(self._marked))
        return self.path

    @cached_property
    def _marked(self) -> Image.Image:
        white = Image.new("RGB", self._mask.size, "white")
        marked = white.copy()
        marked.paste(self._after)
        marked = Image.blend(marked, white, _FADE)
        marked.paste(_MARK, mask=self._mask)
        return marked

    def to_text(self) -> str:
        sentences = [f"No difference in {self.total_pixels:,} pixels."]
        if box := self.box:
            share = self.different_pixels / self.total_pixels
            sentences = [
                f"{self.different_pixels:,} of {self.total_pixels:,} pixels differ ({share:.2%}), "
                f"within {box.width}×{box.height} at ({box.x}, {box.y})."
            ]
        if self._before.size != self._after.size:
            sizes = (f"{each.width}×{each.height}" for each in (self._before, self._after))
            sentences.append(f"The size changed from {' to '.join(sizes)}.")
        return " ".join(sentences + [f"Saved {self.path}"] * bool(self.path))

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {"message": self.to_text()}

    def _repr_html_(self) -> str:
        summary = f"<p>{escape(str(self))}</p>"
        if not self.changed:
            return f"<div {NO_MATH}>{summary}</div>"
        pictures, labels = (self._before, self._after, self._marked), (*self._labels, "difference")
        if region := self._small_region():
            figures = "".join(map(_figure, (_boxed(each, region) for each in pictures), labels))
            enlarged = (_enlarged(each, region) for each in pictures)
            figures += "".join(map(_figure, enlarged, ["enlarged"] * len(pictures)))
        else:
            figures = "".join(map(_figure, pictures, labels))
        grid = "display:grid;grid-template-columns:repeat(3,1fr);gap:1em"
        return f'<div {NO_MATH}><div style="{grid}">{figures}</div>{summary}</div>'

    def _small_region(self) -> Region | None:
        """What is around a difference that would be hard to see in the whole picture."""
        left, top, right, bottom = self._mask.getbbox() or (0, 0, 0, 0)
        width, height = self._mask.size
        if right - left + 2 * _MARGIN > width / 2 or bottom - top > height / 2:
            return None
        return (
            max(left - _MARGIN, 0),
            max(top - _MARGIN, 0),
            min(right + _MARGIN, width),
            min(bottom + _MARGIN, height),
        )


def _boxed(picture: Image.Image, region: Region) -> Image.Image:
    boxed = picture.copy()
    ImageDraw.Draw(boxed).rectangle(region, outline=_MARK, width=max(picture.width // 200, 1))
    return boxed


def _enlarged(picture: Image.Image, region: Region) -> Image.Image:
    part = picture.crop(region)
    scale = max(_DRAWN_SIZE[0] // 2 // max(part.size), 1)
    return part.resize((part.width * scale, part.height * scale), Image.Resampling.NEAREST)


def _figure(picture: Image.Image, label: str) -> str:
    small, label = picture.copy(), escape(printable(label))
    small.thumbnail(_DRAWN_SIZE)
    source = f"data:image/png;base64,{base64.b64encode(_png(small)).decode()}"
    return (
        f'<div style="min-width:0"><div title="{label}" style="font-weight:bold;overflow:hidden;'
        f'white-space:nowrap;text-overflow:ellipsis">{label}</div>'
        f'<img alt="{label}" src="{source}" style="max-width:100%;border:1px solid #8886"></div>'
    )
