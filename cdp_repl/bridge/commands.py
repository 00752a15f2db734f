"""Running one client's verb, method or snippet, and printing what came of it."""

import logging
import os
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING, Any

from cdp_repl import commands
from cdp_repl.bridge import link, routing
from cdp_repl.bridge.caller import Caller
from cdp_repl.bridge.words import Intent, intent_of, nothing_to_run, shown, shown_error
from cdp_repl.browser.file_roots import model_roots
from cdp_repl.commands import confirmations
from cdp_repl.commands.boundaries import Boundary
from cdp_repl.commands.dispatch import get_browser, gives_up_early, log_refusal
from cdp_repl.commands.parse import Command, parse
from cdp_repl.errors import Cancelled, Error, Timeout
from cdp_repl.files import caller_directory
from cdp_repl.redaction import EXACT
from cdp_repl.render import Result, Text, as_data, as_json, as_text, progress
from cdp_repl.settings import caller_variables, number_from_env
from cdp_repl.text import printable
from cdp_repl.wire.deadline import Deadline, bind_context_var, deadline, default_timeout

if TYPE_CHECKING:
    from cdp_repl.api import Session
    from cdp_repl.bridge.snippet import Snippets

log = logging.getLogger("cdp_repl.bridge")
log.addHandler(logging.NullHandler())
log.propagate = False  # a notebook's logging is not ours to write to

_SLACK = 0.25  # seconds for a call of ours to time out first, as its message says more


