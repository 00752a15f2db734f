"""`--restore`: a session's state, kept under its name from one browser to the next."""

import threading
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

from cdp_repl.browser.browser import Browser
from cdp_repl.browser.state import OwnedState
from cdp_repl.browser.targets import Targets
from cdp_repl.errors import Cancelled, Error, NotConnected
from cdp_repl.features.state.capture import Capture
from cdp_repl.features.state.format import Stored, read_state
from cdp_repl.files import write_file
from cdp_repl.settings import folder
from cdp_repl.wire.callbacks import report_failure
from cdp_repl.wire.deadline import cancellable, grace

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


def read_kept(file: Path) -> Stored | None:
    try:
        return read_state(file) if file.exists() else None
    except Error as error:
        error.hint = "It is left as it is. Repair it, or run `state clear` to start afresh."
        raise


class Kept(NamedTuple):
    file: Path
    left_out: list[str]


class Keeper(OwnedState[Targets]):
    """Saves the default context from time to time, and as the browser is let go.

    Attributes:
        file: Where the state goes. It is set only after a whole load, as a browser that lacks
            the state must not overwrite it.
    """

    def __init__(self, targets: Targets) -> None:
        super().__init__(targets)
        self.file: Path | None = None
        self._written: Stored | None = None
        self._stopped = threading.Event()
        self._saving = threading.Lock()

    def start(self, file: Path) -> None:
        self.file = file
        threading.Thread(target=self._save_regularly, name="cdp-repl restore", daemon=True).start()

    def stop(self) -> Path | None:
        """Save no more, and give the file that was in use."""
        self._stopped.set()
        with self._saving:
            file, self.file = self.file, None
        return file

    def close(self) -> None:
        self._stopped.set()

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
        return Kept(file, stored.left_out)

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
        if stored != self._written or not file.exists():
            write_file(file, stored.to_bytes(), private=True)
            self._written = stored


def save_kept_state(browser: Browser) -> Kept | None:
    """Save for the last time, if this browser's state is to be kept."""
    return browser.live.state(Keeper).finish() if browser.connected else None
