"""What a shell's words ask for, and how the answer is printed, in a session or in the client."""

import re
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from cdp_repl.bridge import link
from cdp_repl.commands import Outcome, Verb, boundaries, failure, is_command, verb_table
from cdp_repl.commands.parse import OUTPUT_FLAGS, browser_flags, take_path, unknown_verb
from cdp_repl.errors import Error, UsageError, did_you_mean
from cdp_repl.render import Result, Table, as_json


@dataclass
class Intent:
    """A command line, read just far enough to know who runs it.

    Attributes:
        label: The verb's path, "method" or "snippet": all that may be logged.
        source: A snippet's code; None if it is on standard input.
        options: A snippet's global flags.
    """

    label: str
    verb: Verb | None = None
    is_local: bool = False
    source: str | None = None
    options: dict[str, Any] = field(default_factory=dict)

    @property
    def is_snippet(self) -> bool:
        return self.label == "snippet"


def has_flag(words: Sequence[str], *flags: str) -> bool:
    return any(word in flags for word in takewhile(lambda word: word != "--", words))


def intent_of(words: Sequence[str]) -> Intent:
    rest, options = deque(words), dict[str, Any]()
    path = " ".join(take_path(rest, options))
    wants_help = has_flag(words, "--help", "-h")
    if path:
        verb = verb_table().get(path)
        # With no verb the words are a mistake, for which no daemon need start.
        return Intent(path, verb, wants_help or not verb or verb.local)
    if wants_help or is_command(words):
        return Intent("method", None, wants_help)
    is_marked = bool(rest) and rest[0] in ("-c", "--")
    if is_marked and rest.popleft() == "-c" and not rest:
        raise UsageError("-c needs Python code.", "As in: cdp-repl -c 'session.connect()'")
    source = rest.popleft() if rest else None
    if source is not None and (take_path(rest, options) or rest or source[:2] == "--"):
        raise _not_one_snippet(source, rest, is_marked)
    return Intent("snippet", source=source, options=options)


def _not_one_snippet(first: str, rest: deque[str], is_marked: bool) -> UsageError:
    if not is_marked and re.fullmatch(r"\w[\w-]*", first):
        unknown = unknown_verb("", first)
        return UsageError(unknown.message, nearest_word(first) or unknown.hint, code=unknown.code)
    if flag := next((word for word in (first, *rest) if word[:2] == "--"), "").partition("=")[0]:
        if flag in link.CONTROLS:
            return UsageError(f"{flag} is a command of its own.", "Run them one by one.")
        shared = [name for each in (*OUTPUT_FLAGS, *browser_flags()) for name in each.flags]
        near = did_you_mean(flag, [*link.CONTROLS, *link.SELECTORS, *shared])
        hint = near or "A verb's own flags go after the verb. `cdp-repl --help` lists the others."
        return UsageError(f"There is no flag {flag} here.", hint)
    if not is_marked and (near := nearest_method(first)):
        return UsageError(f"There is no CDP method {first}.", near)
    return UsageError("A Python snippet is one argument.", "Put quotes around it.")


def nothing_to_run() -> UsageError:
    hint = "Give a verb, or Python as an argument or on standard input; see `cdp-repl --help`."
    return UsageError("There is nothing to run.", hint)


def nearest_word(word: str) -> str:
    """The verbs that a word may have meant, or the flag that it is without its dashes."""
    if (flag := "--version" if word in ("-V", "-v") else f"--{word.lstrip('-')}") in link.CONTROLS:
        return f"Did you mean {flag}?"
    return did_you_mean(word, {name.partition(" ")[0] for name in verb_table()})


def nearest_method(word: str) -> str:
    """For a word that is shaped like `Domain.method`, the ones that it may have meant."""
    from cdp_repl.schema import method_names

    domain, dot, method = word.partition(".")
    is_shaped = domain.isalpha() and dot and method.isalnum()
    return did_you_mean(word, method_names()) if is_shaped else ""


def shown(outcome: Outcome, width: int) -> str:
    """What standard output gets. `width` is 0 unless that is a terminal that takes colour."""
    if outcome.json:
        return as_json(outcome.envelope())
    text = outcome.text
    # Drawing cuts a long result, and a shell has no object from which to get the rest.
    if width and isinstance(outcome.value, Result) and text.count("\n") < Table.max_rows:
        from cdp_repl.render.terminal import drawn

        return drawn(outcome.value, width)
    return text


def shown_error(error: Error, words: Sequence[str]) -> tuple[str, str]:
    """What standard output and standard error get."""
    if has_flag(words, "--json"):
        return as_json(failure(error)), ""
    # Errors quote pages too.
    is_bounded = has_flag(words, boundaries.FLAG)
    return "", boundaries.Boundary.new().around(str(error)) if is_bounded else str(error)
