"""What our sessions on tabs, frames and workers have in common."""

from typing import TYPE_CHECKING

from cdp_repl.browser.state import HoldsState
from cdp_repl.wire.connection import Channel, Json

if TYPE_CHECKING:
    from cdp_repl.browser.contexts import Context
    from cdp_repl.browser.overrides import Command
    from cdp_repl.browser.tab import Tab


class TargetChannel(Channel):
    """A session on a target in a context.

    Attributes:
        kind: The target's type, such as page, iframe or service_worker.
        url: The target's address as we attached, which for a worker is that of its script.
        in_force: The overrides that it has been sent.
        has_settings: Whether any of them comes from a user's setting.
    """

    def __init__(self, context: "Context", session_id: str, info: Json) -> None:
        super().__init__(context.targets.connection, session_id, info["targetId"])
        self.context = context
        self.browser = context.targets.browser
        self.kind: str = info["type"]
        self.url: str = info["url"]
        self.in_force: list[Command] = []
        self.has_settings = False

    @property
    def shows_documents(self) -> bool:
        """False for a worker, and for a runtime such as Node."""
        return self.kind in ("page", "webview", "iframe")

    @property
    def is_worker(self) -> bool:
        return self.kind.endswith(("worker", "worklet"))

    @property
    def is_runtime(self) -> bool:
        """Deno and workerd call their target `node` too."""
        return self.kind == "node"

    @property
    def is_debugged(self) -> bool:
        """Whether our debugger is enabled on it."""
        return any(each.method == "Debugger.enable" for each in self.in_force)

    @property
    def tabs(self) -> "list[Tab]":
        """The tabs that the target works for."""
        raise NotImplementedError

    @property
    def is_ours(self) -> bool:
        """Whether it is in a context of ours, or works for a tab that we opened."""
        return self.context.is_ours or any(tab.is_ours for tab in self.tabs)

    @property
    def scopes(self) -> list[HoldsState]:
        """Where the settings that apply to it are kept, outermost first."""
        tabs = self.tabs
        return [*self.context.scopes, *tabs] if tabs or self.context.is_ours else []
