"""The assertions about a page."""

import re

from cdp_repl.commands.playwright_names import checks_keywords, redirects
from cdp_repl.page.dom.chain import Text
from cdp_repl.page.dom.world import World
from cdp_repl.testing.assertions.base import Assertions, negation
from cdp_repl.testing.assertions.retrying import Seen
from cdp_repl.testing.assertions.texts import shown, text_test, with_case
from cdp_repl.urls import UrlMatcher, with_base
from cdp_repl.wire.deadline import Duration


@redirects
@checks_keywords
class PageAssertions(Assertions):
    """What `expect(page)` gives. Each assertion has a `not_` twin."""

    def to_have_title(self, title: Text, *, timeout: Duration | None = None) -> None:
        """Its title is this text, or has this pattern in it."""
        __tracebackhide__ = True
        fits = text_test(title)

        def look() -> Seen:
            now = str(World.of(self._tab.main_frame).call("title"))
            return Seen(fits([now]), shown(now))

        self._check(f"to have the title {shown(title)}", look, timeout)

    def to_have_url(
        self, url: Text, *, ignore_case: bool | None = None, timeout: Duration | None = None
    ) -> None:
        """Its URL is this one, or matches this glob or regular expression.

        A path is joined to the base URL. If there is none, it may be on any host.
        """
        __tracebackhide__ = True
        url = with_base(url, self._tab.browser.settings.base_url)
        matches = UrlMatcher(with_case(url, ignore_case), exact=True)
        lowers = ignore_case and not isinstance(url, re.Pattern)

        def look() -> Seen:
            now = self._tab.url
            return Seen(matches(now.lower() if lowers else now), shown(now))

        self._check(f"to have the URL {shown(url)}", look, timeout)

    not_to_have_title = negation(to_have_title)
    not_to_have_url = negation(to_have_url)
