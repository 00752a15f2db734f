"""`fetch` and `replay`: calls to the API behind a page, with the page's login."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import unquote_plus, urlencode, urlsplit

from cdp_repl.browser.tab import Tab
from cdp_repl.errors import Error, UsageError
from cdp_repl.features.network.app_tokens import app_tokens
from cdp_repl.features.network.destination import is_credential
from cdp_repl.features.network.headers import checked_headers, lowercased
from cdp_repl.features.network.intercept import claim_credentials
from cdp_repl.features.network.paused import MAX_BODY, PausedRequest, added_headers
from cdp_repl.features.network.recorded import RecordedRequest
from cdp_repl.features.network.response import Response
from cdp_repl.features.network.sender import Outgoing, send
from cdp_repl.text import quoted
from cdp_repl.urls import basic_authorization, full_url, parse_url, web_origin

_SET_BY_BROWSER = re.compile(
    r":|sec-|proxy-|(host|cookie2?|connection|content-length|accept-encoding|keep-alive|te|trailer"
    r"|transfer-encoding|upgrade|priority)$"
)
_FOR_A_CACHE = ("if-none-match", "if-modified-since")  # they would get an answer with no body
_HOST = re.compile(r"(localhost|[\w-]+(\.[\w-]+)+|\[[\da-f:]+\])(:\d+(/|$)|/)|localhost$")


def named_values(given: Mapping[str, Any] | Sequence[str] | None, mark: str) -> dict[str, Any]:
    """A mapping, or the words of a repeated flag such as `--param page=2`."""
    if given is None or isinstance(given, Mapping):
        return dict(given or {})
    words = [given] if isinstance(given, str) else given
    if not all(mark in word[1:] for word in words):
        raise UsageError(
            f"An argument has no `{mark}` after its name.", f"Give each as NAME{mark}VALUE."
        )
    values: dict[str, list[str]] = {}
    for name, value in (word.split(mark, 1) for word in words):
        values.setdefault(name.strip(), []).append(value.lstrip())
    # A repeated header means the same as one with commas.
    return {name: ", ".join(each) if mark == ":" else each for name, each in values.items()}


def fetch(
    tab: Tab,
    url: str,
    method: str | None,
    params: Mapping[str, Any],
    headers: Mapping[str, str],
    body: str | bytes | None,
    data: Any,
) -> Response:
    if body is not None and data is not None:
        raise UsageError("A request has one body.", "Give JSON or a plain body, and not both.")
    url, login = _address(tab, url)
    claim_credentials(tab, url)
    own = app_tokens(tab, url) | lowercased(added_headers(tab.scopes, url)) | login
    if data is not None:
        body, own["content-type"] = _as_json(data), "application/json"
    method = (method or ("GET" if body is None else "POST")).upper()
    if (origin := web_origin(tab.url)) and origin == web_origin(url):  # checks against CSRF ask
        own["referer"] = tab.url.partition("#")[0]
        own |= {} if method in ("GET", "HEAD") else {"origin": origin}
    sent = body.encode() if isinstance(body, str) else body
    return _send(tab, Outgoing(_with_params(url, params), method, own | _given(headers), sent))


def replay(
    request: RecordedRequest, params: Mapping[str, Any], data: Any, headers: Mapping[str, str]
) -> Response:
    if not web_origin(request.url) or request.type == "websocket":
        raise UsageError(f"{request.id} is not an HTTP request, and cannot be sent again.")
    tab, given = _tab_for(request), _given(headers)
    own = {
        name: value
        for name, value in request.headers.items()
        if not _SET_BY_BROWSER.match(name) and name not in _FOR_A_CACHE
    }
    url, body = request.url, request.whole_post_data()
    if body and "urlencoded" in own.get("content-type", ""):
        form = body.decode(errors="surrogateescape")
        fields = {name: params[name] for name in map(_name, form.split("&")) if name in params}
        body = _with_fields(form, fields).encode(errors="surrogateescape")
        params = {name: value for name, value in params.items() if name not in fields}
    if data is not None:
        body = _as_json(_merged(_json_of(request, body), data)).encode()
        own.setdefault("content-type", "application/json")
    again = Outgoing(_with_params(url, params), request.method, own | given, body)
    response = _send(tab, again)
    if response.status == 401 and response.url == again.url:
        renewed = own | app_tokens(tab, url) | lowercased(added_headers(tab.scopes, url)) | given
        if renewed != again.headers:  # there is a newer token
            return _send(tab, replace(again, headers=renewed))
    return response


def forward(
    paused: PausedRequest,
    url: str | None,
    method: str | None,
    headers: Mapping[str, str],
    data: str | bytes | Mapping[str, Any] | None,
) -> Response:
    """Send what a route has stopped."""
    if not (tabs := paused.channel.tabs):
        raise Error("The request has no tab that could send it.", code="no_tab")
    target = paused.resolve(url or paused.url)
    is_elsewhere = web_origin(target) != web_origin(paused.url)
    own = {n: it for n, it in paused.headers.items() if not (is_elsewhere and is_credential(n, it))}
    own |= lowercased(checked_headers(headers))
    own = {n: it for n, it in own.items() if not _SET_BY_BROWSER.match(n) and n not in _FOR_A_CACHE}
    if data is None and paused.has_body and paused.post_data is None:
        message = "The request sends a file, whose content the browser does not show."
        raise Error(message, "Use `continue_`, or give `post_data`.", code="no_body")
    if isinstance(data, Mapping):
        data, own["content-type"] = _as_json(data), "application/json"
    body = paused.post_data if data is None else data.encode() if isinstance(data, str) else data
    return _send(tabs[-1], Outgoing(target, (method or paused.method).upper(), own, body))


def _send(tab: Tab, request: Outgoing) -> Response:
    if not re.fullmatch("[A-Z-]+", request.method) or request.method == "CONNECT":
        raise UsageError(f"{quoted(request.method)} is not an HTTP method that can be sent.")
    if request.body is not None and request.method in ("GET", "HEAD"):
        raise UsageError(f"A {request.method} request has no body.", "`--param` sets its query.")
    if len(request.body or b"") > MAX_BODY:
        raise UsageError(f"A request's body can have at most {MAX_BODY >> 20} MB.")
    return send(tab, request)


def _address(tab: Tab, url: str) -> tuple[str, dict[str, str]]:
    """The whole URL, and the header for a login in it."""
    hint = "Give a whole http or https URL, or a path on the tab's site."
    url = url.strip()
    parsed = parse_url(full_url(url)) if not url or _HOST.match(url) else parse_url(url, tab.url)
    if not parsed:
        raise UsageError("That is not a valid URL.", hint)
    if not web_origin(parsed.href):
        raise UsageError("`fetch` takes http and https.", hint)
    login = basic_authorization(parsed)
    parsed.username = parsed.password = parsed.hash = ""
    return parsed.href, {"authorization": login} if login else {}


def _given(headers: Mapping[str, str]) -> dict[str, str]:
    given = lowercased(checked_headers(headers))
    for name in filter(_SET_BY_BROWSER.match, given):
        hint = "`cookies set` adds a cookie." if name == "cookie" else "Leave it out."
        raise UsageError(f"The browser sets the header {name} itself.", hint)
    return given


def _tab_for(request: RecordedRequest) -> Tab:
    tabs = [tab for tab in request.browser.tabs if tab.context.id == request.context_id]
    if tab := next((tab for tab in tabs if tab.id == request.tab), tabs[0] if tabs else None):
        tab.attach()
        return tab
    message = f"No tab is left in the context that made {request.id}, which had its cookies."
    raise Error(message, "Open the page again, and use one of its new requests.", code="no_tab")


def _name(field: str) -> str:
    return unquote_plus(field.partition("=")[0])


def _with_fields(query: str, changes: Mapping[str, Any]) -> str:
    """Other fields keep their place and spelling, which a signature may cover. None removes."""
    new = {
        name: "" if value is None else urlencode({name: _plain(value)}, doseq=True)
        for name, value in changes.items()
    }
    fields = [new.pop(_name(f), "") if _name(f) in changes else f for f in query.split("&")]
    return "&".join(filter(None, [*fields, *new.values()]))


def _plain(value: Any) -> Any:
    return json.dumps(value) if isinstance(value, bool | dict) else value


def _with_params(url: str, params: Mapping[str, Any]) -> str:
    parts = urlsplit(url)
    return parts._replace(query=_with_fields(parts.query, params)).geturl() if params else url


def _as_json(data: Any) -> str:
    try:
        return json.dumps(data, separators=(",", ":"), allow_nan=False)
    except (TypeError, ValueError) as error:
        raise UsageError(f"That cannot be sent as JSON: {error}.") from None


def _json_of(request: RecordedRequest, body: bytes | None) -> Any:
    try:
        return json.loads(body) if body else None
    except ValueError:
        hint = "`--param` changes a form's fields, and `fetch` sends any body."
        raise UsageError(f"What {request.id} sent is not JSON.", hint) from None


def _merged(old: Any, new: Any) -> Any:
    if not (isinstance(old, dict) and isinstance(new, Mapping)):
        return new
    return old | {name: _merged(old.get(name), value) for name, value in new.items()}
