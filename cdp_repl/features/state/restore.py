"""`--restore`: a session's state, kept under its name from one browser to the next."""

import itertools
import re
import threading
import warnings
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

from cdp_repl.browser.browser import Browser
from cdp_repl.browser.state import OwnedState
from cdp_repl.browser.targets import Targets
from cdp_repl.errors import Cancelled, Error, NotConnected
from cdp_repl.features.state.capture import Capture
from cdp_repl.features.state.format import Stored, omissions, read_state
from cdp_repl.features.state.merge import Merged, merge
from cdp_repl.files import write_file
from cdp_repl.settings import folder
from cdp_repl.wire.callbacks import report_failure
from cdp_repl.wire.deadline import cancellable, grace
from cdp_repl.wire.file_lock import locked
from cdp_repl.wire.termination import add_termination_hook, remove_termination_hook

SAVE_EVERY = 10  # seconds
_SAVE_TIMEOUT = 12  # seconds, which leaves a stopping daemon time to close its browser
_MAX_STEM = 200


def kept_file(session_name: str) -> Path:
    stem = quote(session_name, safe="", errors="surrogateescape")
    if len(stem) > _MAX_STEM:
        from hashlib import sha256

        stem = f"{stem[:_MAX_STEM]}-{sha256(stem.encode()).hexdigest()[:16]}"
    return folder("data") / "state" / f"{stem}.json"


def kept_files() -> dict[str, Path]:
    """By the name of their session."""
    return {unquote(file.stem): file for file in sorted((folder("data") / "state").glob("*.json"))}


def conflict_files(file: Path) -> list[Path]:
    """The states that could not be merged into a kept file."""
    pattern = re.compile(rf"{re.escape(file.stem)}\.conflict-\d+")
    return [each for each in kept_files().values() if pattern.fullmatch(each.stem)]


def read_kept(file: Path) -> Stored | None:
    try:
        return read_state(file) if file.exists() else None
    except Error as error:
        error.hint = "It is left as it is. Repair it, or run `state clear` to start again."
        raise


class Kept(NamedTuple):
    """`conflict_file` has this browser's own state, if some of it could not be merged."""

    file: Path
    left_out: list[str]
    conflict_file: Path | None

    @property
    def caveats(self) -> str:
        """Sentences to append to a message, or nothing."""
        said = omissions(self.left_out)
        if self.conflict_file:
            said += (
                " Another session had saved other values for some cookies or keys, and those stay."
                f" This browser's whole state is in {self.conflict_file}, for `state load`."
            )
        return said


class Autosaver(OwnedState[Targets]):
    """Saves the default context from time to time, and as the browser is let go.

    Other sessions may save to the same file, so each save merges in only what has changed here.
    The last save writes cookies and web storage first, as IndexedDB may use up its time. The
    regular ones open no page in a browser that we connected to.

    Attributes:
        file: Where the state goes. It is set only after a whole load, as a browser that lacks
            the state must not overwrite it.
    """

    def __init__(self, targets: Targets) -> None:
        super().__init__(targets)
        self.file: Path | None = None
        self.has_saved = False
        self._base = Stored()  # this browser's state at the last load or save
        self._conflict_file: Path | None = None
        self._stopped = threading.Event()
        self._saving = threading.Lock()

    def start(self, file: Path, loaded: Stored | None) -> None:
        self.file, self._base = file, loaded or Stored()
        add_termination_hook(self.finish)
        threading.Thread(target=self._save_regularly, name="cdp-repl restore", daemon=True).start()

    def stop(self) -> Path | None:
        """Save no more, and give the file that was in use."""
        self.close()
        with self._saving:
            file, self.file = self.file, None
        return file

    def close(self) -> None:
        self._stopped.set()
        remove_termination_hook(self.finish)

    def finish(self) -> Kept | None:
        """The last save. What is at hand is written first, in case the rest never comes."""
        if not (file := self.stop()):
            return None
        with grace(_SAVE_TIMEOUT):
            reading = self._capture()
            self._write(file, reading.stored())
            with suppress(NotConnected):
                reading.read_all()
            self._write(file, stored := reading.stored())
        return Kept(file, stored.left_out, self._conflict_file)

    def _save_regularly(self) -> None:
        has_failed = False
        while not self._stopped.wait(SAVE_EVERY):
            try:
                with self._saving, grace(_SAVE_TIMEOUT), cancellable(self._stopped):
                    if self.file:
                        reading = self._capture()
                        reading.read_quietly()
                        self._write(self.file, reading.stored())
            except (Cancelled, NotConnected):
                return
            except Error:
                if not has_failed:
                    report_failure("saving the state for --restore failed")
                has_failed = True

    def _capture(self) -> Capture:
        context = self.owner.contexts.default
        return Capture(context, context.current_tab)

    def _write(self, file: Path, stored: Stored) -> None:
        if self.has_saved and stored == self._base and file.exists():
            return
        try:
            file.parent.mkdir(0o700, parents=True, exist_ok=True)
            with locked(file.with_name(".lock"), _SAVE_TIMEOUT):
                self._merge_into(file, stored)
        except Error:  # a Timeout is an OSError too
            raise
        except OSError as error:
            raise Error(f"Cannot write {file}: {error.strerror}.", code="file") from None
        self._base, self.has_saved = stored, True

    def _merge_into(self, file: Path, stored: Stored) -> None:
        saved = read_kept(file)
        merged = merge(self._base, stored, saved) if saved else Merged(stored, has_conflict=False)
        if merged.has_conflict and not self._conflict_file:
            names = (file.with_stem(f"{file.stem}.conflict-{n}") for n in itertools.count(1))
            self._conflict_file = next(each for each in names if not each.exists())
        if self._conflict_file:
            write_file(self._conflict_file, stored.to_bytes(), private=True)
        write_file(file, merged.stored.to_bytes(), private=True)


def save_kept_state(browser: Browser) -> Kept | None:
    """Save for the last time, if this browser's state is to be kept."""
    return browser.live.state(Autosaver).finish() if browser.connected else None


def save_on_leaving(browser: Browser) -> None:
    """The same where no result can tell what the file lacks, as at the end of a `with` block."""
    if (kept := save_kept_state(browser)) and kept.conflict_file:
        warnings.warn(f"The state is kept in {kept.file}.{kept.caveats}", stacklevel=1)
