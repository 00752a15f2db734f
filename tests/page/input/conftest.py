from contextlib import contextmanager

import pytest

from cdp_repl import Error
from cdp_repl.wire.deadline import NotYet

ATTEMPTS = 4


def give_up_soon(check, default=None):
    """As `retry`, but by a count: a short deadline would fail on a busy machine."""
    for _ in range(ATTEMPTS):
        try:
            return check()
        except NotYet as not_yet:
            obstacle = not_yet.obstacle
    raise obstacle


@pytest.fixture
def show(page, site):
    """Open HTML in a standards-mode page whose scripts can `log.push(...)`."""

    def open_html(html):
        page.open(site.page(f"<!doctype html><script>log = []</script>{html}"))
        return page

    return open_html


@pytest.fixture
def fails(session):
    """Expects an error, without waiting long for an obstacle to go. `within` is a real deadline."""

    @contextmanager
    def expecting(pattern, code=None, within=None):
        with pytest.MonkeyPatch.context() as patch, session.deadline(within or 20):
            for module in () if within else ("dom.locate", "verbs.wait", "input.watcher"):
                patch.setattr(f"cdp_repl.page.{module}.retry", give_up_soon)
            with pytest.raises(Error, match=pattern) as caught:
                yield caught
        assert code in (None, caught.value.code)

    return expecting


@pytest.fixture
def framed(show, site):
    """Show HTML in a frame, whose scripts `tell(...)` the top page's log."""

    def open_framed(html, cross=True, around="{}", style="", attributes=""):
        tell = "<script>tell = (what) => top.postMessage(what, '*')</script>"
        url = site.page(f"<!doctype html>{tell}{html}", cross=cross)
        frame = f'<iframe src="{url}" style="{style}" {attributes}></iframe>'
        page = show(f"<script>onmessage = (e) => log.push(e.data)</script>{around.format(frame)}")
        page.frame("iframe")
        return page

    return open_framed
