"""An object's properties, several levels deep, as DevTools lists them. No getter runs.

The tree is read once and drawn as plain HTML, so that it still opens in a saved notebook.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from html import escape

from cdp_repl.browser.stack_mapper import StackMapper
from cdp_repl.browser.wording import masked, one_line
from cdp_repl.errors import CDPError, JavaScriptError
from cdp_repl.page.objects.names import OWN_PREFIX, borrowed
from cdp_repl.page.objects.realm import Realm, RemoteObject
from cdp_repl.redaction import DEFAULT
from cdp_repl.render.html import MONO, NO_MATH, TOKEN_COLOURS
from cdp_repl.text import counted, printable, shortened
from cdp_repl.wire.connection import Json

MAX_LEVELS = 6
MAX_ROWS = 600
MAX_CHILDREN = 100
_MAX_VALUE = 200
_MAX_STACK = 2000
_AT_ONCE = 10
_LENGTH = re.compile(r"\((\d+)\)$")
_BUILT_IN = re.compile(r"Object|(Weak)?(Map|Set)|Promise|Date|RegExp|Error|(\w+\d)?Array")
_UNINFORMATIVE = ("[[Scopes]]", "[[IsRevoked]]", "[[FunctionLocation]]")
_ONLY_IN_HTML = ("[[Prototype]]", "[[Handler]]")  # where they can stay closed
_FIRST_ITEMS = f"""
    const first = {{ __proto__: null }};
    for (let at = 0; at < {MAX_CHILDREN}; at++) {{
        const item = Object.getOwnPropertyDescriptor(this, at);
        if (item) Object.defineProperty(first, at, item);
    }}
    return first
"""
_COLOURS = {
    "string": TOKEN_COLOURS["String"],
    **dict.fromkeys(("number", "bigint", "boolean"), TOKEN_COLOURS["Number"]),
}


@dataclass
class Node:
    """One row.

    Attributes:
        is_dim: It is not enumerable, or it is internal.
        is_cut: It has properties that were not read.
    """

    name: str
    text: str
    remote: Json = field(default_factory=dict)
    is_dim: bool = False
    is_cut: bool = False
    children: list["Node"] = field(default_factory=list)


def read(held: RemoteObject, levels: int) -> Node:
    """Level by level, so that the bound on rows cuts the deepest ones."""
    realm = held.realm
    with borrowed(realm, held.id, generatePreview=True) as remote:
        root = _node("", remote)
        level, rows = [root], 0
        for _ in range(levels):
            waiting, level = sorted(level, key=lambda node: node.is_dim), []
            while waiting and rows < MAX_ROWS:
                batch, waiting = waiting[:_AT_ONCE], waiting[_AT_ONCE:]
                for node in _expand(realm, batch):
                    rows += len(node.children)
                    level += [each for each in node.children if each.is_cut]
                    if rows >= MAX_ROWS:
                        break
    return root


def _expand(realm: Realm, nodes: list[Node]) -> Iterator[Node]:
    replies = [
        realm.sender.submit(
            "Runtime.getProperties",
            {
                "objectId": node.remote["objectId"],
                "ownProperties": True,
                "generatePreview": True,
                "nonIndexedPropertiesOnly": _length(node.remote) > MAX_CHILDREN,
            },
        )
        for node in nodes
    ]
    for node, reply in zip(nodes, replies, strict=True):
        with suppress(CDPError, JavaScriptError):
            _fill(realm, node, reply.result())
            node.is_cut = False
        yield node


def _fill(realm: Realm, node: Node, answer: Json) -> None:
    internal = {
        each["name"]: each.get("value", {}) for each in answer.get("internalProperties", ())
    }
    if node.remote["type"] == "function" and node.remote.get("subtype") != "proxy":
        # Its length, name and prototype would fill the tree, and say little.
        internal.pop("[[Prototype]]", None)
        answer["result"] = [each for each in answer["result"] if each["enumerable"]]
    if (location := internal.get("[[FunctionLocation]]")) and (tab := realm.tab):
        described = location["value"], _name_of(node.remote), node.text
        text = tab.browser.state(StackMapper).function(tab, realm.channel, *described)
        node.text = printable(DEFAULT.text(text))
    own = [each for each in answer["result"] if not each["name"].startswith(OWN_PREFIX)]
    own.sort(key=lambda each: not each["enumerable"])
    if node.name == "[[Entries]]":
        own, internal = [each for each in own if each["enumerable"]], {}
    elif node.remote.get("subtype") == "internal#entry":
        own, internal = _with_secret_key(own), {}
    rows: list[Node] = []
    if (length := _length(node.remote)) > MAX_CHILDREN:
        rows += [*map(_row, _first_items(realm, node.remote)), _more(length - MAX_CHILDREN, "item")]
    rows += map(_row, own[: MAX_CHILDREN + 1])
    if (more := len(own) - MAX_CHILDREN - 1) > 0:
        rows.append(_more(more, "name"))
    rows += map(_row, answer.get("privateProperties", ())[:MAX_CHILDREN])
    hidden = [_internal(*each, node) for each in internal.items() if each[0] not in _UNINFORMATIVE]
    node.children = rows + sorted(hidden, key=lambda each: each.is_dim)


def _first_items(realm: Realm, remote: Json) -> list[Json]:
    call = {
        "objectId": remote["objectId"],
        "functionDeclaration": f"function () {{ {_FIRST_ITEMS} }}",
        "silent": True,
    }
    answer = realm.sender.call("Runtime.callFunctionOn", call)
    if "exceptionDetails" in answer:
        return []
    asked = {"objectId": answer["result"]["objectId"], "generatePreview": True}
    return list(realm.sender.call("Runtime.getProperties", asked)["result"])


def _with_secret_key(entry: list[Json]) -> list[Json]:
    """A Map's value is masked by its key."""
    key = next((each["value"].get("value") for each in entry if each["name"] == "key"), "")
    return [
        each | {"value": masked(each["value"], str(key))} if each["name"] == "value" else each
        for each in entry
    ]


