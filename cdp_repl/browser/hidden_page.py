"""A page of our own, which is no tab and which nobody sees."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from cdp_repl.browser import lightpanda
from cdp_repl.browser.contexts import Context
from cdp_repl.errors import CDPError, Error
from cdp_repl.wire.connection import Channel, Json
from cdp_repl.wire.deadline import grace


@contextmanager
def hidden_page(
    context: Context,
    purpose: str,
    on_event: Callable[[str, Json], object],
    *commands: tuple[str, Json],
    may_show: bool = False,
) -> Iterator[Channel]:
    """A blank page in a context, whose requests pass by its service workers.

    Args:
        purpose: What needs it, for the refusal of an engine that has none.
        on_event: Gets its events, on the pump.
        commands: Sent before the block begins.
        may_show: A background tab will do where Chrome refuses, as it does with no tab left.
    """
    targets = context.targets
    if targets.is_lightpanda:
        raise lightpanda.refusal(purpose, "has one tab")
    options = {"url": "about:blank", "background": True, **context.params}
    try:
        created = targets.control.call("Target.createTarget", options | {"hidden": True})
    except CDPError:
        if not may_show:
            raise
        created = targets.control.call("Target.createTarget", options)
    try:
        channel = targets.attach_aside(created["targetId"], on_event)
        always = [("Network.enable", {}), ("Network.setBypassServiceWorker", {"bypass": True})]
        for reply in [channel.submit(*command) for command in (*always, *commands)]:
            reply.result()
        yield channel
    finally:
        with grace(), suppress(Error):
            targets.control.call("Target.closeTarget", {"targetId": created["targetId"]})
