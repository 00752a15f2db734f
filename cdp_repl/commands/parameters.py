"""A verb's parameters, read from its signature and docstring.

Positional parameters are words and keyword-only ones are flags. The marks below, in `Annotated`,
say what a type cannot.
"""

import inspect
import json
import math
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from types import NoneType, UnionType
from typing import Annotated, Any, ForwardRef, Literal, Union, get_args, get_origin

from cdp_repl.errors import UsageError, did_you_mean
from cdp_repl.text import quoted, shortened


class Flag:
    """More names for a flag. A long one replaces the name derived from the parameter's."""

    def __init__(self, *names: str) -> None:
        self.names = names


class Milliseconds:
    """Seconds in Python, and milliseconds in the verb grammar."""


class FromStdin:
    """A flag that reads the value from standard input. With no flag, a missing value is read."""

    def __init__(self, flag: str | None = None) -> None:
        self.flag = flag


class Words:
    """The last positional: the words that remain, joined by spaces."""


class Code(Words):
    """As `Words`, but on a line it is the rest of that line, as typed."""


class Secret:
    """Never logged or streamed."""


class Typed(Words):
    """Text for a field: secret until the verb, having seen the field, calls `Action.reveal`."""


class File:
    """A path on this machine. `StrPath` implies it."""


class PathOrData:
    """A file in the verb grammar. Python may give its content as a dict, which is secret."""


class Selector:
    """It names an element, so "e2" is a ref here and only text elsewhere. `Target` implies it."""


class Steps:
    """Whole commands, each of which is checked and masked as if it were given alone."""


class NotForModels:
    """Left out of a model's tool whatever is allowed, as one that can start any program is."""


class NotExported:
    """Left out of an export, as it concerns only this machine."""


class PythonOnly:
    """Not part of the verb grammar."""


_BOOLEANS = {"true": True, "on": True, "false": False, "off": False}
_JSON_TYPES = {bool: "boolean", int: "integer", float: "number", dict: "object", str: "string"}


@dataclass(frozen=True)
class Parameter:
    """One parameter as the grammar sees it.

    Attributes:
        kinds: What a word may become: any of bool, int, float, dict, str and object (any JSON).
        flags: Its names on a command line; none for a positional.
        many: It is variadic, or a flag that may be repeated.
    """

    name: str
    help: str
    kinds: frozenset[type]
    choices: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()
    many: bool = False
    default: Any = None
    required: bool = False
    marks: tuple[object, ...] = ()

    def marked(self, mark: type) -> bool:
        return any(isinstance(each, mark) for each in self.marks)

    @property
    def stdin_flag(self) -> str | None:
        return next((each.flag for each in self.marks if isinstance(each, FromStdin)), None)

    @property
    def is_switch(self) -> bool:
        return bool(self.flags) and self.kinds == {bool}

    @property
    def is_secret(self) -> bool:
        return self.marked(Secret) or self.marked(Typed)

    @property
    def metavar(self) -> str:
        if self.choices and str not in self.kinds:
            return "|".join(self.choices)
        if self.kinds == {bool}:
            return "on|off"
        if self.flags and self.kinds <= {int, float}:
            return "MS" if self.marked(Milliseconds) else "N"
        return self.name.upper()

    def json_schema(self) -> dict[str, Any]:
        """The values that `convert` takes as data."""
        schema: dict[str, Any] = {}
        types = [name for kind, name in _JSON_TYPES.items() if kind in self.kinds]
        if self.choices and not types:
            schema = {"type": "string", "enum": list(self.choices)}
        elif object not in self.kinds:
            types = list(dict.fromkeys([*types, "string"])) if self.choices else types
            schema = {"type": types[0] if len(types) == 1 else types}
        return {"type": "array", "items": schema} if self.many else schema

    def convert(self, given: object) -> Any:
        """The Python value for one word, or for one item of JSON data."""
        if not isinstance(given, str) and object in self.kinds:
            return given
        word = str(given) if isinstance(given, str) else json.dumps(given)
        if word in self.choices:
            return word
        if bool in self.kinds and word.lower() in _BOOLEANS:
            return _BOOLEANS[word.lower()]
        timed = self.marked(Milliseconds)
        if self.kinds & {int, float} and (timed or str not in self.kinds):
            number = _number(word)
            if number is not None and float in self.kinds:
                return number / 1000 if timed else number
            if isinstance(number, int):
                return number
        if self.kinds & {dict, object}:
            try:
                data = json.loads(word)
                if object in self.kinds or isinstance(data, dict):
                    return data
            except (ValueError, RecursionError):
                pass
        if self.kinds & {str, object}:
            return word
        raise self._refusal(word)

    def _refusal(self, word: str) -> UsageError:
        nouns = {bool: "on or off", int: "a whole number", float: "a number", dict: "a JSON object"}
        wanted = " or ".join(
            [*self.choices, *(nouns[kind] for kind in nouns if kind in self.kinds)]
        )
        name = self.flags[-1] if self.flags else self.name.upper()
        got = "" if self.is_secret else f", not {quoted(shortened(word, 80))}"
        return UsageError(f"{name} must be {wanted}{got}.", did_you_mean(word, self.choices))


