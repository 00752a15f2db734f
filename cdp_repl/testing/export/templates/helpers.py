"""Read as text, and copied into the exports that need them. They use only the public API."""

import os
import time
from collections.abc import Callable

import cdp_repl


class Secret(str):
    """Text that a traceback does not show."""

    def __repr__(self) -> str:
        return "<secret>"


def secret(name: str) -> str:
    if name not in os.environ:
        raise LookupError(f"Set the environment variable {name}, then run this again.")
    return Secret(os.environ[name])


def wait_until(read: Callable[[], object], wanted: object) -> None:
    """A replay is quicker than a person, so give the page time to get there."""
    __tracebackhide__ = True
    end = time.monotonic() + float(os.environ.get("CDP_REPL_TIMEOUT") or 30)
    while (found := read()) != wanted and time.monotonic() < end:
        time.sleep(0.05)
    assert found == wanted, f"Expected {wanted!r}, but found {found!r}."


def popup(session: cdp_repl.Session, opener: cdp_repl.Page, index: int = 0) -> cdp_repl.Page:
    """Wait for a tab that another has opened."""

    def opened() -> list[str]:
        targets = session.list_page_targets()
        return [each["targetId"] for each in targets if each.get("openerId") == opener.target_id]

    wait_until(lambda: len(opened()) > index, True)
    return session.tab(opened()[index])
