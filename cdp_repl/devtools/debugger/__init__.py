"""A JavaScript debugger that speaks of original files, lines and names."""

from cdp_repl.devtools.debugger.verbs import Debug

__all__ = ["Debug"]
