"""The Python API as a graph of types, found from the exported names alone.

A type is known by the route to it, such as what `Page.click` returns. Its name in the record is
only a label, so a private class may move or be renamed.
"""

import ast
import dis
import inspect
import sys
import typing
from functools import cache, cached_property
from importlib import import_module

import cdp_repl

MODULES = ("cdp_repl", "cdp_repl.plugin", "cdp_repl.types", "cdp_repl.aio")
SPECIAL = {
    *("__enter__", "__exit__", "__aenter__", "__aexit__", "__call__", "__fspath__", "__bool__"),
    *("__iter__", "__next__", "__aiter__", "__len__", "__getitem__", "__contains__"),
}


def is_ours(kind):
    """The generated protocol is left to tests/codegen, which holds its list of methods."""
    return inspect.isclass(kind) and (
        (parts := kind.__module__.split("."))[0] == "cdp_repl" and parts[1:2] != ["cdp"]
    )


@cache
def names_for_types(module_name):
    """A module's globals, with what it imports only for type checkers."""
    module = sys.modules[module_name]
    names = dict(vars(module))
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.If) and "TYPE_CHECKING" in ast.unparse(node.test):
            exec(compile(ast.Module(node.body, []), module_name, "exec"), names)
    return names


def classes_in(annotation, module):
    if isinstance(annotation, typing.ForwardRef):
        annotation = annotation.__forward_arg__
    if isinstance(annotation, str):
        return classes_in(eval(annotation, names_for_types(module)), module)
    origin = typing.get_origin(annotation) or annotation
    arguments = annotation if isinstance(annotation, list) else typing.get_args(annotation)
    if origin in (typing.Literal, typing.Annotated):
        arguments = arguments[: origin is typing.Annotated]
    inner = [kind for each in arguments for kind in classes_in(each, module)]
    return [origin, *inner] if is_ours(origin) else inner


def returned_by(function):
    function = inspect.unwrap(function)
    if not function.__module__.startswith("cdp_repl"):
        return []
    return classes_in(inspect.get_annotations(function).get("return"), function.__module__)


def parameters_of(function, skip=0):
    """Without annotations and defaults' values: "a", "b=...", "*", "c=..."."""
    bare = [
        each.replace(
            annotation=each.empty, default=each.default if each.default is each.empty else ...
        )
        for each in list(inspect.signature(function).parameters.values())[skip:]
    ]
    return str(inspect.Signature(bare))


def attributes_of(kind):
    """The annotated attributes, and those that `__init__` sets, with the classes they hold."""
    found = {}
    for base in filter(is_ours, reversed(kind.__mro__)):
        if inspect.isfunction(init := vars(base).get("__init__")):
            stores = (each for each in dis.get_instructions(init) if each.opname == "STORE_ATTR")
            found |= {each.argval: [] for each in stores if each.argval not in found}
        for name, annotation in inspect.get_annotations(base).items():
            if not name.startswith("_"):
                found[name] = classes_in(annotation, base.__module__)
    return {name: kinds for name, kinds in found.items() if not name.startswith("_")}


class Graph:
    """`types[label][member]` has `call` (a signature) unless it is an attribute, and may have
    `async`, `settable` and `gives` (labels). The member "(bases)" lists the public base classes.
    """

    def __init__(self):
        self.types, self._labels, self._exported = {}, {}, {}
        self._values = {name: self._exports(name) for name in MODULES}
        session = cdp_repl.Session()
        self._instances = {type(each): each for each in (session, session.page)}
        for module, values in self._values.items():
            self.types[module] = {name: self._export(it) for name, it in values.items()}

    @property
    def classes(self):
        return list(self._labels)

    def _exports(self, module_name):
        module = import_module(module_name)
        values = {name: getattr(module, name, None) for name in module.__all__}
        self._exported |= {it: name for name, it in values.items() if is_ours(it)}
        return {name: it for name, it in values.items() if it is not None}

    def _export(self, value):
        if is_ours(value):
            return {"call": parameters_of(value)} | self._gives([value])
        if callable(value) and is_ours(type(value)):
            return self._function(type(value).__call__, skip=1)
        return self._function(value) if inspect.isfunction(value) else {}

    def _gives(self, kinds):
        labels = sorted({self._class(kind) for kind in kinds})
        return {"gives": labels} if labels else {}

    def _function(self, function, skip=0):
        awaited = {"async": True} if inspect.iscoroutinefunction(function) else {}
        return (
            {"call": parameters_of(function, skip)} | awaited | self._gives(returned_by(function))
        )

    def _class(self, kind):
        if kind in self._labels:
            return self._labels[kind]
        label = self._exported.get(kind, kind.__name__)
        while label in self.types or (
            kind not in self._exported and label in self._exported.values()
        ):
            label += "'"
        self._labels[kind] = label
        members = self.types[label] = {}
        bases = [
            self._exported.get(base, base.__name__)
            for base in kind.__mro__[1:-1]
            if base in self._exported or base.__module__ == "builtins"
        ]
        items = [  # the rows of a table
            item
            for base in filter(is_ours, kind.__mro__)
            for generic in vars(base).get("__orig_bases__", ())
            for item in classes_in(list(typing.get_args(generic)), base.__module__)
        ]
        members["(bases)"] = {"names": bases} | self._gives(items)
        instance = self._instances.get(kind)
        for name, kinds in attributes_of(kind).items():
            held = [type(getattr(instance, name, None))] if instance and not kinds else kinds
            members[name] = self._gives(filter(is_ours, held))
        for name in dir(kind):
            owner = next((base for base in kind.__mro__ if name in vars(base)), object)
            if name == "aio" and instance:
                members[name] = {"gives": [self._awaitable(f"{label}.aio", instance.aio)]}
            elif (name in SPECIAL or name[0] != "_") and owner.__module__.startswith("cdp_repl"):
                members[name] = members.get(name, {}) | self._member(kind, name, vars(owner)[name])
        return label

    def _member(self, kind, name, raw):
        if isinstance(raw, property):
            return self._gives(returned_by(raw.fget)) | ({"settable": True} if raw.fset else {})
        if isinstance(raw, cached_property):
            return self._gives(returned_by(raw.func))
        if inspect.isfunction(raw) or isinstance(raw, staticmethod | classmethod):
            return self._function(getattr(kind, name), skip=inspect.isfunction(raw))
        return {"value": raw} if name == "code" and isinstance(raw, str) else {}

    def _awaitable(self, label, handle):
        """What `aio` has is read from the object, as its class need not declare it."""
        members = {}
        for name in (name for name in dir(handle) if name[0] != "_"):
            try:
                value = getattr(handle, name)
            except cdp_repl.NotConnected:
                value = None
            if inspect.isroutine(value):
                members[name] = self._function(value)
            elif is_ours(type(value)) and name != "events" and name[0].islower():
                members[name] = {"gives": [self._awaitable(f"{label}.{name}", value)]}
            else:
                members[name] = {}
        label = next((it for it in self.types if ".aio" in it and self.types[it] == members), label)
        self.types[label] = members
        return label


def read():
    return Graph().types
