"""Finding the elements that a ref, a selector or a locator names."""

from collections.abc import Callable
from typing import Annotated, Any, NamedTuple, TypeVar

from cdp_repl.browser.tab import Tab
from cdp_repl.commands.actions import current_action
from cdp_repl.commands.parameters import Selector
from cdp_repl.errors import ElementError, StaleRef, UsageError
from cdp_repl.page.dom.chain import FILTERS, Chain, LocatorBase, chain_of
from cdp_repl.page.dom.handle import (
    ElementBase,
    ElementHandle,
    content_frame,
    element_of_ref,
    handle_of,
)
from cdp_repl.page.dom.refs import as_ref, context_text
from cdp_repl.page.dom.search import search_steps
from cdp_repl.page.dom.selector import parse_selector
from cdp_repl.page.dom.stillness import failing_when_stuck
from cdp_repl.text import counted
from cdp_repl.wire.deadline import NotYet, retry

T = TypeVar("T")
Target = Annotated[str | ElementBase | LocatorBase | Chain, Selector]

MAX_LISTED = 10


class Matches(NamedTuple):
    """How many elements match, and the first few of them."""

    total: int
    elements: list[ElementHandle]


class BeforeAttempt:
    """A tab's state: what to do before each attempt of an action or an assertion."""

    hook: Callable[[Tab], None] | None = None


def before_attempt(tab: Tab) -> None:
    if hook := tab.state(BeforeAttempt).hook:
        hook(tab)


def parse_target(tab: Tab, target: Target | ElementHandle) -> ElementHandle | Chain:
    """The element that a ref names, or the chain of a selector or a locator. Sends no command."""
    if isinstance(target, str):
        ref = as_ref(target)
        target = element_of_ref(tab, ref) if ref else parse_selector(target)
    elif isinstance(target, ElementBase):
        target = handle_of(target)
    elif isinstance(target, LocatorBase):
        target = chain_of(target)
    if isinstance(target, Chain) and target.root:
        parse_target(tab, target.root)
    if not isinstance(target, ElementHandle | Chain):
        message = f"A {type(target).__name__} does not name an element."
        raise UsageError(message, 'Give a ref such as "@e3", a selector or an Element.')
    if isinstance(target, ElementHandle) and (home := target.tab) is not tab:
        if home.gone or home.targets.connection.lost:
            raise target.stale_error("its tab is closed")
        message = f"{target} is in tab {home.id}, not in {tab.id}."
        raise ElementError(message, f"Run `tab {home.id}` first.", code="wrong_tab")
    return target


def matches(
    tab: Tab,
    target: Target | ElementHandle,
    limit: int | None = MAX_LISTED,
    *,
    with_roles: bool = False,
) -> Matches:
    """What matches right now. A ref whose element is gone matches nothing.

    Args:
        with_roles: Users will read the matches' roles, which is worth a round trip or two.
    """
    try:
        parsed = parse_target(tab, target)
        if isinstance(parsed, ElementHandle):
            return Matches(1, [_refreshed(parsed)])
    except StaleRef:
        return Matches(0, [])

    def search() -> Matches:
        try:
            return _search(tab, parsed, limit, with_roles)
        except StaleRef as navigated:
            if parsed.root and not matches(tab, parsed.root).total:
                return Matches(0, [])
            raise NotYet(navigated) from None

    return retry(search, tab.browser.settings.timeout)


def match_to_read(tab: Tab, target: Target | ElementHandle) -> ElementHandle | None:
    """What a question is about, right now: a locator's only match, or else the first."""
    found = matches(tab, target)
    if found.total > 1 and isinstance(chain := parse_target(tab, target), Chain) and chain.strict:
        raise ambiguous(chain, found)
    return found.elements[0] if found.total else None


def read_matches(tab: Tab, target: Target, function: str) -> list[Any]:
    """What a function in the page reads of each element that matches right now."""
    if not (elements := matches(tab, target, None).elements):
        return []
    values = elements[0].world.call("readEach", [each.id for each in elements], function)
    if values is None:
        raise StaleRef(
            f"The matches of {target} keep being replaced.",
            "Wait for the page to settle with `wait --stable MS`.",
        )
    return list(values)


def _refreshed(element: ElementHandle) -> ElementHandle:
    return ElementHandle(element.document, *element.call("identify"))


