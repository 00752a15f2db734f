"""Running a command for a front end, and what came of it."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, Protocol

from cdp_repl.browser.file_roots import FileFence, may_be_file, model_roots
from cdp_repl.browser.tab import Tab
from cdp_repl.commands.actions import Action, ActionLog
from cdp_repl.commands.boundaries import Boundary
from cdp_repl.commands.confirmations import Confirmations
from cdp_repl.commands.declaration import Verb
from cdp_repl.commands.handle import PageHandle, browser_of, pinned_tab
from cdp_repl.commands.parse import RAW_METHOD, Command, Stdin, browser_flags, parse, take_path
from cdp_repl.commands.table import verb_table
from cdp_repl.commands.words import split
from cdp_repl.errors import Error, UsageError
from cdp_repl.redaction import EXACT
from cdp_repl.render import Result, Text, as_data, as_text
from cdp_repl.render.shared import in_full_if_possible
from cdp_repl.text import counted, printable
from cdp_repl.wire.deadline import bind_context_var, deadline, scoped_variable, step_timeout

# Those of the command in progress, for a local verb that passes them on to a session.
global_flags: "ContextVar[dict[str, Any] | None]" = scoped_variable("global_flags")
# Set for the commands of a shell or a model, where each wait holds up an agent's turn.
gives_up_early: "ContextVar[bool | None]" = scoped_variable("gives_up_early")
_GET_A_BROWSER = ("launch", "connect")


class SessionLike(Protocol):
    """What commands need of the Session, which is a Handle from a layer above."""

    @property
    def page(self) -> PageHandle: ...
    @property
    def launch(self) -> Callable[..., object]: ...
    @property
    def connect(self) -> Callable[..., object]: ...
    def call(self, method: str, params: Mapping[str, Any]) -> Any: ...


class CommandRunner:
    """Runs commands for a batch or a viewer. Kept as `browser.state(CommandRunner)`.

    Attributes:
        run: Set by the session. With a tab, the command acts on it and not on the active one.
        get_browser: Set by the session. It is given the flags that choose a browser, by name.
    """

    run: Callable[[str | Sequence[str], Tab | None], "Outcome"]
    get_browser: Callable[[Mapping[str, Any]], None]


@dataclass
class Outcome:
    """A command's result, in the forms that front ends need.

    Attributes:
        value: What the Python method returned.
        verb: None for a raw CDP method.
        json: Whether `--json` was given.
    """

    value: Any
    verb: Verb | None = None
    json: bool = False

    @property
    def failed(self) -> bool:
        """It ran, but its answer is no: a batch with a failed step, a diff with a difference."""
        return isinstance(self.value, Result) and bool(getattr(self.value, "failed", False))

    @property
    def text(self) -> str:
        """What a shell prints."""
        if self.verb is None:
            return printable(as_text(self.value)) if self.value else ""
        if isinstance(self.value, Result):
            return str(self.value)
        if self.verb.text:
            return printable(self.verb.redactor.text(self.verb.text(self.value)))
        return "" if self.value is None else printable(self.verb.redactor.text(as_text(self.value)))

    @property
    def data(self) -> Any:
        """The `data` of `--json`."""
        if self.verb is None or isinstance(self.value, Result):
            return as_data(self.value)
        return {self.verb.key: self.verb.redactor.json(as_data(in_full_if_possible(self.value)))}

    def envelope(self) -> Any:
        """What `--json` prints. A result with a `to_envelope` has a shape of its own."""
        if isinstance(self.value, Result) and hasattr(self.value, "to_envelope"):
            return self.value.to_envelope()
        return {"success": True, "data": self.data, "error": None}

    def cut(self, limit: int) -> "Outcome":
        """With at most `limit` characters of the text, ending at a line's end where one is near."""
        text = self.text
        if len(text) <= limit:
            return self
        own_way = isinstance(self.value, Result) and getattr(self.value, "to_cut_text", None)
        if own_way and (fitted := own_way(limit)):
            return Outcome(_Cut(fitted, self.failed), self.verb, self.json)
        line_end = text.rfind("\n", limit // 2, limit + 1)
        kept = text[: line_end if line_end > 0 else limit]
        more = counted(len(text) - len(kept), "more character")
        shown = _Cut(f"{kept}\n… cut by --max-output: {more}.", self.failed)
        return Outcome(shown, self.verb, self.json)

    def bounded(self) -> "Outcome":
        """With its text between markers. JSON needs none, as no text can end its string."""
        if self.json:
            return self
        return Outcome(_Rewritten(Boundary.new().around(self.text), self.failed), self.verb)


class _Rewritten(Text):
    def __init__(self, text: str, failed: bool) -> None:
        super().__init__(text, redactor=EXACT)
        self.failed = failed


class _Cut(_Rewritten):
    def to_json(self) -> dict[str, Any]:
        return {"text": self.text, "truncated": True}


def failure(error: Error) -> dict[str, Any]:
    """What `--json` prints for an error."""
    facts = {"error": error.message, "code": error.code, "hint": error.hint}
    return {"success": False, "data": None, **facts}


def is_command(words: Sequence[str]) -> bool:
    """Whether words from a shell name a verb or a CDP method, rather than being Python."""
    rest = deque(words)
    try:
        if take_path(rest, {}):
            return True
    except UsageError:  # a global flag with a bad value, which `run` reports
        return True
    if not rest or not RAW_METHOD.fullmatch(rest[0]):
        return False
    from cdp_repl.schema import domain_names

    return rest[0].partition(".")[0] in domain_names()


def run(
    session: SessionLike | None, command: str | Sequence[str], stdin: Stdin | None = None
) -> Outcome:
    """Parse and run a typed line, or words that a shell has split.

    `session` may be None for a local verb. `stdin` gives the caller's standard input.
    """
    try:
        return _run(session, parse(command, stdin))
    except Error as error:
        if session:
            log_refusal(session, split(command) if isinstance(command, str) else command, error)
        raise


def log_refusal(session: SessionLike, words: Sequence[str], error: Error, name: str = "") -> None:
    """Tell those who watch of a command that failed outside any verb. Its words stay unsaid."""
    rest, path = deque(map(str, words)), ""
    with suppress(UsageError):
        path = " ".join(take_path(rest, {}))
    verb = verb_table().get(path)
    takes_secret = verb and any(each.is_secret for each in verb.parameters)
    is_raw = not path and not name and rest and RAW_METHOD.fullmatch(rest[0])
    action = Action(name or path or (rest.popleft() if is_raw else "command"), {}, None, None)
    secrets = [each.partition("=")[2] or each for each in rest] if takes_secret or is_raw else []
    browser_of(session.page).state(ActionLog).refuse(action, error, secrets)


def _run(session: SessionLike | None, parsed: Command) -> Outcome:
    options = parsed.options
    wants_json, limit = options.get("json", False), options.get("max_output")
    if options.get("help") or not (parsed.verb or parsed.method):
        about = "doc" if parsed.method else "help"
        topic = parsed.method or (parsed.verb.path if parsed.verb else "")
        return Outcome(verb_table()[about].function(topic), verb_table()[about], wants_json)
    if limit is not None and limit < 1:
        raise UsageError("--max-output must be 1 or more.")
    if parsed.verb and parsed.verb.path in _GET_A_BROWSER:  # its own flags may stand before it
        for name in options.keys() & {each.name for each in parsed.verb.parameters} - {"timeout"}:
            parsed.arguments.setdefault(name, options.pop(name))
    with _time_limit(parsed), bind_context_var(global_flags, options):
        get_browser(session, parsed)
        if parsed.verb:
            value = invoke(session, parsed.verb, parsed.arguments)
        else:
            assert session and parsed.method
            value = _call_method(session, parsed.method, parsed.words)
    outcome = Outcome(value, parsed.verb, wants_json)
    outcome = outcome.cut(limit) if limit else outcome
    is_ours = parsed.verb and parsed.verb.local  # no page has written any of it
    return outcome.bounded() if options.get("content_boundaries") and not is_ours else outcome


def _call_method(session: SessionLike, method: str, words: list[str]) -> Any:
    from cdp_repl.schema import parse_params

    params, browser = parse_params(method, words), browser_of(session.page)
    tab = pinned_tab(session.page) or browser.active
    with browser.state(Confirmations).around_method(method, params, tab):
        if roots := model_roots.get():
            opens_file = may_be_file(str(params.get("url", "")))
            browser.state(FileFence).keep_to(roots, opens_file=opens_file)
        return session.call(method, params)


def invoke(session: SessionLike | None, verb: Verb, arguments: Mapping[str, Any]) -> Any:
    """Call a verb with Python values by name; a variadic parameter's is a list."""
    function: Callable[..., Any] = verb.function
    named = dict(arguments)
    leading: list[object] = []
    if verb.owner:
        assert session
        handles = (each for each in (session.page, session) if isinstance(each, verb.owner))
        tab = [pinned_tab(session.page)] if issubclass(verb.owner, PageHandle) else []
        leading.append(next(handles, None) or verb.owner(browser_of(session.page), *tab))
    elif verb.takes_session:
        leading.append(session)
    positionals = [each for each in verb.parameters if not each.flags]
    if any(each.many for each in positionals):
        for each in positionals:
            leading += (
                named.pop(each.name, []) if each.many else [named.pop(each.name, each.default)]
            )
    if session and not (verb.owner or verb.takes_session):  # so it cannot ask for itself
        browser = browser_of(session.page)
        with browser.state(Confirmations).around_verb(verb, arguments, browser.active):
            return function(*leading, **named)
    return function(*leading, **named)


def _time_limit(parsed: Command) -> AbstractContextManager[object]:
    seconds = parsed.options.get("timeout")
    if seconds is None:
        return nullcontext()
    if parsed.verb and parsed.verb.guard == "steps":
        return bind_context_var(step_timeout, seconds)
    return deadline(seconds)


def get_browser(session: SessionLike | None, parsed: Command) -> None:
    """Obey the global flags that ask for a browser, or say why the running one is not that."""
    asked = {each: parsed.options.get(each.name) for each in browser_flags()}
    wanted = {each: value for each, value in asked.items() if value not in (None, False)}
    if parsed.verb and (parsed.verb.local or parsed.verb.path == "close"):
        wanted = {each: value for each, value in wanted.items() if each.name == "confirm_actions"}
    elif wanted and parsed.verb and parsed.verb.path in _GET_A_BROWSER:
        message = f"{next(iter(wanted)).flags[-1]} cannot be used with `{parsed.verb.path}`."
        raise UsageError(message, f"`{parsed.verb.path} --help` lists its flags.")
    if session and wanted:
        runner = browser_of(session.page).state(CommandRunner)
        runner.get_browser({each.name: value for each, value in wanted.items()})
