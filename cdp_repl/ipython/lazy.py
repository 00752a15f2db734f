"""A session that costs nothing until it is touched, so that `%load_ext` imports no verb."""

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast

if TYPE_CHECKING:
    from cdp_repl.api import Session


class LazySession:
    """Holds two stand-ins, which at the first use of either turn into the Session and its Page.

    They change class in place, so no proxy remains, and a reference taken earlier stays good.
    """

    def __init__(self, on_ready: Callable[["Session"], object]) -> None:
        self.is_ready = False
        self._on_ready = on_ready
        self._lock = threading.RLock()
        self.names: dict[str, Any] = {"session": StandIn(self), "page": StandIn(self)}

    def use(self, session: "Session") -> None:
        """Hold a session that exists already, in place of the stand-ins."""
        self.names, self.is_ready = {"session": session, "page": session.page}, True

    @property
    def session(self) -> "Session":
        session: Any = self.names["session"]
        with self._lock:
            if not self.is_ready:
                from cdp_repl.api import Page, Session
                from cdp_repl.api.session import serve_commands
                from cdp_repl.builtin import register_verbs

                register_verbs()
                made, page = Session(), self.names["page"]
                for stand_in, real, kind in [(page, made.page, Page), (session, made, Session)]:
                    attributes = object.__getattribute__(stand_in, "__dict__")
                    attributes.update(vars(real))
                    object.__setattr__(stand_in, "__class__", kind)
                    del attributes["load"]
                session.page = page
                serve_commands(session)
                self.is_ready = True
                self._on_ready(session)
        return cast("Session", session)


def _after_loading(name: str) -> Any:
    def forward(stand_in: object, *args: Any) -> Any:
        if load := object.__getattribute__(stand_in, "__dict__").get("load"):
            load()
        return getattr(stand_in, name)(*args)

    return forward


class StandIn:
    """Becomes the session or its page when first used."""

    def __init__(self, owner: LazySession) -> None:
        object.__setattr__(self, "load", lambda: owner.session)

    __getattribute__ = _after_loading("__getattribute__")
    __setattr__ = _after_loading("__setattr__")
    __dir__ = _after_loading("__dir__")
    __repr__ = _after_loading("__repr__")
    __enter__ = _after_loading("__enter__")
    __exit__ = _after_loading("__exit__")
