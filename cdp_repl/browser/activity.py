"""What happens in a tab besides what was asked of it, as the pump hears of it."""

import math
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

from cdp_repl.browser.allowed_domains import UNRESOLVED
from cdp_repl.browser.sockets import SocketFrames
from cdp_repl.browser.wording import cause_note
from cdp_repl.errors import Error
from cdp_repl.text import shortened
from cdp_repl.wire.connection import Json

if TYPE_CHECKING:
    from cdp_repl.browser.browser import Browser
    from cdp_repl.browser.tab import TabChannel

_MAX_STACK = 5000
Kind = Literal["blocked", "dialogs", "downloads", "errors", "notes", "tabs"]

MAX_UNREPORTED = 20
MAX_TEXT = 500
MAX_REQUESTS = 5000
_BY_HAND = ("anchorClick", "formSubmissionGet", "formSubmissionPost")
_ENDLESS = ("EventSource", "WebSocket", "Media", "Ping")


@dataclass
class Navigation:
    """One navigation of one frame.

    Attributes:
        reason: Why the page asked for it; empty if the browser was told to go.
        loader_id: Set once the browser has started on it.
        ended: It stayed in its document, was given up, or has finished loading.
        refusal: Set if it failed because it led outside the allowed domains.
    """

    url: str
    reason: str = ""
    loader_id: str = ""
    same_document: bool = False
    ended: bool = False
    failure: str = ""
    refusal: Error | None = None
    began: float = field(default_factory=time.monotonic)

    @property
    def by_hand(self) -> bool:
        return self.reason in _BY_HAND


class PendingRequest(NamedTuple):
    """A request in flight, or a socket that waits for an answer.

    `is_scripted` is for `fetch`, XHR and sockets; `began` is monotonic.
    """

    url: str
    frame_id: str
    method: str
    is_scripted: bool
    began: float

    @property
    def is_socket(self) -> bool:
        return self.method == "WS"


class TabActivity:
    """Kept as `tab.state(TabActivity)`.

    Attributes:
        navigations: The latest navigation of each frame, by its id.
        unreported: What no verb has told of yet.
        commands: How many of our commands that may navigate are under way.
        acted_at: When our last action gave its input, or a load began that the page had not asked
            for (monotonic).
        replaced_loader: The loader id of the last document that such a load replaced.
        raw_navigation_at: When the user last sent a raw command that navigates.
        declined_navigation: The command that a person's page declined, until our next action.
        asks_before_leaving: A person at the live view is navigating, and answers for the page.
        documents: How many documents the main frame has shown.
        popups: How often the page has asked for a new tab.
        requests: The requests in flight, by their ids.
        sockets: The open WebSockets, by their ids.
        unread: The ids of the responses that count only while data comes.
        last_traffic: When a request last began or ended, or a socket got an answer (monotonic).
    """

    def __init__(self) -> None:
        self.navigations: dict[str, Navigation] = {}
        self.unreported: dict[Kind, deque[Json]] = {
            kind: deque(maxlen=MAX_UNREPORTED)
            for kind in ("blocked", "dialogs", "downloads", "errors", "notes", "tabs")
        }
        self.last_dialog: Json | None = None
        self.file_chooser: Json | None = None
        self.commands = 0
        self.acted_at = 0.0
        self.loader = self.replaced_loader = ""
        self.raw_navigation_at = -math.inf
        self.declined_navigation: tuple[str, Json] | None = None
        self.asks_before_leaving = False
        self.documents = 0
        self.popups = 0
        self.requests: dict[str, PendingRequest] = {}
        self.sockets: dict[str, SocketFrames] = {}
        self.unread: dict[str, None] = {}
        self.last_traffic = 0.0

    def take(self, kind: Kind) -> list[Json]:
        entries = self.unreported[kind]
        return [entries.popleft() for _ in range(len(entries))]

    @contextmanager
    def commanding(self) -> Iterator[None]:
        """A navigation in this block counts as asked for."""
        self.commands += 1
        self.declined_navigation = None
        try:
            yield
        finally:
            self.commands -= 1


