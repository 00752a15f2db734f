"""The names that an object or a realm has. Finding them changes nothing in the page."""

import json
import keyword
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count

from cdp_repl.errors import CDPError, JavaScriptError
from cdp_repl.page.objects.evaluate import Evaluation
from cdp_repl.page.objects.realm import Realm, RemoteObject, script
from cdp_repl.wire.connection import Json

TIMEOUT = 1  # seconds; Tab and printing must not hang with the page
SCRIPT_TIMEOUT = 0.25
PURE: Json = {"throwOnSideEffect": True, "silent": True}
OWN_PREFIX = "__cdp_repl_"
_MAX_NAMES = 10_000
_MAX_PROXIES = 10
_IDENTIFIER = re.compile(r"(?:[^\W\d]|\$)[\w$]*")
_OF_EVERY_OBJECT = re.compile(
    r"constructor|hasOwnProperty|isPrototypeOf|propertyIsEnumerable|to(Locale)?String|valueOf"
    r"|__(proto|(define|lookup)[GS]etter)__"
)
RESERVED = frozenset(
    re.findall(
        r"\w+",
        "await break case catch class const continue debugger default delete do else enum export "
        "extends false finally for function if import in instanceof let new null return super "
        "switch throw true try typeof var void while with yield",
    )
)
_groups = count()


def is_identifier(name: object) -> bool:
    return isinstance(name, str) and bool(_IDENTIFIER.fullmatch(name))


def is_variable(name: object) -> bool:
    return is_identifier(name) and name not in RESERVED


def javascript_name(name: str) -> str:
    """`from_` stands for `from`, which Python's syntax takes for no attribute."""
    return name[:-1] if name.endswith("_") and keyword.iskeyword(name[:-1]) else name


def python_name(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name


def worth_offering(found: dict[str, str], typed: str) -> dict[str, str]:
    """What every object has is offered only once its name has been begun."""
    if typed:
        return found
    return {name: kind for name, kind in found.items() if not _OF_EVERY_OBJECT.fullmatch(name)}


def of_object(held: RemoteObject) -> dict[str, str]:
    """Each name, nearest first, with `function` or `property`. Indexes are left out."""
    with Evaluation(held.realm, of_object=True) as run:
        return _of_id(run, held.id, is_list=held.kind in ("array", "typedarray"))


def of_globals(realm: Realm) -> dict[str, str]:
    with Evaluation(realm, of_object=True) as run:
        found = _of_id(run, run.read_global("globalThis")["objectId"], is_list=False)
    variables = dict.fromkeys(of_variables(realm), "variable")
    return variables | found | variables


def of_variables(realm: Realm) -> list[str]:
    """Those of a paused frame, and the top-level `let`, `const` and `class`."""
    asked = realm.where("executionContextId")
    lexical: list[str] = realm.sender.call("Runtime.globalLexicalScopeNames", asked)["names"]
    return [*(realm.debugger.variable_names() if realm.debugger else ()), *lexical]


def _of_id(run: Evaluation, object_id: str, *, is_list: bool) -> dict[str, str]:
    found = {"length": "property"} if is_list else {}
    try:
        body = f"return ({script('names')}).call(this, {_MAX_NAMES}, {json.dumps(is_list)})"
        levels = json.loads(run.peek(object_id, body)["value"])
        for level, methods in levels:
            kinds = dict.fromkeys(level, "property") | dict.fromkeys(methods, "function")
            found = found | kinds | found
    except (JavaScriptError, KeyError, TypeError, ValueError):
        # A proxy's trap has side effects, or the page has replaced what the script uses.
        with borrowed(run.realm, object_id) as remote:
            for each in properties(run.realm, unproxied(run.realm, remote))["result"]:
                is_method = each.get("value", {}).get("type") == "function"
                if "symbol" not in each:
                    found.setdefault(each["name"], "function" if is_method else "property")
    return {
        name: kind
        for name, kind in found.items()
        if not (name.isdecimal() or name.startswith(OWN_PREFIX))
    }


@contextmanager
def borrowed(realm: Realm, object_id: str, **options: object) -> Iterator[Json]:
    """The object anew. The ids that `Runtime.getProperties` leads to from it end with the block."""
    group = f"cdp_repl-look-{next(_groups)}"
    try:
        with Evaluation(realm, of_object=True) as run:
            yield run.read(object_id, "return this", (), objectGroup=group, **options)
    finally:
        realm.sender.submit("Runtime.releaseObjectGroup", {"objectGroup": group})


def properties(realm: Realm, remote: Json, **options: object) -> Json:
    asked = {"objectId": remote["objectId"], "nonIndexedPropertiesOnly": True, **options}
    return realm.sender.call("Runtime.getProperties", asked)


def unproxied(realm: Realm, remote: Json) -> Json:
    """What is behind a borrowed object's proxies, if it has any."""
    for _ in range(_MAX_PROXIES):
        if remote.get("subtype") != "proxy":
            break
        inside = properties(realm, remote, ownProperties=True).get("internalProperties", ())
        targets = (each["value"] for each in inside if each["name"] == "[[Target]]")
        remote = next((each for each in targets if "objectId" in each), remote)
    return remote


def stored(held: RemoteObject, name: str) -> Json | None:
    """The value of a private field or a data property, read past any proxy. The caller owns it."""
    realm = held.realm
    with suppress(CDPError), borrowed(realm, held.id) as remote:
        asked = {"ownProperties": True, "nonIndexedPropertiesOnly": not name.isdecimal()}
        answer = properties(realm, unproxied(realm, remote), **asked)
        for each in (*answer.get("privateProperties", ()), *answer["result"]):
            if each["name"] == name and "value" in each:
                with Evaluation(realm, of_object=True) as run:
                    return run.take(each["value"])
    return None
