"""Making the choice of a select widget that the page draws exactly a set of options.

Options are matched by label first, as most widgets keep their values out of the page. If the widget
shows only a count or a short form, the list is opened again to read which are marked.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from cdp_repl.errors import ElementError, Error, Timeout
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.input.actionability import PointerTargeting, obstacle
from cdp_repl.page.input.clicks import STATE_TIMEOUT
from cdp_repl.page.input.list_widget import ListState, ListWidget, Option, Wanted, is_same
from cdp_repl.page.input.popup import RESTORE_TIMEOUT
from cdp_repl.page.input.watcher import ActionWatcher
from cdp_repl.text import quoted, shortened
from cdp_repl.wire.deadline import NotYet, grace

MAX_REMOVALS = 100
# The first round finds out whether the list toggles, and the second whether Escape cancels.
MAX_ROUNDS = 3

IsExtra = Callable[[str], bool]


class CustomList:
    """Makes a widget's choice the wanted options and no others, or else leaves it as it was."""

    def __init__(self, watcher: ActionWatcher, control: ElementHandle) -> None:
        self._watcher, self._control = watcher, control
        self._widget = ListWidget(watcher, control)
        self._before = self._widget.state()
        self._is_multiple = bool(self._before.multiple or self._before.chips)
        # For putting it back: what it is known to have had, and the options that were turned on.
        self._old: list[str] = self._before.chip_labels
        self._added: list[str] = []
        self._touched = False

    def choose(self, texts: Sequence[str], by_label: bool, indexes: Sequence[int]) -> list[Option]:
        try:
            wanted = [Wanted(text, by_label) for text in texts]
            wanted += map(self._widget.at_index, indexes)
            if not wanted and not self._find_if_multiple():
                self._clear()
                return []
            return self._set(list(dict.fromkeys(wanted)))
        except (ElementError, Timeout) as error:
            if self._control.world.alive:
                with grace(RESTORE_TIMEOUT), suppress(Error):
                    self._restore(error)
            raise

    def _set(self, wanted: list[Wanted]) -> list[Option]:
        self._make_room(wanted)
        # Nothing is changed until all are known to exist.
        options = [self._look_up(each) for each in wanted]
        if len(options) > 1 and self._widget.state().radios:
            message = f"{self._control} takes one option, not multiple."
            raise ElementError(message, "Quote a label that has spaces.", code="bad_value")

        def is_extra(label: str) -> bool:
            return not any(option.is_called(label) for option in options)

        extras: list[str] = []
        missing, problems = wanted, []
        for turn in range(MAX_ROUNDS):
            self._change(missing, wanted, is_extra, extras)
            self._widget.close(confirm=self._touched, by_pointer=turn > 0)
            absent, extras = self._compare(options, is_extra)
            if not absent and not extras:
                return options
            missing = [each for each, it in zip(wanted, options, strict=True) if it in absent]
            problems.append((len(absent), extras))
            if (absent and not self._is_multiple) or problems.count(problems[-1]) > 1:
                break
        raise self._not_taken(absent, extras)

    def _make_room(self, wanted: list[Wanted]) -> None:
        """A list that is full may not open at all, until a choice is taken away."""
        widget, texts = self._widget, [each.text for each in wanted]
        spare = [old for old in self._old if not any(is_same(old, text) for text in texts)]
        new = [each for each in wanted if not self._chip_of(each)] if spare else []
        if not new or widget.open().open:
            return
        with suppress(ElementError):
            widget.with_option(new[0], lambda *_: None, waits=False)
        if not widget.has_opened():
            widget.close()
            self._remove(lambda label: label == spare[-1], [])

    def _learn(self, state: ListState) -> None:
        named = {*self._widget.labels_in(state.texts)} & {*state.shown}
        self._is_multiple |= state.multiple or len({*state.marked}) > 1 or len(named) > 1
        if not self._touched:
            shown = self._widget.labels_in(self._before.choice)
            self._old += state.marked or shown

    def _find_if_multiple(self) -> bool:
        if self._is_multiple or not self._before.clearer:
            self._learn(self._widget.open())
        return self._is_multiple

    def _chip_of(self, wanted: Wanted) -> Option | None:
        """A list may leave out what is chosen."""
        labels = self._widget.state().chip_labels
        return next((Option(label) for label in labels if is_same(label, wanted.text)), None)

    def _look_up(self, wanted: Wanted) -> Option:
        def note(option: Option, state: ListState) -> None:
            self._learn(state)
            # A list that is full disables the rest, until some of its choices are taken away.
            if option.disabled and not (option.marked or (self._is_multiple and state.full)):
                raise obstacle(self._control, "option_disabled", quoted(option.label))

        return self._chip_of(wanted) or self._widget.with_option(wanted, note)

    def _change(
        self, missing: list[Wanted], wanted: list[Wanted], is_extra: IsExtra, extras: list[str]
    ) -> None:
        """Add and take away. Some lists have a most that they take, and some a least."""
        if self._is_multiple and self._remove(is_extra, extras):
            missing = wanted
        for each in missing:
            self._add(each, len(wanted) > 1)
        if self._is_multiple and missing and self._remove(is_extra, []):
            for each in wanted:
                self._add(each, True)

    def _add(self, wanted: Wanted, is_one_of_several: bool) -> None:
        widget = self._widget

        def pick(option: Option, state: ListState) -> None:
            self._learn(state)
            # A second click on a chosen option may take it back.
            if option.marked and (self._is_multiple or state.standing or state.radios):
                return
            shown = [*widget.labels_in(state.texts), *state.chip_labels]
            if option.marked is not False and any(map(option.is_called, shown)):
                return
            if option.marked and self._before.shows(option) and not self._touched:
                return
            if option.disabled:
                raise obstacle(self._control, "option_disabled", quoted(option.label)).obstacle
            self._toggle(option, state, on=True)
            # In a list that always shows, a plain click may replace the others.
            if is_one_of_several and state.standing:
                self._add_back(state.marked)

        try:
            if not self._chip_of(wanted):
                widget.with_option(wanted, pick, waits=not self._touched)
        except ElementError as error:
            if error.code == "no_option" and self._is_multiple:  # it was there before
                raise self._not_taken([Option(wanted.text)]) from None
            raise

    def _toggle(self, option: Option, state: ListState, *, on: bool) -> None:
        """Click an option, and record what that did."""
        widget, self._touched = self._widget, True
        widget.click(option, adds=state.standing and not on)
        if (self._is_multiple or self._count_in(state)) and not widget.changes_from(state):
            return
        was, now = self._count_in(state), self._count_in(widget.state()) or 0
        turned_on = on
        if option.marked is None and was and now == was - 1:  # only its count tells
            turned_on, self._is_multiple = False, True
        self._record(option.label, turned_on)
        if on and not turned_on:
            widget.with_option(
                Wanted(option.label), lambda it, now: self._toggle(it, now, on=True), waits=False
            )

    def _record(self, label: str, turned_on: bool) -> None:
        self._touched = True
        if turned_on:
            self._added.append(label)
        elif label in self._added:
            self._added.remove(label)
        else:
            self._old.append(label)

    def _add_back(self, labels: list[str]) -> None:
        widget = self._widget
        for label in labels:
            if label not in widget.state().marked:
                widget.with_option(Wanted(label), lambda option, _: widget.click(option, adds=True))

    def _remove(self, is_extra: IsExtra, known: list[str]) -> bool:
        """Take the other choices away. True if wanted ones may have gone with them.

        Args:
            known: Chosen options that may be out of view.
        """
        widget, erased, tried = self._widget, False, set[str]()

        def toggle(option: Option, state: ListState) -> None:
            if option.marked is not False and not option.disabled:
                self._toggle(option, state, on=False)

        for _ in range(MAX_REMOVALS):
            state = widget.state()
            if not state.chips and not state.open:
                state = widget.open()
            chips = [it for it in state.chips if is_extra(it["label"]) and it["label"] not in tried]
            held = [*state.marked, *widget.labels_in(state.texts), *known]
            extras = [label for label in held if is_extra(label) and label not in tried]
            if chip := next((chip for chip in chips if chip["remover"]), None):
                if state.open:  # which may cover the chip, or draw it anew as it closes
                    widget.close(confirm=self._touched)
                    if not widget.state().open:
                        continue
                tried.add(chip["label"])
                self._record(chip["label"], False)
                widget.click(ElementHandle(self._control.document, *chip["remover"]))
                widget.changes_from(state)
            elif chips and not state.open and widget.open().open:
                continue
            elif extras and (not chips or widget.scan_for(Wanted(extras[0], nth=0))):
                tried.add(extras[0])
                with suppress(ElementError):  # `_compare` will tell
                    widget.with_option(Wanted(extras[0]), toggle, waits=False)
            elif chips and widget.erase():
                erased = self._touched = True
                if not widget.changes_from(state):
                    break
                for label in {*state.chip_labels} - {*widget.state().chip_labels}:
                    tried.add(label)
                    self._record(label, False)
            else:
                break
        return erased

    def _count_in(self, state: ListState) -> int | None:
        """How many options it says are chosen, as in "3 selected" or "Oak +2"."""
        text = " ".join(state.texts)
        if state.standing or not re.search(r"\d", text):
            return None
        for label in (labels := self._widget.labels_in(state.texts)):
            text = text.replace(label, "")
        if not (found := re.fullmatch(r"\D*(\d{1,5})\D*", text)):
            return None
        return int(found[1]) + (len(labels) if re.search(r"\+|more|other", text) else 0)

    def _compare(self, options: list[Option], is_extra: IsExtra) -> tuple[list[Option], list[str]]:
        """The wanted options that the closed widget lacks, and its choices that are not wanted.

        With neither, but no proof of the choice, the result is noted as unproved.
        """
        widget = self._widget

        def has_answered(state: ListState) -> bool:
            return state.spells_out(options) or self._has_changed(state) or not self._touched

        state = widget.wait_for(has_answered, STATE_TIMEOUT)
        if not state.control:
            self._watcher.unproved = "it has left the page, so its choice was not checked"
            return [], []
        if state.spells_out(options) and not state.standing:
            return [], []
        # It shows a count, a prompt or a short form, so the list itself must tell.
        marked = widget.all_marked()
        self._learn(widget.state())
        widget.close()
        state = widget.state()
        named = [] if state.standing else widget.labels_in(state.choice)
        named += [chip["label"] for chip in state.chips if chip["remover"]]
        unshown = [it for it in options if not state.shows(it) and not it.is_among(named)]
        unmarked = [it for it in options if not it.is_among(marked or [])]
        absent = [it for it in unshown if it in unmarked]
        # A word in a prompt may be a label too, and a lone mark may be only a highlight.
        extras = [it for it in named if is_extra(it) and (marked is None or it in state.shown)]
        if marked and (self._is_multiple or not unmarked):
            extras += filter(is_extra, marked)
        if extras:
            self._is_multiple |= not unshown or len({*(marked or [])}) > 1
            return absent if self._is_multiple else unshown, list(dict.fromkeys(extras))
        if state.held > len(options):
            raise self._not_taken([])
        absent = self._still_absent(state, options, absent, marked)
        if unshown and not absent and not state.standing and not self._watcher.unproved:
            self._watcher.notes.append(f"It shows {_listed(state.choice)}.")
        return absent, []

    def _still_absent(
        self,
        state: ListState,
        options: list[Option],
        absent: list[Option],
        marked: list[str] | None,
    ) -> list[Option]:
        """Those that are surely not chosen, of the options that it neither names nor marks."""
        widget, watcher, has_changed = self._widget, self._watcher, self._has_changed(state)
        doubt = f"that was not checked: it shows {_listed(state.choice)}"
        if absent and all(widget.has_appeared(option.label) for option in absent):
            watcher.unproved = "it shows that elsewhere, so its other choices were not checked"
            return []
        if absent and marked is not None and (self._is_multiple or marked or not has_changed):
            return absent
        count = self._count_in(state) if has_changed else None
        if count == len(options):
            return []
        if count is not None and self._is_multiple:
            if marked is None:
                raise self._not_taken(absent if count < len(options) else [])
            watcher.unproved = doubt
        if len(absent) < len(options) or (not state.choice and widget.has_input):
            return absent
        if not has_changed or not all(_is_short_for(state, option) for option in absent):
            watcher.unproved = doubt
        return []

    def _has_changed(self, state: ListState) -> bool:
        return state.choice != self._before.choice

    def _clear(self) -> None:
        """Clear a single choice by the widget's button, an empty option, its keys, or a toggle."""
        widget, before = self._widget, self._widget.state()
        state = widget.open()
        self._learn(state)
        chosen = widget.labels_in(before.choice) or state.marked
        if not chosen and not before.inputs and not before.clearer:
            widget.close()
            if before.shown and not widget.seen_labels(1):
                self._watcher.unproved = f"that was not checked: it shows {_listed(before.choice)}"
            return

        def by_button() -> bool:
            widget.close()
            with suppress(NotYet):  # it may show only under the pointer
                PointerTargeting().at(widget.control)
            if clearer := widget.state().clearer:
                widget.click(ElementHandle(self._control.document, *clearer))
            return bool(clearer)

        def by_option(wanted: Wanted) -> bool:
            widget.open()
            if option := widget.scan_for(wanted):
                widget.click(option)
            return bool(option)

        ways: list[Callable[[], bool]] = [
            by_button,
            lambda: by_option(Wanted("", by_label=False, nth=0)),
            widget.erase,
            lambda: bool(chosen) and by_option(Wanted(chosen[0], nth=0)),
        ]
        self._touched = True
        for way in ways:
            if way() and widget.changes_from(before):
                break
        widget.close(confirm=True)
        after = widget.state()
        if after.choice != before.choice and not {*chosen} & {*after.shown}:
            return
        if not chosen and not before.inputs:  # what it shows may be a prompt
            self._watcher.unproved = f"that was not checked: it shows {_listed(after.choice)}"
            return
        message = f"{self._control} offers no way to clear it: it shows {_listed(after.choice)}."
        raise ElementError(message, "Choose an empty option, if it has one.", code="unchanged")

    def _restore(self, error: Error) -> None:
        """Put the old choice back and close the list. The error gains what could not be undone."""
        widget, before = self._widget, self._before
        with suppress(ElementError):
            widget.close()
            self._learn(widget.state())
            if self._touched and (self._is_multiple or widget.state().choice != before.choice):
                self._undo()
        widget.close()

        def is_back(state: ListState) -> bool:
            return _words(state) == _words(before)

        state = widget.wait_for(is_back)
        if not is_back(state) and not self._has_old_marks(state):
            now, was = _listed(state.choice), _listed(before.choice)
            error.message += f" It could not be put back: it showed {was}, and now shows {now}."
        elif self._touched:
            error.message += f" It shows {_listed(state.choice)}, with its old choice."
        if not state.standing and widget.is_open():
            error.message += " Its list is still open."

    def _has_old_marks(self, state: ListState) -> bool:
        """For a widget that shows only the first of its choices, which may now be another."""
        if not self._is_multiple or self._count_in(state) != self._count_in(self._before):
            return False
        marked = {*(self._widget.all_marked() or [])}
        self._widget.close()
        return bool(marked) and {*self._old} <= marked and marked & {*self._added} <= {*self._old}

    def _undo(self) -> None:
        old = list(dict.fromkeys(self._old))
        if self._is_multiple:
            added = [label for label in self._added if label not in old]
            wanted = [Wanted(label) for label in old]
            self._change(wanted, wanted, added.__contains__, added)
        else:
            try:
                self._add(Wanted((old or self._before.choice or [""])[0]), False)
            except ElementError:  # what it showed was a prompt
                self._clear()
        self._widget.close(confirm=True, by_pointer=True)

    def _not_taken(self, absent: Sequence[Option], extras: Sequence[str] = ()) -> ElementError:
        if absent:
            problem = f"{_listed([option.label for option in absent])} did not stay chosen"
        else:
            problem = f"it kept {_listed(extras) if extras else 'other options'} too"
        message = f"{self._control} did not take the choice: {problem}."
        return ElementError(message, "`snapshot -i` shows the page's alerts.", code="unchanged")


def _is_short_for(state: ListState, option: Option) -> bool:
    """Whether it shows the option's value, or the start of its label."""
    label = option.label.casefold()
    starts = (text.casefold().rstrip(".…") for text in state.choice)
    return option.value in state.choice or any(it and label.startswith(it) for it in starts)


def _words(state: ListState) -> list[str]:
    """What it shows, in whatever order."""
    return sorted(re.findall(r"\w+", " ".join(state.choice)))


def _listed(texts: Sequence[str]) -> str:
    return quoted(shortened(", ".join(texts), 200)) if texts else "nothing"
