"""V8's .heapsnapshot format, read into arrays."""

import json
import mmap
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]

_SLICE = 2**22  # bytes of text that are turned into numbers at a time


class ScriptPosition(NamedTuple):
    """Where a function starts. Lines and columns count from 0."""

    url: str
    line: int
    column: int
    script_id: str


class SnapshotFile:
    """The nodes and edges of a heap. A node or an edge is an index into these arrays.

    Attributes:
        names: Each node's name, as an index into `strings`.
        ids: Each node's id, which it keeps from one snapshot to the next.
        detachedness: 1 for a DOM node that is in a document, 2 for one that is not, else 0.
        edge_names: An index into `strings`; for element and hidden edges, a plain number.
        locations: For each function and some objects: node, script id, line and column.
    """

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as text:
            header = json.loads(text[: text.find(b'"nodes":')].rstrip(b",\n") + b"}")["snapshot"]
            meta = header["meta"]
            nodes, end = _table(text, "nodes", meta["node_fields"], 0)
            edges, end = _table(text, "edges", meta["edge_fields"], end)
            self.locations, end = _table(text, "locations", meta["location_fields"], end)
            start = text.find(b"[", text.find(b'"strings":', end))
            self.strings: list[str] = json.loads(text[start : text.rfind(b"]") + 1])
        self.node_types: list[str] = meta["node_types"][0]
        self.edge_types: list[str] = meta["edge_types"][0]
        self.types, self.names, self.ids = nodes["type"], nodes["name"], nodes["id"]
        self.sizes = nodes["self_size"]
        self.count = len(self.ids)
        self.detachedness = nodes.get("detachedness", np.zeros(self.count, np.int64))
        self.kinds, self.edge_names = edges["type"].astype(np.uint8), edges["name_or_index"]
        self.sources = np.repeat(np.arange(self.count), nodes["edge_count"])
        self.targets = edges["to_node"] // len(nodes)
        for field in self.locations.keys() & {"object_index", "script_object_index"}:
            self.locations[field] //= len(nodes)

    def name(self, node: int) -> str:
        return self.strings[int(self.names[node])]

    def position(self, location: int) -> ScriptPosition:
        """Of a row of `locations`."""
        places = self.locations
        script = places.get("script_object_index")
        url = "" if script is None else self.name(script[location]).removeprefix("system / Script")
        line, column = int(places["line"][location]), int(places["column"][location])
        return ScriptPosition(
            url.removeprefix(" / "), line, column, str(places["script_id"][location])
        )

    def of_type(self, *types: str) -> Mask:
        return np.array([each in types for each in self.node_types])[self.types]

    def edges_of_type(self, *types: str) -> Mask:
        return np.array([each in types for each in self.edge_types])[self.kinds]

    def named(self, pattern: str, among: Mask) -> Mask:
        """Those of some nodes whose names match."""
        return self._matching(self.names, among, re.compile(pattern).search)

    def edges_named(self, pattern: str, among: Mask) -> Mask:
        """Those of some edges whose names match."""
        with_names = among & ~self.edges_of_type("element", "hidden")
        return self._matching(self.edge_names, with_names, re.compile(pattern).search)

    def _matching(self, names: Ints, among: Mask, test: Callable[[str], object]) -> Mask:
        wanted = np.zeros(len(self.strings), bool)
        wanted[names[among]] = True
        used = np.flatnonzero(wanted)
        wanted[used] = [bool(test(self.strings[each])) for each in used.tolist()]
        found = among.copy()
        found[among] = wanted[names[among]]
        return found

    def string_index(self, text: str) -> int:
        """Its index in `strings`, or -1."""
        try:
            return self.strings.index(text)
        except ValueError:
            return -1

    def follow(self, name: str) -> Ints:
        """For each node, where its internal edge of a name leads; 0, the root, if it has none."""
        edges = self.edges_of_type("internal") & (self.edge_names == self.string_index(name))
        ends = np.zeros(self.count, np.int64)
        ends[self.sources[edges]] = self.targets[edges]
        return ends


def _table(text: mmap.mmap, key: str, fields: list[str], after: int) -> tuple[dict[str, Ints], int]:
    """The columns of a flat array of numbers, and where it ends."""
    start = text.find(b"[", text.find(f'"{key}":'.encode(), after)) + 1
    end = text.find(b"]", start)
    parts = [np.zeros(0, np.int64)]
    while start < end:
        stop = text.find(b",", start + _SLICE, end)
        stop = end if stop < 0 else stop
        if numbers := text[start:stop].strip():
            parts.append(np.fromstring(numbers, np.int64, sep=","))
        start = stop + 1
    rows = np.concatenate(parts).reshape(-1, len(fields))
    parts.clear()
    return {field: rows[:, at].copy() for at, field in enumerate(fields)}, end
