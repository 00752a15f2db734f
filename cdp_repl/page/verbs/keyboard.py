"""The verbs that send keys to whatever has the focus."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Annotated, NamedTuple

from cdp_repl.browser.frames import Frame
from cdp_repl.browser.tab import Tab
from cdp_repl.commands import PageHandle, Typed, verb
from cdp_repl.errors import ElementError
from cdp_repl.page.dom.closed_roots import find_closed_roots
from cdp_repl.page.dom.handle import ElementHandle, content_frame
from cdp_repl.page.dom.refs import Document
from cdp_repl.page.dom.world import World
from cdp_repl.page.input.devices import Keyboard
from cdp_repl.page.input.keys import Key, parse_chord
from cdp_repl.page.input.results import ActionResult
from cdp_repl.page.input.text_field import Field, note_password, reveal_typed_text
from cdp_repl.page.input.watcher import INTERRUPTIONS, ActionWatcher, watch_action


class Focus(NamedTuple):
    """Where keys go."""

    frame: Frame
    element: ElementHandle | None = None
    editable: bool = False
    secret: bool = False


def find_focus(tab: Tab) -> Focus:
    """What has the focus, having first moved it into the chosen frame if it was outside."""
    if tab.chosen_frame:
        World.of(tab.scope).call("focusWindow")
    return focus_within(tab.scope)


def focus_within(frame: Frame) -> Focus:
    """What has the focus in a frame, or in the frames within it."""
    searched = False
    while True:
        document = Document.of(frame)
        if not (found := document.world.call("focused")):
            return Focus(frame)
        element = ElementHandle(document, *found["identity"])
        if found["mayHideRoot"] and not searched:
            searched = True
            find_closed_roots(frame.channel)
        elif found["isFrame"] and (inner := content_frame(element)):
            frame, searched = inner, False
        else:
            return Focus(frame, element, found["editable"], found["secret"])


def _focus_for(watcher: ActionWatcher) -> Focus:
    focus = find_focus(watcher.tab)
    watcher.before_input(World.of(focus.frame), wait=True)
    watcher.element = focus.element
    return focus


def _field_at(watcher: ActionWatcher, focus: Focus) -> Field | None:
    return Field(watcher, focus.element, "entered") if focus.element and focus.editable else None


def _where(focus: Focus) -> str:
    return f" in {focus.element}" if focus.element else ""


class KeyboardVerbs(PageHandle):
    @verb(
        "press",
        "key",
        group="Act",
        does=("click", "fill"),
        brief="Press a key, such as Enter or Control+a.",
    )
    def press(self, key: Annotated[str, Typed]) -> ActionResult:
        """Press a key or a chord, such as Enter, ArrowDown or Control+a, where the focus is."""
        return self._use_keys(key, "Pressed", Keyboard.press)

    @verb("keydown", group="Act", does=("click", "fill"), profile="mobile")
    def keydown(self, key: Annotated[str, Typed]) -> ActionResult:
        """Hold a key down. A modifier applies to keys and clicks until `keyup`."""
        return self._use_keys(
            key, "Holding", lambda keyboard, keys: [keyboard.down(each).result() for each in keys]
        )

    @verb("keyup", group="Act", does=("click", "fill"), profile="mobile")
    def keyup(self, key: Annotated[str, Typed]) -> ActionResult:
        """Let go of a key."""
        return self._use_keys(
            key, "Released", lambda keyboard, keys: [keyboard.up(each).result() for each in keys]
        )

    def _use_keys(
        self, chord: str, did: str, use: Callable[[Keyboard, Sequence[Key]], object]
    ) -> ActionResult:
        keys = parse_chord(chord)
        with watch_action(self._tab) as watcher:
            focus = _focus_for(watcher)
            if focus.secret and keys[-1].text.strip():
                chord = "a key"
                if did != "Released":
                    note_password(focus.element, keys[-1].text)
            else:
                reveal_typed_text()
            with suppress(*INTERRUPTIONS):
                use(Keyboard(self._tab, focus.frame.channel), keys)
            return watcher.finish(f"{did} {chord}{_where(focus)}")

    @verb("keyboard type", group="Act", does=("click", "fill"), profile="mobile")
    def keyboard_type(self, text: Annotated[str, Typed]) -> ActionResult:
        """Type text key by key, where the focus is. A line break presses Enter."""
        with watch_action(self._tab) as watcher:
            focus = _focus_for(watcher)
            field = _field_at(watcher, focus)
            if focus.secret:
                note_password(focus.element, text)
            Keyboard(self._tab).type(text)
            with suppress(*INTERRUPTIONS):
                now = find_focus(self._tab)
                # Enter, or a full box, may have led on to a password field.
                if not focus.secret and "\n" not in text and not now.secret:
                    reveal_typed_text()
                if field and now.element == focus.element:
                    field.check_gained(text)
            if not focus.editable:
                watcher.notes.append("No text field had the focus: the page got only the keys.")
            return watcher.finish(f"Typed{_where(focus)}")

    @verb("keyboard inserttext", group="Act", does=("click", "fill"), profile="mobile")
    def keyboard_insert_text(self, text: Annotated[str, Typed]) -> ActionResult:
        """Insert text into the field that has the focus, at once and without key events."""
        with watch_action(self._tab) as watcher:
            focus = _focus_for(watcher)
            if not (field := _field_at(watcher, focus)):
                message = "No editable field has the focus, so the text has nowhere to go."
                raise ElementError(message, "Run `focus SEL` first, or `fill`.", code="no_focus")
            if focus.secret:
                note_password(focus.element, text)
            else:
                reveal_typed_text()
            with suppress(*INTERRUPTIONS):
                field.keyboard.insert(text)
                field.check_gained(text)
            return watcher.finish(f"Inserted the text{_where(focus)}")
