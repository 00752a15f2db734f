"""Logins on disk, a file for each. All of a login is under AES-256-GCM, so that whoever can write
the file still cannot point its password at another site.
"""

import base64
import json
import os
import re
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import get_args

from cdp_repl.errors import Error, UsageError, did_you_mean
from cdp_repl.features.vault.keys import Place, described, existing_key, key_for_saving
from cdp_repl.files import read_text, write_file
from cdp_repl.settings import folder
from cdp_repl.text import quoted, shortened

VERSION = 1
_NAME = re.compile(r"\w[\w.@+-]{0,59}")
_NONCE_BYTES = 12


@dataclass(frozen=True)
class Login:
    """`url` is opened, and the password goes only to a document of `origin`."""

    url: str
    origin: str
    username: str
    password: str = field(repr=False)
    username_selector: str | None = None
    password_selector: str | None = None
    submit_selector: str | None = None


def names() -> list[str]:
    return sorted(file.stem for file in (folder("data") / "vault").glob("*.json"))


def file_of(name: str) -> Path:
    if not _NAME.fullmatch(name):
        hint = "Use up to 60 letters, digits and . _ - + @, and start with a letter or a digit."
        raise UsageError(f"{quoted(shortened(name, 80))} cannot name a login.", hint)
    return folder("data") / "vault" / f"{name}.json"


def existing_file(name: str) -> Path:
    if not (file := file_of(name)).exists():
        hint = did_you_mean(name, names()) or "`auth list` names them, and `auth save` adds one."
        raise Error(f"There is no login {quoted(name)}.", hint, code="no_login")
    return file


def write(name: str, login: Login) -> Place:
    """Save a login, and say where its key is."""
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM

    file, (place, key), nonce = file_of(name), key_for_saving(), os.urandom(_NONCE_BYTES)
    sealed = nonce + AESGCM(key).encrypt(nonce, json.dumps(asdict(login)).encode(), None)
    record = {"version": VERSION, "key": place, "sealed": base64.b64encode(sealed).decode()}
    write_file(file, f"{json.dumps(record)}\n".encode(), private=True)
    return place


def read(name: str) -> tuple[Login, Place]:
    from cryptography.exceptions import InvalidTag
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM

    file = existing_file(name)
    try:
        record = json.loads(read_text(file))
        if record["version"] != VERSION:
            problem = f"its version is not {VERSION}, so a newer cdp-repl may have written it"
        elif (place := record["key"]) not in get_args(Place):
            problem = "it is damaged"
        else:
            sealed, cipher = base64.b64decode(record["sealed"]), AESGCM(existing_key(place))
            plain = cipher.decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], None)
            return Login(**json.loads(plain)), place
    except InvalidTag:
        problem = (
            f"it was altered, or the key in {described(place)} is not the one that encrypted it"
        )
    except (ValueError, LookupError, TypeError):
        problem = "it is damaged"
    hint = "It is left as it is. `auth save` replaces it."
    raise Error(f"Cannot open the login in {file}: {problem}.", hint, code="bad_login")
