"""Working a custom list as a person does: opening it, finding an option in it, and closing it."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from cdp_repl.errors import ElementError, StaleRef, Timeout
from cdp_repl.page.dom.chain import text_test
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.stillness import failing_when_stuck
from cdp_repl.page.input.actionability import PointerTargeting, check_actionable, obstacle
from cdp_repl.page.input.clicks import STATE_TIMEOUT
from cdp_repl.page.input.keys import parse_chord
from cdp_repl.page.input.pointer_options import holding
from cdp_repl.page.input.popup import REACTION_TIMEOUT, Popup, comes_true
from cdp_repl.page.input.watcher import ActionWatcher
from cdp_repl.text import quoted, shortened
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import Deadline, NotYet, grace, retry

MAX_LISTED_OPTIONS = 12
_EVERY_OPTION = 50_000  # as an index to scroll to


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
    """An option as it was found.

    Attributes:
        marked: Whether it says that it is chosen; None if it does not say.
        element: What a click on it goes to, and `words` the part of that.
    """

    label: str
    other_labels: list[str] = field(default_factory=list)
    value: str | None = None
    marked: bool | None = None
    disabled: bool = False
    element: ElementHandle | None = None
    words: str | None = None

    def is_called(self, text: str) -> bool:
        return any(is_same(text, label) for label in (self.label, *self.other_labels))

    def is_among(self, labels: list[str]) -> bool:
        return any(map(self.is_called, labels))


@dataclass
class ListState:
    """What `customListState` saw.

    Attributes:
        standing: The list always shows, and has no control that opens it.
        lingers: It is closed, but still fading.
        control: Its identity, as the page may draw it anew; None if it is gone.
        full: Every drawn option that is not chosen is disabled.
        radios: Its options are radio buttons.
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
    control: list[Any] | None
    multiple: bool
    full: bool
    radios: bool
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
    def chip_labels(self) -> list[str]:
        return [chip["label"] for chip in self.chips]

    @property
    def shown(self) -> list[str]:
        """The texts in its box that may each be one option's label."""
        parts = [part.strip() for text in self.choice for part in text.split(",")]
        return [*self.choice, *parts, *self.chip_labels]

    def shows(self, option: Option) -> bool:
        return self.shows_whole(option) or option.is_among(self.shown)

    def shows_whole(self, option: Option) -> bool:
        return option.is_called(" ".join(self.choice))

    def spells_out(self, options: list[Option]) -> bool:
        """Whether it shows all of some options, and no other words."""

        def is_other(text: str) -> bool:
            return bool(re.search(r"\w", text)) and not any(it.is_called(text) for it in options)

        if not options or self.held > len(options):
            return False
        if len(options) == 1 and not self.chips and self.shows_whole(options[0]):
            return True
        parts = [part for text in filter(is_other, self.choice) for part in text.split(",")]
        return all(map(self.shows, options)) and not any(map(is_other, parts))


