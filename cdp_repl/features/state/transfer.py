"""Taking the whole state out of a browser, and putting one in."""

from collections.abc import Iterator
from contextlib import suppress

from cdp_repl.browser.contexts import Context
from cdp_repl.browser.frames import Frame
from cdp_repl.browser.tab import Tab
from cdp_repl.errors import Error, TabBlocked, Timeout
from cdp_repl.features.state.cookies import COOKIE_RULES
from cdp_repl.features.state.format import AREAS, Items, Stored
from cdp_repl.features.state.jar import Jar, has_expired
from cdp_repl.features.state.storage import in_frame
from cdp_repl.features.state.visitor import Visitor
from cdp_repl.features.state.visits import Seeds, Visits, own_origin
from cdp_repl.text import counted, quoted
from cdp_repl.wire.deadline import deadline

_PAGE_TIMEOUT = 3  # seconds for an open page; a stuck one must not cost the rest of the state


def _open_frames(tab: Tab) -> Iterator[tuple[str, Frame]]:
    if tab.can_answer:
        for frame in tab.frames.copy().values():
            if origin := own_origin(frame):
                yield origin, frame


def capture(context: Context, tab: Tab | None) -> Stored:
    """Where tabs differ in their sessionStorage for an origin, that of `tab` counts."""
    stored = Stored(Jar(context).all())
    local, session = (stored.areas[area] for area in AREAS)
    shown = []
    for each in sorted(context.tabs, key=lambda each: each is not tab):
        shown += [origin for frame in each.frames.copy().values() if (origin := own_origin(frame))]
        for origin, items in each.state(Seeds).waiting.copy().items():
            session.setdefault(origin, items)
        with suppress(Timeout, TabBlocked), deadline(_PAGE_TIMEOUT):
            if each is tab and each.can_answer:
                each.ready()
            for origin, frame in _open_frames(each):
                if origin not in session and (found := _read(frame)):
                    local[origin], session[origin] = found
    for origin, items in context.state(Seeds).waiting.copy().items():
        session.setdefault(origin, items)
    with Visitor(context) as visitor:
        for origin in [*context.state(Visits).origins.copy(), *shown]:
            if origin not in local:
                local[origin] = visitor.local_storage(origin, "read")
    return stored


def _read(frame: Frame) -> list[Items] | None:
    try:
        return [in_frame(frame, area, "read") for area in AREAS]
    except Timeout:
        raise
    except Error:  # it is sandboxed, or has just gone
        return None


def apply(context: Context, tab: Tab | None, stored: Stored) -> str:
    """Add a state to what the browser has, and say what was loaded."""
    alive = [cookie for cookie in stored.cookies if not has_expired(cookie)]
    refused = Jar(context).add(alive)
    local, session = (stored.areas[area] for area in AREAS)
    if tab and tab.can_answer and stored.origins:
        tab.ready()
    showing = dict(_open_frames(tab)) if tab else {}
    with Visitor(context) as visitor:
        for origin, items in local.items():
            if frame := showing.get(origin):
                in_frame(frame, "localStorage", "set", items)
            else:
                visitor.local_storage(origin, "set", items)
            context.state(Visits).add(origin)
    for origin, items in session.items():
        if frame := showing.get(origin):
            in_frame(frame, "sessionStorage", "set", items)
        elif tab:
            tab.state(Seeds).plant(tab, origin, items).result()
        elif context.made_by_us:
            context.state(Seeds).waiting[origin] = items
    if refused:
        names = ", ".join(f"{quoted(each['name'])} of {each['domain']}" for each in refused[:5])
        message = f"The browser refused {counted(len(refused), 'cookie')}: {names}."
        raise Error(f"{message} The rest was loaded.", COOKIE_RULES, code="cookie_refused")
    said = f"Loaded {Stored(alive, stored.areas).summary}."
    if expired := len(stored.cookies) - len(alive):
        said += f" {counted(expired, 'cookie')} had expired."
    if session and not (tab or context.made_by_us):
        said += " sessionStorage was left out, as no tab is active."
    return said + " IndexedDB data was left out." * stored.indexed_db
