"""Setting a slider as a person does: by dragging its thumb, and by its keys for what is left."""

import math
from contextlib import suppress

from cdp_repl.errors import ElementError
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.input.actionability import PointerTargeting, check_actionable
from cdp_repl.page.input.devices import Keyboard, Mouse, Point
from cdp_repl.page.input.keys import Key, parse_chord
from cdp_repl.page.input.text_field import VALUE_TIMEOUT
from cdp_repl.page.input.watcher import INTERRUPTIONS, ActionWatcher
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import NotYet

MAX_MOVES = 16
# The least move, in pixels, that a page can tell from none.
RESOLUTION = 0.25
# Keys go in runs of at most this many between two readings.
MAX_RUN = 200
_ARROWS = [parse_chord(name)[0] for name in ("ArrowRight", "ArrowLeft", "ArrowUp", "ArrowDown")]


class Slider:
    """A slider that `prepareSlider` has described."""

    def __init__(self, watcher: ActionWatcher, element: ElementHandle, facts: Json) -> None:
        self._watcher, self._facts = watcher, facts
        self._element = ElementHandle(element.document, *facts["slider"])
        self._grip = ElementHandle(element.document, *facts["grip"])
        self._wanted: float = facts["wanted"]
        self._value: float = facts["value"]
        self._mouse = Mouse(watcher.tab)

    def set(self) -> None:
        """One attempt. It raises NotYet only while the page has seen no press."""
        if self._is_set:
            return
        position = self._facts["position"]
        start = PointerTargeting(position=position and Point(*position)).at(
            self._grip, watcher=self._watcher
        )
        try:
            with suppress(*INTERRUPTIONS):
                self._mouse.down()
                self._drag(start)
                if self._facts["native"]:  # so that the page has the value when the button goes up
                    self._use_keys()
                self._mouse.up()
                self._read()
                self._use_keys()
        finally:
            self._mouse.release()

    def check(self) -> None:
        def kept() -> None:
            self._read()
            if not self._is_set:
                message = (
                    f"{self._element} did not go to {self._wanted:.12g}, by the pointer or by its "
                    f"keys: it was at {self._facts['value']:.12g}, and is at {self._value:.12g}."
                )
                hint = "Give a value that is one of its steps."
                raise NotYet(ElementError(message, hint, code="value_rejected"))

        with suppress(*INTERRUPTIONS):
            self._watcher.verify(kept, VALUE_TIMEOUT)

    @property
    def _is_set(self) -> bool:
        return math.isclose(self._value, self._wanted, abs_tol=1e-9)

    def _read(self) -> float:
        if (value := self._element.world.call("sliderValue")) is None:
            raise self._element.stale_error("it is no longer in the page")
        self._value = float(value)
        return self._value

    def _drag(self, start: Point) -> None:
        """Steer by the value that it reports: the track's ends and its scale are only a guess."""
        facts, wanted = self._facts, self._wanted
        first = self._read()
        reach = abs(facts["travel"]) + 20
        pace = facts["travel"] / ((facts["max"] - facts["min"]) or 1)
        # The farthest (offset, value) that is short of the wanted one, and the nearest past it.
        short, past = (0.0, first), None
        # An ARIA thumb's bounds may be its neighbours, which make the guess too long.
        offset = (wanted - first) * pace * (1 if facts["native"] else 0.5)
        tried_back = False
        for _ in range(MAX_MOVES):
            if self._is_set:
                return
            dx, dy = (0.0, offset) if facts["upright"] else (offset, 0.0)
            self._mouse.move(Point(start.x + dx, start.y + dy)).result()
            value = self._read()
            progress = (value - first) / (wanted - first)
            if progress > 1:
                past = (offset, value)
            elif progress > 0:
                short = (offset, value)
            if past:
                if abs(past[0] - short[0]) < RESOLUTION:
                    return
                share = min(max((wanted - short[1]) / (past[1] - short[1]), 0.1), 0.9)
                offset = short[0] + (past[0] - short[0]) * share
            elif progress < 0 or (not progress and abs(offset) >= reach):
                if tried_back:
                    return
                offset, tried_back = -offset / (abs(progress) or 4), True  # it runs the other way
            elif abs(offset) >= reach:
                return
            else:
                further = abs(offset) / progress if progress else 3 * abs(offset)
                offset = math.copysign(min(max(further, abs(offset) + 1), reach), offset)

    def _use_keys(self) -> None:
        if self._is_set:
            return
        with suppress(NotYet):
            check_actionable(self._element, "focus")
            for key in _ARROWS if self._wanted > self._value else reversed(_ARROWS):
                if not self._is_set and self._hold(key):
                    return

    def _hold(self, key: Key) -> bool:
        """Let a key repeat while it brings the value nearer. True if it came as near as it can."""
        keyboard, run = Keyboard(self._watcher.tab, self._element.frame.channel), 1
        try:
            while True:
                before = self._value
                for _ in range(run):
                    keyboard.down(key).result()
                step = (self._read() - before) / run
                if not step or (self._wanted - before) / step < 0:
                    return False
                if (left := round((self._wanted - self._value) / step)) <= 0:
                    return left == 0
                run = min(left, MAX_RUN)
        finally:
            keyboard.up(key).result()