def track_activity(browser: "Browser") -> None:
    handlers = {
        "Page.frameRequestedNavigation": _requested,
        "Page.frameStartedNavigating": _started,
        "Page.frameNavigated": _committed,
        "Page.navigatedWithinDocument": _stayed,
        "Page.frameStoppedLoading": _stopped,
        "Page.frameDetached": _detached,
        "Page.windowOpen": _window_opened,
        "Page.downloadWillBegin": _download_began,
        "Page.fileChooserOpened": _chooser_opened,
        "Runtime.exceptionThrown": _thrown,
        "Network.requestWillBeSent": _request_began,
        "Network.responseReceived": _request_answered,
        "Network.dataReceived": _data_received,
        "Network.loadingFinished": _request_ended,
        "Network.loadingFailed": _request_failed,
        "Network.webSocketCreated": _socket_created,
        "Network.webSocketHandshakeResponseReceived": _socket_opened,
        "Network.webSocketFrameSent": _frame_sent,
        "Network.webSocketFrameReceived": _frame_received,
        "Network.webSocketClosed": _socket_closed,
    }
    for method, handler in handlers.items():
        browser.listen(method, handler)
    browser.listen_to_browser("Target.targetCreated", lambda got: _tab_opened(browser, got))


def _activity(channel: "TabChannel") -> TabActivity:
    return channel.tab.state(TabActivity)


def _requested(channel: "TabChannel", params: Json) -> None:
    if params["disposition"] == "currentTab":
        _activity(channel).navigations[params["frameId"]] = Navigation(
            params["url"], params["reason"]
        )
    elif params["disposition"] != "download":
        _activity(channel).popups += 1


def _started(channel: "TabChannel", params: Json) -> None:
    navigations = _activity(channel).navigations
    navigation = navigations.get(params["frameId"])
    if not navigation or navigation.ended or navigation.loader_id not in ("", params["loaderId"]):
        navigation = Navigation(params["url"])
    navigation.url, navigation.loader_id = params["url"], params["loaderId"]
    navigation.same_document = params["navigationType"] in ("sameDocument", "historySameDocument")
    navigations[params["frameId"]] = navigation
    is_load = params["frameId"] == channel.tab.target_id and not navigation.same_document
    if is_load and not navigation.reason:
        _activity(channel).acted_at = navigation.began


def _committed(channel: "TabChannel", params: Json) -> None:
    activity, frame = _activity(channel), params["frame"]
    navigation = activity.navigations.get(frame["id"])
    # A cached page returns under its old loader, and older browsers announce no start.
    if (
        not navigation
        or navigation.ended
        or not navigation.loader_id
        or params.get("type") != "Navigation"
    ):
        activity.navigations[frame["id"]] = Navigation(frame["url"], loader_id=frame["loaderId"])
    # The requests of a document that is gone may never be heard of again.
    activity.requests = {
        key: request
        for key, request in activity.requests.items()
        if key == frame["loaderId"] or ("parentId" in frame and request.frame_id != frame["id"])
    }
    if "parentId" not in frame:
        activity.sockets = {}
        activity.documents += 1
        if not activity.navigations[frame["id"]].reason:
            activity.replaced_loader = activity.loader
        activity.loader = frame["loaderId"]


def _stayed(channel: "TabChannel", params: Json) -> None:
    navigation = _activity(channel).navigations.get(params["frameId"])
    if navigation and (
        navigation.same_document or (not navigation.loader_id and navigation.url == params["url"])
    ):
        navigation.ended = True


def _stopped(channel: "TabChannel", params: Json) -> None:
    if (
        navigation := _activity(channel).navigations.get(params["frameId"])
    ) and navigation.loader_id:
        navigation.ended = True


def _detached(channel: "TabChannel", params: Json) -> None:
    if params.get("reason") != "swap":
        _activity(channel).navigations.pop(params["frameId"], None)


def _window_opened(channel: "TabChannel", params: Json) -> None:
    _activity(channel).popups += 1


def _tab_opened(browser: "Browser", params: Json) -> None:
    tabs = browser.targets.tabs if browser.targets else {}
    info = params["targetInfo"]
    if info["targetId"] in tabs and (opener := tabs.get(info.get("openerId", ""))):
        opener.state(TabActivity).unreported["tabs"].append({"targetId": info["targetId"]})


def _download_began(channel: "TabChannel", params: Json) -> None:
    download = {"name": params["suggestedFilename"], "url": shortened(params["url"], MAX_TEXT)}
    tab = channel.tab
    # A tab that was opened only to download closes at once, so its opener tells of it.
    if not tab.main_frame.url.startswith(("http", "file")):
        tab = tab.opener or tab
    tab.state(TabActivity).unreported["downloads"].append(download)


def _chooser_opened(channel: "TabChannel", params: Json) -> None:
    _activity(channel).file_chooser = params


