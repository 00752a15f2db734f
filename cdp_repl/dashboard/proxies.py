"""The addresses at which reverse proxies serve the dashboard."""

import re
from urllib.parse import urlsplit

from cdp_repl.errors import UsageError
from cdp_repl.text import quoted, without_credentials

_ADDRESS = re.compile(
    r"(?P<scheme>https?)://(?P<host>[a-z\d._-]+|\[[a-f\d:]+\])(:(?P<port>\d{1,5}))?"
    r"(?P<path>/[^\s?#]*)?",
    re.IGNORECASE | re.ASCII,
)
_USUAL_PORTS = {"http": "80", "https": "443"}


def parse_addresses(text: str) -> list[str]:
    """The addresses in a list with commas, each with its origin as a browser writes it."""
    return [_normalized(each.strip()) for each in text.split(",") if each.strip()]


def _normalized(address: str) -> str:
    if not (found := _ADDRESS.fullmatch(address)):
        hint = "Give a scheme and a whole host name, as in https://ops.example, and any path."
        raise UsageError(f"{quoted(without_credentials(address))} is not an origin.", hint)
    scheme = found["scheme"].lower()
    port = "" if found["port"] in (None, _USUAL_PORTS[scheme]) else f":{found['port']}"
    return f"{scheme}://{found['host'].lower()}{port}{(found['path'] or '').rstrip('/')}/"


def origin_of(address: str) -> str:
    parts = urlsplit(address)
    return f"{parts.scheme}://{parts.netloc}"
