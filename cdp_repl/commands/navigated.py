"""What a verb does when the page navigates under it: a read tries again, and an action says so."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from cdp_repl.browser.activity import TabActivity
from cdp_repl.browser.tab import Tab
from cdp_repl.commands.declaration import Verb
from cdp_repl.commands.effects import only_reads
from cdp_repl.errors import Cancelled, CDPError, Error, TabBlocked, TabGone
from cdp_repl.wire.deadline import TICK, Deadline, attempts, current_deadline

T = TypeVar("T")

RETRY_TIMEOUT = 5
_MANY_DOCUMENTS = 3


class _Navigated(Exception):
    pass


def across_navigations(verb: Verb, given: Mapping[str, Any], tab: Tab, run: Callable[[], T]) -> T:
    """Run a verb. Only one that changes nothing is ever run again."""
    if verb.guard in ("open", "navigate") or not tab.frames:
        return run()
    is_read = only_reads(verb, given)
    try:
        return _attempt(verb, tab, run, is_read)
    except _Navigated:
        if not is_read:
            message = f"The page navigated during `{verb.path}`, which may have taken effect."
            hint = "It was not repeated. Check the page before you run it again."
            raise Error(message, hint, code="navigated") from None
    until = current_deadline(tab.browser.settings.timeout)
    for _ in attempts(Deadline.after(min(RETRY_TIMEOUT, until.remaining))):
        try:
            return _attempt(verb, tab, run, is_read)
        except _Navigated:
            continue
        except Error:
            if until.remaining > TICK:
                raise
            break
    message = f"The page navigated each time that `{verb.path}` tried to read it."
    raise Error(message, "Wait until it stops navigating, and try again.", code="navigated")


def _attempt(verb: Verb, tab: Tab, run: Callable[[], T], is_read: bool) -> T:
    scope = tab.chosen_frame or tab.main_frame
    documents = {frame: frame.document for frame in tab.frames.copy().values()}

    was_parsing = scope.is_parsing
    activity = tab.state(TabActivity)
    earlier = activity.documents

    def has_left() -> bool:
        return scope.document is not documents.get(scope, scope.document)

    try:
        result = run()
    except CDPError:
        # Chrome's refusal can overtake the event that tells of the new document.
        if tab.navigation_pending or any(f.document is not was for f, was in documents.items()):
            raise _Navigated from None
        # It also drops its node ids when parsing ends.
        if is_read and was_parsing and "DOMContentLoaded" in scope.lifecycle:
            raise _Navigated from None
        raise
    except (Cancelled, TabBlocked, TabGone):
        raise
    except Exception as error:
        has_time = current_deadline(tab.browser.settings.timeout).remaining > TICK
        if is_read and has_time and has_left():
            raise _Navigated from None
        shown = activity.documents - earlier
        if isinstance(error, Error) and not has_time and shown >= _MANY_DOCUMENTS:
            error.message += f" The page navigated {shown} times meanwhile."
        raise
    # An inspector puts its answer together from many commands, so it may be of two documents.
    if is_read and verb.group == "DevTools" and has_left():
        raise _Navigated
    return result
