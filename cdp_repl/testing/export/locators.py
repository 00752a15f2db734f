"""Locators for the refs that an action was given, asked for before it can change the page."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from cdp_repl.browser.tab import Tab
from cdp_repl.commands import Action
from cdp_repl.errors import Error
from cdp_repl.page.dom.chain import text_test
from cdp_repl.page.dom.generate import frame_owners, generated_chain, text_of
from cdp_repl.page.dom.handle import (
    ElementBase,
    ElementHandle,
    element_of_ref,
    handle_of,
)
from cdp_repl.page.dom.refs import as_ref
from cdp_repl.page.dom.world import Pending, World
from cdp_repl.page.snapshot.capture import last_snapshot
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import deadline

BY_HAND = "e0"  # the ref, which no element has, of what a person acted on
_ANSWER_TIMEOUT, _WORLD_TIMEOUT = 2, 0.5  # seconds


class LoggedRef(str):
    """What stands for an element in the log, which must keep no page alive: its `@ref`."""


class LoggedLocator(str):
    """What stands for a locator in the log: the calls that made it, after any `@ref`."""


def ref_in(value: object, *, is_selector: bool) -> str | None:
    if isinstance(value, LoggedRef):
        return value.removeprefix("@")
    if isinstance(value, ElementBase):
        return handle_of(value).ref
    return as_ref(value) if is_selector and isinstance(value, str) else None


class Located(NamedTuple):
    """How an export finds one element.

    Attributes:
        source: What follows `page.` in an expression for it.
        label: What to call a secret that is typed into it.
        fragile: It goes by position, so that a change of layout breaks it.
        facts: More that the page said, such as the `position` of a click.
    """

    source: str
    label: str
    fragile: bool
    facts: Json


class AskedLocator:
    """The page's answer is read only when it is needed, so that no action waits for it."""

    def __init__(
        self, answers: "list[_Answer]", shown: Json | None = None, *, from_main_frame: bool = False
    ) -> None:
        self._answers, self._shown, self._from_main_frame = answers, shown, from_main_frame

    @classmethod
    def of_element(cls, element: ElementHandle) -> "AskedLocator":
        shown = _as_shown(element)
        answers = [_about(element, "chainFor", shown)]
        answers += [_about(owner, "uniqueSelector") for owner in frame_owners(element)]
        # A locator starts in the chosen frame, and a ref may lie outside it.
        return cls(answers, shown, from_main_frame=bool(element.tab.chosen_frame))

    @classmethod
    def at_point(cls, tab: Tab, x: float, y: float) -> "AskedLocator":
        return cls._of_page(tab, lambda world: world.submit("chainAt", x, y))

    @classmethod
    def of_focus(cls, tab: Tab) -> "AskedLocator":
        return cls._of_page(tab, lambda world: world.submit("chainOfFocus"))

    @classmethod
    def _of_page(cls, tab: Tab, ask: Callable[[World], Pending]) -> "AskedLocator":
        return cls(_ask_page(tab, ask), from_main_frame=bool(tab.chosen_frame))

    def get(self) -> Located | None:
        found, *owners = [answer.get() for answer in self._answers] or [None]
        found = found or self._shown  # it was gone already, as for `wait --state detached`
        if not found or None in owners:
            return None
        frames, steps = list(map(str, owners)), found["steps"]
        chain = generated_chain(steps, frames, from_main_frame=self._from_main_frame)
        label = found.get("label") or text_of(steps[-1]) or steps[-1].get("value", "")
        is_fragile = found["fragile"] or any(":nth-child" in each for each in frames)
        return Located(chain.code, label, is_fragile, found)


def ask_for_locators(action: Action, tab: Tab) -> dict[str, AskedLocator]:
    """By ref, for each element among an action's arguments."""
    assert action.verb
    asked, selectors = {}, action.verb.selectors
    for name, given in action.params.items():
        for value in given if isinstance(given, list | tuple) else [given]:
            if ref := ref_in(value, is_selector=name in selectors):
                with suppress(Error):  # the verb itself will say what is wrong
                    tab.check_usable()
                    asked[ref] = AskedLocator.of_element(element_of_ref(tab, ref))
    return asked


class _Answer:
    """Once it has come it holds only the value, so that the log keeps no closed tab alive."""

    def __init__(self, pending: Pending) -> None:
        self._value: Json | None = None
        self._pending: Pending | None = pending
        pending.on_done(self._keep)

    def get(self) -> Json | None:
        if pending := self._pending:
            with suppress(Error), deadline(_ANSWER_TIMEOUT):
                self._keep(pending.result())
        return self._value

    def _keep(self, value: Any) -> None:
        # A call about an element gives its value in a list.
        self._value, self._pending = value[0] if isinstance(value, list) else value, None


def _about(element: ElementHandle, function: str, *args: object) -> _Answer:
    return _Answer(element.world.submit("onElement", element.id, function, *args))


def _ask_page(tab: Tab, ask: Callable[[World], Pending]) -> list[_Answer]:
    """A person's input must not wait long for a page that is busy."""
    answers = []
    with suppress(Error), deadline(_WORLD_TIMEOUT):
        pending = ask(World.of(tab.main_frame))
        answers.append(_Answer(pending))
        pending.result()  # or the input may overtake the question, and change the answer
    return answers


def _as_shown(element: ElementHandle) -> Json | None:
    """A step by role, name and context, if the last snapshot proves that it finds one element."""
    shown, last = element.document.shown.get(element.ref), last_snapshot(element.tab)
    if not shown or not shown.name or not last:
        return None
    view, snapshot = last
    if (view.selector, view.depth, view.grep) != (None, None, None):
        return None
    role, name, context = shown
    if not role.islower() or (context and any(context[4:])):  # not ARIA's, or told apart by more
        return None
    # A role that is Chrome's own may count as this one, and a name's capitals may be only CSS.
    lower = name.lower()
    named = [node for node in snapshot.nodes if node.ref and node.name.lower() == lower]
    alike = [node for node in named if node.role == role or not node.role.islower()]
    if any((node.role, node.name) != (role, name) for node in alike):
        return None
    own = next((node for node in alike if node.ref == element.ref), None)
    if not own or sum(not context or node.context == own.context for node in alike) > 1:
        return None
    if "aria-hidden" in own.states or own.context.startswith("in the month"):
        return None
    step: Json = {"kind": "role", "value": role, "name": text_test(name, exact=True)}
    if context:
        step["within"] = text_test(str(context[1]), exact=True)
    return {"steps": [step], "fragile": False}
