"""The values that were logged or thrown, kept live for the newest messages. Runs on the pump."""

from collections import deque
from concurrent.futures import Future, wait
from contextlib import suppress
from typing import Any

from cdp_repl.browser.channel import TargetChannel
from cdp_repl.browser.tab import TabChannel
from cdp_repl.browser.wording import cause_note
from cdp_repl.errors import Error, StaleRef
from cdp_repl.page.objects import causes
from cdp_repl.page.objects.evaluate import Evaluation
from cdp_repl.page.objects.realm import Realm, release
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import deadline

MAX_LIVE = 1000  # messages of each page, frame or worker; V8 itself keeps as many
MAX_LIVE_BYTES = 8 * 2**20  # of their strings


class Arguments:
    """Those of one message.

    Attributes:
        has_objects: Whether there is more to see than the message's text.
    """

    def __init__(
        self,
        channel: TargetChannel,
        context_id: int | None,
        values: list[Json],
        *,
        is_thrown: bool = False,
    ) -> None:
        self.is_thrown = is_thrown
        self.size = sum(len(str(each.get("value") or each.get("description"))) for each in values)
        self.has_objects = any("objectId" in each for each in values)
        self._realm = realm = Realm(channel, context_id)
        self._values: list[Json] | None = [_without_preview(each) for each in values]
        self._causes: list[Future[str]] = [
            causes.ask_for_causes(realm, each) for each in values if cause_note(each)
        ]
        self._script_ids: dict[str, str] | None = None
        owner = channel.tab if isinstance(channel, TabChannel) else channel.context
        owner.state(_Kept).add(channel, self)

    def live(self) -> list[tuple[Any, Json]]:
        """Each as a Python value or a JSObject that is the caller's own, with V8's description."""
        if (values := self._values) is None:
            message = f"Only the newest {MAX_LIVE:,} messages keep their arguments."
            raise StaleRef(
                message, "Read `args` sooner. An object stays alive while Python refers to it."
            )
        try:
            with Evaluation(self._realm, of_object=True) as run:
                return [(run.keep(each), each) for each in values]
        except StaleRef:
            message = "The arguments are gone: the page has navigated, or has cleared its console."
            raise StaleRef(message, "The message's text shows what they were.") from None

    def causes(self, seconds: float) -> str:
        """The lines that tell of the causes of its errors."""
        wait(self._causes, seconds)
        return "".join(each.result() for each in self._causes if each.done())

    @property
    def has_all_causes(self) -> bool:
        return all(each.done() for each in self._causes)

    def script_ids(self) -> dict[str, str]:
        """The scripts of its errors' stacks, whose text has only their URLs."""
        if self._script_ids is None:
            if not all(tab.can_answer for tab in self._realm.channel.tabs):
                return {}
            self._script_ids = {}
            for each in self._values or ():
                if each.get("subtype") == "error" and "objectId" in each:
                    with suppress(Error), deadline(causes.TIMEOUT):
                        asked = {"errorObjectId": each["objectId"]}
                        got = self._realm.channel.call("Runtime.getExceptionDetails", asked)
                        details = got.get("exceptionDetails", {})
                        self._script_ids |= script_ids(details.get("stackTrace", {}))
        return self._script_ids

    def release(self) -> None:
        values, self._values = self._values, None
        release_all(self._realm.channel, values or [])


class _Newest(deque[Arguments]):
    size = 0


class _Kept:
    """Kept on a tab, or for its service workers and shared workers on a context."""

    def __init__(self) -> None:
        self._newest: dict[TargetChannel, _Newest] = {}

    def add(self, channel: TargetChannel, arguments: Arguments) -> None:
        if channel not in self._newest:
            self._newest = {each: kept for each, kept in self._newest.items() if not each.gone}
        newest = self._newest.setdefault(channel, _Newest())
        newest.append(arguments)
        newest.size += arguments.size
        while len(newest) > MAX_LIVE or newest.size > MAX_LIVE_BYTES:
            newest.size -= newest[0].size
            newest.popleft().release()


def script_ids(trace: Json) -> dict[str, str]:
    """For each URL of a Runtime.StackTrace, V8's id of the innermost script that has it."""
    frames = reversed(trace.get("callFrames", ()))
    return {each["url"]: each["scriptId"] for each in frames if not each["url"].startswith("data:")}


def release_all(channel: TargetChannel, values: list[Json]) -> None:
    """Let the page free what it logged, which Chrome would hold for our session for ever."""
    for each in values:
        if "objectId" in each:
            release(channel, each["objectId"])


def _without_preview(remote: Json) -> Json:
    return {key: value for key, value in remote.items() if key != "preview"}
