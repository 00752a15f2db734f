"""Work for one viewer that blocks, and so cannot run on the feed's loop."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import nullcontext, suppress
from typing import TypeVar

from cdp_repl.commands.confirmations import already_allowed
from cdp_repl.errors import Error
from cdp_repl.stream import messages
from cdp_repl.stream.client import Client
from cdp_repl.stream.loop import Loop
from cdp_repl.wire.callbacks import report_failure
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import deadline

T = TypeVar("T")
MAX_ERRANDS = 8
_ASK_TIMEOUT = 3


class Errands:
    """Each gets a thread: a slow page holds up neither input nor a switch of tabs."""

    def __init__(self, loop: Loop, client: Client) -> None:
        self._loop, self._client = loop, client
        self._room = threading.BoundedSemaphore(MAX_ERRANDS)

    def start(self, work: Callable[[], Json | None], *, is_answer: bool = False) -> None:
        """The viewer is told what the work gives, or why it failed.

        Args:
            is_answer: It is a person's choice in a list or a dialog. Like their clicks, that
                waits for no confirmation, if it comes from a viewer that has the token.
        """
        is_persons = is_answer and self._client.is_viewer and self._client.trusted

        def errand() -> None:
            try:
                with already_allowed() if is_persons else nullcontext():
                    answer = work()
                if answer:
                    self._loop.call(self._client.tell, [answer])
            except Error as error:
                self._loop.call(self._client.tell, [messages.error(error)])
            except Exception:
                report_failure("a viewer's command failed")
            finally:
                self._room.release()

        if not self._room.acquire(blocking=False):
            raise Error(f"{MAX_ERRANDS} commands of this viewer are still running.", code="busy")
        threading.Thread(target=errand, name="cdp-repl viewer", daemon=True).start()


async def ask_page(question: Callable[[], T]) -> T | None:
    """None if the page cannot answer soon, as while it navigates or shows a dialog."""

    def ask() -> T | None:
        with suppress(Error), deadline(_ASK_TIMEOUT):
            return question()
        return None

    return await asyncio.to_thread(ask)
