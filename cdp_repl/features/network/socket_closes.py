"""The code and the reason with which a WebSocket closed."""

from pathlib import Path

from cdp_repl.browser.channel import TargetChannel
from cdp_repl.features.network.log import RequestLog
from cdp_repl.page.objects.realm import script
from cdp_repl.wire.connection import Json

_BINDING = "cdpReplSocketClosed"


def listen_for_closes(channel: TargetChannel) -> None:
    """It wraps the page's `WebSocket`, and so leaves a person's tabs alone."""
    if channel.is_ours and not channel.context.targets.is_lightpanda:
        channel.submit("Runtime.addBinding", {"name": _BINDING})
        source = f"({script('socket_closes', Path(__file__).parent)})({_BINDING!r})"
        channel.submit("Page.addScriptToEvaluateOnNewDocument", {"source": source})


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
