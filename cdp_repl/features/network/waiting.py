"""Waiting for a request that the last action may have caused."""

from collections.abc import Callable

from cdp_repl.browser.activity import TabActivity
from cdp_repl.browser.browser import Browser
from cdp_repl.browser.contexts import Context
from cdp_repl.browser.tab import Tab
from cdp_repl.errors import Timeout
from cdp_repl.features.network.log import RequestLog
from cdp_repl.features.network.recorded import RecordedRequest


def wait_for_request(
    browser: Browser,
    scope: Tab | Context,
    passes: Callable[[RecordedRequest], bool],
    what: str,
    *,
    earlier: bool,
) -> RecordedRequest:
    """The oldest request that passes, has ended or been answered, and was not given before."""
    log, tabs = browser.state(RequestLog), [scope] if isinstance(scope, Tab) else scope.tabs
    acted = max((tab.state(TabActivity).acted_at for tab in tabs), default=0)
    loaded = min(acted, _page_began(log, scope)) if isinstance(scope, Tab) else 0
    since = loaded if earlier else acted
    matching: list[RecordedRequest] = []
    seen = 0

    def ended() -> RecordedRequest | None:
        nonlocal seen
        scope.check_open()
        for each in log.requests(after=seen):
            seen = each.number
            is_free = each.listed and not each.awaited and each.type != "preflight"
            if is_free and each.heard_at >= loaded and passes(each):
                matching.append(each)
        # A page goes on making requests until the one that `open` loads has replaced it.
        left = {tab.state(TabActivity).replaced_loader for tab in tabs} - {""}
        matching[:] = [each for each in matching if each.worker or each.page_load not in left]
        recent = (each for each in matching if each.heard_at >= since)
        return next((each for each in recent if each.answered or each.failure), None)

    try:
        browser.wait_until(ended, what, "`network requests` lists those that were made.")
    except Timeout as error:
        if matching and (first := matching[0]).heard_at < since:
            error.hint = (
                f"{first.id} ({first.outcome}) matches, but began before the last action. "
                "To take it, give --earlier, or earlier=True."
            )
        raise
    found = ended()
    assert found
    found.awaited = True
    return found


def _page_began(log: RequestLog, tab: Tab) -> float:
    document = log.current(tab.main_frame.loader_id)
    return document.heard_at if document else 0
