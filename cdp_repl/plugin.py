"""All that a plugin imports from cdp_repl, besides its errors and the Session and Page types."""

from typing import get_args

from cdp_repl.commands import Flag, Milliseconds, Secret, Words
from cdp_repl.commands import declaration as _declaration
from cdp_repl.commands import declare as _declare
from cdp_repl.commands.groups import Profile as _Profile
from cdp_repl.commands.plugins import Credentials, RemoteBrowser
from cdp_repl.errors import UsageError
from cdp_repl.files import StrPath, read_text, user_path, write_file
from cdp_repl.render import Column, Done, Result, Table, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

__all__ = [
    "Column",
    "Credentials",
    "Done",
    "Flag",
    "Milliseconds",
    "RemoteBrowser",
    "Result",
    "Secret",
    "StrPath",
    "Table",
    "Text",
    "Words",
    "read_text",
    "user_path",
    "verb",
    "write_file",
]


def verb(
    path: str,
    *aliases: str,
    does: _declaration.Effect | tuple[_declaration.Effect, ...] | None = None,
    local: bool = False,
    profile: _Profile = "core",
    touches: _declaration.Permission | None = None,
    read_only: bool = False,
) -> "Callable[[_declare.Function], _declare.Function]":
    """Make a typed, documented function a verb of the magic, the shell, `batch` and MCP.

    If its first parameter is `session`, it is given the session.

    Args:
        path: The lower-case words that name it, such as "shop basket".
        does: What it may do: "read", "change", or the kinds of `--confirm-actions`. A verb that
            does not say counts as every kind.
        local: It takes no session, and a shell runs it without a daemon.
        profile: The set of tools in which a model is offered it; "none" for no set.
        touches: The permission that a model needs for it: "files" or "vault".
        read_only: Short for `does="read"`.
    """
    if profile not in get_args(_Profile) or touches not in (
        None,
        *get_args(_declaration.Permission),
    ):
        hint = f"Profiles: {', '.join(get_args(_Profile))}. It may touch files or vault."
        raise UsageError(f"The verb `{path}` names an unknown profile or permission.", hint)
    return _declare.verb(
        path,
        *aliases,
        group="Plugins",
        does=does or ("read" if read_only else _declaration.KINDS),
        local=local,
        profile=profile,
        touches=touches,
    )
