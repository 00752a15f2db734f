"""The assertions about a locator or an element."""

import re
from collections.abc import Callable, Sequence
from typing import Any, Literal

from cdp_repl.commands.playwright_names import checks_keywords, redirects
from cdp_repl.errors import UsageError
from cdp_repl.page.dom.chain import Chain, Text
from cdp_repl.page.dom.internals import read_internals
from cdp_repl.page.dom.listeners import find_click_listeners
from cdp_repl.page.dom.locate import matches, read_matches
from cdp_repl.page.input.editors import value_of
from cdp_repl.page.verbs.getters import is_visible
from cdp_repl.redaction import PASSWORD_DOTS
from cdp_repl.testing.assertions.base import Assertions, negation
from cdp_repl.testing.assertions.retrying import Seen
from cdp_repl.testing.assertions.texts import shown, text_test, tidy, value_test
from cdp_repl.text import counted
from cdp_repl.wire.deadline import Duration

Texts = Text | Sequence[Text]
Test = Callable[[Any], bool]

_PASSWORD = "a password, which is never read"


@redirects
@checks_keywords
class LocatorAssertions(Assertions):
    """What `expect(locator)` gives. Each assertion has a `not_` twin.

    Several matches fail all but `to_have_count` and those that are given a list for the matches.
    """

    def to_be_attached(self, *, attached: bool = True, timeout: Duration | None = None) -> None:
        """It is in the page, visible or not."""
        __tracebackhide__ = True

        def look() -> Seen:
            element = self._only_match()
            return Seen(bool(element) == attached, str(element or "no match"))

        self._check(f"to be {'attached' if attached else 'detached'}", look, timeout)

    def to_be_visible(self, *, visible: bool = True, timeout: Duration | None = None) -> None:
        """It is drawn, with an area."""
        __tracebackhide__ = True

        def look() -> Seen:
            if not (element := self._only_match()):
                return Seen(not visible, "no match")
            now = is_visible(element)
            return Seen(now == visible, f"{element}, {'visible' if now else 'hidden'}")

        self._check(f"to be {'visible' if visible else 'hidden'}", look, timeout)

    def to_be_hidden(self, *, timeout: Duration | None = None) -> None:
        """It is not visible, or not there."""
        __tracebackhide__ = True
        self.to_be_visible(visible=False, timeout=timeout)

    def to_be_in_viewport(self, *, ratio: float = 0, timeout: Duration | None = None) -> None:
        """Some of it is in the viewport: at least this share, from 0 to 1."""
        __tracebackhide__ = True
        if not 0 <= ratio <= 1:
            raise UsageError(f"A ratio cannot be {ratio}.", "Give a number from 0 to 1.")

        def look() -> Seen:
            if not (element := self._only_match()):
                return Seen(False, "no match")
            if (now := element.call("viewportRatio")) is None:
                return Seen(None, "a page that draws nothing, as in a hidden tab")
            return Seen(now > 0 and now > ratio - 1e-9, f"{now:.0%} of it in view")

        self._check(f"to be {f'{ratio:.0%} ' if ratio else ''}in the viewport", look, timeout)

    def to_be_enabled(self, *, enabled: bool = True, timeout: Duration | None = None) -> None:
        """Neither HTML nor ARIA disables it."""
        __tracebackhide__ = True
        self._state("isEnabled", enabled, "enabled", "disabled", timeout)

    def to_be_disabled(self, *, timeout: Duration | None = None) -> None:
        """HTML or ARIA disables it."""
        __tracebackhide__ = True
        self.to_be_enabled(enabled=False, timeout=timeout)

    def to_be_editable(self, *, editable: bool = True, timeout: Duration | None = None) -> None:
        """A field is enabled, and not read-only."""
        __tracebackhide__ = True
        self._state("isEditable", editable, "editable", "read-only or disabled", timeout)

    def to_be_checked(
        self, *, checked: bool = True, indeterminate: bool = False, timeout: Duration | None = None
    ) -> None:
        """A checkbox, radio button or switch is set; with `indeterminate`, it is partly set."""
        __tracebackhide__ = True
        if indeterminate and not checked:
            raise UsageError("Give `checked` or `indeterminate`, not both.")
        wanted = "mixed" if indeterminate else checked
        self._state("isChecked", wanted, "checked", "unchecked", timeout)

    def to_be_focused(self, *, timeout: Duration | None = None) -> None:
        """It has the keyboard's focus."""
        __tracebackhide__ = True
        self._state("isFocused", True, "focused", "not focused", timeout)

    def to_be_empty(self, *, timeout: Duration | None = None) -> None:
        """A field has no value, or any other element has no text."""
        __tracebackhide__ = True

        def judge(now: bool | str) -> Seen:
            if isinstance(now, str):
                return Seen(not tidy(now), shown(tidy(now)))
            return Seen(not now, f"a field with {'a' if now else 'no'} value")

        self._check("to be empty", self._reading(judge, "contentOf"), timeout)

    def to_have_text(
        self,
        text: Texts,
        *,
        ignore_case: bool | None = None,
        use_inner_text: bool = False,
        timeout: Duration | None = None,
    ) -> None:
        """Its text, as drawn or as in the DOM, is this one or has this pattern in it.

        Spacing and invisible characters do not count. A list is for all of the matches.

        Args:
            use_inner_text: Go only by the text as it is drawn.
        """
        __tracebackhide__ = True
        look = self._texts(text, ignore_case, use_inner_text, whole=True)
        self._check(f"to have the text {shown(text)}", look, timeout)

    def to_contain_text(
        self,
        text: Texts,
        *,
        ignore_case: bool | None = None,
        use_inner_text: bool = False,
        timeout: Duration | None = None,
    ) -> None:
        """As `to_have_text`, for a part of its text. A list is for some matches, in order."""
        __tracebackhide__ = True
        look = self._texts(text, ignore_case, use_inner_text, whole=False)
        self._check(f"to contain the text {shown(text)}", look, timeout)

    def to_have_value(self, value: Text, *, timeout: Duration | None = None) -> None:
        """A field has this value, or one with this pattern in it."""
        __tracebackhide__ = True
        fits = value_test(value)

        def look() -> Seen:
            if not (element := self._only_match()):
                return Seen(None, "no match")
            if not isinstance(now := value_of(element), str):
                return Seen(None, "no field" if now is None else f"several values: {shown(now)}")
            if now == PASSWORD_DOTS:
                return Seen(None if value else False, _PASSWORD)
            return Seen(fits(now), shown(now))

        self._check(f"to have the value {shown(value)}", look, timeout)

    def to_have_values(self, values: Sequence[Text], *, timeout: Duration | None = None) -> None:
        """The chosen options of a multiple <select> have these values, in this order."""
        __tracebackhide__ = True
        if isinstance(values, str | re.Pattern):
            raise UsageError("`to_have_values` takes a list.", "For one value, use to_have_value.")
        tests = [value_test(each) for each in values]

        def judge(now: object) -> Seen:
            if not isinstance(now, list):
                return Seen(None, "no <select> with `multiple`")
            return Seen(_all_fit(tests, now), shown(now))

        wanted = f"to have the values {shown(values)}"
        self._check(wanted, self._reading(judge, "getValue"), timeout)

    def to_have_attribute(
        self,
        name: str,
        value: Text | None = None,
        *,
        ignore_case: bool | None = None,
        timeout: Duration | None = None,
    ) -> None:
        """It has an attribute, with this value if one is given."""
        __tracebackhide__ = True
        fits = None if value is None else value_test(value, ignore_case)

        def judge(now: str | None) -> Seen:
            if now is None:
                return Seen(False, "no such attribute")
            if now == PASSWORD_DOTS and value:
                return Seen(None, _PASSWORD)
            return Seen(not fits or fits(now), shown(now))

        wanted = f"to have the attribute {name}" + ("" if value is None else f"={shown(value)}")
        self._check(wanted, self._reading(judge, "getAttribute", name), timeout)

    def to_have_id(self, id: Text, *, timeout: Duration | None = None) -> None:
        """It has this id, or one with this pattern in it."""
        __tracebackhide__ = True
        fits = value_test(id)
        look = self._reading(
            lambda now: Seen(fits(now or ""), shown(now or "")), "getAttribute", "id"
        )
        self._check(f"to have the id {shown(id)}", look, timeout)

    def to_have_class(self, expected: Texts, *, timeout: Duration | None = None) -> None:
        """Its whole `class` attribute is this, or has this pattern. A list is for all matches."""
        __tracebackhide__ = True
        look = self._each(expected, value_test, "classAttribute", str)
        self._check(f"to have the class {shown(expected)}", look, timeout)

    def to_contain_class(
        self, expected: str | Sequence[str], *, timeout: Duration | None = None
    ) -> None:
        """It has these classes, which spaces separate, among others. A list is for all matches."""
        __tracebackhide__ = True

        def test(wanted: Text) -> Test:
            if not isinstance(wanted, str) or not wanted.split():
                hint = "For a pattern, or for no class, use to_have_class."
                raise UsageError("`to_contain_class` takes the names of classes.", hint)
            return lambda now: set(wanted.split()) <= set(now.split())

        look = self._each(expected, test, "classAttribute", str)
        self._check(f"to contain the class {shown(expected)}", look, timeout)

    def to_have_css(
        self,
        name: str,
        value: Text,
        *,
        pseudo: Literal["before", "after"] | None = None,
        timeout: Duration | None = None,
    ) -> None:
        """A CSS property has this computed value, such as "rgb(255, 0, 0)" for red."""
        __tracebackhide__ = True
        if pseudo not in (None, "before", "after"):
            raise UsageError(f"`pseudo` cannot be {pseudo!r}.", 'Give "before" or "after".')
        fits = value_test(value)

        def judge(now: str | None) -> Seen:
            if now is None:
                hint = "Spell it as a style sheet does, such as background-color."
                raise UsageError(f"CSS has no property {shown(name)}.", hint)
            return Seen(fits(now), shown(now))

        look = self._reading(judge, "cssValue", name, pseudo)
        self._check(f"to have the CSS {name}: {shown(value)}", look, timeout)

    def to_have_role(self, role: str, *, timeout: Duration | None = None) -> None:
        """It has this ARIA role, as `get_by_role` reads roles."""
        __tracebackhide__ = True

        def look() -> Seen:
            if not (element := self._only_match()):
                return Seen(None, "no match")
            # A search refuses a role that does not exist, and suggests one.
            matches(self._tab, Chain(element, ({"kind": "role", "value": role},)), 0)
            find_click_listeners(element.document)
            read_internals(element.world)
            now = element.call("roleReadings")
            return Seen(element.world.call("knownRole", role) in now, shown(now[0]))

        self._check(f"to have the role {shown(role)}", look, timeout)

    def to_have_accessible_name(
        self, name: Text, *, ignore_case: bool | None = None, timeout: Duration | None = None
    ) -> None:
        """It has this accessible name, with or without the capitals that CSS gives it."""
        __tracebackhide__ = True
        fits = text_test(name, ignore_case)

        def look() -> Seen:
            if not (element := self._only_match()):
                return Seen(None, "no match")
            read_internals(element.world)
            now = element.call("nameReadings")
            return Seen(fits(now), shown(now[0]))

        self._check(f"to have the accessible name {shown(name)}", look, timeout)

    def to_have_count(self, count: int, *, timeout: Duration | None = None) -> None:
        """So many elements match."""
        __tracebackhide__ = True
        if not isinstance(count, int) or count < 0:
            raise UsageError(f"A count cannot be {count!r}.", "Give a whole number, 0 or more.")

        def look() -> Seen:
            assert self._target
            total = matches(self._tab, self._target, 0).total
            return Seen(total == count, counted(total, "element"))

        self._check(f"to match {counted(count, 'element')}", look, timeout)

    not_to_be_attached = negation(to_be_attached)
    not_to_be_visible = negation(to_be_visible)
    not_to_be_hidden = negation(to_be_hidden)
    not_to_be_in_viewport = negation(to_be_in_viewport)
    not_to_be_enabled = negation(to_be_enabled)
    not_to_be_disabled = negation(to_be_disabled)
    not_to_be_editable = negation(to_be_editable)
    not_to_be_checked = negation(to_be_checked)
    not_to_be_focused = negation(to_be_focused)
    not_to_be_empty = negation(to_be_empty)
    not_to_have_text = negation(to_have_text)
    not_to_contain_text = negation(to_contain_text)
    not_to_have_value = negation(to_have_value)
    not_to_have_values = negation(to_have_values)
    not_to_have_attribute = negation(to_have_attribute)
    not_to_have_id = negation(to_have_id)
    not_to_have_class = negation(to_have_class)
    not_to_contain_class = negation(to_contain_class)
    not_to_have_css = negation(to_have_css)
    not_to_have_role = negation(to_have_role)
    not_to_have_accessible_name = negation(to_have_accessible_name)
    not_to_have_count = negation(to_have_count)

    def _reading(self, judge: Callable[[Any], Seen], *call: Any) -> Callable[[], Seen]:
        def look() -> Seen:
            element = self._only_match()
            return judge(element.call(*call)) if element else Seen(None, "no match")

        return look

    def _state(
        self, function: str, wanted: bool | str, on: str, off: str, timeout: Duration | None
    ) -> None:
        __tracebackhide__ = True
        words = {True: on, False: off, "mixed": "mixed"}

        def judge(now: bool | str | None) -> Seen:
            if now is None:
                return Seen(None, f"an element that cannot be {on}")
            return Seen(now == wanted, words[now])

        self._check(f"to be {words[wanted]}", self._reading(judge, function), timeout)

    def _each(
        self,
        wanted: Texts,
        test_for: Callable[[Text], Test],
        function: str,
        text_of: Callable[[Any], str],
        fit: Callable[[list[Test], list[Any]], bool] | None = None,
    ) -> Callable[[], Seen]:
        """A look at what `function` reads: of the one match or, for a list, of each match."""
        if isinstance(wanted, str | re.Pattern) or not isinstance(wanted, Sequence):
            test = test_for(wanted)
            return self._reading(lambda now: Seen(test(now), shown(text_of(now))), function)
        tests = [test_for(each) for each in wanted]

        def look() -> Seen:
            assert self._target
            now = read_matches(self._tab, self._target, function)
            return Seen((fit or _all_fit)(tests, now), shown([*map(text_of, now)]))

        return look

    def _texts(
        self, wanted: Texts, ignore_case: bool | None, drawn_only: bool, *, whole: bool
    ) -> Callable[[], Seen]:
        count = 2 if drawn_only else 3

        def test_for(text: Text) -> Test:
            fits = text_test(text, ignore_case, whole=whole)
            return lambda readings: fits(readings[:count])

        def text_of(readings: list[str]) -> str:
            """The drawn text, unless it is the DOM's that fails a negation."""
            if not self._wanted and isinstance(wanted, str | re.Pattern):
                return tidy(next((x for x in readings if test_for(wanted)([x])), readings[0]))
            return tidy(readings[0])

        return self._each(wanted, test_for, "textReadings", text_of, None if whole else _some_fit)


def _all_fit(tests: list[Test], values: list[Any]) -> bool:
    return len(tests) == len(values) and all(
        test(value) for test, value in zip(tests, values, strict=True)
    )


def _some_fit(tests: list[Test], values: list[Any]) -> bool:
    """Each test passes for a later value than the one before it."""
    rest = iter(values)
    return all(any(map(test, rest)) for test in tests)
