"""The HTTP client for what is fetched without a browser. It is slow to import."""

import ssl
from collections.abc import Mapping

import httpx

from cdp_repl.version import __version__

_LOOPBACK = ("localhost", "*.localhost", "127.0.0.1", "[::1]")


def http_client(timeout: float, headers: Mapping[str, str]) -> httpx.Client:
    """It follows redirects, trusts the system's certificates and obeys the proxy variables."""
    return httpx.Client(
        headers={"User-Agent": f"cdp-repl/{__version__}", **headers},
        timeout=timeout,
        follow_redirects=True,
        verify=ssl.create_default_context(),
        mounts={f"all://{host}": None for host in _LOOPBACK},
    )
