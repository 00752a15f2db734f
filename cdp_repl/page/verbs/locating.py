"""The methods that make a locator, which pages, locators and elements all have."""

from typing import TYPE_CHECKING

from cdp_repl.commands.aio import Twin, face_of
from cdp_repl.commands.playwright_names import checks_keywords
from cdp_repl.errors import UsageError
from cdp_repl.page.dom.chain import (
    FRAME,
    Chain,
    LocatorBase,
    Text,
    call_source,
    chain_of,
    text_test,
)
from cdp_repl.page.dom.selector import selector_steps
from cdp_repl.wire.connection import Json

if TYPE_CHECKING:
    from cdp_repl.page.verbs._element_twin import AsyncLocator
    from cdp_repl.page.verbs.locator import Locator


def inner_chain(inner: object, what: str) -> Chain:
    """The chain of a locator that another is to search with."""
    inner = face_of(inner) if isinstance(inner, Twin) else inner
    if not isinstance(inner, LocatorBase) or (chain := chain_of(inner)).leaves_frame:
        message = f"{what} takes a locator that starts at no element and enters no frame."
        raise UsageError(message, 'Make it from the page, as in page.get_by_role("button").')
    return chain


@checks_keywords
class Locating:
    """A text is found as a part and in any case, unless `exact`; or give a compiled pattern."""

    def _narrowed(self, source: str, *steps: Json) -> "Locator":
        raise NotImplementedError

    def _by_selector(
        self,
        selector: "str | Locator | AsyncLocator",
        has_text: Text | None,
        has_not_text: Text | None,
        has: "Locator | AsyncLocator | None",
        has_not: "Locator | AsyncLocator | None",
    ) -> "Locator":
        if isinstance(selector, str):
            found = self._narrowed(call_source("locator", selector), *selector_steps(selector))
        else:
            found = self._by_locator(selector)
        if all(each is None for each in (has_text, has_not_text, has, has_not)):
            return found
        return found.filter(has_text=has_text, has_not_text=has_not_text, has=has, has_not=has_not)

    def _by_locator(self, locator: "Locator | AsyncLocator") -> "Locator":
        chain = inner_chain(locator, "Beside a selector, `locator`")
        steps = chain.steps
        if any(step["kind"] in ("nth", "and", "or", "inside") for step in steps):
            steps = ({"kind": "inside", "steps": steps},)  # so `.first` is the first in each
        return self._narrowed(call_source("locator", chain), *steps)

    def frame_locator(self, selector: str) -> "Locator":
        """The document of the <iframe> that a selector matches, for the next step to search."""
        source = call_source("frame_locator", selector)
        return self._narrowed(source, *selector_steps(selector), FRAME)

    def get_by_role(
        self,
        role: str,
        *,
        name: Text | None = None,
        exact: bool = False,
        checked: bool | None = None,
        disabled: bool | None = None,
        expanded: bool | None = None,
        pressed: bool | None = None,
        selected: bool | None = None,
        level: int | None = None,
        include_hidden: bool = False,
        within: str | None = None,
    ) -> "Locator":
        """The elements of an ARIA role, with this accessible name and in these states.

        Args:
            within: The context that a snapshot shows for it, such as the text of its row.
        """
        states = {"checked": checked, "disabled": disabled, "expanded": expanded, "level": level}
        states |= {"pressed": pressed, "selected": selected}
        wanted = {key: str(value).lower() for key, value in states.items() if value is not None}
        step: Json = {"kind": "role", "value": role, "hidden": include_hidden}
        if wanted:
            step["states"] = wanted
        if within:
            step["within"] = text_test(within, exact=exact)
        if name is not None:
            step["name"] = text_test(name, exact=exact)
        flags = {"exact": exact or None, "include_hidden": include_hidden or None, "within": within}
        return self._narrowed(call_source("get_by_role", role, name=name, **states, **flags), step)

    def get_by_text(self, text: Text, *, exact: bool = False) -> "Locator":
        """The innermost elements that hold a text."""
        return self._by_text("text", text, exact, kind="text")

    def get_by_label(self, text: Text, *, exact: bool = False) -> "Locator":
        """The controls with a label, `aria-label` or `aria-labelledby`."""
        return self._by_text("label", text, exact, kind="label")

    def get_by_placeholder(self, text: Text, *, exact: bool = False) -> "Locator":
        """The fields with a placeholder."""
        return self._by_text("placeholder", text, exact, kind="attribute", value="placeholder")

    def get_by_alt_text(self, text: Text, *, exact: bool = False) -> "Locator":
        """The images with an `alt` text."""
        return self._by_text("alt_text", text, exact, kind="attribute", value="alt")

    def get_by_title(self, text: Text, *, exact: bool = False) -> "Locator":
        """The elements with a `title`."""
        return self._by_text("title", text, exact, kind="attribute", value="title")

    def get_by_test_id(self, test_id: Text) -> "Locator":
        """The elements with this very `data-testid`."""
        step = {"kind": "attribute", "value": "data-testid", "test": text_test(test_id, exact=True)}
        return self._narrowed(call_source("get_by_test_id", test_id), step)

    def _by_text(self, what: str, text: Text, exact: bool, **step: str) -> "Locator":
        source = call_source(f"get_by_{what}", text, exact=exact or None)
        return self._narrowed(source, {**step, "test": text_test(text, exact=exact)})
