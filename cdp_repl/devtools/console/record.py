"""Recording console messages and uncaught errors, from a tab's first moment. Runs on the pump."""

import re
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import count, takewhile
from typing import Any

from cdp_repl.browser.activity import TabActivity
from cdp_repl.browser.browser import Browser
from cdp_repl.browser.channel import TargetChannel
from cdp_repl.browser.overrides import Command
from cdp_repl.browser.tab import TabChannel
from cdp_repl.browser.wording import logged_text, value_text
from cdp_repl.browser.workers import WorkerChannel
from cdp_repl.devtools.console.arguments import Arguments, release_all, script_ids
from cdp_repl.devtools.sources.versions import Moment
from cdp_repl.page.dom.stack_traces import MAX_URL, page_frames, stack_text
from cdp_repl.page.dom.world import BUNDLE_URL
from cdp_repl.ring import Ring
from cdp_repl.text import shortened
from cdp_repl.wire.connection import Json

MAX_MESSAGES = 10_000
MAX_BYTES = 8 * 2**20
MAX_TEXT = 50_000
_MAX_FRAMES = 50
_MAX_WORKERS = 1000
_MESSAGE_OVERHEAD = 400
_LEVELS = {"assert": "error", "verbose": "debug"} | {
    level: level for level in ("debug", "info", "warning", "error")
}
_STACK_START = re.compile(r"\n    at ")
ExceptionKey = tuple[str | None, int]  # a session and its id for an exception


@dataclass(slots=True)
class Message:
    """One console message or uncaught error.

    Attributes:
        type: Its level: log, debug, info, warning or error.
        line: Counted from 1, as is `column`; None where it has no place in a script.
        stack: The calls that led to it, innermost first, one a line.
        source: `page`, `frame`, `worker` or `process` for a script's; for the browser's own,
            its kind, such as `network` or `security`.
        time: When it happened, in seconds since the epoch.
        original: Its place in an original file, such as `src/cart.ts:9`, if a map gives one.
        id: Such as `m12`, for `console ID`.
    """

    type: str
    text: str
    url: str
    line: int | None
    column: int | None
    stack: str
    source: str
    tab: str
    time: float
    original: str | None = None
    id: str = ""
    _arguments: Arguments | None = field(default=None, repr=False, compare=False)
    _origin: "Origin | None" = field(default=None, repr=False, compare=False)

    @property
    def args(self) -> list[Any]:
        """What was logged or thrown, with each object as a live JSObject."""
        return [value for value, _ in self._arguments.live()] if self._arguments else []

    @property
    def place(self) -> str:
        """As in `https://example.com/app.js:12:5`."""
        numbers = (str(each) for each in (self.line, self.column) if each)
        return ":".join([self.url, *numbers]) if self.url else ""


@dataclass(slots=True)
class Origin:
    """What a message's places are read by.

    Attributes:
        mapped: The message as it was once listed, which a later edit cannot change.
    """

    moment: Moment
    mapped: Message | None = None


def origin_of(message: Message) -> Origin | None:
    return message._origin


def arguments_of(message: Message) -> Arguments | None:
    return message._arguments


class TabConsole:
    """Kept as `tab.state(TabConsole)`.

    Attributes:
        handled: The rejections that found a handler after they were reported.
        newest: The latest timestamp that the tab's own session has sent.
        heard_until: What `newest` was when the tab last changed its document.
    """

    def __init__(self) -> None:
        self.messages: Ring[Message] = Ring(MAX_MESSAGES, MAX_BYTES)
        self.errors: Ring[tuple[Message, ExceptionKey]] = Ring(MAX_MESSAGES, MAX_BYTES)
        self.handled: Ring[ExceptionKey] = Ring(MAX_MESSAGES, MAX_BYTES)
        self.newest = self.heard_until = 0.0
        self._numbers = count(1)

    def next_id(self) -> str:
        return f"m{next(self._numbers)}"


