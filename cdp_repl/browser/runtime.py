"""Node, Deno and workerd: one target that runs JavaScript, with no page and no browser above it.

It stands where a tab does, so that whatever needs only V8 works on it unchanged.
"""

from contextlib import suppress
from typing import TYPE_CHECKING

from cdp_repl.browser.frames import Frame
from cdp_repl.browser.tab import Tab, TabChannel
from cdp_repl.errors import CDPError, Error
from cdp_repl.wire.connection import Json
from cdp_repl.wire.shared_session import SharedSession

if TYPE_CHECKING:
    from cdp_repl.browser.targets import Targets


class Runtime(Tab):
    """Its one frame stands for its main execution context.

    Attributes:
        product: As in `node.js/v22.12.0`.
        is_waiting: It waits for a debugger to let it run, as under `--inspect-brk`.
        has_ended: Its program has ended, and the process waits for us to disconnect.
    """

    noun = "process"

    def __init__(self, targets: "Targets", product: str, info: Json) -> None:
        super().__init__(targets, targets.browser.next_tab_id(), info)
        self.product = product
        self.is_waiting = self.has_ended = False
        self.shared = targets.connection.shared = SharedSession(targets.connection, targets.route)
        # Such a pause locks workerd up for good. Deno ends it, and then settles no promise.
        self.shared.pauses_in_commands = product.startswith("node")
        channel = TabChannel(self, self.shared.open(), info, private=True)
        targets.channels[str(channel.session_id)] = channel
        self.channels = [channel]
        self.main_frame = self.frames[self.target_id] = Frame(self.target_id, None, channel)
        self.raw = targets.adopt_raw(self, self.shared.open())
        self.responsiveness.start(channel)

    @property
    def subject(self) -> str:
        return "The process"

    def start(self) -> None:
        """Begin to hear of its console and its exit. A process that waits goes on waiting."""
        for reply in self.browser.overrides.sync(self.channel):
            reply.result()
        self.main_frame.context_id = self.shared.context_id
        with suppress(CDPError):  # workerd never waits, and exits only on a signal
            self.channel.call("NodeRuntime.notifyWhenWaitingForDisconnect", {"enabled": True})
            self.channel.call("NodeRuntime.enable")

    def on_event(self, method: str, params: Json) -> None:
        if method == "NodeRuntime.waitingForDebugger":
            self.is_waiting = True
        elif method == "NodeRuntime.waitingForDisconnect" or (
            method == "Runtime.executionContextDestroyed"
            and params["executionContextId"] == self.shared.context_id
        ):
            self.has_ended = True

    def refusal(self, what: str) -> Error:
        """The error for something that needs a page."""
        hint = (
            "`eval`, `js`, `console`, `errors`, `debug`, `sources`, `profiler`, `coverage` and "
            "`heap` work here. For a browser beside it, use another session."
        )
        message = f"{what} needs a page, and {self.product} has none."
        return Error(message, hint, code="unsupported")
