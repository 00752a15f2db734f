"""The finished visits of a `map`, in an SQLite file that outlives the process."""

import pickle
import sqlite3
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from cdp_repl.api.many.fingerprint import fingerprint
from cdp_repl.api.many.visits import Visit
from cdp_repl.errors import Error
from cdp_repl.files import StrPath, user_path
from cdp_repl.text import counted

_APPLICATION_ID = int.from_bytes(b"cdpm", "big")
_CREATE = f"""
    BEGIN;
    PRAGMA application_id = {_APPLICATION_ID};
    CREATE TABLE IF NOT EXISTS visits (key TEXT PRIMARY KEY, visit BLOB);
    CREATE TABLE IF NOT EXISTS function (fingerprint TEXT);
    COMMIT;
"""


class Checkpoint:
    """Visits are found by their URL, so a rerun may add, drop or reorder URLs."""

    def __init__(self, database: sqlite3.Connection, urls: list[str]) -> None:
        self._database = database
        self._keys = []
        seen: Counter[str] = Counter()
        for url in urls:
            seen[url] += 1
            self._keys.append(f"{seen[url]} {url!a}")

    def finished(self) -> dict[int, Visit[Any]]:
        """By index. A value that no longer unpickles counts as not done."""
        indexes = {key: index for index, key in enumerate(self._keys)}
        found = {}
        for key, data in self._database.execute("SELECT key, visit FROM visits"):
            if key in indexes:
                with suppress(Exception):
                    found[indexes[key]] = Visit(**pickle.loads(data))
        return found

    def add(self, index: int, visit: Visit[Any]) -> None:
        try:
            data = pickle.dumps(vars(visit))
        except Exception as error:
            kind = type(visit.value).__name__
            warnings.warn(f"A {kind} is left out of the checkpoint: {error}.", stacklevel=1)
        else:
            self._database.execute("REPLACE INTO visits VALUES (?, ?)", (self._keys[index], data))


@contextmanager
def open_checkpoint(
    path: StrPath, urls: list[str], function: object, *, reuse: bool
) -> Iterator[Checkpoint]:
    file = user_path(path)

    def unusable(cause: object) -> Error:
        message = f"Cannot use {file} as a checkpoint: {cause}."
        return Error(message, "Choose another path.", code="bad_checkpoint")

    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        if not file.exists():
            file.touch(0o600)
    except OSError as error:
        raise unusable(error.strerror) from None
    try:
        with closing(sqlite3.connect(file, isolation_level=None)) as database:
            (owner,) = database.execute("PRAGMA application_id").fetchone()
            if owner != _APPLICATION_ID and file.stat().st_size:
                raise unusable("it contains something else")
            database.executescript(_CREATE)
            _claim(database, file, fingerprint(function), reuse)
            yield Checkpoint(database, urls)
    except sqlite3.Error as error:
        raise unusable(error) from None


def _claim(database: sqlite3.Connection, file: Path, ours: str, reuse: bool) -> None:
    """Record whose values the file has, or refuse it if they are another function's."""
    (theirs,) = database.execute("SELECT max(fingerprint) FROM function").fetchone()
    (stored,) = database.execute("SELECT count(*) FROM visits").fetchone()
    if theirs == ours:
        return
    if stored and not reuse:
        values = counted(stored, "value")
        if theirs:
            message = f"{file} has {values} from another function, or another version of it."
            hint = (
                "Give a new file to start again, or pass reuse_checkpoint=True to keep its results."
            )
            raise Error(message, hint, code="changed_function")
        message = f"{file} does not say which function gave its {values}; they are kept."
        warnings.warn(message, stacklevel=1)
    database.execute("REPLACE INTO function (rowid, fingerprint) VALUES (1, ?)", (ours,))
