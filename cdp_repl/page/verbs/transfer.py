"""The verbs that move files and text in and out of a page."""

import base64
import shutil
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

from cdp_repl.browser.browser import Browser
from cdp_repl.browser.tab import Tab
from cdp_repl.errors import CDPError, ElementError, Error, Timeout, UsageError
from cdp_repl.files import StrPath, user_path, write_file
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.locate import Target, with_element
from cdp_repl.page.dom.world import JSHandle, World
from cdp_repl.page.input.actionability import PointerTargeting, check_actionable, obstacle
from cdp_repl.page.input.results import ActionResult
from cdp_repl.page.input.watcher import INTERRUPTIONS, ActionWatcher, wait_at_most, watch_action
from cdp_repl.page.verbs.keyboard import find_focus
from cdp_repl.page.verbs.pointer import STATE_TIMEOUT, click, click_once
from cdp_repl.render import Done
from cdp_repl.text import counted, quoted
from cdp_repl.verbs import PageHandle, Secret, Words, verb
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import block, current_deadline, grace


class TransferVerbs(PageHandle):
    @verb("upload", group="Act", needs="files")
    def upload(self, target: Target, *files: StrPath) -> ActionResult:
        """Give files to a file input, hidden or not, or to the chooser that a button opens.

        Args:
            target: A ref or a selector.
            files: Paths on the browser's machine.
        """
        paths = [user_path(each).resolve() for each in files]
        if not paths:
            raise UsageError("`upload` needs a FILE.", "As in: upload @e3 ./photo.png")
        if missing := next((path for path in paths if not path.exists()), None):
            raise Error(
                f"File not found: {missing} does not exist.", "Check the path.", code="file"
            )
        with watch_action(self._tab) as watcher:
            targeting = PointerTargeting()

            def attempt(element: ElementHandle) -> JSHandle:
                world = element.world
                field = world.handle("fileInputIn", element.js_handle())
                if not field:
                    check_actionable(element, "mayOpenChooser")
                    field = _input_of_chooser(watcher, targeting, element)
                facts = field.world.call("fileInputFacts", field)
                if facts["disabled"]:
                    raise obstacle(element, "disabled")
                _check_files(element, facts, paths)
                watcher.acting_on(element)
                return field

            handle = with_element(self._tab, target, attempt)
            given = {"objectId": handle.object_id, "files": [*map(str, paths)]}
            with suppress(*INTERRUPTIONS):
                handle.world.send("DOM.setFileInputFiles", given)
            what = quoted(paths[0].name) if len(paths) == 1 else counted(len(paths), "file")
            return watcher.finish(f"Gave {what} to {watcher.element}", files=given["files"])

    @verb("download", group="Act", needs="files", profile="network")
    def download(self, target: Target, path: StrPath) -> ActionResult:
        """Click an element, and save the whole of the download that it starts.

        Args:
            target: A ref or a selector.
            path: The file to write; in a folder that exists, it gets the name that the site gave.
        """
        tab, path = self._tab, user_path(path)
        with watch_action(tab) as watcher, _intercepting_downloads(tab) as pending:
            click(watcher, target)
            name, downloaded = pending.finished(watcher)
            if path.is_dir():
                path /= Path(name).name
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                shutil.move(downloaded, path)
            except OSError as error:
                message = f"Cannot write {path}: {error.strerror}."
                raise Error(message, "Choose another path.", code="file") from None
            size = path.stat().st_size
            message = f"Saved {path} ({counted(size, 'byte')})"
            result = watcher.finish(message, path=str(path), size=size, name=name)
            result.downloads = result.downloads[:-1]
            return result

    @verb("pdf", group="See", needs="rendering", profile="debug")
    def pdf(self, path: StrPath, *, landscape: bool = False) -> Done:
        """Print the page to a PDF file, with its backgrounds."""
        options = {"landscape": landscape, "printBackground": True, "preferCSSPageSize": True}
        printed = self._tab.channel.call("Page.printToPDF", options)
        saved = write_file(path, base64.b64decode(printed["data"]))
        return Done(f"Saved {saved}", path=str(saved))

    @verb(
        "clipboard read", group="Act", key="text", needs="files", profile="debug", touches="vault"
    )
    def clipboard_read(self) -> str:
        """The text on the browser's clipboard."""
        return _use_clipboard(self._tab, "paste", "")

    @verb("clipboard write", group="Act", needs="files", profile="debug", touches="vault")
    def clipboard_write(self, text: Annotated[str, Words, Secret]) -> Done:
        """Put text on the browser's clipboard. `press Control+v` pastes it."""
        _use_clipboard(self._tab, "copy", text)
        return Done("Copied the text to the clipboard")


def _use_clipboard(tab: Tab, command: str, text: str) -> str:
    world = World.of(find_focus(tab).frame)
    if world.call("interceptClipboard", text):
        event = {"type": "rawKeyDown", "key": "Unidentified", "commands": [command]}
        world.channel.call("Input.dispatchKeyEvent", event)
    got: str | None = world.call("interceptedText")
    if got is None:
        hint = "Try it in another tab, such as a new one."
        raise Error("This page keeps the clipboard from being reached.", hint, code="clipboard")
    return got


