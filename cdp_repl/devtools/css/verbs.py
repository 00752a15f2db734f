"""`css`."""

from collections.abc import Iterator
from functools import partial

from cdp_repl.commands import PageHandle, verb
from cdp_repl.devtools.css.cascade import Entry, Level, cascade
from cdp_repl.devtools.css.declarations import Declaration, Origin, declarations_of
from cdp_repl.devtools.css.inactive import inactive_declarations
from cdp_repl.devtools.css.matching import (
    FORCED_CLASSES,
    LACKS_ANIMATIONS,
    Matched,
    PseudoState,
    matched_styles,
)
from cdp_repl.devtools.css.places import place_of
from cdp_repl.devtools.css.properties import physical
from cdp_repl.devtools.sources import SourceMaps
from cdp_repl.errors import UsageError
from cdp_repl.page.dom.closed_roots import find_closed_roots
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.locate import Target, with_element
from cdp_repl.render import Column, Table
from cdp_repl.text import quoted
from cdp_repl.wire.connection import Json


def _value_text(row: Json) -> str:
    """As it is written; or, where a shorthand sets it, its own part of that."""
    name, _, written = (row["declared"] or f"{row['property']}: initial").partition(": ")
    is_own = name == row["property"]
    text = written if is_own else row["value"]
    is_news = row["state"] in ("wins", "no effect", "initial") and row["computed"] not in ("", text)
    text += " !important" * row["important"] + ("" if is_own else f" (by {name})")
    return f"{text} = {row['computed']}" if is_news else text


def _rule_text(row: Json) -> str:
    inherited = row["inheritedFrom"] and f"(from {row['inheritedFrom']})"
    return " ".join(filter(None, (row["conditions"], row["selector"], inherited)))


_COLUMNS = (
    Column("property", "key"),
    Column("state"),
    Column("value", "code", _value_text),
    Column("selector", show=_rule_text, title="rule"),
    Column("place", "key"),
    *(Column(name, hidden=True) for name in ("computed", "declared", "important")),
    *(Column(name, hidden=True) for name in ("specificity", "conditions", "inheritedFrom")),
    Column("reason", hidden=True),
)
_NO_ANIMATIONS = "This browser does not tell what animations and transitions set."


def _reason_notes(rows: list[Json]) -> Iterator[str]:
    names: dict[str, list[str]] = {}
    for row in rows:
        if row["reason"]:
            names.setdefault(row["reason"], []).append(row["property"])
    for reason, each in names.items():
        yield f"{', '.join(each)} {'has' if len(each) == 1 else 'have'} no effect: {reason}."


class CssVerbs(PageHandle):
    @verb("css", group="DevTools", does="read", also_in="debug", needs="layout")
    def css(
        self,
        target: Target,
        property: str | None = None,
        *,
        pseudo: str | None = None,
        state: PseudoState | None = None,
    ) -> Table[Json]:
        """For each CSS property, the declaration that wins, the others, and why one has no effect.

        Args:
            target: A ref or a selector.
            property: Only this one, which may be a shorthand, or a variable as in var(--gap).
            pseudo: A pseudo-element of it, such as before.
            state: As if the element were in this state.
        """
        pseudo = pseudo and "::" + pseudo.lstrip(":")

        if state and state not in FORCED_CLASSES:
            raise UsageError(f"There is no state {state!r}.", "Use hover, focus or active.")

        def explain(element: ElementHandle) -> Table[Json]:
            find_closed_roots(element.frame.channel)
            with matched_styles(element, pseudo and pseudo.lstrip(":"), state) as matched:
                rows = _Cascades(element, pseudo, matched).rows(property)
            notes = [*_reason_notes(rows), *self._tab.state(SourceMaps).take_notes()]
            if LACKS_ANIMATIONS in matched.levels[0]:
                notes.append(_NO_ANIMATIONS)
            return Table(rows, _COLUMNS, noun="declaration", note=" ".join(notes))

        return with_element(self._tab, target, explain, acting=False)


