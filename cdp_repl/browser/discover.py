"""Finding the DevTools endpoint of a browser that is already running."""

import os
import sys
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from cdp_repl.errors import ConnectError, UsageError
from cdp_repl.files import StrPath, user_path
from cdp_repl.render import Column, Table

ENABLE_DEBUGGING = (
    "In a running Chrome, switch on chrome://inspect/#remote-debugging; or run `launch` for a "
    "new browser; or start one with --remote-debugging-port=0 --user-data-dir=FOLDER, and "
    "`connect --profile-dir FOLDER`. Chrome 136 and later open no port on their usual profile."
)

# Profile folders, below the folder where each system keeps applications' data.
_LINUX = {
    "Chrome": "google-chrome",
    "Chrome Beta": "google-chrome-beta",
    "Chrome Dev": "google-chrome-unstable",
    "Chrome Canary": "google-chrome-canary",
    "Chromium": "chromium",
    "Edge": "microsoft-edge",
    "Brave": "BraveSoftware/Brave-Browser",
    "Vivaldi": "vivaldi",
    "Opera": "opera",
}
_LINUX_SANDBOXED = {
    "Chromium (snap)": "snap/chromium/common/chromium",
    "Chromium (flatpak)": ".var/app/org.chromium.Chromium/config/chromium",
    "Chrome (flatpak)": ".var/app/com.google.Chrome/config/google-chrome",
    "Brave (flatpak)": ".var/app/com.brave.Browser/config/BraveSoftware/Brave-Browser",
    "Edge (flatpak)": ".var/app/com.microsoft.Edge/config/microsoft-edge",
}
_MACOS = {
    "Chrome": "Google/Chrome",
    "Chrome Canary": "Google/Chrome Canary",
    "Chromium": "Chromium",
    "Edge": "Microsoft Edge",
    "Brave": "BraveSoftware/Brave-Browser",
    "Arc": "Arc/User Data",
    "Vivaldi": "Vivaldi",
    "Opera": "com.operasoftware.Opera",
    "Comet": "Comet",
}
_WINDOWS = {
    "Chrome": "Google/Chrome/User Data",
    "Chrome Canary": "Google/Chrome SxS/User Data",
    "Chromium": "Chromium/User Data",
    "Edge": "Microsoft/Edge/User Data",
    "Brave": "BraveSoftware/Brave-Browser/User Data",
    "Arc": "Packages/TheBrowserCompany.Arc_ttt1ap7aakyb4/LocalCache/Local/Arc/User Data",
    "Vivaldi": "Vivaldi/User Data",
    "Comet": "Perplexity/Comet/User Data",
}


@dataclass(frozen=True)
class DetectedBrowser:
    """What a profile's DevToolsActivePort file says. The browser may have exited since."""

    name: str
    profile_dir: Path
    port: int
    ws_path: str
    ws_url: str
    mtime: float

    def __getitem__(self, field: str) -> Any:
        return vars(self)[field]


def profile_folders(platform: str = sys.platform) -> dict[str, Path]:
    """Where each known browser keeps its data on this system, whether it is installed or not."""
    home = Path.home()

    def below(root: Path, folders: dict[str, str]) -> dict[str, Path]:
        return {name: root / folder for name, folder in folders.items()}

    if platform == "darwin":
        return below(home / "Library/Application Support", _MACOS)
    if platform == "win32":
        local = Path(os.environ.get("LOCALAPPDATA") or home / "AppData/Local")
        roaming = Path(os.environ.get("APPDATA") or home / "AppData/Roaming")
        return below(local, _WINDOWS) | {"Opera": roaming / "Opera Software/Opera Stable"}
    config = Path(os.environ.get("XDG_CONFIG_HOME") or home / ".config")
    return below(config, _LINUX) | below(home, _LINUX_SANDBOXED)


def _read_port_file(name: str, profile_dir: Path) -> DetectedBrowser | None:
    file = profile_dir / "DevToolsActivePort"
    try:
        port, path = file.read_text(encoding="utf-8-sig").split()
        if not 0 < int(port) < 65536 or not path.startswith("/"):
            return None
        url = f"ws://127.0.0.1:{port}{path}"
        return DetectedBrowser(name, profile_dir, int(port), path, url, file.stat().st_mtime)
    except (OSError, ValueError):
        return None


def _started(browser: DetectedBrowser) -> str:
    return f"{datetime.fromtimestamp(browser.mtime):%Y-%m-%d %H:%M}"


def detect_browsers() -> Table[DetectedBrowser]:
    """The browsers on this system that have debugging on, newest first. Opens no socket."""
    found = filter(None, (_read_port_file(*entry) for entry in profile_folders().items()))
    browsers = sorted(found, key=lambda browser: browser.mtime, reverse=True)
    columns = [
        Column("name", "key"),
        Column("port", "number"),
        Column("mtime", show=_started, title="started"),
        Column("profile_dir", "dim"),
        Column("ws_path", hidden=True),
        Column("ws_url", hidden=True),
    ]
    return Table(browsers, columns, noun="browser", note="" if browsers else ENABLE_DEBUGGING)


def none_found() -> ConnectError:
    message = "No running browser with remote debugging on was found."
    return ConnectError(message, ENABLE_DEBUGGING, code="no_browser")


def resolve_ws_url(
    ws_url: str | None = None,
    *,
    port: int | None = None,
    host: str = "127.0.0.1",
    profile_dir: StrPath | None = None,
    headers: dict[str, str] | None = None,
    timeout: float = 5,
    target: str | None = None,
) -> str:
    """The WebSocket URL for a ws or http URL, a port or a profile folder.

    With none of them, it is that of the newest running browser. `target` chooses among those of a
    runtime such as workerd.
    """
    if sum(choice is not None for choice in (ws_url, port, profile_dir)) > 1:
        raise UsageError("Give one of a URL, a port and a profile folder, not several.")
    if profile_dir is not None:
        if found := _read_port_file("", user_path(profile_dir)):
            return found.ws_url
        message = f"{user_path(profile_dir)} has no usable DevToolsActivePort file."
        raise ConnectError(message, ENABLE_DEBUGGING, code="no_browser")
    if port is not None:
        ws_url = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    elif ws_url is None:
        for browser in detect_browsers():
            return browser.ws_url
        raise none_found()
    if ws_url.startswith(("ws://", "wss://")):
        return ws_url
    from cdp_repl.browser.json_version import ask_for_socket

    address = f"{host}:{ws_url}" if ws_url.isdecimal() else ws_url
    url = address if "://" in address else f"http://{address}"
    hint = f"{ENABLE_DEBUGGING} Start Node or Deno with --inspect."
    return ask_for_socket(url, headers or {}, timeout, hint, target)
