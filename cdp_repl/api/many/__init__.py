"""`session.map`: one function on many pages, in tabs or on a cluster."""

import math
from collections.abc import Callable, Iterable, Mapping
from contextlib import nullcontext
from typing import TYPE_CHECKING, Any, TypeVar

from cdp_repl.commands import Handle
from cdp_repl.errors import UsageError
from cdp_repl.files import StrPath
from cdp_repl.wire.deadline import Deadline

if TYPE_CHECKING:
    from distributed import Client

    from cdp_repl.api.many.visits import Visits
    from cdp_repl.api.page import Page

T = TypeVar("T")

MAX_TABS = 64


class _Latest:
    visits: "Visits[Any] | None" = None


class ManyPages(Handle):
    def map(
        self,
        function: "Callable[[Page], T]",
        urls: Iterable[str],
        *,
        tabs: int = 4,
        timeout: float | None = None,
        retries: int = 0,
        delay: float = 0,
        checkpoint: StrPath | None = None,
        reuse_checkpoint: bool = False,
        progress: bool = True,
        executor: "Client | None" = None,
        launch: Mapping[str, Any] | None = None,
    ) -> "Visits[T]":
        """Open each URL in a new tab, and call `function(page)` on it.

        It gives a Visit for each URL, in their order. A page that does not load, an HTTP status
        of 400 or more, a redirect to a sign-in page and an exception are kept in that Visit's
        `error`, and the rest go on.
        The tabs are closed at the end, also after Ctrl-C; `last_map` then has what was done.

        Args:
            function: It runs on several threads at once. Use the page that it is given.
            tabs: How many pages are open at once; with an executor, at most on each worker.
            timeout: Seconds for each URL; by default each verb has the session's.
            retries: How often a failed URL is tried again, with backoff and after Retry-After.
            delay: Seconds between two visits to one host, which then gets one at a time.
            checkpoint: A file that keeps each success at once. A rerun does only what is left.
            reuse_checkpoint: Keep its values although the function has changed since.
            progress: Show a bar, in a terminal or a notebook.
            executor: A Dask client. Each worker launches a browser with this session's logins,
                routes and emulation.
            launch: Arguments of `launch` for those browsers, such as a proxy.
        """
        from cdp_repl.api.many.checkpoint import open_checkpoint
        from cdp_repl.api.many.run import in_tabs, run
        from cdp_repl.api.many.visits import Visits

        _check(function, urls, tabs, timeout)
        if not isinstance(retries, int) or retries < 0:
            raise UsageError(f"retries must be a whole number, 0 or more, not {retries!r}.")
        if not isinstance(delay, int | float) or not 0 <= delay < math.inf:
            raise UsageError(f"delay must be a number of seconds, 0 or more, not {delay!r}.")
        if launch and executor is None:
            raise UsageError(
                "launch= applies only together with executor=.", "Call `launch` itself."
            )
        addresses = list(urls)
        for url in addresses:
            if not isinstance(url, str):
                raise UsageError(f"A URL must be a string, not {url!r:.80}.")
        visits: Visits[T] = Visits(addresses)
        if executor is None:
            start = in_tabs(self._browser, function, tabs, timeout)
        else:
            from cdp_repl.api.many.cluster import on_cluster

            start = on_cluster(self._browser, executor, function, tabs, timeout, launch or {})
        with (
            nullcontext()
            if checkpoint is None
            else open_checkpoint(checkpoint, addresses, function, reuse=reuse_checkpoint)
        ) as kept:
            self._browser.state(_Latest).visits = visits
            run(
                visits, start, retries=retries, delay=delay, checkpoint=kept, show_progress=progress
            )
        return visits

    @property
    def last_map(self) -> "Visits[Any] | None":
        """The visits of the latest `map`, also of one that was interrupted."""
        return self._browser.state(_Latest).visits


def _check(function: object, urls: object, tabs: object, timeout: float | None) -> None:
    from inspect import iscoroutinefunction

    if not callable(function) or isinstance(urls, str):
        hint = "For example: session.map(lambda page: page.get_title(), [url1, url2])"
        raise UsageError("map takes a function of a page, and then a list of URLs.", hint)
    if iscoroutinefunction(function):
        raise UsageError(
            "map takes a blocking function.",
            "Use a plain `def`. Each tab runs it on a thread of its own.",
        )
    if not isinstance(tabs, int) or not 1 <= tabs <= MAX_TABS:
        raise UsageError(f"tabs must be from 1 to {MAX_TABS}, not {tabs!r}.")
    if timeout is not None:
        Deadline.after(timeout)
