"""Frames and raw input, for Python."""

import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Literal

from cdp_repl.browser.browser import SessionState
from cdp_repl.browser.tab import Tab
from cdp_repl.commands import PageHandle
from cdp_repl.errors import TabBlocked, UsageError
from cdp_repl.stream import inputs
from cdp_repl.stream.config import Encoding
from cdp_repl.stream.screencast import Screencast, Watcher
from cdp_repl.testing.export import note_input
from cdp_repl.wire.callbacks import Callbacks
from cdp_repl.wire.deadline import callback_context, deadline

if TYPE_CHECKING:
    from cdp_repl.stream.screencast import Frame


class _Subscription:
    """A user's callback, on a thread of its own. One that is slow skips frames."""

    def __init__(self, callback: Callable[["Frame"], object], encoding: Encoding, tab: Tab | None):

        self.watcher = Watcher(self._deliver, encoding, tab)
        self.calls = Callbacks()
        self._callback = callback
        self._context = callback_context()
        self._newest: Frame | None = None
        self._lock = threading.Lock()

    def _deliver(self, frame: "Frame") -> None:
        with self._lock:
            is_posted, self._newest = self._newest, frame
        if not is_posted:
            self.calls.post(self._call)

    def _call(self) -> None:
        with self._lock:
            frame, self._newest = self._newest, None
        if frame and self.watcher.capture:
            self._context.run(self._callback, frame)


class _Subscriptions(SessionState):
    current: tuple[_Subscription, ...] = ()

    def on(self, tab: Tab | None) -> list[_Subscription]:
        """Those that show a tab; with None, the active one."""
        active = self.browser.active
        self.end([each for each in self.current if each.watcher.tab and each.watcher.tab.gone])
        return [each for each in self.current if (each.watcher.tab or active) is (tab or active)]

    def begin(self, subscription: _Subscription) -> None:

        screencast = self.browser.state(Screencast)
        self.current += (subscription,)
        screencast.add(subscription.watcher)
        try:
            screencast.await_start(subscription.watcher)
        except BaseException:
            self.end([subscription])
            raise

    def end(self, ending: Sequence[_Subscription]) -> None:

        self.current = tuple(each for each in self.current if each not in ending)
        for subscription in ending:
            self.browser.state(Screencast).remove(subscription.watcher)
            subscription.calls.finish()

    def close(self) -> None:
        self.end(self.current)


class Casting(PageHandle):
    def start_screencast(
        self,
        callback: Callable[["Frame"], object],
        *,
        format: Literal["jpeg", "png"] = "jpeg",
        quality: int | None = None,
        max_width: int | None = None,
        max_height: int | None = None,
        every_nth_frame: int = 1,
    ) -> None:
        """Call `callback(frame)` with the current picture, and then whenever the page is drawn.

        A frame has `data` (bytes), `metadata` and `seq`. The callback runs on another thread and
        may use the page; one that is slow skips frames. On `session.page` it follows the active
        tab. What is None comes from the CDP_REPL_STREAM_* settings.
        """
        if not callable(callback):
            raise UsageError("The callback must be a function that takes a frame.")
        encoding = Encoding.chosen(format, quality, max_width, max_height, every_nth_frame)
        if self.is_screencasting():
            raise UsageError("This page has a screencast.", "Call stop_screencast() first.")
        self._tab.attach()
        self._browser.state(_Subscriptions).begin(_Subscription(callback, encoding, self._pinned))

    def stop_screencast(self) -> None:
        """End what `start_screencast` began, if anything. Viewers and recordings go on."""
        subscriptions = self._browser.state(_Subscriptions)
        subscriptions.end(subscriptions.on(self._pinned))

    def is_screencasting(self) -> bool:
        """Whether a callback of `start_screencast` is getting this page's frames."""
        return bool(self._browser.state(_Subscriptions).on(self._pinned))

    def inject_mouse_event(
        self,
        type: Literal["mousePressed", "mouseReleased", "mouseMoved", "mouseWheel"],
        x: float,
        y: float,
        *,
        button: Literal["left", "right", "middle", "back", "forward", "none"] | None = None,
        click_count: int = 1,
        delta_x: float = 0,
        delta_y: float = 0,
        modifiers: int = 0,
    ) -> None:
        """Send one mouse event, at CSS pixels of the viewport. Nothing checks what is there.

        `modifiers` is a sum of 1 for Alt, 2 for Ctrl, 4 for Meta and 8 for Shift.
        """
        event = {"eventType": type, "x": x, "y": y, "button": button, "clickCount": click_count}
        event |= {"deltaX": delta_x, "deltaY": delta_y, "modifiers": modifiers}
        self._inject(inputs.Hands.mouse, event)

    def inject_keyboard_event(
        self,
        type: Literal["keyDown", "keyUp", "char"],
        key: str = "",
        code: str = "",
        *,
        text: str = "",
        modifiers: int = 0,
    ) -> None:
        """Send one key event. `key` or `code` is enough: text and virtual key code are added."""
        event = {"eventType": type, "key": key, "code": code, "text": text, "modifiers": modifiers}
        self._inject(inputs.Hands.keyboard, event)

    def inject_touch_event(
        self,
        type: Literal["touchStart", "touchMove", "touchEnd", "touchCancel"],
        touch_points: Sequence[Mapping[str, float]] = (),
        *,
        modifiers: int = 0,
    ) -> None:
        """Send one touch event. Each point has `x`, `y` and, if you like, an `id`."""
        event = {"eventType": type, "touchPoints": touch_points, "modifiers": modifiers}
        self._inject(inputs.Hands.touch, event)

    def _inject(
        self,
        translate: Callable[[inputs.Hands, inputs.Message], inputs.Command | None],
        event: inputs.Message,
    ) -> None:
        tab = self._tab
        tab.check_usable()
        if command := translate(tab.state(inputs.Hands), event):
            note_input(tab, *command)
            with deadline(None, self._browser.settings.timeout), suppress(TabBlocked):
                tab.channel.call(*command)  # if it opens a dialog, it has arrived
