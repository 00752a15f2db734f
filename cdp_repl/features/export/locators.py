"""Locators for the refs that an action was given, asked for before it can change the page."""

from contextlib import suppress

from cdp_repl.browser.tab import Tab
from cdp_repl.errors import Error
from cdp_repl.page.dom.handle import (
    ElementBase,
    ElementHandle,
    element_of_ref,
    frame_owner,
    handle_of,
)
from cdp_repl.page.dom.locator import Locator
from cdp_repl.page.dom.refs import as_ref
from cdp_repl.page.dom.world import Pending
from cdp_repl.page.snapshot.capture import last_snapshot
from cdp_repl.verbs import Action
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import deadline

_ANSWER_TIMEOUT = 2  # seconds


class LoggedRef(str):
    """What stands for an element in the log, which must keep no page alive: its `@ref`."""


class LoggedLocator(str):
    """What stands for a lazy locator in the log: the calls that made it, after any `@ref`."""


def ref_in(value: object, *, is_selector: bool) -> str | None:
    if isinstance(value, LoggedRef):
        return as_ref(value)
    if isinstance(value, ElementBase):
        return handle_of(value).ref
    return as_ref(value) if is_selector and isinstance(value, str) else None


class AskedLocator:
    """The page's answer is read only when it is needed, so that no action waits for it."""

    def __init__(self, element: ElementHandle) -> None:
        self._shown = _as_shown(element)
        self._answers = [_Answer(element, "quickLocatorFor", self._shown)]
        frame = element.frame
        while frame.parent:
            self._answers.append(_Answer(frame_owner(frame), "uniqueSelector"))
            frame = frame.parent

    def get(self) -> Locator | None:
        query, *frames = (answer.get() for answer in self._answers)
        query = query or self._shown  # it was gone already, as for `wait --state detached`
        if not query or None in frames:
            return None
        return Locator(**query, frames=tuple(map(str, reversed(frames))))


def ask_for_locators(action: Action, tab: Tab) -> dict[str, AskedLocator]:
    """By ref, for each element among an action's arguments."""
    assert action.verb
    asked, selectors = {}, action.verb.selectors
    for name, given in action.params.items():
        for value in given if isinstance(given, list | tuple) else [given]:
            if ref := ref_in(value, is_selector=name in selectors):
                with suppress(Error):  # the verb itself will say what is wrong
                    tab.check_usable()
                    asked[ref] = AskedLocator(element_of_ref(tab, ref))
    return asked


class _Answer:
    """Once it has come it holds only the value, so that the log keeps no closed tab alive."""

    def __init__(self, element: ElementHandle, function: str, *args: object) -> None:
        self._value: Json | None = None
        pending = element.world.submit("onElement", element.id, function, *args)
        self._pending: Pending | None = pending
        pending.on_done(self._keep)

    def get(self) -> Json | None:
        if pending := self._pending:
            with suppress(Error), deadline(_ANSWER_TIMEOUT):
                self._keep(pending.result())
        return self._value

    def _keep(self, values: list[Json] | None) -> None:
        self._value, self._pending = values[0] if values else None, None


def _as_shown(element: ElementHandle) -> Json | None:
    """The element's role, name and context, if the last snapshot proves that they are its alone."""
    shown, last = element.document.shown.get(element.ref), last_snapshot(element.tab)
    if not shown or not shown.name or not last:
        return None
    view, snapshot = last
    if (view.selector, view.depth, view.grep) != (None, None, None):
        return None
    role, name, context = shown
    if not role.islower() or (context and any(context[4:])):  # not ARIA's, or told apart by more
        return None
    alike = [node for node in snapshot.nodes if node.name == name and node.role == role]
    own = next((node for node in alike if node.ref == element.ref), None)
    if not own or sum(not context or node.context == own.context for node in alike) > 1:
        return None
    if "aria-hidden" in own.states or own.context.startswith("in the month"):
        return None
    within = context[1] if context else None
    return {"by": "role", "value": role, "name": name, "exact": True, "within": within}
