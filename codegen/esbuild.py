"""Runs esbuild on our JavaScript modules."""

import subprocess
from pathlib import Path

from codegen import ROOT

SOURCES = ROOT / "cdp_repl/page/js"
ESBUILD = ROOT / ".cache/js/node_modules/.bin/esbuild"


def esbuild(*arguments: str, source: str = "", folder: Path = SOURCES) -> str:
    """Its output. `source` is the input if the arguments name no file."""
    if not ESBUILD.exists():
        raise SystemExit("esbuild is not installed. Run `python3 scripts/prepare.py check`.")
    built = subprocess.run(
        # Chrome takes a fifth longer over a source that is all ASCII, so nothing is escaped.
        [ESBUILD, *arguments, "--charset=utf8", "--tsconfig-raw={}", "--log-level=warning"],
        cwd=folder,  # esbuild names each module in a comment, by its path from here
        input=source,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    )
    if built.returncode:
        raise SystemExit(f"esbuild could not build {folder.relative_to(ROOT)}.")
    return built.stdout
