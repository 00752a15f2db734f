"""Tab completion, from the protocol's index and the pump's state.

The page is asked only for a locator's roles and names, its files, and its JavaScript names.
"""

import re
import unicodedata
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from IPython.core.completer import CompletionContext
    from IPython.core.interactiveshell import InteractiveShell

    from cdp_repl.api import Session

_REF = re.compile(r"@e\d+")
_MAY_BREAK = re.compile(r"(?<=.)(?=[^A-Za-z0-9 ])|(?<=[^A-Za-z0-9 ])(?=.)")


class Answer(NamedTuple):
    """Words, with notes, for the fragment before the cursor. IPython adds none to a whole one."""

    fragment: str
    matches: list[tuple[str, str]]
    is_whole: bool


class Matcher:
    """An IPython matcher. Where it has an answer, jedi is not asked."""

    matcher_api_version = 2
    matcher_priority = 100
    matcher_identifier = "cdp_repl"

    def __init__(self, shell: "InteractiveShell", session: "Session") -> None:
        self.__qualname__ = self.matcher_identifier
        self._shell: Any = shell
        self._session = session

    def __call__(self, context: "CompletionContext") -> dict[str, Any]:
        from IPython.core.completer import SimpleCompletion

        earlier = context.full_text.split("\n")[: context.cursor_line]
        answer = self.answer("\n".join([*earlier, context.text_until_cursor]))
        found = [SimpleCompletion(word, type=note) for word, note in answer.matches]
        if not (found or answer.is_whole):
            return {"completions": []}
        return {
            "completions": found or _NoCompletions(),
            "matched_fragment": answer.fragment,
            "suppress": answer.is_whole,
            "ordered": True,
        }

    def answer(self, text: str) -> Answer:
        """For the text of a cell up to the cursor."""
        from cdp_repl.ipython.completion.route import complete

        offer = complete(text, self._shell.user_ns, self._session)
        matches = offer.matches() if offer else []
        self._choose_menu(needs_notes=any(" " in note for _, note in matches))
        if offer is None:
            return Answer("", [], is_whole=False)
        if hasattr(self._shell, "kernel"):
            matches = [(word, _unbreakable(note)) for word, note in matches]
            matches = _padded_refs(matches) if offer.fragment in ("", "@", "@e") else matches
        is_whole = offer.exclusive and (bool(matches) or offer.exhaustive)
        return Answer(offer.fragment, matches, is_whole)

    def _choose_menu(self, *, needs_notes: bool) -> None:
        """A terminal's grid shows no notes, so those that tell words apart get a column."""
        prompt = getattr(self._shell, "pt_app", None)
        if prompt and self._shell.display_completions == "multicolumn":
            from prompt_toolkit.shortcuts import CompleteStyle

            prompt.complete_style = (
                CompleteStyle.COLUMN if needs_notes else CompleteStyle.MULTI_COLUMN
            )


class _NoCompletions(list[Any]):
    """IPython ignores `suppress` on an answer of length 0, and would offer Python's words."""

    def __len__(self) -> int:
        return 1


def _padded_refs(matches: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """JupyterLab sorts a menu by the text that it inserts, so @e7 is offered as @e07 by @e10."""
    if not all(_REF.fullmatch(word) for word, _ in matches):
        return matches
    digits = max((len(word) - 2 for word, _ in matches), default=0)
    return [(f"@e{word[2:].zfill(digits)}", note) for word, note in matches]


def _unbreakable(note: str) -> str:
    """JupyterLab wraps a note over the rows below it, wherever a line may break."""

    def joiner(place: re.Match[str]) -> str:
        is_accent = unicodedata.category(note[place.end()]).startswith("M")
        return "" if is_accent else "\N{WORD JOINER}"

    return _MAY_BREAK.sub(joiner, note).replace(" ", "\N{NO-BREAK SPACE}")
