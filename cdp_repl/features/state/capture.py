"""Taking the whole state out of a browser."""

from collections.abc import Iterator
from contextlib import contextmanager

from cdp_repl.browser.contexts import Context
from cdp_repl.browser.frames import Frame
from cdp_repl.browser.tab import Tab
from cdp_repl.errors import Cancelled, Error, NotConnected
from cdp_repl.features.state.format import AREAS, Items, Stored
from cdp_repl.features.state.indexeddb import Databases, bytes_used, evaluator, read_databases
from cdp_repl.features.state.jar import Jar
from cdp_repl.features.state.mirror import Mirror, SessionMirror
from cdp_repl.features.state.storage import in_frame
from cdp_repl.features.state.visitor import Visitor
from cdp_repl.features.state.visits import LocalSeeds, Seeds, Visits, open_frames, own_origin
from cdp_repl.text import counted
from cdp_repl.urls import web_origin
from cdp_repl.wire.deadline import Deadline, current_deadline, deadline

_PAGE_TIMEOUT = 3  # seconds for an open page; a stuck one must not cost the rest of the state
_ORIGIN_TIMEOUT = 10
_RECHECK_TIME = 1.5  # seconds spent on origins that the mirror already has
_SHARE_OF_DEADLINE = 0.9  # the rest is for writing what was read
_QUIET_DATABASE_BYTES = 1_000_000  # more is not read behind a working page's back


def capture(context: Context, tab: Tab | None) -> Stored:
    """All that can be read before the deadline. `left_out` names the rest."""
    reading = Capture(context, tab)
    reading.read_all()
    return reading.stored()


