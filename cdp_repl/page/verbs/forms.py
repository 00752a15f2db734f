"""The verbs that put text and choices into fields, and check that they took."""

from contextlib import suppress
from typing import Annotated

from cdp_repl.errors import ElementError, UsageError
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.locate import Target, with_element
from cdp_repl.page.input.actionability import check_actionable, check_frames_show, obstacle
from cdp_repl.page.input.results import ActionResult
from cdp_repl.page.input.text_field import VALUE_TIMEOUT, Field, as_typed, reveal_typed_text
from cdp_repl.page.input.watcher import INTERRUPTIONS, ActionWatcher, watch_action
from cdp_repl.text import quoted
from cdp_repl.verbs import PageHandle, Typed, verb
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import NotYet


class FormVerbs(PageHandle):
    @verb("focus", group="Act", profile="mobile")
    def focus(self, target: Target) -> ActionResult:
        """Give an element the keyboard's focus."""
        with watch_action(self._tab) as watcher:

            def attempt(element: ElementHandle) -> None:
                check_frames_show(element)
                check_actionable(element, "focus")
                watcher.acting_on(element)

            with_element(self._tab, target, attempt)
            return watcher.finish(f"Focused {watcher.element}")

    @verb("fill", group="Act")
    def fill(self, target: Target, text: Annotated[str, Typed]) -> ActionResult:
        """Replace the text of a field or an editor, and check that it took.

        Dates, times, colours and sliders take their HTML value, such as 2031-07-19.

        Args:
            target: A ref or a selector.
            text: The new text; "" clears the field.
        """
        text = as_typed(text)
        with watch_action(self._tab) as watcher:

            def attempt(element: ElementHandle) -> tuple[Field, str]:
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
            field.check_holds(wanted)
            return watcher.finish(f"Filled {watcher.element}")

    @verb("type", group="Act")
    def type(self, target: Target, text: Annotated[str, Typed]) -> ActionResult:
        """Type into a field key by key, after the text that it has.

        Args:
            target: A ref or a selector.
            text: A line break in it presses Enter.
        """
        text = as_typed(text)
        with watch_action(self._tab) as watcher:

            def attempt(element: ElementHandle) -> Field:
                field = Field(watcher, element, "readyToType", text)
                if not field.secret:
                    reveal_typed_text()
                watcher.acting_on(element)
                return field

            field = with_element(self._tab, target, attempt)
            with suppress(*INTERRUPTIONS):
                if field.facts["isValue"]:  # as keys, 2031-07-19 would make another date
                    field.check_holds(field.replace_text(text))
                else:
                    _type_into(watcher, field, text)
            return watcher.finish(f"Typed into {watcher.element}")

    @verb("select", group="Act")
    def select(self, target: Target, *values: str, label: bool = False) -> ActionResult:
        """Choose options of a <select> by value or label, and check that they stay chosen.

        Args:
            target: A ref or a selector.
            values: One, or several for a multiple select.
            label: Go by labels alone. Otherwise a value comes first.
        """
        if not values:
            raise UsageError("`select` needs a VALUE.", "Give an option's value or its label.")
        reveal_typed_text()  # as the TEXT of `find`
        with watch_action(self._tab) as watcher:

            def attempt(element: ElementHandle) -> Json:
                check_frames_show(element)
                found: Json = check_actionable(element, "readyToSelect", [*map(str, values)], label)
                choose(watcher, element, found)
                return found

            found = with_element(self._tab, target, attempt)
            for value in found["alsoLabels"]:
                watcher.notes.append(
                    f"`--label` chooses the other option, labelled {quoted(value)}."
                )
            labels = ", ".join(map(quoted, found["labels"]))
            return watcher.finish(f"Selected {labels} in {watcher.element}", values=found["values"])


def _type_into(watcher: ActionWatcher, field: Field, text: str) -> None:
    field.keyboard.type(text)
    ending = field.world.call("endInput")
    if ending["strayed"]:
        message = f"{field.element} lost the focus, so not all of the text was typed."
        hint = "The rest went nowhere. Use `fill`; `keyboard type` follows the focus."
        raise ElementError(message, hint, code="no_focus")
    if ending["followed"]:
        watcher.notes.append("The page moved the focus on, and the typing followed.")
    elif ending["consumed"]:
        watcher.notes.append("The page took text out of the field at a separator, as for tags.")
    else:
        field.check_gained(text)


def choose(watcher: ActionWatcher, element: ElementHandle, found: Json) -> None:
    """Choose the options that `readyToSelect` or `readyToChoose` has found."""
    select = ElementHandle(element.document, *found["field"])
    watcher.acting_on(element)

    def kept() -> None:
        values = select.world.call("chosenValues")
        if {*values} != {
            *found["values"]
        } and not watcher.navigations:  # a menu of pages resets itself
            message = f"The page did not keep the choice: {select} changed back to {values!r}."
            raise NotYet(ElementError(message, "It may not allow that option.", code="unchanged"))

    with suppress(*INTERRUPTIONS):
        select.call("choose")
        watcher.verify(kept, VALUE_TIMEOUT)
