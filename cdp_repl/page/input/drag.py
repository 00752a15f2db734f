"""Dragging an element, and checking that it moved or that its target took it.

A drag is proved if the source reached the target or left the page, or if the target took the drop
and shows it. Between points, it is proved if the source or its content moved or changed size, or if
a shape was drawn or text selected. A change elsewhere in the page is no proof. A row that is
dropped on another goes a little past its middle, so that a sortable list gives it that place.
"""

import math
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from cdp_repl.errors import ElementError, UsageError
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.listeners import listened_events
from cdp_repl.page.dom.locate import Target, locate, with_element
from cdp_repl.page.dom.world import World
from cdp_repl.page.input.actionability import PointerTargeting, check_actionable, in_tab
from cdp_repl.page.input.clicks import STATE_TIMEOUT
from cdp_repl.page.input.devices import Mouse, Point
from cdp_repl.page.input.watcher import INTERRUPTIONS, ActionWatcher
from cdp_repl.text import quoted
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import Deadline, NotYet

DRAG_STEPS = 5
# Libraries, and Chrome itself, begin a drag only once the pointer has gone a few pixels.
DRAG_THRESHOLD = 8
# The longest that a press is held to see whether the page makes a drag of it.
AUTO_HOLD = 1.1
# How long what was dropped may take to glide to its place, or back to where it was.
GLIDE_TIMEOUT = 1.0
_MOVES = ("pointermove", "mousemove")


class Route(NamedTuple):
    """Where a drag goes.

    Attributes:
        start: A position in the source.
        end: A position in the target or, with none, in the source.
        by: A distance from the press.
    """

    target: Target | None
    start: Point | None
    end: Point | None
    by: Point | None