def _thrown(channel: "TabChannel", params: Json) -> None:
    details = params["exceptionDetails"]
    thrown = details.get("exception", {})
    text = str(thrown.get("description") or thrown.get("value") or details["text"])
    first_line = text.partition("\n")[0] + cause_note(thrown)
    error = {"text": shortened(first_line, MAX_TEXT), "time": params["timestamp"]}
    error["stack"] = text[:_MAX_STACK]
    _activity(channel).unreported["errors"].append(error)


def _request_began(channel: "TabChannel", params: Json) -> None:
    activity = _activity(channel)
    if params.get("type") not in _ENDLESS and len(activity.requests) < MAX_REQUESTS:
        activity.requests[params["requestId"]] = PendingRequest(
            shortened(params["request"]["url"], MAX_TEXT),
            params.get("frameId", ""),
            params["request"]["method"],
            params.get("type") in ("Fetch", "XHR"),
            time.monotonic(),
        )
        activity.last_traffic = time.monotonic()


def _request_answered(channel: "TabChannel", params: Json) -> None:
    activity, response = _activity(channel), params["response"]
    if params.get("type") not in ("Fetch", "XHR") or params["requestId"] not in activity.requests:
        return
    headers = {name.lower(): value for name, value in response["headers"].items()}
    if response.get("mimeType") == "text/event-stream":
        _request_ended(channel, params)
    # Chrome takes in other bodies at once, but such a one ends only if the page reads it.
    elif params["type"] == "Fetch" and "no-store" in headers.get("cache-control", "").lower():
        _request_ended(channel, params)
        if len(activity.unread) >= MAX_REQUESTS:
            del activity.unread[next(iter(activity.unread))]
        activity.unread[params["requestId"]] = None


def _data_received(channel: "TabChannel", params: Json) -> None:
    activity = _activity(channel)
    if params["requestId"] in activity.unread:
        activity.last_traffic = time.monotonic()


def _request_ended(channel: "TabChannel", params: Json) -> None:
    activity = _activity(channel)
    activity.unread.pop(params["requestId"], None)
    if activity.requests.pop(params["requestId"], None):
        activity.last_traffic = time.monotonic()


def _socket_created(channel: "TabChannel", params: Json) -> None:
    sockets, url = _activity(channel).sockets, shortened(params["url"], MAX_TEXT)
    # Chrome names no frame, so the socket counts for the top frame of its process.
    if not _note_blocked(channel, params["url"]) and len(sockets) < MAX_REQUESTS:
        sockets[params["requestId"]] = SocketFrames(url, channel.target_id, time.monotonic())


def _socket_opened(channel: "TabChannel", params: Json) -> None:
    activity = _activity(channel)
    if socket := activity.sockets.get(params["requestId"]):
        activity.last_traffic, socket.connecting_since = time.monotonic(), None


def _frame_sent(channel: "TabChannel", params: Json) -> None:
    if socket := _activity(channel).sockets.get(params["requestId"]):
        socket.sent(params["response"]["payloadData"], time.monotonic())


def _frame_received(channel: "TabChannel", params: Json) -> None:
    activity, now = _activity(channel), time.monotonic()
    socket = activity.sockets.get(params["requestId"])
    if socket and socket.received(params["response"]["payloadData"], now):
        activity.last_traffic = now


def _socket_closed(channel: "TabChannel", params: Json) -> None:
    _activity(channel).sockets.pop(params["requestId"], None)


def _note_blocked(channel: "TabChannel", url: str) -> Error | None:
    """Note a URL that is outside the allowed domains, and give the error that says so."""
    domains = channel.browser.allowed_domains
    if not (domains and (host := domains.outside_host(url))):
        return None
    if {"host": host} not in (blocked := _activity(channel).unreported["blocked"]).copy():
        blocked.append({"host": host})
    return domains.refusal(host)


def _request_failed(channel: "TabChannel", params: Json) -> None:
    request = _activity(channel).requests.get(params["requestId"])
    is_unresolved = params["errorText"] == UNRESOLVED
    refusal = _note_blocked(channel, request.url) if request and is_unresolved else None
    _request_ended(channel, params)
    if params.get("type") == "Document":
        for navigation in _activity(channel).navigations.values():
            if navigation.loader_id == params["requestId"]:
                if not navigation.failure:  # the first is the cause; ERR_ABORTED may follow it
                    navigation.failure, navigation.refusal = params["errorText"], refusal
                navigation.ended |= bool(params.get("canceled"))
