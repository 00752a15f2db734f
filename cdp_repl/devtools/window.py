"""`inspect`: Chrome's own DevTools on a tab."""

from functools import cached_property
from typing import TYPE_CHECKING

from cdp_repl.browser.browser import Browser
from cdp_repl.browser.state import OwnedState
from cdp_repl.browser.targets import Targets
from cdp_repl.commands import PageHandle, verb
from cdp_repl.redaction import EXACT, Verbatim
from cdp_repl.render import Done

if TYPE_CHECKING:
    from cdp_repl.wire.relay import Relay


class _RelayOfSocket(OwnedState[Targets]):
    """For a browser on a WebSocket, whose own address may need headers, or refuse DevTools."""

    @cached_property
    def relay(self) -> "Relay":
        from cdp_repl.wire.relay import Relay

        return Relay(self.owner.connection)


def _relay(browser: Browser) -> "Relay":
    targets, process = browser.live, browser.process
    if process and not browser.direct_url and (relay := process.relay_on(targets.connection)):
        return relay
    return targets.state(_RelayOfSocket).relay


class _Address(Done):
    _redactor = EXACT


class InspectVerbs(PageHandle):
    # DevTools can read the machine's files, so a model needs that permission for its address.
    @verb(
        "inspect",
        group="DevTools",
        does=("read", "eval"),
        also_in="debug",
        guard="tab",
        needs="rendering",
        touches="files",
    )
    def inspect(self, *, reveal: bool = False) -> Done:
        """The address of Chrome's own DevTools for the tab. Keep it as you would a password.

        Args:
            reveal: Let IPython draw it.
        """
        self._tab.check_open()
        url = _relay(self._browser).devtools_url(self._tab.target_id)
        said = f"Paste this in the address bar of a Chrome on this machine:\n{url}"
        withheld = (
            "The address is hidden, because notebooks are saved with their output. "
            "print() or --reveal shows it."
        )
        return _Address(Verbatim(said, withheld, reveal=reveal), url=Verbatim(url, reveal=reveal))
