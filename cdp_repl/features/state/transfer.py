"""Putting a state into a browser."""

from cdp_repl.browser.contexts import Context
from cdp_repl.browser.tab import Tab
from cdp_repl.errors import Error
from cdp_repl.features.state.cookies import COOKIE_RULES
from cdp_repl.features.state.format import Stored, omissions
from cdp_repl.features.state.indexeddb import evaluator, write_databases
from cdp_repl.features.state.jar import Jar, has_expired
from cdp_repl.features.state.mirror import Mirror
from cdp_repl.features.state.storage import in_frame
from cdp_repl.features.state.visitor import Visitor
from cdp_repl.features.state.visits import LocalSeeds, Seeds, Visits, open_frames
from cdp_repl.text import counted, quoted
from cdp_repl.wire.deadline import Deadline

_EAGER_TIME = 3  # seconds of a lazy load for writing localStorage, at a page load for each origin


def apply(context: Context, tab: Tab | None, stored: Stored, *, lazily: bool = False) -> str:
    """Add a state to what the browser has, and say what was loaded.

    Args:
        lazily: Of many origins, the older ones get their localStorage as a tab first goes there.
    """
    alive = [cookie for cookie in stored.cookies if not has_expired(cookie)]
    refused = Jar(context).add(alive)
    session = stored.areas["sessionStorage"]
    if tab and tab.can_answer and stored.origins:
        tab.ready()
    showing = dict(open_frames(tab)) if tab else {}
    for origin in stored.origins:
        context.state(Visits).add(origin)
    context.state(Mirror).note_loaded(stored)
    eager, left_out, deferred = Deadline.after(_EAGER_TIME), [], 0
    with Visitor(context) as visitor:
        for origin in reversed(stored.origins):
            items = stored.areas["localStorage"].get(origin, {})
            databases, frame = stored.indexed_db.get(origin), showing.get(origin)
            if frame:
                in_frame(frame, "localStorage", "set", items)
            elif (databases or (items and (eager.remaining or not lazily))) and visitor.can_open:
                visitor.local_storage(origin, "set", items)
            elif items:
                deferred += not lazily
                context.state(LocalSeeds).waiting[origin] = items
                for each in filter(lambda each: each.channels, context.tabs):
                    each.state(LocalSeeds).plant(each, origin, items).result()
            if databases and not (frame or visitor.can_open):
                left_out.append(f"the IndexedDB of {origin}, which no tab shows")
            elif databases:
                evaluate = evaluator(frame) if frame else visitor.evaluate
                left_out += write_databases(evaluate, origin, databases)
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
    said = f"Loaded {Stored(alive, stored.areas, stored.indexed_db).summary}."
    if expired := len(stored.cookies) - len(alive):
        said += f" {counted(expired, 'cookie')} had expired."
    if deferred:
        said += (
            " This browser cannot open a hidden page, so the localStorage of "
            f"{counted(deferred, 'origin')} is written only when a tab goes there in this session."
        )
    if session and not (tab or context.made_by_us):
        said += " sessionStorage was left out, as no tab is active."
    said += omissions(stored.unsupported, "Not loaded, as cdp-repl has no support for it")
    return said + omissions(left_out) + omissions(stored.left_out, "It was saved without")
