"""Fetching over HTTP, with a progress bar on a terminal."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from rich import progress
from rich.console import Console

from cdp_repl.errors import Error
from cdp_repl.text import without_credentials
from cdp_repl.wire.deadline import check_cancelled

if TYPE_CHECKING:
    from cdp_repl.http_client import HttpResponse

MAX_DOWNLOAD = 2**30
STALL_SECONDS = 30
_TRY_AGAIN = "Check the network and HTTPS_PROXY, or name a mirror in CDP_REPL_DOWNLOAD_MIRROR."


def _failure(url: str, cause: object, hint: str = _TRY_AGAIN) -> Error:
    return Error(f"Cannot download {without_credentials(url)}: {cause}.", hint, code="download")


@contextmanager
def _response(url: str) -> Iterator["HttpResponse"]:
    from cdp_repl.http_client import http_get

    try:
        with http_get(url, STALL_SECONDS, {"Accept-Encoding": "identity"}) as response:
            if response.status != 200:
                missing = "Check the version: there may be no build of it for this system."
                is_missing = response.status == 404 and url.endswith(".zip")
                hint = missing if is_missing else _TRY_AGAIN
                raise _failure(url, f"HTTP {response.status}", hint)
            yield response
    except OSError as error:
        raise _failure(url, str(error).rstrip(".") or type(error).__name__) from None


def first_line(url: str) -> str:
    """The start of a small text file."""
    with _response(url) as response:
        start = response.start(200)
    return start.decode("utf-8-sig", "replace").partition("\n")[0].strip()


def download(url: str, file: Path, title: str) -> None:
    """Save a URL's whole content, or fail."""
    from cdp_repl.http_client import CutShort

    console = Console(stderr=True)
    bar = progress.Progress(
        progress.TextColumn(title),
        progress.BarColumn(),
        progress.DownloadColumn(),
        progress.TransferSpeedColumn(),
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        disable=not (console.is_terminal or console.is_jupyter),
    )
    with _response(url) as response, file.open("wb") as saved, bar:
        size = response.announced_size
        task = bar.add_task(title, total=size or None)
        try:
            for chunk in response.chunks() if size <= MAX_DOWNLOAD else ():
                check_cancelled()
                bar.advance(task, saved.write(chunk))
                if saved.tell() > MAX_DOWNLOAD:
                    break
        except CutShort:
            whole = f" of {size:,}" if size else ""
            raise _failure(
                url, f"the connection ended after {saved.tell():,}{whole} bytes"
            ) from None
        if max(size, saved.tell()) > MAX_DOWNLOAD:
            raise _failure(url, f"it is over the limit of {MAX_DOWNLOAD >> 20} MB")
