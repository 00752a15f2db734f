"""Getting a URL's text without a browser, within the deadline and a bound on its size."""

import base64
import http.client
import threading
import urllib.error
import urllib.request
import zlib
from concurrent.futures import Future, wait
from dataclasses import dataclass
from urllib.parse import quote, unquote, urlsplit

import turbohtml
import turbohtml.detect  # registers the whatwg-* codecs

from cdp_repl.errors import Error, Timeout, UsageError
from cdp_repl.page.verbs.navigation import full_url
from cdp_repl.text import without_credentials
from cdp_repl.version import __version__
from cdp_repl.wire.deadline import Deadline, block

MAX_BYTES = 20 * 2**20
_HEADERS = {
    "Accept": "text/markdown, text/html;q=0.9, text/plain;q=0.8, */*;q=0.5",
    "Accept-Encoding": "gzip",
    "User-Agent": f"cdp-repl/{__version__}",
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


def fetch(url: str, until: Deadline) -> Fetched:
    """Follows redirects, to http and https alone. An error status raises HttpError."""
    outcome: Future[Fetched] = Future()
    abandoned = threading.Event()

    def work() -> None:
        try:
            outcome.set_result(_get(url, until, abandoned))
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


def _get(url: str, until: Deadline, abandoned: threading.Event) -> Fetched:
    try:
        request = _request(url)
        with _opener(request.host).open(request, timeout=until.remaining + 1) as response:
            body = _body(url, response, abandoned)
    except urllib.error.HTTPError as status:
        status.close()
        cause = "too many redirects" if 300 <= status.code < 400 else f"HTTP {status.code}"
        if status.code < 400 and "infinite loop" not in status.reason:
            cause = f"HTTP {status.code}, with no http or https address to go on to"
        hint = _USE_THE_BROWSER if status.code in (401, 403, 429) else "Check the address."
        error = HttpError(f"Cannot read {without_credentials(url)}: {cause}.", hint)
        error.status = status.code
        raise error from None
    except UsageError:
        raise
    except (ValueError, http.client.InvalidURL):
        raise _failure(url, "that is not a valid URL", "Check the address.", "usage") from None
    except (OSError, http.client.HTTPException, zlib.error) as broken:
        cause = str(getattr(broken, "reason", broken)) or type(broken).__name__
        raise _failure(url, cause, "Check the address and the server.") from None
    headers = response.headers
    media_type = headers.get_content_type() if "Content-Type" in headers else "text/html"
    text = _decoded(body, media_type, headers.get_content_charset())
    if not media_type.startswith("text/") and (body.startswith(b"%PDF") or "\0" in text[:4096]):
        raise _failure(url, f"it is {media_type}, not text", "Save it with `download`.", "not_text")
    return Fetched(response.url, media_type, text)


def _request(url: str) -> urllib.request.Request:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https"):
        raise UsageError(f"`read URL` takes http and https, not {parts.scheme}.", _USE_THE_BROWSER)
    if not parts.hostname:
        raise ValueError(url)
    host = parts.netloc.rpartition("@")[2].encode("idna").decode()
    address = quote(parts._replace(netloc=host, fragment="").geturl(), safe="%/:?@!$&'()*+,;=[]|")
    request = urllib.request.Request(address, headers=_HEADERS)
    if parts.username:
        login = base64.b64encode(unquote(f"{parts.username}:{parts.password or ''}").encode())
        request.add_unredirected_header("Authorization", f"Basic {login.decode()}")
    return request


def _opener(host: str) -> urllib.request.OpenerDirector:
    is_loopback = full_url(host).startswith("http://")
    opener = urllib.request.OpenerDirector()  # not build_opener, which adds file: and ftp:
    for handler in (
        urllib.request.ProxyHandler({} if is_loopback else None),
        urllib.request.HTTPHandler(),
        urllib.request.HTTPSHandler(),
        urllib.request.HTTPCookieProcessor(),
        urllib.request.HTTPRedirectHandler(),
        urllib.request.HTTPDefaultErrorHandler(),
        urllib.request.HTTPErrorProcessor(),
        urllib.request.UnknownHandler(),
    ):
        opener.add_handler(handler)
    return opener


def _body(url: str, response: http.client.HTTPResponse, abandoned: threading.Event) -> bytes:
    packed = response.headers.get("Content-Encoding", "").lower() == "gzip"
    unpacker = zlib.decompressobj(zlib.MAX_WBITS | 16)
    body = bytearray()
    while not abandoned.is_set() and (chunk := response.read1(2**16)):
        body += unpacker.decompress(chunk, MAX_BYTES + 1) if packed else chunk
        if max(len(body), response.length or 0) > MAX_BYTES:
            cause = f"it is over the limit of {MAX_BYTES >> 20} MB"
            raise _failure(url, cause, "Save it with `download`.", "too_large")
        if unpacker.eof:
            return bytes(body)
    if response.length or (packed and body):
        raise _failure(url, "the connection ended before the page did", "Try again.")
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
