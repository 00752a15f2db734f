"""Looking again until an assertion holds, and saying what was seen if it never does."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from textwrap import indent
from typing import NamedTuple

from cdp_repl.browser.tab import Tab
from cdp_repl.errors import CDPError, ElementError, Error
from cdp_repl.page.dom.chain import FRAME, Chain
from cdp_repl.page.dom.locate import before_attempt, matches
from cdp_repl.page.snapshot.capture import View, take_snapshot
from cdp_repl.page.snapshot.rows import Node, line_of
from cdp_repl.settings import USUAL_TIMEOUT
from cdp_repl.text import shortened
from cdp_repl.wire.deadline import Deadline, attempts, current_deadline, grace

DEFAULT_TIMEOUT = 5
_NEARBY_LINES = 12


class Seen(NamedTuple):
    """One look. `holds` is None if nothing can be said, which fails the negation too."""

    holds: bool | None
    text: str


def default_deadline(tab: Tab) -> Deadline:
    """A failure should come soon, unless the user has set a deadline or changed the session's."""
    usual = tab.browser.settings.timeout
    return current_deadline(DEFAULT_TIMEOUT if usual == USUAL_TIMEOUT else usual)


def look_until(tab: Tab, look: Callable[[], Seen], wanted: bool, until: Deadline) -> Seen:
    """The first look that gives the wanted answer, or else the last. A look is never cut short."""
    for _ in attempts(until):
        tab.check_usable()
        tab.ready()
        before_attempt(tab)
        try:
            seen = look()
        except (ElementError, CDPError) as error:  # as between two documents
            seen = Seen(None, error.message)
        if seen.holds is wanted:
            break
    return seen


def nearby(tab: Tab, chain: Chain | None) -> str:
    """The lines of the snapshot around the nearest thing that a locator did find."""
    with suppress(Error), grace(3):
        if tab.can_answer:
            refs = _refs_on_the_way(tab, chain) if chain else []
            nodes = take_snapshot(tab, View(compact=True)).nodes
            at = next((i for ref in refs for i, node in enumerate(nodes) if node.ref == ref), None)
            at = _most_alike(nodes, chain) if at is None else at
            start = max(0, min(at - _NEARBY_LINES // 3, len(nodes) - _NEARBY_LINES))
            shown = nodes[start : start + _NEARBY_LINES]
            least = min((node.depth for node in shown), default=0)
            lines = (line_of(node._replace(depth=node.depth - least)) for node in shown)
            return indent("\n".join(shortened(line, 160) for line in lines), "    ")
    return ""


def _refs_on_the_way(tab: Tab, chain: Chain) -> list[str]:
    for length in range(len(chain.steps), 0, -1):
        if chain.steps[length - 1] is not FRAME:
            with suppress(ElementError):
                if found := matches(tab, replace(chain, steps=chain.steps[:length]), 1).elements:
                    return [found[0].ref]
    return []


def _most_alike(nodes: list[Node], chain: Chain | None) -> int:
    """The line that shares the most words with a locator, for an element that has no line."""
    words = set(chain.source.lower().replace('"', " ").split()) if chain else set()
    scores = [len(words & {node.role, *node.name.lower().split()}) for node in nodes]
    return scores.index(max(scores)) if scores else 0
