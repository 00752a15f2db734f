"""Service workers and shared workers, which belong to a context and to no one tab."""

import time
from typing import TYPE_CHECKING

from cdp_repl.browser.channel import TargetChannel
from cdp_repl.browser.contexts import Context
from cdp_repl.browser.tab import Tab
from cdp_repl.errors import TabGone
from cdp_repl.urls import origin_key
from cdp_repl.wire.connection import Channel, Json, Reply

if TYPE_CHECKING:
    from cdp_repl.browser.targets import Targets

WORKER_TYPES = ("service_worker", "shared_worker")
# Chrome stops no worker that is attached, so we let go of one that no tab has used for this many
# seconds, which is how long Chrome lets one idle.
_IDLE_TIMEOUT = 30


def _tabs_served(context: Context, origin: str) -> list[Tab]:
    """The attached tabs that show an origin or are on their way to it, the active one last."""
    active = context.targets.browser.active
    tabs = [tab for tab in context.tabs if tab.channels and origin in tab.origins]
    return sorted(tabs, key=lambda tab: tab is active)


class WorkerChannel(TargetChannel):
    """Our session on a service or shared worker, or on a worker that one of those started.

    Attributes:
        set_up: Is answered once the browser has carried out our first commands.
        was_early: That was before the worker's script had come.
    """

    def __init__(self, context: Context, attached: Json) -> None:
        info = attached["targetInfo"]
        super().__init__(context, attached["sessionId"], info)
        self.set_up: Reply | None = None
        self.was_early = False
        self.last_used = time.monotonic()

    @property
    def tabs(self) -> list[Tab]:
        return _tabs_served(self.context, origin_key(self.url))


class Workers:
    """Attaches to the workers of our own contexts, and to those that an attached tab uses.

    The workers of a person's other sites are left alone.
    """

    def __init__(self, targets: "Targets") -> None:
        self.channels: dict[str, WorkerChannel] = {}
        self._targets = targets
        self._known: dict[str, Json] = {}
        self._attaching: dict[str, Reply] = {}

    def note(self, info: Json) -> None:
        self._known[info["targetId"]] = info
        if not self._targets.auto_attaches(info["type"]):
            self._attach_if_used(info)

    def forget(self, target_id: str) -> None:
        """A worker has ended. While anyone holds a dead shared worker, attaching crashes Chrome."""
        self._known.pop(target_id, None)
        if (channel := self.channels.get(target_id)) and channel.kind in WORKER_TYPES:
            self._detach(channel)

    def update(self) -> list[Reply]:
        """Follow a change in what the tabs show. Gives the attachments that are under way."""
        for info in self._known.copy().values():
            self._attach_if_used(info)
        now = time.monotonic()
        for channel in self.channels.copy().values():
            self._targets.browser.overrides.sync(channel)
            if channel.tabs:
                channel.last_used = now
            elif channel.target_id in self._known and (
                not channel.context.is_ours or now - channel.last_used > _IDLE_TIMEOUT
            ):
                self._detach(channel)
        return list(self._attaching.copy().values())

    def attached(self, parent: Channel, params: Json) -> None:
        """Take a new session on a worker, or let go of it."""
        targets, info = self._targets, params["targetInfo"]
        if isinstance(parent, WorkerChannel):
            return self._set_up(parent.context, params)
        if parent is not targets.control:
            # A tab's session on a worker ends with that tab. It only holds the worker until
            # a session of the browser's has set it up.
            if attaching := self._attach_if_used(info):
                return attaching.on_pump(lambda _: targets.release(parent, params))
            return targets.release(parent, params)
        context, origin = targets.contexts.of(info), origin_key(info["url"])
        is_ours = context.is_ours and not origin[0].endswith("extension")
        if info["targetId"] in self.channels or not (is_ours or _tabs_served(context, origin)):
            return targets.release(parent, params)
        return self._set_up(context, params)

    def detached(self, channel: WorkerChannel) -> None:
        self.channels.pop(channel.target_id, None)
        channel.close(
            TabGone(
                "The worker has ended.",
                "`worker list` lists the running workers.",
                code="frame_gone",
            )
        )

    def _detach(self, channel: WorkerChannel) -> None:
        self._targets.control.submit("Target.detachFromTarget", {"sessionId": channel.session_id})

    def _set_up(self, context: Context, params: Json) -> None:
        channel = WorkerChannel(context, params)
        self.channels[channel.target_id] = self._targets.channels[params["sessionId"]] = channel
        try:
            self._targets.browser.overrides.sync(channel)
            channel.set_up = self._targets.control.submit("Browser.getVersion")
        finally:
            channel.submit("Runtime.runIfWaitingForDebugger")

    def _attach_if_used(self, info: Json) -> Reply | None:
        target_id = info["targetId"]
        if target_id in self.channels or target_id in self._attaching:
            return self._attaching.get(target_id)
        if not _tabs_served(self._targets.contexts.of(info), origin_key(info["url"])):
            return None
        attach = {"targetId": target_id, "flatten": True}
        reply = self._targets.control.submit("Target.attachToTarget", attach)
        self._attaching[target_id] = reply
        reply.on_pump(lambda _: self._attaching.pop(target_id, None))
        return reply
