"""Files that the browser shows in a viewer: PDFs, pictures, media and text."""

import mimetypes
from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from cdp_repl.browser.frames import Frame
from cdp_repl.errors import Error, StaleRef
from cdp_repl.page.dom.world import World
from cdp_repl.text import shortened, without_credentials
from cdp_repl.wire.io_stream import read_blob


def viewed_type(frame: Frame) -> str | None:
    """The media type of the file that a frame shows; None for a page."""
    with suppress(StaleRef):
        kind: str | None = World.of(frame).call("viewedFileType")
        return kind
    return None


def viewed_file(frame: Frame, kind: str) -> tuple[str, Iterator[bytes]]:
    """The name and the content of the file that a frame shows."""
    world, address = World.of(frame), urlsplit(frame.url)
    if not (blob := world.handle("viewedFile")):
        where = shortened(without_credentials(frame.url), 200)
        message = (
            f"The file cannot be read from the browser's viewer, and {where} no longer gives one."
        )
        hint = "Go `back`, and run `download` on the link or button that opens the file."
        raise Error(message, hint, code="download_failed")
    name = "" if address.scheme in ("blob", "data") else PurePosixPath(unquote(address.path)).name
    if "." not in name:
        name = (name or "download") + (mimetypes.guess_extension(kind) or "")

    def content() -> Iterator[bytes]:  # it keeps the handle, and so the blob, alive
        yield from read_blob(frame.channel, blob.object_id)

    return name, content()


def as_attachment(headers: list[dict[str, str]]) -> list[dict[str, str]]:
    """A response's headers, changed so that the browser saves it under the name that they give."""
    others = [each for each in headers if each["name"].lower() != "content-disposition"]
    given = next((each["value"] for each in headers if each not in others), "")
    parameters = given if "=" in given.partition(";")[0] else given.partition(";")[2]
    return [*others, {"name": "Content-Disposition", "value": f"attachment; {parameters}"}]
