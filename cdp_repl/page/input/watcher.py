"""Waiting for the navigations, popups and dialogs that an action caused, and reporting them.

An action sees what the page does in its handlers and the tasks that they queue, and for a field
also in the next frame; while the page is adding elements, in up to four.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from cdp_repl.browser.activity import Navigation, PendingRequest, TabActivity
from cdp_repl.browser.dialogs import described
from cdp_repl.browser.frames import Frame
from cdp_repl.browser.quiet import NetworkWatch
from cdp_repl.browser.stack_mapper import StackMapper
from cdp_repl.browser.tab import Tab
from cdp_repl.errors import CDPError, StaleRef, TabBlocked, TabGone, Timeout
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.refs import Document
from cdp_repl.page.dom.world import Pending, World, title_of
from cdp_repl.page.input.left_fields import LeftFields
from cdp_repl.page.input.results import ActionResult, Loaded, SideEffects
from cdp_repl.text import quoted, shortened, without_credentials
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import Deadline, NotYet, current_deadline, grace, retry

T = TypeVar("T")
Report = TypeVar("Report", bound=SideEffects)

# The browser may drop what a page asks for, such as a mailto: link or a popup, without a word.
START_TIMEOUT = 1.0
POPUP_TIMEOUT = 5.0
MAX_NOTICES = 5
MAX_REQUESTS = 20
# Input that has gone in may end the document, the tab, or its power to answer.
INTERRUPTIONS = (StaleRef, TabBlocked, TabGone)


def wait_at_most(tab: Tab, seconds: float | None, condition: Callable[[], object]) -> bool:
    """Whether a condition on what the pump keeps came true within a time and the deadline."""
    browser = tab.browser
    until = current_deadline(browser.settings.timeout)
    if seconds is not None:
        until = min(until, Deadline.after(seconds))
    return bool(condition()) or browser.changed.wait(lambda: condition() or not browser.live, until)


def loaded_page(frame: Frame, title: str | None = None) -> Loaded:
    """Where a frame is now, with its title if that is known or the page can give it at once."""
    if title is None:
        with grace(), suppress(Timeout, CDPError, *INTERRUPTIONS):
            title = title_of(frame)
    return Loaded(frame.tab.shown(frame.url), frame.tab.shown(title or ""), frame.status)


class ActionWatcher:
    """Watches one action. It must be made before the input is sent.

    Attributes:
        element: What was acted on, once that is known.
        notes: Lines for the result.
        unproved: Why the action is not known to have done its job. It ends the first line.
        title: The main frame's, as `wait_for_navigation` left it, if that read it.
    """

    def __init__(self, tab: Tab) -> None:
        self.tab = tab
        self.element: ElementHandle | None = None
        self.notes: list[str] = []
        self.unproved: str | None = None
        self.title: str | None = None
        self.follows_every_frame = False
        self.activity = tab.state(TabActivity)
        self.activity.take("errors")
        self._began = time.time()
        self._navigations = self.activity.navigations.copy()
        self._popups = self.activity.popups
        self._tabs = set(tab.targets.tabs)
        self._places = {frame: _place(frame) for frame in tab.frames.copy().values()}
        self._settled = False
        self._settling: Pending | None = None
        self._watched: World | None = None
        self._input_at: float | None = None
        self._notices: list[Json] = []

    def before_input(self, world: World, *, wait: bool = False) -> None:
        """Note what the page shows, to tell afterwards what is new.

        Input can overtake that, so `wait` unless another call to the page comes before the input.
        """
        if self._watched is not world or not self.element:  # or the action is under way
            self._watched, self._input_at = world, time.monotonic()
            self.activity.acted_at = self._input_at
            for each in dict.fromkeys([world, World.of(self.tab.main_frame)]):
                noted = each.submit("watchNotices")
                if wait:
                    with suppress(StaleRef):
                        noted.result()

    def requests_in_flight(self) -> list[PendingRequest]:
        """What scripts in the action's frames have asked for since its input, and still await."""
        since, frames = self._input_at, {frame.id for frame in self._frames}
        return [
            each
            for each in self.activity.requests.copy().values()
            if since and each.is_scripted and each.began >= since and each.frame_id in frames
        ]

    def _unanswered_sockets(self) -> list[str]:
        pending = NetworkWatch(self.tab, self._input_at).pending() if self._input_at else []
        frames = {frame.id for frame in self._frames}
        urls = (each.url for each in pending if each.is_socket and each.frame_id in frames)
        return [shortened(without_credentials(url), 200) for url in dict.fromkeys(urls)]

    def acting_on(self, element: ElementHandle) -> None:
        self.element = element
        element.mark_acted_on()

    @property
    def _frames(self) -> list[Frame]:
        """The frame that was acted in, and those around it, outermost first."""
        frames = [self.element.frame if self.element else self.tab.chosen_frame]
        while frames[0] and frames[0].parent:
            frames.insert(0, frames[0].parent)
        return [frame for frame in frames if frame] or [self.tab.main_frame]

    @property
    def navigations(self) -> dict[str, Navigation]:
        """The navigations since the start, except those that other frames made unprompted."""
        ours = {frame.id for frame in self._frames}
        return {
            frame_id: navigation
            for frame_id, navigation in self.activity.navigations.copy().items()
            if navigation is not self._navigations.get(frame_id)
            and (navigation.by_hand or frame_id in ours or self.follows_every_frame)
        }

    def pending_navigation(self, state: str = "load") -> Navigation | None:
        """A navigation that has neither ended nor brought a document to this state."""
        for frame_id, navigation in self.navigations.items():
            frame = self.tab.frames.get(frame_id)
            if not frame or navigation.ended:
                continue
            if not navigation.loader_id:
                if time.monotonic() - navigation.began < START_TIMEOUT:
                    return navigation
                continue
            committed = frame.loader_id == navigation.loader_id and not navigation.same_document
            if not committed or (state != "commit" and state not in frame.lifecycle):
                return navigation
        return None

    @property
    def halted(self) -> bool:
        return not self.tab.can_answer

    def verify(self, check: Callable[[], T], timeout: float) -> T:
        """Retry a check of the outcome for a while. A slow answer from the page is no failure."""
        until = Deadline.after(timeout)

        def attempt() -> T:
            try:
                return check()
            except NotYet as not_yet:
                if until.remaining:
                    raise
                raise not_yet.obstacle from None

        try:
            return retry(attempt)
        except Timeout:
            if not self.navigations:
                raise
            raise StaleRef("The page is leaving.") from None

    def settle_on_release(self, world: World) -> None:
        """Send the question of `settle` now, for the page to answer once the button is up."""
        self._settling = world.submit("sideEffectsOnceReleased", bool(self._watched))

    def forget_release(self) -> None:
        """The input is to be sent again, so that answer is not the action's."""
        self._settling = None

    def settle(self) -> None:
        """Let the page run the tasks that the input queued, and wait for what they request."""
        if self._settled:
            return
        self._settled = True
        try:
            world = self.element.world if self.element else World.of(self._frames[-1])
            early = self._settling.result() if self._settling else None
            asked = early or world.call("settle", bool(self._watched))
            self._add_notices(world, asked["notices"])
        except INTERRUPTIONS as interruption:
            asked = {"closing": isinstance(interruption, TabGone)}
        if asked["closing"]:
            wait_at_most(self.tab, POPUP_TIMEOUT, lambda: self.halted)
        if asked.get("download"):
            downloads = self.activity.unreported["downloads"]
            wait_at_most(self.tab, START_TIMEOUT, lambda: downloads or self.navigations)
        if self.element and (invalid := asked.get("invalid")):
            field = ElementHandle(self.element.document, *invalid["field"])
            self.notes.append(
                f"The form's submission is blocked by {field}: {quoted(invalid['message'])}"
            )

    def _add_notices(self, world: World, notices: list[Json]) -> None:
        for notice in notices[: MAX_NOTICES - len(self._notices)]:
            if identity := notice.pop("element", None):
                element = ElementHandle(Document.of(world.frame), *identity)
                notice |= {"ref": element.ref, "name": element.name}
            self._notices.append(notice)

    def _notices_elsewhere(self, loaded: Loaded | None) -> None:
        """Those of the page that the action loaded, and of the page around its frame."""
        if not self._watched or self.halted:
            return
        is_new = bool(loaded) and not self._watched.alive
        if is_new:
            self._notices.clear()
        frame = self._watched.frame
        frames = [frame] if is_new and not frame.detached else []
        for each in dict.fromkeys([*frames, *([self.tab.main_frame] if frame.parent else [])]):
            with grace(), suppress(Timeout, *INTERRUPTIONS):
                world = World.of(each)
                self._add_notices(world, world.call("collectNotices", is_new))

    def wait_for_navigation(self, state: str = "load") -> bool:
        """Wait for the navigations, and for those that they lead on to. False at the deadline."""
        while wait_at_most(
            self.tab, None, lambda: self.halted or not self.pending_navigation(state)
        ):
            navigations, self.title = self.navigations, None
            if self.halted or not navigations or state == "commit":
                return True
            with suppress(Timeout, *INTERRUPTIONS):  # a page may redirect as soon as it has loaded
                self.title = World.of(self.tab.main_frame).call("finishLoad")
            if not self.pending_navigation(state):
                return True
        return False

    def finish(self, message: str, **data: Any) -> ActionResult:
        """Wait for what followed, and give the action's result."""
        if self.unproved:
            message, data = f"{message}, but {self.unproved}", data | {"proved": False}
        try:
            self.settle()
        except Timeout:  # while a navigation is pending, Chrome holds back our commands
            if not self.navigations:
                hint = "Its script may be stuck. Look at the page before you act again."
                raise Timeout(f"{message}, but the page has not answered since.", hint) from None
        if not self.wait_for_navigation():
            if navigation := self.pending_navigation("commit"):
                until = current_deadline(self.tab.browser.settings.timeout)
                raise Timeout(
                    f"{message}, but {shortened(navigation.url, 200)} gave no answer in {until}.",
                    "Do not repeat the action: `wait --load load` keeps waiting, "
                    "and `open URL` abandons the load.",
                )
            self.notes.append("The page is still loading.")
        self._await_popups()
        ref = self.element.ref if self.element else None
        loaded = None if self.tab.gone else self._navigation()
        self._notices_elsewhere(loaded)
        message += self.tab.state(LeftFields).take_changes()
        result = ActionResult(message, ref, loaded, data, notes=self.notes, notices=self._notices)
        result.requests = [
            {"method": each.method, "url": shortened(without_credentials(each.url), 200)}
            for each in self.requests_in_flight()[:MAX_REQUESTS]
        ]
        result.sockets = self._unanswered_sockets()[:MAX_REQUESTS]
        return self.add_side_effects(result)

    def add_side_effects(self, report: Report) -> Report:
        """Add the unreported tabs, downloads, errors and dialogs to a result."""
        tab, activity = self.tab, self.activity
        blocker = tab.blocker
        if blocker and blocker.kind in ("crash", "hang"):
            raise blocker.error()
        if tab.gone:
            self._switch_to_opener()
        if (
            tab.chosen_frame
            and self._places.get(tab.main_frame, ())[:1] != _place(tab.main_frame)[:1]
        ):
            tab.chosen_frame = None
        popups = self._new_tabs()
        report.tabs = [{"tabId": each.id, "url": each.shown_url} for each in popups]
        activity.take("tabs")
        report.downloads = activity.take("downloads")
        # A page that returns from the back-forward cache sends its old errors again.
        errors = (each for each in activity.take("errors") if each["time"] >= self._began * 1000)
        stacks = {each["text"]: each["stack"] for each in errors}
        report.errors = list(stacks)
        for text, stack in () if tab.gone else stacks.items():
            if place := tab.browser.state(StackMapper).place(tab, stack):
                report.error_places[text] = place
        report.dialogs = activity.take("dialogs")
        report.notes += [each["text"] for each in activity.take("notes")]
        if hosts := self._blocked_hosts(popups):
            report.notes.append(f"Blocked by --allowed-domains: {', '.join(hosts)}")
        if blocker and (dialog := blocker.tab.dialog):
            report.dialogs.append(described(dialog, is_open=True))
        elif blocker and (pause := blocker.tab.responsiveness.pause):
            report.paused = pause.place
            if pause.debugger:
                report.stop = pause.debugger.report
            else:
                report.notes.append(f"Paused at {pause.place}. {pause.way_out}")
        return report

    def _blocked_hosts(self, popups: list[Tab]) -> list[str]:
        hosts = [each["host"] for each in self.activity.take("blocked")]
        if domains := self.tab.browser.allowed_domains:  # a popup may fail before we attach
            hosts += filter(None, (domains.outside_host(each.url) for each in popups))
        return list(dict.fromkeys(hosts))

    def _navigation(self) -> Loaded | None:
        aimed_at = (self.tab.frames.get(frame_id) for frame_id in self.navigations)
        for frame in (*self._frames, *aimed_at):
            if not frame or frame.detached or self._places.get(frame) in (None, _place(frame)):
                continue
            navigation = self.navigations.get(frame.id)
            if navigation and navigation.refusal:
                self.notes.append(f"It did not load: {navigation.refusal.message}")
            elif frame.failed and not frame.status:
                self.notes.append(
                    f"It did not load: {navigation.failure if navigation else 'no answer'}."
                )
            page = loaded_page(frame)
            if self._places[frame][0] == frame.loader_id:
                page.status = None
            return page
        return None

    def _new_tabs(self) -> list[Tab]:
        opened = {each["targetId"] for each in self.activity.unreported["tabs"].copy()}
        asked = self.activity.popups > self._popups  # a middle click's tab has no opener
        return [
            tab
            for target_id, tab in self.tab.targets.tabs.copy().items()
            if target_id in opened or (asked and target_id not in self._tabs)
        ]

    def _await_popups(self) -> None:
        if self.activity.popups == self._popups:
            return
        opened = self.activity.unreported["tabs"]
        wait_at_most(self.tab, START_TIMEOUT, lambda: opened or self._new_tabs())
        for popup in self._new_tabs():
            with suppress(Timeout, *INTERRUPTIONS):
                popup.attach()
                await_first_page(popup, POPUP_TIMEOUT)

    def _switch_to_opener(self) -> None:
        browser, opener = self.tab.browser, self.tab.opener
        if browser.active is self.tab and opener:
            browser.use(opener)
        now = f"; tab {opener.id} is active" if opener and browser.active is opener else ""
        self.notes.append(f"Tab {self.tab.id} closed itself{now}.")


def await_first_page(tab: Tab, timeout: float) -> None:
    """Give a popup, which starts out blank, some time to load the page that it was opened for."""

    def loaded() -> bool:
        if not tab.can_answer:
            return True
        if tab.main_frame.url in ("", ":", "about:blank"):
            navigation = tab.state(TabActivity).navigations.get(tab.target_id)
            return navigation.ended if navigation else tab.info["url"] == "about:blank"
        return "load" in tab.main_frame.lifecycle

    wait_at_most(tab, timeout, loaded)


def _place(frame: Frame) -> tuple[str, str]:
    return frame.loader_id, frame.url


@contextmanager
def watch_action(tab: Tab) -> Iterator[ActionWatcher]:
    """A watcher for the action in this block, whose navigations count as ours."""
    activity = tab.state(TabActivity)
    activity.acted_at = time.monotonic()
    with activity.commanding():
        yield ActionWatcher(tab)
