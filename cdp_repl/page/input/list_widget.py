"""Working a custom list as a person does: opening it, finding an option in it, and closing it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from cdp_repl.errors import ElementError, StaleRef, Timeout
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.input.actionability import PointerTargeting, check_actionable, obstacle
from cdp_repl.page.input.clicks import click_once
from cdp_repl.page.input.devices import Keyboard
from cdp_repl.page.input.keys import parse_chord
from cdp_repl.page.input.pointer_options import holding
from cdp_repl.page.input.watcher import ActionWatcher
from cdp_repl.text import quoted, shortened
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import Deadline, NotYet, grace, retry

# How long a list may take to open, to close, or to answer a search, before another way is tried.
REACTION_TIMEOUT = 0.7
MAX_LISTED_OPTIONS = 12


def is_same(one: str, other: str) -> bool:
    return one.casefold().split() == other.casefold().split()


@dataclass(frozen=True)
class Wanted:
    """An option by its label or value. `nth` tells apart those that share a label."""

    text: str
    by_label: bool = True
    nth: int | None = None

    def to_json(self) -> Json:
        return {"text": self.text, "byLabel": self.by_label, "nth": self.nth}


@dataclass
class Option:
    """An option as it was found. `marked` is its aria-selected or aria-checked, if it has one."""

    label: str
    other_labels: list[str] = field(default_factory=list)
    value: str | None = None
    marked: bool | None = None
    disabled: bool = False
    element: ElementHandle | None = None

    def is_called(self, text: str) -> bool:
        return any(is_same(text, label) for label in (self.label, *self.other_labels))


@dataclass
class ListState:
    """What `customListState` saw.

    Attributes:
        standing: The list always shows, and has no control that opens it.
        lingers: It is closed, but still fading.
        texts: The blocks of text in the widget's box; `inputs` has the text of its fields.
        chips: The `label` of each tag in the box, and its `remover`.
        marked: The labels of the drawn options that say they are chosen; `marks`, if any could.
        search: The `field` that narrows the list, and its `text`.
        held: How many options are chosen in the hidden multiple <select> that it stands for.
        clearer: The button that clears the widget.
    """

    open: bool
    standing: bool
    lingers: bool
    multiple: bool
    texts: list[str]
    inputs: list[str]
    chips: list[Json]
    marked: list[str]
    marks: bool
    search: Json | None
    held: int
    clearer: list[Any] | None

    @property
    def choice(self) -> list[str]:
        """What a person reads as its choice."""
        return self.marked if self.standing else [*self.texts, *self.inputs]

    @property
    def shown(self) -> list[str]:
        """The texts in its box that may each be one option's label."""
        parts = [part.strip() for text in self.choice for part in text.split(",")]
        return [*self.choice, *parts, *(chip["label"] for chip in self.chips)]

    def shows(self, option: Option) -> bool:
        return self.shows_whole(option) or any(map(option.is_called, self.shown))

    def shows_whole(self, option: Option) -> bool:
        return option.is_called(" ".join(self.choice))

    def has_marked(self, option: Option) -> bool:
        return option.label in self.marked


