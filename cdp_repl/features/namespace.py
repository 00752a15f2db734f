"""Groups of verbs under one attribute, such as `session.network`."""

from cdp_repl.browser.browser import Browser
from cdp_repl.browser.contexts import Context
from cdp_repl.browser.tab import Tab
from cdp_repl.commands import PageHandle


class Namespace(PageHandle):
    """It covers the tab or the context that it came from, and else the active tab's context."""

    def __init__(
        self, browser: Browser, tab: Tab | None = None, context: Context | None = None
    ) -> None:
        super().__init__(browser, tab)
        self._own_context = context

    def _need_browser(self) -> None:
        """Launch a browser if there is none, as `open` would."""
        if not (self._pinned or self._own_context):
            self._browser.ensure_connected()

    @property
    def _context(self) -> Context:
        if self._pinned:
            self._pinned.check_open()
            return self._pinned.context
        if self._own_context:
            self._own_context.check_open()
            return self._own_context
        return self._browser.active_context

    @property
    def _scope(self) -> Tab | Context:
        """Where its settings are kept."""
        if self._pinned:
            self._pinned.check_open()
            self._pinned.attach()
        return self._pinned or self._context

    @property
    def _current_tab(self) -> Tab | None:
        """Its own tab, or else the one in use in its context."""
        scope = self._scope
        return scope if isinstance(scope, Tab) else scope.current_tab

    def __repr__(self) -> str:
        methods = ", ".join(name for name in dir(self) if not name.startswith("_"))
        where = f" of tab {self._pinned.id}" if self._pinned else ""
        where = f" of context {self._own_context.name}" if self._own_context else where
        return f"<{type(self).__name__}{where}: {methods}>"
