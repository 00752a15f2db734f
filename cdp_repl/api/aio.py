"""Awaitable raw commands, which need no thread."""

from collections.abc import Mapping
from typing import Any, TypeVar

from cdp_repl.api.raw import Raw, logged, route
from cdp_repl.cdp._domains import AsyncDomains
from cdp_repl.commands.aio import Twin, in_thread, settled
from cdp_repl.wire.deadline import current_deadline

AnyRaw = TypeVar("AnyRaw", bound=Raw)


class AsyncRaw(Twin[AnyRaw], AsyncDomains):
    """The base of `session.aio` and `page.aio`."""

    async def call(
        self, method: str, params: Mapping[str, Any] | None = None, session_id: str | None = None
    ) -> Any:
        """Send any CDP command and await its result."""
        until = current_deadline(self._browser.settings.timeout)
        channel = route(self._face, method, params, session_id)
        with logged(self._browser, channel, method, params) as action:
            reply = channel.submit(method, params)
            try:
                await settled(reply, until)
                if not reply.done():
                    await in_thread(channel.connection.check_alive)
                    raise channel.timeout_error(method, until)
                if action:
                    action.result = reply.result()
                return reply.result()
            finally:
                reply.cancel()