def _check_files(element: ElementHandle, field: Json, paths: list[Path]) -> None:
    if len(paths) > 1 and (field["folder"] or not field["multiple"]):
        message = f"{element} takes a single file, not multiple: {len(paths)} were given."
        raise ElementError(message, "Upload them one at a time.", code="bad_value")
    for path in paths:
        if path.is_dir() != field["folder"]:
            wanted = "a folder" if field["folder"] else "files"
            raise Error(f"{element} takes {wanted}, and {path} is not that.", code="file")


def _input_of_chooser(
    watcher: ActionWatcher, targeting: PointerTargeting, button: ElementHandle
) -> JSHandle:
    """Click a button, and give the file input whose chooser it opens."""
    activity, channel = watcher.activity, button.frame.channel
    activity.file_chooser = None
    channel.call("Page.setInterceptFileChooserDialog", {"enabled": True})
    try:
        click_once(watcher, targeting, button)
        wait_at_most(watcher.tab, STATE_TIMEOUT, lambda: activity.file_chooser)
    finally:
        channel.submit("Page.setInterceptFileChooserDialog", {"enabled": False})
    chooser: Json = activity.file_chooser or {}
    if node := chooser.get("backendNodeId"):
        return World.of(watcher.tab.frames[chooser["frameId"]]).adopt(node)
    message = f"{button} is not a file input, and a click on it opened no file chooser."
    raise ElementError(message, "Name the input, as in input[type=file].", code="wrong_element")


class _DownloadWatcher:
    """The downloads that begin while one `download` waits. The pump fills it."""

    def __init__(self, tab: Tab, folder: Path) -> None:
        self.tab = tab
        self.folder = folder
        self.download: Json = {}
        self._others = [each for each in tab.targets.tabs.values() if each is not tab]

    def on_event(self, params: Json) -> None:
        if params["guid"] == self.download.get("guid"):
            self.download = self.download | params
        elif not self.download and (frame_id := params.get("frameId")):
            is_ours = not any(frame_id in tab.frames for tab in self._others)
            self.download = {**params, "state": "inProgress"} if is_ours else {}

    def finished(self, watcher: ActionWatcher) -> tuple[str, Path]:
        """The name that the site gave the download, and its file."""
        tab, clicked = self.tab, f"Clicked {watcher.element}"
        until = current_deadline(tab.browser.settings.timeout)
        if not wait_at_most(tab, None, lambda: self.download or tab.blocker):
            went = f" The tab is at {tab.url}." if watcher.navigations else ""
            message = f"{clicked}, but no download began in {until}.{went}"
            raise Timeout(message, "Check that this is what starts it.")
        if not self.download:
            tab.check_usable()
        name = self.download["suggestedFilename"]
        if not wait_at_most(tab, None, lambda: self.download["state"] != "inProgress"):
            got = counted(int(self.download.get("receivedBytes", 0)), "byte")
            message = f"The download of {quoted(name)} had only {got} after {until}."
            raise Timeout(message, "It was cancelled. Allow more time with `--timeout MS`.")
        file = self.folder / self.download["guid"]
        if self.download["state"] != "completed":
            message = f"The download of {quoted(name)} failed."
            raise Error(message, "The server refused it or broke off.", code="download_failed")
        if not file.exists():
            message = f"The browser saved {quoted(name)} on its own machine, not on this one."
            raise Error(message, "Fetch its URL with `eval` instead.", code="download_failed")
        return name, file


class _Downloads:
    """Kept as `browser.state(_Downloads)`. Chrome has one download folder, so verbs take turns."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.pending: _DownloadWatcher | None = None
        self._listening = False

    def listen(self, browser: Browser) -> None:
        if not self._listening:
            self._listening = True
            browser.listen_to_browser("Browser.downloadWillBegin", self._on_event)
            browser.listen_to_browser("Browser.downloadProgress", self._on_event)

    def _on_event(self, params: Json) -> None:
        if pending := self.pending:
            pending.on_event(params)


@contextmanager
def _intercepting_downloads(tab: Tab) -> Iterator[_DownloadWatcher]:
    downloads, control = tab.browser.state(_Downloads), tab.targets.control
    until = current_deadline(tab.browser.settings.timeout)
    where = tab.context.params
    if not block(lambda seconds: downloads.lock.acquire(timeout=seconds), until):
        raise Timeout(f"Another `download` took all of {until}.", "Wait for it to finish.")
    try:
        with tempfile.TemporaryDirectory(prefix="cdp-repl-download-") as folder:
            downloads.listen(tab.browser)
            downloads.pending = pending = _DownloadWatcher(tab, Path(folder))
            behavior = {"behavior": "allowAndName", "downloadPath": folder, "eventsEnabled": True}
            control.call("Browser.setDownloadBehavior", behavior | where)
            try:
                yield pending
            finally:
                with grace(), suppress(CDPError):
                    if pending.download.get("state") == "inProgress":
                        guid = {"guid": pending.download["guid"]}
                        control.submit("Browser.cancelDownload", guid | where)
                    control.call("Browser.setDownloadBehavior", {"behavior": "default", **where})
    finally:
        downloads.pending = None
        downloads.lock.release()
