"""Waiting for the page."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Literal

from cdp_repl.browser.activity import TabActivity
from cdp_repl.browser.frames import Frame
from cdp_repl.browser.quiet import QUIET_SECONDS, NetworkWatch, described
from cdp_repl.browser.tab import Tab
from cdp_repl.commands import Milliseconds, PageHandle, verb
from cdp_repl.errors import CDPError, DialogOpen, JavaScriptError, StaleRef, Timeout, UsageError
from cdp_repl.page.dom.closed_roots import find_closed_roots
from cdp_repl.page.dom.handle import ElementHandle, frame_owner
from cdp_repl.page.dom.locate import Target, matches, parse_target
from cdp_repl.page.dom.world import World
from cdp_repl.page.objects.evaluate import evaluate
from cdp_repl.page.verbs.getters import is_visible
from cdp_repl.render import Done, as_json
from cdp_repl.text import quoted, shortened
from cdp_repl.urls import UrlMatcher
from cdp_repl.wire.deadline import TICK, NotYet, current_deadline, pause, retry

State = Literal["visible", "hidden", "attached", "detached"]
Load = Literal["load", "domcontentloaded", "networkidle"]

LIFECYCLE = {"load": "load", "domcontentloaded": "DOMContentLoaded", "networkidle": "load"}


def _not_yet(problem: str, hint: str = "") -> NotYet:
    return NotYet(Timeout(f"Timed out: {problem}.", hint))


class WaitVerbs(PageHandle):
    @verb(
        "wait",
        group="Wait",
        does="read",
        does_with={"fn": "eval"},
        guard="watch",
        loads_url=False,
        brief="Wait for an element (or target in ms), a text, part of a url, truthy "
        "JavaScript (fn), a load state, or text unchanged for `stable` ms. timeout: ms.",
    )
    def wait(
        self,
        target: Annotated[Target | float | None, Milliseconds] = None,
        *,
        state: State | None = None,
        text: str | None = None,
        url: str | None = None,
        fn: str | None = None,
        load: Load | None = None,
        stable: Annotated[float | None, Milliseconds] = None,
        timeout: Annotated[float | None, Milliseconds] = None,
    ) -> Done:
        """Wait for an element, a text, a URL, a script or a load state; or for a time.

        Several conditions must all hold at once. They are watched across navigations.

        Args:
            target: A ref or a selector; or a time, in milliseconds (seconds in Python).
            state: What the element, or the text, should be; by default visible.
            text: Text that shows in the page, its shadow roots or its frames, in any case.
            url: A part of the URL, or a glob such as **/orders/*.
            fn: JavaScript that gives a truthy value.
            load: `networkidle` is half a second with no request and no unanswered socket frame.
            stable: Until the text of the elements, or of the page, has not changed for this long.
            timeout: The deadline.
        """
        tab, began = self._tab, time.monotonic()
        if isinstance(target, int | float):
            if any(each is not None for each in (state, text, url, fn, load, stable)):
                raise UsageError(
                    "A time cannot be combined with another condition.", "Use --timeout MS."
                )
            until = current_deadline(tab.browser.settings.timeout)
            if not until.is_default and target > until.remaining + TICK:
                message = f"A wait of {target:g} s does not fit in the deadline of {until}."
                raise Timeout(message, "Wait for less, or allow more time with `--timeout MS`.")
            pause(target)
            return Done(f"Waited {target:g} s")
        if state and target is None and text is None:
            raise UsageError(
                "--state needs a SEL or --text.", "As in: wait .spinner --state hidden"
            )
        if "" in (text, url, fn):
            raise UsageError("The condition is empty, and so would always be true.")
        if stable is not None and (stable <= 0 or (target and state in ("hidden", "detached"))):
            message = "--stable needs a time above 0, and an element that is there."
            raise UsageError(message, "As in: wait .reply --stable 1000")
        checks: list[Callable[[], str]] = []
        if url is not None:
            matches_url = UrlMatcher(url)
            checks.append(lambda: _has_url(tab, matches_url))
        if load is not None:
            checks.append(lambda: has_loaded(tab, load, began))
        if target is not None:
            checks.append(lambda: _has_element(tab, target, state or "visible"))
        if text is not None:
            checks.append(lambda: _has_text(tab, text, state in ("hidden", "detached")))
        if fn is not None:
            checks.append(lambda: _holds(tab, fn))
        if stable is not None:
            checks.append(_StableText(tab, target, stable).check)
        if not checks:
            hint = "Give a SEL, a time, or one of --text, --url, --fn, --load and --stable."
            raise UsageError("`wait` needs something to wait for.", hint)

        is_attended = False

        def check_all() -> list[str]:
            nonlocal is_attended
            # It stays set, as a view that is scrolled out of sight stops watching.
            is_attended |= bool(tab.browser.viewers) and tab is tab.browser.active
            try:
                tab.check_usable()
                return [check() for check in checks]
            except DialogOpen as dialog:
                if is_attended:  # the live view shows it to a person, who may answer
                    raise NotYet(dialog) from None
                raise

        found = "; ".join(retry(check_all))
        return Done(found[0].upper() + found[1:], seconds=round(time.monotonic() - began, 3))


class _StableText:
    """The text of a target's matches, or of the page, and when it last changed."""

    def __init__(self, tab: Tab, target: Target | None, seconds: float) -> None:
        self._tab, self._target, self._seconds = tab, target, seconds
        self._texts: list[str] | None = None
        self._since = 0.0

    def check(self) -> str:
        texts, asked = None, time.monotonic()
        with suppress(StaleRef):
            if found := matches(self._tab, self._target or ":root", None).elements:
                texts = found[0].world.call("readEach", [each.id for each in found], "innerText")
        # An element that was replaced between the two calls says nothing of the text.
        if texts is not None and texts != self._texts:
            self._texts, self._since = texts, time.monotonic()
        what = "its text" if self._target else "the page's text"
        if texts is None or asked - self._since < self._seconds:
            raise _not_yet(f"{what} has not stayed the same for {self._seconds:g} s")
        empty = "" if "".join(texts).strip() else ", and is empty"
        return (
            f"{what} has not changed for {self._seconds:g} s{empty}{requests_in_flight(self._tab)}"
        )


def _has_url(tab: Tab, matches_url: UrlMatcher) -> str:
    if not matches_url(url := tab.scope.url):
        pattern = quoted(matches_url.text)
        raise _not_yet(f"the URL is {shortened(url, 200)}, which does not match {pattern}")
    return f"the URL is {tab.shown(url)}"


def has_loaded(tab: Tab, load: Load, since: float) -> str:
    if load not in LIFECYCLE:
        raise UsageError(f"There is no load state {load!r}.", f"Use {', '.join(LIFECYCLE)}.")
    frame, activity = tab.scope, tab.state(TabActivity)
    navigation = activity.navigations.get(frame.id)
    if navigation and navigation.loader_id not in ("", frame.loader_id) and not navigation.ended:
        raise _not_yet(f"{shortened(navigation.url, 200)} has not answered")
    # A load that was stopped never fires its event.
    reached = LIFECYCLE[load] in frame.lifecycle or (
        navigation and navigation.ended and not frame.loading
    )
    pending = requests_in_flight(tab)
    if not reached or (load == "networkidle" and pending):
        raise _not_yet(f"the page has not reached {load}{pending}")
    is_early = time.monotonic() - since < QUIET_SECONDS
    if load == "networkidle" and (is_early or not NetworkWatch.of_all(tab).is_quiet()):
        raise _not_yet("the page keeps making requests", "Wait for an element or a text instead.")
    return f"the page has reached {load}"


def requests_in_flight(tab: Tab) -> str:
    """The end of a sentence that names them, or "" if there are none."""
    pending = NetworkWatch.of_all(tab).pending()
    return f", with {described(pending)}" if pending else ""


def _has_element(tab: Tab, target: Target, state: State) -> str:
    wants_it = state in ("visible", "attached")
    try:
        parsed = parse_target(tab, target)
    except StaleRef:
        if wants_it:
            raise
        return f"{target} is {state}"
    if wants_it and isinstance(parsed, ElementHandle) and not parsed.world.alive:
        raise parsed.stale_error("the page has navigated, or its frame is gone")
    by_sight = state in ("visible", "hidden")
    found = matches(tab, parsed, None if by_sight else 0)
    try:
        is_there = _any_visible(found.elements) if by_sight else found.total > 0
    except StaleRef as navigated:
        raise NotYet(navigated) from None
    if is_there == wants_it:
        return f"{parsed} is {state}"
    if not wants_it:
        raise _not_yet(f"{parsed} is still {'visible' if by_sight else 'attached'}")
    problem = "is there, but not visible" if found.total else "was not found"
    raise _not_yet(f"{parsed} {problem}", "`snapshot -i` shows what is there.")


def _any_visible(elements: list[ElementHandle]) -> bool:
    if not elements:
        return False
    world = elements[0].world
    return world.call("anyVisible", [each.id for each in elements]) and _is_shown(world.frame)


def _is_shown(frame: Frame) -> bool:
    return not frame.parent or is_visible(frame_owner(frame))


def _shows_text(frame: Frame, text: str) -> bool:
    world = World.of(frame)
    if world.call("showsText", text):
        return _is_shown(frame)
    if frame is frame.tab.scope or frame.id == frame.channel.target_id:
        find_closed_roots(frame.channel)
        if world.call("showsText", text):
            return _is_shown(frame)
    # A frame that has no document yet could not answer.
    return any(child.url and _shows_text(child, text) for child in frame.children)


def _has_text(tab: Tab, text: str, gone: bool) -> str:
    try:
        shows = _shows_text(tab.scope, text)
    except (StaleRef, CDPError) as navigated:
        raise NotYet(navigated) from None
    if shows == gone:
        raise _not_yet(f"the text {quoted(text)} {'still shows' if gone else 'was not found'}")
    return f"the text {quoted(text)} {'is gone' if gone else 'shows'}"


def _holds(tab: Tab, js: str) -> str:
    try:
        value = evaluate(tab.scope, js)
    except JavaScriptError as error:
        if error.stack.startswith("SyntaxError") and "\n" not in error.stack:
            raise
        first_line = error.message.partition("\n")[0]
        raise _not_yet(f"the JavaScript still fails: {first_line}") from None
    # In JavaScript an empty array or object is truthy, and NaN is not.
    if value is None or (isinstance(value, str | int | float) and (not value or value != value)):
        raise _not_yet(f"the JavaScript still gives {as_json(value)}")
    return "the JavaScript gave a truthy value"
