"""The verbs that use the pointer."""

from contextlib import suppress
from typing import Literal

from cdp_repl.errors import ElementError, StaleRef, TabBlocked, UsageError
from cdp_repl.page.dom.geometry import Box, Placement
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.locate import Target, locate, matches, with_element
from cdp_repl.page.dom.world import World
from cdp_repl.page.input.actionability import PointerTargeting, check_actionable, in_tab, obstacle
from cdp_repl.page.input.devices import Button, Mouse, Point, touch
from cdp_repl.page.input.results import ActionResult
from cdp_repl.page.input.watcher import INTERRUPTIONS, ActionWatcher, watch_action
from cdp_repl.page.verbs.forms import choose
from cdp_repl.verbs import PageHandle, verb
from cdp_repl.wire.deadline import NotYet

# How long a page may take to show the new state of a control that was clicked.
STATE_TIMEOUT = 2.0
DRAG_STEPS = 5
# Libraries, and Chrome itself, begin a drag only once the pointer has gone a few pixels.
DRAG_THRESHOLD = 8
_NO_CLICK = {
    "unheard": (
        "was not clicked: the browser did not deliver the press to its page",
        "One of the browser's own menus may have been open. Look at the page, then try again.",
    ),
    "interrupted": (
        "was clicked only once: a dialog opened, or the page went away",
        "`dialog status` shows a dialog.",
    ),
    "disabled": (
        "became disabled as the button went down, and so was not clicked",
        "The field that lost the focus may have been refused. Look at the page.",
    ),
}


def click_once(
    watcher: ActionWatcher,
    targeting: PointerTargeting,
    element: ElementHandle,
    button: Button = "left",
    count: int = 1,
) -> None:
    """One attempt. It raises NotYet or StaleRef only while the page has seen no press."""
    mouse, world = Mouse(watcher.tab), element.world
    targeting.at(element, guarded=True)
    missed = lost = None
    presses = 1
    try:
        with suppress(*INTERRUPTIONS):
            mouse.down(button)
            pressed = world.call("pressed")
            missed = pressed.get("missed")
            lost = pressed.get("lost")
            if point := pressed.get("point"):
                mouse.move(in_tab(element, point))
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
    if lost:  # menus and lists act on the press itself, so this is no failure
        watcher.notes.append(f"It was {lost} once the button was down, before any click.")
    watcher.acting_on(element)


def click(
    watcher: ActionWatcher, target: Target | ElementHandle, button: Button = "left", count: int = 1
) -> None:
    targeting = PointerTargeting()
    with_element(
        watcher.tab, target, lambda found: click_once(watcher, targeting, found, button, count)
    )


