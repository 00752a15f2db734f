"""One tab, and the CDP sessions that we hold on it."""

import threading
from contextlib import suppress
from contextvars import ContextVar
from copy import copy
from typing import TYPE_CHECKING

from cdp_repl.browser.activity import TabActivity
from cdp_repl.browser.blocker import Blocker, find_blocker
from cdp_repl.browser.channel import TargetChannel
from cdp_repl.browser.frames import Frame
from cdp_repl.browser.responsiveness import PAUSE_GRACE, Responsiveness
from cdp_repl.browser.state import HoldsState
from cdp_repl.errors import CDPError, Error, PageHung, TabBlocked, TabGone, Timeout
from cdp_repl.redaction import DATA
from cdp_repl.urls import origin_key
from cdp_repl.wire.connection import Call, Channel, Json, Reply
from cdp_repl.wire.deadline import Deadline, current_deadline, scoped_variable

if TYPE_CHECKING:
    from cdp_repl.browser.targets import Targets

_RECOVERY_TIMEOUT = 0.1  # seconds by which news of a resume may trail the user's command
_SESSION_NOT_FOUND = -32001
_WORK_AFTER_CRASH = {"Page.navigate", "Page.reload", "Page.close"}
_NEED_THE_PAGE = ("Runtime.callFunctionOn", "Runtime.evaluate", "Page.createIsolated", "Input.")
_WORK_IN_A_PAUSE: tuple[str, ...] = (
    "Debugger.",
    "DOMDebugger.",
    "IO.",
    "Network.",
    "Runtime.getProperties",
)
_WORK_IN_A_PAUSE += ("Profiler.", "HeapProfiler.", "Runtime.getHeapUsage", "Runtime.getIsolateId")
_INTERNAL_URLS = (
    "chrome://",
    "chrome-untrusted://",
    "chrome-extension://",
    "devtools://",
    "edge://",
)

# True in a callback that a request is waiting for. The verb that holds the tab may be waiting for
# that request, so the callback's own verbs must not queue behind it.
page_waits_for_caller: ContextVar[bool | None] = scoped_variable("page_waits_for_caller")


def is_ordinary(info: Json) -> bool:
    """Whether a target is a tab with a web page, not a part of the browser."""
    return info["type"] == "page" and not info["url"].startswith(_INTERNAL_URLS)


class TabChannel(TargetChannel):
    """A session on a tab, or on one of its cross-site frames or workers.

    Helpers use private sessions and the user has another. Chrome keeps each session's domains
    apart, so neither side's `enable` or `disable` can break the other.
    """

    def __init__(self, tab: "Tab", session_id: str, info: Json, *, private: bool) -> None:
        super().__init__(tab.context, session_id, info)
        self.tab = tab
        self.private = private
        self.enabled: set[str] = set()

    @property
    def tabs(self) -> "list[Tab]":
        return [self.tab]

    def refusal(self, method: str) -> Error | None:
        tab = self.tab
        if error := tab.gone or self.gone:
            return error
        if tab.crashed:
            return None if method in _WORK_AFTER_CRASH else Blocker("crash", tab).error()
        # A dialog that opens between two commands of a verb must not hang the second.
        blocker = self.private and method.startswith(_NEED_THE_PAGE) and tab.blocker
        return blocker.error() if blocker and blocker.kind == "dialog" else None

    def on_overdue(self, call: Call) -> None:
        tab = self.tab
        if not self.private or self.is_worker or call.method in _WORK_AFTER_CRASH:
            return
        tab.responsiveness.probe()
        if (blocker := tab.blocker) and (
            (blocker.kind == "pause" and not call.method.startswith(_WORK_IN_A_PAUSE))
            or (blocker.kind == "hang" and tab.responsiveness.is_ahead_of(call))
        ):
            raise blocker.error()

    def timeout_error(self, method: str, until: Deadline) -> Timeout:
        if self.private and self.target_id == self.tab.target_id:
            self.tab.responsiveness.note_timeout(until)
        return super().timeout_error(method, until)

    def error_for(self, method: str, error: Json) -> Error:
        # This answer can overtake the event that says so.
        if self.private and error.get("code") == _SESSION_NOT_FOUND:
            return self.closed_error()
        return super().error_for(method, error)

    def closed_error(self) -> TabGone:
        if self.target_id == self.tab.target_id:
            return self.tab.closed_error()
        return TabGone(
            "The frame navigated or was removed.", "Take a new snapshot.", code="frame_gone"
        )

    def why_silent(self) -> str:
        if blocker := self.tab.blocker:
            return str(blocker.error())
        if self.is_runtime:
            return f"It may be busy, or blocked in a synchronous call. {super().why_silent()}"
        if self.tab.responsiveness.busy_for:
            return f"A script keeps tab {self.tab.id} busy. {super().why_silent()}"
        return (
            f"Tab {self.tab.id} may be busy or discarded; `tab {self.tab.id}` wakes a "
            f"discarded one. {super().why_silent()}"
        )


