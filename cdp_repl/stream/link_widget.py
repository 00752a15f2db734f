"""Links whose targets reach the front end in a message, as a widget's state may be saved."""

from IPython.display import HTML, display

from cdp_repl.errors import missing_extra
from cdp_repl.stream import web
from cdp_repl.stream.last_picture import HIDE_MISSING_WIDGET

try:
    from anywidget import AnyWidget
except ImportError:
    raise missing_extra("view", "A link in a notebook") from None


class _Links(AnyWidget):
    _esm = web.script("links")

    def __repr__(self) -> str:
        return ""


def show_links(addresses: list[str]) -> None:
    links = _Links()
    links.on_msg(lambda *_: links.send(addresses))
    display(HTML(HIDE_MISSING_WIDGET), links)  # type: ignore[no-untyped-call, unused-ignore]
