"""Values that a page changes as their fields lose the focus, after `fill` has checked them."""

from collections import deque

from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.text import quoted, shortened

_MAX_CHANGES = 5


class LeftFields:
    """Kept as `tab.state(LeftFields)`. The page answers unasked, so no action waits for it."""

    def __init__(self) -> None:
        self._changes: deque[tuple[ElementHandle, bool, list[str]]] = deque(maxlen=_MAX_CHANGES)

    def watch(self, field: ElementHandle, *, is_secret: bool) -> None:
        """Note what becomes of a field that has the focus, when it is left."""

        def note(values: list[str] | None) -> None:
            if values:
                self._changes.append((field, is_secret, values))

        field.world.submit("changeOnLeaving", field.id).on_done(note)

    def take_changes(self) -> str:
        """The end of an action's first line, or ""."""
        text = ""
        while self._changes:
            field, is_secret, values = self._changes.popleft()
            old, new = (quoted(shortened(each, 100)) for each in values)
            change = "its value" if is_secret else f"it from {old} to {new}"
            text += f"; as {field} lost the focus, the page changed {change}"
        return text
