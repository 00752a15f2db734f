"""Reading the documents of a snapshot side by side, so that their round trips overlap."""

import json
import threading
from collections.abc import Callable, Hashable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from typing import Any, NamedTuple, TypeVar

from cdp_repl.browser.frames import Frame
from cdp_repl.browser.tab import Tab, TabChannel
from cdp_repl.errors import StaleRef
from cdp_repl.page.dom.closed_roots import find_closed_roots
from cdp_repl.page.dom.handle import owner_ids
from cdp_repl.page.dom.internals import read_internals
from cdp_repl.page.dom.listeners import ask_for_own_document, find_click_listeners
from cdp_repl.page.dom.refs import Document
from cdp_repl.wire.deadline import block, cancellable, current_deadline

T = TypeVar("T")
MAX_THREADS = 48


class Reading(NamedTuple):
    """What the walk of one document gave.

    Attributes:
        fields: Those of all its rows, one after another.
        unchecked: How many nodes listen for clicks, beyond what one snapshot takes in.
        places: If they were asked for, each row's edges and then those of its view; or None.
    """

    document: Document
    unchecked: int
    fields: list[Any]
    title: str
    readiness: str
    lacks_contexts: bool
    places: list[list[int] | None]


class FrameReader:
    """Each step is done once: ahead of time on a thread if `read_ahead` asked, else when needed.

    Only for a distant browser is that worth a thread. A near one is limited by its processor,
    and reading ahead also reads the frames that turn out to be hidden.
    """

    def __init__(self, tab: Tab, options: Mapping[str, bool]) -> None:
        self._tab, self._options = tab, options
        self._steps: dict[Hashable, Future[Any]] = {}
        self._started: set[Frame] = set()
        self._lock = threading.Lock()
        self._finished = threading.Event()
        self._pool: ThreadPoolExecutor | None = None

    def __enter__(self) -> "FrameReader":
        return self

    def __exit__(self, *exception: object) -> None:
        self._finished.set()
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def read_ahead(self, frames: list[Frame]) -> None:
        """Start on some frames, and on all that are inside them."""
        if not self._tab.targets.connection.is_distant:
            return
        frames = frames.copy()
        for frame in frames:
            frames += frame.children
        frames = [frame for frame in frames if not frame.failed and frame not in self._started]
        self._started.update(frames)
        for channel in {frame.channel for frame in frames}:
            self._start(partial(self._find_closed_roots, channel))
        for frame in frames:
            ask_for_own_document(frame)
            if frame.children:
                self._start(partial(self._find_owners, frame))
        for frame in frames:
            self._start(partial(self.read, frame))

    def read(self, frame: Frame) -> Reading:
        return self._once(frame, lambda: self.read_document(self._document(frame), None))

    def read_document(self, document: Document, tops: list[int] | None) -> Reading:
        """Walk a document, or only the elements with the ids `tops`."""
        world = document.world
        unchecked = find_click_listeners(document)
        self._find_closed_roots(world.channel)
        if not (answer := world.call("snapshot", self._options, tops, False)):
            read_internals(world)
            answer = world.call("snapshot", self._options, tops, True)
        fields, collected, *facts = json.loads(answer)
        document.forget(collected)
        return Reading(document, unchecked, fields, *facts)

    def frames_by_owner(self, document: Document) -> dict[int, Frame]:
        """The frames in a document, by the ids of the elements that show them."""
        frame = document.world.frame
        if frame.children and frame in self._started:
            self._find_owners(frame)
        return {key: child for child, key in owner_ids(document, frame.children).items()}

    def _find_owners(self, frame: Frame) -> None:
        self._once(("owners", frame), lambda: owner_ids(self._document(frame), frame.children))

    def _document(self, frame: Frame) -> Document:
        return self._once(("document", frame), partial(Document.of, frame))

    def _find_closed_roots(self, channel: TabChannel) -> None:
        def find() -> None:
            # It needs the world of each of the channel's frames, and would make them one by one.
            frames = [each for each in self._tab.frames.copy().values() if each.channel is channel]
            for frame in frames if self._pool else ():
                with suppress(StaleRef):
                    self._document(frame)
            find_closed_roots(channel)

        self._once(channel, find)

    def _start(self, step: Callable[[], object]) -> None:
        def run() -> None:
            with cancellable(self._finished):
                step()  # whoever needs it gets its error

        self._pool = self._pool or ThreadPoolExecutor(MAX_THREADS, "cdp-repl snapshot")
        self._pool.submit(copy_context().run, run)

    def _once(self, key: Hashable, step: Callable[[], T]) -> T:
        mine = Future[T]()
        with self._lock:
            future: Future[T] = self._steps.setdefault(key, mine)
        if future is mine:
            try:
                mine.set_result(step())
            except BaseException as error:
                mine.set_exception(error)
                raise
        until = current_deadline(self._tab.browser.settings.timeout)
        if not future.done() and not block(
            lambda seconds: bool(wait([future], seconds).done), until
        ):
            raise self._tab.channel.timeout_error("the snapshot", until)
        return future.result()
