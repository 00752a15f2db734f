"""Browser contexts: profiles in one browser, each with its own cookies and storage."""

import itertools
from typing import TYPE_CHECKING, Any

from cdp_repl.browser import lightpanda
from cdp_repl.browser.allowed_domains import cannot_hold
from cdp_repl.browser.download_folder import DownloadFolder
from cdp_repl.browser.state import HoldsState
from cdp_repl.errors import CDPError, Error, UsageError
from cdp_repl.text import quoted
from cdp_repl.wire.connection import Json

if TYPE_CHECKING:
    from cdp_repl.browser.tab import Tab
    from cdp_repl.browser.targets import Targets

DEFAULT = "default"


class Context(HoldsState):
    """One context, whoever made it.

    Attributes:
        id: Its `browserContextId`.
        made_by_us: It came from `context new`, and ends with our connection.
        made_by_cdp: False for the default one, a person's other profile and an incognito window.
    """

    def __init__(self, targets: "Targets", context_id: str, name: str) -> None:
        super().__init__()
        self.targets = targets
        self.id = context_id
        self.name = name
        self.made_by_us = self.made_by_cdp = self.closed = False

    @property
    def is_default(self) -> bool:
        return self is self.targets.contexts.default

    @property
    def is_ours(self) -> bool:
        """Whether no person's work can be in it."""
        return self.made_by_us or self.targets.browser.is_ours

    @property
    def params(self) -> Json:
        """What makes a command to the browser apply to this context."""
        return {} if self.is_default else {"browserContextId": self.id}

    @property
    def scopes(self) -> list[HoldsState]:
        """Where the settings that apply to it are kept, outermost first."""
        return [self.targets, self]

    @property
    def tabs(self) -> "list[Tab]":
        return [tab for tab in self.targets.tabs.copy().values() if tab.context is self]

    @property
    def current_tab(self) -> "Tab | None":
        """The active tab if it is in this context, or else the newest that we opened in it."""
        active, tabs = self.targets.browser.active, self.tabs
        ours = (tab for tab in reversed(tabs) if self.made_by_us and tab.channels)
        return active if active in tabs else next(ours, None)

    def check_open(self) -> None:
        if self.closed or self.targets.connection.lost:
            message = f"The context {self.name} was closed."
            raise Error(message, "`context new` makes another.", code="context_closed")


class Contexts:
    """The contexts of one connection. Chrome sends no event when one is made or disposed."""

    def __init__(self, targets: "Targets") -> None:
        self.default = Context(targets, "", DEFAULT)
        self._targets = targets
        self._others: dict[str, Context] = {}
        self._numbers = itertools.count(1)

    def all(self) -> list[Context]:
        return [self.default, *self._others.copy().values()]

    def of(self, info: Json) -> Context:
        """The context of a target."""
        context_id = info.get("browserContextId", self.default.id)
        if not self.default.id and context_id not in self._others:  # older browsers do not name it
            self.default.id = context_id
        return self.default if context_id == self.default.id else self._other(context_id)

    def refresh(self) -> None:
        """Learn of the contexts that others have made or disposed."""
        self._targets.control.then("Target.getBrowserContexts", None, self._update).exception()

    def find(self, name: str) -> Context:
        """By its name or its `browserContextId`."""
        self.refresh()
        for context in self.all():
            if name in (context.name, context.id):
                return context
        names = ", ".join(context.name for context in self.all())
        hint = f"`context new NAME` makes one. These are open: {names}."
        raise UsageError(f"There is no context {quoted(name)}.", hint, code="no_context")

    def create(self, name: str | None, **options: Any) -> Context:
        """Make a context; `options` are those of Target.createBrowserContext."""
        if self._targets.is_lightpanda:
            raise lightpanda.refusal("A second context", "has one tab for each session")
        if "proxyServer" in options and self._targets.browser.allowed_domains:
            raise cannot_hold("a context that has a proxy")
        params = {"disposeOnDetach": True, **options}
        try:
            made = self._targets.control.call("Target.createBrowserContext", params)
        except CDPError as refusal:
            hint = "Another --session gives a separate browser instead."
            message = f"This browser cannot create contexts. {refusal.message}"
            raise Error(message, hint, code="unsupported") from None
        context = self._other(made["browserContextId"])
        context.name = name or context.name
        context.made_by_us = context.made_by_cdp = True
        if (folder := self._targets.state(DownloadFolder)).path:
            behavior = folder.behavior | context.params
            self._targets.control.call("Browser.setDownloadBehavior", behavior)
        return context

    def dispose(self, context: Context) -> None:
        """Close a context with its tabs, which ask nothing before they go."""
        tabs = context.tabs
        self._targets.control.call("Target.disposeBrowserContext", context.params)
        self._targets.browser.wait_until(lambda: all(tab.gone for tab in tabs), "its tabs to close")
        self._end(context)

    def note_tab_closed(self, context: Context) -> None:
        """Runs on the pump. The context may have gone with its last tab."""
        if not (context.is_default or context.made_by_us or context.tabs):
            self._targets.control.then("Target.getBrowserContexts", None, self._update)

    def _other(self, context_id: str) -> Context:
        if context := self._others.get(context_id):
            return context
        made = Context(self._targets, context_id, f"c{next(self._numbers)}")
        return self._others.setdefault(context_id, made)

    def _update(self, answer: Json) -> None:
        self.default.id = answer.get("defaultBrowserContextId", self.default.id)
        listed = [] if self._targets.is_lightpanda else answer.get("browserContextIds", [])
        for context_id in listed:
            self._other(context_id).made_by_cdp = True
        for context in self._others.copy().values():
            if context.id not in listed and not context.tabs:
                self._end(context)

    def _end(self, context: Context) -> None:
        self._others.pop(context.id, None)
        context.closed = True
        context.end_states()
