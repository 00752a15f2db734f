"""Getting a URL's text without a browser, within the deadline and a bound on its size."""

import threading
from concurrent.futures import Future, wait
from dataclasses import dataclass
from email.message import Message

import turbohtml
import turbohtml.detect  # registers the whatwg-* codecs

from cdp_repl.browser.allowed_domains import AllowedDomains
from cdp_repl.errors import Error, Timeout, UsageError
from cdp_repl.http_client import BadRedirect, HttpResponse, http_get
from cdp_repl.text import without_credentials
from cdp_repl.urls import web_origin
from cdp_repl.wire.deadline import Deadline, block

MAX_BYTES = 20 * 2**20
_HEADERS = {
    "Accept": "text/markdown, text/html;q=0.9, text/plain;q=0.8, */*;q=0.5",
    "Accept-Encoding": "gzip",
}
_USE_THE_BROWSER = "`open URL` and then `read` use the browser, with its logins."


@dataclass(frozen=True)
class Fetched:
    url: str
    media_type: str
    text: str

    @property
    def is_html(self) -> bool:
        return self.media_type in ("text/html", "application/xhtml+xml")


class HttpError(Error):
    code = "http_error"
    status = 0


def fetch(url: str, until: Deadline, domains: AllowedDomains | None) -> Fetched:
    """Follows redirects, to http and https alone. An error status raises HttpError."""
    outcome: Future[Fetched] = Future()
    abandoned = threading.Event()

    def work() -> None:
        try:
            outcome.set_result(_get(url, until, domains, abandoned))
        except BaseException as error:
            outcome.set_exception(error)

    # On a thread, as a name lookup and a server that drips its headers obey no timeout.
    threading.Thread(target=work, name="cdp-repl read", daemon=True).start()
    try:
        if not block(lambda seconds: bool(wait([outcome], seconds).done), until):
            message = f"{without_credentials(url)} did not finish answering in {until}."
            raise Timeout(message, "Try again, or give a longer --timeout.")
    finally:
        abandoned.set()
    return outcome.result()


def _failure(url: str, cause: object, hint: str, code: str = "read_failed") -> Error:
    return Error(f"Cannot read {without_credentials(url)}: {cause}.", hint, code=code)


def _get(
    url: str, until: Deadline, domains: AllowedDomains | None, abandoned: threading.Event
) -> Fetched:
    if (scheme := url.partition(":")[0].lower()) not in ("http", "https"):
        raise UsageError(f"`read URL` takes http and https, not {scheme}.", _USE_THE_BROWSER)
    if not web_origin(url):
        raise _failure(url, "that is not a valid URL", "Check the address.", "usage")

    def check_host(host: str) -> None:
        if domains and not domains.allows(host):
            raise domains.refusal(host)

    try:
        with http_get(url, until.remaining + 1, _HEADERS, check_host) as got:
            if not 200 <= got.status < 300:
                raise _refusal(url, got.status)
            body = _body(url, got, abandoned)
    except BadRedirect as error:
        raise _failure(url, error, "Check the address.", HttpError.code) from None
    except OSError as error:
        raise _failure(url, error, "Check the address, the server and any proxy.") from None
    kind = Message()
    kind["Content-Type"] = got.headers.get("Content-Type", "text/html")
    media_type = kind.get_content_type()
    text = _decoded(body, media_type, kind.get_content_charset())
    if not media_type.startswith("text/") and (body.startswith(b"%PDF") or "\0" in text[:4096]):
        raise _failure(url, f"it is {media_type}, not text", "Save it with `download`.", "not_text")
    return Fetched(got.url, media_type, text)


def _refusal(url: str, status: int) -> HttpError:
    cause = f"HTTP {status}" + ", with no http or https address to go on to" * (status < 400)
    hint = _USE_THE_BROWSER if status in (401, 403, 429) else "Check the address."
    error = HttpError(f"Cannot read {without_credentials(url)}: {cause}.", hint)
    error.status = status
    return error


def _body(url: str, response: HttpResponse, abandoned: threading.Event) -> bytes:
    body, announced = bytearray(), response.announced_size
    for chunk in response.chunks() if announced <= MAX_BYTES else ():
        body += chunk
        if abandoned.is_set() or len(body) > MAX_BYTES:
            break
    if max(announced, len(body)) > MAX_BYTES:
        cause = f"it is over the limit of {MAX_BYTES >> 20} MB"
        raise _failure(url, cause, "Save it with `download`.", "too_large")
    return bytes(body)


def _decoded(body: bytes, media_type: str, charset: str | None) -> str:
    """As a browser would: by the byte-order mark, else the header, else a <meta>."""
    # Only HTML declares its encoding inside, and other text is UTF-8 if it does not say.
    label = charset or (None if "html" in media_type else "utf-8")
    try:
        encoding = turbohtml.parse(body[:4] if label else body, encoding=label).encoding
    except LookupError:
        return _decoded(body, media_type, None)
    return body.decode(f"whatwg-{encoding}", "replace").removeprefix("\ufeff")