class ConsoleFeed:
    """Kept as `browser.state(ConsoleFeed)`. Observers run on the pump, and must not block."""

    def __init__(self) -> None:
        self.message_observers: tuple[Callable[[Message], object], ...] = ()
        self.error_observers: tuple[Callable[[Message], object], ...] = ()


class _HeardFromWorkers(OrderedDict[str, tuple[str | None, float]]):
    """For each of a context's latest workers, the session and time of its newest message."""

    def has(self, channel: WorkerChannel, timestamp: float) -> bool:
        session_id, newest = self.get(channel.target_id, (None, 0.0))
        if session_id != channel.session_id and timestamp <= newest:
            return True
        self[channel.target_id] = channel.session_id, max(timestamp, newest)
        if len(self) > _MAX_WORKERS:
            self.popitem(last=False)
        return False


def record_console(browser: Browser) -> None:
    browser.overrides.recording.append(lambda _: [Command("Log.enable", {})])
    browser.listen_to_all("Runtime.consoleAPICalled", _called)
    browser.listen_to_all("Runtime.exceptionThrown", _thrown)
    browser.listen_to_all("Runtime.exceptionRevoked", _revoked)
    browser.listen("Runtime.executionContextsCleared", _left_document)
    browser.listen_to_all("Log.entryAdded", _reported)


def _left_document(channel: TabChannel, params: Json) -> None:
    if channel.target_id == channel.tab.target_id:
        recorded = channel.tab.state(TabConsole)
        recorded.heard_until = recorded.newest


def _is_repeat(channel: TargetChannel, event: Json) -> bool:
    """A page from the back-forward cache, or a worker attached anew, sends its messages again."""
    if isinstance(channel, WorkerChannel):
        return channel.context.state(_HeardFromWorkers).has(channel, event["timestamp"])
    if not isinstance(channel, TabChannel) or channel.target_id != channel.tab.target_id:
        return False
    if channel.is_runtime:
        return False
    recorded = channel.tab.state(TabConsole)
    recorded.newest = max(recorded.newest, event["timestamp"])
    return bool(event["timestamp"] <= recorded.heard_until)


def _called(channel: TargetChannel, params: Json) -> None:
    kind, args = params["type"], params["args"]
    if kind == "endGroup" or _is_repeat(channel, params):
        release_all(channel, args)
        return
    text = "Console was cleared" if kind == "clear" else logged_text(args)
    if kind == "assert":
        text = "Assertion failed" if text == "console.assert" else f"Assertion failed: {text}"
    trace = params.get("stackTrace", {})
    source = _source(channel, params["executionContextId"])
    level = _LEVELS.get(kind, "log")
    message = _message(channel, level, text, _top(trace), _stack(trace), source, params)
    message._arguments = Arguments(channel, params["executionContextId"], args)
    message._origin = _origin(channel, message, trace)
    _keep(channel, message)


def _thrown(channel: TargetChannel, params: Json) -> None:
    details = params["exceptionDetails"]
    if details.get("url") == BUNDLE_URL or _is_repeat(channel, params):
        release_all(channel, [details.get("exception", {})])
        return
    text, stack = details["text"], _stack(details.get("stackTrace", {}))
    if exception := details.get("exception"):
        thrown = value_text(exception)
        if exception.get("subtype") == "error" and (found := _STACK_START.search(thrown)):
            # The error's own stack tells where it was made, and names the callers that awaited.
            lines = thrown[found.start() :].replace("\n    ", "\n").strip().split("\n")
            if not (channel.is_runtime and stack):  # a runtime may have mapped that text itself
                stack = "\n".join(takewhile(lambda line: BUNDLE_URL not in line, lines))
            thrown = thrown[: found.start()]
        # Chrome's text is a bare "Uncaught" or "Uncaught (in promise)", unless it is replayed.
        text = f"{text} {thrown}" if text in ("Uncaught", "Uncaught (in promise)") else text
    place = _top(details.get("stackTrace", {})) | details
    source = _source(channel, details.get("executionContextId"))
    error = _message(channel, "error", text, place, stack, source, params)
    if exception:
        error._arguments = Arguments(
            channel, details.get("executionContextId"), [exception], is_thrown=True
        )
    error._origin = _origin(channel, error, details.get("stackTrace", {}))
    for tab in channel.tabs:
        own = replace(error, tab=tab.id, id=tab.state(TabConsole).next_id())
        key = channel.session_id, details["exceptionId"]
        tab.state(TabConsole).errors.append((own, key), _size(own))
        for observer in channel.browser.state(ConsoleFeed).error_observers:
            observer(own)


