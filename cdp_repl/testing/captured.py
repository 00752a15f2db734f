"""What the `expect_` blocks give. The names that Playwright has mean what they mean there."""

import json
import tempfile
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from cdp_repl.browser.contexts import Context
from cdp_repl.browser.state import OwnedState
from cdp_repl.errors import Error
from cdp_repl.features.network.recorded import RecordedRequest
from cdp_repl.features.network.request import Request
from cdp_repl.files import StrPath
from cdp_repl.page.files.downloads import Received
from cdp_repl.redaction import DEFAULT
from cdp_repl.text import printable, quoted


class SentRequest(Request):
    """A request that a block caused. Unlike a plain Request's, its `post_data` is an attribute."""

    @property
    def post_data(self) -> str | None:  # type: ignore[override]
        """The body that it sent, as text."""
        data = self.post_data_buffer
        return None if data is None else data.decode(errors="replace")

    @property
    def post_data_buffer(self) -> bytes | None:
        """The body that it sent."""
        return self._recorded.post_data()

    @property
    def post_data_json(self) -> Any:
        """The JSON data that it sent, or a form's fields as a dict."""
        if not (text := self.post_data):
            return None
        if "x-www-form-urlencoded" in self.headers.get("content-type", ""):
            return dict(parse_qsl(text, keep_blank_values=True))
        try:
            return json.loads(text)
        except ValueError as error:
            message = f"What {self.id} sent is not JSON: {error}."
            raise Error(message, "`.post_data` gives it as it is.", code="not_json") from None


class ReceivedResponse:
    """A response that a block caused. Its body may still be arriving.

    Attributes:
        request: The request that it answers.
        url: Its address.
        status: The HTTP status.
        status_text: Such as "Not Found".
        ok: Whether the status is from 200 to 299.
    """

    def __init__(self, recorded: RecordedRequest) -> None:
        self.request = SentRequest(recorded)
        self.url = recorded.url
        self.status = recorded.status or 0
        self.status_text = recorded.status_text
        self.ok = 200 <= self.status < 300

    @property
    def headers(self) -> dict[str, str]:
        """The response's headers, by lowercase name."""
        return self.request.response_headers

    def body(self) -> bytes:
        """The body, once it has arrived."""
        return self.request.body()

    def text(self) -> str:
        """The body as text."""
        return self.request.text()

    def json(self) -> Any:
        """The body as JSON data."""
        return self.request.json()

    def __repr__(self) -> str:
        return f"<ReceivedResponse to {self.request!r}>"


class _KeptFiles(OwnedState[Context]):
    """A context's downloads, which end with it."""

    def __init__(self, owner: Context) -> None:
        super().__init__(owner)
        self.folders: list[tempfile.TemporaryDirectory[str]] = []

    def close(self) -> None:
        while self.folders:
            self.folders.pop().cleanup()


class Download:
    """A whole file that a block downloaded.

    Attributes:
        suggested_filename: The name that the site gave it.
        url: Where it came from; empty for a file that the page wrote itself.
    """

    def __init__(self, received: Received, context: Context) -> None:
        self.suggested_filename = received.name
        self.url = received.url
        folder = tempfile.TemporaryDirectory(prefix="cdp-repl-download-")
        context.state(_KeptFiles).folders.append(folder)
        self._path = received.save(Path(folder.name), is_folder=True)

    def path(self) -> Path:
        """A temporary file, which is removed when the tab's context closes."""
        if not self._path.exists():
            message = f"The download {quoted(self.suggested_filename)} is gone."
            raise Error(message, "Call `save_as` before its context closes.", code="file")
        return self._path

    def save_as(self, path: StrPath) -> None:
        """Copy it to a file that stays."""
        Received(self.suggested_filename, self.path()).save(Path(path), is_folder=False)

    def failure(self) -> None:
        """Always None: a download that fails is an error at the end of its block."""

    def __repr__(self) -> str:
        return printable(DEFAULT.text(f"<Download {quoted(self.suggested_filename)}>"))
