"""What a person's click, tap or key sets off outside the page: a chooser, a keyboard or a tab."""

import asyncio
from concurrent.futures import wait
from contextlib import suppress

from cdp_repl.browser.activity import TabActivity
from cdp_repl.browser.browser import Browser, SessionState
from cdp_repl.browser.tab import Tab, TabChannel
from cdp_repl.commands.dispatch import CommandRunner
from cdp_repl.errors import Error, UsageError
from cdp_repl.page.input.keys import CONTROL, META
from cdp_repl.page.verbs.keyboard import focus_within
from cdp_repl.stream import inputs
from cdp_repl.stream.choosers import FileChooser, ValueChooser
from cdp_repl.stream.client import Client
from cdp_repl.stream.errands import Errands, ask_page
from cdp_repl.stream.feed import Feed
from cdp_repl.wire.connection import Json, Reply

_ACTIVATION = 5  # seconds after a gesture for which Chrome lets a page open things
_LOOK_AFTER = (0.03, 0.35)  # seconds; a tap may wait to see whether it is a double one
# Seconds for which a press waits for the page, and then for its frames, of which any may hang.
_PAGE_TIMEOUT, _FRAMES_TIMEOUT = 2, 0.2
_OPENING_KEYS = (" ", "Enter", "ArrowDown", "ArrowUp", "F4")


def _is_opening_key(params: Json) -> bool:
    return params.get("type") == "keyDown" and params.get("key") in _OPENING_KEYS


class _Latest(SessionState):
    """Hands the browser's events to the viewer whose gesture was the last."""

    gestures: "Gestures | None" = None

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser)
        self._loop = browser.state(Feed).loop
        browser.listen("Page.fileChooserOpened", self._on_file_chooser)
        browser.tab_hooks.append(self._on_tabs)

    def _on_file_chooser(self, channel: TabChannel, params: Json) -> None:
        if self.gestures and not channel.tab.state(TabActivity).commands:  # or it is `upload`'s
            self._loop.call(self.gestures.on_file_chooser, channel.tab, params)

    def _on_tabs(self) -> None:
        if self.gestures:
            self._loop.call(self.gestures.on_tabs)


