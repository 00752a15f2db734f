"""The session: one browser, with every CDP domain on it."""

from collections.abc import Mapping, Sequence
from copy import copy
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from cdp_repl.api.history import Events
from cdp_repl.api.page import Page as PageObject
from cdp_repl.api.raw import Raw, check_pattern
from cdp_repl.browser.browser import Browser as BrowserState
from cdp_repl.browser.browser import SessionState
from cdp_repl.browser.tab import Tab
from cdp_repl.cdp._domains import Domains
from cdp_repl.commands import Handle, Outcome, browser_of, run, verb
from cdp_repl.commands.dispatch import CommandRunner
from cdp_repl.commands.lazy import lazy_class
from cdp_repl.redaction import REVEALED, Verbatim
from cdp_repl.settings import Settings
from cdp_repl.text import printable, shown_endpoint

if TYPE_CHECKING:
    from cdp_repl.api._twins import AsyncSession
    from cdp_repl.api.session_parts import SessionParts
else:
    SessionParts = lazy_class("SessionParts", Handle)


class Session(SessionParts, Raw, Domains):
    """A connection to one browser. It starts unconnected, and can connect again at any time.

    Attributes:
        page: The active tab, whichever that is when a verb starts.
    """

    def __init__(self) -> None:
        super().__init__(BrowserState(Settings()))
        self.page = PageObject(self._browser)
        self._browser.default_launcher = lambda: self.launch()
        serve_commands(self)
        self._browser.adopt_hooks.append(lambda browser: browser.state(_Features))

    @property
    def connected(self) -> bool:
        return self._browser.connected

    @property
    def ws_url(self) -> str | None:
        """The browser's DevTools address. Whoever has it can drive the browser."""
        url = self._browser.ws_url
        return url and Verbatim(url, shown_endpoint(url))

    @property
    def session_id(self) -> str | None:
        """The CDP session that raw commands to the active tab go to."""
        tab = self._browser.active
        return tab.raw.session_id if self.connected and tab and tab.raw else None

    @property
    def timeout(self) -> float:
        """The default deadline, in seconds. It can be set."""
        return self._browser.settings.timeout

    @timeout.setter
    def timeout(self, seconds: float) -> None:
        self._browser.settings.timeout = seconds

    @cached_property
    def aio(self) -> "AsyncSession":
        """The same domains and verbs, awaitable."""
        from cdp_repl.api._twins import AsyncSession

        return AsyncSession(self, self._browser)

    @verb("events", group="Protocol", does="read", does_with={"clear": "change"})
    def _list_events(
        self,
        pattern: str = "*",
        *,
        tab: str | None = None,
        clear: bool = False,
        reveal: bool = False,
    ) -> Events:
        """List the recorded CDP events. Page's are on; other domains need their `enable`.

        Args:
            pattern: A name or a glob, such as Network.*.
            tab: Only those of this tab.
            clear: Forget the whole history afterwards.
            reveal: Show cookies, tokens and passwords.
        """
        check_pattern(pattern)
        found = self.events.filter(pattern, tab=self._browser.find_tab(tab).id if tab else None)
        if clear:
            self.events.clear()
        return Events(found, self._browser.hub, REVEALED) if reveal else found

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if not self._browser.inherited:
            self._browser.leave()
            self._browser.close_states()

    def __repr__(self) -> str:
        browser = self._browser
        if not browser.connected:
            return "<Session: not connected>"
        tab = (
            f"{browser.active.id} {browser.active.shown_url}" if browser.active else "no active tab"
        )
        return printable(f"<Session {browser.product}, {tab}>")


def serve_commands(session: Session) -> None:
    """Have the commands of batches and viewers run in a session."""
    browser = browser_of(session)

    def run_command(command: str | Sequence[str], tab: Tab | None) -> Outcome:
        if tab is None:
            return run(session, command)
        pinned = copy(session)
        vars(pinned).update(page=PageObject(browser, tab), _pinned=tab)
        return run(pinned, command)

    def obey_flags(flags: Mapping[str, Any]) -> None:
        from cdp_repl.startup.flags import get_browser

        get_browser(session, flags)

    runner = browser.state(CommandRunner)
    runner.run, runner.get_browser = run_command, obey_flags


class _Features(SessionState):
    """They are most of the package, so they are loaded and installed with the first browser."""

    def __init__(self, browser: BrowserState) -> None:
        from cdp_repl.startup.features import install_features
        from cdp_repl.stream.verbs import stream_if_set

        super().__init__(browser)
        install_features(browser)
        browser.adopt_hooks.append(stream_if_set)
