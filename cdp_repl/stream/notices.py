"""Alerts and downloads, which pass without a trace in the picture."""

from collections.abc import Callable

from cdp_repl.browser.browser import Browser
from cdp_repl.browser.tab import TabChannel
from cdp_repl.stream.messages import MAX_TEXT
from cdp_repl.text import shortened
from cdp_repl.wire.connection import Json

_MAX_DOWNLOADS = 100


def report_notices(browser: Browser, tell: Callable[[Json], object]) -> None:
    """`tell` is called on the pump."""
    names: dict[str, str] = {}

    def on_dialog(channel: TabChannel, params: Json) -> None:
        if params["type"] == "alert" and channel.tab is browser.active:
            tell({"type": "alert", "message": shortened(params["message"], MAX_TEXT)})

    def on_download(channel: TabChannel, params: Json) -> None:
        guid = params["guid"]
        if guid not in names:
            names[guid] = shortened(params["suggestedFilename"], 200)
            tell({"type": "download", "id": guid, "name": names[guid], "state": "inProgress"})
        if len(names) > _MAX_DOWNLOADS:  # one whose tab has closed reports no end
            del names[next(iter(names))]

    def on_progress(channel: TabChannel, params: Json) -> None:
        guid, state = params["guid"], params["state"]
        if state != "inProgress" and (name := names.pop(guid, None)):
            tell({"type": "download", "id": guid, "name": name, "state": state})

    browser.listen("Page.javascriptDialogOpening", on_dialog)
    browser.listen("Page.downloadWillBegin", on_download)
    browser.listen("Page.downloadProgress", on_progress)
