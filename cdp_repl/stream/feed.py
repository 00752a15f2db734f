"""Telling a session's viewers what happens in it."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from cdp_repl.browser.browser import Browser, SessionState
from cdp_repl.browser.tab import Tab
from cdp_repl.commands import Action, ActionLog
from cdp_repl.devtools.console import ConsoleFeed, Message
from cdp_repl.devtools.console.record import TabConsole
from cdp_repl.redaction import DEFAULT
from cdp_repl.stream import messages
from cdp_repl.stream.client import MAX_WAITING, Client
from cdp_repl.stream.config import Encoding
from cdp_repl.stream.loop import Loop
from cdp_repl.stream.notices import report_notices
from cdp_repl.stream.pick import Picker
from cdp_repl.stream.recording import Recorder
from cdp_repl.stream.screencast import Frame, Screencast, Watcher, document_of
from cdp_repl.wire.connection import Json, Reply

MAX_RAW_PER_SECOND = 20
# More clients than this share so many frames a second, so that a crowd does not slow the session.
MAX_FULL_RATE_CLIENTS, SHARED_FRAMES_PER_SECOND = 5, 200
HISTORY = 100
_HEARTBEAT = {"type": "heartbeat"}
_GATHER = 0.02  # seconds for which news is held, so that a burst wakes the loop once
_POLL = 1
_FIRST_FRAME_PATIENCE = 1
_STATE_EVENTS = (
    "Page.frameStartedNavigating",
    "Page.frameNavigated",
    "Page.frameStoppedLoading",
    "Page.navigatedWithinDocument",
    "Page.javascriptDialogOpening",
    "Page.javascriptDialogClosed",
    "Inspector.targetCrashed",
)


class Feed(SessionState):
    """Hooks on any thread hand news to the loop, where all the rest runs."""

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser)
        self.loop = Loop()
        self.encoding = Encoding.chosen()
        self.picker = Picker(browser)
        self._screencast = browser.state(Screencast)
        self._recorder = browser.state(Recorder)
        self._clients: set[Client] = set()
        self._present = 0
        self._watcher: Watcher | None = None
        self._frame: Frame | None = None
        self._viewport = (0, 0)
        self._zoom = 1.0
        self._said: list[Json] = []
        self._console_tab: str | None = None
        self._news: deque[Json] = deque(maxlen=MAX_WAITING)
        self._flush_is_due = False
        self._asking: Reply | None = None
        self._raw_shown: deque[Action] = deque(maxlen=MAX_RAW_PER_SECOND)
        browser.tab_hooks.append(self.nudge)
        for method in _STATE_EVENTS:
            browser.listen(method, lambda *_: self.nudge())
        browser.listen("Page.loadEventFired", lambda *_: self.loop.call(self._ask))
        browser.state(ActionLog).observers += (self._on_action,)
        browser.state(ActionLog).refusal_observers += (self._on_refusal,)
        report_notices(browser, self._add_news)
        logged = browser.state(ConsoleFeed)
        logged.message_observers += (lambda each: self._on_logged(messages.console, each),)
        logged.error_observers += (lambda each: self._on_logged(messages.page_error, each),)

    @property
    def is_watched(self) -> bool:
        return bool(self._present)

    @property
    def frame(self) -> Frame | None:
        """The latest, while anyone watches."""
        return self._frame

    @asynccontextmanager
    async def serving(self, client: Client) -> AsyncIterator[None]:
        """Keep a client informed during the block, starting with the state and the picture."""
        self._present += 1
        self.browser.viewers += client.is_viewer
        try:
            if self._present == 1:
                self._start()
            if self.browser.active and self.browser.connected:
                with suppress(TimeoutError):  # so that the first status has the true viewport
                    async with asyncio.timeout(_FIRST_FRAME_PATIENCE):
                        await self._has_frame.wait()
            self._flush()
            self._clients.add(client)
            self.greet(client)
            if client.wants_history:
                client.tell(DEFAULT.json([*self._past_commands(), *self._past_console()]))
            yield
        finally:
            self._clients.discard(client)
            self.browser.viewers -= client.is_viewer
            self._present -= 1
            if not self._present:
                self._stop()

    def greet(self, client: Client) -> None:
        if client in self._clients:
            client.tell(self._said + [_HEARTBEAT] * client.is_viewer)
            client.offer(self._frame)

    def nudge(self) -> None:
        """Something may have changed. From any thread."""
        if self._present and not self._flush_is_due:
            self._flush_is_due = True
            self.loop.call(lambda: asyncio.get_running_loop().call_later(_GATHER, self._flush))

    def _start(self) -> None:
        self._flush_is_due = False
        self._has_frame = asyncio.Event()
        watcher = self._watcher = Watcher(
            lambda frame: self.loop.call(self._on_frame, watcher, frame), self.encoding
        )
        self._screencast.add(watcher)
        self._polling = asyncio.create_task(self._poll())

    def _stop(self) -> None:
        assert self._watcher
        self._polling.cancel()
        self._screencast.remove(self._watcher)
        self._watcher = self._frame = None
        self._news.clear()

    def _on_frame(self, watcher: Watcher, frame: Frame) -> None:
        if watcher is not self._watcher:
            return
        self._frame = frame
        self._has_frame.set()
        viewport = round(frame.metadata["deviceWidth"]), round(frame.metadata["deviceHeight"])
        # A frame must not overtake the news of its size, or of the tab that it shows.
        if viewport != self._viewport or self._flush_is_due or not self._was_screencasting:
            self._viewport = viewport
            self._tell_state()
        count = len(self._clients)
        interval = count / SHARED_FRAMES_PER_SECOND if count > MAX_FULL_RATE_CLIENTS else 0
        for client in self._clients:
            client.shared_interval = interval
            client.offer(frame)

    @property
    def _was_screencasting(self) -> bool:
        return bool(self._said and self._said[0]["screencasting"])

    def _on_action(self, action: Action) -> None:
        if self._present and (action.verb or self._admits_raw(action)):
            word = messages.command if action.seconds is None else messages.result
            self._add_news(word(action))

    def _on_refusal(self, action: Action) -> None:
        self._add_news(messages.command(action), messages.result(action))

    def _add_news(self, *news: Json) -> None:
        if self._present:
            self._news.extend(news)
            self.nudge()

    def _admits_raw(self, action: Action) -> bool:
        """A loop of raw commands is faster than anyone reads, and must not be slowed."""
        shown = self._raw_shown
        if action.seconds is not None:
            return bool(action.notes.get("streamed"))
        if len(shown) == shown.maxlen and time.time() - shown[0].time < 1:
            return False
        shown.append(action)
        action.notes["streamed"] = True
        return True

    def _on_logged(self, word: Callable[[Message], Json], message: Message) -> None:
        if self._present and (tab := self.browser.active) and tab.id == message.tab:
            self._add_news(word(message))

    def _flush(self) -> None:
        self._flush_is_due = False
        self._tell_state()
        self._tell([self._news.popleft() for _ in range(len(self._news))])
        if (tab := self._tab()) and tab.id != self._console_tab:
            self._console_tab = tab.id
            for client in self._clients:
                if client.wants_history:
                    client.tell(DEFAULT.json([{"type": "console_reset"}, *self._past_console()]))

    def _tell_state(self) -> None:
        tab = self._tab()
        state = [self._status(tab), messages.tabs(self.browser)]
        if tab:
            state.append({"type": "url", "url": messages.address(tab.url)})
        else:
            self._frame = None
        self._tell([each for each in state if each not in self._said])
        self._said = state

    def _tell(self, news: list[Json]) -> None:
        news = DEFAULT.json(news)
        for client in self._clients if news else ():
            client.tell(news)

    def _tab(self) -> Tab | None:
        tab = self.browser.active
        return tab if tab and self.browser.connected and not tab.gone else None

    def _status(self, tab: Tab | None) -> Json:
        return {
            "type": "status",
            "connected": self.browser.connected,
            "screencasting": bool(self._watcher and self._watcher.is_served),
            "document": document_of(tab) if tab else None,
            "viewportWidth": self._viewport[0],
            "viewportHeight": self._viewport[1],
            "zoom": self._zoom,
            "recording": self._recorder.is_recording,
            "picking": bool(self.picker.waiting),
            "lost": messages.loss(self.browser),
            "loading": bool(messages.loading(tab)),
            "crashed": bool(tab and tab.crashed),
            "paused": messages.pause(tab.responsiveness.pause if tab else None),
            "dialog": messages.dialog(tab),
        }

    async def _poll(self) -> None:
        while True:
            self._ask()
            for client in self._clients:
                if client.is_viewer:
                    client.tell([_HEARTBEAT])
            await asyncio.sleep(_POLL)

    def _ask(self) -> None:
        """Chrome sends no event when a title or the zoom changes."""
        self.nudge()
        tab = self._tab()
        if tab is None or not self._present:
            return

        def note_titles(answer: Json) -> None:
            for info in answer["targetInfos"]:
                if listed := tab.targets.tabs.get(info["targetId"]):
                    listed.info = info
            self.nudge()

        def note_zoom(answer: Json) -> None:
            self._zoom = answer["cssVisualViewport"].get("zoom", 1.0)
            self.nudge()

        tab.targets.control.then("Target.getTargets", None, note_titles)
        if self._asking:
            self._asking.cancel()  # a page that hangs answers nothing
        self._asking = tab.channel.then("Page.getLayoutMetrics", None, note_zoom)

    def _past_commands(self) -> list[Json]:
        log = self.browser.state(ActionLog)
        announced = [each for each in log.history.items() if each.is_announced]
        actions = sorted([*announced[-HISTORY:], *log.refused.copy()], key=lambda each: each.time)
        words = messages.command, messages.result
        return [word(each) for each in actions[-HISTORY:] for word in words]

    def _past_console(self) -> list[Json]:
        if not (tab := self._tab()):
            return []
        kept = tab.state(TabConsole)
        logged = [*map(messages.console, kept.messages.items()[-HISTORY:])]
        logged += [messages.page_error(error) for error, _ in kept.errors.items()[-HISTORY:]]
        return sorted(logged, key=lambda each: each["timestamp"])
