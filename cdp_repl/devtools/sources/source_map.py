"""Source maps, as ECMA-426 defines them. Lines and columns count from 0, as in the protocol."""

import json
import sys
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import urljoin

import numpy as np

from cdp_repl.devtools.sources.excerpt import split_lines
from cdp_repl.devtools.sources.place import file_name
from cdp_repl.devtools.sources.vlq import Segments, decode, joined

Position = tuple[int, int]
"""A line and a column, the latter in UTF-16 code units."""


@dataclass(eq=False)
class Source:
    """An original file. `content` is None unless the map holds it."""

    url: str
    content: str | None
    ignored: bool

    @cached_property
    def file(self) -> str:
        """Its path for people, such as `src/cart.ts`."""
        return file_name(self.url)

    @cached_property
    def lines(self) -> list[str]:
        """The lines of its content."""
        return split_lines(self.content or "")


class Mapping(NamedTuple):
    """Generated code from one position to the next mapping's. `source` is None for glue code."""

    generated: Position
    source: Source | None
    line: int
    column: int
    name: str | None


class SourceMap:
    """A parsed map or index map.

    Attributes:
        segments: Every mapping as arrays, in generated order, for work on all of them at once.
    """

    def __init__(self, text: str | bytes, url: str = "") -> None:
        """`url` is what sources are relative to. Raises ValueError if the map is not valid."""
        text = text.decode("utf-8-sig", "replace") if isinstance(text, bytes) else text
        if text.startswith(")]}"):  # a guard against inclusion as a script
            text = text.partition("\n")[2]
        self.url = url
        self.sources: list[Source] = []
        self.names: list[str] = []
        try:
            self.segments = self._read(json.loads(text))
        except (json.JSONDecodeError, RecursionError):
            raise ValueError("it is not JSON") from None

    @property
    def size(self) -> int:
        """About how many bytes of memory it holds."""
        texts = sum(sys.getsizeof(each.content) + 300 for each in self.sources)
        return texts + 70 * len(self.names) + sum(each.nbytes for each in self.segments)

    @cached_property
    def files(self) -> frozenset[str]:
        """The paths of its sources."""
        return frozenset(each.file for each in self.sources)

    def original(self, line: int, column: int) -> Mapping | None:
        """The mapping that covers a generated position, unless it has no source."""
        generated = self.segments.generated
        at = int(generated.searchsorted(line << 32 | column, "right")) - 1
        if at < 0 or generated[at] >> 32 != line or self.segments.source[at] < 0:
            return None
        return self._mapping(at)

    def generated(self, source: Source, line: int) -> list[Mapping]:
        """The mappings to one line of an original file, in generated order."""
        numbers = [at for at, each in enumerate(self.sources) if each.url == source.url]
        found = np.flatnonzero(self.segments.line == line)
        return [self._mapping(at) for at in found[np.isin(self.segments.source[found], numbers)]]

    def between(self, start: Position, end: Position) -> list[Mapping]:
        """The mappings that begin at or after one generated position, and before another."""
        keys = [line << 32 | column for line, column in (start, end)]
        return [self._mapping(at) for at in range(*self.segments.generated.searchsorted(keys))]

    def _mapping(self, at: int) -> Mapping:
        generated, source, line, column, name = (int(each[at]) for each in self.segments)
        return Mapping(
            divmod(generated, 2**32),
            self.sources[source] if source >= 0 else None,
            line,
            column,
            self.names[name] if name >= 0 else None,
        )

    def _read(self, data: Any) -> Segments:
        if not isinstance(data, dict) or data.get("version") != 3:
            raise ValueError("it is not a source map of version 3")
        _field(data, "file", str, "")
        if "sections" not in data:
            return self._read_plain(data)
        if "mappings" in data:
            raise ValueError("it has both `sections` and `mappings`")
        parts, reached = [], -1
        for section in _list(data, "sections", (dict,), None):
            offset = _field(section, "offset", dict)
            line, column = _field(offset, "line", int), _field(offset, "column", int)
            if not (0 <= line < 2**31 and 0 <= column < 2**31) or line << 32 | column <= reached:
                raise ValueError("its sections overlap or are out of order")
            part = self._read(_field(section, "map", dict))
            part.generated[part.generated < 2**32] += column
            part.generated[:] += line << 32
            reached = int(part.generated[-1]) if part.generated.size else reached
            parts.append(part)
        return joined(parts)

    def _read_plain(self, data: dict[str, Any]) -> Segments:
        paths = _list(data, "sources", (str, type(None)), None)
        contents = dict(enumerate(_list(data, "sourcesContent", (str, type(None)), [])))
        names = _list(data, "names", (str,), [])
        key = "ignoreList" if "ignoreList" in data else "x_google_ignoreList"
        ignored = set(_list(data, key, (int,), []))
        if not ignored <= set(range(len(paths))):
            raise ValueError("`ignoreList` names a source that is not there")
        root = _field(data, "sourceRoot", str, "")
        root += "/" if root and not root.endswith("/") else ""
        segments = decode(_field(data, "mappings", str), len(paths), len(names))
        for numbers, before in ((segments.source, self.sources), (segments.name, self.names)):
            if before:
                numbers[numbers >= 0] += len(before)
        self.names += names
        for at, path in enumerate(paths):
            url = "" if path is None else urljoin(self.url, path if "://" in path else root + path)
            self.sources.append(Source(url, contents.get(at), at in ignored))
        return segments


def _field(data: dict[str, Any], key: str, kind: type, default: Any = None) -> Any:
    value = default if data.get(key) is None else data[key]
    if type(value) is not kind:
        raise ValueError(f"`{key}` is missing or of the wrong type")
    return value


def _list(data: dict[str, Any], key: str, kinds: tuple[type, ...], default: Any) -> list[Any]:
    items: list[Any] = _field(data, key, list, default)
    if not set(map(type, items)) <= set(kinds):
        raise ValueError(f"`{key}` has an item of the wrong type")
    return items
