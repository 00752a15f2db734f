"""The event listeners of an element and its ancestors."""

from cdp_repl.devtools.listeners.verbs import ListenerVerbs

__all__ = ["ListenerVerbs"]
