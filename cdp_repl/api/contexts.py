"""Isolated profiles in one browser."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Self

from cdp_repl.api.page import Page
from cdp_repl.api.tabs import Tabs, choose_next_tab, tab_table
from cdp_repl.browser import contexts
from cdp_repl.browser.browser import Browser
from cdp_repl.commands import Handle, PathOrData, Secret, verb
from cdp_repl.errors import Error, UsageError
from cdp_repl.features.emulation.clock import Clock
from cdp_repl.features.emulation.verbs import Emulate
from cdp_repl.features.network.intercept import set_proxy
from cdp_repl.features.network.proxy import Proxy
from cdp_repl.features.network.verbs import Network
from cdp_repl.features.state import transfer
from cdp_repl.features.state.cookies import Cookies
from cdp_repl.features.state.format import StateSource, read_state
from cdp_repl.features.state.jar import keeping_session_cookies
from cdp_repl.features.state.verbs import State
from cdp_repl.page.objects.init_scripts import ExposedFunction, InitScript
from cdp_repl.render import Column, Done, Table
from cdp_repl.text import counted, quoted
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import grace

if TYPE_CHECKING:
    from cdp_repl.api._twins import AsyncContext

_NAME = re.compile(r"(?!c\d+$)\w[\w.-]*")
_COLUMNS = (
    Column("active", "key", show=lambda row: "→" if row["active"] else "", title=""),
    Column("name", "key"),
    Column("tabs", show=lambda row: " ".join(row["tabs"])),
    Column("browserContextId", hidden=True),
)


class Context(Handle):
    """An isolated profile: its own cookies, storage, routes and emulation. `with` closes it."""

    def __init__(self, browser: Browser, context: contexts.Context, loaded: str = "") -> None:
        super().__init__(browser)
        self._context = context
        self._loaded = loaded

    @property
    def name(self) -> str:
        """The name that it was given, or one such as `c1`."""
        return self._context.name

    @property
    def id(self) -> str:
        """Its CDP `browserContextId`."""
        return self._context.id

    def new_tab(self, url: str | None = None, *, label: str | None = None) -> Page:
        """Open a tab in it and make that the active one."""
        self._context.check_open()
        return Tabs(self._browser).new_tab(url, label=label, context=self.name)

    def tabs(self) -> Table[Json]:
        """List its tabs."""
        self._context.check_open()
        self._browser.refresh_tabs()
        return tab_table([tab for tab in self._browser.tabs if tab.context is self._context])

    def close(self) -> Done:
        """Close it with its tabs. All that it stored is lost."""
        if self._context.closed or self._context.targets.connection.lost:
            return Done(f"The context {self.name} was already closed.", name=self.name)
        return Contexts(self._browser).close_context(self.name)

    def expose_function(self, name: str, function: Callable[..., object]) -> ExposedFunction:
        """As a page's `expose_function`, for all of its tabs."""
        self._context.check_open()
        return ExposedFunction(self._context, name, function)

    def add_init_script(self, js: str) -> InitScript:
        """As a page's `add_init_script`, for all of its tabs."""
        self._context.check_open()
        return InitScript(self._context, js)

    @cached_property
    def cookies(self) -> Cookies:
        """Its cookies: `get`, `set`, `clear` and `jar`."""
        return Cookies(self._browser, None, self._context)

    @cached_property
    def state(self) -> State:
        """All of its cookies and storage: `save`, `dump` and `load`."""
        return State(self._browser, None, self._context)

    @cached_property
    def network(self) -> Network:
        """The requests and routes of all of its tabs and workers."""
        return Network(self._browser, None, self._context)

    @cached_property
    def clock(self) -> Clock:
        """The time and the timers of all of its tabs and workers."""
        return Clock(self._browser, None, self._context)

    @cached_property
    def emulate(self) -> Emulate:
        """The `set` verbs, for all of its tabs and workers."""
        return Emulate(self._browser, None, self._context)

    @cached_property
    def aio(self) -> "AsyncContext":
        """The same methods, awaitable."""
        from cdp_repl.api._twins import AsyncContext

        return AsyncContext(self, self._browser)

    def _as_data(self) -> dict[str, object]:
        return {"name": self.name, "browserContextId": self.id}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if not self._browser.inherited:
            with grace(self._browser.settings.timeout):  # also after a deadline has passed
                self.close()

    def __str__(self) -> str:
        opening = f"`tab new --context {self.name}` opens a tab in it."
        return " ".join(filter(None, [f"Context {self.name}.", self._loaded, opening]))

    def __repr__(self) -> str:
        context = self._context
        state = "(closed)" if context.closed else counted(len(context.tabs), "tab")
        return f"<Context {self.name} {state}>"


