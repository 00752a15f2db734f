"""The proxy that `--proxy` names."""

from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from cdp_repl.errors import UsageError
from cdp_repl.features.network.destination import Credentials

_PROXY_SCHEMES = ("http", "https", "socks4", "socks5")


@dataclass(frozen=True)
class Proxy:
    server: str
    login: Credentials | None
    bypass: str | None

    @classmethod
    def from_options(cls, address: str | None, bypass: str | None) -> "Proxy | None":
        if not address:
            if bypass:
                raise UsageError("--proxy-bypass does nothing without --proxy.")
            return None
        hint = "Give one such as http://user:password@host:8080, with / ? # in a password escaped."
        try:
            parts = urlsplit(address.strip() if "://" in address else f"http://{address.strip()}")
            valid = parts.scheme in _PROXY_SCHEMES and parts.hostname and parts.port != 0
        except ValueError:
            valid = False
        if not valid or parts.path.strip("/") or parts.query or parts.fragment:
            raise UsageError("--proxy is not the address of an HTTP or SOCKS proxy.", hint)
        login = None
        if parts.username is not None:
            if parts.scheme.startswith("socks"):
                hint = "Use an HTTP proxy, or a SOCKS proxy that admits you by your IP address."
                raise UsageError("Chromium cannot sign in to a SOCKS proxy.", hint)
            login = Credentials(unquote(parts.username), unquote(parts.password or ""))
        return cls(f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}", login, bypass)

    def chromium_flags(self) -> list[str]:
        bypass = [f"--proxy-bypass-list={self.bypass}"] if self.bypass else []
        return [f"--proxy-server={self.server}", *bypass]

    def context_options(self) -> dict[str, str]:
        bypass = {"proxyBypassList": self.bypass} if self.bypass else {}
        return {"proxyServer": self.server, **bypass}
