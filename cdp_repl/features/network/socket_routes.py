"""WebSockets that a Python function answers, in place of the server or in front of it."""

import base64
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from cdp_repl.browser.contexts import Context
from cdp_repl.browser.tab import Tab
from cdp_repl.errors import Error, UsageError
from cdp_repl.features.network.handlers import MAX_REPORTS
from cdp_repl.page.objects.init_scripts import BoundScript
from cdp_repl.page.objects.realm import script
from cdp_repl.redaction import DEFAULT
from cdp_repl.text import printable
from cdp_repl.wire.callbacks import report_failure

MAX_SOCKETS = 1000


class _Side:
    """The page or the server. What it sends passes to the other, until a function listens."""

    def __init__(self, name: str, port: Any) -> None:
        self.name, self.port = name, port
        self.other: _Side | None = None
        self.on_message: Callable[[str | bytes], object] | None = None
        self.on_close: Callable[[int, str], object] | None = None

    def send(self, message: str | bytes) -> None:
        text = message if isinstance(message, str) else base64.b64encode(message).decode()
        self.port[f"to{self.name}"](text, not isinstance(message, str))

    def close(self, code: int, reason: str) -> None:
        self.port[f"close{self.name}"](code, reason)

    def sent(self, data: str, is_binary: bool) -> None:
        if hear := self.on_message or (self.other.send if self.other else None):
            hear(base64.b64decode(data) if is_binary else data)

    def closed(self, code: int, reason: str) -> None:
        if hear := self.on_close or (self.other.close if self.other else None):
            hear(code, reason)
        self.close(code, reason)


class WebSocketRoute:
    """One side of a routed socket: that of the page or, from `connect_to_server`, the server's.

    Attributes:
        url: The address that the page asked for.
    """

    def __init__(self, url: str, side: _Side) -> None:
        self.url = url
        self._side = side

    def on_message(self, handler: Callable[[Any], object]) -> None:
        """Hear the text or bytes that this side sends, which is then no longer passed on."""
        self._side.on_message = handler

    def on_close(self, handler: Callable[[int, str], object]) -> None:
        """Hear the code and the reason when this side closes. The other is then left open."""
        self._side.on_close = handler

    def send(self, message: str | bytes) -> None:
        """Send a message to this side."""
        self._side.send(message)

    def close(self, *, code: int | None = None, reason: str | None = None) -> None:
        """Close this side."""
        self._side.close(code or 1000, reason or "")

    def connect_to_server(self) -> "WebSocketRoute":
        """Open the real socket, and give its side. Messages pass both ways until you listen."""
        if (page := self._side).other:
            raise UsageError("The socket is already connected to its server.")
        server = page.other = _Side("Server", page.port)
        server.other = page
        page.port.connect(True)
        return WebSocketRoute(self.url, server)

    def __repr__(self) -> str:
        return printable(f"<WebSocketRoute {DEFAULT.url(self.url)}>")


class SocketRoutes(list["SocketRoute"]):
    """Kept on a tab or a context."""


class SocketRoute:
    """A pattern and its function.

    Attributes:
        hits: How many sockets it has been given.
    """

    def __init__(
        self,
        scope: Tab | Context,
        pattern: object,
        matches: Callable[[str], object],
        handler: Callable[[WebSocketRoute], object],
    ) -> None:
        self.scope, self.pattern = scope, pattern
        self.hits = self.failures = 0
        self._matches, self._handler = matches, handler
        self._sockets: OrderedDict[str, _Side] = OrderedDict()
        source = script("socket_routes", Path(__file__).parent)
        self._script = BoundScript(
            scope, self._heard, lambda python: f"({source})({python})", copies_arguments=False
        )
        scope.state(SocketRoutes).append(self)

    def end(self) -> None:
        """Sockets that are open keep their functions."""
        self.scope.state(SocketRoutes).remove(self)
        self._matches = lambda _: False
        self._script()

    def _heard(self, event: str, socket_id: str, first: Any, second: Any) -> None:
        try:
            if event == "new":
                self._open(socket_id, first, second)
            elif page := self._sockets.get(socket_id):
                self._sockets.move_to_end(socket_id)
                if side := page if event.startswith("page") else page.other:
                    (side.sent if event.endswith("message") else side.closed)(first, second)
        except Exception:
            self.failures += 1
            if self.failures <= MAX_REPORTS:  # a client may reconnect for ever
                report_failure("the function of a WebSocket route failed")
            raise

    def _open(self, socket_id: str, url: str, port: Any) -> None:
        if not self._matches(url):
            port.connect(False)
            return
        self.hits += 1
        page = self._sockets[socket_id] = _Side("Page", port)
        if len(self._sockets) > MAX_SOCKETS:
            _give_up(self._sockets.popitem(last=False)[1])
        self._handler(WebSocketRoute(url, page))
        if not page.other:
            port.open()


def _give_up(page: _Side) -> None:
    """Close a socket that we no longer follow, as its messages would be lost in silence."""
    with suppress(Error):  # its page has gone
        for side in filter(None, (page, page.other)):
            side.close(1011, "The route has too many sockets.")
