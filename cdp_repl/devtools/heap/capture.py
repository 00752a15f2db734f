"""Streaming a heap snapshot from the browser to a file."""

from collections import deque
from collections.abc import Iterator
from pathlib import Path

from cdp_repl.browser.browser import Browser
from cdp_repl.browser.channel import TargetChannel
from cdp_repl.browser.state import OwnedState
from cdp_repl.errors import Error
from cdp_repl.files import StrPath, write_file
from cdp_repl.wire.connection import Json

MAX_HEAP = 500 * 10**6  # bytes in use, which can be known before a snapshot is taken
MAX_FILE = 1000 * 10**6


class _Chunks(OwnedState[Browser]):
    """What has arrived of each snapshot in progress, and is not yet written."""

    def __init__(self, owner: Browser) -> None:
        super().__init__(owner)
        self.queues: dict[TargetChannel, deque[str]] = {}
        owner.listen_to_all("HeapProfiler.addHeapSnapshotChunk", self._arrived)

    def _arrived(self, channel: TargetChannel, params: Json) -> None:
        if (queue := self.queues.get(channel)) is not None:
            queue.append(params["chunk"])
            self.owner.changed.notify()


def save_snapshot(channel: TargetChannel, path: StrPath) -> Path:
    """Write a snapshot of a session's process, as Chrome sends it. It may hold secrets."""
    # Also waits out a snapshot that was given up, whose chunks must not join this one's.
    if _used(channel) > MAX_HEAP:
        channel.call("HeapProfiler.collectGarbage")
        if (used := _used(channel)) > MAX_HEAP:
            raise _too_large(f"The heap holds {used / 1e6:,.0f} MB", MAX_HEAP)
    queues = channel.browser.state(_Chunks).queues
    queues[channel] = deque()
    try:
        return write_file(path, _stream(channel, queues[channel]), private=True)
    finally:
        del queues[channel]


def _used(channel: TargetChannel) -> float:
    usage = channel.call("Runtime.getHeapUsage")
    return float(usage["usedSize"] + usage.get("embedderHeapUsedSize", 0))


def _stream(channel: TargetChannel, queue: deque[str]) -> Iterator[bytes]:
    browser, size = channel.browser, 0
    reply = channel.submit("HeapProfiler.takeHeapSnapshot")
    reply.on_pump(lambda _: browser.changed.notify())
    while not reply.done() or queue:
        hint = "A large heap takes longer. Allow more time with `--timeout MS`."
        browser.wait_until(lambda: queue or reply.done(), "the heap snapshot", hint)
        while queue:
            chunk = queue.popleft().encode()
            if (size := size + len(chunk)) > MAX_FILE:
                raise _too_large("The snapshot goes on", MAX_FILE)
            yield chunk
    reply.result()


def _too_large(what: str, limit: int) -> Error:
    hint = "Reload the page and repeat the steps fewer times: a leak shows in a small heap too."
    return Error(f"{what}, past the limit of {limit / 1e6:,.0f} MB.", hint, code="too_large")
