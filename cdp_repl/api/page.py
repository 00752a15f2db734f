"""One tab, with every verb and every CDP domain on it."""

from functools import cached_property
from typing import TYPE_CHECKING

from cdp_repl.api.raw import Raw
from cdp_repl.cdp._domains import Domains
from cdp_repl.commands import PageHandle
from cdp_repl.commands.lazy import lazy_class
from cdp_repl.commands.playwright_names import redirects
from cdp_repl.text import printable

if TYPE_CHECKING:
    from cdp_repl.api._twins import AsyncPage
    from cdp_repl.api.page_parts import PageParts
else:
    PageParts = lazy_class("PageParts", PageHandle)


@redirects
class Page(PageParts, Raw, Domains):
    """A tab. `session.page` follows the active one; any other Page stays with its own."""

    @property
    def id(self) -> str:
        """The tab's id, such as `t1`."""
        return self._tab.id

    @property
    def label(self) -> str | None:
        """The name that `tab new --label` gave it."""
        return self._tab.label

    @property
    def target_id(self) -> str:
        """Its CDP `targetId`."""
        return self._tab.target_id

    @property
    def url(self) -> str:
        """Its address, as last heard from the browser."""
        return self._tab.url

    @cached_property
    def aio(self) -> "AsyncPage":
        """The same verbs and domains, awaitable."""
        from cdp_repl.api._twins import AsyncPage

        return AsyncPage(self, self._browser)

    def _as_data(self) -> dict[str, object]:
        return {
            "tabId": self.id,
            "targetId": self.target_id,
            "label": self.label,
            "url": self._tab.shown_url,
        }

    def __repr__(self) -> str:
        tab = self._pinned or self._browser.active
        if tab is None:
            return "<Page: no tab is active>"
        return printable(f"<Page {tab.id} {'(closed)' if tab.gone else tab.shown_url}>")
