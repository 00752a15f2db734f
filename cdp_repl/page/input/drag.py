"""Dragging one element onto another, and checking that something moved."""

from contextlib import suppress

from cdp_repl.errors import ElementError
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.locate import Target, locate, with_element
from cdp_repl.page.input.actionability import PointerTargeting, check_actionable, in_tab
from cdp_repl.page.input.clicks import STATE_TIMEOUT
from cdp_repl.page.input.devices import Mouse, Point
from cdp_repl.page.input.watcher import INTERRUPTIONS, ActionWatcher
from cdp_repl.wire.deadline import Deadline, NotYet

DRAG_STEPS = 5
# Libraries, and Chrome itself, begin a drag only once the pointer has gone a few pixels.
DRAG_THRESHOLD = 8
# The longest that a press is held to see whether the page makes a drag of it.
AUTO_HOLD = 1.1
# How long what was dropped may take to glide to its place, or back to where it was.
GLIDE_TIMEOUT = 1.0
_MOVES = ("pointermove", "mousemove")


class Drag:
    """One drag.

    Attributes:
        held: What is picked up.
        goal: What it is dropped on.
    """

    def __init__(self, watcher: ActionWatcher, source: Target, target: Target) -> None:
        tab = watcher.tab
        self._watcher, self._target, self._mouse = watcher, target, Mouse(tab)
        self.goal = locate(tab, target)
        grab = PointerTargeting()
        self.held, self._start = with_element(
            tab, source, lambda found: (found, grab.at(found, watcher=watcher))
        )
        self._world = self.held.world
        self._began = self._followed = False
        watcher.acting_on(self.held)

    def perform(self, hold: float | None) -> None:
        mouse, tab = self._mouse, self._watcher.tab
        goal_id = self.goal.id if self.goal.document is self.held.document else None
        is_canvas = self.held.call("watchDrag", goal_id)["isCanvas"]
        try:
            self._pick_up(0 if is_canvas and hold is None else hold)
            self._world.call("commitToDrag")
            drop = PointerTargeting(enabled=False, hovers=False)
            self.goal, end = with_element(tab, self._target, lambda it: (it, self._spot(drop, it)))
            # Twice at the end: a drop needs a `dragover`, and the first move only enters.
            for point in [*mouse.point.towards(end, DRAG_STEPS), end]:
                mouse.move(point).result()
            self._began |= self._world.call("dragBegan")
        except BaseException:
            tab.channel.submit("Input.cancelDragging")
            mouse.move(self._start)
            mouse.release()
            raise
        with suppress(*INTERRUPTIONS):
            mouse.up()
            self._check(is_canvas)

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
            self._mouse.move(self._start).result()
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
        self._mouse.move(Point(x + DRAG_THRESHOLD, y + DRAG_THRESHOLD)).result()
        self._began |= self._world.call("dragBegan")

    def _move_listeners(self) -> int:
        """How many of the page's own listeners follow the pointer everywhere."""
        send, group = self._world.send, {"objectGroup": "cdp-repl-drag"}
        # A node resolves in the page's own world, and only there does a window show them.
        node = send("DOM.resolveNode", {"backendNodeId": self.held.backend_node_id(), **group})
        count = 0
        for path in ("ownerDocument", "ownerDocument.defaultView"):
            getter = {"functionDeclaration": f"function () {{ return this.{path}; }}"}
            found = send(
                "Runtime.callFunctionOn", {"objectId": node["object"]["objectId"], **getter}
            )
            if object_id := found["result"].get("objectId"):
                listeners = send("DOMDebugger.getEventListeners", {"objectId": object_id})
                count += sum(each["type"] in _MOVES for each in listeners["listeners"])
        self._world.channel.submit("Runtime.releaseObjectGroup", group)
        return count

    def _spot(self, targeting: PointerTargeting, goal: ElementHandle) -> Point:
        """Where to drop. What is dragged, or its ghost, may well lie over that place."""
        point = check_actionable(goal, "dropPoint")["point"]
        return targeting.at(goal) if goal.frame is not self.held.frame else in_tab(goal, point)

    def _check(self, is_canvas: bool) -> None:
        watcher, gliding = self._watcher, Deadline.after(GLIDE_TIMEOUT)
        calm = 0
        while calm < 3 and gliding.remaining:
            calm = 0 if self._world.call("dragIsSettling") else calm + 1

        def moved() -> None:
            outcome = self._world.call("dragOutcome")
            if outcome["refused"]:
                message = f"{self.goal} did not accept the drop of {self.held}."
                raise NotYet(ElementError(message, "Name the drop zone itself.", code="unchanged"))
            if outcome["moved"] or watcher.navigations:
                return
            if outcome["dropped"]:
                watcher.notes.append("The drop was accepted, but the page shows no change yet.")
            elif is_canvas or self.goal.document is not self.held.document:
                where = "on a canvas" if is_canvas else "in another frame"
                watcher.notes.append(f"What it moved {where}, if anything, was not checked.")
            elif self._followed or (self._began and watcher.requests_in_flight()):
                watcher.notes.append(
                    "The page followed the pointer but shows no change: the drop was not checked."
                )
            else:
                raise NotYet(self._moved_nothing())

        watcher.verify(moved, STATE_TIMEOUT)

    def _moved_nothing(self) -> ElementError:
        message = f"Dragging {self.held} to {self.goal} moved nothing: "
        if self._began:
            message += "the page reacted, and is now as it was."
            hint = "Name another place to drop it, or give --hold MS."
        else:
            message += "no drag began."
            hint = "If it has a handle, name that. --hold MS holds the press for longer."
        return ElementError(message, hint, code="unchanged")
