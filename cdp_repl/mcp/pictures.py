"""A screenshot as content of a tool's result."""

import base64
import io
from pathlib import Path

from mcp import types
from PIL import Image

from cdp_repl.errors import Error
from cdp_repl.files import read_bytes
from cdp_repl.text import printable

# Models' APIs refuse a larger picture, and then every later turn of the conversation.
MAX_BYTES = 3_700_000
MAX_SIDE = 2000
_CLOSER = "For detail, take the viewport or one element."


def attached(path: Path) -> list[types.ContentBlock]:
    """The picture, and a note if it had to be made smaller than its file."""
    try:
        data = read_bytes(path)
        with Image.open(io.BytesIO(data)) as image:
            if max(image.size) <= MAX_SIDE and len(data) <= MAX_BYTES:
                return [_content(data, image.format or "PNG")]
            return _reduced(image)
    except Image.DecompressionBombError:
        return [types.TextContent(text=f"The picture is too large to attach. {_CLOSER}")]
    except Error as error:
        return [types.TextContent(text=printable(str(error)))]


def _reduced(image: Image.Image) -> list[types.ContentBlock]:
    size, kind = image.size, image.format or "PNG"
    image.thumbnail((MAX_SIDE, MAX_SIDE), Image.Resampling.LANCZOS)
    if len(data := _encoded(image, kind)) > MAX_BYTES:
        data = _encoded(image.convert("RGB"), kind := "JPEG")
    if image.size == size:
        return [_content(data, kind)]
    note = "Scaled from {}x{} to {}x{}; the file has the full size.".format(*size, *image.size)
    return [_content(data, kind), types.TextContent(text=f"{note} {_CLOSER}")]


def _encoded(image: Image.Image, kind: str) -> bytes:
    image.save(file := io.BytesIO(), kind)
    return file.getvalue()


def _content(data: bytes, kind: str) -> types.ImageContent:
    encoded = base64.b64encode(data).decode()
    return types.ImageContent(data=encoded, mime_type=f"image/{kind.lower()}")
