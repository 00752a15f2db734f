"""The types that public methods return, for annotations and `isinstance`."""

from cdp_repl.features.network.request import Request
from cdp_repl.features.network.route import Route
from cdp_repl.page.element import Element
from cdp_repl.page.locator import Locator
from cdp_repl.page.snapshot import Snapshot

__all__ = ["Element", "Locator", "Request", "Route", "Snapshot"]
