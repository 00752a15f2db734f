"""Getting a map or a file as the page would, with its cookies and proxy."""

import base64
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote_to_bytes, urlsplit

from cdp_repl.browser.file_roots import FileFence
from cdp_repl.browser.tab import Tab
from cdp_repl.devtools.sources.versions import has_hash
from cdp_repl.errors import CDPError
from cdp_repl.features.network.log import RequestLog
from cdp_repl.urls import is_loopback, origin_key
from cdp_repl.wire.io_stream import read_stream

MAX_BYTES = 128 * 2**20
_COMMENT = re.compile(r"/[/*][#@]\s*sourceMappingURL=([^\s'\"`]+?)\s*(?:\*/\s*)?(?://.*\s*)*\Z")


class Unavailable(Exception):
    """A map or file could not be had. The message says why."""


def map_url_in(text: str) -> str:
    """What a script's or style sheet's closing comment names as its map."""
    found = _COMMENT.search(text, max(text.rfind("sourceMappingURL=") - 8, 0))
    return found[1] if found else ""


def load(tab: Tab, url: str, named_by: str) -> tuple[bytes, dict[str, str]]:
    """A URL's bytes and lower-case headers. `named_by` is the URL of the file that asks for it."""
    scheme = url.partition(":")[0].lower()
    try:
        if scheme in ("http", "https"):
            return _from_network(tab, url, named_by)
        if scheme == "data":
            kind, _, payload = url.partition(",")
            _check_size(len(payload) * 3 // 4)
            data = unquote_to_bytes(payload)
            return base64.b64decode(data + b"==") if kind.endswith(";base64") else data, {}
        if scheme == "file":
            return _from_disk(tab, url, named_by), {}
    except (ValueError, OSError, CDPError) as error:
        raise Unavailable(str(error).partition("\n")[0]) from None
    raise Unavailable("its address is not one that can be loaded")


def load_served(tab: Tab, url: str) -> tuple[bytes, dict[str, str]]:
    """A script or style sheet again. Never a document: asking for one twice may do something."""
    if not urlsplit(url).path.endswith((".js", ".mjs", ".cjs", ".css")):
        requests = tab.browser.state(RequestLog).requests()
        if not any(x.url == url and x.type in ("script", "stylesheet") for x in requests):
            raise Unavailable("the page no longer has it")
    return load(tab, url, url)


def unchanged_file(tab: Tab, url: str, script_hash: str) -> str:
    """The URL of a runtime's script on disk, which must be what runs, or its map would mislead.

    workerd knows a module only by its name, which is looked for in the working folder.
    """
    address = url if ":" in url else (Path.cwd() / url).as_uri()
    is_on_disk = address.startswith("file:") and script_hash
    if is_on_disk and not has_hash(load(tab, address, address)[0], script_hash):
        raise Unavailable("the script on disk is not the one that the process loaded")
    return address


def kept_text(tab: Tab, url: str) -> str | None:
    """A document or style sheet as one of the tab's frames still holds it."""
    for frame in tab.frames.copy().values():
        with suppress(CDPError):
            got = frame.channel.call("Page.getResourceContent", {"frameId": frame.id, "url": url})
            if got["content"] and not got["base64Encoded"]:
                return str(got["content"])
    return None


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Unavailable(f"it is over the limit of {MAX_BYTES >> 20} MB")


def _from_disk(tab: Tab, url: str, named_by: str) -> bytes:
    from urllib.request import url2pathname

    # A script can claim any URL with `sourceURL`, so every frame must be local too.
    shown = [named_by, tab.url, *(frame.url for frame in tab.frames.copy().values())]
    is_local = all(each.startswith(("file:", "about:")) for each in shown)
    if runtime := tab.targets.runtime:
        is_local = is_loopback(urlsplit(tab.browser.direct_url or "").hostname or "")
    if urlsplit(url).netloc or not is_local:
        raise Unavailable(
            f"a {'remote process' if runtime else 'web page'} may not name a local file"
        )
    path = Path(url2pathname(urlsplit(url).path))
    if not (runtime or tab.url.startswith("file:")) or not path.is_file():
        raise Unavailable(f"there is no such file for this {tab.noun}")
    if not tab.browser.state(FileFence).allows(url):
        raise Unavailable("it is outside the folders that a model may use")
    _check_size(path.stat().st_size)
    return path.read_bytes()


def _from_network(tab: Tab, url: str, named_by: str) -> tuple[bytes, dict[str, str]]:
    if (domains := tab.browser.allowed_domains) and (host := domains.outside_host(url)):
        raise Unavailable(f"{host} is outside --allowed-domains")
    frames = tab.frames.copy().values()
    frame = next((f for f in frames if origin_key(f.url) == origin_key(named_by)), tab.main_frame)
    options = {"disableCache": True, "includeCredentials": True}
    asked = {"frameId": frame.id, "url": url, "options": options}
    got = frame.channel.call("Network.loadNetworkResource", asked)["resource"]
    if not got["success"]:
        status = got.get("httpStatusCode")
        raise Unavailable(f"HTTP {status}" if status else got.get("netErrorName", "no answer"))
    body = bytearray()
    for chunk in read_stream(frame.channel, got["stream"]):
        body += chunk
        _check_size(len(body))
    return bytes(body), {k.lower(): v for k, v in got.get("headers", {}).items()}
