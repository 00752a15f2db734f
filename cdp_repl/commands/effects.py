"""What a command may do, worked out from its verb's declaration and its arguments."""

from collections.abc import Mapping, Sequence
from typing import Any

from cdp_repl.browser.allowed_domains import split_list
from cdp_repl.commands.declaration import KINDS, Verb
from cdp_repl.commands.table import all_verbs, verb_table
from cdp_repl.errors import UsageError, did_you_mean
from cdp_repl.text import quoted, shortened

EVAL, NONE = "eval", "none"
_SCRIPT_SCHEMES = ("javascript:", "data:", "devtools:", "chrome:")


def only_reads(verb: Verb, arguments: Mapping[str, Any]) -> bool:
    """Whether this command changes nothing."""
    if "read" not in verb.does or any(map(arguments.get, verb.argument_effects)):
        return False
    return all(only_reads(each, {}) for each in _delegates(verb, arguments))


def kinds_of(verb: Verb, arguments: Mapping[str, Any]) -> set[str]:
    """Every name in `--confirm-actions` that makes this command wait."""
    kinds = _beginnings(verb.path) | verb.does
    for name, effect in verb.argument_effects.items():
        if value := arguments.get(name):
            kinds.add(effect)
            if effect == "navigate" and _runs_script(str(value)):
                kinds.add(EVAL)
    return kinds.union(*(kinds_of(each, {}) for each in _delegates(verb, arguments)))


def checked_kinds(given: Sequence[str]) -> frozenset[str]:
    """Kinds, and verbs with _ for their spaces, as in `click,tab_close`."""
    names = [word.replace("_", " ") for word in split_list(given)]
    if names == [NONE]:
        return frozenset()
    paths = (each.path for each in all_verbs() if each.can_wait)
    known = {*KINDS, *(name for path in paths for name in _beginnings(path))}
    hint = f"Give {', '.join(KINDS)} or a verb, with commas between; or {NONE} alone."
    for name in names:
        if name not in known:
            message = f"--confirm-actions has no {quoted(shortened(name, 60))}."
            raise UsageError(message, f"{did_you_mean(name, known)} {hint}".strip())
    if not names:
        raise UsageError("--confirm-actions names nothing.", hint)
    return frozenset(names)


def _delegates(verb: Verb, arguments: Mapping[str, Any]) -> list[Verb]:
    found = verb_table().get(verb.acts_as(arguments)) if verb.acts_as else None
    return [found] if found else []


def _runs_script(url: str) -> bool:
    # A browser drops control characters from a URL before it reads the scheme.
    return "".join(each for each in url if each > " ").lower().startswith(_SCRIPT_SCHEMES)


def _beginnings(path: str) -> set[str]:
    words = path.split()
    return {" ".join(words[: count + 1]) for count in range(len(words))}
