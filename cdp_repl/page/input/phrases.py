"""Selecting one phrase of a field, an editor or an element's text, and replacing it."""

import re
from typing import NamedTuple, NoReturn

from cdp_repl.errors import ElementError
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.input.actionability import check_actionable, check_frames_show, obstacle
from cdp_repl.page.input.devices import Keyboard
from cdp_repl.page.input.editors import SELECT_ALL, proxied_text, virtual_text
from cdp_repl.page.input.formats import is_reformatted
from cdp_repl.page.input.keys import parse_chord
from cdp_repl.page.input.text_field import VALUE_TIMEOUT
from cdp_repl.page.input.watcher import ActionWatcher
from cdp_repl.text import quoted, shortened
from cdp_repl.wire.deadline import NotYet

_INVISIBLE = "[\u200b\ufeff]"  # editors keep these in their text for the caret's sake
_MAX_ATTEMPTS = 30
_AROUND = 20


class _Move(NamedTuple):
    """A pair of keys that move a caret, and the least distance that they are used for."""

    forward: str
    back: str
    by_lines: bool
    least: int = 1

    def distance(self, text: str, one: int, other: int) -> int:
        low, high = sorted((one, other))
        return text.count("\n", low, high) if self.by_lines else high - low


_MOVES = (
    _Move("PageDown", "PageUp", by_lines=True, least=100),
    _Move("ArrowDown", "ArrowUp", by_lines=True),
    _Move("ArrowRight", "ArrowLeft", by_lines=False),
)


def _shown(text: str) -> str:
    return quoted(shortened(text, 80))


def _without_space(text: str) -> str:
    return re.sub(rf"\s|{_INVISIBLE}", "", text)


def _as_drawn(text: str) -> str:
    """Markup may have any amount of white space where one space or one break is drawn."""
    return re.sub(r" ?\n\s*", "\n", re.sub(r"[^\S\n]+", " ", re.sub(_INVISIBLE, "", text))).strip()


def _drawn_pattern(phrase: str) -> str:
    parts = re.findall(r"\s+|\S", phrase)
    return f"{_INVISIBLE}*".join(
        r"\s*\n\s*" if "\n" in part else r"[^\S\n]+" if part.isspace() else re.escape(part)
        for part in parts
    )


def _utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


