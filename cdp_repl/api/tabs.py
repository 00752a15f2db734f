"""Listing, choosing, opening and closing tabs."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from cdp_repl.api.page import Page
from cdp_repl.browser.activity import TabActivity
from cdp_repl.browser.browser import Browser
from cdp_repl.browser.closing import close_tabs, close_unless_page_objects
from cdp_repl.browser.tab import Tab, is_ordinary
from cdp_repl.browser.worker_ids import WORKER_ID, WorkerIds
from cdp_repl.commands import Handle, tab_of, verb
from cdp_repl.errors import Error, UsageError
from cdp_repl.features.state.jar import keeping_session_cookies
from cdp_repl.redaction import DATA
from cdp_repl.render import Column, Done, Table
from cdp_repl.text import quoted
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import grace

TabName = str | Mapping[str, Any] | Page

_TAB_COLUMNS = (
    Column("active", "key", show=lambda row: "→" if row["active"] else "", title=""),
    Column("tabId", "key", title="tab"),
    Column("label", "key"),
    Column("title"),
    Column("url", "dim"),
    Column("targetId", hidden=True),
)
_TARGET_COLUMNS = (Column("targetId", "key"), Column("title"), Column("url", "dim"))
_WORKER_COLUMNS = (
    Column("chosen", "key", show=lambda row: "→" if row["chosen"] else "", title=""),
    Column("workerId", "key", title="worker"),
    Column("kind"),
    Column("tabs", show=lambda row: " ".join(row["tabs"])),
    Column("url", "dim"),
    Column("targetId", hidden=True),
)
_LABEL = re.compile(r"(?!(t\d+|new|close|list)$)\w[\w.-]*")


def tab_row(tab: Tab) -> Json:
    return {
        "tabId": tab.id,
        "targetId": tab.target_id,
        "label": tab.label,
        "title": tab.shown(tab.info["title"]),
        "url": tab.shown_url,
        "active": tab is tab.browser.active,
        "context": tab.context.name,
    }


def tab_table(tabs: list[Tab]) -> Table[Json]:
    one_context = all(tab.context.is_default for tab in tabs)
    columns = (*_TAB_COLUMNS, Column("context", "key", hidden=one_context))
    return Table(map(tab_row, tabs), columns, noun="tab")


def choose_next_tab(browser: Browser) -> tuple[str | None, str]:
    """Replace an active tab that has closed, within its context if we can. Says which is active."""
    if (closed := browser.active) and closed.gone:
        others = [tab for tab in browser.tabs if is_ordinary(tab.info)]
        others.sort(key=lambda tab: tab.context is closed.context)
        browser.use(closed.opener or (others[-1] if others else None))
    active = browser.active
    return (active.id, f"tab {active.id} is active") if active else (None, "no tab is active")


def _page_text(page: Page | None) -> str:
    if not page:
        return "No tab is active."
    tab = tab_of(page)
    if worker := tab.chosen_worker:
        return (
            f"JavaScript now runs in the worker {tab.shown(worker.url)}. "
            f"`use {tab.id}` goes back to the page."
        )
    return f"Tab {page.id} is active: {tab.shown_url}"


class Tabs(Handle):
    def list_page_targets(self) -> Table[Json]:
        """The TargetInfo of each tab that shows a web page."""
        self._browser.refresh_tabs()
        infos = [dict(tab.info) for tab in self._browser.tabs if is_ordinary(tab.info)]
        return Table(infos, _TARGET_COLUMNS, noun="target")

    @verb("tab list", group="Tabs", does="read", profile="none", replayed=False, needs_page=False)
    def tabs(self) -> Table[Json]:
        """List the tabs."""
        self._browser.refresh_tabs()
        return tab_table(self._browser.tabs)

    @verb("worker list", group="Tabs", does="read", also_in="devtools", replayed=False)
    def workers(self) -> Table[Json]:
        """List the dedicated, shared and service workers, and the worklets, of the tabs in use."""
        rows = [
            {
                "workerId": worker_id,
                "kind": "dedicated" if each.kind == "worker" else each.kind.removesuffix("_worker"),
                "tabs": [tab.id for tab in tabs],
                "url": DATA.text(each.url),
                "chosen": any(tab.chosen_worker is each for tab in tabs),
                "targetId": each.target_id,
            }
            for worker_id, each in self._browser.state(WorkerIds).running().items()
            for tabs in [each.tabs]
        ]
        return Table(rows, _WORKER_COLUMNS, noun="worker")

    def tab(self, tab: TabName) -> Page:
        """The Page of a tab, named as for `use`, without making it the active one."""
        return Page(self._browser, self._find(tab))

    @verb(
        "tab",
        group="Tabs",
        does="read",
        does_with={"tab": "change"},
        key="tab",
        text=_page_text,
        profile="core",
        needs_page=False,
        brief="List the tabs, or switch to one by id (t2), label, URL or title.",
    )
    def _list_or_switch(self, tab: str | None = None) -> Table[Json] | Page | None:
        """List the tabs, or make one active and bring it to the front.

        Args:
            tab: Its id (t2), its label, or a unique part of its URL or title.
        """
        if tab is None:
            return self.tabs()
        found = self._find(tab)
        if not found.targets.runtime:
            found.targets.control.call("Target.activateTarget", {"targetId": found.target_id})
        return self.use(found.id)

    @verb("use", group="Tabs", does="change", key="tab", text=_page_text, needs_page=False)
    def use(self, tab: TabName | None) -> Page | None:
        """Make a tab the active one, without bringing it to the front. None detaches.

        Given a worker, `eval`, `js`, `debug pause`, `profiler` and `heap` work in that, and the
        other verbs in its tab.

        Args:
            tab: Its id (t2), label or target id, or a unique part of its URL or title; or a
                worker's id (w1).
        """
        browser, worker = self._browser, None
        labels = [each.label for each in browser.tabs]
        if isinstance(tab, str) and WORKER_ID.fullmatch(tab) and tab not in labels:
            worker = browser.state(WorkerIds).find(tab)
            found: Tab | None = worker.tabs[-1]
        else:
            found = None if tab is None else self._find(tab)
        browser.use(found)
        if found:
            found.chosen_worker = worker
        return Page(self._browser, found) if found else None

    @verb(
        "tab new",
        group="Tabs",
        does="change",
        key="tab",
        text=_page_text,
        profile="core",
        brief="Open a tab and switch to it.",
        unlisted=("context",),
    )
    def new_tab(
        self, url: str | None = None, *, label: str | None = None, context: str | None = None
    ) -> Page:
        """Open a tab and make it the active one.

        Args:
            url: The page to load in it.
            label: A name to call it by.
            context: One that `context list` names; by default the browser's own.
        """
        return self._open(url, label, context)

    @verb("window new", group="Tabs", does="change", key="tab", text=_page_text)
    def new_window(
        self, url: str | None = None, *, label: str | None = None, context: str | None = None
    ) -> Page:
        """Open a tab in a new window and make it the active one.

        Args:
            url: The page to load in it.
            label: A name to call it by.
            context: One that `context list` names; by default the browser's own.
        """
        return self._open(url, label, context, newWindow=True)

    @verb(
        "tab close",
        group="Tabs",
        does="change",
        profile="core",
        brief="Close a tab; by default the active one.",
    )
    def close_tab(self, tab: TabName | None = None, *, force: bool = False) -> Done:
        """Close a tab. If it was the active one, its opener or else its neighbour takes over.

        Args:
            tab: By default the active one.
            force: Also close a person's tab whose page says that it has unsaved work.
        """
        browser = self._browser
        closing = browser.active_tab if tab is None else self._find(tab)
        closing.check_open()
        # At the live view, a person may also have typed in a tab of ours.
        by_person = closing.state(TabActivity).asks_before_leaving and closing.can_answer
        with keeping_session_cookies(browser, [closing]):
            if force or (closing.is_ours and not by_person):
                close_tabs(browser, [closing])
            else:
                close_unless_page_objects(closing)
        now, after = choose_next_tab(browser)
        return Done(f"Closed tab {closing.id}; {after}.", tabId=closing.id, activeTabId=now)

    def _find(self, tab: TabName) -> Tab:
        return tab_of(tab) if isinstance(tab, Page) else self._browser.find_tab(tab)

    def _open(
        self, url: str | None, label: str | None, context: str | None, **options: Any
    ) -> Page:
        browser = self._browser
        if label is not None and not _LABEL.fullmatch(label):
            hint = "Use letters, digits, - and _, and not a tab id or new, close or list."
            raise UsageError(f"{quoted(label)} cannot be a label.", hint)
        if label and any(tab.label == label for tab in browser.tabs):
            raise UsageError(f"A tab is already labelled {label}.", f"`tab {label}` goes to it.")
        browser.ensure_connected()
        within = None if context is None else browser.live.contexts.find(context)
        before, tab = browser.active, browser.new_tab(within, **options)
        tab.label = label
        browser.use(tab)
        if options.get("newWindow") or (within and within.tabs == [tab]):
            from cdp_repl.startup.window import fit_window

            fit_window(browser)
        page = Page(browser, tab)
        try:
            if url is not None:
                page.open(url)
        except Error as error:
            if error.code in ("navigation_failed", "usage"):  # nothing is in it worth keeping
                with grace(), suppress(Error):
                    close_tabs(self._browser, [tab])
                    browser.use(before)
            raise
        return page
