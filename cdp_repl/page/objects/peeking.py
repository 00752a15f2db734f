"""Looking into a live object for Tab completion, with no side effect in the page."""

import json
from typing import Any

from cdp_repl.errors import CDPError, JavaScriptError
from cdp_repl.page.objects import names
from cdp_repl.page.objects.access import reading
from cdp_repl.page.objects.jsobject import (
    MISSING,
    JSFunction,
    JSGlobal,
    JSObject,
    is_python_function,
)

_STRING_KEYS = """
    return JSON.stringify([...this.keys()].slice(0, 10000).filter((key) => typeof key === "string"))
"""


def names_of(value: JSObject, *, as_items: bool = False) -> dict[str, str]:
    """Its properties, each with its kind. With `as_items`, a Map gives its keys instead."""
    if not as_items or isinstance(value, JSGlobal) or value._held.kind != "map":
        return value._names()
    with reading(value._held.realm) as run:
        keys = run.peek(value._held.id, _STRING_KEYS)["value"]
    return dict.fromkeys(json.loads(keys), "key")


def peek(value: JSObject, key: Any, *, as_item: bool = False) -> Any:
    """For Tab: a property or an item, or None. Where reading it has a side effect, a guess."""
    try:
        if as_item and not isinstance(value, JSGlobal) and value._held.kind == "map":
            return peek_call(peek(value, "get"), [key])
        if as_item and isinstance(key, int) and key < 0:
            key += peek(value, "length") or 0
        found = value._get(key, pure=True)
    except (JavaScriptError, CDPError):
        return _guess(value, str(key))
    return None if found is MISSING else found


def _guess(owner: JSObject, key: str) -> Any:
    """What a store's proxy or getter would give, by where stores usually keep it."""
    held = owner._held
    for name in (key, f"_{key}", f"#{key}"):
        if stored := names.stored(held, name):
            found = held.realm.value(stored, held)
            is_unwrapped = held.remote.get("subtype") == "proxy" and isinstance(found, JSObject)
            # A proxy hands out the `value` of a ref or a signal, which keeps it in `_value`.
            if is_unwrapped and {"value", "_value"} <= names_of(found).keys():
                return peek(found, "value")
            return found
    return None


def peek_call(function: object, args: list[object]) -> Any:
    """The result of a call that has no side effect. Any other raises, and does nothing."""
    if not isinstance(function, JSFunction) or any(map(is_python_function, args)):
        return None
    expression, references = function._call_expression(tuple(args), {})
    with reading(function._held.realm) as run:
        return run.keep(run.peek(function._held.id, f"return {expression}", references))
