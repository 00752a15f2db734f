"""The element that a person points at in the view."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from cdp_repl.browser.browser import Browser
from cdp_repl.errors import Cancelled, ElementError, NotConnected, StaleRef, TabGone, UsageError
from cdp_repl.page.dom.geometry import box_in_view, element_at
from cdp_repl.page.dom.handle import handle_of
from cdp_repl.page.objects.console_helpers import LastPicked
from cdp_repl.page.verbs.element import Element
from cdp_repl.page.verbs.locator import Locator
from cdp_repl.render import Result, as_data
from cdp_repl.text import shortened
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import deadline

_INSPECT_TIMEOUT = 10


@dataclass(repr=False)
class Picked(Result):
    """An element that a person has pointed at.

    Attributes:
        element: Good for as long as its page stays.
        locator: Finds it also after a reload; None where nothing but its ref sets it apart.
    """

    element: Element
    locator: Locator | None

    @property
    def ref(self) -> str:
        """Such as "@e3"."""
        return f"@{self.element.ref}"

    @property
    def code(self) -> str:
        """Python that finds it, such as `page.get_by_role("button", name="Save")`."""
        return self.locator.to_python() if self.locator else f'page.query("{self.ref}")'

    def to_text(self) -> str:
        return f"{self.element}\n{self.code}"

    def to_json(self) -> dict[str, Any]:
        return {**as_data(self.element), "locator": as_data(self.locator), "code": self.code}


class Picker:
    """Keeps the latest pick, and hands each to at most one `pick`."""

    def __init__(self, browser: Browser) -> None:
        self.latest: Picked | None = None
        self.waiting: set[object] = set()
        self._browser = browser
        self._uncollected: Picked | None = None

    def inspect(self, x: float, y: float, picks: bool) -> Json:
        """What to tell the viewer who points here, and who with `picks` has also clicked."""
        tab = self._browser.active_tab
        tab.check_usable()
        with deadline(_INSPECT_TIMEOUT):
            # A viewer's points are in the visual viewport, which a pinch moves in the layout one.
            visual = tab.channel.call("Page.getLayoutMetrics")["cssVisualViewport"]
            left, top = visual["offsetX"], visual["offsetY"]
            if not (element := element_at(tab, x + left, y + top)):
                return {"type": "inspected"}
            answer = {
                "type": "inspected",
                "ref": element.ref,
                "role": element.role,
                "name": shortened(element.name, 200),
                "box": as_data(box_in_view(element)),
            }
            if not picks:
                return answer
            picked = Picked(Element(element), None)
            with suppress(ElementError):
                element.backend_node_id()  # `$0` needs it, also in a pause
                picked.locator = picked.element.locator()
        self.latest = self._uncollected = picked
        self._browser.state(LastPicked).element = element
        self._browser.changed.notify()
        return answer | {"type": "picked", "code": picked.code}

    def cancel(self) -> None:
        """The person will not pick, so no `pick` is to wait for them."""
        self.waiting.clear()
        self._browser.changed.notify()

    def collect(self, *, is_watched: bool, announce: Callable[[], object]) -> Picked:
        if self._uncollected and not _is_in_page(self._uncollected):
            self._uncollected = None
        if not self._uncollected and not is_watched:
            message = "Nothing on this page has been picked, and nobody is watching."
            raise UsageError(message, "Run `view`, and open it first.", code="no_viewer")
        hint = "If a click in the view waits for the cell, press Pick first, then run `pick`."
        self.waiting.add(me := object())
        try:
            announce()
            self._browser.wait_until(
                lambda: self._uncollected or me not in self.waiting, "a pick in the view", hint
            )
            if not self._uncollected and me not in self.waiting:
                raise Cancelled("The pick was cancelled in the view.")
        finally:
            self.waiting.discard(me)
            announce()
        picked, self._uncollected = self.latest, None
        assert picked
        return picked


def _is_in_page(picked: Picked) -> bool:
    try:
        handle_of(picked.element).call("identify")
    except (NotConnected, StaleRef, TabGone):
        return False
    return True
