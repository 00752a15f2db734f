"""Following a session's actions and assertions, and turning them into the steps of a timeline."""

import inspect
import linecache
import os
import re
import sys
import time
from bisect import bisect_right
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from types import FrameType

from cdp_repl.browser.browser import Browser
from cdp_repl.browser.tab import Tab
from cdp_repl.commands import Action, ActionLog
from cdp_repl.commands.actions import Check
from cdp_repl.devtools.console.record import ConsoleFeed, Message
from cdp_repl.errors import Error, Timeout
from cdp_repl.features.network.log import RequestLog
from cdp_repl.features.network.recorded import RecordedRequest
from cdp_repl.page.dom.world import World
from cdp_repl.page.snapshot.align import changed_lines
from cdp_repl.page.snapshot.capture import unshown_rows
from cdp_repl.page.snapshot.rows import line_of
from cdp_repl.redaction import CONTENT, DEFAULT, REDACTED
from cdp_repl.render import Result
from cdp_repl.text import counted, printable, quoted, shortened
from cdp_repl.timeline.pictures import Picture, Pictures
from cdp_repl.timeline.steps import LATE, Step
from cdp_repl.wire.deadline import deadline, grace

MAX_STEPS = 1000
MAX_LINES = 50
MAX_PICTURE_BYTES = 20 * 2**20
_MAX_TEXT = 2000
_SNAPSHOT_TIMEOUT = 2  # seconds
_NOT_THE_USERS = (
    f"{Path(__file__).parents[1]}{os.sep}",
    f"{Path(linecache.__file__).parent}{os.sep}",
)
_LITERAL = re.compile(r"""(["'])((?:\\.|(?!\1).)*)\1""")


@dataclass(eq=False)
class _Recorded:
    """A step while it is recorded, with its secrets. `began` is in seconds since the epoch."""

    step: Step
    began: float
    after_request: int
    picture: Picture | None = None
    messages: list[Message] = field(default_factory=list)
    more_messages: int = 0


class Recorder:
    """It records from when it is made, until `stop`.

    Args:
        snapshots: Take one after each step, which makes the next wait for it.
    """

    def __init__(self, browser: Browser, *, snapshots: bool) -> None:
        self._browser, self._snapshots = browser, snapshots
        self._began, self._count = time.time(), 0
        self._steps: deque[_Recorded] = deque(maxlen=MAX_STEPS)
        self._running: dict[int, _Recorded] = {}
        self._pictures: dict[Tab, Pictures] = {}
        self._rows: dict[Tab, list[str]] = {}
        self._tab: Tab | None = None
        self._requests = browser.state(RequestLog)
        log, feed = browser.state(ActionLog), browser.state(ConsoleFeed)
        log.observers += (self._acted,)
        log.check_observers += (self._checked,)
        feed.message_observers += (self._logged,)
        feed.error_observers += (self._logged,)

    def stop(self) -> None:
        log, feed = self._browser.state(ActionLog), self._browser.state(ConsoleFeed)
        log.observers = tuple(each for each in log.observers if each != self._acted)
        log.check_observers = tuple(each for each in log.check_observers if each != self._checked)
        feed.message_observers = tuple(it for it in feed.message_observers if it != self._logged)
        feed.error_observers = tuple(it for it in feed.error_observers if it != self._logged)
        for each in self._pictures.values():
            each.stop()

    def add_end(self, failure: str | None = None) -> None:
        """A last step, with the page as it is left."""
        last = self._begin("The end", self._tab)
        last.step.source = last.step.code = ""
        self._end(last, self._tab, not failure, failure or "", snapshot=True)
        if self._tab and self._tab.can_answer:  # so that the last change has been drawn
            with suppress(Error), grace(_SNAPSHOT_TIMEOUT):
                World.of(self._tab.main_frame).call("nextFrame")
        pictures = self._pictures.values()
        if (wait := max((each.seconds_to_wait for each in pictures), default=0)) > 0:
            with grace(), suppress(Timeout, Error), deadline(wait):
                self._browser.wait_until(
                    lambda: all(each.seconds_to_wait <= 0 for each in pictures), "a picture"
                )

    def steps(self) -> tuple[list[Step], list[str]]:
        """Without secrets, also those that became known later; and the pictures, in base64."""
        kept = list(self._steps)
        starts, firsts = [each.began for each in kept], [each.after_request for each in kept]
        requests: dict[int, list[str]] = {}
        for request in self._requests.requests(after=firsts[0]):
            if not request.url.endswith("/favicon.ico"):
                at = bisect_right(firsts, request.number - 1) - 1
                ended = bisect_right(starts, request.started + (request.duration or 0)) - 1
                late = f"{LATE} {kept[ended].step.number}" if ended > at else ""
                is_data = request.type in ("fetch", "xhr")
                requests.setdefault(at, []).append(_request_line(request) + late * is_data)
        pictures: dict[str, int] = {}
        steps = [_finished(each, requests.get(at, []), pictures) for at, each in enumerate(kept)]
        return steps, list(pictures)

    def _acted(self, action: Action) -> None:
        if action.name.startswith("timeline") or not self._browser.targets:
            return
        tabs = self._browser.tabs
        tab = next((tab for tab in tabs if tab.id == action.tab), None)
        if action.seconds is None:
            self._running[action.id] = self._begin(action.name, tab)
        elif recorded := self._running.pop(action.id, None):
            step = recorded.step
            step.command = _command(action)
            if REDACTED in action.params.values():
                step.code = _LITERAL.sub(lambda it: _unless_in(it, step.command), step.code)
            # What a verb that reads gives is the page's own data, and may be any secret.
            acts = action.verb and action.verb.group in ("Act", "Navigate", "Wait", "Find")
            is_told = acts and isinstance(action.result, Result) and "read" not in action.name
            said = action.failure.message if action.failure else str(action.result) * bool(is_told)
            changes = bool(action.verb and (action.verb.does != {"read"} or acts))
            self._end(recorded, tab, action.success, said, snapshot=self._snapshots and changes)

    def _checked(self, check: Check) -> None:
        tab = next((tab for tab in self._browser.tabs if tab.id == check.tab), None)
        if not check.has_ended:
            self._running[id(check)] = self._begin(f"expect {check.text}", tab)
        elif recorded := self._running.pop(id(check), None):
            self._end(recorded, tab, not check.failure, check.failure, snapshot=self._snapshots)

    def _logged(self, message: Message) -> None:
        if last := self._steps[-1] if self._steps else None:
            if len(last.messages) < MAX_LINES:
                last.messages.append(message)
            else:
                last.more_messages += 1

    def _begin(self, command: str, tab: Tab | None) -> _Recorded:
        self._count += 1
        self._tab, now = tab or self._tab, time.time()
        step = Step(self._count, command, tab.id if tab else None, now - self._began)
        step.source, step.code = _users_line(inspect.currentframe())
        self._steps.append(recorded := _Recorded(step, now, self._requests.last_number))
        return recorded

    def _end(
        self, recorded: _Recorded, tab: Tab | None, ok: bool, result: str, *, snapshot: bool
    ) -> None:
        step = recorded.step
        step.seconds, step.ok = time.time() - recorded.began, ok
        step.result = shortened(result, _MAX_TEXT)
        for gone in [each for each in self._pictures if each.gone]:
            self._pictures.pop(gone).stop()
            self._rows.pop(gone, None)
        if not tab or tab.gone or not tab.channels or tab.targets.is_lightpanda:
            return
        if tab not in self._pictures:
            self._pictures[tab] = Pictures(tab)
        recorded.picture = self._pictures[tab].take()
        self._drop_old_pictures()
        if snapshot and tab.can_answer and not tab.navigation_pending:
            with suppress(Error), grace(_SNAPSHOT_TIMEOUT):
                rows = [line_of(node._replace(ref="")) for node in unshown_rows(tab)]
                step.changes, self._rows[tab] = _changes(self._rows.get(tab, []), rows), rows

    def _drop_old_pictures(self) -> None:
        size, seen = 0, set()
        for each in reversed(self._steps.copy()):
            if each.picture and (frame := each.picture.frame):
                size += len(frame.to_base64()) * (frame.seq not in seen)
                seen.add(frame.seq)
                each.picture = each.picture if size <= MAX_PICTURE_BYTES else None


