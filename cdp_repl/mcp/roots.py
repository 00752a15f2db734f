"""Asking the client for its roots: the folders that the user has opened in it."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import anyio
from mcp import MCPError, types
from mcp_types.version import MODERN_PROTOCOL_VERSIONS

from cdp_repl.browser.file_roots import local_path

ASKED = "roots"  # the state of a request that we ended to ask for them
_TIMEOUT = 10


async def client_roots(
    context: Any, request: types.CallToolRequestParams
) -> list[Path] | types.InputRequiredResult:
    """The folders, or the result that asks for them. They may change, so each call asks."""
    session, answer = context.session, None
    if not (session.client_capabilities and session.client_capabilities.roots):
        return []
    if session.protocol_version not in MODERN_PROTOCOL_VERSIONS:
        with anyio.move_on_after(_TIMEOUT), suppress(MCPError):
            answer = await session.send_request(types.ListRootsRequest(), types.ListRootsResult)
    elif request.request_state is None:
        asked: dict[str, types.InputRequest] = {ASKED: types.ListRootsRequest()}
        return types.InputRequiredResult(input_requests=asked, request_state=ASKED)
    else:
        answer = (request.input_responses or {}).get(ASKED)
    roots = answer.roots if isinstance(answer, types.ListRootsResult) else []
    return [path for each in roots if (path := local_path(str(each.uri)))]
