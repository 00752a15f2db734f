"""Results in a real marimo notebook, which has no IPython behind it."""

import os
from subprocess import DEVNULL

import pytest

from scripts.other_pythons import HOME
from tests.support.programs import free_port, running, wait_for_port
from tests.support.waiting import until

pytestmark = [pytest.mark.wide, pytest.mark.timeout(400)]

SHOP = """<title>Shop</title><h1>Tea shop</h1><input aria-label=Quantity>
<button onclick="console.log('ordered')">&lt;b&gt;Order&lt;/b&gt;</button>"""
SHOWN = [
    "page.open({url!r})",
    "page.console()",
    "page.snapshot(interactive=True)",
    "page.click('button')",
    "page.screenshot('h1')",
    "'The end'",
]


def notebook(ws_url, url):
    """Each cell names the one before it, which is how marimo knows their order."""
    cells = [f"import cdp_repl\n    page = cdp_repl.connect({ws_url!r}).new_tab()\n    step0 = 0"]
    for number, shown in enumerate(SHOWN):
        cells.append(f"step{number + 1} = step{number}\n    {shown.format(url=url)}")
    body = "".join(f"@app.cell\ndef _():\n    {cell}\n    return\n\n" for cell in cells)
    return f"import marimo\n\napp = marimo.App()\n\n{body}"


def test_text_tables_and_pictures_are_drawn(session, own_session, site, tmp_path):
    (tmp_path / "shop.py").write_text(notebook(session.ws_url, site.page(SHOP)))
    port, page = free_port(), own_session.page
    command = [HOME / "marimo/bin/marimo", "run", "shop.py", "--headless", "--port", str(port)]
    env = os.environ | {"HOME": str(tmp_path), "MARIMO_SKIP_UPDATE_CHECK": "1"}
    with running(*command, cwd=tmp_path, env=env, stdin=DEVNULL):
        wait_for_port(port)
        page.open(f"http://127.0.0.1:{port}/", timeout=120)
        until(lambda: "The end" in page.get_text("body"), 150)
        until(lambda: page.eval("document.querySelector('img[src^=\"data:image/png\"]')?.width"))
        page.screenshot(tmp_path / "marimo.png", full=True)
        text = page.get_text("body")
        assert "Shop" in text
        assert "No messages" in text
        assert "Clicked" in text
        assert "<b>Order</b>" in page.get_text("table")
