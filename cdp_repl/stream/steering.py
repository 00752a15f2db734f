"""Carrying out what one viewer sends. Runs on the feed's loop."""

import asyncio
import re
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress

from cdp_repl.browser.tab import Tab
from cdp_repl.errors import Error, TabBlocked, UsageError
from cdp_repl.features.export import note_input
from cdp_repl.page.verbs.navigation import full_url
from cdp_repl.stream import inputs, messages
from cdp_repl.stream.client import Client
from cdp_repl.stream.feed import Feed
from cdp_repl.verbs.dispatch import CommandRunner
from cdp_repl.wire.callbacks import report_failure
from cdp_repl.wire.connection import Json

MAX_INPUT_BACKLOG = 10_000
MAX_INPUT_TEXT = 4 * 2**20
MAX_ERRANDS = 8
_MAX_IN_FLIGHT = 500
_TURN_PATIENCE = 2
_CONTROLS = (
    *("open", "back", "forward", "reload"),
    *("tab", "tab new", "tab close", "dialog accept", "dialog dismiss"),
    *("debug resume", "debug next", "debug step", "debug out"),
)
_WEB_PAGE = re.compile(r"https?://|about:blank$", re.IGNORECASE)


class Steering:
    def __init__(self, feed: Feed, client: Client) -> None:
        self._feed = feed
        self._browser = feed.browser
        self._client = client
        self._hands = inputs.Hands()
        self._backlog: asyncio.Queue[tuple[Tab, inputs.Command]] = asyncio.Queue()
        self._backlog_text = 0
        self._in_flight = 0
        self._answered = asyncio.Event()
        self._errands = threading.BoundedSemaphore(MAX_ERRANDS)
        self._handlers: dict[str, Callable[[Json], object]] = {
            "ack": client.acknowledge,
            "config": client.configure,
            "input_mouse": lambda message: self._queue(self._hands.mouse(message)),
            "input_keyboard": lambda message: self._queue(self._hands.keyboard(message)),
            "input_touch": lambda message: self._queue(self._hands.touch(message)),
            "input_text": lambda message: self._queue(self._hands.insert(message)),
            "control": self._control,
            "inspect": self._inspect,
        }

    def obey(self, message: object) -> None:
        """A message that cannot be obeyed gets an error, and ends nothing."""
        try:
            if not isinstance(message, dict):
                raise UsageError("A message must be a JSON object with a `type`.")
            self._handlers[inputs.choice(message, "type", self._handlers)](message)
        except Error as error:
            self.complain(error)

    def complain(self, error: Error) -> None:
        self._client.tell([messages.error(error)])

    def _queue(self, command: inputs.Command | None) -> None:
        self._browser.last_activity = time.monotonic()
        tab = self._browser.active_tab
        if command is None:
            return
        size = len(command[1].get("text", ""))
        if self._backlog.qsize() >= MAX_INPUT_BACKLOG or self._backlog_text + size > MAX_INPUT_TEXT:
            hint = "The page may be busy or paused."
            raise Error("Input comes faster than the page takes it; this was dropped.", hint)
        self._backlog_text += size
        self._backlog.put_nowait((tab, command))

    async def keep_injecting(self) -> None:
        """Send input without waiting for answers, except between its kinds.

        Chrome hit-tests a click before it delivers it, so a key sent right after would overtake it.
        """
        previous, tab = "", None
        try:
            while True:
                tab, command = await self._backlog.get()
                self._backlog_text -= len(command[1].get("text", ""))
                if command[0] != previous or self._in_flight >= _MAX_IN_FLIGHT:
                    await self._catch_up()
                previous = command[0]
                self._inject(tab, command)
        finally:
            if tab:
                for release in self._hands.let_go():
                    self._inject(tab, release)

    async def finish(self) -> None:
        """Give the input of a client that has left a moment to reach the page."""
        self._answered.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(_TURN_PATIENCE):
                while self._backlog.qsize() or self._in_flight:
                    await self._answered.wait()
                    self._answered.clear()

    async def _catch_up(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_TURN_PATIENCE):
                while self._in_flight:
                    self._answered.clear()
                    await self._answered.wait()

    def _inject(self, tab: Tab, command: inputs.Command) -> None:
        def answered(reply: Future[Json]) -> None:
            self._feed.loop.call(self._note_answer, Future.exception(reply))

        try:
            tab.check_usable()
            note_input(tab, *command)
            tab.channel.submit(*command).on_pump(answered)
            self._in_flight += 1
        except Error as error:
            self.complain(error)

    def _note_answer(self, error: BaseException | None) -> None:
        self._in_flight -= 1
        self._answered.set()
        if isinstance(error, Error) and not isinstance(error, TabBlocked):  # a click may open one
            self.complain(error)

    def _control(self, message: Json) -> None:
        action, value = (
            inputs.choice(message, "action", _CONTROLS),
            inputs.text(message, "value", ""),
        )
        opens = value and action in ("open", "tab new")
        if opens and not self._client.trusted and not _WEB_PAGE.match(full_url(value)):
            hint = "Set CDP_REPL_STREAM_TOKEN, or use the address that `view` gives."
            raise UsageError("A stream without a token opens only http and https addresses.", hint)
        words = [*action.split(), "--", value] if value else action.split()

        def run_verb() -> None:
            self._browser.state(CommandRunner).run(words, None)

        self._send_on_errand(run_verb)

    def _inspect(self, message: Json) -> None:
        at, picks = inputs.point(message), message.get("pick") is True
        self._browser.last_activity = time.monotonic()
        self._send_on_errand(lambda: self._feed.picker.inspect(at["x"], at["y"], picks))

    def _send_on_errand(self, work: Callable[[], Json | None]) -> None:
        """Verbs block, so each gets a thread: a slow page holds up neither input nor a switch."""

        def errand() -> None:
            try:
                if answer := work():
                    self._feed.loop.call(self._client.tell, [answer])
            except Error as error:
                self._feed.loop.call(self.complain, error)
            except Exception:
                report_failure("a viewer's command failed")
            finally:
                self._errands.release()

        if not self._errands.acquire(blocking=False):
            raise Error(f"{MAX_ERRANDS} commands of this viewer are still running.", code="busy")
        threading.Thread(target=errand, name="cdp-repl viewer", daemon=True).start()
