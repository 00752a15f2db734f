"""Setting a date through the calendar of a field that takes no typing."""

import re
from contextlib import suppress
from datetime import date

from cdp_repl.errors import ElementError, Error, StaleRef, Timeout
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.input.actionability import check_actionable
from cdp_repl.page.input.clicks import STATE_TIMEOUT
from cdp_repl.page.input.editors import SELECT_ALL
from cdp_repl.page.input.popup import RESTORE_TIMEOUT, Popup, comes_true
from cdp_repl.page.input.watcher import ActionWatcher
from cdp_repl.text import quoted, shortened
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import grace

_BY_HAND = "`click` it, and look with `snapshot -i`."


def as_date(text: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(text) if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else None
    return None


class DatePicker(Popup):
    """A field or a button, and the calendar that it opens."""

    @classmethod
    def of(
        cls, watcher: ActionWatcher, element: ElementHandle, *, even_if_typed: bool = False
    ) -> "DatePicker | None":
        """None if the element is no field or button that might open one."""
        found = check_actionable(element, "beginDatePicker", even_if_typed)
        return cls(watcher, ElementHandle(element.document, *found["control"])) if found else None

    def _state(self) -> Json:
        state: Json = self._world.call("datePickerState")
        return state

    def is_open(self) -> bool:
        return bool(self._state()["months"])

    def shows(self, text: str) -> bool:
        return bool(self._state()["text"] == text)

    def open(self) -> bool:
        """False if a click on it brings up no calendar."""
        if not self.is_open():
            self.press(self.control)
        return comes_true(self.is_open, STATE_TIMEOUT)

    def choose(self, wanted: date) -> None:
        """Choose a day in the open calendar, close that, and check what the field shows."""
        before = self._state()["text"]
        try:
            self._click_day(wanted)
            comes_true(lambda: not self.is_open() or self._state()["text"] != before)
            if self.is_open():
                self.confirm()
            self.close()
            self._check(wanted, before)
        except (ElementError, Timeout) as error:
            with grace(RESTORE_TIMEOUT), suppress(Error):
                self.close()
                if (now := self._state()["text"]) != before:
                    error.message += f" It showed {_shown(before)}, and now shows {_shown(now)}."
            raise

    def close(self) -> None:
        if not comes_true(lambda: not self.is_open(), 0.3):  # it may be fading
            self.dismiss(by_pointer=True)

    def _click_day(self, wanted: date) -> None:
        month = 12 * wanted.year + wanted.month - 1
        self._turn_to(month)
        while True:  # until the deadline, which each call obeys
            if not (found := self._world.call("findDay", month, wanted.day)):
                raise self._refusal(f"has no day {wanted.day} in its calendar", "no_option")
            if found["disabled"]:
                message = f"{self.control} has {wanted} in its calendar, but it is disabled."
                raise ElementError(message, "Choose another.", code="option_disabled")
            with suppress(StaleRef):
                return self.press(ElementHandle(self.control.document, *found["day"]))

    def _months(self) -> list[int]:
        """Those that show, once a turn has ended: two may show while one slides away."""
        last: list[int | None] = []

        def is_still() -> bool:
            nonlocal last
            last, earlier = self._state()["months"], last
            return bool(last) and last == earlier and None not in last and len({*last}) == len(last)

        if not comes_true(is_still, STATE_TIMEOUT):
            raise self._refusal("has a calendar whose month and year cannot be read")
        return [each for each in last if each is not None]

    def _turn_to(self, month: int) -> None:
        """Go by its fields for the year and the month, and then by its arrows."""
        year, index = divmod(month, 12)
        shown = self._months()
        field = shown[0] // 12 != year and month not in shown and self._state()["yearField"]
        if field and not ElementHandle(self.control.document, *field).call("focus"):
            self._keyboard.press(SELECT_ALL)
            self._keyboard.type(str(year))
        for _ in range(2):
            if month not in self._months():
                self._world.call("chooseMonth", year, index)
        steps: dict[str, int] = {}  # how far each arrow was seen to go
        while month not in (shown := self._months()):
            if not (arrow := _best_arrow(self._state()["arrows"], steps, month - shown[0])):
                reached = f"{shown[0] // 12}-{shown[0] % 12 + 1:02}"
                problem = f"has a calendar that gets no closer to that date than {reached}"
                raise self._refusal(problem, "no_option")
            with suppress(StaleRef):
                self.press(ElementHandle(self.control.document, *arrow["arrow"]))
                comes_true(lambda: self._state()["months"] != shown)
                steps[arrow["key"]] = self._months()[0] - shown[0]

    def _check(self, wanted: date, before: str) -> None:
        comes_true(lambda: _names(self._state(), wanted), STATE_TIMEOUT)
        state = self._state()
        text = state["text"]
        if _names(state, wanted):
            if text != wanted.isoformat():
                self._watcher.notes.append(f"It shows {_shown(text)}.")
        elif text != before and len(re.findall(r"\d+", text)) < 2:  # such as "Tomorrow"
            self._watcher.unproved = f"that was not checked: it shows {_shown(text)}"
        else:
            message = f"{self.control} did not take {wanted} from its calendar."
            hint = "That day may be unavailable. `click` it, and look with `snapshot -i`."
            raise ElementError(message, hint, code="value_rejected")

    def _refusal(self, problem: str, code: str = "wrong_element") -> ElementError:
        return ElementError(f"{self.control} {problem}.", _BY_HAND, code=code)


def _best_arrow(arrows: list[Json], steps: dict[str, int], distance: int) -> Json | None:
    """The arrow that goes nearest. One not yet tried may go by years, so a long way tries it."""
    untried = [it for it in arrows if it["key"] not in steps and it["way"] * distance > 0]
    nearer = [it for it in arrows if abs(distance - steps.get(it["key"], 0)) < abs(distance)]
    if untried and (not nearer or abs(distance) >= 12):
        return untried[0] if distance > 0 else untried[-1]  # those for months are further in
    return min(nearer, key=lambda it: abs(distance - steps[it["key"]]), default=None)


def _names(state: Json, wanted: date) -> bool:
    """Whether the field's text has the day, the month and the year, in whatever order."""
    numbers = [int(each) for each in re.findall(r"\d+", state["text"])]
    if state["namedMonth"] and not re.search(r"\d\s?[月월]", state["text"]):
        if state["namedMonth"] != wanted.month:
            return False
        numbers.insert(0, wanted.month)
    for year in (wanted.year, wanted.year % 100):
        if sorted(numbers[:3]) == sorted([wanted.day, wanted.month, year]):
            return True
    return sorted(numbers) == sorted([wanted.day, wanted.month])


def _shown(text: str) -> str:
    return quoted(shortened(text, 200)) if text else "nothing"
