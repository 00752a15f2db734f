"""Asking Chrome which rules match an element. The CSS domain is on only while we ask."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import Literal, NamedTuple

from cdp_repl.browser.tab import TabChannel
from cdp_repl.devtools.coverage.verbs import is_recording
from cdp_repl.errors import CDPError, StaleRef, UsageError
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.world import backend_node_ids
from cdp_repl.wire.connection import Channel, Json, is_lacking

LACKS_ANIMATIONS = "lacksAnimations"  # marks a level from an older Chromium
# These inherit from the same pseudo-element of the parent, and not from their element.
_HIGHLIGHTS = (
    "selection",
    "highlight",
    "target-text",
    "search-text",
    "spelling-error",
    "grammar-error",
)

PseudoState = Literal["hover", "focus", "active"]
# What a state makes true of the element, and of its ancestors.
FORCED_CLASSES = {
    "hover": (["hover"], ["hover"]),
    "focus": (["focus", "focus-visible", "focus-within"], ["focus-within"]),
    "active": (["active", "hover"], ["active", "hover"]),
}


class Matched(NamedTuple):
    """What Chrome knows of an element's styles.

    Attributes:
        levels: The rules of the pseudo-element, if any, of the element, and of each ancestor.
        variables: The answer that has the registrations of custom properties.
        sheets: The header of each style sheet, by its id.
        texts: The text of those that the element's document has and no script constructed.
    """

    levels: list[Json]
    variables: Json
    sheets: dict[str, Json]
    texts: dict[str, str]


class _Inspector:
    def __init__(self, channel: TabChannel) -> None:
        self._tab = channel.tab
        self.sheets: dict[str, Json] = {}
        # Kept until the target ends: as any session leaves a page, Chrome ends its offline mode.
        self._session = channel.tab.targets.attach_aside(channel.target_id, self._on_event)

    def _on_event(self, method: str, params: Json) -> None:
        if method == "CSS.styleSheetAdded":
            self.sheets[params["header"]["styleSheetId"]] = params["header"]
        elif method == "CSS.styleSheetRemoved":
            self.sheets.pop(params["styleSheetId"], None)

    @contextmanager
    def enabled(self) -> Iterator[Channel]:
        try:
            self._session.submit("DOM.getDocument", {"depth": 0})
            self._session.call("CSS.enable")
            yield self._session
        finally:
            if not is_recording(self._tab):  # any session's CSS.disable ends the coverage of rules
                self._session.submit("CSS.disable")
                self._session.submit("DOM.disable")
                self.sheets = {}


class _Inspectors(dict[TabChannel, _Inspector]):
    def of(self, channel: TabChannel) -> _Inspector:
        for gone in [each for each in self if each.gone]:
            del self[gone]
        if channel not in self:
            self[channel] = _Inspector(channel)
        return self[channel]


@contextmanager
def matched_styles(
    element: ElementHandle, pseudo: str | None, state: PseudoState | None
) -> Iterator[Matched]:
    """`pseudo` is a name such as `before`. The element is in `state` until the block ends."""
    if pseudo and pseudo.partition("(")[0] in _HIGHLIGHTS:
        message = f"The cascade of ::{pseudo} cannot be shown, as it inherits in a way of its own."
        raise UsageError(message, "`inspect` shows its rules in Chrome's DevTools.")
    chain = element.world.handle("inheritsFrom", element.js_handle())
    assert chain
    asked = {"backendNodeIds": backend_node_ids(chain)}
    inspector = element.tab.state(_Inspectors).of(element.frame.channel)
    with inspector.enabled() as session:
        nodes = session.call("DOM.pushNodesByBackendIdsToFrontend", asked)["nodeIds"]
        if not all(nodes):
            raise element.stale_error("it is no longer in the page")
        with _forced(session, element, nodes, state) if state else nullcontext():
            levels = _levels(session, nodes)
            pseudo_level = [_pseudo_level(session, nodes[0], levels[0], pseudo)] if pseudo else []
            sheets = inspector.sheets.copy()
            texts = _texts(session, sheets, element.frame.id)
            yield Matched(pseudo_level + levels, levels[0], sheets, texts)


@contextmanager
def _forced(
    session: Channel, element: ElementHandle, nodes: list[int], state: PseudoState
) -> Iterator[None]:
    subject = element.js_handle()
    earlier = element.world.handle("runningTransitions", subject)

    def force(own: list[str], ancestors: list[str]) -> None:
        asked = (
            {"nodeId": node, "forcedPseudoClasses": ancestors if depth else own}
            for depth, node in enumerate(nodes)
        )
        for reply in [session.submit("CSS.forcePseudoState", each) for each in asked]:
            reply.result()
        element.world.call("skipTransitions", subject, earlier)

    try:
        force(*FORCED_CLASSES[state])
        yield
    finally:
        with suppress(CDPError, StaleRef):  # the document has gone
            force([], [])


def _texts(session: Channel, sheets: dict[str, Json], frame_id: str) -> dict[str, str]:
    replies = {
        sheet_id: session.submit("CSS.getStyleSheetText", {"styleSheetId": sheet_id})
        for sheet_id, header in sheets.items()
        if (header["frameId"], header["origin"]) == (frame_id, "regular")
        and not header["isConstructed"]
    }
    # One that failed to load, or that was removed just now, has no text and no rules.
    return {key: each.result()["text"] for key, each in replies.items() if not each.exception()}


def _levels(session: Channel, nodes: list[int]) -> list[Json]:
    def ask(method: str, among: list[int]) -> list[Json]:
        replies = [session.submit(f"CSS.{method}ForNode", {"nodeId": each}) for each in among]
        return [each.result() for each in replies]

    (own,) = ask("getMatchedStyles", nodes[:1])
    inherited = own.get("inherited", [])
    if len(inherited) != len(nodes) - 1:  # it has the browser's own boxes, as inside <details>
        inherited = ask("getMatchedStyles", nodes[1:])
    # What is inherited lacks attributes, such as an SVG's `fill`.
    parts = [own, *inherited], ask("getInlineStyles", nodes), _animated(session, nodes)
    return [rules | attributes | moving for rules, attributes, moving in zip(*parts, strict=True)]


def _animated(session: Channel, nodes: list[int]) -> list[Json]:
    replies = [session.submit("CSS.getAnimatedStylesForNode", {"nodeId": each}) for each in nodes]
    try:
        return [each.result() for each in replies]
    except CDPError as error:
        if not is_lacking(error):
            raise
        return [{LACKS_ANIMATIONS: True} for _ in nodes]


def _pseudo_level(session: Channel, node: int, own: Json, pseudo: str) -> Json:
    styled = {each["pseudoType"]: each["matches"] for each in own.get("pseudoElements", ())}
    if pseudo not in styled:
        hint = f"It has rules for {', '.join(f'::{each}' for each in styled)}." if styled else ""
        raise UsageError(f"No rule styles the element's ::{pseudo}.", hint)
    level = {"matchedCSSRules": styled[pseudo]}
    for box in session.call("DOM.describeNode", {"nodeId": node})["node"].get("pseudoElements", ()):
        if box["pseudoType"] == pseudo:
            asked = {"backendNodeIds": [box["backendNodeId"]]}
            (found,) = session.call("DOM.pushNodesByBackendIdsToFrontend", asked)["nodeIds"]
            level |= _animated(session, [found])[0]
    return level
