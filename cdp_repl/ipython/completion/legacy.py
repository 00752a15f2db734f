"""Tab before IPython 8.6, as in Colab, where a matcher sees one word and cannot keep jedi out."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from IPython.core.completer import Completion

from cdp_repl.ipython.completion import Matcher


@contextmanager
def asked_first(matcher: Matcher, completer: Any) -> Iterator[None]:
    """Put the matcher before both ways in which front ends ask the completer."""
    usual_completions, usual_complete = completer.completions, completer.complete

    def completions(text: str, offset: int) -> Iterator[Completion]:
        answer = matcher.answer(text[:offset])
        for word, note in answer.matches:
            start = offset - len(answer.fragment)
            yield Completion(start, offset, word, type=note, _origin=matcher.matcher_identifier)
        if not answer.is_whole:
            yield from usual_completions(text, offset)

    def complete(
        text: str | None = None, line_buffer: str | None = None, cursor_pos: int | None = None
    ) -> Any:
        answer = matcher.answer((line_buffer or text or "")[:cursor_pos])
        words = [word for word, _ in answer.matches]
        if answer.is_whole:
            return answer.fragment, words
        fragment, others = usual_complete(text, line_buffer, cursor_pos)
        return fragment, [*words, *others] if fragment == answer.fragment else others

    completer.completions, completer.complete = completions, complete
    try:
        yield
    finally:
        del completer.completions, completer.complete
