"""`expect`: assertions that retry until they hold. Their names and meanings are Playwright's."""

from cdp_repl.testing.assertions.locator import LocatorAssertions
from cdp_repl.testing.assertions.page import PageAssertions
from cdp_repl.testing.assertions.subjects import expect

__all__ = ["LocatorAssertions", "PageAssertions", "expect"]
