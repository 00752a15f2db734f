"""One line of progress for a verb that runs long: in a notebook, a terminal or a client."""

import html
import sys
import threading
import time
from collections.abc import Sequence
from contextvars import ContextVar
from typing import Any, Protocol, Self

from cdp_repl.render.kernel import in_kernel

DELAY = 1.0  # seconds before anything is shown
INTERVAL = 0.2
CLEAR_LINE = "\r\x1b[K"


class Listener(Protocol):
    """A client in another process."""

    def show_progress(self, done: int, total: int, text: str) -> None:
        """`total` is 0 if it is unknown. An empty text ends the progress."""

    def on_interrupt(self, words: Sequence[str]) -> None:
        """Name the command that gives what was done, should the client be interrupted; or none."""


listener: ContextVar[Listener | None] = ContextVar("progress_listener", default=None)


class Progress:
    """A context manager. The line goes away when the work ends."""

    def __init__(self, recovery: Sequence[str]) -> None:
        self._recovery = recovery
        self._listener = listener.get()
        self._began = time.monotonic()
        self._due = self._began + DELAY
        self._is_shown = False
        self._display: Any = None

    def __enter__(self) -> Self:
        if self._listener:
            self._listener.on_interrupt(self._recovery)
        return self

    def update(self, done: int, total: int, text: str) -> None:
        if (now := time.monotonic()) >= self._due:
            self._due, self._is_shown = now + INTERVAL, True
            self._draw(done, total, f"{text} · {now - self._began:.0f} s")

    def __exit__(self, *exception: object) -> None:
        if self._is_shown:
            self._draw(0, 0, "")
        if self._listener:
            self._listener.on_interrupt(())

    def _draw(self, done: int, total: int, text: str) -> None:
        if self._listener:
            self._listener.show_progress(done, total, text)
        elif threading.current_thread() is not threading.main_thread():
            return  # several at once, as in a map, would fight over the line
        elif in_kernel():
            self._draw_in_notebook(done, total, text)
        elif sys.stderr.isatty():
            print(CLEAR_LINE + text, end="", file=sys.stderr, flush=True)

    def _draw_in_notebook(self, done: int, total: int, text: str) -> None:
        from IPython.display import display

        amount = f"value={done} max={total}" if total else ""
        bar = f'<progress {amount} style="width:20em;vertical-align:middle"></progress>&ensp;'
        bundle = {"text/plain": text, "text/html": text and bar + html.escape(text)}
        if self._display:
            self._display.update(bundle, raw=True)
        else:
            self._display = display(bundle, raw=True, display_id=True)
