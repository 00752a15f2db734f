"""A method's parameters: checking their names, and reading them from a command line."""

import json
import math
from collections.abc import Collection, Sequence
from typing import Any

from cdp_repl.errors import KeywordError, UsageError, did_you_mean
from cdp_repl.schema.catalog import choices, lookup, resolved, unknown_method
from cdp_repl.schema.model import Json, Shape
from cdp_repl.text import quoted, shortened

_UNCHECKED = "One JSON object in place of the NAME=VALUE words is sent unchecked."
_EXPECTED = {
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a JSON list",
    "object": "a JSON object",
}


def check_keywords(
    method: str, given: Collection[str], known: Collection[str], required: Collection[str]
) -> None:
    """Refuse a parameter that the method does not have, or the lack of one that it needs."""
    for name in given:
        if name not in known:
            takes = f"It takes {', '.join(known) or 'none'}."
            raise KeywordError(
                f"{method} has no parameter {quoted(name)}.",
                f"{did_you_mean(name, known) or takes} "
                "To send parameters unchecked, give them all as one dict or JSON object.",
            )
    if missing := [name for name in required if name not in given]:
        example = ", ".join(f"{name}=..." for name in missing)
        raise KeywordError(
            f"{method} needs {' and '.join(missing)}.",
            f"Add {example}; `doc {method}` describes the parameters.",
        )


def parse_params(method: str, words: Sequence[str]) -> Json:
    """The parameters in `NAME=VALUE` words, typed by the protocol, or in one JSON object."""
    if words and words[0].lstrip().startswith("{"):
        return dict(_json(" ".join(words), f"The argument of {method}"))
    entry = lookup(method)
    if entry is None or entry.kind != "method":
        raise unknown_method(method, "give the parameters as a JSON object, or {} for none.")
    fields = {field.name: field for field in entry.fields}
    texts: dict[str, str] = {}
    for word in words:
        name, equals, text = word.partition("=")
        if not equals or not name.isidentifier():
            raise UsageError(
                f"{method} takes NAME=VALUE words, not {quoted(shortened(word, 60))}.",
                f"Its parameters: {', '.join(fields) or 'none'}. Quote a value that has spaces.",
            )
        if name in texts:
            raise UsageError(f"{method} got {name} twice.", "Give each parameter once.")
        texts[name] = text
    check_keywords(method, texts, fields, [name for name in fields if not fields[name].optional])
    return {
        name: _value(text, fields[name].shape, f"{name} of {method}")
        for name, text in texts.items()
    }


def _value(text: str, shape: Shape, what: str) -> Any:
    shape = resolved(shape)
    if shape.items and not text.lstrip().startswith("["):
        # Numbers and enum values hold no comma; any other string or object may.
        splits = choices(shape) or resolved(shape.items).type in ("integer", "number")
        return [_value(part, shape.items, what) for part in (text.split(",") if splits else [text])]
    if shape.enum and text not in shape.enum:
        near = did_you_mean(text, shape.enum) or f"It is one of {', '.join(shape.enum)}."
        raise UsageError(f"{what} cannot be {quoted(text)}.", f"{near} {_UNCHECKED}")
    if shape.type == "string":
        return text
    try:
        return _typed(text, shape.type, what)
    except (ValueError, KeyError):
        if shape.type == "any":
            return text
        if shape.type in ("array", "object") and text.lstrip().startswith(("{", "[")):
            _json(text, what)  # its error says where the JSON breaks
        message = f"{what} is {_EXPECTED[shape.type]}, not {quoted(shortened(text, 60))}."
        raise UsageError(message, f"`doc {what.rpartition(' ')[2]}` describes it.") from None


def _typed(text: str, kind: str, what: str) -> Any:
    if kind == "boolean":
        return {"true": True, "false": False}[text.lower()]
    if kind == "integer":
        return int(text)
    if kind == "number":
        return _finite(text)
    value = _json(text, what)
    if kind == "object" and not isinstance(value, dict):
        raise ValueError(text)
    return value


def _finite(text: str) -> float:
    number = float(text)
    if not math.isfinite(number):
        raise ValueError(f"JSON cannot represent {text}")
    return number


def _json(text: str, what: str) -> Any:
    try:
        return json.loads(text, parse_constant=_finite, parse_float=_finite)
    except (ValueError, RecursionError) as error:
        raise UsageError(
            f"{what} is not valid JSON: {error}.",
            """Put the JSON in single quotes, and its keys in double quotes: '{"a": 1}'.""",
        ) from None
