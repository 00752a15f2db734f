"""Our own JavaScript, in an isolated world of each document.

`page/js/entry_points.js` lists what can be called, and a document gets each function's code with
the first call. The page cannot see that code, and neither its globals nor its content security
policy affect it.
"""

import json
import re
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from pathlib import Path
from typing import Any

from cdp_repl.browser.frames import Frame
from cdp_repl.errors import CDPError, Error, JavaScriptError, StaleRef, TabGone
from cdp_repl.page.dom import bundle
from cdp_repl.page.dom.bundle import BUNDLE_URL as BUNDLE_URL
from cdp_repl.page.dom.bundle import GENERATED_JS as GENERATED_JS
from cdp_repl.wire.connection import Json, Reply
from cdp_repl.wire.deadline import NotYet, retry

WORLD_NAME = "cdp_repl"
_RELEASE_BATCH = 64
# The protocol has one error code for all of its failures.
_DOCUMENT_GONE = (
    "Cannot find context",
    "Could not find object",
    "context was destroyed",
    "target navigated or closed",
    "No frame for given id",
    "Promise was collected",
)


def means_document_gone(error: Exception) -> bool:
    if isinstance(error, TabGone):
        return error.code == "frame_gone"
    return isinstance(error, CDPError) and any(text in error.message for text in _DOCUMENT_GONE)


def _stale() -> StaleRef:
    return StaleRef("The page navigated, or the frame was removed.", "Take a new snapshot.")


def _failed(reply: Reply) -> bool:
    return bool(reply.exception() or "exceptionDetails" in reply.result())


def thrown(details: Json) -> JavaScriptError:
    """The error for a Runtime.ExceptionDetails."""
    exception = details.get("exception", {})
    stack = exception.get("description") or ""
    if exception.get("subtype") == "error":
        return JavaScriptError(stack, stack=stack)
    value = json.dumps(exception["value"]) if "value" in exception else stack or "undefined"
    return JavaScriptError(f"The page threw {value}" if exception else details["text"])


class JSHandle:
    """An object in a world, usually an element. Dropping it lets the page free the object."""

    def __init__(self, world: "World", object_id: str) -> None:
        self.world = world
        self.object_id = object_id

    def __del__(self) -> None:
        # Not sent from here: the collector may run while this thread holds the socket's lock.
        self.world.garbage.append(self.object_id)


def backend_node_ids(nodes: JSHandle) -> list[int]:
    """What CDP calls each node of an array."""
    call = {
        "objectId": nodes.object_id,
        "functionDeclaration": "function () { return this; }",
        "serializationOptions": {"serialization": "deep"},
    }
    found = nodes.world.send("Runtime.callFunctionOn", call)["result"]["deepSerializedValue"]
    return [node["value"]["backendNodeId"] for node in found["value"]]


class Pending:
    """A call in flight. `loading` is the call that was sent ahead with its code."""

    def __init__(self, world: "World", reply: Reply, loading: "Pending | None" = None) -> None:
        self._world = world
        self._reply = reply
        self._loading = loading

    def remote(self) -> Json:
        if self._loading:
            self._loading.remote()
        answer = self._world.guarded(self._reply.result)
        if details := answer.get("exceptionDetails"):
            error = thrown(details)
            if error.stack.startswith("RangeError: Maximum call stack"):
                message = "The page nests its elements too deeply."
                hint = "Try the selector of an inner part of the page."
                raise Error(message, hint, code="too_deep")
            raise error
        remote: Json = answer["result"]
        return remote

    def done(self) -> bool:
        return self._reply.done()

    def result(self) -> Any:
        return self.remote().get("value")

    def on_done(self, use: Callable[[Any], object]) -> None:
        """Give `use` the value, or None after a failure, on the pump."""

        def done(reply: Future[Json]) -> None:
            failed = reply.cancelled() or Future.exception(reply)
            answer = {} if failed else Future.result(reply)
            use(None if "exceptionDetails" in answer else answer.get("result", {}).get("value"))

        self._reply.on_pump(done)


class _Worlds(dict[str, "World"]):
    def __init__(self) -> None:
        self.lock = threading.Lock()


