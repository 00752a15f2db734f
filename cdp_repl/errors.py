"""Every error that cdp_repl raises: what happened, why, and what to do next."""

from collections.abc import Iterable
from typing import Any


def _redacted(text: str) -> str:
    from cdp_repl.redaction import DEFAULT  # a shell's command starts faster without it

    return text and DEFAULT.text(text)


class Error(Exception):
    """The base of all our errors. Their text has no secrets, whoever sets it.

    Attributes:
        code: A stable name for the kind of failure, for programs.
        message: What happened and why.
        hint: The next step, or an empty string.
    """

    code: str | int = "error"

    def __init__(self, message: str, hint: str = "", *, code: str | int | None = None) -> None:
        self.message = message
        self.hint = hint
        if code is not None:
            self.code = code

    @property
    def message(self) -> str:
        return self._message

    @message.setter
    def message(self, text: str) -> None:
        self._message = _redacted(text)
        self.args = (self._message,)

    @property
    def hint(self) -> str:
        return self._hint

    @hint.setter
    def hint(self, text: str) -> None:
        self._hint = _redacted(text)

    def __str__(self) -> str:
        # Messages quote pages, and a traceback prints them straight to a terminal.
        from cdp_repl.text import printable

        return printable(f"{self.message}\n{self.hint}" if self.hint else self.message)


class UsageError(Error, ValueError):
    """The command or its arguments are wrong; nothing was done."""

    code = "usage"


class KeywordError(UsageError, TypeError):
    """A CDP method got a keyword that it does not have, or lacks one that it needs."""


class MissingExtra(Error, ImportError):
    """An optional dependency is not installed."""

    code = "missing_extra"


class Timeout(Error, TimeoutError):
    """A deadline passed."""

    code = "timeout"


class Cancelled(Error):
    """The caller gave up on the work."""

    code = "cancelled"


class ConnectError(Error):
    """No browser could be found, reached or started."""

    code = "connect_failed"


class NotConnected(Error):
    """There is no browser or no active tab, or the connection was lost."""

    code = "not_connected"


class TabGone(Error):
    """The tab was closed or has crashed."""

    code = "tab_closed"


class CDPError(Error):
    """The browser refused a command. `code` and `data` are the protocol's."""

    def __init__(
        self, message: str, hint: str = "", *, code: int = 0, data: Any = None, method: str = ""
    ) -> None:
        super().__init__(message, hint, code=code)
        self.data = data
        self.method = method


class JavaScriptError(Error):
    """Code in the page threw. `stack` is its JavaScript stack."""

    code = "javascript"

    def __init__(self, message: str, hint: str = "", *, stack: str = "") -> None:
        super().__init__(message, hint)
        self.stack = stack


class NavigationError(Error):
    """A page did not load."""

    code = "navigation_failed"


class TabBlocked(Error):
    """The page is stopped until someone lets it go on."""

    code = "tab_blocked"


class PagePaused(TabBlocked):
    """A debugger has paused the page."""

    code = "page_paused"


class PageHung(Timeout):
    """A script of the page has been running for so long that nothing else can."""

    code = "page_hung"


class DialogOpen(TabBlocked):
    """A confirm, prompt or leave-page dialog blocks the tab until it is answered."""

    code = "dialog_open"


class ElementError(Error):
    """An element is missing, ambiguous, or not fit for the action; `code` says which."""

    code = "element"


class StaleRef(ElementError):
    """The element or document that a ref named is gone or has changed."""

    code = "stale_ref"


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """Name the choices nearest to a mistyped word, or give "" if none is near."""
    from difflib import get_close_matches

    by_lowercase = {choice.lower(): choice for choice in choices}
    near = get_close_matches(word.lower(), by_lowercase, n=3, cutoff=0.65)
    return f"Did you mean {' or '.join(by_lowercase[name] for name in near)}?" if near else ""


def missing_extra(extra: str, purpose: str) -> MissingExtra:
    """The error for an optional dependency that failed to import."""
    return MissingExtra(
        f"{purpose} needs the `{extra}` extra, which is not installed.",
        f'In the cdp_repl checkout, run: pip install ".[{extra}]"',
    )