def _search(tab: Tab, chain: Chain, limit: int | None, with_roles: bool) -> Matches:
    root, parts = chain.root, chain.by_frame
    frame = root.frame if root else tab.main_frame if chain.from_main_frame else tab.scope
    if any(not steps or steps[0]["kind"] in FILTERS for steps in parts[bool(root) :]):
        hint = "After a frame, add a search, as in .content_frame.get_by_role(...)."
        raise UsageError(f"{chain} matches a document, and not an element.", hint)
    for index, steps in enumerate(parts[:-1], 1):
        owners = Matches(*search_steps(frame, root, steps, MAX_LISTED))
        if owners.total > 1:
            raise ambiguous(chain, owners, "The frame of ")
        if not owners.total or not (inner := content_frame(owners.elements[0])):
            for unreached in parts[index:]:
                search_steps(frame, None, unreached, 0)  # a mistake must not pass for no match
            return Matches(0, [])
        frame, root = inner, None
    return Matches(*search_steps(frame, root, parts[-1], limit, with_roles=with_roles))


def with_element(
    tab: Tab,
    target: Target | ElementHandle,
    use: Callable[[ElementHandle], T],
    *,
    acting: bool = True,
    with_roles: bool = False,
) -> T:
    """Wait for the element that a SEL names, and give what `use` makes of it.

    `use` may raise NotYet. A selector is matched afresh for each attempt, also if its element goes
    stale during one; a ref never is. Unless `acting`, the first of a selector's matches will do,
    and a ref's element may have changed since the snapshot.
    """
    parsed = parse_target(tab, target)

    def attempt() -> T:
        if acting and _is_input_action():
            before_attempt(tab)
        if isinstance(parsed, ElementHandle):
            if acting:
                parsed.check_unchanged()
            return use(parsed if parsed.role != "element" else _refreshed(parsed))
        strict = acting or parsed.strict
        found = matches(tab, parsed, MAX_LISTED if strict else 1, with_roles=with_roles)
        if not found.total:
            if parsed.root:
                _refreshed(parsed.root)  # which fails at once if that is gone
            raise NotYet(not_found(tab, parsed))
        if strict and found.total > 1:
            raise ambiguous(parsed, found)
        try:
            return use(found.elements[0])
        except StaleRef as replaced:
            raise NotYet(replaced) from None

    return retry(failing_when_stuck(tab, attempt), tab.browser.settings.timeout)


def _is_input_action() -> bool:
    action = current_action()
    return bool(action and action.verb and action.verb.group in ("Act", "Find"))


def locate(tab: Tab, target: Target | ElementHandle, *, acting: bool = True) -> ElementHandle:
    """Wait for the element that a SEL names. See `with_element`."""
    is_ref = isinstance(parse_target(tab, target), ElementHandle)
    use = _refreshed if is_ref else lambda found: found
    return with_element(tab, target, use, acting=acting, with_roles=True)


def not_found(tab: Tab, chain: Chain) -> ElementError:
    hint = "`snapshot -i` shows what is there."
    if tab.chosen_frame and not chain.leaves_frame:
        hint = "Only the selected frame was searched; `frame main` leaves it."
    elif tab.main_frame.children and len(chain.by_frame) == 1:
        ways = 'go through page.locator("iframe").content_frame', "use a ref, or `frame SEL` first"
        hint += f" Frames were not searched: {ways[0] if chain.strict else ways[1]}."
    return ElementError(f"Element not found: no match for {chain}.", hint, code="not_found")


def ambiguous(chain: Chain, found: Matches, part: str = "") -> ElementError:
    world = found.elements[0].world
    notes = world.call("distinctions", [element.id for element in found.elements])
    lines = []
    for element, (context, visible) in zip(found.elements, notes, strict=True):
        element.mark_shown()
        where = f" {context_text(context)}" if context else ""
        lines.append(f"\n  {element}{where}{'' if visible else ', hidden'}")
    if more := found.total - len(found.elements):
        lines.append(f"\n  and {counted(more, 'other')}")
    message = f"{part}{chain} is ambiguous: it matches {found.total:,} elements.{''.join(lines)}"
    hint = (
        "Narrow it with .filter(...) or exact=True, or take .first."
        if chain.strict
        else "Use one of these refs, or a more specific selector."
    )
    return ElementError(message, hint, code="ambiguous")
