"""This system's kind of connection, for a server. A client gets its own from `link.dial`."""

import sys

if sys.platform == "win32":
    from cdp_repl.bridge.windows.named_pipe import Listener, Peer, is_stale
else:
    from cdp_repl.bridge.unix_socket import Listener, Peer, is_stale

__all__ = ["Listener", "Peer", "is_stale"]
