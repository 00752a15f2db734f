"""The verbs that scroll."""

from contextlib import suppress
from typing import Annotated, Literal

from cdp_repl.commands import Flag, PageHandle, verb
from cdp_repl.page.dom.geometry import Box, Placement, overlap
from cdp_repl.page.dom.handle import ElementHandle, content_frame
from cdp_repl.page.dom.locate import Target, with_element
from cdp_repl.page.dom.world import World
from cdp_repl.page.input.actionability import check_actionable, check_frames_show, obstacle
from cdp_repl.page.input.devices import Mouse
from cdp_repl.page.input.results import ActionResult
from cdp_repl.page.input.watcher import INTERRUPTIONS, watch_action
from cdp_repl.page.verbs.pointer import unit_step
from cdp_repl.wire.connection import Json

_ENDS = {"up": "top", "down": "bottom", "left": "left edge", "right": "right edge"}


class ScrollVerbs(PageHandle):
    @verb(
        "scroll",
        group="Act",
        does="interact",
        needs="layout",
        brief="Scroll the page, or the pane of a selector.",
    )
    def scroll(
        self,
        direction: Literal["up", "down", "left", "right"] = "down",
        pixels: float = 300,
        *,
        selector: Annotated[Target | None, Flag("-s")] = None,
    ) -> ActionResult:
        """Scroll the page or, if the page itself does not scroll, its largest pane that does.

        Args:
            pixels: How far. The result says how far it went.
            selector: Scroll this element, or the pane that it is in.
        """
        dx, dy = (step * pixels for step in unit_step(direction, pixels))
        with watch_action(self._tab) as watcher:

            def attempt(element: ElementHandle) -> Json:
                inner = content_frame(element) if element.frame.children else None
                scrolled: Json = (
                    World.of(inner).call("scrollPage", dx, dy)
                    if inner
                    else check_actionable(element, "scrollElement", dx, dy)
                )
                watcher.element = element
                return scrolled

            if selector is None:
                scrolled = World.of(self._tab.scope).call("scrollPage", dx, dy)
            else:
                scrolled = with_element(self._tab, selector, attempt)
            if rest := scrolled.pop("rest", None):
                scrolled |= _pan(World.of(self._tab.main_frame), rest, scrolled)
            name, moved = scrolled.pop("name"), scrolled["moved"]
            message = f"Scrolled {name} {direction} {moved} px"
            if not moved:
                message = f"Did not scroll: {name} is at its {_ENDS[direction]}"
            return watcher.finish(message, **scrolled)

    @verb("scrollintoview", "scrollinto", group="Act", does="interact", profile="mobile")
    def scroll_into_view(self, target: Target) -> ActionResult:
        """Scroll whatever must scroll to bring an element to the middle of the view."""
        with watch_action(self._tab) as watcher:

            def attempt(element: ElementHandle) -> None:
                check_frames_show(element)
                check_actionable(element, "bringIntoView")
                if element.frame.parent and not _shows_in_tab(element):
                    raise obstacle(element, "out_of_view")  # other processes scroll later
                watcher.element = element

            with_element(self._tab, target, attempt)
            return watcher.finish(f"Scrolled to {watcher.element}")

    @verb("mouse wheel", group="Act", does=("click", "interact"), needs="layout", profile="mobile")
    def mouse_wheel(self, dy: float, dx: float = 0) -> ActionResult:
        """Turn the wheel where the pointer is, and wait for the scrolling to end.

        Args:
            dy: Pixels down; up if negative.
            dx: Pixels to the right.
        """
        with watch_action(self._tab) as watcher:
            with suppress(*INTERRUPTIONS):
                Mouse(self._tab).wheel(dx, dy)
                World.of(self._tab.scope).call("scrollingEnds")
            return watcher.finish(f"Turned the wheel by {dy:g}, {dx:g}")


def _pan(world: World, box: Json, so_far: Json) -> Json:
    """Move a zoomed-in view onto a box, which no script can. Gives where the scroll then stands."""
    if root := world.handle("rootElement"):
        world.send("DOM.scrollIntoViewIfNeeded", {"objectId": root.object_id, "rect": box})
    world.call("nextFrame")
    now: Json = world.call("viewPosition")
    return now | {"moved": so_far["moved"] + sum(abs(now[axis] - so_far[axis]) for axis in "xy")}


def _shows_in_tab(element: ElementHandle) -> bool:
    x, y, width, height = element.call("box") or (0, 0, 0, 0)
    seen = Placement(element.frame).seen_in_tab(Box(x - 1, y - 1, width + 2, height + 2))
    viewport = Box(0, 0, *World.of(element.tab.main_frame).call("viewportSize"))
    return bool(seen and overlap(seen, viewport))
