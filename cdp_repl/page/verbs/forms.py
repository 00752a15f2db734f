"""The verbs that put text and choices into fields, and check that they took."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import Annotated

from cdp_repl.commands import PageHandle, Typed, verb
from cdp_repl.errors import ElementError, StaleRef, UsageError
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.locate import Target, with_element
from cdp_repl.page.input.actionability import check_actionable, check_frames_show, obstacle
from cdp_repl.page.input.custom_list import CustomList
from cdp_repl.page.input.date_picker import DatePicker, as_date
from cdp_repl.page.input.devices import Keyboard
from cdp_repl.page.input.grid_cell import GridCell, listens_for_double_click
from cdp_repl.page.input.keys import parse_chord
from cdp_repl.page.input.list_widget import Option
from cdp_repl.page.input.results import ActionResult
from cdp_repl.page.input.slider import Slider
from cdp_repl.page.input.text_field import VALUE_TIMEOUT, Field, as_typed, reveal_typed_text
from cdp_repl.page.input.watcher import INTERRUPTIONS, ActionWatcher, watch_action
from cdp_repl.text import quoted
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import NotYet

_WENT_ON = "the page moved on before that could be checked"
_TEXT_ROLES = ("textbox", "searchbox")
Filled = Field | Slider | GridCell | DatePicker


class FormVerbs(PageHandle):
    @verb("focus", group="Act", does="interact", profile="mobile")
    def focus(self, target: Target) -> ActionResult:
        """Give an element the keyboard's focus."""
        with watch_action(self._tab) as watcher:

            def attempt(element: ElementHandle) -> None:
                check_frames_show(element)
                watcher.before_input(element.world)
                check_actionable(element, "focus")
                watcher.acting_on(element)

            with_element(self._tab, target, attempt)
            return watcher.finish(f"Focused {watcher.element}")

    @verb(
        "fill", group="Act", does="fill", brief="Replace the text of a field.", unlisted=("commit",)
    )
    def fill(
        self, target: Target, text: Annotated[str, Typed], *, commit: bool = False
    ) -> ActionResult:
        """Replace the text of a field or an editor, and check that it took.

        Dates, times and colours take their HTML value, such as 2031-07-19, and sliders a number.
        A code goes into the first of its boxes. A grid's cell is opened, edited and committed.
        A date field that takes no typing gets the date through its calendar.

        Args:
            target: A ref or a selector.
            text: The new text; "" clears the field.
            commit: Leave the field before it is read back, as pages correct a text then.
        """
        text = as_typed(text)
        day, without_calendar = as_date(text), set[ElementHandle]()
        with watch_action(self._tab) as watcher:

            def attempt(element: ElementHandle) -> tuple[Filled, str]:
                if slider := _set_slider(watcher, element, text):
                    return slider, text
                if element.role not in _TEXT_ROLES:
                    found = _cell_or_field(watcher, element)
                    if isinstance(found, GridCell):
                        return found, text
                    element = found
                if day and element not in without_calendar:
                    if picker := _open_calendar(watcher, element):
                        return picker, text
                    without_calendar.add(element)
                field, wanted = Field(watcher, element, "readyToFill", text), text
                if not field.secret:
                    reveal_typed_text()
                with suppress(*INTERRUPTIONS):
                    wanted = field.replace_text(text)
                    if strayed := field.world.call("endInput")["strayed"]:
                        raise obstacle(element, strayed["obstacle"], strayed["detail"])
                watcher.acting_on(element)
                return field, wanted

            field, wanted = with_element(self._tab, target, attempt)
            if isinstance(field, Slider):
                field.check()
            elif isinstance(field, Field):
                try:
                    field.check_filled(wanted, commit=commit)
                    if not commit:
                        field.watch_leaving()
                except ElementError as refusal:
                    _after_refusal(watcher, field, day, refusal)
            else:
                _fill_widget(watcher, field, text)
            return watcher.finish(f"Filled {watcher.element}")

    @verb(
        "type", group="Act", does=("click", "fill"), brief="Type key by key, after a field's text."
    )
    def type(self, target: Target, text: Annotated[str, Typed]) -> ActionResult:
        """Type into a field key by key, after the text that it has.

        Args:
            target: A ref or a selector.
            text: A line break in it presses Enter.
        """
        text = as_typed(text)
        with watch_action(self._tab) as watcher:

            def attempt(element: ElementHandle) -> Field | Slider:
                if element.role == "slider" and (slider := _set_slider(watcher, element, text)):
                    return slider
                field = Field(watcher, element, "readyToType", text)
                if not field.secret:
                    reveal_typed_text()
                watcher.acting_on(element)
                return field

            field = with_element(self._tab, target, attempt)
            with suppress(*INTERRUPTIONS):
                if isinstance(field, Slider):
                    field.check()
                elif field.facts["isValue"]:  # as keys, 2031-07-19 would make another date
                    field.check_holds(field.replace_text(text))
                else:
                    _type_into(watcher, field, text)
                if isinstance(field, Field):
                    field.watch_leaving()
            return watcher.finish(f"Typed into {watcher.element}")

    @verb(
        "select",
        group="Act",
        does=("click", "fill"),
        brief="Choose options of a list by value or label.",
        unlisted=("index",),
    )
    def select(
        self,
        target: Target,
        *values: str,
        label: bool = False,
        index: int | Sequence[int] | None = None,
    ) -> ActionResult:
        """Choose options of a <select> or a custom list, and check that they stay chosen.

        Args:
            target: A ref or a selector.
            values: Values or labels: one, several for a multiple select, or none to clear it.
            label: Go by labels alone.
            index: Go by place instead, from 0.
        """
        wanted, indexes = [*map(str, values)], _as_indexes(index)
        if wanted and indexes:
            raise UsageError("`select` takes values or --index, not both.")
        reveal_typed_text()  # as the TEXT of `find`
        with watch_action(self._tab) as watcher:

            def attempt(element: ElementHandle) -> Json:
                check_frames_show(element)
                found: Json = check_actionable(element, "readyToSelect", wanted, label, indexes)
                if "custom" in found:
                    watcher.before_input(element.world)
                    watcher.acting_on(element)
                else:
                    choose(watcher, element, found)
                return found

            found = with_element(self._tab, target, attempt)
            if "custom" in found:
                return _select_custom(watcher, found, wanted, label, indexes)
            for value in found["alsoLabels"]:
                watcher.notes.append(
                    f"`--label` chooses the other option, labelled {quoted(value)}."
                )
            message = _selected(found["labels"], watcher.element)
            return watcher.finish(message, values=found["values"])