def _number(word: str) -> float | None:
    try:
        number = float(word)
    except ValueError:
        return None
    if not math.isfinite(number):
        return None
    return int(number) if number.is_integer() else number


def read_parameters(function: Callable[..., Any], skip_first: bool) -> list[Parameter]:
    """The parameters of a function that the grammar can give."""
    helps = _argument_docs(inspect.getdoc(function) or "")
    scope = vars(sys.modules[function.__module__])
    parameters = []
    for each in list(inspect.signature(function).parameters.values())[skip_first:]:
        shape = _Shape(each.annotation, scope)
        if each.kind is each.VAR_KEYWORD or any(isinstance(m, PythonOnly) for m in shape.marks):
            continue
        if any(isinstance(mark, PathOrData) for mark in shape.marks):
            shape.kinds = {str}
        flags: tuple[str, ...] = ()
        if each.kind is each.KEYWORD_ONLY:
            flags = tuple(name for m in shape.marks if isinstance(m, Flag) for name in m.names)
            if not any(name.startswith("--") for name in flags):
                flags += ("--" + each.name.rstrip("_").replace("_", "-"),)
        variadic = each.kind is each.VAR_POSITIONAL
        parameters.append(
            Parameter(
                each.name,
                helps.get(each.name, ""),
                frozenset(shape.kinds or (() if shape.choices else (str,))),
                tuple(shape.choices),
                flags,
                many=variadic or (shape.many and bool(flags)),
                default=None if each.default is each.empty else each.default,
                required=each.default is each.empty and not variadic,
                marks=tuple(shape.marks),
            )
        )
    return parameters


class _Shape:
    """What matters in an annotation. Types that no word can become, such as Element, do not."""

    def __init__(self, annotation: object, scope: dict[str, Any]) -> None:
        self.kinds: set[type] = set()
        self.choices: list[str] = []
        self.marks: list[object] = []
        self.many = False
        self._scope = scope
        self._add(annotation)

    def _add(self, annotation: Any) -> None:
        origin, members = get_origin(annotation), get_args(annotation)
        if isinstance(annotation, str | ForwardRef):
            source = annotation if isinstance(annotation, str) else annotation.__forward_arg__
            try:
                self._add(eval(source, self._scope))
            except NameError:  # imported for the type checker alone
                self.kinds.add(str)
        elif origin is Annotated:
            self.marks += [mark() if isinstance(mark, type) else mark for mark in members[1:]]
            self._add(members[0])
        elif origin is Literal:
            self.choices += map(str, members)
        elif origin in (Union, UnionType):
            for member in members:
                if member is not NoneType:
                    self._add(member)
        elif origin in (list, tuple, Sequence):
            self.many = True
            self._add(members[0])
        elif origin is PathLike:
            self.marks.append(File())
        elif origin in (dict, Mapping):
            self.kinds.add(dict)
        elif annotation in (Any, object):
            self.kinds.add(object)
        elif annotation in _JSON_TYPES:
            self.kinds.add(annotation)


def _argument_docs(docstring: str) -> dict[str, str]:
    section = re.search(r"^Args:\n((?: .*\n?)+)", docstring, re.MULTILINE)
    entries = re.findall(r"^ {4}\*?(\w+): (.*(?:\n {5,}.*)*)", section[1] if section else "", re.M)
    return {name: " ".join(text.split()) for name, text in entries}
