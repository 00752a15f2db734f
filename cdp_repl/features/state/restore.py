"""`--restore`: a session's state, kept under its name from one browser to the next."""

from pathlib import Path
from urllib.parse import quote, unquote

from cdp_repl.browser.browser import Browser
from cdp_repl.errors import Error
from cdp_repl.features.state.format import Stored, read_state
from cdp_repl.features.state.transfer import capture
from cdp_repl.files import write_file
from cdp_repl.settings import folder
from cdp_repl.wire.deadline import grace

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


class Keeper:
    """Kept on the connection.

    Attributes:
        file: Where the state goes as the browser is let go. It is set only after a whole load,
            as a browser that lacks the state must not overwrite it.
    """

    file: Path | None = None


def save_kept_state(browser: Browser) -> Path | None:
    """Save the default context, once, if this browser's state is to be kept."""
    if not browser.connected:
        return None
    keeper, context = browser.live.state(Keeper), browser.live.contexts.default
    file, keeper.file = keeper.file, None
    if not file:
        return None
    with grace(browser.settings.timeout):
        return write_file(file, capture(context, context.current_tab).to_bytes(), private=True)
