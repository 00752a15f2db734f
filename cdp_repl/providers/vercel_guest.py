"""Runs in a Vercel sandbox, with the standard library alone: Chrome, behind a token.

A sandbox's port is public and CDP has no password, so Chrome stays on loopback and this relays
to it. A plain request is answered with how far Chrome is, in the header X-Browser.
"""

import asyncio
import hmac
import os
import shutil
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from urllib.request import urlretrieve

DOWNLOADS = "https://dl.google.com/linux/direct/"
PACKAGES = {
    "apt-get": "google-chrome-stable_current_amd64.deb",
    "dnf": "google-chrome-stable_current_x86_64.rpm",
}
# The machine is the sandbox, and holds nothing but this browser.
FLAGS = """--headless --no-sandbox --remote-debugging-port=0 --window-size=1280,720 --no-first-run
--disable-gpu --disable-dev-shm-usage --disable-background-networking --disable-component-update
--disable-sync --disable-quic"""
START_TIMEOUT = 60
HEAD_TIMEOUT = 10


def find_chrome() -> "str | None":
    names = ("google-chrome", "chromium", "chromium-browser")
    return next(filter(None, map(shutil.which, names)), None)


def install_chrome(folder: Path) -> str:
    manager = next(filter(shutil.which, PACKAGES), None)
    if not manager:
        raise RuntimeError("it has no Chrome, and neither apt-get nor dnf to install one.")
    package, _ = urlretrieve(DOWNLOADS + PACKAGES[manager], folder / PACKAGES[manager])
    steps = [["update"]] * (manager == "apt-get") + [["install", "-y", str(package)]]
    for step in steps:
        done = subprocess.run(["sudo", "-n", manager, *step], capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(f"{manager} {step[0]} failed: {done.stderr[-500:]}")
    return "google-chrome"


def start_chrome() -> "list[str]":
    """Gives its port, and the path of its socket."""
    folder = Path(tempfile.mkdtemp())
    command = [find_chrome() or install_chrome(folder), *FLAGS.split(), f"--user-data-dir={folder}"]
    log, announced = folder / "chrome.log", folder / "DevToolsActivePort"
    with log.open("wb") as output:
        chrome = subprocess.Popen([*command, "about:blank"], stdout=output, stderr=output)
    end = time.monotonic() + START_TIMEOUT
    while chrome.poll() is None and time.monotonic() < end:
        if announced.exists() and len(address := announced.read_text().split()) == 2:
            return address
        time.sleep(0.05)
    raise RuntimeError(f"it did not come up: {log.read_text(errors='replace')[-500:]}")


async def copy(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
    with suppress(OSError):
        while data := await source.read(2**18):
            sink.write(data)
            await sink.drain()
    sink.close()


async def main() -> None:
    expected = f"Bearer {os.environ.pop('RELAY_TOKEN')}".encode()
    chrome = asyncio.ensure_future(asyncio.to_thread(start_chrome))

    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        head = await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), HEAD_TIMEOUT)
        fields = (line.partition(b":") for line in head.split(b"\r\n")[1:])
        headers = {name.lower(): value.strip() for name, _, value in fields}
        state = "starting" if not chrome.done() else "failed" if chrome.exception() else "ready"
        if not hmac.compare_digest(headers.get(b"authorization", b""), expected):
            writer.write(b"HTTP/1.1 401 Unauthorized\r\nContent-Length: 0\r\n\r\n")
        elif state == "ready" and (key := headers.get(b"sec-websocket-key")):
            port, path = chrome.result()
            from_chrome, to_chrome = await asyncio.open_connection("127.0.0.1", int(port))
            to_chrome.write(
                b"GET %b HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\n"
                b"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: %b\r\n\r\n"
                % (path.encode(), key)
            )
            await asyncio.gather(copy(reader, to_chrome), copy(from_chrome, writer))
        else:
            cause = str(chrome.exception()).encode() if state == "failed" else b""
            writer.write(
                b"HTTP/1.1 200 OK\r\nX-Browser: %b\r\nCache-Control: no-store\r\n"
                b"Connection: close\r\nContent-Length: %d\r\n\r\n%b"
                % (state.encode(), len(cause), cause)
            )

    async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, EOFError, asyncio.LimitOverrunError, asyncio.TimeoutError):
            await answer(reader, writer)
        writer.close()

    host, _, port = os.environ["RELAY_ADDRESS"].rpartition(":")
    await (await asyncio.start_server(serve, host, int(port))).serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