class ListWidget(Popup):
    """The widget of the control that `prepareSelect` has found.

    Attributes:
        has_input: It has been seen to have a field for searching.
    """

    def __init__(self, watcher: ActionWatcher, control: ElementHandle) -> None:
        super().__init__(watcher, control)
        self._typed = self._searched = False
        self._true_marks: set[str] = set()
        self._first_text = self._query = ""
        self.has_input = False

    def state(self) -> ListState:
        state = ListState(**self._world.call("customListState"))
        if state.control and state.control[0] != self.control.id:
            self.control = ElementHandle(self.control.document, *state.control)
        self.has_input |= bool(state.search)
        if state.search and not self._searched:
            self._first_text = state.search["text"]
        return state

    def is_open(self) -> bool:
        return self.state().open

    def seen_labels(self, limit: int) -> list[str]:
        return list(self._world.call("seenLabels", limit))

    def labels_in(self, texts: list[str]) -> list[str]:
        """The labels, of those seen so far, that some texts name as whole words."""
        rest, named = "\n".join(texts), []
        for label in sorted(self._world.call("knownLabels", texts), key=len, reverse=True):
            # The 2 of "2 chosen" is no option.
            edge = r"\w" if re.search(r"[^\W\d]", label) else r"[^,\n]"
            pattern = rf"(?<!{edge}) ?{re.escape(label)}(?!{edge})"
            rest, count = re.subn(pattern, "\n", rest)
            named += [label] * bool(count)
        return named

    def all_marked(self) -> list[str] | None:
        """Open the list and read all of it: the options that say they are chosen, if any says."""
        state = self.open()
        if self._typed and state.search:
            self._undo_search(state.search)
            self.open()
        if self._world.call("forgetMarks"):
            self._scan(_EVERY_OPTION)
        marked: list[str] | None = self._world.call("markedLabels")
        return marked

    def has_opened(self) -> bool:
        return bool(self._world.call("hasOpened"))

    def has_appeared(self, label: str) -> bool:
        return bool(self._world.call("hasAppeared", label))

    def wait_for(
        self, holds: Callable[[ListState], object], seconds: float = REACTION_TIMEOUT
    ) -> ListState:
        """The state once a condition holds, or once the widget has had its time."""
        state: ListState

        def reading() -> object:
            nonlocal state
            return holds(state := self.state())

        comes_true(reading, seconds)
        return state

    def changes_from(self, before: ListState) -> bool:
        def differs(now: ListState) -> bool:
            is_comparable = now.open and before.open
            return now.choice != before.choice or (is_comparable and now.marked != before.marked)

        return differs(self.wait_for(differs, STATE_TIMEOUT))

    def click(self, part: Option | ElementHandle, *, adds: bool = False) -> None:
        element, words = (part.element, part.words) if isinstance(part, Option) else (part, None)
        assert element
        with holding(self._watcher.tab, ["ControlOrMeta"] if adds else []):
            self.press(element, text_test(words) if words else None)
        # A list that stays open may keep its search.
        if self._typed and element != self.control:
            state = self.state()
            self._typed = bool(state.open and state.search and state.search["text"] == self._query)

    def open(self) -> ListState:
        """Open the list if it can be. One that shows only the results of a search stays closed."""
        if (state := self.state()).open:
            return self._without_highlight(state)
        if state.lingers:
            self.wait_for(lambda now: not now.lingers)
        self.click(self.control)
        state = self.state()
        if state.search and not state.open:
            state = self.state()
        if state.search and not state.open and self._focus(state.search):
            self._keyboard.press(parse_chord("ArrowDown"))
        return self._without_highlight(state if state.open else self.wait_for(lambda it: it.open))

    def _without_highlight(self, state: ListState) -> ListState:
        """Some lists mark the option under the pointer as selected. Pointing at another tells."""
        if state.standing or state.radios or len(state.marked) != 1:
            return state
        chosen = replace(state, inputs=[self._first_text]) if self._typed else state
        if state.marked[0] in self._true_marks or chosen.shows(Option(state.marked[0])):
            return state
        self._true_marks.add(state.marked[0])
        # A field that shows its choices, and counts no others, would show this one.
        if state.search and state.search["isInBox"] and not re.search(r"\d", " ".join(state.texts)):
            self._world.call("ignoreMarks")
            return self.state()
        if other := self._world.call("unmarkedOption"):
            with suppress(NotYet, StaleRef):
                PointerTargeting().at(ElementHandle(self.control.document, *other))
            if self.state().marked == state.marked:
                return state
        elif not state.search:
            return state
        self._world.call("ignoreMarks")
        return self.state()

    def close(self, *, confirm: bool = False, by_pointer: bool = False) -> None:
        """Close the list, and take back a search that chose nothing.

        Args:
            confirm: Press any OK button, and keep the text that a chosen option has left.
            by_pointer: Prefer a click outside to Escape, which some lists take for Cancel.
        """
        state = self.state()
        if state.standing:
            return
        if confirm and state.open:
            self.confirm()
            state = self.state()
        is_choice = confirm and not state.multiple and self._query in state.inputs
        if self._typed and state.search and not is_choice:
            self._undo_search(state.search)
            state = self.state()
        self._typed = False
        # Leaving its input also makes a widget drop the text that chose nothing.
        if (state.open or self._searched) and self._world.call("leaveCustomList"):
            state = self.wait_for(lambda now: not now.open)
        if state.open:
            self.dismiss(by_pointer=by_pointer)
        self.wait_for(lambda now: not now.open and not now.lingers)

    def erase(self) -> bool:
        """Press Backspace in the widget, which takes its text or its last choice away."""
        search = self.state().search
        with suppress(NotYet):
            if search:
                self._focus(search)
            else:
                check_actionable(self.control, "focus")
            self._keyboard.press(parse_chord("Backspace"))
        return bool(search)

    def _focus(self, search: Json) -> bool:
        return bool(ElementHandle(self.control.document, *search["field"]).call("enterSearch"))

    def _search(self, search: Json, text: str) -> None:
        # Backspace in an empty field would take a choice away.
        if search["text"] == text == "" or not self._focus(search):
            return
        if len(text) > 1:
            self._keyboard.insert(text[:-1])
        # Some lists filter on a key's event, not on `input`.
        if text:
            self._keyboard.type(text[-1])
        else:
            self._keyboard.press(parse_chord("Backspace"))
        self._typed, self._searched, self._query = bool(text), True, text

    def _undo_search(self, search: Json) -> None:
        # To empty a field that showed the choice would clear that. Leaving it may bring it back.
        if self._first_text and self._world.call("leaveCustomList"):
            search = self.wait_for(lambda now: self._first_text in now.inputs).search or search
        if search["text"] != self._first_text:
            self._search(search, self._first_text)
        self._typed = False

    def find(self, wanted: Wanted) -> Option | None:
        """The option, if it is drawn now."""
        if not (found := self._world.call("findOption", wanted.to_json())):
            return None
        if several := found.get("several"):
            message = (
                f"{self.control} has {several} options labelled {quoted(wanted.text)}, "
                "so that is ambiguous."
            )
            raise ElementError(message, "Give --index N.", code="ambiguous")
        element = ElementHandle(self.control.document, *found["option"])
        facts = (found[name] for name in ("label", "otherLabels", "value", "marked", "disabled"))
        label, others, value, marked, disabled = facts
        return Option(label, others, value, marked, disabled, element, found["words"])

    def _scan(self, wanted: Json | int) -> bool:
        outcome = self._world.call("scanOptions", wanted, True)
        while outcome == "more":
            outcome = self._world.call("scanOptions", wanted, False)
        return bool(outcome == "found")

    def scan_for(self, wanted: Wanted) -> Option | None:
        """Scroll through the list for an option, and open the branches of a tree."""
        option = self.find(wanted) or (self.find(wanted) if self._scan(wanted.to_json()) else None)
        while not option and (closed := self._world.call("closedBranch")):
            self._expand(closed)
            option = self.find(wanted)
            if not option and self._scan(wanted.to_json()):
                option = self.find(wanted)
        return option

    def _expand(self, closed: Json) -> None:
        document, known = self.control.document, len(self.seen_labels(_EVERY_OPTION))
        with suppress(StaleRef):
            if closed["arrow"]:
                self.press(ElementHandle(document, *closed["arrow"]))
            elif not ElementHandle(document, *closed["branch"]).call("focus"):
                self._keyboard.press(parse_chord("ArrowRight"))
            self.wait_for(lambda _: len(self.seen_labels(_EVERY_OPTION)) > known)

    def _search_for(self, wanted: Wanted, patience: float) -> Option | None:
        """Type its label and then, as a list may search only a part of that, less of it."""
        text = " ".join(wanted.text.split())
        for query in dict.fromkeys(
            [text, re.split(r"\s*[,(]|\s+[-–]\s", text)[0] or text, text[:3]]
        ):
            if not (search := self.state().search):
                break
            self._search(search, query)
            until = Deadline.after(patience)
            while self.state() and not (option := self.find(wanted)):
                if not until.remaining and not self._watcher.requests_in_flight():
                    option = self.scan_for(wanted)
                    break
            if option:
                return option
        return None

    def with_option(
        self, wanted: Wanted, use: Callable[[Option, ListState], object], *, waits: bool = True
    ) -> Option:
        """Find an option by looking, typing and scrolling, and use it.

        Args:
            waits: If it is missing, look again until the deadline.
        """
        patience = REACTION_TIMEOUT

        def look() -> Option | None:
            nonlocal patience
            state = self.state() if self._typed else self.open()
            if (option := self.find(wanted)) or not state.search:
                return option or self.scan_for(wanted)
            patience *= 1.5
            if wanted.nth is None and (option := self._search_for(wanted, patience)):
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
                missing = self._missing(quoted(wanted.text))
                raise missing if waits else missing.obstacle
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

        return retry(failing_when_stuck(self._watcher.tab, attempt))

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
            return obstacle(self.control, "no_list")
        listed = [quoted(shortened(label, 40)) for label in labels[:MAX_LISTED_OPTIONS]]
        more = ", …" * (len(labels) > MAX_LISTED_OPTIONS)
        return obstacle(self.control, "no_option", f"{what} (it has {', '.join(listed)}{more})")
