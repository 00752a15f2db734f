"""What a session does to a browser as soon as it has one, whether launched or connected to."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, get_args

from cdp_repl.browser import lightpanda
from cdp_repl.browser.browser import Browser
from cdp_repl.browser.download_folder import name_downloads
from cdp_repl.browser.overrides import Command
from cdp_repl.browser.tab import Tab
from cdp_repl.commands.confirmations import Confirmations
from cdp_repl.devtools.console import record_console
from cdp_repl.devtools.react import install_hook
from cdp_repl.devtools.sources.stacks import install_stack_mapping
from cdp_repl.errors import UsageError
from cdp_repl.features.emulation.conditions import (
    StartingUserAgent,
    install_emulation,
    start_with_conditions,
)
from cdp_repl.features.every_document import add_to_every_document, document_commands
from cdp_repl.features.network.headers import checked_headers
from cdp_repl.features.network.intercept import install_interception, set_proxy
from cdp_repl.features.network.proxy import Proxy
from cdp_repl.features.network.record import record_requests
from cdp_repl.features.state import transfer
from cdp_repl.features.state.format import StateSource, read_state
from cdp_repl.features.state.mirror import Mirror, mirror_storage
from cdp_repl.features.state.restore import Keeper, kept_file, read_kept, save_kept_state
from cdp_repl.features.state.visits import track_origins
from cdp_repl.files import StrPath, read_text
from cdp_repl.page.dom.locate import Target, parse_target
from cdp_repl.testing.export import note_actions
from cdp_repl.wire.connection import Json

ColorScheme = Literal["dark", "light", "no-preference"]


def install_features(browser: Browser) -> None:
    """Put on a new session the hooks that must be there before its first tab."""
    record_console(browser)
    install_stack_mapping(browser)
    record_requests(browser)
    note_actions(browser)
    install_emulation(browser)
    install_interception(browser)
    browser.overrides.settings.append(document_commands)
    name_downloads(browser)
    track_origins(browser)
    mirror_storage(browser)
    browser.state(Confirmations).describe_target = _described
    browser.leave_hooks.append(lambda: save_kept_state(browser))


def _described(tab: Tab, target: Target) -> str:
    """A ref that is stale fails here, before a person is asked about it."""
    return str(parse_target(tab, target))


class Startup:
    """The options of one `launch` or `connect`. Making it reads its files, before any browser.

    Attributes:
        asked: The options as they were given.
    """

    def __init__(
        self,
        browser: Browser,
        state: StateSource | None,
        restore: bool,
        init_script: Sequence[StrPath] | StrPath,
        enable: Sequence[str],
        user_agent: str | None,
        ignore_https_errors: bool,
        device: str | None,
        color_scheme: str | None,
    ) -> None:
        paths, self._enable = _several(init_script), _several(enable)
        self.asked: Json = {
            "state": None if isinstance(state, Mapping) else state,
            "restore": restore,
            "init_script": paths,
            "enable": self._enable,
            "user_agent": user_agent,
            "ignore_https_errors": ignore_https_errors,
            "device": device,
            "color_scheme": color_scheme,
        }
        if set(self._enable) - {"react-devtools"}:
            raise UsageError("--enable must be react-devtools.")
        self._browser = browser
        self._scripts = [read_text(path) for path in paths]
        self._user_agent = user_agent and checked_headers({"User-Agent": user_agent})["User-Agent"]
        self._ignore_https_errors = ignore_https_errors
        self._conditions = _conditions(device, color_scheme, self._user_agent)
        self._kept_file = kept_file(browser.settings.name) if restore else None
        self._state = None if state is None else read_state(state)
        if self._kept_file:
            read_kept(self._kept_file)

    def chromium_flags(self) -> list[str]:
        """For a browser that we launch: these also reach service workers, which commands do not."""
        flags = [f"--user-agent={self._user_agent}"] if self._user_agent else []
        return flags + ["--ignore-certificate-errors"] * self._ignore_https_errors

    def apply(self, proxy: Proxy | None = None) -> str:
        """Set up the browser that was just got, or let go of it: half set up, it would mislead."""
        browser = self._browser
        try:
            browser.live.state(StartingUserAgent).value = self._user_agent
            if self._conditions and browser.is_lightpanda:
                raise lightpanda.refusal(
                    "--device or --color-scheme", lightpanda.LACKS["emulation"]
                )
            start_with_conditions(browser.live, self._conditions)
            if proxy:
                set_proxy(browser.live, proxy.login)
            if self._enable:
                install_hook(browser)
            add_to_every_document(browser, self._commands())  # which applies the above too
            return self._load_states()
        except BaseException:
            browser.leave()
            raise

    def _load_states(self) -> str:
        browser = self._browser
        # Read again: the browser that this one replaced may just have saved it.
        kept = read_kept(self._kept_file) if self._kept_file else None
        said = []
        default = browser.live.contexts.default
        if self._kept_file:
            is_empty = bool(browser.process and browser.process.has_temporary_profile)
            default.state(Mirror).start(default, is_empty=is_empty)
        if kept:
            said.append(transfer.apply(default, default.current_tab, kept, lazily=default.is_ours))
        if self._state:
            said.append(transfer.apply(browser.active_context, browser.active, self._state))
        if self._kept_file:
            browser.live.state(Keeper).start(self._kept_file)
        return " ".join(said)

    def _commands(self) -> list[Command]:
        add_script = "Page.addScriptToEvaluateOnNewDocument"
        commands = [Command(add_script, {"source": source}) for source in self._scripts]
        if self._ignore_https_errors:
            commands.append(Command("Security.setIgnoreCertificateErrors", {"ignore": True}))
        return commands


def _conditions(device: str | None, scheme: str | None, user_agent: str | None) -> Json:
    if scheme not in (None, *get_args(ColorScheme)):
        raise UsageError("--color-scheme must be dark, light or no-preference.")
    conditions: Json = {"media": (scheme,)} if scheme else {}
    if device is not None:
        from cdp_repl.features.emulation.devices import find_device

        found = find_device(device)
        viewport = found.width, found.height, found.scale
        conditions |= {"device": found.name, "viewport": viewport, "user_agent": user_agent}
    return conditions


def _several(given: object) -> list[Any]:
    return list(given) if isinstance(given, list | tuple) else [given]
