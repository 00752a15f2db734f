"""One screencast for all who watch a tab, which runs only while someone does."""

import base64
import itertools
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from functools import cached_property

from cdp_repl.browser.activity import TabActivity
from cdp_repl.browser.browser import Browser, SessionState
from cdp_repl.browser.tab import Tab, TabChannel
from cdp_repl.errors import DialogOpen
from cdp_repl.stream.config import Encoding
from cdp_repl.wire.connection import Json

_MAX_LATENESS = 5000  # ms; a frame that seems older means that the clock was set back
_ANIMATION = 8  # frames
_REST = 0.3  # seconds
# Seconds before a start is repeated: if it was refused, if it gave no picture, and at most.
_RETRY_REFUSED, _RETRY_SILENT, _RETRY_LONGEST = 0.05, 1, 5
_MAX_BACKOFF = 7  # doublings
_BETWEEN_DOCUMENTS = "Not attached to an active page"


def document_of(tab: Tab) -> str:
    """Names the document that a tab shows now, among all those of the session."""
    return f"{tab.id}.{tab.state(TabActivity).documents}"


@dataclass(frozen=True)
class Frame:
    """One picture of a page.

    Attributes:
        seq: Its number, which only rises.
        metadata: The viewport's size, scale and scroll, and `timestamp` in epoch milliseconds.
        document: Changes when the picture is of another tab, or of a tab's next document.
    """

    seq: int
    metadata: Json
    _base64: str = field(repr=False)
    document: str = ""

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

    @property
    def is_current(self) -> bool:
        """Whether its latest frame shows the page that is there now."""
        capture = self.capture
        return bool(capture and capture.is_current)


@dataclass(eq=False)
class Capture:
    """The screencast of one tab in one encoding, through all its restarts.

    Attributes:
        document: The one that its frames show. Chrome does not say, so each document gets a new
            start, and this follows once the browser has taken that up.
        requested: The document for which it was last started.
        starting: The reply to that start.
        retries: The starts since its last picture of the current document.
    """

    tab: Tab
    encoding: Encoding
    channel: TabChannel | None = None
    latest: Frame | None = None
    received: int = 0
    started: bool = False
    failure: BaseException | None = None
    document: str = ""
    requested: str = ""
    starting: Future[Json] | None = None
    retries: int = 0
    timer: threading.Timer | None = None

    @property
    def is_current(self) -> bool:
        shows_page = self.latest and self.latest.document == document_of(self.tab)
        return bool(shows_page and not self.failure and not self.tab.crashed)

    def cancel_timer(self) -> None:
        if self.timer:
            self.timer.cancel()
        self.timer = None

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
        browser.listen("Page.frameNavigated", self._on_navigated)
        browser.listen("Page.screencastVisibilityChanged", self._on_started)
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
            failure = capture.failure if capture else None
            if failure and _BETWEEN_DOCUMENTS not in str(failure):
                raise failure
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
                ended = self._captures.pop(unwanted)
                ended.cancel_timer()
                if ended.channel:
                    ended.channel.submit("Page.stopScreencast")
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
            with self._lock:
                if reply is not capture.starting:
                    return
                # A dialog that opens fails the reply, but the screencast goes on.
                capture.failure = None if isinstance(error, DialogOpen) else error
                capture.started = not capture.failure
                if capture.failure:
                    self._check_after(capture, _RETRY_REFUSED * 2**capture.retries)
                else:
                    capture.document = capture.requested
            self.browser.changed.notify()

        if capture.channel:
            channel.submit("Page.stopScreencast")
        capture.channel, capture.received = channel, 0
        capture.requested = document_of(capture.tab)
        self._check_after(capture, _RETRY_SILENT * 2**capture.retries)
        capture.starting = reply = channel.submit(
            "Page.startScreencast", capture.encoding.as_params()
        )
        reply.on_pump(answered)

    def _on_started(self, channel: TabChannel, params: Json) -> None:
        """The browser sends this as it starts. The reply comes from the page, maybe much later."""
        with self._lock:
            for capture in self._captures.values():
                if capture.channel is channel:
                    capture.document, capture.failure = capture.requested, None

    def _on_navigated(self, channel: TabChannel, params: Json) -> None:
        if "parentId" in params["frame"]:
            return
        with self._lock:
            for capture in self._captures.values():
                if capture.tab is channel.tab and capture.channel:
                    capture.retries = 0
                    self._start(capture, capture.channel)

    def _check_after(self, capture: Capture, seconds: float) -> None:
        capture.cancel_timer()
        if capture in self._captures.values():
            delay = min(seconds, _RETRY_LONGEST)
            timer = capture.timer = threading.Timer(delay, self._check, (capture, capture.received))
            timer.name, timer.daemon = "cdp-repl screencast", True
            timer.start()

    def _check(self, capture: Capture, seen: int) -> None:
        """Start again if the picture is not the page's, or if an animation has come to rest.

        Chrome refuses a start between two documents, and may never send the frame that ends an
        animation. A new start always sends one.
        """
        with self._lock:
            if capture.timer is not threading.current_thread() or not capture.channel:
                return
            capture.timer, tab = None, capture.tab
            if capture.is_current and capture.received < _ANIMATION:
                return
            is_starting = capture.starting and not capture.starting.done()
            is_moving = capture.is_current and capture.received != seen
            if is_starting or is_moving or not tab.can_answer:
                self._check_after(capture, _REST)
            else:
                capture.retries = min(capture.retries + 1, _MAX_BACKOFF)
                self._start(capture, capture.channel)

    def _on_frame(self, channel: TabChannel, params: Json) -> None:
        channel.start("Page.screencastFrameAck", {"sessionId": params["sessionId"]})
        metadata = params["metadata"]
        metadata["timestamp"] = round(metadata.get("timestamp", time.time()) * 1000)
        metadata.pop("monotonicTimestamp", None)
        with self._lock:
            for capture in [each for each in self._captures.values() if each.channel is channel]:
                capture.received += 1
                if capture.received == _ANIMATION:
                    self._check_after(capture, _REST)
                frame = Frame(next(self._numbers), metadata, params["data"], capture.document)
                if capture.has_newer_than(frame):
                    continue
                capture.latest, capture.started = frame, True
                if capture.is_current:
                    capture.retries = 0
                for watcher in self.watchers:
                    if watcher.capture is capture:
                        watcher.deliver(frame)