class Tab(HoldsState):
    """What we know of a tab. The pump keeps it current, so reading it sends nothing.

    Attributes:
        info: Its latest TargetInfo.
        channels: Our private sessions: the tab's own, and those of its frames and workers.
        raw: The user's session, once attached.
        dialog: The parameters of the dialog that blocks it, if one does.
        idle_sessions: Those that auto-attach gave us on it, and that we do not use.
        adopted_loader: The loader id of the document that it had when we attached.
        may_discard: The user has agreed to leave that document.
        destination: Where a verb is taking it, before the browser knows.
        lock: Held by the verb that is acting on it.
    """

    noun = "page"

    def __init__(self, targets: "Targets", tab_id: str, info: Json) -> None:
        super().__init__()
        self.targets = targets
        self.browser = targets.browser
        self.id = tab_id
        self.info = info
        self.target_id: str = info["targetId"]
        self.context = targets.contexts.of(info)
        self.opened_by_us = False
        self.wanted = False  # we have asked for a session on it
        self.idle_sessions: list[str] = []
        self.adopted_loader: str | None = None
        self.may_discard = False
        self.destination = ""
        self.label: str | None = None
        self.channels: list[TabChannel] = []
        self.raw: TabChannel | None = None
        self.frames: dict[str, Frame] = {}
        self.main_frame: Frame
        self.chosen_frame: Frame | None = None
        self.chosen_worker: TargetChannel | None = None
        self.dialog: Json | None = None
        self.crashed = False
        self.responsiveness = Responsiveness(self)
        self.gone: Error | None = None
        self.lock = threading.RLock()
        self.setup: list[Reply] = []
        self._attach_lock = threading.Lock()

    @property
    def subject(self) -> str:
        """What a sentence about it begins with."""
        return f"Tab {self.id}"

    @property
    def url(self) -> str:
        url: str = self.main_frame.url if self.frames else ""
        return url or self.info["url"]

    @property
    def shown_url(self) -> str:
        return self.shown(self.url)

    def shown(self, text: str) -> str:
        """A URL or a title without known passwords, which a form that is sent by GET puts there."""
        return DATA.text(text)

    @property
    def is_ours(self) -> bool:
        """False for a tab that a person may be working in."""
        return self.opened_by_us or self.context.is_ours

    @property
    def shows_persons_document(self) -> bool:
        is_adopted = self.adopted_loader in (None, self.main_frame.loader_id)
        return is_adopted and not (self.is_ours or self.may_discard)

    @property
    def opener(self) -> "Tab | None":
        return self.targets.tabs.get(self.info.get("openerId", ""))

    @property
    def scopes(self) -> list[HoldsState]:
        """Where the settings that apply to it are kept, outermost first."""
        return [*self.context.scopes, self]

    @property
    def origins(self) -> set[str]:
        """Those that its frames show or are on their way to."""
        navigations = self.state(TabActivity).navigations.copy().values()
        urls = [self.url, self.destination, *(each.url for each in navigations if not each.ended)]
        return set(map(origin_key, [*urls, *(each.url for each in self.frames.copy().values())]))

    @property
    def channel(self) -> TabChannel:
        """The private session on the tab itself."""
        if not self.channels:
            self.attach()
        return self.channels[0]

    @property
    def scope(self) -> Frame:
        """The frame that verbs work in."""
        if self.chosen_frame and self.chosen_frame.detached:
            hint = "Run `frame main`, or choose another frame."
            raise Error("The selected frame is gone.", hint, code="frame_gone")
        return self.chosen_frame or self.main_frame

    @property
    def script_channel(self) -> TargetChannel:
        """Where the user's JavaScript runs and is measured: the chosen worker, or else `scope`."""
        if self.chosen_worker and self.chosen_worker.gone:
            hint = f"`use {self.id}` goes back to the page, and `worker list` lists the others."
            raise Error("The selected worker has ended.", hint, code="frame_gone")
        return self.chosen_worker or self.scope.channel

    def attach(self) -> TabChannel:
        """Open our sessions if need be, and give the user's. A stuck page cannot fail it."""
        if (raw := self.raw) and not raw.gone:
            return raw
        with self._attach_lock:
            self.check_open()
            if not self.channels:
                self.wanted = True
                self._open_session(self.targets.control)
            if not self.raw or self.raw.gone:
                session_id = self._open_session(self.targets.connection.root)
                self.raw = self.targets.adopt_raw(self, session_id)
                self.browser.raw_sessions.enable_wanted_domains([self.raw])
            return self.raw

    def _open_session(self, parent: Channel) -> str:
        try:
            return self.targets.open_session(parent, self.target_id)
        except CDPError as error:
            if "No target with given id" in error.message:  # its targetDestroyed is on the way
                raise self.closed_error() from None
            raise

    def closed_error(self) -> TabGone:
        hint = "`tab` lists the others, and `tab new` opens one."
        return TabGone(f"Tab {self.id} was closed.", hint)

    def ready(self) -> None:
        """Wait until the page has answered our set-up, so that its frames are known."""
        self.attach()
        for reply in self.setup:
            try:
                # Other engines lack some domains, and a dialog or a crash may have cut in.
                with suppress(CDPError, TabBlocked, TabGone):
                    reply.result()
            except PageHung:
                raise
            except Timeout as timeout:
                raise Timeout(f"Tab {self.id} does not respond.", timeout.hint) from None
        self.setup = []

    def check_open(self) -> None:
        if error := self.targets.connection.lost or self.gone:
            raise copy(error)

    @property
    def blocker(self) -> Blocker | None:
        """What keeps its page from answering, if anything is known to."""
        return find_blocker(self)

    @property
    def navigation_pending(self) -> bool:
        """Whether it is waiting for its next document. Chrome holds back commands till then."""
        navigation = self.state(TabActivity).navigations.get(self.target_id)
        if not navigation or navigation.ended or navigation.same_document:
            return False
        return navigation.loader_id not in ("", self.main_frame.loader_id)

    @property
    def can_answer(self) -> bool:
        return not (self.gone or self.blocker)

    def check_usable(self) -> None:
        """Raise if the tab is closed or blocked."""
        self.check_open()
        state, changed = self.responsiveness, self.browser.changed
        if state.pause:
            passing = PAUSE_GRACE if not self.blocker else _RECOVERY_TIMEOUT
            changed.wait(lambda: not state.pause, Deadline.after(passing))
        if state.busy_for:  # input that is sent now would arrive at some unknown time
            until = current_deadline(self.browser.settings.timeout)
            changed.wait(lambda: not state.busy_for or self.blocker, until)
        if blocker := self.blocker:
            raise blocker.error()

    def stop_hung_script(self) -> None:
        """Before leaving the page, whose script would keep one of its own site from loading."""
        if self.crashed or self.navigation_pending:
            return
        if seconds := self.responsiveness.end_hang():
            note = f"Stopped a script of the last page, which had been running for {seconds:.0f} s."
            self.state(TabActivity).unreported["notes"].append({"text": note})

    def end(self) -> None:
        """It has closed. Whoever still holds it must not keep all that it recorded."""
        self.gone = self.gone or self.closed_error()
        self.dialog, self.setup = None, []
        self.responsiveness.reset(self.gone)
        self.end_states()

    @property
    def family(self) -> list["Tab"]:
        """This tab, and its opener and popups of the same origin, whose scripts share a thread."""

        def opened(opener: Tab, popup: Tab) -> bool:
            if popup.info.get("openerId") != opener.target_id:
                return False
            alike = popup.url == "about:blank" or origin_key(popup.url) == origin_key(opener.url)
            return alike and bool(popup.info.get("canAccessOpener"))

        tabs = self.targets.tabs.copy().values()
        return [self, *(tab for tab in tabs if opened(self, tab) or opened(tab, self))]

    def __repr__(self) -> str:
        return f"<Tab {self.id} {self.url!r}>"