def _as_indexes(index: int | Sequence[int] | None) -> list[int]:
    indexes = [] if index is None else list(index) if isinstance(index, Sequence) else [index]
    if not all(type(each) is int and each >= 0 for each in indexes):
        raise UsageError(f"An index cannot be {index!r}.", "Options are counted from 0.")
    return indexes


def _select_custom(
    watcher: ActionWatcher, found: Json, values: list[str], label: bool, indexes: list[int]
) -> ActionResult:
    assert watcher.element
    widget = watcher.element
    if found["labels"] is not None:  # from the <select> that the widget stands for
        values, label, indexes = found["labels"], True, []
    try:
        control = ElementHandle(widget.document, *found["custom"])
        options = CustomList(watcher, control).choose(values, label, indexes)
    except INTERRUPTIONS:
        if not watcher.navigations and not watcher.halted:
            raise
        options = [Option(value) for value in values]
        watcher.unproved = _WENT_ON
    labels = [option.label for option in options]
    chosen = found.get("values") or [option.value or option.label for option in options]
    return watcher.finish(_selected(labels, widget), values=chosen)


def _selected(labels: list[str], element: ElementHandle | None) -> str:
    if not labels:
        return f"Cleared {element}"
    return f"Selected {', '.join(map(quoted, labels))} in {element}"


def _set_slider(watcher: ActionWatcher, element: ElementHandle, text: str) -> Slider | None:
    """Set the slider that an element stands for; None if it stands for none."""
    if element.role in _TEXT_ROLES or not (
        facts := check_actionable(element, "prepareSlider", text)
    ):
        return None
    reveal_typed_text()
    slider = Slider(watcher, element, facts)
    slider.set()
    watcher.acting_on(element)
    return slider


