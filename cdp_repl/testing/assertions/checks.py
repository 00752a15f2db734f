"""The assertions. Their names and meanings are Playwright's, but times are in seconds."""

import re
from collections.abc import Callable, Sequence
from copy import copy
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar, cast, overload

from cdp_repl.browser.tab import Tab
from cdp_repl.commands import tab_of
from cdp_repl.errors import UsageError
from cdp_repl.files import StrPath, user_path, write_file
from cdp_repl.page.dom.chain import Chain, Text, chain_of
from cdp_repl.page.dom.handle import ElementHandle, handle_of
from cdp_repl.page.dom.locate import match_to_read, matches
from cdp_repl.page.dom.world import World
from cdp_repl.page.input.editors import value_of
from cdp_repl.page.snapshot.capture import View, take_snapshot
from cdp_repl.page.verbs.element import Element
from cdp_repl.page.verbs.getters import is_visible
from cdp_repl.page.verbs.locator import Locator, LocatorVerbs, new_locator, tab_of_locator
from cdp_repl.redaction import DEFAULT, PASSWORD_DOTS
from cdp_repl.testing.assertions import snapshot_pattern
from cdp_repl.testing.assertions.retrying import Seen, default_deadline, look_until, nearby
from cdp_repl.text import counted, printable, quoted, shortened
from cdp_repl.urls import UrlMatcher
from cdp_repl.wire.deadline import Deadline

Arguments = ParamSpec("Arguments")
Subject = TypeVar("Subject", bound="_Assertions")

_MAX_SHOWN = 300


