"""Pictures of a tab for the steps of a timeline. No step waits for one, or races would hide."""

import threading
import time

from cdp_repl.browser.tab import Tab
from cdp_repl.stream.config import Encoding
from cdp_repl.stream.screencast import Frame, Screencast, Watcher

_ENCODING = Encoding("jpeg", 50, 800, 800, 1)
# Seconds after a step in which a new frame is still of its making; longer after a new start.
_SOON, _RESTARTED = 0.1, 1.0
_MAX_FRAMES_IN_A_STEP = 8  # or an animation would be encoded for the whole run


class Picture:
    """The first frame soon after a step, or else the last before it ended."""

    def __init__(self, frame: Frame | None, until: float) -> None:
        self.frame, self.until = frame, until


class Pictures:
    def __init__(self, tab: Tab) -> None:
        self._screencast = tab.browser.state(Screencast)
        self._watcher = Watcher(self._arrived, _ENCODING, tab)
        self._latest: Frame | None = None
        self._waiting: list[Picture] = []
        self._count = 0
        self._is_current = False
        self._lock = threading.Lock()
        self._screencast.add(self._watcher)

    def take(self) -> Picture:
        is_stopped = self._watcher not in self._screencast.watchers
        patience = _SOON if self._is_current else _RESTARTED
        with self._lock:
            now, self._count = time.monotonic(), 0
            picture = Picture(self._latest, now + patience)
            self._waiting = [*(each for each in self._waiting if each.until > now), picture]
        if is_stopped:
            self._screencast.add(self._watcher)
        return picture

    @property
    def seconds_to_wait(self) -> float:
        """For a first frame. A page that has one and is still will send no other."""
        return (
            0
            if self._is_current
            else max((it.until - time.monotonic() for it in self._waiting), default=0)
        )

    def stop(self) -> None:
        self._screencast.remove(self._watcher)
        self._is_current = False

    def _arrived(self, frame: Frame) -> None:
        with self._lock:
            waiting, self._waiting, self._latest = self._waiting, [], frame
            self._count, self._is_current = self._count + 1, True
        for each in waiting:
            if each.until > time.monotonic() or not each.frame:
                each.frame = frame
        if self._count > _MAX_FRAMES_IN_A_STEP:
            self.stop()
