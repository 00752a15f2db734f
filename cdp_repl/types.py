"""The types that public methods return, for annotations and `isinstance`."""

from cdp_repl.features.network.request import Request
from cdp_repl.features.network.route import Route
from cdp_repl.page.dom.locator import Locator
from cdp_repl.page.verbs.element import Element
from cdp_repl.page.verbs.snapshot_result import Snapshot

__all__ = ["Element", "Locator", "Request", "Route", "Snapshot"]
