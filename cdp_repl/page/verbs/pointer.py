"""The verbs that use the pointer."""

from contextlib import suppress
from typing import Annotated, Literal

from cdp_repl.commands import Flag, Milliseconds, PageHandle, verb
from cdp_repl.errors import ElementError, StaleRef, TabBlocked, UsageError
from cdp_repl.page.dom.geometry import Box, Placement
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.locate import Target, matches, with_element
from cdp_repl.page.dom.world import World
from cdp_repl.page.input.actionability import PointerTargeting, check_actionable, obstacle, words_of
from cdp_repl.page.input.clicks import STATE_TIMEOUT, click, click_once
from cdp_repl.page.input.devices import Button, Mouse, Point, touch
from cdp_repl.page.input.drag import DRAG_STEPS, Drag, Route
from cdp_repl.page.input.pointer_options import Modifiers, Position, as_point, holding
from cdp_repl.page.input.results import ActionResult
from cdp_repl.page.input.watcher import INTERRUPTIONS, ActionWatcher, watch_action
from cdp_repl.page.verbs.forms import choose
from cdp_repl.wire.deadline import NotYet

MAX_CLICKS = 100
MAX_HOLD = 60


class PointerVerbs(PageHandle):
    @verb(
        "click",
        group="Act",
        does="click",
        brief="Click an element.",
        unlisted=("count", "modifiers", "position", "force", "new_tab"),
    )
    def click(
        self,
        target: Target,
        *,
        button: Button = "left",
        count: int = 1,
        modifiers: Modifiers = (),
        position: Position = None,
        force: bool = False,
        new_tab: bool = False,
    ) -> ActionResult:
        """Click an element, once it is visible, enabled, still and not covered.

        A navigation that follows is waited for. An option of a <select> is chosen.

        Args:
            target: A ref or a selector.
            button: Which mouse button.
            count: How many clicks in a row; 3 selects a paragraph.
            modifiers: Keys to hold, as in Shift,Control.
            position: X,Y from the corner of its padding box.
            force: Do not wait for it to be enabled, still and uncovered. The result says what
                was hit.
            new_tab: Open a link in a new tab, which becomes the active one.
        """
        if not isinstance(count, int) or not 1 <= count <= MAX_CLICKS:
            raise UsageError(f"Cannot click {count!r} times.", f"Give 1 to {MAX_CLICKS}.")
        if new_tab and (count > 1 or button != "left"):
            raise UsageError("--new-tab cannot be used with --count or --button.")
        targeting = self._targeting(target, position, force)
        with watch_action(self._tab) as watcher:

            def attempt(element: ElementHandle) -> None:
                if new_tab and element.call("linkAround") is None:
                    message = f"{element} is not a link, so it has no address for a new tab."
                    raise ElementError(message, "Leave out --new-tab.", code="wrong_element")
                if element.role == "option" and (
                    found := check_actionable(element, "readyToChoose")
                ):
                    choose(watcher, element, found)
                else:
                    which = "middle" if new_tab else button
                    watcher.unproved = click_once(
                        watcher, targeting, element, which, count, is_last_input=not modifiers
                    )

            with holding(self._tab, modifiers):
                targeting.aim_ahead(self._tab, target)
                with_element(self._tab, target, attempt)
            times = f" {count} times" * (count > 1)
            did = "Pressed" if watcher.unproved else "Clicked"
            done = watcher.finish(f"{did} {watcher.element}{times}")
            if new_tab:
                self._switch_to_new_tab(done)
            return done

    def _targeting(
        self, target: Target, position: Position, force: bool, **options: bool
    ) -> PointerTargeting:
        words = words_of(self._tab, target)
        return PointerTargeting(position=as_point(position), force=force, words=words, **options)

    def _switch_to_new_tab(self, done: ActionResult) -> None:
        opened = {each["tabId"] for each in done.tabs}
        for tab in self._tab.targets.tabs.copy().values():
            if tab.id in opened:
                self._browser.use(tab)
                done.notes.append(f"Tab {tab.id} is active.")
                return
        if not done.downloads:
            hint = "`get attr SEL href` gives its address, for `tab new URL`."
            raise ElementError(f"{done.message}, but no tab opened.", hint, code="unchanged")

    @verb("dblclick", group="Act", does="click", profile="mobile")
    def dblclick(
        self,
        target: Target,
        *,
        modifiers: Modifiers = (),
        position: Position = None,
        force: bool = False,
    ) -> ActionResult:
        """Double-click an element.

        Args:
            modifiers: Keys to hold, as in Shift,Control.
            position: X,Y from the corner of its padding box.
            force: Do not wait for it to be enabled, still and uncovered. The result says what
                was hit.
        """
        tab, targeting = self._tab, self._targeting(target, position, force)
        with watch_action(tab) as watcher:
            with holding(tab, modifiers):
                watcher.unproved = with_element(
                    tab, target, lambda it: click_once(watcher, targeting, it, count=2)
                )
            return watcher.finish(f"Double-clicked {watcher.element}")

    @verb(
        "hover",
        group="Act",
        does="interact",
        brief="Move the pointer onto an element.",
        unlisted=("modifiers", "position", "force"),
    )
    def hover(
        self,
        target: Target,
        *,
        modifiers: Modifiers = (),
        position: Position = None,
        force: bool = False,
    ) -> ActionResult:
        """Move the pointer onto an element, and leave it there.

        Args:
            modifiers: Keys to hold, as in Shift,Control.
            position: X,Y from the corner of its padding box.
            force: Do not wait for it to be enabled, still and uncovered. The result says what
                was hit.
        """
        targeting = self._targeting(target, position, force, enabled=False)
        with watch_action(self._tab) as watcher:

            def attempt(element: ElementHandle) -> None:
                try:
                    watcher.before_input(element.world)  # here the move is the input
                    watcher.element = element
                    targeting.at(element, watcher=watcher)
                except TabBlocked:
                    if not targeting.moved_onto:
                        raise
                watcher.acting_on(element)

            with holding(self._tab, modifiers):
                with_element(self._tab, target, attempt)
            return watcher.finish(f"Hovering over {watcher.element}")

    @verb("tap", group="Act", does="click", profile="mobile")
    def tap(
        self,
        target: Target,
        *,
        modifiers: Modifiers = (),
        position: Position = None,
        force: bool = False,
    ) -> ActionResult:
        """Touch an element with a finger.

        Args:
            modifiers: Keys to hold, as in Shift,Control.
            position: X,Y from the corner of its padding box.
            force: Do not wait for it to be enabled, still and uncovered. The result says what
                was hit.
        """
        targeting = self._targeting(target, position, force, hovers=False)
        with watch_action(self._tab) as watcher:

            def attempt(element: ElementHandle) -> None:
                point, missed = targeting.at(element, guarded=True, watcher=watcher), None
                with suppress(*INTERRUPTIONS):
                    touch(self._tab, [point])
                    missed = None if force else element.world.call("pressed").get("missed")
                if missed:
                    raise obstacle(element, missed["obstacle"], missed.get("detail", ""))
                watcher.acting_on(element)

            with holding(self._tab, modifiers):
                with_element(self._tab, target, attempt)
            return watcher.finish(f"Tapped {watcher.element}")

    @verb(
        "check",
        group="Act",
        does=("click", "fill"),
        brief="Tick a checkbox, switch or radio button.",
    )
    def check(self, target: Target) -> ActionResult:
        """Tick a checkbox, turn on a switch or choose a radio button, unless it is already set."""
        return self._set_checked(target, True)

    @verb("uncheck", group="Act", does=("click", "fill"), brief="Clear a checkbox or switch.")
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

    @verb("drag", group="Act", does=("click", "interact"), needs="layout", profile="mobile")
    def drag(
        self,
        source: Target,
        target: Target | None = None,
        *,
        source_position: Annotated[Position, Flag("--from")] = None,
        target_position: Annotated[Position, Flag("--to")] = None,
        by: Position = None,
        hold: Annotated[float | None, Milliseconds] = None,
    ) -> ActionResult:
        """Drag an element onto another, or between points, and check that it moved.

        Args:
            source: What to pick up.
            target: Where to drop it.
            source_position: X,Y of the press, from the corner of the source's padding box.
            target_position: X,Y of the drop in the target or, with none, in the source.
            by: DX,DY from the press to the drop, in place of a target.
            hold: How long to hold the press before moving. By default, only if no drag begins.
        """
        if hold is not None and not 0 <= hold <= MAX_HOLD:
            raise UsageError(f"Cannot hold for {hold:g} s.", f"Give 0 to {MAX_HOLD:g} s.")
        route = Route(target, as_point(source_position), as_point(target_position), as_point(by))
        if (route.by is None) == (target is None and route.end is None):
            hint = "Give a target, --to X,Y or both; or else --by DX,DY alone."
            raise UsageError("A drag needs exactly one destination.", hint)
        with watch_action(self._tab) as watcher:
            drag = Drag(watcher, source, route)
            drag.perform(hold)
            return watcher.finish(f"Dragged {drag}")

    @verb("mouse move", group="Act", does=("click", "interact"), needs="layout", profile="mobile")
    def mouse_move(self, x: float, y: float) -> ActionResult:
        """Move the pointer to a point of the tab's viewport, in CSS pixels."""
        with watch_action(self._tab) as watcher:
            with suppress(*INTERRUPTIONS):
                Mouse(self._tab).move(Point(x, y)).result()
            return watcher.finish(f"Moved the pointer to {x:g}, {y:g}")

    @verb("mouse down", group="Act", does=("click", "interact"), needs="layout", profile="mobile")
    def mouse_down(self, button: Button = "left") -> ActionResult:
        """Press a mouse button where the pointer is, and hold it."""
        with watch_action(self._tab) as watcher:
            with suppress(*INTERRUPTIONS):
                watcher.before_input(World.of(self._tab.scope), wait=True)
                Mouse(self._tab).down(button)
            return watcher.finish(f"Holding the {button} button")

    @verb("mouse up", group="Act", does=("click", "interact"), needs="layout", profile="mobile")
    def mouse_up(self, button: Button = "left") -> ActionResult:
        """Let go of a mouse button."""
        with watch_action(self._tab) as watcher:
            with suppress(*INTERRUPTIONS):
                watcher.before_input(World.of(self._tab.scope), wait=True)
                Mouse(self._tab).up(button)
            return watcher.finish(f"Released the {button} button")

    @verb("swipe", group="Act", does=("click", "interact"), needs="layout", profile="mobile")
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
                watcher.before_input(World.of(self._tab.scope), wait=True)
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
            raise NotYet(
                ElementError(message, "`snapshot -i` shows the page's alerts.", code="unchanged")
            )
        return state

    return watcher.verify(changed, STATE_TIMEOUT)