class Commands:
    """Runs the commands of all clients of one session.

    Attributes:
        follows_directory: Change to the caller's directory for a snippet.
        ran_python: A snippet has run, so there may be variables to lose.
        closed_last: The latest command was `close`.
    """

    def __init__(self, session: "Session", snippets: Callable[[], "Snippets"]) -> None:
        self._snippets = snippets
        self.follows_directory = self.ran_python = self.closed_last = False
        self._session = session

    def run(self, caller: Caller) -> int | None:
        """The exit status, or None if the client is to run the command itself."""
        started, label, status = time.monotonic(), "unreadable", 1
        try:
            intent = intent_of(caller.words)
            if intent.is_local:
                self._log_mistake(intent, caller)
                return None
            label, self.closed_last = intent.label, False
            with ExitStack() as scope:
                client = scope.enter_context(routing.speaking_to(caller))
                scope.enter_context(bind_context_var(caller_directory, caller.directory))
                scope.enter_context(bind_context_var(caller_variables, caller.variables))
                scope.enter_context(bind_context_var(progress.listener, caller))
                scope.enter_context(bind_context_var(confirmations.asker, caller.ask))
                scope.enter_context(bind_context_var(confirmations.by_model, caller.is_model))
                scope.enter_context(bind_context_var(model_roots, caller.roots))
                if caller.variables.get("CDP_REPL_TIMEOUT"):
                    seconds = number_from_env("CDP_REPL_TIMEOUT", 30, caller.variables)
                    scope.enter_context(bind_context_var(default_timeout, seconds))
                if intent.is_snippet:
                    status = self._run_snippet(intent, caller, client, scope)
                else:
                    scope.enter_context(bind_context_var(gives_up_early, True))
                    status = self._run_verb(intent, caller)
        except Error as error:
            if isinstance(error, Cancelled) and caller.cancel.is_set():
                error = Cancelled("The session was stopped before this command had ended.")
            log_refusal(self._session, caller.words, error, "snippet" * (label == "snippet"))
            output, complaint = shown_error(error, caller.words)
            caller.say(output)
            caller.say(complaint, link.STDERR)
        ending = "cancelled" if caller.cancel.is_set() else f"exit {status}"
        log.info("%s: %s in %.0f ms", label, ending, (time.monotonic() - started) * 1000)
        return status

    def _log_mistake(self, intent: Intent, caller: Caller) -> None:
        """The client itself complains of half a verb, such as `get titel`, unseen by a viewer."""
        if not intent.verb:
            try:
                parse(caller.words)
            except Error as error:
                log_refusal(self._session, caller.words, error)

    def _run_verb(self, intent: Intent, caller: Caller) -> int:
        outcome = commands.run(self._session, caller.words, caller.input_text)
        self.closed_last = bool(intent.verb and intent.verb.path == "close")
        caller.say(shown(outcome, caller.colour_width))
        return int(outcome.failed)

    def _run_snippet(
        self, intent: Intent, caller: Caller, client: routing.Streams, ending: ExitStack
    ) -> int:
        from cdp_repl.bridge.mistakes import explained

        confirmations.check_python(commands.browser_of(self._session))
        source = intent.source
        if source is None and not caller.is_typing:
            source = caller.input_text()
        if not source or source.isspace():  # as from `cat missing.py |`, or an unset variable
            raise nothing_to_run()
        options, snippets = intent.options, self._snippets()
        if options.get("json"):  # standard output is for the one object
            client.stdout = client.stderr
        if self.follows_directory and caller.directory:
            with suppress(OSError):
                os.chdir(caller.directory)
        self.ran_python = True
        try:
            with ExitStack() as scope:
                if "timeout" in options:
                    scope.enter_context(deadline(options["timeout"]))
                    caller.time_limit = Deadline.after(options["timeout"] + _SLACK)
                get_browser(self._session, Command(options=options))
                if options.get("content_boundaries") and not options.get("json"):
                    caller.say((boundary := Boundary.new()).start)
                    ending.callback(caller.say, boundary.end)
                with caller.interruptible():
                    value = snippets.run(source.removeprefix("\ufeff"), caller)
                    text = _printed(value, options, caller)
        except SystemExit as exited:
            return _exit_status(exited, options, caller)
        except BaseException as error:
            if caller.cancel.is_set() and caller.is_late:
                message = f"The snippet had not ended after {options['timeout']:g} s."
                raise Timeout(
                    message, "It was interrupted. What it had already done was not undone."
                ) from None
            if caller.cancel.is_set():
                raise Cancelled("The snippet was cancelled.") from None
            raise explained(error, source) from None
        caller.say(text)
        return int(commands.Outcome(value).failed)

    def run_cell(self, raw_cell: str, *_: object, **__: object) -> object:
        """Stands in for the shell's `run_cell`, for magics such as `%%capture`."""
        from IPython.core.interactiveshell import ExecutionResult

        client = routing.streams.get()
        result: Any = ExecutionResult(None)
        assert client
        result.result = self._snippets().run(raw_cell, client.caller)
        if text := _printed(result.result, {}, client.caller):
            print(text)
        return result


def _printed(value: object, options: dict[str, Any], caller: Caller) -> str:
    if isinstance(value, Result):
        outcome = commands.Outcome(value, json=options.get("json", False))
    else:
        is_empty = value is None or (isinstance(value, str | dict | list) and not value)
        text = "" if is_empty else as_text(value)
        if len(text) <= options.get("max_output", len(text)):
            if options.get("json"):
                return as_json(commands.Outcome({"result": as_data(value)}).envelope())
            return printable(text) if caller.columns else text  # in a pipe it is data
        outcome = commands.Outcome(Text(text, redactor=EXACT), json=options.get("json", False))
    if limit := options.get("max_output"):
        outcome = outcome.cut(limit)
    return shown(outcome, caller.colour_width)


def _exit_status(exited: SystemExit, options: dict[str, Any], caller: Caller) -> int:
    code = exited.code or 0
    if not isinstance(code, int):
        raise Error(str(code), code="exit")
    if options.get("json"):
        ended = Error(f"The snippet exited with status {code}.", code="exit")
        caller.say(as_json(commands.failure(ended) if code else commands.Outcome({}).envelope()))
    return code % 256 or int(bool(code))
