"""Pressing an element with the mouse, and checking that the page heard a click on it."""

from contextlib import suppress

from cdp_repl.errors import ElementError, Timeout
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.listeners import listened_events
from cdp_repl.page.dom.locate import Target, with_element
from cdp_repl.page.dom.world import backend_node_ids
from cdp_repl.page.input.actionability import PointerTargeting, in_tab, obstacle, words_of
from cdp_repl.page.input.devices import Button, Mouse
from cdp_repl.page.input.watcher import INTERRUPTIONS, ActionWatcher
from cdp_repl.wire.deadline import NotYet

# How long a page may take to show the new state of a control that was clicked.
STATE_TIMEOUT = 2.0
# How many presses may be lost to a redraw. One that the press itself caused counts for several.
MAX_REDRAWS = 12
OWN_REDRAW = 4
_CLICKS = {"click", "auxclick", "dblclick"}
_PRESSES = {"pointerdown", "mousedown", "pointerup", "mouseup"}
_AGAIN = "again"
_LOOK = "`snapshot -i` shows what is there now."
_KEYS = "`focus` it and `press Enter`."
_NO_CLICK = {
    "gone": ("was not clicked: the page removed it when the mouse button went down", _LOOK),
    "redrawn": ("was not clicked: the page replaces it at each press", _KEYS),
    "unheard": (
        "was not clicked: the browser did not deliver the press to its page",
        "`screenshot` shows what is in front of it; `press Escape` closes a browser menu.",
    ),
    "interrupted": (
        "was not clicked as often as asked: a dialog opened, or the page went away",
        "`dialog status` shows a dialog.",
    ),
    "disabled": (
        "became disabled when the mouse button went down, and so was not clicked",
        "`snapshot -i` shows the page's alerts and invalid fields.",
    ),
}


def click_once(
    watcher: ActionWatcher,
    targeting: PointerTargeting,
    element: ElementHandle,
    button: Button = "left",
    count: int = 1,
    *,
    is_last_input: bool = False,
) -> str | None:
    """One attempt. It raises NotYet or StaleRef only while the page has not acted on a press.

    If the page may have acted on a press that never became a click, this gives what happened.

    For a distant browser, each check is sent along with the input that it is about. That
    includes the look at what the whole action caused, if this `is_last_input` of it.
    """
    mouse, world = Mouse(watcher.tab), element.world
    asks_ahead = world.channel.connection.is_distant and not targeting.force
    if asks_ahead and world.alive:
        world.submit("expectClick")
    targeting.at(element, guarded=True, watcher=watcher)
    # Outside the block below: if the document has gone by now, nothing was clicked.
    early = world.submit("outcomeOncePressed") if asks_ahead else None
    missed = lost = unproved = None
    presses = 1
    is_checked = button != "right" and not targeting.force  # a context menu needs no release
    is_debugged = world.channel.is_debugged

    def release(number: int) -> bool:
        if is_debugged:  # Chrome drops input that comes while a debugger steps through our call
            mouse.up(button, number)
        answer = world.submit("hearsClick", number) if is_checked and not missed else None
        if not is_debugged:
            mouse.up(button, number)
        if answer and not answer.done():
            world.submit("stopAwaitingClick")
        return not answer or bool(answer.result())

    try:
        with suppress(*INTERRUPTIONS):
            mouse.down(button)
            if (pressed := early.result() if early else None) is None:
                pressed = {} if targeting.force else world.call("pressed")
            missed = pressed.get("missed")
            lost = pressed.get("lost")
            if point := pressed.get("point"):
                mouse.move(in_tab(element, point))
            if asks_ahead and is_last_input and count == 1 and not pressed:
                watcher.settle_on_release(world)
            if not release(1) and not lost and not watcher.navigations:
                lost, unproved = _after_lost_click(targeting, element)
            for number in range(2, 0 if missed or lost else count + 1):
                watcher.tab.check_usable()
                presses = number
                mouse.down(button, number)
                if not release(number) and not unproved:
                    unproved = f"the page heard no click for press {number}"
    except Timeout:  # while a navigation is pending, Chrome holds back our commands
        if not watcher.navigations:
            raise
    finally:
        mouse.release(button)
    if missed:
        world.call("standDown")
        raise obstacle(element, missed["obstacle"], missed.get("detail", ""))
    if presses < count:
        lost = lost or "interrupted"
    if lost == _AGAIN:
        watcher.forget_release()
        message = f"{element} was not clicked: the page redrew it between press and release."
        raise NotYet(ElementError(message, _LOOK, code="no_click"))
    if lost:
        problem, hint = _NO_CLICK[lost]
        raise ElementError(f"{element} {problem}.", hint, code="no_click")
    watcher.acting_on(element)
    return unproved


def _after_lost_click(
    targeting: PointerTargeting, element: ElementHandle
) -> tuple[str | None, str | None]:
    """For a press that brought no click: _AGAIN or a key of _NO_CLICK, or else any doubt about it.

    A page may act on the press itself, and must then not be pressed again.
    """
    world = element.world
    if not (facts := world.call("explainLostClick")):
        return None, None
    if (what := facts["what"]) == "disabled":
        return "disabled", None
    pressed = world.handle("pressedElements")
    assert pressed
    listened = map(set, listened_events(element.document, backend_node_ids(pressed)))
    nearest = next((each for each in listened if each & (_PRESSES | _CLICKS)), set())
    wants_press = bool(nearest & _PRESSES)
    wants_click = bool(nearest & _CLICKS) or facts["activated"]
    is_gone = facts["causedByPress"] and what != "redrawn"
    if is_gone and wants_click and not wants_press and what in ("hidden", "removed"):
        return "gone", None
    has_acted = wants_press and (
        not wants_click
        or facts["changedByPress"]
        or (facts["changedLater"] and not world.call("redrawsByItself"))
    )
    if is_gone or has_acted or facts["clickedAround"]:
        return None, f"it was {what} before any click: the page heard only the press"
    targeting.redraws += OWN_REDRAW if facts["causedByPress"] else 1
    return "redrawn" if targeting.redraws >= MAX_REDRAWS else _AGAIN, None


def click(
    watcher: ActionWatcher, target: Target | ElementHandle, button: Button = "left", count: int = 1
) -> None:
    targeting = PointerTargeting(words=words_of(watcher.tab, target))
    with_element(
        watcher.tab, target, lambda found: click_once(watcher, targeting, found, button, count)
    )
