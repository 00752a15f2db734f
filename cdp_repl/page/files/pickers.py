"""Answering `showOpenFilePicker` and `showSaveFilePicker`, which CDP can only cancel."""

import itertools
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from cdp_repl.browser.frames import Frame
from cdp_repl.errors import Error
from cdp_repl.page.dom.world import GENERATED_JS, World, thrown
from cdp_repl.page.files.remote_disk import Upload
from cdp_repl.wire.connection import Json
from cdp_repl.wire.io_stream import read_blob

_NEW_INPUT = "Object.assign(document.createElement('input'), {type: 'file', multiple: true})"
_groups = itertools.count()


class Pickers:
    """Our stand-ins in the page's own world of one document. See js/main_world/pickers.js."""

    def __init__(self, frame: Frame, upload: Upload | None) -> None:
        self._world = World.of(frame)
        self._group = {"objectGroup": f"cdp_repl-pickers-{next(_groups)}"}
        where = {} if frame.id == frame.channel.target_id else {"contextId": frame.context_id}
        creating = {"expression": _NEW_INPUT}
        field = self._remote("Runtime.evaluate", creating | where)["objectId"]
        if upload and all(map(Path.is_file, upload.paths)):
            # An input that is in no document carries the files over to the page's world.
            node = self._world.send("DOM.describeNode", {"objectId": field})["node"]
            upload.prepare(self._world)
            upload.give_to(self._world.adopt(node["backendNodeId"]))
        source = (GENERATED_JS / "pickers.js").read_text(encoding="utf-8")
        given = "this.files" if upload else "null"
        self._id = self._run(field, f"(\n{source})({given})")["objectId"]

    def ask(self, method: str) -> Any:
        return self._run(self._id, f"this.{method}()", returnByValue=True).get("value")

    def saved(self) -> Iterator[bytes]:
        # Chrome reads a blob of a text type as text, which would change its bytes.
        blob = self._run(self._id, "new Blob([this.saved()], {type: 'application/octet-stream'})")
        return read_blob(self._world.channel, blob["objectId"])

    def restore(self) -> None:
        call = {"objectId": self._id, "functionDeclaration": "function () { this.restore() }"}
        self._world.channel.submit("Runtime.callFunctionOn", call)
        self._world.channel.submit("Runtime.releaseObjectGroup", self._group)

    def _run(self, object_id: str, expression: str, **options: object) -> Json:
        source = f"function () {{ return {expression} }}"
        call = {"objectId": object_id, "functionDeclaration": source, **options}
        return self._remote("Runtime.callFunctionOn", call)

    def _remote(self, method: str, params: Json) -> Json:
        answer = self._world.send(method, params | self._group)
        if details := answer.get("exceptionDetails"):
            raise thrown(details)
        remote: Json = answer["result"]
        return remote


@contextmanager
def answering_pickers(frame: Frame, upload: Upload | None) -> Iterator[list[Pickers]]:
    """Stand in for the pickers of a frame and those around it: to open an upload, or to save."""
    pickers, each = [], frame
    try:
        while True:
            with suppress(Error):  # a document without scripts has no pickers
                pickers.append(Pickers(each, upload))
            if not each.parent:
                break
            each = each.parent
        yield pickers
    finally:
        for picker in pickers:
            with suppress(Error):
                picker.restore()
