"""Carrying out what one viewer sends. Runs on the feed's loop."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from cdp_repl.browser.tab import Tab
from cdp_repl.errors import DialogOpen, Error, TabBlocked, UsageError
from cdp_repl.stream import inputs, messages
from cdp_repl.stream.client import Client
from cdp_repl.stream.clipboard import CopyWatch, offer_paste
from cdp_repl.stream.controls import control
from cdp_repl.stream.errands import Errands, ask_page
from cdp_repl.stream.feed import Feed
from cdp_repl.stream.gestures import Gestures
from cdp_repl.stream.screencast import document_of
from cdp_repl.testing.export import note_input
from cdp_repl.wire.connection import Json

MAX_INPUT_BACKLOG = 10_000
MAX_INPUT_TEXT = 4 * 2**20
_MAX_IN_FLIGHT = 500
_TURN_PATIENCE = 2
_PRESSES = ("mousePressed", "touchStart")
_AFTER_PRESS = ("mouseReleased", "touchMove", "touchEnd", "touchCancel")


class _Input(NamedTuple):
    """A command, and what a viewer said of it.

    Attributes:
        clipboard: "copy", "paste", or "paste_copied" if the viewer's own clipboard is behind.
        document: The one that its picture showed.
    """

    tab: Tab
    command: inputs.Command
    clipboard: object
    document: object


def _outdated_picture() -> Error:
    message = "The picture was of an earlier page, so that input was not sent."
    return Error(message, "Try again once the view shows the new page.", code="stale_picture")


class Steering:
    def __init__(self, feed: Feed, client: Client) -> None:
        self._feed = feed
        self._browser = feed.browser
        self._client = client
        self._hands = inputs.Hands()
        self._backlog: asyncio.Queue[_Input] = asyncio.Queue()
        self._backlog_text = 0
        self._in_flight = 0
        self._answered = asyncio.Event()
        self._errands = Errands(feed.loop, client)
        self._gestures = Gestures(feed.browser, client, self._errands)
        self._copied: str | None = None
        self._press_was_dropped = False
        self._handlers: dict[str, Callable[[Json], object]] = {
            "ack": client.acknowledge,
            "config": client.configure,
            "input_mouse": partial(self._queue, self._hands.mouse),
            "input_keyboard": partial(self._queue, self._hands.keyboard),
            "input_touch": partial(self._queue, self._hands.touch),
            "input_text": partial(self._queue, self._hands.insert),
            "control": self._control,
            "choose": self._gestures.choose,
            "file_part": self._gestures.add_file_part,
            "cancel_pick": lambda _: feed.picker.cancel(),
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

    def _control(self, message: Json) -> None:
        work = control(self._browser, self._client, message)
        self._errands.start(work, is_answer=message["action"].startswith("dialog "))

    def _queue(self, translate: Callable[[Json], inputs.Command | None], message: Json) -> None:
        command = translate(message)
        self._browser.last_activity = time.monotonic()
        self._client.note_input()
        tab = self._browser.active_tab
        if command is None:
            return
        size = len(command[1].get("text", ""))
        if self._backlog.qsize() >= MAX_INPUT_BACKLOG or self._backlog_text + size > MAX_INPUT_TEXT:
            hint = "The page may be busy or paused."
            raise Error("Input comes faster than the page takes it; this was dropped.", hint)
        self._backlog_text += size
        self._backlog.put_nowait(
            _Input(tab, command, message.get("clipboard"), message.get("document"))
        )

    async def keep_injecting(self) -> None:
        """Send input without waiting for answers, except between its kinds.

        Chrome hit-tests a click before it delivers it, so a key sent right after would overtake it.
        """
        previous, tab = "", None
        looking = asyncio.create_task(self._gestures.keep_looking())
        try:
            while True:
                tab, command, clipboard, document = await self._backlog.get()
                self._backlog_text -= len(command[1].get("text", ""))
                if command[0] != previous or self._in_flight >= _MAX_IN_FLIGHT:
                    await self._catch_up()
                previous = command[0]
                if not self._admits(tab, command, document):
                    continue
                if self._client.is_viewer:
                    await self._gestures.before_input(tab, command[1])
                if clipboard == "copy":
                    await self._copy(tab, command)
                elif clipboard in ("paste", "paste_copied"):
                    copied = self._copied if clipboard == "paste_copied" else None
                    await self._paste(tab, copied or command[1].get("text", ""))
                else:
                    self._inject(tab, command)
        finally:
            looking.cancel()
            if tab:
                for release in self._hands.let_go():
                    self._inject(tab, release)

    def _admits(self, tab: Tab, command: inputs.Command, document: object) -> bool:
        """Input that was aimed at one document goes to no other. What is held down is let go."""
        kind = command[1].get("type")
        if kind in _AFTER_PRESS:
            return not self._press_was_dropped
        is_current = document in (None, document_of(tab))
        if kind in _PRESSES:
            self._press_was_dropped = not is_current
        if not is_current and kind not in ("keyUp", "mouseMoved", "mouseWheel"):
            self.complain(_outdated_picture())
        return is_current or kind == "keyUp"

    async def _paste(self, tab: Tab, text: str) -> None:
        if not text:
            return
        await self._catch_up()
        insert = self._hands.insert({"text": text})
        with suppress(Error):
            note_input(tab, *insert)  # now, as the page may take the text and move the focus
        is_left_to_us = await ask_page(lambda: offer_paste(tab, text))
        if is_left_to_us:
            self._inject(tab, insert)
        elif is_left_to_us is None:
            self.complain(Error("The page did not answer, so the text may not have been pasted."))

    async def _copy(self, tab: Tab, command: inputs.Command) -> None:
        """Later input waits, so that a paste finds the text."""
        await self._catch_up()
        watch = await ask_page(lambda: CopyWatch(tab))
        self._inject(tab, command)
        await self._catch_up()
        text = await ask_page(watch.copied) if watch else None
        self._copied = text or None
        self._client.tell([{"type": "copied", "text": self._copied}])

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
            if self._client.is_viewer:
                self._feed.loop.call(self._gestures.after_input, tab, command[1])

        try:
            tab.check_usable()
            note_input(tab, *command)
            tab.channel.submit(*command).on_pump(answered)
            self._in_flight += 1
        except Error as error:
            if not (
                self._client.is_viewer and isinstance(error, DialogOpen)
            ):  # it shows the dialog
                self.complain(error)

    def _note_answer(self, error: BaseException | None) -> None:
        self._in_flight -= 1
        self._answered.set()
        if isinstance(error, Error) and not isinstance(error, TabBlocked):  # a click may open one
            self.complain(error)

    def _inspect(self, message: Json) -> None:
        at, picks = inputs.point(message), message.get("pick") is True
        if picks and message.get("document") not in (None, document_of(self._browser.active_tab)):
            raise _outdated_picture()
        self._browser.last_activity = time.monotonic()
        self._errands.start(lambda: self._feed.picker.inspect(at["x"], at["y"], picks))
