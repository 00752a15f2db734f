"""`--confirm-actions`: commands that wait until a person allows them."""

import os
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future, InvalidStateError, wait
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import ContextVar
from typing import Any, NamedTuple

from cdp_repl.browser.browser import Browser, SessionState
from cdp_repl.browser.tab import Tab
from cdp_repl.commands.actions import Action, running, without_login
from cdp_repl.commands.declaration import Verb
from cdp_repl.commands.effects import EVAL, checked_kinds, kinds_of
from cdp_repl.errors import Error, UsageError
from cdp_repl.redaction import DEFAULT, REDACTED
from cdp_repl.render.kernel import in_kernel
from cdp_repl.text import printable, quoted, shortened
from cdp_repl.wire.deadline import (
    Deadline,
    bind_context_var,
    block,
    postponed_deadline,
    scoped_variable,
)

TIMEOUT = 120  # seconds for a person to answer
MAX_WAITING = 100
MAX_SHOWN = 4000  # characters of one argument


class Question(NamedTuple):
    """A command that waits. Secrets among its arguments are masked."""

    id: str
    command: str
    url: str
    session: str

    @property
    def text(self) -> str:
        return f"{self.command} on {self.url}" if self.url else self.command

    @property
    def notice(self) -> str:
        return (
            f"Waiting for a person to allow: {self.text}\n"
            f"They answer with `confirm {self.id}` or `deny {self.id}` in session "
            f"{quoted(self.session)}."
        )


# Puts a question to a person. It may give their answer later, from any thread, or never.
Asker = Callable[[Question, Callable[[bool], object]], object]

asker: ContextVar[Asker | None] = scoped_variable("asker")
# Set for a tool call of MCP or `chat`, also in the session that runs it.
by_model: ContextVar[bool | None] = scoped_variable("by_model")
_allowed: ContextVar[bool | None] = scoped_variable("allowed")


def already_allowed() -> AbstractContextManager[object]:
    """For what a person does with their own hands: nothing in the block waits for an answer."""
    return bind_context_var(_allowed, True)


def ask(question: Question, answer: Callable[[bool], object]) -> None:
    """Put it to whoever is behind the command in progress."""
    (asker.get() or _ask_at_prompt)(question, answer)


def _ask_at_prompt(question: Question, answer: Callable[[bool], object]) -> None:
    is_main = threading.current_thread() is threading.main_thread()
    if is_main and (in_kernel() or (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())):
        with suppress(EOFError, NotImplementedError):  # a kernel that nobody sits at
            answer(input(f"Allow {question.text}? [y/N] ").strip().lower() in ("y", "yes"))
            return
    print(question.notice, file=sys.stderr, flush=True)


