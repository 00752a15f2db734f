"""Accessibility audits, by axe-core."""

from cdp_repl.devtools.a11y.verbs import A11yVerbs, Violations

__all__ = ["A11yVerbs", "Violations"]
