"""The log of CDP traffic that CDP_REPL_DEBUG=wire turns on.

A secret can be in any script, value, header, body or keystroke. So a string is shown only under a
key that is known to hold an id or a word of the protocol, and the rest are reduced to their kind.
"""

import json
import logging
import re
import sys
from collections.abc import Callable

from cdp_repl.redaction import REDACTED
from cdp_repl.text import printable, shortened, shown_endpoint

log = logging.getLogger("cdp_repl.wire")

_MAX_LINE = 2000
_MAX_ITEMS = 20
_SHOWN = re.compile(
    r"id|\w+Id|method|type|subtype|resourceType|mimeType|protocol|product|reason|state|button"
    r"|format|errorText|errorReason|worldName|objectGroup"
).fullmatch
# What is below these is the page's or the user's, whatever its keys are called.
_OPAQUE = re.compile(r"value|deepSerializedValue|auxData|\w*[hH]eaders").fullmatch
_KEYSTROKES = ("Input.dispatchKeyEvent", "Input.imeSetComposition")


def logged(arrow: str, carry: Callable[[bytes], None]) -> Callable[[bytes], None]:
    """`carry`, logging each message: to standard error, unless the logger has a handler."""
    log.setLevel(logging.DEBUG)
    if not log.handlers:
        handler = logging.StreamHandler(sys.stderr)
        handler.setFormatter(logging.Formatter("%(asctime)s.%(msecs)03d %(message)s", "%H:%M:%S"))
        log.addHandler(handler)
    log.propagate = False

    def log_and_carry(message: bytes) -> None:
        _record(arrow, message)
        carry(message)

    return log_and_carry


def _record(arrow: str, message: bytes) -> None:
    try:
        shown = json.dumps(masked(json.loads(message.decode(errors="replace"))))
    except (ValueError, RecursionError, AttributeError):
        shown = f"<{len(message):,} bytes that cannot be read>"
    log.debug("%s %s", arrow, printable(shortened(shown, _MAX_LINE)))


def masked(message: dict[str, object]) -> dict[str, object]:
    """A command, reply or event without what could be secret."""
    shown = {key: _masked(key, value) for key, value in message.items()}
    params, error = message.get("params"), message.get("error")
    if isinstance(params, dict):
        if message.get("method") in _KEYSTROKES:  # even their numbers spell what was typed
            shown["params"] = {"type": params.get("type")}
        elif message.get("method") == "Page.lifecycleEvent":
            shown["params"] = params
    if isinstance(error, dict):
        shown["error"] = {"code": error.get("code"), "message": error.get("message")}
    return shown


def _masked(key: str, value: object) -> object:
    if value is None or isinstance(value, bool):
        return value
    if _OPAQUE(key):
        return REDACTED
    if isinstance(value, dict):
        return {name: _masked(name, each) for name, each in value.items()}
    if isinstance(value, list):
        more = [f"<{len(value) - _MAX_ITEMS:,} more>"] if len(value) > _MAX_ITEMS else []
        return [*(_masked(key, each) for each in value[:_MAX_ITEMS]), *more]
    if not isinstance(value, str) or not value or _SHOWN(key):
        return value
    if key.lower().endswith(("url", "origin")) and value.startswith(("http", "about:")):
        return shown_endpoint(value.partition("#")[0])
    return REDACTED
