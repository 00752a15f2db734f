"""`--allowed-domains`: the only hosts that a launched browser and the verbs may reach.

The browser's own resolver holds the list, below every page, worker and CDP session, and it maps IP
addresses as it does names. So what this module fails to foresee is still blocked; its checks only
say so sooner and more clearly. A proxy would resolve in the browser's place, so there is none.
"""

import ipaddress
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from cdp_repl.errors import Error, UsageError
from cdp_repl.text import quoted, shortened
from cdp_repl.urls import canonical_host, parse_url

UNRESOLVED = "net::ERR_NAME_NOT_RESOLVED"
ANY_HOST = "*"
_ONLY_THE_USER = "Only the user can change that list, when the browser is launched."
_NAME = re.compile(r"([a-z\d_-]+\.)*[a-z_-][a-z\d_-]*")
_NETWORK_SCHEMES = ("http", "https", "ws", "wss")
# The browser's own pages are not among these: they can inspect other machines and load extensions.
_WITHOUT_NETWORK = re.compile(
    r"about:(blank|srcdoc)([?#]|$)|data:|blob:|javascript:|file:///(?![/\\])", re.IGNORECASE
)
_LIFTING_FLAG = re.compile(r"--?[\w-]*(proxy|host-resolver|host-rules|webrtc-ip|extension)[\w-]*")
_OUR_NAMES = {"--proxy-server": "--proxy", "--enable-unsafe-extension-debugging": "--extension"}
# These make a connection past the resolver, or hand the protocol to code that we do not check.
_LIFTING_METHODS = (
    "Browser.executeBrowserCommand",
    "Cast.",
    "Extensions.",
    "PWA.",
    "Target.exposeDevToolsProtocol",
    "Target.openDevTools",
    "Target.sendMessageToTarget",
    "Target.setRemoteLocations",
    "Tethering.",
)
_NAVIGATING = ("Page.navigate", "Target.createTarget")


class AllowedDomains:
    """A list such as `example.com,*.example.org`. A pattern covers its bare domain too."""

    def __init__(self, given: Sequence[str]) -> None:
        self.patterns = [_pattern(word) for word in split_list(given)]
        if not self.patterns:
            hint = "Give hosts, as in example.com,*.example.com. Is it a variable that is not set?"
            raise UsageError("--allowed-domains names no host.", hint)
        self._hosts = {each.removeprefix("*.") for each in self.patterns}
        self._endings = tuple(each[1:] for each in self.patterns if each.startswith("*."))

    def __str__(self) -> str:
        return ",".join(self.patterns)

    def chromium_flags(self) -> list[str]:
        kept = "".join(f", EXCLUDE {each}" for each in sorted({*self.patterns, *self._hosts}))
        return [
            f"--host-resolver-rules=MAP * ~NOTFOUND{kept}",
            "--no-proxy-server",
            "--disable-extensions",  # one could set a proxy
            # WebRTC sends UDP to any address unresolved. The headless shell reads the second name.
            "--webrtc-ip-handling-policy=disable_non_proxied_udp",
            "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
        ]

    def allows(self, host: str) -> bool:
        return host in self._hosts or host.endswith(self._endings)

    def outside_host(self, url: str) -> str | None:
        """The host of a web address, if that is not allowed."""
        parsed = parse_url(url)  # the browser too refuses one that is not valid
        if not parsed or parsed.protocol[:-1] not in _NETWORK_SCHEMES:
            return None
        host = parsed.hostname.strip("[]")
        return None if self.allows(host) else host

    def refusal(self, host: str) -> Error:
        return _not_allowed(f"{shortened(host, 200)} is outside --allowed-domains ({self}).")

    def check_url(self, url: str) -> None:
        url = url.strip()
        if host := self.outside_host(url):
            raise self.refusal(host)
        if url.partition(":")[0].lower() not in _NETWORK_SCHEMES and not _WITHOUT_NETWORK.match(
            url
        ):
            raise _not_allowed(f"{quoted(shortened(url, 80))} is blocked by --allowed-domains.")

    def check_command(self, method: str, params: object) -> None:
        """Refuse a raw command that would lift the list."""
        given = params if isinstance(params, Mapping) else {}
        is_proxy = method == "Target.createBrowserContext" and "proxyServer" in given
        if is_proxy or method.startswith(_LIFTING_METHODS):
            what = f"{method} with a proxy" if is_proxy else method
            raise _not_allowed(f"{what} could reach past --allowed-domains, so it was not sent.")
        if method in _NAVIGATING and given.get("url"):
            self.check_url(str(given["url"]))


def split_list(given: Sequence[str]) -> list[str]:
    """The words of a flag that may be repeated, and may have commas between its values."""
    return " ".join([given] if isinstance(given, str) else given).replace(",", " ").split()


def cannot_hold(what: str) -> UsageError:
    hint = "It works only in a Chromium that cdp_repl launches, with no proxy and no extension."
    return UsageError(f"--allowed-domains cannot be enforced with {what}; nothing was done.", hint)


def check_flags(flags: Sequence[str]) -> None:
    for flag in flags:
        if (found := _LIFTING_FLAG.match(flag.lower())) and found[0] not in (
            "--disable-extensions",
            "--no-proxy-server",
        ):
            raise cannot_hold(_OUR_NAMES.get(found[0], f"the browser's flag {found[0]}"))
        if flag == "--":  # it would turn ours into addresses
            raise cannot_hold("-- among the browser's flags")


def _not_allowed(message: str) -> Error:
    return Error(message, _ONLY_THE_USER, code="domain_not_allowed")


def _pattern(word: str) -> str:
    prefix = "*." if word.startswith("*.") else ""
    host = canonical_host(word.removeprefix(prefix)) or ""
    with suppress(ValueError):
        if _NAME.fullmatch(host) or (not prefix and ipaddress.ip_address(host)):
            return prefix + host
    raise UsageError(
        f"{quoted(shortened(word, 80))} in --allowed-domains is not a host.",
        "Give example.com, *.example.com or an IP address, with no scheme, port or path.",
    )
