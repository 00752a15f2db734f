"""The base of every verb's result, and plain values as text and JSON."""

import base64
import dataclasses
import json
import math
import sys
from collections.abc import Mapping
from datetime import date
from operator import methodcaller
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from cdp_repl.redaction import DEFAULT, EXACT, Redactor, concealing
from cdp_repl.render.redacting import redact_forms
from cdp_repl.text import counted, printable

if TYPE_CHECKING:
    from rich.console import RenderableType

MAX_SHOWN_LINES = 400


class Result:
    """What a verb returns. A subclass gives `to_text`; a dataclass gets `to_json` for free.

    Its text, JSON and drawings pass through `_redactor`. Its attributes keep their real values.
    """

    _redactor = DEFAULT

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        redact_forms(cls)

    def to_text(self) -> str:
        """The whole result, as a shell prints it."""
        raise NotImplementedError

    def to_json(self) -> dict[str, Any]:
        """The whole result as plain data: the `data` of `--json`."""
        return {
            name: as_data(value) for name, value in vars(self).items() if not name.startswith("_")
        }

    def __str__(self) -> str:
        return printable(self.to_text())

    def __repr__(self) -> str:
        with concealing():
            return self._glance()

    def _glance(self) -> str:
        """Plain text of a size fit for a prompt or a saved notebook."""
        return first_lines(str(self))

    def __rich__(self) -> "RenderableType":
        from rich.text import Text as RichText

        return RichText(self._glance())

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        if not sys.stdout.isatty():
            printer.text(Result.__repr__(self))
            return
        from cdp_repl.render.terminal import drawn

        with concealing():
            printer.text(drawn(self))

    def _display_(self) -> object:
        """For marimo, which would draw nothing where `_repr_html_` gives None."""
        if bundle := getattr(self, "_repr_mimebundle_", None):
            return SimpleNamespace(_repr_mimebundle_=bundle)
        as_html = getattr(self, "_repr_html_", lambda: None)
        html = as_html() or Text(Result.__repr__(self), redactor=EXACT)._repr_html_()
        return SimpleNamespace(_repr_html_=lambda: html)


redact_forms(Result)


class Done(Result):
    """A finished action: one line for people, and the same facts for programs."""

    def __init__(self, message: str, **data: Any) -> None:
        self.message = message
        self.data = data

    def to_text(self) -> str:
        return self.message

    def to_json(self) -> dict[str, Any]:
        return {"message": self.message, **as_data(self.data)}


class Text(Result):
    """Text that is shown as it is, highlighted if it has a pygments language."""

    def __init__(
        self, text: str, language: str | None = None, *, redactor: Redactor | None = None
    ) -> None:
        self.text = text
        self._language = language
        if redactor:
            self._redactor = redactor

    def to_text(self) -> str:
        return self.text

    def __rich__(self) -> "RenderableType":
        from cdp_repl.render.terminal import highlighted

        return highlighted(self._glance(), self._language or "text")

    def _repr_html_(self) -> str:
        from cdp_repl.render.html import highlighted

        return highlighted(self._glance(), self._language or "text")


class Stacked(Result):
    """Results below one another, each drawn in its own way."""

    def __init__(self, *parts: Result) -> None:
        self.parts = parts

    def to_text(self) -> str:
        return "\n".join(part.to_text() for part in self.parts)

    def to_html(self) -> str:
        drawn = (each if hasattr(each, "_repr_html_") else Text(str(each)) for each in self.parts)
        return "".join(methodcaller("_repr_html_")(each) or "" for each in drawn)

    def __rich__(self) -> "RenderableType":
        from rich.console import Group

        return Group(*self.parts)


def first_lines(text: str) -> str:
    """As much of a text as fits a prompt, with a note of the rest."""
    lines = text.split("\n")
    if (more := len(lines) - MAX_SHOWN_LINES) > 0:
        lines[MAX_SHOWN_LINES:] = [f"… {counted(more, 'more line')}; print() shows them all"]
    return "\n".join(lines)


def as_data(value: Any, _parents: tuple[int, ...] = ()) -> Any:
    """Any value as something that JSON can hold."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else json.dumps(value)  # "NaN", "Infinity"
    if isinstance(value, Result):
        return value.to_json()
    if hasattr(type(value), "_as_data"):  # a handle, such as a page or an element
        return value._as_data()
    if id(value) in _parents:
        return "[Circular]"
    parents = (*_parents, id(value))
    if isinstance(value, Mapping):
        return {as_text(key): as_data(item, parents) for key, item in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [as_data(item, parents) for item in value]
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        names = [field.name for field in dataclasses.fields(value) if field.name[0] != "_"]
        return {name: as_data(getattr(value, name), parents) for name in names}
    return str(value)


def as_json(value: Any, indent: int | None = None) -> str:
    """Any value as JSON that is safe to print: compact, unless it is indented."""
    separators = None if indent else (",", ":")
    return printable(
        json.dumps(as_data(value), ensure_ascii=False, indent=indent, separators=separators)
    )


def as_text(value: Any) -> str:
    """A string bare, a result as its text, and other values as compact JSON."""
    if isinstance(value, Result):
        return value.to_text()
    data = as_data(value)
    return data if isinstance(data, str) else as_json(data)
