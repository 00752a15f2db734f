# Generated from the verbs' declarations by `python -m codegen`. Do not edit.
"""The verbs with their `timeout`. Only type checkers import this."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any, Literal

    from cdp_repl.files import StrPath
    from cdp_repl.page.dom.geometry import Box
    from cdp_repl.page.dom.locate import Target
    from cdp_repl.page.input.devices import Button
    from cdp_repl.page.input.pointer_options import Modifiers, Position
    from cdp_repl.page.input.results import ActionResult, Loaded
    from cdp_repl.page.verbs.dialogs import DialogStatus
    from cdp_repl.page.verbs.find import Action, Way
    from cdp_repl.page.verbs.navigation import Until
    from cdp_repl.page.verbs.screenshot import Screenshot
    from cdp_repl.page.verbs.snapshot_result import Snapshot
    from cdp_repl.render import Done, Table
    from cdp_repl.wire.connection import Json
    from cdp_repl.wire.deadline import Duration


class Signatures:
    def back(self, *, snapshot: bool = False, timeout: Duration | None = None) -> Loaded:
        """Go to the previous page of the tab's history.

        Args:
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def check(
        self, target: Target, *, snapshot: bool = False, timeout: Duration | None = None
    ) -> ActionResult:
        """Tick a checkbox, turn on a switch or choose a radio button, unless it is already set.

        Args:
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def click(
        self,
        target: Target,
        *,
        button: Button = "left",
        count: int = 1,
        modifiers: Modifiers = (),
        position: Position = None,
        force: bool = False,
        new_tab: bool = False,
        snapshot: bool = False,
        timeout: Duration | None = None,
    ) -> ActionResult:
        """Click an element, once it is visible, enabled, still and not covered.

        A navigation that follows is waited for. An option of a <select> is chosen.

        Args:
            target: A ref or a selector.
            button: Which mouse button.
            count: How many clicks in a row; 3 selects a paragraph.
            modifiers: Keys to hold, as in Shift,Control.
            position: X,Y from the corner of its padding box.
            force: Do not wait for it to be enabled, still and uncovered. The result says what was
                hit.
            new_tab: Open a link in a new tab, which becomes the active one.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def clipboard_read(self, *, timeout: Duration | None = None) -> str:
        """The text on the browser's clipboard."""
        raise NotImplementedError

    def clipboard_write(self, text: str, *, timeout: Duration | None = None) -> Done:
        """Put text on the browser's clipboard. `press Control+v` pastes it."""
        raise NotImplementedError

    def complete_js(self, js: str = "", *, timeout: Duration | None = None) -> Table[Json]:
        """List the names that Tab offers after unfinished JavaScript. Nothing in the page changes.

        Args:
            js: The text up to the cursor, such as `document.body.cla`.
        """
        raise NotImplementedError

    def dblclick(
        self,
        target: Target,
        *,
        modifiers: Modifiers = (),
        position: Position = None,
        force: bool = False,
        snapshot: bool = False,
        timeout: Duration | None = None,
    ) -> ActionResult:
        """Double-click an element.

        Args:
            modifiers: Keys to hold, as in Shift,Control.
            position: X,Y from the corner of its padding box.
            force: Do not wait for it to be enabled, still and uncovered. The result says what was
                hit.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def dialog_accept(
        self, text: str | None = None, *, snapshot: bool = False, timeout: Duration | None = None
    ) -> ActionResult:
        """Press OK in the open dialog, and wait for a navigation that follows.

        Args:
            text: The answer to a prompt; by default the one that it offers.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def dialog_dismiss(
        self, *, snapshot: bool = False, timeout: Duration | None = None
    ) -> ActionResult:
        """Press Cancel in the open dialog.

        Args:
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def dialog_status(self, *, timeout: Duration | None = None) -> DialogStatus:
        """Say whether a confirm, a prompt or a leave-page dialog is waiting for an answer."""
        raise NotImplementedError

    def download(
        self,
        target: Target,
        path: StrPath,
        *,
        snapshot: bool = False,
        timeout: Duration | None = None,
    ) -> ActionResult:
        """Click an element, and save the whole of the file that it downloads, opens or writes.

        If the tab, or the element, already shows a file such as a PDF, that is saved.

        Args:
            target: A ref or a selector.
            path: The file to write; in a folder, it gets the site's name and replaces no file.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def drag(
        self,
        source: Target,
        target: Target | None = None,
        *,
        source_position: Position = None,
        target_position: Position = None,
        by: Position = None,
        hold: float | None = None,
        snapshot: bool = False,
        timeout: Duration | None = None,
    ) -> ActionResult:
        """Drag an element onto another, or between points, and check that it moved.

        Args:
            source: What to pick up.
            target: Where to drop it.
            source_position: X,Y of the press, from the corner of the source's padding box.
            target_position: X,Y of the drop in the target or, with none, in the source.
            by: DX,DY from the press to the drop, in place of a target.
            hold: How long to hold the press before moving. By default, only if no drag begins.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def eval(
        self, js: str, *args: object, preview: bool = False, timeout: Duration | None = None
    ) -> Any:
        """Run JavaScript in the page and give its value.

        As in the console, `await`, `$$` and `$_` work, and `const` can be declared again. So
        does `return`. A promise is awaited. A function literal is called, in Python with
        `args`. While `debug` has the page paused, it runs in the chosen call frame.

        Args:
            js: An expression, statements or a function.
            preview: Show the value as DevTools does, in place of copying it.
        """
        raise NotImplementedError

    def fill(
        self,
        target: Target,
        text: str,
        *,
        commit: bool = False,
        snapshot: bool = False,
        timeout: Duration | None = None,
    ) -> ActionResult:
        """Replace the text of a field or an editor, and check that it took.

        Dates, times and colours take their HTML value, such as 2031-07-19, and sliders a
        number. A code goes into the first of its boxes. A grid's cell is opened, edited and
        committed. A date field that takes no typing gets the date through its calendar.

        Args:
            target: A ref or a selector.
            text: The new text; "" clears the field.
            commit: Leave the field before it is read back, as pages correct a text then.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def find_and(
        self,
        by: Way,
        value: str,
        action: Action = "click",
        text: str | None = None,
        *,
        name: str | None = None,
        exact: bool = False,
        within: str | None = None,
        snapshot: bool = False,
        timeout: Duration | None = None,
    ) -> Any:
        """Find an element by what people see of it, and act on it.

        Args:
            by: What VALUE is. For `first` and `last` it is a selector.
            action: A click by default. `text` gives the element's text, and `ref` its ref.
            text: What to fill in, type or select.
            name: With a role, the accessible name.
            exact: Match texts whole and in case. Otherwise a part will do if none matches whole.
            within: The context that a snapshot shows for it, such as the text of its row.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def find_nth_and(
        self,
        index: int,
        selector: str,
        action: Action = "click",
        text: str | None = None,
        *,
        snapshot: bool = False,
        timeout: Duration | None = None,
    ) -> Any:
        """Act on one of the elements that a selector matches.

        Args:
            index: Which one, from 0; -1 is the last.
            action: A click by default. `text` gives the element's text, and `ref` its ref.
            text: What to fill in, type or select.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def focus(
        self, target: Target, *, snapshot: bool = False, timeout: Duration | None = None
    ) -> ActionResult:
        """Give an element the keyboard's focus.

        Args:
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def forward(self, *, snapshot: bool = False, timeout: Duration | None = None) -> Loaded:
        """Go to the next page of the tab's history.

        Args:
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def frame(self, target: Target, *, timeout: Duration | None = None) -> Done:
        """Make the verbs that follow, `eval` too, work inside a frame. Refs work from anywhere.

        Args:
            target: An <iframe>, looked for in the frame that is chosen now; or `main` to leave.
        """
        raise NotImplementedError

    def get_attr(self, target: Target, name: str, *, timeout: Duration | None = None) -> str | None:
        """An attribute of an element, or nothing if it has no such attribute."""
        raise NotImplementedError

    def get_box(self, target: Target, *, timeout: Duration | None = None) -> Box:
        """Where an element is in the tab's viewport, in CSS pixels."""
        raise NotImplementedError

    def get_cdp_url(self, *, reveal: bool = False, timeout: Duration | None = None) -> str:
        """The WebSocket address of the browser, for other CDP clients.

        Args:
            reveal: Let IPython draw it.
        """
        raise NotImplementedError

    def get_count(self, target: Target, *, timeout: Duration | None = None) -> int:
        """How many elements match, right now."""
        raise NotImplementedError

    def get_html(self, target: Target, *, timeout: Duration | None = None) -> str:
        """The HTML inside an element."""
        raise NotImplementedError

    def get_styles(
        self, target: Target, *properties: str, timeout: Duration | None = None
    ) -> dict[str, str]:
        """The computed styles of an element.

        Args:
            target: A ref or a selector.
            properties: Only these, such as color, margin or --accent.
        """
        raise NotImplementedError

    def get_text(self, target: Target, *, timeout: Duration | None = None) -> str:
        """The text that an element shows, through shadow roots. It says if a part is not drawn."""
        raise NotImplementedError

    def get_title(self, *, timeout: Duration | None = None) -> str:
        """The title of the page, or of the chosen frame."""
        raise NotImplementedError

    def get_url(self, *, timeout: Duration | None = None) -> str:
        """The address of the page, or of the chosen frame."""
        raise NotImplementedError

    def get_value(self, target: Target, *, timeout: Duration | None = None) -> str | list[str]:
        """A field's value or an editor's whole text; a list for a multiple select."""
        raise NotImplementedError

    def highlight(self, target: Target, *, timeout: Duration | None = None) -> Done:
        """Scroll to an element and mark it for three seconds, without touching the page's DOM.

        Args:
            target: A ref or a selector.
        """
        raise NotImplementedError

    def hover(
        self,
        target: Target,
        *,
        modifiers: Modifiers = (),
        position: Position = None,
        force: bool = False,
        snapshot: bool = False,
        timeout: Duration | None = None,
    ) -> ActionResult:
        """Move the pointer onto an element, and leave it there.

        Args:
            modifiers: Keys to hold, as in Shift,Control.
            position: X,Y from the corner of its padding box.
            force: Do not wait for it to be enabled, still and uncovered. The result says what was
                hit.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def is_checked(self, target: Target, *, timeout: Duration | None = None) -> bool:
        """Whether a checkbox, radio button or switch is set."""
        raise NotImplementedError

    def is_enabled(self, target: Target, *, timeout: Duration | None = None) -> bool:
        """Whether an element is not disabled, by HTML or by ARIA."""
        raise NotImplementedError

    def is_visible(self, target: Target, *, timeout: Duration | None = None) -> bool:
        """Whether an element is drawn, with an area, right now. One that is not there is not."""
        raise NotImplementedError

    def keyboard_insert_text(
        self, text: str, *, snapshot: bool = False, timeout: Duration | None = None
    ) -> ActionResult:
        """Insert text into the field that has the focus, at once and without key events.

        Args:
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def keyboard_type(
        self, text: str, *, snapshot: bool = False, timeout: Duration | None = None
    ) -> ActionResult:
        """Type text key by key, where the focus is. A line break presses Enter.

        Args:
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def keydown(
        self, key: str, *, snapshot: bool = False, timeout: Duration | None = None
    ) -> ActionResult:
        """Hold a key down. A modifier applies to keys and clicks until `keyup`.

        Args:
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def keyup(
        self, key: str, *, snapshot: bool = False, timeout: Duration | None = None
    ) -> ActionResult:
        """Let go of a key.

        Args:
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def mouse_down(
        self, button: Button = "left", *, snapshot: bool = False, timeout: Duration | None = None
    ) -> ActionResult:
        """Press a mouse button where the pointer is, and hold it.

        Args:
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def mouse_move(
        self, x: float, y: float, *, snapshot: bool = False, timeout: Duration | None = None
    ) -> ActionResult:
        """Move the pointer to a point of the tab's viewport, in CSS pixels.

        Args:
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def mouse_up(
        self, button: Button = "left", *, snapshot: bool = False, timeout: Duration | None = None
    ) -> ActionResult:
        """Let go of a mouse button.

        Args:
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def mouse_wheel(
        self, dy: float, dx: float = 0, *, snapshot: bool = False, timeout: Duration | None = None
    ) -> ActionResult:
        """Turn the wheel where the pointer is, and wait for the scrolling to end.

        Args:
            dy: Pixels down; up if negative.
            dx: Pixels to the right.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def open(
        self,
        url: str,
        *,
        wait: Until = "load",
        headers: Mapping[str, str] | None = None,
        snapshot: bool = False,
        timeout: Duration | None = None,
    ) -> Loaded:
        """Go to a URL and wait until it has loaded. Launches a browser if there is none.

        Args:
            url: A bare host gets https, a loopback one http, and ./a/path is a file.
            wait: How far the page must get. `commit` is its first byte.
            headers: A JSON object of HTTP headers for this tab's requests to this origin and no
                other, from now on; {} for none.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def pdf(
        self, path: StrPath, *, landscape: bool = False, timeout: Duration | None = None
    ) -> Done:
        """Print the page to a PDF file, with its backgrounds."""
        raise NotImplementedError

    def press(
        self, key: str, *, snapshot: bool = False, timeout: Duration | None = None
    ) -> ActionResult:
        """Press a key or a chord, such as Enter, ArrowDown or Control+a, where the focus is.

        Args:
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def pushstate(
        self, url: str, *, snapshot: bool = False, timeout: Duration | None = None
    ) -> Loaded:
        """Go to another route of a single-page app, without loading a document.

        Args:
            url: A path, or a URL of the same origin.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def reload(
        self, *, hard: bool = False, snapshot: bool = False, timeout: Duration | None = None
    ) -> Loaded:
        """Load the page again. It also revives a tab that has crashed.

        Args:
            hard: Bypass the cache.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def replace(
        self,
        target: Target,
        old: str,
        new: str,
        *,
        snapshot: bool = False,
        timeout: Duration | None = None,
    ) -> ActionResult:
        """Change one phrase of a field or an editor, and keep the rest with its formatting.

        Args:
            target: A ref or a selector.
            old: The phrase, which must occur once. It need not be scrolled into view.
            new: What takes its place; "" deletes it.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def screenshot(
        self,
        target: Target | StrPath | None = None,
        path: StrPath | None = None,
        *,
        full: bool = False,
        annotate: bool = False,
        timeout: Duration | None = None,
    ) -> Screenshot:
        """Save a picture of the page, or of one element.

        Args:
            target: A ref or a selector. It may be left out before a path.
            path: A .png, .jpg or .webp file; by default a new one in the cache folder.
            full: The whole page, not only what is in view.
            annotate: Label what can be acted on with its ref.
        """
        raise NotImplementedError

    def scroll(
        self,
        direction: Literal["up", "down", "left", "right"] = "down",
        pixels: float = 300,
        *,
        selector: Target | None = None,
        snapshot: bool = False,
        timeout: Duration | None = None,
    ) -> ActionResult:
        """Scroll the page or, if the page itself does not scroll, its largest pane that does.

        Args:
            pixels: How far. The result says how far it went.
            selector: Scroll this element, or the pane that it is in.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def scroll_into_view(
        self, target: Target, *, snapshot: bool = False, timeout: Duration | None = None
    ) -> ActionResult:
        """Scroll whatever must scroll to bring an element to the middle of the view.

        Args:
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def select(
        self,
        target: Target,
        *values: str,
        label: bool = False,
        index: int | Sequence[int] | None = None,
        snapshot: bool = False,
        timeout: Duration | None = None,
    ) -> ActionResult:
        """Choose options of a <select> or a custom list, and check that they stay chosen.

        Args:
            target: A ref or a selector.
            values: Values or labels: one, several for a multiple select, or none to clear it.
            label: Go by labels alone.
            index: Go by place instead, from 0.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def select_text(
        self,
        target: Target,
        text: str | None = None,
        *,
        snapshot: bool = False,
        timeout: Duration | None = None,
    ) -> ActionResult:
        """Select one phrase of a field, an editor or any element, as before a press of Bold.

        Args:
            target: A ref or a selector.
            text: The phrase, which must occur once. By default, all of the text.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def snapshot(
        self,
        *,
        interactive: bool = False,
        compact: bool = False,
        urls: bool = False,
        depth: int | None = None,
        selector: Target | None = None,
        grep: str | None = None,
        viewport: bool = False,
        delta: bool = False,
        settle: bool = False,
        timeout: Duration | None = None,
    ) -> Snapshot:
        """List the page's elements by role and name, with a ref for each that can be acted on.

        Args:
            interactive: Only what can be acted on, and headings.
            compact: Leave out unnamed structure that groups nothing.
            urls: Show where links lead.
            depth: Leave out what is nested more deeply than this.
            selector: Only the elements that this matches, and what is in them.
            grep: Only the lines that contain this text, and the lines that they are under.
            viewport: Only what is in view, with counts of what lies above and below.
            delta: Only the lines that differ from the last snapshot with these flags.
            settle: First wait up to 5 s for the page's requests and changes to end.
        """
        raise NotImplementedError

    def swipe(
        self,
        direction: Literal["up", "down", "left", "right"],
        pixels: float = 300,
        *,
        snapshot: bool = False,
        timeout: Duration | None = None,
    ) -> ActionResult:
        """Draw a finger across the middle of the page, or of the chosen frame.

        Args:
            direction: The way that the finger goes: `up` shows what is further down.
            pixels: How far.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def tap(
        self,
        target: Target,
        *,
        modifiers: Modifiers = (),
        position: Position = None,
        force: bool = False,
        snapshot: bool = False,
        timeout: Duration | None = None,
    ) -> ActionResult:
        """Touch an element with a finger.

        Args:
            modifiers: Keys to hold, as in Shift,Control.
            position: X,Y from the corner of its padding box.
            force: Do not wait for it to be enabled, still and uncovered. The result says what was
                hit.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def type(
        self, target: Target, text: str, *, snapshot: bool = False, timeout: Duration | None = None
    ) -> ActionResult:
        """Type into a field key by key, after the text that it has.

        Args:
            target: A ref or a selector.
            text: A line break in it presses Enter.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def uncheck(
        self, target: Target, *, snapshot: bool = False, timeout: Duration | None = None
    ) -> ActionResult:
        """Clear a checkbox or turn off a switch, unless it is already clear.

        Args:
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError

    def upload(
        self,
        target: Target,
        *files: StrPath,
        snapshot: bool = False,
        timeout: Duration | None = None,
    ) -> ActionResult:
        """Give files to a file input, hidden or not, or to the chooser that a button opens.

        Args:
            target: A ref or a selector.
            files: Paths on this machine. A browser that cannot read them gets copies.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        raise NotImplementedError
