"""The tools that one agent has, and running them in a session."""

import io
import json
from collections.abc import Collection, Sequence
from contextlib import closing, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from cdp_repl import commands, schema
from cdp_repl.agents.permissions import POWERS, Permissions
from cdp_repl.agents.tools import CDP_CALL, PYTHON, Arguments, Tool, flag_words
from cdp_repl.api import Session
from cdp_repl.bridge.client import Client
from cdp_repl.browser.allowed_domains import cannot_hold
from cdp_repl.browser.file_roots import FileRoots, model_roots
from cdp_repl.commands.confirmations import by_model, check_python
from cdp_repl.commands.dispatch import global_flags
from cdp_repl.commands.effects import checked_kinds
from cdp_repl.commands.parameters import Steps
from cdp_repl.commands.parse import browser_flags, parse
from cdp_repl.errors import Cancelled, Error, UsageError, did_you_mean
from cdp_repl.page.verbs.screenshot import Screenshot
from cdp_repl.render import as_json, as_text
from cdp_repl.text import printable, quoted, shortened
from cdp_repl.wire.deadline import bind_context_var

MAX_OUTPUT = 50_000  # characters, unless --max-output says otherwise
GUIDE = (
    "These tools drive one real browser, which a person may be using too. Work in a loop: `open` "
    "a URL, take a `snapshot` with interactive=true, and act on a ref from it with snapshot=true, "
    "which gives what changed. A `target` is a ref (@e3), a CSS selector, text=... or xpath=... . "
    "Actions wait for their element, and a failure says why and what to do next; where it names a "
    "command such as `tab new`, that is the tool tab_new."
)


class Answer(NamedTuple):
    text: str
    failed: bool = False
    picture: Path | None = None


