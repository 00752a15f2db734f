"""Getting a browser from a provider."""

from cdp_repl.browser.browser import Browser
from cdp_repl.browser.discover import resolve_ws_url
from cdp_repl.errors import ConnectError, NotConnected
from cdp_repl.providers.catalog import LIMIT_VARIABLE, rental_after_refusal, rental_from
from cdp_repl.providers.rental import Rental
from cdp_repl.startup.connecting import connect_to
from cdp_repl.wire.deadline import Deadline, current_deadline, renewed_deadline

_RENTING_TIMEOUT = 300  # seconds, in place of the default: a provider may have Chrome to install


def rent(browser: Browser, provider: str) -> None:
    lasts = ""
    try:
        _connect(browser, rental := rental_from(provider))
    except ConnectError as refusal:
        if not (second := rental_after_refusal(provider, refusal)):
            raise
        _connect(browser, rental := second)
        lasts = " The service may have ended it at the time limit of your plan."
    connection = browser.live.connection
    again = f"`launch --provider {provider}` gets a new browser, without this one's tabs."
    connection.lost_hint = again + lasts
    if rental.limit:
        connection.lost_hint += f" A rental lasts {rental.limit} s; {LIMIT_VARIABLE} sets that."
        message = f"The rental of the browser from {provider} has run out."
        expired = NotConnected(message, connection.lost_hint, code="connection_lost")
        rental.on_expiry = lambda: connection.close(expired)


def _connect(browser: Browser, rental: Rental) -> None:
    until = current_deadline(browser.settings.timeout)
    if until.is_default:
        until = Deadline.after(max(until.seconds, _RENTING_TIMEOUT))
    remote = rental.begin(until)
    try:
        with renewed_deadline():
            headers, left = dict(remote.headers), current_deadline(browser.settings.timeout)
            address = resolve_ws_url(remote.url, headers=headers, timeout=left.remaining)
            connect_to(browser, address, headers)
        browser.release = rental.release
    except BaseException:
        rental.release()
        raise
