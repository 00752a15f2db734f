"""Where the browser has been, as it has no list of the origins that keep storage."""

import json
from collections.abc import Iterator
from functools import partial

from cdp_repl.browser.browser import Browser
from cdp_repl.browser.frames import Frame
from cdp_repl.browser.tab import Tab, TabChannel
from cdp_repl.features.state.format import Items
from cdp_repl.features.state.storage import storage_script
from cdp_repl.urls import host_of, web_origin
from cdp_repl.wire.connection import Json, Reply

MAX_ORIGINS = 10_000


def own_origin(frame: Frame) -> str | None:
    """A frame's origin, unless it is another site's frame, whose storage is walled off."""
    origin = None if frame.failed else web_origin(frame.url)
    same_site = not frame.parent or _site(frame.url) == _site(frame.tab.url)
    return origin if same_site else None


def open_frames(tab: Tab) -> Iterator[tuple[str, Frame]]:
    """The frames whose storage can be reached now, each with its origin."""
    if tab.can_answer:
        for frame in tab.frames.copy().values():
            if origin := own_origin(frame):
                yield origin, frame


def _site(url: str) -> list[str]:
    # Near enough without the public suffix list: a wrong guess costs one needless look.
    return (host_of(url) if web_origin(url) else "").split(".")[-2:]


class Visits:
    """Kept on each context.

    Attributes:
        origins: The newest MAX_ORIGINS that a tab has shown or a state has filled, oldest first.
        dropped: How many older ones were let go.
    """

    def __init__(self) -> None:
        self.origins: dict[str, None] = {}
        self.dropped = 0

    def add(self, origin: str) -> None:
        self.origins.pop(origin, None)
        self.origins[origin] = None
        if len(self.origins) > MAX_ORIGINS:
            self.origins.pop(next(iter(self.origins.copy())), None)
            self.dropped += 1


def track_origins(browser: Browser) -> None:
    browser.listen("Page.frameNavigated", _navigated)
    browser.new_tab_hooks.append(_take_contexts_seeds)


def _navigated(channel: TabChannel, params: Json) -> None:
    frame = channel.tab.frames.get(params["frame"]["id"])
    if frame and (origin := own_origin(frame)):
        channel.context.state(Visits).add(origin)
        if not frame.parent:
            channel.tab.state(Seeds).forget(channel.tab, origin)
            if channel.context.state(LocalSeeds).waiting.pop(origin, None):
                for tab in channel.context.tabs:
                    tab.state(LocalSeeds).forget(tab, origin)


def _take_contexts_seeds(tab: Tab) -> None:
    """A state that was loaded into a context with no tab has its sessionStorage go to the first."""
    waiting = tab.context.state(Seeds).waiting
    while waiting:
        tab.state(Seeds).plant(tab, *waiting.popitem())
    for origin, items in tab.context.state(LocalSeeds).waiting.copy().items():
        tab.state(LocalSeeds).plant(tab, origin, items)


class Seeds:
    """Kept as `tab.state(Seeds)`: sessionStorage that waits for a first visit to its origin.

    Nothing but a document of that origin in that tab can write it.
    """

    area = "sessionStorage"

    def __init__(self) -> None:
        self.waiting: dict[str, Items] = {}
        self._scripts: dict[str, Json] = {}

    def plant(self, tab: Tab, origin: str, items: Items) -> Reply:
        self.forget(tab, origin)
        write = storage_script(self.area, "set", items)
        source = f"if (self === top && location.origin === {json.dumps(origin)}) {write}"
        script = {"source": source, "worldName": "cdp_repl"}
        self.waiting[origin] = items
        note = partial(self._scripts.__setitem__, origin)
        return tab.channel.then("Page.addScriptToEvaluateOnNewDocument", script, note)

    def forget(self, tab: Tab, origin: str) -> None:
        self.waiting.pop(origin, None)
        if script := self._scripts.pop(origin, None):
            tab.channel.submit("Page.removeScriptToEvaluateOnNewDocument", script)


class LocalSeeds(Seeds):
    """localStorage that waits for a first visit in any tab. The context's are planted in each."""

    area = "localStorage"
