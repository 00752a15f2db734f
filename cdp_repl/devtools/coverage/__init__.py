"""Which JavaScript and CSS a page used."""

from cdp_repl.devtools.coverage.verbs import Coverage

__all__ = ["Coverage"]
