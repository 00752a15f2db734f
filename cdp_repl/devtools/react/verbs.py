"""The `react` verbs."""

from pathlib import Path
from typing import Any

from cdp_repl.commands import PageHandle, verb
from cdp_repl.devtools.react.hook import install_hook
from cdp_repl.devtools.react.originals import use_originals
from cdp_repl.devtools.react.results import Component, ComponentTree, Renders
from cdp_repl.errors import Error, StaleRef, UsageError
from cdp_repl.page.dom.world import means_document_gone, thrown
from cdp_repl.render import Done
from cdp_repl.wire.connection import Json


class _Readers:
    """A tab's copies of fibers.js, one for each document that has been asked.

    Attributes:
        next_id: Ids go on from here, so that an old one never names a new component.
    """

    def __init__(self) -> None:
        self.by_frame: dict[str, tuple[object, str]] = {}
        self.next_id = 1
        self.recording = False


def _no_react() -> Error:
    hint = "Wait until it has rendered. If it is in a frame, choose that with `frame SEL`."
    return Error("No React app was found in this document.", hint, code="no_react")


class React(PageHandle):
    """`page.react`."""

    @verb("react tree", group="Debug", does="read", profile="react", replayed=False)
    def tree(self) -> ComponentTree:
        """List the page's React components, with the ids that `react inspect` takes."""
        found = self._ask("tree")
        if not found["roots"]:
            raise _no_react()
        readers = self._tab.state(_Readers)
        readers.next_id = max(readers.next_id, found["nextId"])
        use_originals(self._tab.scope, self._reader(), found["components"])
        return ComponentTree(found)

    @verb("react inspect", group="Debug", does="read", profile="react", replayed=False)
    def inspect(self, id: int) -> Component:
        """Show a component's props, state, hooks and contexts.

        Args:
            id: From `react tree`.
        """
        if found := self._ask("inspect", id):
            use_originals(self._tab.scope, self._reader(), [found, *found["parents"]])
            return Component(**found | {"parents": [each["name"] for each in found["parents"]]})
        message = f"No mounted component has the id {id}."
        raise StaleRef(message, "`react tree` lists those that there are now.")

    @verb("react enable", group="Debug", does="change", guard="free", profile="react")
    def enable(self) -> Done:
        """Add the hook that `react renders` needs, as `--enable react-devtools` does at launch."""
        install_hook(self._browser)
        return Done("Pages loaded from now on have the React hook; `reload` one that is open.")

    @verb("react renders start", group="Debug", does="change", profile="react")
    def renders_start(self) -> Done:
        """Start to count which components render, and why."""
        outcome = self._ask("start")
        if outcome == "no React":
            raise _no_react()
        if outcome == "no hook":
            hint = "Run `react enable` and `reload`, or launch with `--enable react-devtools`."
            raise Error("React loaded without the hook that reports renders.", hint, code="no_hook")
        if outcome == "running":
            raise UsageError("Renders are already being counted.", "Run `react renders stop`.")
        self._tab.state(_Readers).recording = True
        return Done("Counting renders. `react renders stop` lists them.")

    @verb("react renders stop", group="Debug", does="change", profile="react")
    def renders_stop(self) -> Renders:
        """List the renders since `react renders start`, with their causes and times."""
        readers, recorded = self._tab.state(_Readers), self._ask("stop")
        was_recording, readers.recording = readers.recording, False
        if recorded:
            use_originals(self._tab.scope, self._reader(), recorded["components"])
            return Renders(recorded)
        why = " A page load has ended the earlier count." if was_recording else ""
        message = f"No renders are being counted here.{why}"
        raise UsageError(message, "Run `react renders start` once the page has loaded.")

    def _ask(self, name: str, *args: object) -> Any:
        try:
            call = {
                "objectId": self._reader(),
                "functionDeclaration": f"function (...args) {{ return this.{name}(...args); }}",
                "arguments": [{"value": each} for each in args],
                "returnByValue": True,
            }
            return self._run("Runtime.callFunctionOn", call).get("value")
        except Error as error:
            if not means_document_gone(error):
                raise
            raise StaleRef("The page navigated meanwhile.", "Run it again.") from None

    def _reader(self) -> str:
        frame, readers = self._tab.scope, self._tab.state(_Readers)
        self._browser.wait_until(lambda: frame.context_id, "the page to allow scripts")
        document, object_id = readers.by_frame.get(frame.id, (None, ""))
        if document is not frame.document:
            document, source = frame.document, Path(__file__).with_name("fibers.js")
            making = f"{source.read_text('utf-8')}({readers.next_id})"
            made = self._run(
                "Runtime.evaluate", {"expression": making, "contextId": frame.context_id}
            )
            object_id = made["objectId"]
            readers.by_frame[frame.id] = document, object_id
        return object_id

    def _run(self, method: str, params: Json) -> Json:
        answer = self._tab.scope.channel.call(method, params)
        if details := answer.get("exceptionDetails"):
            raise thrown(details)
        remote: Json = answer["result"]
        return remote
