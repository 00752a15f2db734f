"""Taking a snapshot: walking each frame, and cutting the rows down to what was asked for.

Building Chrome's accessibility tree is slow, so a script walks the page instead. CDP adds what a
script cannot see: click listeners, and closed shadow roots when a count of nodes shows that there
are any. Where the style sheets are short and readable and there is no shadow root, they tell which
elements need a look at all. Nothing of one snapshot's answer is reused for the next.
tests/page/test_truth.py compares the result with Chrome's tree.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from cdp_repl.browser.frames import Frame
from cdp_repl.browser.tab import Tab
from cdp_repl.errors import StaleRef, TabGone, Timeout
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.locate import Target, matches, with_element
from cdp_repl.page.dom.refs import Document, Refs, Shown, context_text
from cdp_repl.page.snapshot.frame_reader import FrameReader, Reading
from cdp_repl.page.snapshot.rows import Node, line_of, text_of, with_ancestors
from cdp_repl.page.snapshot.viewport import Place, Side, in_view
from cdp_repl.text import counted, quoted
from cdp_repl.wire.deadline import NotYet, current_deadline, deadline, retry

FRAME_TIMEOUT = 3  # seconds for a frame in another process, which may hang by itself
_ROUND_TRIPS = 12  # that a document may take when it is first read
MAX_BASELINES = 4
_FIELDS = 8
_new = tuple.__new__  # a named tuple's own constructor takes twice as long


@dataclass(frozen=True)
class View:
    """Which rows a snapshot has: the arguments of `snapshot`, but for `delta`."""

    interactive: bool = False
    compact: bool = False
    urls: bool = False
    depth: int | None = None
    selector: Target | None = None
    grep: str | None = None
    viewport: bool = False


@dataclass(frozen=True)
class Capture:
    """The rows that a snapshot took of a document.

    Attributes:
        note: Says what was left out.
        sides: Where each row lies from the view, if that was asked for.
    """

    document: Document
    nodes: list[Node]
    url: str
    title: str
    note: str
    sides: list[Side] = field(default_factory=list)

    def __str__(self) -> str:
        return text_of(self.nodes, self.note)


class _Walk:
    """The rows of a frame, and of the frames in it."""

    def __init__(self, reader: FrameReader) -> None:
        self.nodes: list[Node] = []
        self.places: list[Place] = []
        self.contexts: dict[str, list[object]] = {}
        self.unchecked = 0  # nodes that listen for clicks, beyond what one snapshot takes in
        self.lacks_contexts = False
        self._reader = reader

    def add(self, reading: Reading, base: int = 0) -> None:
        """Add a document's rows at a depth."""
        document, fields = reading.document, reading.fields
        self.unchecked += reading.unchecked
        self.lacks_contexts |= reading.lacks_contexts
        frames = self._reader.frames_by_owner(document)
        if frames:
            self._reader.read_ahead([frames[key] for key in fields[3::_FIELDS] if key in frames])
        nodes, contexts, ref_of = self.nodes, self.contexts, document.ref
        places, owner = iter(reading.places), self.places[-1] if self.places else None
        for depth, role, name, key, states, value, context, url in zip(
            *[iter(fields)] * _FIELDS, strict=True
        ):
            ref, where = ref_of(key) if key else "", ""
            if context:
                contexts[ref], where = context, context_text(context)
            node = _new(Node, (base + depth, role, name, ref, states, value, where, url, ""))
            nodes.append(node)
            if reading.places:  # a row with no box, such as an option, is where the last one is
                edges, last = next(places), self.places[-1] if self.places else Place.unknown()
                self.places.append(Place.of(edges, owner) if edges else last)
            if key in frames:
                self._add_frame(frames[key], node)

    def _add_frame(self, frame: Frame, owner: Node) -> None:
        at = len(self.nodes) - 1
        state = "failed to load" if frame.failed else "" if frame.url else "not loaded"
        remaining = current_deadline(frame.tab.browser.settings.timeout).remaining
        apart = frame.parent and frame.channel is not frame.parent.channel
        patience = FRAME_TIMEOUT + _ROUND_TRIPS * frame.tab.targets.connection.round_trip
        try:
            if not frame.failed:
                with deadline(min(patience, remaining / 2) if apart else None):
                    self.add(reading := self._reader.read(frame), owner.depth + 1)
                state = "loading" if reading.readiness == "loading" else state
        except Timeout:
            if not apart:
                raise
            state = "not responding"
        except StaleRef:
            state = "loading"
        except TabGone as gone:
            frame.tab.check_usable()
            state = "crashed" if gone.code == "tab_crashed" else "loading"
        if state:
            self.nodes[at] = owner._replace(states=", ".join(filter(None, [owner.states, state])))


class _Baselines(dict[View, Capture]):
    """A tab's latest snapshot of each view, the newest last."""


def last_snapshot(tab: Tab, wanted: View | None = None) -> tuple[View, Capture] | None:
    """The whole of the latest snapshot of a tab, or of one view of it, and what it asked for."""
    for view, snapshot in reversed(tab.state(_Baselines).items()):
        if wanted in (None, view):
            return view, snapshot
    return None


def take_snapshot(
    tab: Tab, view: View, *, delta: bool = False, limit: int | None = None
) -> Capture:
    """Take a snapshot that will be shown: refs are held to what it says of them.

    Args:
        limit: A longer text will be cut, and so needs to know where its rows are.
    """
    earlier = tab.state(_Baselines).get(view) if delta else None
    snapshot = _capture(tab, view, placed=view.viewport)
    shown = _since(earlier, snapshot)
    if limit and shown is snapshot and not view.viewport and len(str(snapshot)) > limit:
        return _capture(tab, view, placed=True)
    return shown


