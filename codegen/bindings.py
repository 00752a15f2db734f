"""The typed Python face of the protocol: `cdp_repl.cdp`, one module a domain."""

import keyword
import textwrap
from collections.abc import Sequence

from cdp_repl.schema.model import Entry, Field, Shape, read_domain
from codegen import Files, protocol
from codegen.source import tidied

FOLDER = "cdp_repl/cdp"
_HEADER = "# Generated from protocol/ by `python -m codegen`. Do not edit.\n"
_PRIMITIVES = {
    "string": "str",
    "binary": "str",
    "integer": "int",
    "number": "float",
    "boolean": "bool",
    "object": "dict[str, Any]",
    "any": "Any",
}
_DOMAIN_IMPORTS = """\
# mypy: disable-error-code="empty-body"
from collections.abc import Mapping
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from cdp_repl import cdp
from cdp_repl.schema import commands as _commands
"""
_PACKAGE = '''\
"""The protocol's types, one module a domain, each loaded on first use: `CDP.Page.FrameId`."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

__all__ = {names!r}

if TYPE_CHECKING:
    from cdp_repl.cdp import {imports}
else:
    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"The protocol has no domain {{name!r}}.")
        return _import_module(f"{{__name__}}.{{name}}")

    def __dir__():
        return __all__
'''
_MIXINS = '''\
"""Mixins that put every domain on a class that has `call(method, params)`."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from cdp_repl import cdp
'''
_MIXIN = '''
class {prefix}Domains:
    """Every domain of the protocol, with {style} methods."""

    if TYPE_CHECKING:
        {define} call(self, method: str, params: dict[str, Any], /) -> Any: ...
'''
_PROPERTY = '''
    @cached_property
    def {name}(self) -> "cdp.{name}.{prefix}Commands":
        """The commands of the {name} domain."""
        return cdp.{name}.{prefix}Commands(self.call)
'''


def generate() -> Files:
    domains = {node["domain"]: list(read_domain(node)) for node in protocol.load()["domains"]}
    names = sorted(domains)
    modules = {name: _DomainModule(entries).source() for name, entries in domains.items()}
    modules["__init__"] = _PACKAGE.format(names=names, imports=", ".join(names))
    modules["_domains"] = _MIXINS + "".join(
        _MIXIN.format(prefix=prefix, style=style, define=define)
        + "".join(_PROPERTY.format(name=name, prefix=prefix) for name in names)
        for prefix, style, define in [("", "blocking", "def"), ("Async", "awaitable", "async def")]
    )
    return tidied({f"{FOLDER}/{name}.py": _HEADER + text for name, text in modules.items()})


