"""One screencast for all who watch a tab, which runs only while someone does."""

import base64
import itertools
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from functools import cached_property

from cdp_repl.browser.browser import Browser, SessionState
from cdp_repl.browser.tab import Tab, TabChannel
from cdp_repl.errors import DialogOpen
from cdp_repl.stream.config import Encoding
from cdp_repl.wire.connection import Json

_MAX_LATENESS = 5000  # ms; a frame that seems older means that the clock was set back
_ANIMATION = 8  # frames
_REST = 0.3  # seconds


@dataclass(frozen=True)
class Frame:
    """One picture of a page.

    Attributes:
        seq: Its number, which only rises.
        metadata: The viewport's size, scale and scroll, and `timestamp` in epoch milliseconds.
    """

    seq: int
    metadata: Json
    _base64: str = field(repr=False)

    @cached_property
    def data(self) -> bytes:
        """The JPEG or PNG."""
        return base64.b64decode(self._base64)

    def to_base64(self) -> str:
        """The picture as the browser sent it, as for a data: URL."""
        return self._base64


@dataclass(eq=False)
class Watcher:
    """Someone who wants frames.

    Attributes:
        deliver: Mostly called on the pump, so it must not block.
        tab: None to follow the active one.
    """

    deliver: Callable[[Frame], object]
    encoding: Encoding
    tab: Tab | None = None
    capture: "Capture | None" = None

    @property
    def is_served(self) -> bool:
        return bool(self.capture and self.capture.started)


@dataclass(eq=False)
class Capture:
    """One `Page.startScreencast`."""

    tab: Tab
    encoding: Encoding
    channel: TabChannel | None = None
    latest: Frame | None = None
    received: int = 0
    started: bool = False
    failure: BaseException | None = None

    def has_newer_than(self, frame: Frame) -> bool:
        """Chrome encodes several frames at once, so a plain one can overtake a detailed one."""
        newest = (self.latest or frame).metadata["timestamp"]
        return bool(0 < newest - frame.metadata["timestamp"] < _MAX_LATENESS)


class _SpareChannels(list[TabChannel]):
    """Kept until their tab closes: a session that detaches resets some of the tab's emulation."""


