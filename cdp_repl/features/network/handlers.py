"""Running the functions of routes, so that none can hang a page."""

import sys
import threading
from collections import deque
from collections.abc import Callable
from functools import partial

from cdp_repl.browser.tab import page_waits_for_caller
from cdp_repl.features.network.paused import PausedRequest
from cdp_repl.features.network.route import Route
from cdp_repl.wire.callbacks import Callbacks, report_failure
from cdp_repl.wire.deadline import Deadline, bind_context_var, callback_context, deadline

MAX_THREADS = 16
MAX_REPORTS = 3

Job = Callable[[PausedRequest], None]


class RouteThreads:
    """Runs a user's function for paused requests, and aborts those for which it fails or hangs.

    It has threads of its own, as a callback on the dispatch thread may be waiting for the page.
    """

    def __init__(self) -> None:
        self.failures = 0
        self._context = callback_context()  # so that its output lands in the cell that set it
        self._waiting: deque[tuple[Job, PausedRequest, Deadline]] = deque()
        self._threads = 0
        self._lock = threading.Lock()
        self._watchdog = Callbacks()

    def post(self, job: Job, route: PausedRequest, seconds: float) -> None:
        """Run a job, after which the request must be answered within a time. Never blocks."""
        until = Deadline.after(seconds)
        self._watchdog.post(partial(self._context.copy().run, self._watch, route, until))
        with self._lock:
            self._waiting.append((job, route, until))
            if self._threads < MAX_THREADS:
                self._threads += 1
                work = partial(self._context.copy().run, self._work)
                threading.Thread(target=work, name="cdp-repl route", daemon=True).start()

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._waiting:
                    self._threads -= 1
                    return
                job, route, until = self._waiting.popleft()
            if not route.answered.is_set():
                self._run(job, route, until)

    def _run(self, job: Job, route: PausedRequest, until: Deadline) -> None:
        try:
            with deadline(until.remaining), bind_context_var(page_waits_for_caller, True):
                job(route)
        except BaseException:
            if self._worth_reporting():
                report_failure(f"the function for {route} failed")
            # Not sent on: the function may have been there to keep it from the server.
            route.abort()

    def _watch(self, route: PausedRequest, until: Deadline) -> None:
        if not route.answered.wait(until.remaining):
            if self._worth_reporting():
                print(f"cdp_repl: aborted {route}: its function took {until}.", file=sys.stderr)
            route.abort()

    def _worth_reporting(self) -> bool:
        with self._lock:
            self.failures += 1
            return self.failures <= MAX_REPORTS


def call_handler(handler: Callable[[Route], object], route: PausedRequest) -> None:
    """A request that the handler neither answers nor hands on goes to the server."""
    handler(face := Route(route))
    if face.has_fallen_back:
        route.fall_back()
    else:
        route.resume()
        route.confirm()
