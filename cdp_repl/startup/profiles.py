"""The profiles of the browsers on this system, and copies of them to launch with."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path

from cdp_repl.browser.discover import profile_folders
from cdp_repl.errors import Error, UsageError
from cdp_repl.files import StrPath, user_path
from cdp_repl.text import quoted

_NOT_COPIED = shutil.ignore_patterns("*Cache", "CacheStorage", "Sessions", "LOCK")


@dataclass(frozen=True)
class Profile:
    """One person's part of a browser's data. `name` is what the browser's menu shows."""

    browser: str
    directory: str
    name: str
    path: Path

    @property
    def full_name(self) -> str:
        """What tells it from a profile of any other browser."""
        return f"{self.browser}:{self.directory}"

    def copy_to(self, folder: Path) -> None:
        try:
            shutil.copy(self.path.parent / "Local State", folder)
            shutil.copytree(self.path, folder / "Default", ignore=_NOT_COPIED)
        except OSError as error:
            message = (
                f"Cannot copy the profile {self.path}: {error.strerror or 'files are in use'}."
            )
            raise Error(message, f"Close {self.browser} and try again.", code="file") from None


def list_profiles() -> list[Profile]:
    found = []
    for browser, folder in profile_folders().items():
        try:
            known = json.loads((folder / "Local State").read_bytes())["profile"]["info_cache"]
            found += [Profile(browser, d, about["name"], folder / d) for d, about in known.items()]
        except (OSError, ValueError, LookupError):
            continue
    return [profile for profile in found if profile.path.is_dir()]


def named_profile(given: StrPath) -> Profile | None:
    """The profile that a bare name stands for, unless there is a folder of that name here."""
    if not isinstance(given, str) or Path(given).name != given or user_path(given).exists():
        return None
    found = [
        each for each in list_profiles() if given in (each.directory, each.name, each.full_name)
    ]
    if len(found) > 1:
        choices = " or ".join(quoted(each.full_name) for each in found)
        raise UsageError(f"Several profiles are called {quoted(given)}.", f"Give {choices}.")
    return found[0] if found else None
