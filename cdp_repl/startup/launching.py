"""`launch`: getting a browser of our own from Chromium, Lightpanda or a provider."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from cdp_repl.browser import allowed_domains, lightpanda
from cdp_repl.browser.allowed_domains import AllowedDomains
from cdp_repl.browser.browser import Browser
from cdp_repl.browser.download_folder import DownloadFolder
from cdp_repl.browser.executable import find_executable, find_headless_shell
from cdp_repl.browser.process import BrowserProcess
from cdp_repl.errors import CDPError, ConnectError, Error, UsageError
from cdp_repl.features.network.intercept import set_proxy
from cdp_repl.features.network.proxy import Proxy
from cdp_repl.features.state.restore import Autosaver
from cdp_repl.startup import chromium, prelaunch
from cdp_repl.startup.limits import Limits
from cdp_repl.startup.options import LaunchOptions
from cdp_repl.startup.profiles import named_profile
from cdp_repl.startup.setup import Setup, leaving_on_failure
from cdp_repl.startup.window import fit_window
from cdp_repl.wire.deadline import current_deadline, renewed_deadline


def launch(browser: Browser, options: LaunchOptions, launch_verb: Callable[..., object]) -> str:
    """Check all options, get the browser and set it up. The result says what state was loaded.

    Args:
        launch_verb: Is called with the resolved options if the browser has to be launched again.
    """
    limits = browser.state(Limits)
    limits.set_kinds(options.confirm_actions)
    options = options.resolved()
    if _is_local_chromium(options) and not options.executable_path:
        options = replace(options, executable_path=_find_program(browser, options))
    setup, proxy = Setup(browser, options), Proxy.from_options(options.proxy, options.proxy_bypass)
    flags = _flags(options, setup, proxy)
    domains = _domains(browser, options, flags)
    start = _starter(browser, options, flags + (domains.chromium_flags() if domains else []))
    with browser.starting():
        if browser.is_ours and browser.connected:
            hint = "Run `close` first. That browser's tabs and logins will be lost."
            raise UsageError("This session has already launched a browser.", hint)
        start()
        # Renting may have taken minutes.
        with leaving_on_failure(browser), renewed_deadline() if options.provider else nullcontext():
            limits.set_domains(domains)
            _load_extensions(browser, options)
            _direct_downloads(browser, options)
            if proxy:
                set_proxy(browser.live, proxy.login)
            loaded = setup.apply()
        if options.provider is None:
            browser.relauncher = _relauncher(browser, options, launch_verb)
    return loaded


def _relauncher(
    browser: Browser, options: LaunchOptions, launch_verb: Callable[..., object]
) -> Callable[[], object]:
    autosaver = browser.live.state(Autosaver)

    def relaunch() -> object:
        # The session has its limits, and a starting state must not replace a newer login.
        state = None if autosaver.has_saved else options.state
        again = replace(options, allowed_domains=(), confirm_actions=(), state=state)
        return launch_verb(**again.given())

    return relaunch


def _is_local_chromium(options: LaunchOptions) -> bool:
    return options.engine != "lightpanda" and options.provider is None


def _find_program(browser: Browser, options: LaunchOptions) -> str:
    if options.engine == "chrome":
        return find_executable(browser.settings.browser)
    if program := find_headless_shell():
        return program
    hint = "Run `cdp-repl install --headless-shell`, or install Debian's chromium-headless-shell."
    raise ConnectError("Chrome's headless shell is not installed.", hint, code="no_executable")


def _flags(options: LaunchOptions, setup: Setup, proxy: Proxy | None) -> list[str]:
    flags = proxy.chromium_flags() if proxy else []
    if _is_local_chromium(options):
        flags += setup.chromium_flags()
    elif options.extension or options.download_path:
        raise UsageError("--extension and --download-path are for a Chromium on this machine.")
    elif proxy and options.engine == "lightpanda":
        raise UsageError("--proxy is for Chromium.", "Give Lightpanda's own flag in --args.")
    for folder in options.extension:
        if not Path(folder, "manifest.json").is_file():
            hint = "Give the folder of an unpacked extension; unzip a .crx or .zip first."
            raise UsageError(f"There is no manifest.json in {folder}.", hint)
    if options.extension:
        flags.append("--enable-unsafe-extension-debugging")
    return [*flags, *options.args]


def _domains(
    browser: Browser, options: LaunchOptions, flags: Sequence[str]
) -> AllowedDomains | None:
    """The list that was given, or else the session's. Refuses a launch that it would not bind."""
    domains = browser.state(Limits).domains_after(options.allowed_domains)
    if domains:
        if not _is_local_chromium(options):
            what = "--provider" if options.provider else f"--engine {options.engine}"
            raise allowed_domains.cannot_hold(what)
        allowed_domains.check_flags(flags)
    return domains


def _starter(browser: Browser, options: LaunchOptions, flags: Sequence[str]) -> Callable[[], None]:
    """Check the options, and give the function that gets the browser."""
    headed, profile, program = options.headed, options.profile, str(options.executable_path or "")
    if (provider := options.provider) is not None:
        from cdp_repl.startup.renting import rent

        if options.engine != "chrome" or headed or profile or program or flags:
            message = "A provider starts its own browser, so flags for a local one have no effect."
            raise UsageError(message, "Leave them out, and see the provider's own settings.")
        return lambda: rent(browser, provider)
    if options.engine == "lightpanda":
        if headed or profile:
            raise lightpanda.refusal("--headed or --profile", "has no window and no profile")
        command = lightpanda.command(program or lightpanda.find_program(), flags)
        return lambda: _adopt(
            browser, BrowserProcess(command, lightpanda.ENDPOINT, lightpanda.ENVIRONMENT)
        )
    if options.engine == "headless-shell" and (headed or options.extension):
        raise UsageError("The headless shell has no windows or extensions.", "Leave out --engine.")
    if headed and not chromium.has_display():
        hint = "Leave out --headed; `view` shows the page of a headless browser."
        raise UsageError("There is no display to show a browser on.", hint)
    if profile and (original := named_profile(profile)):

        def on_copy(scratch: Path) -> list[str]:
            original.copy_to(scratch)
            return chromium.command(program, scratch, not headed, flags)(scratch)

        return lambda: _adopt(browser, BrowserProcess(on_copy))
    command = chromium.command(program, Path(profile) if profile else None, not headed, flags)
    return lambda: _adopt(browser, prelaunch.process_for(command))


def _adopt(browser: Browser, process: BrowserProcess) -> None:
    try:
        browser.adopt(*process.connect(current_deadline(browser.settings.timeout)), process)
        process.announce_in_profile(browser.live.connection)
        fit_window(browser)
    except BaseException:
        process.stop()
        raise


def _load_extensions(browser: Browser, options: LaunchOptions) -> None:
    # By a command, as Chrome ignores --load-extension, and that flag reports no failure.
    for folder in options.extension:
        try:
            path = str(Path(folder).resolve())
            browser.live.connection.root.call("Extensions.loadUnpacked", {"path": path})
        except CDPError as refusal:
            message = f"The browser did not load the extension in {folder}. {refusal.message}"
            raise Error(message, code="launch_failed") from None


def _direct_downloads(browser: Browser, options: LaunchOptions) -> None:
    if not options.download_path:
        return
    path = Path(options.download_path)
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        message = f"Cannot make the folder {path}: {error.strerror}."
        raise Error(message, "Choose another --download-path.", code="file") from None
    folder = browser.live.state(DownloadFolder)
    folder.path = path
    browser.live.control.call("Browser.setDownloadBehavior", folder.behavior)