class _Cascades:
    def __init__(self, element: ElementHandle, pseudo: str | None, matched: Matched) -> None:
        self._element, self._pseudo = element, pseudo
        self._sheets, self._maps = matched.sheets, element.tab.state(SourceMaps)
        ancestors = element.call("styleAncestors", pseudo)
        found = [
            declarations_of(each, partial(self._root, at)) for at, each in enumerate(matched.levels)
        ]
        for depth, declaration in inactive_declarations(element, pseudo, matched):
            found[depth].append(declaration)
        self._expand(found[: len(ancestors)])
        self._levels = [
            Level(label, (mode, direction), declarations)
            for (label, mode, direction), declarations in zip(ancestors, found, strict=False)
        ]
        self._inherits = _registered(matched.variables)

    def _root(self, depth: int) -> int:
        world = self._element.world
        root = world.handle("styleRoot", self._element.js_handle(), self._pseudo, depth)
        assert root
        node = world.send("DOM.describeNode", {"objectId": root.object_id})["node"]
        return int(node["backendNodeId"])

    def _expand(self, levels: list[list[Declaration]]) -> None:
        todo = [
            (at, each) for at, level in enumerate(levels) for each in level if not each.longhands
        ]
        asked = [(at, each.name, each.value) for at, each in todo]
        answers = self._element.call("expandDeclarations", self._pseudo, asked)
        for (_, each), answer in zip(todo, answers, strict=True):
            each.longhands, each.variables = answer["longhands"], answer["variables"]
            each.usable = answer["usable"]

    def rows(self, asked: str | None) -> list[Json]:
        """Those of the properties, and then of the variables that their values came from."""
        names = self._longhands(asked) if asked else self._declared()
        cascades = {}
        for name in names:  # which grows
            cascades[name] = entries = cascade(self._levels, name, self._inherits.get(name))
            for entry in entries:
                if entry.state not in ("overridden", "inactive"):
                    used = dict.fromkeys(entry.declaration.variables)
                    names += [each for each in used if each not in names]
        own = self._levels[0].declarations
        rejected = [each for each in own if not (each.longhands or each.block.is_inactive)]
        for each in rejected:
            # Style sheets are full of other browsers' prefixes.
            if each.name in (asked, *names) or not (asked or each.name.startswith("-")):
                entry = Entry(each, each.value, "invalid", self._levels[0])
                cascades.setdefault(each.name, []).append(entry)
        values = self._element.call("computedValues", self._pseudo, list(cascades))
        rows = [
            row
            for (name, entries), computed in zip(cascades.items(), values, strict=True)
            for row in self._rows(name, entries, computed, has_value=name in names)
        ]
        winners = [row for row in rows if row["state"] == "wins"]
        properties = [row["property"] for row in winners]
        reasons = self._element.call("noEffectReasons", self._pseudo, properties)
        for row, reason in zip(winners, reasons, strict=True):
            if reason:
                row |= {"state": "no effect", "reason": reason}
        return rows

    def _declared(self) -> list[str]:
        names = {name for level in self._levels for name in level.setting if name[:2] != "--"}
        return sorted(name for name in names - {"all"} if cascade(self._levels, name))

    def _longhands(self, asked: str) -> list[str]:
        name = asked.strip().removeprefix("var(").removesuffix(")")
        (found,) = self._element.call("expandDeclarations", self._pseudo, [(0, name, "inherit")])
        if not found["longhands"]:
            hint = "Write it as in CSS, such as background-color; a variable as var(--gap)."
            raise UsageError(f"This browser has no CSS property {quoted(asked)}.", hint)
        if name == "all":
            return self._declared()
        return [physical(each, *self._levels[0].flow) for each in found["longhands"]]

    def _rows(
        self, name: str, entries: list[Entry], computed: str, *, has_value: bool
    ) -> Iterator[Json]:
        empty = dict.fromkeys(column.name for column in _COLUMNS)
        common = empty | {"property": name, "computed": computed, "important": False}
        if has_value and not (entries and entries[0].state == "wins"):
            yield common | {"state": "initial", "value": "initial"}
        for declaration, value, state, level in entries:
            block, written = declaration.block, declaration.value
            if block.tier.origin == Origin.TRANSITION and state == "wins":
                value = written = computed  # Chrome gives the value that it will end at
            yield common | {
                "state": state,
                "value": value,
                "selector": block.selector,
                "place": place_of(declaration, self._sheets, self._maps),
                "declared": f"{declaration.name}: {written}",
                "important": declaration.important,
                "specificity": block.specificity,
                "conditions": block.conditions or None,
                "inheritedFrom": None if level is self._levels[0] else level.label,
            }


def _registered(matched: Json) -> dict[str, bool]:
    """Whether each variable that `@property` or a script has registered is inherited."""
    found = {
        rule["propertyName"]["text"]: each["value"].strip() == "true"
        for rule in matched.get("cssPropertyRules", ())
        for each in rule["style"]["cssProperties"]
        if each["name"] == "inherits"
    }
    scripted = matched.get("cssPropertyRegistrations", ())
    return found | {each["propertyName"]: each["inherits"] for each in scripted}
