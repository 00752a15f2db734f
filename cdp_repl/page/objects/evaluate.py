"""The user's JavaScript, in the page's own world."""

import re
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from types import TracebackType
from typing import Any, Self

from cdp_repl.browser.frames import Frame
from cdp_repl.browser.tab import TabChannel
from cdp_repl.browser.wording import value_text
from cdp_repl.errors import (
    Cancelled,
    CDPError,
    Error,
    JavaScriptError,
    PageHung,
    StaleRef,
    Timeout,
    UsageError,
)
from cdp_repl.page.dom import values
from cdp_repl.page.dom.handle import ElementBase, ElementHandle, elements_of_nodes, handle_of
from cdp_repl.page.dom.values import Reference
from cdp_repl.page.dom.world import means_document_gone, thrown
from cdp_repl.page.objects import console_helpers
from cdp_repl.page.objects.causes import causes_of
from cdp_repl.page.objects.realm import Realm, Releaser, RemoteObject, release
from cdp_repl.wire.connection import Json, Reply
from cdp_repl.wire.deadline import current_deadline, grace

FUNCTION_LITERAL = re.compile(r"\s*(async\s*)?(function\s*\(|\([^()]*\)\s*=>|[\w$]+\s*=>)")
MAX_DEPTH = 200  # of a copy; Python's own JSON and printing fail not far below
_NEEDS_REPL_MODE = re.compile(r"\b(await|let|const|class)\b")
_ELEMENT_NODE = 1
_MARKER = "Runtime.getIsolateId"  # runs no script, but waits for the page's thread
_MARKER_TIMEOUT = 0.3
_UNKNOWN_OBJECT = ("Cannot find context", "Could not find object", "Invalid remote object id")
_OTHER_REALM = "Argument should belong to the same JavaScript world"
_AS_DEEP_VALUES = (
    "return this.map((each) => ({ type: typeof each, "
    "value: typeof each === 'string' ? each : { localName: each.localName } }))"
)
_OWN_FRAME = "cdp_repl$"
_COPY_IT = "Pass a copy, which `to_py()` makes."


def evaluate(frame: Frame, js: str, args: Sequence[object] = ()) -> Any:
    """A copy of the value of some JavaScript."""
    with Evaluation(Realm.of(frame)) as run:
        return run.value_of(js, args)


