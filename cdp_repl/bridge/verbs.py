"""The verbs about sessions and the bridge. In a shell, a local verb's `session` is None."""

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from cdp_repl.bridge import link
from cdp_repl.commands import Flag, Milliseconds, browser_of, verb
from cdp_repl.errors import Error, UsageError
from cdp_repl.files import user_path
from cdp_repl.render import Column, Done, Table
from cdp_repl.text import counted, quoted

if TYPE_CHECKING:
    from cdp_repl.api import Session

_COLUMNS = (
    Column("session", "key"),
    Column("kind"),
    Column("pid", "number"),
    Column("uptime", "number", lambda row: f"{row['uptime']:.0f} s" if row["ok"] else "no answer"),
    Column("browser"),
    Column("url"),
    *(Column(name, hidden=True) for name in ("ok", "connected", "version", "socket")),
)


@verb("js", group="Session", does="change", guard="steps", local=True)
def js_prompt(session: "Session | None") -> None:
    """Open a JavaScript prompt on the active tab, with Tab completion, history and `await`."""
    if not (sys.stdin and sys.stdin.isatty()):
        hint = "In a notebook, use `%%cdp --js` or the object `js`. In a script, use `eval`."
        raise UsageError("The JavaScript prompt needs a terminal.", hint)
    from cdp_repl.bridge.js_prompt import interact, runner  # prompt_toolkit is slow to import

    interact(runner(session))


@verb("bridge start", group="Session", does="change", guard="steps", local=True)
def start_bridge(
    session: "Session | None", *, name: Annotated[str | None, Flag("--session")] = None
) -> Done:
    """Open this IPython or Jupyter kernel to `cdp-repl` in any shell of yours.

    Args:
        name: The name by which shells reach it; by default CDP_REPL_SESSION, or "default".
    """
    from IPython.core.getipython import get_ipython

    from cdp_repl.bridge.server import Server

    if session is None or (shell := get_ipython()) is None:
        hint = "Run `%cdp bridge start` there. From a shell, `cdp-repl --start` starts a daemon."
        raise UsageError("Only IPython or a Jupyter kernel can open a bridge.", hint)
    if (stranded := Server.running) and not stranded.slot.is_ours():  # as after a sweep of /tmp
        name = stranded.slot.name if name is None else name
        stranded.stop()
    if not Server.running:
        chosen = browser_of(session).settings.name if name is None else name
        server = Server(lambda: shell, session, chosen)
        server.start()
        server.snippets()  # now, as a client's thread must not change the shell under a cell
    elif name not in (None, Server.running.slot.name):
        message = f"The bridge is already open, as session {quoted(Server.running.slot.name)}."
        raise UsageError(message, "Run `bridge stop` first.")
    return bridge_status(session)


@verb("bridge status", group="Session", does="read", guard="steps", local=True)
def bridge_status(session: "Session | None") -> Done:
    """Say whether the bridge is open, and how to reach it."""
    from shlex import quote

    from cdp_repl.bridge.client import Client
    from cdp_repl.bridge.server import Server

    if session is None:
        status = Client().status()
    else:
        status = server.status() if (server := Server.running) and server.slot.is_ours() else None
    if not status:
        return Done("The bridge is closed. `%cdp bridge start` opens it.", open=False)
    name = status["session"]
    flag = "" if name == "default" else f" --session {quote(name)}"
    message = f"The bridge is open at {status['socket']}.\nIn a shell: cdp-repl{flag} get title"
    return Done(message, open=True, **status)


@verb("bridge stop", group="Session", does="change", guard="steps", local=True)
def stop_bridge(session: "Session | None") -> Done:
    """Close the bridge. A kernel, its variables and its browser stay."""
    from cdp_repl.bridge.client import Client
    from cdp_repl.bridge.server import Server

    if session is None:
        client = Client()
        kind, name = client.stop(), quoted(client.name)
        said = {
            None: f"Session {name} was not running.",
            "daemon": f"Stopped the daemon of session {name}.",
        }.get(kind, f"Closed the bridge of session {name}; its kernel goes on.")
        return Done(f"{said} {client.stop_notice}".strip(), stopped=kind)
    if not (server := Server.running):
        return Done("The bridge was not open.", stopped=None)
    if server.kind == "daemon":
        raise UsageError("A daemon cannot run without its bridge.", "`cdp-repl --stop` ends it.")
    server.stop()
    return Done("Closed the bridge.", stopped=server.kind)


