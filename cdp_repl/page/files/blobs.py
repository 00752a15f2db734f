"""Reading a Blob out of a page."""

import base64
from collections.abc import Iterator

from cdp_repl.browser.tab import TabChannel

_CHUNK = 4 << 20


def read_blob(channel: TabChannel, object_id: str) -> Iterator[bytes]:
    """The bytes of a blob of a binary type."""
    stream = {"handle": "blob:" + channel.call("IO.resolveBlob", {"objectId": object_id})["uuid"]}
    try:
        while True:
            chunk = channel.call("IO.read", {**stream, "size": _CHUNK})
            yield base64.b64decode(chunk["data"])
            if chunk["eof"]:
                return
    finally:
        channel.submit("IO.close", stream)
