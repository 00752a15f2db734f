"""Which scripts a tab runs. `Debugger` is on only while we ask, and in a session of its own."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from cdp_repl.browser.state import OwnedState
from cdp_repl.browser.tab import Tab, TabChannel
from cdp_repl.devtools.sources.place import is_built_in
from cdp_repl.errors import CDPError, TabGone
from cdp_repl.wire.connection import Channel, Json


class Script(NamedTuple):
    """`start` is its line and column in its document, if it is inline.

    `is_evaluated`: it has named itself with `sourceURL`, as the code of a hot update does.
    """

    channel: TabChannel
    id: str
    url: str
    map_url: str
    hash: str
    start: tuple[int, int]
    length: int
    is_evaluated: bool


class _Inspector:
    def __init__(self, channel: TabChannel) -> None:
        self._parsed: list[Json] = []
        # Kept until the target ends: as any session leaves a page, Chrome ends its offline mode.
        self.session: Channel = channel.tab.targets.attach_aside(channel.target_id, self._on_event)

    def _on_event(self, method: str, params: Json) -> None:
        if method in ("Debugger.scriptParsed", "Debugger.scriptFailedToParse"):
            self._parsed.append(params)

    @contextmanager
    def enabled(self) -> Iterator[list[Json]]:
        try:
            enabling = self.session.submit("Debugger.enable")
            self.session.submit("Debugger.setSkipAllPauses", {"skip": True})
            enabling.result()
            yield self._parsed
        finally:
            self._parsed = []
            self.session.submit("Debugger.disable")


class Scripts(OwnedState[Tab]):
    """Kept as `tab.state(Scripts)`. Hold the lock of the tab's SourceMaps to use it."""

    def __init__(self, owner: Tab) -> None:
        super().__init__(owner)
        self._inspectors: dict[TabChannel, _Inspector] = {}

    def scan(self) -> list[Script]:
        """Those of the tab, its frames and its workers, oldest first."""
        found = []
        self._inspectors = {key: each for key, each in self._inspectors.items() if not key.gone}
        for channel in self.owner.channels:
            with suppress(CDPError, TabGone), self._inspector(channel).enabled() as parsed:
                found += [
                    Script(
                        channel,
                        each["scriptId"],
                        each["url"],
                        each.get("sourceMapURL", ""),
                        each["hash"],
                        (each["startLine"], each["startColumn"]),
                        each.get("length", 0),
                        each.get("hasSourceURL", False),
                    )
                    for each in sorted(parsed, key=lambda each: int(each["scriptId"]))
                    if each["url"]
                    and not is_built_in(each["url"])
                    and each.get("executionContextAuxData", {}).get("type") != "isolated"
                    and each.get("scriptLanguage") != "WebAssembly"
                ]
        return found

    def texts(self, scripts: list[Script]) -> dict[Script, str]:
        """The text of each that the page still has."""
        texts = {}
        for channel in {script.channel for script in scripts}:
            with suppress(CDPError, TabGone), (inspector := self._inspector(channel)).enabled():
                for script in (each for each in scripts if each.channel is channel):
                    with suppress(CDPError):
                        asked = {"scriptId": script.id}
                        got = inspector.session.call("Debugger.getScriptSource", asked)
                        texts[script] = got["scriptSource"]
        return texts

    def _inspector(self, channel: TabChannel) -> _Inspector:
        if channel not in self._inspectors:
            self._inspectors[channel] = _Inspector(channel)
        return self._inspectors[channel]
