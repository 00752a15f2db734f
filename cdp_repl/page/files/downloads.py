"""Catching the file that a click gives: as a download, in a viewer, or through a save picker."""

import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from cdp_repl.browser.activity import TabActivity
from cdp_repl.browser.browser import Browser
from cdp_repl.browser.download_folder import DownloadFolder
from cdp_repl.browser.frames import Frame
from cdp_repl.browser.tab import Tab
from cdp_repl.errors import CDPError, Error, StaleRef, Timeout
from cdp_repl.files import chunks_of, plain_name, write_file
from cdp_repl.page.dom.handle import ElementHandle, content_frame
from cdp_repl.page.dom.world import World
from cdp_repl.page.files.pickers import Pickers, answering_pickers
from cdp_repl.page.files.remote_disk import browser_sees, read_from_browser
from cdp_repl.page.files.viewers import as_attachment, viewed_file, viewed_type
from cdp_repl.page.input.watcher import INTERRUPTIONS, ActionWatcher, wait_at_most
from cdp_repl.text import counted, quoted
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import block, current_deadline, deadline, grace

_POLL = 0.05
_FRAME_TIMEOUT = 1
_PDF = "application/pdf"
_DOCUMENTS = [{"resourceType": "Document", "requestStage": "Response"}]


@dataclass
class Received:
    """A file under the name that the site gave it: a finished download, or content to be read."""

    name: str
    content: Path | Iterator[bytes]
    note: str = ""
    url: str = ""

    def save(self, path: Path, *, is_folder: bool) -> Path:
        if is_folder:
            path /= plain_name(self.name)
        if not isinstance(self.content, Path):
            return write_file(path, self.content, replace=not is_folder)
        with self.content.open("rb") as file:
            return write_file(path, chunks_of(file), replace=not is_folder)


def file_shown_in(frame: Frame | None) -> Received | None:
    """The file that a frame already shows in a viewer, if it does."""
    if not frame or not (kind := viewed_type(frame)):
        return None
    is_remote = frame.url.startswith("http")
    note = "It was read again from its address, or from the browser's cache." * is_remote
    return Received(*viewed_file(frame, kind), note, frame.url)


def file_shown_by(element: ElementHandle) -> Received | None:
    """The file that an <iframe>, <embed> or <object> shows, if it does."""
    return file_shown_in(content_frame(element)) if element.frame.children else None


class _Catcher:
    """Watches for the file of one `download`. The pump fills `download`."""

    def __init__(self, tab: Tab, folder: str) -> None:
        self.tab = tab
        self.download: Json = {}
        self.pickers: list[Pickers] = []
        self._folder = folder
        self._earlier_tabs = tab.targets.tabs.copy()
        self._looked_at = {frame.document for frame in tab.frames.copy().values()}
        self._is_writing = False

    def on_download(self, params: Json) -> None:
        if params["guid"] == self.download.get("guid"):
            self.download = self.download | params
        elif not self.download and (frame_id := params.get("frameId")):
            others = (each for each in self._earlier_tabs.values() if each is not self.tab)
            is_ours = not any(frame_id in tab.frames for tab in others)
            self.download = {**params, "state": "inProgress"} if is_ours else {}

    def changes_for(self, paused: Json) -> Json:
        """What turns a response into a download, if a viewer of ours would show it."""
        headers, status = paused.get("responseHeaders", []), paused.get("responseStatusCode", 0)
        given = next(
            (each["value"] for each in headers if each["name"].lower() == "content-type"), ""
        )
        kind = given.partition(";")[0].strip().lower()
        is_file = status in (200, 201) and kind and "html" not in kind
        if not is_file or self.download or not self._is_meant(paused["frameId"], kind):
            return {}
        return {"responseCode": status, "responseHeaders": as_attachment(headers)}

    def _new_tabs(self) -> list[Tab]:
        tabs = self.tab.targets.tabs.copy()
        new = (tab for target_id, tab in tabs.items() if target_id not in self._earlier_tabs)
        ours = (None, self.tab.target_id)
        return [
            tab
            for tab in new
            if tab.info.get("openerId") in ours and tab.context is self.tab.context
        ]

    def _is_meant(self, frame_id: str, kind: str) -> bool:
        """Frames load pixels and data unasked, so only a PDF or a link's target counts there."""
        tabs = [self.tab, *self._new_tabs()]
        if any(frame_id == tab.target_id for tab in tabs):
            return True
        navigation = self.tab.state(TabActivity).navigations.get(frame_id)
        is_ours = any(frame_id in tab.frames for tab in tabs)
        return is_ours and (kind == _PDF or bool(navigation and navigation.by_hand))

    def receive(self, watcher: ActionWatcher) -> Received:
        tab, until = self.tab, current_deadline(self.tab.browser.settings.timeout)
        while not wait_at_most(tab, _POLL, lambda: self.download):
            if tab.blocker:
                tab.check_usable()
            if received := self._picked() or self._viewed():
                return received
            if not until.remaining:
                went = f" The tab is at {tab.url}." if watcher.navigations else ""
                what = (
                    "the page did not finish its file" if self._is_writing else "no download began"
                )
                hint = (
                    "Allow more time with `--timeout MS`."
                    if self._is_writing
                    else "Check that this element starts the download."
                )
                did = f"Clicked {watcher.element}" if watcher.element else "The block ended"
                raise Timeout(f"{did}, but {what} in {until}.{went}", hint)
        if not self.download:
            tab.check_usable()
        return self._finished()

    def _picked(self) -> Received | None:
        for picker in self.pickers:
            with suppress(Timeout, *INTERRUPTIONS), deadline(_FRAME_TIMEOUT):
                progress = picker.ask("progress")
                self._is_writing |= progress["writing"]
                if progress["aborted"]:
                    raise Error(
                        "The page began to write a file, and aborted it.", code="download_failed"
                    )
                if progress["name"]:
                    return Received(progress["name"], picker.saved())
        return None

    def _viewed(self) -> Received | None:
        """A file that reached a viewer without a response to change, as a blob does."""
        for tab in (self.tab, *self._new_tabs()):
            shown = None
            with suppress(Timeout, CDPError, *INTERRUPTIONS), deadline(_FRAME_TIMEOUT):
                tab.attach()
                for frame in tab.frames.copy().values():
                    document = frame.document
                    if document in self._looked_at or frame.url in ("", ":", "about:blank"):
                        continue
                    kind = viewed_type(frame)
                    self._looked_at.add(document)
                    if kind and self._is_meant(frame.id, kind):
                        shown = frame
                        break
            try:
                if received := file_shown_in(shown):
                    return received
            except Error as error:
                if (
                    not shown
                    or not shown.url.startswith("blob:")
                    or error.code != "download_failed"
                ):
                    raise
                # A blob inherits its page's CSP, whose `connect-src` forbids a fetch but no link.
                World.of(shown).call("downloadOwnBlob")
        return None

    def _finished(self) -> Received:
        tab, name = self.tab, self.download["suggestedFilename"]
        if not wait_at_most(tab, None, lambda: self.download["state"] != "inProgress"):
            got = counted(int(self.download.get("receivedBytes", 0)), "byte")
            until = current_deadline(tab.browser.settings.timeout)
            message = f"The download of {quoted(name)} had only {got} after {until}."
            raise Timeout(message, "It was cancelled. Allow more time with `--timeout MS`.")
        if self.download["state"] != "completed":
            message = f"The download of {quoted(name)} failed."
            hint = f"The server refused it or broke off, or the disk of {self._folder} is full."
            raise Error(message, hint, code="download_failed")
        if (file := Path(self._folder, self.download["guid"])).exists():
            return Received(name, file, url=self.download["url"])
        path = self.download.get("filePath") or file.as_posix()
        size = int(self.download["receivedBytes"])
        content = read_from_browser(World.of(tab.main_frame), path, size, name)
        note = f"The browser's own disk keeps a copy, as {quoted(path)}."
        return Received(name, content, note, self.download["url"])


