"""A script that V8 has reported, seen through its source map."""

import re
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING
from urllib.parse import unquote, urlsplit

from cdp_repl.browser.channel import TargetChannel
from cdp_repl.devtools.debugger.syntax import Syntax
from cdp_repl.devtools.sources.cache import SourceMaps
from cdp_repl.devtools.sources.excerpt import Excerpt, split_lines
from cdp_repl.devtools.sources.place import BUILT_IN, Place, file_name, is_built_in
from cdp_repl.devtools.sources.served import ServedFile
from cdp_repl.devtools.sources.versions import file_key
from cdp_repl.errors import CDPError
from cdp_repl.render import Result, Text
from cdp_repl.wire.connection import Json

if TYPE_CHECKING:
    from cdp_repl.devtools.sources.source_map import Mapping, Source, SourceMap

Position = tuple[int, int]
"""A line and a column of a served script, counted from 0."""

IGNORED_URLS = f"^cdp-repl://|/node_modules/|{BUILT_IN}"
MAX_PARSED = 20 * 2**20  # characters; a larger script's variables keep their served names
_LONG_LINE = 400
_AROUND = 3
_DECLARATION = re.compile(
    r"(?:export\s+)?(?:default\s+)?(?:async\s+)?(?:function|class)[\s*]+(?!extends\b)([\w$]+)"
)
_ASSIGNED = re.compile(r"\b(?:const|let|var)\s+([\w$]+)\s*=\s*$")


def position_of(location: Json) -> Position:
    return location["lineNumber"], location.get("columnNumber", 0)


def has_ending(url: str, ending: str) -> bool:
    """Whether a file's path ends with these whole parts."""
    paths = (file_name(url), unquote(urlsplit(url).path))
    return url == ending or any(f"/{each}".endswith("/" + ending.lstrip("/")) for each in paths)


def _is_library(source: "Source") -> bool:
    # Few bundlers write an `ignoreList`, so DevTools too goes by the folder.
    return source.ignored or "node_modules/" in source.url or source.file.startswith("webpack/")


