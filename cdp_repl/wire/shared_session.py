"""Several CDP sessions on an endpoint that has only one, as Node, Deno and workerd have.

A second socket is no way out: workerd closes both. So this does what Chrome does for its sessions.
A domain is on while any session wants it, its events go to those that enabled it, and one that
enables it late is told what V8 told the first.
"""

import itertools
import threading
from collections import defaultdict, deque
from collections.abc import Callable
from functools import partial

from cdp_repl.wire.connection import Call, Connection, Json, Params

Session = str | None
Outcome = Json | BaseException

# The events that V8 repeats at an `enable`, and how many of each we keep.
_REPEATED = {
    "Runtime.executionContextCreated": 1000,
    "Runtime.consoleAPICalled": 1000,
    "Debugger.scriptParsed": 20_000,
    "Debugger.paused": 1,
}
_CONTEXT_KEYS = {
    "Runtime.evaluate": "contextId",
    "Runtime.compileScript": "executionContextId",
    "Runtime.runScript": "executionContextId",
    "Runtime.globalLexicalScopeNames": "executionContextId",
}
_RUN_CODE = ("Runtime.evaluate", "Runtime.callFunctionOn", "Runtime.runScript")
_SET_BREAKPOINT = ("Debugger.setBreakpoint", "Debugger.setInstrumentationBreakpoint")


