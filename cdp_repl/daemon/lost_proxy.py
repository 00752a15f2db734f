"""After a daemon whose browser had a proxy is lost, the next one must not go direct unasked.

Only the fact is stored, as the proxy's address may have a password.
"""

from pathlib import Path

from cdp_repl.browser.browser import Browser
from cdp_repl.errors import NotConnected
from cdp_repl.files import remove_file, write_file
from cdp_repl.startup.options import LaunchOptions, StartedWith


class ProxyMarker:
    """A file that exists while the session's latest browser has a proxy and was not closed."""

    def __init__(self, browser: Browser, file: Path) -> None:
        self._browser, self._file = browser, file
        self._is_set = self._is_inherited = file.exists()
        self._launch, browser.default_launcher = browser.default_launcher, self._launch_if_safe

    def update(self) -> None:
        """Call it after each command."""
        targets = self._browser.targets
        options = targets and targets.state(StartedWith).options
        if options:
            self._is_inherited = False
            self.set(isinstance(options, LaunchOptions) and bool(options.proxy))
        elif not (targets or self._is_inherited):
            self.set(False)

    def set(self, has_proxy: bool) -> None:
        if has_proxy and not self._is_set:
            write_file(self._file, b"", private=True)
        elif self._is_set and not has_proxy:
            remove_file(self._file)
        self._is_set = has_proxy

    def _launch_if_safe(self) -> object:
        if self._is_inherited:
            raise NotConnected(
                "This session's last browser had --proxy, and a new one would connect directly.",
                "Give --proxy again, or run `launch` for a browser without one.",
                code="connection_lost",
            )
        assert self._launch
        return self._launch()
