"""Qt WebEngine's Chromium 122: the oldest that is tested, in an application that embeds it."""

import os
from subprocess import DEVNULL

import pytest

import cdp_repl
from cdp_repl.commands import run
from scripts.other_pythons import HOME
from tests.support.programs import free_port, running, wait_for_port
from tests.support.waiting import until

pytestmark = pytest.mark.wide

APP = """
from PySide6.QtWebEngineWidgets import QWebEngineView
from PySide6.QtWidgets import QApplication
app = QApplication(["shop"])
view = QWebEngineView()
view.load("about:blank")
view.show()
app.exec()
"""
FLAGS = "--disable-gpu --disable-quic --disable-background-networking --disable-component-update"
PAGE = """<style>button { color: red } button::before { content: "" }</style>
<input aria-label=Name><button onclick="this.textContent = 'Done'">Go</button>
<a download href="/file">File</a><table><tr><th>Tea<tr><td>Assam</table>"""
SIGN_IN = """localStorage.who = 'ann'; document.cookie = 'plain=1';
document.cookie = 'chips=2; Secure; Partitioned; SameSite=None'"""


@pytest.fixture(scope="module")
def qt_port():
    port = free_port()
    env = os.environ | {
        "QT_QPA_PLATFORM": "offscreen",
        "QT_QUICK_BACKEND": "software",
        "QTWEBENGINE_REMOTE_DEBUGGING": f"127.0.0.1:{port}",
        "QTWEBENGINE_CHROMIUM_FLAGS": FLAGS + (" --no-sandbox" if os.geteuid() == 0 else ""),
    }
    with running(HOME / "qt" / "bin" / "python", "-c", APP, env=env, stderr=DEVNULL):
        wait_for_port(port)
        yield port


@pytest.fixture
def session(qt_port):
    with cdp_repl.Session() as connected:
        assert "Chrome/122." in connected.connect(qt_port).message
        connected.use(until(connected.tabs)[0])
        yield connected


def test_it_acts_and_reads(show):
    page = show(PAGE)
    page.fill("input", "Zoë")
    page.click("button")
    seen = "[document.querySelector('input').value, document.querySelector('button').textContent]"
    assert page.eval(seen) == ["Zoë", "Done"]
    assert 'button "Done"' in str(page.snapshot())
    assert page.table().to_records() == [{"Tea": "Assam"}]
    assert page.extract("a", to="@href")[0]["to"].endswith("/file")


def test_css_works_and_says_that_animations_are_unknown(show):
    page = show(PAGE)
    found = page.css("button", "color")
    assert (found[0]["state"], found[0]["value"]) == ("wins", "red")
    assert "does not tell what animations" in found.to_text()
    assert page.css("button", "content", pseudo="before")[0]["state"] == "wins"


def test_cookies_and_state_come_back_also_for_a_site_that_is_not_open(session, show, tmp_path):
    page = show(PAGE)
    url, file = page.url, str(tmp_path / "state.json")
    page.eval(SIGN_IN)
    run(session, ["state", "save", file])
    run(session, "cookies clear")
    assert page.eval("localStorage.clear(), document.cookie") == ""
    page.open("about:blank")
    assert "written only when a tab goes there" in run(session, ["state", "load", file]).text
    page.open(url)
    assert page.eval("localStorage.who") == "ann"
    kept = {each["name"]: each for each in session.Network.getAllCookies()["cookies"]}
    assert kept["plain"]["value"] == "1"
    assert kept["chips"]["partitionKey"] == "http://127.0.0.1"


@pytest.mark.parametrize("command", ["tab new", "pdf out.pdf", "download a out.txt", "set geo 1 2"])
def test_the_rest_says_what_the_browser_lacks(session, show, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    show(PAGE)
    with pytest.raises(
        cdp_repl.Error, match=r"does not work in .*Chrome/122.*, which lacks"
    ) as got:
        run(session, command)
    assert got.value.code == "unsupported"
    assert "geo" not in run(session, "set").text
