"""Telling apart the versions of a file that rebuilds and hot updates leave behind."""

import codecs
import hashlib
import math
import re
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from cdp_repl.browser.activity import TabActivity
from cdp_repl.browser.tab import Tab
from cdp_repl.devtools.sources.place import file_name
from cdp_repl.features.network.log import RequestLog

_CACHE_BUSTER = re.compile(r"(?:t|ts|time|timestamp|v|version|_)=.*|\d+")
_VALIDATORS = ("etag", "last-modified", "content-length")


@dataclass(frozen=True, slots=True)
class Moment:
    """When some code ran, which decides the version of a script that its places are in.

    Attributes:
        document: How many documents the tab had shown by then.
        script_id: Gives V8's id of the script that a URL stood for, if that is known.
        time: In seconds since the epoch, by the browser's clock.
        heard: When we heard of it, by `time.monotonic`.
    """

    document: int
    script_id: Callable[[str], str | None] = lambda url: None
    time: float = math.inf
    heard: float = field(default_factory=lambda: time.monotonic())

    @classmethod
    def now(cls, tab: Tab, script_id: str | None = None) -> "Moment":
        """In the tab's present document, and in this script if one is given."""
        return cls(tab.state(TabActivity).documents, lambda url: script_id)

    def is_in_document_of(self, tab: Tab) -> bool:
        return self.document == tab.state(TabActivity).documents


def file_key(url: str) -> str:
    """The same for every version of a file, as for `app.js?t=1` and `app.js?t=2`."""
    if (path := file_name(url)).startswith("/"):
        return path
    base, _, query = url.partition("?")
    kept = "&".join(each for each in query.split("&") if not _CACHE_BUSTER.fullmatch(each))
    return f"{base}?{kept}" if kept else base


def has_hash(data: bytes, script_hash: str) -> bool:
    """Whether these are the bytes of the script that V8 gave this hash."""
    texts = {data, data.removeprefix(codecs.BOM_UTF8)}
    return any(hashlib.sha256(each).hexdigest() == script_hash for each in texts)


def headers_at(tab: Tab, url: str, when: float) -> Mapping[str, str] | None:
    """Those of the last response for a URL that was asked for by a time, if one was recorded."""
    for request in reversed(tab.browser.state(RequestLog).requests()):
        if request.url == url and request.started <= when and request.status in (200, 304):
            headers = request.response_headers
            is_whole = request.status == 200
            return {k: v for k, v in headers.items() if is_whole or k != "content-length"}
    return None


def differ(then: Mapping[str, str], now: Mapping[str, str]) -> bool:
    """Whether two responses' headers tell of different content."""
    return any(key in then and key in now and then[key] != now[key] for key in _VALIDATORS)
