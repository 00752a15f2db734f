"""Web origins: the unit by which storage and passwords are kept apart."""

import re
from urllib.parse import urlsplit

from cdp_repl.errors import UsageError
from cdp_repl.page.verbs.navigation import full_url
from cdp_repl.text import quoted, shortened, without_credentials

_DEFAULT_PORTS = {"http": 80, "https": 443}


def web_origin(url: str) -> str | None:
    """The origin of an http or https URL, spelled as a browser does; None for any other."""
    try:
        parts = urlsplit(url)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        return None
    if parts.scheme not in _DEFAULT_PORTS or not host:
        return None
    host = f"[{host}]" if ":" in host else host
    suffix = "" if port in (None, _DEFAULT_PORTS[parts.scheme]) else f":{port}"
    return f"{parts.scheme}://{host}{suffix}"


def origin_of(address: str) -> str:
    """The origin of an address that a user typed."""
    if origin := web_origin(full_url(address)):
        return origin
    shown = quoted(shortened(without_credentials(address), 80))
    raise UsageError(f"{shown} is not a web address.", "Give one such as https://example.com.")


def host_of(address: str) -> str:
    """The host in an address, as cookies name it."""
    return re.sub(r"^\w+://|:\d+$", "", origin_of(address))
