"""State that features keep on a session, connection, context or tab, and that ends with it."""

import threading
from collections.abc import Callable
from typing import Any, Generic, TypeVar, cast

from cdp_repl.wire.callbacks import report_failure

T = TypeVar("T")
Owner = TypeVar("Owner", bound="HoldsState")


class OwnedState(Generic[Owner]):
    """State that needs its owner, or that has something to give up when the owner ends."""

    def __init__(self, owner: Owner) -> None:
        self.owner = owner

    def close(self) -> None:
        """Give up ports, threads, files and places in other objects' lists."""


class HoldsState:
    def __init__(self) -> None:
        self._states: dict[object, Any] = {}
        self._states_lock = threading.RLock()

    def state(self, kind: Callable[..., T]) -> T:
        """This object's one instance of a class, made on first use."""
        if (instance := self._states.get(kind)) is None:
            with self._states_lock:
                if (instance := self._states.get(kind)) is None:
                    owned = isinstance(kind, type) and issubclass(kind, OwnedState)
                    instance = self._states[kind] = kind(self) if owned else kind()
        return cast(T, instance)

    def close_states(self) -> None:
        """Close the states, newest first. They may be used again."""
        for instance in reversed(self._states.copy().values()):
            if isinstance(instance, OwnedState):
                try:
                    instance.close()
                except Exception:
                    report_failure(f"closing {type(instance).__name__} failed")

    def end_states(self) -> None:
        """Close the states and let go of them, even if someone still holds this object."""
        self.close_states()
        self._states = {}
