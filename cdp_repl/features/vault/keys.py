"""The vault's key: in an environment variable, the system's keyring, or a private file."""

import os
import re
from pathlib import Path
from typing import Literal

from cdp_repl.errors import Error, missing_extra
from cdp_repl.files import read_text, write_file
from cdp_repl.settings import folder
from cdp_repl.wire.file_lock import locked

Place = Literal["environment", "keyring", "file"]

VARIABLE = "CDP_REPL_VAULT_KEY"
_KEYRING_ITEM = ("cdp-repl", "vault key")


def key_file() -> Path:
    return folder("data") / "vault.key"


def described(place: Place) -> str:
    names = {"environment": VARIABLE, "keyring": "the system's keyring", "file": str(key_file())}
    return names[place]


def existing_key(place: Place) -> bytes:
    """The key that a login was saved with. None is made: a new one could open nothing."""
    if key := _read(place):
        return key
    hint = "Put the key back, or run `auth save` again."
    if place == "environment":
        hint = "Set it. A daemon keeps the environment that it started with: `--restart` it."
    raise Error(f"The vault's key is not in {described(place)}.", hint, code="no_key")


def key_for_saving() -> tuple[Place, bytes]:
    """The key in the best place that there is, made on first use."""
    if key := _read("environment"):
        return "environment", key
    place: Place = "keyring" if _has_keyring() else "file"
    try:
        key_file().parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        # Two first saves at once would each make a key, and one login would be lost.
        with locked(key_file().with_suffix(".lock")):
            if not _read(place):
                _write(place, os.urandom(32).hex())
    except OSError as error:
        message = f"Cannot make the vault's key: {error}"
        raise Error(message, f"Set {VARIABLE}, or another CDP_REPL_HOME.", code="file") from None
    return place, existing_key(place)


def _has_keyring() -> bool:
    try:
        import keyring
    except ImportError:
        return False
    return keyring.get_keyring().priority >= 1  # keyring's own mark for a backend fit for use


def _read(place: Place) -> bytes | None:
    if place == "environment":
        text = os.environ.get(VARIABLE) or None
    elif place == "file":
        text = read_text(key_file()) if key_file().exists() else None
    else:
        text = _ask_keyring("get_password")
    if text is not None and not re.fullmatch(r"[\da-fA-F]{64}", text.strip()):
        message = f"The key in {described(place)} is not 64 hexadecimal digits."
        raise Error(message, "`openssl rand -hex 32` makes one.", code="bad_key")
    return None if text is None else bytes.fromhex(text.strip())


def _write(place: Place, text: str) -> None:
    if place == "keyring":
        _ask_keyring("set_password", text)
    else:
        write_file(key_file(), f"{text}\n".encode(), private=True)


def _ask_keyring(function: str, *more: str) -> str | None:
    try:
        import keyring
    except ImportError:
        raise missing_extra("keyring", "A login whose key is in the keyring") from None
    try:
        answer: str | None = getattr(keyring, function)(*_KEYRING_ITEM, *more)
    except Exception as error:  # each backend has its own
        message = f"The system's keyring refused: {str(error).rstrip('.') or type(error).__name__}."
        raise Error(message, f"Unlock it, or save with {VARIABLE} set.", code="no_key") from None
    return answer
