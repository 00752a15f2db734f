"""The Chrome DevTools Protocol, live in IPython and Jupyter.

Nothing is imported until it is used: the shell client starts through this file.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from cdp_repl import cdp as CDP
    from cdp_repl.api import Page, Session
    from cdp_repl.api.contexts import Context
    from cdp_repl.api.shortcuts import connect, launch
    from cdp_repl.browser.discover import detect_browsers, resolve_ws_url
    from cdp_repl.errors import (
        Cancelled,
        CDPError,
        ConnectError,
        DialogOpen,
        ElementError,
        Error,
        JavaScriptError,
        KeywordError,
        MissingExtra,
        NavigationError,
        NotConnected,
        PageHung,
        PagePaused,
        StaleRef,
        TabBlocked,
        TabGone,
        Timeout,
        UsageError,
    )
    from cdp_repl.features.network.request import Request
    from cdp_repl.features.network.route import Route
    from cdp_repl.page.objects.jsobject import JSObject
    from cdp_repl.page.verbs.element import Element
    from cdp_repl.page.verbs.locator import Locator
    from cdp_repl.page.verbs.snapshot_result import Snapshot
    from cdp_repl.testing.assertions import expect
    from cdp_repl.version import __version__ as __version__

__all__ = [
    "CDP",
    "CDPError",
    "Cancelled",
    "ConnectError",
    "Context",
    "DialogOpen",
    "Element",
    "ElementError",
    "Error",
    "JSObject",
    "JavaScriptError",
    "KeywordError",
    "Locator",
    "MissingExtra",
    "NavigationError",
    "NotConnected",
    "Page",
    "PageHung",
    "PagePaused",
    "Request",
    "Route",
    "Session",
    "Snapshot",
    "StaleRef",
    "TabBlocked",
    "TabGone",
    "Timeout",
    "UsageError",
    "connect",
    "detect_browsers",
    "expect",
    "launch",
    "resolve_ws_url",
]


def _homes() -> "Iterator[object]":
    """The modules that define our names, the cheapest first."""
    from cdp_repl import errors

    yield errors
    from cdp_repl.browser import discover

    yield discover
    from cdp_repl import api

    yield api
    from cdp_repl.api import shortcuts

    yield shortcuts
    from cdp_repl.api import contexts

    yield contexts
    from cdp_repl.features.network import request, route
    from cdp_repl.page.objects import jsobject
    from cdp_repl.page.verbs import element, locator, snapshot_result

    yield from (element, jsobject, locator, request, route, snapshot_result)
    from cdp_repl.testing import assertions

    yield assertions


def _load(name: str) -> object:
    if name == "__version__":
        from cdp_repl.version import __version__

        return __version__
    if name == "CDP":
        from cdp_repl import cdp

        return cdp
    if name not in __all__:
        raise AttributeError(f"module 'cdp_repl' has no attribute {name!r}")
    return next(getattr(home, name) for home in _homes() if hasattr(home, name))


if not TYPE_CHECKING:  # or a type checker would accept any name
    __getattr__ = _load


def __dir__() -> list[str]:
    return __all__


def load_ipython_extension(shell: "Any") -> None:
    """Called by `%load_ext cdp_repl`."""
    from cdp_repl.ipython import load

    load(shell)


def unload_ipython_extension(shell: "Any") -> None:
    """Called by `%unload_ext cdp_repl`."""
    from cdp_repl.ipython import unload

    unload(shell)