class Capture:
    """One reading of a context. It has the cookies at once, and `stored` works at any stage.

    Where tabs differ in their sessionStorage for an origin, that of `tab` counts.
    """

    def __init__(self, context: Context, tab: Tab | None) -> None:
        self._context, self._tab = context, tab
        self._cookies = Jar(context).all()
        self._tabs = sorted(context.tabs, key=lambda each: each is not tab)
        mirror = context.state(Mirror)
        self._mirror = mirror if mirror.is_on else Mirror()
        self._local: dict[str, Items] = {}
        self._session: dict[str, Items] = {}
        frames = [frame for each in self._tabs for frame in each.frames.copy().values()]
        self._shown = {origin for frame in frames if (origin := own_origin(frame))}
        self._origins = list(context.state(Visits).origins | dict.fromkeys(sorted(self._shown)))
        self._unread = self._shown | (mirror.unread if mirror.is_on else set(self._origins))
        self._sizes: dict[str, float] = {}
        self._partitioned: dict[str, None] = {}

    def read_all(self) -> None:
        seconds = current_deadline(self._context.targets.browser.settings.timeout).remaining
        with Visitor(self._context) as visitor, deadline(seconds * _SHARE_OF_DEADLINE) as until:
            self._measure_databases(visitor)
            self._read_open_pages()
            # A seeded origin has nothing in the browser yet.
            seeded = self._context.state(LocalSeeds).waiting
            others = [each for each in reversed(self._origins) if each not in self._local]
            lacking = [each for each in reversed(self._origins) if self._lacks(each)]
            self._visit(visitor, sorted(lacking, key=lambda each: each not in self._unread), until)
            # No event tells of what a page writes as it unloads.
            known = [each for each in others if each not in self._local and each not in seeded]
            with _tolerating():
                self._visit(visitor, known, min(until, Deadline.after(_RECHECK_TIME)))
            with _tolerating(), deadline(_PAGE_TIMEOUT):
                self._note_partitioned()

    def read_quietly(self) -> None:
        """Only what disturbs no page, and opens nothing in a person's browser."""
        with Visitor(self._context, hidden_only=True) as visitor:
            self._measure_databases(None)
            small = {each for each in self._unread if self._is_small(each)}
            for tab in self._tabs:
                for origin, frame in () if tab.navigation_pending else open_frames(tab):
                    with _tolerating(), deadline(_PAGE_TIMEOUT):
                        if not self._mirror.knows_local(origin):
                            self._read_frame(origin, frame)
                        if origin in small and origin in self._unread:
                            self._keep(origin, read_databases(evaluator(frame), origin))
            if self._context.is_ours:
                left = sorted(small - self._shown)
                self._visit(visitor, left, Deadline.after(_RECHECK_TIME))

    def stored(self) -> Stored:
        stored, mirror = Stored(self._cookies), self._mirror
        local, session = (stored.areas[area] for area in AREAS)
        seeded = self._context.state(LocalSeeds).waiting
        for origin in self._origins:
            items = self._local.get(origin, mirror.local.get(origin, {}))
            local[origin] = seeded.get(origin, {}) | items
            if (databases := mirror.databases.get(origin)) is not None:
                stored.indexed_db[origin] = databases.found
                stored.left_out += databases.left_out
        for tab in reversed(self._tabs):
            for source in (tab.state(SessionMirror).items, tab.state(Seeds).waiting):
                session |= {
                    origin: items.copy() for origin, items in source.copy().items() if items
                }
        session |= self._context.state(Seeds).waiting | self._session
        if lacking := [each for each in reversed(self._origins) if self._lacks(each)]:
            names = ", ".join(lacking[:3]) + ", …" * (len(lacking) > 3)
            count = counted(len(lacking), "origin")
            stored.left_out.append(f"the latest storage of {count} that went unread ({names})")
        for origin in self._partitioned:
            stored.left_out.append(f"the storage of {origin} as a frame of another site")
        if dropped := self._context.state(Visits).dropped:
            stored.left_out.append(f"the storage of the {counted(dropped, 'oldest origin')}")
        return stored

    def _lacks(self, origin: str) -> bool:
        has_local = origin in self._local or self._mirror.knows_local(origin)
        return origin in self._unread or not has_local

    def _is_small(self, origin: str) -> bool:
        return 0 < self._sizes.get(origin, 0) <= _QUIET_DATABASE_BYTES

    def _keep(self, origin: str, databases: Databases) -> None:
        self._mirror.databases[origin] = databases
        self._unread.discard(origin)
        if origin in self._shown:  # its page may write more
            self._mirror.unread.add(origin)
        else:
            self._mirror.unread.discard(origin)

    def _measure_databases(self, visitor: Visitor | None) -> None:
        """Settle the origins that have no IndexedDB."""
        if self._context.targets.is_lightpanda:  # which keeps none
            self._unread.clear()
        ready = (tab.channel for tab in self._tabs if tab.channels and tab.can_answer)
        with _tolerating(), deadline(_PAGE_TIMEOUT):
            if self._unread and (channel := next(ready, None) or (visitor and visitor.channel)):
                self._sizes = bytes_used(channel, self._unread)
        for origin, size in self._sizes.items():
            if not size:
                self._keep(origin, Databases([], []))

    def _read_open_pages(self) -> None:
        for tab in self._tabs:
            with _tolerating(), deadline(_PAGE_TIMEOUT):
                if tab is self._tab and tab.can_answer:
                    tab.ready()
                for origin, frame in open_frames(tab):
                    if origin not in self._origins:  # the tab's frames were not known before
                        self._origins.append(origin)
                        self._unread.add(origin)
                    if origin not in self._session:
                        with _tolerating():  # it is sandboxed, or has just gone
                            self._read_frame(origin, frame)
        for tab in self._tabs:
            for origin, frame in open_frames(tab):
                if origin in self._unread and origin in self._local:
                    with _tolerating(), deadline(_ORIGIN_TIMEOUT):
                        self._keep(origin, read_databases(evaluator(frame), origin))

    def _note_partitioned(self) -> None:
        """The format has no place for what a cross-site frame keeps under its top page."""
        for tab in (each for each in self._tabs if each.can_answer):
            for frame in tab.frames.copy().values():
                if not own_origin(frame) and not frame.failed and (origin := web_origin(frame.url)):
                    with _tolerating():
                        if in_frame(frame, "localStorage", "read"):
                            self._partitioned[origin] = None

    def _read_frame(self, origin: str, frame: Frame) -> None:
        local, session = (in_frame(frame, area, "read") for area in AREAS)
        self._local[origin], self._session[origin] = local, session

    def _visit(self, visitor: Visitor, origins: list[str], until: Deadline) -> None:
        """Read origins in a hidden page, starting none after `until`."""
        for origin in origins:
            if not until.remaining:
                return
            with _tolerating(), deadline(_ORIGIN_TIMEOUT):
                self._local[origin] = visitor.local_storage(origin, "read")
                if origin in self._unread:
                    self._keep(origin, read_databases(visitor.evaluate, origin))


@contextmanager
def _tolerating() -> Iterator[None]:
    """Go on after a failed read. What it was to give counts as unread, and is reported so."""
    try:
        yield
    except Error as error:
        if isinstance(error, Cancelled | NotConnected):
            raise
