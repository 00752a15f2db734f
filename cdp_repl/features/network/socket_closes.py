"""The code and the reason with which a WebSocket closed."""

from functools import cache
from pathlib import Path

from cdp_repl.browser.channel import TargetChannel
from cdp_repl.features.network.log import RequestLog
from cdp_repl.wire.connection import Json

_BINDING = "cdpReplSocketClosed"


@cache
def _script() -> str:
    function = Path(__file__).with_name("socket_closes.js").read_text("utf-8")
    return f"({function.rstrip().removesuffix(';')})({_BINDING!r})"


def listen_for_closes(channel: TargetChannel) -> None:
    """It wraps the page's `WebSocket`, and so leaves a person's tabs alone."""
    is_ours = channel.context.is_ours or any(tab.is_ours for tab in channel.tabs)
    if is_ours and not channel.context.targets.is_lightpanda:
        channel.submit("Runtime.addBinding", {"name": _BINDING})
        channel.submit("Page.addScriptToEvaluateOnNewDocument", {"source": _script()})


def note_close(channel: TargetChannel, params: Json) -> None:
    code, _, rest = params["payload"].partition(" ")
    if params["name"] != _BINDING or not code.isdecimal():
        return
    url, _, reason = rest.partition(" ")
    # The page hears of it just after we did.
    for each in reversed(channel.browser.state(RequestLog).closed_sockets):
        if each.url == url and each.channel() is channel and not each.close_code:
            each.close_code, each.close_reason = int(code), reason[:200]
            return
