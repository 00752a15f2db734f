"""The vault's key: in an environment variable, the system's keyring, or a private file."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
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
    try:
        key_file().parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        # Two first saves at once would each make a key, and one login would be lost.
        with locked(key_file().with_suffix(".lock")):
            place: Place = "keyring" if _keep_in_keyring() else "file"
            if place == "file" and not _read(place):
                write_file(key_file(), f"{os.urandom(32).hex()}\n".encode(), private=True)
    except OSError as error:
        message = f"Cannot make the vault's key: {error}"
        raise Error(message, f"Set {VARIABLE}, or another CDP_REPL_HOME.", code="file") from None
    return place, existing_key(place)


def _keep_in_keyring() -> bool:
    """Have a key in the system's keyring, if there is one that is fit for it."""
    try:
        import keyring
    except ImportError:
        return False
    chosen = keyring.get_keyring()
    # A chain of backends ranks itself high whatever is in it, and writes to a plain file if the
    # better ones are read-only. A priority of 1 is keyring's own mark for one that is fit for use.
    for backend in getattr(chosen, "backends", [chosen]):
        if backend.priority >= 1:
            # Logins may have been saved with a key that is in a weaker backend.
            key = _read("keyring") or os.urandom(32)
            with _asking_keyring(), suppress(NotImplementedError):
                if backend.get_password(*_KEYRING_ITEM) is None:
                    backend.set_password(*_KEYRING_ITEM, key.hex())
                return True
    return False


def _read(place: Place) -> bytes | None:
    if place == "environment":
        text = os.environ.get(VARIABLE) or None
    elif place == "file":
        text = read_text(key_file()) if key_file().exists() else None
    else:
        text = _from_keyring()
    if text is not None and not re.fullmatch(r"[\da-fA-F]{64}", text.strip()):
        message = f"The key in {described(place)} is not 64 hexadecimal digits."
        raise Error(message, "`openssl rand -hex 32` makes one.", code="bad_key")
    return None if text is None else bytes.fromhex(text.strip())


def _from_keyring() -> str | None:
    try:
        import keyring
    except ImportError:
        raise missing_extra("keyring", "A login whose key is in the keyring") from None
    with _asking_keyring():
        return keyring.get_password(*_KEYRING_ITEM)


@contextmanager
def _asking_keyring() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # each backend has its own
        message = f"The system's keyring refused: {str(error).rstrip('.') or type(error).__name__}."
        raise Error(message, f"Unlock it, or save with {VARIABLE} set.", code="no_key") from None
