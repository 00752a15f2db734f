"""The picture that stands in for a view in a saved notebook, where no kernel has its widget."""

import asyncio
import base64
import io
import secrets
from collections.abc import Callable

from IPython.display import publish_display_data
from PIL import Image

from cdp_repl.stream.screencast import Frame

_UPDATE_EVERY = 3  # seconds
_LARGEST = (960, 720)
_CAPTION = "The live view's last picture. Run the cell to see the page again."
HIDE_MISSING_WIDGET = (
    '<style class="cdp-before-widget">.jp-OutputArea-child:has(.cdp-before-widget)'
    " + .jp-OutputArea-child:has(> .jupyter-widgets) { display: none }</style>"
)
"""HTML for the output before a widget's, which hides Jupyter's error once its kernel has gone."""


class LastPicture:
    """An output before the widget's. A view that is drawn hides it, by its `name`."""

    def __init__(self) -> None:
        self.name = secrets.token_hex(8)
        self._frame: Frame | None = None
        self._image = ""

    def show(self) -> None:
        self._publish(update=False)

    async def keep_current(self, latest: Callable[[], Frame | None]) -> None:
        while True:
            if (frame := latest()) and (not self._frame or frame.data != self._frame.data):
                self._frame, self._image = frame, await asyncio.to_thread(_image_tag, frame)
                self._publish(update=True)
            await asyncio.sleep(_UPDATE_EVERY if self._frame else 0.2)

    def _publish(self, *, update: bool) -> None:
        caption = _CAPTION if self._image else "Run the cell to see the live view."
        html = (
            f'<div class="cdp-last-picture cdp-picture-{self.name}">{HIDE_MISSING_WIDGET}'
            f'{self._image}<p style="opacity: 0.7">{caption}</p></div>'
        )
        transient = {"display_id": self.name}
        publish_display_data({"text/html": html}, transient=transient, update=update)  # type: ignore[no-untyped-call, unused-ignore]


def _image_tag(frame: Frame) -> str:
    image, saved = Image.open(io.BytesIO(frame.data)), io.BytesIO()
    image.thumbnail(_LARGEST)
    image.save(saved, "JPEG", quality=70)
    source = f"data:image/jpeg;base64,{base64.b64encode(saved.getvalue()).decode()}"
    return f'<img alt="The page" style="max-width: 100%; border-radius: 8px" src="{source}">'