class Evaluation:
    """The commands of one piece of the user's JavaScript, as a `with` block.

    As the block ends, the objects that it has not kept are released, a script that ran out of time
    is stopped, and errors get their cause. With `of_object`, the script is about a JSObject.
    """

    def __init__(self, realm: Realm, *, of_object: bool = False) -> None:
        self.realm = realm
        self._of_object = of_object
        self._debugger = realm.debugger
        self._channel = realm.sender
        self._temporary: list[str] = []
        self._markers: list[Reply] | None = None
        self._last: tuple[Json, str] = {}, "this"

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: object, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        try:
            if error:
                self._explain(error)
        finally:
            for object_id in self._temporary:
                release(self._channel, object_id)

    def value_of(self, js: str, args: Sequence[object], *, as_console: bool = False) -> Any:
        """A copy of its value. With `as_console`, it has the console's `$$`, `$_` and so on."""
        remote, value, references = self._start(js, args, as_console)
        self._last = remote, "this"
        is_opaque = self._debugger and remote.get("subtype") in ("promise", "node")
        if remote["type"] == "symbol" or is_opaque:
            return value_text(remote)
        if "objectId" not in remote:
            return values.primitive(remote)
        return self.copy(remote["objectId"], value, references)

    def live_result(self, js: str, args: Sequence[object]) -> Json:
        """As `value_of` in the console, but it gives the Runtime.RemoteObject."""
        remote, value, references = self._start(js, args, as_console=True)
        if "objectId" in remote:
            remote = self.run(remote["objectId"], f"return {value}", references)
        self._last = remote, "this"
        return remote

    def remember(self, *, objects: bool) -> None:
        """Make the value `$_`, which keeps it alive. An object becomes that only with `objects`."""
        last = self.realm.channel.browser.state(console_helpers.LastResult)
        remote, last.expression = self._last
        if "objectId" not in remote:
            last.value = remote
        else:
            last.value = RemoteObject(self.realm, self.take(remote)) if objects else None

    def copy(
        self,
        object_id: str,
        value: str = "this",
        references: Sequence[object] = (),
        depth: int = MAX_DEPTH,
    ) -> Any:
        """An expression's value as Python data. Objects below `depth` stay live."""
        awaited = value if self._debugger else f"await {value}"
        output = self.run(
            object_id,
            f"return (\n{values.serializer()})({awaited}, {min(depth, MAX_DEPTH)})",
            references,
            serializationOptions={"serialization": "deep", "maxDepth": 1},
        )
        self._last = output, "this.root"

        def live() -> list[Any]:
            return self.items(self.read(output["objectId"], "return this.live"))

        if "deepSerializedValue" in output:
            items = output["deepSerializedValue"]["value"]
        else:  # Node 20 and older
            items = self.read(output["objectId"], _AS_DEEP_VALUES, returnByValue=True)["value"]
        return values.deserialize(items, self._elements, live)

    def run(
        self, object_id: str, body: str, references: Sequence[object] = (), **options: object
    ) -> Json:
        """Run a function's body on an object, and await its result. It may take long."""
        kind = "async function" if "await " in body and not self._debugger else "function"
        return self._send_marked(
            "Runtime.callFunctionOn", self._call(object_id, kind, body, references) | options
        )

    def read(
        self, object_id: str, body: str, references: Sequence[object] = (), **options: object
    ) -> Json:
        """As `run`, in a single message, for what awaits nothing and is quick."""
        call = self._call(object_id, "function", body, references) | options
        return self._result(self._channel.call("Runtime.callFunctionOn", call))

    def peek(self, object_id: str, body: str, references: Sequence[object] = ()) -> Json:
        """As `read`, but V8 ends it at any side effect, and we do so if it takes long."""
        options = {"throwOnSideEffect": True, "silent": True, "awaitPromise": False}
        return self.run(object_id, body, references, userGesture=False, **options)

    def read_global(self, js: str, **options: object) -> Json:
        """As `read`, for a script. In a pause it runs in the chosen frame."""
        if self._debugger:
            return self._debugger.evaluate(js, options)
        params = {"expression": js, **self.realm.where(), **options}
        return self._result(self._channel.call("Runtime.evaluate", params))

    def keep(self, remote: Json, receiver: RemoteObject | None = None) -> Any:
        """A result as a Python value, or as a JSObject that outlasts the block."""
        return self.realm.value(self.take(remote), receiver)

    def take(self, remote: Json) -> Json:
        """The same result, which it is now up to the caller to release."""
        if "objectId" in remote:
            if remote["objectId"] not in self._temporary:  # it is V8's, as a paused frame's is
                remote = self.read(remote["objectId"], "return this")
            self._temporary.remove(remote["objectId"])
        return remote

    def items(self, array: Json) -> list[Any]:
        """The items of an array that we made, live."""
        asked = {"objectId": array["objectId"], "ownProperties": True}
        answer = self._channel.call("Runtime.getProperties", asked)
        found = []
        for each in (*answer["result"], *answer.get("internalProperties", ())):
            if each["name"].isdecimal():
                found.append(self.realm.value(each["value"]))
            else:
                self._note(each.get("value", {}))
        return found

    def _start(
        self, js: str, args: Sequence[object], as_console: bool
    ) -> tuple[Json, str, list[object]]:
        """Run the script. Gives its result, and an expression for the value with that as `this`."""
        references: list[object] = []
        arguments = ",".join(values.literal(each, references) for each in args)
        remote = self._run_script(js, bool(args), as_console)
        if args and remote["type"] != "function":
            message = "Arguments were given, but the JavaScript is not a function."
            raise UsageError(message, 'Write it as one: eval("(a, b) => a + b", 1, 2).')
        is_called = remote["type"] == "function" and (args or FUNCTION_LITERAL.match(js))
        return remote, f"(0, this)({arguments})" if is_called else "this", references

    def _run_script(self, js: str, must_be_expression: bool, as_console: bool) -> Json:
        options = console_helpers.options_for(self.realm, js) if as_console else {}
        is_literal = must_be_expression or FUNCTION_LITERAL.match(js)
        wrapped = f"({js.rstrip().removesuffix(';')}\n)"
        if self._debugger:
            is_object = js.lstrip().startswith("{") and js.rstrip().endswith("}")
            return self._debugger.evaluate(wrapped if is_literal or is_object else js, options)
        if (is_literal or js.lstrip().startswith("{")) and self._compiles(wrapped):
            js = console_helpers.closed_over(wrapped) if is_literal and as_console else wrapped
        # Node and Deno may collect the promise of REPL mode before they answer with its value.
        is_repl = not self.realm.channel.is_runtime or bool(_NEEDS_REPL_MODE.search(js))
        options |= {"replMode": is_repl, "awaitPromise": is_repl, **self.realm.where()}
        try:
            return self._send_marked("Runtime.evaluate", {"expression": js, **options})
        except JavaScriptError as error:
            # With no stack below it, this comes from the parser, and so nothing has run.
            if error.stack != "SyntaxError: Illegal return statement":
                raise
        body = f"(async () => {{{js}\n}})()"
        return self._send_marked("Runtime.evaluate", {"expression": body, **options})

    def _compiles(self, expression: str) -> bool:
        script = {
            "expression": f"async () => {expression}",
            "sourceURL": "",
            "persistScript": False,
            **self.realm.where("executionContextId"),
        }
        return "exceptionDetails" not in self._channel.call("Runtime.compileScript", script)

    def _call(self, object_id: str, kind: str, body: str, references: Sequence[object]) -> Json:
        head = f"{kind} {_OWN_FRAME if self._of_object else ''}()"
        return {
            "objectId": object_id,
            "functionDeclaration": f'{head} {{ "use strict"; const refs = arguments; {body} }}',
            "arguments": [{"objectId": self._resolve(each)} for each in references],
            "objectGroup": "",  # or the result would join the group of `this`
        }

    def _send_marked(self, method: str, params: Json) -> Json:
        Releaser.of(self.realm.channel).flush()
        common = {"awaitPromise": not self._debugger, "userGesture": True}
        # Commands run in order, so the script holds the thread while only the first is answered.
        before = self._channel.submit(_MARKER)
        reply = self._channel.submit(method, common | params)
        self._markers = [before, self._channel.submit(_MARKER)]
        try:
            return self._result(reply.result())
        finally:
            if not reply.done():
                reply.on_pump(self._release_late)

    def _release_late(self, reply: Future[Json]) -> None:
        if not Future.exception(reply) and (late := Future.result(reply)["result"].get("objectId")):
            release(self._channel, late)

    def _result(self, answer: Json) -> Json:
        remote: Json = answer["result"]
        self._note(remote)
        if details := answer.get("exceptionDetails"):
            self._note(details.get("exception", {}))
            raise error_with_causes(self.realm, details)
        return remote

    def _note(self, remote: Json) -> None:
        if "objectId" in remote:
            self._temporary.append(remote["objectId"])

    def _resolve(self, value: object) -> str:
        if isinstance(value, Reference):
            held = values.held_by(value)
            assert isinstance(held, RemoteObject)
            if held.realm.channel is not self.realm.channel:
                raise _of_another_realm()
            return held.id
        if isinstance(value, ElementBase):
            return self._resolve_element(handle_of(value))
        from cdp_repl.page.objects.functions import function_in  # which runs evaluations itself

        assert callable(value)
        return str(function_in(self, value)["objectId"])

    def _resolve_element(self, element: ElementHandle) -> str:
        if self._debugger:
            raise UsageError(
                "An element cannot be passed while the page is paused.",
                "Find it in the JavaScript, or run `debug resume` first.",
            )
        if not element.world.alive:
            raise element.stale_error("the page has navigated, or its frame is gone")
        if element.frame.channel is not self.realm.channel:  # there, its id is another node's
            message = f"{element} is in another tab, or in a frame of another site."
            raise UsageError(message, "Run the JavaScript there, with `element.eval(...)`.")
        node = {
            "backendNodeId": element.backend_node_id(),
            **self.realm.where("executionContextId"),
        }
        resolved = self._channel.call("DOM.resolveNode", node)["object"]
        self._note(resolved)
        return str(resolved["objectId"])

    def _elements(self, found: list[Json]) -> list[object]:
        channel = self.realm.channel
        if not found or self._debugger or not isinstance(channel, TabChannel):
            return [f"<{each.get('value', {}).get('localName', 'node')}>" for each in found]
        from cdp_repl.page.verbs.element import Element  # whose `eval` comes here

        # A node that occurs again is only a reference to its first occurrence.
        first = {each.get("weakLocalObjectReference"): each for each in found if "value" in each}
        nodes = [
            each if "value" in each else first[each["weakLocalObjectReference"]] for each in found
        ]
        described = [each["value"] for each in nodes]
        elements: dict[int, ElementHandle] = {}
        for frame in channel.tab.frames.copy().values():
            ids = [
                each["backendNodeId"]
                for each in described
                if each["nodeType"] == _ELEMENT_NODE and each.get("loaderId") == frame.loader_id
            ]
            if ids and frame.channel is channel:
                elements |= elements_of_nodes(frame, ids)
        wrapped = {node: Element(element) for node, element in elements.items()}
        return [wrapped.get(each["backendNodeId"], each) for each in described]

    def _explain(self, error: BaseException) -> None:
        if isinstance(error, PageHung):  # ours has not started
            return
        if isinstance(error, Timeout) and (self._markers or not self._of_object):
            until = current_deadline(self.realm.channel.browser.settings.timeout)
            hint = "Allow more time with `--timeout MS` or `session.deadline(SECONDS)`."
            if self._markers or not self._debugger:  # the debugger has had V8 stop its script
                message = f"The JavaScript gave no value in {until}; {self._stop()}."
                raise Timeout(message, hint) from None
        elif isinstance(error, KeyboardInterrupt | Cancelled):
            self._stop()
        elif isinstance(error, CDPError) and _OTHER_REALM in error.message:
            raise _of_another_realm() from None
        elif isinstance(error, Error) and means_document_gone(error):
            is_unknown = any(text in error.message for text in _UNKNOWN_OBJECT)
            if self._of_object and (is_unknown or self.realm.channel.gone):
                message = (
                    "The object is gone: its page has navigated, or its frame or worker ended."
                )
                raise StaleRef(message, "Get it again from `js`.") from None
            if self.realm.channel.is_runtime:
                message = "The JavaScript has run, but the process dropped its value."
                raise JavaScriptError(
                    message, "Keep the value in a global, and read that."
                ) from None
            message = "The page navigated before the JavaScript gave a value."
            raise JavaScriptError(message, "Wait for the new page, then run it again.") from None

    def _stop(self) -> str:
        """End the script if it is what holds the page's thread, and say what became of it.

        `Runtime.terminateExecution` ends whichever script runs, or else the next one.
        """
        if not self._markers:
            return "it was not run"
        before, after = self._markers
        with grace(_MARKER_TIMEOUT), suppress(Error):
            after.result()
        if after.done():
            return "it may still finish in the page"
        if not before.done():
            return "it has not started, as the page is busy, and may still run"
        with grace(), suppress(Error):
            self._channel.call("Runtime.terminateExecution")
            return "it was stopped"
        return "it could not be stopped"


def error_with_causes(realm: Realm, details: Json) -> JavaScriptError:
    """The error for a Runtime.ExceptionDetails, with its `cause` and its `errors`."""
    error = thrown(details)
    if not error.stack:
        return error
    lines = (error.stack + causes_of(realm, details["exception"])).split("\n")
    stack = "\n".join(line for line in lines if _OWN_FRAME not in line)
    return JavaScriptError(stack, stack=stack)


def _of_another_realm() -> UsageError:
    return UsageError("The object belongs to another page, frame or worker.", _COPY_IT)
