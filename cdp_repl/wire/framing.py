"""WebSocket frames, on the path of every command.

The general parser and serializer of `websockets` take a tenth of a whole round trip, so it makes
the handshake and the rare frames, and this reads the rest. No extension is ever negotiated.
"""

from collections.abc import Callable

from websockets.frames import Close, CloseCode, Frame, Opcode

from cdp_repl.text import quoted
from cdp_repl.wire.transport import MAX_MESSAGE

_FINAL, _MASKED, _RESERVED = 0x80, 0x80, 0x70
_CLOSE, _PING = Opcode.CLOSE.value, Opcode.PING.value


def text_frame(message: bytes, *, local: bool) -> bytes:
    """A mask guards proxies on the way. A local peer has none, so its mask can be zero."""
    size = len(message)
    if not local or size > 0xFFFF:
        return Frame(Opcode.TEXT, message).serialize(mask=True)
    if size < 126:
        return b"\x81%c\0\0\0\0%b" % (_MASKED | size, message)
    return b"\x81\xfe%b\0\0\0\0%b" % (size.to_bytes(2), message)


def close_frame() -> bytes:
    return Frame(Opcode.CLOSE, Close(CloseCode.NORMAL_CLOSURE, "").serialize()).serialize(mask=True)


class FrameReader:
    """Turns a server's bytes into messages, and answers its pings and its Close.

    `masked` takes the secrets out of the reason that the server gives for closing.
    """

    def __init__(
        self,
        on_message: Callable[[bytes], None],
        write: Callable[[bytes], None],
        masked: Callable[[str], str] = str,
    ) -> None:
        self._on_message, self._write, self._masked = on_message, write, masked
        self._unread = bytearray()
        self._fragments = bytearray()

    def feed(self, data: bytes) -> None:
        """Raises ConnectionError once the peer has closed, or breaks the protocol."""
        if not data:
            raise ConnectionError("it exited or closed the socket")
        unread = self._unread
        unread += data
        while len(unread) >= 2:
            head, size, start = unread[0], unread[1], 2
            if head & _RESERVED or size & _MASKED:
                raise ConnectionError("it sent something that is not a WebSocket frame")
            if size >= 126:
                start = 4 if size == 126 else 10
                size = int.from_bytes(unread[2:start])  # too small until all of it has come
            if size + len(self._fragments) > MAX_MESSAGE:
                raise ConnectionError(f"it sent a message of over {MAX_MESSAGE >> 20} MB")
            if len(unread) < start + size:
                return
            payload = bytes(unread[start : start + size])
            del unread[: start + size]
            self._take(head, payload)

    def _take(self, head: int, payload: bytes) -> None:
        opcode = head & 0x0F
        if opcode == _CLOSE:
            self._write(close_frame())
            code = f" with code {int.from_bytes(payload[:2])}" if payload else ""
            reason = self._masked(payload[2:].decode(errors="replace"))
            said = f", saying {quoted(reason)}" if reason else ""
            raise ConnectionError(f"it closed the socket{code}{said}")
        if opcode == _PING:
            self._write(Frame(Opcode.PONG, payload).serialize(mask=True))
        if opcode > _CLOSE:
            return
        if not head & _FINAL:
            self._fragments += payload
            return
        if self._fragments:
            payload, self._fragments = bytes(self._fragments + payload), bytearray()
        self._on_message(payload)
