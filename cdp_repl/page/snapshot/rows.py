"""The rows of a snapshot, and their text."""

from collections.abc import Iterable
from json.encoder import encode_basestring
from typing import NamedTuple

OMITTED = "…"  # the role of a row that stands for the rest of a long list of options


class Node(NamedTuple):
    """One line of a snapshot. A field that does not apply is empty.

    Attributes:
        states: Such as "checked=true, disabled".
        context: What sets it apart from others of its name, such as 'in row "Invoice 7"'.
        url: Where a link leads, with `urls=True`.
        change: With `delta=True`, "+" for a line that came and "-" for one that went.
    """

    depth: int
    role: str
    name: str
    ref: str
    states: str
    value: str
    context: str = ""
    url: str = ""
    change: str = ""


def line_of(node: Node) -> str:
    depth, role, name, ref, states, value, context, url, change = node
    if role == OMITTED:
        line = f"{'  ' * depth}- … {name}"
    else:
        line = (
            f"{'  ' * depth}- {role} {encode_basestring(name)}"
            if name
            else f"{'  ' * depth}- {role}"
        )
    if ref:
        states = f"{states}, ref={ref}" if states else f"ref={ref}"
    if states:
        line += f" [{states}, url={url}]" if url else f" [{states}]"
    if context:
        line += f" ({context})"
    if value:
        line += ": " + value.replace("\n", "\\n")
    return f"{change} {line}" if change else line


def text_of(nodes: Iterable[Node], note: str) -> str:
    text = "\n".join([*map(line_of, nodes), *filter(None, [note])])
    # Some readers end a line at these, and a page could then forge one.
    return text.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")


def with_ancestors(nodes: Iterable[Node], wanted: Iterable[bool]) -> list[Node]:
    """The wanted rows, under the rows that they are in."""
    kept, around = list[Node](), list[Node]()
    for node, is_wanted in zip(nodes, wanted, strict=True):
        while around and around[-1].depth >= node.depth:
            around.pop()
        around.append(node)
        if is_wanted:
            kept += around
            around = []
    return kept
