import os
import socket
import ssl
from http import HTTPStatus
from urllib.parse import urlsplit

import pytest
import trustme

import cdp_repl
from cdp_repl.browser.discover import profile_folders
from tests.support.peer import fake_browser


@pytest.fixture
def announce(tmp_path, monkeypatch):
    """Write a browser's port file in an otherwise empty home."""
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)

    def write(name, ws_url, age=0):
        file = profile_folders()[name] / "DevToolsActivePort"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"{urlsplit(ws_url).port}\n{urlsplit(ws_url).path}")
        os.utime(file, (1e9 - age, 1e9 - age))
        return file.parent

    return write


@pytest.fixture
def dead_url():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield f"ws://127.0.0.1:{reserved.getsockname()[1]}/devtools/browser/old"


def test_a_stale_port_file_is_passed_over_for_an_older_live_one(announce, host, dead_url):
    announce("Chrome", dead_url)
    announce("Brave", host.ws_url, age=60)
    assert [each.name for each in cdp_repl.detect_browsers()] == ["Chrome", "Brave"]
    with cdp_repl.connect() as session:
        assert session.ws_url == host.ws_url
        assert session.page.eval("1") == 1


def test_none_found_says_how_to_get_one(announce, dead_url):
    with pytest.raises(cdp_repl.ConnectError, match="chrome://inspect") as raised:
        cdp_repl.connect()
    assert raised.value.code == "no_browser"
    announce("Edge", dead_url)
    with pytest.raises(cdp_repl.ConnectError, match="Edge left a port file"):
        cdp_repl.connect()


def test_an_unanswered_allow_prompt_has_its_own_message_and_one_socket(announce):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        announce("Chrome", f"ws://127.0.0.1:{silent.getsockname()[1]}/devtools/browser")
        with pytest.raises(cdp_repl.ConnectError, match="click Allow") as raised:
            cdp_repl.connect(timeout=0.3)
        silent.setblocking(False)
        silent.accept()[0].close()
        with pytest.raises(BlockingIOError):
            silent.accept()
    assert raised.value.code == "not_allowed"


def test_a_port_or_a_profile_reaches_the_browser_past_any_proxy(
    announce, session_on_port, dead_url, monkeypatch
):
    host = session_on_port
    for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY", "ws_proxy"):
        monkeypatch.setenv(name, f"http://{urlsplit(dead_url).netloc}")
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    port = urlsplit(host.ws_url).port
    assert cdp_repl.resolve_ws_url(port=port) == host.ws_url
    for how in ({"port": port}, {"profile_dir": announce("Chromium", host.ws_url)}):
        with cdp_repl.connect(**how) as session:
            assert session.page.eval("1") == 1
    assert host.Browser.getVersion()["product"], "leaving must not close someone else's browser"


def test_wss_carries_headers_and_a_refusal_hides_the_key(tmp_path, monkeypatch):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))

    def check(connection, request):
        if request.headers.get("X-Key") != "open" or "Origin" in request.headers:
            return connection.respond(HTTPStatus.UNAUTHORIZED, "no")
        return None

    with fake_browser(ssl=tls, process_request=check) as url:
        with cdp_repl.connect(url, headers={"X-Key": "open"}) as session:
            assert session.Browser.getVersion() == {"product": "Fake/1"}
        with pytest.raises(cdp_repl.ConnectError, match="HTTP 401") as raised:
            cdp_repl.connect(f"{url}?key=hunter2")
    assert "hunter2" not in str(raised.value)


def test_a_web_server_is_not_taken_for_a_browser(site):
    site.page("<p>hello", path="/json/version")
    with pytest.raises(cdp_repl.ConnectError, match="not a browser's DevTools endpoint"):
        cdp_repl.connect(port=site.port)


@pytest.mark.parametrize(
    ("platform", "name", "ending"),
    [
        ("darwin", "Arc", "Library/Application Support/Arc/User Data"),
        ("win32", "Chrome Canary", "Google/Chrome SxS/User Data"),
        ("linux", "Chromium (snap)", "snap/chromium/common/chromium"),
    ],
)
def test_each_system_has_its_own_profile_folders(platform, name, ending):
    assert profile_folders(platform)[name].as_posix().endswith(ending)
