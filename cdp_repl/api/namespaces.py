"""The groups of verbs that a session and a page both have."""

from functools import cached_property

from cdp_repl.browser.tab import Tab
from cdp_repl.commands import Handle
from cdp_repl.features.emulation.clock import Clock
from cdp_repl.features.emulation.verbs import Emulate
from cdp_repl.features.network.verbs import Network
from cdp_repl.features.state.cookies import Cookies
from cdp_repl.features.state.site_data import SiteData
from cdp_repl.features.state.storage import LocalStorage, SessionStorage
from cdp_repl.features.state.verbs import State
from cdp_repl.features.vault.verbs import Auth


class Namespaces(Handle):
    _pinned: Tab | None

    @cached_property
    def network(self) -> Network:
        """Requests, routes and HAR files. `Network`, with a capital, is the CDP domain."""
        return Network(self._browser, self._pinned)

    @cached_property
    def emulate(self) -> Emulate:
        """The `set` verbs: `viewport`, `device`, `geo`, `offline`, `headers` and more."""
        return Emulate(self._browser, self._pinned)

    @cached_property
    def clock(self) -> Clock:
        """The time and the timers of the context: `install`, `fast_forward`, `run_for` and more."""
        return Clock(self._browser, self._pinned)

    @cached_property
    def cookies(self) -> Cookies:
        """Cookies: `get`, `set`, `clear`, and `jar` for requests or httpx."""
        return Cookies(self._browser, self._pinned)

    @cached_property
    def local_storage(self) -> LocalStorage:
        """The page's localStorage: `get`, `set` and `clear`."""
        return LocalStorage(self._browser, self._pinned)

    @cached_property
    def session_storage(self) -> SessionStorage:
        """The page's sessionStorage: `get`, `set` and `clear`."""
        return SessionStorage(self._browser, self._pinned)

    @cached_property
    def storage(self) -> SiteData:
        """The site's other data: `caches`, `indexeddb` and `clear`. `Storage` is the CDP domain."""
        return SiteData(self._browser, self._pinned)

    @cached_property
    def state(self) -> State:
        """All cookies and storage: `save`, `dump` and `load`."""
        return State(self._browser, self._pinned)

    @cached_property
    def auth(self) -> Auth:
        """The vault of logins: `save`, `login`, `list`, `show` and `delete`."""
        return Auth(self._browser, self._pinned)
