"""The hook by which `open --headers` reaches the interception of requests, a layer above it."""

from collections.abc import Callable, Mapping

from cdp_repl.browser.tab import Tab


class OriginHeaders:
    """Kept as `browser.state(OriginHeaders)`.

    Attributes:
        set: Adds headers to a tab's requests to the origin of a URL, in place of those before.
    """

    set: Callable[[Tab, str, Mapping[str, str]], None]
