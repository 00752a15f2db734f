"""URLs, origins and URL patterns, read as a browser reads them.

Python's own parser differs where it matters for credentials: it takes `faß.de` for `fass.de`, and
`a.test\\@b.test` for `b.test`. So whatever decides where a request goes asks this module.
"""

import ipaddress
import re
from base64 import b64encode
from collections.abc import Callable
from urllib.parse import SplitResult, unquote, unquote_to_bytes, urljoin

import ada_url

from cdp_repl.errors import UsageError
from cdp_repl.files import user_path
from cdp_repl.text import quoted, shortened, without_credentials

UrlPattern = str | re.Pattern[str]

REDIRECTS = (301, 302, 303, 307, 308)
_HAS_SCHEME = re.compile(r"[a-z][a-z\d+.-]*://|(about|data|blob|view-source|file):", re.IGNORECASE)
_LOOPBACK = re.compile(r"(([\w-]+\.)*localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)([:/?#]|$)", re.I)
_PATH = re.compile(r"\.{0,2}[/\\]|~[/\\]|[A-Za-z]:[/\\]")

_AUTHORITY = re.compile(r"[a-z][a-z\d+.-]*://[^/?#]*", re.IGNORECASE)
_CHOICES = re.compile(r"\{([^{}]*,[^{}]*)\}")
_ESCAPES = re.compile(r"(%[\da-fA-F]{2})+")
# Escaped, these are data and no longer the URL's own structure: `?next=%2Fhome` is not at /home.
_STAYS_ESCAPED = re.compile(r"[\w/?#&=+%.-]", re.ASCII)
_HAS_TWO_SPELLINGS = re.compile(r"%[\dA-F]{2}|[^\w/&=+.-]", re.ASCII)
_MAX_GLOBS = 256


def full_url(address: str) -> str:
    """An address that a user typed: a bare host gets https, a loopback one http, a path file."""
    address = address.strip()
    if not address:
        raise UsageError("The URL is empty.", "Give one, as in: open example.com")
    if _HAS_SCHEME.match(address):
        return address
    if _PATH.match(address):
        return user_path(address).resolve().as_uri()
    return f"{'http' if _LOOPBACK.match(address) else 'https'}://{address}"


def with_base(pattern: UrlPattern, base: str | None) -> UrlPattern:
    """A pattern that is a relative URL, joined to the base URL if there is one."""
    if not base or not isinstance(pattern, str) or pattern[:1] in "*{":
        return pattern
    return urljoin(full_url(base), pattern)


def parse_url(url: str, base: str | None = None) -> ada_url.URL | None:
    """The URL with the attributes that it has in JavaScript, or None if it is not valid."""
    try:
        return ada_url.URL(url, base)
    except ValueError:
        return None


def web_origin(url: str) -> str | None:
    """The origin of an http or https URL; None for any other."""
    parsed = parse_url(url)
    return parsed.origin if parsed and parsed.protocol in ("http:", "https:") else None


def origin_key(url: str) -> str:
    """A URL's scheme, host and port, for comparing URLs of any scheme, such as an extension's."""
    parsed = parse_url(url.removeprefix("blob:"))
    return f"{parsed.protocol}//{parsed.host}" if parsed else ""


def origin_of(address: str) -> str:
    """The origin of an address that a user typed."""
    if origin := web_origin(full_url(address)):
        return origin
    shown = quoted(shortened(without_credentials(address), 80))
    raise UsageError(f"{shown} is not a web address.", "Give one such as https://example.com.")


def host_of(address: str) -> str:
    """The host in an address that a user typed, as cookies name it."""
    return ada_url.URL(origin_of(address)).hostname


def canonical_host(host: str) -> str | None:
    """A bare host as a resolver is given it, so IPv6 has no brackets; None if it is not one."""
    host = host.removeprefix("[").removesuffix("]")
    if re.search(r"[/\\?#@\]]", host):
        return None
    parsed = parse_url(f"http://[{host}]" if ":" in host else f"http://{host}")
    return parsed.hostname.strip("[]") if parsed else None


def basic_authorization(url: ada_url.URL | SplitResult) -> str | None:
    """The login in a URL, as the value of an Authorization header."""
    if not (url.username or url.password):
        return None
    pair = unquote_to_bytes(f"{url.username}:{url.password or ''}")
    return f"Basic {b64encode(pair).decode()}"


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


