"""Hiding secrets in the parameters of CDP events."""

from typing import Any

from cdp_repl.redaction.known import REDACTED
from cdp_repl.redaction.redactor import Redactor

# A cookie as it was sent, a body in base64, and what a person gave a prompt.
_ALWAYS_SECRET = {"cookieLine", "postDataEntries", "userInput"}


def redacted_params(redactor: Redactor, value: Any, key: str = "") -> Any:
    """`key` is the name that the value has in the protocol."""
    if key in _ALWAYS_SECRET and value and redactor.names:
        return REDACTED
    if isinstance(value, list):
        return [redacted_params(redactor, each, key) for each in value]
    if isinstance(value, dict):
        return _redacted_object(redactor, value, key)
    if not isinstance(value, str):
        return value
    if key.lower().endswith("headerstext"):
        return "\r\n".join(_header_line(redactor, line) for line in value.split("\r\n"))
    is_url = key.lower().endswith(("url", "urlfragment"))
    if is_url:
        return redactor.url(value)
    return redactor.text(redactor.body(value, _content_type(value), sent=key == "postData"))


def _redacted_object(redactor: Redactor, fields: dict[str, Any], key: str) -> dict[str, Any]:
    if key.lower().endswith("headers") and fields.keys() != {"name", "value"}:
        return {name: _header(redactor, name, str(text)) for name, text in fields.items()}
    shown = {name: redacted_params(redactor, each, name) for name, each in fields.items()}
    # A header in a list, a cookie, a property in a preview, or an item of storage.
    name = fields.get("name", fields.get("key"))
    is_cookie = "httpOnly" in fields and redactor.names
    for part in ("value", "oldValue", "newValue"):
        if isinstance(name, str) and isinstance(shown.get(part), str):
            shown[part] = REDACTED if is_cookie else _header(redactor, name, shown[part])
    return shown


def _header(redactor: Redactor, name: str, text: str) -> str:
    """Chrome joins the values of a repeated header with newlines."""
    return "\n".join(redactor.header(name, each) for each in text.split("\n"))


def _header_line(redactor: Redactor, line: str) -> str:
    name, colon, text = line.partition(": ")
    return f"{name}: {_header(redactor, name, text)}" if colon else redactor.url(line)


def _content_type(body: str) -> str:
    return "multipart/form-data" if body.startswith("--") else ""