def _row(found: Json) -> Node:
    is_dim = not found.get("enumerable", True)
    if "value" not in found:
        return Node(_shown(found["name"]), "(...)", is_dim=is_dim)
    node = _node(found["name"], found["value"])
    node.is_dim = is_dim
    if found["name"] == "constructor" and is_dim:  # which leads back to its prototype
        node.is_cut = "[native code]" not in found["value"].get("description", "")
    return node


def _internal(name: str, value: Json, owner: Node) -> Node:
    node = _node(name, value)
    node.text = _shown(value.get("description", node.text)) if "objectId" in value else node.text
    node.is_dim = name in _ONLY_IN_HTML
    # The members of Object and Array would use up the rows that the data needs.
    is_plain = owner.name and _BUILT_IN.fullmatch(owner.remote.get("className", ""))
    if name == "[[Handler]]" or (name == "[[Prototype]]" and is_plain):
        node.is_cut = False
    return node


def _node(name: str, remote: Json) -> Node:
    shown = masked(remote, name)
    if name == "stack" and shown["type"] == "string":
        text = shortened(DEFAULT.text(shown["value"]), _MAX_STACK)
    else:
        text = shortened(DEFAULT.text(one_line(shown)), _MAX_VALUE)
    can_open = "objectId" in remote and remote["type"] != "symbol"
    if remote["type"] == "function" and "[native code]" in remote.get("description", ""):
        text = text.removesuffix(" { [native code] }")
        can_open = remote["description"] == "function () { [native code] }"  # it may be bound
    return Node(_shown(name), printable(text), remote, is_cut=can_open)


def _shown(name: str) -> str:
    return printable(shortened(DEFAULT.text(name), _MAX_VALUE)).replace("\n", "\\n")


def _more(count: int, noun: str) -> Node:
    return Node("", f"… {counted(count, f'more {noun}')}", is_dim=True)


def _length(remote: Json) -> int:
    is_list = remote.get("subtype") in ("array", "typedarray")
    found = _LENGTH.search(remote.get("description", "")) if is_list else None
    return int(found[1]) if found else 0


def _name_of(function: Json) -> str:
    found = re.match(
        r"(?:async |function\*? |class |get |set )*([\w$]+) ?[({]", function["description"]
    )
    return found[1] if found and found[1] not in ("function", "async", "class") else ""


def as_text(node: Node, indent: str = "") -> str:
    head = f"{node.name}: {node.text}" if node.name else node.text
    shown = (each for each in node.children if each.name not in _ONLY_IN_HTML)
    rows = (as_text(each, indent + "  ") for each in shown)
    return "\n".join([indent + head.replace("\n", f"\n{indent}"), *rows])


def as_html(root: Node) -> str:
    style = f"{MONO};font-size:var(--jp-code-font-size,13px);line-height:1.5"
    tree = f'<div style="{style}">{_html(root, is_open=True)}</div>'
    # A notebook that is not trusted drops the styles that name its theme's variables.
    return f'<div {NO_MATH} style="font-family:monospace">{tree}</div>'


def _html(node: Node, *, is_open: bool = False) -> str:
    colour = _COLOURS.get(node.remote.get("type", ""))
    label = (
        f'<span style="color:{colour}">{escape(node.text)}</span>' if colour else escape(node.text)
    )
    if node.name:
        dim = ";opacity:.75" if node.is_dim else ""
        label = (
            f'<span style="color:{TOKEN_COLOURS["Tag"]}{dim}">{escape(node.name)}</span>: {label}'
        )
    if not node.children:
        title = (
            ' title="Not read. Show this object by itself to see inside it."' if node.is_cut else ""
        )
        return f'<div{title} style="padding-left:1.1em;white-space:pre-wrap">{label}</div>'
    rows = "".join(
        _html(each, is_open=each.name in ("[[Entries]]", "[[Target]]")) for each in node.children
    )
    summary = "cursor:pointer;white-space:nowrap;overflow:hidden;text-overflow:ellipsis"
    return (
        f'<details{" open" if is_open else ""}><summary style="{summary}">{label}</summary>'
        f'<div style="padding-left:1.1em">{rows}</div></details>'
    )
