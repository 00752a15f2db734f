"""Which rows of a snapshot are in view: for `--viewport`, and for a snapshot that is cut."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from cdp_repl.page.snapshot.rows import OMITTED, Node, line_of, with_ancestors
from cdp_repl.text import counted

Side = Literal["in", "above", "below", "beside"]
_OUT_OF_VIEW: tuple[Side, ...] = ("below", "beside", "above")
_NOTE_LENGTH = 150


class Edges(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    def moved(self, by: "Edges") -> "Edges":
        x, y = by.left, by.top
        return Edges(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def within(self, other: "Edges") -> "Edges":
        return Edges(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))


class Place(NamedTuple):
    """A row's box, and the part of the tab's viewport that its panes and frames let it show in."""

    box: Edges
    view: Edges

    @classmethod
    def of(cls, edges: list[int], owner: "Place | None") -> "Place":
        """From a document's own numbers. `owner` is the place of the frame that shows it."""
        box, view = Edges(*edges[:4]), Edges(*edges[4:])
        if owner:
            box, view = box.moved(owner.box), view.moved(owner.box).within(owner.view)
        return cls(box, view)

    @classmethod
    def unknown(cls) -> "Place":
        return cls(Edges(0, 0, 1, 1), Edges(0, 0, 1, 1))

    @property
    def side(self) -> Side:
        box, view = self
        if view.top >= view.bottom:  # its pane is out of view as a whole
            return "above" if view.bottom <= 0 else "below"
        if box.top >= view.bottom:
            return "below"
        if box.bottom <= view.top and box.top < view.top:
            return "above"
        is_beside = box.left >= view.right or (box.right <= view.left and box.left < view.left)
        return "beside" if is_beside or view.left >= view.right else "in"


def in_view(nodes: list[Node], sides: Sequence[Side]) -> tuple[list[Node], str]:
    """The rows that are in view, and a note that counts the others."""
    kept = with_ancestors(nodes, (side == "in" for side in sides))
    missing = _missing(nodes, sides, kept)
    return kept, missing and f"… left out: {missing}. `scroll` brings them in."


def view_first(nodes: list[Node], sides: Sequence[Side], limit: int) -> tuple[list[Node], str]:
    """As many rows as fit a length, those in view first; and a note that says what is missing."""
    ordered = with_ancestors(nodes, (side == "in" for side in sides))
    for part in _OUT_OF_VIEW:
        if rows := with_ancestors(nodes, (side == part for side in sides)):
            ordered += [Node(0, OMITTED, f"{part} the view:", "", "", ""), *rows]
    kept, room = list[Node](), limit - min(_NOTE_LENGTH, limit // 4)
    for node in ordered:
        if (room := room - len(line_of(node)) - 1) < 0:
            break
        kept.append(node)
    if kept and kept[-1].name.endswith(" the view:") and kept[-1].role == OMITTED:
        kept.pop()
    missing = _missing(nodes, sides, kept)
    return kept, f"… cut by --max-output: {missing}. --grep TEXT, -s SEL or `scroll` gets them."


def _missing(nodes: list[Node], sides: Sequence[Side], kept: list[Node]) -> str:
    """As in "12 lines above the view, 340 below it"."""
    shown = set(map(id, kept))
    counts = Counter(side for node, side in zip(nodes, sides, strict=True) if id(node) not in shown)
    present = [side for side in get_args(Side) if counts[side]]
    parts = [f"{counts[side]:,} {side} it" for side in present[1:]]
    first = [f"{counted(counts[side], 'line')} {side} the view" for side in present[:1]]
    return ", ".join(first + parts)