class Script:
    """Whatever needs its text or its map reads that on first use, and so may block.

    Attributes:
        is_ours: It is our own in-page code.
        tried: The breakpoints that have been looked for in it.
    """

    def __init__(self, channel: TargetChannel, parsed: Json) -> None:
        about = parsed.get("executionContextAuxData", {})
        self.id: str = parsed["scriptId"]
        self.url: str = parsed["url"]
        self.hash: str = parsed.get("hash", "")
        self.context: int | None = parsed.get("executionContextId")
        self.frame_id: str = about.get("frameId", "")
        self.has_map = bool(parsed.get("sourceMapURL"))
        self.is_ours = self.url.startswith("cdp-repl://") or about.get("type") == "isolated"
        self.tried: set[object] = set()
        self._channel = channel
        self._parsed = parsed
        self._notes: list[str] = []
        self._names: dict[int, str | None] = {}
        self._skips_libraries = False
        # V8 counts an inline script's lines from the top of its page, unless it names itself.
        self._start: Position = (0, 0)
        if not parsed.get("hasSourceURL"):
            self._start = parsed.get("startLine", 0), parsed.get("startColumn", 0)

    @cached_property
    def map(self) -> "SourceMap | None":
        if not (self.has_map and self._maps):
            return None
        return self._maps.map_for(self.url, self._parsed["sourceMapURL"], self.hash)

    @cached_property
    def text(self) -> str | None:
        with suppress(CDPError):  # V8 has collected it
            answer = self._channel.call("Debugger.getScriptSource", {"scriptId": self.id})
            return str(answer["scriptSource"])
        return None

    @cached_property
    def units(self) -> str:
        """Its text, with one character for each offset."""
        return ServedFile(self.text or "").units

    @cached_property
    def syntax(self) -> Syntax | None:
        """None where it would tell no more than V8 does."""
        if not (self.map and self.text):
            return None
        if len(self.text) > MAX_PARSED:
            self._notes.append(f"{file_name(self.url)} is too large to find its original names.")
            return None
        return Syntax(self.text)

    @cached_property
    def files(self) -> dict[str, bool]:
        """The URL of each original file, and whether it is a library's."""
        return {each.url: _is_library(each) for each in self.map.sources} if self.map else {}

    @cached_property
    def is_minified(self) -> bool:
        return any(len(line) > _LONG_LINE for line in split_lines(self.text or ""))

    def replaces(self, older: "Script", file: str) -> bool:
        """Whether it is a hot update with another version of one of that script's original files.

        Two bundles may each have their own `src/index.js`, so a later script alone is not one.
        """
        if not (self.has_map and self.context == older.context and int(self.id) > int(older.id)):
            return False
        is_again = file_key(self.url) == file_key(older.url)
        if not (is_again or self._parsed.get("hasSourceURL") or ".hot-update." in self.url):
            return False
        new, old = (each.sources.get(file_key(file)) for each in (self, older))
        if not (new and old):
            return False
        if new.content is None or old.content is None:
            return self.hash != older.hash
        return new.content != old.content

    @cached_property
    def sources(self) -> "dict[str, Source]":
        return {file_key(each.url): each for each in self.map.sources} if self.map else {}

    def take_notes(self) -> list[str]:
        """What has gone wrong with its map, once."""
        notes, self._notes = self._notes, []
        return notes + (self._maps.take_notes() if self.has_map and self._maps else [])

    def place(self, position: Position) -> Place:
        if (found := self._mapping(position)) and found.source:
            return Place(found.source.url, found.line + 1, found.column + 1, None, found.source)
        return Place(self.url, position[0] + 1, position[1] + 1, served_map=self.map)

    def is_unmapped(self, position: Position) -> bool:
        return bool(self.map) and not self._mapping(position)

    def is_ignored(self, position: Position) -> bool:
        if self.is_ours or "/node_modules/" in self.url or is_built_in(self.url):
            return True
        if (found := self._mapping(position)) and found.source:
            return _is_library(found.source)
        return not (self.url or self.has_map)

    def generated(self, file: str, line: int) -> list[tuple[int, Position]]:
        """For a line of an original file, each mapped column and where its code is. Both from 1."""
        assert self.map
        source = next(each for each in self.map.sources if each.url == file)
        found = self.map.generated(source, line - 1)
        return sorted((each.column + 1, self._absolute(each.generated)) for each in found)

    def offset(self, position: Position) -> int:
        assert self.syntax
        return self.syntax.offset(*self._relative(position))

    def position(self, offset: int) -> Position:
        assert self.syntax
        return self._absolute(self.syntax.position(offset))

    def name_at(self, offset: int) -> str | None:
        """The original name of the identifier that begins at an offset, if the map gives one."""
        if offset not in self._names:
            position = self.position(offset)
            found = self._mapping(position)
            exact = found and found.generated == self._relative(position)
            self._names[offset] = found.name if found and exact else None
        return self._names[offset]

    def original_around(self, offset: int) -> tuple[str, str] | None:
        """The original's line before and after an offset, if a mapping begins just there."""
        position = self.position(offset)
        found = self._mapping(position)
        if not (found and found.source and found.generated == self._relative(position)):
            return None
        line = "".join(found.source.lines[found.line : found.line + 1])
        return line[max(found.column - 200, 0) : found.column], line[found.column :][:200]

    def declared_in_original(self, position: Position) -> set[str]:
        """The variables that the original file has in scope at a position."""
        place = self.place(position)
        if not (place.source and (text := place.source.content)) or len(text) > MAX_PARSED:
            return set()
        syntax = Syntax(text)
        found = syntax.declarations(syntax.offset(place.line - 1, place.column - 1))
        # Read as JavaScript, a TypeScript annotation such as `when: Date` may seem to declare it.
        return {each.name for each in found if not each.name[:1].isupper()} | syntax.imported_names

    def function_name(self, position: Position, served: str) -> str:
        """The original name of the function around a position. `served` is V8's name for it."""
        if not self.syntax:
            return served
        found = self.syntax.function_name(self.offset(position))
        if found and (name := self.name_at(found[1])):
            return name
        # A minifier drops the name of a function that it inlines, but still maps its start.
        start = self.syntax.function_start(self.offset(position))
        declared = self._declared_name(self.position(start)) if start is not None else None
        return declared or (found[0] if found else "")

    def excerpt(self, position: Position) -> Result | None:
        place = self.place(position)
        if place.source:
            content = self._maps.content(place.source, self.url) if self._maps else None
            if content is None:
                return Text(f"The source map does not hold the text of {place.file}.")
            return Excerpt(place.file, content, place.line, _AROUND)
        if self.text is None:
            return None
        line, column = self._relative(position)
        lines = split_lines(self.text)
        if line < len(lines) and len(lines[line]) > _LONG_LINE:
            before, after = lines[line][max(column - 60, 0) : column], lines[line][column:][:120]
            return Text(f"…{before}/* here, column {place.column} */{after}…", "javascript")
        excerpt = Excerpt("script.js", self.text, line + 1, _AROUND)
        excerpt.first, excerpt.line = excerpt.first + self._start[0], place.line
        return excerpt

    def skip_libraries(self) -> None:
        """Tell V8 which parts of it are libraries, so that it steps through them by itself."""
        if self._skips_libraries or not (self.map and any(self.files.values())):
            return
        import numpy as np

        self._skips_libraries = True
        segments = self.map.segments
        mapped = segments.source >= 0
        ignored = np.array([_is_library(each) for each in self.map.sources])[
            segments.source[mapped]
        ]
        edges = segments.generated[mapped][np.diff(ignored, prepend=False)]
        positions = [
            {"lineNumber": line, "columnNumber": column}
            for line, column in (self._absolute(divmod(int(at), 2**32)) for at in np.unique(edges))
        ]
        self._channel.submit(
            "Debugger.setBlackboxedRanges", {"scriptId": self.id, "positions": positions}
        )

    @property
    def _maps(self) -> SourceMaps | None:
        """None for a worker that has outlasted its tabs."""
        return next((tab.state(SourceMaps) for tab in self._channel.tabs), None)

    def _declared_name(self, position: Position) -> str | None:
        """The name in the original file, if a function's declaration stands at a position."""
        place = self.place(position)
        lines = place.source.lines if place.source else []
        line = lines[place.line - 1] if place.line <= len(lines) else ""
        before, after = line[: place.column - 1], line[place.column - 1 :]
        found = _DECLARATION.match(after) or _ASSIGNED.search(before[-200:])
        return found[1] if found else None

    def _mapping(self, position: Position) -> "Mapping | None":
        return self.map.original(*self._relative(position)) if self.map else None

    def _relative(self, position: Position) -> Position:
        line = position[0] - self._start[0]
        return line, position[1] - self._start[1] * (line == 0)

    def _absolute(self, position: Position) -> Position:
        return position[0] + self._start[0], position[1] + self._start[1] * (position[0] == 0)
