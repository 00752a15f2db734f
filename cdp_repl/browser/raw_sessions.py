"""The sessions that a user's raw commands go to, and the domains that we enable on them."""

import time
from contextlib import suppress
from typing import TYPE_CHECKING

from cdp_repl.browser.activity import TabActivity
from cdp_repl.browser.tab import Tab, TabChannel
from cdp_repl.errors import Timeout
from cdp_repl.wire.connection import Channel
from cdp_repl.wire.deadline import deadline

if TYPE_CHECKING:
    from cdp_repl.browser.browser import Browser

_BROWSER_DOMAINS = ("Browser.", "Target.", "SystemInfo.", "Extensions.", "PWA.", "Tethering.")
_NAVIGATING = ("Page.navigate", "Page.reload", "Page.navigateToHistoryEntry", "Page.close")
# Domains whose `enable` only starts events. Fetch and Debugger would pause the page.
_HARMLESS = {"Page", "Runtime", "Network", "Log", "Audits", "Security", "DOMStorage", "Animation"}
_ENABLE_TIMEOUT = 3


class RawSessions:
    """The wanted domains outlast a connection, as subscriptions do."""

    def __init__(self, browser: "Browser") -> None:
        self._browser = browser
        self._wanted_domains = {"Page"}

    def route(self, method: str, tab: Tab | None, session_id: str | None = None) -> Channel:
        """The session that a raw command goes to."""
        targets = self._browser.live
        if session_id:
            return targets.channels.get(session_id) or Channel(targets.connection, session_id)
        if targets.runtime:
            return targets.runtime.attach()
        tab = tab or self._browser.active
        if tab is None or str(method).startswith(_BROWSER_DOMAINS):
            return targets.connection.root
        if method in _NAVIGATING:
            tab.state(TabActivity).raw_navigation_at = time.monotonic()
        return tab.attach()

    def want_events(self, pattern: str) -> None:
        """Enable the domain that a pattern names, if that is harmless."""
        domain = pattern.partition(".")[0]
        if domain in _HARMLESS or domain == "Target":
            self._wanted_domains = self._wanted_domains | {domain}
            if domain == "Target":
                self.discover_targets()
            self.enable_wanted_domains([tab.raw for tab in self._browser.tabs if tab.raw])

    def discover_targets(self) -> None:
        """Start the Target events, if they are wanted."""
        if (
            "Target" in self._wanted_domains
            and self._browser.connected
            and not self._browser.runtime
        ):
            root = self._browser.live.connection.root
            root.submit("Target.setDiscoverTargets", {"discover": True})

    def enable_wanted_domains(self, channels: list[TabChannel]) -> None:
        """Enable each once only, so that a user's later `disable` stands."""
        replies = []
        for channel in channels:
            for domain in (self._wanted_domains & _HARMLESS) - channel.enabled:
                channel.enabled.add(domain)
                reply = channel.submit(f"{domain}.enable")
                replies += [] if channel.tab.blocker else [reply]
        # A navigation that overtakes an `enable` loses its events. A stuck page never answers.
        with deadline(_ENABLE_TIMEOUT), suppress(Timeout):
            for reply in replies:
                reply.exception()
