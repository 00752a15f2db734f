"""Making a chain that finds one given element again, also after a reload."""

from collections.abc import Sequence

from cdp_repl.errors import ElementError
from cdp_repl.page.dom.chain import FRAME, MAIN_FRAME, Chain, call_source
from cdp_repl.page.dom.closed_roots import find_closed_roots
from cdp_repl.page.dom.handle import ElementHandle, frame_owner
from cdp_repl.page.dom.internals import read_internals
from cdp_repl.page.dom.listeners import find_click_listeners
from cdp_repl.wire.connection import Json


def chain_for(element: ElementHandle) -> Chain:
    """A chain that matches this element alone."""
    return _generate(element, "chainFor")


def chain_across_pages(element: ElementHandle, *, by_name: bool) -> Chain:
    """A chain that uses no text that the next page of a list would change."""
    return _generate(element, "chainAcrossPages", by_name)


def _generate(element: ElementHandle, function: str, *args: object) -> Chain:
    element.tab.check_usable()
    element.call("identify")  # a stale one says so
    find_closed_roots(element.frame.channel)
    find_click_listeners(element.document)
    read_internals(element.world)
    found = element.call(function, *args)
    frames = [owner.call("uniqueSelector") for owner in frame_owners(element)]
    if not found or None in frames:
        message = f"{element} is in a closed shadow root, and no locator matches it alone."
        raise ElementError(message, "Use its ref.", code="no_locator")
    return generated_chain(found["steps"], frames, from_main_frame=bool(element.tab.chosen_frame))


def frame_owners(element: ElementHandle) -> list[ElementHandle]:
    """The <iframe>s around an element, the outermost first."""
    if not element.frame.parent:
        return []
    owner = frame_owner(element.frame)
    return [*frame_owners(owner), owner]


def generated_chain(steps: list[Json], frames: Sequence[str], *, from_main_frame: bool) -> Chain:
    """The chain for the steps that `generate.js` gave, inside the frames with some selectors."""
    chain = MAIN_FRAME if from_main_frame else Chain()
    for frame in frames:
        owner = {"kind": "css", "value": frame}
        chain = chain.then(call_source("frame_locator", frame), owner, FRAME)
    for step in steps:
        chain = chain.then(_as_call(step), step)
    return chain


def text_of(step: Json) -> str | None:
    """The text or the name that a step asks for."""
    test: Json = step.get("test") or step.get("name") or {}
    return test.get("text")


def _as_call(step: Json) -> str:
    """The call of a locator's method that makes a step."""
    kind, text = step["kind"], text_of(step)
    if kind == "role":
        within = step.get("within", {}).get("text")
        exact = bool(text or within) or None
        return call_source("get_by_role", step["value"], name=text, exact=exact, within=within)
    if kind == "css":
        return call_source("locator", step["value"])
    if kind == "hasText":
        return call_source("filter", has_text=text)
    if kind == "nth":
        return call_source("nth", step["index"])
    if step.get("value") == "data-testid":
        return call_source("get_by_test_id", text)
    return call_source(f"get_by_{step.get('value', kind)}", text, exact=True)
