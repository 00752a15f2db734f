"""The `cdp-repl` command.

When the session is up, a command goes straight to its socket, and this module and `bridge.link`
are all that loads. Everything else is in `control`.
"""

import os
import sys

from cdp_repl.bridge import link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

INTERRUPTED, PIPE_CLOSED = 130, 141


class Invocation:
    """A command line, without the flags that are the client's own."""

    def __init__(self, arguments: list[str]) -> None:
        self.words: list[str] = []
        own: dict[str, str] = {}
        remaining = iter(arguments)
        for word in remaining:
            flag, joined, value = word.partition("=")
            if word == "--":
                self.words += [word, *remaining]
            elif flag in link.SELECTORS:
                own[flag] = value if joined else next(remaining, "")
            else:
                self.words.append(word)
        self.session = own.get("--session", link.default_name())
        self.idle_timeout = own.get("--idle-timeout")

    @property
    def control(self) -> str | None:
        """`--status` and the like count only before a verb, which may have such a flag itself."""
        for word in self.words:
            if word in link.CONTROLS:
                return word
            if word[:2] != "--" or word == "--":
                break
        return None


if sys.platform == "win32":
    from cdp_repl.bridge.windows.console import read, set_up
    from cdp_repl.bridge.windows.console import write as write
else:

    def read(size: int) -> bytes:
        return os.read(0, size)

    def write(descriptor: int, data: bytes) -> None:
        rest = memoryview(data)
        while rest:
            try:
                rest = rest[os.write(descriptor, rest) :]
            except BlockingIOError:  # Node.js leaves shared pipes non-blocking
                import select

                select.select((), (descriptor,), ())


def relay(connection: "link.Connection", invocation: Invocation) -> int | None:
    """Have the session run the command. None if it is one to run in this process."""
    columns = (os.get_terminal_size(1).columns or 80) if link.is_terminal(1) else 0
    request = link.request(link.RUN, invocation.words, columns, invocation.idle_timeout)
    link.send(connection, request)
    recovery: list[str] = []
    try:
        return _relay_reply(connection, invocation, recovery)
    except KeyboardInterrupt:
        connection.close()  # which cancels the command
        if recovery and (again := link.dial(invocation.session)):
            _show_progress(b"")
            as_json = ["--json"] if "--json" in invocation.words else []
            relay(again, Invocation([*recovery, *as_json]))
        raise


def _show_progress(text: bytes) -> None:
    if link.is_terminal(2):
        write(2, b"\r\x1b[K" + text)


def _relay_reply(
    connection: "link.Connection", invocation: Invocation, recovery: list[str]
) -> int | None:
    """`recovery` gets the words of a command that prints what this one has done so far."""
    for kind, payload in link.frames(connection.recv):
        if kind == link.PROGRESS:
            _show_progress(payload.split(b" ", 2)[2])
        elif kind == link.ON_INTERRUPT:
            recovery[:] = payload.decode().split()
        elif kind == link.STDOUT:
            write(1, payload)
        elif kind == link.STDERR:
            write(2, payload)
        elif kind == link.SEND_INPUT:
            part = read(link.INPUT_PART) if sys.stdin else b""
            link.send(connection, link.frame(link.INPUT, part))
        elif kind == link.EXIT:
            return int(payload)
        elif kind == link.RUN_IT_YOURSELF:
            return None
    from cdp_repl.bridge.client import cut_off
    from cdp_repl.cli.control import report

    return report(cut_off(invocation.session), invocation)


def _connect(invocation: Invocation) -> "link.Connection | None":
    if sys.platform == "win32":
        from cdp_repl.errors import Error

        try:
            return link.dial(invocation.session)
        except Error:  # `control` meets it again, and reports it
            return None
    if (connection := link.dial(invocation.session)) or invocation.idle_timeout is not None:
        return connection
    from cdp_repl.cli import first_open

    is_open = first_open.is_plain_open(invocation.words)
    return first_open.start_session(invocation.session) if is_open else None


def _run(invocation: Invocation) -> int:
    is_command = not invocation.control and (invocation.words or not link.is_terminal(0))
    if is_command and (connection := _connect(invocation)):
        status = relay(connection, invocation)
        if status is not None:
            os._exit(status)  # nothing is buffered, and Python's clean-up takes a tenth of the time
        connection.close()
    from cdp_repl.cli.control import run

    return run(invocation)


def main() -> "NoReturn":
    if sys.platform == "win32":
        set_up()
    try:
        sys.exit(_run(Invocation(sys.argv[1:])))
    except KeyboardInterrupt:  # the server sees the socket close, and cancels the command
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        os._exit(PIPE_CLOSED)
    except OSError as error:
        sys.exit(f"cdp-repl: {error}")
