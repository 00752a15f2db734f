"""Cookies as other tools save them, put in the terms of the state file."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from cdp_repl.wire.connection import Json

_HTTP_ONLY = "#HttpOnly_"
_HEADER = re.compile(r"^#.*HTTP Cookie File", re.MULTILINE | re.IGNORECASE)
# Pasting turns tabs into spaces, and an editor strips the tab before an empty value.
_GAP = r"(?:\t| +)"
_ROW = re.compile(
    rf"(?P<domain>\S+){_GAP}(?P<subdomains>TRUE|FALSE){_GAP}(?P<path>/[^\t]*?|){_GAP}"
    rf"(?P<secure>TRUE|FALSE){_GAP}(?P<expires>-?\d{{1,18}}(\.\d+)?|){_GAP}"
    rf"(?P<name>[^\t]*(?=\t)|\S+)(?:{_GAP}(?P<value>.*))?",
    re.IGNORECASE,
)
_EXPIRY_KEYS = ("expires", "expirationDate", "expiry")  # ours, an extension's and Selenium's
_SAME_SITE = {"no_restriction": "None", "unspecified": "Lax", "": "Lax"}
_LAST_SECOND = 253_402_300_799  # of the year 9999
_SECONDS_FROM_1601 = 11_644_473_600


class BadRow(Exception):
    """Its text names the line and not what is in it."""


def is_cookies_txt(text: str) -> bool:
    if text.lstrip().startswith(("{", "[")):
        return False
    return bool(_HEADER.search(text)) or any(_ROW.fullmatch(line) for _, line in _lines(text))


def read_cookies_txt(text: str) -> list[Json]:
    """The Netscape format, which curl, wget and yt-dlp write."""
    cookies = []
    for number, line in _lines(text):
        if not (row := _ROW.fullmatch(line)):
            fields = "domain, TRUE or FALSE, path, TRUE or FALSE, expiry in seconds, name and value"
            raise BadRow(f"line {number} is not a row of cookies.txt ({fields}, between tabs)")
        domain = row["domain"].removeprefix(_HTTP_ONLY)
        cookie = {"name": row["name"], "value": (row["value"] or "").strip(), "domain": domain}
        cookie["path"] = row["path"] or "/"
        cookie["expires"] = float(row["expires"] or 0) or -1
        cookie["hostOnly"] = row["subdomains"].upper() == "FALSE" and not domain.startswith(".")
        cookie["httpOnly"] = domain != row["domain"]
        cookie["secure"] = row["secure"].upper() == "TRUE"
        cookies.append(cookie)
    return cookies


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        line = line.lstrip()
        if line and (line.startswith(_HTTP_ONLY) or not line.startswith("#")):
            yield number, line


def in_our_terms(given: Mapping[str, Any]) -> Json:
    """A cookie of Cookie-Editor, Selenium or Puppeteer. What is not understood stays as it is."""
    cookie = dict(given)
    expiry = next((given[key] for key in _EXPIRY_KEYS if given.get(key) is not None), None)
    cookie["expires"] = _in_seconds(expiry) if isinstance(expiry, int | float) else expiry
    domain, same_site = given.get("domain"), given.get("sameSite")
    if isinstance(domain, str) and isinstance(host_only := given.get("hostOnly"), bool):
        cookie["domain"] = ("" if host_only else ".") + domain.removeprefix(".")
    if isinstance(same_site, str):
        cookie["sameSite"] = _SAME_SITE.get(same_site.lower(), same_site)
    # That is how Firefox exports a cookie with no SameSite. Chrome would refuse it.
    if cookie.get("sameSite") == "None" and not given.get("secure"):
        cookie["sameSite"] = "Lax"
    if isinstance(key := given.get("partitionKey"), Mapping):
        cookie["partitionKey"] = key.get("topLevelSite") or key.get("sourceOrigin")
        cookie["_crHasCrossSiteAncestor"] = key.get("hasCrossSiteAncestor", True)
    return cookie


def _in_seconds(expiry: float) -> float:
    """Some tools copy the browser's own units. Read as seconds, a past time would never come."""
    if 10**16 <= expiry < 10**17:  # Chrome's microseconds since 1601
        return expiry / 10**6 - _SECONDS_FROM_1601
    return expiry / 1000 if _LAST_SECOND < expiry < 10**13 else expiry  # Firefox's milliseconds
