"""A default browser that is started early, so that its start overlaps with Python's imports."""

import os
from contextlib import suppress
from pathlib import Path

from cdp_repl.browser.executable import find_executable
from cdp_repl.browser.process import BrowserProcess, Command
from cdp_repl.errors import Error
from cdp_repl.startup import chromium

_waiting: list[tuple[Command, BrowserProcess]] = []


def start() -> None:
    with suppress(Error, OSError):  # the launch itself will meet it again, and report it
        program = find_executable(os.environ.get("CDP_REPL_BROWSER"))
        command = chromium.command(program, None, True, ())
        _waiting.append((command, BrowserProcess(command)))


def process_for(command: Command) -> BrowserProcess:
    """The early browser if it has this command line, or else a new one."""
    with suppress(IndexError):
        early_command, process = _waiting.pop()
        if early_command(Path()) == command(Path()):
            return process
        process.stop()
    return BrowserProcess(command)


def discard() -> None:
    """End the early browser, if no launch has taken it."""
    with suppress(IndexError):
        _waiting.pop()[1].stop()
