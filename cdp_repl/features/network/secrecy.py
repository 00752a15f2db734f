"""Hiding secrets in what is shown of requests. They are known by their names or their values."""

import re
from typing import Literal
from urllib.parse import unquote_plus

from cdp_repl.browser.browser import Browser
from cdp_repl.browser.passwords import HIDDEN, KnownPasswords
from cdp_repl.features.network.headers import Pairs

Hiding = Literal["secrets", "passwords", "known passwords"]

_PASSWORDS = r"pass(word|wd|phrase|code)|(?<![a-z])(pass|pwd?|pin|t?otp|cvv|cvc)(?![a-z])"
_TOKENS = (
    r"secret|authorization|cookie|(api|private|access)[-_]?key"
    r"|(access|refresh|auth|session|security|bearer|private|api|csrf|xsrf)[-_]?token"
    r"|(?<![a-z])(id[-_]?token|jwt|csrf|session[-_]?id)(?![a-z])|^(x-)?token$"
)
_NAMES = {
    "secrets": re.compile(f"{_PASSWORDS}|{_TOKENS}", re.IGNORECASE),
    "passwords": re.compile(_PASSWORDS, re.IGNORECASE),
}
_URL_HEADERS = {"referer", "location", ":path", "content-location"}
_LOGIN_IN_URL = re.compile(r"(?<=://)([^/@:\s]*):[^/\s]*(?=@)")
_FORM_FIELD = re.compile(r"(?<![^?&#])([^=&?#\s]{1,100})=([^&#]+)")
_JSON_FIELD = re.compile(r'"([^"\\]{1,100})"\s*:\s*("(?:[^"\\]|\\.)+"|\d+)')
_MULTIPART_FIELD = re.compile(r'; name="([^"]{1,100})"\r\n\r\n(.*?)(?=\r\n--)', re.DOTALL)
_COOKIE_VALUE = re.compile(r"=[^;]*")


class Secrecy:
    """Hides the known passwords and, by their names, all secrets, passwords alone, or no more."""

    def __init__(self, browser: Browser, hiding: Hiding = "secrets") -> None:
        self._known = browser.state(KnownPasswords)
        self._names = _NAMES.get(hiding)

    def known(self, text: str) -> str:
        """Without the passwords that are known by value. Revealing shows those that were typed."""
        return self._known.hide(text, typed=bool(self._names))

    def data(self, body: bytes, content_type: str) -> bytes:
        """As `body`, and every other byte stays as it is."""
        text = self.body(body.decode(errors="surrogateescape"), content_type)
        return text.encode(errors="surrogateescape")

    def url(self, url: str) -> str:
        if self._names and "@" in url:
            url = _LOGIN_IN_URL.sub(rf"\1:{HIDDEN}", url)
        return self.known(self._fields(_FORM_FIELD, url) if "=" in url else url)

    def headers(self, pairs: Pairs) -> Pairs:
        return [(name, self.header(name, value)) for name, value in pairs]

    def body(self, text: str, content_type: str) -> str:
        """The text of a form, of JSON or of a message, without its secret fields."""
        if "multipart/" in content_type:
            text = self._fields(_MULTIPART_FIELD, text)
        elif "json" in content_type or re.match(r"\s*\d*[\[{]", text):
            text = self._fields(_JSON_FIELD, text, f'"{HIDDEN}"')
        elif "urlencoded" in content_type or re.fullmatch(r"[\w%.\[\]-]+=\S*", text):
            text = self._fields(_FORM_FIELD, text)
        return self.known(text)

    def header(self, name: str, value: str) -> str:
        name = name.lower()
        if name.endswith("authorization") and value.startswith("Basic "):  # a password in base64
            return f"Basic {HIDDEN}"
        if not self._is_secret(name):
            return self.url(value) if name in _URL_HEADERS else self.known(value)
        if name in ("cookie", "set-cookie") and "=" in value:
            first_only = name == "set-cookie"  # the rest are its attributes
            return _COOKIE_VALUE.sub(f"={HIDDEN}", value, count=first_only)
        return HIDDEN

    def _is_secret(self, name: str) -> bool:
        return bool(self._names and self._names.search(name))

    def _fields(self, fields: re.Pattern[str], text: str, hidden: str = HIDDEN) -> str:
        def replace(field: re.Match[str]) -> str:
            if not self._is_secret(unquote_plus(field[1])):
                return field[0]
            return field[0][: field.start(2) - field.start()] + hidden

        return fields.sub(replace, text) if self._names else text
