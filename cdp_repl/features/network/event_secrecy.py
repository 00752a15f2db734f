"""Hiding secrets in the parameters of CDP events, where those are drawn."""

from typing import Any

from cdp_repl.browser.passwords import HIDDEN
from cdp_repl.features.network.secrecy import Secrecy

# A cookie as it was sent, a body in base64, and what a person gave a prompt.
_ALWAYS_SECRET = {"cookieLine", "postDataEntries", "userInput"}


def masked_params(secrecy: Secrecy, value: Any, key: str = "") -> Any:
    """`key` is the name that the value has in the protocol."""
    if key in _ALWAYS_SECRET and value:
        return HIDDEN
    if isinstance(value, list):
        return [masked_params(secrecy, each, key) for each in value]
    if isinstance(value, dict):
        return _masked_object(secrecy, value, key)
    if not isinstance(value, str):
        return value
    if key.lower().endswith("headerstext"):
        return "\r\n".join(_header_line(secrecy, line) for line in value.split("\r\n"))
    is_url = key.lower().endswith(("url", "urlfragment"))
    return secrecy.url(value) if is_url else secrecy.body(value, _content_type(value))


def _masked_object(secrecy: Secrecy, fields: dict[str, Any], key: str) -> dict[str, Any]:
    if key.lower().endswith("headers") and fields.keys() != {"name", "value"}:
        return {name: _header(secrecy, name, str(text)) for name, text in fields.items()}
    shown = {name: masked_params(secrecy, each, name) for name, each in fields.items()}
    # A header in a list, a cookie, a property in a preview, or an item of storage.
    name = fields.get("name", fields.get("key"))
    for part in ("value", "oldValue", "newValue"):
        if isinstance(name, str) and isinstance(shown.get(part), str):
            shown[part] = HIDDEN if "httpOnly" in fields else _header(secrecy, name, shown[part])
    return shown


def _header(secrecy: Secrecy, name: str, text: str) -> str:
    """Chrome joins the values of a repeated header with newlines."""
    return "\n".join(secrecy.header(name, each) for each in text.split("\n"))


def _header_line(secrecy: Secrecy, line: str) -> str:
    name, colon, text = line.partition(": ")
    return f"{name}: {_header(secrecy, name, text)}" if colon else secrecy.url(line)


def _content_type(body: str) -> str:
    return "multipart/form-data" if body.startswith("--") else ""
