"""The `state` verbs."""

import warnings
from datetime import datetime
from typing import Annotated, Any

from cdp_repl.commands import PathOrData, verb
from cdp_repl.errors import Error, UsageError
from cdp_repl.features.namespace import Namespace
from cdp_repl.features.state import transfer
from cdp_repl.features.state.capture import capture
from cdp_repl.features.state.format import AREAS, StateSource, omissions, read_state
from cdp_repl.features.state.jar import has_expired
from cdp_repl.features.state.mirror import Mirror
from cdp_repl.features.state.restore import Autosaver, conflict_files, kept_file, kept_files
from cdp_repl.files import StrPath, user_path, write_file
from cdp_repl.render import Column, Done, Table
from cdp_repl.text import counted, quoted
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import deadline

_CONTENT_COLUMNS = (Column("kind", "dim"), Column("site"), Column("name", "key"), Column("note"))
_KEPT_COLUMNS = (
    Column("session", "key"),
    Column("saved", show=lambda row: str(row["saved"])),
    Column("holds"),
    Column("path", "dim"),
)


@verb(
    "state show", group="State", does=("read", "state"), local=True, touches="vault", replayed=False
)
def show(path: StrPath) -> Table[Json]:
    """List what a state file holds, without the values.

    Args:
        path: A file, or a session that `state list` names.
    """
    kept = None if user_path(path).exists() else kept_files().get(str(path))
    stored = read_state(kept or path)
    rows = [
        {
            "kind": "cookie",
            "site": c["domain"],
            "name": c["name"],
            "note": "expired" * has_expired(c),
        }
        for c in stored.cookies
    ]
    for area in AREAS:
        for origin, items in stored.areas[area].items():
            rows += [{"kind": area, "site": origin, "name": name, "note": ""} for name in items]
    for origin, databases in stored.indexed_db.items():
        for database in databases:
            records = counted(
                sum(len(s.get("records") or ()) for s in database["stores"]), "record"
            )
            rows.append(
                {"kind": "indexedDB", "site": origin, "name": database["name"], "note": records}
            )
    note = f"It contains {stored.summary}.{omissions(stored.left_out)}"
    return Table(rows, _CONTENT_COLUMNS, noun="item", note=note)


@verb(
    "state list", group="State", does=("read", "state"), local=True, touches="vault", replayed=False
)
def kept() -> Table[Json]:
    """List the states that --restore has kept."""
    rows = []
    for name, file in kept_files().items():
        try:
            holds = read_state(file).summary
        except Error:
            holds = "(damaged)"
        saved = datetime.fromtimestamp(int(file.stat().st_mtime))
        rows.append({"session": name, "saved": saved, "holds": holds, "path": str(file)})
    return Table(rows, _KEPT_COLUMNS, noun="state")


class State(Namespace):
    """The cookies, and the storage of every origin that was visited."""

    def dump(self) -> dict[str, Any]:
        """The state as plain data, which `load` and Playwright's `storage_state=` take."""
        with deadline(None, self._browser.settings.timeout):
            stored = capture(self._context, self._current_tab)
        if stored.left_out:
            warnings.warn(omissions(stored.left_out, "The state lacks").strip(), stacklevel=2)
        return stored.to_json()

    @verb("state save", group="State", does="state", guard="free", touches="vault")
    def save(self, path: StrPath) -> Done:
        """Save cookies and storage in a file that only you can read, in Playwright's format."""
        stored = capture(self._context, self._current_tab)
        written = write_file(path, stored.to_bytes(), private=True)
        message = f"Saved {stored.summary} to {written}.{omissions(stored.left_out)}"
        if len(stored.areas["localStorage"]) > 1 and not self._context.state(Mirror).is_on:
            message += " sessionStorage is that of the open pages only."
        return Done(message, path=str(written), complete=not stored.left_out, **stored.counts)

    @verb("state load", group="State", does="state", guard="free", touches="vault")
    def load(self, path: Annotated[StateSource, PathOrData]) -> Done:
        """Add the cookies and storage of a state file to the browser's.

        Args:
            path: In Python, also a dict such as `dump` gives.
        """
        stored = read_state(path)
        self._need_browser()
        return Done(transfer.apply(self._context, self._current_tab, stored), **stored.counts)

    @verb(
        "state clear",
        group="State",
        does="state",
        needs_page=False,
        guard="free",
        touches="vault",
        replayed=False,
    )
    def clear(self, name: str | None = None, *, all: bool = False) -> Done:
        """Delete the state that --restore kept for this session. The browser keeps what it has.

        Args:
            name: For the session of this name instead.
            all: For every session.
        """
        named = kept_file(self._browser.settings.name if name is None else name)
        if name is not None and not named.exists():
            raise UsageError(f"No state is kept for {quoted(name)}.", "`state list` names them.")
        autosaver = self._browser.live.state(Autosaver) if self._browser.connected else None
        stopped = autosaver and (all or autosaver.file == named) and autosaver.stop()
        chosen = [named, *conflict_files(named)]
        files = [file for file in kept_files().values() if all or file in chosen]
        for file in files:
            file.unlink(missing_ok=True)
        message = f"Deleted {counted(len(files), 'kept state')}."
        if stopped:
            message += " This browser's will not be saved as it closes."
        return Done(message, deleted=len(files))

    show = staticmethod(show)
    list = staticmethod(kept)
