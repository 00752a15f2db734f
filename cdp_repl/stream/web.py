"""What the stream and the dashboard have in common: a loopback port, its guard, and one page."""

import asyncio
import base64
import errno
import hashlib
import hmac
import logging
import os
import re
import socket
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.http11 import Request, Response

from cdp_repl.errors import Error
from cdp_repl.stream.config import MAX_PORT, whole_number
from cdp_repl.stream.socket_owner import is_our_users

HOST = "127.0.0.1"
ASSETS = Path(__file__).with_name("assets")
MAX_CONNECTIONS = 100
MAX_MESSAGE = 2**20
# A message is read whole before it can be refused; past this size its connection is closed.
MAX_READ = 16 * 2**20

_GOODBYE = 1
_USE_A_TOKEN = "Set CDP_REPL_STREAM_TOKEN, and give it to clients as ?token=."
_LOOPBACK = r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?"
_silent = logging.Logger("cdp_repl.stream", logging.CRITICAL)  # a stray request is no news


def listen(port: int, *, has_token: bool = True) -> socket.socket:
    """Bind a loopback port; with 0, any that is free."""
    try:
        listener = socket.create_server((HOST, whole_number("The port", port, 0, MAX_PORT)))
    except OSError as error:
        hint = "Choose another with --port N; --port 0 takes any that is free."
        if error.errno == errno.EADDRINUSE:
            raise Error(f"Port {port} is in use.", hint, code="port_in_use") from None
        cause = os.strerror(error.errno or 0)
        raise Error(f"Cannot listen on port {port}: {cause}.", hint, code="listen") from None
    if not has_token and not is_our_users(listener.getsockname(), ("0.0.0.0", 0)):
        listener.close()
        message = "The stream needs a token here: this system does not say which user connects."
        raise Error(message, _USE_A_TOKEN, code="needs_token")
    # Or frames come 25 ms late. asyncio sets it only for a listener that it made itself.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address(port: int, token: str | None, scheme: str = "http") -> str:
    return f"{scheme}://{HOST}:{port}/{'?' + urlencode({'token': token}) if token else ''}"


def query(request: Request | None) -> dict[str, str]:
    return dict(parse_qsl(request.path.partition("?")[2])) if request else {}


def script(name: str) -> str:
    """The bundle of an entry point in `assets/`, as `python -m codegen` built it."""
    return (ASSETS.with_name("generated") / f"{name}.js").read_text("utf-8")


class Page:
    """A whole web page in one response, which may run no script but its own."""

    def __init__(self, title: str, entry_point: str, *styles: Path) -> None:
        code = script(entry_point)
        style = "".join(each.read_text("utf-8") for each in styles)
        head = (ASSETS / "head.html").read_text("utf-8")
        self.html = (
            f"{head}<title>{title}</title><style>{style}</style>"
            f'<script type="module">{code}</script>'
        )
        self.policy = (
            f"default-src 'none'; script-src {_digest(code)}; style-src {_digest(style)}; "
            "img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'"
        )

    def response(self, connection: ServerConnection, *, may_be_framed: bool) -> Response:
        response = connection.respond(HTTPStatus.OK, self.html)
        del response.headers["Content-Type"]
        response.headers["Content-Type"] = "text/html; charset=utf-8"
        framers = "http://localhost:* http://127.0.0.1:*" if may_be_framed else "'none'"
        response.headers["Content-Security-Policy"] = f"{self.policy}; frame-ancestors {framers}"
        response.headers["Referrer-Policy"] = "no-referrer"
        response.headers["Cache-Control"] = "no-store"
        return response


def _digest(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def _refusal(request: Request, token: str | None, listed: Collection[str]) -> str | None:
    # The Host check is against DNS rebinding, the Origin check against any other site's script.
    hosts, origins = request.headers.get_all("Host"), request.headers.get_all("Origin")
    # A proxy may pass a name on without its port.
    names = [re.escape(re.sub(r":\d+$", "", urlsplit(each).netloc)) for each in listed]
    served = "|".join([_LOOPBACK, *(rf"{name}(:\d+)?" for name in names)])
    others = " Others are listed with `dashboard start --allowed-origins`." * bool(listed)
    if len(hosts) != 1 or not re.fullmatch(served, hosts[0], re.IGNORECASE):
        return f"Only localhost, 127.0.0.1 and [::1] are served.{others}"
    if not all(each in listed or re.fullmatch(f"https?://{_LOOPBACK}", each) for each in origins):
        return f"Only pages from localhost, 127.0.0.1 or [::1] may connect.{others}"
    given = query(request).get("token", "")
    if token and not hmac.compare_digest(given.encode(), os.fsencode(token)):
        return "The token is missing or wrong. Use the whole address that was printed."
    return None


def _refusal_without_token(connection: ServerConnection, request: Request) -> str | None:
    # Our own user's browser also runs other people's pages, and some are served from loopback.
    own = f"http://{request.headers['Host'].lower()}"
    if any(origin != own for origin in request.headers.get_all("Origin")):
        return f"Another page needs a token to connect. {_USE_A_TOKEN}"
    if not is_our_users(connection.remote_address, connection.local_address):
        return f"Without a token, only the user who runs the session may connect. {_USE_A_TOKEN}"
    return None


async def start_server(
    listener: socket.socket,
    token: str | None,
    page: Page,
    handler: Callable[[ServerConnection], Awaitable[None]],
    origins: Collection[str] = (),
) -> Server:
    """Serve the page at `/`, and WebSockets at any path, to those who pass the guard.

    `origins` are those of reverse proxies. One may leave its own prefix on the page's path.
    """

    def screen(connection: ServerConnection, request: Request) -> Response | None:
        refusal = _refusal(request, token, origins)
        if not refusal and not token:
            refusal = _refusal_without_token(connection, request)
        if refusal:
            return connection.respond(HTTPStatus.FORBIDDEN, f"{refusal}\n")
        if "Upgrade" not in request.headers:
            if origins or request.path.partition("?")[0] == "/":
                return page.response(connection, may_be_framed=bool(token))
            return connection.respond(HTTPStatus.NOT_FOUND, "There is only /.\n")
        if len(connection.server.connections) >= MAX_CONNECTIONS:
            full = f"{MAX_CONNECTIONS} clients are connected, which is the limit.\n"
            return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, full)
        return None

    return await serve(
        handler,
        sock=listener,
        process_request=screen,
        compression=None,  # JPEG does not shrink
        ping_interval=None,  # a client that stops reading may come back
        close_timeout=_GOODBYE,
        max_size=MAX_READ,
        max_queue=4,
        server_header=None,
        logger=_silent,
    )


async def stop_server(server: Server) -> None:
    """Say goodbye to the clients that listen, and cut off those that do not."""
    connections = server.connections
    server.close()
    with suppress(TimeoutError):
        async with asyncio.timeout(_GOODBYE):
            await server.wait_closed()
    for connection in connections:
        connection.transport.abort()
