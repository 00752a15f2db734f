"""Reaching the storage of an origin that no tab shows."""

from contextlib import ExitStack
from functools import cached_property

from cdp_repl.browser.contexts import Context
from cdp_repl.browser.hidden_page import hidden_page
from cdp_repl.errors import CDPError, Error
from cdp_repl.features.network.paused import response_of
from cdp_repl.features.state.format import Items
from cdp_repl.features.state.storage import Operation, storage_items, storage_script
from cdp_repl.wire.connection import Channel, Json, is_lacking
from cdp_repl.wire.deadline import NotYet, retry

_BLANK = response_of('<link rel="icon" href="data:,">', 200, None, None)


class Visitor(ExitStack):
    """A hidden page, opened on first use, whose requests never leave the browser."""

    def __init__(self, context: Context, *, hidden_only: bool = False) -> None:
        super().__init__()
        self._context = context
        self._hidden_only = hidden_only
        self._channel: Channel | None = None

    @property
    def channel(self) -> Channel:
        return self._channel or self._open()

    @cached_property
    def can_open(self) -> bool:
        """False in an embedded browser, as Qt's, where only the application makes pages."""
        try:
            return bool(self.channel)
        except CDPError as error:
            if not is_lacking(error):
                raise
            return False

    def evaluate(self, params: Json) -> Json:
        """Runtime.evaluate, in the origin that `local_storage` last went to."""
        return self.channel.call("Runtime.evaluate", params)

    def local_storage(self, origin: str, operation: Operation, items: Items | None = None) -> Items:
        channel = self.channel
        if cause := channel.call("Page.navigate", {"url": f"{origin}/"}).get("errorText"):
            raise Error(f"Cannot reach the storage of {origin}: {cause}.", code="storage")

        def arrived() -> None:
            asked = {"expression": "location.origin"}
            if (now := channel.call("Runtime.evaluate", asked)["result"].get("value")) != origin:
                message = f"Cannot reach the storage of {origin}: the browser went to {now}."
                raise NotYet(Error(message, code="storage"))

        retry(arrived)
        asked = {"expression": storage_script("localStorage", operation, items)}
        return storage_items(channel.call("Runtime.evaluate", asked), origin)

    def _open(self) -> Channel:
        purpose, may_show = "Storage of a site that is not open", not self._hidden_only
        page = hidden_page(
            self._context, purpose, self._answer, ("Fetch.enable", {}), may_show=may_show
        )
        channel = self._channel = self.enter_context(page)
        return channel

    def _answer(self, method: str, params: Json) -> None:
        if method == "Fetch.requestPaused" and self._channel:
            answer = {"requestId": params["requestId"], **_BLANK}
            self._channel.submit("Fetch.fulfillRequest", answer)
