"""Reading annotations and writing modules, for the generators that start from our own code."""

import ast
import inspect
import subprocess
import sys
import tempfile
import typing
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from codegen import ROOT, Files

_HEADER = "# Generated from the verbs' declarations by `python -m codegen`. Do not edit."


class Module:
    """A generated module, which imports what is named in it."""

    def __init__(self, docstring: str) -> None:
        self._docstring = docstring
        self._imports: dict[str, str] = {}
        self._for_types: set[str] = set()

    def name(self, value: Any) -> str:
        """The name of a class or a function, which is now imported."""
        return self.add_import(value.__module__, value.__name__)

    def add_import(self, module: str, name: str, *, for_types: bool = False) -> str:
        if for_types:
            self._for_types.add(name)
        if self._imports.setdefault(name, module) != module:
            raise ValueError(f"{self._imports[name]} and {module} both have a {name}.")
        return name

    def add_type(self, module: str, name: str) -> str:
        """Import a name for annotations; under an alias if another module has given the same."""
        if self._imports.get(name, module) == module:
            return self.add_import(module, name, for_types=True)
        alias = module.rpartition(".")[2].title().replace("_", "") + name
        self.add_import(module, f"{name} as {alias}", for_types=True)
        return alias

    def source(self, blocks: Iterable[str]) -> str:
        lines = {name: f"from {module} import {name}" for name, module in self._imports.items()}
        imports = [line for name, line in lines.items() if name not in self._for_types]
        if self._for_types:
            imports[:0] = ["from __future__ import annotations", "from typing import TYPE_CHECKING"]
            imports += ["if TYPE_CHECKING:", *(f"    {lines[name]}" for name in self._for_types)]
        return "\n".join([_HEADER, f'"""{self._docstring}"""\n', *imports, *blocks])


def path_of(module: str) -> str:
    return module.replace(".", "/") + ".py"


def stand_in_for(*modules: str) -> None:
    """Have imports of generated modules give empty classes, as their files may be broken."""
    for name in modules:
        module = sys.modules[name] = ModuleType(name)
        vars(module)["__getattr__"] = _empty_class


def _empty_class(name: str) -> type:
    if name.startswith("__"):
        raise AttributeError(name)
    return type(name, (), {"__init__": lambda *_: None})


def tidied(files: Files) -> Files:
    """The sources as ruff leaves them: formatted, with imports sorted and none unused."""
    with tempfile.TemporaryDirectory() as scratch:
        for path, text in files.items():
            Path(scratch, path).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, path).write_text(text, "utf-8")
        options = ["--quiet", "--no-cache", "--config", str(ROOT / "pyproject.toml"), "."]
        options += ["--config", "lint.isort.known-first-party = ['cdp_repl']"]
        for action in (["check", "--fix", "--select", "I,F401,RUF022"], ["format"]):
            command = [sys.executable, "-m", "ruff", *action, *options]
            subprocess.run(command, cwd=scratch, check=True)
        return {path: Path(scratch, path).read_text("utf-8") for path in files}


@cache
def _scope(module_name: str) -> dict[str, Any]:
    """A module's names, with those that it imports only for type checkers."""
    module = sys.modules[module_name]
    names = dict(vars(module))
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
            exec(compile(ast.Module(node.body, []), module_name, "exec"), names)
    return names


def hints(function: Any) -> dict[str, Any]:
    function = inspect.unwrap(function)
    return typing.get_type_hints(function, _scope(function.__module__))


def returned(function: Any) -> Any:
    return hints(function).get("return")


def classes_in(annotation: Any) -> Iterator[type]:
    """Each class that an annotation mentions."""
    origin = typing.get_origin(annotation) or annotation
    if inspect.isclass(origin):
        yield origin
    for each in annotation if isinstance(annotation, list) else typing.get_args(annotation):
        yield from classes_in(each)
