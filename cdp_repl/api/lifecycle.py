"""Getting a browser, and letting go of it."""

import weakref
from collections.abc import Sequence
from contextlib import nullcontext
from functools import cached_property, partial
from typing import Annotated, Literal

from cdp_repl.browser.allowed_domains import ANY_HOST, cannot_hold
from cdp_repl.browser.browser import Browser
from cdp_repl.browser.discover import DetectedBrowser, detect_browsers, resolve_ws_url
from cdp_repl.browser.profiles import Profile, list_profiles
from cdp_repl.commands import Handle, Milliseconds, PathOrData, PythonOnly, Secret, verb
from cdp_repl.commands.confirmations import Confirmations
from cdp_repl.commands.parameters import NotForModels
from cdp_repl.errors import UsageError
from cdp_repl.features.network.proxy import Proxy
from cdp_repl.features.state.format import StateSource, omissions
from cdp_repl.features.state.restore import save_kept_state
from cdp_repl.files import StrPath
from cdp_repl.render import Column, Done, Table
from cdp_repl.startup.local_options import LocalOptions
from cdp_repl.startup.options import ColorScheme, Startup
from cdp_repl.text import counted, without_credentials
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import current_deadline, renewed_deadline


@verb("browsers", group="Session", does="read", local=True, profile="tabs", touches="vault")
def browsers() -> Table[DetectedBrowser]:
    """List the running browsers that have debugging on, newest first."""
    return detect_browsers()


@verb("profiles", group="State", does="read", local=True, touches="vault", replayed=False)
def profiles() -> Table[Profile]:
    """List the profiles of the browsers on this system, which --profile can copy."""
    columns = (Column("browser"), Column("directory", "key"), Column("name"), Column("path", "dim"))
    return Table(list_profiles(), columns, noun="profile")


class _Connected(Done):
    """Its data is made when asked for, as `wsUrl` may start the relay."""

    def __init__(self, message: str, browser: Browser) -> None:
        self.message = message
        self._browser, self._targets = browser, weakref.ref(browser.live)
        self._product, self._active = browser.product, browser.active.id if browser.active else None
        self._url = browser.direct_url

    @cached_property
    def data(self) -> Json:  # type: ignore[override]
        is_current = self._browser.targets is self._targets()
        url = without_credentials(self._url or (self._browser.ws_url if is_current else "") or "")
        return {"browser": self._product, "wsUrl": url, "activeTabId": self._active}