def _revoked(channel: TargetChannel, params: Json) -> None:
    for tab in channel.tabs:
        tab.state(TabConsole).handled.append((channel.session_id, params["exceptionId"]), 1)


def _reported(channel: TargetChannel, params: Json) -> None:
    entry = params["entry"]
    release_all(channel, entry.get("args", []))
    # A worker's own session tells us the same, and no page asked for the favicon.
    if entry["source"] == "worker" or entry.get("url", "").endswith("/favicon.ico"):
        return
    if _is_repeat(channel, entry):
        return
    level, stack = _LEVELS.get(entry["level"], "log"), _stack(entry.get("stackTrace", {}))
    message = _message(channel, level, entry["text"], entry, stack, entry["source"], entry)
    message._origin = _origin(channel, message, entry.get("stackTrace", {}))
    _keep(channel, message)


def _origin(channel: TargetChannel, message: Message, trace: Json) -> Origin:
    ids, arguments = script_ids(trace), message._arguments

    def script_id(url: str) -> str | None:
        return ids.get(url) or (arguments.script_ids().get(url) if arguments else None)

    document = next((tab.state(TabActivity).documents for tab in channel.tabs), 0)
    return Origin(Moment(document, script_id, message.time))


def _keep(channel: TargetChannel, message: Message) -> None:
    """A worker's message goes to each tab that it serves."""
    for tab in channel.tabs:
        own = message if message.tab == tab.id else replace(message, tab=tab.id)
        own.id = tab.state(TabConsole).next_id()
        tab.state(TabConsole).messages.append(own, _size(own))
        for observer in channel.browser.state(ConsoleFeed).message_observers:
            observer(own)


def _message(
    channel: TargetChannel, level: str, text: str, place: Json, stack: str, source: str, event: Json
) -> Message:
    line, column = (
        place[key] + 1 if key in place else None for key in ("lineNumber", "columnNumber")
    )
    url = shortened(place.get("url", ""), MAX_URL)
    if url == BUNDLE_URL:  # the browser reports on something that we did, such as a focus
        url, line, column = "", None, None
    text, stack = shortened(text, MAX_TEXT), shortened(stack, MAX_TEXT)
    when = event["timestamp"] / 1000
    tab = channel.tab.id if isinstance(channel, TabChannel) else ""
    return Message(level, text, url, line, column, stack, source, tab, when)


def _size(message: Message) -> int:
    return len(message.text) + len(message.stack) + len(message.url) + _MESSAGE_OVERHEAD


def _top(trace: Json) -> Json:
    return next(iter(page_frames(trace)), {})


def _stack(trace: Json) -> str:
    return stack_text(page_frames(trace)[:_MAX_FRAMES])


def _source(channel: TargetChannel, context_id: int | None) -> str:
    if channel.kind == "iframe":
        return "frame"
    if channel.is_runtime:
        return "process"
    if not isinstance(channel, TabChannel) or not channel.shows_documents:
        return "worker"
    frames = channel.tab.frames.values()
    inner = any(f.parent and f.channel is channel and f.context_id == context_id for f in frames)
    return "frame" if inner and context_id else "page"