class Screencast(SessionState):
    """A CDP session has room for one screencast, so a second encoding of a tab gets its own."""

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser)
        self.watchers: list[Watcher] = []
        self._captures: dict[tuple[Tab, Encoding], Capture] = {}
        self._numbers = itertools.count(1)
        self._lock = threading.RLock()
        browser.listen("Page.screencastFrame", self._on_frame)
        browser.listen("Page.frameNavigated", self._retry)
        browser.tab_hooks.append(self._rearrange)

    @property
    def running(self) -> bool:
        return any(watcher.is_served for watcher in self.watchers)

    def add(self, watcher: Watcher) -> None:
        """Start its frames, with the current picture. It waits for nothing."""
        with self._lock:
            self.watchers = [*self.watchers, watcher]
            self._rearrange()

    def remove(self, watcher: Watcher) -> None:
        with self._lock:
            self.watchers = [each for each in self.watchers if each is not watcher]
            watcher.capture = None
            self._rearrange()

    def await_start(self, watcher: Watcher) -> None:
        """Block until its first frame has come. If none does, it is removed."""

        def has_frame() -> bool:
            capture = watcher.capture
            tab = watcher.tab or self.browser.active_tab
            if capture and capture.failure:
                raise capture.failure
            if tab.gone or tab.crashed:
                tab.check_usable()
            return bool(capture and capture.latest and capture.started)

        hint = "A browser draws nothing in a minimized window, or while the page is busy."
        try:
            self.browser.wait_until(has_frame, "the first picture of the page", hint)
        except BaseException:
            self.remove(watcher)
            raise

    def _rearrange(self) -> None:
        with self._lock:
            wanted = {watcher: self._key(watcher) for watcher in self.watchers}
            for unwanted in self._captures.keys() - wanted.values():
                if channel := self._captures.pop(unwanted).channel:
                    channel.submit("Page.stopScreencast")
            for watcher, key in wanted.items():
                capture = key and (self._captures.get(key) or self._open(*key))
                if capture is not watcher.capture:
                    watcher.capture = capture
                    if capture and capture.latest:
                        watcher.deliver(replace(capture.latest, seq=next(self._numbers)))

    def _key(self, watcher: Watcher) -> tuple[Tab, Encoding] | None:
        tab = watcher.tab or self.browser.active
        usable = tab and tab.channels and not tab.gone and not tab.targets.connection.lost
        return (tab, watcher.encoding) if tab and usable else None

    def _open(self, tab: Tab, encoding: Encoding) -> Capture:
        taken = [each.channel for each in self._captures.values()]
        free = [each for each in (tab.channel, *tab.state(_SpareChannels)) if each not in taken]
        capture = self._captures[tab, encoding] = Capture(tab, encoding)
        if free:
            self._start(capture, free[0])
        else:
            tab.targets.connection.root.then(
                "Target.attachToTarget",
                {"targetId": tab.target_id, "flatten": True},
                lambda attached: self._start_on_spare(capture, attached["sessionId"]),
            )
        return capture

    def _start_on_spare(self, capture: Capture, session_id: str) -> None:
        tab = capture.tab
        spare = tab.targets.channels[session_id] = TabChannel(
            tab, session_id, tab.info, private=True
        )
        with self._lock:
            tab.state(_SpareChannels).append(spare)
            if capture in self._captures.values():
                self._start(capture, spare)

    def _start(self, capture: Capture, channel: TabChannel) -> None:
        def answered(reply: Future[Json]) -> None:
            error = Future.exception(reply)
            # A dialog that opens fails the reply, but the screencast goes on.
            capture.failure = None if isinstance(error, DialogOpen) else error
            capture.started = not capture.failure
            self.browser.changed.notify()

        if capture.channel:
            channel.submit("Page.stopScreencast")
        capture.channel, capture.failure, capture.received = channel, None, 0
        params = capture.encoding.as_params()
        channel.submit("Page.startScreencast", params).on_pump(answered)

    def _retry(self, channel: TabChannel, params: Json) -> None:
        """A crashed tab, or one between two documents, refuses to start; its next page will."""
        with self._lock:
            for capture in self._captures.values():
                if capture.tab is channel.tab and capture.channel and capture.failure:
                    self._start(capture, capture.channel)

    def _refresh_at_rest(self, capture: Capture, seen: int = 0) -> None:
        """Chrome may never send the frame that ends an animation, but a new start does."""
        with self._lock:
            if capture not in self._captures.values() or capture.received < _ANIMATION:
                return
            if capture.received != seen:
                timer = threading.Timer(_REST, self._refresh_at_rest, (capture, capture.received))
                timer.name, timer.daemon = "cdp-repl screencast", True
                timer.start()
            elif capture.channel and capture.tab.can_answer:
                self._start(capture, capture.channel)
            else:
                capture.received = 0

    def _on_frame(self, channel: TabChannel, params: Json) -> None:
        channel.start("Page.screencastFrameAck", {"sessionId": params["sessionId"]})
        metadata = params["metadata"]
        metadata["timestamp"] = round(metadata.get("timestamp", time.time()) * 1000)
        metadata.pop("monotonicTimestamp", None)
        with self._lock:
            frame = Frame(next(self._numbers), metadata, params["data"])
            for watcher in self.watchers:
                capture = watcher.capture
                if capture and capture.channel is channel and not capture.has_newer_than(frame):
                    capture.latest, capture.started = frame, True
                    watcher.deliver(frame)
            for capture in self._captures.values():
                if capture.channel is channel:
                    capture.received += 1
                    if capture.received == _ANIMATION:
                        self._refresh_at_rest(capture)
