"""The folders that a model's paths and `file:` URLs are kept to."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from urllib.parse import urlsplit

from cdp_repl.browser.browser import Browser, SessionState
from cdp_repl.browser.targets import Targets
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import scoped_variable

_FILE_OR_PATH = re.compile(r"(view-source:)*file:|(\.{0,2}|~|[a-z]:)[/\\]", re.IGNORECASE)


class FileRoots:
    """Some folders, and all that is in them. A link counts as what it points to."""

    def __init__(self, folders: Iterable[str | Path]) -> None:
        self.folders = [os.path.realpath(each) for each in folders]

    def contains(self, path: Path) -> bool:
        try:
            # After a link, the system and a browser's URL parser disagree on what `..` means.
            meanings = [Path(os.path.realpath(each)) for each in (path, os.path.normpath(path))]
        except (OSError, ValueError):
            return False
        inside = (any(map(each.is_relative_to, self.folders)) for each in meanings)
        return path.is_absolute() and all(inside)

    def contains_url(self, url: str) -> bool:
        path = local_path(url)
        return path is not None and self.contains(path)


# Set for a command of a model that the user has not allowed every file.
model_roots: ContextVar[FileRoots | None] = scoped_variable("model_roots")


def may_be_file(address: str) -> bool:
    """Whether something that was given as a URL is a `file:` one, or a path."""
    return bool(_FILE_OR_PATH.match(address.strip()))


def local_path(url: str) -> Path | None:
    """The path in a `file:` URL; None for any other URL, or one that names another machine."""
    from urllib.request import url2pathname  # slow to import

    try:
        parts = urlsplit(url.replace("\\", "/"))
        is_local = parts.scheme == "file" and parts.netloc in ("", "localhost")
        return Path(url2pathname(parts.path)) if is_local else None
    except (OSError, ValueError):
        return None


class FileFence(SessionState):
    """Makes the browser itself refuse files outside a model's roots, until it is closed.

    A local page can link to, frame or load any other file, so checking arguments is not enough.
    A web page cannot, so the fence goes up only once a model has to do with a local page.
    """

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser)
        self._roots: FileRoots | None = None
        self._fenced: Targets | None = None
        self._user_navigations: list[object] = []
        browser.listen_to_browser("Fetch.requestPaused", self._answer)

    def keep_to(self, roots: FileRoots, *, opens_file: bool) -> None:
        """Call it before each command of a model."""
        browser, self._roots = self.browser, roots
        if opens_file:
            browser.ensure_connected()
        elif not any(tab.url.startswith(("file:", "view-source:file:")) for tab in browser.tabs):
            return
        if not self._is_up and not browser.is_lightpanda:
            browser.live.control.call("Fetch.enable", {"patterns": [{"urlPattern": "file:*"}]})
            self._fenced = browser.live

    def allows(self, url: str) -> bool:
        """Whether a page, or the source map that it names, may load this `file:` URL."""
        if self._user_navigations or not (self._is_up and self._roots):
            return True
        return self._roots.contains_url(url)

    @contextmanager
    def lifted(self) -> Iterator[None]:
        """Around a navigation by the user, who may share the session with a model."""
        self._user_navigations.append(self)
        try:
            yield
        finally:
            self._user_navigations.pop()

    @property
    def _is_up(self) -> bool:
        return self._fenced is not None and self._fenced is self.browser.targets

    def _answer(self, event: Json) -> None:
        url = event["request"]["url"]
        if not (targets := self.browser.targets) or not url.startswith("file:"):
            return
        request = {"requestId": event["requestId"]}
        if self.allows(url):
            targets.control.submit("Fetch.continueRequest", request)
        else:
            targets.control.submit("Fetch.failRequest", request | {"errorReason": "AccessDenied"})
