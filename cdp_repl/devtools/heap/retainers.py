"""The shortest paths from a root to some objects, with the alike ones grouped."""

import re

import numpy as np

from cdp_repl.devtools.heap.graph import BROWSER, ROOT, SCOPE, SYSTEM, HeapGraph
from cdp_repl.devtools.heap.snapshot_file import Ints, ScriptPosition
from cdp_repl.text import shortened

_MAX_FIELDS = 64  # an object with more is a dictionary, whose keys do not set paths apart
_MAX_CYCLE = 4  # steps that a list or a tree may repeat from one item to the next
_MAX_STEPS = 14
_PLUMBING = (SYSTEM, "(array)", "(compiled code)")


class Retainers:
    """Paths start at the page's globals if they can, and else at the browser's own roots.

    Attributes:
        routes: For each node, a number that it shares with those that are held in the same way.
    """

    def __init__(self, graph: HeapGraph) -> None:
        self._graph, self._file = graph, graph.file
        order, self._parents = _shortest_paths(graph)
        self._edges = _edges_from(graph, self._parents)
        self.routes = self._number_routes(order)

    def _number_routes(self, order: Ints) -> Ints:
        file, classes = self._file, self._graph.classes
        is_window = file.named("^Window", file.of_type("object"))
        has_fields = (np.bincount(file.sources, None, file.count) <= _MAX_FIELDS) | is_window
        is_named = file.edges_of_type("property")[self._edges] & has_fields[self._parents]
        is_named |= file.edges_of_type("context")[self._edges]
        names = np.where(is_named, file.edge_names[self._edges] + 1, 0)
        steps = (classes * (len(file.strings) + 1) + names)[order].tolist()
        routes, known, made = [0] * file.count, {}, [(0, -1)]
        for node, parent, step in zip(
            order.tolist(), self._parents[order].tolist(), steps, strict=True
        ):
            if (key := (routes[parent], step)) not in known:
                known[key] = _repeated(made, *key) or len(made)
                if known[key] == len(made):
                    made.append(key)
            routes[node] = known[key]
        return np.array(routes)

    def path(self, node: int) -> list[int]:
        nodes = [node]
        while (node := int(self._parents[node])) != ROOT:
            nodes.append(node)
        return nodes[::-1]

    def describe(self, node: int) -> str:
        """As in `Window.cache → Array[3] → Detached <div>`."""
        nodes = self.path(node)
        steps = [self._step(*pair) for pair in zip(nodes, [*nodes[1:], None], strict=True)]
        steps = [step for step in steps if step]
        if (extra := len(steps) - _MAX_STEPS) > 1:
            steps[_MAX_STEPS // 2 : -_MAX_STEPS // 2] = [f"({extra:,} more)"]
        return " → ".join(steps)

    def _step(self, node: int, child: int | None) -> str:
        file, graph = self._file, self._graph
        label, name = graph.class_names[int(graph.classes[node])], file.name(node)
        if "<" in label:  # an element, whose attributes tell which
            label = label.partition("<")[0] + shortened(name.removeprefix("Detached "), 60)
        if child is None:
            return label
        if file.node_types[file.types[node]] == "synthetic":
            return "" if name == "(GC roots)" else name
        if label == BROWSER:  # such as blink::DOMTimer; its containers say nothing
            return name.removeprefix("blink::") if re.fullmatch(r"blink::\w+", name) else ""
        if label in _PLUMBING:
            return ""
        edge = self._edges[child]
        kind, key = file.edge_types[file.kinds[edge]], file.edge_names[edge]
        if kind == "context":
            return f"variable {file.strings[key]}"
        if kind == "property":
            return f"{label}.{shortened(file.strings[key], 60)}"
        if kind == "element" and file.node_types[file.types[node]] == "object":
            return f"{label}[{key}]"
        if kind == "internal" and "pair in WeakMap" in file.strings[key]:
            return f"{label} (as a WeakMap's key)"
        return "" if label == SCOPE else label

    def position(self, node: int) -> ScriptPosition | None:
        """Of the last function on the path, or else of the last constructor that is known."""
        file, places = self._file, self._file.locations
        nodes = np.array(self.path(node))
        nodes = nodes[np.isin(nodes, places["object_index"])]
        functions = nodes[file.of_type("closure")[nodes]]
        if not len(nodes):
            return None
        last = (functions if len(functions) else nodes)[-1]
        return file.position(int(np.argmax(places["object_index"] == last)))


def _repeated(made: list[tuple[int, int]], route: int, step: int) -> int:
    """The recent part of a route that ends in the same step, or 0."""
    for _ in range(_MAX_CYCLE):
        if made[route][1] == step:
            return route
        route = made[route][0]
    return 0


def _shortest_paths(graph: HeapGraph) -> tuple[Ints, Ints]:
    """The live nodes but the root, each after its parent, and every node's parent."""
    file, links = graph.file, graph.linked()
    from_root, _, parents = links.bfs(ROOT)
    is_global = file.named("^system / NativeContext", graph.retained > 0)
    links.add_vertex()
    links.add_edges([(file.count, each) for each in np.flatnonzero(is_global).tolist()])
    from_globals, _, nearer = links.bfs(file.count)
    first, rest = np.array(from_globals[1:], int), np.array(from_root[1:], int)
    chosen = np.maximum(np.array(parents), ROOT)
    chosen[first] = np.array(nearer)[first] % file.count
    return np.concatenate([first, rest[~np.isin(rest, first)]]), chosen


def _edges_from(graph: HeapGraph, parents: Ints) -> Ints:
    """For each node, the edge from its parent; the one that a script would name, if several."""
    file = graph.file
    on_path = graph.strong & (parents[file.targets] == file.sources)
    edges = np.zeros(file.count, np.int64)
    for among in (on_path, on_path & file.edges_of_type("property", "context", "element")):
        edges[file.targets[among]] = np.flatnonzero(among)
    return edges