def _negation(
    assertion: Callable[Concatenate[Subject, Arguments], None],
) -> Callable[Concatenate[Subject, Arguments], None]:
    @wraps(assertion)
    def negated(self: Subject, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
        __tracebackhide__ = True
        opposite = copy(self)
        vars(opposite).update(_wanted=False)
        assertion(opposite, *args, **kwargs)

    negated.__name__, negated.__doc__ = f"not_{assertion.__name__}", "The opposite."
    return negated


class _Assertions:
    def __init__(self, tab: Tab, target: Locator | None, message: str | None) -> None:
        self._tab, self._target, self._message = tab, target, message
        self._wanted = True

    def to_match_snapshot(self, text: str, *, timeout: float | None = None) -> None:
        """The snapshot has these lines, in this order and nested so. Others may come between."""
        __tracebackhide__ = True
        wanted = snapshot_pattern.parse(text)

        def look() -> Seen:
            if self._target and not self._only_match():
                return Seen(None, "no match")
            nodes = take_snapshot(self._tab, View(selector=self._target)).nodes
            missing = snapshot_pattern.first_missing(wanted, nodes)
            return Seen(not missing, f"no {missing}" if missing else "all of those lines")

        self._check(f"to have the {counted(len(text.strip().splitlines()), 'line')}", look, timeout)

    def to_match_screenshot(
        self,
        path: StrPath,
        *,
        full: bool = False,
        threshold: float = 0.1,
        max_diff_pixels: int = 0,
        timeout: float | None = None,
    ) -> None:
        """It looks like a PNG file. If there is none, it is written and the assertion fails.

        Args:
            full: The whole page, and not only the viewport.
            threshold: By how much of a channel's range, from 0 to 1, a pixel may differ.
            max_diff_pixels: How many pixels may differ by more.
        """
        __tracebackhide__ = True
        from cdp_repl.testing.assertions import pictures

        baseline, taken = user_path(path), [b"", b""]
        if baseline.suffix.lower() != ".png":
            raise UsageError(f"A baseline is a .png file, and {baseline.name} is not.")

        def settled() -> Seen:
            if self._target and not self._only_match():
                return Seen(None, "no match")
            taken[:] = taken[1], pictures.still_picture(self._tab, self._target, full=full)
            return Seen(taken[0] == taken[1], "a picture that keeps changing")

        def look() -> Seen:
            if (seen := settled()).holds is None:
                return seen
            diff = pictures.compare(baseline, taken[1], threshold)
            return Seen(diff.different_pixels <= max_diff_pixels, str(diff))

        if self._wanted and (pictures.is_updating() or not baseline.exists()):
            self._check("to hold still", settled, timeout)
            write_file(baseline, taken[1])
            if not pictures.is_updating():
                raise AssertionError(f"There was no baseline, so {baseline} was written. Check it.")
            return
        try:
            self._check(f"to look like {baseline}", look, timeout)
        except AssertionError as failure:
            if taken[1]:
                diff = pictures.compare(baseline, taken[1], threshold)
                failure.args = (f"{failure}\n{pictures.keep_evidence(baseline, taken[1], diff)}",)
            raise

    not_to_match_snapshot = _negation(to_match_snapshot)
    not_to_match_screenshot = _negation(to_match_screenshot)

    def _only_match(self) -> ElementHandle | None:
        assert self._target
        return match_to_read(self._tab, self._target)

    def _check(self, wanted: str, look: Callable[[], Seen], timeout: float | None) -> None:
        __tracebackhide__ = True
        until = default_deadline(self._tab) if timeout is None else Deadline.after(timeout)
        seen = look_until(self._tab, look, self._wanted, until)
        if seen.holds is self._wanted:
            return
        lines = [self._message] if self._message else []
        lines += [f"Expected {self._target or 'the page'} {'not ' * (not self._wanted)}{wanted}"]
        lines += [f"  last seen, after {until}: {seen.text}"]
        if around := nearby(self._tab, chain_of(self._target) if self._target else None):
            lines += ["  nearby:", around]
        raise AssertionError(printable(DEFAULT.text("\n".join(lines))))


class PageAssertions(_Assertions):
    """What `expect(page)` gives. Each assertion has a `not_` twin."""

    def to_have_title(self, title: Text, *, timeout: float | None = None) -> None:
        """Its title is this text, or has this pattern in it."""
        __tracebackhide__ = True

        def look() -> Seen:
            now = str(World.of(self._tab.main_frame).call("title"))
            return Seen(_fits(_tidy(now), _tidy(title)), _shown(now))

        self._check(f"to have the title {_shown(title)}", look, timeout)

    def to_have_url(self, url: Text, *, timeout: float | None = None) -> None:
        """Its URL is this one, or matches this glob or regular expression. A path has any host."""
        __tracebackhide__ = True
        matches = UrlMatcher(url, exact=True)

        def look() -> Seen:
            now = self._tab.url
            return Seen(matches(now), _shown(now))

        self._check(f"to have the URL {_shown(url)}", look, timeout)

    not_to_have_title = _negation(to_have_title)
    not_to_have_url = _negation(to_have_url)


class LocatorAssertions(_Assertions):
    """What `expect(locator)` gives. Each assertion has a `not_` twin.

    Several matches fail all but `to_have_count` and those that are given a list of texts.
    """

    def to_be_visible(self, *, timeout: float | None = None) -> None:
        """It is drawn, with an area."""
        __tracebackhide__ = True
        self._check("to be visible", lambda: self._visibility(True), timeout)

    def to_be_hidden(self, *, timeout: float | None = None) -> None:
        """It is not visible, or not there."""
        __tracebackhide__ = True
        self._check("to be hidden", lambda: self._visibility(False), timeout)

    def to_be_enabled(self, *, timeout: float | None = None) -> None:
        """Neither HTML nor ARIA disables it."""
        __tracebackhide__ = True
        self._state("isEnabled", True, "enabled", "disabled", timeout)

    def to_be_disabled(self, *, timeout: float | None = None) -> None:
        """HTML or ARIA disables it."""
        __tracebackhide__ = True
        self._state("isEnabled", False, "disabled", "enabled", timeout)

    def to_be_checked(self, *, checked: bool = True, timeout: float | None = None) -> None:
        """A checkbox, radio button or switch is set."""
        __tracebackhide__ = True
        words = ("checked", "unchecked") if checked else ("unchecked", "checked")
        self._state("isChecked", checked, *words, timeout)

    def to_be_focused(self, *, timeout: float | None = None) -> None:
        """It has the keyboard's focus."""
        __tracebackhide__ = True
        self._state("isFocused", True, "focused", "not focused", timeout)

    def to_have_text(self, text: Text | Sequence[Text], *, timeout: float | None = None) -> None:
        """It shows this text, apart from spacing, or this pattern. A list is for all matches."""
        __tracebackhide__ = True
        self._check(f"to have the text {_shown(text)}", lambda: self._texts(text, True), timeout)

    def to_contain_text(self, text: Text | Sequence[Text], *, timeout: float | None = None) -> None:
        """It shows this text among other. A list is for some of the matches, in order."""
        __tracebackhide__ = True
        self._check(
            f"to contain the text {_shown(text)}", lambda: self._texts(text, False), timeout
        )

    def to_have_value(self, value: Text, *, timeout: float | None = None) -> None:
        """A field has this value, or one with this pattern in it."""
        __tracebackhide__ = True

        def look() -> Seen:
            if not (element := self._only_match()):
                return Seen(None, "no match")
            if not isinstance(now := value_of(element), str):
                return Seen(None, "no field" if now is None else f"several values: {_shown(now)}")
            if now == PASSWORD_DOTS:
                return Seen(None if value else False, "a password, which is never read")
            return Seen(_fits(now, value), _shown(now))

        self._check(f"to have the value {_shown(value)}", look, timeout)

    def to_have_attribute(
        self, name: str, value: Text | None = None, *, timeout: float | None = None
    ) -> None:
        """It has an attribute, with this value if one is given."""
        __tracebackhide__ = True

        def judge(now: str | None) -> Seen:
            if now is None:
                return Seen(False, "no such attribute")
            return Seen(value is None or _fits(now, value), _shown(now))

        wanted = f"to have the attribute {name}" + ("" if value is None else f"={_shown(value)}")
        self._check(wanted, self._reading(judge, "getAttribute", name), timeout)

    def to_have_count(self, count: int, *, timeout: float | None = None) -> None:
        """So many elements match."""
        __tracebackhide__ = True

        def look() -> Seen:
            assert self._target
            total = matches(self._tab, self._target, 0).total
            return Seen(total == count, counted(total, "element"))

        self._check(f"to match {counted(count, 'element')}", look, timeout)

    not_to_be_visible = _negation(to_be_visible)
    not_to_be_hidden = _negation(to_be_hidden)
    not_to_be_enabled = _negation(to_be_enabled)
    not_to_be_disabled = _negation(to_be_disabled)
    not_to_be_checked = _negation(to_be_checked)
    not_to_be_focused = _negation(to_be_focused)
    not_to_have_text = _negation(to_have_text)
    not_to_contain_text = _negation(to_contain_text)
    not_to_have_value = _negation(to_have_value)
    not_to_have_attribute = _negation(to_have_attribute)
    not_to_have_count = _negation(to_have_count)

    def _visibility(self, wanted: bool) -> Seen:
        if not (element := self._only_match()):
            return Seen(not wanted, "no match")
        visible = is_visible(element)
        return Seen(visible is wanted, f"{element}, {'visible' if visible else 'hidden'}")

    def _reading(self, judge: Callable[[Any], Seen], *call: Any) -> Callable[[], Seen]:
        def look() -> Seen:
            element = self._only_match()
            return judge(element.call(*call)) if element else Seen(None, "no match")

        return look

    def _state(
        self, function: str, wanted: bool, word: str, other: str, timeout: float | None
    ) -> None:
        __tracebackhide__ = True

        def judge(now: bool | str | None) -> Seen:
            if now is None:
                return Seen(None, f"an element that cannot be {word}")
            return Seen(
                now is wanted, word if now is wanted else "mixed" if now == "mixed" else other
            )

        self._check(f"to be {word}", self._reading(judge, function), timeout)

    def _texts(self, wanted: Text | Sequence[Text], whole: bool) -> Seen:
        def fits(readings: list[str], text: Text) -> bool:
            text = _tidy(text)
            if isinstance(text, str) and not whole:
                return any(text in _tidy(now) for now in readings)
            return any(_fits(_tidy(now), text) for now in readings)

        if isinstance(wanted, str | re.Pattern):
            judge = self._reading(
                lambda now: Seen(fits(now, wanted), _shown(now[0])), "textReadings"
            )
            return judge()
        assert self._target
        texts = [
            each.call("textReadings") for each in matches(self._tab, self._target, None).elements
        ]
        shown = _shown([_tidy(readings[0]) for readings in texts])
        if whole:
            return Seen(len(texts) == len(wanted) and all(map(fits, texts, wanted)), shown)
        rest = iter(texts)
        return Seen(all(any(fits(now, text) for now in rest) for text in wanted), shown)


@overload
def expect(subject: Locator | Element, message: str | None = None) -> LocatorAssertions: ...
@overload
def expect(subject: LocatorVerbs, message: str | None = None) -> PageAssertions: ...
def expect(subject: object, message: str | None = None) -> LocatorAssertions | PageAssertions:
    """Assertions about a page, a locator or an element, which retry for 5 s or `timeout=` seconds.

    Args:
        message: A line to put before a failure's.
    """
    if isinstance(subject, Element):
        handle = handle_of(subject)
        subject = new_locator(handle.tab.browser, handle.tab, Chain(handle))
    if isinstance(subject, Locator):
        return LocatorAssertions(tab_of_locator(subject), subject, message)
    if isinstance(subject, LocatorVerbs):
        return PageAssertions(tab_of(subject), None, message)
    problem = f"`expect` takes a page, a locator or an element, not a {type(subject).__name__}."
    raise UsageError(problem, 'As in: expect(page.locator("h1")).to_have_text("Cart")')


Tidied = TypeVar("Tidied", bound=Text)


def _tidy(text: Tidied) -> Tidied:
    return cast(Tidied, " ".join(text.split())) if isinstance(text, str) else text


def _fits(now: str, wanted: Text) -> bool:
    return now == wanted if isinstance(wanted, str) else bool(wanted.search(now))


def _shown(value: Text | Sequence[Text]) -> str:
    if isinstance(value, str):
        return quoted(shortened(value, _MAX_SHOWN))
    if isinstance(value, re.Pattern):
        return f"/{value.pattern}/"
    return shortened(f"[{', '.join(map(_shown, value))}]", 2 * _MAX_SHOWN)
