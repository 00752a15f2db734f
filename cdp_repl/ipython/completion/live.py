"""Completion in Python after a live JavaScript object, through its attributes, items and calls."""

import ast
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from cdp_repl.api import Page, Session
from cdp_repl.errors import Error
from cdp_repl.ipython.completion.offers import Offer
from cdp_repl.page.objects import names
from cdp_repl.page.objects.jsobject import JSObject
from cdp_repl.page.objects.peeking import names_of, peek, peek_call
from cdp_repl.wire.deadline import deadline

_ENDING = re.compile(r"""(?:\.(?P<attribute>\w*)|\[(?P<quote>["'])(?P<key>[^"'\\\n]*))\Z""")
_NAME_START = re.compile(r"(?<![\w.])[^\W\d]")
_MAX_CHAIN = 1000  # characters


def complete(text: str, namespace: Mapping[str, Any]) -> Offer | None:
    """None unless the text ends in an attribute or a key of something that starts at a JSObject."""
    ending = _ENDING.search(text[-_MAX_CHAIN:])
    chain = ending and _last_chain(ending.string[: ending.start()])
    if not (ending and chain and _starts_live(chain, namespace)):
        return None
    words: dict[str, str] = {}
    with suppress(Error, ValueError), deadline(names.TIMEOUT):
        value = _value(chain, namespace)
        words = _keys(value) if ending["quote"] else _attributes(value, ending["attribute"])
    return Offer(ending["key"] if ending["quote"] else ending["attribute"], words, exhaustive=True)


def _last_chain(text: str) -> ast.expr | None:
    """The longest ending of the text that is a name with attributes, items and calls."""
    for start in _NAME_START.finditer(text):
        with suppress(SyntaxError, ValueError):
            tree = ast.parse(source := text[start.start() :], mode="eval").body
            is_whole = ast.get_source_segment(source, tree) == source  # and no comment follows
            if is_whole and isinstance(_steps(tree)[0], ast.Name):
                return tree
    return None


def _steps(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.Attribute | ast.Subscript):
        return [*_steps(node.value), node]
    return [*_steps(node.func), node] if isinstance(node, ast.Call) else [node]


def _starts_live(chain: ast.expr, namespace: Mapping[str, Any]) -> bool:
    root, *rest = _steps(chain)
    assert isinstance(root, ast.Name)
    kind = type(namespace.get(root.id))
    path = [getattr(each, "attr", "") for each in rest]
    return (
        issubclass(kind, JSObject)
        or (issubclass(kind, Page) and path[:1] == ["js"])
        or (issubclass(kind, Session) and path[:2] == ["page", "js"])
    )


def _value(node: ast.expr, namespace: Mapping[str, Any]) -> Any:
    """It raises ValueError for what it would have to run the user's Python for."""
    if isinstance(node, ast.Name):
        return namespace.get(node.id)
    if not isinstance(node, ast.Attribute | ast.Subscript | ast.Call):
        return ast.literal_eval(node)
    owner = _value(node.func if isinstance(node, ast.Call) else node.value, namespace)
    if isinstance(node, ast.Attribute) and issubclass(type(owner), Page | Session):
        if node.attr in ("page", "js"):
            return getattr(owner, node.attr)
    elif issubclass(type(owner), JSObject):
        if isinstance(node, ast.Attribute):
            return peek(owner, names.javascript_name(node.attr))
        if isinstance(node, ast.Subscript):
            return peek(owner, _value(node.slice, namespace), as_item=True)
        if not node.keywords:
            return peek_call(owner, [_value(each, namespace) for each in node.args])
    raise ValueError(node)


def _keys(value: object) -> dict[str, str]:
    found = names_of(value, as_items=True) if isinstance(value, JSObject) else {}
    return {key: kind for key, kind in names.worth_offering(found, "").items() if key.isprintable()}


def _attributes(value: object, start: str) -> dict[str, str]:
    if not isinstance(value, JSObject):
        found = dict.fromkeys(() if value is None else dir(value), "function")
    else:
        offered = names.worth_offering(names_of(value), start)
        found = {names.python_name(name): kind for name, kind in offered.items()}
        own = (name for name in dir(type(value)) if name[0] != "_")
        found |= {name: "function" for name in own if name not in found}
    is_wanted = (name for name in found if start.startswith("_") or not name.startswith("_"))
    return {name: found[name] for name in is_wanted if name.isidentifier()}
