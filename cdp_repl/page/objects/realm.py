"""Where the user's JavaScript runs, and the objects that we hold there."""

import threading
from collections import deque
from functools import cache
from pathlib import Path
from queue import SimpleQueue
from typing import Any, NamedTuple

from cdp_repl.browser.channel import TargetChannel
from cdp_repl.browser.frames import Frame
from cdp_repl.browser.responsiveness import OwnDebugger
from cdp_repl.browser.state import OwnedState
from cdp_repl.browser.tab import Tab, TabChannel
from cdp_repl.browser.targets import Targets
from cdp_repl.page.dom import values
from cdp_repl.wire.connection import Call, Channel, Json


@cache
def script(name: str, folder: Path = Path(__file__).parent) -> str:
    """The source of the one function in a JavaScript file."""
    text = (folder / f"{name}.js").read_text("utf-8")
    return text[text.index("\nexport ") :].removeprefix("\nexport ").rstrip()


class Realm(NamedTuple):
    """One execution context: a document's own world, a worker, or a runtime such as Node.

    Attributes:
        context_id: None for the session's default context, whichever that is at the time.
    """

    channel: TargetChannel
    context_id: int | None = None

    @classmethod
    def of(cls, frame: Frame) -> "Realm":
        if frame.id == frame.channel.target_id:
            return cls(frame.channel)
        frame.tab.browser.wait_until(lambda: frame.context_id, "the frame to allow scripts")
        return cls(frame.channel, frame.context_id)

    @classmethod
    def chosen(cls, tab: Tab) -> "Realm":
        """Where `eval` and `js` run: in the paused code, or else the chosen worker or frame."""
        if debugger := debugger_of(tab):
            return cls(debugger.channel, debugger.context_id)
        return cls(tab.script_channel) if tab.chosen_worker else cls.of(tab.scope)

    @property
    def tab(self) -> Tab | None:
        """The tab that it works for, if any."""
        return next(reversed(self.channel.tabs), None)

    @property
    def debugger(self) -> OwnDebugger | None:
        """Our debugger, while it has this realm paused. Nothing can be awaited then."""
        debugger = debugger_of(self.tab)
        return debugger if debugger and debugger.channel is self.channel else None

    @property
    def sender(self) -> Channel:
        """The channel, or in a pause one whose slow commands are not failed for that pause."""
        if debugger_of(self.tab):
            return Channel(self.channel.connection, self.channel.session_id)
        return self.channel

    def where(self, key: str = "contextId") -> Json:
        """The parameter that names it in a command."""
        return {} if self.context_id is None else {key: self.context_id}

    def exact_id(self) -> int | None:
        """Its context's id, also where it is a tab's default context."""
        channel = self.channel
        frame = isinstance(channel, TabChannel) and channel.tab.frames.get(channel.target_id)
        return self.context_id or (frame.context_id if frame else None)

    def value(self, remote: Json, receiver: "RemoteObject | None" = None) -> Any:
        """A Runtime.RemoteObject as a Python value, or as a JSObject, which then owns its id."""
        if "objectId" not in remote:
            return values.primitive(remote)
        from cdp_repl.page.objects.element import live  # `open` starts faster without it

        return live(RemoteObject(self, remote), receiver)


def debugger_of(tab: Tab | None) -> OwnDebugger | None:
    pause = tab.responsiveness.pause if tab else None
    return pause.debugger if pause else None


def release(channel: Channel, object_id: str) -> None:
    """Let the page free an object. Nobody waits for the answer."""
    channel.connection.send(Call(channel, "Runtime.releaseObject"), {"objectId": object_id})


class RemoteObject:
    """An object in a realm, which the realm may free once this is dropped.

    Attributes:
        remote: Its Runtime.RemoteObject, as it was described when we got it.
    """

    __slots__ = ("_releaser", "id", "realm", "remote")

    def __init__(self, realm: Realm, remote: Json) -> None:
        self.realm = realm
        self.remote = remote
        self.id: str = remote["objectId"]
        self._releaser = Releaser.of(realm.channel)
        self._releaser.start()

    @property
    def kind(self) -> str:
        """V8's subtype, such as `array` or `map`, or else its type. A proxy's is its target's."""
        kind = str(self.remote.get("subtype", self.remote["type"]))
        if kind == "proxy":
            return self.description.removeprefix("Proxy(").removesuffix(")").lower()
        return kind

    @property
    def description(self) -> str:
        return str(self.remote.get("description", ""))

    def __del__(self) -> None:
        self._releaser.drop(self.realm.channel, self.id)


class Releaser(OwnedState[Targets]):
    """Releases dropped objects, on a thread of its own.

    The collector may drop one while its thread holds the socket's lock, so `drop` sends nothing.
    """

    def __init__(self, owner: Targets) -> None:
        super().__init__(owner)
        self._dropped: deque[tuple[Channel, str]] = deque()
        self._wake = SimpleQueue[bool]()  # its `put` is safe in `__del__`
        self._thread: threading.Thread | None = None
        self._lock = threading.RLock()

    @classmethod
    def of(cls, channel: TargetChannel) -> "Releaser":
        return channel.context.targets.state(cls)

    def start(self) -> None:
        if not self._thread:
            with self._lock:
                if not (self._thread or self.owner.connection.lost):
                    self._thread = threading.Thread(
                        target=self._run, name="cdp-repl release", daemon=True
                    )
                    self._thread.start()

    def drop(self, channel: Channel, object_id: str) -> None:
        if not (channel.gone or channel.connection.lost):
            self._dropped.append((channel, object_id))
            if self._wake.empty():
                self._wake.put(True)

    def flush(self) -> None:
        """Send the releases now, so that they come before this thread's next command."""
        with self._lock:
            while self._dropped:
                release(*self._dropped.popleft())

    def close(self) -> None:
        if thread := self._thread:
            self._wake.put(False)
            thread.join(1)

    def _run(self) -> None:
        while self._wake.get():
            self.flush()
