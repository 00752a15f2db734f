"""Editing a grid's cell: opening its editor, committing a text, and checking what it shows."""

from contextlib import suppress

from cdp_repl.errors import ElementError, Error, Timeout
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.listeners import MAX_KINDS, listened_events
from cdp_repl.page.dom.world import backend_node_ids
from cdp_repl.page.input.actionability import PointerTargeting
from cdp_repl.page.input.clicks import STATE_TIMEOUT, click_once
from cdp_repl.page.input.devices import Keyboard
from cdp_repl.page.input.formats import is_reformatted
from cdp_repl.page.input.keys import parse_chord
from cdp_repl.page.input.popup import RESTORE_TIMEOUT, comes_true
from cdp_repl.page.input.text_field import Field, reveal_typed_text
from cdp_repl.page.input.watcher import ActionWatcher
from cdp_repl.text import quoted, shortened
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import grace, retry


def listens_for_double_click(cell: ElementHandle) -> bool:
    """For the cell that `beginCell` has found. A framework's root, which hears all, is no sign."""
    path = cell.world.handle("cellAndAncestors")
    assert path
    listened = map(set, listened_events(cell.document, backend_node_ids(path)))
    return any("dblclick" in kinds and len(kinds) <= MAX_KINDS for kinds in listened)


class GridCell:
    """The cell that `beginCell` has found."""

    def __init__(self, watcher: ActionWatcher, cell: ElementHandle) -> None:
        self._watcher, self._cell, self._world = watcher, cell, cell.world
        self._keyboard = Keyboard(watcher.tab, cell.frame.channel)

    def _state(self) -> Json:
        state: Json = self._world.call("cellState")
        return state

    def _has_editor(self) -> bool:
        return bool(self._state()["editor"])

    def fill(self, text: str) -> None:
        before = self._state()
        try:
            field = self._open(text)
            if not field.secret:
                reveal_typed_text()
            self._commit(field, text)
            self._check(text, before, field.before)
        except (ElementError, Timeout):
            with grace(RESTORE_TIMEOUT), suppress(Error):
                self._cancel()
            raise

    def _open(self, text: str) -> Field:
        """Open its editor, and make that ready for a text."""
        watcher, targeting = self._watcher, PointerTargeting()

        def double_click() -> None:
            if not (cell := self._state()["cell"]):
                raise self._cell.stale_error("it is no longer in the page")
            click_once(watcher, targeting, ElementHandle(self._cell.document, *cell), count=2)

        retry(double_click)
        for key in ("F2", "Enter"):
            if not comes_true(self._has_editor):
                self._keyboard.press(parse_chord(key))
        if not comes_true(self._has_editor):
            self._keyboard.press(parse_chord("Escape"))
            message = f"{self._cell} opened no text field on a double click, F2 or Enter."
            hint = "If it opens a list, `dblclick` it and use `select`."
            raise ElementError(message, hint, code="readonly")
        editor = ElementHandle(self._cell.document, *self._state()["editor"])
        return retry(lambda: Field(watcher, editor, "readyToFill", text))

    def _commit(self, field: Field, text: str) -> None:
        field.replace_text(text)
        self._world.call("endInput")
        self._state()  # an editor may learn of its text only in the next frame
        self._keyboard.press(parse_chord("Enter"))
        if not comes_true(lambda: not self._has_editor()):
            if (held := self._world.call("fieldText")) and held["text"].startswith(f"{text}\n"):
                self._keyboard.press(parse_chord("Backspace"))  # the line that Enter began
            self._world.call("leaveField")
        if not comes_true(lambda: not self._has_editor(), STATE_TIMEOUT):
            raise self._refusal("its editor stayed open")

    def _cancel(self) -> None:
        if self._has_editor():
            self._keyboard.press(parse_chord("Escape"))
            comes_true(lambda: not self._has_editor())

    def _check(self, text: str, before: Json, old_text: str) -> None:
        def shows_text() -> bool:
            shown = self._state()["text"]
            return shown.split() == text.split() or is_reformatted(shown, text)

        # Twice, as a grid may show a text and take it back once it has checked it.
        is_shown = comes_true(shows_text, STATE_TIMEOUT) and shows_text()
        now = self._state()
        shows = quoted(shortened(now["text"], 200))
        if not is_shown and (not now["cell"] or now["row"] != before["row"]):
            self._watcher.unproved = f"its row has changed or moved, and it now shows {shows}"
            return
        if not is_shown:
            # It may show a formula's result, or a label for a code.
            held = self._open(old_text)
            if held.before != text:
                if held.before == old_text:
                    raise self._refusal("it is unchanged")
                self._commit(held, old_text)
                is_back = comes_true(lambda: self._state()["text"] == before["text"])
                raise self._refusal(f"it became {shows}{', and was put back' if is_back else ''}")
            self._cancel()
        if now["text"].split() != text.split():
            self._watcher.notes.append(f"It shows {shows}.")

    def _refusal(self, why: str) -> ElementError:
        message = f"{self._cell} did not take the text: {why}."
        return ElementError(
            message, "`snapshot -i` shows the page's alerts.", code="value_rejected"
        )
