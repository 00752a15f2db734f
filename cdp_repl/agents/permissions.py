"""What a model may touch besides web pages. A page's text can talk it into anything else."""

from collections.abc import Collection, Mapping
from typing import Any

from cdp_repl.agents.tools import CDP_CALL, PYTHON, Tool
from cdp_repl.commands import Parameter, Verb
from cdp_repl.commands.parameters import File
from cdp_repl.errors import Error
from cdp_repl.text import quoted, shortened
from cdp_repl.urls import full_url

POWERS = ("files", "vault", "python")


class Permissions:
    def __init__(self, allowed: Collection[str]) -> None:
        self._allowed = set(allowed)

    def narrowed(self, tool: Tool) -> Tool | None:
        """As much of a tool as may be used; None if that is nothing."""
        if not _needs(tool) <= self._allowed:
            return None
        if "files" in self._allowed:
            return tool
        paths = [each for each in tool.parameters if each.marked(File)]
        if any(each.required or (each.many and not each.flags) for each in paths):
            return None
        return (
            tool.keeping([each for each in tool.parameters if each not in paths]) if paths else tool
        )

    def check(self, verb: Verb, arguments: Mapping[str, Any]) -> None:
        """Refuse a parsed command that has a URL of this machine, such as a file: one."""
        if "files" in self._allowed:
            return
        for parameter in verb.parameters:
            value = arguments.get(parameter.name)
            for each in value if isinstance(value, list) else [value]:
                if each and _is_local(verb, parameter, str(each)):
                    raise Error(
                        f"{quoted(shortened(str(each), 80))} is on this machine, not on the web, "
                        "and the user has not allowed files.",
                        "Only the user can allow them, with --allow files.",
                        code="not_allowed",
                    )


def _needs(tool: Tool) -> set[str]:
    if tool is PYTHON:
        return {"python"}
    if tool is CDP_CALL:  # the protocol reads files and cookies
        return {"files", "vault"}
    assert tool.verb
    return {tool.verb.touches} if tool.verb.touches else set()


def _is_local(verb: Verb, parameter: Parameter, value: str) -> bool:
    if parameter.name not in verb.urls:
        return False
    url = full_url(value).lower()
    return url != "about:blank" and not url.startswith(("http://", "https://", "ws://", "wss://"))
