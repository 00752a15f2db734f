"""Recorded messages, with the original names and places that source maps give."""

from collections.abc import Iterator
from dataclasses import replace

from cdp_repl.browser.tab import Tab
from cdp_repl.devtools.console.record import Message, arguments_of, origin_of
from cdp_repl.devtools.sources import SourceMaps
from cdp_repl.devtools.sources.stacks import mapped_stack, own_place, urls_in
from cdp_repl.page.objects import causes
from cdp_repl.text import counted
from cdp_repl.wire.deadline import Deadline, deadline

_TIMEOUT = 10  # seconds for all maps; the messages matter more than their places


def with_originals(tab: Tab, messages: list[Message]) -> tuple[list[Message], list[str]]:
    """Copies of the messages, and a note on those that are too old to be mapped."""
    maps, results, outdated = tab.state(SourceMaps), [], 0
    known: dict[tuple[object, ...], tuple[str, str | None, bool]] = {}

    def mapped(text: str, message: Message) -> tuple[str, str | None, bool]:
        """With original frames, the place of the app's own, and whether any is too old."""
        if not (urls := urls_in(text)):
            return text, None, False
        moment = origin.moment if (origin := origin_of(message)) else None
        key = (text, moment.document, *map(moment.script_id, urls)) if moment else (text,)
        if key not in known:
            with maps.as_of(moment) as too_old:
                place = own_place(maps, text)
                original = str(place) if place and place.source else None
                known[key] = mapped_stack(maps, text), original, any(too_old.values())
        return known[key]

    with deadline(_TIMEOUT) as until:
        for each, is_whole in _with_causes(messages):
            if (origin := origin_of(each)) and (kept := origin.mapped):
                results.append(replace(kept, id=each.id, tab=each.tab))
                continue
            text, _, is_text_old = mapped(each.text, each)
            top = f"at {each.place}" if each.column else ""
            stack, place, is_old = mapped(each.stack or top, each)
            results.append(replace(each, text=text, stack=each.stack and stack, original=place))
            outdated += is_old or is_text_old
            if origin and place and is_whole and until.remaining and not (is_old or is_text_old):
                origin.mapped = replace(results[-1], _origin=None)
    note = f"{counted(outdated, 'message')} from a script that has been replaced: shown as served."
    return results, [note] if outdated else []


def _with_causes(messages: list[Message]) -> Iterator[tuple[Message, bool]]:
    """The causes follow the error's stack, which a logged error has in its text.

    Each comes with whether there was time to wait for all of them.
    """
    until = Deadline.after(causes.TIMEOUT)
    for each in messages:
        arguments = arguments_of(each)
        if arguments and (lines := arguments.causes(until.remaining)):
            if arguments.is_thrown:
                each = replace(each, stack=(each.stack + lines).lstrip("\n"))
            else:
                each = replace(each, text=each.text + lines)
        yield each, not arguments or arguments.has_all_causes
