"""Refs: a session's names for elements. None is ever given to a second element.

A ref also goes stale if its element is put back after more than 2,000 others with refs have left
the page. A count beside an element may change, if those beside its look-alikes do not.
"""

import itertools
import re
import threading
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from cdp_repl.browser.frames import Frame
from cdp_repl.browser.tab import Tab
from cdp_repl.errors import ElementError, StaleRef
from cdp_repl.page.dom.world import World
from cdp_repl.text import quoted

NEW_SNAPSHOT = "Take a new snapshot, and use the ref that it shows."
SWEEP_INTERVAL = 50
_ROW_NUMBER = -2  # as in js/locate/context.js
_REF = re.compile(r"\s*(?:@|ref=)?e0*([0-9]{1,15})\s*")  # a notebook's menu pads with zeros


def as_ref(text: str) -> str | None:
    """The "e3" of "@e3", "ref=e3" or "e3"; None for text that is no ref."""
    found = _REF.fullmatch(text)
    return f"e{found[1]}" if found else None


def context_text(context: list[Any]) -> str:
    """A context from the page in words, such as 'in row "Invoice 7", under "Paid"'."""
    where, label, source, _, *outer = context
    text = f"{where} {label if source == _ROW_NUMBER else quoted(label)}"
    return f"{text}, {outer[0][0]} {quoted(outer[0][1])}" if any(outer) else text


class Shown(NamedTuple):
    """What a snapshot showed of an element. `context` is as the page gave it."""

    role: str
    name: str
    context: list[object] | None


class Document:
    """What we know of one document's elements. The page knows each by an id of its own.

    Attributes:
        refs: The ref for each id.
        shown: What the latest snapshot to list it showed of each ref.
        acted_on: The refs that have been acted on since then.
        owners: For each of its frames, the id of the element that shows it.
        listeners: Those that our scripts know of: a node's backend id, and "click" or "drop".
        object_id: Of `document` in the page's own world, once it has been needed.
    """

    def __init__(self, world: World, registry: "Refs") -> None:
        self.world = world
        self.refs: dict[int, str] = {}
        self.shown: dict[str, Shown] = {}
        self.acted_on: set[str] = set()
        self.owners: dict[Frame, int] = {}
        self.listeners: set[tuple[int, str]] = set()
        self.object_id = ""
        self._registry = registry
        self._uses = 0

    @classmethod
    def of(cls, frame: Frame) -> "Document":
        """The document that a frame shows now."""
        document = frame.tab.browser.state(Refs).document(World.of(frame))
        document.sweep_if_due()
        return document

    def sweep_if_due(self) -> None:
        """Now and then, forget collected elements. A snapshot does so too, but none may come."""
        self._uses += 1
        if self._uses % SWEEP_INTERVAL == 0:
            with suppress(StaleRef):
                self.forget(self.world.call("sweepIds"))

    def ref(self, element_id: int) -> str:
        return self.refs.get(element_id) or self._registry.assign(self, element_id)

    def forget(self, element_ids: Iterable[int]) -> None:
        """Let go of elements that no longer exist."""
        for element_id in element_ids:
            if ref := self.refs.pop(element_id, None):
                self._registry.homes.pop(ref, None)
                self.shown.pop(ref, None)
                self.acted_on.discard(ref)


class Refs:
    """Kept as `browser.state(Refs)`.

    Attributes:
        homes: The document and id of each ref that may still be live.
    """

    def __init__(self) -> None:
        self.homes: dict[str, tuple[Document, int]] = {}
        self.documents: dict[World, Document] = {}
        self._numbers = itertools.count(1)
        self._last = 0
        self._lock = threading.Lock()

    def document(self, world: World) -> Document:
        with self._lock:
            if world not in self.documents:
                for dead in [each for each in self.documents if not _is_live(each)]:
                    document = self.documents.pop(dead)
                    document.forget(list(document.refs))
                self.documents[world] = Document(world, self)
            return self.documents[world]

    def assign(self, document: Document, element_id: int) -> str:
        with self._lock:
            self._last = next(self._numbers)
            ref = document.refs.setdefault(element_id, f"e{self._last}")
            self.homes[ref] = document, element_id
            return ref

    def home(self, ref: str) -> tuple[Document, int]:
        if found := self.homes.get(ref):
            return found
        if ref[1] != "0" and int(ref[1:]) <= self._last:
            raise StaleRef(f"@{ref} is stale: its element or its page is gone.", NEW_SNAPSHOT)
        message = f"Unknown ref @{ref}: no snapshot of this session has shown it."
        raise ElementError(message, "`snapshot -i` lists the refs.", code="unknown_ref")


def _is_live(world: World) -> bool:
    return world.alive and not world.channel.connection.lost


def live_refs(tab: Tab) -> dict[str, Shown]:
    """The refs that snapshots have shown in a tab's present documents. Sends no command."""
    documents = tab.browser.state(Refs).documents.copy()
    return {
        ref: shown
        for world, document in documents.items()
        if world.frame.tab is tab and _is_live(world)
        for ref, shown in document.shown.copy().items()
    }
