"""The JavaScript prompt. It works through verbs, so in a shell it drives the shell's session."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import has_completions
from prompt_toolkit.history import History
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.lexers import PygmentsLexer
from prompt_toolkit.styles import Style
from pygments.lexers.javascript import JavascriptLexer

from cdp_repl import commands
from cdp_repl.bridge.client import Client
from cdp_repl.errors import Error
from cdp_repl.files import write_file
from cdp_repl.page.objects.completion import is_unfinished
from cdp_repl.redaction import DEFAULT
from cdp_repl.settings import folder
from cdp_repl.text import counted, printable

if TYPE_CHECKING:
    from cdp_repl.api import Session

MAX_HISTORY = 1000
MAX_NEWS = 100
Run = Callable[..., str]
"""Gives what a command prints, or raises its error."""

# The terminal's own colours, so that they suit its theme.
_STYLE = Style.from_dict(
    {
        "prompt": "ansiblue bold",
        "pygments.keyword": "ansimagenta",
        "pygments.literal.string": "ansigreen",
        "pygments.literal.number": "ansicyan",
        "pygments.name.builtin": "ansiblue",
        "pygments.comment": "ansibrightblack",
    }
)


def runner(session: "Session | None") -> Run:
    def here(*words: str) -> str:
        outcome = commands.run(session, words)
        return json.dumps(outcome.envelope()) if outcome.json else outcome.text

    def in_daemon(*words: str) -> str:
        reply = Client().run(words, start=False)
        if reply.status:
            raise Error(reply.stderr.strip() or reply.stdout.strip())
        return reply.stdout.removesuffix("\n")

    return here if session else in_daemon


def interact(run: Run) -> None:
    """Read, run and print until Ctrl-D."""
    where = run("eval", "--preview", "--", "globalThis.location?.href ?? 'this runtime'").strip('"')
    print(f"JavaScript in {where}. Tab completes, and Ctrl-D leaves.")
    console = _Console(run)
    console.news()
    prompt = PromptSession[str](
        [("class:prompt", "js> ")],
        prompt_continuation="... ",
        multiline=True,
        lexer=PygmentsLexer(JavascriptLexer),
        style=_STYLE,
        include_default_pygments_style=False,
        completer=_Completer(run),
        complete_while_typing=False,
        history=_History(),
        key_bindings=_keys(),
    )
    while True:
        try:
            code = prompt.prompt(in_thread=True)  # IPython's own loop may be running
            if code.strip() == ".exit":
                return
            if code.strip():
                _evaluate(run, code, console)
            else:
                print(*console.news(), sep="\n")
        except KeyboardInterrupt:
            continue
        except EOFError:
            return


def _evaluate(run: Run, code: str, console: "_Console") -> None:
    try:
        shown, stream = run("eval", "--preview", "--", code), sys.stdout
    except Error as error:
        shown, stream = str(error), sys.stderr
    for text in console.news():
        print(text, flush=True)
    print(shown, file=stream, flush=True)


class _Console:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._last = {"console": "m0", "errors": "m0"}

    def news(self) -> list[str]:
        """What the page has logged or thrown since the last time."""
        rows = []
        with suppress(Error):
            for verb, key in (("console", "messages"), ("errors", "errors")):
                answer = self._run(verb, "--after", self._last[verb], "--json")
                if found := json.loads(answer)["data"][key]:
                    self._last[verb] = found[-1]["id"]
                rows += found
        rows.sort(key=lambda row: row["time"])
        lines = [f"[{row['type']}] {row['text']}".replace("\n", "\n  ") for row in rows]
        if (more := len(lines) - MAX_NEWS) > 0:
            lines[:more] = [f"… {counted(more, 'earlier message')}; `console` lists them."]
        return [printable(each) for each in lines]


def _keys() -> KeyBindings:
    keys = KeyBindings()

    @keys.add("enter")
    def run_or_continue(event: KeyPressEvent) -> None:
        buffer = event.current_buffer
        if (menu := buffer.complete_state) and menu.current_completion:
            buffer.complete_state = None
        elif is_unfinished(buffer.text) or not buffer.document.on_last_line:
            opens = buffer.document.char_before_cursor in ("{", "[", "(")
            buffer.newline(copy_margin=not event.app.paste_mode())
            buffer.insert_text("  " if opens else "")
        else:
            buffer.validate_and_handle()

    @keys.add("tab", filter=~has_completions)
    def complete(event: KeyPressEvent) -> None:
        buffer = event.current_buffer
        if buffer.document.on_first_line or buffer.document.current_line_before_cursor.strip():
            buffer.start_completion(insert_common_part=True)
        else:
            buffer.insert_text("  ")

    return keys


class _Completer(Completer):
    def __init__(self, run: Run) -> None:
        self._run = run

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        with suppress(Error):
            answer = self._run("js", "complete", "--json", "--", document.text_before_cursor)
            for row in json.loads(answer)["data"]["names"]:
                yield Completion(row["name"], -len(row["typed"]), display_meta=row["kind"])


class _History(History):
    """The latest entries, in a private file and without the secrets that can be recognised."""

    def __init__(self) -> None:
        super().__init__()
        self._path = folder("data") / "js-history.json"

    def load_history_strings(self) -> list[str]:
        with suppress(OSError, ValueError, TypeError):
            return [str(each) for each in json.loads(self._path.read_bytes())]
        return []

    def store_string(self, string: str) -> None:
        entries = [DEFAULT.text(string), *self.load_history_strings()][:MAX_HISTORY]
        with suppress(Error):  # the prompt works without it
            write_file(self._path, json.dumps(entries).encode(), private=True)