def _cell_or_field(watcher: ActionWatcher, element: ElementHandle) -> GridCell | ElementHandle:
    """The cell that an element is part of, or the field that the cell has, or else the element."""
    if not (found := check_actionable(element, "beginCell")):
        return element
    if "field" in found:
        return ElementHandle(element.document, *found["field"])
    cell = ElementHandle(element.document, *found["cell"])
    # A click on a row of a plain table may do something else.
    if not found["invites"] and not listens_for_double_click(cell):
        return element
    watcher.before_input(cell.world)
    watcher.acting_on(cell)
    return GridCell(watcher, cell)


def _open_calendar(watcher: ActionWatcher, element: ElementHandle) -> DatePicker | None:
    if not (picker := DatePicker.of(watcher, element)):
        return None
    watcher.before_input(element.world)
    watcher.acting_on(element)
    reveal_typed_text()
    return picker if picker.open() else None


def _fill_widget(watcher: ActionWatcher, widget: GridCell | DatePicker, text: str) -> None:
    try:
        if isinstance(widget, GridCell):
            widget.fill(text)
        else:
            widget.choose(date.fromisoformat(text))
    except INTERRUPTIONS:
        if not watcher.navigations and not watcher.halted:
            raise
        watcher.unproved = _WENT_ON


def _after_refusal(
    watcher: ActionWatcher, field: Field, day: date | None, refusal: ElementError
) -> None:
    """If a picker came up with a field that refused a text, use that, or put all back and raise."""
    if refusal.code != "value_rejected" or not field.is_plain:
        raise refusal
    try:
        picker = DatePicker.of(watcher, field.element, even_if_typed=True)
    except (StaleRef, NotYet):  # it has been replaced, hidden or disabled since
        picker = None
    has_calendar = bool(picker and picker.is_open())
    if not picker or not (
        has_calendar or field.element.call("getAttribute", "aria-expanded") == "true"
    ):
        raise refusal
    field.restore()
    if day and has_calendar and picker.open():
        _fill_widget(watcher, picker, day.isoformat())
        return
    if has_calendar:
        picker.close()
    else:  # a list, such as one of times
        field.keyboard.press(parse_chord("Escape"))
        field.restore()
    if picker.shows(field.before):
        refusal.message += " Its old text is back."
    raise refusal


def _type_into(watcher: ActionWatcher, field: Field, text: str) -> None:
    field.move_to_end()
    field.keyboard.type(text)
    ending = field.world.call("endInput")
    if ending["strayed"]:
        message = f"{field.element} lost the focus, so not all of the text was typed."
        hint = "The rest was not entered. `fill` enters all of it at once."
        raise ElementError(message, hint, code="no_focus")
    if ending["followed"]:
        watcher.notes.append("The page moved the focus on, and the typing followed.")
    elif ending["consumed"]:
        watcher.notes.append("The page took text out of the field at a separator, as for tags.")
    else:
        field.append_if_no_mask(text)
        field.check_gained(text)


def choose(watcher: ActionWatcher, element: ElementHandle, found: Json) -> None:
    """Choose the options that `readyToSelect` or `readyToChoose` has found."""
    select = ElementHandle(element.document, *found["field"])
    watcher.before_input(element.world)
    watcher.acting_on(element)

    def kept() -> None:
        values = select.world.call("chosenValues")
        wanted = {*found["values"]} or {*values} & {""}
        if {*values} != wanted and not watcher.navigations:  # a menu of pages resets itself
            message = f"The page did not keep the choice: {select} changed back to {values!r}."
            raise NotYet(
                ElementError(message, "`snapshot -i` shows the page's alerts.", code="unchanged")
            )

    with suppress(*INTERRUPTIONS):
        if select.call("choose")["open"]:  # a picker that the page styles
            Keyboard(watcher.tab, select.frame.channel).press(parse_chord("Escape"))
        watcher.verify(kept, VALUE_TIMEOUT)
