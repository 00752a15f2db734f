"""Counting what runs in one target, in a session of its own so that nothing else disturbs it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from cdp_repl.browser.tab import TabChannel
from cdp_repl.devtools.sources.place import is_built_in
from cdp_repl.errors import CDPError
from cdp_repl.page.dom.world import BUNDLE_URL
from cdp_repl.wire.connection import Json


class Usage(NamedTuple):
    """`ranges` holds a start, an end and a count; `start` is its line in its document."""

    url: str
    kind: str
    text: str
    map_url: str
    start: int
    ranges: list[tuple[int, int, int]]


def _without_inline_map(text: str, map_url: str) -> str:
    """Deno and TypeScript's loaders append the map, which is no unused code."""
    before, comment, _ = text.rpartition(f"//# sourceMappingURL={map_url}")
    return before if comment and map_url.startswith("data:") else text


class Recording:
    """One target's counts.

    Attributes:
        lost: How many scripts ran but were gone by the end, with their document.
    """

    def __init__(self, channel: TabChannel) -> None:
        self.channel, self.lost = channel, 0
        self._scripts: dict[str, Json] = {}
        self._sheets: dict[str, Json] = {}
        self._session = channel.tab.targets.attach_aside(channel.target_id, self._on_event)

    def _on_event(self, method: str, params: Json) -> None:
        if method == "Debugger.scriptParsed":
            is_page = params.get("executionContextAuxData", {}).get("type") != "isolated"
            if is_page and self._is_counted(params["url"]):
                self._scripts[params["scriptId"]] = params
        elif method == "CSS.styleSheetAdded" and params["header"]["origin"] == "regular":
            self._sheets[params["header"]["styleSheetId"]] = params["header"]
        elif method == "CSS.styleSheetRemoved":
            self._sheets.pop(params["styleSheetId"], None)

    def _is_counted(self, url: str) -> bool:
        if self.channel.is_runtime and (is_built_in(url) or "/node_modules/" in url):
            return False
        return url not in ("", BUNDLE_URL)

    def start(self) -> None:
        self.lost, call = 0, self._session.call
        call("Profiler.enable")
        call("Profiler.startPreciseCoverage", {"callCount": True, "detailed": True})
        if self.channel.is_runtime:  # once its program has ended, Deno reports no script
            self._follow_scripts()
        if self.channel.shows_documents:
            for method in ("DOM.enable", "CSS.enable", "CSS.startRuleUsageTracking"):
                call(method)

    def take(self) -> list[Usage]:
        counted = self._session.call("Profiler.takePreciseCoverage")["result"]
        self._follow_scripts()
        return [*self._script_usage(counted), *self._sheet_usage()]

    def _follow_scripts(self) -> None:
        self._session.submit("Debugger.enable")
        self._session.call("Debugger.setSkipAllPauses", {"skip": True})

    def end(self) -> None:
        methods = ["Profiler.stopPreciseCoverage", "Profiler.disable", "Debugger.disable"]
        for method in methods + ["CSS.disable", "DOM.disable"] * self.channel.shows_documents:
            self._session.submit(method)
        self._scripts, self._sheets = {}, {}

    def _script_usage(self, counted: list[Json]) -> Iterator[Usage]:
        functions = {each["scriptId"]: each["functions"] for each in counted}
        named = {each["scriptId"] for each in counted if self._is_counted(each["url"])}
        for script_id, script in self._scripts.copy().items():
            with suppress(CDPError):
                got = self._session.call("Debugger.getScriptSource", {"scriptId": script_id})
                ranges = [
                    (each["startOffset"], each["endOffset"], each["count"])
                    for function in functions.get(script_id, ())
                    for each in function["ranges"]
                ]
                named.discard(script_id)
                # V8 leaves out what has not run since the count began.
                ranges.insert(0, (0, 2**31, 0))
                map_url, line = script.get("sourceMapURL", ""), script["startLine"]
                if text := _without_inline_map(got["scriptSource"], map_url):
                    yield Usage(script["url"], "js", text, map_url, line, ranges)
        self.lost = len(named)

    def _sheet_usage(self) -> Iterator[Usage]:
        if not self.channel.shows_documents:
            return
        rules = self._session.call("CSS.stopRuleUsageTracking")["ruleUsage"]
        for sheet_id, sheet in self._sheets.copy().items():
            with suppress(CDPError):
                got = self._session.call("CSS.getStyleSheetText", {"styleSheetId": sheet_id})
                ranges = [(0, 2**31, 0)] + [
                    (int(rule["startOffset"]), int(rule["endOffset"]), int(rule["used"]))
                    for rule in rules
                    if rule["styleSheetId"] == sheet_id
                ]
                url = sheet["sourceURL"] or f"style:///(style sheet {sheet_id})"
                map_url, line = sheet.get("sourceMapURL", ""), int(sheet["startLine"])
                yield Usage(url, "css", got["text"], map_url, line, ranges)
