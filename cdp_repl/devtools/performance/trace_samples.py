"""The CPU samples in a trace, added up as its ProfileChunk events stream past."""

from collections import Counter

from cdp_repl.wire.connection import Json

_NO_PLACE = {"url": "", "lineNumber": -1, "columnNumber": -1}


class Samples:
    """One thread's profile.

    Attributes:
        time_in: The microseconds that each node was at the top of the stack.
    """

    def __init__(self) -> None:
        self.time_in: Counter[int] = Counter()
        self._nodes: dict[int, Json] = {}
        self._running: int | None = None

    def add(self, chunk: Json) -> None:
        profile = chunk.get("cpuProfile", {})
        self._nodes |= {node["id"]: node for node in profile.get("nodes", ())}
        for node_id, delta in zip(
            profile.get("samples", ()), chunk.get("timeDeltas", ()), strict=False
        ):
            if self._running is not None:  # a sample lasts until the next
                self.time_in[self._running] += delta
            self._running = node_id

    def nodes(self) -> list[Json]:
        """As a Profiler.Profile has them, the root first. A trace names parents, not children."""
        made: dict[int, Json] = {
            node_id: {"id": node_id, "callFrame": _NO_PLACE | node["callFrame"], "children": []}
            for node_id, node in sorted(self._nodes.items())
        }
        for node_id, node in self._nodes.items():
            if node.get("parent") in made:
                made[node["parent"]]["children"].append(node_id)
        return list(made.values())
