"""Events as JSON Lines."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from cdp_repl.api.raw import check_pattern
from cdp_repl.bridge.routing import streams
from cdp_repl.commands import browser_of
from cdp_repl.errors import Error, Timeout, UsageError
from cdp_repl.redaction import DEFAULT, REVEALED, Redactor
from cdp_repl.redaction.events import redacted_params
from cdp_repl.render import as_json
from cdp_repl.text import counted, printable
from cdp_repl.wire.deadline import Deadline, check_cancelled
from cdp_repl.wire.events import MAX_EVENT_BYTES, Event, Watch, matcher

if TYPE_CHECKING:
    from cdp_repl.api import Session

_A_CENTURY = 100 * 365 * 86_400


def _line(event: Event, redactor: Redactor) -> str:
    facts = {"sessionId": event.session_id, "tab": event.tab, "time": event.time}
    params = redacted_params(redactor, event.params)
    return as_json({"method": event.method, "params": params, **facts}) + "\n"


def print_events(
    session: "Session",
    patterns: Sequence[str],
    count: int | None,
    timeout: float | None,
    reveal: bool,
) -> None:
    """Print from this thread, so that a slow reader holds up no callback and no other watcher."""
    if count is not None and count < 1:
        raise UsageError("--count must be 1 or more.")
    if not streams.get() and count is None and timeout is None:
        raise UsageError("Here, `watch` would never end.", "Give it --count or --timeout.")
    for pattern in patterns:
        check_pattern(pattern)
    browser, tests, printed = browser_of(session), [matcher(each) for each in patterns], 0
    until = Deadline.after(_A_CENTURY if timeout is None else timeout)
    queue = Watch("*", lambda event: any(test(event.method) for test in tests))
    browser.hub.watch(queue, look_back=False)
    try:
        for pattern in patterns:
            browser.raw_sessions.want_events(pattern)
        waiting = "" if browser.connected else ", once a browser is connected"
        print(printable(f"Watching {', '.join(patterns)}{waiting}."), file=sys.stderr)
        while printed != count and until.remaining:
            browser.changed.wait(lambda: queue.has_events or queue.overflowed, until)
            check_cancelled()
            if queue.overflowed:
                message = f"The reader fell {MAX_EVENT_BYTES >> 20} MB behind, so events were lost."
                raise Error(message, "Narrow the pattern, or write to a file.", code="overflow")
            if event := queue.take(None):
                sys.stdout.write(_line(event, REVEALED if reveal else DEFAULT))
                printed += 1
    finally:
        browser.hub.remove(queue)
    if count is not None and printed < count:
        raise Timeout(
            f"Only {printed} of {counted(count, 'event')} came in {until}.",
            "Allow more time with `--timeout MS`.",
        )
