"""Finding a Chromium-family program to launch."""

import json
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from cdp_repl.errors import ConnectError
from cdp_repl.files import user_path, write_file
from cdp_repl.settings import folder

_ON_PATH = (
    "google-chrome",
    "google-chrome-stable",
    "chromium",
    "chromium-browser",
    "chrome",
    "microsoft-edge",
    "brave-browser",
    "vivaldi",
)
_MACOS_APPS = (
    "Google Chrome",
    "Chromium",
    "Google Chrome Canary",
    "Microsoft Edge",
    "Brave Browser",
)
_WINDOWS_PROGRAMS = (
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
    "BraveSoftware/Brave-Browser/Application/brave.exe",
)
_INSTALL_COMMANDS = {
    "apt-get": "sudo apt-get install chromium",
    "dnf": "sudo dnf install chromium",
    "pacman": "sudo pacman -S chromium",
    "zypper": "sudo zypper install chromium",
    "apk": "sudo apk add chromium",
    "brew": "brew install --cask google-chrome",
    "winget": "winget install Google.Chrome",
}


def downloads_folder() -> Path:
    """Where `install` puts browsers."""
    return folder("cache") / "browsers"


def choose_download(program: Path, *, shell: bool = False) -> None:
    """Make a downloaded browser, which has been seen to run, the first that is looked for."""
    choice = {"format": 1, "program": str(program.relative_to(downloads_folder()))}
    write_file(_choice_file(shell), json.dumps(choice).encode())


def _choice_file(shell: bool) -> Path:
    return downloads_folder() / ("chosen-shell.json" if shell else "chosen.json")


def _downloaded(shell: bool) -> Iterator[str]:
    with suppress(OSError, ValueError, LookupError, TypeError):
        yield str(downloads_folder() / json.loads(_choice_file(shell).read_bytes())["program"])


def find_headless_shell() -> str | None:
    """Chrome's small build, which has no windows, extensions or PDF viewer."""
    candidates = (*_downloaded(shell=True), "chrome-headless-shell", "chromium-headless-shell")
    return next(filter(None, map(shutil.which, candidates)), None)


def _candidates() -> Iterator[str]:
    yield from _downloaded(shell=False)
    yield from _ON_PATH
    for apps in (Path("/Applications"), Path.home() / "Applications"):
        yield from (f"{apps}/{app}.app/Contents/MacOS/{app}" for app in _MACOS_APPS)
    for variable in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
        if root := os.environ.get(variable):
            yield from (f"{root}/{program}" for program in _WINDOWS_PROGRAMS)


def install_command() -> str:
    """The shell command that installs a browser on this system."""
    usual = {"darwin": "brew", "win32": "winget"}.get(sys.platform)
    return _INSTALL_COMMANDS[usual or next(filter(shutil.which, _INSTALL_COMMANDS), "apt-get")]


def find_executable(chosen: str | None = None) -> str:
    """The path of the chosen program, or of the first browser found."""
    if chosen:
        if path := shutil.which(str(user_path(chosen))) or shutil.which(chosen):
            return path
        raise ConnectError(
            f"The browser {chosen} is not an executable file.",
            "Correct --executable-path or CDP_REPL_BROWSER, or leave both out.",
            code="no_executable",
        )
    for candidate in _candidates():
        if path := shutil.which(candidate):
            return path
    raise ConnectError(
        "No Chromium-family browser is installed.",
        f"Run `cdp-repl install` or `{install_command()}`, or point CDP_REPL_BROWSER at one.",
        code="no_executable",
    )
