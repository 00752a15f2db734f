"""Answering, on the dashboard, the commands that wait for a person.

The dashboard's token is not enough: a model can ask for the address, or open the file that has
it. So an answer needs a key, which is printed once, and of which only a digest is kept.
"""

import hashlib
import hmac
import secrets
from collections.abc import Mapping
from contextlib import suppress

from cdp_repl.bridge.client import Client
from cdp_repl.dashboard import process
from cdp_repl.errors import Error
from cdp_repl.files import write_file


def new_key() -> str:
    """It takes the place of the one before."""
    key = secrets.token_urlsafe(24)
    write_file(process.place("key"), _digest(key), private=True)
    return key


def pass_on(asked: Mapping[str, str]) -> None:
    """Give a session the answer in a request's query."""
    kept = b""
    with suppress(FileNotFoundError):
        kept = process.place("key").read_bytes()
    if not hmac.compare_digest(_digest(asked.get("key", "")), kept):
        hint = "`cdp-repl dashboard start --can-confirm` prints an address that can."
        raise Error("This dashboard address cannot answer confirmations.", hint, code="not_allowed")
    words = ["confirm" if asked["answer"] == "confirm" else "deny", "--", asked.get("id", "")]
    if (reply := Client(asked.get("session")).run(words, start=False)).status:
        raise Error(reply.stderr.strip())


def _digest(key: str) -> bytes:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest().encode()
