"""Values on their way between Python and a page's JavaScript."""

import json
import math
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Any

from cdp_repl.errors import UsageError
from cdp_repl.page.dom.handle import ElementBase
from cdp_repl.page.dom.world import GENERATED_JS
from cdp_repl.wire.connection import Json

_MAX_SAFE_INTEGER = 2**53 - 1


class Reference:
    """The base of JSObject, by which this layer recognises one among the arguments."""

    _held: object


def held_by(reference: Reference) -> object:
    """What is behind a JSObject."""
    return reference._held


@cache
def serializer() -> str:
    """The source of the JavaScript function whose output `deserialize` reads."""
    return (GENERATED_JS / "serialize.js").read_text(encoding="utf-8")


def primitive(remote: Json) -> Any:
    """The value of a Runtime.RemoteObject that has no id."""
    if text := remote.get("unserializableValue"):
        return int(text[:-1]) if remote["type"] == "bigint" else float(text)
    return remote.get("value")


def deserialize(
    items: list[Json],
    read_nodes: Callable[[list[Json]], Sequence[object]],
    read_live: Callable[[], Sequence[object]],
) -> Any:
    """The value for the serializer's output, which is a list of Runtime.DeepSerializedValue."""
    text, *strings = (each["value"] for each in items if each["type"] == "string")
    nodes = read_nodes([each for each in items if each["type"] != "string"])
    live, shared = cache(read_live), dict[int, object]()
    readers: dict[str, Callable[[Any], object]] = {
        "date": _date,
        "map": lambda pairs: _hashed(dict, pairs),
        "set": lambda items: _hashed(set, items),
        "node": nodes.__getitem__,
        "string": strings.__getitem__,
        "live": lambda at: live()[at],
        "shared": lambda pair: shared.setdefault(*pair),
        "same": shared.__getitem__,
    }
    return json.loads(
        text,
        object_hook=lambda got: readers[got["$"][0]](got["$"][1]) if "$" in got else got,
        strict=False,  # control characters come unescaped
    )


def _date(milliseconds: int) -> datetime | int:
    try:
        return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(milliseconds=milliseconds)
    except OverflowError:  # JavaScript has years that Python lacks
        return milliseconds


def _hashed(kind: Callable[[Any], Any], items: list[Any]) -> object:
    """A dict or a set, unless Python could not hold these keys, or would merge two of them."""
    try:
        hashed = kind(items)
    except TypeError:
        return items
    return hashed if len(hashed) == len(items) else items


def _constructed(name: str, argument: str, check: str) -> str:
    """JavaScript for `new name(argument)`, which throws unless `check` holds for what is `made`."""
    message = f"This page has replaced or deleted {name}. Pass a list or a number instead."
    return (
        f"(() => {{ try {{ const made = new {name}({argument}); if ({check}) return made; }}"
        f" catch {{}} throw new TypeError({json.dumps(message)}); }})()"
    )


def literal(value: object, refs: list[object]) -> str:
    """JavaScript for a value. A JSObject, an element or a function is added to `refs`."""
    if isinstance(value, Reference | ElementBase) or callable(value):
        refs.append(value)
        return f"refs[{len(refs) - 1}]"
    if isinstance(value, int) and abs(value) > _MAX_SAFE_INTEGER:
        return f"{value}n"
    if isinstance(value, float) and not math.isfinite(value):
        return json.dumps(value)
    if value is None or isinstance(value, str | int | float):
        return json.dumps(value)
    if isinstance(value, datetime):
        milliseconds = round(value.timestamp() * 1000)
        return _constructed("Date", str(milliseconds), f"+made === {milliseconds}")
    if isinstance(value, bytes):
        return _constructed("Uint8Array", str(list(value)), f"made.length === {len(value)}")
    if isinstance(value, Mapping):
        # Computed keys, so that "__proto__" is a key like any other.
        pairs = (f"[{literal(key, refs)}]:{literal(item, refs)}" for key, item in value.items())
        return f"{{{','.join(pairs)}}}"
    if isinstance(value, list | tuple | set | frozenset):
        items = f"[{','.join(literal(item, refs) for item in value)}]"
        if isinstance(value, list | tuple):
            return items
        return _constructed("Set", items, "made.size > 0" if value else "made.size === 0")
    message = f"A {type(value).__name__} cannot be sent to the page."
    raise UsageError(
        message, "Pass JSON values, datetimes, sets, bytes, elements, JSObjects or functions."
    )
