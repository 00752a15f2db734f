"""The state behind a session: its connection, its tabs and its events."""

import atexit
import itertools
import re
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from copy import copy
from typing import TYPE_CHECKING, Any

from cdp_repl.browser import lightpanda
from cdp_repl.browser.activity import TabActivity, track_activity
from cdp_repl.browser.allowed_domains import AllowedDomains
from cdp_repl.browser.channel import TargetChannel
from cdp_repl.browser.contexts import Context
from cdp_repl.browser.dialogs import watch_dialogs
from cdp_repl.browser.front_tab import front_tab
from cdp_repl.browser.overrides import Command, Overrides
from cdp_repl.browser.raw_sessions import RawSessions
from cdp_repl.browser.state import HoldsState, OwnedState
from cdp_repl.browser.tab import Tab, TabChannel, is_ordinary
from cdp_repl.browser.targets import Targets
from cdp_repl.errors import Cancelled, CDPError, Error, NotConnected, TabGone, Timeout, UsageError
from cdp_repl.settings import Settings
from cdp_repl.text import quoted, shown_endpoint
from cdp_repl.wire.callbacks import report_failure
from cdp_repl.wire.connection import METHOD_NOT_FOUND, Connection, Json
from cdp_repl.wire.deadline import Signal, block, cancellable, current_deadline, grace
from cdp_repl.wire.events import EventHub
from cdp_repl.wire.transport import Transport

if TYPE_CHECKING:
    from cdp_repl.browser.process import BrowserProcess
    from cdp_repl.browser.runtime import Runtime

_GET_A_BROWSER = "Run `open URL` or `launch` to start one, or `connect` to use a running one."
_ALWAYS_ON = (Command("Runtime.enable", {}), Command("Network.enable", {}))


