"""Several CDP clients on one connection, each as if it had a socket of its own.

A client's root is a browser session of its own, from Target.attachToBrowserTarget. Chrome keeps
each session's state apart, and undoes it on detaching, as it does when a socket closes. What is
left to do here is to hide that session's id, to keep command ids apart, and to let a client name
no session but its own.
"""

import json
import re
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from cdp_repl.errors import Error
from cdp_repl.wire.connection import MAX_COMMAND, MAX_PENDING, Channel, Connection, Json, encode
from cdp_repl.wire.deadline import TICK, grace
from cdp_repl.wire.transport import Transport

_PARSE_ERROR, _INVALID_REQUEST, _NO_SESSION = -32700, -32600, -32001
_TIMEOUT = 30  # whatever the session's own is
_MAX_BACKLOG = 2**20  # of the shared connection, past which clients wait
# Chrome writes a reply's id first and any session's id last, so routing parses no message.
_REPLY_ID = re.compile(rb'\{"id":(\d+)').match
_SESSION_KEY = b',"sessionId":"'
_ATTACHED = b'{"method":"Target.attachedToTarget"'
_DETACHED = b'{"method":"Target.detachedFromTarget"'


@dataclass(eq=False)
class _Session:
    id: str
    client: "_Client | None"  # None for the multiplexer's own
    parent: "_Session | None" = None
    children: "set[_Session]" = field(default_factory=set)


@dataclass(eq=False)
class _Client:
    transport: Transport
    root: str = ""

    def deliver(self, message: bytes) -> None:
        try:
            self.transport.send(message.removesuffix(b"}").removesuffix(self._root_tag) + b"}")
        except Error:  # too far behind; a gap in its messages would be worse than an end
            self.transport.close()

    def refuse(self, command: Json, code: int, message: str) -> None:
        known = {"id": command["id"]} if "id" in command else {}
        self.deliver(json.dumps({**known, "error": {"code": code, "message": message}}).encode())

    @property
    def _root_tag(self) -> bytes:
        return b'%b%b"' % (_SESSION_KEY, self.root.encode())


class Multiplexer:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._sessions: dict[str, _Session] = {}
        self._pending: dict[int, tuple[_Client, int]] = {}  # by our id: who asked, with which id
        self._parent: Channel | None = None
        self._lock = threading.Lock()

    def serve(
        self, transport: Transport, on_ready: Callable[[], object], target_id: str = ""
    ) -> None:
        """Carry a client's traffic until it leaves. Runs on a thread of the client's own.

        With a `target_id`, its root is a session of that target, and it ends with the target.
        """
        parent, client = self._parent_channel(), _Client(transport)

        def attached(result: Json) -> None:
            client.root = result["sessionId"]
            self._sessions[client.root].client = client

        method = "Target.attachToTarget" if target_id else "Target.attachToBrowserTarget"
        params = {"targetId": target_id, "flatten": True} if target_id else None
        parent.then(method, params, attached).result(_TIMEOUT)
        try:
            on_ready()
            transport.run(lambda message: self._forward(client, message))
        finally:
            transport.close()
            with suppress(Error), grace(_TIMEOUT):
                parent.call("Target.detachFromTarget", {"sessionId": client.root})
            for number, (asker, _) in self._pending.copy().items():
                if asker is client:
                    self._pending.pop(number, None)

    def _parent_channel(self) -> Channel:
        # A session between the root and the clients' own, so that the root hears nothing of them.
        def attached(result: Json) -> None:
            self._sessions[result["sessionId"]] = _Session(result["sessionId"], None)

        with self._lock:
            if self._parent is None:
                reply = self._connection.root.then("Target.attachToBrowserTarget", None, attached)
                self._parent = Channel(self._connection, reply.result(_TIMEOUT)["sessionId"])
            return self._parent

    def _forward(self, client: _Client, message: bytes) -> None:
        try:
            command = json.loads(message)
        except (ValueError, RecursionError):
            return client.refuse({}, _PARSE_ERROR, "Message must be valid JSON")
        if not isinstance(command, dict) or type(command.get("id")) is not int:
            return client.refuse({}, _INVALID_REQUEST, "Message must have integer 'id' property")
        session = self._sessions.get(str(command.get("sessionId") or client.root))
        if session is None or session.client is not client:
            return client.refuse(command, _NO_SESSION, "Session with given id not found.")
        number = self._connection.next_number()
        try:
            data = encode({**command, "id": number, "sessionId": session.id}).encode()
        except (ValueError, RecursionError):
            return client.refuse(command, _PARSE_ERROR, "Message must be valid JSON")
        if len(data) > MAX_COMMAND:  # Chrome would close the connection that everyone shares
            return client.refuse(command, _INVALID_REQUEST, "Message is too large")
        while self._connection.backlog > _MAX_BACKLOG and not self._connection.lost:
            time.sleep(TICK)
        with self._lock:
            if len(self._pending) >= MAX_PENDING:  # a target that closes leaves some unanswered
                for oldest in list(self._pending)[: MAX_PENDING // 2]:
                    self._pending.pop(oldest, None)
            self._pending[number] = client, command["id"]
        return self._connection.write(data)

    def take(self, message: bytes) -> bool:
        """Deliver a message from the browser if it is a client's. Runs on the pump."""
        if reply := _REPLY_ID(message):
            if asked := self._pending.pop(int(reply[1]), None):
                asked[0].deliver(b'{"id":%d%b' % (asked[1], message[reply.end() :]))
            return asked is not None
        if not message.endswith(b'"}'):
            return False
        start = message.rfind(_SESSION_KEY) + len(_SESSION_KEY)
        if not (session := self._sessions.get(message[start:-2].decode(errors="replace"))):
            return False
        if message.startswith((_ATTACHED, _DETACHED)):
            child_id = json.loads(message.decode(errors="replace"))["params"]["sessionId"]
            if message.startswith(_ATTACHED):
                child = self._sessions[child_id] = _Session(child_id, session.client, session)
                session.children.add(child)
            elif detached := self._sessions.get(child_id):
                self._forget(detached)
        if session.client:
            session.client.deliver(message)
        return True

    def _forget(self, session: _Session) -> None:
        self._sessions.pop(session.id, None)
        if session.client and session.client.root == session.id:
            session.client.transport.close()
        if session.parent:
            session.parent.children.discard(session)
        for child in session.children.copy():
            self._forget(child)
