"""Lining up two lists of lines, in a time that stays short on the largest pages."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import TypeVar

from cdp_repl.wire.deadline import check_deadline

MAX_PAIRS = 250_000  # for difflib, whose time grows with the product of the lengths
_MAX_DEPTH = 8

Pair = tuple[int, int]
Line = TypeVar("Line", bound=Hashable)


def changed_lines(old: Sequence[Line], new: Sequence[Line]) -> Iterator[tuple[str, Line]]:
    """The lines that went, each with "-", and those that came, with "+", in a diff's order."""
    left = right = 0
    for left_end, right_end in [*same_lines(old, new), (len(old), len(new))]:
        yield from (("-", line) for line in old[left:left_end])
        yield from (("+", line) for line in new[right:right_end])
        left, right = left_end + 1, right_end + 1


def same_lines(old: Sequence[Hashable], new: Sequence[Hashable], depth: int = 0) -> Iterator[Pair]:
    """The indexes, in order, of the lines that both lists have.

    Lines that occur once in each are pinned first, as in a patience diff.
    """
    most, head, tail = min(len(old), len(new)), 0, 0
    while head < most and old[head] == new[head]:
        head += 1
    while head + tail < most and old[-1 - tail] == new[-1 - tail]:
        tail += 1
    yield from ((at, at) for at in range(head))
    middle = _same_in_middle(old[head : len(old) - tail], new[head : len(new) - tail], depth)
    yield from ((left + head, right + head) for left, right in middle)
    yield from ((len(old) - back, len(new) - back) for back in range(tail, 0, -1))


def _same_in_middle(old: Sequence[Hashable], new: Sequence[Hashable], depth: int) -> Iterator[Pair]:
    if not old or not new:
        return
    check_deadline()
    if depth < _MAX_DEPTH and (pins := _pins(old, new)):
        left = right = 0
        for left_end, right_end in [*pins, (len(old), len(new))]:
            for a, b in same_lines(old[left:left_end], new[right:right_end], depth + 1):
                yield left + a, right + b
            if left_end < len(old):
                yield left_end, right_end
            left, right = left_end + 1, right_end + 1
    elif len(old) * len(new) <= MAX_PAIRS:
        for left, right, size in SequenceMatcher(None, old, new).get_matching_blocks():
            yield from ((left + step, right + step) for step in range(size))
    else:
        yield from ((at, at) for at, (a, b) in enumerate(zip(old, new, strict=False)) if a == b)


def _pins(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[Pair]:
    """The longest run, in the order of both lists, of lines that each list has once."""
    in_old, in_new = Counter(old), Counter(new)
    places = {line: at for at, line in enumerate(new) if in_new[line] == in_old[line] == 1}
    ends: list[Pair] = []  # for each length, the end of the best run so far
    before: dict[Pair, Pair | None] = {}
    for pair in ((at, places[line]) for at, line in enumerate(old) if line in places):
        length = bisect_left(ends, pair[1], key=lambda end: end[1])
        before[pair] = ends[length - 1] if length else None
        ends[length : length + 1] = [pair]
    run, last = [], ends[-1] if ends else None
    while last:
        run.append(last)
        last = before[last]
    return run[::-1]
