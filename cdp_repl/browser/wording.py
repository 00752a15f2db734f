"""JavaScript values as text, the way DevTools words them.

Only V8's descriptions and previews are used. They show a logged object as it was when it was
logged, and reading them runs nothing in the page.
"""

import re
from collections import deque
from collections.abc import Sequence

from cdp_repl.redaction import REDACTED
from cdp_repl.redaction.fields import looks_like_token
from cdp_repl.secret_names import is_password_name, is_secret_name
from cdp_repl.text import counted, shortened
from cdp_repl.wire.connection import Json

_SPECIFIER = re.compile(r"%[sdifoOc%]")
# Their description says more than their properties would.
_DESCRIBED = ("error", "regexp", "date", "node", "arraybuffer")
_MAX_FUNCTION = 100
_MAX_ITEMS = 20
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


def one_line(remote: Json, *, with_cause: bool = True) -> str:
    """As `value_text`, among other values: a string has quotes, and an error no stack."""
    if remote["type"] == "string":
        return _string(remote["value"])
    preview = remote.get("preview", {})
    if len(preview.get("properties", ())) > _MAX_ITEMS:  # V8 gives a list's first hundred
        cut = {"properties": preview["properties"][:_MAX_ITEMS], "overflow": True}
        length = re.fullmatch(r"Array(\(\d+\))", remote["description"])
        return (f"{length[1]} " if length else "") + one_line(remote | {"preview": preview | cut})
    text = value_text(remote)
    if text == "Object" and remote["type"] == "object":  # it came without a preview
        return "{…}"
    if remote.get("subtype") == "error":
        text = text.partition("\n    at ")[0] + (cause_note(remote) if with_cause else "")
    elif remote.get("subtype") == "node" and not text.startswith(("#", "<")):
        text = f"<{text}>"
    elif remote["type"] == "function":
        return shortened(" ".join(text[: _MAX_FUNCTION * 10].split()), _MAX_FUNCTION)
    return text.replace("\n", "\\n")


def cause_note(error: Json) -> str:
    """What an error's preview has of its `cause` and its `errors`, to follow its message."""
    if error.get("subtype") != "error":
        return ""
    found = {each["name"]: each for each in error.get("preview", {}).get("properties", ())}
    notes = []
    if count := re.fullmatch(r"Array\((\d+)\)", found.get("errors", {}).get("value", "")):
        notes.append(counted(int(count[1]), "error"))
    if "cause" in found and found["cause"]["type"] != "undefined":
        notes.append(f"caused by {_property(found['cause'])}")
    return f" ({', '.join(notes)})" if notes else ""


def masked(remote: Json, name: str = "") -> Json:
    """A value or a preview without the secrets that are known by the name that they stand under."""
    hidden = dict(remote)
    for key in ("value", "description"):
        if remote["type"] in ("string", "number") and _is_secret(name, str(remote.get(key, ""))):
            hidden[key] = REDACTED
    for key in hidden.keys() & {"preview", "valuePreview"}:
        hidden[key] = masked(remote[key])
    if "properties" in remote:
        hidden["properties"] = [masked(each, each["name"]) for each in remote["properties"]]
    if "entries" in remote:
        hidden["entries"] = [
            each | {"value": masked(each["value"], each.get("key", {}).get("description", ""))}
            for each in remote["entries"]
        ]
    if remote.get("subtype") == "internal#entry" and "preview" in remote:
        sides = {each["name"]: each for each in remote["preview"]["properties"]}
        key = sides.get("key", {}).get("value", "")
        shown = (masked(each, key if side == "value" else "") for side, each in sides.items())
        hidden["description"] = " => ".join(map(_property, shown))
        del hidden["preview"]
    return hidden


def _is_secret(name: str, value: str) -> bool:
    if not value or not is_secret_name(name):
        return False
    return is_password_name(name) or any(map(looks_like_token, value.replace("…", " ").split()))


def _preview(preview: Json) -> str:
    description = str(preview.get("description", preview["type"]))
    subtype = preview.get("subtype")
    if preview["type"] == "string":
        return _string(description)
    if preview["type"] != "object" or subtype in (*_DESCRIBED, "null"):
        return description
    more = ["…"] if preview["overflow"] else []
    if subtype in _LISTS or description == "Proxy(Array)":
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
