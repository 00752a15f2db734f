"""What the assertions of pages and of locators share: negation, retrying, failing and pictures."""

from collections.abc import Callable
from copy import copy
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from cdp_repl.browser.tab import Tab
from cdp_repl.commands import ActionLog
from cdp_repl.errors import UsageError
from cdp_repl.files import StrPath, user_path, write_file
from cdp_repl.page.dom.chain import chain_of
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.locate import match_to_read
from cdp_repl.page.snapshot.capture import View, take_snapshot
from cdp_repl.page.verbs.locator import Locator
from cdp_repl.redaction import DEFAULT
from cdp_repl.testing.assertions import snapshot_pattern
from cdp_repl.testing.assertions.retrying import Seen, default_deadline, look_until, nearby
from cdp_repl.testing.assertions.soft import fail_softly
from cdp_repl.text import counted, printable
from cdp_repl.wire.deadline import Deadline, Duration, checked_seconds

Arguments = ParamSpec("Arguments")
Subject = TypeVar("Subject", bound="Assertions")


def negation(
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


class Assertions:
    def __init__(self, tab: Tab, target: Locator | None, message: str | None, soft: bool) -> None:
        self._tab, self._target, self._message, self._soft = tab, target, message, soft
        self._wanted = True

    def to_match_snapshot(self, text: str, *, timeout: Duration | None = None) -> None:
        """The snapshot has these lines, in this order and nested so. Others may come between."""
        __tracebackhide__ = True
        # A snapshot has only the drawn name, and capitals by CSS must not pass a negation.
        wanted = snapshot_pattern.parse(text, in_any_case=not self._wanted)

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
        timeout: Duration | None = None,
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
            if not (failure := self._failure("to hold still", settled, timeout)):
                write_file(baseline, taken[1])
                if not pictures.is_updating():
                    failure = f"There was no baseline, so {baseline} was written. Check it."
        elif (failure := self._failure(f"to look like {baseline}", look, timeout)) and taken[1]:
            diff = pictures.compare(baseline, taken[1], threshold)
            failure += f"\n{pictures.keep_evidence(baseline, taken[1], diff)}"
        self._report(failure)

    not_to_match_snapshot = negation(to_match_snapshot)
    not_to_match_screenshot = negation(to_match_screenshot)

    def _only_match(self) -> ElementHandle | None:
        assert self._target
        return match_to_read(self._tab, self._target)

    def _check(self, wanted: str, look: Callable[[], Seen], timeout: Duration | None) -> None:
        __tracebackhide__ = True
        self._report(self._failure(wanted, look, timeout))

    def _failure(
        self, wanted: str, look: Callable[[], Seen], timeout: Duration | None
    ) -> str | None:
        """Why the assertion did not hold in time; None as soon as it does."""
        __tracebackhide__ = True
        seconds = checked_seconds(timeout)
        until = default_deadline(self._tab) if seconds is None else Deadline.after(seconds)
        claim = f"{self._target or 'the page'} {'' if self._wanted else 'not '}{wanted}"
        with self._tab.browser.state(ActionLog).checking(claim, self._tab.id) as check:
            seen = look_until(self._tab, look, self._wanted, until)
            if seen.holds is not self._wanted:
                check.failure = self._explained(claim, seen, until)
        return check.failure or None

    def _explained(self, claim: str, seen: Seen, until: Deadline) -> str:
        lines = [self._message] if self._message else []
        lines += [f"Expected {claim}", f"  last seen, after {until}: {seen.text}"]
        if around := nearby(self._tab, chain_of(self._target) if self._target else None):
            lines += ["  nearby:", around]
        return printable(DEFAULT.text("\n".join(lines)))

    def _report(self, failure: str | None) -> None:
        __tracebackhide__ = True
        if failure and self._soft:
            fail_softly(failure)
        elif failure:
            raise AssertionError(failure)
