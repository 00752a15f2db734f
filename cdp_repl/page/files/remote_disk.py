"""Files, for a browser that may not see our disk: a remote one, or a snap with its own /tmp."""

import base64
import mimetypes
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from cdp_repl.errors import CDPError, Error
from cdp_repl.page.dom.world import JSHandle, Pending, World
from cdp_repl.text import quoted
from cdp_repl.wire.connection import Json
from cdp_repl.wire.io_stream import read_blob

MAX_COPIED = 256 * 2**20  # the page holds a copy in memory
_CHUNK = 2**20
_CHUNKS_IN_FLIGHT = 8
_MTIME_TOLERANCE = 2000  # ms; FAT keeps even seconds


def _open_in_browser(world: World, paths: Sequence[str]) -> JSHandle:
    """A file input in no document, given paths. Chrome accepts any, whether it has them or not."""
    field = world.handle("newFileInput")
    assert field
    with suppress(CDPError):  # a service may forbid it
        world.send("DOM.setFileInputFiles", {"objectId": field.object_id, "files": list(paths)})
    return field


def _describe(world: World, files: Sequence[Path]) -> list[Json]:
    """What the browser finds at each path."""
    found: list[Json] = world.call("describeFiles", _open_in_browser(world, [*map(str, files)]))
    return found if len(found) == len(files) else [{"readable": False}] * len(files)


def _is_same(file: Path, found: Json) -> bool:
    """Another machine may well have another file at the same path."""
    ours = file.stat()
    return bool(
        found["readable"]
        and found["size"] == ours.st_size
        and abs(found["lastModified"] - ours.st_mtime * 1000) <= _MTIME_TOLERANCE
    )


def browser_sees(world: World, file: Path) -> bool:
    return _is_same(file, _describe(world, [file])[0])


def read_from_browser(world: World, path: str, size: int, name: str) -> Iterator[bytes]:
    """The content of a file on the browser's disk, which must have a given size."""
    got = -1
    with suppress(CDPError):
        if blob := world.handle("blobIn", _open_in_browser(world, [path])):
            got = 0
            for chunk in read_blob(world.channel, blob.object_id):
                got += len(chunk)
                yield chunk
    if got != size:
        message = (
            f"The browser saved {quoted(name)} on its own disk, and it cannot be copied from there."
        )
        raise Error(message, "Get its URL with `fetch` instead.", code="download_failed")


class Upload:
    """Files on their way to a page: by their paths if the browser can read them, else as copies.

    Attributes:
        is_copied: The browser cannot read them. Known after `prepare`.
    """

    def __init__(self, paths: list[Path]) -> None:
        self.paths = paths
        self.is_copied = False
        self._found: list[Json] | None = None
        self._copies: dict[World, list[JSHandle]] = {}

    def prepare(self, world: World) -> None:
        """Do all that takes time or may fail. The page notices none of it."""
        try:
            if self._found is None:
                inner = (path.rglob("*") if path.is_dir() else [path] for path in self.paths)
                files = [file for each in inner for file in each if file.is_file()]
                found = _describe(world, files) if files else []
                self.is_copied = not all(map(_is_same, files, found))
                self._found = found
            if self.is_copied and world not in self._copies:
                self._check_copyable()
                types = (each.get("type") for each in self._found)
                pairs = zip(self.paths, types, strict=True)
                self._copies[world] = [_copy(world, path, kind) for path, kind in pairs]
        except Error:  # a Timeout is an OSError too
            raise
        except OSError as error:
            message = f"Cannot read {error.filename}: {error.strerror}."
            raise Error(message, "Check its permissions.", code="file") from None

    def _check_copyable(self) -> None:
        if odd := next((path for path in self.paths if not path.is_file()), None):
            message = f"The browser cannot read {odd}, and only files can be copied to it."
            raise Error(message, "Upload its files, or an archive of it.", code="file")
        if (size := sum(path.stat().st_size for path in self.paths)) > MAX_COPIED:
            message = (
                f"The browser cannot read this disk, and {size / 2**20:,.1f} MB is more than "
                f"the {MAX_COPIED >> 20} MB that can be copied to it."
            )
            raise Error(message, "Use a browser on this machine.", code="file")

    def give_to(self, field: JSHandle) -> None:
        """Set the files of an input, in a world that has been prepared."""
        world = field.world
        if self.is_copied:
            world.call("giveFiles", field, *self._copies[world])
        else:
            files = [*map(str, self.paths)]
            world.send("DOM.setFileInputFiles", {"objectId": field.object_id, "files": files})


def _copy(world: World, path: Path, kind: str | None) -> JSHandle:
    parts, sent = world.handle("newFileParts"), deque[Pending]()
    with path.open("rb") as file:
        while chunk := file.read(_CHUNK):
            sent.append(world.submit("addFilePart", parts, base64.b64encode(chunk).decode()))
            if len(sent) >= _CHUNKS_IN_FLIGHT:
                sent.popleft().result()
    for each in sent:
        each.result()
    kind = (mimetypes.guess_type(path)[0] or "") if kind is None else kind
    options = {"type": kind, "lastModified": int(path.stat().st_mtime * 1000)}
    if not (copy := world.handle("fileOfParts", parts, path.name, options)):
        message = f"The browser has no room for a copy of {path}."
        raise Error(message, "Use a browser on this machine.", code="file")
    return copy
