import pytest


@pytest.fixture
def show(page, site):
    """Open HTML in a standards-mode page whose scripts can `log.push(...)`."""

    def open_html(html):
        page.open(site.page(f"<!doctype html><script>log = []</script>{html}"))
        return page

    return open_html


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
