"""The command line of a browser of our own."""

import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from cdp_repl.files import user_path

_QUIET = (
    "--no-first-run",
    "--no-default-browser-check",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-breakpad",
    "--disable-search-engine-choice-screen",
    "--disable-features=Translate,OptimizationHints,MediaRouter",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",  # hidden pages that slow the start
    # It holds back a page's timers until the frame after a click, and we wait for those.
    "--disable-features=DeferRendererTasksAfterInput",
)
# A tab that is not in front must run and draw as if it were.
_UNTHROTTLED = (
    "--disable-background-timer-throttling",
    "--disable-backgrounding-occluded-windows",
    "--disable-renderer-backgrounding",
    "--enable-features=CDPScreenshotNewSurface",
    "--disable-hang-monitor",
    "--disable-ipc-flooding-protection",
)
_NO_KEYCHAIN_PROMPT = ("--password-store=basic", "--use-mock-keychain")
# In an Administrator shell, or a compatibility mode, the browser would hand over to a second
# process and exit.
_NO_RELAUNCH = ("--do-not-de-elevate", "--edge-skip-compat-layer-relaunch")
_FOLDER_FLAG = re.compile(r"^(--[\w-]+-dir=)(.+)")  # such as --user-data-dir
VIEWPORT = {"width": 1280, "height": 720}


def has_display() -> bool:
    if sys.platform in ("darwin", "win32"):
        return "SSH_CONNECTION" not in os.environ
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def resolved_flags(args: Sequence[str]) -> list[str]:
    """Browser flags from "--a,--b=1,2" or "--a --b": a comma inside a value stays."""
    flags = [flag for each in args for flag in re.split(r"[,\s]+(?=--)", each.strip()) if flag]
    return [_FOLDER_FLAG.sub(lambda found: found[1] + str(user_path(found[2])), x) for x in flags]


def _with_features_joined(flags: list[str]) -> list[str]:
    """Chromium reads only the last of each of these lists."""
    for start in ("--enable-features=", "--disable-features="):
        lists = [flag.removeprefix(start) for flag in flags if flag.startswith(start)]
        flags = [*(flag for flag in flags if not flag.startswith(start)), start + ",".join(lists)]
    return flags


def command(
    executable: str, profile: Path | None, headless: bool, extra: Sequence[str]
) -> Callable[[Path], list[str]]:
    """The command line, given a scratch folder for the profile if none is named."""
    flags = [*_QUIET, *_UNTHROTTLED]
    if profile is None:  # a real profile's cookies are encrypted with the real keychain
        flags += _NO_KEYCHAIN_PROMPT
    if headless:
        flags += ["--headless", "--disable-infobars", "--hide-scrollbars", "--mute-audio"]
        flags.append("--window-size={width},{height}".format(**VIEWPORT))
    if sys.platform == "win32":
        flags += _NO_RELAUNCH
    elif os.geteuid() == 0:  # Chromium refuses to sandbox as root
        flags.append("--no-sandbox")
    return lambda scratch: [
        executable,
        f"--user-data-dir={profile or scratch}",
        *_with_features_joined([*flags, *extra]),
        "about:blank",
    ]
