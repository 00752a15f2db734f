"""The user's JavaScript, in the page's own world."""

import itertools
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from cdp_repl.browser.frames import Frame
from cdp_repl.errors import Cancelled, Error, JavaScriptError, PageHung, Timeout, UsageError
from cdp_repl.page.dom import values
from cdp_repl.page.dom.handle import ElementHandle, elements_of_nodes
from cdp_repl.page.dom.world import means_document_gone, thrown
from cdp_repl.wire.connection import Json, Reply
from cdp_repl.wire.deadline import current_deadline, grace

FUNCTION_LITERAL = re.compile(r"\s*(async\s*)?(function\s*\(|\([^()]*\)\s*=>|[\w$]+\s*=>)")
_ELEMENT_NODE = 1
_MARKER = "Runtime.getIsolateId"  # runs no script, but waits for the page's thread
_MARKER_TIMEOUT = 0.3
_groups = itertools.count()


def evaluate(
    frame: Frame,
    js: str,
    args: Sequence[object] = (),
    *,
    wrap: Callable[[ElementHandle], object] = lambda handle: handle,
) -> Any:
    """The value of some JavaScript. `wrap` gives what stands for each element in it."""
    run = _Evaluation(frame, wrap)
    try:
        return run.value_of(js, args)
    except PageHung:  # ours has not started
        raise
    except Timeout:
        until = current_deadline(frame.tab.browser.settings.timeout)
        hint = "Allow more time with `--timeout MS` or `session.deadline(SECONDS)`."
        raise Timeout(f"The JavaScript gave no value in {until}; {run.stop()}.", hint) from None
    except (KeyboardInterrupt, Cancelled):
        run.stop()
        raise
    except Error as error:
        if not means_document_gone(error):
            raise
        message = "The page navigated before the JavaScript gave a value."
        raise JavaScriptError(message, "Wait for the new page, then run it again.") from None
    finally:
        run.release()


class _Evaluation:
    def __init__(self, frame: Frame, wrap: Callable[[ElementHandle], object]) -> None:
        self._wrap = wrap
        self._frame = frame
        self._channel = frame.channel
        self._group = f"cdp_repl-{next(_groups)}"
        self._holds_objects = False
        self._markers: list[Reply] = []

    def value_of(self, js: str, args: Sequence[object]) -> Any:
        nodes: list[ElementHandle] = []
        arguments = ",".join(values.literal(each, nodes) for each in args)
        remote = self._run(js, must_be_expression=bool(args))
        if args and remote["type"] != "function":
            message = "Arguments were given, but the JavaScript is not a function."
            raise UsageError(message, 'Write it as one: eval("(a, b) => a + b", 1, 2).')
        if remote["type"] == "symbol":
            return remote["description"]
        if "objectId" not in remote:
            return values.primitive(remote)
        called = remote["type"] == "function" and (args or FUNCTION_LITERAL.match(js))
        value = f"(0, this)({arguments})" if called else "this"
        source = f"async function (...nodes) {{ return (\n{values.serializer()})(await {value}); }}"
        call = {
            "objectId": remote["objectId"],
            "functionDeclaration": source,
            "arguments": [{"objectId": self._resolve(node)} for node in nodes],
            "serializationOptions": {"serialization": "deep", "maxDepth": 1},
        }
        items = self._send("Runtime.callFunctionOn", call)["deepSerializedValue"]["value"]
        return values.deserialize(items, self._elements)

    def _run(self, js: str, must_be_expression: bool) -> Json:
        looks_like_expression = js.lstrip().startswith("{") or FUNCTION_LITERAL.match(js)
        wrapped = f"({js.rstrip().removesuffix(';')}\n)"
        if (must_be_expression or looks_like_expression) and self._compiles(wrapped):
            js = wrapped
        where = self._context("contextId")
        try:
            return self._send("Runtime.evaluate", {"expression": js, "replMode": True, **where})
        except JavaScriptError as error:
            # With no stack below it, this comes from the parser, and so nothing has run.
            if error.stack != "SyntaxError: Illegal return statement":
                raise
        body = f"(async () => {{{js}\n}})()"
        return self._send("Runtime.evaluate", {"expression": body, "replMode": True, **where})

    def _compiles(self, expression: str) -> bool:
        script = {
            "expression": f"async () => {expression}",
            "sourceURL": "",
            "persistScript": False,
        }
        return "exceptionDetails" not in self._channel.call("Runtime.compileScript", script)

    def _context(self, key: str) -> Json:
        frame = self._frame
        if frame.id == self._channel.target_id:  # the session's default
            return {}
        frame.tab.browser.wait_until(lambda: frame.context_id, "the frame to allow scripts")
        return {key: frame.context_id}

    def _send(self, method: str, params: Json) -> Json:
        common = {"objectGroup": self._group, "awaitPromise": True, "userGesture": True}
        # Commands run in order, so the script holds the thread while only the first is answered.
        before = self._channel.submit(_MARKER)
        reply = self._channel.submit(method, params | common)
        self._markers = [before, self._channel.submit(_MARKER)]
        try:
            answer = reply.result()
        finally:
            self._holds_objects |= reply.cancel()  # a late answer may bring some
        remote: Json = answer["result"]
        self._holds_objects |= "objectId" in remote
        if details := answer.get("exceptionDetails"):
            raise thrown(details)
        return remote

    def _resolve(self, element: ElementHandle) -> str:
        if not element.world.alive:
            raise element.stale_error("the page has navigated, or its frame is gone")
        if element.frame.channel is not self._channel:  # there, its id is another node's
            message = f"{element} is in another tab, or in a frame of another site."
            raise UsageError(message, "Run the JavaScript there, with `element.eval(...)`.")
        node = {"backendNodeId": element.backend_node_id(), "objectGroup": self._group}
        resolved = self._channel.call("DOM.resolveNode", node | self._context("executionContextId"))
        return str(resolved["object"]["objectId"])

    def _elements(self, found: list[Json]) -> list[object]:
        # A node that occurs again is only a reference to its first occurrence.
        first = {each.get("weakLocalObjectReference"): each for each in found if "value" in each}
        nodes = [
            each if "value" in each else first[each["weakLocalObjectReference"]] for each in found
        ]
        described = [each["value"] for each in nodes]
        elements: dict[int, ElementHandle] = {}
        for frame in self._frame.tab.frames.copy().values():
            ids = [
                each["backendNodeId"]
                for each in described
                if each["nodeType"] == _ELEMENT_NODE and each.get("loaderId") == frame.loader_id
            ]
            if ids and frame.channel is self._channel:
                elements |= elements_of_nodes(frame, ids)
        wrapped = {node: self._wrap(element) for node, element in elements.items()}
        return [wrapped.get(each["backendNodeId"], each) for each in described]

    def stop(self) -> str:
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

    def release(self) -> None:
        if self._holds_objects:
            self._channel.submit("Runtime.releaseObjectGroup", {"objectGroup": self._group})
