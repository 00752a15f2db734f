"""The proxy that the environment or the system names, for connections that we make ourselves."""

import http.client
import ipaddress
import socket
from contextlib import suppress
from urllib.parse import SplitResult, unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

from cdp_repl.urls import basic_authorization, is_loopback

# Names are always resolved by the proxy: a machine behind one often has no other resolver.
_SCHEMES = {"http": "http", "https": "https", "socks4": "socks4a", "socks4a": "socks4a"}
_SCHEMES |= dict.fromkeys(("socks", "socks5", "socks5h"), "socks5h")


def proxy_for(scheme: str, host: str, port: int) -> SplitResult | None:
    """The proxy for an http or https server, if any. Raises OSError for one that is not valid."""
    if is_loopback(host):
        return None
    proxies = getproxies()
    variable = scheme if scheme in proxies else "all"
    address = proxies.get(variable, "").strip()
    if not address or proxy_bypass(f"{host}:{port}"):
        return None
    if any(_covers(entry, host) for entry in proxies.get("no", "").replace(",", " ").split()):
        return None
    with suppress(ValueError, KeyError):
        proxy = urlsplit(address if "://" in address else f"http://{address}")
        if proxy.hostname and proxy.port != 0:
            return proxy._replace(scheme=_SCHEMES[proxy.scheme])
    raise OSError(f"{variable.upper()}_PROXY is not the address of an HTTP or SOCKS proxy")


def login_headers(proxy: SplitResult) -> dict[str, str]:
    return {"Proxy-Authorization": login} if (login := basic_authorization(proxy)) else {}


def socks_login(proxy: SplitResult) -> tuple[str | None, str | None]:
    return unquote(proxy.username or "") or None, unquote(proxy.password or "") or None


def open_tunnel(proxy: SplitResult, host: str, port: int, timeout: float) -> socket.socket:
    """A bare socket to a server, through a proxy. Raises OSError.

    websockets makes tunnels only inside its `connect`, which keeps the socket for its own thread.
    """
    connected: socket.socket
    if proxy.scheme.startswith("socks"):
        import socks  # type: ignore[import-untyped]

        kind = socks.SOCKS5 if proxy.scheme == "socks5h" else socks.SOCKS4
        by = kind, proxy.hostname, proxy.port, True, *socks_login(proxy)
        connected = socks.create_connection((host, port), timeout, None, *by)
        return connected
    if proxy.scheme == "https":  # a socket cannot have TLS inside TLS
        raise OSError("an https:// proxy cannot carry a browser's connection")
    tunnel = http.client.HTTPConnection(proxy.hostname or "", proxy.port or 80, timeout=timeout)
    tunnel.set_tunnel(host, port, login_headers(proxy))
    try:
        tunnel.connect()
    except http.client.HTTPException:
        raise OSError("its answer is not HTTP") from None
    connected = tunnel.sock
    return connected


def _covers(entry: str, host: str) -> bool:
    """The forms in NO_PROXY that Python does not know: `*.corp.test`, `[::1]` and `10.0.0.0/8`."""
    try:
        return ipaddress.ip_address(host) in ipaddress.ip_network(entry.strip("[]"), strict=False)
    except ValueError:
        return entry.startswith("*") and host.endswith(entry[1:].lower())
