"""The answers that a snapshot gives, as rows."""

from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cdp_repl.devtools.heap.graph import HeapGraph
from cdp_repl.devtools.heap.retainers import Retainers
from cdp_repl.devtools.heap.snapshot_file import Ints, ScriptPosition, SnapshotFile
from cdp_repl.wire.connection import Json

MAX_EXPLAINED = 15  # growing classes that are given a path
MAX_PATHS = 50


class Baseline(NamedTuple):
    """What a later snapshot is compared with."""

    ids: Ints
    totals: dict[str, tuple[int, int, int]]
    size: int


class HeapAnalysis:
    """One snapshot.

    Attributes:
        totals: The number, size and retained size of each class.
        size: The bytes that the page holds.
        detached: The number of DOM nodes that are in no document.
    """

    def __init__(self, path: Path, baseline: Baseline | None = None) -> None:
        self._graph = graph = HeapGraph(SnapshotFile(path))
        self._baseline = baseline
        self._ids = graph.file.ids[graph.live]
        self.totals = graph.class_totals()
        self.count, self.size = len(graph.live), int(graph.retained.max())
        self.detached = sum(
            row[0] for name, row in self.totals.items() if name.startswith("Detached ")
        )

    def as_baseline(self) -> Baseline:
        return Baseline(self._ids, self.totals, self.size)

    @cached_property
    def _retainers(self) -> Retainers:
        return Retainers(self._graph)

    @cached_property
    def _is_new(self) -> Ints:
        old = self._baseline.ids if self._baseline else self._ids
        return np.isin(self._ids, old, invert=True).astype(np.int64)

    def classes(self) -> list[Json]:
        rows: list[Json] = [
            {"class": name, "count": count, "size": size, "retained": retained}
            for name, (count, size, retained) in self.totals.items()
        ]
        return sorted(rows, key=lambda row: (is_internal(row["class"]), -row["retained"]))

    def growth(self) -> list[Json]:
        """The classes that have changed: first the page's own that have more objects."""
        assert self._baseline
        graph, before = self._graph, self._baseline.totals
        counts = np.bincount(graph.classes[graph.live], self._is_new, len(graph.class_names))
        new = dict(zip(graph.class_names, counts.astype(int).tolist(), strict=True))
        rows: list[Json] = []
        for name in sorted(self.totals.keys() | before.keys()):
            now, then = (each.get(name, (0, 0, 0)) for each in (self.totals, before))
            count, size, retained = (a - b for a, b in zip(now, then, strict=True))
            if count or size or (retained and not is_internal(name)):
                row: Json = {"class": name, "count": count, "size": size, "retained": retained}
                rows.append(row | {"new": new.get(name, 0), "total": now[0], "heldBy": None})
        rows.sort(key=lambda r: (r["count"] <= 0, is_internal(r["class"]), -r["retained"]))
        for row in rows[:MAX_EXPLAINED]:
            if row["count"] > 0 and row["new"]:
                row["heldBy"] = self.paths([row["class"]], 1)[0][0]["path"]
        return rows

    def paths(self, names: list[str], limit: int = MAX_PATHS) -> tuple[list[Json], int]:
        """The commonest ways in which some classes are held, and how many ways there are."""
        graph, retainers = self._graph, self._retainers
        wanted = np.isin(graph.classes[graph.live], [*map(graph.class_names.index, names)])
        groups = np.where(wanted, retainers.routes[graph.live] + 1, 0)
        counts, _, retained = graph.totals(groups, 1)
        new = np.bincount(groups, self._is_new).astype(np.int64)
        order = np.lexsort((-counts, -retained, -new))
        order = order[(order > 0) & (counts[order] > 0)]
        rows = []
        for group in order[:limit]:
            members = np.flatnonzero(groups == group)
            sample = int(graph.live[members[np.argmax(self._is_new[members])]])
            row: Json = {"count": int(counts[group]), "retained": int(retained[group])}
            row["new"] = int(new[group]) if self._baseline else None
            rows.append(row | {"path": retainers.describe(sample), "node": sample})
        return rows, len(order)

    def definitions(self, name: str, limit: int) -> list[ScriptPosition]:
        """Where the constructors of a class's objects are, or the functions of that name."""
        graph, places = self._graph, self._graph.file.locations
        if name not in self.totals or name in ("Function", "Object"):
            return []
        rows = np.flatnonzero(self._located_classes == graph.class_names.index(name))
        found: list[ScriptPosition] = []
        while len(rows) and len(found) < limit:
            found.append(graph.file.position(int(rows[0])))
            columns = (places[each][rows] for each in ("script_id", "line", "column"))
            rows = rows[np.any([each != each[0] for each in columns], axis=0)]
        return found

    @cached_property
    def _located_classes(self) -> Ints:
        nodes = self._graph.file.locations["object_index"]
        return np.where(self._graph.retained[nodes] > 0, self._graph.classes[nodes], -1)

    def position(self, node: int) -> ScriptPosition | None:
        return self._retainers.position(node)

    def object_id(self, node: int) -> int:
        return int(self._graph.file.ids[node])


def is_internal(name: str) -> bool:
    """Whether a class is the engine's or the browser's own, which no script makes directly."""
    return name in ("(system)", "(browser)", "(compiled code)", "(array)", "(closure scope)")
