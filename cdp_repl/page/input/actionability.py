"""Actionability checks, and moving the pointer onto an element that passes them.

The element must be what the pointer would hit in its own frame and in each one around it. If
something covers it in the last instant, the press is kept from the page and the action tries again.
The pointer goes to content and not to a border: to the link of a tab or a menu's item, and for a
text selector, to those words.
"""

import itertools
from contextlib import suppress
from typing import Any

from cdp_repl.browser.tab import Tab
from cdp_repl.errors import ElementError, StaleRef
from cdp_repl.page.dom.chain import Chain
from cdp_repl.page.dom.closed_roots import find_closed_roots
from cdp_repl.page.dom.geometry import Box, Placement
from cdp_repl.page.dom.handle import ElementHandle, frame_owner
from cdp_repl.page.dom.locate import Target, parse_target
from cdp_repl.page.dom.world import Pending, World
from cdp_repl.page.input.devices import Mouse, Point
from cdp_repl.page.input.watcher import ActionWatcher
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import NotYet

# A hint gives a next step. It names no cause that was not checked, nor the verb that failed.
_OBSTACLES = {
    "not_visible": (
        "is not visible",
        "`snapshot -i` lists the visible controls. One of them may reveal it.",
    ),
    "disabled": ("is disabled", "Do what enables it first."),
    "readonly": ("is read-only", "If it opens a picker, click it and choose there."),
    "inert": ("is blocked by {}", "Close what blocks it first. `snapshot -i` lists its buttons."),
    "covered": (
        "is covered by {}",
        "Close what covers it first. `snapshot -i` lists its buttons.",
    ),
    "no_pointer": (
        "takes no pointer events, so {} would get them",
        "If you meant that element, give its selector.",
    ),
    "out_of_view": (
        "is outside the viewport, and scrolling does not bring it in",
        "`snapshot -i` lists the visible controls. One of them may reveal it.",
    ),
    "pinned_outside": (
        "is outside the viewport, in a fixed box that does not fit",
        "make the viewport larger with `set viewport`.",
    ),
    "stand_in": (
        "is not visible: it is too small to see, or clipped away",
        "Use the element that the page draws in its place. "
        "`snapshot -i` lists the visible controls.",
    ),
    "moving": ("keeps moving", "Stop the animation, or reach it with the keyboard."),
    "astray": (
        "cannot be aimed at: the pointer lands elsewhere in its frame",
        "Reach it with the keyboard.",
    ),
    "no_focus": ("does not take the focus{}", "Try `click` on it, then send keys with `press`."),
    "no_option": ("has no option {}", "Give an option's value or its label."),
    "no_list": ("showed no options when it was opened", "`click` it, and look with `snapshot`."),
    "option_disabled": ("has the option {}, but it is disabled", "Choose another."),
}
_CODES = {"pinned_outside": "out_of_view", "stand_in": "not_visible", "no_list": "no_option"}


def obstacle(element: ElementHandle, kind: str, detail: str = "") -> NotYet:
    problem, hint = _OBSTACLES[kind]
    code = _CODES.get(kind, kind)
    return NotYet(ElementError(f"{element} {problem.format(detail)}.", hint, code=code))


def check_actionable(element: ElementHandle, function: str, *args: object) -> Any:
    """Run an in-page check. An obstacle raises NotYet, and a refusal an ElementError."""
    return _raise_if_obstructed(element, element.call(function, *args))


def _raise_if_obstructed(element: ElementHandle, answer: Json | None) -> Any:
    if answer and "obstacle" in answer:
        raise obstacle(element, answer["obstacle"], answer.get("detail", ""))
    if answer and "refusal" in answer:
        code = answer.get("code", "wrong_element")
        raise ElementError(f"{element} {answer['refusal']}.", answer.get("hint", ""), code=code)
    return answer


def owners_of(element: ElementHandle) -> list[ElementHandle]:
    """The <iframe> elements around an element, innermost first."""
    owners = []
    while element.frame.parent:
        owners.append(element := frame_owner(element.frame))
    return owners


def check_frames_show(element: ElementHandle) -> None:
    for owner in owners_of(element):
        _raise_if_obstructed(element, owner.call("frameObstacle"))


def in_tab(element: ElementHandle, point: list[float]) -> Point:
    box = Placement(element.frame).in_tab(Box(point[0], point[1], 0, 0))
    left, top = World.of(element.tab.main_frame).call("viewOrigin")
    return Point(box.x - left, box.y - top)


def words_of(tab: Tab, target: Target | ElementHandle) -> Json | None:
    """The text by which a selector or a locator finds its element, if it goes by one."""
    parsed = parse_target(tab, target)
    return parsed.words if isinstance(parsed, Chain) else None


def _forced_onto(element: ElementHandle, point: list[float]) -> list[str]:
    hit = element.call("describeHit", point)
    if hit["other"]:
        return [f"The pointer hit {hit['other']}, and not the element."]
    return [f"The pointer hit the element{', which is disabled' * hit['disabled']}."]


