"""Why V8 has paused, and whether the user is to see it."""

from typing import NamedTuple

from cdp_repl.devtools.console.record import TabConsole
from cdp_repl.devtools.debugger.breakpoints import Breakpoint
from cdp_repl.devtools.debugger.stack import CallFrame, Value
from cdp_repl.devtools.debugger.target import DebugTarget
from cdp_repl.text import shortened, without_credentials
from cdp_repl.urls import UrlMatcher
from cdp_repl.wire.connection import Json

_KINDS = {
    "exception": "exceptions",
    "promiseRejection": "exceptions",
    "XHR": "request",
    "EventListener": "event",
    "DOM": "dom",
}
_DOM_CHANGES = {
    "subtree-modified": "A change inside",
    "attribute-modified": "A change to an attribute of",
    "node-removed": "The removal of",
}


class Reason(NamedTuple):
    """`breakpoint` is None for a pause that none of ours caused; `text` is then empty."""

    text: str = ""
    breakpoint: Breakpoint | None = None
    passes: bool = False


def reason_for(
    target: DebugTarget, paused: Json, frames: list[CallFrame], breakpoints: list[Breakpoint]
) -> Reason:
    for binding in target.hit(paused):
        return _line_reason(target, binding.breakpoint)
    if paused.get("atEntry"):
        return Reason(passes=True)
    causes = paused["data"]["reasons"] if paused["reason"] == "ambiguous" else [paused]
    for cause in causes:
        data = cause.get("data") or cause.get("auxData") or {}
        ours = [each for each in breakpoints if each.kind == _KINDS.get(cause["reason"])]
        if ours:
            running = [each for each in frames if not each.via]
            return _other_reason(ours, data, running) or Reason(passes=True)
    return Reason()


def _line_reason(target: DebugTarget, hit: Breakpoint) -> Reason:
    for tab in target.channel.tabs if hit.condition else ():
        # Its condition logs this just before it pauses, so an older message is of an older pause.
        for last in tab.state(TabConsole).messages.items()[-1:]:
            if last.text.startswith(hit.failure) and last.time > hit.failed_at:
                hit.failed_at = last.time
                error = last.text.removeprefix(hit.failure)
                return Reason(f"Breakpoint {hit.id}, whose condition threw{error}", hit)
    return Reason(f"Breakpoint {hit.id}", hit)


def _other_reason(ours: list[Breakpoint], data: Json, frames: list[CallFrame]) -> Reason | None:
    first = ours[0]
    if first.kind == "exceptions":
        if not _is_the_pages(data, frames):
            return None
        thrown = shortened(Value("", "", data).text, 300) if "type" in data else "exception"
        return Reason(f"{'Uncaught' if data.get('uncaught') else 'Caught'} {thrown}", first)
    if all(each.script.is_ours for each in frames):
        return None
    if first.kind == "request":
        url = data.get("url", "")
        hit = next((each for each in ours if UrlMatcher(each.target)(url)), None)
        shown = shortened(without_credentials(url), 200)
        return Reason(f"Request to {shown}", hit) if hit else None
    if first.kind == "event":
        name = data.get("eventName", "").removeprefix("listener:")
        hit = next((each for each in ours if each.target == name), first)
        return Reason(f"Event {hit.target}", hit)
    hit = next((each for each in ours if each.node_id == data.get("nodeId")), first)
    return Reason(f"{_DOM_CHANGES.get(data.get('type', ''), 'A change to')} {hit.target}", hit)


def _is_the_pages(exception: Json, frames: list[CallFrame]) -> bool:
    """False for what our own code throws, a mistyped `eval`, and what a library catches itself."""
    if not frames or frames[0].script.is_ours:
        return False
    if not exception.get("uncaught"):
        return not frames[0].is_ignored
    is_top_level = all(scope["type"] != "local" for scope in frames[-1].raw["scopeChain"])
    return not is_top_level or any(each.script.url for each in frames)
