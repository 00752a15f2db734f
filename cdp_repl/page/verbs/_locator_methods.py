# Generated from the verbs' declarations by `python -m codegen`. Do not edit.
"""The methods that only pass their object to a verb."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cdp_repl.page.dom.chain import LocatorBase

if TYPE_CHECKING:
    from collections.abc import Sequence

    from cdp_repl.files import StrPath
    from cdp_repl.page.dom.geometry import Box
    from cdp_repl.page.dom.locate import Target
    from cdp_repl.page.input.devices import Button
    from cdp_repl.page.input.pointer_options import Modifiers, Position
    from cdp_repl.page.input.results import ActionResult
    from cdp_repl.page.verbs.combined import PageVerbs
    from cdp_repl.render import Done
    from cdp_repl.wire.deadline import Duration


class LocatorMethods(LocatorBase):
    @property
    def _page(self) -> PageVerbs:
        raise NotImplementedError

    def attr(self, name: str, *, timeout: Duration | None = None) -> str | None:
        """An attribute of an element, or nothing if it has no such attribute."""
        return self._page.get_attr(self, name, timeout=timeout)

    def box(self, *, timeout: Duration | None = None) -> Box:
        """Where an element is in the tab's viewport, in CSS pixels."""
        return self._page.get_box(self, timeout=timeout)

    def check(self, *, snapshot: bool = False, timeout: Duration | None = None) -> ActionResult:
        """Tick a checkbox, turn on a switch or choose a radio button, unless it is already set.

        Args:
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        return self._page.check(self, snapshot=snapshot, timeout=timeout)

    def click(
        self,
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
            button: Which mouse button.
            count: How many clicks in a row; 3 selects a paragraph.
            modifiers: Keys to hold, as in Shift,Control.
            position: X,Y from the corner of its padding box.
            force: Do not wait for it to be enabled, still and uncovered. The result says what was
                hit.
            new_tab: Open a link in a new tab, which becomes the active one.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        return self._page.click(
            self,
            button=button,
            count=count,
            modifiers=modifiers,
            position=position,
            force=force,
            new_tab=new_tab,
            snapshot=snapshot,
            timeout=timeout,
        )

    def count(self, *, timeout: Duration | None = None) -> int:
        """How many elements match, right now."""
        return self._page.get_count(self, timeout=timeout)

    def dblclick(
        self,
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
        return self._page.dblclick(
            self,
            modifiers=modifiers,
            position=position,
            force=force,
            snapshot=snapshot,
            timeout=timeout,
        )

    def download(
        self, path: StrPath, *, snapshot: bool = False, timeout: Duration | None = None
    ) -> ActionResult:
        """Click an element, and save the whole of the file that it downloads, opens or writes.

        If the tab, or the element, already shows a file such as a PDF, that is saved.

        Args:
            path: The file to write; in a folder, it gets the site's name and replaces no file.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        return self._page.download(self, path, snapshot=snapshot, timeout=timeout)

    def drag(
        self,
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
            target: Where to drop it.
            source_position: X,Y of the press, from the corner of the source's padding box.
            target_position: X,Y of the drop in the target or, with none, in the source.
            by: DX,DY from the press to the drop, in place of a target.
            hold: How long to hold the press before moving. By default, only if no drag begins.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        return self._page.drag(
            self,
            target,
            source_position=source_position,
            target_position=target_position,
            by=by,
            hold=hold,
            snapshot=snapshot,
            timeout=timeout,
        )

    def fill(
        self,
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
            text: The new text; "" clears the field.
            commit: Leave the field before it is read back, as pages correct a text then.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        return self._page.fill(self, text, commit=commit, snapshot=snapshot, timeout=timeout)

    def focus(self, *, snapshot: bool = False, timeout: Duration | None = None) -> ActionResult:
        """Give an element the keyboard's focus.

        Args:
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        return self._page.focus(self, snapshot=snapshot, timeout=timeout)

    def highlight(self, *, timeout: Duration | None = None) -> Done:
        """Scroll to an element and mark it for three seconds, without touching the page's DOM."""
        return self._page.highlight(self, timeout=timeout)

    def hover(
        self,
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
        return self._page.hover(
            self,
            modifiers=modifiers,
            position=position,
            force=force,
            snapshot=snapshot,
            timeout=timeout,
        )

    def html(self, *, timeout: Duration | None = None) -> str:
        """The HTML inside an element."""
        return self._page.get_html(self, timeout=timeout)

    def is_checked(self, *, timeout: Duration | None = None) -> bool:
        """Whether a checkbox, radio button or switch is set."""
        return self._page.is_checked(self, timeout=timeout)

    def is_enabled(self, *, timeout: Duration | None = None) -> bool:
        """Whether an element is not disabled, by HTML or by ARIA."""
        return self._page.is_enabled(self, timeout=timeout)

    def is_visible(self, *, timeout: Duration | None = None) -> bool:
        """Whether an element is drawn, with an area, right now. One that is not there is not."""
        return self._page.is_visible(self, timeout=timeout)

    def replace(
        self, old: str, new: str, *, snapshot: bool = False, timeout: Duration | None = None
    ) -> ActionResult:
        """Change one phrase of a field or an editor, and keep the rest with its formatting.

        Args:
            old: The phrase, which must occur once. It need not be scrolled into view.
            new: What takes its place; "" deletes it.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        return self._page.replace(self, old, new, snapshot=snapshot, timeout=timeout)

    def scroll_into_view(
        self, *, snapshot: bool = False, timeout: Duration | None = None
    ) -> ActionResult:
        """Scroll whatever must scroll to bring an element to the middle of the view.

        Args:
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        return self._page.scroll_into_view(self, snapshot=snapshot, timeout=timeout)

    def select(
        self,
        *values: str,
        label: bool = False,
        index: int | Sequence[int] | None = None,
        snapshot: bool = False,
        timeout: Duration | None = None,
    ) -> ActionResult:
        """Choose options of a <select> or a custom list, and check that they stay chosen.

        Args:
            values: Values or labels: one, several for a multiple select, or none to clear it.
            label: Go by labels alone.
            index: Go by place instead, from 0.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        return self._page.select(
            self, *values, label=label, index=index, snapshot=snapshot, timeout=timeout
        )

    def select_text(
        self, text: str | None = None, *, snapshot: bool = False, timeout: Duration | None = None
    ) -> ActionResult:
        """Select one phrase of a field, an editor or any element, as before a press of Bold.

        Args:
            text: The phrase, which must occur once. By default, all of the text.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        return self._page.select_text(self, text, snapshot=snapshot, timeout=timeout)

    def styles(self, *properties: str, timeout: Duration | None = None) -> dict[str, str]:
        """The computed styles of an element.

        Args:
            properties: Only these, such as color, margin or --accent.
        """
        return self._page.get_styles(self, *properties, timeout=timeout)

    def tap(
        self,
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
        return self._page.tap(
            self,
            modifiers=modifiers,
            position=position,
            force=force,
            snapshot=snapshot,
            timeout=timeout,
        )

    def text(self, *, timeout: Duration | None = None) -> str:
        """The text that an element shows, through shadow roots. It says if a part is not drawn."""
        return self._page.get_text(self, timeout=timeout)

    def type(
        self, text: str, *, snapshot: bool = False, timeout: Duration | None = None
    ) -> ActionResult:
        """Type into a field key by key, after the text that it has.

        Args:
            text: A line break in it presses Enter.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        return self._page.type(self, text, snapshot=snapshot, timeout=timeout)

    def uncheck(self, *, snapshot: bool = False, timeout: Duration | None = None) -> ActionResult:
        """Clear a checkbox or turn off a switch, unless it is already clear.

        Args:
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        return self._page.uncheck(self, snapshot=snapshot, timeout=timeout)

    def upload(
        self, *files: StrPath, snapshot: bool = False, timeout: Duration | None = None
    ) -> ActionResult:
        """Give files to a file input, hidden or not, or to the chooser that a button opens.

        Args:
            files: Paths on this machine. A browser that cannot read them gets copies.
            snapshot: Add what changed since the last `snapshot -i`, once the page has settled.
        """
        return self._page.upload(self, *files, snapshot=snapshot, timeout=timeout)

    def value(self, *, timeout: Duration | None = None) -> str | list[str]:
        """A field's value or an editor's whole text; a list for a multiple select."""
        return self._page.get_value(self, timeout=timeout)
