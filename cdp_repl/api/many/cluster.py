"""`map` on a Dask cluster: a task for each attempt, sent to one worker only when it may start.

Left to itself, Dask runs all that was submitted, and runs a dead worker's tasks again elsewhere.
"""

import math
import time
import uuid
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple

from cdp_repl.api.many import worker
from cdp_repl.api.many.run import Pool, Report, Start
from cdp_repl.api.many.schedule import Attempt
from cdp_repl.api.many.settings import ContextSettings
from cdp_repl.api.many.visits import Visit
from cdp_repl.api.page import Page
from cdp_repl.browser.browser import Browser
from cdp_repl.errors import Error, Timeout, UsageError, missing_extra
from cdp_repl.features.state.verbs import State

_LIST_WORKERS_EVERY = 0.5  # seconds


def on_cluster(
    browser: Browser,
    client: Any,
    function: Callable[[Page], Any],
    tabs: int,
    timeout: float | None,
    launch: Mapping[str, Any],
) -> Start:
    try:
        from distributed import Client
    except ImportError:
        raise missing_extra("dask", "executor=") from None
    if not isinstance(client, Client) or client.asynchronous:
        message = f"The executor must be a blocking Dask Client, not a {type(client).__name__}."
        raise UsageError(message, "For example: executor=dask.distributed.Client()")
    _pickled(function, "The function")

    @contextmanager
    def start(report: Report) -> Iterator[Pool]:
        options, settings = dict(launch), None
        if browser.connected:
            options = {"state": State(browser).dump()} | options
            settings = ContextSettings.of(browser.active_context)
        if domains := browser.allowed_domains:
            options["allowed_domains"] = domains.patterns
        job = worker.Job(function, timeout, browser.settings.timeout, options, settings)
        tasks = _Tasks(client, job, tabs, report)
        try:
            yield Pool(tasks.submit, tasks.capacity)
        finally:
            tasks.end()

    return start


def _pickled(value: object, what: str) -> bytes:
    import cloudpickle  # type: ignore[import-untyped]

    try:
        return bytes(cloudpickle.dumps(value))
    except Exception as error:
        hint = "It must use only what it is given, and not `session` or an open file."
        raise UsageError(f"{what} cannot be sent to a worker: {error}.", hint) from None


class _Task(NamedTuple):
    position: int
    url: str
    worker: str
    future: Any
    overdue_at: float


class _Tasks:
    """The client's side of a job. Dask's callbacks only take from `_running`."""

    def __init__(self, client: Any, job: worker.Job, tabs: int, report: Report) -> None:
        self._client, self._job, self._tabs, self._report = client, job, tabs, report
        self._id = uuid.uuid4().hex
        self._pickled_job = _pickled(job, "A route's function")
        self._limit = {"callback_timeout": job.default_timeout}
        self._running: dict[str, _Task] = {}
        self._workers: set[str] = set()  # those that have the job
        self._listed_at = -math.inf
        self._had_workers_at = time.monotonic()
        self._demand: Any = None

    def capacity(self) -> int:
        """How many visits may be under way. It also fails those that can no longer end."""
        if time.monotonic() >= self._listed_at + _LIST_WORKERS_EVERY:
            self._list_workers()
            self._listed_at = now = time.monotonic()
            for key, task in self._running.copy().items():
                if task.worker not in self._workers:
                    self._settle(key, _lost(task, "died or left"))
                elif now > task.overdue_at:
                    self._settle(key, _lost(task, "stopped answering"))
        return self._tabs * len(self._workers)

    def submit(self, index: int, url: str) -> None:
        load = Counter(task.worker for task in self._running.copy().values())
        address = min(self._workers.copy(), key=load.__getitem__, default=None)
        if address is None:  # the last one has just been replaced
            error = Error(
                "The cluster lost its last worker.",
                "Scale it up, and run the map again.",
                code="worker_died",
            )
            self._report(index, Attempt(Visit(url, error=error)))
            return
        key = f"cdp-repl-map-{uuid.uuid4().hex}"
        future = self._client.submit(worker.visit, self._id, url, key=key, workers=[address])
        # The worker keeps the visit's own deadline, and may have to launch its browser first.
        seconds = (self._job.timeout or math.inf) + 2 * self._job.default_timeout
        self._running[key] = _Task(index, url, address, future, time.monotonic() + seconds)
        future.add_done_callback(partial(self._arrived, key))

    def end(self) -> None:
        futures = [task.future for task in self._running.copy().values()]
        self._running.clear()
        with suppress(Exception):  # the cluster is gone, and its browsers with it
            self._client.cancel(futures)
            self._run_on(self._workers, worker.end, self._id)

    def _run_on(self, workers: set[str], *call: object) -> dict[str, object]:
        options = {"workers": list(workers), "on_error": "return", **self._limit}
        return dict(self._client.run(*call, **options)) if workers else {}

    def _list_workers(self) -> None:
        try:
            present = set(self._client.nthreads(**self._limit))
            self._workers &= present
            began = self._run_on(present - self._workers, worker.begin, self._id, self._pickled_job)
        except (OSError, RuntimeError) as error:
            message = f"The cluster does not answer: {error or type(error).__name__}."
            hint = "`session.last_map` has what was done."
            raise Error(message, hint, code="cluster_lost") from None
        self._workers |= {address for address, error in began.items() if error is None}
        for address, failure in began.items():
            if failure and not isinstance(failure, OSError):  # else it has just left
                message = f"Worker {address} cannot load the function: {failure!r}."
                hint = "Install cdp_repl and its imports there, or use `client.upload_file`."
                raise UsageError(message, hint)
        if self._workers:
            self._had_workers_at, self._demand = time.monotonic(), None
        elif time.monotonic() > self._had_workers_at + self._job.default_timeout:
            message = f"The cluster has had no worker for {self._job.default_timeout:g} s."
            raise Timeout(message, "Scale it up, or raise `session.timeout`.")
        elif self._demand is None:  # an adaptive cluster starts a worker only for a task
            self._demand = self._client.submit(int, pure=False)

    def _arrived(self, key: str, future: Any) -> None:
        if not (task := self._running.get(key)):
            return
        try:
            attempt = future.result(timeout=self._job.default_timeout)
        except BaseException as error:
            attempt = _lost(task, f"gave no result ({type(error).__name__})")
        if attempt is None:
            self._workers.discard(task.worker)
        self._settle(key, attempt or _lost(task, "died"))

    def _settle(self, key: str, attempt: Attempt) -> None:
        if task := self._running.pop(key, None):
            task.future.release()
            self._report(task.position, attempt)


def _lost(task: _Task, what: str) -> Attempt:
    hint = "The page may have been requested. With `retries=`, it is tried again."
    error = Error(f"Worker {task.worker} {what} during the visit.", hint, code="worker_died")
    return Attempt(Visit(task.url, error=error))
