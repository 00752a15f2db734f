"""Commands for every tab and frame of a connection, such as init scripts."""

from cdp_repl.browser.browser import Browser
from cdp_repl.browser.channel import TargetChannel
from cdp_repl.browser.overrides import Command


class _Commands(list[Command]):
    """Kept on the connection."""


def add_to_every_document(browser: Browser, commands: list[Command]) -> None:
    """Put them in force now and in the tabs to come, unless they already are."""
    kept = browser.live.state(_Commands)
    kept += [command for command in commands if command not in kept]
    browser.overrides.apply(browser.live)


def document_commands(channel: TargetChannel) -> list[Command]:
    return channel.context.targets.state(_Commands).copy() if channel.shows_documents else []
