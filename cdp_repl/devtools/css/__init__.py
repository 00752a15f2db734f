"""The CSS cascade of an element."""

from cdp_repl.devtools.css.verbs import CssVerbs

__all__ = ["CssVerbs"]
