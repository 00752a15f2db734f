"""The verbs that move files and text in and out of a page."""

import base64
import os
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Annotated

from cdp_repl.commands import PageHandle, Secret, Words, verb
from cdp_repl.errors import CDPError, ElementError, Error, UsageError
from cdp_repl.files import StrPath, user_path, write_file
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.locate import Target, with_element
from cdp_repl.page.dom.world import JSHandle, World
from cdp_repl.page.files.downloads import catching_file, file_shown_by, file_shown_in
from cdp_repl.page.files.pickers import answering_pickers
from cdp_repl.page.files.remote_disk import Upload
from cdp_repl.page.input.actionability import PointerTargeting, check_actionable, obstacle
from cdp_repl.page.input.clicks import STATE_TIMEOUT, click, click_once
from cdp_repl.page.input.results import ActionResult
from cdp_repl.page.input.watcher import INTERRUPTIONS, ActionWatcher, wait_at_most, watch_action
from cdp_repl.page.verbs.keyboard import find_focus
from cdp_repl.render import Done
from cdp_repl.text import counted, quoted
from cdp_repl.wire.connection import Json, is_lacking
from cdp_repl.wire.deadline import Deadline


class TransferVerbs(PageHandle):
    @verb(
        "upload",
        group="Act",
        does=("click", "upload"),
        needs="files",
        brief="Give files, by path, to a file input or its button.",
    )
    def upload(self, target: Target, *files: StrPath) -> ActionResult:
        """Give files to a file input, hidden or not, or to the chooser that a button opens.

        Args:
            target: A ref or a selector.
            files: Paths on this machine. A browser that cannot read them gets copies.
        """
        paths = [user_path(each).resolve() for each in files]
        if not paths:
            raise UsageError("`upload` needs a FILE.", "As in: upload @e3 ./photo.png")
        if missing := next((path for path in paths if not path.exists()), None):
            raise Error(
                f"File not found: {missing} does not exist.", "Check the path.", code="file"
            )
        with watch_action(self._tab) as watcher:
            targeting, upload = PointerTargeting(), Upload(paths)

            def attempt(element: ElementHandle) -> JSHandle | None:
                world = element.world
                field = world.handle("fileInputIn", element.js_handle())
                if not field:
                    check_actionable(element, "mayOpenChooser")
                    upload.prepare(world)
                    if not (field := _open_chooser(watcher, targeting, element, upload)):
                        return None
                facts = field.world.call("fileInputFacts", field)
                if facts["disabled"]:
                    raise obstacle(element, "disabled")
                _check_files(element, facts, paths)
                upload.prepare(field.world)
                watcher.acting_on(element)
                return field

            given = [*map(str, paths)]
            if handle := with_element(self._tab, target, attempt):
                with suppress(*INTERRUPTIONS):
                    upload.give_to(handle)
            if upload.is_copied:
                watcher.notes.append("The browser cannot read this disk, so the page got a copy.")
            what = quoted(paths[0].name) if len(paths) == 1 else counted(len(paths), "file")
            return watcher.finish(f"Gave {what} to {watcher.element}", files=given)

    @verb("download", group="Act", does=("click", "download"), needs="files", profile="network")
    def download(self, target: Target, path: StrPath) -> ActionResult:
        """Click an element, and save the whole of the file that it downloads, opens or writes.

        If the tab, or the element, already shows a file such as a PDF, that is saved.

        Args:
            target: A ref or a selector.
            path: The file to write; in a folder, it gets the site's name and replaces no file.
        """
        is_folder = str(path).endswith(("/", os.sep)) or user_path(path).is_dir()
        tab, path = self._tab, user_path(path)
        with watch_action(tab) as watcher, ExitStack() as stack:
            if not (received := file_shown_in(tab.main_frame)):
                element = with_element(tab, target, lambda found: found)
                if not (received := file_shown_by(element)):
                    receive = stack.enter_context(catching_file(element.frame))
                    click(watcher, target)
                    received = receive(watcher)
            path = received.save(path, is_folder=is_folder)
            watcher.notes += filter(None, [received.note])
            size = path.stat().st_size
            message = f"Saved {path} ({counted(size, 'byte')})"
            result = watcher.finish(message, path=str(path), size=size, name=received.name)
            result.downloads = [each for each in result.downloads if each["name"] != received.name]
            return result

    @verb("pdf", group="See", does="read", needs="rendering", profile="debug")
    def pdf(self, path: StrPath, *, landscape: bool = False) -> Done:
        """Print the page to a PDF file, with its backgrounds."""
        options = {"landscape": landscape, "printBackground": True, "preferCSSPageSize": True}
        try:
            printed = self._tab.channel.call("Page.printToPDF", options)
        except CDPError as error:  # it gives no reason, and may come before a navigation's event
            if is_lacking(error):
                raise
            hint = "A page cannot be printed while it navigates. Wait until it has loaded."
            raise Error(
                "The browser could not print the page.", hint, code="print_failed"
            ) from error
        saved = write_file(path, base64.b64decode(printed["data"]))
        return Done(f"Saved {saved}", path=str(saved))

    @verb(
        "clipboard read",
        group="Act",
        does="read",
        key="text",
        needs="files",
        profile="debug",
        touches="vault",
    )
    def clipboard_read(self) -> str:
        """The text on the browser's clipboard."""
        return use_clipboard(World.of(find_focus(self._tab).frame), "paste", "")

    @verb(
        "clipboard write", group="Act", does="fill", needs="files", profile="debug", touches="vault"
    )
    def clipboard_write(self, text: Annotated[str, Words, Secret]) -> Done:
        """Put text on the browser's clipboard. `press Control+v` pastes it."""
        use_clipboard(World.of(find_focus(self._tab).frame), "copy", text)
        return Done("Copied the text to the clipboard")


