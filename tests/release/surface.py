"""A release's public surface, and the file that holds it."""

import json
from pathlib import Path

from tests.release import commands, python_api

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/surface.jsonl"))


def read(shell, cli):
    """The surface of the cdp_repl that is imported. The shell must not have the extension yet."""
    return {
        "magics": commands.magics(shell),
        "verbs": commands.verbs(shell),
        "shell": {"flags": commands.shell_flags(cli)},
        "errors": {"codes": commands.error_codes()},
        "tools": commands.mcp_tools(cli),
        "python": python_api.read(),
    }


def save(surface, release):
    """One line for each verb, tool or type."""
    rows = ([part, *item] for part, entries in surface.items() for item in entries.items())
    lines = (json.dumps(row, separators=(",", ":")) + "\n" for row in rows)
    (release / "surface.jsonl").write_text("".join(lines), "utf-8")


def load(release):
    surface = {}
    for line in (release / "surface.jsonl").read_text("utf-8").splitlines():
        part, name, entry = json.loads(line)
        surface.setdefault(part, {})[name] = entry
    return surface
