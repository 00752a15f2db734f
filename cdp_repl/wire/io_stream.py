"""Reading what the browser hands over as a stream of the `IO` domain."""

import base64
from collections.abc import Iterator

from cdp_repl.wire.connection import Channel, Json

_CHUNK = 4 << 20


def read_stream(channel: Channel, handle: str, *, keep: bool = False) -> Iterator[bytes]:
    """A stream's bytes, with text as UTF-8. The stream is closed afterwards.

    Args:
        keep: Read from the start, and leave it open for another try. A response cannot rewind.
    """
    start: Json = {"offset": 0} if keep else {}
    try:
        while True:
            chunk = channel.call("IO.read", {"handle": handle, "size": _CHUNK, **start})
            if chunk.get("base64Encoded"):
                yield base64.b64decode(chunk["data"])
            else:  # a lone surrogate becomes its JSON escape
                yield chunk["data"].encode(errors="backslashreplace")
            if chunk["eof"]:
                return
            start = {}
    finally:
        if not keep:
            channel.submit("IO.close", {"handle": handle})


def read_blob(channel: Channel, object_id: str) -> Iterator[bytes]:
    """The bytes of a page's Blob."""
    uuid = channel.call("IO.resolveBlob", {"objectId": object_id})["uuid"]
    yield from read_stream(channel, f"blob:{uuid}")
