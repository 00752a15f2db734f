"""The name `js`, which must not make loading the extension import the page's verbs."""

from typing import Any, NoReturn

from cdp_repl.browser.browser import Browser
from cdp_repl.errors import NotConnected


class _NoBrowserYet:
    """The page's global object, live, once there is a browser."""

    def _refuse(self, *given: object) -> NoReturn:
        raise _NoAttribute("No browser is connected.", "Run `%cdp open URL` or `%cdp connect`.")

    __getattr__ = __getitem__ = __setattr__ = __setitem__ = _refuse

    def __repr__(self) -> str:
        return "<js: No browser is connected.>"


class _NoAttribute(NotConnected, AttributeError):
    """IPython asks every object for attributes, and expects this."""


def global_object(browser: Browser) -> Any:
    """An object that becomes the active tab's JSGlobal as the session gets its first browser."""
    js: Any = _NoBrowserYet()

    def become_live(_: object = None) -> None:
        from cdp_repl.page.objects.jsobject import JSGlobal

        object.__setattr__(js, "__class__", JSGlobal)
        JSGlobal.__init__(js, lambda: browser.active_tab)

    if browser.targets:
        become_live()
    else:
        browser.adopt_hooks.append(become_live)
    return js
