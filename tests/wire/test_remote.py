"""Reaching a browser that is behind a service, a proxy or a container's name."""

import json
import socket
import ssl
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
import trustme
from websockets.exceptions import ConnectionClosed

import cdp_repl
from cdp_repl.wire.endpoint import Endpoint
from tests.support.peer import fake_browser
from tests.support.site import Site
from tests.support.slow_link import SlowLink
from tests.support.waiting import until

KEY = "hunter2/key"
QUERY = "?token=hunter2%2Fkey"
BEARER = {"Authorization": "Bearer s3cret-bearer"}
each_scheme = pytest.mark.parametrize("scheme", ["ws", "http"])


def refusal_of(url, **options):
    with pytest.raises(cdp_repl.Error) as raised:
        cdp_repl.connect(url, **options)
    said = str(raised.value)
    assert "hunter2" not in said
    assert "s3cret" not in said
    return said


@pytest.fixture
def tls(tmp_path, monkeypatch):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1", "browser.test").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    for name in ("https_proxy", "all_proxy", "ALL_PROXY", "no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    return context


def test_the_handshake_headers_of_an_sdk_do_not_replace_ours(host):
    theirs = {"Upgrade": "websocket", "Connection": "Upgrade", "Sec-WebSocket-Version": "13"}
    theirs["Sec-WebSocket-Key"] = "dGhlIHNhbXBsZSBub25jZQ=="
    with cdp_repl.connect(host.ws_url, headers=theirs) as session:
        assert session.page.eval("6 * 7") == 42


@each_scheme
@pytest.mark.parametrize(
    ("status", "advice"),
    [(401, "key or token"), (402, "plan and credit"), (429, "again in 7 s"), (503, "again later")],
)
def test_a_refusal_is_explained_in_the_servers_words_without_the_key(site, scheme, status, advice):
    def refuse(request):
        said = f"No {KEY} at {request.path} for {request.headers['Authorization']}"
        request.reply(said, status, {"Retry-After": "7"})

    site.route("/", refuse)
    site.route("/json/version", refuse)
    said = refusal_of(f"{scheme}://127.0.0.1:{site.port}/{QUERY}", headers=BEARER)
    assert f'(HTTP {status}). It says: "No … at /' in said
    assert advice in said


def test_a_refusal_that_ends_by_hanging_up_is_read(site):
    def refuse(request):
        request.wfile.write(b"HTTP/1.1 429 Too Many Requests\r\n\r\nThe queue is full")
        request.close_connection = True

    assert "The queue is full" in refusal_of(site.route("/", refuse).replace("http", "ws"))


def test_a_redirect_is_followed_and_headers_stay_with_their_server(site):
    heard = []
    with fake_browser(process_request=lambda _, request: heard.append(request.headers)) as url:
        site.page("", "/first", 307, {"Location": "/second"})
        site.page("", "/second", 302, {"Location": url.replace("ws", "http", 1)})
        with cdp_repl.connect(f"ws://127.0.0.1:{site.port}/first", headers=BEARER) as session:
            assert session.Browser.getVersion() == {"product": "Fake/1"}
    assert ["Authorization" in each.headers for each in site.requests] == [True, True]
    assert ["Authorization" in each for each in heard] == [False]


@each_scheme
def test_a_redirect_that_leads_nowhere_good_is_named(site, tls, scheme):
    site.page("", "/json/version", 302, {"Location": f"/json/version{QUERY}"})
    assert "more than 5 times" in refusal_of(f"{scheme}://127.0.0.1:{site.port}/json/version")
    site.page("", "/json/version", 302, {"Location": site.page("Sign in", "/login")})
    assert "/login (redirected from" in refusal_of(f"{scheme}://127.0.0.1:{site.port}/json/version")
    with Site(tls) as secure:
        secure.page("", "/json/version", 302, {"Location": site.url(f"/plain{QUERY}")})
        assert "not encrypted" in refusal_of(f"{scheme}s://127.0.0.1:{secure.port}/json/version")


def test_the_reason_for_a_close_is_told():
    with fake_browser(lambda peer, _: peer.close(4008, f"No credit on {KEY}")) as url:
        assert 'code 4008, saying "No credit on …"' in refusal_of(url + QUERY)


@pytest.mark.parametrize("secure", [False, True])
def test_leaving_sends_a_close_frame(tls, secure):
    peers = []
    with fake_browser(
        lambda peer, _: peers.append(peer), **({"ssl": tls} if secure else {})
    ) as url:
        cdp_repl.connect(url).close()
        until(lambda: peers[0].close_code)
    with pytest.raises(ConnectionClosed) as closed:
        peers[0].recv()
    assert closed.value.rcvd.code == 1000


@pytest.mark.parametrize(
    ("advertised", "used"),
    [
        ("ws://HERE/x", f"ws://HERE/x{QUERY}"),
        ("ws://0.0.0.0:3000/x?id=1", "ws://HERE/x?id=1&token=hunter2%2Fkey"),
        ("ws://HERE/x?token=theirs", "ws://HERE/x?token=theirs"),
        ("ws://elsewhere.test/x", "ws://elsewhere.test/x"),
    ],
)
def test_the_token_of_an_http_url_goes_to_its_own_servers_socket(site, advertised, used):
    here = f"127.0.0.1:{site.port}"
    version = {"webSocketDebuggerUrl": advertised.replace("HERE", here)}
    site.page(json.dumps(version), "/json/version")
    assert cdp_repl.resolve_ws_url(f"http://{here}{QUERY}") == used.replace("HERE", here)


def test_chromes_refusal_of_a_host_name_has_a_hint_that_works(session_on_port):
    address = f"http://127.0.0.1:{urlsplit(session_on_port.ws_url).port}"
    assert '{"Host": "localhost"}' in refusal_of(address, headers={"Host": "chrome:9222"})
    with cdp_repl.connect(address, headers={"Host": "localhost"}) as session:
        assert session.page.eval("6 * 7") == 42


@contextmanager
def proxy_to_loopback(heard):
    """An HTTP proxy that wants ada's password, and finds every host on loopback."""

    class Tunnel(SlowLink):
        def destination(self, client: socket.socket):
            head = client.recv(4096).decode()
            heard.append(head.split()[1])
            if "Basic YWRhOnMzY3JldA==" not in head:
                client.sendall(b"HTTP/1.1 407 Proxy Authentication Required\r\n\r\n")
                return None
            client.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
            return int(heard[-1].rpartition(":")[2])

    with Tunnel(0, 0) as tunnel:
        yield f"127.0.0.1:{tunnel.port}"


def test_https_proxy_carries_both_the_question_and_the_socket(tls, monkeypatch):
    heard = []
    with fake_browser(ssl=tls) as near, Site(tls) as site, proxy_to_loopback(heard) as proxy:
        far = near.replace("127.0.0.1", "browser.test")
        site.page(json.dumps({"webSocketDebuggerUrl": far}), "/json/version")
        monkeypatch.setenv("HTTPS_PROXY", f"http://ada:s3cret@{proxy}")
        for url in (f"https://browser.test:{site.port}", near):
            with cdp_repl.connect(url) as session:
                assert session.Browser.getVersion() == {"product": "Fake/1"}
        assert heard == [f"browser.test:{site.port}", urlsplit(far).netloc]
        monkeypatch.setenv("HTTPS_PROXY", f"http://ada:s3cret-typo@{proxy}")
        assert f"proxy http://{proxy}: Tunnel connection failed: 407" in refusal_of(far + QUERY)
        monkeypatch.setenv("NO_PROXY", ".test")
        assert Endpoint(far).proxy() is None
