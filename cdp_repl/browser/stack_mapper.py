"""The hook by which layers below the source maps show a stack's original places."""

from collections.abc import Callable

from cdp_repl.browser.channel import TargetChannel
from cdp_repl.browser.tab import Tab
from cdp_repl.wire.connection import Json


class StackMapper:
    """Kept as `browser.state(StackMapper)`. Its functions wait. A stack is in V8's words.

    Attributes:
        stack: Gives it with original names and places.
        past_stack: As `stack`, for one made at a time, in the top document with a loader id.
        place: Gives the original place of the app's own innermost call, or "".
        function: Takes a function's Debugger.Location, name and text. Gives the text with its
            place, and by its original name if a map covers it.
    """

    def __init__(self) -> None:
        self.stack: Callable[[Tab, str], str] = lambda tab, stack: stack
        self.past_stack: Callable[[Tab, str, float, object], str] = lambda tab, stack, *_: stack
        self.place: Callable[[Tab, str], str] = lambda tab, stack: ""
        self.function: Callable[[Tab, TargetChannel, Json, str, str], str] = lambda *given: given[
            -1
        ]
