"""Hiding secrets in text and data. They are known by their values or by their names."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal
from urllib.parse import unquote_plus

from cdp_repl.redaction.fields import (
    FORM_FIELD,
    JSON_FIELD,
    LOGIN_IN_URL,
    fields_of,
    is_secret_parameter,
    learn_field,
    looks_like_token,
)
from cdp_repl.redaction.known import KNOWN, REDACTED, Kind, Reach
from cdp_repl.redaction.verbatim import Verbatim
from cdp_repl.secret_names import is_password_name, is_secret_name

_URL_HEADERS = {"referer", "location", ":path", "content-location"}
_COOKIE_VALUE = re.compile(r"=[^;]*")
_PARAMETER = re.compile(r"[?&#\\](?:amp;|u0026)?([\w%\[\]-]{1,60})=([\w.~+/%-]{8,}=*)")
# A search from the sign before a value is quick, and the name is found from there.
_ASSIGNED = re.compile(r"""[=:](?!//|\d+/) ?\\?["']?(?:Bearer |Basic )?([\w.~+/%-]{8,}+=*)(?!\()""")
_NAME_BEFORE = re.compile(r"""(?<![\w$-])([\w$-]+)\\?["']? ?$""")
_MAX_NAME = 60


@dataclass(frozen=True)
class Redactor:
    """Replaces secrets with REDACTED. The instances below say which, for each kind of output.

    Attributes:
        kinds: The known values that it hides.
        names: Which secrets it also hides by the name that they stand under.
        reach: Where it hides a known value that is as ordinary as "sunshine".
    """

    kinds: tuple[Kind, ...]
    names: Literal["secrets", "passwords"] | None = None
    reach: Reach = "query"

    def text(self, text: str) -> str:
        """Any text, such as a message or a result."""
        if isinstance(text, Verbatim):
            return text.shown
        return self.known(self._in_assignments(self._in_urls(text)) if self.names else text)

    def known(self, text: str, reach: Reach | None = None) -> str:
        """Without the secrets that are known by value."""
        for secret in KNOWN.candidates(text, self.kinds):
            text = secret.hide(text, reach or self.reach)
        return text

    def json(self, data: Any) -> Any:
        """Plain data, with its shape and its numbers as they are."""
        if self.names or self is EXACT:  # which may have a Verbatim to conceal
            return self._json(data, "")
        if KNOWN.values(*self.kinds) and KNOWN.candidates(_dumps(data), self.kinds):
            return self._json(data, "")
        return data

    def _json(self, data: Any, key: str) -> Any:
        if isinstance(data, str):
            if key == "type" or (key == "path" and "?" not in data):  # programs go by these
                return data
            is_named = self._is_secret(key) and not isinstance(data, Verbatim)
            return REDACTED if is_named and looks_like_token(data) else self.text(data)
        if isinstance(data, dict):
            return {name: self._json(each, str(name)) for name, each in data.items()}
        if isinstance(data, list):
            return [self._json(each, key) for each in data]
        return data

    def url(self, url: str) -> str:
        if self.names and "@" in url:
            url = LOGIN_IN_URL.sub(rf"://\1:{REDACTED}", url)
        return self.known(self._fields(FORM_FIELD, url) if "=" in url else url, "query")

    def headers(self, pairs: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
        return [(name, self.header(name, value)) for name, value in pairs]

    def header(self, name: str, value: str) -> str:
        name = name.lower()
        if name.endswith("authorization") and value.startswith("Basic "):  # a password in base64
            return f"Basic {REDACTED}"
        if not self._is_secret(name):
            return self.url(value) if name in _URL_HEADERS else self.known(value)
        if name in ("cookie", "set-cookie") and "=" in value:
            first_only = name == "set-cookie"  # the rest are its attributes
            return _COOKIE_VALUE.sub(f"={REDACTED}", value, count=first_only)
        return REDACTED

    def body(self, text: str, content_type: str, *, sent: bool = True) -> str:
        """A form, JSON or a message. In a response, "admin" is likelier a role than a password."""
        if self.names and (fields := fields_of(text, content_type)):
            text = self._fields(fields, text, learned=None if sent else "received")
        if self.names and "?" in text:  # the URLs in it, as those that are signed
            text = self._in_urls(text)
        return self.known(text, "field" if sent else "word" if "json" in content_type else "query")

    def data(self, body: bytes, content_type: str, *, sent: bool = True) -> bytes:
        """As `body`, and every other byte stays as it is."""
        text = self.body(body.decode(errors="surrogateescape"), content_type, sent=sent)
        return text.encode(errors="surrogateescape")

    def _is_secret(self, name: str) -> bool:
        if self.names == "secrets":
            return is_secret_name(name)
        return bool(self.names) and is_password_name(name)

    def _is_secret_parameter(self, name: str, value: str, query: str) -> bool:
        if self.names == "secrets":
            return is_secret_parameter(name, value, query)
        return self._is_secret(name)

    def _fields(self, fields: re.Pattern[str], text: str, learned: Kind | None = None) -> str:
        def replace(field: re.Match[str]) -> str:
            name, value = field.groups()
            if fields is FORM_FIELD:
                is_secret = self._is_secret_parameter(unquote_plus(name), value, text)
            else:
                is_secret = self._is_secret(name)
            if not is_secret:
                return field[0]
            if learned:
                learn_field(fields, name, value, learned)
            marker = f'"{REDACTED}"' if fields is JSON_FIELD else REDACTED
            return field[0][: field.start(2) - field.start()] + marker

        return fields.sub(replace, text) if self.names else text

    def _in_urls(self, text: str) -> str:
        """In free text a name proves less, so the value must look like a secret too."""

        def parameter(found: re.Match[str]) -> str:
            name, value = found.groups()
            is_secret = self._is_secret_parameter(name, value, "") and looks_like_token(value)
            return found[0].removesuffix(value) + REDACTED if is_secret else found[0]

        def login(found: re.Match[str]) -> str:
            is_example = is_secret_name(found[2])  # as in http://user:password@host
            return found[0] if is_example else f"://{found[1]}:{REDACTED}"

        text = LOGIN_IN_URL.sub(login, text) if "@" in text else text
        return _PARAMETER.sub(parameter, text) if "=" in text else text

    def _in_assignments(self, text: str) -> str:
        """As in a logged object or a paused function's variables."""

        def replace(found: re.Match[str]) -> str:
            start, value = found.start(), found[1]
            if not looks_like_token(value):
                return found[0]
            named = _NAME_BEFORE.search(text, max(start - _MAX_NAME, 0), start)
            is_secret = named and self._is_secret(named[1])
            return found[0].removesuffix(value) + REDACTED if is_secret else found[0]

        return _ASSIGNED.sub(replace, text)


def _dumps(data: Any) -> str:
    return json.dumps(data, check_circular=False, default=str)


_PASSWORDS: tuple[Kind, ...] = ("stored", "typed")
_ALL: tuple[Kind, ...] = (*_PASSWORDS, "sent", "received")

# Whatever does not choose another: errors, messages, logs, traffic.
DEFAULT = Redactor(_ALL, "secrets", "word")
# What a page shows, as in a snapshot. Its words stay, and so do links that were not used yet.
CONTENT = Redactor(_ALL)
# What was asked for, as by `get text` or `table`. It may be a token, but not the user's password.
DATA = Redactor(_PASSWORDS)
# A request that must still work.
REPLAYABLE = Redactor(_PASSWORDS, "passwords")
# With `--reveal`.
REVEALED = Redactor(("stored",))
# What `eval` gave, and what has been redacted part by part.
EXACT = Redactor(())