def use_clipboard(world: World, command: str, text: str) -> str:
    """Copy a text or paste one, unseen by the page, in the document that has the focus."""
    if world.call("interceptClipboard", text):
        event = {"type": "rawKeyDown", "key": "Unidentified", "commands": [command]}
        world.channel.call("Input.dispatchKeyEvent", event)
    got: str | None = world.call("interceptedText")
    if got is None:
        hint = "Try it in another tab, such as a new one."
        raise Error("The clipboard cannot be reached from this page.", hint, code="clipboard")
    return got


def _check_files(element: ElementHandle, field: Json, paths: list[Path]) -> None:
    if len(paths) > 1 and (field["folder"] or not field["multiple"]):
        message = f"{element} takes a single file, not multiple: {len(paths)} were given."
        raise ElementError(message, "Upload them one at a time.", code="bad_value")
    for path in paths:
        if path.is_dir() != field["folder"]:
            wanted = "a folder" if field["folder"] else "files"
            given = "a folder" if path.is_dir() else "a file"
            raise Error(f"{element} takes {wanted}, and {path} is {given}.", code="file")


def _open_chooser(
    watcher: ActionWatcher, targeting: PointerTargeting, button: ElementHandle, upload: Upload
) -> JSHandle | None:
    """Click a button. Give the input whose chooser it opens, or None if a picker took the files."""
    activity, channel = watcher.activity, button.frame.channel
    activity.file_chooser = opened = None
    channel.call("Page.setInterceptFileChooserDialog", {"enabled": True})
    try:
        with answering_pickers(button.frame, upload) as pickers:
            click_once(watcher, targeting, button)
            until = Deadline.after(STATE_TIMEOUT)
            while not opened and not wait_at_most(watcher.tab, 0.02, lambda: activity.file_chooser):
                with suppress(*INTERRUPTIONS):
                    opened = next(filter(None, (each.ask("opened") for each in pickers)), None)
                if not until.remaining:
                    break
    finally:
        channel.submit("Page.setInterceptFileChooserDialog", {"enabled": False})
    if opened:
        _check_files(button, {**opened, "folder": False}, upload.paths)
        return None
    chooser: Json = activity.file_chooser or {}
    if node := chooser.get("backendNodeId"):
        return World.of(watcher.tab.frames[chooser["frameId"]]).adopt(node)
    if chooser:
        message = f"{button} opened a picker that cannot be answered, and it was cancelled."
        raise ElementError(
            message, "Look for a file input, as in input[type=file].", code="wrong_element"
        )
    message = f"{button} is not a file input, and a click on it opened no file chooser."
    raise ElementError(
        message, "Give the input's selector, as in input[type=file].", code="wrong_element"
    )
