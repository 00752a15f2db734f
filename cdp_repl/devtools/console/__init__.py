"""What pages log and throw."""

from cdp_repl.devtools.console.listing import ReadingConsole
from cdp_repl.devtools.console.record import ConsoleFeed, Message, record_console

__all__ = ["ConsoleFeed", "Message", "ReadingConsole", "record_console"]