class PointerVerbs(PageHandle):
    @verb("click", group="Act")
    def click(self, target: Target, *, button: Button = "left") -> ActionResult:
        """Click an element, once it is visible, enabled, still and not covered.

        A navigation that follows is waited for. An option of a <select> is chosen.

        Args:
            target: A ref or a selector.
            button: Which mouse button.
        """
        with watch_action(self._tab) as watcher:
            targeting = PointerTargeting()

            def attempt(element: ElementHandle) -> None:
                if element.role == "option" and (
                    found := check_actionable(element, "readyToChoose")
                ):
                    choose(watcher, element, found)
                else:
                    click_once(watcher, targeting, element, button)

            with_element(self._tab, target, attempt)
            return watcher.finish(f"Clicked {watcher.element}")

    @verb("dblclick", group="Act", profile="mobile")
    def dblclick(self, target: Target) -> ActionResult:
        """Double-click an element."""
        with watch_action(self._tab) as watcher:
            click(watcher, target, count=2)
            return watcher.finish(f"Double-clicked {watcher.element}")

    @verb("hover", group="Act")
    def hover(self, target: Target) -> ActionResult:
        """Move the pointer onto an element, and leave it there."""
        with watch_action(self._tab) as watcher:
            targeting = PointerTargeting(enabled=False)

            def attempt(element: ElementHandle) -> None:
                try:
                    targeting.at(element)
                except TabBlocked:
                    if not targeting.moved_onto:
                        raise
                watcher.acting_on(element)

            with_element(self._tab, target, attempt)
            return watcher.finish(f"Hovering over {watcher.element}")

    @verb("tap", group="Act", profile="mobile")
    def tap(self, target: Target) -> ActionResult:
        """Touch an element with a finger."""
        with watch_action(self._tab) as watcher:
            targeting = PointerTargeting(hovers=False)

            def attempt(element: ElementHandle) -> None:
                point, missed = targeting.at(element, guarded=True), None
                with suppress(*INTERRUPTIONS):
                    touch(self._tab, [point])
                    missed = element.world.call("pressed").get("missed")
                if missed:
                    raise obstacle(element, missed["obstacle"], missed.get("detail", ""))
                watcher.acting_on(element)

            with_element(self._tab, target, attempt)
            return watcher.finish(f"Tapped {watcher.element}")

    @verb("check", group="Act")
    def check(self, target: Target) -> ActionResult:
        """Tick a checkbox, turn on a switch or choose a radio button, unless it is already set."""
        return self._set_checked(target, True)

    @verb("uncheck", group="Act")
    def uncheck(self, target: Target) -> ActionResult:
        """Clear a checkbox or turn off a switch, unless it is already clear."""
        return self._set_checked(target, False)

    def _set_checked(self, target: Target, wanted: bool) -> ActionResult:
        word = "checked" if wanted else "unchecked"
        with watch_action(self._tab) as watcher:
            targeting = PointerTargeting()

            def attempt(element: ElementHandle) -> tuple[ElementHandle, object]:
                found = check_actionable(element, "toggleIn", wanted)
                toggle = ElementHandle(element.document, *found["toggle"])
                if found["state"] != wanted:
                    click_once(watcher, targeting, element if found["byWrapper"] else toggle)
                    element.mark_acted_on()
                    toggle.mark_acted_on()
                return toggle, found["state"]

            toggle, before = with_element(self._tab, target, attempt)
            if before == wanted:
                return ActionResult(
                    f"{toggle} was already {word}", toggle.ref, data={"checked": wanted}
                )
            with suppress(*INTERRUPTIONS):  # a to-do that is ticked may leave its list
                if _changed_state(watcher, target, toggle, before) != wanted:  # it was mixed
                    click(watcher, watcher.element or toggle)
                    _changed_state(watcher, target, toggle, not wanted)
            if watcher.tab.blocker:
                return watcher.finish(f"Clicked {toggle}; the page has yet to make it {word}")
            return watcher.finish(f"{word.capitalize()} {toggle}", checked=wanted)

    @verb("drag", group="Act", needs="layout", profile="mobile")
    def drag(self, source: Target, target: Target) -> ActionResult:
        """Drag one element onto another, by the browser's drag and drop or the page's own.

        Args:
            source: What to pick up.
            target: Where to drop it.
        """
        tab, mouse = self._tab, Mouse(self._tab)
        with watch_action(tab) as watcher:
            locate(tab, target)
            grab, drop = PointerTargeting(), PointerTargeting(enabled=False, hovers=False)
            held, start = with_element(tab, source, lambda found: (found, grab.at(found)))
            watcher.acting_on(held)
            held.world.call("watchDrag")
            try:
                mouse.down()
                mouse.move(Point(start.x + DRAG_THRESHOLD, start.y + DRAG_THRESHOLD)).result()
                goal, end = with_element(tab, target, lambda it: (it, _drop_point(drop, it, held)))
                # Twice at the end: a drop needs a `dragover`, and the first move only enters.
                for point in [*mouse.point.towards(end, DRAG_STEPS), end]:
                    mouse.move(point).result()
            except BaseException:
                tab.channel.submit("Input.cancelDragging")
                mouse.move(start)
                mouse.release()
                raise
            with suppress(*INTERRUPTIONS):
                mouse.up()
                if _drag_outcome(watcher, held, goal) == "nothing":  # a canvas may yet have changed
                    watcher.notes.append("No drag began, and nothing in the document changed.")
            return watcher.finish(f"Dragged {held} to {goal}")

    @verb("mouse move", group="Act", needs="layout", profile="mobile")
    def mouse_move(self, x: float, y: float) -> ActionResult:
        """Move the pointer to a point of the tab's viewport, in CSS pixels."""
        with watch_action(self._tab) as watcher:
            with suppress(*INTERRUPTIONS):
                Mouse(self._tab).move(Point(x, y)).result()
            return watcher.finish(f"Moved the pointer to {x:g}, {y:g}")

    @verb("mouse down", group="Act", needs="layout", profile="mobile")
    def mouse_down(self, button: Button = "left") -> ActionResult:
        """Press a mouse button where the pointer is, and hold it."""
        with watch_action(self._tab) as watcher:
            with suppress(*INTERRUPTIONS):
                Mouse(self._tab).down(button)
            return watcher.finish(f"Holding the {button} button")

    @verb("mouse up", group="Act", needs="layout", profile="mobile")
    def mouse_up(self, button: Button = "left") -> ActionResult:
        """Let go of a mouse button."""
        with watch_action(self._tab) as watcher:
            with suppress(*INTERRUPTIONS):
                Mouse(self._tab).up(button)
            return watcher.finish(f"Released the {button} button")

    @verb("swipe", group="Act", needs="layout", profile="mobile")
    def swipe(
        self, direction: Literal["up", "down", "left", "right"], pixels: float = 300
    ) -> ActionResult:
        """Draw a finger across the middle of the page, or of the chosen frame.

        Args:
            direction: The way that the finger goes: `up` shows what is further down.
            pixels: How far.
        """
        across, down = unit_step(direction, pixels)
        tab = self._tab
        with watch_action(tab) as watcher:
            width, height = World.of(tab.scope).call("viewportSize")
            length = min(pixels, (width if across else height) - 2)
            dx, dy = across * length / 2, down * length / 2
            place = Placement(tab.scope)
            ends = [Box(width / 2 + way * dx, height / 2 + way * dy, 0, 0) for way in (-1, 1)]
            start, end = (Point(box.x, box.y) for box in map(place.in_tab, ends))
            with suppress(*INTERRUPTIONS):
                touch(tab, [start, *start.towards(end, 2 * DRAG_STEPS)])
                World.of(tab.scope).call("scrollingEnds")
            return watcher.finish(f"Swiped {direction} {length:g} px")


