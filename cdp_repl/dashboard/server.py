"""The dashboard's server. It relays each session's stream, so that one port serves them all.

python -m cdp_repl.dashboard.server PORT [ADDRESS_OF_A_PROXY...]
"""

import asyncio
import json
import os
import secrets
import socket
import sys
from contextlib import suppress
from pathlib import Path

from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.connection import Connection
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import WebSocketException

from cdp_repl.bridge.client import Client, sessions
from cdp_repl.dashboard import answers, process
from cdp_repl.dashboard.proxies import origin_of
from cdp_repl.errors import Error
from cdp_repl.files import write_file
from cdp_repl.stream import messages, web
from cdp_repl.wire.file_lock import locked

_ASSETS = Path(__file__).with_name("assets")
_LOOK_EVERY = 1
_SHOWN = ("session", "kind", "pid", "ok", "browser", "waiting")


class Dashboard:
    def __init__(self) -> None:
        # Kept, as asking a daemon counts as using it, and would put off its idle exit.
        self._views: dict[str, str] = {}

    async def attend(self, connection: ServerConnection) -> None:
        asked = web.query(connection.request)
        name, pid = asked.get("session"), asked.get("pid")
        with suppress(WebSocketException, OSError):
            try:
                if "answer" in asked:
                    await asyncio.to_thread(answers.pass_on, asked)
                else:
                    await (self._relay(connection, name, pid) if name else self._list(connection))
            except Error as error:
                await connection.send(json.dumps(messages.error(error)))

    async def _list(self, connection: ServerConnection) -> None:
        while connection.close_code is None:
            found = await asyncio.to_thread(sessions)
            rows = [{key: each.get(key) for key in _SHOWN} for each in found]
            # Also when nothing has changed, as a proxy closes a connection that is silent.
            await connection.send(json.dumps({"type": "sessions", "sessions": rows}))
            await asyncio.sleep(_LOOK_EVERY)

    async def _relay(self, viewer: ServerConnection, name: str, pid: str | None) -> None:
        """With a pid, no later session of the same name gets what was meant for this one."""
        async with await self._reach(name) as stream:
            if pid and pid != str(Client(name).slot.record().get("pid")):
                raise Error(f"Session {name} has stopped.", code="no_session")
            await asyncio.gather(_pass_on(stream, viewer), _pass_on(viewer, stream))

    async def _reach(self, name: str) -> ClientConnection:
        if known := self._views.pop(name, None):
            with suppress(WebSocketException, OSError):  # the name has passed to another process
                return await self._connect(name, known)
        reply = await asyncio.to_thread(Client(name).run, ["view", "--json"], start=False)
        if reply.status:
            raise Error(f"Session {name} cannot be shown.", reply.stdout + reply.stderr)
        return await self._connect(name, json.loads(reply.stdout)["data"]["url"])

    async def _connect(self, name: str, view: str) -> ClientConnection:
        url = f"ws{view.removeprefix('http')}&pacing=ack&history=1&viewer=1"
        stream = await connect(
            url, proxy=None, compression=None, ping_interval=None, max_size=None, max_queue=4
        )
        self._views[name] = view
        return stream


async def _pass_on(source: Connection, sink: Connection) -> None:
    with suppress(WebSocketException):
        async for data in source:
            await sink.send(data)
    await sink.close()


async def serve(listener: socket.socket, proxies: list[str]) -> None:
    token, port = secrets.token_urlsafe(24), listener.getsockname()[1]
    styles = web.ASSETS / "viewer.css", _ASSETS / "dashboard.css"
    page = web.Page("cdp_repl dashboard", "dashboard", *styles)
    with locked(process.place("alive")):
        origins = [*map(origin_of, proxies)]
        server = await web.start_server(listener, token, page, Dashboard().attend, origins)
        record = {"format": process.FORMAT, "pid": os.getpid(), "port": port, "proxies": proxies}
        record["url"] = web.address(port, token)
        write_file(process.place("record"), json.dumps(record).encode(), private=True)
        await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(serve(web.listen(int(sys.argv[1])), sys.argv[2:]))
