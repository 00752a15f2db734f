"""The options of `launch` that name folders of this machine: extensions, and where to download."""

from collections.abc import Sequence
from os import PathLike

from cdp_repl.browser.browser import Browser
from cdp_repl.browser.download_folder import DownloadFolder
from cdp_repl.errors import CDPError, Error, UsageError
from cdp_repl.files import StrPath, user_path


class LocalOptions:
    """Making it checks the folders, before any browser.

    Attributes:
        asked: The options as they were given.
    """

    def __init__(self, extension: Sequence[StrPath] | StrPath, download_path: StrPath | None):
        given = [extension] if isinstance(extension, str | PathLike) else list(extension)
        self.asked = {"extension": given, "download_path": download_path}
        self.extensions = [user_path(each).resolve() for each in given]
        self._downloads = None if download_path is None else user_path(download_path).resolve()
        for folder in self.extensions:
            if not (folder / "manifest.json").is_file():
                hint = "Give the folder of an unpacked extension; unzip a .crx or .zip first."
                raise UsageError(f"There is no manifest.json in {folder}.", hint)

    def chromium_flags(self) -> list[str]:
        return ["--enable-unsafe-extension-debugging"] * bool(self.extensions)

    def apply(self, browser: Browser) -> None:
        """Set up the browser that was just launched, or end it."""
        try:
            self._load_extensions(browser)
            self._direct_downloads(browser)
        except BaseException:
            browser.leave()
            raise

    def _load_extensions(self, browser: Browser) -> None:
        # By a command, as Chrome ignores --load-extension, and that flag reports no failure.
        for folder in self.extensions:
            try:
                browser.live.connection.root.call("Extensions.loadUnpacked", {"path": str(folder)})
            except CDPError as refusal:
                message = f"The browser did not load the extension in {folder}. {refusal.message}"
                raise Error(message, code="launch_failed") from None

    def _direct_downloads(self, browser: Browser) -> None:
        if not self._downloads:
            return
        try:
            self._downloads.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            message = f"Cannot make the folder {self._downloads}: {error.strerror}."
            raise Error(message, "Choose another --download-path.", code="file") from None
        folder = browser.live.state(DownloadFolder)
        folder.path = self._downloads
        browser.live.control.call("Browser.setDownloadBehavior", folder.behavior)
