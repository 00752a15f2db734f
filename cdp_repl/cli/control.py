"""All that `cdp-repl` does but pass a command to a session that is up."""

import os
import sys
from collections.abc import Sequence
from contextlib import closing, suppress
from typing import TYPE_CHECKING

from cdp_repl.bridge import link
from cdp_repl.bridge.client import Client, cut_off
from cdp_repl.bridge.idle import idle_seconds
from cdp_repl.cli import Invocation, relay, write
from cdp_repl.errors import Error, UsageError
from cdp_repl.render import as_json
from cdp_repl.text import printable, quoted
from cdp_repl.version import __version__

if TYPE_CHECKING:
    from cdp_repl.api import Session

USAGE = """\
Usage: cdp-repl VERB [ARGUMENT...]         drive the browser
       cdp-repl Domain.method [KEY=VALUE...]
       cdp-repl 'PYTHON' | -c 'PYTHON' | < FILE
       cdp-repl                            open IPython

Commands run in the kernel that ran `%cdp bridge start`, or else in a daemon that starts itself.

The session:
  --session NAME          Which one; by default CDP_REPL_SESSION, or "default".
  --idle-timeout TIME     When an idle daemon exits: 30s, 5m, 1h (the default), or 0 for never.
  --status                Print its state as JSON; exit 1 if it is down.
  --start, --restart      Start a daemon.
  --stop                  End the daemon, or close a kernel's bridge.
  --logs                  Print the daemon's log, and output that had no client.
  --version               Print the version of this command.
"""


def _say(text: str, descriptor: int = 1) -> None:
    if text:
        write(descriptor, f"{text.removesuffix(chr(10))}\n".encode(errors="backslashreplace"))


def report(error: Error, invocation: Invocation) -> int:
    from cdp_repl.bridge.words import shown_error

    output, complaint = shown_error(error, invocation.words)
    _say(output)
    _say(complaint, 2)
    return 1


def run(invocation: Invocation) -> int:
    try:
        if invocation.idle_timeout is not None:
            idle_seconds(invocation.idle_timeout)
        if not invocation.session:
            raise UsageError("--session needs a name.", "Is it a variable that is not set?")
        os.environ["CDP_REPL_SESSION"] = invocation.session  # for local verbs and IPython
        if invocation.control:
            return _control(invocation, invocation.control)
        if not invocation.words and link.is_terminal(0):
            from cdp_repl.ipython import start

            start()
            return 0
        return _command(invocation)
    except Error as error:
        return report(error, invocation)


def _command(invocation: Invocation) -> int:
    from cdp_repl.bridge.words import intent_of, nothing_to_run

    intent = intent_of(invocation.words)
    if intent.is_local:
        if invocation.idle_timeout is not None:  # for a daemon that `mcp` or `chat` starts
            os.environ["CDP_REPL_IDLE_TIMEOUT_MS"] = invocation.idle_timeout
        return _run_here(invocation.words)
    if intent.is_snippet and intent.source is None and link.is_terminal(0):
        raise nothing_to_run()
    client = Client(invocation.session)
    if intent.verb and intent.verb.path == "close" and not client.slot.is_listening():
        from cdp_repl.api import Session

        _say(client.loss(), 2)
        client.slot.forget()
        return _run_here(invocation.words, Session())  # no daemon need start to close nothing
    if intent.verb:
        _check_grammar(invocation.words)
    _say(client.start(invocation.idle_timeout), 2)
    if not (connection := link.dial(client.name)):
        raise cut_off(client.name)
    with closing(connection):
        status = relay(connection, invocation)
    if status is None:
        hint = "It runs another version or other plugins; restart it."
        raise Error(f"Session {quoted(client.name)} does not know this command.", hint)
    return status


def _check_grammar(words: Sequence[str]) -> None:
    """A mistake starts no daemon."""
    from cdp_repl.commands.parse import parse

    def leave_input_unread() -> str:
        raise EOFError

    with suppress(EOFError):
        parse(words, leave_input_unread)


def _run_here(words: Sequence[str], session: "Session | None" = None) -> int:
    from cdp_repl import commands
    from cdp_repl.bridge.words import shown

    outcome = commands.run(session, words, sys.stdin.read if sys.stdin else None)
    sys.stdout.flush()
    takes_colour = link.is_terminal(1) and not os.environ.get("NO_COLOR")
    _say(shown(outcome, (os.get_terminal_size(1).columns or 80) if takes_colour else 0))
    return int(outcome.failed)


def _control(invocation: Invocation, control: str) -> int:

    others = invocation.words.copy()
    others.remove(control)
    if control in ("--help", "-h"):
        _say("" if others else f"{USAGE}\n")
        return _run_here(["help"] if not others else invocation.words)
    if extra := [word for word in others if word != "--json"]:
        raise UsageError(
            f"{control} cannot be used with {quoted(extra[0])}.", "Run them one by one."
        )
    if control == "--version":
        _say(as_json({"version": __version__}) if others else f"cdp-repl {__version__}")
        return 0
    client = Client(invocation.session)
    if control == "--logs":
        return _print_logs(client)
    if control == "--stop":
        return _run_here(["bridge", "stop", *others])
    if control == "--restart":
        if client.slot.is_listening() and client.slot.record().get("kind") != "daemon":
            message = f"Session {quoted(client.name)} is a person's kernel, not a daemon."
            raise UsageError(message, "Restart it there, or close its bridge with --stop.")
        client.stop()
    if control != "--status":
        _say(client.start(invocation.idle_timeout), 2)
    return _print_status(client, invocation.idle_timeout)


def _print_status(client: Client, idle_timeout: str | None) -> int:

    try:
        status, problem = client.status(idle_timeout), client.loss
    except Error as error:
        status, problem = None, error.__str__
    if status is None:
        _say(as_json({"ok": False, "session": client.name, "connected": False, "sessionId": None}))
        _say(problem() or f"Session {quoted(client.name)} is not running.", 2)
        return 1
    _say(as_json(status))
    if status["version"] != __version__:
        _say(link.version_notice(status["kind"], status["version"], __version__), 2)
    return 0


def _print_logs(client: Client) -> int:
    from cdp_repl.bridge import logfile

    path = logfile.path_of(client.name)
    logged = path.read_text("utf-8", "replace") if path.is_file() else ""
    _say(printable(logged))
    if unclaimed := client.unclaimed_output():
        _say(f"Output that had no client (not in the log file):\n{printable(unclaimed)}")
    if not logged and not unclaimed:
        _say(f"Session {quoted(client.name)} has logged nothing.", 2)
    return 0
