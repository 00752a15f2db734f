"""`map` on a Dask cluster: a task for each URL, and one browser on each worker."""

import threading
import time
import uuid
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from cdp_repl.api.many.run import Pool, Report, Start
from cdp_repl.api.many.schedule import Attempt
from cdp_repl.api.many.visitor import Visitor
from cdp_repl.api.many.visits import Visit
from cdp_repl.api.page import Page
from cdp_repl.api.session import Session
from cdp_repl.browser.browser import Browser
from cdp_repl.commands import browser_of
from cdp_repl.errors import Cancelled, Error, Timeout, UsageError, missing_extra
from cdp_repl.features.state.verbs import State

_COUNT_THREADS_EVERY = 2  # seconds
IDLE_SECONDS = 60  # a worker then ends its browser unasked, as the client may have died


@dataclass(frozen=True)
class _Job:
    id: str
    function: Callable[[Page], Any]
    tabs: int
    timeout: float | None
    default_timeout: float
    launch: Mapping[str, Any] = field(repr=False)  # holds logins, and Dask logs a failed task


def on_cluster(
    browser: Browser,
    client: Any,
    function: Callable[[Page], Any],
    tabs: int,
    timeout: float | None,
    launch: Mapping[str, Any],
) -> Start:
    try:
        import cloudpickle  # type: ignore[import-untyped]
        from distributed import Client
    except ImportError:
        raise missing_extra("dask", "executor=") from None
    if not isinstance(client, Client) or client.asynchronous:
        message = f"The executor must be a blocking Dask Client, not a {type(client).__name__}."
        raise UsageError(message, "For example: executor=dask.distributed.Client()")
    try:
        cloudpickle.dumps(function)
    except Exception as error:
        hint = "It must use only the page that it is given, and not `session` or an open file."
        raise UsageError(f"The function cannot be sent to a worker: {error}.", hint) from None

    @contextmanager
    def start(report: Report) -> Iterator[Pool]:
        logins = {"state": State(browser).dump()} if browser.connected else {}
        options, usual = logins | dict(launch), browser.settings.timeout
        if domains := browser.allowed_domains:
            options["allowed_domains"] = domains.patterns
        job = _Job(uuid.uuid4().hex, function, tabs, timeout, usual, options)
        tasks = _Tasks(client, job, report)
        try:
            yield Pool(tasks.submit, tasks.limit)
        finally:
            with suppress(Exception):  # the cluster is gone, and its browsers with it
                client.cancel(list(tasks.futures.values()))
                client.run(_end, job.id, on_error="ignore")

    return start


class _Tasks:
    """The client's side of a job: a task for each attempt."""

    def __init__(self, client: Any, job: _Job, report: Report) -> None:
        self.futures: dict[int, Any] = {}
        self._client, self._job, self._report = client, job, report
        self._threads = 0
        self._count_at = 0.0

    def submit(self, index: int, url: str) -> None:
        key, is_first = f"cdp-repl-map-{uuid.uuid4().hex}", not self.futures
        future = self.futures[index] = self._client.submit(_visit, url, job=self._job, key=key)
        future.add_done_callback(partial(_arrived, self._report, index, url))
        if is_first:  # only now, as an adaptive cluster needs a task first
            _wait_for_a_worker(self._client, self._job.default_timeout)

    def limit(self) -> int:
        """Enough to keep the workers busy, and few enough that a Retry-After can hold the rest."""
        if time.monotonic() >= self._count_at:
            self._threads = sum(self._client.nthreads().values())
            self._count_at = time.monotonic() + _COUNT_THREADS_EVERY
        return 2 * max(self._threads, 1)


def _wait_for_a_worker(client: Any, seconds: float) -> None:
    try:
        client.wait_for_workers(1, timeout=seconds)
    except TimeoutError:
        message = f"The cluster has had no worker for {seconds:g} s."
        raise Timeout(message, "Scale it up, or raise `session.timeout`.") from None


def _arrived(report: Report, index: int, url: str, future: Any) -> None:
    try:
        report(index, future.result())
    except BaseException as error:  # a worker died, or the value could not be pickled
        report(index, Attempt(Visit(url, error=error)))


class _Station:
    """A worker's browser for one job."""

    def __init__(self, job: _Job) -> None:
        self._job = job
        self._session = Session()
        self._session.timeout = job.default_timeout
        self._visitor: Visitor | None = None
        self._tabs = threading.Semaphore(job.tabs)
        self._lock = threading.Lock()
        self._busy = 0
        self._idle_timer: threading.Timer | None = None
        self._ended = False

    def visit(self, url: str) -> Attempt:
        with self._tabs:
            try:
                return self._enter().visit(url)
            except Error as error:
                return Attempt(Visit(url, error=error))
            finally:
                self._leave()

    def end(self) -> None:
        with self._lock:
            self._ended = True
            self._stop_timer()
            self._end_browser()

    def _enter(self) -> Visitor:
        with self._lock:
            self._busy += 1
            self._stop_timer()
            if self._ended:
                raise Cancelled("The map was stopped.")
            if not (self._visitor and self._session.connected):
                self._session.launch(**self._job.launch)
                self._visitor = Visitor(
                    browser_of(self._session), self._job.function, self._job.timeout
                )
            return self._visitor

    def _leave(self) -> None:
        with self._lock:
            self._busy -= 1
            if not (self._busy or self._ended):
                self._idle_timer = threading.Timer(IDLE_SECONDS, self._rest)
                self._idle_timer.daemon = True
                self._idle_timer.start()

    def _rest(self) -> None:
        with self._lock:
            if not self._busy:
                self._end_browser()

    def _end_browser(self) -> None:
        if self._visitor:
            self._visitor.close()
            self._visitor = None
        browser_of(self._session).leave()

    def _stop_timer(self) -> None:
        if self._idle_timer:
            self._idle_timer.cancel()


_stations: dict[str, _Station] = {}
_ended: deque[str] = deque(maxlen=1000)  # so that a task which starts late launches nothing
_stations_lock = threading.Lock()


def _visit(url: str, job: _Job) -> Attempt:
    with _stations_lock:
        if job.id in _ended:
            return Attempt(Visit(url, error=Cancelled("The map was stopped.")))
        station = _stations[job.id] = _stations.get(job.id) or _Station(job)
    visit, retry_after = station.visit(url)
    return Attempt(_sendable(visit), retry_after)


def _sendable(visit: Visit[Any]) -> Visit[Any]:
    """Dask drops the connection over what it cannot pickle, so find out here."""
    import cloudpickle

    try:
        cloudpickle.loads(cloudpickle.dumps(visit))
    except Exception as error:
        what = f"{visit.error!r}" if visit.error else f"The {type(visit.value).__name__}"
        message = f"{what} cannot be sent back from the worker: {error}."
        visit.value, visit.error = None, Error(message, "Return plain data.", code="unpicklable")
    return visit


async def _end(job_id: str) -> None:
    import asyncio

    with _stations_lock:
        _ended.append(job_id)
        station = _stations.pop(job_id, None)
    if station:
        await asyncio.to_thread(station.end)  # this is the worker's own event loop
