"""The features that every session has."""

from cdp_repl.browser.browser import Browser
from cdp_repl.browser.download_folder import name_downloads
from cdp_repl.browser.tab import Tab
from cdp_repl.commands.confirmations import Confirmations
from cdp_repl.devtools.console import record_console
from cdp_repl.devtools.issues.record import record_issues
from cdp_repl.devtools.sources.stacks import install_stack_mapping
from cdp_repl.features.emulation.conditions import (
    install_emulation,
)
from cdp_repl.features.every_document import document_commands
from cdp_repl.features.network.intercept import install_interception
from cdp_repl.features.network.record import record_requests
from cdp_repl.features.state.mirror import mirror_storage
from cdp_repl.features.state.restore import save_on_leaving
from cdp_repl.features.state.visits import track_origins
from cdp_repl.page.dom.locate import Target, parse_target
from cdp_repl.testing.export import note_actions


def install_features(browser: Browser) -> None:
    """Put on a new session the hooks that must be there before its first tab."""
    record_console(browser)
    install_stack_mapping(browser)
    record_requests(browser)
    record_issues(browser)
    note_actions(browser)
    install_emulation(browser)
    install_interception(browser)
    browser.overrides.settings.append(document_commands)
    name_downloads(browser)
    track_origins(browser)
    mirror_storage(browser)
    browser.state(Confirmations).describe_target = _described
    browser.leave_hooks.append(lambda: save_on_leaving(browser))


def _described(tab: Tab, target: Target) -> str:
    """A ref that is stale fails here, before a person is asked about it."""
    return str(parse_target(tab, target))