class UrlMatcher:
    """A glob, a part of a URL, or a compiled regular expression that is searched for.

    In a glob, `*` and `**` stand for any text and `{a,b}` for either. It must match the whole URL,
    with or without its query and fragment; one that starts with `/` need not name the host.
    A character matches its percent-encoding, and a host's name its Punycode.

    Args:
        exact: Text without a `*` must be the whole URL, or all of it from the path on.
    """

    def __init__(self, pattern: UrlPattern, *, exact: bool = False) -> None:
        self._regex = pattern if isinstance(pattern, re.Pattern) else None
        self.text = pattern if isinstance(pattern, str) else pattern.pattern
        if not self.text.strip():  # as from an unset shell variable; it would match every URL
            raise UsageError("The pattern is empty.", "For every URL, give '*'.")
        self._exact: set[str] = set()
        self._globs: list[list[str]] = []
        for glob in () if self._regex else _expanded(self.text):
            if exact and "*" not in glob:
                self._exact.add(_decoded(parsed.href if (parsed := parse_url(glob)) else glob))
                continue
            glob = _with_canonical_host(glob)
            glob = f"*{glob}*" if "*" not in glob else f"*{glob}" if glob[0] == "/" else glob
            self._globs.append([_decoded(part) for part in glob.split("*")])

    def __call__(self, url: str) -> bool:
        if self._regex:
            return bool(self._regex.search(url))
        url = _decoded(url)
        authority = found[0] if (found := _AUTHORITY.match(url)) else ""
        rest = url[len(authority) :]
        if url in self._exact or rest in self._exact:
            return True
        forms = {url, url.partition("#")[0], url.partition("#")[0].partition("?")[0]}
        if "xn--" in authority and (parsed := parse_url(url)):
            name = ada_url.idna_to_unicode(parsed.hostname)
            forms |= {form.replace(parsed.hostname, name, 1) for form in forms}
        return any(_fits(parts, form) for parts in self._globs for form in forms)

    @property
    def for_chrome(self) -> list[str]:
        """Patterns of the Fetch domain that take in every URL that matches, and few others."""
        globs = ("*".join(map(_loosened, parts)) + "*" for parts in self._globs)
        return [re.sub(r"\*+", "*", glob) for glob in globs] or ["*"]


def endpoint_test(pattern: UrlPattern) -> Callable[[str], bool]:
    """A `UrlMatcher` that takes no longer path, as Playwright's globs take none.

    A single `*` stops at `/`, and the URL may go on after the pattern only with its query.
    """
    matches = UrlMatcher(pattern)
    if not isinstance(pattern, str):
        return matches
    expressions = []
    for glob in map(_with_canonical_host, _expanded(pattern)):
        start = _AUTHORITY.pattern if glob[0] == "/" else ".*" if glob[0] == "*" else "(.*/)?"
        parts = re.split(r"(\*+)", _decoded(glob))
        texts = ("[^/]*" if x == "*" else ".*" if "*" in x else re.escape(x) for x in parts)
        expressions.append(start + "".join(texts))
    whole = re.compile(f"({'|'.join(expressions)})([?#].*)?", re.DOTALL)
    return lambda url: matches(url) and bool(whole.fullmatch(_decoded(url)))


def _loosened(text: str) -> str:
    """With a star for whatever the browser may spell in another way."""
    return _HAS_TWO_SPELLINGS.sub("*", re.sub(r"[\w%-]*[^\0-\x7f][\w-]*", "*", text))


def _decoded(text: str) -> str:
    """One spelling for all the ways to percent-encode a text."""

    def decode(escapes: re.Match[str]) -> str:
        plain = unquote(escapes[0], errors="surrogateescape")
        return _STAYS_ESCAPED.sub(lambda found: f"%{ord(found[0]):02X}", plain)

    return _ESCAPES.sub(decode, text)


def _with_canonical_host(glob: str) -> str:
    """As `https://Shop.test:443/*` means `https://shop.test/*`."""
    found = _AUTHORITY.match(glob)
    # With nothing after it, this may be the start of a longer host or port.
    if found and "*" not in found[0] and found[0] != glob and (origin := web_origin(found[0])):
        return origin + glob[found.end() :]
    return glob


def _expanded(glob: str) -> list[str]:
    """Each choice of its alternatives, and the glob itself: a query may have JSON in it."""
    globs, at = [""], 0
    for found in _CHOICES.finditer(glob):
        before = glob[at : found.start()]
        globs = [start + before + choice for start in globs for choice in found[1].split(",")]
        at = found.end()
        if len(globs) > _MAX_GLOBS:
            raise UsageError(f"The pattern has over {_MAX_GLOBS} alternatives.", "Use * for some.")
    return [*dict.fromkeys([*(start + glob[at:] for start in globs), glob])]


def _fits(parts: list[str], url: str) -> bool:
    # Not a regular expression: this runs on the pump, and many stars would make one crawl.
    first, *middle, last = parts
    at = len(first)
    for part in middle:
        if (at := url.find(part, at)) < 0:
            return False
        at += len(part)
    return url.startswith(first) and url.endswith(last) and at <= len(url) - len(last)