@verb("session", group="Session", does="read", key="session", guard="steps", local=True)
def session_name(session: "Session | None") -> str:
    """Give the name of this session."""
    return browser_of(session).settings.name if session else link.default_name()


@verb("session list", group="Session", does="read", local=True, profile="tabs")
def list_sessions() -> Table[dict[str, Any]]:
    """List the kernels and daemons that shells can reach."""
    from cdp_repl.bridge.client import sessions

    return Table(sessions(), _COLUMNS, noun="session")


@verb("session id", group="Session", does="read", key="session", local=True)
def session_id(
    *, scope: Literal["worktree", "cwd", "git-root"] = "worktree", prefix: str = ""
) -> str:
    """Make a session name that is always the same here, and differs anywhere else.

    Args:
        scope: What counts as here: this git worktree (outside one, this folder), this folder, or
            the repository with all its worktrees.
        prefix: What the name starts with; by default the folder's name.
    """
    from hashlib import sha256

    place = user_path(".").resolve()
    if scope != "cwd":
        root = _git_path(place, "--show-toplevel" if scope == "worktree" else "--git-common-dir")
        if not root and scope == "git-root":
            raise UsageError(f"{place} is not in a git repository.", "Use --scope cwd.")
        place = root.parent if root and root.name == ".git" else root or place
    start = re.sub(r"[^a-z0-9_]+", "-", (prefix or place.name).lower())[:32].strip("-")
    return f"{start or 'session'}-{sha256(bytes(place)).hexdigest()[:12]}"


def _git_path(folder: Path, question: str) -> Path | None:
    import os
    import subprocess

    try:
        command = ["git", "rev-parse", question]
        answer = subprocess.run(command, cwd=folder, capture_output=True, check=True, timeout=10)
    except (OSError, subprocess.SubprocessError):
        return None
    return (folder / os.fsdecode(answer.stdout.removesuffix(b"\n"))).resolve()


@verb("close --all", group="Navigate", does="change", guard="steps", local=True, profile="none")
def close_all(session: "Session | None") -> Done:
    """Close the browser of every session, and end every daemon."""
    from cdp_repl.bridge.client import Client, sessions

    if session:
        session.close()
    closed, problems = [], []
    for status in sessions():
        client = Client(status["session"])
        try:
            if status["kind"] == "daemon":
                client.stop()
            elif not status["ok"]:
                raise Error("It does not answer.")
            elif (reply := client.run(["close"], start=False)).status:
                raise Error(reply.stderr.strip())
            closed.append(client.name)
        except Error as error:
            problems.append(f"{quoted(client.name)}: {error.message}")
    message = f"Closed {counted(len(closed), 'session')}"
    if problems:
        raise Error(f"{message}, but not {len(problems)} more.", "\n".join(problems))
    return Done(f"{message}.", sessions=closed)


@verb("watch", group="Protocol", does="read", guard="steps", profile="none")
def watch(
    session: "Session",
    *patterns: str,
    count: int | None = None,
    timeout: Annotated[float | None, Milliseconds] = None,
    reveal: bool = False,
) -> None:
    """Follow CDP events: as JSON Lines in a shell, until Ctrl-C; as a live view in IPython.

    Args:
        patterns: Names or globs, such as Network.*; by default all.
        count: In a shell, stop after this many events.
        timeout: In a shell, stop after this long. If --count is not reached, that is a failure.
        reveal: In a shell, keep cookies, tokens and passwords, which are otherwise hidden.
    """
    from cdp_repl.bridge.watch import print_events

    print_events(session, patterns or ("*",), count, timeout, reveal)
