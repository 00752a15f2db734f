"""The declarations that match one element, from CSS.getMatchedStylesForNode."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from cdp_repl.wire.connection import Json

IMPORTANT = re.compile(r"\s*!\s*important\s*$", re.IGNORECASE)
_COMMENT = re.compile(r"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|/\*.*?\*/""", re.DOTALL)
_CROSSES_SHADOW = re.compile(r":host|::slotted\(|::part\(")
_INLINE_LAYER = 10**9
_CONDITIONS = {"supports": "supports", "media": "media", "containerQueries": "container"}


class Origin(IntEnum):
    BROWSER = 0
    USER = 1
    ATTRIBUTE = 2
    AUTHOR = 3
    ANIMATION = 4
    TRANSITION = 8


class Tier(NamedTuple):
    """Where a block stands among normal declarations. `context` numbers its shadow tree."""

    origin: Origin
    context: int = 0
    layer: int = 0


@dataclass
class Block:
    """A rule, a style attribute or an animation. An inactive rule has a false condition."""

    style: Json
    tier: Tier
    selector: str
    conditions: str = ""
    specificity: tuple[int, int, int] | None = None
    is_inactive: bool = False


@dataclass(eq=False)
class Declaration:
    """One `name: value`.

    Attributes:
        start: The line and column in its style sheet, from 0; None if it has no source text.
        longhands: What it sets, with variables filled in; nothing if the browser rejects it.
        usable: False if its value is invalid once its variables are filled in.
    """

    block: Block
    name: str
    value: str
    important: bool
    start: tuple[int, int] | None
    longhands: dict[str, str] = field(default_factory=dict)
    variables: list[str] = field(default_factory=list)
    usable: bool = True

    @property
    def precedence(self) -> tuple[int, int, int]:
        """Importance reverses origins, shadow trees and layers; a style attribute stays on top."""
        origin, context, layer = self.block.tier
        if not self.important:
            return origin, context, layer
        rank = Origin.TRANSITION - 1 - min(origin, Origin.ATTRIBUTE)  # below transitions only
        return rank, -context, layer if layer == _INLINE_LAYER else -layer


def declarations_of(matched: Json, own_root: Callable[[], int]) -> list[Declaration]:
    """In Chrome's order, which within a tier goes by specificity, scope and then appearance."""
    return [each for block in _blocks(matched, own_root) for each in _declarations(block)]


def _blocks(matched: Json, own_root: Callable[[], int]) -> Iterator[Block]:
    contexts: dict[object, int] = {}
    layers: dict[object, int] = {}
    crossing: dict[int, str] = {}
    for match in matched.get("matchedCSSRules", ()):
        rule = match["rule"]
        if rule.get("startingStyles"):  # they apply only as the start of a transition
            continue
        listed = rule["selectorList"]["selectors"]
        selectors = [listed[at] for at in match["matchingSelectors"] if at < len(listed)]
        text = ", ".join(each["text"] for each in selectors) or rule["selectorList"]["text"]
        text = " { ".join([*reversed(rule.get("nestingSelectors", ())), text]).removesuffix(" { ")
        origins = {"user-agent": Origin.BROWSER, "injected": Origin.USER}
        tier = Tier(origins.get(rule["origin"], Origin.AUTHOR))
        if tier.origin == Origin.AUTHOR:
            context = contexts.setdefault(rule.get("originTreeScopeNodeId"), 2 * len(contexts))
            layer = layers.setdefault((context, *_layer_path(rule)), len(layers))
            tier = Tier(Origin.AUTHOR, context, layer)
            if _CROSSES_SHADOW.search(text):
                crossing[context] = text
        weights = [
            tuple(each["specificity"][k] for k in "abc")
            for each in selectors
            if "specificity" in each
        ]
        yield Block(rule["style"], tier, text, _conditions(rule), max(weights, default=None))
    if style := matched.get("attributesStyle"):
        yield Block(style, Tier(Origin.ATTRIBUTE), "(HTML attribute)")
    if (style := matched.get("inlineStyle")) and style["cssProperties"]:
        context = 0
        if crossing:  # it is in the element's own tree: above :host and ::slotted, below ::part
            outer = [number for number, text in crossing.items() if "::part(" in text]
            context = contexts.get(own_root(), min(outer, default=2 * len(contexts)) - 1)
        yield Block(style, Tier(Origin.AUTHOR, context, _INLINE_LAYER), "(style attribute)")
    for animation in reversed(matched.get("animationStyles", ())):
        label = f"(animation {animation['name']})" if animation.get("name") else "(animation)"
        yield Block(animation["style"], Tier(Origin.ANIMATION), label)
    if style := matched.get("transitionsStyle"):
        yield Block(style, Tier(Origin.TRANSITION), "(transition)")


def _layer_path(rule: Json) -> Iterator[str]:
    """Each anonymous layer is one of its own, which only its place tells apart."""
    for layer in rule.get("layers", ()):
        yield from layer["text"].split(".") if layer["text"] else [str(layer)]


def _conditions(rule: Json) -> str:
    names = ".".join(layer["text"] or "(anonymous)" for layer in rule.get("layers", ()))
    found = [f"@layer {names}"] if names else []
    for key, word in (_CONDITIONS | {"scopes": "scope"}).items():
        found += [
            f"@{word} {each.get('conditionText') or each['text']}" for each in rule.get(key, ())
        ]
    return " ".join(found)


def _declarations(block: Block) -> Iterator[Declaration]:
    """Chrome lists what was written, if it has the text, and then the longhands that it made."""
    listed = block.style["cssProperties"]
    written = [each for each in listed if "range" in each]
    pending = [each for each in block.style["shorthandEntries"] if "var(" in each["value"]]
    for each in written or [*pending, *listed]:
        text = _COMMENT.sub(lambda found: found[1] or "", each["value"])
        value, marks = IMPORTANT.subn("", text.strip())
        name = each["name"] if each["name"].startswith("--") else each["name"].lower()
        if each.get("disabled") or not (value or name.startswith("--")):
            continue
        start = (each["range"]["startLine"], each["range"]["startColumn"]) if written else None
        important = bool(marks or each.get("important"))  # Chrome does not flag a variable
        found = Declaration(block, name, value, important, start)
        if not written and "var(" not in value:  # the browser's own values may not parse again
            found.longhands = {name: value}
        yield found
