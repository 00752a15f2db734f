"""Which of the frames that a page sent on a WebSocket still wait for an answer.

The protocol pairs no frames, so any frame that comes back counts as the answer, unless it is
known to be a heartbeat or a notice. Frames that differ only in their digits have the same *shape*.
"""

import re
from dataclasses import dataclass

_SHORT = 120  # characters; heartbeats and acknowledgements are no longer
_MAX_SHAPES = 50
_REPLY_TIME = 0.05
# A page that waits for an answer does not send the same thing so often, over so many seconds.
_ONE_WAY_FRAMES, _ONE_WAY_SECONDS = 4, 1
_HEARTBEAT = re.compile(r"(?<![a-z])(ping|pong|heart_?beat|keep[-_]?alive)(?![a-z])|^\s*$", re.I)
_DIGITS = re.compile(r"\d+")


@dataclass
class _Unanswered:
    since: float
    frames: int = 0


class SocketFrames:
    """One socket's exchanges. Only the pump changes it. Times are on the monotonic clock.

    Attributes:
        connecting_since: When it was made, until its handshake is answered.
    """

    def __init__(self, url: str, frame_id: str, now: float) -> None:
        self.url = url
        self.frame_id = frame_id
        self.connecting_since: float | None = now
        self._unanswered: dict[str, _Unanswered] = {}
        self._one_way: set[str] = set()
        self._answered: dict[str, str | None] = {}  # by a short frame's shape; None if unprompted
        self._repeat_at = -_REPLY_TIME

    @property
    def waiting_since(self) -> float | None:
        """When it last began to wait, for its handshake or for an answer."""
        sent = (each.since for each in self._unanswered.copy().values())
        return max(sent, default=self.connecting_since)

    def sent(self, payload: str, now: float) -> None:
        shape = _shape(payload)
        is_reply = len(payload) <= _SHORT and now - self._repeat_at < _REPLY_TIME
        # A feed may ask for its next rows as soon as it has the last.
        is_reply &= shape not in self._answered.values()
        if is_reply or shape in self._one_way or self._is_heartbeat(payload):
            return
        if shape not in self._unanswered and len(self._unanswered) >= _MAX_SHAPES:
            return
        waiting = self._unanswered.setdefault(shape, _Unanswered(now))
        waiting.frames += 1
        is_one_way = waiting.frames >= _ONE_WAY_FRAMES and now - waiting.since >= _ONE_WAY_SECONDS
        if is_one_way and len(self._one_way) < _MAX_SHAPES:
            self._one_way.add(shape)
            del self._unanswered[shape]

    def received(self, payload: str, now: float) -> bool:
        """Whether it is an answer that says something new, to which the page may react."""
        if self._is_heartbeat(payload):
            return False
        newest = next(reversed(self._unanswered), None)
        if len(payload) <= _SHORT:
            shape = _shape(payload)
            if shape in self._answered:
                self._repeat_at = now
                if (question := self._answered[shape]) in self._unanswered:
                    del self._unanswered[question]
                elif question is not None:
                    self._unanswered = {}
                return False
            if len(self._answered) < _MAX_SHAPES:
                self._answered[shape] = newest
        self._unanswered = {}
        return newest is not None

    def _is_heartbeat(self, payload: str) -> bool:
        if payload in ("2", "3") and "EIO=" in self.url:  # Engine.IO's ping and pong
            return True
        return len(payload) <= _SHORT and bool(_HEARTBEAT.search(payload))


def _shape(payload: str) -> str:
    return _DIGITS.sub("0", payload[: 2 * _SHORT])[:_SHORT]
