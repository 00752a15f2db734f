"""Stacks in V8's words, with their original names and places."""

import re
from urllib.parse import quote

from cdp_repl.browser.browser import Browser
from cdp_repl.browser.channel import TargetChannel
from cdp_repl.browser.stack_mapper import StackMapper
from cdp_repl.browser.tab import Tab
from cdp_repl.devtools.sources.cache import SourceMaps
from cdp_repl.devtools.sources.place import Place
from cdp_repl.devtools.sources.versions import Moment
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import deadline

_FRAME = re.compile(
    r"^(?P<lead> *at (?:async )?(?:new )?)(?:(?P<name>[^\n(]{1,300}?)(?: \[as [^\n\]]+\])? \()?"
    r"(?P<url>[\w+.-]+:\S+|/[^\n()]+|[\w./-]+):(?P<line>\d{1,9}):(?P<column>\d{1,9})\)?$",
    re.MULTILINE,
)
_REPORT_TIMEOUT = 3  # seconds that an action or a failed verb spends on maps


def _position(frame: re.Match[str]) -> tuple[str, int, int]:
    url = frame["url"]
    if url.startswith("/"):  # Node names a CommonJS module by its path
        url = "file://" + quote(url, safe="/:@!$&'*+,;=[]")
    return url, int(frame["line"]) - 1, int(frame["column"]) - 1


def _is_original(maps: SourceMaps, frame: re.Match[str]) -> bool:
    """The frames of `error.stack` are indented. Those that the protocol gave us are as served."""
    return frame["lead"].startswith(" ") and maps.is_compiled_by_runtime(_position(frame)[0])


def urls_in(stack: str) -> list[str]:
    return list(dict.fromkeys(_position(frame)[0] for frame in _FRAME.finditer(stack)))


def mapped_stack(maps: SourceMaps, stack: str) -> str:
    """Lines that are no frames, and frames that no map covers, stay as they are."""

    def mapped(frame: re.Match[str]) -> str:
        if _is_original(maps, frame):
            return frame[0]
        place = maps.place(*_position(frame))
        if not place.source:
            return frame[0]
        where = f"{place}:{place.column}"
        if not frame["name"]:
            return frame["lead"] + where
        return f"{frame['lead']}{maps.function_name(frame['name'], *_position(frame))} ({where})"

    return _FRAME.sub(mapped, stack)


def own_place(maps: SourceMaps, stack: str) -> Place | None:
    """The innermost frame that no `ignoreList` covers, or else the innermost."""
    first = None
    for frame in _FRAME.finditer(stack):
        place = maps.place(*_position(frame))
        if not place.ignored:
            return place
        first = first or place
    return first


def install_stack_mapping(browser: Browser) -> None:
    def stack(tab: Tab, text: str) -> str:
        maps = tab.state(SourceMaps)
        with deadline(_REPORT_TIMEOUT), maps.as_of(Moment.now(tab)):
            return mapped_stack(maps, text)

    def past_stack(tab: Tab, text: str, time: float, page_load: object) -> str:
        maps, is_current = tab.state(SourceMaps), page_load == tab.main_frame.loader_id
        moment = Moment(Moment.now(tab).document if is_current else -1, time=time)
        with deadline(_REPORT_TIMEOUT), maps.as_of(moment):
            return mapped_stack(maps, text)

    def place(tab: Tab, text: str) -> str:
        maps = tab.state(SourceMaps)
        with deadline(_REPORT_TIMEOUT), maps.as_of(Moment.now(tab)):
            found = own_place(maps, text)
        return str(found) if found and found.source else ""

    def function(tab: Tab, channel: TargetChannel, location: Json, name: str, text: str) -> str:
        maps = tab.state(SourceMaps)
        with deadline(_REPORT_TIMEOUT), maps.as_of(Moment.now(tab, location["scriptId"])):
            if not (url := maps.url_of(channel, location["scriptId"])):
                return text
            at = url, location["lineNumber"], location["columnNumber"]
            if (place := maps.place(*at)).source:
                text = f"ƒ {maps.function_name(name, *at)}()"
            return f"{text} at {place}"

    mapper = browser.state(StackMapper)
    mapper.past_stack = past_stack
    mapper.stack, mapper.place, mapper.function = stack, place, function
