"""The CSS cascade of an element."""

from cdp_repl.features.css.verbs import CssVerbs

__all__ = ["CssVerbs"]
