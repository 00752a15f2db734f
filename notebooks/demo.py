"""Serves the pages that the notebooks use, and runs the one app that has a server of its own."""

import atexit
import re
import secrets
import shutil
import subprocess
import tempfile
import threading
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import parse_qsl

USERNAME, PASSWORD = "staff", secrets.token_urlsafe()
_COOKIE = f"staff={secrets.token_hex()}"


class _Shop(SimpleHTTPRequestHandler):
    """The files of pages/, with orders.html behind a login."""

    def do_GET(self):
        if self.path.startswith("/orders") and _COOKIE not in self.headers.get("Cookie", ""):
            self._redirect("/signin.html")
        else:
            super().do_GET()

    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        if form == {"username": USERNAME, "password": PASSWORD}:
            self._redirect("/orders.html", f"{_COOKIE}; HttpOnly")
        else:
            self._redirect("/signin.html")

    def _redirect(self, path, cookie=None):
        self.send_response(303)
        self.send_header("Location", path)
        if cookie:
            self.send_header("Set-Cookie", cookie)
        self.end_headers()

    def log_message(self, *args):
        pass


@cache
def serve() -> str:
    """Serve pages/ on a free loopback port until the kernel ends, and give its URL."""
    handler = partial(_Shop, directory=Path(__file__).parent / "pages")
    server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/"


def start_basket() -> SimpleNamespace:
    """Build basket/ and run it under `node --inspect`. Gives `url`, `inspector_port` and `stop`."""
    folder = tempfile.mkdtemp(prefix="basket-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    shutil.copytree(Path(__file__).parent / "basket", folder, dirs_exist_ok=True)
    for words in (["install", "--no-audit", "--no-fund"], ["run", "build"]):
        command = [shutil.which("npm") or "npm", "--loglevel=error", *words]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(f"npm {words[0]} failed: {done.stderr}")
    command = ["node", "--inspect=127.0.0.1:0", "dist/server.js"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    server = subprocess.Popen(command, cwd=folder, text=True, **pipes)
    atexit.register(server.kill)
    port = int(re.search(r":(\d+)/", server.stderr.readline())[1])
    url = server.stdout.readline().strip()
    return SimpleNamespace(url=url, inspector_port=port, stop=server.kill)
