"""Where `launch` gets its browser: Chromium, Lightpanda or a provider."""

from collections.abc import Callable, Sequence
from pathlib import Path

from cdp_repl.browser import allowed_domains, launch, lightpanda, prelaunch, start
from cdp_repl.browser.allowed_domains import AllowedDomains
from cdp_repl.browser.browser import Browser
from cdp_repl.browser.discover import resolve_ws_url
from cdp_repl.browser.executable import find_executable
from cdp_repl.browser.process import BrowserProcess
from cdp_repl.browser.profiles import named_profile
from cdp_repl.errors import NotConnected, UsageError
from cdp_repl.files import StrPath, user_path
from cdp_repl.text import quoted
from cdp_repl.wire.deadline import Deadline, current_deadline, renewed_deadline

_RENTING_TIMEOUT = 300  # seconds, in place of the default: a provider may have Chrome to install


def starter(
    browser: Browser,
    engine: str,
    provider: str | None,
    headed: bool,
    profile: StrPath | None,
    executable: StrPath | None,
    flags: Sequence[str],
) -> Callable[[], None]:
    """Check the options, and give the function that gets the browser."""
    if engine not in ("chrome", "lightpanda"):
        raise UsageError(f"There is no engine {quoted(engine)}.", "It is chrome or lightpanda.")
    if provider is not None:
        if engine != "chrome" or headed or profile or executable or flags:
            message = "A provider starts its own browser, so flags for a local one do nothing."
            raise UsageError(message, "Leave them out, and see the provider's own settings.")
        return lambda: _borrow(browser, provider)
    if engine == "lightpanda":
        if headed or profile:
            raise lightpanda.refusal("--headed or --profile", "has no window and no profile")
        program = find_executable(str(executable)) if executable else lightpanda.find_program()
        command = lightpanda.command(program, flags)
        return lambda: start.launch(
            browser, BrowserProcess(command, lightpanda.ENDPOINT, lightpanda.ENVIRONMENT)
        )
    if headed and not launch.has_display():
        hint = "Leave out --headed; `view` shows the page of a headless browser."
        raise UsageError("There is no display to show a browser on.", hint)
    program = find_executable(str(executable or browser.settings.browser or ""))
    if profile and (original := named_profile(profile)):

        def on_copy(scratch: Path) -> list[str]:
            original.copy_to(scratch)
            return launch.chromium_command(program, scratch, not headed, flags)(scratch)

        return lambda: start.launch(browser, BrowserProcess(on_copy))
    folder = user_path(profile) if profile else None
    command = launch.chromium_command(program, folder, not headed, flags)
    return lambda: start.launch(browser, prelaunch.process_for(command))


def domains_to_hold(
    browser: Browser, given: Sequence[str], engine: str, provider: str | None, flags: Sequence[str]
) -> AllowedDomains | None:
    """The list that was given, or else the session's. Refuses a launch that it would not bind."""
    if allowed_domains.split_list(given) == [allowed_domains.ANY_HOST]:
        return None
    # An empty list is refused: it must not mean every host.
    domains = browser.allowed_domains if given == () else AllowedDomains(given)
    if domains:
        if provider is not None or engine != "chrome":
            raise allowed_domains.cannot_hold("--provider" if provider else f"--engine {engine}")
        allowed_domains.check_flags(flags)
    return domains


def _borrow(browser: Browser, provider: str) -> None:
    from cdp_repl.providers.catalog import LIMIT_VARIABLE, rental_from

    rental, until = rental_from(provider), current_deadline(browser.settings.timeout)
    if until.is_default:
        until = Deadline.after(max(until.seconds, _RENTING_TIMEOUT))
    remote = rental.begin(until)
    try:
        with renewed_deadline():
            headers, left = dict(remote.headers), current_deadline(browser.settings.timeout)
            address = resolve_ws_url(remote.url, headers=headers, timeout=left.remaining)
            start.connect_to(browser, address, headers)
        browser.release = rental.release
    except BaseException:
        rental.release()
        raise
    connection = browser.live.connection
    again = f"`launch --provider {provider}` gets a new browser, without this one's tabs."
    connection.lost_hint = again
    if rental.limit:
        connection.lost_hint += f" A rental lasts {rental.limit} s; {LIMIT_VARIABLE} sets that."
        message = f"The rental of the browser from {provider} has run out."
        expired = NotConnected(message, connection.lost_hint, code="connection_lost")
        rental.on_expiry = lambda: connection.close(expired)
