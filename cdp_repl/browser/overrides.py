"""The one way in which a setting reaches every target under its scope, present and future.

A feature keeps a setting as state of a connection, a context or a tab, and registers a function
that turns the settings in `channel.scopes` into commands. They are sent to a new target before it
runs, and the difference is sent whenever a setting changes.
"""

import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from cdp_repl.browser.channel import TargetChannel
from cdp_repl.browser.state import HoldsState
from cdp_repl.errors import CDPError, TabBlocked, Timeout
from cdp_repl.wire.connection import Json, Reply
from cdp_repl.wire.deadline import deadline

if TYPE_CHECKING:
    from cdp_repl.browser.browser import Browser

# Seconds. A worker that is stopped or busy takes its commands when it next runs.
_WORKER_TIMEOUT = 1


class Command(NamedTuple):
    """One command that a session should be under.

    Attributes:
        undo: The method and parameters that end its effect.
        after: Sends what must follow it before a new target runs. It must not block.
        answered: Is given its result, on the pump.
    """

    method: str
    params: Json
    undo: tuple[str, Json] | None = None
    after: Callable[[TargetChannel], object] | None = None
    answered: Callable[[TargetChannel, Json], object] | None = None


Source = Callable[[TargetChannel], Iterable[Command]]


def auto_attach(*, hold: bool, types: list[Json] | None = None) -> Json:
    """The parameters of Target.setAutoAttach. With `hold`, a new target waits for us."""
    params: Json = {"autoAttach": True, "waitForDebuggerOnStart": hold, "flatten": True}
    return params | {"filter": types} if types else params


class Overrides:
    """Keeps each private session in step with the commands that it should be under.

    Attributes:
        recording: What every target is sent so that we hear of its work.
        settings: What users have set. While there is any, new targets are held until they have it.
    """

    def __init__(self, browser: "Browser") -> None:
        self.recording: list[Source] = []
        self.settings: list[Source] = []
        self._browser = browser
        self._lock = threading.Lock()

    def sync(self, channel: TargetChannel) -> list[Reply]:
        """Send what has changed. It does not wait, and so may run on the pump."""
        with self._lock:
            settings = [command for source in self.settings for command in source(channel)]
            now = [command for source in self.recording for command in source(channel)]
            channel.has_settings = bool(settings)
            now += [*settings, self._attach_to_children(channel)]
            if channel.is_runtime:  # it has only V8's domains
                now = [each for each in now if each.method.startswith(("Runtime.", "Debugger."))]
            before, channel.in_force = channel.in_force, now
            methods = {command.method for command in now}
            ended = [old.undo for old in before if old.undo and old.method not in methods]
            replies = [channel.submit(*undo) for undo in ended]
            for new in now:
                if new not in before:
                    replies.append(_send(channel, new))
                    if new.after:
                        new.after(channel)
            return replies

    def wait_for_sync(self) -> None:
        """Let a `sync` on another thread end. A command's events can come before its `after`."""
        with self._lock:
            pass

    def repeat(self, method: str) -> None:
        """Send a command again wherever it is in force, as something else has undone it."""
        for channel in self._browser.live.private_channels:
            for command in channel.in_force:
                if command.method == method:
                    channel.submit(method, command.params)

    def apply(self, scope: HoldsState) -> None:
        """Bring the targets under a scope in step, and raise what the tab in use refused.

        Other tabs are not waited for: a frozen one would hold up the command, and each carries
        this out before whatever we send it next.
        """
        targets = self._browser.live
        sent = {each: self.sync(each) for each in targets.private_channels if scope in each.scopes}
        targets.sync_auto_attach()
        tabs = [tab for tab in targets.tabs.copy().values() if tab.channels and scope in tab.scopes]
        in_use = tabs[0] if len(tabs) == 1 else self._browser.active
        for channel, replies in sent.items():
            if channel.shows_documents and channel.tabs == [in_use] and channel.tabs[0].can_answer:
                _raise_refusal(replies)
        with suppress(Timeout, TabBlocked), deadline(_WORKER_TIMEOUT):
            for channel, replies in sent.items():
                for reply in () if channel.shows_documents else replies:
                    reply.exception()

    def _attach_to_children(self, channel: TargetChannel) -> Command:
        # A held target waits for as long as Python is suspended, so a person's are held only if
        # a setting needs it. Ours always are, so that their first requests are recorded.
        # In a browser that we launched, the browser's own session brings the service workers.
        types = [{"type": "service_worker", "exclude": True}, {}] if self._browser.process else None
        params = auto_attach(hold=channel.is_ours or channel.has_settings, types=types)
        return Command("Target.setAutoAttach", params)


def _send(channel: TargetChannel, command: Command) -> Reply:
    if command.answered:
        return channel.then(command.method, command.params, partial(command.answered, channel))
    return channel.submit(command.method, command.params)


def _raise_refusal(replies: list[Reply]) -> None:
    for reply in replies:
        error = reply.exception()
        # Frames that share a process share its locale and time zone, which one of them sets.
        if isinstance(error, CDPError) and "already in effect" not in error.message:
            raise error
