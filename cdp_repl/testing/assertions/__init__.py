"""`expect`: assertions about a page or a locator, which retry until they hold."""

from cdp_repl.testing.assertions.checks import LocatorAssertions, PageAssertions, expect

__all__ = ["LocatorAssertions", "PageAssertions", "expect"]
