"""Groups of verbs under one attribute, such as `session.network`."""

from cdp_repl.browser.tab import Tab
from cdp_repl.verbs import PageHandle


class Namespace(PageHandle):
    """It covers one tab if it came from a Page that stays with one, and else the whole session."""

    def _need_browser(self) -> None:
        """Launch a browser if there is none, as `open` would."""
        if not self._pinned:
            self._browser.ensure_connected()

    @property
    def _current_tab(self) -> Tab | None:
        """Its own tab, or else the active one if that is open."""
        active = self._browser.active
        return self._only_tab or (active if active and not active.gone else None)

    @property
    def _only_tab(self) -> Tab | None:
        """The one tab that it covers, attached and open; None for the whole session."""
        if self._pinned:
            self._pinned.check_open()
            self._pinned.attach()
        return self._pinned

    def __repr__(self) -> str:
        methods = ", ".join(name for name in dir(self) if not name.startswith("_"))
        where = f" of tab {self._pinned.id}" if self._pinned else ""
        return f"<{type(self).__name__}{where}: {methods}>"
