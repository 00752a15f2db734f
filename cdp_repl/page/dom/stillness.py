"""Whether a page is at rest: its network is quiet, and its documents do not change."""

import math
import time
from collections.abc import Callable
from typing import TypeVar

from cdp_repl.browser.quiet import NetworkWatch, described
from cdp_repl.browser.tab import Tab
from cdp_repl.commands.actions import current_action
from cdp_repl.commands.dispatch import gives_up_early
from cdp_repl.errors import StaleRef
from cdp_repl.page.dom.world import World
from cdp_repl.wire.deadline import Deadline, NotYet, attempts, current_deadline

T = TypeVar("T")

SETTLED_SECONDS = 0.35  # longer than the usual debounce of a search field
SETTLE_TIMEOUT = 5
STUCK_SECONDS = 5.0
_USUAL_TIMEOUT = 30
_FIRST_LOOK = 0.25  # most obstacles are gone sooner
_MAX_FRAMES = 10


def _unchanged_for(tab: Tab, *, with_spinners: bool) -> float:
    """Seconds, counted from the first of a run of calls. Frames in other processes may hang."""
    channels = (tab.channel, tab.scope.channel)
    frames = [each for each in tab.frames.copy().values() if each.url and each.channel in channels]
    try:
        worlds = map(World.of, dict.fromkeys([tab.scope, *frames[:_MAX_FRAMES]]))
        calls = [world.submit("unchangedFor", with_spinners) for world in worlds]
        return float(min(each.result() for each in calls))
    except StaleRef:
        return 0


def wait_until_settled(tab: Tab) -> str:
    """Give the page a while to finish its answer to an action. If it has not, say why."""
    began, action = time.monotonic(), current_action()
    # A long poll from before the action is no answer to it.
    is_after_action = action and action.name != "snapshot"
    since = began - (time.time() - action.time) if action and is_after_action else -math.inf
    network = NetworkWatch(tab, since)
    left = current_deadline(tab.browser.settings.timeout).remaining
    for _ in attempts(Deadline.after(min(SETTLE_TIMEOUT, left / 3)), longest_pause=0.05):
        unchanged = min(_unchanged_for(tab, with_spinners=False), time.monotonic() - began)
        if unchanged >= SETTLED_SECONDS and network.is_quiet(0.1):
            return ""
    return described(pending) if (pending := network.pending()) else "it keeps changing"


def failing_when_stuck(tab: Tab, attempt: Callable[[], T]) -> Callable[[], T]:
    """For `retry`: spare an agent the whole default deadline if nothing is about to change."""
    if not gives_up_early.get():
        return attempt
    problem, since = "", 0.0

    def watched() -> T:
        nonlocal problem, since
        try:
            return attempt()
        except NotYet as not_yet:
            obstacle, until = not_yet.obstacle, current_deadline(tab.browser.settings.timeout)
            if not until.is_default or until.seconds > _USUAL_TIMEOUT:
                raise
            if obstacle.message != problem:
                problem, since = obstacle.message, time.monotonic()
            if time.monotonic() - since < _FIRST_LOOK:
                raise
            unchanged = min(_unchanged_for(tab, with_spinners=True), time.monotonic() - since)
            if unchanged < STUCK_SECONDS or not NetworkWatch.of_all(tab).is_quiet(STUCK_SECONDS):
                raise
        waited = f"the page has not changed for {STUCK_SECONDS:g} s"
        obstacle.message = f"{problem.removesuffix('.')}; {waited}."
        obstacle.hint = f"{obstacle.hint} To wait longer, give `--timeout MS`.".strip()
        raise obstacle

    return watched
