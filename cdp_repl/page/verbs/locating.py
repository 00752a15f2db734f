"""The methods that make a lazy locator, which pages, locators and elements all have."""

import re
from typing import TYPE_CHECKING

from cdp_repl.errors import UsageError
from cdp_repl.page.dom.chain import Text, selector_step, text_test
from cdp_repl.page.dom.locator import parse_selector
from cdp_repl.page.dom.refs import as_ref
from cdp_repl.text import quoted
from cdp_repl.wire.connection import Json

if TYPE_CHECKING:
    from cdp_repl.page.verbs.lazy_locator import LazyLocator


def call_source(method: str, *args: object, **options: object) -> str:
    """A call as it would be typed, without the options that are None."""
    named = (f"{name}={_source(value)}" for name, value in options.items() if value is not None)
    return f"{method}({', '.join([*map(_source, args), *named])})"


def _source(value: object) -> str:
    if isinstance(value, re.Pattern):
        flags = " | ".join(f"re.{flag.name}" for flag in re.RegexFlag(value.flags & ~re.UNICODE))
        return f"re.compile({quoted(value.pattern)}{f', {flags}' if flags else ''})"
    return quoted(value) if type(value) is str else str(value)


class Locating:
    """A text is found as a part and in any case, unless `exact`; or give a compiled pattern."""

    def _narrowed(self, source: str, *steps: Json) -> "LazyLocator":
        raise NotImplementedError

    def _by_selector(self, selector: str, has_text: Text | None) -> "LazyLocator":
        if not isinstance(selector, str) or as_ref(selector):
            hint = 'A ref names one element already: use `page.query("@e3")`.'
            raise UsageError("A locator takes CSS, text=... or xpath=....", hint)
        found = self._narrowed(
            call_source("locator", selector), selector_step(parse_selector(selector))
        )
        return found if has_text is None else found.filter(has_text=has_text)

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
    ) -> "LazyLocator":
        """The elements of an ARIA role, with this accessible name and in these states."""
        states = {"checked": checked, "disabled": disabled, "expanded": expanded, "level": level}
        states |= {"pressed": pressed, "selected": selected}
        wanted = [f"{key}={value}".lower() for key, value in states.items() if value is not None]
        step: Json = {"kind": "role", "value": role, "states": wanted, "hidden": include_hidden}
        if name is not None:
            step["name"] = text_test(name, exact=exact)
        flags = {"exact": exact or None, "include_hidden": include_hidden or None}
        return self._narrowed(call_source("get_by_role", role, name=name, **states, **flags), step)

    def get_by_text(self, text: Text, *, exact: bool = False) -> "LazyLocator":
        """The innermost elements that hold a text."""
        return self._by_text("text", text, exact, kind="text")

    def get_by_label(self, text: Text, *, exact: bool = False) -> "LazyLocator":
        """The controls with a label, `aria-label` or `aria-labelledby`."""
        return self._by_text("label", text, exact, kind="label")

    def get_by_placeholder(self, text: Text, *, exact: bool = False) -> "LazyLocator":
        """The fields with a placeholder."""
        return self._by_text("placeholder", text, exact, kind="attribute", value="placeholder")

    def get_by_alt_text(self, text: Text, *, exact: bool = False) -> "LazyLocator":
        """The images with an `alt` text."""
        return self._by_text("alt_text", text, exact, kind="attribute", value="alt")

    def get_by_title(self, text: Text, *, exact: bool = False) -> "LazyLocator":
        """The elements with a `title`."""
        return self._by_text("title", text, exact, kind="attribute", value="title")

    def get_by_test_id(self, test_id: Text) -> "LazyLocator":
        """The elements with this very `data-testid`."""
        step = {"kind": "attribute", "value": "data-testid", "test": text_test(test_id, exact=True)}
        return self._narrowed(call_source("get_by_test_id", test_id), step)

    def _by_text(self, what: str, text: Text, exact: bool, **step: str) -> "LazyLocator":
        source = call_source(f"get_by_{what}", text, exact=exact or None)
        return self._narrowed(source, {**step, "test": text_test(text, exact=exact)})
