"""The types that public methods return, for annotations and `isinstance`."""

from cdp_repl.features.network.request import Request
from cdp_repl.features.network.route import Route
from cdp_repl.page.dom.locator import Locator
from cdp_repl.page.snapshot.rows import Snapshot
from cdp_repl.page.verbs.element import Element

__all__ = ["Element", "Locator", "Request", "Route", "Snapshot"]