class Contexts(Handle):
    @verb(
        "context new",
        group="Tabs",
        does="change",
        does_with={"state": "state"},
        key="context",
        text=str,
    )
    def new_context(
        self,
        name: str | None = None,
        *,
        state: Annotated[StateSource | None, PathOrData] = None,
        proxy: Annotated[str | None, Secret] = None,
        proxy_bypass: str | None = None,
    ) -> Context:
        """Make an isolated profile in the same browser, with no tab yet. It ends with the session.

        Args:
            name: What to call it; by default c1, c2 and so on.
            state: A state file to start with.
            proxy: Send its requests through this, as in http://user:password@host:8080.
            proxy_bypass: Hosts to reach without the proxy, separated by commas.
        """
        if name is not None and not _NAME.fullmatch(name):
            hint = "Use letters, digits, - and _, and not an automatic name such as c1."
            raise UsageError(f"{quoted(name)} cannot name a context.", hint)
        through = Proxy.from_options(proxy, proxy_bypass)
        stored = None if state is None else read_state(state)
        browser = self._browser
        with browser.starting():  # also so that two callers cannot take one name
            browser.ensure_connected()
            known = browser.live.contexts
            if any(each.name == name for each in known.all()):
                hint = f"`tab new --context {name}` opens a tab in it."
                raise UsageError(f"There is already a context {name}.", hint)
            context = known.create(name, **(through.context_options() if through else {}))
        try:
            if through:
                set_proxy(context, through.login)
            return Context(
                browser, context, transfer.apply(context, None, stored) if stored else ""
            )
        except BaseException:  # half set up, it would mislead
            with grace(), suppress(Error):
                known.dispose(context)
            raise

    def context(self, name: str) -> Context:
        """The Context of a name or a `browserContextId`, also one that raw CDP made."""
        return Context(self._browser, self._browser.live.contexts.find(name))

    @verb("context list", "context", group="Tabs", does="read", replayed=False)
    def contexts(self) -> Table[Json]:
        """List the contexts, with their tabs."""
        browser = self._browser
        browser.live.contexts.refresh()
        rows = [
            {
                "name": context.name,
                "browserContextId": context.id,
                "tabs": [tab.id for tab in browser.tabs if tab.context is context],
                "active": context is browser.active_context,
            }
            for context in browser.live.contexts.all()
        ]
        return Table(rows, _COLUMNS, noun="context")

    @verb("context close", group="Tabs", does="change")
    def close_context(self, name: str) -> Done:
        """Close a context with its tabs. All that it stored is lost."""
        browser = self._browser
        context = browser.live.contexts.find(name)
        if not context.made_by_cdp:
            message = (
                f"The context {context.name} is one of the browser's profiles, "
                "and cannot be closed."
            )
            raise UsageError(message, "`tab close` closes a tab, and `cookies clear` signs out.")
        tabs = context.tabs
        with keeping_session_cookies(browser, tabs):
            browser.live.contexts.dispose(context)
        message = f"Closed the context {context.name} with {counted(len(tabs), 'tab')}"
        active, said = choose_next_tab(browser)
        return Done(f"{message}; {said}.", name=context.name, activeTabId=active)