class _DomainModule:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.domain, *self.members = entries

    def source(self) -> str:
        summary = f"The {self.domain.name} domain."
        parts = [_docstring(0, summary, self.domain.description, *self.domain.notes)]
        parts += [_DOMAIN_IMPORTS, *map(self.declaration, self.members)]
        methods = [entry for entry in self.members if entry.kind == "method"]
        about = _docstring(4, summary, self.domain.description, *self.domain.notes)
        parts += ["class Commands(_commands.Domain):", about, *map(self.method, methods)]
        parts += ["class AsyncCommands(_commands.Domain):", about]
        parts += [
            f"    {entry.short_name} = _commands.awaitable(Commands.{entry.short_name})"
            for entry in methods
        ]
        return "\n".join(parts) + "\n"

    def declaration(self, entry: Entry) -> str:
        """A type, the parameters of an event, or the result of a method."""
        if entry.kind == "method":
            about = [f"What `{entry.name}` returns."]
            return self.typed_dict(_result(entry), entry.returns, about) if entry.returns else ""
        about = [entry.description or f"The {entry.kind} `{entry.name}`.", *entry.notes]
        if entry.kind == "event":
            return self.typed_dict(f"{_capitalised(entry)}Event", entry.fields, about)
        if entry.fields:
            return self.typed_dict(entry.short_name, entry.fields, about)
        alias = f"{entry.short_name}: TypeAlias = {self.annotation(entry.shape)}"
        return f"{alias}\n{_docstring(0, *about)}\n"

    def typed_dict(self, name: str, fields: Sequence[Field], about: list[str]) -> str:
        keys = {
            field.name: ("NotRequired[{}]" if field.optional else "{}").format(
                self.annotation(field.shape)
            )
            for field in fields
        }
        if any(map(keyword.iskeyword, keys)):
            pairs = ", ".join(f"{key!r}: {value}" for key, value in keys.items())
            doc = _docstring(0, *about, sections={"Attributes": fields})
            return f"{name} = TypedDict({name!r}, {{{pairs}}})\n{doc}\n"
        doc = _docstring(4, *about, sections={"Attributes": fields})
        body = "".join(f"    {key}: {value}\n" for key, value in keys.items())
        return f"class {name}(TypedDict):\n{doc}\n{body}"

    def method(self, entry: Entry) -> str:
        parameters = ["self", "*"] if entry.fields else ["self"]
        for field in entry.fields:
            annotation = self.annotation(field.shape, is_argument=True)
            if field.optional:
                annotation = f"{annotation} | None"
                if '"' in annotation:  # a quoted name cannot stand in a union
                    annotation = repr(annotation.replace('"', ""))
                annotation += " = None"
            parameters.append(f"{field.name}: {annotation}")
        doc = _docstring(
            8,
            entry.description or f"Send `{entry.name}`.",
            *entry.notes,
            sections={"Args": entry.fields, "Returns": entry.returns},
        )
        result = _result(entry) if entry.returns else "_commands.Empty"
        signature = f"def {entry.short_name}({', '.join(parameters)}) -> {result}:"
        return f"    @_commands.command\n    {signature}\n{doc}\n"

    def annotation(self, shape: Shape, *, is_argument: bool = False) -> str:
        if shape.is_reference:
            # Quoted, so that one domain loads no other, and may name a type before it is defined.
            domain, _, name = shape.type.partition(".")
            return f'"{name}"' if domain == self.domain.name else f'"cdp.{shape.type}"'
        if shape.enum:
            return f"Literal[{', '.join(map(repr, shape.enum))}]"
        if shape.items:
            return f"list[{self.annotation(shape.items)}]"
        if is_argument and shape.type == "object":
            return "Mapping[str, Any]"
        return _PRIMITIVES[shape.type]


def _capitalised(entry: Entry) -> str:
    return entry.short_name[0].upper() + entry.short_name[1:]


def _result(method: Entry) -> str:
    return f"{_capitalised(method)}Result"


def _docstring(
    indent: int, *paragraphs: str, sections: dict[str, Sequence[Field]] | None = None
) -> str:
    def filled(text: str, first: str = "", rest: str = "") -> str:
        return textwrap.fill(
            " ".join(text.split()),
            92 - indent,
            initial_indent=first,
            subsequent_indent=rest,
            break_long_words=False,
            break_on_hyphens=False,
        )

    blocks = [filled(part) for text in paragraphs for part in text.split("\n\n") if part]
    for title, fields in (sections or {}).items():
        if fields:
            lines = [filled(_field_doc(field), " " * 4, " " * 8) for field in fields]
            blocks.append("\n".join([f"{title}:", *lines]))
    text = "\n\n".join(blocks).replace("\\", "\\\\").replace('"""', r"\"\"\"")
    end = "\n" if "\n" in text or text.endswith('"') else ""
    return textwrap.indent(f'"""{text}{end}"""', " " * indent)


def _field_doc(field: Field) -> str:
    traits = [str(field.shape), *(["optional"] if field.optional else []), *field.marks]
    return f"{field.name} ({', '.join(traits)}){field.description and ': '}{field.description}"
