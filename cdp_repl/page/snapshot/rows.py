"""A snapshot: its rows, and their text."""

from collections.abc import Iterable
from json.encoder import encode_basestring
from typing import Any, NamedTuple, SupportsIndex, overload

from cdp_repl.browser.tab import Tab
from cdp_repl.page.dom.refs import as_ref
from cdp_repl.page.verbs.element import Element, element_of_ref
from cdp_repl.render import Column, Result, Table
from cdp_repl.text import counted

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


def _indented_role(node: Node) -> str:
    role = "  " * min(node.depth, 12) + node.role
    return f"{node.change} {role}" if node.change else role


_COLUMNS = (
    Column("ref", "key"),
    Column("role", "key", _indented_role),
    Column("name"),
    Column("value", "code"),
    Column("states", "dim"),
    Column("context", "dim"),
    Column("url", "dim"),
    Column("depth", hidden=True),
)


class Snapshot(Table[Node]):
    """The page as a list of rows. `snapshot["e3"]` is the Element with that ref.

    Attributes:
        url: The address of the page.
        title: Its title.
    """

    def __init__(
        self, nodes: Iterable[Node], tab: Tab, url: str, title: str, note: str = ""
    ) -> None:
        super().__init__(nodes, _COLUMNS, noun="row", note=note)
        self.url = url
        self.title = title
        self._tab = tab
        if self and self[0].change:
            self.columns = (*_COLUMNS, Column("change", hidden=True))

    @overload
    def __getitem__(self, key: str) -> Element: ...
    @overload
    def __getitem__(self, key: SupportsIndex) -> Node: ...
    @overload
    def __getitem__(self, key: slice) -> list[Node]: ...
    def __getitem__(self, key: str | SupportsIndex | slice) -> Element | Node | list[Node]:
        if not isinstance(key, str):
            return super().__getitem__(key)
        ref = as_ref(key)
        if not any(node.ref == ref for node in self):
            raise KeyError(
                f"This snapshot has no ref {key}; it has {counted(len(self._refs()), 'ref')}."
            )
        return element_of_ref(self._tab, str(ref))

    def __contains__(self, item: object) -> bool:
        """Whether it has a row, or a text is part of its own."""
        return item in self.to_text() if isinstance(item, str) else super().__contains__(item)

    def _refs(self) -> dict[str, Node]:
        return {node.ref: node for node in self if node.ref and node.change != "-"}

    def _ipython_key_completions_(self) -> list[str]:
        return list(self._refs())

    def to_text(self) -> str:
        text = "\n".join([*map(line_of, self), *filter(None, [self._note])])
        # Some readers end a line at these, and a page could then forge one.
        return text.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")

    def to_json(self) -> dict[str, Any]:
        refs = {ref: {"role": node.role, "name": node.name} for ref, node in self._refs().items()}
        return {"origin": self.url, "title": self.title, "snapshot": str(self), "refs": refs}

    def _glance(self) -> str:
        return Result._glance(self)

    @property
    def _visible(self) -> list[Column]:
        shown = self[: self.max_rows]
        return [each for each in super()._visible if any(map(each.value, shown))]
