"""Getting a browser, and letting go of it."""

import weakref
from functools import cached_property

from cdp_repl.browser.browser import Browser
from cdp_repl.browser.discover import DetectedBrowser, detect_browsers
from cdp_repl.commands import Handle, verb
from cdp_repl.features.state.restore import save_kept_state
from cdp_repl.redaction import Verbatim
from cdp_repl.render import Column, Done, Table
from cdp_repl.startup.options import ConnectOptions, LaunchOptions, takes
from cdp_repl.startup.profiles import Profile, list_profiles
from cdp_repl.text import counted, printable, shown_endpoint, without_credentials
from cdp_repl.wire.connection import Json


@verb("browsers", group="Session", does="read", local=True, profile="tabs", touches="vault")
def browsers() -> Table[DetectedBrowser]:
    """List the running browsers that have debugging on, newest first."""
    return detect_browsers()


@verb("profiles", group="State", does="read", local=True, touches="vault", replayed=False)
def profiles() -> Table[Profile]:
    """List the profiles of the browsers on this system, which --profile can copy."""
    columns = (Column("browser"), Column("directory", "key"), Column("name"), Column("path", "dim"))
    return Table(list_profiles(), columns, noun="profile")


class _Connected(Done):
    """Its data is made when asked for, as `wsUrl` may start the relay."""

    def __init__(self, message: str, browser: Browser) -> None:
        self.message = message
        self._browser, self._targets = browser, weakref.ref(browser.targets or browser.live)
        self._product, self._active = browser.product, browser.active.id if browser.active else None
        self._url = browser.direct_url

    @cached_property
    def data(self) -> Json:  # type: ignore[override]
        is_current = self._browser.targets is self._targets()
        url = without_credentials(self._url or (self._browser.ws_url if is_current else "") or "")
        return {
            "browser": self._product,
            "wsUrl": Verbatim(url, shown_endpoint(url)),
            "activeTabId": self._active,
        }


class Lifecycle(Handle):
    @verb(
        "connect",
        group="Navigate",
        does="change",
        does_with={"ws_url": "change", "state": "state", "init_script": "eval"},
        profile="tabs",
        touches="vault",
        replayed=False,
        needs_page=False,
    )
    @takes(ConnectOptions)
    def connect(self, options: ConnectOptions) -> Done:
        """Attach to a running browser, Node, Deno or workerd; by default, the newest browser."""
        from cdp_repl.startup.connecting import connect

        return self._report("Connected to", connect(self._browser, options))

    @verb(
        "launch",
        group="Session",
        does="change",
        does_with={"state": "state", "init_script": "eval"},
        profile="tabs",
        touches="vault",
    )
    @takes(LaunchOptions)
    def launch(self, options: LaunchOptions) -> Done:
        """Start a browser of our own, which ends with the session.

        It is headless, unless `headed` is true or `headless` is false.
        """
        from cdp_repl.startup.launching import launch

        browser = self._browser
        return self._report("Launched", launch(browser, options, Lifecycle(browser).launch))

    @verb(
        "close",
        "quit",
        "exit",
        group="Navigate",
        does="change",
        replayed=False,
        needs_page=False,
        brief="Disconnected from the browser.",
    )
    def close(self) -> Done:
        """Disconnected from the browser. Only one that we launched is ended."""
        browser = self._browser
        browser.cancel_starts()
        product, ours, connected = browser.product, browser.is_ours, browser.connected
        try:
            kept = save_kept_state(browser)
        finally:
            browser.leave()
        if not connected:
            return Done("No browser was connected.", closed=False)
        said = (
            f"Closed {product}."
            if ours
            else f"Disconnected from {product}, which is still running."
        )
        if kept:
            said += f" Its state is kept in {kept.file}.{kept.caveats}"
        return Done(said, closed=ours)

    @verb("disconnect", group="Session", does="change")
    def disconnect(self) -> Done:
        """The same as `close`: it never ends a browser that we did not start."""
        return self.close()

    def _report(self, what: str, more: str = "") -> Done:
        browser = self._browser
        active = browser.active.id if browser.active else None
        tabs = counted(len(browser.tabs), "tab")
        has = f"{tabs}, {active or 'none'} active"
        if runtime := browser.runtime:
            has = printable(runtime.shown(runtime.info["title"].removeprefix("workerd: ")))
        message = f"{what} {browser.product}{has and ': '}{has}. {more}".strip()
        return _Connected(message, browser)
