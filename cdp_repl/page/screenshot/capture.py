"""One picture of what is in view."""

import base64
from contextlib import suppress

from cdp_repl.browser.tab import Tab
from cdp_repl.errors import Timeout
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import deadline

STALL_SECONDS = 1


def capture(tab: Tab, params: Json) -> bytes:
    """Without the flag that `launch` passes, Chrome may never draw a tab that is behind another."""
    reply = tab.channel.submit("Page.captureScreenshot", params)
    try:
        with suppress(Timeout), deadline(STALL_SECONDS):
            reply.result()
        if not reply.done():
            tab.channel.submit("Page.bringToFront")
        return base64.b64decode(reply.result()["data"])
    finally:
        reply.cancel()
