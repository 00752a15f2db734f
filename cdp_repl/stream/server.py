"""The stream's WebSocket server."""

import asyncio
import json
import secrets
import threading
from collections.abc import Sequence
from contextlib import suppress

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from cdp_repl.browser.browser import Browser, SessionState
from cdp_repl.errors import Error, UsageError
from cdp_repl.stream import config, web
from cdp_repl.stream.client import Client
from cdp_repl.stream.feed import Feed
from cdp_repl.stream.screencast import Frame
from cdp_repl.stream.steering import Steering
from cdp_repl.wire.callbacks import report_failure
from cdp_repl.wire.connection import Json


class _SocketClient(Client):
    def __init__(self, connection: ServerConnection, *, trusted: bool) -> None:
        asked = web.query(connection.request)
        wants_history, is_viewer = (asked.get(name) == "1" for name in ("history", "viewer"))
        super().__init__(trusted=trusted, wants_history=wants_history, is_viewer=is_viewer)
        self._connection = connection

    async def send_messages(self, messages: Sequence[Json]) -> None:
        for message in messages:
            await self._connection.send(json.dumps(message))

    async def send_frame(self, frame: Frame) -> None:
        await self._connection.send(_frame_message(frame), text=True)


def _frame_message(frame: Frame) -> bytes:
    """Base64 needs no escaping, which spares json a pass over the whole picture."""
    rest = f'"seq":{frame.seq},"document":"{frame.document}"'
    rest += f',"metadata":{json.dumps(frame.metadata)}'
    return f'{{"type":"frame",{rest},"data":"{frame.to_base64()}"}}'.encode()


def _parsed(data: str | bytes) -> object:
    if len(data) > web.MAX_MESSAGE:
        limit = f"A message may have {web.MAX_MESSAGE:,} characters"
        raise Error(f"{limit}, and this one has {len(data):,}.", code="too_large")
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        raise UsageError(f"The message is not JSON: {error}.") from None


def _config_in_url(connection: ServerConnection) -> list[Json]:
    asked: Json = web.query(connection.request)
    with suppress(KeyError, ValueError):
        asked["maxFps"] = float(asked["maxFps"])
    return [{"type": "config", name: asked[name]} for name in ("pacing", "maxFps") if name in asked]


class StreamServer:
    """The protocol and the viewer page, on one loopback port."""

    def __init__(self, feed: Feed, port: int, token: str | None) -> None:
        page = web.Page("Live view", "page", web.ASSETS / "viewer.css", web.ASSETS / "page.css")
        listener = web.listen(port, has_token=bool(token))
        self.port: int = listener.getsockname()[1]
        self.token = token
        self._feed = feed
        feed.loop.hold()
        self._server = feed.loop.run(web.start_server(listener, token, page, self._attend))

    def address(self, scheme: str) -> str:
        return web.address(self.port, self.token, scheme)

    def close(self) -> None:
        try:
            self._feed.loop.run(web.stop_server(self._server))
        finally:
            self._feed.loop.release()

    async def _attend(self, connection: ServerConnection) -> None:
        client = _SocketClient(connection, trusted=bool(self.token))
        steering = Steering(self._feed, client)
        for message in _config_in_url(connection):
            steering.obey(message)

        async def keep_sending() -> None:
            try:
                async with self._feed.serving(client):
                    await client.keep_sending()
            except ConnectionClosed:
                pass
            except Exception:
                report_failure("serving a stream client failed")
                await connection.close(CloseCode.INTERNAL_ERROR)

        sending = asyncio.create_task(keep_sending())
        injecting = asyncio.create_task(steering.keep_injecting())
        try:
            with suppress(ConnectionClosed):
                async for data in connection:
                    try:
                        steering.obey(_parsed(data))
                    except Error as error:
                        steering.complain(error)
            sending.cancel()
            await steering.finish()
        finally:
            sending.cancel()
            injecting.cancel()
            await asyncio.wait([sending, injecting])


class Servers(SessionState):
    """A session's two ports.

    Attributes:
        stream: The one that `stream enable` opens.
        private: The one behind a random token, which `view` opens so as to need no stream.
        was_switched: The stream has been turned on or off, so its setting has had its say.
    """

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser)
        self.stream: StreamServer | None = None
        self.private: StreamServer | None = None
        self.was_switched = False
        self._lock = threading.Lock()

    def enable(self, port: int | None) -> StreamServer:
        with self._lock:
            if self.stream is None:
                port = config.number("PORT", 0, config.MAX_PORT) if port is None else port
                self.stream = StreamServer(self._feed(), port or 0, config.token())
            elif port and port != self.stream.port:
                message = f"The stream is already on port {self.stream.port}."
                raise UsageError(message, "Run `stream disable` first.")
            self.was_switched = True
            return self.stream

    def disable(self) -> None:
        with self._lock:
            server, self.stream, self.was_switched = self.stream, None, True
            if server:
                server.close()

    def open_private(self) -> StreamServer:
        with self._lock:
            self.private = self.private or StreamServer(self._feed(), 0, secrets.token_urlsafe(24))
            return self.private

    def close(self) -> None:
        with self._lock:
            servers, self.stream, self.private = (self.stream, self.private), None, None
            for server in filter(None, servers):
                server.close()

    def _feed(self) -> Feed:
        feed = self.browser.state(Feed)
        feed.encoding = config.Encoding.chosen()
        return feed
