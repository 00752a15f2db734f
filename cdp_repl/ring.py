"""A history with a bound."""

import threading
from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Ring(Generic[T]):
    """The newest items, bounded in count and in bytes. It counts what it drops."""

    def __init__(self, max_items: int, max_bytes: int) -> None:
        self.max_items = max_items
        self.max_bytes = max_bytes
        self.bytes = 0
        self.dropped = 0
        self._entries: deque[tuple[T, int]] = deque()
        self._lock = threading.Lock()

    def append(self, item: T, size: int) -> None:
        with self._lock:
            if size > self.max_bytes:  # not worth the whole history
                self.dropped += 1
                return
            self._entries.append((item, size))
            self.bytes += size
            while len(self._entries) > self.max_items or self.bytes > self.max_bytes:
                self.bytes -= self._entries.popleft()[1]
                self.dropped += 1

    def items(self) -> list[T]:
        """A copy, oldest first."""
        with self._lock:
            return [item for item, _ in self._entries]

    def drain(self) -> list[T]:
        """As `items` and then `clear`, but nothing that comes in between is lost."""
        with self._lock:
            entries, self._entries = self._entries, deque()
            self.bytes = self.dropped = 0
        return [item for item, _ in entries]

    def remove(self, is_unwanted: Callable[[T], bool]) -> None:
        with self._lock:
            self._entries = deque(each for each in self._entries if not is_unwanted(each[0]))
            self.bytes = sum(size for _, size in self._entries)

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()
            self.bytes = self.dropped = 0

    def __len__(self) -> int:
        return len(self._entries)
