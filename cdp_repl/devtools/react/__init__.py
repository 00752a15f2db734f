"""React's components, their state, and why they render."""

from cdp_repl.devtools.react.hook import install_hook
from cdp_repl.devtools.react.verbs import React

__all__ = ["React", "install_hook"]
