"""What to tell a shell whose snippet failed, which may not have been meant as Python at all."""

import asyncio
import re
from shlex import quote

from IPython.core.error import UsageError as MagicMistake

from cdp_repl import commands
from cdp_repl.bridge import snippet
from cdp_repl.bridge.words import nearest_method, nearest_word
from cdp_repl.errors import Error

_NOT_AWAITABLE = re.compile(r"can't be (used in 'await' expression|awaited)")
_AWAIT_HINT = (
    "Calls on `session` and `page` block, so this one has already run. Leave out `await`, or use "
    "the async API on `session.aio`, as in `await session.aio.Page.navigate(url=...)`."
)


def explained(error: BaseException, source: str) -> Error:
    """Our own errors as their message; any other with its traceback, and a hint if we have one."""
    is_one_line = "\n" not in source.strip()
    if isinstance(error, Error):
        line = None if is_one_line else snippet.line_of(error)
        place = f"(at line {line} of the snippet)" if line else ""
        return Error(error.message, f"{error.hint}\n{place}".strip(), code=error.code)
    if isinstance(error, MagicMistake):
        return Error(str(error), code="usage")
    if isinstance(error, asyncio.CancelledError):
        return Error("The snippet awaited a task that was cancelled.", code="python")
    is_unreadable = is_one_line and isinstance(error, NameError | SyntaxError)
    if is_unreadable and (mistake := _not_meant_as_python(error, source.split())):
        return mistake
    awaited = isinstance(error, TypeError) and _NOT_AWAITABLE.search(str(error))
    hint = _AWAIT_HINT if awaited else ""
    return Error(snippet.traceback_of(error).rstrip(), hint, code="python")


def _not_meant_as_python(error: BaseException, words: list[str]) -> Error | None:
    word = words[0]
    if len(words) == 1 and re.match(r"\w+://", word):
        return Error("A URL is not a command.", "Put `open` before it.", code="usage")
    if len(words) == 1 and re.fullmatch(r"[\w./~-]+\.i?py", word):
        return Error(f"{word} is no command.", f"To run it: cdp-repl < {quote(word)}", code="usage")
    if isinstance(error, SyntaxError):
        if not commands.is_command(words):
            return None
        hint = f"For the verb `{word}`, leave out the quotes around the whole command."
        return Error(f"This is neither a verb nor valid Python: {error.msg}.", hint, code="usage")
    if len(words) != 1 or not word.replace(".", "").replace("-", "").isidentifier():
        return None
    hint = nearest_method(word) or nearest_word(word) or "`cdp-repl --help` lists the verbs."
    message = f"{word} is not a verb. As Python, it raised NameError: {error}."
    return Error(message, hint, code="unknown_verb")
