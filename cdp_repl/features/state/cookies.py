"""The `cookies` verbs."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Literal

from cdp_repl.commands import Flag, Secret, verb
from cdp_repl.errors import Error, UsageError
from cdp_repl.features.namespace import Namespace
from cdp_repl.features.state.format import SAME_SITE
from cdp_repl.features.state.jar import Jar, WrittenDomains, as_cookiejar, has_expired
from cdp_repl.features.state.values import Values
from cdp_repl.features.state.visits import Visits
from cdp_repl.render import Column, Done, Table
from cdp_repl.text import counted, quoted
from cdp_repl.urls import host_of, web_origin
from cdp_repl.wire.connection import Json

if TYPE_CHECKING:
    from http.cookiejar import CookieJar

COOKIE_RULES = (
    "SameSite=None and the prefixes __Secure- and __Host- need `secure`. A name and its value "
    "have no ; or line break, and at most 4,096 bytes."
)
_CLOCK_SLACK = 2  # seconds
_LAST_SECOND = 253_402_300_799  # of the year 9999


def _expiry(cookie: Json) -> str:
    seconds = cookie["expires"]
    return f"{datetime.fromtimestamp(seconds):%Y-%m-%d %H:%M}" if seconds > 0 else "session"


def _flags(cookie: Json) -> str:
    switches = [key for key in ("httpOnly", "secure") if cookie[key]]
    return " ".join([*switches, cookie["sameSite"]])


_COLUMNS = (
    Column("name", "key"),
    Column("value", "code"),
    Column("domain"),
    Column("path"),
    Column("expires", "dim", show=_expiry),
    *(Column(name, hidden=True) for name in ("httpOnly", "secure")),
    Column("sameSite", "dim", show=_flags, title="flags"),
)


def covers(cookie: Json, host: str) -> bool:
    domain: str = cookie["domain"]
    return f".{host}".endswith(domain) if domain.startswith(".") else host == domain


class Cookies(Namespace):
    """The browser's cookies, those that pages cannot read included."""

    @verb(
        "cookies",
        "cookies get",
        group="State",
        does=("read", "state"),
        guard="free",
        touches="vault",
        loads_url=False,
    )
    def get(
        self,
        name: str | None = None,
        *,
        url: str | None = None,
        all: bool = False,
        reveal: bool = False,
    ) -> Table[Json]:
        """List the cookies of the sites in the tab, or all of them if it shows none.

        Args:
            name: Only those of this name.
            url: Those of this site instead.
            all: Those of every site.
            reveal: Let IPython draw the values.
        """
        tab = self._current_tab
        frames = tab.frames.copy().values() if tab else ()
        shown = [frame.url for frame in frames if web_origin(frame.url)]
        urls = [url] if url else [] if all else shown
        return Values(self._matching(name, urls), _COLUMNS, noun="cookie", reveal=reveal)

    @verb(
        "cookies set", group="State", does="state", guard="free", touches="vault", loads_url=False
    )
    def set(
        self,
        name: str,
        value: Annotated[str, Secret],
        *,
        url: str | None = None,
        domain: str | None = None,
        path: str = "/",
        http_only: Annotated[bool, Flag("--httpOnly", "--http-only")] = False,
        secure: bool = False,
        same_site: Annotated[
            Literal["Strict", "Lax", "None"], Flag("--sameSite", "--same-site")
        ] = "Lax",
        expires: float | None = None,
    ) -> Done:
        """Set a cookie, by default for the site in the tab.

        Args:
            url: The site that it is for.
            domain: A host, or with a leading dot a domain and all below it.
            expires: In seconds since 1970; by default it ends with the browser.
        """
        if same_site not in SAME_SITE:
            raise UsageError(f"--same-site must be {' or '.join(SAME_SITE)}.")
        if not (domain or url):
            tab = self._current_tab if self._browser.connected else None
            if not (tab and (url := web_origin(tab.url))):
                raise UsageError("The tab shows no site to set it for.", "Give --url or --domain.")
        cookie = {
            "name": name,
            "value": value,
            "domain": domain or host_of(url or ""),
            "path": path,
        }
        cookie_flags = {"httpOnly": http_only, "secure": secure, "sameSite": same_site}
        whole: Json = {**cookie, **cookie_flags, "expires": -1 if expires is None else expires}
        if has_expired(whole) or whole["expires"] > _LAST_SECOND:
            hint = "It is in seconds since 1970. `cookies clear NAME` removes a cookie."
            raise UsageError(f"--expires {expires:.0f} is in the past or too far ahead.", hint)
        self._need_browser()
        if self._jar.add([whole]):
            message = f"The browser refused the cookie {quoted(name)}."
            raise Error(message, COOKIE_RULES, code="cookie_refused")
        message = f"Set {quoted(name)} for {whole['domain']}."
        kept = self._jar.expiry_of(whole)
        if kept < whole["expires"] - _CLOCK_SLACK:
            message += f" The browser shortened its expiry to {_expiry({'expires': kept})}."
        return Done(message, name=name, domain=whole["domain"], expires=kept)

    @verb(
        "cookies clear", group="State", does="state", guard="free", touches="vault", loads_url=False
    )
    def clear(self, name: str | None = None, *, url: str | None = None, all: bool = False) -> Done:
        """Remove the cookies of every site, or some.

        Args:
            name: Only those of this name.
            url: Only those of this site.
            all: In a person's browser, also those of sites that the session has not been to.
        """
        cookies = self._matching(name, [url] if url else [])
        if not (url or all or self._context.is_ours):
            self._check_own(cookies)
        if name is None and url is None:
            self._jar.clear()
        elif cookies:
            self._jar.remove(cookies)
        return Done(f"Removed {counted(len(cookies), 'cookie')}.", removed=len(cookies))

    def jar(self) -> "CookieJar":
        """A copy of all cookies, for the `cookies=` of requests or httpx."""
        return as_cookiejar(self._jar.all())

    @property
    def _jar(self) -> Jar:
        return Jar(self._context)

    def _check_own(self, cookies: list[Json]) -> None:
        shown = [
            tab.url
            for tab in self._context.tabs
            if tab is self._browser.active and web_origin(tab.url)
        ]
        hosts = {host_of(url) for url in (*self._context.state(Visits).origins, *shown)}
        others = {
            each["domain"] for each in cookies if not any(covers(each, host) for host in hosts)
        }
        if others := others - self._context.state(WrittenDomains):
            message = (
                f"That would remove cookies of {counted(len(others), 'site')} that this session "
                "has not been to, from a browser that it did not launch. None was removed."
            )
            raise UsageError(message, "Give --url for one site, or --all.")

    def _matching(self, name: str | None, urls: list[str]) -> list[Json]:
        hosts = {host_of(url) for url in urls}
        return [
            cookie
            for cookie in self._jar.all()
            if name in (None, cookie["name"])
            and (not hosts or any(covers(cookie, host) for host in hosts))
        ]
