"""Finding the elements that a ref, a selector or a locator names."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Annotated, NamedTuple, TypeVar

from cdp_repl.browser.frames import Frame
from cdp_repl.browser.tab import Tab
from cdp_repl.commands.parameters import Selector
from cdp_repl.errors import ElementError, StaleRef, UsageError, did_you_mean
from cdp_repl.page.dom.chain import Chain, LocatorBase, chain_of, search_steps
from cdp_repl.page.dom.closed_roots import find_closed_roots
from cdp_repl.page.dom.handle import (
    ElementBase,
    ElementHandle,
    content_frame,
    element_of_ref,
    handle_of,
)
from cdp_repl.page.dom.internals import read_internals
from cdp_repl.page.dom.locator import Locator, parse_selector
from cdp_repl.page.dom.refs import Document, as_ref, context_text
from cdp_repl.text import counted, quoted
from cdp_repl.wire.deadline import NotYet, retry

T = TypeVar("T")
Target = Annotated[str | ElementBase | Locator | LocatorBase, Selector]

MAX_LISTED = 10


class Matches(NamedTuple):
    """How many elements match, and the first few of them."""

    total: int
    elements: list[ElementHandle]


def parse_target(
    tab: Tab, target: Target | ElementHandle | Chain
) -> ElementHandle | Locator | Chain:
    """The element that a ref names, or the locator that a selector is. Sends no command."""
    if isinstance(target, str):
        ref = as_ref(target)
        target = element_of_ref(tab, ref) if ref else parse_selector(target)
    elif isinstance(target, ElementBase):
        target = handle_of(target)
    elif isinstance(target, LocatorBase):
        target = chain_of(target)
    if isinstance(target, Chain) and target.root:
        parse_target(tab, target.root)
    if not isinstance(target, ElementHandle | Locator | Chain):
        message = f"A {type(target).__name__} does not name an element."
        raise UsageError(message, 'Give a ref such as "@e3", a selector or an Element.')
    if isinstance(target, ElementHandle) and (home := target.tab) is not tab:
        if home.gone or home.targets.connection.lost:
            raise target.stale_error("its tab is closed")
        message = f"{target} is in tab {home.id}, not in {tab.id}."
        raise ElementError(message, f"Run `tab {home.id}` first.", code="wrong_tab")
    return target


def matches(
    tab: Tab, target: Target | ElementHandle | Chain, limit: int | None = MAX_LISTED
) -> Matches:
    """What matches right now. A ref whose element is gone matches nothing."""
    try:
        parsed = parse_target(tab, target)
        if isinstance(parsed, ElementHandle):
            return Matches(1, [_refreshed(parsed)])
    except StaleRef:
        return Matches(0, [])

    def search() -> Matches:
        try:
            if isinstance(parsed, Chain):
                return _search_chain(tab, parsed, limit)
            return _search(tab, parsed, limit)
        except StaleRef as navigated:
            if isinstance(parsed, Chain) and parsed.root and not matches(tab, parsed.root).total:
                return Matches(0, [])
            raise NotYet(navigated) from None

    return retry(search, tab.browser.settings.timeout)


def _refreshed(element: ElementHandle) -> ElementHandle:
    return ElementHandle(element.document, *element.call("identify"))


def _search(tab: Tab, locator: Locator, limit: int | None) -> Matches:
    frame: Frame | None = tab.main_frame if locator.frames else tab.scope
    for selector in locator.frames:
        owners = _search_frame(frame, parse_selector(selector), MAX_LISTED)
        if owners.total > 1:
            raise ambiguous(parse_selector(selector), owners)
        frame = content_frame(owners.elements[0]) if owners.total else None
    return _search_frame(frame, locator, limit)


def _search_chain(tab: Tab, chain: Chain, limit: int | None) -> Matches:
    frame, root = chain.root.frame if chain.root else tab.scope, chain.root
    *outer, last = chain.by_frame
    for steps in outer:
        owners = Matches(*search_steps(frame, root, steps, MAX_LISTED))
        if owners.total > 1:
            raise ambiguous(f"The frame of {chain}", owners)
        if not owners.total or not (inner := content_frame(owners.elements[0])):
            return Matches(0, [])
        frame, root = inner, None
    if outer and not last:
        hint = "Go on with a step, as in .content_frame.get_by_role(...)."
        raise UsageError(f"{chain} is a document, and no element.", hint)
    return Matches(*search_steps(frame, root, last, limit))


def _search_frame(frame: Frame | None, locator: Locator, limit: int | None) -> Matches:
    if frame is None:
        return Matches(0, [])
    document, nth = Document.of(frame), locator.nth
    if locator.by not in ("css", "xpath"):
        find_closed_roots(frame.channel)
    if locator.by in ("role", "label"):
        read_internals(document.world)
    span = (0, limit) if nth is None else (nth, nth + 1 or None)
    answer = document.world.call("search", asdict(locator), *span)
    if "roles" in answer:
        hint = did_you_mean(locator.value, answer["roles"]) or "`snapshot` shows each role."
        raise UsageError(f"There is no role {quoted(locator.value)}.", hint, code="bad_selector")
    if "invalid" in answer:
        kind = "XPath for elements" if locator.by == "xpath" else "CSS selector"
        hint = "A SEL is a ref (@e3), CSS, text=... or xpath=...; `find role` goes by role."
        raise UsageError(f"{locator} is not a valid {kind}.", hint, code="bad_selector")
    elements = [ElementHandle(document, *identity) for identity in answer["found"]]
    return Matches(answer["count"] if nth is None else len(elements), elements)


def with_element(
    tab: Tab,
    target: Target | ElementHandle,
    use: Callable[[ElementHandle], T],
    *,
    acting: bool = True,
) -> T:
    """Wait for the element that a SEL names, and give what `use` makes of it.

    `use` may raise NotYet. A selector is matched afresh for each attempt, also if its element goes
    stale during one; a ref never is. Unless `acting`, the first of a selector's matches will do,
    and a ref's element may have changed since the snapshot.
    """
    parsed = parse_target(tab, target)

    def attempt() -> T:
        if isinstance(parsed, ElementHandle):
            if acting:
                parsed.check_unchanged()
            return use(parsed if parsed.role != "element" else _refreshed(parsed))
        strict = acting or isinstance(parsed, Chain)
        found = matches(tab, parsed, MAX_LISTED if strict else 1)
        if not found.total:
            if isinstance(parsed, Chain) and parsed.root:
                _refreshed(parsed.root)  # which fails at once if that is gone
            raise NotYet(not_found(tab, parsed))
        if strict and found.total > 1:
            raise ambiguous(parsed, found)
        try:
            return use(found.elements[0])
        except StaleRef as replaced:
            raise NotYet(replaced) from None

    return retry(attempt, tab.browser.settings.timeout)


def locate(tab: Tab, target: Target | ElementHandle, *, acting: bool = True) -> ElementHandle:
    """Wait for the element that a SEL names. See `with_element`."""
    is_ref = isinstance(parse_target(tab, target), ElementHandle)
    return with_element(tab, target, _refreshed if is_ref else lambda found: found, acting=acting)


def not_found(tab: Tab, locator: Locator | Chain) -> ElementError:
    hint = "`snapshot -i` shows what is there."
    if isinstance(locator, Chain):
        if tab.main_frame.children and len(locator.by_frame) == 1:
            hint += ' Frames were not searched: go through page.locator("iframe").content_frame.'
        return ElementError(f"Element not found: no match for {locator}.", hint, code="not_found")
    if tab.chosen_frame and not locator.frames:
        hint = "Only the chosen frame was searched; `frame main` leaves it."
    elif tab.main_frame.children and not locator.frames:
        hint += " Frames were not searched: use a ref, or `frame SEL` first."
    which = "" if locator.nth in (None, 0, -1) else f" at index {locator.nth}"
    return ElementError(
        f"Element not found: no match for {locator}{which}.", hint, code="not_found"
    )


def ambiguous(locator: Locator | Chain | str, found: Matches) -> ElementError:
    world = found.elements[0].world
    notes = world.call("distinctions", [element.id for element in found.elements])
    lines = []
    for element, (context, visible) in zip(found.elements, notes, strict=True):
        element.mark_shown()
        where = f" {context_text(context)}" if context else ""
        lines.append(f"\n  {element}{where}{'' if visible else ', hidden'}")
    if more := found.total - len(found.elements):
        lines.append(f"\n  and {counted(more, 'other')}")
    message = f"{locator} is ambiguous: it matches {found.total:,} elements.{''.join(lines)}"
    is_lazy = not isinstance(locator, Locator)
    hint = (
        "Narrow it with .filter(...) or exact=True, or take .first."
        if is_lazy
        else "Use one of these refs, or say more."
    )
    return ElementError(message, hint, code="ambiguous")
