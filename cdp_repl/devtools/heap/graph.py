"""What keeps what alive in a heap: classes, retained sizes and detached DOM."""

import re

import igraph
import numpy as np

from cdp_repl.devtools.heap.snapshot_file import Ints, Mask, SnapshotFile
from cdp_repl.page.dom.world import BUNDLE_URL

ROOT = 0
SCOPE, SYSTEM, BROWSER = "(closure scope)", "(system)", "(browser)"
_ATTACHED, _DETACHED = 1, 2
_DOM_NODE = r"^(Detached )?(<|(Text|Comment|ShadowRoot|DocumentFragment)$)"
_INSPECTOR = r"^blink::(Inspector\w+Agent|\w*DevTools(Agent|Session)\w*)$"
# From a callback outwards, what the browser makes to hold it for a timer or as a listener.
_CALLBACK_HOLDERS = (
    r"^V8(Function|EventListener|\w+Callback)$",
    "^(ScheduledAction|EventListener)$",
    "^(DOMTimer|blink::RegisteredEventListener)$",
)
_CLASS_OF_TYPE = {
    "array": "(array)",
    "bigint": "(bigint)",
    "code": "(compiled code)",
    "concatenated string": "(string)",
    "number": "(number)",
    "regexp": "RegExp",
    "sliced string": "(string)",
    "string": "(string)",
    "symbol": "(symbol)",
}


class HeapGraph:
    """A snapshot without what only debugging tools hold, ours or any other.

    Attributes:
        strong: Which edges keep their targets alive for the page.
        live: The nodes that those edges reach, each after its dominator.
        retained: For each node, the bytes that would be freed with it.
        classes: For each node, an index into `class_names`.
    """

    def __init__(self, file: SnapshotFile) -> None:
        self.file = file
        self.strong = _strong_edges(file)
        self.class_names, self.classes = _classify(file)
        dominators = _dominators(self.linked())
        dominated = np.flatnonzero(dominators >= 0)
        tree = directed(file.count, dominators[dominated], dominated)
        self.live, counts = _depth_first(np.array(tree.bfs(ROOT)[0]), dominators)
        # In this order, what a node dominates is the run of nodes that follows it.
        self._ends = np.arange(len(self.live)) + counts
        sums = np.concatenate([[0], np.cumsum(file.sizes[self.live])])
        self.retained = np.zeros(file.count, np.int64)
        self.retained[self.live] = sums[self._ends] - sums[:-1]

    def linked(self) -> igraph.Graph:
        file = self.file
        return directed(file.count, file.sources[self.strong], file.targets[self.strong])

    def totals(self, groups: Ints, count: int) -> tuple[Ints, Ints, Ints]:
        """The number, size and retained size of each group, given the group of each live node.

        A node that another of its group dominates is already in that one's retained size.
        """
        order = np.argsort(groups, kind="stable")
        offsets = groups[order] * (len(groups) + 1)
        covered = np.maximum.accumulate(offsets + self._ends[order])
        outermost = order[np.concatenate([[True], (offsets + order)[1:] >= covered[:-1]])]
        sizes = np.bincount(groups, self.file.sizes[self.live], count)
        retained = np.bincount(groups[outermost], self.retained[self.live[outermost]], count)
        return np.bincount(groups, None, count), sizes.astype(np.int64), retained.astype(np.int64)

    def class_totals(self) -> dict[str, tuple[int, int, int]]:
        columns = self.totals(self.classes[self.live], len(self.class_names))
        rows = zip(*(column.tolist() for column in columns), strict=True)
        return {name: row for name, row in zip(self.class_names, rows, strict=True) if row[0]}


def directed(count: int, sources: Ints, targets: Ints) -> igraph.Graph:
    graph = igraph.Graph(n=count, directed=True)
    graph.add_edges(zip(sources.data, targets.data, strict=True))  # an array would become lists
    return graph


def _dominators(graph: igraph.Graph) -> Ints:
    """Each node's immediate dominator; -1 for the root and for what it does not reach."""
    found = np.array(graph.dominator(ROOT), float)
    return np.array(np.nan_to_num(found, nan=-1), np.int64)