class Drag:
    """One drag. As text, it says what was dragged where."""

    def __init__(self, watcher: ActionWatcher, source: Target, route: Route) -> None:
        self._watcher, self._route, self._mouse = watcher, route, Mouse(watcher.tab)
        self._source = source
        self._began = self._followed = False

    def _aim(self) -> None:
        """Bring the pointer to the source, and note where everything is."""
        watcher, route, tab = self._watcher, self._route, self._watcher.tab
        goal = None if route.target is None else locate(tab, route.target)
        grab = PointerTargeting(position=route.start)
        self._held, self._start = with_element(
            tab, self._source, lambda found: (found, grab.at(found, watcher=watcher))
        )
        self._world = self._held.world
        self._goal = goal = None if goal == self._held and route.end else goal
        self._end = self._start if goal else self._end_without_target()
        watcher.acting_on(self._held)
        goal_id = goal.id if goal and goal.document is self._held.document else None
        self._is_canvas: bool = self._held.call("watchDrag", goal_id)["isCanvas"]

    def __str__(self) -> str:
        route = self._route
        start = f" from {_written(route.start)}" if route.start else ""
        if route.by:
            return f"{self._held}{start} by {_written(route.by)}"
        ends = [_written(route.end) if route.end else "", str(self._goal or "")]
        return f"{self._held}{start} to {' in '.join(filter(None, ends))}"

    def _end_without_target(self) -> Point:
        held, (x, y), by = self._held, self._start, self._route.by
        if by:
            end = Point(x + by.x, y + by.y)
        else:
            end = in_tab(held, check_actionable(held, "pointInPlace", self._route.end)["point"])
        width, height = World.of(held.tab.main_frame).call("viewportSize")
        if not (0 <= end.x < width and 0 <= end.y < height):
            message = f"Dragging {self} would end outside the viewport, at {_written(end)}."
            hint = (
                "`scroll` first, go in shorter steps, "
                "or make the viewport larger with `set viewport`."
            )
            raise ElementError(message, hint, code="out_of_view")
        if math.dist(end, self._start) < 1:
            raise UsageError(f"Dragging {self} would end where it begins.", "Use `click`.")
        return end

    def perform(self, hold: float | None) -> None:
        mouse, tab = self._mouse, self._watcher.tab
        self._aim()
        try:
            self._pick_up(0 if self._is_canvas and hold is None else hold)
            self._world.call("commitToDrag")
            if self._goal and (target := self._route.target):
                drop = PointerTargeting(enabled=False, hovers=False, position=self._route.end)
                self._goal, self._end = with_element(
                    tab, target, lambda it: (it, self._spot(drop, it))
                )
            # Twice at the end: a drop needs a `dragover`, and the first move only enters.
            for point in [*mouse.point.towards(self._end, DRAG_STEPS), self._end]:
                mouse.move(point).result()
            self._began |= self._world.call("dragBegan")
            self._rest()
        except BaseException:
            tab.channel.submit("Input.cancelDragging")
            mouse.move(self._start)
            mouse.release()
            raise
        with suppress(*INTERRUPTIONS):
            mouse.up()
            self._await_calm()
            self._watcher.verify(self._check, STATE_TIMEOUT)

    def _rest(self) -> None:
        """Stay until rows have made room, as a sortable ignores moves while they glide."""
        for _ in range(2):
            self._await_calm()
            self._mouse.move(Point(self._end.x + 1, self._end.y))
            self._mouse.move(self._end).result()
            if not self._world.call("dragIsSettling"):
                return

    def _await_calm(self) -> None:
        gliding, calm = Deadline.after(GLIDE_TIMEOUT), 0
        while calm < 3 and gliding.remaining:
            calm = 0 if self._world.call("dragIsSettling") else calm + 1

    def _pick_up(self, hold: float | None) -> None:
        """Press and pull. If no drag shows and no hold was given, try again with one."""
        listeners = self._move_listeners()
        self._press()
        until = Deadline.after(hold or 0)
        while until.remaining:
            self._began |= self._world.call("dragBegan")
        self._pull()
        if hold is None and not self._began:
            self._mouse.up()
            self._aim()  # the release may have shifted the page
            self._press()
            until = Deadline.after(AUTO_HOLD)
            while until.remaining and not self._began:
                self._began = self._world.call("dragBegan")
            self._pull()
        self._followed = not self._began and self._move_listeners() > listeners

    def _press(self) -> None:
        self._mouse.down()
        self._world.call("dragBegan")  # a page restyles what is only pressed, too

    def _pull(self) -> None:
        x, y = self._start
        point = Point(x + DRAG_THRESHOLD, y + DRAG_THRESHOLD)
        if not self._goal:  # a line that is drawn must have no kink
            steps = math.dist(self._start, self._end) // (1.5 * DRAG_THRESHOLD)
            point = self._start.towards(self._end, max(int(steps), 1))[0]
        self._mouse.move(point).result()
        self._began |= self._world.call("dragBegan")

    def _move_listeners(self) -> int:
        """How many of the page's own listeners follow the pointer everywhere."""
        return sum(kind in _MOVES for each in listened_events(self._held.document) for kind in each)

    def _spot(self, targeting: PointerTargeting, goal: ElementHandle) -> Point:
        """Where to drop. What is dragged, or its ghost, may well lie over that place."""
        found = check_actionable(goal, "dropPoint", self._route.end)
        if goal.frame is not self._held.frame:
            return targeting.at(goal)
        if entry := found.get("entry"):
            self._mouse.move(in_tab(goal, entry)).result()
        return in_tab(goal, found["point"])

    def _check(self) -> None:
        """Return if the drag is proved, or is noted as unproved. NotYet if it did nothing."""
        watcher, start, end = self._watcher, self._start, self._end
        way = [end.x - start.x, end.y - start.y]
        seen = self._world.call("dragOutcome", way, bool(self._goal))
        has_goal_changed = seen.get("goalChanged") is not None
        if seen.get("arrived") or seen["edited"] or seen.get("drew") or watcher.navigations:
            return
        if seen.get("removed"):
            watcher.notes.append("It has left the page.")
        elif size := seen.get("size"):
            watcher.notes.append(f"It is now {size[0]:.0f} by {size[1]:.0f} px.")
        elif shift := seen.get("shift"):
            what = "Its content" if seen.get("inside") else "It"
            if math.dist(shift, way) > 1.5 or seen.get("inside"):
                watcher.notes.append(f"{what} moved by {_written(shift)}.")
        elif shift := seen.get("astray"):
            watcher.unproved = f"it moved by {_written(shift)} and is not at the target"
        elif seen["refused"]:
            message = f"{self._goal or 'The page'} did not accept the drop of {self._held}."
            raise NotYet(
                ElementError(
                    message, "Give the selector of the drop zone itself.", code="unchanged"
                )
            )
        elif seen["dropped"] and has_goal_changed:
            return
        elif seen["selected"] and self._route.end and not self._goal:
            watcher.notes.append(f"It selected {quoted(seen['selected'])}.")
        else:
            watcher.unproved = self._doubt(seen)

    def _doubt(self, seen: Json) -> str:
        """Why a drag whose source has stayed may yet have done something; or else NotYet."""
        if self._is_canvas:
            return "what it did on the canvas was not checked"
        if self._goal and self._goal.document is not self._held.document:
            return "what it did in the other frame was not checked"
        if (text := seen.get("goalChanged")) is not None:
            return f"it did not move, and the target now shows {quoted(text)}"
        if self._began and self._watcher.requests_in_flight():
            return "it has not moved yet"
        if seen["amongPeers"]:  # a row that is dropped on a row is meant to move
            raise NotYet(self._moved_nothing(seen))
        if seen["dropped"]:
            return "it did not move: the target accepted the drop, and shows no change"
        if seen["pageChanged"] or seen.get("goalRestyled"):
            return "it did not move: only something else in the page changed"
        if self._followed:
            return "it did not move: the page followed the pointer, and shows no change"
        raise NotYet(self._moved_nothing(seen))

    def _moved_nothing(self, seen: Json) -> ElementError:
        message = f"Dragging {self} moved nothing: "
        if self._began or seen["pageChanged"]:
            message += "the page reacted, but it is where it was."
            hint = "Give another drop target, or give --to X,Y or --hold MS."
        else:
            message += "no drag began."
            hint = (
                "If it has a drag handle, drag that. "
                "`--hold MS` keeps the button down for longer before the move."
            )
        return ElementError(message, hint, code="unchanged")


def _written(point: Sequence[float]) -> str:
    return f"{round(point[0])},{round(point[1])}"
