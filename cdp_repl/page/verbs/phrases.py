"""The verbs that select or change one phrase of a text."""

from typing import Annotated

from cdp_repl.commands import PageHandle, Typed, Words, verb
from cdp_repl.errors import UsageError
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.locate import Target, with_element
from cdp_repl.page.input.phrases import SelectableText
from cdp_repl.page.input.results import ActionResult
from cdp_repl.page.input.text_field import as_typed, reveal_typed_text
from cdp_repl.page.input.watcher import INTERRUPTIONS, ActionWatcher, watch_action
from cdp_repl.text import quoted, shortened


class PhraseVerbs(PageHandle):
    @verb("replace", group="Act", does="fill", needs="layout", profile="mobile")
    def replace(self, target: Target, old: str, new: Annotated[str, Typed]) -> ActionResult:
        """Change one phrase of a field or an editor, and keep the rest with its formatting.

        Args:
            target: A ref or a selector.
            old: The phrase, which must occur once. It need not be scrolled into view.
            new: What takes its place; "" deletes it.
        """
        old, new = as_typed(old), as_typed(new)
        with watch_action(self._tab) as watcher:
            text, span = _select(watcher, target, old, to_edit=True)
            reveal_typed_text()
            done = f"Replaced {quoted(shortened(old, 60))} in {watcher.element}"
            try:
                text.replace(*span, new)
            except INTERRUPTIONS:
                done += ", but the field went away or was blocked before its text was checked"
            return watcher.finish(done)

    @verb("select-text", group="Act", does="interact", needs="layout", profile="mobile")
    def select_text(
        self, target: Target, text: Annotated[str | None, Words] = None
    ) -> ActionResult:
        """Select one phrase of a field, an editor or any element, as before a press of Bold.

        Args:
            target: A ref or a selector.
            text: The phrase, which must occur once. By default, all of the text.
        """
        phrase = None if text is None else as_typed(text)
        with watch_action(self._tab) as watcher:
            _select(watcher, target, phrase, to_edit=False)
            what = "all the text" if phrase is None else quoted(shortened(phrase, 60))
            return watcher.finish(f"Selected {what} in {watcher.element}")


def _select(
    watcher: ActionWatcher, target: Target, phrase: str | None, *, to_edit: bool
) -> tuple[SelectableText, tuple[int, int]]:
    if phrase == "":
        raise UsageError("The phrase is empty.", "Give some of the text that is there.")

    def attempt(element: ElementHandle) -> tuple[SelectableText, tuple[int, int]]:
        text = SelectableText(watcher, element, to_edit=to_edit)
        span = (0, len(text.text)) if phrase is None else text.find(phrase)
        text.select(*(text.reachable(*span) if to_edit else span))
        watcher.acting_on(element)
        return text, span

    return with_element(watcher.tab, target, attempt)