class Lifecycle(Handle):
    @verb(
        "connect",
        group="Navigate",
        does="change",
        does_with={"ws_url": "change", "state": "state", "init_script": "eval"},
        profile="tabs",
        touches="vault",
        replayed=False,
    )
    def connect(
        self,
        ws_url: Annotated[str | int | None, Secret] = None,
        *,
        port: Annotated[int | None, PythonOnly] = None,
        host: str = "127.0.0.1",
        profile_dir: StrPath | None = None,
        headers: Annotated[dict[str, str] | None, Secret] = None,
        timeout: Annotated[float | None, Milliseconds] = None,
        state: Annotated[StateSource | None, PathOrData] = None,
        restore: bool = False,
        init_script: Sequence[StrPath] = (),
        enable: Sequence[Literal["react-devtools"]] = (),
        user_agent: str | None = None,
        ignore_https_errors: bool = False,
        device: str | None = None,
        color_scheme: ColorScheme | None = None,
        confirm_actions: Annotated[Sequence[str], NotForModels] = (),
    ) -> Done:
        """Attach to a running browser; by default, the newest that accepts.

        The options from `state` on are those of `launch`.

        Args:
            ws_url: A port, or a ws://, wss:// or http:// URL.
            host: The host that a port is on.
            profile_dir: The profile folder of a browser that has debugging on.
            headers: HTTP headers for a remote browser.
            timeout: How long to wait, as for a click on Allow.
        """
        from cdp_repl.browser import start

        browser, before = self._browser, self._browser.targets
        if browser.allowed_domains:
            raise cannot_hold("a browser that is already running")
        browser.state(Confirmations).set_kinds(confirm_actions)
        startup = Startup(
            browser,
            state,
            restore,
            init_script,
            enable,
            user_agent,
            ignore_https_errors,
            device,
            color_scheme,
        )
        with browser.starting():
            if ws_url is None and port is None and profile_dir is None:
                start.connect_to_newest(browser, timeout)
            else:
                address = resolve_ws_url(
                    None if ws_url is None else str(ws_url),
                    port=port,
                    host=host,
                    profile_dir=profile_dir,
                    headers=headers,
                    timeout=current_deadline(browser.settings.timeout).remaining,
                )
                start.connect_to(browser, address, headers or {})
            if browser.targets is before:
                if any(startup.asked.values()) or state:
                    message = "The session already has this browser, without these options."
                    raise UsageError(message, "Run `close` first, or use another --session.")
                return self._report("Connected to")
            loaded = startup.apply()
            browser.started_with = startup.asked
        return self._report("Connected to", loaded)

    @verb(
        "launch",
        group="Session",
        does="change",
        does_with={"state": "state", "init_script": "eval"},
        profile="tabs",
        touches="vault",
    )
    def launch(
        self,
        *,
        headless: Annotated[bool | None, PythonOnly] = None,
        headed: bool = False,
        profile: StrPath | None = None,
        executable_path: Annotated[StrPath | None, NotForModels] = None,
        args: Annotated[Sequence[str], NotForModels] = (),
        engine: Literal["chrome", "lightpanda"] = "chrome",
        provider: str | None = None,
        proxy: Annotated[str | None, Secret] = None,
        proxy_bypass: str | None = None,
        state: Annotated[StateSource | None, PathOrData] = None,
        restore: bool = False,
        init_script: Sequence[StrPath] = (),
        enable: Sequence[Literal["react-devtools"]] = (),
        user_agent: str | None = None,
        ignore_https_errors: bool = False,
        device: str | None = None,
        color_scheme: ColorScheme | None = None,
        extension: Annotated[Sequence[StrPath], NotForModels] = (),
        download_path: StrPath | None = None,
        allowed_domains: Annotated[Sequence[str], NotForModels] = (),
        confirm_actions: Annotated[Sequence[str], NotForModels] = (),
    ) -> Done:
        """Start a browser of our own, which ends with the session.

        It is headless, unless `headed` is true or `headless` is false.

        Args:
            headed: Show the launched browser's window.
            profile: A folder in which the browser keeps its data; by default a temporary one.
                A name that `profiles` lists gets a copy of that profile.
            executable_path: The browser to launch; by default CDP_REPL_BROWSER, or one found.
            args: More flags for the browser, separated by commas.
            engine: Lightpanda is small and quick, but has one tab and draws nothing.
            provider: Rent the browser from a cloud; `plugin list` has the names.
            proxy: Send requests through it, as in http://user:password@host:8080.
            proxy_bypass: Hosts to reach without the proxy, separated by commas.
            state: A state file to start with.
            restore: Start with the state kept under the session's name, and keep it on closing.
            init_script: A JavaScript file to run in each document before its own scripts.
            enable: Put the hook that the `react` verbs need in each document.
            user_agent: The user agent that pages and servers are told.
            ignore_https_errors: Accept any certificate.
            device: Act as this phone or tablet; `devices` has the names.
            color_scheme: What pages are told that the user prefers.
            extension: The folder of an unpacked extension to load.
            download_path: The folder for the files that pages download.
            allowed_domains: The only hosts that pages and verbs may reach, as in
                example.com,*.example.org. It outlasts `close`, until another list or * is given.
            confirm_actions: What waits for a person: navigate, click, fill, interact, eval,
                download, upload, network, state, or a verb. It holds until `none` is given.
        """
        given = {name: value for name, value in locals().items() if name != "self"}
        self._browser.state(Confirmations).set_kinds(given.pop("confirm_actions"))
        from cdp_repl.api.sources import domains_to_hold, starter
        from cdp_repl.browser.launch import split_flags

        asked: Json = {"headed": headed, "profile": profile, "executable_path": executable_path}
        asked |= {"engine": engine, "provider": provider, "args": list(args)}
        asked |= {"proxy": proxy, "proxy_bypass": proxy_bypass}
        browser = self._browser
        headed = headed or headless is False
        startup = Startup(
            browser,
            state,
            restore,
            init_script,
            enable,
            user_agent,
            ignore_https_errors,
            device,
            color_scheme,
        )
        through = Proxy.from_options(proxy, proxy_bypass)
        flags = through.chromium_flags() if through else []
        local = LocalOptions(extension, download_path)
        if engine == "chrome" and provider is None:
            flags += startup.chromium_flags() + local.chromium_flags()
        elif any(local.asked.values()):
            raise UsageError("--extension and --download-path are for a Chromium on this machine.")
        elif through and engine == "lightpanda":
            raise UsageError("--proxy is for Chromium.", "Give Lightpanda's own flag in --args.")
        flags += split_flags(args)
        domains = domains_to_hold(browser, allowed_domains, engine, provider, flags)
        flags += domains.chromium_flags() if domains else []
        asked["allowed_domains"] = domains.patterns if domains else [ANY_HOST]
        start = starter(browser, engine, provider, headed, profile, executable_path, flags)
        with browser.starting():
            if browser.is_ours and browser.connected:
                hint = "Run `close` first; its tabs and logins go with it."
                raise UsageError("This session has already launched a browser.", hint)
            start()
            browser.allowed_domains = domains
            local.apply(browser)
            with renewed_deadline() if provider else nullcontext():  # renting may take minutes
                loaded = startup.apply(through)
            browser.started_with = asked | startup.asked | local.asked
            if provider is None:
                browser.relauncher = partial(Lifecycle(browser).launch, **given)
        return self._report("Launched", loaded)

    @verb(
        "close",
        "quit",
        "exit",
        group="Navigate",
        does="change",
        replayed=False,
        brief="Let go of the browser.",
    )
    def close(self) -> Done:
        """Let go of the browser. Only one that we launched is ended."""
        browser = self._browser
        browser.cancel_starts()
        product, ours, connected = browser.product, browser.is_ours, browser.connected
        try:
            kept = save_kept_state(browser)
        finally:
            browser.leave()
        if not connected:
            return Done("No browser was connected.", closed=False)
        said = (
            f"Closed {product}."
            if ours
            else f"Disconnected from {product}, which is still running."
        )
        if kept:
            said += f" Its state is kept in {kept.file}.{omissions(kept.left_out)}"
        return Done(said, closed=ours)

    @verb("disconnect", group="Session", does="change")
    def disconnect(self) -> Done:
        """The same as `close`: it never ends a browser that we did not start."""
        return self.close()

    def _report(self, what: str, more: str = "") -> Done:
        browser = self._browser
        active = browser.active.id if browser.active else None
        tabs = counted(len(browser.tabs), "tab")
        message = f"{what} {browser.product}: {tabs}, {active or 'none'} active. {more}".strip()
        return _Connected(message, browser)
