"""Asking Chrome which rules match an element. The CSS domain is on only while we ask."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from cdp_repl.browser.tab import TabChannel
from cdp_repl.devtools.coverage.verbs import is_recording
from cdp_repl.errors import UsageError
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.world import backend_node_ids
from cdp_repl.wire.connection import Channel, Json

# These inherit from the same pseudo-element of the parent, and not from their element.
_HIGHLIGHTS = (
    "selection",
    "highlight",
    "target-text",
    "search-text",
    "spelling-error",
    "grammar-error",
)


class Matched(NamedTuple):
    """What Chrome knows of an element's styles.

    Attributes:
        levels: The rules of the pseudo-element, if any, of the element, and of each ancestor.
        variables: The answer that has the registrations of custom properties.
        sheets: The header of each style sheet, by its id.
    """

    levels: list[Json]
    variables: Json
    sheets: dict[str, Json]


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


def matched_styles(element: ElementHandle, pseudo: str | None) -> Matched:
    """`pseudo` is a name such as `before`."""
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
        levels = _levels(session, nodes)
        pseudo_level = [_pseudo_level(session, nodes[0], levels[0], pseudo)] if pseudo else []
        return Matched(pseudo_level + levels, levels[0], inspector.sheets.copy())


def _levels(session: Channel, nodes: list[int]) -> list[Json]:
    def ask(method: str, among: list[int]) -> list[Json]:
        replies = [session.submit(f"CSS.{method}ForNode", {"nodeId": each}) for each in among]
        return [each.result() for each in replies]

    (own,) = ask("getMatchedStyles", nodes[:1])
    inherited = own.get("inherited", [])
    if len(inherited) != len(nodes) - 1:  # it has the browser's own boxes, as inside <details>
        inherited = ask("getMatchedStyles", nodes[1:])
    # What is inherited lacks attributes, such as an SVG's `fill`.
    parts = [own, *inherited], ask("getInlineStyles", nodes), ask("getAnimatedStyles", nodes)
    return [rules | attributes | moving for rules, attributes, moving in zip(*parts, strict=True)]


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
            level |= session.call("CSS.getAnimatedStylesForNode", {"nodeId": found})
    return level
