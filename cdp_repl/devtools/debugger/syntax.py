"""The declarations and functions of a script, which V8 does not report.

Offsets count UTF-16 units, as V8's columns do.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from tree_sitter import Language, Node

_ENCODING = "utf-16-le"
_LINE_END = re.compile("\r\n|[\n\r\u2028\u2029]")
_NAMED_EXPRESSIONS = {"function_expression", "generator_function", "class"}
_DECLARATIONS = {"function_declaration", "generator_function_declaration", "class_declaration"}
_FUNCTIONS = {
    *("function_expression", "generator_function", "arrow_function", "method_definition"),
    *("function_declaration", "generator_function_declaration"),
}
_CLASSES = {"class", "class_declaration"}
_NAME_FIELDS = {
    "variable_declarator": "name",
    "pair": "key",
    "assignment_expression": "left",
    "field_definition": "property",
}
_VARIABLES = {
    *("identifier", "shorthand_property_identifier", "shorthand_property_identifier_pattern"),
}


class Declaration(NamedTuple):
    """A variable that is in scope somewhere.

    Attributes:
        offset: Where its name stands.
        function_end: Where the function that it belongs to ends, or else the script.
    """

    name: str
    offset: int
    function_end: int


@cache
def _language() -> "Language":
    import tree_sitter_javascript
    from tree_sitter import Language

    return Language(tree_sitter_javascript.language())


def _units(text: str) -> bytes:
    return text.encode(_ENCODING, "surrogatepass")


class Syntax:
    """A parsed script."""

    def __init__(self, text: str) -> None:
        from tree_sitter import Parser

        self._data = _units(text)
        self._root = Parser(_language()).parse(self._data, encoding="utf16le").root_node
        self._declared: dict[int, list[Node]] = {}
        self._line_starts, at = [0], 0
        for found in _LINE_END.finditer(text):
            length = len(_units(text[at : found.end()])) // 2
            self._line_starts.append(self._line_starts[-1] + length)
            at = found.end()

    def offset(self, line: int, column: int) -> int:
        return self._line_starts[max(0, min(line, len(self._line_starts) - 1))] + column

    def position(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self._line_starts, offset) - 1
        return line, offset - self._line_starts[line]

    def declarations(self, offset: int) -> list[Declaration]:
        """The variables in scope at an offset, innermost first, hidden ones included."""
        around = self._around(offset)
        found = []
        for index, scope in enumerate(around):
            ends = (each.end_byte for each in around[index:] if each.type in _FUNCTIONS)
            end = next(ends, len(self._data)) // 2
            names = {self._text(name): name for name in reversed(self._declared_in(scope))}
            found += [Declaration(text, name.start_byte // 2, end) for text, name in names.items()]
        return found

    def function_name(self, offset: int) -> tuple[str, int] | None:
        """The name of the function around an offset, or a constructor's class, and its offset."""
        function = next(filter(self._has_own_name, self._around(offset)), None)
        if not (function and (parent := function.parent)):
            return None
        name = function.child_by_field_name("name")
        if not name and parent.type in _NAME_FIELDS:
            name = parent.child_by_field_name(_NAME_FIELDS[parent.type])
        if name and name.type == "member_expression":
            name = name.child_by_field_name("property")
        return (self._text(name), name.start_byte // 2) if name else None

    def function_start(self, offset: int) -> int | None:
        functions = filter(self._has_own_name, self._around(offset))
        return next((each.start_byte // 2 for each in functions), None)

    def comments(self) -> list[tuple[int, int]]:
        """Where each begins and ends."""
        from tree_sitter import Query, QueryCursor

        query = Query(_language(), "[(comment) (hash_bang_line)] @comment")
        found = QueryCursor(query).captures(self._root).get("comment", [])
        return [(each.start_byte // 2, each.end_byte // 2) for each in found]

    @property
    def imported_names(self) -> set[str]:
        imports = (each for each in self._root.named_children if each.type == "import_statement")
        return {self._text(name) for each in imports for name in _bound(each)}

    @property
    def free_names(self) -> set[str]:
        """The variables that it uses and does not declare."""
        return {self._text(node) for node in self._variables() if self._is_free(node)}

    def renamed(self, names: Mapping[str, str]) -> str:
        """Its text with free variables replaced. Its own give way to the new names."""
        taken, parts, at = set(names.values()), [], 0
        for node in self._variables():
            old = self._text(node)
            if self._is_free(node):
                new = names.get(old, old)
            else:
                new = f"{old}$local" if old in taken else old
            if new != old:
                new = new if node.type == "identifier" else f"{old}: {new}"
                parts += [self._data[at : node.start_byte], _units(new)]
                at = node.end_byte
        return b"".join([*parts, self._data[at:]]).decode(_ENCODING, "surrogatepass")

    @property
    def assigned_names(self) -> set[str]:
        """The free variables that it assigns to."""
        writes = ("assignment_expression", "augmented_assignment_expression", "update_expression")
        return {
            self._text(node)
            for node in self._variables()
            if (parent := node.parent)
            and parent.type in writes
            and node == parent.named_children[0]
            and self._is_free(node)
        }

    def _text(self, node: "Node") -> str:
        return self._data[node.start_byte : node.end_byte].decode(_ENCODING, "surrogatepass")

    def _has_own_name(self, node: "Node") -> bool:
        if node.type == "method_definition" and (name := node.child_by_field_name("name")):
            return self._text(name) != "constructor"
        return node.type in _FUNCTIONS | _CLASSES

    def _around(self, offset: int) -> "list[Node]":
        """Innermost first. At a function's first character, V8 is only about to make it."""
        node = self._root.descendant_for_byte_range(offset * 2, offset * 2 + 2)
        around: list[Node] = []
        while node:
            if node.type in _FUNCTIONS | _CLASSES and node.start_byte == offset * 2:
                around.clear()
            else:
                around.append(node)
            node = node.parent
        return around or [self._root]

    def _variables(self) -> "Iterator[Node]":
        pending = [self._root]
        while pending:
            if (node := pending.pop()).type in _VARIABLES:
                yield node
            pending += reversed(node.named_children)

    def _is_free(self, node: "Node") -> bool:
        name = self._text(node)
        scope = node.parent
        while scope and all(self._text(each) != name for each in self._declared_in(scope)):
            scope = scope.parent
        return scope is None

    def _declared_in(self, scope: "Node") -> "list[Node]":
        if scope.id not in self._declared:
            self._declared[scope.id] = list(_declared_in(scope))
        return self._declared[scope.id]


def _declared_in(scope: "Node") -> "Iterator[Node]":
    """The names that a node declares for what is inside it."""
    kind, field = scope.type, scope.child_by_field_name
    if kind in _FUNCTIONS or kind == "catch_clause":
        yield from _bound(field("parameters") or field("parameter"))
    if kind in _NAMED_EXPRESSIONS:
        yield from _bound(field("name"))
    if kind in _FUNCTIONS or kind == "program":
        yield from _hoisted(field("body") or scope)
    if kind == "for_in_statement" and (word := field("kind")) and word.type != "var":
        yield from _bound(field("left"))
    if kind in ("program", "statement_block", "for_statement"):
        yield from _lexical(scope)
    if kind == "switch_body":
        for case in scope.named_children:
            yield from _lexical(case)


def _lexical(block: "Node") -> "Iterator[Node]":
    for statement in block.named_children:
        if statement.type == "export_statement":
            yield from _lexical(statement)
        elif statement.type in _DECLARATIONS:
            yield from _bound(statement.child_by_field_name("name"))
        elif statement.type in ("lexical_declaration", "using_declaration", "import_statement"):
            yield from _bound(statement)


def _hoisted(body: "Node") -> "Iterator[Node]":
    """The names of the `var` statements below a node, outside any inner function."""
    pending = [body]
    while pending:
        node = pending.pop()
        if node.type == "variable_declaration":
            yield from _bound(node)
        elif node.type.endswith(("program", "statement", "block", "clause")) or (
            node.type.startswith("switch_")
        ):
            if (word := node.child_by_field_name("kind")) and word.type == "var":
                yield from _bound(node.child_by_field_name("left"))
            pending += reversed(node.named_children)


def _bound(pattern: "Node | None") -> "Iterator[Node]":
    """The names that a pattern, a parameter list or a declaration binds."""
    if pattern is None:
        return
    field = pattern.child_by_field_name
    if pattern.type in _VARIABLES:
        yield pattern
    elif pattern.type in ("variable_declarator", "import_specifier"):
        yield from _bound(field("alias") or field("name"))
    elif pattern.type in ("assignment_pattern", "object_assignment_pattern"):
        yield from _bound(field("left"))
    elif pattern.type == "pair_pattern":
        yield from _bound(field("value"))
    else:
        for child in pattern.named_children:
            yield from _bound(child)
