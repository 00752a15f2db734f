"""The objects that users hold, put together from the verbs of the layers below."""

from cdp_repl.api.page import Page
from cdp_repl.api.session import Session

__all__ = ["Page", "Session"]
