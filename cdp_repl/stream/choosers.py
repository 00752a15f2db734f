"""What the browser would draw over the page, where no screencast shows it.

The list of a <select>, a date or colour picker and a file chooser are each described to the viewer,
which draws its own. All of this blocks, and so runs off the feed's loop.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import suppress

from cdp_repl.browser.tab import Tab
from cdp_repl.commands.dispatch import CommandRunner
from cdp_repl.errors import DialogOpen, Error, UsageError
from cdp_repl.page.dom.geometry import box_in_view
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.refs import Document
from cdp_repl.page.dom.world import JSHandle
from cdp_repl.page.files.remote_disk import MAX_COPIED
from cdp_repl.page.input.keys import Key, key_event
from cdp_repl.page.input.watcher import INTERRUPTIONS
from cdp_repl.page.verbs.keyboard import Focus, focus_within
from cdp_repl.render import as_data
from cdp_repl.stream import inputs
from cdp_repl.stream.in_page import viewers_world
from cdp_repl.testing.export import by_hand
from cdp_repl.testing.export.locators import AskedLocator
from cdp_repl.text import quoted, shortened
from cdp_repl.wire.connection import Json

MAX_FILES = 1000
_ESCAPE = key_event(Key("Escape", "Escape", 27), 0, down=True)


class ValueChooser:
    """A field's list or picker. The browser's own is closed, and a verb sets the value."""

    def __init__(self, field: ElementHandle) -> None:
        self._field = field
        facts = field.call("describePopup")
        self._options: list[Json] = facts.get("options", [])
        box = as_data(box_in_view(field))
        self.description: Json = {**facts, "label": shortened(field.name, 200), "box": box}
        field.tab.channel.call("Input.dispatchKeyEvent", _ESCAPE)  # the page does not get it
        by_hand.retract_opening(field.tab)

    @classmethod
    def if_open(cls, focus: Focus) -> "ValueChooser | None":
        world, focused = viewers_world(focus.frame), focus.element and focus.element.id
        identity = world.call("fieldWithPopup", focused)
        return cls(ElementHandle(Document.of(focus.frame), *identity)) if identity else None

    def answer(self, message: Json) -> None:
        """`value` is an option's index, or an input's value. Without one, nothing was chosen."""
        if message.get("value") is None:
            return
        target = f"@{self._field.ref}"
        if self.description["kind"] != "select":
            words = ["fill", "--", target, inputs.text(message, "value")]
        else:
            option = self._options[inputs.whole(message, "value", None, len(self._options) - 1)]
            words = ["select", "--", target, option["value"]]
            if sum(each["value"] == option["value"] for each in self._options) > 1:
                words = ["select", "--label", "--", target, option["label"]]
        with suppress(DialogOpen):
            self._field.tab.browser.state(CommandRunner).run(words, self._field.tab)


class FileChooser:
    """The files go straight into the page's memory, so the browser may be on any machine."""

    def __init__(self, tab: Tab, opened: Json) -> None:
        clicked = by_hand.retract_opening(tab)
        if "backendNodeId" not in opened:
            message = "The page opened a file picker that the view cannot answer."
            raise Error(message, "`upload` answers it, with a file on the browser's machine.")
        self._tab, self._world = tab, viewers_world(tab.frames[opened["frameId"]])
        self._input = self._world.adopt(opened["backendNodeId"])
        facts = self._world.call("describeFileInput", self._input)
        if facts.pop("folder"):
            message = "The page asks for a folder, and the view sends only files."
            raise Error(message, "`upload` gives it one that is on the browser's machine.")
        self.description: Json = {"kind": "file", **facts, "maxBytes": MAX_COPIED}
        self._parts: defaultdict[int, JSHandle | None] = defaultdict(
            lambda: self._world.handle("newFileParts")
        )
        self._sizes: Counter[int] = Counter()
        self._opener = clicked
        if not clicked and (pressed := focus_within(tab.main_frame).element):
            self._opener = AskedLocator.of_element(pressed)

    def add_part(self, message: Json) -> None:
        index, data = inputs.whole(message, "index", None, MAX_FILES), inputs.text(message, "data")
        self._sizes[index] += len(data.rstrip("=")) * 3 // 4
        if self._sizes.total() > MAX_COPIED:
            raise UsageError(
                f"The view sends at most {MAX_COPIED // 2**20} MiB at a time.",
                "Use `upload` for larger files.",
            )
        self._world.call("addFilePart", self._parts[index], data)

    def answer(self, message: Json) -> None:
        """`value` describes the files whose parts were sent. Without one, nothing was chosen."""
        given, most = message.get("value") or [], MAX_FILES if self.description["multiple"] else 1
        is_list = isinstance(given, list) and all(isinstance(each, Mapping) for each in given)
        if not is_list or len(given) > most:
            raise inputs.wrong("value", given, f"a list of at most {most} files")
        files = [self._file(index, each) for index, each in enumerate(given)]
        if files:
            by_hand.note_upload(self._tab, self._opener, [each["name"] for each in given])
        with suppress(*INTERRUPTIONS):
            self._world.call("giveFiles" if files else "cancelFileChooser", self._input, *files)

    def _file(self, index: int, described: Json) -> JSHandle:
        name, size = inputs.text(described, "name"), inputs.whole(described, "size", None)
        file = self._world.handle("fileOfParts", self._parts[index], name, described)
        if not file or size != self._sizes[index]:
            message = f"{quoted(name)} did not arrive whole, so the page did not get it."
            raise Error(message, "Choose it again.", code="file")
        return file
