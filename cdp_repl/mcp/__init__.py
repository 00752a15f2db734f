"""The Model Context Protocol: the verbs as tools, for an agent in another program."""

from typing import TYPE_CHECKING, Literal

from cdp_repl.agents.profiles import chosen_profiles
from cdp_repl.agents.toolbox import Toolbox
from cdp_repl.commands import verb
from cdp_repl.errors import UsageError, missing_extra

if TYPE_CHECKING:
    from cdp_repl.api import Session


@verb("mcp", group="Agents", does="change", guard="steps", local=True)
def serve_mcp(
    session: "Session | None", *, tools: str = "core", allow: Literal["files"] | None = None
) -> None:
    """Serve the verbs to an MCP client, on standard input and output.

    The tools work in the kernel or daemon that --session names, or a tool's `session` argument.
    Flags such as --headed and --cdp say which browser it gets.

    Args:
        tools: Profiles, with commas between: core, network, state, debug, devtools, tabs,
            react, mobile, cdp, python, or all, which leaves out python.
        allow: Let the model use any file. By default its paths and `file:` URLs are kept to the
            client's roots, or else to the working folder.
    """

    if session is not None:
        hint = "Run `%cdp bridge start` here, and have the client start `cdp-repl mcp`."
        raise UsageError("The MCP server must be started by its client.", hint)
    toolbox = Toolbox(
        chosen_profiles(tools), {"vault", "python", *filter(None, [allow])}, has_roots=True
    )
    try:
        from cdp_repl.mcp.server import serve
    except ImportError as error:
        raise missing_extra("mcp", "The MCP server") from error
    serve(toolbox)
