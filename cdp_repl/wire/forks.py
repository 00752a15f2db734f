"""Keeping a forked child away from what its parent has open."""

import os
from typing import Protocol
from weakref import WeakSet


class Inheritable(Protocol):
    def disown(self) -> None:
        """Close this process's copies of descriptors. It must take no lock and send nothing."""


_holders: WeakSet[Inheritable] = WeakSet()


def disown_in_children(holder: Inheritable) -> None:
    """Have `holder.disown()` called in each process that is forked from this one."""
    _holders.add(holder)


def _disown_all() -> None:
    for holder in list(_holders):
        holder.disown()
    _holders.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown_all)
