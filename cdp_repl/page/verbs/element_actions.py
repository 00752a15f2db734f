"""The methods of an element that only pass it to a verb."""

from typing import TYPE_CHECKING, Literal

from cdp_repl.files import StrPath
from cdp_repl.page.dom.geometry import Box
from cdp_repl.page.dom.handle import ElementBase
from cdp_repl.page.dom.locate import Target
from cdp_repl.page.input.devices import Button
from cdp_repl.page.input.results import ActionResult
from cdp_repl.page.verbs.screenshot import Screenshot
from cdp_repl.page.verbs.wait import State
from cdp_repl.render import Done

if TYPE_CHECKING:
    from cdp_repl.page.verbs.combined import PageVerbs


class ElementActions(ElementBase):
    @property
    def _page(self) -> "PageVerbs":
        from cdp_repl.page.verbs.combined import PageVerbs  # some of its verbs return elements

        tab = self._handle.tab
        return PageVerbs(tab.browser, tab)

    def click(self, *, button: Button = "left") -> ActionResult:
        """Click it, once it is visible, enabled, still and not covered."""
        return self._page.click(self, button=button)

    def dblclick(self) -> ActionResult:
        """Double-click it."""
        return self._page.dblclick(self)

    def hover(self) -> ActionResult:
        """Move the pointer onto it."""
        return self._page.hover(self)

    def tap(self) -> ActionResult:
        """Touch it with a finger."""
        return self._page.tap(self)

    def focus(self) -> ActionResult:
        """Give it the keyboard's focus."""
        return self._page.focus(self)

    def check(self) -> ActionResult:
        """Tick it, unless it is already set."""
        return self._page.check(self)

    def uncheck(self) -> ActionResult:
        """Clear it, unless it is already clear."""
        return self._page.uncheck(self)

    def fill(self, text: str) -> ActionResult:
        """Replace its text, and check that it took."""
        return self._page.fill(self, text)

    def type(self, text: str) -> ActionResult:
        """Type into it key by key, after the text that it has."""
        return self._page.type(self, text)

    def select(self, *values: str, label: bool = False) -> ActionResult:
        """Choose its options by value or label."""
        return self._page.select(self, *values, label=label)

    def scroll_into_view(self) -> ActionResult:
        """Scroll it to the middle of the view."""
        return self._page.scroll_into_view(self)

    def drag(self, target: Target) -> ActionResult:
        """Drag it onto another element."""
        return self._page.drag(self, target)

    def upload(self, *files: StrPath) -> ActionResult:
        """Give files to it, or to the chooser that it opens."""
        return self._page.upload(self, *files)

    def download(self, path: StrPath) -> ActionResult:
        """Click it, and save the download that it starts."""
        return self._page.download(self, path)

    def scroll(
        self, direction: Literal["up", "down", "left", "right"] = "down", pixels: float = 300
    ) -> ActionResult:
        """Scroll it, or the pane that it is in."""
        return self._page.scroll(direction, pixels, selector=self)

    def wait(self, state: State = "visible", *, timeout: float | None = None) -> Done:
        """Wait until it is visible, hidden, attached or detached."""
        return self._page.wait(self, state=state, timeout=timeout)

    def text(self) -> str:
        """The text that it shows."""
        return self._page.get_text(self)

    def html(self) -> str:
        """The HTML inside it."""
        return self._page.get_html(self)

    def value(self) -> str | list[str]:
        """The value of a field."""
        return self._page.get_value(self)

    def attr(self, name: str) -> str | None:
        """An attribute, or None if it has no such attribute."""
        return self._page.get_attr(self, name)

    def box(self) -> Box:
        """Where it is in the tab's viewport."""
        return self._page.get_box(self)

    def styles(self) -> dict[str, str]:
        """Its computed styles."""
        return self._page.get_styles(self)

    def is_visible(self) -> bool:
        """Whether it is drawn, with an area."""
        return self._page.is_visible(self)

    def is_enabled(self) -> bool:
        """Whether it is not disabled."""
        return self._page.is_enabled(self)

    def is_checked(self) -> bool:
        """Whether a checkbox, radio button or switch is set."""
        return self._page.is_checked(self)

    def screenshot(self, path: StrPath | None = None) -> Screenshot:
        """Save a picture of it."""
        return self._page.screenshot(self, path)

    def highlight(self) -> Done:
        """Mark it in the browser for a few seconds."""
        return self._page.highlight(self)
