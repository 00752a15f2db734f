"""Pressing an element with the mouse, and checking that the press reached it."""

from contextlib import suppress

from cdp_repl.errors import ElementError
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.locate import Target, with_element
from cdp_repl.page.input.actionability import PointerTargeting, in_tab, obstacle
from cdp_repl.page.input.devices import Button, Mouse
from cdp_repl.page.input.watcher import INTERRUPTIONS, ActionWatcher

# How long a page may take to show the new state of a control that was clicked.
STATE_TIMEOUT = 2.0
_NO_CLICK = {
    "unheard": (
        "was not clicked: the browser did not deliver the press to its page",
        "`screenshot` shows what is in front of it; `press Escape` closes a menu of the browser's.",
    ),
    "interrupted": (
        "was not clicked as often as asked: a dialog opened, or the page went away",
        "`dialog status` shows a dialog.",
    ),
    "disabled": (
        "became disabled as the button went down, and so was not clicked",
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
) -> None:
    """One attempt. It raises NotYet or StaleRef only while the page has seen no press.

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
    missed = lost = None
    presses = 1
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
            mouse.up(button)
            for number in range(2, 0 if missed else count + 1):
                watcher.tab.check_usable()
                presses = number
                mouse.down(button, number)
                mouse.up(button, number)
    finally:
        mouse.release(button)
    if missed:
        world.call("standDown")
        raise obstacle(element, missed["obstacle"], missed.get("detail", ""))
    if presses < count:
        lost = "interrupted"
    if lost in _NO_CLICK:
        problem, hint = _NO_CLICK[lost]
        raise ElementError(f"{element} {problem}.", hint, code="no_click")
    if lost:  # a page may act on the press itself, so this is no failure
        watcher.notes.append(f"It was {lost} once the button was down, before any click.")
    watcher.acting_on(element)


def click(
    watcher: ActionWatcher, target: Target | ElementHandle, button: Button = "left", count: int = 1
) -> None:
    targeting = PointerTargeting()
    with_element(
        watcher.tab, target, lambda found: click_once(watcher, targeting, found, button, count)
    )
