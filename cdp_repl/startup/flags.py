"""The flags that choose a browser, which go with any command."""

from collections.abc import Mapping
from typing import Any

from cdp_repl.browser.allowed_domains import cannot_hold
from cdp_repl.browser.browser import Browser
from cdp_repl.commands.dispatch import SessionLike
from cdp_repl.commands.handle import browser_of
from cdp_repl.errors import UsageError
from cdp_repl.startup.limits import Limits
from cdp_repl.startup.options import ConnectOptions, LaunchOptions, SessionOptions, StartedWith

_CONNECTING = ("cdp", "auto_connect")


def get_browser(session: SessionLike, flags: Mapping[str, Any]) -> None:
    """Get the browser that flags ask for, or say why the running one is not that."""
    browser, wanted = browser_of(session.page), dict(flags)
    browser.state(Limits).set_kinds(wanted.pop("confirm_actions", ()))  # for any browser
    if not wanted:
        return
    with browser.starting():
        if browser.connected:
            for name, value in wanted.items():
                if not _was_started_with(browser, name, value):
                    message = f"The session already has a browser, without this {_flag(name)}."
                    raise UsageError(message, "Run `close` first, or use another --session.")
        elif wanted.keys() & _CONNECTING:
            _connect(session, wanted)
        else:
            session.launch(**wanted)


def _was_started_with(browser: Browser, name: str, value: Any) -> bool:
    options = browser.live.state(StartedWith).options
    if name == "allowed_domains":
        limits = browser.state(Limits)
        return str(limits.domains_after(value)) == str(browser.allowed_domains)
    if name == "auto_connect":
        return isinstance(options, ConnectOptions) and options.takes_newest
    if name == "cdp":
        return isinstance(options, ConnectOptions) and str(options.ws_url) == value
    asked = getattr(LaunchOptions(**{name: value}).resolved(), name)
    return hasattr(options, name) and getattr(options, name) == asked


def _connect(session: SessionLike, wanted: dict[str, Any]) -> None:
    limits = browser_of(session.page).state(Limits)
    if limits.domains_after(wanted.pop("allowed_domains", ())):
        raise cannot_hold("a browser that is already running")
    shared = {name: value for name, value in wanted.items() if hasattr(SessionOptions, name)}
    if len(rest := [name for name in wanted if name not in shared]) > 1:
        message = f"These flags cannot be used together: {', '.join(map(_flag, rest))}."
        raise UsageError(
            message, "Launch flags have no effect on a browser that is already running."
        )
    if limits.browser.allowed_domains:  # which the flag has lifted
        limits.set_domains(None)
    session.connect(wanted.get("cdp"), **shared)


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")
