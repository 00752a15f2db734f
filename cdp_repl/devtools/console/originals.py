"""Recorded messages, with the original names and places that source maps give."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from cdp_repl.browser.tab import Tab
from cdp_repl.devtools.console.record import Message, arguments_of
from cdp_repl.devtools.sources import SourceMaps
from cdp_repl.devtools.sources.stacks import mapped_stack, own_place
from cdp_repl.features.network.log import RequestLog
from cdp_repl.page.objects import causes
from cdp_repl.text import counted
from cdp_repl.wire.deadline import Deadline, deadline

_TIMEOUT = 10  # seconds for all maps; the messages matter more than their places
_VALIDATORS = ("etag", "last-modified", "content-length")


def with_originals(tab: Tab, messages: list[Message]) -> tuple[list[Message], list[str]]:
    """Copies of the messages, and a note on those that are too old to be mapped."""
    maps, rebuilt = tab.state(SourceMaps), _rebuilt(tab) if messages else {}

    @cache
    def mapped(text: str) -> str:
        return mapped_stack(maps, text)

    @cache
    def original(stack: str) -> str | None:
        place = own_place(maps, stack)
        return str(place) if place and place.source else None

    results, outdated = [], 0
    with deadline(_TIMEOUT):
        for each in _with_causes(messages):
            stack = each.stack or (f"at {each.place}" if each.column else "")
            if any(each.time < when and f"{url}:" in stack for url, when in rebuilt.items()):
                outdated += 1
                results.append(each)
            else:
                text, place = mapped(each.text), original(stack)
                results.append(replace(each, text=text, stack=mapped(each.stack), original=place))
    note = f"{counted(outdated, 'message')} from a script that has since changed: shown as served."
    return results, [note] if outdated else []


def _with_causes(messages: list[Message]) -> Iterator[Message]:
    """The causes follow the error's stack, which a logged error has in its text."""
    until = Deadline.after(causes.TIMEOUT)
    for each in messages:
        arguments = arguments_of(each)
        if not (arguments and (lines := arguments.causes(until.remaining))):
            yield each
        elif not arguments.is_thrown:
            yield replace(each, text=each.text + lines)
        else:
            yield replace(each, stack=(each.stack + lines).lstrip("\n"))


def _rebuilt(tab: Tab) -> dict[str, float]:
    """When each script last came with other content. Today's map is wrong for what ran before."""
    seen: dict[str, list[str | None]] = {}
    changed = {}
    for request in tab.browser.state(RequestLog).requests():
        if request.type == "script" and request.status == 200 and not request.source:
            version = [request.response_headers.get(name) for name in _VALIDATORS]
            if seen.setdefault(request.url, version) != version:
                seen[request.url], changed[request.url] = version, request.started
    return changed
