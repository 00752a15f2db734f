"""The tokens that a tab's scripts send in headers now, which `fetch` and `replay` send too.

A token is taken from the app's own calls, and counts only while nothing shows that the app has
given it up: by sending another, by leaving it off a call that had it, by signing out, by removing
it from storage, or by loading a new document whose storage lacks it.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import unquote

from cdp_repl.browser.channel import TargetChannel
from cdp_repl.browser.tab import Tab
from cdp_repl.errors import CDPError
from cdp_repl.features.emulation.conditions import conditions_in
from cdp_repl.features.network.headers import lowercased
from cdp_repl.secret_names import is_secret_name
from cdp_repl.urls import web_origin
from cdp_repl.wire.connection import Json, Reply

_GOES_WITH_A_LOGIN = re.compile(r"csrf|xsrf|^x-(.*-)?auth-")
_FOR_ONE_REQUEST = re.compile(r"signature|hmac|dpop|nonce")
_SIGNS_OUT = re.compile(r"/(log|sign)[_-]?(out|off)/?$|^DELETE .*/sessions?/?$", re.IGNORECASE)
_MAX_ORIGINS = _MAX_ENDPOINTS = 200
_MAX_SEARCHES = 20  # of storage, for one header of one document: its value may change at each call


@dataclass
class _Token:
    """One value of one header.

    Attributes:
        document: The loader id of the top document that last sent it.
        changes: How many other values that document has sent.
        endpoints: The methods and URLs of calls that had it.
        was_stored: It was in web storage or a cookie when the app first sent it.
        given_up: The app's calls show that it no longer sends it.
    """

    value: str = field(repr=False)
    document: str
    changes: int
    endpoints: set[str] = field(default_factory=set)
    was_stored: bool = False
    given_up: bool = False

    def is_in(self, storage: Json) -> bool:
        secret = unquote(self.value.rpartition(" ")[2])  # without a scheme such as Bearer
        texts = [value for _, value in storage.get("entries", ())]
        texts += [cookie["value"] for cookie in storage.get("cookies", ())]
        whole = rf"(?<![^\W_]){re.escape(secret)}(?![^\W_])"
        found = (text for text in map(unquote, texts) if secret in text)
        return any(re.search(whole, text) for text in found)

    def note_if_stored(self, storage: Json) -> None:
        self.was_stored = self.was_stored or self.is_in(storage)


class _Tokens(dict[str, dict[str, _Token]]):
    """A tab's state: by the origin that they were sent to, and then by header."""


def app_tokens(tab: Tab, url: str) -> dict[str, str]:
    """The headers with which the tab's app would now sign in at the origin of a URL."""
    known = tab.state(_Tokens).get(web_origin(url) or "", {}).copy()
    tokens = {name: token for name, token in known.items() if not token.given_up}
    storage = []
    if tab.can_answer and any(token.was_stored for token in tokens.values()):
        for reply in _read_storage(tab, lambda _: None):
            with suppress(CDPError):  # the page has just left that origin
                storage.append(reply.result())

    def is_current(token: _Token) -> bool:
        if token.was_stored:
            return any(map(token.is_in, storage))
        return token.document == tab.main_frame.loader_id

    return {name: token.value for name, token in tokens.items() if is_current(token)}


def note_call(channel: TargetChannel, params: Json) -> None:
    """Follow one Network.requestWillBeSent, which has only the headers that a script set."""
    if params.get("type") not in ("Fetch", "XHR") or "redirectResponse" in params:
        return
    request = params["request"]
    sent = {
        name: value for name, value in lowercased(request["headers"]).items() if _is_token(name)
    }
    for tab in channel.tabs:
        by_origin = tab.state(_Tokens)
        if (sent or by_origin) and tab.frames and (origin := web_origin(request["url"])):
            tokens = by_origin.pop(origin, {})
            _update(tab, tokens, sent, f"{request['method']} {request['url'].partition('?')[0]}")
            if tokens:
                by_origin[origin] = tokens
            if len(by_origin) > _MAX_ORIGINS:
                del by_origin[next(iter(by_origin))]


def _is_token(name: str) -> bool:
    is_secret = is_secret_name(name) or _GOES_WITH_A_LOGIN.search(name)
    return bool(is_secret) and name != "cookie" and not _FOR_ONE_REQUEST.search(name)


def _update(tab: Tab, tokens: dict[str, _Token], sent: dict[str, str], endpoint: str) -> None:
    document = tab.main_frame.loader_id
    for name, value in sent.items():
        token = tokens.get(name)
        if not token or token.value != value:
            if name in lowercased(conditions_in(tab.scopes).headers or {}):
                continue  # it is the user's, and ends with the setting
            changes = token.changes + 1 if token and token.document == document else 0
            token = tokens[name] = _Token(value, document, changes)
            if changes < _MAX_SEARCHES:
                _read_storage(tab, token.note_if_stored)
        token.document, token.given_up = document, False
        if len(token.endpoints) < _MAX_ENDPOINTS:
            token.endpoints.add(endpoint)
    for name, token in tokens.items():
        if (name not in sent and endpoint in token.endpoints) or _SIGNS_OUT.search(endpoint):
            token.given_up = True


def _read_storage(tab: Tab, use: Callable[[Json], object]) -> list[Reply]:
    """Have `use` get the cookies and each area of web storage of the top document, on the pump."""
    if not (origin := web_origin(tab.url)):
        return []
    replies = [tab.channel.then("Network.getCookies", {"urls": [tab.url]}, use)]
    for is_local in True, False:
        area = {"storageId": {"storageKey": f"{origin}/", "isLocalStorage": is_local}}
        replies.append(tab.channel.then("DOMStorage.getDOMStorageItems", area, use))
    return replies
