"""The HTTP client for what is fetched without a browser. It is slow to import."""

import ssl
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager

import httpx

from cdp_repl.version import __version__

_LOOPBACK = ("localhost", "*.localhost", "127.0.0.1", "[::1]")


@contextmanager
def http_get(
    url: str,
    timeout: float,
    headers: Mapping[str, str],
    check: Callable[[httpx.Request], object] | None = None,
) -> Iterator[httpx.Response]:
    """The response after any redirects, with its body unread.

    It trusts the system's certificates and obeys the proxy variables. `check` may refuse a
    request by raising, and sees each redirect too.
    """
    with httpx.Client(
        headers={"User-Agent": f"cdp-repl/{__version__}", **headers},
        timeout=timeout,
        verify=ssl.create_default_context(),
        event_hooks={"request": [check] if check else []},
        mounts={f"all://{host}": None for host in _LOOPBACK},
    ) as client:
        request = client.build_request("GET", url)
        # With `follow_redirects`, httpx reads each redirect's body, however long it is.
        for _ in range(client.max_redirects + 1):
            with closing(client.send(request, stream=True)) as response:
                if response.next_request:
                    request = response.next_request
                    continue
                if "," in response.headers.get("Content-Encoding", ""):
                    # One piece of it could unpack to more than the memory holds.
                    raise httpx.DecodingError("it is compressed more than once")
                yield response
                return
    raise httpx.TooManyRedirects("too many redirects")