class ListWidget:
    """The widget of the control that `prepareSelect` has found.

    Attributes:
        has_input: It has been seen to have a field for searching.
    """

    def __init__(self, watcher: ActionWatcher, control: ElementHandle) -> None:
        self._watcher, self._control, self._world = watcher, control, control.world
        self._keyboard = Keyboard(watcher.tab, control.frame.channel)
        self._typed = self._searched = self._knows_marks = False
        self._first_text = ""
        self.has_input = False

    def state(self) -> ListState:
        state = ListState(**self._world.call("customListState"))
        self.has_input |= bool(state.search)
        if state.search and not self._searched:
            self._first_text = state.search["text"]
        return state

    def seen_labels(self, limit: int) -> list[str]:
        return list(self._world.call("seenLabels", limit))

    def known_labels(self, texts: list[str]) -> list[str]:
        return list(self._world.call("knownLabels", texts))

    def _wait_for(self, holds: Callable[[ListState], object]) -> ListState:
        """The state once a condition holds, or once the widget has had its time."""
        until = Deadline.after(REACTION_TIMEOUT)
        while not holds(state := self.state()) and until.remaining:
            pass  # each reading takes a frame
        return state

    def changes_from(self, before: ListState) -> bool:
        def differs(now: ListState) -> bool:
            is_comparable = now.open and before.open
            return now.choice != before.choice or (is_comparable and now.marked != before.marked)

        return differs(self._wait_for(differs))

    def click(self, element: ElementHandle | None, *, adds: bool = False) -> None:
        """Click a part of the widget. What the widget then shows is the proof."""
        assert element
        watcher, targeting = self._watcher, PointerTargeting()
        acted_on = watcher.element

        def attempt(part: ElementHandle) -> None:
            # A list that scrolls or filters may give a row's element to another option.
            if part != self._control and part.call("identify")[2] != part.name:
                raise part.stale_error("the list has drawn another option in its place")
            click_once(watcher, targeting, part)

        with holding(watcher.tab, ["ControlOrMeta"] if adds else []):
            retry(lambda: attempt(element))
        watcher.element = acted_on
        self._typed &= element == self._control

    def open(self) -> ListState:
        """Open the list if it can be. One that shows only the results of a search stays closed."""
        if (state := self.state()).open:
            return self._without_highlight(state)
        if state.lingers:
            self._wait_for(lambda now: not now.lingers)
        self.click(self._control)
        state = self.state()
        if state.search and not state.open:
            state = self.state()
        if state.search and not state.open and self._focus(state.search):
            self._keyboard.press(parse_chord("ArrowDown"))
        return self._without_highlight(state if state.open else self._wait_for(lambda it: it.open))

    def _without_highlight(self, state: ListState) -> ListState:
        """Some lists mark the option under the pointer as selected. Pointing at another tells."""
        if self._knows_marks or state.standing or len(state.marked) != 1:
            return state
        if state.shows(Option(state.marked[0])):
            return state
        self._knows_marks = True
        if other := self._world.call("unmarkedOption"):
            with suppress(NotYet, StaleRef):
                PointerTargeting().at(ElementHandle(self._control.document, *other))
            if self.state().marked == state.marked:
                return state
        elif not state.search:
            return state
        self._world.call("ignoreMarks")
        return self.state()

    def close(self) -> None:
        """Close the list, and take back a search that chose nothing."""
        state = self.state()
        if state.standing:
            return
        if self._typed and state.search:
            self._undo_search(state.search)
            state = self.state()
        # Leaving its input also makes a widget drop the text that chose nothing.
        if (state.open or self._searched) and self._world.call("leaveCustomList"):
            state = self._wait_for(lambda now: not now.open)
        if state.open:
            self._keyboard.press(parse_chord("Escape"))
        self._wait_for(lambda now: not now.open and not now.lingers)

    def erase(self) -> bool:
        """Press Backspace in the widget, which takes its text or its last choice away."""
        search = self.state().search
        with suppress(NotYet):
            if search:
                self._focus(search)
                self._keyboard.press(parse_chord("ControlOrMeta+a"))
            else:
                check_actionable(self._control, "focus")
            self._keyboard.press(parse_chord("Backspace"))
        return bool(search)

    def _focus(self, search: Json) -> bool:
        return not ElementHandle(self._control.document, *search["field"]).call("focus")

    def _search(self, search: Json, text: str) -> None:
        # Backspace in an empty field would take a choice away.
        if search["text"] == text or not self._focus(search):
            return
        self._keyboard.press(parse_chord("ControlOrMeta+a"))
        if len(text) > 1:
            self._keyboard.insert(text[:-1])
        # Some lists filter on a key's event, not on `input`.
        if text:
            self._keyboard.type(text[-1])
        else:
            self._keyboard.press(parse_chord("Backspace"))
        self._typed, self._searched = bool(text), True

    def _undo_search(self, search: Json) -> None:
        # To empty a field that showed the choice would clear that. Leaving it may bring it back.
        if self._first_text and self._world.call("leaveCustomList"):
            search = self._wait_for(lambda now: self._first_text in now.inputs).search or search
        self._search(search, self._first_text)
        self._typed = False

    def find(self, wanted: Wanted) -> Option | None:
        """The option, if it is drawn now."""
        if not (found := self._world.call("findOption", wanted.to_json())):
            return None
        if several := found.get("several"):
            message = (
                f"{self._control} has {several} options labelled {quoted(wanted.text)}, "
                "so that is ambiguous."
            )
            raise ElementError(message, "Give --index N.", code="ambiguous")
        element = ElementHandle(self._control.document, *found["option"])
        label, others = found["label"], found["otherLabels"]
        return Option(label, others, found["value"], found["marked"], found["disabled"], element)

    def _scan(self, wanted: Json | int) -> bool:
        outcome = self._world.call("scanOptions", wanted, True)
        while outcome == "more":
            outcome = self._world.call("scanOptions", wanted, False)
        return bool(outcome == "found")

    def scan_for(self, wanted: Wanted) -> Option | None:
        """Scroll through the list for an option."""
        return self.find(wanted) or (self.find(wanted) if self._scan(wanted.to_json()) else None)

    def _search_for(self, wanted: Wanted, search: Json, patience: float) -> Option | None:
        self._search(search, " ".join(wanted.text.split()))
        until = Deadline.after(patience)
        while self.state() and not (option := self.find(wanted)):
            if not until.remaining and not self._watcher.requests_in_flight():
                return self.scan_for(wanted)
        return option

    def with_option(self, wanted: Wanted, use: Callable[[Option, ListState], object]) -> Option:
        """Find an option by looking, typing and scrolling, until the deadline, and use it."""
        patience = REACTION_TIMEOUT

        def look() -> Option | None:
            nonlocal patience
            state = self.state() if self._typed else self.open()
            if (option := self.find(wanted)) or not state.search:
                return option or self.scan_for(wanted)
            patience *= 1.5
            if wanted.nth is None and (option := self._search_for(wanted, state.search, patience)):
                return option
            # The list may search by something other than the label.
            self._undo_search(self.state().search or state.search)
            self.open()
            return self.scan_for(wanted)

        def attempt() -> Option:
            try:
                option = look()
            except Timeout:
                raise self._missing(quoted(wanted.text)) from None
            if not option:
                raise self._missing(quoted(wanted.text))
            if option.disabled:
                raise obstacle(self._control, "option_disabled", quoted(option.label))
            try:
                state = self._without_highlight(self.state())
                if not state.marks:
                    option.marked = None
                use(option, state)
            except StaleRef as redrawn:
                if not self._world.alive:
                    raise
                raise NotYet(redrawn) from None
            return option

        return retry(attempt)

    def at_index(self, index: int) -> Wanted:
        def attempt() -> Wanted:
            self.open()
            if not self._scan(index):
                raise self._missing(f"at index {index}")
            found = self._world.call("optionAtIndex", index)
            return Wanted(found["text"], nth=found["nth"])

        return retry(attempt)

    def _missing(self, what: str) -> NotYet:
        with grace():
            labels = self.seen_labels(MAX_LISTED_OPTIONS + 1)
        if not labels:
            return obstacle(self._control, "no_list")
        listed = [quoted(shortened(label, 40)) for label in labels[:MAX_LISTED_OPTIONS]]
        more = ", …" * (len(labels) > MAX_LISTED_OPTIONS)
        return obstacle(self._control, "no_option", f"{what} (it has {', '.join(listed)}{more})")
