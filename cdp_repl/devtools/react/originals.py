"""The original names and places of components, from where their functions are defined."""

from cdp_repl.browser.frames import Frame
from cdp_repl.devtools.sources import SourceMaps
from cdp_repl.wire.connection import Json

_GROUP = "cdp_repl react"


def use_originals(frame: Frame, reader: str, rows: list[Json]) -> None:
    """Replace each row's `code`, which fibers.js gives its function, with a `place`."""
    codes = [row.pop("code") for row in rows]
    found = _definitions(frame, reader, {code for code in codes if code is not None})
    maps = frame.tab.state(SourceMaps)
    for row, code in zip(rows, codes, strict=True):
        row["place"] = None
        if code in found and (place := maps.place(*found[code])).source:
            row["name"], row["place"] = maps.function_name(row["name"], *found[code]), str(place)


def _definitions(frame: Frame, reader: str, codes: set[int]) -> dict[int, tuple[str, int, int]]:
    channel, scripts = frame.channel, frame.tab.state(SourceMaps).scripts() if codes else []
    urls = {each.id: each.url for each in scripts if each.channel is channel and each.map_url}
    if not urls:
        return {}
    call = {"objectId": reader, "objectGroup": _GROUP}
    function = "function (code) { return this.functions[code]; }"
    functions = {
        code: channel.submit(
            "Runtime.callFunctionOn",
            call | {"functionDeclaration": function, "arguments": [{"value": code}]},
        )
        for code in codes
    }
    found = {}
    try:
        properties = {
            code: channel.submit(
                "Runtime.getProperties",
                {"objectId": reply.result()["result"]["objectId"], "ownProperties": True},
            )
            for code, reply in functions.items()
        }
        for code, reply in properties.items():
            for each in reply.result().get("internalProperties", ()):
                at = each["value"]["value"] if each["name"] == "[[FunctionLocation]]" else {}
                if url := urls.get(at.get("scriptId", "")):
                    found[code] = url, at["lineNumber"], at["columnNumber"]
    finally:
        channel.submit("Runtime.releaseObjectGroup", {"objectGroup": _GROUP})
    return found
