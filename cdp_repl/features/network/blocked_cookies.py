"""Cookies that the browser did not store or did not send, with its reasons in words."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from cdp_repl.text import quoted, shortened
from cdp_repl.wire.connection import Json

_MAX_COOKIES = 50
_CROSS_SITE = "and the request is cross-site"
_REASONS = {
    "SecureOnly": "it is Secure, and the connection is not",
    "NotOnPath": "the URL is outside its Path",
    "DomainMismatch": "the host is outside its Domain",
    "InvalidDomain": "its Domain does not cover the host that set it",
    "DomainNonASCII": "its Domain is not ASCII",
    "SameSiteStrict": f"it has SameSite=Strict, {_CROSS_SITE}",
    "SameSiteLax": f"it has SameSite=Lax, {_CROSS_SITE}",
    "SameSiteUnspecifiedTreatedAsLax": f"it has no SameSite, which counts as Lax, {_CROSS_SITE}",
    "SameSiteNoneInsecure": "SameSite=None needs Secure",
    "UserPreferences": "the browser's settings block it",
    "ThirdPartyPhaseout": "the browser blocks third-party cookies",
    "SyntaxError": "its header is malformed",
    "SchemeNotSupported": "this kind of URL has no cookies",
    "OverwriteSecure": "it would replace a Secure cookie over a plain connection",
    "InvalidPrefix": "__Secure- needs Secure, and __Host- also Path=/ and no Domain",
    "NameValuePairExceedsMaxSize": "its name and value have over 4,096 bytes",
    "DisallowedCharacter": "it has a character that cookies may not contain",
    "NoCookieContent": "it has neither a name nor a value",
    "PortMismatch": "it was set for another port",
    "SchemeMismatch": "it was set for another scheme",
    "AnonymousContext": "the frame is credentialless",
}


class BlockedCookie(NamedTuple):
    """`action` is what the browser refused to do with it. Its value is not kept."""

    name: str
    action: Literal["store", "send"]
    reason: str

    def __str__(self) -> str:
        what = "refused" if self.action == "store" else "blocked, and not sent"
        return f"The cookie {quoted(self.name)} was {what}: {self.reason}."


def cookie_reason(codes: Iterable[str]) -> str:
    """Network and Audits name the same reasons with different prefixes."""
    bare = (code.removeprefix("Exclude").removeprefix("Schemeful") for code in codes)
    return "; ".join(dict.fromkeys(_REASONS.get(code, code) for code in bare))


def not_stored(extra_info: Json) -> list[BlockedCookie]:
    return [
        BlockedCookie(name_in(each["cookieLine"]), "store", cookie_reason(each["blockedReasons"]))
        for each in extra_info.get("blockedCookies", ())[:_MAX_COOKIES]
    ]


def not_sent(extra_info: Json) -> list[BlockedCookie]:
    return [
        BlockedCookie(each["cookie"]["name"], "send", cookie_reason(each["blockedReasons"]))
        for each in extra_info.get("associatedCookies", ())
        if each["blockedReasons"]
    ][:_MAX_COOKIES]


def name_in(cookie_line: str) -> str:
    """A line with no = is all value."""
    name, equals, _ = cookie_line.partition(";")[0].partition("=")
    return shortened(name.strip(), 100) if equals else ""
