"""The MCP SDK's client on `cdp-repl`, for tests that block."""

import os
from contextlib import ExitStack

from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters


class Host:
    def __init__(self, cli, *words, **options):
        server = StdioServerParameters(
            command=str(cli.program[0]),
            args=[*cli.program[1:], "--session", cli.name, *words],
            env=os.environ | cli.variables,
            cwd=cli.cwd,
        )
        self._stack = ExitStack()
        self.portal = self._stack.enter_context(start_blocking_portal())
        opening = self.portal.wrap_async_context_manager(Client(server, **options))
        self.client = self._stack.enter_context(opening)

    def tools(self):
        return {tool.name: tool for tool in self.portal.call(self.client.list_tools).tools}

    def call(self, tool, /, **arguments):
        return self.portal.call(self.client.call_tool, tool, arguments)

    def ok(self, tool, /, **arguments):
        result = self.call(tool, **arguments)
        assert not result.is_error, result.content
        return result.content[0].text

    def fails(self, tool, /, **arguments):
        result = self.call(tool, **arguments)
        assert result.is_error, result.content
        return result.content[0].text

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._stack.close()