class Gestures:
    """One viewer's. Runs on the feed's loop."""

    def __init__(self, browser: Browser, client: Client, errands: Errands) -> None:
        self._browser, self._client, self._errands = browser, client, errands
        self._activated: Tab | None = None
        self._expiry: asyncio.TimerHandle | None = None
        self._earlier_tabs: list[Tab] | None = None  # None if a new tab is to stay behind
        self._followed: list[tuple[Tab, Tab]] = []
        self._chooser: ValueChooser | FileChooser | None = None
        self._ended: asyncio.Queue[tuple[Tab, bool]] = asyncio.Queue(1)

    async def before_input(self, tab: Tab, params: Json) -> None:
        if params.get("type") not in ("mousePressed", "touchStart") and not _is_opening_key(params):
            return
        if is_first := tab is not self._activated:
            self._deactivate()
        elif self._expiry:
            self._expiry.cancel()
        self._browser.state(_Latest).gestures, self._activated = self, tab
        self._expiry = asyncio.get_running_loop().call_later(_ACTIVATION, self._deactivate)
        stays_behind = params.get("button") == "middle" or params["modifiers"] & (CONTROL | META)
        self._earlier_tabs = None if stays_behind else self._browser.tabs
        replies = _intercept_file_choosers(tab, enabled=True)
        # Input overtakes other commands, so a quick click would open the browser's own chooser.
        if is_first and tab.can_answer and not tab.navigation_pending:
            await asyncio.to_thread(
                lambda: (wait(replies[:1], _PAGE_TIMEOUT), wait(replies, _FRAMES_TIMEOUT))
            )

    def after_input(self, tab: Tab, params: Json) -> None:
        if params.get("type") in ("mouseReleased", "touchEnd") or _is_opening_key(params):
            with suppress(asyncio.QueueFull):
                self._ended.put_nowait((tab, params["type"] == "touchEnd"))

    async def keep_looking(self) -> None:
        """Chrome sends no event when it opens a field's list or picker."""
        try:
            while True:
                await self._look(*await self._ended.get())
        finally:
            self._deactivate()
            if (latest := self._browser.state(_Latest)).gestures is self:
                latest.gestures = None

    async def _look(self, tab: Tab, was_tap: bool) -> None:
        def look() -> tuple[bool, ValueChooser | None]:
            focus = focus_within(tab.main_frame)
            return focus.editable, ValueChooser.if_open(focus)

        was_editable = None
        for delay in _LOOK_AFTER if was_tap else _LOOK_AFTER[:1]:
            await asyncio.sleep(delay)
            if not tab.can_answer or not (found := await ask_page(look)):
                return
            is_editable, chooser = found
            if chooser:
                self._client.tell([self._offer(chooser)])
                return
            if was_tap and is_editable != was_editable:
                self._client.tell([{"type": "focus", "editable": is_editable}])
            was_editable = is_editable

    def on_file_chooser(self, tab: Tab, opened: Json) -> None:
        if tab is self._activated:
            with suppress(Error):
                self._errands.start(lambda: self._offer(FileChooser(tab, opened)))

    def _offer(self, chooser: ValueChooser | FileChooser) -> Json:
        self._chooser = chooser
        return {"type": "chooser", **chooser.description}

    def choose(self, message: Json) -> None:
        if not (chooser := self._chooser):
            raise UsageError("No chooser is open.", "Click the field again.")
        self._chooser = None
        self._errands.start(lambda: chooser.answer(message), is_answer=True)

    def add_file_part(self, message: Json) -> None:
        if not isinstance(chooser := self._chooser, FileChooser):
            raise UsageError("No file chooser is open.", "Click the field again.")

        def add() -> Json:
            chooser.add_part(message)
            return {"type": "part_received", "part": inputs.whole(message, "part", 0)}

        self._errands.start(add)

    def on_tabs(self) -> None:
        """Go to a tab that the gesture opened, and back when it closes, as a browser does."""
        active, opener, earlier = self._browser.active, self._activated, self._earlier_tabs
        if self._followed and self._followed[-1][0].gone:
            popup, back = self._followed.pop()
            if active in (popup, None) and not back.gone:
                self._switch_to(back)
        elif earlier and opener and opener is active and not opener.state(TabActivity).commands:
            for tab in self._browser.tabs:
                if tab.opener is opener and tab not in earlier:
                    self._earlier_tabs = None
                    self._followed = [each for each in self._followed if not each[0].gone]
                    self._followed.append((tab, opener))
                    self._switch_to(tab)
                    return

    def _switch_to(self, tab: Tab) -> None:
        def switch() -> None:
            with suppress(Error):  # a tab that only starts a download closes at once
                self._browser.state(CommandRunner).run(["tab", tab.id], None)

        with suppress(Error):
            self._errands.start(switch)

    def _deactivate(self) -> None:
        """Someone at the browser's own window gets its file chooser again."""
        tab, self._activated = self._activated, None
        if self._expiry:
            self._expiry.cancel()
        if tab and tab.state(TabActivity).commands:  # `upload` may be waiting for one
            self._activated = tab
            self._expiry = asyncio.get_running_loop().call_later(1, self._deactivate)
        elif tab:
            _intercept_file_choosers(tab, enabled=False)


def _intercept_file_choosers(tab: Tab, *, enabled: bool) -> list[Reply]:
    """The first reply is that of the page itself."""
    method, replies = "Page.setInterceptFileChooserDialog", []
    for channel in tab.channels.copy():
        if channel.shows_documents:
            with suppress(Error):
                replies.append(channel.submit(method, {"enabled": enabled}))
    return replies
