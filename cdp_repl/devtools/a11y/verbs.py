"""`a11y`."""

import json
from collections import defaultdict
from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary

from cdp_repl.browser.frames import Frame
from cdp_repl.commands import PageHandle, verb
from cdp_repl.devtools.a11y.axe_source import axe_source
from cdp_repl.errors import Error, JavaScriptError, StaleRef, UsageError, did_you_mean
from cdp_repl.files import StrPath
from cdp_repl.page.dom.closed_roots import find_closed_roots
from cdp_repl.page.dom.handle import ElementHandle, content_frame
from cdp_repl.page.dom.locate import Target, locate
from cdp_repl.page.dom.refs import Document
from cdp_repl.page.dom.world import BUNDLE_URL, World, thrown
from cdp_repl.render import Column, Table
from cdp_repl.text import counted, quoted
from cdp_repl.wire.connection import Json

# axe-core yields with timers, which never fire in a sandboxed frame and are slow in a hidden one.
_LOADER = """delete globalThis.axe;
((setTimeout) => {%s
})((run, delay) => (delay ? setTimeout(run, delay) : void Promise.resolve().then(run)));
//# sourceURL=%s"""
_IMPACTS = {"critical": 0, "serious": 1, "moderate": 2}
_COLUMNS = (
    Column("rule", "key"),
    Column("impact"),
    Column("ref", "key"),
    Column("help"),
    Column("html", "detail"),
    *(Column(name, hidden=True) for name in ("fix", "helpUrl", "frame")),
)


class Violations(Table[Json]):
    """One row for each element that fails a rule, the gravest first.

    Attributes:
        incomplete: Rows like these for what axe-core could not decide, which a person must check.
        skipped_frames: The refs of the frames that could not be audited.
    """

    def __init__(
        self, rows: list[Json], incomplete: list[Json], skipped: list[str], note: str
    ) -> None:
        if incomplete:
            rules = ", ".join(dict.fromkeys(row["rule"] for row in incomplete))
            note += f" {counted(len(incomplete), 'element')} could not be decided ({rules})."
        if skipped:
            note += f" Not audited, as it had not loaded or went away: {', '.join(skipped)}."
        super().__init__(rows, _COLUMNS, noun="violation", note=note)
        self.incomplete = Table(incomplete, _COLUMNS, noun="element")
        self.skipped_frames = skipped

    def to_json(self) -> dict[str, Any]:
        rest = {"incomplete": self.incomplete.to_records(), "skippedFrames": self.skipped_frames}
        return super().to_json() | rest | {"message": self._note}


class A11yVerbs(PageHandle):
    @verb(
        "a11y",
        group="DevTools",
        does="read",
        does_with={"axe": "eval"},
        also_in="debug",
        needs="layout",
    )
    def a11y(
        self,
        *,
        tags: str | None = None,
        selector: Target | None = None,
        axe: StrPath | None = None,
    ) -> Violations:
        """Audit the page and its frames for accessibility, with axe-core.

        Args:
            tags: Only the rules with one of these tags, as in wcag2a,wcag2aa.
            selector: (-s) Only this element and what is in it.
            axe: The path of axe.min.js; by default it comes from the npm package.
        """

        audit = _Audit(axe_source(axe, may_install=not self._browser.allowed_domains))
        element = None if selector is None else locate(self._tab, selector, acting=False)
        frame = element.frame if element else self._tab.scope
        world = audit.load(frame)
        if wanted := (tags or "").replace(",", " ").split():
            known = set(world.call("axeTags"))
            if unknown := [each for each in wanted if each not in known]:
                hint = (
                    did_you_mean(unknown[0], known) or "Give a tag such as wcag2a or best-practice."
                )
                raise UsageError(f"No rule of axe-core has the tag {quoted(unknown[0])}.", hint)
            audit.options["runOnly"] = {"type": "tag", "values": wanted}
        found = world.call("axeFinish", audit.run(frame, element and element.id, []), audit.options)
        note = f"axe-core {world.call('axeVersion')}: {counted(found['passes'], 'rule')} passed"
        note += f" in {counted(len(audit.frames), 'frame')}."
        violations, incomplete = audit.rows(found["violations"]), audit.rows(found["incomplete"])
        return Violations(violations, incomplete, audit.skipped, note)


class _Loaded(WeakKeyDictionary[World, int]):
    """The hash of the copy of axe-core that each world has."""


class _Audit:
    """axe-core runs in each frame apart, and joins the parts, so no frame needs to reach another.

    Attributes:
        frames: The documents that were audited, by the selectors of the frames that lead to them.
    """

    def __init__(self, source: str) -> None:
        self._source = source
        self.options: Json = {"resultTypes": ["violations", "incomplete"], "ancestry": True}
        self.frames: dict[str, Document] = {}
        self.skipped: list[str] = []

    def load(self, frame: Frame) -> World:
        world = World.of(frame)
        if (loaded := frame.tab.state(_Loaded)).get(world) == hash(self._source):
            return world
        loaded.pop(world, None)
        source = _LOADER % (self._source, BUNDLE_URL)
        answer = world.send(
            "Runtime.evaluate", {"expression": source, "contextId": world.context_id}
        )
        if (details := answer.get("exceptionDetails")) or not world.call("axeVersion"):
            why = f" ({thrown(details).message.splitlines()[0]})" if details else ""
            hint = "Give the axe.min.js of the npm package axe-core, 4.3 or later."
            raise Error(f"That file is not axe-core{why}.", hint, code="file")
        world.call("prepareAxe")
        loaded[world] = hash(self._source)
        return world

    def run(self, frame: Frame, within: object, path: list[object]) -> list[str | None]:
        """The parts of a frame and of those in it, in the order in which axe-core joins them."""
        find_closed_roots(frame.channel)
        world, document = self.load(frame), Document.of(frame)
        if not (found := world.call("axeRun", within, self.options)):
            raise StaleRef("The element to audit is no longer in the page.")
        self.frames[json.dumps(path)] = document
        parts = [found["partial"]]
        owners = world.call("axeElements", [each["frameSelector"] for each in found["frames"]])
        for inner, owner in zip(found["frames"], owners, strict=True):
            selector = inner["frameSelector"]
            own: list[str | None] = [None]
            with suppress(StaleRef, JavaScriptError):
                child = owner and content_frame(ElementHandle(document, *owner))
                if child and child.url and not child.failed:
                    own = self.run(child, inner["frameContext"], [*path, selector])
            if own == [None]:
                self.skipped.append(
                    f"@{ElementHandle(document, *owner).ref}" if owner else str(selector)
                )
            parts += own
        return parts

    def rows(self, rules: list[Json]) -> list[Json]:
        rows, by_frame = [], defaultdict(list)
        for rule in rules:
            for node in rule["nodes"]:
                row = {"rule": rule["id"], "impact": node["impact"], "ref": None, "frame": None}
                row |= {"help": rule["help"], "helpUrl": rule["helpUrl"], "html": node["html"]}
                rows.append(row := row | {"fix": node.get("failureSummary")})
                by_frame[json.dumps(node["ancestry"][:-1])].append((row, node["ancestry"][-1]))
        for path, members in by_frame.items():
            document = self.frames[path]
            with suppress(StaleRef):  # what has gone since has no ref
                found = document.world.call("axeElements", [selector for _, selector in members])
                for (row, _), identity in zip(members, found, strict=True):
                    row["ref"] = identity and f"@{ElementHandle(document, *identity).ref}"
                    row["frame"] = document.world.frame.url
        return sorted(rows, key=lambda row: (_IMPACTS.get(row["impact"], 3), row["rule"]))
