"""Counting what runs in one target, in a session of its own so that nothing else disturbs it.

A page is paused for a moment as it is left, to take its counts.
"""

import threading
import zlib
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from cdp_repl.browser.tab import TabChannel
from cdp_repl.devtools.coverage.style_rules import Face, face_of
from cdp_repl.devtools.sources.place import is_built_in
from cdp_repl.errors import CDPError, Error
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import deadline

MAX_TEXT = 256 * 2**20  # characters, of all scripts and style sheets
LEAVING_URL = "cdp-repl://coverage/leaving.js"
# Counts end with their document, and Chrome holds back commands once a navigation has begun.
# So the page pauses just before that. Each world has its own `onbeforeunload`.
_PAUSE_ON_LEAVING = f"onbeforeunload = () => {{ debugger; }}\n//# sourceURL={LEAVING_URL}"
_WANTED_FONTS = """[...document.fonts].filter((font) => font.status !== "unloaded")
  .map((font) => [font.family, font.weight, font.style, font.unicodeRange])"""
_LEAVING_TIMEOUT = 10
_MAX_ANIMATIONS = 10_000


class Code(NamedTuple):
    """A script or style sheet, wherever it loads. `start` is its line if it is in a document."""

    url: str
    kind: str
    text: str
    map_url: str
    hash: str
    start: int | None


@dataclass
class Usage:
    """What was used of one Code, over all documents.

    Attributes:
        steps: For a script, by how much the count rises or falls at each offset.
        rules: For a style sheet, how often Chrome has reported each range.
        has_loaded: It loaded while coverage was on.
    """

    steps: Counter[int] = field(default_factory=Counter)
    rules: Counter[tuple[int, int]] = field(default_factory=Counter)
    has_loaded: bool = False

    def add_counts(self, functions: list[Json]) -> None:
        """V8's ranges nest, and the innermost around a character decides."""
        ranges = [each for function in functions for each in function["ranges"]]
        around: list[Json] = []
        for each in sorted(ranges, key=lambda x: (x["startOffset"], -x["endOffset"])):
            while around and around[-1]["endOffset"] <= each["startOffset"]:
                around.pop()
            step = each["count"] - (around[-1]["count"] if around else 0)
            self.steps[each["startOffset"]] += step
            self.steps[each["endOffset"]] -= step
            around.append(each)


def _without_inline_map(text: str, map_url: str) -> str:
    """Development servers and loaders append the map, which is no unused code."""
    before, comment, _ = text.rpartition(f"//# sourceMappingURL={map_url}")
    return before if comment and map_url.startswith("data:") else text


