"""A digest of what a function does: the same in every process, and after a cell is rerun."""

import dis
import hashlib
import sysconfig
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import PurePath
from re import Pattern
from types import CodeType, FunctionType, MethodType

_PLAIN = (str, bytes, int, float, complex, type(None), PurePath, Pattern, range)
_INSTALLED = tuple(sysconfig.get_path(each) for each in ("stdlib", "purelib", "platlib"))
_MUTATORS = {"add", "append", "clear", "extend", "insert", "pop", "remove", "setdefault", "update"}
_MAX_PARTS = 100_000


def fingerprint(function: object) -> str:
    """Covers its code, and the user's functions and plain data that it names.

    Data that the code changes, such as a list of what it has seen, is state and is left out.
    """
    digest = hashlib.sha256()
    for _, part in zip(range(_MAX_PARTS), _parts(function, set()), strict=False):
        digest.update(f"{part!a},".encode())
    return digest.hexdigest()


def _parts(value: object, seen: set[int], *, with_containers: bool = True) -> Iterator[object]:
    if isinstance(value, _PLAIN):
        yield value
    elif isinstance(value, set | frozenset):  # their order changes from one process to the next
        if with_containers or isinstance(value, frozenset):
            yield sorted(repr(each) for each in value if isinstance(each, _PLAIN))
    elif id(value) not in seen:
        seen.add(id(value))
        for inner in _contents(value, seen, with_containers):
            yield from inner


def _contents(value: object, seen: set[int], with_containers: bool) -> Iterator[Iterator[object]]:
    inner: list[object] = []
    if isinstance(value, FunctionType):
        yield _function_parts(value, seen)
    elif isinstance(value, MethodType):
        inner = [value.__func__]
    elif isinstance(value, partial):
        inner = [value.func, *value.args, *value.keywords.items()]
    elif isinstance(value, tuple) or (with_containers and isinstance(value, list)):
        inner = list(value)
    elif isinstance(value, Mapping) and type(value) is dict and with_containers:
        inner = [each for item in value.items() for each in item]
    elif callable(value):
        kind = value if isinstance(value, type) else type(value)
        methods = [each for each in vars(kind).values() if isinstance(each, FunctionType)]
        inner = [getattr(value, "__qualname__", kind.__name__), *methods]
    for each in inner:
        yield _parts(each, seen, with_containers=with_containers)


def _function_parts(function: FunctionType, seen: set[int]) -> Iterator[object]:
    code, module = function.__code__, function.__module__ or ""
    # An upgrade of a library, or of this one, is no change of the user's function.
    if code.co_filename.startswith(_INSTALLED) or module.partition(".")[0] == "cdp_repl":
        yield function.__qualname__
        if wrapped := getattr(function, "__wrapped__", None):
            yield from _parts(wrapped, seen)
        return
    steps = list(_instructions(code))
    yield from ((name, _constant(argument)) for name, argument in steps)
    stored = {it for name, it in steps if name in ("STORE_GLOBAL", "STORE_DEREF")}
    mutates = any(
        name == "STORE_SUBSCR"
        or (name.startswith("LOAD_") and isinstance(it, str) and it in _MUTATORS)
        for name, it in steps
    )
    named = {it: function.__globals__.get(it) for name, it in steps if name == "LOAD_GLOBAL"}
    for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # it has no value yet
            named[name] = cell.cell_contents
    defaults = [*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]
    for value in (*defaults, *(value for name, value in named.items() if name not in stored)):
        yield from _parts(value, seen, with_containers=not mutates)


def _instructions(code: CodeType) -> Iterator[tuple[str, str]]:
    """With those of the functions inside it, and without their names, files and lines."""
    for each in dis.get_instructions(code):
        if isinstance(each.argval, CodeType):
            yield from _instructions(each.argval)
        else:
            yield each.opname, each.argval


def _constant(value: object) -> object:
    return sorted(map(repr, value)) if isinstance(value, frozenset) else value
