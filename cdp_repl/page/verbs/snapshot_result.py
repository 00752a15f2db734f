"""The snapshot that users hold."""

from dataclasses import replace
from typing import Any, SupportsIndex, overload

from cdp_repl.page.dom.handle import element_of_ref
from cdp_repl.page.dom.refs import as_ref
from cdp_repl.page.snapshot.capture import Capture
from cdp_repl.page.snapshot.rows import Node, text_of
from cdp_repl.page.snapshot.viewport import view_first
from cdp_repl.page.verbs.element import Element
from cdp_repl.redaction import CONTENT
from cdp_repl.render import Column, Table
from cdp_repl.text import counted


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

    _redactor = CONTENT

    def __init__(self, capture: Capture) -> None:
        super().__init__(capture.nodes, _COLUMNS, noun="row", note=capture.note)
        self.url = capture.url
        self.title = capture.title
        self._capture = capture
        self._tab = capture.document.world.frame.tab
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
        return Element(element_of_ref(self._tab, str(ref)))

    def __contains__(self, item: object) -> bool:
        """Whether it has a row, or a text is part of its own."""
        if isinstance(item, str):  # not redacted, or `password not in snapshot` could never fail
            return item in text_of(self, self._note)
        return super().__contains__(item)

    def _refs(self) -> dict[str, Node]:
        return {node.ref: node for node in self if node.ref and node.change != "-"}

    def _ipython_key_completions_(self) -> list[str]:
        return list(self._refs())

    def to_text(self) -> str:
        return text_of(self, self._note)

    def to_cut_text(self, limit: int) -> str | None:
        """For `--max-output`: what is in view comes first. None if that is not known."""
        if not (whole := self._capture).sides:
            return None
        nodes, note = view_first(whole.nodes, whole.sides, limit - len(whole.note))
        return str(Snapshot(replace(whole, nodes=nodes, note=f"{whole.note}\n{note}".strip())))

    def to_json(self) -> dict[str, Any]:
        refs = {ref: {"role": node.role, "name": node.name} for ref, node in self._refs().items()}
        return {"origin": self.url, "title": self.title, "snapshot": str(self), "refs": refs}

    def _glance(self) -> str:
        return super(Table, self)._glance()  # its text, not a table

    @property
    def _visible(self) -> list[Column]:
        shown = self[: self.max_rows]
        return [each for each in super()._visible if any(map(each.value, shown))]