def unit_step(direction: str, pixels: float) -> tuple[int, int]:
    """A direction as steps across and down."""
    steps = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
    if direction not in steps or pixels <= 0:
        message = f"Cannot go {direction} by {pixels:g} px."
        raise UsageError(message, "Give up, down, left or right, and a distance above 0.")
    return steps[direction]


def _changed_state(
    watcher: ActionWatcher, target: Target, toggle: ElementHandle, before: object
) -> object:
    """The state of a control that was clicked, once it is no longer what it was."""

    def changed() -> object:
        try:
            state = toggle.call("stateOnceSettled")
        except StaleRef:  # drawn anew: a selector can still tell
            again = matches(watcher.tab, target, 1) if toggle.world.alive else None
            if not again or again.total != 1 or again.elements[0].name != toggle.name:
                raise
            state = again.elements[0].call("stateOnceSettled")
        if state == before:
            still = {True: "checked", False: "unchecked"}.get(state, state)
            message = f"{toggle} was clicked, but is still {still}."
            raise NotYet(ElementError(message, "The page refused the change.", code="unchanged"))
        return state

    return watcher.verify(changed, STATE_TIMEOUT)


def _drop_point(targeting: PointerTargeting, goal: ElementHandle, held: ElementHandle) -> Point:
    """Where to drop. What is dragged, or its ghost, may well lie over that place."""
    point = check_actionable(goal, "dropPoint")["point"]
    return targeting.at(goal) if goal.frame is not held.frame else in_tab(goal, point)


def _drag_outcome(watcher: ActionWatcher, held: ElementHandle, goal: ElementHandle) -> str:
    def dropped() -> str:
        outcome: str = held.world.call("dragOutcome")
        if outcome == "refused":
            message = f"{goal} did not accept the drop of {held}."
            raise NotYet(ElementError(message, "Name the drop zone itself.", code="unchanged"))
        return outcome

    return watcher.verify(dropped, STATE_TIMEOUT)