def _folder_for(world: World, ours: Path) -> str:
    """Our folder if the browser sees it. Else one that it can make, whatever system ours is."""
    (marker := ours / "marker").write_bytes(b"?")
    return str(ours) if browser_sees(world, marker) else f"/tmp/{ours.name}"


class _Downloads:
    """Kept as `browser.state(_Downloads)`. Chrome has one download folder, so verbs take turns."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.catcher: _Catcher | None = None
        self._browser: Browser | None = None

    def listen(self, browser: Browser) -> None:
        if not self._browser:
            self._browser = browser
            browser.listen_to_browser("Browser.downloadWillBegin", self._on_download)
            browser.listen_to_browser("Browser.downloadProgress", self._on_download)
            browser.listen_to_browser("Fetch.requestPaused", self._on_response)

    def _on_download(self, params: Json) -> None:
        if catcher := self.catcher:
            catcher.on_download(params)

    def _on_response(self, paused: Json) -> None:
        if catcher := self.catcher:  # with none, Fetch.disable has let the response go
            changes = catcher.changes_for(paused)
            command = "Fetch.continueResponse" if changes else "Fetch.continueRequest"
            catcher.tab.targets.control.submit(
                command, {"requestId": paused["requestId"], **changes}
            )


@contextmanager
def catching_file(frame: Frame) -> Iterator[Callable[[ActionWatcher], Received]]:
    """Gives a function that waits for the file of a click. The file lasts for the block."""
    tab, where = frame.tab, frame.tab.context.params
    downloads, control = tab.browser.state(_Downloads), tab.targets.control
    until = current_deadline(tab.browser.settings.timeout)
    if not block(lambda seconds: downloads.lock.acquire(timeout=seconds), until):
        raise Timeout(f"Another `download` took all of {until}.", "Wait for it to finish.")

    def end(catcher: _Catcher) -> None:
        with grace(), suppress(CDPError):
            control.submit("Fetch.disable")
            if catcher.download.get("state") == "inProgress":
                control.submit(
                    "Browser.cancelDownload", {"guid": catcher.download["guid"], **where}
                )
            usual = tab.targets.state(DownloadFolder).behavior
            control.call("Browser.setDownloadBehavior", usual | where)

    def divert_blobs(world: World, on: bool) -> None:
        with suppress(StaleRef):
            if world.alive:
                world.submit("divertBlobs", on)

    with ExitStack() as stack:
        stack.callback(downloads.lock.release)
        stack.callback(setattr, downloads, "catcher", None)
        ours = stack.enter_context(tempfile.TemporaryDirectory(prefix="cdp-repl-download-"))
        world = World.of(frame)
        folder = _folder_for(world, Path(ours))
        downloads.listen(tab.browser)
        downloads.catcher = catcher = _Catcher(tab, folder)
        stack.callback(end, catcher)
        behavior = {"behavior": "allowAndName", "downloadPath": folder, "eventsEnabled": True}
        control.call("Browser.setDownloadBehavior", behavior | where)
        # On the browser's session, so that it also covers the first request of a new tab.
        control.call("Fetch.enable", {"patterns": _DOCUMENTS})
        divert_blobs(world, True)
        stack.callback(divert_blobs, world, False)
        catcher.pickers = stack.enter_context(answering_pickers(frame, None))
        yield catcher.receive
