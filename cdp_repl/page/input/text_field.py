"""One text field: putting text in, and checking what it holds then."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from cdp_repl.commands import current_action
from cdp_repl.errors import ElementError, StaleRef, UsageError
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.input.actionability import check_actionable, check_frames_show
from cdp_repl.page.input.devices import Keyboard
from cdp_repl.page.input.editors import SELECT_ALL, proxied_text, virtual_text
from cdp_repl.page.input.formats import essence, is_reformatted
from cdp_repl.page.input.keys import parse_chord
from cdp_repl.page.input.left_fields import LeftFields
from cdp_repl.page.input.watcher import INTERRUPTIONS, ActionWatcher
from cdp_repl.redaction import KNOWN
from cdp_repl.text import quoted, shortened
from cdp_repl.wire.deadline import NotYet

# How long a page may take to put a controlled field's new value back into it.
VALUE_TIMEOUT = 1.0
_LOOK = "`snapshot -i` shows the field, and any reason that the page gives."


def reveal_typed_text() -> None:
    """Let the action log show what was typed: it went to no password field."""
    if action := current_action():
        action.reveal()


def note_password(field: ElementHandle | None, text: str, *, replaces: bool = False) -> None:
    """Have text that goes to a secret field hidden wherever else it appears."""
    if field:
        name = field.call("getAttribute", "name") or ""
        KNOWN.add_typed(text, hash(field), name, replaces=replaces)


def as_typed(text: object) -> str:
    if isinstance(text, bool) or not isinstance(text, str | int | float):
        raise UsageError(
            f"The text is a {type(text).__name__}, not a string.", 'To clear, give "".'
        )
    return re.sub(r"\r\n?", "\n", str(text))


def _as_drawn(address: str) -> str:
    """An email field draws bücher.example, but its value has the domain in Punycode."""
    label = r"(?<=[@.])xn--([a-z0-9-]+)"
    return re.sub(label, lambda found: found[1].encode().decode("punycode", "replace"), address)


class Field:
    """A field that has the focus, as one of the functions of text_fields.js has made it ready.

    Attributes:
        picked: It is a date or a colour, and takes no inserted text.
        proxy: It only passes input on to a code editor.
        partial: It holds a part of its editor's text, or none, so only keys can reach the whole.
    """

    def __init__(
        self, watcher: ActionWatcher, element: ElementHandle, function: str, *args: object
    ) -> None:
        check_frames_show(element)
        watcher.before_input(element.world)
        self.facts = facts = check_actionable(element, function, *args)
        self.element = ElementHandle(element.document, *facts["field"])
        self.world = element.world
        self.secret: bool = facts["secret"]
        self.before: str = facts["before"]
        self.picked: bool = facts["picked"]
        self.proxy: bool = facts["proxy"]
        self.partial: bool = self.proxy or facts["virtual"]
        self.keyboard = Keyboard(watcher.tab, element.frame.channel)
        self._after = watcher
        if self.secret and args:
            note_password(self.element, str(args[0]), replaces=function == "readyToFill")

    def replace_text(self, text: str) -> str:
        """Put a text in place of all that it has, and give what it should hold then."""
        if self.picked:
            value: str = self.element.call("pick", text)
            return value
        if self.facts.get("boxes") and self.facts["holdsOne"]:
            return text  # `check_filled` types it, as the keys must be free to follow the focus
        if self.partial:
            self.keyboard.press(SELECT_ALL)
        if not text and (self.proxy or self.facts["rich"]):  # editors delete by their own rules
            self.keyboard.press(parse_chord("Delete"))
        elif not (self.partial and self.element.call("pasteInto", text)):
            self.keyboard.insert(text)
        return text

    @property
    def is_plain(self) -> bool:
        """It is one <input> or <textarea> that takes typed text."""
        return not (self.picked or self.partial or self.facts["rich"] or self.facts.get("boxes"))

    def restore(self) -> None:
        """Give a plain field the text that it had."""
        if self._read()[0] != self.before and not self.element.call("focus"):
            self.keyboard.press(SELECT_ALL)
            self.keyboard.insert(self.before)

    def check_filled(self, text: str, *, commit: bool) -> None:
        """Finish what `replace_text` began, leave the field if asked to, and read it back."""
        boxes = [ElementHandle(self.element.document, *each) for each in self.facts["boxes"]]
        is_code, is_there = False, False
        with self._reading_back():
            is_code = bool(boxes) and self._spread(boxes, text)
            if not is_code and text and self.facts["slot"] is not None:
                self._type_if_refused(text)
            if commit and self.proxy:  # it can be read only while it has the focus
                self.check_holds(text)
            if commit:
                self.world.call("leaveField")
            is_there = True
        if is_there and is_code:
            self._check_boxes(text)
        elif is_there and not (commit and self.proxy):
            self.check_holds(text)

    def watch_leaving(self) -> None:
        """Have the action that leaves it say so, if the page then changes its value."""
        if not (self.facts["rich"] and not self.picked) and not self.proxy:
            with suppress(*INTERRUPTIONS):
                self._after.tab.state(LeftFields).watch(self.element, is_secret=self.secret)

    def _spread(self, boxes: list[ElementHandle], code: str) -> bool:
        """Put a code into a row of boxes, unless the page has. False if the first took it whole."""
        if not self.facts["holdsOne"]:
            if len(self._read()[0]) > 1:
                return False
            if is_reformatted("".join(self._box_texts()), code):
                return True
        # Emptied first, as a page may submit whenever all are full.
        for at in reversed(range(len(boxes))):
            if self._box_texts()[at]:
                boxes[at].call("focus")
                self.keyboard.press(SELECT_ALL)
                self.keyboard.press(parse_chord("Backspace"))
        for box, character in zip(boxes, code, strict=False):
            box.call("focus")
            self.keyboard.type(character)
        return True

    def _box_texts(self) -> list[str]:
        if (texts := self.world.call("boxTexts")) is None:
            raise self.element.stale_error("it is no longer in the page")
        return list(texts)

    def _check_boxes(self, code: str) -> None:
        def taken() -> None:
            self._read()
            if (held := "".join(self._box_texts())).casefold() != code.casefold():
                message = (
                    f"The boxes from {self.element} on hold {self._shown(held)}, not the code."
                )
                raise NotYet(ElementError(message, _LOOK, code="value_rejected"))

        with self._reading_back():
            self._after.verify(taken, VALUE_TIMEOUT)

    def _type_if_refused(self, text: str) -> None:
        """Some masks take only one character at a time."""
        if not is_reformatted(self._read()[0], text):
            self.keyboard.press(SELECT_ALL)
            self.keyboard.press(parse_chord("Backspace"))
            self.keyboard.press(parse_chord("Home"))
            self.keyboard.type(text)

    def move_to_end(self) -> None:
        """For an editor whose caret is not the browser's."""
        if self.partial:
            self.before = self._read()[0]
            self.keyboard.press(SELECT_ALL)
            self.keyboard.press(parse_chord("ArrowRight"))

    def append_if_no_mask(self, text: str) -> None:
        """If what looked like a mask's slots was only text, move what was typed behind it."""
        slot, before = self.facts["slot"], self.before
        if slot is not None and text and self._read()[0] == before[:slot] + text + before[slot:]:
            self.keyboard.press(SELECT_ALL)
            self.keyboard.insert(before + text)

    def check_holds(self, text: str) -> None:
        def taken() -> str:
            held, typed = self._read()
            readings = set() if self.picked or self.facts["password"] else {held, typed}
            if held == text or any(is_reformatted(each, text) for each in readings):
                return held
            raise NotYet(self._refusal(held))

        with self._reading_back():
            if (held := self._after.verify(taken, VALUE_TIMEOUT)).split() != text.split():
                made = "reformatted it" if self.secret else f"made it {self._shown(held)}"
                self._after.notes.append(f"The page {made}.")

    def check_gained(self, text: str) -> None:
        """Check that typed text was added to what it had."""

        def taken() -> None:
            held, _ = self._read()
            room = self.facts["room"]
            if self.picked and held:  # its keys go in the order of the locale
                self._after.notes.append(f"It now holds {self._shown(held)}.")
            elif (
                held == self.before != text
                or essence(text) not in essence(held)
                or (room is not None and len(essence(text)) > room and essence(self.before))
            ):
                raise NotYet(self._refusal(held))

        if not text or "\n" in text:  # Enter may send the text away
            return
        if not self.before and not self.picked:
            self.check_holds(text)
            return
        with self._reading_back():
            self._after.verify(taken, VALUE_TIMEOUT)

    def _read(self) -> tuple[str, str]:
        """What it holds once the page has reacted, with and without a suggested ending."""
        if self.proxy:
            text = proxied_text(self.element, self.keyboard)
            return text, text
        if not (state := self.world.call("fieldText")):
            raise self.element.stale_error("it is no longer in the page")
        if state["virtual"]:
            text = virtual_text(self.element)
            return text, text
        return _as_drawn(state["text"]) if state["isEmail"] else state["text"], state["typed"]

    @contextmanager
    def _reading_back(self) -> Iterator[None]:
        """A field may go before it is read, as when a complete code submits itself."""
        try:
            yield
        except INTERRUPTIONS as interruption:
            if isinstance(interruption, StaleRef) and not self._after.navigations:
                self._after.notes.append("The field left the page, so its text was not checked.")

    def _shown(self, text: str) -> str:
        return "something else" if self.secret else quoted(shortened(text, 200))

    def _refusal(self, held: str) -> ElementError:
        if held == self.before and not self.proxy:
            message = f"{self.element} did not take the text, and is unchanged."
        else:
            message = (
                f"{self.element} did not take the text as given: it holds {self._shown(held)}."
            )
        is_refused_whole = held == self.before and "boxes" in self.facts  # only `fill` has those
        hint = "`type` sends a key for each character." if is_refused_whole else _LOOK
        return ElementError(message, hint, code="value_rejected")
