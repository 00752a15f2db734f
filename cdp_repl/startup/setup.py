"""Applying a session's options to the browser that it has just got."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cdp_repl.browser import lightpanda
from cdp_repl.browser.browser import Browser
from cdp_repl.browser.overrides import Command
from cdp_repl.features.emulation.conditions import StartingUserAgent, start_with_conditions
from cdp_repl.features.every_document import add_to_every_document
from cdp_repl.features.network.headers import checked_headers
from cdp_repl.features.state import transfer
from cdp_repl.features.state.format import read_state
from cdp_repl.features.state.mirror import Mirror
from cdp_repl.features.state.restore import Autosaver, kept_file, read_kept
from cdp_repl.files import read_text
from cdp_repl.startup.options import SessionOptions, StartedWith
from cdp_repl.wire.connection import Json


@contextmanager
def leaving_on_failure(browser: Browser) -> Iterator[None]:
    """Around setting up a browser. Half set up, it would mislead."""
    try:
        yield
    except BaseException:
        browser.leave()
        raise


class Setup:
    """For one `launch` or `connect`. Making it reads the options' files, before any browser."""

    def __init__(self, browser: Browser, options: SessionOptions) -> None:
        self._browser, self._options = browser, options
        self._scripts = [read_text(path) for path in options.init_script]
        agent = options.user_agent
        self._user_agent = agent and checked_headers({"User-Agent": agent})["User-Agent"]
        self._conditions = _conditions(options, self._user_agent)
        self._state = None if options.state is None else read_state(options.state)
        self._kept_file = _file_to_restore(browser) if options.restore else None
        if self._kept_file:
            read_kept(self._kept_file)

    def chromium_flags(self) -> list[str]:
        """For a browser that we launch: these also reach service workers, which commands do not."""
        flags = [f"--user-agent={self._user_agent}"] if self._user_agent else []
        if self._options.ignore_https_errors:
            flags.append("--ignore-certificate-errors")
        return flags

    def apply(self) -> str:
        """Set up the browser, and say what state was loaded."""
        browser = self._browser
        browser.live.state(StartedWith).options = self._options
        browser.live.state(StartingUserAgent).value = self._user_agent
        if self._conditions and browser.is_lightpanda:
            raise lightpanda.refusal("--device or --color-scheme", lightpanda.LACKS["emulation"])
        start_with_conditions(browser.live, self._conditions)
        if self._options.enable:
            from cdp_repl.devtools.react import install_hook

            install_hook(browser)
        add_to_every_document(browser, self._commands())  # which applies the above too
        return self._load_states()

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
            browser.live.state(Autosaver).start(self._kept_file, kept)
        return " ".join(said)

    def _commands(self) -> list[Command]:
        add_script = "Page.addScriptToEvaluateOnNewDocument"
        commands = [Command(add_script, {"source": source}) for source in self._scripts]
        if self._options.ignore_https_errors:
            commands.append(Command("Security.setIgnoreCertificateErrors", {"ignore": True}))
        return commands


def _file_to_restore(browser: Browser) -> Path:
    """After a crash it is the same file, though a bridge may have renamed the session since."""
    lost = None if browser.connected else browser.targets
    return (lost and lost.state(Autosaver).file) or kept_file(browser.settings.name)


def _conditions(options: SessionOptions, user_agent: str | None) -> Json:
    conditions: Json = {"media": (options.color_scheme,)} if options.color_scheme else {}
    if options.device is not None:
        from cdp_repl.features.emulation.devices import find_device

        found = find_device(options.device)
        viewport = found.width, found.height, found.scale
        conditions |= {"device": found.name, "viewport": viewport, "user_agent": user_agent}
    return conditions