class Browser(HoldsState):
    """One for each session. It outlives connections, and so do the hooks that are put on it.

    Attributes:
        process: The browser that we launched; None if it is someone else's.
        direct_url: Its own WebSocket; None if it listens on no port.
        release: Gives a provider's browser back, once we have left it.
        allowed_domains: The only hosts to reach. It outlasts `close`, and binds the next browser.
        default_launcher: Launches a browser for a verb that finds none.
        relauncher: Launches this browser again, with the same options, if it has exited.
        last_activity: When a person or a program last did something, on the monotonic clock.
        changed: Notified after every event.
        adopt_hooks: Run as a browser is taken on. An error in one fails the launch or connect.
        new_tab_hooks: Run on the pump as we attach to a tab, before its overrides are sent.
        tab_hooks: Run, on any thread, when the connection, the tabs or the active tab change.
        before_switch_hooks: Run on the acting thread before the active tab is changed or closed.
        leave_hooks: Run before we disconnect or close, while the browser still answers.
        viewers: How many live views show the active tab to a person.
    """

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.changed = Signal()
        self.hub = EventHub(self.changed)
        self.targets: Targets | None = None
        self.process: BrowserProcess | None = None
        self.release: Callable[[], object] | None = None
        self.active: Tab | None = None
        self.direct_url: str | None = None
        self.product = ""
        self.allowed_domains: AllowedDomains | None = None
        self.last_activity = time.monotonic()
        self.default_launcher: Callable[[], object] | None = None
        self.relauncher: Callable[[], object] | None = None
        self._lifecycle_lock = threading.RLock()
        self._starts: dict[threading.Event, int] = {}
        self.tab_handlers: dict[str, tuple[Callable[[TabChannel, Json], object], ...]] = {}
        self.worker_handlers: dict[str, tuple[Callable[[TargetChannel, Json], object], ...]] = {}
        self.browser_handlers: dict[str, tuple[Callable[[Json], object], ...]] = {}
        self.adopt_hooks: list[Callable[[Browser], object]] = []
        self.new_tab_hooks: list[Callable[[Tab], object]] = []
        self.overrides = Overrides(self)
        self.overrides.recording.append(lambda _: _ALWAYS_ON)
        self.tab_hooks: list[Callable[[], object]] = []
        self.before_switch_hooks: list[Callable[[], object]] = []
        self.leave_hooks: list[Callable[[], object]] = []
        self.viewers = 0
        self.raw_sessions = RawSessions(self)
        self._tab_numbers = itertools.count(1)
        for method in ("Target.targetCreated", "Target.targetInfoChanged"):
            self.listen_to_browser(method, lambda _: self.announce_tabs())
        track_activity(self)
        watch_dialogs(self)

    @property
    def connected(self) -> bool:
        return bool(self.targets and not self.targets.connection.lost)

    @property
    def is_ours(self) -> bool:
        """Whether the browser ends when we leave it."""
        return bool(self.process or self.release)

    @property
    def is_lightpanda(self) -> bool:
        return bool(self.targets and self.targets.is_lightpanda)

    @property
    def runtime(self) -> "Runtime | None":
        """Node, Deno or workerd, if we are connected to one of those, or were until it exited."""
        return self.targets.runtime if self.targets else None

    @property
    def live(self) -> Targets:
        """The current connection's targets; an error that says why, if there is none."""
        targets = self.targets
        if targets is None:
            raise NotConnected("No browser is connected.", _GET_A_BROWSER)
        if targets.connection.lost:
            raise copy(targets.connection.lost)
        return targets

    @property
    def ws_url(self) -> str | None:
        """Where other clients reach the browser. For one on a pipe, asking starts the relay."""
        targets, process = self.targets, self.process
        if targets and process and not self.direct_url:
            return process.start_relay(targets.connection)
        return self.direct_url

    @property
    def inherited(self) -> bool:
        """Whether this is a forked child's copy, which must leave the browser to the parent."""
        return bool(self.targets and self.targets.connection.inherited)

    def check_owner(self) -> None:
        if targets := self.targets:
            targets.connection.check_owner()

    @contextmanager
    def starting(self) -> Iterator[None]:
        """Around getting a browser: one thread at a time, and `leave` in another cancels it."""
        self.check_owner()
        cancel, until = threading.Event(), current_deadline(self.settings.timeout)
        self._starts[cancel] = threading.get_ident()
        try:
            with cancellable(cancel):
                if not block(lambda seconds: self._lifecycle_lock.acquire(timeout=seconds), until):
                    message = (
                        f"Another command has been starting or connecting a browser for {until}."
                    )
                    raise Timeout(message, "Wait for it, or end it with `close`.")
                try:
                    yield
                finally:
                    self._lifecycle_lock.release()
        except Cancelled:
            if cancel.is_set():
                raise Cancelled("The session was closed before its browser was ready.") from None
            raise
        finally:
            del self._starts[cancel]

    def ensure_connected(self) -> None:
        """Launch a browser if there is none, but never in place of one that we did not launch."""
        with self.starting():
            if self.connected:
                return
            if self.targets and not self.relauncher:
                raise NotConnected(
                    f"The connection to {shown_endpoint(self.direct_url or '')} was lost, and a "
                    "new browser would have other logins and another address.",
                    "Run `connect` again, or `launch` for a new browser.",
                    code="connection_lost",
                )
            exited, launcher = self.targets, self.relauncher or self.default_launcher
            assert launcher
            launcher()
            if exited and self.active:
                note = "The browser had exited, so it was launched again, without its tabs."
                self.active.state(TabActivity).unreported["notes"].append({"text": note})

    def ensure_tab(self) -> Tab:
        """The active tab, after getting a browser and a tab if there is none."""
        with self.starting():
            self.ensure_connected()
            if not self.active or self.active.gone:
                self.use(self.new_tab(self.active_context))
            return self.active_tab

    def cancel_starts(self) -> None:
        """Make the launches and connects of other threads give up."""
        for cancel, thread in self._starts.copy().items():
            if thread != threading.get_ident():
                cancel.set()

    def adopt(
        self,
        transport: Transport,
        ws_url: str | None,
        process: "BrowserProcess | None",
        describe_runtime: Callable[[], tuple[str, Json]] | None = None,
    ) -> None:
        """Leave the current browser, if any, for the one at the other end of a transport.

        If that is no browser, `describe_runtime` gives its product and its TargetInfo.
        """
        with self.starting():
            self._leave()
            launched = process is not None
            connection = Connection(transport, self.settings, self.hub.callbacks, launched=launched)
            self.targets = targets = Targets(self, connection)
            self.direct_url, self.process = ws_url, process
            connection.start(targets.route, lambda _: self.announce_tabs())
            atexit.register(self.leave)
            try:
                for hook in self.adopt_hooks:
                    hook(self)
                try:
                    version = connection.greet()
                except CDPError as error:
                    if not describe_runtime or error.code != METHOD_NOT_FOUND:
                        raise
                    self.product, info = describe_runtime()
                    transport.acks_at_once = True
                    targets.start_runtime(self.product, info)
                    self.use(targets.runtime)
                    self.raw_sessions.enable_wanted_domains([self.active_tab.attach()])
                    return
                self.product = _product(version)
                # A browser that we launch runs here, whatever user agent it has been given.
                says_mac = "Macintosh" in version.get("userAgent", "")
                targets.is_mac = sys.platform == "darwin" if launched else says_mac
                targets.start()
                self.raw_sessions.discover_targets()
                if targets.is_lightpanda:
                    self.product = "Lightpanda"
                    self.new_tab()
                elif process:
                    self.wait_until(lambda: self.tabs, "the browser's first tab")
                self._use_first_tab()
            except BaseException:
                self._leave()
                raise

    def _use_first_tab(self) -> None:
        front = None if self.process or self.is_lightpanda else front_tab(self.live)
        ordinary = [tab for tab in self.tabs if is_ordinary(tab.info)]
        for tab in [front, *ordinary] if front else ordinary:
            with suppress(TabGone):  # it closed while we connected
                return self.use(tab)
        return self.use(None)

    def leave(self) -> None:
        """Disconnect, and end the browser if it is ours."""
        if self.inherited:
            return
        self.cancel_starts()
        self._leave()

    def _leave(self) -> None:
        with self._lifecycle_lock:
            targets, process = self.targets, self.process
            if targets is None:
                return
            atexit.unregister(self.leave)
            try:
                if self.connected:
                    with grace(10):
                        _run_hooks(self.leave_hooks)
                if process:  # asked nicely, it writes out its profile
                    with grace(), suppress(Error):
                        targets.connection.root.call("Browser.close")
            finally:
                targets.connection.close(NotConnected("The session was closed.", _GET_A_BROWSER))
                self.targets = self.process = self.active = self.direct_url = None
                targets.end()
                self.product, self.relauncher = "", None
                if process:
                    process.stop(is_exiting=not targets.is_lightpanda)
                self.announce_tabs()
                self.hub.callbacks.finish()
                release, self.release = self.release, None
                if release:
                    release()

    def listen(self, method: str, handler: Callable[[TabChannel, Json], object]) -> None:
        """Handle an event of our private sessions on tabs. It runs on the pump: never block."""
        self.tab_handlers[method] = (*self.tab_handlers.get(method, ()), handler)

    def listen_to_all(self, method: str, handler: Callable[[TargetChannel, Json], object]) -> None:
        """As `listen`, for service workers and shared workers too."""
        self.listen(method, handler)
        self.worker_handlers[method] = (*self.worker_handlers.get(method, ()), handler)

    def listen_to_browser(self, method: str, handler: Callable[[Json], object]) -> None:
        """Handle an event of our private session on the browser, also on the pump."""
        self.browser_handlers[method] = (*self.browser_handlers.get(method, ()), handler)

    def wait_until(self, condition: Callable[[], object], what: str, hint: str = "") -> None:
        """Block until state that the pump keeps meets a condition, or the browser is lost."""
        until = current_deadline(self.settings.timeout)
        if not self.changed.wait(lambda: condition() or not self.live, until):
            raise Timeout(f"Waited {until} for {what}.", hint)

    def announce_tabs(self) -> None:
        _run_hooks(self.tab_hooks)
        self.changed.notify()

    def next_tab_id(self) -> str:
        return f"t{next(self._tab_numbers)}"

    @property
    def tabs(self) -> list[Tab]:
        """The tabs worth listing: ordinary ones, and any that we have used."""
        tabs = self.targets.tabs.copy().values() if self.targets and self.connected else ()
        return [tab for tab in tabs if tab.raw or not tab.info["url"].startswith("devtools://")]

    @property
    def active_tab(self) -> Tab:
        if runtime := self.runtime:  # its console outlasts it
            return runtime
        if self.live and (tab := self.active):
            return tab
        raise NotConnected("No tab is active.", "Run `use TAB` or `tab new`.", code="no_tab")

    @property
    def active_context(self) -> Context:
        """That of the active tab, or else the default one."""
        contexts, tab = self.live.contexts, self.active
        return tab.context if tab and not tab.context.closed else contexts.default

    def announce_leaving(self, tab: Tab | None) -> None:
        """A tab is about to be closed, or to give way to another."""
        if tab and tab is self.active and not tab.gone:
            _run_hooks(self.before_switch_hooks)

    def use(self, tab: Tab | None) -> None:
        if tab:
            tab.attach()
        if tab is not self.active:
            self.announce_leaving(self.active)
        self.active = tab
        self.announce_tabs()

    def new_tab(self, context: Context | None = None, **options: Any) -> Tab:
        """Open a blank tab; `options` are those of Target.createTarget."""
        targets = self.live
        if targets.is_lightpanda and targets.tabs:
            raise lightpanda.refusal("A second tab", "has one tab for each session")
        params = {"url": "about:blank", **options, **(context.params if context else {})}
        created = targets.control.call("Target.createTarget", params)
        self.wait_until(lambda: created["targetId"] in targets.tabs, "the new tab")
        tab = targets.tabs[created["targetId"]]
        tab.opened_by_us = True
        if targets.is_lightpanda:  # its first page comes with the blank one's loader id
            tab.ready()
            tab.main_frame.loader_id = ""
        return tab

    def find_tab(self, wanted: str | Mapping[str, Any]) -> Tab:
        """The tab with an id, a label or a target id, or a unique part of a URL or title."""
        text = str(wanted.get("targetId")) if isinstance(wanted, Mapping) else str(wanted)
        for tab in self.live.tabs.copy().values():
            if text in (tab.id, tab.label, tab.target_id):
                return tab
        self.refresh_tabs()
        # A closed tab's id must not pick another tab that has "t2" in its URL.
        is_id = text[:1] == "t" and text[1:].isdecimal()
        found = [
            tab
            for tab in self.tabs
            if not is_id and text.lower() in f"{tab.url}\n{tab.info['title']}".lower()
        ]
        if len(found) == 1:
            return found[0]
        listed = "".join(f"\n  {tab.id} {tab.url[:100]}" for tab in (found or self.tabs)[:20])
        problem = f"{len(found)} tabs match" if found else "No tab matches"
        raise UsageError(
            f"{problem} {quoted(text)}.", f"Choose one by its id:{listed}", code="no_tab"
        )

    def refresh_tabs(self) -> None:
        """Chrome sends no event for most changes of title, so ask."""
        targets = self.live
        if targets.runtime:
            return
        for info in targets.control.call("Target.getTargets")["targetInfos"]:
            if tab := targets.tabs.get(info["targetId"]):
                tab.info = info


class SessionState(OwnedState[Browser]):
    """What a session has one of. Its `close` runs as the session's `with` block ends."""

    @property
    def browser(self) -> Browser:
        return self.owner


def _product(version: Json) -> str:
    """Qt gives the name of the application, with no version."""
    product: str = version["product"]
    engine = re.search(r"Chrome/[\d.]+", version.get("userAgent", ""))
    return f"{product[:-1]} ({engine[0]})" if engine and product.endswith("/") else product


def _run_hooks(hooks: list[Callable[[], object]]) -> None:
    for hook in hooks.copy():
        try:
            hook()
        except Exception:
            report_failure("a hook failed")
