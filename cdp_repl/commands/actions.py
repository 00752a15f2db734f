"""The action log: what was done through any door, with secrets masked."""

import itertools
import re
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from cdp_repl.commands.failures import Failure, failure_of, is_logged
from cdp_repl.redaction import REDACTED
from cdp_repl.redaction.fields import learn_arguments
from cdp_repl.ring import Ring
from cdp_repl.wire.callbacks import report_failure
from cdp_repl.wire.deadline import scoped_variable

if TYPE_CHECKING:
    from contextvars import ContextVar

    from cdp_repl.commands.declaration import Verb

MAX_ACTIONS = 10_000
MAX_ACTION_BYTES = 8 * 2**20
MAX_REFUSED = 100
_ACTION_OVERHEAD = 500
_URL_CREDENTIALS = re.compile(r"(?<=://)[^/@\s]*:[^/\s]*(?=@)")
# Raw commands whose parameters hold keystrokes, cookies, headers or credentials.
_SENSITIVE = re.compile(
    r"Input\.(insertText|dispatchKeyEvent|imeSetComposition)|Fetch\.(continue|fulfill)"
    r"|\w+\.set(Cookies?|ExtraHTTPHeaders|DOMStorageItem)$|Autofill\.|WebAuthn\."
).match
_NEVER_SECRET = {"type", "modifiers", "requestId", "name", "url", "domain", "path"}
_NAMED_KEY = re.compile(
    r"Enter|Tab|Escape|Backspace|Delete|Home|End|(Page|Arrow)[A-Z][a-z]+|F\d+|Shift|Control|Alt|Meta"
).fullmatch
_SHORTCUTS = (2, 4, 10, 12)  # Control or Meta, with or without Shift; Alt can type a character

running: "ContextVar[Action | None]" = scoped_variable("action")


def current_action() -> "Action | None":
    """The outermost verb in progress. Verbs that it calls are not logged on their own."""
    return running.get()


class Action:
    """One verb or raw command.

    Attributes:
        name: The verb's path, or the CDP method.
        verb: None for a raw command.
        params: The arguments that were given, by Python name, with REDACTED for each secret.
        tab: The id of the tab that it went to, if any.
        notes: What the verb or an observer learned on the way, such as a ref's locator.
        seconds: How long it took; None while it runs.
        result: What it returned. Only observers see it, as it ends: it may be large or secret.
        failure: Why it failed, if it did.
        is_announced: False for a person's input in a live view, which is only logged for `export`.
    """

    def __init__(self, name: str, params: dict[str, Any], tab: str | None, verb: "Verb | None"):
        self.id = 0
        self.name = name
        self.verb = verb
        learn_arguments(params)
        self.params = {key: without_login(value) for key, value in params.items()}
        self.tab = tab
        self.notes: dict[str, Any] = {}
        self.time = time.time()
        self.seconds: float | None = None
        self.success = False
        self.result: Any = None
        self.failure: Failure | None = None
        self.is_announced = True
        self._typed: dict[str, Any] = {}
        self._masked: dict[str, Any] = {}

    @classmethod
    def raw(cls, method: str, params: object, tab: str | None) -> "Action":
        given = dict(params) if isinstance(params, Mapping) else {}
        if _SENSITIVE(method) and not is_plain_key(given):
            given = {key: given[key] if key in _NEVER_SECRET else REDACTED for key in given}
        return cls(method, given, tab, None)

    def mask(self, name: str, *, revealable: bool) -> None:
        if revealable:
            self._typed[name] = self.params[name]
        self._masked[name], self.params[name] = self.params[name], REDACTED

    def reveal(self) -> None:
        """Put the typed text back in the log: it went to a field that is no password."""
        self.params = self.params | self._typed

    def end(self, error: BaseException | None, secrets: Iterable[object] = ()) -> None:
        """Note how it went, and drop the secrets and the typed text that was not revealed."""
        self.success, self.seconds = error is None, time.time() - self.time
        if error is not None:
            masked = [each for name, each in self._masked.items() if self.params[name] == REDACTED]
            self.failure = failure_of(error, [*masked, *secrets])
        self._typed, self._masked = {}, {}


@dataclass
class Check:
    """An assertion, which observers are told of as it starts and again as it ends."""

    text: str
    tab: str
    has_ended: bool = False
    failure: str = ""


def is_plain_key(params: dict[str, Any]) -> bool:
    """Whether it is a keystroke that types nothing, such as Enter or Control+a."""
    is_shortcut = params.get("modifiers") in _SHORTCUTS and not params.get("text")
    return "key" in params and bool(is_shortcut or _NAMED_KEY(str(params["key"])))


def without_login(value: object) -> object:
    return (
        _URL_CREDENTIALS.sub(REDACTED, value) if isinstance(value, str) and "@" in value else value
    )


class ActionLog:
    """Kept as `browser.state(ActionLog)`.

    Attributes:
        observers: Called on the acting thread as an action starts and again as it ends.
        refused: The latest failures outside any action, as of a mistyped verb or a snippet. They
            did nothing that could be replayed, so they stay out of the history.
        refusal_observers: Called with each of those.
    """

    def __init__(self) -> None:
        self.history: Ring[Action] = Ring(MAX_ACTIONS, MAX_ACTION_BYTES)
        self.observers: tuple[Callable[[Action], object], ...] = ()
        self.refused: deque[Action] = deque(maxlen=MAX_REFUSED)
        self.refusal_observers: tuple[Callable[[Action], object], ...] = ()
        self.check_observers: tuple[Callable[[Check], object], ...] = ()
        self.last_id = 0
        self._ids = itertools.count(1)
        self._refusal_ids = itertools.count(-1, -1)

    def start(self, action: Action) -> None:
        action.id = self.last_id = next(self._ids)
        self._announce(action)

    def add_unannounced(self, action: Action) -> None:
        """Log what is already done, and is no news to anyone."""
        action.id = self.last_id = next(self._ids)
        action.success, action.seconds, action.is_announced = True, 0, False
        self.history.append(action, _ACTION_OVERHEAD)

    def finish(self, action: Action, error: BaseException | None) -> None:
        action.end(error)
        self.history.append(action, len(repr(action.params)) + _ACTION_OVERHEAD)
        self._announce(action)
        action.result = None

    def refuse(self, action: Action, error: BaseException, secrets: Iterable[object] = ()) -> None:
        """Log a failure, unless an action has it or will have it."""
        if not running.get() and not is_logged(error):
            action.id = next(self._refusal_ids)
            action.end(error, secrets)
            self.refused.append(action)
            for observer in self.refusal_observers:
                observer(action)

    @contextmanager
    def checking(self, text: str, tab: str) -> Iterator[Check]:
        """Around an assertion. It is no action, as it does nothing that could be replayed."""
        check = Check(text, tab)
        for observer in self.check_observers:
            observer(check)
        try:
            yield check
        except Exception as error:
            check.failure = str(error)
            raise
        finally:
            check.has_ended = True
            for observer in self.check_observers:
                observer(check)

    def _announce(self, action: Action) -> None:
        for observer in self.observers:
            try:
                observer(action)
            except Exception:
                report_failure(f"an observer of {action.name} failed")
