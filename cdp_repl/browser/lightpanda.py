"""Lightpanda: an engine with a DOM and JavaScript, which lays out and draws nothing."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal

from cdp_repl.errors import Error, missing_extra

ENDPOINT = re.compile(r"server running.*address=(\S+)\s")
ENVIRONMENT = {"LIGHTPANDA_DISABLE_TELEMETRY": "true"}
# It calls itself Chrome, but names its browser session as Chrome never does.
SESSION_PREFIX = "BSID-"

Capability = Literal["rendering", "layout", "profiler", "debugger", "files", "history", "emulation"]
# It answers most commands that need these with a success, so a verb that needs one is refused.
LACKS: dict[Capability, str] = {
    "rendering": "draws nothing",
    "layout": "has no layout",
    "profiler": "has no profiler",
    "debugger": "has no debugger",
    "files": "handles no files or clipboard",
    "history": "mixes its frames' history with the page's",
    "emulation": "cannot emulate that",
}


def refusal(what: str, reason: str) -> Error:
    hint = "Use the default engine for this: `close`, then go on without --engine."
    return Error(f"{what} does not work in Lightpanda, which {reason}.", hint, code="unsupported")


def command(program: str, extra: Sequence[str]) -> Callable[[Path], list[str]]:
    flags = ["--host", "127.0.0.1", "--port", "0", "--log-format", "logfmt"]
    for kind in ("iframe", "stylesheet", "worker"):  # style sheets say what is hidden
        flags += ["--load-resources", kind]
    words = [word for flag in extra for word in flag.split("=", 1)]
    return lambda _: [program, "serve", *flags, *words]


def find_program() -> str:
    import shutil
    from importlib.util import find_spec

    package = find_spec("lightpanda")
    folders = [*((package and package.submodule_search_locations) or ()), *os.get_exec_path()]
    if program := shutil.which("lightpanda", path=os.pathsep.join(folders)):
        return program
    raise missing_extra("lightpanda", "--engine lightpanda")
