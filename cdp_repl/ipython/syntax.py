"""Changes to how IPython reads a cell, each only for cells that use our magics."""

import ast
from typing import TYPE_CHECKING, Any

from IPython.core.inputtransformer2 import HelpEnd

from cdp_repl.ipython.partial_command import read_semicolon

if TYPE_CHECKING:
    from IPython.core.interactiveshell import InteractiveShell

__all__ = ["AwaitInCells", "HelpEnd", "HelpEndOutsideCdp", "keep_semicolon"]

_LINE_MAGIC = "get_ipython().run_line_magic('cdp', "
_CELL_MAGIC = "get_ipython().run_cell_magic('cdp', "
_AWAITED_CELL = "await get_ipython().magics_manager.registry['CDPMagics'].awaited_cell("


class HelpEndOutsideCdp(HelpEnd):
    """IPython reads any line that ends in `?` as a call for help, also `%cdp fill @e1 Why?`."""

    @classmethod
    def find(cls, tokens_by_line: list[list[Any]]) -> Any:
        others = [line for line in tokens_by_line if not _has_cdp_arguments(line)]
        return super().find(others)  # type: ignore[no-untyped-call]


def _has_cdp_arguments(line: list[Any]) -> bool:
    words = [token.string for token in line if token.string.strip()]
    starts = [0, words.index("=") + 1] if "=" in words else [0]
    return any(words[at : at + 2] == ["%", "cdp"] and words[at + 2 :] != ["?"] for at in starts)


def keep_semicolon(lines: list[str]) -> list[str]:
    """Puts the `;` that ends a last `%cdp` line after its call too, where IPython looks for it."""
    last = lines[-1].rstrip() if lines else ""
    if not last.startswith(_LINE_MAGIC):
        return lines
    try:
        line = ast.literal_eval(f"({last.removeprefix(_LINE_MAGIC)}")
    except (SyntaxError, ValueError):  # the user's own call, with variables
        return lines
    if not isinstance(line, str) or not line.rstrip().endswith(";"):
        return lines

    return [*lines[:-1], f"{last};\n"] if read_semicolon(line.strip()).silences else lines


class AwaitInCells:
    """Makes a `%%cdp` cell that awaits into an `await`, so that it runs on the shell's own loop."""

    def __init__(self, shell: "InteractiveShell") -> None:
        self._shell = shell

    def __call__(self, lines: list[str]) -> list[str]:
        if len(lines) != 1 or not lines[0].startswith(_CELL_MAGIC):
            return lines
        arguments = lines[0].removeprefix(_CELL_MAGIC)
        try:
            options, body = ast.literal_eval(f"({arguments}")
        except (SyntaxError, ValueError):  # the user's own call, with variables
            return lines
        if {"--js", "--batch"} & set(options.split()):
            return lines
        python = self._shell.transform_cell(body)
        awaits = self._shell.should_run_async(body, transformed_cell=python)
        return [_AWAITED_CELL + arguments] if awaits else lines
