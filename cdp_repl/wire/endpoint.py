"""A browser's address and headers: the way to it, and what its server's refusals mean."""

import re
import socket
import ssl
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from urllib.parse import SplitResult, unquote, urljoin, urlsplit

from cdp_repl.errors import ConnectError
from cdp_repl.text import quoted, shortened, shown_endpoint, without_secrets
from cdp_repl.urls import basic_authorization, canonical_host, is_loopback

if TYPE_CHECKING:
    from cdp_repl.http_client import HttpResponse

MAX_REDIRECTS = 5
ALLOW_PROMPT = 'If the browser asks "Allow remote debugging?", connect again and click Allow.'
_CHECK_KEY = "Check the key or token, in the URL or in --headers."


@dataclass(frozen=True, repr=False)
class Endpoint:
    """A ws or http URL, and the headers for it. Its `str` is fit for a message."""

    url: str
    headers: Mapping[str, str] = field(default_factory=dict)
    redirected_from: "tuple[Endpoint, ...]" = ()

    def __str__(self) -> str:
        shown = shown_endpoint(self.url)
        if not self.redirected_from:
            return shown
        return f"{self.masked(shown)} (redirected from {self.redirected_from[0]})"

    @property
    def parts(self) -> SplitResult:
        return urlsplit(self.url)

    @property
    def host(self) -> str:
        name = self.parts.hostname or ""
        return canonical_host(name) or name

    @property
    def is_secure(self) -> bool:
        return self.parts.scheme in ("wss", "https")

    @property
    def port(self) -> int:
        return self.parts.port or (443 if self.is_secure else 80)

    def masked(self, text: str) -> str:
        """A server's words, without any key that we sent it."""
        secrets = []
        for each in (*self.redirected_from, self):
            parts = each.parts
            in_url = [pair.partition("=")[2] or pair for pair in parts.query.split("&")]
            in_url += [parts.username or "", parts.password or ""]
            in_url.append(parts.path.partition("/devtools/browser/")[2])
            secrets += [*in_url, *map(unquote, in_url)]
            for name, value in each.headers.items():
                if name.lower() != "host":
                    secrets += [value, *re.split(r"[\s,;=]+", value)[1:]]
            secrets.append((basic_authorization(parts) or "").removeprefix("Basic "))
        return without_secrets(text, secrets)

    def redirected(self, location: str) -> "Endpoint":
        """Where a redirect leads. The headers go along only to the same server."""
        earlier = (*self.redirected_from, self)
        try:
            url = urljoin(self.url, location)
            family = "ws" if self.url.startswith("ws") else "http"
            to = Endpoint(re.sub("^(http|ws)", family, url), {}, earlier)
            is_same = (to.host, to.port, to.is_secure) == (self.host, self.port, self.is_secure)
        except ValueError:
            to, is_same = Endpoint(""), False
        if not to.url.startswith(("http", "ws")) or not to.host:
            problem = "to something that is not a web address"
        elif len(earlier) > MAX_REDIRECTS:
            problem = f"more than {MAX_REDIRECTS} times"
        elif self.is_secure and not to.is_secure:
            problem = f"to {self.masked(shown_endpoint(to.url))}, which is not encrypted"
        elif is_loopback(to.host) and not is_loopback(self.host):
            problem = "to this machine"
        else:
            return Endpoint(to.url, self.headers if is_same else {}, earlier)
        hint = "Check the address with its service."
        raise ConnectError(f"{earlier[0]} redirects {problem}.", hint, code="unreachable")

    def refusal(self, status: int, body: bytes, retry_after: str | None) -> ConnectError | None:
        """The error for a server that is there and will not serve us; None for other answers."""
        text = " ".join(self.masked(body.decode(errors="replace")).split())
        code = "unreachable"
        if status == 500 and text.startswith("Host header is specified"):
            message = f"The browser at {self} answers only to an IP address or localhost."
            hint = (
                "For a container, give its IP address in place of its name, "
                """or add --headers '{"Host": "localhost"}'."""
            )
            return ConnectError(message, hint, code=code)
        if status in (401, 403):
            what, hint, code = "refused the connection", _CHECK_KEY, "not_allowed"
            if is_loopback(self.host):
                hint += (
                    f" {ALLOW_PROMPT} One that cdp_repl launched needs the whole URL, from "
                    "`get cdp-url` in its own session."
                )
        elif status == 402:
            what, hint = "asks for payment", "Check the account's plan and credit."
        elif status == 429:
            wait = f"in {retry_after} s" if (retry_after or "").isdecimal() else "later"
            what = "has too many sessions or requests"
            hint = f"End a browser that you no longer need, or try again {wait}."
        elif status == 410:
            what, hint = "says that this browser has ended", "Get a new one from its service."
        elif status == 400 and text and not text.startswith("<"):
            what, hint = "rejected the request", "Check the URL's parameters."
        elif status >= 500:
            what, hint = "failed", "Try again later, or see the server's log."
        else:
            return None
        said = f" It says: {quoted(shortened(text, 300))}" if text[:1] not in ("", "<") else ""
        return ConnectError(f"The server at {self} {what} (HTTP {status}).{said}", hint, code=code)

    def open_socket(self, timeout: float) -> socket.socket:
        """A connection to the server, with TLS if the URL asks for it. Raises OSError."""
        proxy = self.proxy()
        if proxy:
            connected = self._tunnel(proxy, timeout)
        else:
            connected = socket.create_connection((self.host, self.port), timeout)
        try:
            connected.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if not self.is_secure:
                return connected
            return ssl.create_default_context().wrap_socket(connected, server_hostname=self.host)
        except BaseException:
            connected.close()
            raise

    def get(self, timeout: float) -> "tuple[HttpResponse, bytes]":
        """One GET, and the start of its body, by the way that a socket takes. Raises OSError."""
        from cdp_repl.http_client import get_once

        with get_once(self.url, timeout or 0.01, self.headers, direct=self._is_near) as response:
            return response, response.start(2**20)

    def proxy(self) -> SplitResult | None:
        if self._is_near:
            return None
        from cdp_repl.system_proxy import proxy_for

        return proxy_for("https", self.host, self.port)

    @property
    def _is_near(self) -> bool:
        """An address without TLS is near, as a container is, and needs no proxy."""
        return not self.is_secure or is_loopback(self.host)

    def _tunnel(self, proxy: SplitResult, timeout: float) -> socket.socket:
        from cdp_repl.system_proxy import open_tunnel

        try:
            return open_tunnel(proxy, self.host, self.port, timeout)
        except OSError as error:
            raise ConnectError(
                f"Cannot reach {self} through the proxy {shown_endpoint(proxy.geturl())}: {error}.",
                f"Check HTTPS_PROXY and ALL_PROXY, or add {self.host} to NO_PROXY.",
                code="unreachable",
            ) from None
