"""The names that `--confirm-actions` takes, and which of them a command answers to."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from cdp_repl.browser.allowed_domains import split_list
from cdp_repl.errors import UsageError, did_you_mean
from cdp_repl.text import quoted, shortened

if TYPE_CHECKING:
    from cdp_repl.commands.declare import Verb

EVAL, NONE = "eval", "none"
NEVER_WAIT = ("confirm", "deny")
# A key can press a button, so keys count as clicks too.
_KEYS = "press, keydown, keyup, keyboard, type"
_VERBS = {
    "navigate": "open, back, forward, reload, pushstate",
    "click": f"click, dblclick, tap, check, uncheck, drag, swipe, mouse, download, {_KEYS}, "
    "upload, select, dialog accept, auth login",
    "fill": f"fill, select, check, uncheck, clipboard write, auth login, {_KEYS}",
    "interact": "hover, focus, drag, swipe, mouse, scroll, scrollintoview",
    "download": "download",
    "upload": "upload",
    "network": "fetch, network replay, network route, set headers, set credentials",
    "state": "cookies, storage, state, auth",
    # The last three give an address at which the browser can be driven past the verbs.
    EVAL: "eval, stream enable, inspect, get cdp-url",
}
_PATHS = {kind: set(paths.split(", ")) for kind, paths in _VERBS.items()}
# Arguments that make any verb one of a kind.
_BY_ARGUMENT = {
    "next": "click",
    "state": "state",
    **dict.fromkeys(("fn", "condition", "log", "init_script", "body", "har"), EVAL),
}
_RUN_CODE = ("javascript:", "data:", "devtools:", "chrome:")


def _beginnings(path: str) -> set[str]:
    words = path.split()
    return {" ".join(words[: count + 1]) for count in range(len(words))}


def checked_kinds(given: Sequence[str]) -> frozenset[str]:
    """Kinds, and verbs with _ for their spaces, as in `click,tab_close`."""
    from cdp_repl.commands.table import all_verbs

    names = [word.replace("_", " ") for word in split_list(given)]
    if names == [NONE]:
        return frozenset()
    waiting = (each for each in all_verbs() if not each.local and each.guard != "steps")
    known = {*_PATHS, *(name for each in waiting for name in _beginnings(each.path))}
    known -= set(NEVER_WAIT)
    hint = f"Give {', '.join(_PATHS)} or a verb, with commas between; or {NONE} alone."
    for name in names:
        if name not in known:
            message = f"--confirm-actions has no {quoted(shortened(name, 60))}."
            raise UsageError(message, f"{did_you_mean(name, known)} {hint}".strip())
    if not names:
        raise UsageError("--confirm-actions names nothing.", hint)
    return frozenset(names)


def kinds_of(verb: "Verb", arguments: Mapping[str, Any]) -> set[str]:
    """Every name in a list that makes this command wait."""
    names = _beginnings(verb.path)
    if "find" in names:
        action = arguments.get("action", "click")
        names |= _beginnings("get text" if action == "text" else action)
    kinds = names | {kind for kind, paths in _PATHS.items() if names & paths}
    if verb.path == "wait":  # its `state` is an element's
        return kinds | ({EVAL} if arguments.get("fn") else set())
    kinds |= {kind for name, kind in _BY_ARGUMENT.items() if arguments.get(name)}
    for name, value in arguments.items():
        is_loaded = verb.loads_url and not verb.path.startswith(("network", "connect", "fetch"))
        if value and is_loaded and "url" in name.split("_"):
            kinds.add("navigate")
            if str(value).strip().lower().startswith(_RUN_CODE):
                kinds.add(EVAL)
    return kinds
