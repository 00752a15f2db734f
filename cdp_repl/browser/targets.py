"""The targets of one connection: attaching to them, and routing their events."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from cdp_repl.browser import frames, lightpanda
from cdp_repl.browser.blocker import Blocker
from cdp_repl.browser.channel import TargetChannel
from cdp_repl.browser.contexts import Contexts
from cdp_repl.browser.overrides import auto_attach
from cdp_repl.browser.state import HoldsState
from cdp_repl.browser.tab import Tab, TabChannel
from cdp_repl.browser.workers import WORKER_TYPES, WorkerChannel, Workers
from cdp_repl.errors import CDPError, Error, TabGone
from cdp_repl.wire.callbacks import report_failure
from cdp_repl.wire.connection import Channel, Connection, Json, Reply

if TYPE_CHECKING:
    from cdp_repl.browser.browser import Browser
    from cdp_repl.browser.runtime import Runtime

_CHANGE_ORIGINS = ("Page.frameStartedNavigating", "Page.frameNavigated")
_TAB_TYPES = ("page", "webview")  # Electron's <webview> is driven like a tab


class _Aside(Channel):
    """A session of ours on something that is no tab. Users see none of its events."""

    def __init__(
        self, connection: Connection, session_id: str, on_event: Callable[[str, Json], object]
    ) -> None:
        super().__init__(connection, session_id)
        self.on_event = on_event


class Targets(HoldsState):
    """Its state lasts as long as the connection. What handles events here runs on the pump.

    Attributes:
        control: Our private session on the browser.
        tabs: The open tabs by target id, oldest first.
        runtime: The one target, if this is Node, Deno or workerd and no browser.
    """

    def __init__(self, browser: "Browser", connection: Connection) -> None:
        super().__init__()
        self.browser = browser
        self.connection = connection
        self.control = connection.root
        self.is_lightpanda = False
        self.is_mac = False
        self.runtime: Runtime | None = None
        self.contexts = Contexts(self)
        self.workers = Workers(self)
        self.tabs: dict[str, Tab] = {}
        self.channels: dict[str, Channel] = {}
        self._asides: set[str] = set()
        # Chrome still reports on a closing tab after it has detached us, until it is destroyed.
        self._closing: set[str] = set()
        self._held_types: list[str] = []

    @property
    def private_channels(self) -> list[TargetChannel]:
        """Our sessions on tabs, frames and workers."""
        of_tabs = [channel for tab in self.tabs.copy().values() for channel in tab.channels]
        return [*of_tabs, *self.workers.channels.copy().values()]

    def start(self) -> None:
        """Learn of the contexts and tabs."""
        try:
            attached = self.connection.root.call("Target.attachToBrowserTarget")
            self.is_lightpanda = attached["sessionId"].startswith(lightpanda.SESSION_PREFIX)
            if not self.is_lightpanda:  # which sends all of its Target events to the root
                self.control = Channel(self.connection, attached["sessionId"])
        except CDPError:  # an endpoint for one page has no browser target to offer
            self.control = self.connection.root
        self.contexts.refresh()
        self.control.call("Target.setDiscoverTargets", {"discover": True})
        if attaching := self.sync_auto_attach():
            attaching.result()

    def start_runtime(self, product: str, info: Json) -> None:
        """In place of `start`, on an endpoint that has no browser."""
        from cdp_repl.browser.runtime import Runtime

        self.connection.lost_hint = "Start it again, and `connect`."
        self.runtime = self.tabs[info["targetId"]] = Runtime(self, product, info)
        self.runtime.start()

    def end(self) -> None:
        """The connection is closed."""
        for tab in self.tabs.copy().values():
            tab.end_states()
        for context in self.contexts.all():
            context.end_states()
        self.end_states()

    def sync_auto_attach(self) -> Reply | None:
        """Hold new tabs and shared workers: in our own browser, or while a setting needs it."""
        hold = any(channel.has_settings for channel in self.private_channels)
        types = ["page", "shared_worker"] * hold
        types = ["page", *WORKER_TYPES] if self.browser.process else types
        if types == self._held_types or self.control is self.connection.root:
            return None
        self._held_types = types
        for tab in () if types else self.tabs.copy().values():
            while tab.idle_sessions and not tab.wanted:
                detach = {"sessionId": tab.idle_sessions.pop()}
                self.control.submit("Target.detachFromTarget", detach)
        # Never switched off again, as that would detach what it has attached.
        wanted: list[Json] = [{"type": kind} for kind in types] or [{"exclude": True}]
        return self.control.submit("Target.setAutoAttach", auto_attach(hold=True, types=wanted))

    def auto_attaches(self, kind: str) -> bool:
        return kind in self._held_types

    def release(self, parent: Channel, attached: Json, *, detach: bool = True) -> None:
        """Let a target that we do not want run, and give up the session on it."""
        session_id = attached["sessionId"]

        def leave(_: object = None) -> None:
            if detach and parent is not self.connection.root:  # there, it is the user's session
                parent.submit("Target.detachFromTarget", {"sessionId": session_id})

        def on_event(method: str, _: Json) -> None:
            if method == "Inspector.targetCrashed":  # and so it will not answer
                leave()

        if not attached["waitingForDebugger"]:
            return leave()
        # A service worker that is detached before it has answered this never starts.
        channel = self.channels[session_id] = _Aside(self.connection, session_id, on_event)
        return channel.submit("Runtime.runIfWaitingForDebugger").on_pump(leave)

    def adopt_raw(self, tab: Tab, session_id: str) -> TabChannel:
        """Make a session on a tab into the user's."""
        channel = self.channels[session_id] = TabChannel(tab, session_id, tab.info, private=False)
        return channel

    def open_session(self, parent: Channel, target_id: str) -> str:
        if shared := self.connection.shared:
            return shared.open()
        params = {"targetId": target_id, "flatten": True}
        return str(parent.call("Target.attachToTarget", params)["sessionId"])

    def attach_aside(self, target_id: str, on_event: Callable[[str, Json], object]) -> Channel:
        """Attach to a target that is no tab, such as a hidden page. `on_event` runs on the pump."""
        self._asides.add(target_id)
        try:
            session_id = self.open_session(self.control, target_id)
        finally:
            self._asides.discard(target_id)
        channel = self.channels[session_id] = _Aside(self.connection, session_id, on_event)
        return channel

    def route(self, message: Json, data: bytes) -> None:
        """Give an event to our own handlers if it came on a private session, or else to users."""
        method, session_id = message["method"], message.get("sessionId")
        params = message.get("params", {})
        channel = self.channels.get(session_id or "")
        try:
            if isinstance(channel, TabChannel) and channel.private:
                self._on_private(channel, method, params)
                if self.is_lightpanda and (raw := channel.tab.raw):  # it tells one session only
                    self.browser.hub.publish(method, data, raw.session_id, channel.tab.id)
            elif isinstance(channel, WorkerChannel):
                self._on_worker(channel, method, params)
            elif isinstance(channel, _Aside):
                channel.on_event(method, params)
            elif session_id == self.control.session_id:
                self._on_control(method, params)
                if session_id is None:
                    self.browser.hub.publish(method, data, None, None)
            else:
                if method.startswith("Target."):
                    self._on_users_target_event(method, params)
                elif channel and method.startswith("Debugger."):
                    self._on_users_debugger_event(channel, method, params)
                tab = channel.tab.id if isinstance(channel, TabChannel) else None
                self.browser.hub.publish(method, data, session_id, tab)
        except Exception:
            report_failure(f"handling {method} failed")
        self.browser.changed.notify()

    def _on_control(self, method: str, params: Json) -> None:
        tab = self.tabs.get(params.get("targetId", ""))
        if method in ("Target.targetCreated", "Target.targetInfoChanged"):
            self._note(params["targetInfo"])
            if method == "Target.targetCreated" and params["targetInfo"]["type"] in WORKER_TYPES:
                self.workers.note(params["targetInfo"])
        elif method == "Target.attachedToTarget":
            self._attached(self._note(params["targetInfo"]), self.control, params)
        elif method == "Target.detachedFromTarget":
            self._detached(params["sessionId"])
        elif method == "Target.targetDestroyed":
            if tab:
                self._closed(tab)
            self.workers.forget(params["targetId"])
            self._closing.discard(params["targetId"])
        elif method == "Target.targetCrashed" and params["targetId"] not in self.workers.channels:
            self._crashed(params["targetId"])
        for handler in self.browser.browser_handlers.get(method, ()):
            handler(params)

    def _on_private(self, channel: TabChannel, method: str, params: Json) -> None:
        if self.runtime:
            self.runtime.on_event(method, params)
        if method == "Target.attachedToTarget":
            self._attached(channel.tab, channel, params)
        elif method == "Target.detachedFromTarget":
            self._detached(params["sessionId"])
        elif method == "Inspector.targetCrashed":
            self._crashed(channel.target_id)
        elif method == "Inspector.targetReloadedAfterCrash":
            channel.gone = None
            if channel.target_id == channel.tab.target_id:
                channel.tab.crashed = False
        elif method.startswith("Debugger."):
            channel.tab.responsiveness.on_debugger_event(method, params, by_user=False)
        elif track := frames.HANDLERS.get(method):
            track(channel, params)
        for handler in self.browser.tab_handlers.get(method, ()):
            handler(channel, params)
        if method in _CHANGE_ORIGINS:
            self.workers.update()

    def _on_worker(self, channel: WorkerChannel, method: str, params: Json) -> None:
        if method == "Target.attachedToTarget":
            self.workers.attached(channel, params)
        elif method == "Target.detachedFromTarget":
            self._detached(params["sessionId"])
        elif method == "Inspector.targetReloadedAfterCrash":  # a stopped worker starts again
            channel.submit("Runtime.runIfWaitingForDebugger")
        for handler in self.browser.worker_handlers.get(method, ()):
            handler(channel, params)

    def _on_users_debugger_event(self, channel: Channel, method: str, params: Json) -> None:
        if tab := self.tabs.get(channel.target_id):
            tab.responsiveness.on_debugger_event(method, params, by_user=True)

    def _on_users_target_event(self, method: str, params: Json) -> None:
        # Sessions that users open themselves are tracked so that their calls fail, not hang.
        if method == "Target.attachedToTarget":
            session_id, target_id = params["sessionId"], params["targetInfo"]["targetId"]
            self.channels.setdefault(session_id, Channel(self.connection, session_id, target_id))
        elif method == "Target.detachedFromTarget":
            self._detached(params["sessionId"])

    def _note(self, info: Json) -> Tab | None:
        if info["targetId"] in self._closing:
            return None
        if tab := self.tabs.get(info["targetId"]):
            tab.info = info
        elif info["type"] in _TAB_TYPES and "subtype" not in info:  # not a prerendered page
            tab = self.tabs[info["targetId"]] = Tab(self, self.browser.next_tab_id(), info)
            opener = tab.opener
            tab.opened_by_us = bool(opener and opener.is_ours)
            tab.wanted = bool(self.browser.process or (opener and opener.channels))
            if tab.wanted and not (self.auto_attaches("page") or self.browser.process):
                attach = {"targetId": tab.target_id, "flatten": True}
                self.control.submit("Target.attachToTarget", attach)
        return tab

    def _attached(self, tab: Tab | None, parent: Channel, params: Json) -> None:
        info, session_id = params["targetInfo"], params["sessionId"]
        is_tab = parent is self.control
        if info["targetId"] in self._asides and not params["waitingForDebugger"]:
            return None
        if info["type"] in WORKER_TYPES:
            return self.workers.attached(parent, params)
        if tab is None:
            return self.release(parent, params)
        if is_tab and (tab.channels or not (tab.wanted or self.is_lightpanda)):
            # Kept idle: as any session leaves a page, Chrome ends its offline and its bodies.
            tab.idle_sessions.append(session_id)
            return self.release(parent, params, detach=False)
        channel = self.channels[session_id] = TabChannel(tab, session_id, info, private=True)
        try:
            if is_tab:
                tab.main_frame = frames.Frame(tab.target_id, None, channel)
                tab.frames[tab.target_id] = tab.main_frame
                tab.responsiveness.start(channel)
            replies = self._follow_frames(channel) if channel.shows_documents else []
            # Listed first, so that a setting which changes just now cannot miss it.
            tab.channels = [*tab.channels, channel]
            for hook in self.browser.new_tab_hooks if is_tab else ():
                hook(tab)
            replies += self.browser.overrides.sync(channel)
        finally:
            channel.submit("Runtime.runIfWaitingForDebugger")
        if is_tab:
            tab.setup = replies
            self.workers.update()
            self.sync_auto_attach()
        return None

    def _follow_frames(self, channel: TabChannel) -> list[Reply]:
        load = partial(frames.load_tree, channel)
        return [
            channel.submit("Page.enable"),
            channel.then("Page.getFrameTree", None, lambda got: load(got["frameTree"])),
            channel.submit("Page.setLifecycleEventsEnabled", {"enabled": True}),
            channel.submit("Emulation.setFocusEmulationEnabled", {"enabled": True}),
        ]

    def _detached(self, session_id: str) -> None:
        channel = self.channels.pop(session_id, None)
        if isinstance(channel, WorkerChannel):
            self.workers.detached(channel)
            return
        if not isinstance(channel, TabChannel):
            if channel:
                channel.close(TabGone("The target of this session was closed or detached."))
            return
        tab = channel.tab
        if channel.target_id != tab.target_id:
            tab.channels = [each for each in tab.channels if each is not channel]
        elif channel.private:
            self._closed(tab)
        channel.close(channel.closed_error())

    def _closed(self, tab: Tab) -> None:
        self._closing.add(tab.target_id)
        self.tabs.pop(tab.target_id, None)
        tab.gone = tab.closed_error()
        for session_id, channel in self.channels.copy().items():
            if isinstance(channel, TabChannel) and channel.tab is tab:
                del self.channels[session_id]
                channel.close(tab.gone)
        tab.end()
        self.workers.update()
        self.contexts.note_tab_closed(tab.context)
        self.sync_auto_attach()
        self.browser.announce_tabs()

    def _crashed(self, target_id: str) -> None:
        # A crashed target stays attached and answers nothing.
        tab = self.tabs.get(target_id)
        if tab and tab.crashed:  # Chrome says it twice, and a `reload` may be under way by now
            return
        hint = "Run `reload` or `open URL`."
        error: Error = TabGone("The frame or worker crashed.", hint, code="tab_crashed")
        if tab:
            tab.crashed, tab.dialog = True, None
            error = Blocker("crash", tab).error()
            tab.responsiveness.reset(error)
        for channel in self.channels.copy().values():
            if channel.target_id == target_id:
                if tab:
                    channel.fail_pending(error)
                else:
                    channel.close(error)
