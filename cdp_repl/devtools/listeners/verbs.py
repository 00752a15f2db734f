"""`listeners`."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from cdp_repl.commands import PageHandle, verb
from cdp_repl.devtools.sources import SourceMaps
from cdp_repl.devtools.sources.versions import Moment
from cdp_repl.page.dom.closed_roots import find_closed_roots
from cdp_repl.page.dom.handle import ElementHandle
from cdp_repl.page.dom.locate import Target, with_element
from cdp_repl.page.dom.world import backend_node_ids
from cdp_repl.render import Column, Table
from cdp_repl.text import shortened
from cdp_repl.wire.connection import Json

_DELEGATED = Path(__file__).with_name("delegated.js")
_GROUP = "cdp_repl listeners"  # Chrome names no handler for an object that is in no group
_FLAGS = ("capture", "once", "passive")
_COLUMNS = (
    Column("target"),
    Column("event", "key"),
    Column("handler", "code"),
    Column("place", "key"),
    Column("via", "dim", lambda row: ", ".join(_options(row)), "options"),
    *(Column(name, hidden=True) for name in _FLAGS),
)


def _options(row: Json) -> list[str]:
    return [flag for flag in _FLAGS if row[flag]] + ([row["via"]] if row["via"] else [])


class ListenerVerbs(PageHandle):
    @verb("listeners", group="DevTools", does="read", also_in="debug", needs="profiler")
    def listeners(self, target: Target, *, event: str | None = None) -> Table[Json]:
        """The event handlers of an element and then of its ancestors, with their places.

        Args:
            target: A ref or a selector.
            event: Only those for this event, such as click.
        """

        def read(element: ElementHandle) -> Table[Json]:
            try:
                rows = list(_Reader(element, event).rows())
            finally:
                element.frame.channel.submit("Runtime.releaseObjectGroup", {"objectGroup": _GROUP})
            note = " ".join(self._tab.state(SourceMaps).take_notes())
            return Table(rows, _COLUMNS, noun="listener", note=note)

        return with_element(self._tab, target, read, acting=False)


class _Reader:
    def __init__(self, element: ElementHandle, event: str | None) -> None:
        self._element, self._event, self._send = element, event, element.world.send
        self._maps = element.tab.state(SourceMaps)
        self._described: dict[tuple[str, int, int], Json] = {}

    def rows(self) -> Iterator[Json]:
        for label, target in self._targets():
            asked = {"objectId": target}
            native = self._send("DOMDebugger.getEventListeners", asked)["listeners"]
            for each in [*self._delegated(target), *native]:
                if self._event in (None, each["type"]):
                    yield {
                        "target": label,
                        "event": each["type"],
                        **self._describe(each),
                        "capture": each.get("useCapture", False),
                        "once": each.get("once", False),
                        "passive": each.get("passive", False),
                        "via": each.get("via"),
                    }

    def _targets(self) -> list[tuple[str, str]]:
        """What an event passes, as objects of the page's world: Chrome lists one world's only."""
        world = self._element.world
        find_closed_roots(world.channel)
        path = world.handle("eventPath", self._element.js_handle())
        assert path
        nodes = [{"backendNodeId": each, "objectGroup": _GROUP} for each in backend_node_ids(path)]
        objects = [self._send("DOM.resolveNode", each)["object"]["objectId"] for each in nodes]
        window = self._call_on(objects[-1], "function () { return window; }")["result"]["objectId"]
        return [*zip(world.call("nodeLabels", path), objects, strict=True), ("window", window)]

    def _call_on(self, this: str, function: str) -> Json:
        call = {"objectId": this, "functionDeclaration": function, "silent": True}
        return self._send("Runtime.callFunctionOn", call)

    def _properties(self, remote: Json) -> dict[str, Json]:
        asked = {"objectId": remote["objectId"], "ownProperties": True}
        answer = self._send("Runtime.getProperties", asked)
        listed = [*answer["result"], *answer.get("internalProperties", ())]
        return {each["name"]: each.get("value", {}) for each in listed}

    def _delegated(self, target: str) -> Iterator[Json]:
        answer = self._call_on(target, _DELEGATED.read_text("utf-8").replace("\nexport ", "\n"))
        if "exceptionDetails" in answer:
            return
        items = self._properties(answer["result"])
        for at, facts in enumerate(json.loads(items["0"]["value"]), 1):
            handler = items[str(at)]
            while bound := (inside := self._properties(handler)).get("[[TargetFunction]]"):
                handler = bound
            yield (
                facts
                | {"handler": handler}
                | inside.get("[[FunctionLocation]]", {}).get("value", {})
            )

    @cached_property
    def _urls(self) -> dict[str, str]:
        channel = self._element.frame.channel
        return {each.id: each.url for each in self._maps.scripts() if each.channel is channel}

    def _describe(self, listener: Json) -> Json:
        """Its original name, or else the start of its text, and its place."""
        key = (
            listener.get("scriptId", ""),
            listener.get("lineNumber", 0),
            listener.get("columnNumber", 0),
        )
        if key not in self._described or key[0] not in self._urls:
            handler, name, place = listener.get("handler", {}), "", None
            with suppress(KeyError):
                name = str(self._properties(handler)["name"]["value"])
            text = handler.get("description", "")
            if url := self._urls.get(key[0]):
                with self._maps.as_of(Moment.now(self._maps.owner, key[0])):
                    place = self._maps.place(url, *key[1:])
                    name = self._maps.function_name(name, url, *key[1:])
                if place.source and place.line <= len(place.source.lines):
                    text = place.source.lines[place.line - 1][place.column - 1 :]
            shown = f"{name}()" if name else shortened(" ".join(text.split()), 60)
            self._described[key] = {"handler": shown, "place": place and str(place)}
        return self._described[key]