def _finished(recorded: _Recorded, requests: list[str], pictures: dict[str, int]) -> Step:
    step, frame = recorded.step, recorded.picture and recorded.picture.frame
    messages = [
        f"[{each.type}] {' '.join(shortened(each.text, 500).split())}" for each in recorded.messages
    ]
    more = [f"… and {counted(recorded.more_messages, 'more message')}"]
    return replace(
        step,
        command=_masked(step.command),
        result=_masked(step.result),
        code=_masked(step.code),
        changes=[printable(CONTENT.text(each)) for each in step.changes],
        requests=list(map(_masked, _first_lines(requests))),
        messages=list(map(_masked, messages + more * bool(recorded.more_messages))),
        picture=pictures.setdefault(frame.to_base64(), len(pictures)) if frame else None,
    )


def _masked(text: str) -> str:
    return printable(DEFAULT.text(text))


def _first_lines(lines: list[str]) -> list[str]:
    more = len(lines) - MAX_LINES
    return lines[:MAX_LINES] + [f"… and {counted(more, 'more line')}"] * (more > 0)


def _changes(old: list[str], new: list[str]) -> list[str]:
    signed = list(changed_lines(old, new))
    if sum(sign == "-" for sign, _ in signed) > MAX_LINES / 2:  # what a new page replaced
        signed = [each for each in signed if each[0] == "+"]
    return _first_lines([f"{sign} {shortened(it.strip()[2:], 300)}" for sign, it in signed])


def _request_line(request: RecordedRequest) -> str:
    took = "" if request.duration is None else f" in {request.duration * 1000:,.0f} ms"
    return f"{request.method} {shortened(DEFAULT.url(request.url), 300)} {request.outcome}{took}"


def _command(action: Action) -> str:
    positional = (
        {each.name for each in action.verb.parameters if not each.flags} if action.verb else ()
    )
    words = (
        ("" if name in positional else f"{name}=") + shortened(_word(value), 300)
        for name, value in action.params.items()
        if not (value is None or value is False or value == ())
    )
    return " ".join([action.name, *words])


def _word(value: object) -> str:
    if isinstance(value, tuple):
        return " ".join(map(_word, value))
    is_text = type(value) is str and not re.fullmatch(r"\S+", value)
    return quoted(str(value)) if is_text else str(value)


def _unless_in(literal: re.Match[str], command: str) -> str:
    """A short password is not known by its value, but the command lacks it."""
    return literal[0] if literal[2] in command else f'"{REDACTED}"'


def _users_line(frame: FrameType | None) -> tuple[str, str]:
    """The innermost call from outside this package and Python's own library."""
    while frame:
        file = frame.f_code.co_filename
        is_installed = "site-packages" in file or file.startswith("<frozen")
        is_launcher = Path(file).parent == Path(sys.executable).parent  # as pytest's own script
        if not (is_installed or is_launcher or file.startswith(_NOT_THE_USERS)):
            code = shortened(linecache.getline(file, frame.f_lineno).strip(), 300)
            return f"{Path(file).name}:{frame.f_lineno}", code
        frame = frame.f_back
    return "", ""
