"""Answering requests from a HAR file."""

import base64
import json
import re
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlencode

from cdp_repl.errors import UsageError
from cdp_repl.features.network.headers import OF_THE_WIRE, as_entries, charset_of, from_entries
from cdp_repl.features.network.paused import PausedRequest, response_of
from cdp_repl.files import StrPath, read_bytes, read_text, user_path
from cdp_repl.redaction import DEFAULT, REDACTED
from cdp_repl.wire.connection import Json

_MAX_UNZIPPED = 2**30


@dataclass(eq=False)
class _Entry:
    posted: bytes
    response: Json | None
    uses: int = 0


class Archive:
    """The entries of a HAR, by method and URL.

    Attributes:
        size: How many can answer.
        unusable: How many have no response, or not its body.
    """

    def __init__(self, path: StrPath) -> None:
        self.size = self.unusable = 0
        self._file = user_path(path)
        self._entries: dict[tuple[str, str], list[_Entry]] = {}
        self._zipped = _unzipped(self._file) if zipfile.is_zipfile(self._file) else None
        where = ""
        try:
            text = self._zipped[""] if self._zipped else read_text(path)
            for number, entry in enumerate(json.loads(text)["log"]["entries"], 1):
                where = f"in entry {number}, "
                self._add(entry["request"], entry["response"])
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError) as error:
            cause = f"it lacks {error}" if isinstance(error, KeyError) else str(error).rstrip(".")
            hint = "`network har start` and `network har stop PATH` record one."
            raise UsageError(f"{self._file} is not a HAR file: {where}{cause}.", hint) from None
        self._zipped = None

    def response_for(self, request: PausedRequest) -> Json | None:
        """A request that was recorded several times gets its answers in order, then the last."""
        urls = (request.url, DEFAULT.url(request.url))
        found = (self._entries.get((request.method, unquote(url))) for url in urls)
        entries = next(filter(None, found), [])
        kind = request.headers.get("content-type", "")
        posted = request.known_post_data
        bodies = _comparable(posted, kind), _comparable(DEFAULT.data(posted, kind), kind)
        entries = [each for each in entries if each.posted in bodies]
        if not entries:
            return None
        entry = next((each for each in entries if not each.uses), entries[-1])
        entry.uses += 1
        return entry.response

    def _add(self, request: Json, response: Json) -> None:
        headers, content = from_entries(response["headers"]), response["content"]
        body = self._bytes(content, charset_of(headers))
        status = int(response["status"] or 0)
        is_redirect = 300 <= status < 400 and "location" in headers
        lost = body is None and int(content.get("size") or 0) > 0 and not is_redirect
        is_for_a_cache = status == 304 and not body
        if lost or is_for_a_cache or content.get("_incomplete") or not 200 <= status <= 599:
            self.unusable += 1
            return
        status = 200 if status == 304 else status
        pairs = [
            (each["name"].lower(), each["value"])
            for each in response["headers"]
            if each["name"].lower() not in OF_THE_WIRE
            and not each["name"].startswith(":")
            and not (each["name"].lower() == "set-cookie" and REDACTED in each["value"])
        ]
        answer = response_of(body or b"", status, None, None)
        answer["responseHeaders"] = as_entries(pairs)
        sent = request.get("postData") or {}
        kind = from_entries(request.get("headers", ())).get("content-type") or sent.get(
            "mimeType", ""
        )
        fields = [(each["name"], each.get("value", "")) for each in sent.get("params") or ()]
        posted = self._bytes(sent, "utf-8") or urlencode(fields).encode()
        url = request["url"].partition("#")[0]
        # It may have been written when fewer secrets were known.
        url = DEFAULT.url(url) if REDACTED in url else url
        if REDACTED.encode() in posted:
            posted = DEFAULT.data(posted, kind)
        key = request["method"], unquote(url)
        self._entries.setdefault(key, []).append(_Entry(_comparable(posted, kind), answer))
        self.size += 1

    def _bytes(self, content: Json, charset: str) -> bytes | None:
        if name := content.get("_file"):  # Playwright may put bodies beside the HAR
            if self._zipped:
                return self._zipped[name]
            file = (self._file.parent / name).resolve()
            if not file.is_relative_to(self._file.parent.resolve()):
                raise ValueError("it names a file outside its folder")
            return read_bytes(file)
        if (text := content.get("text")) is None:
            return None
        if "base64" in (content.get("encoding"), content.get("_encoding")):
            return base64.b64decode(text)
        # `size` tells text that was kept as UTF-8 bytes from text that was decoded.
        data = str(text).encode(errors="replace")
        return data if len(data) == content.get("size") else str(text).encode(charset, "replace")


def _unzipped(file: Path) -> dict[str, bytes]:
    """The files of Playwright's zipped HAR, with the HAR itself under ""."""
    try:
        with zipfile.ZipFile(file) as archive:
            names = [name for name in archive.namelist() if name.endswith(".har")]
            if len(names) != 1:
                raise UsageError(
                    f"{file} holds {len(names)} HAR files.", "Give a zip archive that contains one."
                )
            if sum(each.file_size for each in archive.infolist()) > _MAX_UNZIPPED:
                raise UsageError(f"{file} contains more than 1 GB.", "Record a shorter HAR.")
            return {"" if it in names else it: archive.read(it) for it in archive.namelist()}
    except (zipfile.BadZipFile, zlib.error, RuntimeError) as error:
        raise UsageError(f"{file} cannot be unzipped: {error}.", "Record it again.") from None


def _comparable(posted: bytes, content_type: str) -> bytes:
    """A form without its random boundary, and its files' content, which recorders may lack."""
    if not (found := re.search(r'multipart/.*boundary="?([^";]+)', content_type)):
        return posted
    parts = [part.partition(b"\r\n\r\n") for part in posted.split(f"--{found[1]}".encode())]
    return b"".join(head + b"\0" + (b"" if b"filename=" in head else it) for head, _, it in parts)