class PointerTargeting:
    """The attempts of one action to get the pointer onto its element.

    Args:
        enabled: The element must not be disabled.
        hovers: The pointer goes there first. A finger does not.
        position: The one point to go to, from the corner of its padding box.
        force: Wait only until it has a box in view, and note what is there.
        words: The text that the element was found by, which the pointer goes to if it can.

    Attributes:
        moved_onto: The pointer has been sent onto the element.
        redraws: A count of the presses that were lost as the page drew the element anew.
    """

    def __init__(
        self,
        *,
        enabled: bool = True,
        hovers: bool = True,
        position: Point | None = None,
        force: bool = False,
        words: Json | None = None,
    ) -> None:
        self.redraws = 0
        self._words = words
        self.force = force
        self._position = position
        self._enabled = enabled
        self._hovers = hovers
        self._scrolls = itertools.count()
        self._knows_closed_roots = False
        self._has_scrolled = False
        self._aimed_ahead: tuple[World, Pending] | None = None
        self.moved_onto = False

    def aim_ahead(self, tab: Tab, target: Target) -> None:
        """Have a distant browser look for the point in the round trip that finds the element."""
        if not tab.targets.connection.is_distant or self.force or self._position:
            return
        parsed = parse_target(tab, target)
        with suppress(StaleRef):
            if isinstance(parsed, ElementHandle) and not parsed.frame.parent:
                self._aimed_ahead = parsed.world, parsed.world.submit("aimAhead", parsed.id, None)
            elif isinstance(parsed, Chain) and not parsed.leaves_frame and not tab.scope.parent:
                world = World.of(tab.scope)
                self._aimed_ahead = world, world.submit("aimAhead", parsed.last_query, self._words)

    def _aim(self, element: ElementHandle, is_framed: bool) -> Any:
        ahead, self._aimed_ahead = self._aimed_ahead, None
        if ahead and ahead[0] is element.world:
            with suppress(StaleRef):
                if (answer := ahead[1].result()) and answer["id"] == element.id:
                    return answer
        return element.call(
            "aim", self._enabled, is_framed, self._position, self.force, self._words
        )

    def at(
        self, element: ElementHandle, *, guarded: bool = False, watcher: ActionWatcher | None = None
    ) -> Point:
        """A point at which the element is still and would get the pointer; or else NotYet.

        If `guarded`, the page gets the next press only if it lands on the element. A `watcher`
        looks at the page just before the pointer moves.
        """
        owners, mouse = owners_of(element), Mouse(element.tab)
        inner, point = self._reachable_point(element, owners)
        # Not between the move and the check: an idle page draws the move's frame at once, and a
        # check that misses that frame waits for a whole one more.
        if watcher:
            watcher.before_input(element.world)
        moved = mouse.move(point) if self._hovers else None
        self.moved_onto = self._hovers
        if self.force:
            if moved:
                moved.result()
            if watcher:
                watcher.notes += _forced_onto(element, inner)
            return point
        # Chrome routes input between processes by the last frame that it drew, which may be old.
        crosses = element.frame.channel is not element.tab.channel
        if moved and crosses:
            moved.result()
        outer = owners[-1].world.submit("nextFrame") if owners else None
        check_actionable(
            element, "holdsStill", inner, self._enabled, guarded, bool(moved and crosses)
        )
        if outer:
            outer.result()
            if self._map_through_frames(element, owners, {"points": [inner]})[1] != point:
                element.call("standDown")
                raise obstacle(element, "moving")
        if moved:
            moved.result()
        return point

    def _reachable_point(
        self, element: ElementHandle, owners: list[ElementHandle]
    ) -> tuple[list[float], Point]:
        check_frames_show(element)
        answer = self._aim(element, bool(owners))
        if answer.get("obstacle") == "covered":
            if not self._knows_closed_roots:
                self._knows_closed_roots = True
                find_closed_roots(element.frame.channel)
            if self._hovers:  # what covers it may be a tooltip that the pointer keeps open
                Mouse(element.tab).move(in_tab(element, answer["point"]))
        _raise_if_obstructed(element, answer)
        if answer["scrolled"] and not self._has_scrolled:
            # A long list reuses its rows as it scrolls, so the element must be found out again.
            self._has_scrolled = True
            element.world.call("nextFrame")
            raise obstacle(element, "moving")
        try:
            return self._map_through_frames(element, owners, answer)
        except NotYet:
            element.call("scrollAnotherWay", next(self._scrolls))
            raise

    def _map_through_frames(
        self, element: ElementHandle, owners: list[ElementHandle], answer: Json
    ) -> tuple[list[float], Point]:
        """The first of the points that no frame around the element hides, there and in the tab."""
        pairs = [(point, point) for point in answer["points"]]
        for owner in owners:
            answer = owner.call("throughFrame", [outer for _, outer in pairs])
            mapped = _raise_if_obstructed(element, answer)["points"]
            pairs = [(pair[0], outer) for pair, outer in zip(pairs, mapped, strict=True) if outer]
        (inner, (x, y)), (left, top) = pairs[0], answer["origin"]
        return inner, Point(x - left, y - top)
