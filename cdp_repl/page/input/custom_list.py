"""Choosing in a select widget that the page draws itself, and checking what it then shows."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from cdp_repl.errors import ElementError, Error, StaleRef
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.input.actionability import PointerTargeting
from cdp_repl.page.input.clicks import STATE_TIMEOUT
from cdp_repl.page.input.list_widget import ListState, ListWidget, Option, Wanted, is_same
from cdp_repl.page.input.watcher import ActionWatcher
from cdp_repl.text import quoted, shortened
from cdp_repl.wire.deadline import NotYet, grace

MAX_CHIPS = 100


class Choice(NamedTuple):
    """What was chosen, and whether the widget could be seen to have taken it."""

    options: list[Option]
    checked: bool = True


class CustomList:
    """Makes a widget's choice the wanted options and no others."""

    def __init__(self, watcher: ActionWatcher, control: ElementHandle) -> None:
        self._watcher, self._control = watcher, control
        self._widget = ListWidget(watcher, control)
        self._before = self._widget.state()
        self._is_multiple = bool(self._before.multiple or self._before.chips)

    def choose(self, texts: Sequence[str], by_label: bool, indexes: Sequence[int]) -> Choice:
        widget = self._widget
        try:
            wanted = [Wanted(text, by_label) for text in texts] + [*map(widget.at_index, indexes)]
            options = [self._add(each, len(wanted) > 1) for each in wanted]
            if self._remove_all_but(options):
                options = [self._add(each, True) for each in wanted]
            if not options and not self._is_multiple:
                return self._clear()
            widget.close()
            return self._check(options)
        except ElementError:
            with grace(3), suppress(Error):
                widget.close()
            raise

    def _add(self, wanted: Wanted, is_one_of_several: bool) -> Option:
        widget = self._widget
        # A list may leave out what is chosen.
        for chip in widget.state().chips:
            if is_same(chip["label"], wanted.text):
                return Option(chip["label"])

        def pick(option: Option, state: ListState) -> None:
            self._is_multiple |= state.multiple
            # A second click on a chosen option may take it back.
            if option.marked and (self._is_multiple or state.standing):
                return
            if option.marked and self._before.shows(option) and not self._before.open:
                return
            if any(option.is_called(chip["label"]) for chip in state.chips):
                return
            widget.click(option.element)
            # In a list that always shows, a plain click may replace the others.
            if is_one_of_several and state.standing:
                self._add_back(state.marked)

        return widget.with_option(wanted, pick)

    def _add_back(self, labels: list[str]) -> None:
        for label in labels:
            if label not in self._widget.state().marked:
                self._widget.with_option(
                    Wanted(label), lambda option, _: self._widget.click(option.element, adds=True)
                )

    def _remove_all_but(self, options: list[Option]) -> bool:
        """Take the other choices away. True if wanted ones may have gone with them."""
        widget, erased = self._widget, False

        def is_extra(label: str) -> bool:
            return not any(option.is_called(label) for option in options)

        def toggle(option: Option, _: ListState) -> None:
            widget.click(option.element, adds=self._before.standing)

        if not self._is_multiple and not options and not self._before.clearer:
            self._is_multiple = widget.open().multiple
        if not self._is_multiple:
            return False
        for _ in range(MAX_CHIPS):
            state = widget.state()
            chips = [chip for chip in state.chips if is_extra(chip["label"])]
            if not chips and not state.chips and not state.open:
                state = widget.open()
            if removers := [chip["remover"] for chip in chips if chip["remover"]]:
                widget.close()
                widget.click(ElementHandle(self._control.document, *removers[0]))
            elif state.multiple and (extras := [*filter(is_extra, state.marked)]):
                widget.with_option(Wanted(extras[0], nth=0), toggle)
            elif chips and widget.erase():
                erased = True
            elif chips and not state.open:
                widget.open()
                continue
            else:
                break
            if not widget.changes_from(state):
                break
        return erased

    def _clear(self) -> Choice:
        """Clear a single choice by the widget's button, an empty option, or its keys."""
        widget, before = self._widget, self._before
        state = widget.open()
        chosen = widget.known_labels(before.shown) or (state.marked if state.standing else [])
        if not chosen and not before.inputs and not before.clearer and not state.marked:
            widget.close()
            return Choice([], checked=bool(widget.seen_labels(1)) or not before.shown)

        def by_button() -> bool:
            widget.close()
            with suppress(NotYet):  # it may show only under the pointer
                PointerTargeting().at(self._control)
            if clearer := widget.state().clearer:
                widget.click(ElementHandle(self._control.document, *clearer))
            return bool(clearer)

        def by_option() -> bool:
            widget.open()
            if option := widget.find(Wanted("", by_label=False, nth=0)):
                widget.click(option.element)
            return bool(option)

        ways: list[Callable[[], bool]] = [by_button, by_option, widget.erase]
        for way in ways:
            if way() and widget.changes_from(before):
                break
        widget.close()
        after = widget.state()
        if after.choice == before.choice:
            if not chosen and not before.inputs:  # what it shows is a prompt
                return Choice([], checked=False)
            message = (
                f"{self._control} offers no way to clear it: it shows {_listed(after.choice)}."
            )
            raise ElementError(message, "Give an option that stands for none.", code="unchanged")
        return Choice([])

    def _check(self, options: list[Option]) -> Choice:
        widget = self._widget

        def is_wanted(label: str) -> bool:
            return any(option.is_called(label) for option in options)

        def shown() -> ListState:
            state = widget.state()
            held = state.marked if state.standing else widget.known_labels(state.shown)
            held += [chip["label"] for chip in state.chips if chip["remover"]]
            if not all(map(is_wanted, held)) and not (len(options) == 1 and _heads(state, options)):
                raise NotYet(self._not_taken(state))
            if state.held > len(options):
                raise NotYet(self._not_taken(state))
            if state.standing and state.marks and not all(map(state.has_marked, options)):
                raise NotYet(self._not_taken(state))
            return state

        state = self._watcher.verify(shown, STATE_TIMEOUT)
        if state.standing:
            return Choice(options, checked=state.marks)
        if options and all(map(state.shows, options)):
            return Choice(options)
        # It shows a prompt, a count or a short form. A slow page may yet change that.
        if state.choice == self._before.choice and options:
            widget.changes_from(self._before)
            state = self._watcher.verify(shown, 0)
            if all(map(state.shows, options)):
                return Choice(options)
        marks = self._marks_of(options)
        has_changed = state.choice != self._before.choice and bool(state.choice or not options)
        if False in marks and (self._is_multiple or not has_changed):
            raise self._not_taken(state)
        if options and (has_changed or all(marks)):
            self._watcher.notes.append(f"It shows {_listed(state.choice)}.")
        elif options and not state.choice and widget.has_input:
            raise self._not_taken(state)
        return Choice(options, checked=has_changed or all(marks))

    def _marks_of(self, options: list[Option]) -> list[bool | None]:
        """Open the list again to see which options it marks as chosen."""
        marks: list[bool | None] = [None] * len(options)
        if any(option.marked is not None for option in options):
            with suppress(StaleRef):
                self._widget.open()
                found = [self._widget.scan_for(Wanted(option.label, nth=0)) for option in options]
                marks = [each.marked if each else None for each in found]
                self._widget.close()
        return marks

    def _not_taken(self, state: ListState) -> ElementError:
        message = f"{self._control} did not take the choice: it shows {_listed(state.choice)}."
        return ElementError(message, "`snapshot -i` shows the page's alerts.", code="unchanged")


def _heads(state: ListState, options: list[Option]) -> bool:
    """Whether a single choice shows, beside a text that only happens to be a label too."""
    return (
        not state.chips
        and not state.standing
        and not state.multiple
        and state.shows_whole(options[0])
    )


def _listed(texts: Sequence[str]) -> str:
    return quoted(shortened(", ".join(texts), 200)) if texts else "nothing"
