"""The hook by which layers below the source maps show a stack's original places."""

from collections.abc import Callable

from cdp_repl.browser.tab import Tab


class StackMapper:
    """Kept as `browser.state(StackMapper)`. Both functions wait, and take a stack in V8's words.

    Attributes:
        stack: Gives it with original names and places.
        place: Gives the original place of the app's own innermost call, or "".
    """

    def __init__(self) -> None:
        self.stack: Callable[[Tab, str], str] = lambda tab, stack: stack
        self.place: Callable[[Tab, str], str] = lambda tab, stack: ""
