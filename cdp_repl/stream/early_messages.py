"""A comm's messages as they reach the kernel, which would otherwise hold them until a cell ends.

ipykernel 7 reads its shell channel on a thread of its own, and queues each message for the main
thread. We look at them on the way. A subshell would do too, but it tells the front end that the
kernel is idle after each message.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from cdp_repl.wire.connection import Json

if TYPE_CHECKING:
    from jupyter_client.session import Session

_NEEDED = ("shell_channel_thread", "shell_channel_thread_main", "shell_stream", "session")

Handler = Callable[[Json], bool]
"""Takes a custom message. True if the kernel is busy, so that it is not to be queued as well."""

_handlers: dict[str, Handler] = {}


def listen(kernel: Any, comm_id: str, handler: Handler) -> bool:
    """Whether this kernel allows it. The handler runs on the channel's thread: never block."""
    if not all(getattr(kernel, name, None) for name in _NEEDED):
        return False

    async def receive(frames: list[Any]) -> None:
        if not _handle(kernel.session, frames):
            await kernel.shell_channel_thread_main(frames)

    _handlers[comm_id] = handler
    _receive_with(kernel, receive)
    return True


def stop_listening(kernel: Any, comm_id: str) -> None:
    if _handlers.pop(comm_id, None) and not _handlers:
        _receive_with(kernel, kernel.shell_channel_thread_main)


def _receive_with(kernel: Any, receive: Callable[[list[Any]], object]) -> None:
    with suppress(RuntimeError):  # the kernel is shutting down
        loop = kernel.shell_channel_thread.io_loop
        loop.add_callback(kernel.shell_stream.on_recv, receive, copy=False)


def _handle(session: "Session", frames: list[Any]) -> bool:
    with suppress(Exception):  # whatever is wrong with a message is for the kernel to report
        signed = session.feed_identities(frames, copy=False)[1]
        message = session.deserialize(signed, content=False, copy=False)  # checks the signature
        if message["header"]["msg_type"] == "comm_msg":
            content = session.unpack(message["content"])
            if (handler := _handlers.get(content["comm_id"])) and "content" in content["data"]:
                return handler(content["data"]["content"])
    return False
