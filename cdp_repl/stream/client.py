"""What waits to be sent to one viewer, and when it goes. Runs on the feed's loop."""

import asyncio
import math
import time
from collections import deque
from collections.abc import Iterable, Sequence

from cdp_repl.stream import inputs
from cdp_repl.stream.screencast import Frame
from cdp_repl.wire.connection import Json

MAX_WAITING = 1000
MAX_FPS = 120
_STEERING_TIME = 3  # seconds after its input for which a client gets every frame
_STATE = ("status", "tabs", "url")


def _without_cause(message: Json) -> Json:
    """An error may quote anything that the user's code holds."""
    return {name: value for name, value in message.items() if name != "error"}


class Client:
    """One slot for the newest frame and a bounded queue for the rest, so a slow one costs little.

    A subclass does the sending.

    Attributes:
        trusted: It has shown a token or sits in the user's notebook, so it may open any URL,
            and read why a command failed.
        wants_history: It is first sent the latest commands and console messages.
        is_viewer: It is our own viewer, which gets a heartbeat and draws what the browser would.
        shared_interval: Seconds between frames while it only watches, among many.
    """

    def __init__(
        self, *, trusted: bool, wants_history: bool = False, is_viewer: bool = False
    ) -> None:
        self.trusted = trusted
        self.wants_history = wants_history
        self.is_viewer = is_viewer
        self._steered_at = -math.inf
        self.shared_interval = 0.0
        self._is_pacing = False
        self._frame: Frame | None = None
        self._waiting: deque[Json] = deque()
        self._overtaken: dict[str, Json] = {}
        self._interval = 0.0
        self._needs_acks = False
        self._sent = self._acked = 0
        self._sent_at = 0.0
        self._wake = asyncio.Event()

    async def send_messages(self, messages: Sequence[Json]) -> None:
        raise NotImplementedError

    async def send_frame(self, frame: Frame) -> None:
        raise NotImplementedError

    def offer(self, frame: Frame | None) -> None:
        self._frame = frame
        if not self._is_pacing:
            self._wake.set()

    def note_input(self) -> None:
        self._steered_at = time.monotonic()
        if self._is_pacing:
            self._wake.set()

    def tell(self, messages: Iterable[Json]) -> None:
        """Queue messages. Past the bound the oldest go, but never the last word on the state."""
        self._waiting.extend(messages if self.trusted else map(_without_cause, messages))
        while len(self._waiting) > MAX_WAITING:
            if (oldest := self._waiting.popleft())["type"] in _STATE:
                self._overtaken[oldest["type"]] = oldest
        self._wake.set()

    def configure(self, message: inputs.Message) -> None:
        pacing = inputs.choice(
            message, "pacing", ("push", "ack"), "ack" if self._needs_acks else "push"
        )
        if message.get("maxFps") is not None:
            if (fps := inputs.number(message, "maxFps")) < 0:
                raise inputs.wrong("maxFps", message["maxFps"], f"from 0 to {MAX_FPS}")
            self._interval = fps and 1 / max(1, min(fps, MAX_FPS))
        if not self._needs_acks:  # frames that were pushed before now need none
            self._acked = self._sent
        self._needs_acks = pacing == "ack"
        self._wake.set()

    def acknowledge(self, message: inputs.Message) -> None:
        self._acked = max(self._acked, min(inputs.whole(message, "seq", None), self._sent))
        self._wake.set()

    def _time_to_next_frame(self) -> float:
        now = time.monotonic()
        shared = self.shared_interval if now - self._steered_at > _STEERING_TIME else 0
        return self._sent_at + max(self._interval, shared) - now

    async def keep_sending(self) -> None:
        while True:
            self._wake.clear()
            if self._waiting:
                messages = [*self._overtaken.values(), *self._waiting]
                self._overtaken.clear()
                self._waiting.clear()
                await self.send_messages(messages)
            frame, delay = self._frame, self._time_to_next_frame()
            if frame is None or (self._needs_acks and self._acked < self._sent):
                await self._wake.wait()
            elif delay > 0:
                self._is_pacing = True
                timer = asyncio.get_running_loop().call_later(delay, self._wake.set)
                await self._wake.wait()
                timer.cancel()
                self._is_pacing = False
            else:
                self._frame, self._sent, self._sent_at = None, frame.seq, time.monotonic()
                await self.send_frame(frame)
