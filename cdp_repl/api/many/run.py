"""Running a `map`: starting each URL in its turn, and gathering what comes of it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import copy_context
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple

from cdp_repl.api.many.checkpoint import Checkpoint
from cdp_repl.api.many.progress import progress_bar
from cdp_repl.api.many.schedule import Attempt, Schedule
from cdp_repl.api.many.visitor import Visitor
from cdp_repl.api.many.visits import Visits
from cdp_repl.api.page import Page
from cdp_repl.browser.browser import Browser
from cdp_repl.wire.deadline import Deadline, block

_DRAW_EVERY = 0.2  # seconds


class Pool(NamedTuple):
    """Where URLs are visited: `submit(index, url)` starts one, and `size` may be under way."""

    submit: Callable[[int, str], object]
    size: Callable[[], int]


Report = Callable[[int, Attempt], object]
# Opens a pool that reports each attempt by its index, from any thread, and cleans up on exit.
Start = Callable[[Report], AbstractContextManager[Pool]]


def run(
    visits: Visits[Any],
    start: Start,
    *,
    retries: int,
    delay: float,
    checkpoint: Checkpoint | None,
    show_progress: bool,
) -> None:
    earlier = checkpoint.finished() if checkpoint else {}
    for index, visit in earlier.items():
        visits[index] = visit
    done = visits.resumed = len(earlier)
    failed = 0
    urls = {index: visit.url for index, visit in enumerate(visits) if index not in earlier}
    if not urls:
        return
    schedule = Schedule(urls, retries, delay)
    reports: SimpleQueue[tuple[int, Attempt]] = SimpleQueue()

    def gather(seconds: float) -> None:
        nonlocal done, failed
        with suppress(Empty):
            index, attempt = reports.get(timeout=seconds)
            visit = visits[index] = attempt.visit
            if schedule.settle(index, attempt):
                done, failed = done + 1, failed + (not visit.ok)
                if checkpoint and visit.ok:
                    checkpoint.add(index, visit)

    def advance(seconds: float) -> bool:
        size = pool.size()
        while schedule.running < size and (index := schedule.take()) is not None:
            pool.submit(index, urls[index])
        gather(min(seconds, schedule.seconds_to_next) if schedule.running < size else seconds)
        return done == len(visits)

    with (
        progress_bar(len(visits), shown=show_progress, resumed=done) as draw,
        start(lambda *report: reports.put(report)) as pool,
    ):
        try:
            # Each visit has its own deadline.
            while not block(advance, Deadline.after(_DRAW_EVERY)):
                draw(done, failed, False)
        finally:
            while not reports.empty():
                gather(0)
            draw(done, failed, True)


def in_tabs(
    browser: Browser, function: Callable[[Page], Any], tabs: int, timeout: float | None
) -> Start:
    @contextmanager
    def start(report: Report) -> Iterator[Pool]:
        browser.ensure_connected()
        visitor = Visitor(browser, function, timeout)
        waiting: SimpleQueue[tuple[int, str] | None] = SimpleQueue()
        threads: list[threading.Thread] = []

        def work() -> None:
            for index, url in iter(waiting.get, None):
                report(index, visitor.visit(url))

        def submit(index: int, url: str) -> None:
            waiting.put((index, url))
            if len(threads) < tabs:
                thread = threading.Thread(
                    target=copy_context().run, args=[work], name="cdp-repl map", daemon=True
                )
                threads.append(thread)
                thread.start()

        try:
            yield Pool(submit, lambda: tabs)
        finally:
            for _ in threads:
                waiting.put(None)
            visitor.close()
            until = Deadline.after(1)  # a function that never waits on us cannot be stopped
            for thread in filter(threading.Thread.is_alive, threads):
                thread.join(until.remaining)

    return start