class Confirmations(SessionState):
    """Kept as `browser.state(Confirmations)`, and so outlasts `close`.

    Attributes:
        describe_target: Gives a ref with the role and name of its element.
    """

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser)
        self.kinds: frozenset[str] = frozenset()
        self.describe_target: Callable[[Tab, Any], str] = lambda _, target: str(target)
        self._waiting: dict[str, tuple[Question, Future[bool]]] = {}

    @property
    def waiting(self) -> list[Question]:
        return [question for question, said in self._waiting.copy().values() if not said.done()]

    def set_kinds(self, given: Sequence[str]) -> None:
        """Replace the list. The flags that come with a model's command only add to it."""
        if given != ():
            self.kinds = checked_kinds(given) | (self.kinds if by_model.get() else frozenset())

    def answer(self, question_id: str, is_allowed: bool) -> Question:
        if by_model.get():
            raise Error("Only a person can answer that.", code="not_allowed")
        with suppress(KeyError, InvalidStateError):
            question, said = self._waiting[question_id]
            said.set_result(is_allowed)
            return question
        raise UsageError(
            "No command is waiting for confirmation with the id "
            f"{quoted(shortened(question_id, 40))}.",
            "It may have been answered, cancelled or timed out. "
            "`confirm` lists the waiting commands.",
            code="not_found",
        )

    @contextmanager
    def around_verb(
        self, verb: Verb, arguments: Mapping[str, Any], tab: Tab | None
    ) -> Iterator[None]:
        """Wait if the verb is listed. The verbs that it calls are allowed with it."""
        kinds = kinds_of(verb, arguments) if self.kinds else set()
        # A script can do what any verb does, so a model's waits whatever the list.
        is_script = EVAL in kinds and by_model.get() and not running.get()
        is_exempt = verb.local and (verb.read_only or not by_model.get())  # as it is in a shell
        if (
            _allowed.get()
            or is_exempt
            or not verb.can_wait
            or not (kinds & self.kinds or is_script)
        ):
            yield
            return
        with self._allowed(" ".join([verb.path, *self._spelled(verb, arguments, tab)]), tab):
            yield

    @contextmanager
    def around_method(
        self, method: str, params: Mapping[str, Any], tab: Tab | None
    ) -> Iterator[None]:
        """The same for a raw command, which counts as a script."""
        if not (EVAL in self.kinds or (self.kinds and by_model.get())):
            yield
            return
        shown = Action.raw(method, params, None).params
        words = (f"{name}={_shown(value)}" for name, value in shown.items())
        with self._allowed(" ".join([method, *words]), tab):
            yield

    def _spelled(self, verb: Verb, arguments: Mapping[str, Any], tab: Tab | None) -> Iterator[str]:
        for parameter in verb.parameters:
            if (value := arguments.get(parameter.name)) in (None, ()):
                continue
            if parameter.is_secret or isinstance(value, Mapping):
                shown = REDACTED
            elif tab and parameter.name in verb.selectors:
                shown = shortened(self.describe_target(tab, value), MAX_SHOWN)
            else:
                shown = _shown(value)
            yield f"{parameter.flags[-1]}={shown}" if parameter.flags else shown

    @contextmanager
    def _allowed(self, command: str, pinned: Tab | None) -> Iterator[None]:
        browser, began = self.browser, time.monotonic()
        was_active = pinned is browser.active

        def place() -> object:
            tab = browser.active if was_active else pinned
            return tab and (tab, tab.url, tab.chosen_frame, tab.chosen_worker)

        before = place()
        url = shortened(pinned.shown_url, 200) if pinned else ""
        command = printable(DEFAULT.text(command)).replace("\n", " ")
        self._wait(Question(f"c{os.urandom(3).hex()}", command, url, browser.settings.name))
        if place() != before:  # the person allowed it for the page that they were shown
            message = (
                "The tab went to another page or frame while the command waited, so it was not run."
            )
            raise Error(message, "Look at the page, and ask again.", code="not_confirmed")
        with postponed_deadline(time.monotonic() - began), already_allowed():
            yield

    def _wait(self, question: Question) -> None:
        if len(self._waiting) >= MAX_WAITING:
            message = (
                f"{MAX_WAITING} commands are already waiting for a person; this one was not run."
            )
            raise Error(message, code="not_confirmed")
        said = Future[bool]()

        def answer(is_allowed: bool) -> None:
            with suppress(InvalidStateError):  # the first answer stands
                said.set_result(is_allowed)

        self._waiting[question.id] = question, said
        try:
            ask(question, answer)
            block(lambda seconds: bool(wait([said], seconds).done), Deadline.after(TIMEOUT))
        finally:
            said.cancel()
            del self._waiting[question.id]
        what = shortened(question.command, 200)
        if said.cancelled():
            hint = (
                "Ask the user to watch for it: `confirm` at a terminal lists the waiting commands."
            )
            message = f"Nobody allowed this in {TIMEOUT} s, so it was not run: {what}"
            raise Error(message, hint, code="not_confirmed")
        if not said.result():
            hint = "Do not look for another way to do it; ask the user what they want."
            raise Error(f"A person denied this, so it was not run: {what}", hint, code="denied")


def check_python(browser: Browser) -> None:
    """Python could lift either limit, so a model has none in a session that is under one."""
    if by_model.get() and (browser.allowed_domains or browser.state(Confirmations).kinds):
        flag = "--allowed-domains" if browser.allowed_domains else "--confirm-actions"
        raise Error(f"A model may not run Python in a session that has {flag}.", code="not_allowed")


def _shown(value: object) -> str:
    if isinstance(value, bool | int | float):
        return str(value).lower()
    if isinstance(value, list | tuple):
        return " ".join(map(_shown, value))
    text = str(without_login(value))
    more = f" and {len(text) - MAX_SHOWN:,} more characters" * (len(text) > MAX_SHOWN)
    return quoted(text[:MAX_SHOWN]) + more
