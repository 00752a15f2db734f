"""Running a `map`: starting the work, and gathering what comes of it."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import copy_context
from queue import Empty, SimpleQueue
from typing import Any

from cdp_repl.api.many.progress import progress_bar
from cdp_repl.api.many.visitor import Visitor
from cdp_repl.api.many.visits import Visit, Visits
from cdp_repl.api.page import Page
from cdp_repl.browser.browser import Browser
from cdp_repl.wire.deadline import Deadline, block

Report = Callable[[int, Visit[Any]], object]
# Starts visiting the URLs, reports each by its index from any thread, and cleans up on exit.
Start = Callable[[list[str], Report], AbstractContextManager[object]]


def run(visits: Visits[Any], start: Start, *, show_progress: bool) -> None:
    finished: SimpleQueue[tuple[int, Visit[Any]]] = SimpleQueue()
    done = failed = 0

    def gather(seconds: float) -> bool:
        nonlocal done, failed
        with suppress(Empty):
            index, visit = finished.get(timeout=seconds)
            visits[index] = visit
            done, failed = done + 1, failed + (not visit.ok)
        return done == len(visits)

    with (
        progress_bar(len(visits), shown=show_progress) as draw,
        start([visit.url for visit in visits], lambda *report: finished.put(report)),
    ):
        try:
            # Each visit has its own deadline.
            while not block(gather, Deadline.after(0.2)):
                draw(done, failed)
        finally:
            while not finished.empty():
                gather(0)
            draw(done, failed)


def in_tabs(
    browser: Browser, function: Callable[[Page], Any], tabs: int, timeout: float | None
) -> Start:
    @contextmanager
    def start(urls: list[str], report: Report) -> Iterator[None]:
        browser.ensure_connected()
        visitor, waiting = Visitor(browser, function, timeout), deque(enumerate(urls))

        def work() -> None:
            with suppress(IndexError):  # none is left
                while not visitor.stopped.is_set():
                    index, url = waiting.popleft()
                    report(index, visitor.visit(url))

        threads = [
            threading.Thread(
                target=copy_context().run, args=[work], name="cdp-repl map", daemon=True
            )
            for _ in range(min(tabs, len(urls)))
        ]
        try:
            for thread in threads:
                thread.start()
            yield
        finally:
            visitor.close()
            until = Deadline.after(1)  # a function that never waits on us cannot be stopped
            for thread in filter(threading.Thread.is_alive, threads):
                thread.join(until.remaining)

    return start