def _depth_first(by_level: Ints, parents: Ints) -> tuple[Ints, Ints]:
    """A tree's nodes in preorder, and their subtrees' sizes. igraph's `dfs` is far slower."""
    sizes, above = _subtree_sizes(by_level, parents), parents[by_level]
    before = np.cumsum(sizes) - sizes
    is_first = np.concatenate([[True], above[1:] != above[:-1]])  # siblings follow each other
    steps = before - np.maximum.accumulate(np.where(is_first, before, 0)) + 1
    positions = [0] * len(parents)
    for node, parent, step in zip(by_level[1:].data, above[1:].data, steps[1:].data, strict=True):
        positions[node] = positions[parent] + step
    order = np.argsort(np.array(positions)[by_level])
    return by_level[order], sizes[order]


def _subtree_sizes(order: Ints, parents: Ints) -> Ints:
    sizes = [1] * len(parents)
    upwards = order[:0:-1]
    for node, parent in zip(upwards.tolist(), parents[upwards].tolist(), strict=True):
        sizes[parent] += sizes[node]
    return np.array(sizes)[order]


def _strong_edges(file: SnapshotFile) -> Mask:
    weak: Mask = file.edges_of_type("shortcut") & (file.sources != ROOT)
    weak |= file.edges_of_type("weak")
    internal = file.edges_of_type("internal")
    # The inspector's handles, which include everything that was logged to the console.
    weak |= file.edges_named(" / DevTools console$", internal)
    # A WeakMap's value has an edge from its key and one from the table. The key decides.
    weak |= file.edges_named(
        r"pair in (WeakMap|ephemeron table)", file.of_type("array")[file.sources]
    )
    weak |= _of_tools(file)[file.targets]
    return ~weak


def _of_tools(file: SnapshotFile) -> Mask:
    """The inspector's own objects, and those of our isolated worlds and of Chrome's overlay."""
    native, maps = file.of_type("native"), file.follow("map")
    contexts = file.follow("native_context")[maps[maps]]
    bundle_url = file.of_type("string") & (file.names == file.string_index(BUNDLE_URL))
    our_functions = bundle_url[file.follow("source_url")][file.follow("script")]
    markers = our_functions[file.follow("shared")] | file.named("^InspectorOverlayHost$", native)
    foreign = np.setdiff1d(contexts[markers], [ROOT])
    # A DOM node is merged with one of its wrappers, which may be ours. It is still the page's.
    found: Mask = np.isin(contexts, foreign) & ~native | file.named(_INSPECTOR, native)
    found[foreign] = True
    for pattern in _CALLBACK_HOLDERS:
        found[file.sources[file.named(pattern, native)[file.sources] & found[file.targets]]] = True
    return found


def _detached(file: SnapshotFile) -> Mask:
    """Chrome marks only the nodes that scripts have touched; the rest of a tree follows them."""
    is_dom = file.named(_DOM_NODE, file.of_type("native"))
    nodes, links = np.flatnonzero(is_dom), is_dom[file.sources] & is_dom[file.targets]
    ends = (np.searchsorted(nodes, each[links]) for each in (file.sources, file.targets))
    trees = np.array(directed(len(nodes), *ends).connected_components("weak").membership, int)
    marks = file.detachedness[nodes]
    found: Mask = file.detachedness == _DETACHED
    outside = np.setdiff1d(trees[marks == _DETACHED], trees[marks == _ATTACHED])
    found[nodes[np.isin(trees, outside)]] = True
    return found


def _classify(file: SnapshotFile) -> tuple[list[str], Ints]:
    by_name = file.of_type("object", "native", "closure")
    type_count = len(file.node_types)
    keys = (np.where(by_name, file.names, 0) * type_count + file.types) * 2 + _detached(file)
    distinct, inverse = np.unique(keys, return_inverse=True)
    numbers: dict[str, int] = {}
    classes = []
    for key in distinct.tolist():
        name, kind = divmod(key // 2, type_count)
        label = _class_name(file.node_types[kind], file.strings[name])
        label = f"Detached {label}" if key % 2 else label
        classes.append(numbers.setdefault(label, len(numbers)))
    return list(numbers), np.array(classes)[inverse]


def _class_name(kind: str, name: str) -> str:
    if kind == "closure":
        return f"{name}()" if name else "Function"
    if kind not in ("object", "native"):
        return _CLASS_OF_TYPE.get(kind, SYSTEM)
    if name.startswith("system / "):
        parts = {"Context": SCOPE, "JSArrayBufferData": "(ArrayBuffer data)"}
        return parts.get(name.split(" / ")[1], SYSTEM)
    name = name.removeprefix("Detached ")
    if tag := re.match(r"<[^\s>]+", name):
        return f"{tag[0]}>"
    if kind == "native" and ("::" in name or name == "InternalNode"):
        return BROWSER
    return re.split(r" / | \[JSGlobal", name)[0] or "Object"
