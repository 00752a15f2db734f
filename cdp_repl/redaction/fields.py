"""The named fields of URLs, headers and bodies, and learning the credentials among them."""

import re
from collections.abc import Mapping
from urllib.parse import unquote, unquote_plus

from cdp_repl.redaction.known import KNOWN, Kind
from cdp_repl.secret_names import is_password_name, is_secret_name, may_be_secret_name

# In each, group 1 is a name and group 2 its value.
FORM_FIELD = re.compile(r"(?<![^?&#])([^=&?#\s]{1,100})=([^&#]+)")
JSON_FIELD = re.compile(r'"([^"\\]{1,100})"\s*:\s*("(?:[^"\\]|\\.)+"|\d+)')
MULTIPART_FIELD = re.compile(r'; name="([^"]{1,100})"\r\n\r\n(.*?)(?=\r\n--)', re.DOTALL)
LOGIN_IN_URL = re.compile(r"://([^/@:\s]*):([^/\s]*)(?=@)")

_TOKEN = re.compile(r"(?![a-z_]+$|\w+://|/)[\w.~+/=%:|!*$-]{8,}", re.ASCII).fullmatch
_RANDOM = re.compile(r"(?=[a-z]*[A-Z\d])(?=\d*[A-Za-z])[A-Za-z\d]{12}").search
_OAUTH = re.compile(r"(?<![^?&#])(state|client_id|grant_type|scope|session_state)=").search
_SCHEME = re.compile(r"^[A-Za-z]+ +(?=\S+$)")  # as in `Bearer abc`
_MAX_LEARNED_BODY = 2**16


def looks_like_token(value: str) -> bool:
    """Whether it is unlike a word, a number or an address, which other text may contain too."""
    if not _TOKEN(value):
        return False
    return len(value) >= 16 or (any(map(str.isdigit, value)) and any(map(str.isalpha, value)))


def is_secret_parameter(name: str, value: str, query: str) -> bool:
    """For a field of a URL or a form, where `code` and `key` often are secrets."""
    if is_secret_name(name):
        return True
    if not may_be_secret_name(name):
        return False
    return _is_oauth_code(name, value, query) or bool(len(value) >= 16 and _RANDOM(value))


def _is_oauth_code(name: str, value: str, query: str) -> bool:
    return name == "code" and len(value) >= 6 and bool(_OAUTH(query))


def fields_of(body: str, content_type: str) -> re.Pattern[str] | None:
    if "multipart/" in content_type:
        return MULTIPART_FIELD
    if "json" in content_type or re.match(r"\s*\d*[\[{]", body):
        return JSON_FIELD
    is_form = "urlencoded" in content_type or re.fullmatch(r"[\w%.\[\]-]+=\S*", body)
    return FORM_FIELD if is_form else None


def learn(name: str, value: str, kind: Kind) -> None:
    """Have the value of a secret field hidden wherever else it appears."""
    # A signature is good for one URL, and a page may have thousands.
    if looks_like_token(value) and "signature" not in name.lower():
        KNOWN.add(value, kind)


def learn_field(fields: re.Pattern[str], name: str, value: str, kind: Kind) -> None:
    if fields is JSON_FIELD:
        value = value.strip('"').replace("\\/", "/")
    learn(name, unquote(value) if fields is FORM_FIELD else value, kind)


def learn_url(url: str) -> None:
    if "@" in url and (login := LOGIN_IN_URL.search(url)):
        KNOWN.add(unquote(login[2]), "typed")
    if "=" in url:
        _learn_fields(FORM_FIELD, url)


def learn_body(body: bytes) -> None:
    """From what a request sends."""
    text = body[:_MAX_LEARNED_BODY].decode(errors="replace")
    if fields := fields_of(text, "multipart/" if text.startswith("--") else ""):
        _learn_fields(fields, text)


def _learn_fields(fields: re.Pattern[str], text: str) -> None:
    for name, value in fields.findall(text):
        # Not a random `key` or `code`: it may be a record's, which the page shows.
        if is_secret_name(unquote_plus(name)) or _is_oauth_code(name, value, text):
            learn_field(fields, name, value, "sent")


def learn_headers(headers: Mapping[str, str], kind: Kind = "sent") -> None:
    for name in filter(is_secret_name, headers):
        value, lowercase = str(headers[name]), name.lower()
        if lowercase == "cookie":
            for cookie in value.split(";"):
                _learn_cookie(cookie, kind)
        elif lowercase == "set-cookie":
            for line in value.split("\n"):
                _learn_cookie(line.partition(";")[0], kind, http_only="httponly" in line.lower())
        else:
            learn(name, _SCHEME.sub("", value), kind)


def _learn_cookie(cookie: str, kind: Kind, *, http_only: bool = False) -> None:
    """Other cookies hold settings and ids, which the page may show."""
    name, _, value = cookie.strip().partition("=")
    if http_only or is_secret_name(name) or may_be_secret_name(name):
        learn(name, unquote(value).strip('"'), kind)


def learn_arguments(arguments: Mapping[str, object]) -> None:
    """From what a verb was given."""
    for name, value in arguments.items():
        if isinstance(value, Mapping) and name == "headers":
            learn_headers({str(key): str(each) for key, each in value.items()})
        elif isinstance(value, str) and is_password_name(name):
            KNOWN.add(value, "stored")
        elif isinstance(value, str) and is_secret_name(name):
            learn(name, value, "sent")
        elif isinstance(value, str) and re.fullmatch(r"\w+://\S+", value):
            learn_url(value)
