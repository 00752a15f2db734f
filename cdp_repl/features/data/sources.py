"""Where rows come from: a table, or repeated elements. Each call finds its element afresh."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

from cdp_repl.browser.frames import Frame
from cdp_repl.browser.tab import Tab
from cdp_repl.errors import ElementError, Error, StaleRef, Timeout, UsageError
from cdp_repl.features.data.grid import Cell, Grid, Linked, lay_out
from cdp_repl.features.data.proposals import Proposal, named_fields, proposals_in
from cdp_repl.page.dom.chain import Chain
from cdp_repl.page.dom.closed_roots import find_closed_roots
from cdp_repl.page.dom.generate import chain_across_pages
from cdp_repl.page.dom.handle import ElementHandle, content_frame
from cdp_repl.page.dom.locate import Target, locate, matches, not_found, parse_target
from cdp_repl.page.dom.world import JSHandle, World
from cdp_repl.page.verbs.partial_text import CANVAS_NOTE
from cdp_repl.text import quoted
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import NotYet, grace, retry

T = TypeVar("T")
Groups = list[tuple[str, list[list[Any]]]]

_FIELD = re.compile(r"(.*?)(\[\])?(?:(?<![\\/\[])@([A-Za-z_][\w:.-]*)(\[\])?)?", re.DOTALL)
# Repeated elements with this share of an element's text are all that it is there for.
_MOST_OF_IT = 0.6
_OBSTACLES = {
    "none": ("No table or grid is shown {where}.", "not_found"),
    "hidden": ("The table {where} is hidden.", "not_visible"),
    "busy": ("The table {where} says that it is still loading (aria-busy).", "busy"),
}


class Source:
    """The rows that a verb was asked for.

    Attributes:
        world: That of the document in which they were last found.
        wanted: What the in-page code is told of them.
    """

    verb: str
    world: World

    def __init__(self, tab: Tab, target: Target | None) -> None:
        self.tab = tab
        self.target = None if target is None else parse_target(tab, target)
        self.wanted: Json = {}
        self._element: ElementHandle | None = None
        self._after_reload: Chain | None = None

    def survive_reloads(self) -> None:
        """A ref lasts no longer than its document, and a pager may replace that."""
        if isinstance(self.target, ElementHandle):
            with suppress(ElementError):
                self._after_reload = chain_across_pages(self.target, by_name=False)

    def read(self, *, only_new: bool = False) -> Json:
        """What is drawn now. Raises NotYet if that is nothing."""
        return self.call("readRows", only_new)

    def wait_for(self, attempt: Callable[[], T]) -> T:
        return retry(attempt, self.tab.browser.settings.timeout)

    def call(self, function: str, *args: object) -> Json:
        try:
            frame, scope = self._find()
            self.world = World.of(frame)
            answer = self._ask(function, scope, args) or "{}"
            if not answer.startswith("{"):
                raise self._obstacle(answer, scope)
        except StaleRef as stale:
            if self._after_reload:
                self.target, self._after_reload = self._after_reload, None
            elif isinstance(self.target, ElementHandle):
                raise
            raise NotYet(stale) from None
        found: Json = json.loads(answer)
        return found

    def lay_out(self, groups: Groups, facts: Json) -> Grid:
        raise NotImplementedError

    def _ask(self, function: str, scope: JSHandle | None, args: tuple[object, ...]) -> str:
        answer: str = self.world.call(function, scope, self.wanted, *args)
        return answer

    def _obstacle(self, answer: str, scope: JSHandle | None) -> Exception:
        raise NotImplementedError

    def _find(self) -> tuple[Frame, JSHandle | None]:
        """The frame to look in, and the element in it, if not all of it."""
        if self.target is None:
            find_closed_roots(self.tab.scope.channel)
            return self.tab.scope, None
        if isinstance(self.target, ElementHandle):
            element = locate(self.tab, self.target, acting=False)
        elif found := matches(self.tab, self.target, 1).elements:
            element = found[0]
        else:
            raise NotYet(not_found(self.tab, self.target))
        self._element = element
        if element.role == "Iframe" and (frame := content_frame(element)):
            find_closed_roots(frame.channel)
            return frame, None
        return element.frame, element.js_handle()


class TableSource(Source):
    verb = "table"
    _cards: Proposal | None = None
    _misses = 0

    def __init__(self, tab: Tab, target: Target | None, *, links: bool) -> None:
        super().__init__(tab, target)
        self.wanted["links"] = links

    def lay_out(self, groups: Groups, facts: Json) -> Grid:
        typed = (
            (section, [[c if isinstance(c, str) else _shaped(*c) for c in row] for row in rows])
            for section, rows in groups
        )
        return lay_out(typed, head_is_in_body=facts.get("headIsInBody", False))

    def _obstacle(self, answer: str, scope: JSHandle | None) -> Exception:
        message, code = _OBSTACLES[answer]
        where = f"at {self._element}" if self._element else "in the page"
        hint = "`read` shows what the page has."
        self._misses += 1
        # Less and less often, as it takes longer than the search for a table.
        if answer == "none" and self._misses.bit_count() == 1:
            with suppress(Timeout):
                self._cards = next(iter(proposals_in(self.world, scope)), None)
        if answer == "none" and (cards := self._cards):
            hint = f"It has {cards.count:,} repeated elements, which this reads: {cards.command}"
            # A page as a whole may yet draw a table, and a menu is no list of records.
            if scope and cards.share >= _MOST_OF_IT and not cards.is_menu:
                return ElementError(f"There is no table or grid {where}.", hint, code=code)
        if answer == "none" and World.of(self.tab.scope).call("showsCanvas"):
            hint += f"\n{CANVAS_NOTE}"
        if answer == "none" and not self._element and self.tab.scope.children:
            hint += "\nFrames were not searched: name one, as in `table iframe`."
        return NotYet(ElementError(message.format(where=where), hint, code=code))


def _shaped(text: str, heads: bool, columns: int, rows: int, column: int, links: str = "") -> Cell:
    return Cell(Linked(text, links) if links else text, heads, columns, rows, column)


class ItemSource(Source):
    """Without fields, it takes those that the first items have."""

    verb = "extract"

    def __init__(self, tab: Tab, target: Target, fields: Mapping[str, str]) -> None:
        super().__init__(tab, target)
        self._set_fields(fields)

    def _set_fields(self, fields: Mapping[str, str]) -> None:
        self._fields = fields
        self.wanted["fields"] = [split_field(field) for field in fields.values()]

    def lay_out(self, groups: Groups, facts: Json) -> Grid:
        rows = [row for _, rows in groups for row in rows]
        if any(is_list for _, _, is_list in self.wanted["fields"]):
            rows = [[c["all"] if isinstance(c, dict) else c for c in row] for row in rows]
        return Grid(list(self._fields), rows, len(rows))

    def _find(self) -> tuple[Frame, JSHandle | None]:
        target = self.target
        if not isinstance(target, Chain):
            self.wanted["query"] = None
            frame, scope = super()._find()
        else:
            self.wanted["query"] = target.last_query
            frame, scope = self.tab.scope, None
            # A search finds the frame, and teaches the page the roles that the steps need.
            if target.leaves_frame or any(step["kind"] != "css" for step in target.steps):
                if not (found := matches(self.tab, target, 1).elements):
                    raise NotYet(not_found(self.tab, target))
                frame = found[0].frame
        find_closed_roots(frame.channel)
        return frame, scope

    def _ask(self, function: str, scope: JSHandle | None, args: tuple[object, ...]) -> str:
        answer = super()._ask(function, scope, args)
        if self._fields or not (answer or "").startswith("{"):
            return answer
        found = self.world.call("proposeFields", scope, self.wanted["query"])
        self._set_fields(named_fields(found) or {"text": "."})
        return super()._ask(function, scope, args)

    def _obstacle(self, answer: str, scope: JSHandle | None) -> Exception:
        assert self.target
        if answer.startswith("invalid"):
            return self._invalid(int(answer.split()[1]))
        if answer == "hidden" or isinstance(self.target, ElementHandle):
            message, hint = f"Every match for {self.target} is hidden.", "Open what hides them."
            return NotYet(ElementError(message, hint, code="not_visible"))
        missing = not_found(self.tab, self.target)
        missing.hint += " Without arguments, `extract` proposes selectors."
        return NotYet(missing)

    def _invalid(self, position: int) -> Error:
        assert self.target
        if position == len(self._fields):
            with grace():
                matches(self.tab, self.target)  # which says what is wrong with it
            return UsageError(f"{self.target} is not a valid selector.", code="bad_selector")
        name, field = list(self._fields.items())[position]
        return UsageError(
            f"The field {quoted(name)} has no valid selector in {quoted(field)}.",
            "A field is CSS or xpath=..., as in h3, a@href or @id; a dot is the element itself.",
            code="bad_selector",
        )


def parse_fields(words: Iterable[str], named: Iterable[tuple[str, str]]) -> dict[str, str]:
    """The fields by name, from words such as `url=a@href` and from Python's pairs."""
    pairs = []
    for word in words:
        name, equals, field = word.partition("=") if isinstance(word, str) else ("", "", "")
        if not (equals and name.strip()) or "[" in name:
            hint = "Write NAME=FIELD, as in name=h3, and quote one that has spaces."
            raise UsageError(f"{quoted(str(word))} is not a field.", hint)
        # A magic leaves the quotes of name="h3 a" in the word.
        is_quoted = len(field) > 1 and field[0] == field[-1] and field[0] in "'\""
        pairs.append((name, field[1:-1] if is_quoted else field))
    fields: dict[str, str] = {}
    for name, field in (*pairs, *named):
        if not (isinstance(name, str) and isinstance(field, str)):
            message = f"The field {name!r} must be a selector, not {field!r}."
            raise UsageError(message, 'Write it as text, as in name="h3".')
        if name in fields:
            raise UsageError(f"Two fields are called {quoted(name)}.", "Rename one.")
        fields[name] = field
    return fields


def split_field(field: str) -> tuple[str, str, bool]:
    """A field's selector and attribute, either of which may be empty, and whether it is a list."""
    found = _FIELD.fullmatch(field.strip())
    assert found
    selector, is_list = found[1].strip(), bool(found[2] or found[4])
    return "" if selector in (".", ":scope") else selector, found[3] or "", is_list
