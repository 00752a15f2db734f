"""The HTTP GET for all that is fetched without a browser. Every failure is an OSError."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.parse import SplitResult

import urllib3
from urllib3.exceptions import HTTPError, ProtocolError

from cdp_repl.system_proxy import login_headers, proxy_for, socks_login
from cdp_repl.urls import REDIRECTS, basic_authorization, parse_url, web_origin
from cdp_repl.version import __version__

_MAX_REDIRECTS = 20


class BadRedirect(OSError):
    """The redirects lead to no page."""


class CutShort(OSError):
    """The connection ended before the body did."""


@dataclass(frozen=True)
class HttpResponse:
    """A response whose body is unread. Its URL has no login or fragment."""

    url: str
    raw: urllib3.BaseHTTPResponse

    @property
    def status(self) -> int:
        return self.raw.status

    @property
    def headers(self) -> Mapping[str, str]:
        """By name, in any case."""
        return self.raw.headers

    @property
    def announced_size(self) -> int:
        return self.raw.length_remaining or 0

    def chunks(self) -> Iterator[bytes]:
        """The body as it arrives, unpacked, in pieces of a bounded size."""
        if "," in self.headers.get("Content-Encoding", ""):
            raise OSError("it is compressed more than once")
        try:
            while chunk := self.raw.read1(2**16, decode_content=True):
                yield chunk
        except ProtocolError:
            raise CutShort("the connection ended before the body did") from None
        except HTTPError as error:
            raise OSError(_cause(error)) from None

    def start(self, size: int) -> bytes:
        """The body, or its first `size` bytes."""
        body = b""
        for chunk in self.chunks():
            if len(body := body + chunk) >= size:
                break
        return body[:size]


@contextmanager
def http_get(
    url: str,
    timeout: float,
    headers: Mapping[str, str],
    check_host: Callable[[str], object] | None = None,
) -> Iterator[HttpResponse]:
    """The response after any redirects. `check_host` may refuse each step by raising.

    A login in the URL goes to that origin alone, and cookies last until the last step.
    """
    from http.cookiejar import CookieJar
    from urllib.request import Request

    asked = step = parse_url(url)
    if not asked or not web_origin(url):
        raise OSError("that is not a valid http or https URL")
    login, cookies = basic_authorization(asked), CookieJar()
    for _ in range(_MAX_REDIRECTS + 1):
        if not step or not web_origin(step.href):
            raise BadRedirect("it redirects, with no http or https address to go on to")
        if check_host:
            check_host(step.hostname.strip("[]"))
        request = Request(step.origin + step.pathname + step.search, headers=dict(headers))
        if login and step.origin == asked.origin:
            request.add_header("Authorization", login)
        cookies.add_cookie_header(request)
        with get_once(step.href, timeout, dict(request.header_items())) as response:
            if response.status not in REDIRECTS or "Location" not in response.headers:
                yield response
                return
            cookies.extract_cookies(response.raw, request)  # type: ignore[arg-type]
            # http.client reads headers as Latin-1, and browsers read this one as UTF-8.
            location = response.headers["Location"].encode("latin-1").decode(errors="replace")
            step = parse_url(location, response.url)
    raise BadRedirect("too many redirects")


@contextmanager
def get_once(
    url: str, timeout: float, headers: Mapping[str, str], *, direct: bool = False
) -> Iterator[HttpResponse]:
    """One request, with the system's certificates and, unless it is `direct`, its proxy."""
    if not (parsed := parse_url(url)):
        raise OSError("that is not a valid URL")
    parsed.hash = ""
    if login := basic_authorization(parsed):
        headers = {"Authorization": login, **headers}
    parsed.username = parsed.password = ""
    scheme, host = parsed.protocol[:-1], parsed.hostname.strip("[]")
    port = int(parsed.port or (443 if scheme == "https" else 80))
    proxy = None if direct else proxy_for(scheme, host, port)
    sent = urllib3.HTTPHeaderDict({"User-Agent": f"cdp-repl/{__version__}", "Accept": "*/*"})
    for name, value in headers.items():
        sent[name] = value
    with _pools(proxy) as pools:
        try:
            raw = pools.urlopen(
                "GET",
                parsed.href,
                headers=sent,
                timeout=timeout,
                redirect=False,
                retries=False,
                preload_content=False,
            )
        except HTTPError as error:
            by = f", through the proxy {proxy.netloc.rpartition('@')[2]}" if proxy else ""
            raise OSError(_cause(error) + by) from None
        except ValueError:  # its text has the value
            raise OSError("a header has a character that HTTP forbids") from None
        with raw:
            yield HttpResponse(parsed.href, raw)


def _pools(proxy: SplitResult | None) -> urllib3.PoolManager:
    if not proxy:
        return urllib3.PoolManager()
    address = f"{proxy.scheme}://{proxy.netloc.rpartition('@')[2]}"
    if proxy.scheme.startswith("socks"):
        from urllib3.contrib.socks import SOCKSProxyManager

        return SOCKSProxyManager(address, *socks_login(proxy))
    return urllib3.ProxyManager(address, proxy_headers=login_headers(proxy))


def _cause(error: BaseException) -> str:
    """The system's own words, without urllib3's wrappers and their object addresses."""
    while inner := error.__cause__ or error.__context__:
        if isinstance(error, OSError) and not isinstance(error, HTTPError):
            break
        error = inner
    said = error.strerror if isinstance(error, OSError) else None
    return (said or str(error)).rstrip(".") or type(error).__name__
