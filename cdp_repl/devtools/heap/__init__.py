"""Heap snapshots: what a page's memory holds, what grew, and who holds it."""

from cdp_repl.devtools.heap.verbs import Heap, HeapClasses

__all__ = ["Heap", "HeapClasses"]
