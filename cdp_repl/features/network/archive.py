"""Answering requests from a HAR file."""

import base64
import json
from dataclasses import dataclass
from urllib.parse import unquote

from cdp_repl.errors import UsageError
from cdp_repl.features.network.headers import as_entries, charset_of, from_entries
from cdp_repl.features.network.paused import PausedRequest, response_of
from cdp_repl.files import StrPath, read_bytes, read_text, user_path
from cdp_repl.redaction import DEFAULT, REDACTED
from cdp_repl.wire.connection import Json

# A HAR has the body as it was after these were applied.
_OF_THE_WIRE = ("content-encoding", "content-length", "transfer-encoding")


@dataclass(eq=False)
class _Entry:
    posted: bytes | None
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
        text = read_text(path)
        where = ""
        try:
            for number, entry in enumerate(json.loads(text)["log"]["entries"], 1):
                where = f"in entry {number}, "
                self._add(entry["request"], entry["response"])
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError) as error:
            cause = f"it lacks {error}" if isinstance(error, KeyError) else str(error).rstrip(".")
            hint = "`network har start` and `network har stop PATH` record one."
            raise UsageError(f"{self._file} is not a HAR file: {where}{cause}.", hint) from None

    def response_for(self, request: PausedRequest) -> Json | None:
        """A request that was recorded several times gets its answers in order, then the last."""
        urls = (request.url, DEFAULT.url(request.url))
        found = (self._entries.get((request.method, unquote(url))) for url in urls)
        entries = next(filter(None, found), [])
        kind = request.headers.get("content-type", "")
        if (posted := request.post_data) and "multipart/" not in kind:  # its boundary is random
            bodies = (posted, DEFAULT.data(posted, kind), None)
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
        if lost or content.get("_incomplete") or not 200 <= status <= 599:
            self.unusable += 1
            return
        status = 200 if status == 304 and body else status
        pairs = [
            (each["name"].lower(), each["value"])
            for each in response["headers"]
            if each["name"].lower() not in _OF_THE_WIRE
            and not each["name"].startswith(":")
            and not (each["name"].lower() == "set-cookie" and REDACTED in each["value"])
        ]
        answer = response_of(body or b"", status, None, None)
        answer["responseHeaders"] = as_entries(pairs)
        posted = self._bytes(request.get("postData", {}), "utf-8") or None
        url = request["url"].partition("#")[0]
        # It may have been written when fewer secrets were known.
        url = DEFAULT.url(url) if REDACTED in url else url
        if posted and REDACTED.encode() in posted:
            posted = DEFAULT.data(posted, request["postData"].get("mimeType", ""))
        key = request["method"], unquote(url)
        self._entries.setdefault(key, []).append(_Entry(posted, answer))
        self.size += 1

    def _bytes(self, content: Json, charset: str) -> bytes | None:
        if name := content.get("_file"):  # Playwright may put bodies beside the HAR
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
