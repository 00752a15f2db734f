"""`expect`: assertions about a page or a locator, which retry until they hold."""

from cdp_repl.features.assertions.checks import LocatorAssertions, PageAssertions, expect

__all__ = ["LocatorAssertions", "PageAssertions", "expect"]
