"""The verbs of a Page that act on an element, as methods of that element."""

from typing import TYPE_CHECKING, Literal, cast

if TYPE_CHECKING:
    from cdp_repl.api import Page
    from cdp_repl.files import StrPath
    from cdp_repl.page.dom.locate import Target
    from cdp_repl.page.input.devices import Button
    from cdp_repl.page.input.results import ActionResult
    from cdp_repl.page.verbs.element import Element
    from cdp_repl.page.verbs.wait import State
    from cdp_repl.render import Done


class ElementActions:
    @property
    def _page(self) -> "Page":
        raise NotImplementedError

    @property
    def _target(self) -> "Element":
        return cast("Element", self)

    def click(self, *, button: "Button" = "left") -> "ActionResult":
        """Click it, once it is visible, enabled, still and not covered."""
        return self._page.click(self._target, button=button)

    def dblclick(self) -> "ActionResult":
        """Double-click it."""
        return self._page.dblclick(self._target)

    def hover(self) -> "ActionResult":
        """Move the pointer onto it."""
        return self._page.hover(self._target)

    def tap(self) -> "ActionResult":
        """Touch it with a finger."""
        return self._page.tap(self._target)

    def focus(self) -> "ActionResult":
        """Give it the keyboard's focus."""
        return self._page.focus(self._target)

    def check(self) -> "ActionResult":
        """Tick it, unless it is already set."""
        return self._page.check(self._target)

    def uncheck(self) -> "ActionResult":
        """Clear it, unless it is already clear."""
        return self._page.uncheck(self._target)

    def fill(self, text: str) -> "ActionResult":
        """Replace its text, and check that it took."""
        return self._page.fill(self._target, text)

    def type(self, text: str) -> "ActionResult":
        """Type into it key by key, after the text that it has."""
        return self._page.type(self._target, text)

    def select(self, *values: str, label: bool = False) -> "ActionResult":
        """Choose its options by value or label."""
        return self._page.select(self._target, *values, label=label)

    def scroll_into_view(self) -> "ActionResult":
        """Scroll it to the middle of the view."""
        return self._page.scroll_into_view(self._target)

    def drag(self, target: "Target") -> "ActionResult":
        """Drag it onto another element."""
        return self._page.drag(self._target, target)

    def upload(self, *files: "StrPath") -> "ActionResult":
        """Give files to it, or to the chooser that it opens."""
        return self._page.upload(self._target, *files)

    def download(self, path: "StrPath") -> "ActionResult":
        """Click it, and save the download that it starts."""
        return self._page.download(self._target, path)

    def press(self, key: str) -> "ActionResult":
        """Focus it, and press a key or a chord."""
        self.focus()
        return self._page.press(key)

    def scroll(
        self, direction: Literal["up", "down", "left", "right"] = "down", pixels: float = 300
    ) -> "ActionResult":
        """Scroll it, or the pane that it is in."""
        return self._page.scroll(direction, pixels, selector=self._target)

    def wait(self, state: "State" = "visible", *, timeout: float | None = None) -> "Done":
        """Wait until it is visible, hidden, attached or detached."""
        return self._page.wait(self._target, state=state, timeout=timeout)
