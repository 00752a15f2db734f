"""Finding and reading the protocol's documentation, offline."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from typing import TYPE_CHECKING, Annotated, Any

from cdp_repl import schema
from cdp_repl.commands import Words, verb
from cdp_repl.errors import UsageError, did_you_mean
from cdp_repl.render import Column, Result, Table
from cdp_repl.text import quoted, shortened

if TYPE_CHECKING:
    from rich.console import RenderableType

Row = dict[str, Any]

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W_A-Za-z]+")
_KINDS = ("domain", "method", "event", "type")


def _with_marks(row: Row, text: str) -> str:
    return " ".join([*(f"[{mark}]" for mark in row["marks"]), text])


def _field_text(row: Row) -> str:
    values = f"One of: {', '.join(row['enum'])}" if row["enum"] else ""
    return _with_marks(row, f"{row['description']} {values}".strip())


_ENTRY_COLUMNS = (
    Column("name", "key"),
    Column("kind", "dim"),
    Column("summary", show=lambda row: _with_marks(row, row["summary"])),
    Column("marks", hidden=True),
)
_FIELD_COLUMNS = (
    Column("name", "key", show=lambda row: row["name"] + "?" * row["optional"]),
    Column("type", "code"),
    Column("description", show=_field_text),
    *(Column(name, hidden=True) for name in ("optional", "enum", "marks")),
)


class _Uncut(Table[Row]):
    """Part of a page of documentation, which is read whole."""

    def _shown(self) -> tuple[list[list[str]], str]:
        return self._cells(self), ""


class Doc(Result):
    """The page for one domain, method, event or type."""

    def __init__(self, entry: schema.Entry) -> None:
        self._entry = entry
        kind = entry.kind if entry.kind != "type" else f"type: {entry.shape}"
        self._title = f"{entry.name} ({kind})"
        values = f"One of: {', '.join(entry.shape.enum)}" if entry.shape.enum else ""
        paragraphs = [*entry.description.split("\n\n"), values, " ".join(entry.notes)]
        self._paragraphs = [" ".join(text.split()) for text in paragraphs if text]
        members = [each for each in schema.entries(entry.name) if each != entry]
        members.sort(key=lambda each: (_KINDS.index(each.kind), each.name))
        sections = {
            "properties" if entry.kind == "type" else "parameters": _fields(entry.fields),
            "returns": _fields(entry.returns),
            "members": _Uncut(map(_entry_row, members), _ENTRY_COLUMNS),
        }
        self._sections = {name: rows for name, rows in sections.items() if rows}

    def to_text(self) -> str:
        tables = [f"{name.title()}:\n{rows.to_text()}" for name, rows in self._sections.items()]
        return "\n\n".join([self._title, *self._paragraphs, *tables])

    def to_json(self) -> dict[str, Any]:
        entry = self._entry
        facts = {"name": entry.name, "kind": entry.kind, "description": entry.description}
        facts_of_type = {"type": str(entry.shape), "enum": list(entry.shape.enum)}
        return {
            **facts,
            **(facts_of_type if entry.kind == "type" else {}),
            "marks": list(entry.marks),
            **{name: rows.to_records() for name, rows in self._sections.items()},
        }

    def __rich__(self) -> "RenderableType":
        from rich.console import Group
        from rich.text import Text

        parts: list[RenderableType] = [Text(self._title, "bold"), *map(Text, self._paragraphs)]
        for name, rows in self._sections.items():
            parts += [Text(f"\n{name.title()}", "bold"), rows]
        return Group(*parts)

    def _repr_html_(self) -> str:
        parts = [f"<p><b>{escape(self._title)}</b></p>"]
        parts += [f"<p>{escape(text)}</p>" for text in self._paragraphs]
        parts += [
            f"<p><b>{name.title()}</b></p>{rows._repr_html_()}"
            for name, rows in self._sections.items()
        ]
        return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


@verb("doc", group="Protocol", does="read", local=True)
def doc(name: str) -> Doc:
    """Describe a CDP method, event, type or domain. A `?` marks what is optional.

    Args:
        name: Such as Page.navigate, Network.Cookie or DOM.
    """
    if entry := schema.lookup(name):
        return Doc(entry)
    names = [entry.name for entry in schema.entries()]
    same = [each for each in names if f".{each.lower()}".endswith(f".{name.lower()}")]
    if len(same) == 1:
        return doc(same[0])
    near = f"Did you mean {' or '.join(same[:5])}?" if same else did_you_mean(name[:100], names)
    raise UsageError(
        f"The protocol has nothing named {quoted(shortened(name, 60))}.",
        near or "`search WORDS` looks through its names and descriptions.",
    )


@verb("search", group="Protocol", does="read", local=True)
def search(words: Annotated[str, Words]) -> Table[Row]:
    """Find CDP methods, events and types that have every word, best first.

    Args:
        words: Parts of a name, a description, a parameter or an enum value.
    """
    wanted = set(_stems(words))
    if not wanted:
        raise UsageError("There is no word to search for.", "As in: search cookie delete")
    scored = [(score, entry) for entry in schema.entries() if (score := _score(entry, wanted))]
    scored.sort(key=lambda pair: (-pair[0], pair[1].name))
    note = "`doc NAME` describes one." if scored else "Try fewer or shorter words."
    return Table(
        (_entry_row(entry) for _, entry in scored), _ENTRY_COLUMNS, noun="result", note=note
    )


def _stems(text: str) -> list[str]:
    """Lower-case words, split at camel humps, without a plural's s."""
    words = map(str.lower, _WORD.findall(text))
    return [word.removesuffix("s") if len(word) > 3 else word for word in words]


def _score(entry: schema.Entry, wanted: set[str]) -> float:
    """0 if a word is missing. A word counts most in the name, and more in a short name."""
    name, description = entry.name.lower(), entry.description.lower()
    details = " ".join(
        [*entry.shape.enum]
        + [f"{f.name} {f.description} {f.shape.enum}" for f in (*entry.fields, *entry.returns)]
    ).lower()
    if not all(word in name or word in description or word in details for word in wanted):
        return 0
    in_name = set(_stems(entry.name))
    score = sum(
        10 if word in in_name else 6 if word in name else 4 if word in description else 1
        for word in wanted
    ) + 4 * len(wanted & in_name) / len(in_name)
    weight = {"domain": 1, "method": 1, "event": 0.9, "type": 0.6}[entry.kind]
    return score * weight * (0.6 if {"deprecated", "retired"} & {*entry.marks} else 1)


def _entry_row(entry: schema.Entry) -> Row:
    summary = re.split(r"(?<=\.) (?=[A-Z])", " ".join(entry.description.split()), maxsplit=1)[0]
    return {"name": entry.name, "kind": entry.kind, "summary": summary, "marks": list(entry.marks)}


def _fields(fields: Sequence[schema.Field]) -> _Uncut:
    rows: Iterable[Row] = (
        {
            "name": field.name,
            "type": str(field.shape),
            "description": " ".join(field.description.split()),
            "optional": field.optional,
            "enum": list(schema.choices(field.shape)),
            "marks": list(field.marks),
        }
        for field in fields
    )
    return _Uncut(rows, _FIELD_COLUMNS)