class SharedSession:
    """Takes over a connection's commands and events. The root is one of the sessions.

    Attributes:
        context_id: The main execution context, once `Runtime` is on.
        pauses_in_commands: Whether a breakpoint may stop the code that a command runs.
    """

    def __init__(self, connection: Connection, on_event: Callable[[Json, bytes], None]) -> None:
        self.context_id: int | None = None
        self.pauses_in_commands = True
        self._connection = connection
        self._on_event = on_event
        self._numbers = itertools.count(1)
        self._sessions: set[Session] = {None}
        self._lacks_default_context = False
        # These follow the commands as they are sent.
        self._lock = threading.RLock()
        self._wanted: defaultdict[str, set[Session]] = defaultdict(set)
        self._last_sender: dict[str, Session] = {}
        self._skipping: set[Session] = set()
        self._skips_pauses = False
        # These follow the answers, on the pump.
        self._listeners: defaultdict[str, set[Session]] = defaultdict(set)
        self._breakpoints: dict[str, Session] = {}
        self._kept = {name: deque[tuple[Json, bytes]]((), most) for name, most in _REPEATED.items()}

    def open(self) -> str:
        """The id of a new session."""
        session = f"shared-{next(self._numbers)}"
        self._sessions.add(session)
        return session

    def is_enabled(self, domain: str) -> bool:
        return bool(self._listeners.get(domain))

    def send(self, call: Call, params: Params) -> Call:
        session, method = call.channel.session_id, call.method
        if session not in self._sessions or not isinstance(method, str):
            return self._connection.send_as(call, params, session)
        domain, _, name = method.partition(".")
        if name in ("enable", "disable", "setSkipAllPauses"):
            with self._lock:
                self._switch(call, params, domain, name)
            return call
        self._last_sender[domain] = session
        if method.startswith(_SET_BREAKPOINT) and name != "setBreakpointsActive":
            self._forward(call, method, params, partial(self._note_breakpoint, session))
            return call
        given = params or {}
        if method == "Debugger.removeBreakpoint":
            self._breakpoints.pop(given.get("breakpointId", ""), None)
        key = self._lacks_default_context and _CONTEXT_KEYS.get(method)
        if key and "uniqueContextId" not in given:
            params = {key: self.context_id, **given}
        if method in _RUN_CODE and not self.pauses_in_commands and self._wanted["Debugger"]:
            with self._lock:
                self._tell("Debugger.setSkipAllPauses", {"skip": True})
                try:
                    return self._connection.send_as(call, params, None)
                finally:
                    self._tell("Debugger.setSkipAllPauses", {"skip": self._skips_pauses})
        return self._connection.send_as(call, params, None)

    def receive(self, message: Json, data: bytes) -> None:
        """Give an event to each session that would have had it."""
        if "sessionId" in message:  # a true session, as Deno has for its workers
            return self._on_event(message, data)
        self._keep(message, data)
        domain = message["method"].partition(".")[0]
        if listeners := self._listeners.get(domain):
            for session in listeners.copy():
                self._on_event(message | {"sessionId": session}, data)
        elif message["method"] not in _REPEATED and domain in self._last_sender:
            # Some events need no `enable`, as a heap snapshot's chunks.
            self._on_event(message | {"sessionId": self._last_sender[domain]}, data)
        return None

    def _switch(self, call: Call, params: Params, domain: str, name: str) -> None:
        session, wanted = call.channel.session_id, self._wanted[domain]
        if name == "enable":
            wanted.add(session)
            self._last_sender[domain] = session
            self._forward(call, call.method, params, lambda _: self._join(domain, session))
        elif name == "disable":
            wanted.discard(session)
            if domain == "Debugger":
                self._remove_breakpoints(session)
                self._skipping.discard(session)
                self._skips_pauses &= bool(wanted)
                if wanted and wanted <= self._skipping and self._kept["Debugger.paused"]:
                    self._tell("Debugger.resume", {})
            # While others want the domain, a second `enable` changes nothing and keeps the order.
            method = f"{domain}.enable" if wanted else call.method
            leave = partial(self._leave, domain, session, is_last=not wanted)
            self._forward(call, method, None, leave)
        else:
            skips = (params or {}).get("skip")
            (self._skipping.add if skips else self._skipping.discard)(session)
            self._skips_pauses = bool(wanted) and wanted <= self._skipping
            self._forward(call, call.method, {"skip": self._skips_pauses}, lambda _: None)
        skips = bool(wanted) and wanted <= self._skipping
        if domain == "Debugger" and skips != self._skips_pauses:
            self._skips_pauses = skips
            self._tell("Debugger.setSkipAllPauses", {"skip": skips})

    def _forward(
        self, call: Call, method: str, params: Params, on_result: Callable[[Json], object]
    ) -> None:
        """Send a command for `call`. `on_result` runs even if its caller has stopped waiting."""

        def settle(outcome: Outcome) -> None:
            if isinstance(outcome, dict):
                on_result(outcome)
            is_replaced = method != call.method and isinstance(outcome, dict)
            call.settle({} if is_replaced else outcome)

        sent = Call(call.channel, method)
        sent.on_settled = settle
        self._connection.send_as(sent, params, None)

    def _tell(self, method: str, params: Json) -> None:
        self._connection.send_as(Call(self._connection.root, method), params, None)

    def _note_breakpoint(self, session: Session, result: Json) -> None:
        self._breakpoints[result["breakpointId"]] = session

    def _remove_breakpoints(self, session: Session) -> None:
        for breakpoint_id, owner in self._breakpoints.copy().items():
            if owner == session:
                self._breakpoints.pop(breakpoint_id, None)
                self._tell("Debugger.removeBreakpoint", {"breakpointId": breakpoint_id})

    def _join(self, domain: str, session: Session) -> None:
        if session not in self._listeners[domain]:
            self._listeners[domain].add(session)
            for method, events in self._kept.items():
                for message, data in events.copy() if method.startswith(f"{domain}.") else ():
                    self._on_event(message | {"sessionId": session}, data)

    def _leave(self, domain: str, session: Session, _: Json, *, is_last: bool) -> None:
        self._listeners[domain].discard(session)
        for method, events in self._kept.items():
            if is_last and method.startswith(f"{domain}."):
                events.clear()

    def _keep(self, message: Json, data: bytes) -> None:
        method, params = message["method"], message.get("params", {})
        if method == "Runtime.executionContextCreated" and self.context_id is None:
            self.context_id = params["context"]["id"]
            self._lacks_default_context = "auxData" not in params["context"]
        if method == "Debugger.resumed":
            self._kept["Debugger.paused"].clear()
        elif method == "Runtime.executionContextDestroyed":
            contexts = self._kept["Runtime.executionContextCreated"]
            for each in contexts.copy():
                if each[0]["params"]["context"]["id"] == params["executionContextId"]:
                    contexts.remove(each)
        elif method == "Debugger.scriptParsed" and not (
            params["url"] or params.get("sourceMapURL")
        ):
            return  # each `eval` makes one
        elif method in self._kept:
            self._kept[method].append((message, data))
