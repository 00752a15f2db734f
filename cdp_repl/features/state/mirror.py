"""A copy of a context's storage, kept current from events while `--restore` is on.

Reading an origin that no tab shows costs a page load, and the sessionStorage of a site that a tab
has left cannot be read at all.
"""

from functools import partial

from cdp_repl.browser.browser import Browser
from cdp_repl.browser.contexts import Context
from cdp_repl.browser.tab import Tab, TabChannel
from cdp_repl.features.state.format import Items, Stored
from cdp_repl.features.state.indexeddb import Databases
from cdp_repl.features.state.visits import own_origin
from cdp_repl.wire.connection import Json

_EVENTS = ("ItemAdded", "ItemUpdated", "ItemRemoved", "ItemsCleared")


class Mirror:
    """Kept on each context.

    Attributes:
        local: The localStorage of each origin, as far as it is known.
        whole: The origins for which that is all of it.
        databases: The IndexedDB of each origin when it was last read.
        unread: The origins that a tab has shown since then.
    """

    def __init__(self) -> None:
        self.is_on = self.began_empty = False
        self.local: dict[str, Items] = {}
        self.whole: set[str] = set()
        self.databases: dict[str, Databases] = {}
        self.unread: set[str] = set()

    def start(self, context: Context, *, is_empty: bool) -> None:
        self.is_on, self.began_empty = True, is_empty
        for tab in context.tabs:
            if tab.channels:
                _enable(tab)

    def knows_local(self, origin: str) -> bool:
        return self.is_on and (self.began_empty or origin in self.whole)

    def note_loaded(self, stored: Stored) -> None:
        if self.is_on:
            for origin, items in stored.areas["localStorage"].items():
                self.local[origin] = self.local.get(origin, {}) | items
            self.whole.update(stored.origins)
            self.unread.update(stored.indexed_db.keys() & self.databases.keys())
            for origin, databases in stored.indexed_db.items():
                self.databases.setdefault(origin, Databases(databases, []))


class SessionMirror:
    """Kept on each tab: its sessionStorage for each origin."""

    def __init__(self) -> None:
        self.items: dict[str, Items] = {}


def mirror_storage(browser: Browser) -> None:
    browser.new_tab_hooks.append(_enable)
    browser.listen("Page.frameNavigated", _navigated)
    for event in _EVENTS:
        browser.listen(f"DOMStorage.domStorage{event}", _changed)


def _enable(tab: Tab) -> None:
    if tab.context.state(Mirror).is_on:
        tab.channel.submit("DOMStorage.enable")


def _area(tab: Tab, *, is_local: bool) -> dict[str, Items]:
    return tab.context.state(Mirror).local if is_local else tab.state(SessionMirror).items


def _navigated(channel: TabChannel, params: Json) -> None:
    tab, mirror = channel.tab, channel.context.state(Mirror)
    frame = tab.frames.get(params["frame"]["id"])
    if not (mirror.is_on and frame and (origin := own_origin(frame))):
        return
    mirror.unread.add(origin)

    def replace(is_local: bool, answer: Json) -> None:
        _area(tab, is_local=is_local)[origin] = dict(answer["entries"])
        if is_local:
            mirror.whole.add(origin)

    if frame.parent:  # it may have a session of its own
        channel.submit("DOMStorage.enable")
    for is_local in (True, False):
        storage = {"storageId": {"storageKey": f"{origin}/", "isLocalStorage": is_local}}
        channel.then("DOMStorage.getDOMStorageItems", storage, partial(replace, is_local))


def _changed(channel: TabChannel, params: Json) -> None:
    storage = params["storageId"]
    origin = storage.get("securityOrigin", "")
    if storage.get("storageKey") != f"{origin}/":  # it is partitioned under another site
        return
    items = _area(channel.tab, is_local=storage["isLocalStorage"]).setdefault(origin, {})
    if "newValue" in params:
        items[params["key"]] = params["newValue"]
    elif "key" in params:
        items.pop(params["key"], None)
    else:
        items.clear()
