"""Running the steps of a chain in one document."""

import json
import re

from cdp_repl.browser.frames import Frame
from cdp_repl.errors import UsageError, did_you_mean
from cdp_repl.page.dom.closed_roots import find_closed_roots
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.internals import read_internals
from cdp_repl.page.dom.listeners import find_click_listeners
from cdp_repl.page.dom.refs import Document
from cdp_repl.page.dom.selector import SELECTOR_HINT
from cdp_repl.text import quoted, shortened
from cdp_repl.wire.connection import Json

# For what other tools add to CSS, and for what is valid CSS but names no element.
_CSS_HINTS = {
    r":(text|text-is|text-matches|contains|-p-text)\(": (
        'Write :has-text("..."), or join selectors, as in: li >> text=...'
    ),
    r":(nth-match|eq)\(|:(first|last)(?![\w-])": "Write `li >> nth=0`, or use .nth() or .first.",
    r":(left-of|right-of|above|below|near)\(": (
        "Elements are not found by layout. Name the row or group, as in: tr:has-text('Oak') input"
    ),
    r"::|:(before|after)\b": "A pseudo-element cannot be selected. Select its element instead.",
    r":has-text\(": "It takes one quoted string. For a pattern, use .filter(has_text=).",
    r"^\s*[>+~]": "It can start with a combinator only inside another element.",
}


def search_steps(
    frame: Frame,
    root: ElementHandle | None,
    steps: list[Json],
    limit: int | None,
    *,
    with_roles: bool = False,
) -> tuple[int, list[ElementHandle]]:
    """How many elements of one document match, and the first few.

    Some roles depend on what only CDP can read. The page says when a step, or with `with_roles`
    a match, has met such an element, so that other searches take one round trip.
    """
    document = root.document if root else Document.of(frame)
    asked: list[str] = []
    arguments = {"root": root and root.id, "steps": steps}, limit, with_roles, asked
    searching = document.world.submit("searchChain", *arguments)
    # Closed shadow roots are counted in the same round trip, and are rarely new.
    if (root or _enters_closed_roots(steps)) and find_closed_roots(frame.channel):
        searching = document.world.submit("searchChain", *arguments)
    while True:
        if (answer := json.loads(searching.result() or "null")) is None:
            assert root
            raise root.stale_error("it is no longer in the page")
        if bad := answer.get("bad"):
            raise _bad_step(bad)
        if not (needs := answer.get("needs")):
            return answer["count"], [ElementHandle(document, *each) for each in answer["found"]]
        if "listeners" in needs:
            find_click_listeners(document)
        if "internals" in needs:
            read_internals(document.world)
        asked += needs
        searching = document.world.submit("searchChain", *arguments)


def _enters_closed_roots(steps: list[Json]) -> bool:
    """CSS and XPath from the document do not, which spares most actions the count."""
    first, *rest = steps
    is_plain = first["kind"] in ("css", "xpath") and ":has-text" not in first["value"]
    return not is_plain or any(step["kind"] not in ("nth", "visible") for step in rest)


def _bad_step(bad: Json) -> UsageError:
    if "role" in bad:
        message = f"There is no role {quoted(bad['role'])}."
        hint = did_you_mean(bad["role"], bad["roles"]) or "`snapshot` shows each role."
    elif "pattern" in bad:
        message = f"JavaScript cannot read the pattern {quoted(bad['pattern'])}."
        hint = "Write it in JavaScript's syntax, with any flags outside it."
    else:
        selector, is_css = bad["selector"], bad["kind"] == "css"
        kind = "CSS selector" if is_css else "XPath for elements"
        message = f"`{shortened(selector, 200)}` is not a valid {kind}."
        hints = (hint for sign, hint in _CSS_HINTS.items() if is_css and re.search(sign, selector))
        hint = next(hints, SELECTOR_HINT)
    return UsageError(message, hint, code="bad_selector")
