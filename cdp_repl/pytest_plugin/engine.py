"""Which browser the tests get."""

import os
from collections.abc import Mapping

import pytest

from cdp_repl.browser.executable import find_headless_shell

# Launch options that name a browser, or may need the full one.
_FOR_A_FULL_BROWSER = ("headed", "executable_path", "provider", "extension", "profile", "args")


def engine_for(config: pytest.Config, options: Mapping[str, object]) -> str:
    """The headless shell starts a context sooner, so it is the default if it is there."""
    if chosen := options.get("engine") or config.getoption("cdp_engine"):
        return str(chosen)
    needs_full = any(map(options.get, _FOR_A_FULL_BROWSER)) or options.get("headless") is False
    needs_full |= bool(config.getoption("cdp_headed") or os.environ.get("CDP_REPL_BROWSER"))
    return "chrome" if needs_full or not find_headless_shell() else "headless-shell"


def browser_line(config: pytest.Config) -> str:
    if config.getoption("cdp_connect"):
        return "cdp_repl: the browser of --cdp-connect"
    if engine_for(config, {}) == "chrome":
        return "cdp_repl: the full browser"
    return "cdp_repl: the headless shell, unless cdp_launch_options need the full browser"