class Toolbox:
    """Make it within the verb that starts the agent, whose global flags go to every command.

    Commands run in `session` if there is one in this process, and otherwise through the bridge.
    """

    def __init__(
        self,
        profiles: Collection[str],
        allowed: Collection[str] = POWERS,
        session: Session | None = None,
        *,
        has_roots: bool = False,
    ) -> None:
        self._permissions = Permissions(allowed, has_roots=has_roots)
        self.limits_files = "files" not in allowed
        self._session = session
        chosen = [x for x in commands.all_verbs() if x.profile in profiles or x.also_in in profiles]
        tools = [Tool.of(verb) for verb in chosen]
        if set(profiles) == {"core"}:
            tools = [tool.briefly() for tool in tools]
        tools += [CDP_CALL] * ("cdp" in profiles) + [PYTHON] * ("python" in profiles)
        self.tools = {tool.name: tool for tool in map(self._permissions.narrowed, tools) if tool}
        options = global_flags.get() or {}
        self._limit: int = options.get("max_output", MAX_OUTPUT)
        self.marks_content = bool(options.get("content_boundaries"))
        self._timeout = [f"--timeout={options['timeout'] * 1000}"] if "timeout" in options else []
        self._browser_flags = flag_words({each: options.get(each.name) for each in browser_flags()})
        self._domains = [f"--allowed-domains={each}" for each in options.get("allowed_domains", ())]
        if self._domains and PYTHON.name in self.tools:
            raise cannot_hold("the python tool")
        self._kinds = [f"--confirm-actions={each}" for each in options.get("confirm_actions", ())]
        if self._kinds and checked_kinds(options["confirm_actions"]) and PYTHON.name in self.tools:
            message = (
                "--confirm-actions cannot be used with the python tool, "
                "as Python could approve its own commands."
            )
            raise UsageError(message, "Leave out one of the two.")

    def call(
        self,
        name: str,
        arguments: Arguments,
        session_name: str | None = None,
        folders: Sequence[Path] = (),
    ) -> Answer:
        """Run a tool, with the client's roots as `folders`. A failure is an answer too."""
        try:
            roots = self._permissions.roots(folders)
            if not (tool := self.tools.get(name)):
                hint = did_you_mean(name, self.tools)
                raise UsageError(f"There is no tool {quoted(shortened(name, 60))} here.", hint)
            words = tool.words(arguments)
            if tool is not PYTHON:
                self._check(words, roots)
            if tool.verb and tool.verb.signature.return_annotation is Screenshot:
                return _with_picture(self._run(tool, ["--json", *words], session_name, roots))
            answer = self._run(tool, [f"--max-output={self._limit}", *words], session_name, roots)
            notes = _unknown_keys(words) if tool is CDP_CALL else ""
            # What a snippet prints, and an error, are not cut by --max-output.
            text = shortened(f"{answer.text}\n{notes}".strip(), self._limit + 200)
            return answer._replace(text=text or "Done, with no output.")
        except Cancelled:
            raise
        except Error as error:
            return Answer(str(error), True)

    def _check(self, command: str | Sequence[str], roots: FileRoots | None) -> None:
        """A step of a batch may do no more than the tools that the model has."""
        parsed = parse(command)
        tools = self.tools.values()
        tool = next((each for each in tools if each.verb and each.verb is parsed.verb), None)
        if parsed.method and CDP_CALL.name in self.tools:
            tool = CDP_CALL
        offered = {each.name for each in tool.parameters} if tool else set()
        if not tool or parsed.arguments.keys() - offered or parsed.options.keys() - {"timeout"}:
            what = parsed.verb.path if parsed.verb else parsed.method
            message = f"This `{what}` command goes beyond the tools that you have; nothing was run."
            raise Error(message, code="not_allowed")
        if roots and parsed.verb:
            self._permissions.check(parsed.verb, parsed.arguments, roots)
        elif roots and parsed.method:
            params = schema.parse_params(parsed.method, parsed.words)
            self._permissions.check_method(parsed.method, params, roots)
        for parameter in tool.parameters:
            for step in parsed.arguments.get(parameter.name, ()) if parameter.marked(Steps) else ():
                self._check(step, roots)

    def _with_browser_flags(self, tool: Tool, words: list[str]) -> list[str]:
        """A tool that chooses the browser is free of our flags, but not of our limits."""
        if not (tool.verb and tool.verb.gets_browser):
            return [*self._browser_flags, *words]
        if self._domains and all(each.name != "allowed_domains" for each in tool.verb.parameters):
            raise cannot_hold("a browser that is already running")
        return [*self._kinds, *self._domains, *words]

    def _run(
        self, tool: Tool, words: list[str], session_name: str | None, roots: FileRoots | None
    ) -> Answer:
        words = [*self._timeout, *self._with_browser_flags(tool, words)]
        with bind_context_var(by_model, True), bind_context_var(model_roots, roots):
            if self._session and tool is PYTHON:
                check_python(commands.browser_of(self._session))
                return _run_in_shell(words[-1])
            if self._session or (tool.verb and tool.verb.local):
                # A local verb needs no session, except as the place to wait for a person.
                outcome = commands.run(self._session or (Session() if self._kinds else None), words)
                text = as_json(outcome.envelope()) if outcome.json else outcome.text
                return Answer(text, outcome.failed)
        limits = json.dumps(roots.folders) if roots else ""
        reply = Client(session_name).run(words, by_model=True, roots=limits)
        return Answer(f"{reply.stdout}{reply.stderr}".strip(), bool(reply.status))


def _with_picture(answer: Answer) -> Answer:
    line, _, notices = answer.text.partition("\n")
    try:
        said = json.loads(line)
    except ValueError:  # the bridge refused, in words
        return answer
    if answer.failed:
        return Answer(f"{said['error']}\n{said['hint']}\n{notices}".strip(), True)
    return Answer(f"{as_json(said['data'])}\n{notices}".strip(), False, Path(said["data"]["path"]))


def _unknown_keys(words: list[str]) -> str:
    """A browser ignores a misspelt parameter, and reports success."""
    method, given = words[0], json.loads(words[-1])
    entry = schema.lookup(method)
    unknown = given.keys() - {field.name for field in entry.fields} if entry else ()
    names = ", ".join(map(quoted, sorted(unknown)))
    return names and f"Note: the protocol gives {method} no {names}, so it was probably ignored."


def _run_in_shell(code: str) -> Answer:
    from IPython.core.getipython import get_ipython

    from cdp_repl.bridge.snippet import Snippets

    if (shell := get_ipython()) is None:
        raise UsageError("There is no IPython here to run Python in.")
    printed = io.StringIO()
    try:
        with redirect_stdout(printed), closing(Snippets(shell)) as snippets:
            value = snippets.run(code)
    except (Exception, SystemExit) as error:
        return Answer(printable(f"{printed.getvalue()}{type(error).__name__}: {error}"), True)
    return Answer(printable(printed.getvalue() + ("" if value is None else as_text(value))))
