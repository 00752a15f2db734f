"""`--download-path`: where the files go that pages download outside the `download` verb."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from cdp_repl.files import plain_name, rename_to_unused
from cdp_repl.wire.connection import Json

if TYPE_CHECKING:
    from cdp_repl.browser.browser import Browser


class DownloadFolder:
    """Kept as `targets.state(DownloadFolder)`.

    Chrome would overwrite a file of the same name, so it saves under an id, and we rename that.
    """

    def __init__(self) -> None:
        self.path: Path | None = None
        self._names: dict[str, str] = {}

    @property
    def behavior(self) -> Json:
        """The parameters of Browser.setDownloadBehavior."""
        if not self.path:
            return {"behavior": "default"}
        return {"behavior": "allowAndName", "downloadPath": str(self.path), "eventsEnabled": True}

    def note(self, event: Json) -> None:
        if not self.path:
            return
        if "suggestedFilename" in event:
            self._names[event["guid"]] = plain_name(event["suggestedFilename"])
        elif event["state"] != "inProgress" and (name := self._names.pop(event["guid"], None)):
            with suppress(OSError):  # it was cancelled, or `download` took it
                if (saved := self.path / event["guid"]).exists():
                    rename_to_unused(saved, self.path / name)


def name_downloads(browser: "Browser") -> None:
    def note(event: Json) -> None:
        if targets := browser.targets:
            targets.state(DownloadFolder).note(event)

    browser.listen_to_browser("Browser.downloadWillBegin", note)
    browser.listen_to_browser("Browser.downloadProgress", note)
