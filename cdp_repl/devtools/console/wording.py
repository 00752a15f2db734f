"""Logged values as text, the way DevTools words them.

Only the previews that came with the event are used. They show an object as it was when it was
logged, and reading them runs nothing in the page.
"""

import re
from collections import deque
from collections.abc import Sequence

from cdp_repl.wire.connection import Json

_SPECIFIER = re.compile(r"%[sdifoOc%]")
# Their description says more than their properties would.
_DESCRIBED = ("error", "regexp", "date", "node", "arraybuffer")
_LISTS = ("array", "typedarray")


def logged_text(args: Sequence[Json]) -> str:
    """The arguments of a console call, with a first string's %s, %d, %o and %c filled in."""
    rest, words = deque(args), []

    def fill(found: re.Match[str]) -> str:
        if found[0] == "%%":
            return "%"
        if not rest:
            return found[0]
        value = rest.popleft()
        return "" if found[0] == "%c" else value_text(value)

    if len(rest) > 1 and rest[0]["type"] == "string":
        words.append(_SPECIFIER.sub(fill, rest.popleft()["value"]))
    return " ".join([*words, *map(value_text, rest)])


def value_text(remote: Json) -> str:
    """One Runtime.RemoteObject."""
    kind = remote["type"]
    if kind == "string":
        return str(remote["value"])
    if kind == "boolean":
        return "true" if remote["value"] else "false"
    if remote.get("subtype") == "null":
        return "null"
    description = str(remote.get("description", kind))
    if kind == "function":
        return re.sub(r"^(async )?function ?", r"\1ƒ ", description)
    return _preview(remote["preview"]) if "preview" in remote else description


def _preview(preview: Json) -> str:
    description = str(preview.get("description", preview["type"]))
    subtype = preview.get("subtype")
    if preview["type"] == "string":
        return _string(description)
    if preview["type"] != "object" or subtype in (*_DESCRIBED, "null"):
        return description
    more = ["…"] if preview["overflow"] else []
    if subtype in _LISTS:
        name = "" if description.startswith("Array(") else f"{description} "
        return f"{name}[{', '.join(_items(preview) + more)}]"
    if "entries" in preview:
        parts = [
            " => ".join(_preview(entry[side]) for side in ("key", "value") if side in entry)
            for entry in preview["entries"]
        ]
    elif subtype == "promise":
        parts = [_settlement(preview["properties"])]
    else:
        parts = [f"{each['name']}: {_property(each)}" for each in preview["properties"]]
    name = "" if description == "Object" else f"{description} "
    return f"{name}{{{', '.join(parts + more)}}}"


def _items(preview: Json) -> list[str]:
    items, expected = [], 0
    for each in preview["properties"]:
        if each["name"].isdecimal():
            if holes := int(each["name"]) - expected:
                items.append(f"empty × {holes}" if holes > 1 else "empty")
            items.append(_property(each))
            expected = int(each["name"]) + 1
        elif preview["subtype"] == "array":
            items.append(f"{each['name']}: {_property(each)}")
    return items


def _settlement(properties: list[Json]) -> str:
    found = {each["name"]: each for each in properties}
    state = found.get("[[PromiseState]]", {}).get("value", "pending")
    result = found.get("[[PromiseResult]]")
    return f"<{state}>: {_property(result)}" if result and state != "pending" else f"<{state}>"


def _property(each: Json) -> str:
    if "valuePreview" in each:
        return _preview(each["valuePreview"])
    value: str = each.get("value", "")
    if each["type"] == "string":
        return _string(value)
    if each["type"] == "object":
        return "{…}" if value == "Object" else value.partition("\n")[0]
    return {"function": "ƒ", "accessor": "(...)"}.get(each["type"], value)


def _string(text: str) -> str:
    text = text.replace("\\", "\\\\").replace("\n", "\\n")
    mark = next((mark for mark in "'\"`" if mark not in text), "'")
    return mark + text.replace(mark, "\\" + mark) + mark
