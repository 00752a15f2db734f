"""The view in a notebook's cell.

Everything can go over the widget's comm, so it works wherever the notebook does. But that is
slower, and an older kernel reads no comm while it is busy, so a front end on the kernel's machine
moves to a WebSocket of its own.
"""

import asyncio
import time
from collections.abc import Sequence
from concurrent.futures import Future
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import publish_display_data

from cdp_repl.browser.browser import Browser, SessionState
from cdp_repl.errors import missing_extra
from cdp_repl.stream import early_messages, web
from cdp_repl.stream.client import Client
from cdp_repl.stream.feed import Feed
from cdp_repl.stream.last_picture import LastPicture
from cdp_repl.stream.pick import Picked
from cdp_repl.stream.screencast import Frame
from cdp_repl.stream.server import Servers
from cdp_repl.stream.steering import Steering
from cdp_repl.wire.connection import Json

try:
    from anywidget import AnyWidget
except ImportError:
    raise missing_extra("view", "The view in a notebook") from None

LEASE = 15  # seconds for which an idle kernel serves a front end that has fallen silent
_WHILE_IDLE = {"pacing": "ack", "maxFps": 30}
_WHILE_BUSY = {"pacing": "push", "maxFps": 15}  # an ack might wait for the cell


class _Relay(Client):
    """Serves a view's front ends for as long as one is looking. Runs on the feed's loop."""

    def __init__(self, view: "View", feed: Feed, socket_url: str) -> None:
        super().__init__(trusted=True, is_viewer=True)
        self.picture = LastPicture()
        self._view = view
        self._feed = feed
        self._socket_url = socket_url
        self._steering = Steering(feed, self)
        self.is_busy = False
        self._watching: set[str] | None = None  # None until a front end is heard from
        self._heard_at = time.monotonic()
        self._news = asyncio.Event()

    async def send_messages(self, messages: Sequence[Json]) -> None:
        self._view.send({"messages": list(messages)})

    async def send_frame(self, frame: Frame) -> None:
        message = {"type": "frame", "seq": frame.seq, "metadata": frame.metadata}
        message |= {"document": frame.document, "pushed": self.is_busy}
        self._view.send({"messages": [message]}, [frame.data])

    def note_cell(self, is_running: bool) -> None:
        self.is_busy, self._heard_at = is_running, time.monotonic()
        self.configure(_WHILE_BUSY if is_running else _WHILE_IDLE)

    def hear(self, message: Json) -> None:
        self._heard_at = time.monotonic()
        if message.get("type") != "presence":
            self._steering.obey(message)
            return
        before, name = self._watching or set(), str(message.get("view"))
        self._watching = before | {name} if message.get("watching") else before - {name}
        self._acked = self._sent  # a frame that nobody drew gets no ack
        if message.get("hello"):
            self._greet()
        self._wake.set()
        self._news.set()

    @property
    def _is_wanted(self) -> bool:
        is_fresh = self.is_busy or time.monotonic() - self._heard_at < LEASE
        return is_fresh and self._watching != set()

    def _greet(self) -> None:
        # In a message, because a widget's state may be saved with the notebook.
        self._view.send({"socket": self._socket_url, "picture": self.picture.name})
        self._feed.greet(self)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._steering.keep_injecting())
            tasks.create_task(self.picture.keep_current(lambda: self._feed.frame))
            while True:
                self._news.clear()
                if self._is_wanted:
                    await self._serve()
                    self._watching = set()
                else:
                    await self._news.wait()

    async def _serve(self) -> None:
        async with self._feed.serving(self):
            sending = asyncio.create_task(self.keep_sending())
            try:
                while self._is_wanted:
                    if self._watching is None:  # its hello may be queued behind a long cell
                        self._greet()
                    await asyncio.sleep(0.5)
            finally:
                sending.cancel()


class _Views(SessionState):
    current: tuple["View", ...] = ()

    def close(self) -> None:
        for view in self.current:
            view.close()


class View(AnyWidget):
    """The live page in a notebook. `close()` ends it."""

    _esm = web.script("widget")
    _css = (web.ASSETS / "viewer.css").read_text("utf-8")
    _running: Future[None] | None = None

    def __init__(self, browser: Browser) -> None:
        socket_url = browser.state(Servers).open_private().address("ws")
        super().__init__()
        self._feed = browser.state(Feed)
        self._relay = _Relay(self, self._feed, socket_url)
        shell: Any = get_ipython()
        self._events, self._kernel, self._comm_id = shell.events, shell.kernel, self.model_id
        self._events.register("pre_run_cell", self._before_cell)
        self._events.register("post_run_cell", self._after_cell)
        if not early_messages.listen(self._kernel, self._comm_id, self._hear):
            self.on_msg(lambda _, message, __: self._hear(message))
        browser.state(_Views).current += (self,)
        self._before_cell()  # one is running now
        self._running = self._feed.loop.start(self._relay.run())

    @property
    def picked(self) -> Picked | None:
        """The element that was last picked, with its `ref`, `locator` and `code`."""
        return self._feed.picker.latest

    def close(self) -> None:
        if running := self._running:
            self._running = None
            running.cancel()
            early_messages.stop_listening(self._kernel, self._comm_id)
            self._events.unregister("pre_run_cell", self._before_cell)
            self._events.unregister("post_run_cell", self._after_cell)
            views = self._feed.browser.state(_Views)
            views.current = tuple(each for each in views.current if each is not self)
        super().close()

    def __repr__(self) -> str:
        return "<The live view. Run the cell to see it; `view --url` gives an address instead.>"

    def _ipython_display_(self) -> None:
        self._relay.picture.show()
        publish_display_data(*self._repr_mimebundle_() or ({}, {}))  # type: ignore[no-untyped-call, unused-ignore]

    def _hear(self, message: Json) -> bool:
        self._feed.loop.call(self._relay.hear, message)
        return self._relay.is_busy

    def _before_cell(self, *_: object) -> None:
        self._feed.loop.call(self._relay.note_cell, True)

    def _after_cell(self, *_: object) -> None:
        self._feed.loop.call(self._relay.note_cell, False)