class SelectableText:
    """An element's text, ready for a selection: a field has the focus.

    Attributes:
        element: The field, or the element that was named if it is none.
        text: All of it, as it was then.
    """

    def __init__(self, watcher: ActionWatcher, element: ElementHandle, *, to_edit: bool) -> None:
        check_frames_show(element)
        watcher.before_input(element.world)
        facts = check_actionable(element, "prepareSelection", to_edit)
        if facts.get("secret") or facts.get("picked"):
            kind = "is a secret field" if facts["secret"] else "has a picked value, and no text"
            raise ElementError(f"{element} {kind}.", "`fill` sets all of it.", code="wrong_element")
        self.element = (
            ElementHandle(element.document, *facts["field"]) if "field" in facts else element
        )
        self._is_proxy, self._is_virtual = facts.get("proxy"), facts.get("virtual")
        self._by_keys = self._is_proxy or self._is_virtual
        self._is_markup = facts.get("rich", True) and not self._by_keys
        self._keyboard = Keyboard(watcher.tab, element.frame.channel)
        self._watcher = watcher
        self.text = self._read()

    def _read(self) -> str:
        if self._is_proxy:
            return proxied_text(self.element, self._keyboard)
        if self._is_virtual and self.element.call("describeEditor")["virtual"]:
            return virtual_text(self.element)
        return str(self.element.call("getValue" if self._is_virtual else "selectableText"))

    def find(self, phrase: str) -> tuple[int, int]:
        """Where the one match of a phrase begins and ends."""
        pattern = _drawn_pattern(phrase) if self._is_markup else re.escape(phrase)
        # Matches may overlap, but not by starting at two places in one run of spaces.
        start = r"(?<!\s)" if self._is_markup and phrase[0].isspace() else ""
        spans = [each.span(1) for each in re.finditer(f"{start}(?=({pattern}))", self.text)]
        if len(spans) == 1:
            return spans[0]
        if not spans:
            message = f"{self.element} does not contain {_shown(phrase)}."
            raise ElementError(
                message, "The match is case-sensitive. `get text` shows its text.", code="no_text"
            )
        around = (self.text[max(begin - _AROUND, 0) : end + _AROUND] for begin, end in spans[:5])
        listed = "".join(f"\n  {_shown(_as_drawn(each))}" for each in around)
        message = f"{self.element} contains {_shown(phrase)} {len(spans):,} times.{listed}"
        raise ElementError(message, "Give more of the text around it.", code="ambiguous")

    def select(self, start: int, end: int) -> None:
        wanted = self.text[start:end]
        if self._by_keys:
            selected = self._select_by_keys(start, end)
        else:
            offsets = (_utf16_length(self.text[:each]) for each in (start, end))
            selected = self.element.call("selectOffsets", *offsets)
        if _without_space(selected) != _without_space(wanted):
            self._refuse_selection()

    def _refuse_selection(self) -> NoReturn:
        message = f"{self.element} did not let that text be selected. Its text is unchanged."
        raise ElementError(message, "It may be in a folded or protected part.", code="unchanged")

    def _select_by_keys(self, start: int, end: int) -> str:
        """Only keys move a code editor's selection, and only a copy tells where that is."""
        self._keyboard.press(SELECT_ALL)
        if (start, end) != (0, len(self.text)):
            self._keyboard.press(parse_chord("ArrowLeft"))
            if start:
                self._extend(0, start)
                self._keyboard.press(parse_chord("ArrowRight"))
            self._extend(start, end)
        return self._selected()

    def _selected(self) -> str:
        return str(self.element.call("selectedInEditor") or "").replace("\r\n", "\n")

    def _extend(self, anchor: int, goal: int) -> None:
        """Extend the selection from a caret, in steps whose size is learnt by trying them."""
        at = anchor
        for move in _MOVES:
            step = 1.0
            for attempt in range(_MAX_ATTEMPTS):
                left = move.distance(self.text, at, goal)
                if left < max(step, move.least):
                    break
                # Back by halves: with nothing selected, a copy would give the caret's line.
                presses = max(int(left / step / (1 if at < goal else 2)), 1) if attempt else 1
                chord = parse_chord(f"Shift+{move.forward if at < goal else move.back}")
                for _ in range(presses):
                    self._keyboard.press(chord)
                selected, before = self._selected(), at
                if not self.text.startswith(selected, anchor):
                    self._refuse_selection()
                if (at := anchor + len(selected)) == before:
                    break
                if move.by_lines:  # an arrow may cross an indent at once, but not each time
                    step = max(move.distance(self.text, before, at) / presses, 1)
        if at != goal:
            self._refuse_selection()

    def reachable(self, start: int, end: int) -> tuple[int, int]:
        """A span that has a given one in it. A code editor's caret cannot enter an indent."""
        while self._by_keys and start and self.text[start - 1 : start + 1] == "  ":
            start -= 1
        while self._by_keys and self.text[end - 1 : end + 1] == "  ":
            end += 1
        return start, end

    def replace(self, start: int, end: int, new: str) -> None:
        """Put a text in place of a span whose `reachable` one is selected, and check the rest."""
        wanted = self.text[:start] + new + self.text[end:]
        first, last = self.reachable(start, end)
        new = self.text[first:start] + new + self.text[end:last]
        self.element.call("guardInput")
        if not new:
            self._keyboard.press(parse_chord("Backspace"))
        elif not (self._by_keys and self.element.call("pasteInto", new)):
            self._keyboard.insert(new)
        if strayed := self.element.world.call("endInput")["strayed"]:
            raise obstacle(self.element, strayed["obstacle"], strayed["detail"]).obstacle
        try:
            self._watcher.verify(lambda: self._check(wanted), VALUE_TIMEOUT)
        except ElementError as refusal:
            if not self._is_same(self._read(), self.text):
                self._keyboard.press(parse_chord("ControlOrMeta+z"))
                self.element.world.call("nextFrame")
            is_back = self._is_same(self._read(), self.text)
            refusal.message += " It has its old text." if is_back else " That could not be undone."
            raise

    def _is_same(self, one: str, other: str) -> bool:
        return _as_drawn(one) == _as_drawn(other) if self._is_markup else one == other

    def _check(self, wanted: str) -> None:
        self.element.world.call("nextFrame")
        if self._is_same(held := self._read(), wanted):
            return
        is_plain = not self._is_markup and not self._by_keys
        if is_plain and held != self.text and is_reformatted(held, wanted):
            self._watcher.notes.append(f"The page made it {_shown(held)}.")
            return
        if self._is_markup:
            held, wanted = _as_drawn(held), _as_drawn(wanted)
        same = next((at for at, each in enumerate(held) if each != wanted[at : at + 1]), len(held))
        near = _shown(held[max(same - _AROUND, 0) :])
        message = f"{self.element} did not take the change as given: it had {near} there."
        raise NotYet(ElementError(message, "`fill` sets all of it.", code="value_rejected"))
