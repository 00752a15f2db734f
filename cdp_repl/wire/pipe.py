"""The transport of --remote-debugging-pipe, where a zero byte ends each message."""

from collections.abc import Callable

from cdp_repl.wire.transport import MAX_MESSAGE, OnMessage, Transport


class Pipe(Transport):
    """Our end of a socket pair, whose other end is the browser's descriptors 3 and 4."""

    def send(self, message: bytes) -> None:
        self._write(message + b"\0")

    def _parser(self, on_message: OnMessage) -> Callable[[bytes], None]:
        return message_splitter(on_message)


def message_splitter(on_message: OnMessage) -> Callable[[bytes], None]:
    """A function that takes the pipe's bytes. It raises ConnectionError at the pipe's end."""
    unfinished = bytearray()

    def feed(data: bytes) -> None:
        if not data:
            raise ConnectionError("it exited")
        *messages, rest = data.split(b"\0")
        if unfinished and messages:
            messages[0] = b"".join((unfinished, messages[0]))
            unfinished.clear()
        if rest:
            unfinished.extend(rest)
            if len(unfinished) > MAX_MESSAGE:
                raise ConnectionError(f"it sent a message of over {MAX_MESSAGE >> 20} MB")
        for message in messages:
            on_message(message)

    return feed