class World:
    """Our world in one document. Once that document is gone, every call raises StaleRef."""

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.channel = frame.channel
        self._document: object = frame.document
        self.garbage: list[str] = []
        self._scripts: set[Path] = set()
        where = {"frameId": frame.id, "worldName": WORLD_NAME}
        self.context_id: int = self.send("Page.createIsolatedWorld", where)["executionContextId"]
        first = bundle.entry_points()[""]
        loading = {
            "expression": f"({bundle.loader(first)}).call({{}})",
            "contextId": self.context_id,
        }
        loaded = self.channel.submit("Runtime.evaluate", loading)
        self._api: str = Pending(self, loaded).remote()["objectId"]
        self._chunks = set(first)
        self._unconfirmed: dict[Reply, set[int]] = {}
        self._loading_lock = threading.Lock()

    @classmethod
    def of(cls, frame: Frame) -> "World":
        """The world of the document that a frame shows now."""
        worlds = frame.tab.state(_Worlds)

        def current() -> World:
            if frame.detached:
                raise _stale()
            if (world := worlds.get(frame.id)) and world.alive:
                return world
            try:
                world = cls(frame)
            except StaleRef as stale:
                raise NotYet(stale) from None
            with worlds.lock:
                for frame_id in [key for key, old in worlds.items() if not old.alive]:
                    del worlds[frame_id]
                world = worlds.setdefault(frame.id, world)  # another thread's, if it was first
            if not world.alive:
                raise NotYet(_stale())
            return world

        return retry(current, frame.tab.browser.settings.timeout)

    @property
    def alive(self) -> bool:
        return self._document is self.frame.document and not self.channel.gone

    def call(self, name: str, *args: object) -> Any:
        """The JSON value of `api.name(...args)`, awaited. A JSHandle arrives as its object."""
        return self.submit(name, *args).result()

    def submit(self, name: str, *args: object) -> Pending:
        """Start a call, to run beside others."""
        return self._start(name, args, by_value=True)

    def handle(self, name: str, *args: object) -> JSHandle | None:
        """As `call`, for a function that returns an object or null."""
        object_id = self._start(name, args, by_value=False).remote().get("objectId")
        return JSHandle(self, object_id) if object_id else None

    def adopt(self, backend_node_id: int) -> JSHandle:
        """A handle on a node that CDP has named."""
        where = {"backendNodeId": backend_node_id, "executionContextId": self.context_id}
        return JSHandle(self, self.send("DOM.resolveNode", where)["object"]["objectId"])

    def load(self, script: Path) -> None:
        """Run a feature's own script once in this world. It sees `api`, and may add to it."""
        if script not in self._scripts:
            code = script.read_text("utf-8")
            loading = self._send_code(re.findall(r"\bapi\.(\w+)", code))
            source = f'function () {{ "use strict"; const api = this;\n{code}\n}}'
            call = {"objectId": self._api, "functionDeclaration": source}
            Pending(self, self.channel.submit("Runtime.callFunctionOn", call), loading).remote()
            self._scripts.add(script)

    def send(self, method: str, params: Json) -> Json:
        """A raw command about this document."""
        return self.guarded(lambda: self.channel.call(method, params))

    def _start(self, name: str, args: tuple[object, ...], *, by_value: bool) -> Pending:
        if not self.alive:
            self.frame.tab.check_open()
            raise _stale()
        if len(self.garbage) >= _RELEASE_BATCH:
            garbage, self.garbage = self.garbage, []
            for object_id in garbage:
                self.channel.submit("Runtime.releaseObject", {"objectId": object_id})
        loading = self._send_code([name, str(args[1])] if name == "onElement" else [name])
        call = {
            "objectId": self._api,
            "functionDeclaration": f"function (...args) {{ return this.{name}(...args); }}",
            "arguments": [
                {"objectId": each.object_id} if isinstance(each, JSHandle) else {"value": each}
                for each in args
            ],
            "returnByValue": by_value,
            "awaitPromise": True,
        }
        return Pending(self, self.channel.submit("Runtime.callFunctionOn", call), loading)

    def _send_code(self, names: Iterable[str]) -> Pending | None:
        """Send the chunks that these functions lack. Chrome keeps the order, so nothing waits."""
        needed = {chunk for name in names for chunk in bundle.entry_points().get(name, ())}
        with self._loading_lock:
            for reply in [each for each in self._unconfirmed if each.done()]:
                sent = self._unconfirmed.pop(reply)
                if _failed(reply):  # as when a dialog was open
                    self._chunks -= sent
            if not (missing := needed - self._chunks):
                return None
            call = {"objectId": self._api, "functionDeclaration": bundle.loader(missing)}
            reply = self.channel.submit("Runtime.callFunctionOn", call)
            self._chunks |= missing
            self._unconfirmed[reply] = missing
        return Pending(self, reply)

    def guarded(self, wait: Callable[[], Json]) -> Json:
        """The answer that `wait` gives; StaleRef if the document went before it came."""
        try:
            return wait()
        except (CDPError, TabGone) as error:
            if not means_document_gone(error):
                raise
            self._document = None
            raise _stale() from None


def title_of(frame: Frame) -> str:
    """It makes no world where there is none, as that takes time."""
    if (world := frame.tab.state(_Worlds).get(frame.id)) and world.alive:
        return str(world.call("title"))

    def read() -> str:
        if frame.detached:
            raise _stale()
        try:
            where = {"frameId": frame.id, "worldName": WORLD_NAME}
            context = frame.channel.call("Page.createIsolatedWorld", where)["executionContextId"]
            asked = {"expression": "document.title", "contextId": context}
            return str(frame.channel.call("Runtime.evaluate", asked)["result"].get("value", ""))
        except (CDPError, TabGone) as error:
            if means_document_gone(error):
                raise NotYet(_stale()) from None
            raise

    return retry(read, frame.tab.browser.settings.timeout)
