"""A Dask worker's side of a `map`: one browser for each job."""

import asyncio
import pickle
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from cdp_repl.api.many.schedule import Attempt
from cdp_repl.api.many.settings import ContextSettings
from cdp_repl.api.many.visitor import Visitor
from cdp_repl.api.many.visits import Visit
from cdp_repl.api.page import Page
from cdp_repl.api.session import Session
from cdp_repl.commands import browser_of
from cdp_repl.errors import Cancelled, Error

IDLE_SECONDS = 60  # a worker then ends its browser unasked, as the client may have died


@dataclass(frozen=True)
class Job:
    function: Callable[[Page], Any]
    timeout: float | None
    default_timeout: float
    launch: Mapping[str, Any] = field(repr=False)  # these two have logins
    settings: ContextSettings | None = field(repr=False)


class _WorkerBrowser:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._session = Session()
        self._session.timeout = job.default_timeout
        self._visitor: Visitor | None = None
        self._lock = threading.Lock()
        self._busy = 0
        self._idle_timer: threading.Timer | None = None
        self._ended = False

    def visit(self, url: str) -> Attempt:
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
                self._end_browser()
                self._session.launch(**self._job.launch)
                browser = browser_of(self._session)
                if self._job.settings:
                    self._job.settings.apply(browser.active_context)
                self._visitor = Visitor(browser, self._job.function, self._job.timeout)
            return self._visitor

    def _leave(self) -> None:
        with self._lock:
            self._busy -= 1
            if not (self._busy or self._ended):
                self._idle_timer = threading.Timer(IDLE_SECONDS, self._end_if_idle)
                self._idle_timer.daemon = True
                self._idle_timer.start()

    def _end_if_idle(self) -> None:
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


_browsers: dict[str, _WorkerBrowser] = {}


async def begin(job_id: str, pickled_job: bytes) -> None:
    """The job comes as bytes, as what Dask itself cannot unpickle takes the worker down."""
    job = await asyncio.to_thread(pickle.loads, pickled_job)  # this is the worker's event loop
    _browsers.setdefault(job_id, _WorkerBrowser(job))


def visit(job_id: str, url: str) -> Attempt | None:
    """None in a process that has not begun the job: it has replaced one that died."""
    from distributed import secede

    if not (browser := _browsers.get(job_id)):
        return None
    secede()  # it mostly waits, so `tabs` limits it and not the worker's threads
    done, retry_after = browser.visit(url)
    return Attempt(_sendable(done), retry_after)


async def end(job_id: str) -> None:
    if browser := _browsers.pop(job_id, None):
        await asyncio.to_thread(browser.end)


def _sendable(done: Visit[Any]) -> Visit[Any]:
    """Dask drops the connection over what it cannot pickle, so find out here."""
    import cloudpickle  # type: ignore[import-untyped]

    try:
        cloudpickle.loads(cloudpickle.dumps(done))
    except Exception as error:
        what = f"{done.error!r}" if done.error else f"The {type(done.value).__name__}"
        message = f"{what} cannot be sent back from the worker: {error}."
        done.value, done.error = None, Error(message, "Return plain data.", code="unpicklable")
    return done
