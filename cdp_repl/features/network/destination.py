"""Which headers are credentials, and the origin that a user's credential may be sent to."""

import re
from dataclasses import dataclass, field

from cdp_repl.secret_names import is_secret_name, may_be_secret_name
from cdp_repl.urls import web_origin

ANY_ORIGIN = "*"
# A credential's name can be anything, as in `x-vercel-protection-bypass`.
_LOOKS_LIKE_A_TOKEN = re.compile(r"(?i:bearer|basic|token) |(?=.*\d)[\w+/=.~-]{16,}$")


def is_credential(name: str, value: str) -> bool:
    named = is_secret_name(name) or may_be_secret_name(name)
    return named or bool(_LOOKS_LIKE_A_TOKEN.match(value))


class Destination:
    """An origin, or ANY_ORIGIN. None allows nothing until `claim` names the next one opened."""

    def __init__(self, origin: str | None) -> None:
        self.origin = origin

    def claim(self, url: str) -> None:
        self.origin = self.origin or web_origin(url)

    def allows(self, url: str) -> bool:
        if not self.origin:
            return False
        # Servers, HSTS and Chrome itself all move a plain site to its https twin.
        has_port = re.search(r":\d+$", self.origin)
        upgraded = self.origin if has_port else self.origin.replace("http:", "https:", 1)
        return self.origin == ANY_ORIGIN or web_origin(url) in (self.origin, upgraded)

    def __str__(self) -> str:
        names = {None: "the next origin that you open", ANY_ORIGIN: "any origin"}
        return names.get(self.origin) or str(self.origin)


@dataclass(frozen=True)
class Credentials:
    """An answer to HTTP authentication."""

    username: str
    password: str = field(repr=False)
    destination: Destination = field(default_factory=lambda: Destination(ANY_ORIGIN))


@dataclass(frozen=True)
class SecretHeaders:
    """The credentials among the headers of `set headers`."""

    values: dict[str, str] = field(repr=False)
    destination: Destination
