"""`connect`: attaching to a browser that is running, or to a runtime such as Node."""

from collections.abc import Mapping

from cdp_repl.browser.allowed_domains import cannot_hold
from cdp_repl.browser.browser import Browser
from cdp_repl.browser.discover import ENABLE_DEBUGGING, detect_browsers, none_found, resolve_ws_url
from cdp_repl.browser.file_roots import model_roots
from cdp_repl.errors import ConnectError, Error, UsageError
from cdp_repl.startup.limits import Limits
from cdp_repl.startup.options import ConnectOptions, SessionOptions
from cdp_repl.startup.setup import Setup, leaving_on_failure
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import Deadline, current_deadline

DETECTED_TIMEOUT = 5


def connect(browser: Browser, options: ConnectOptions) -> str:
    """Attach to the browser and set it up. The result says what state was loaded."""
    if browser.allowed_domains:
        raise cannot_hold("a browser that is already running")
    browser.state(Limits).set_kinds(options.confirm_actions)
    options, before = options.resolved(), browser.targets
    setup = Setup(browser, options)
    given = {name for name, value in options.given().items() if value} - {"confirm_actions"}
    for_browser = sorted(name for name in given if hasattr(SessionOptions, name))
    with browser.starting():
        if options.takes_newest:
            _connect_to_newest(browser, options.timeout)
        else:
            address = resolve_ws_url(
                None if options.ws_url is None else str(options.ws_url),
                port=options.port,
                host=options.host,
                profile_dir=options.profile_dir,
                headers=options.headers,
                timeout=current_deadline(browser.settings.timeout).remaining,
                target=options.target,
            )
            connect_to(browser, address, options.headers or {})
        if browser.targets is not before:
            with leaving_on_failure(browser):
                if runtime := browser.runtime:
                    from cdp_repl.startup.runtimes import take_on

                    if for_browser:
                        raise runtime.refusal(f"--{for_browser[0].replace('_', '-')}")
                    return take_on(runtime)
                if options.target:
                    browser.use(browser.find_tab(options.target))
                return setup.apply()
    if for_browser:
        message = "The session already has this browser, without these options."
        raise UsageError(message, "Run `close` first, or use another --session.")
    if options.target:
        browser.use(browser.find_tab(options.target))
    return ""


def connect_to(browser: Browser, ws_url: str, headers: Mapping[str, str]) -> None:
    from cdp_repl.wire.websocket import WebSocket

    until = current_deadline(browser.settings.timeout)
    own_url = browser.process and browser.process.relay_url
    if browser.is_ours and browser.connected and ws_url in (own_url, browser.direct_url):
        return  # leaving our own browser would end it
    if browser.runtime:  # workerd drops both of two sockets
        browser.leave()

    def describe() -> tuple[str, Json]:
        from cdp_repl.browser.json_version import describe_runtime

        if model_roots.get():
            message = "This is a runtime such as Node, not a browser, and it can read any file."
            raise Error(
                message, "The user can allow that with `--allow files`.", code="not_allowed"
            )
        return describe_runtime(ws_url, headers, until.remaining)

    browser.adopt(WebSocket(ws_url, headers, until), ws_url, None, describe)


def _connect_to_newest(browser: Browser, timeout: float | None) -> None:
    """Take the first running browser that accepts, newest first."""
    from cdp_repl.wire.websocket import WebSocket

    failures: list[tuple[str, ConnectError]] = []
    for found in detect_browsers():
        if browser.connected and browser.process and found.ws_url == browser.process.relay_url:
            return  # leaving our own browser would end it
        left = current_deadline(browser.settings.timeout).remaining
        try:
            until = Deadline.after(min(timeout or DETECTED_TIMEOUT, round(left, 1)))
            socket = WebSocket(found.ws_url, {}, until)
        except ConnectError as error:
            failures.append((found.name, error))
        else:
            browser.adopt(socket, found.ws_url, None)
            return
    if waiting := [name for name, error in failures if error.code == "not_allowed"]:
        raise ConnectError(
            f"Found {' and '.join(waiting)}, but the connection was not allowed.",
            'Connect again and click Allow when the browser asks "Allow remote debugging?". '
            "`connect --timeout 60000` gives you a minute.",
            code="not_allowed",
        )
    if failures:
        names = " and ".join(name for name, _ in failures)
        message = f"{none_found().message} {names} left a port file, but no longer listens there."
        raise ConnectError(message, ENABLE_DEBUGGING, code="no_browser")
    raise none_found()
