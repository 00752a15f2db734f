"""What a lazy locator is made of: steps, which are resolved each time that it is used."""

import re
from dataclasses import dataclass, replace

from cdp_repl.browser.frames import Frame
from cdp_repl.errors import UsageError, did_you_mean
from cdp_repl.page.dom.closed_roots import find_closed_roots
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.locator import Locator
from cdp_repl.page.dom.refs import Document
from cdp_repl.text import quoted
from cdp_repl.wire.connection import Json

Text = str | re.Pattern[str]

FRAME = {"kind": "frame"}
_JS_FLAGS = {re.IGNORECASE: "i", re.MULTILINE: "m", re.DOTALL: "s"}


@dataclass(frozen=True, eq=False)
class Chain:
    """Steps from a page's document, or from one element.

    Attributes:
        steps: As `page/js/locate/chain.js` takes them, with FRAME where they enter a frame.
        source: The Python that made them, such as `.get_by_role("row").first`.
    """

    root: ElementHandle | None = None
    steps: tuple[Json, ...] = ()
    source: str = ""

    def then(self, source: str, *steps: Json) -> "Chain":
        return replace(self, steps=(*self.steps, *steps), source=f"{self.source}.{source}")

    @property
    def by_frame(self) -> list[list[Json]]:
        """The steps for each document on the way."""
        parts: list[list[Json]] = [[]]
        for step in self.steps:
            if step is FRAME:
                parts.append([])
            else:
                parts[-1].append(step)
        return parts

    def __str__(self) -> str:
        return f"@{self.root.ref}{self.source}" if self.root else self.source.removeprefix(".")


class LocatorBase:
    """The base of `LazyLocator`, by which this layer recognises one among a verb's arguments."""

    def __init__(self, chain: Chain) -> None:
        self._chain = chain


def chain_of(locator: LocatorBase) -> Chain:
    return locator._chain  # noqa: SLF001


def text_test(text: Text, *, exact: bool = False) -> Json:
    if isinstance(text, str):
        return {"text": text, "exact": exact}
    if not isinstance(text, re.Pattern) or not isinstance(text.pattern, str):
        raise UsageError(f"A text is a string or a compiled pattern, not a {type(text).__name__}.")
    if text.flags & re.VERBOSE or re.search(r"(?<!\\)(\\\\)*\\[AZ]", text.pattern):
        hint = "Use ^ and $ in place of \\A and \\Z, and leave out re.VERBOSE."
        raise UsageError(f"JavaScript would misread the pattern {quoted(text.pattern)}.", hint)
    flags = "".join(letter for flag, letter in _JS_FLAGS.items() if text.flags & flag)
    return {"pattern": text.pattern.replace("(?P<", "(?<"), "flags": flags}


def selector_step(selector: Locator) -> Json:
    if selector.by == "text":
        return {"kind": "text", "test": text_test(selector.value, exact=selector.exact)}
    return {
        "kind": "xpath" if selector.value.startswith("..") else selector.by,
        "value": selector.value,
    }


def search_steps(
    frame: Frame, root: ElementHandle | None, steps: list[Json], limit: int | None
) -> tuple[int, list[ElementHandle]]:
    """How many elements of one document match, and the first few."""
    document = root.document if root else Document.of(frame)
    arguments = root and root.id, steps, limit
    searching = document.world.submit("searchChain", *arguments)
    # Closed shadow roots are counted in the same round trip, and are rarely new.
    if find_closed_roots(frame.channel):
        searching = document.world.submit("searchChain", *arguments)
    if (answer := searching.result()) is None:
        assert root
        raise root.stale_error("it is no longer in the page")
    if bad := answer.get("bad"):
        raise _bad_step(bad)
    return answer["count"], [ElementHandle(document, *identity) for identity in answer["found"]]


def _bad_step(bad: Json) -> UsageError:
    if "role" in bad:
        message = f"There is no role {quoted(bad['role'])}."
        hint = did_you_mean(bad["role"], bad["roles"]) or "`snapshot` shows each role."
    elif "pattern" in bad:
        message = f"JavaScript cannot read the pattern {quoted(bad['pattern'])}."
        hint = "Give flags as an argument of re.compile, and not inside the pattern."
    else:
        kind = "XPath for elements" if bad["kind"] == "xpath" else "CSS selector"
        message = f"`{bad['selector']}` is not a valid {kind}."
        hint = "For :has-text(), :visible and >>, use .filter(has_text=, visible=) and .locator()."
    return UsageError(message, hint, code="bad_selector")
