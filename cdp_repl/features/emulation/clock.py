"""A clock that a test controls, in every document and worker of a context."""

import json
import re
import time as real
from dataclasses import asdict, dataclass, replace
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import Any

from cdp_repl.browser.channel import TargetChannel
from cdp_repl.browser.contexts import Context
from cdp_repl.browser.overrides import Command
from cdp_repl.commands import verb
from cdp_repl.errors import CDPError, TabGone, UsageError
from cdp_repl.features.namespace import Namespace
from cdp_repl.page.dom.world import thrown
from cdp_repl.page.objects.init_scripts import InitScript
from cdp_repl.page.objects.realm import script
from cdp_repl.render import Done
from cdp_repl.text import quoted
from cdp_repl.wire.connection import Reply

Moment = str | float | datetime
Length = str | float | timedelta


@dataclass(frozen=True)
class _Reading:
    """It showed `time` at the real moment `at`. All are milliseconds since the epoch."""

    time: float
    at: float
    running: bool = True
    fixed: float | None = None

    def now(self) -> "_Reading":
        at = real.time() * 1000
        return replace(self, time=self.time + (at - self.at) * self.running, at=at)

    @property
    def source(self) -> str:
        return f"({script('clock', Path(__file__).parent)})({json.dumps(asdict(self))})"


class _Installed:
    """Kept on a context: where the clocks of its new documents and workers start."""

    reading: _Reading | None = None
    script: InitScript | None = None


class Clock(Namespace):
    """The time and the timers of a whole context. Lengths are milliseconds, as in Playwright."""

    @verb("set clock", group="Emulate", does="change", guard="free", needs="emulation")
    def install(self, time: Moment | None = None) -> Done:
        """Give pages a clock that starts at a time, and runs on from there.

        Args:
            time: Such as 2031-07-19T08:00, or seconds since the epoch. By default, now.
        """
        start = real.time() * 1000 if time is None else _epoch_ms(time)
        self._set(time=start, running=True, fixed=None)
        return Done(f"The clock runs from {_shown(start)}.", time=_shown(start))

    def set_fixed_time(self, time: Moment) -> None:
        """Make `Date` always give this time. Timers run on."""
        self._set(fixed=_epoch_ms(time))

    def set_system_time(self, time: Moment) -> None:
        """Set the time, and fire no timer."""
        self._set(time=_epoch_ms(time), fixed=None)

    def fast_forward(self, ticks: Length) -> None:
        """Jump ahead, as by "30:00". Each timer that falls due fires once."""
        self._advance(_milliseconds(ticks), jumps=True)

    def run_for(self, ticks: Length) -> None:
        """Move ahead, as by "01:30", and fire every timer on the way."""
        self._advance(_milliseconds(ticks), jumps=False)

    def pause_at(self, time: Moment) -> None:
        """Jump ahead to a time and stop there, until `run_for`, `fast_forward` or `resume`."""
        moment, now = _epoch_ms(time), self._reading()
        if moment < now.time:
            message = f"The clock is at {_shown(now.time)}, and cannot go back to {_shown(moment)}."
            raise UsageError(message, "Install it at an earlier time.")
        _change(self._context, now, f"pauseAt({moment})", replace(now, time=moment, running=False))

    def resume(self) -> None:
        """Let the time run again."""
        self._set(running=True)

    def _reading(self) -> _Reading:
        self._need_browser()
        self._scope.check_open()
        return (self._context.state(_Installed).reading or _Reading(0, 0)).now()

    def _set(self, **changes: Any) -> None:
        now = self._reading()
        _change(self._context, now, f"set({json.dumps(changes)})", replace(now, **changes))

    def _advance(self, length: float, *, jumps: bool) -> None:
        now = self._reading()
        call = f"advance({length}, {json.dumps(jumps)})"
        _change(self._context, now, call, replace(now, time=now.time + length))


def clock_of(context: Context) -> str | None:
    """What its clock shows, if it has one of its own."""
    if not (reading := context.state(_Installed).reading):
        return None
    return _shown(reading.now().time if reading.fixed is None else reading.fixed)


def end_clock(context: Context) -> None:
    """Open documents keep our timers, at the real time."""
    if before := context.state(_Installed).reading:
        changes = {"time": real.time() * 1000, "running": True, "fixed": None}
        _change(context, before, f"set({json.dumps(changes)})", None)


def _change(context: Context, before: _Reading, call: str, after: _Reading | None) -> None:
    for tab in context.tabs:
        if tab.channels:
            tab.ready()
    # What opens while the timers fire starts at the time that they lead to.
    replies = _call_everywhere(context, f"{before.source}.{call}")
    installed, overrides = context.state(_Installed), context.targets.browser.overrides
    if _for_workers not in overrides.settings:
        overrides.settings.append(_for_workers)
    installed.reading, earlier = after, installed.script
    installed.script = InitScript(context, after.source) if after else None
    if earlier:
        earlier()
    for reply in replies:
        try:
            answer = reply.result()
        except (CDPError, TabGone):  # a timer may navigate, or end its worker
            continue
        if details := answer.get("exceptionDetails"):
            raise thrown(details)


def _call_everywhere(context: Context, expression: str) -> list[Reply]:
    asked = {"expression": expression, "awaitPromise": True}
    frames = (frame for tab in context.tabs for frame in tab.frames.copy().values())
    workers = (each for each in context.targets.private_channels if _is_worker(each))
    return [
        *(
            frame.channel.submit("Runtime.evaluate", asked | {"contextId": frame.context_id})
            for frame in frames
            if frame.context_id
        ),
        *(each.submit("Runtime.evaluate", asked) for each in workers if context in each.scopes),
    ]


def _is_worker(channel: TargetChannel) -> bool:
    return channel.kind.endswith("worker")


def _for_workers(channel: TargetChannel) -> list[Command]:
    reading = _is_worker(channel) and channel.scopes and channel.context.state(_Installed).reading
    return [Command("Runtime.evaluate", {"expression": reading.source})] if reading else []


def _epoch_ms(time: Moment) -> float:
    if isinstance(time, int | float) or re.fullmatch(r"[0-9]{9,11}", str(time)):
        return float(str(time)) * 1000
    try:
        moment = datetime.fromisoformat(str(time))
    except ValueError:
        hint = "Give one such as 2031-07-19T08:00, a datetime, or seconds since the epoch."
        raise UsageError(f"{quoted(str(time))} is not a time.", hint) from None
    is_day = len(str(time)) <= len(str(date.max))  # which JavaScript takes to be in UTC
    return (moment.replace(tzinfo=UTC) if is_day else moment).timestamp() * 1000


def _milliseconds(length: Length) -> float:
    if isinstance(length, timedelta):
        length = length.total_seconds() * 1000
    if isinstance(length, str) and re.fullmatch(r"(\d+:){0,2}\d\d?", length):
        parts = reversed(length.split(":"))
        return 1000.0 * sum(
            int(part) * unit for part, unit in zip(parts, (1, 60, 3600), strict=False)
        )
    if isinstance(length, int | float) and 0 <= length < float("inf"):
        return length
    hint = 'Give milliseconds, a timedelta, or a text such as "30:00" or "02:30:00".'
    raise UsageError(f"{length!r} is not a length of time.", hint)


def _shown(milliseconds: float) -> str:
    moment = datetime.fromtimestamp(milliseconds / 1000, UTC).astimezone()
    return moment.isoformat(timespec="seconds")
