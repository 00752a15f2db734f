"""The verbs that read a page. Where a selector matches several elements, they read the first."""

from typing import Any

from cdp_repl.commands import PageHandle, verb
from cdp_repl.errors import ElementError, StaleRef, UsageError, did_you_mean
from cdp_repl.page.dom.geometry import Box, box_of
from cdp_repl.page.dom.handle import ElementHandle, frame_owner
from cdp_repl.page.dom.locate import Target, match_to_read, matches, with_element
from cdp_repl.page.dom.world import World
from cdp_repl.page.input.editors import value_of
from cdp_repl.page.verbs.partial_text import drawn_text
from cdp_repl.redaction import DEFAULT, Verbatim
from cdp_repl.text import quoted, shown_endpoint


def _as_css(styles: dict[str, str]) -> str:
    return "\n".join(f"{name}: {value}" for name, value in styles.items())


def _wrong_element(element: ElementHandle, problem: str) -> ElementError:
    hint = "`snapshot -i` shows the role of each control."
    return ElementError(f"{element} {problem}.", hint, code="wrong_element")


class GetterVerbs(PageHandle):
    def _read(self, target: Target, function: str, *args: object, lacking: str = "") -> Any:
        """What a function of getters.js says of an element. `lacking` is the error for null."""

        def read(element: ElementHandle) -> Any:
            answer = element.call(function, *args)
            if answer is None and lacking:
                raise _wrong_element(element, lacking)
            return answer

        return with_element(self._tab, target, read, acting=False)

    @verb(
        "get text",
        group="Ask",
        does="read",
        key="text",
        guard="watch",
        profile="core",
        brief="An element's text.",
    )
    def get_text(self, target: Target) -> str:
        """The text that an element shows, through shadow roots. It says if a part is not drawn."""
        return drawn_text(*self._read(target, "textAndUndrawnShare"))

    @verb("get html", group="Ask", does="read", key="html", guard="watch")
    def get_html(self, target: Target) -> str:
        """The HTML inside an element."""
        return str(self._read(target, "getHtml"))

    @verb(
        "get value",
        group="Ask",
        does="read",
        key="value",
        guard="watch",
        profile="core",
        brief="A field's value.",
    )
    def get_value(self, target: Target) -> str | list[str]:
        """A field's value or an editor's whole text; a list for a multiple select."""

        def read(element: ElementHandle) -> str | list[str]:
            if (value := value_of(element)) is None:
                raise _wrong_element(element, "is not a field")
            return value

        return with_element(self._tab, target, read, acting=False)

    @verb(
        "get attr",
        group="Ask",
        does="read",
        key="value",
        guard="watch",
        profile="core",
        brief="An element's attribute.",
    )
    def get_attr(self, target: Target, name: str) -> str | None:
        """An attribute of an element, or nothing if it has no such attribute."""
        value: str | None = self._read(target, "getAttribute", name)
        return value

    @verb("get box", group="Ask", does="read", guard="watch", needs="layout")
    def get_box(self, target: Target) -> Box:
        """Where an element is in the tab's viewport, in CSS pixels."""

        def measure(element: ElementHandle) -> Box:
            if box := box_of(element):
                return box
            raise ElementError(
                f"{element} is hidden, and so has no box.",
                "`wait SEL` waits until it is visible.",
                code="not_visible",
            )

        return with_element(self._tab, target, measure, acting=False)

    @verb(
        "get styles",
        group="Ask",
        does="read",
        key="styles",
        text=_as_css,
        guard="watch",
        needs="layout",
    )
    def get_styles(self, target: Target, *properties: str) -> dict[str, str]:
        """The computed styles of an element.

        Args:
            target: A ref or a selector.
            properties: Only these, such as color, margin or --accent.
        """
        styles = dict(self._read(target, "getStyles", properties))
        if unknown := next((name for name, value in styles.items() if value is None), None):
            hint = did_you_mean(unknown, dict(self._read(target, "getStyles", ())))
            raise UsageError(f"There is no CSS property {quoted(unknown)}.", hint)
        return styles

    @verb("get count", group="Ask", does="read", key="count", guard="watch")
    def get_count(self, target: Target) -> int:
        """How many elements match, right now."""
        return matches(self._tab, target, 0).total

    @verb(
        "get title",
        group="Ask",
        does="read",
        key="title",
        guard="watch",
        profile="core",
        brief="The page's title.",
    )
    def get_title(self) -> str:
        """The title of the page, or of the chosen frame."""
        return str(World.of(self._tab.scope).call("title"))

    @verb(
        "get url",
        group="Ask",
        does="read",
        key="url",
        redactor=DEFAULT,  # it is asked for to see where the tab is, and not for its tokens
        guard="tab",
        profile="core",
        brief="The page's URL.",
    )
    def get_url(self) -> str:
        """The address of the page, or of the chosen frame."""
        self._tab.check_open()
        tab = self._tab
        return tab.shown(tab.scope.url if tab.chosen_frame else tab.url)

    @verb(
        "get cdp-url",
        group="Ask",
        does=("read", "eval"),
        key="cdpUrl",
        needs_page=False,
        guard="free",
        replayed=False,
    )
    def get_cdp_url(self, *, reveal: bool = False) -> str:
        """The WebSocket address of the browser, for other CDP clients.

        Args:
            reveal: Let IPython draw it.
        """
        url = str(self._browser.live and self._browser.ws_url)
        return Verbatim(url, shown_endpoint(url), reveal=reveal)

    @verb("is visible", group="Ask", does="read", key="visible", guard="watch")
    def is_visible(self, target: Target) -> bool:
        """Whether an element is drawn, with an area, right now. One that is not there is not."""
        element = match_to_read(self._tab, target)
        return element is not None and is_visible(element)

    @verb("is enabled", group="Ask", does="read", key="enabled", guard="watch")
    def is_enabled(self, target: Target) -> bool:
        """Whether an element is not disabled, by HTML or by ARIA."""
        return bool(self._read(target, "isEnabled"))

    @verb("is checked", group="Ask", does="read", key="checked", guard="watch")
    def is_checked(self, target: Target) -> bool:
        """Whether a checkbox, radio button or switch is set."""
        return self._read(target, "isChecked", lacking="cannot be checked") is True


def is_visible(element: ElementHandle) -> bool:
    """Whether an element is visible, and so are the frames around it."""
    try:
        if not element.call("isVisible"):
            return False
        return not element.frame.parent or is_visible(frame_owner(element.frame))
    except StaleRef:
        return False