class Recording:
    """One target's counts.

    Attributes:
        usages: In the order in which they last loaded.
        fonts: The faces that a document has wanted.
        animations: The names of those that have started.
        lost: How many scripts and style sheets were gone before they could be counted.
        ran_early: Whether a script that had loaded before the start has run since.
    """

    def __init__(self, channel: TabChannel) -> None:
        self.channel = channel
        self._lock = threading.Lock()
        self._reset()
        self._session = channel.tab.targets.attach_aside(channel.target_id, self._on_event)

    def _reset(self) -> None:
        self.usages: dict[Code, Usage] = {}
        self.fonts: set[Face] = set()
        self.animations: set[str] = set()
        self.lost, self.ran_early, self._size, self._hook = 0, False, 0, ""
        self._has_started = False
        self._unread: dict[str, Json] = {}
        self._scripts: dict[str, tuple[Usage, bool]] = {}
        self._sheets: dict[str, Json] = {}
        self._worlds: dict[str, int] = {}
        self._hook_ids: set[str] = set()

    def start(self) -> None:
        call = self._session.call
        call("Profiler.enable")
        call("Profiler.startPreciseCoverage", {"callCount": True, "detailed": True})
        enabling = self._session.submit("Debugger.enable")
        call("Debugger.setSkipAllPauses", {"skip": not self.channel.shows_documents})
        enabling.result()
        if self.channel.shows_documents:
            for domain in ("DOM", "CSS", "Animation", "Page"):
                call(f"{domain}.enable")
            call("CSS.startRuleUsageTracking")
            hook = {"source": _PAUSE_ON_LEAVING, "worldName": LEAVING_URL, "runImmediately": True}
            self._hook = call("Page.addScriptToEvaluateOnNewDocument", hook)["identifier"]
        self._has_started = True

    def take(self) -> None:
        """Add what has been used since the last time."""
        with self._lock:
            counted = self._session.call("Profiler.takePreciseCoverage")["result"]
            if self.channel.shows_documents:
                self._take_styles()
            for script_id in sorted(self._unread.copy(), key=int):
                self._read_script(script_id)
            for each in counted:
                if known := self._scripts.get(each["scriptId"]):
                    known[0].add_counts(each["functions"])
                    self.ran_early |= known[1]

    def end(self) -> None:
        submit = self._session.submit
        for method in ("Profiler.stopPreciseCoverage", "Profiler.disable", "Debugger.disable"):
            submit(method)
        if self._hook:
            for context in self._worlds.copy().values():
                unhook = {"expression": "onbeforeunload = null", "contextId": context}
                submit("Runtime.evaluate", unhook)
            submit("Page.removeScriptToEvaluateOnNewDocument", {"identifier": self._hook})
        if self.channel.shows_documents:
            submit("CSS.stopRuleUsageTracking")
            for domain in ("CSS", "DOM", "Animation", "Page"):
                submit(f"{domain}.disable")
        self._reset()

    def _on_event(self, method: str, params: Json) -> None:
        if method == "Debugger.scriptParsed":
            self._on_script(params)
        elif method == "Debugger.paused":
            self._on_pause(params)
        elif method == "CSS.styleSheetAdded" and params["header"]["origin"] == "regular":
            self._sheets[params["header"]["styleSheetId"]] = params["header"]
        elif method == "CSS.styleSheetRemoved":
            sheet = self._sheets.pop(params["styleSheetId"], None)
            self.lost += bool(sheet and sheet["length"] and "isRead" not in sheet)
        elif method == "Animation.animationStarted" and len(self.animations) < _MAX_ANIMATIONS:
            self.animations.add(params["animation"]["name"])

    def _on_script(self, script: Json) -> None:
        # A navigation to another process uses the same ids again.
        self._scripts.pop(script["scriptId"], None)
        self.lost += bool(self._unread.pop(script["scriptId"], None))
        self._hook_ids.discard(script["scriptId"])
        about, url = script.get("executionContextAuxData", {}), script["url"]
        if url == LEAVING_URL:
            self._worlds[about["frameId"]] = script["executionContextId"]
            self._hook_ids.add(script["scriptId"])
        elif url and about.get("type") != "isolated" and not url.startswith("cdp-repl://"):
            is_library = is_built_in(url) or "/node_modules/" in url
            if not (self.channel.is_runtime and is_library):
                self._unread[script["scriptId"]] = script | {"isEarly": not self._has_started}

    def _on_pause(self, paused: Json) -> None:
        tab = self.channel.tab

        def take_and_resume() -> None:
            try:
                with suppress(Error), deadline(_LEAVING_TIMEOUT):
                    self.take()
            finally:
                self._session.submit("Debugger.resume")
                tab.responsiveness.is_held = False
                tab.browser.changed.notify()

        if any(x["location"]["scriptId"] in self._hook_ids for x in paused["callFrames"][:1]):
            tab.responsiveness.is_held = True  # or a verb would fail for a foreign debugger's pause
            threading.Thread(target=take_and_resume, name="cdp-repl coverage", daemon=True).start()
        elif (
            self.channel.shows_documents
            and paused["reason"] == "other"
            and not (paused.get("hitBreakpoints") or tab.responsiveness.is_debugged)
        ):
            self._session.submit("Debugger.resume")  # a `debugger` statement, heard only by us

    def _read_script(self, script_id: str) -> None:
        if not (script := self._unread.pop(script_id, None)):
            return
        try:
            got = self._session.call("Debugger.getScriptSource", {"scriptId": script_id})
        except CDPError:
            self.lost += not script["isEarly"]
            return
        map_url = script.get("sourceMapURL", "")
        text = _without_inline_map(got["scriptSource"], map_url)
        is_inline = script["startLine"] or script["startColumn"]
        start = script["startLine"] if is_inline and not script.get("hasSourceURL") else None
        code = Code(script["url"], "js", text, map_url, script["hash"], start)
        if usage := self._usage(code, is_new=True):
            usage.has_loaded |= not script["isEarly"]
            self._scripts[script_id] = usage, script["isEarly"]

    def _take_styles(self) -> None:
        call, usages = self._session.call, {}
        rules = call("CSS.takeCoverageDelta")["coverage"]
        for sheet_id, sheet in self._sheets.copy().items():
            with suppress(CDPError):
                text = call("CSS.getStyleSheetText", {"styleSheetId": sheet_id})["text"]
                checksum = zlib.crc32(text.encode(errors="replace"))
                url = sheet["sourceURL"] or f"style:///(style sheet {checksum:08x})"
                start = int(sheet["startLine"]) if sheet["isInline"] else None
                code = Code(url, "css", text, sheet.get("sourceMapURL", ""), "", start)
                usages[sheet_id] = self._usage(code, is_new="isRead" not in sheet)
                sheet["isRead"] = True
        for rule in rules:
            if rule["used"] and (usage := usages.get(rule["styleSheetId"])):
                usage.rules[int(rule["startOffset"]), int(rule["endOffset"])] += 1
        for frame_id, context in self._worlds.copy().items():
            asked = {"expression": _WANTED_FONTS, "contextId": context, "returnByValue": True}
            try:
                found = call("Runtime.evaluate", asked)["result"].get("value", ())
                self.fonts.update(face_of(*each) for each in found)
            except CDPError:
                self._worlds.pop(frame_id, None)

    def _usage(self, code: Code, *, is_new: bool) -> Usage | None:
        if not code.text:
            return None
        if code not in self.usages:
            if self._size + len(code.text) > MAX_TEXT:
                self.lost += is_new
                return None
            self._size += len(code.text)
            self.usages[code] = Usage()
        elif is_new:
            self.usages[code] = self.usages.pop(code)
        return self.usages[code]
