"""The browser's cookie store, in the terms of the state file."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from cdp_repl.browser.browser import Browser
from cdp_repl.browser.contexts import Context
from cdp_repl.browser.tab import Tab
from cdp_repl.errors import CDPError, NotConnected, Timeout
from cdp_repl.wire.connection import Json, is_lacking
from cdp_repl.wire.deadline import NotYet, deadline, retry

if TYPE_CHECKING:
    from http.cookiejar import CookieJar

_COPIED = ("name", "value", "domain", "path", "expires", "httpOnly", "secure")
_SWEEP_TIMEOUT = 1  # seconds
# The browser takes no id of a person's other profile or incognito window, and Qt's has no
# contexts at all. A tab knows its own.
_THROUGH_A_TAB = {
    "Storage.getCookies": "Network.getAllCookies",
    "Storage.setCookies": "Network.setCookies",
    "Storage.clearCookies": "Network.clearBrowserCookies",
}


def from_wire(cookie: Json) -> Json:
    plain = {key: cookie[key] for key in _COPIED} | {"sameSite": cookie.get("sameSite", "Lax")}
    if partition := cookie.get("partitionKey"):
        if isinstance(partition, str):  # as older Chromium has it
            partition = {"topLevelSite": partition, "hasCrossSiteAncestor": True}
        plain["partitionKey"] = partition["topLevelSite"]
        plain["_crHasCrossSiteAncestor"] = partition["hasCrossSiteAncestor"]
    return plain


def to_wire(cookie: Json) -> Json:
    wire = {key: cookie[key] for key in (*_COPIED, "sameSite")}
    if wire["expires"] <= 0:
        del wire["expires"]
    if site := cookie.get("partitionKey"):
        crossing = cookie["_crHasCrossSiteAncestor"]
        wire["partitionKey"] = {"topLevelSite": site, "hasCrossSiteAncestor": crossing}
    return wire


def has_expired(cookie: Json) -> bool:
    return bool(0 < cookie["expires"] < time.time())


class WrittenDomains(set[str]):
    """Kept on each context: those that we gave a cookie."""


class Jar:
    """The cookies of a context."""

    def __init__(self, context: Context) -> None:
        self._context, self._tab = context, None
        if not (context.is_default or context.made_by_cdp):
            context.targets.contexts.refresh()
            self._tab = None if context.made_by_cdp else context.current_tab

    def all(self) -> list[Json]:
        found = self._call("Storage.getCookies")["cookies"]
        return [from_wire(cookie) for cookie in found]

    def add(self, cookies: list[Json]) -> list[Json]:
        """Set cookies, and give those that the browser does not have afterwards."""
        if cookies and not self._took(cookies):  # one that is not valid spoils them all
            for cookie in cookies:
                self._took([cookie])
        self._context.state(WrittenDomains).update(each["domain"] for each in cookies)
        present = set(map(_identity, self.all()))
        return [cookie for cookie in cookies if _identity(cookie) not in present]

    def expiry_of(self, cookie: Json) -> float:
        """When a cookie that was just set ends, which may be sooner than it asked."""
        found = (each["expires"] for each in self.all() if _identity(each) == _identity(cookie))
        return float(max(found, default=cookie["expires"]))

    def remove(self, cookies: list[Json]) -> None:
        self._took([cookie | {"value": "-", "expires": 1} for cookie in cookies])

    def clear(self) -> None:
        self._call("Storage.clearCookies")

    def _call(self, method: str, **params: object) -> Json:
        if not self._tab:
            try:
                return self._context.targets.control.call(method, params | self._context.params)
            except CDPError as error:
                self._tab = self._context.current_tab if is_lacking(error) else None
                if not self._tab:
                    raise
        return self._tab.channel.call(_THROUGH_A_TAB[method], params)

    def _took(self, cookies: list[Json]) -> bool:
        forms = [[to_wire(cookie) for cookie in cookies]]
        if any(cookie.get("partitionKey") for cookie in cookies):  # older Chromium takes the site
            sites = [
                {"partitionKey": c["partitionKey"]} if c.get("partitionKey") else {}
                for c in cookies
            ]
            forms.append([wire | site for wire, site in zip(forms[0], sites, strict=True)])
        for wire in forms:
            with suppress(CDPError):
                self._call("Storage.setCookies", cookies=wire)
                return True
        return False


@contextmanager
def keeping_session_cookies(browser: Browser, closing: list[Tab]) -> Iterator[None]:
    """Around the closing of tabs. With a profile's last one, Chrome drops its session cookies."""
    default = browser.live.contexts.default
    is_last = set(browser.tabs) <= set(closing) or (
        any(tab.context is default for tab in closing) and set(default.tabs) <= set(closing)
    )
    if not (closing and is_last and browser.is_ours) or browser.is_lightpanda:
        yield
        return
    jar = Jar(default)

    def passing() -> list[Json]:
        return [cookie for cookie in jar.all() if cookie["expires"] <= 0]

    def swept() -> None:
        if passing():
            raise NotYet(Timeout("The browser kept its session cookies."))

    before = passing()
    yield
    with suppress(NotConnected):  # a browser with a window may end with it
        with suppress(Timeout), deadline(_SWEEP_TIMEOUT):
            retry(swept)
        jar.add(before)


def _identity(cookie: Json) -> tuple[str, ...]:
    return cookie["name"], cookie["value"], cookie["domain"].lower().lstrip("."), cookie["path"]


def as_cookiejar(cookies: Iterable[Json]) -> "CookieJar":
    from http.cookiejar import Cookie, CookieJar

    jar = CookieJar()
    for cookie in cookies:
        domain, lasts = cookie["domain"], cookie["expires"] > 0
        for_subdomains = domain.startswith(".")
        jar.set_cookie(
            Cookie(
                version=0,
                name=cookie["name"],
                value=cookie["value"],
                port=None,
                port_specified=False,
                # The standard library's name for a host without a dot, such as localhost.
                domain=domain if "." in domain else f"{domain}.local",
                domain_specified=for_subdomains,
                domain_initial_dot=for_subdomains,
                path=cookie["path"],
                path_specified=True,
                secure=cookie["secure"],
                expires=int(cookie["expires"]) if lasts else None,
                discard=not lasts,
                comment=None,
                comment_url=None,
                rest={"HttpOnly": ""} if cookie["httpOnly"] else {},
            )
        )
    return jar
