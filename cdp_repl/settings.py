"""Settings, and the environment variables that give their defaults."""

import math
import os
import sys
from collections import ChainMap
from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from numbers import Real
from pathlib import Path
from typing import Literal, cast

from cdp_repl.errors import UsageError

USUAL_TIMEOUT = 30  # seconds

# Set while serving a shell, whose CDP_REPL_* variables need not be this process's.
caller_variables: ContextVar[dict[str, str] | None] = ContextVar("caller_variables", default=None)


def environment() -> Mapping[str, str]:
    """The environment variables that the caller means."""
    return ChainMap(caller_variables.get() or {}, os.environ)


def number_from_env(name: str, default: float, variables: Mapping[str, str] = os.environ) -> float:
    """The positive number in an environment variable, or the default if it is unset or empty."""
    text = variables.get(name, "").strip()
    try:
        number = float(text or default)
    except ValueError:
        number = math.nan
    if not 0 < number < math.inf:
        raise UsageError(
            f"{name} is {text!r}, which is not a positive number.",
            f"Set it to a number such as {default:g}, or unset it.",
        )
    return number


def _checked_timeout(value: object) -> float:
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    if is_number and 0 < cast(float, value) <= sys.float_info.max:
        return value if isinstance(value, int) else float(cast(float, value))
    raise UsageError(
        f"The timeout is a positive number of seconds, and cannot be {value!r:.40}.",
        "It is unchanged. Give a number such as 30.",
    )


@dataclass
class Settings:
    """What one session goes by.

    Attributes:
        timeout: The default deadline, in seconds.
        browser: The program that `launch` starts; None for one found on this system.
        name: The name by which shells reach the session, and under which its state is kept.
        base_url: What `open` joins an address that starts with / to. Without one, it is a file.
    """

    timeout: float = field(
        default_factory=lambda: number_from_env("CDP_REPL_TIMEOUT", USUAL_TIMEOUT)
    )
    browser: str | None = field(default_factory=lambda: os.environ.get("CDP_REPL_BROWSER") or None)
    name: str = field(default_factory=lambda: os.environ.get("CDP_REPL_SESSION") or "default")
    base_url: str | None = None

    def __setattr__(self, name: str, value: object) -> None:
        # Cleaning up waits by it too, so a bad timeout would leave the browser impossible to close.
        super().__setattr__(name, _checked_timeout(value) if name == "timeout" else value)


def folder(kind: Literal["data", "cache", "log"]) -> Path:
    """Where we keep files of a kind: under CDP_REPL_HOME, or in the platform's own place."""
    if home := os.environ.get("CDP_REPL_HOME"):
        return Path(home).expanduser().absolute() / kind
    import platformdirs

    places = platformdirs.PlatformDirs("cdp-repl", appauthor=False)
    return Path(getattr(places, f"user_{kind}_dir"))
