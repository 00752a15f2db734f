"""The progress bar of a `map`, for a terminal and for a notebook."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from cdp_repl.render.kernel import in_kernel
from cdp_repl.text import counted

# Is given how many are done, how many of them failed, and whether the run has ended.
Draw = Callable[[int, int, bool], object]


@contextmanager
def progress_bar(total: int, *, shown: bool, resumed: int = 0) -> Iterator[Draw]:
    start = time.monotonic()

    def caption(done: int, failed: int, ended: bool) -> str:
        taken = time.monotonic() - start
        parts = [f"{done:,} of {counted(total, 'page')}", f"{failed:,} failed" * bool(failed)]
        parts.append(_clock(taken))
        if ended and done < total:
            parts.append("stopped; session.last_map has what was done")
        elif resumed < done < total:
            parts.append(f"about {_clock(taken / (done - resumed) * (total - done))} left")
        return " · ".join(filter(None, parts))

    if shown and in_kernel():
        yield _in_notebook(total, caption)
    elif shown and sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TextColumn

        columns = BarColumn(), TextColumn("{task.description}")
        with Progress(
            *columns, console=Console(stderr=True), redirect_stdout=sys.stdout.isatty()
        ) as bar:
            task = bar.add_task(caption(0, 0, False), total=total)
            yield lambda *now: bar.update(task, completed=now[0], description=caption(*now))
    else:
        yield lambda *now: None


def _clock(seconds: float) -> str:
    return str(timedelta(seconds=round(seconds))).removeprefix("0:")


def _in_notebook(total: int, caption: Callable[[int, int, bool], str]) -> Draw:
    """Plain HTML that is updated in place, which needs no widget extension."""
    from IPython.display import display

    def bundle(done: int, failed: int, ended: bool) -> dict[str, str]:
        style = "width:20em;vertical-align:middle;accent-color:var(--jp-brand-color1,#2b7bd6)"
        bar, text = (
            f'<progress value={done} max={total} style="{style}"></progress>',
            caption(done, failed, ended),
        )
        return {"text/plain": text, "text/html": f"{bar}&ensp;{text}"}

    handle: Any = display(bundle(0, 0, False), raw=True, display_id=True)
    return lambda *now: handle and handle.update(bundle(*now), raw=True)