def _capture(tab: Tab, view: View, *, placed: bool) -> Capture:
    walk, document, title = _walk(tab, view, placed=placed)
    nodes, notes = walk.nodes, []
    # By identity, as two rows of text may be equal.
    sides = {id(node): place.side for node, place in zip(nodes, walk.places, strict=False)}
    if view.depth is not None:
        nodes = [node for node in nodes if node.depth <= view.depth]
        if cut := len(walk.nodes) - len(nodes):
            notes.append(f"… cut by -d {view.depth}: {counted(cut, 'deeper line')}.")
    if view.grep is not None:
        searched, (nodes, found) = len(nodes), _grep(nodes, view.grep)
        notes.append(f"… {found:,} of {counted(searched, 'line')} match {quoted(view.grep)}.")
    if view.viewport:
        nodes, note = in_view(nodes, [sides[id(node)] for node in nodes])
        notes += filter(None, [note])
    if walk.unchecked:
        left_out = counted(walk.unchecked, "more element")
        notes.append(f"… {left_out} may be clickable; the next snapshot checks them.")
    if walk.lacks_contexts:
        notes.append("… too long for the contexts of links in lists; --grep and -s show them.")
    if not nodes and not notes:
        notes.append("(nothing to act on)" if view.interactive else "(nothing is shown)")
    _record_shown(tab, nodes, walk.contexts)
    url = document.world.frame.tab.shown(document.world.frame.url)
    placed_rows = [sides[id(node)] for node in nodes] if placed and not view.viewport else []
    snapshot = Capture(document, nodes, url, title, "\n".join(notes), placed_rows)

    baselines = tab.state(_Baselines)
    baselines.pop(view, None)
    baselines[view] = snapshot
    if len(baselines) > MAX_BASELINES:
        del baselines[next(iter(baselines))]
    return snapshot


def _since(earlier: Capture | None, snapshot: Capture) -> Capture:
    """What has changed; or the snapshot itself, if there is nothing to compare or it is shorter."""
    if not earlier or earlier.document is not snapshot.document:
        return snapshot
    if (changes := _changes(earlier.nodes, snapshot.nodes)) is None:
        return snapshot
    same = len(snapshot.nodes) - sum(node.change == "+" for node in changes)
    note = f"… {counted(same, 'line')} unchanged." if changes else "(unchanged)"
    return replace(snapshot, nodes=changes, note=note)


def unshown_rows(tab: Tab) -> list[Node]:
    """Those of `snapshot -c`, for a record. Neither refs nor `--delta` are held to them."""
    return _walk(tab, View(compact=True))[0].nodes


def choose_controls(tab: Tab, choose: Callable[[list[Node]], list[Node]]) -> None:
    """Let `choose` pick the rows of `snapshot -i` that it will show. `--delta` ignores them."""
    walk, _, _ = _walk(tab, View(interactive=True), folds=False)
    _record_shown(tab, choose([node for node in walk.nodes if node.ref]), walk.contexts)


def _walk(
    tab: Tab, view: View, *, placed: bool = False, folds: bool = True
) -> tuple[_Walk, Document, str]:
    options = {"interactive": view.interactive, "compact": view.compact, "urls": view.urls}
    options["searched"] = view.grep is not None
    options |= {"placed": placed, "folds": folds and view.interactive and view.grep is None}

    def walked(read: Callable[[FrameReader], Reading]) -> tuple[_Walk, Document, str]:
        with FrameReader(tab, options) as reader:
            walk = _Walk(reader)
            if view.selector is None:
                reader.read_ahead([tab.scope])
            walk.add(reading := read(reader))
        return walk, reading.document, reading.title

    def of_page() -> tuple[_Walk, Document, str]:
        try:
            return walked(lambda reader: reader.read(tab.scope))
        except StaleRef as navigated:
            raise NotYet(navigated) from None

    def of_matches(first: ElementHandle) -> tuple[_Walk, Document, str]:
        first.call("identify")  # a stale ref is an error, not an empty snapshot
        tops = [each.id for each in matches(tab, view.selector or first, None).elements]
        return walked(lambda reader: reader.read_document(first.document, tops))

    if view.selector is None:
        return retry(of_page, tab.browser.settings.timeout)
    return with_element(tab, view.selector, of_matches, acting=False)


def _record_shown(tab: Tab, nodes: list[Node], contexts: dict[str, list[object]]) -> None:
    homes = tab.browser.state(Refs).homes
    for node in nodes:
        if home := homes.get(node.ref):
            home[0].shown[node.ref] = _new(Shown, (node.role, node.name, contexts.get(node.ref)))
            home[0].acted_on.discard(node.ref)


def _grep(nodes: list[Node], text: str) -> tuple[list[Node], int]:
    """The rows that contain a text, under the rows that they are in; and how many contain it."""
    wanted = _folded(text)
    # The name also without escapes.
    found = [wanted in _folded(f"{line_of(node)} {node.name}") for node in nodes]
    return with_ancestors(nodes, found), sum(found)


def _folded(text: str) -> str:
    return " ".join(text.casefold().split())


def _changes(old: list[Node], new: list[Node]) -> list[Node] | None:
    """The rows that went and came, or None if the whole snapshot says it more briefly."""
    from cdp_repl.page.snapshot.align import changed_lines

    changes = [node._replace(change=sign) for sign, node in changed_lines(old, new)]
    return changes if len(changes) <= max(len(new), 20) else None
