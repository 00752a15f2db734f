"""The `fetch` verb."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from cdp_repl.commands import PageHandle, verb
from cdp_repl.commands.parameters import Flag, PythonOnly, Secret
from cdp_repl.features.network import calls
from cdp_repl.features.network.response import Response

JsonBody = Annotated[Any, Flag("--json-body"), Secret]


class Fetching(PageHandle):
    @verb("fetch", group="Network", does="network", does_with={"url": "network"}, guard="tab")
    def fetch(
        self,
        url: str,
        *,
        method: str | None = None,
        json: JsonBody = None,
        body: Annotated[str | bytes | None, Secret] = None,
        header: Annotated[Sequence[str], Secret] = (),
        headers: Annotated[Mapping[str, str] | None, PythonOnly, Secret] = None,
        params: Annotated[Mapping[str, Any] | None, PythonOnly] = None,
    ) -> Response:
        """Send a request with the tab's cookies, proxy and agent, whatever CORS says.

        It also has the tokens that the page's scripts last sent to the same origin.

        Args:
            url: A whole URL, or a path on the tab's site.
            method: By default GET, or POST with a body.
            json: Send this as JSON.
            body: Send this as it is.
            header: As NAME:VALUE.
        """

        named = calls.named_values(header, ":") | calls.named_values(headers, ":")
        self._tab.attach()
        return calls.fetch(self._tab, url, method, params or {}, named, body, json)
