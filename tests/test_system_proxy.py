"""Our own connections obey the proxy variables. The proxies here find all hosts on loopback."""

import os
import ssl

import pytest
import trustme

import cdp_repl
from cdp_repl.setup.download import first_line
from cdp_repl.system_proxy import proxy_for
from cdp_repl.wire.endpoint import Endpoint
from tests.support.site import Site
from tests.support.slow_link import SlowLink


@pytest.fixture(autouse=True)
def _no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


class Socks(SlowLink):
    def __init__(self):
        self.heard = []
        super().__init__(0, 0)

    def destination(self, client):
        client.recv(64)
        client.sendall(b"\5\2")  # it wants a login
        login = client.recv(600)
        client.sendall(b"\1\0")
        asked = client.recv(300)
        self.heard.append((login[2:], asked[5:-2].decode()))
        client.sendall(b"\5\0\0\1" + bytes(6))
        return int.from_bytes(asked[-2:])


def read(url):
    return cdp_repl.Session().page.read(url).text


@pytest.mark.parametrize("scheme", ["socks5", "socks5h", "socks"])
def test_read_install_and_a_socket_go_through_socks(monkeypatch, tmp_path, scheme):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("xn--fa-hia.test").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    with Socks() as proxy, Site(tls) as site:
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://ada:p%40ss@127.0.0.1:{proxy.port}/")
        monkeypatch.setenv("NO_PROXY", "localhost,[::1],fe80::/10, 10.0.0.0/8,*.corp.test")
        url = site.page("there").replace("127.0.0.1", "faß.test")
        assert read(url) == first_line(url) == "there"
        Endpoint(url).open_socket(10).close()
        assert proxy.heard == [(b"ada\4p@ss", "xn--fa-hia.test")] * 3


def test_an_http_proxy_gets_the_whole_url_and_its_login(monkeypatch, site):
    monkeypatch.setenv("http_proxy", f"ada:s3cret@127.0.0.1:{site.port}")
    site.page("", "/in", 302, {"Location": "/there", "Set-Cookie": "seen=1"})
    site.page("there", "/there")
    assert read("http://shop.test/in") == "there"
    last = site.requests[-1]
    assert (last.path, last.headers["Cookie"]) == ("http://shop.test/there", "seen=1")
    assert last.headers["Proxy-Authorization"] == "Basic YWRhOnMzY3JldA=="


@pytest.mark.parametrize(
    ("host", "is_direct"),
    [
        ("a.corp.test", True), ("b.test", True), ("www.b.test", True), ("10.1.2.3", True),
        ("fd00::1", True), ("127.0.0.2", True), ("ab.test", False), ("11.1.2.3", False),
    ],
)  # fmt: skip
def test_no_proxy_in_its_usual_forms(monkeypatch, host, is_direct):
    monkeypatch.setenv("HTTPS_PROXY", "proxy.test:3128")
    monkeypatch.setenv("NO_PROXY", "*.corp.test, .b.test,10.0.0.0/8,[fd00::1],<local>")
    assert (proxy_for("https", host, 443) is None) is is_direct


@pytest.mark.parametrize("scheme", ["http", "socks5", "gopher"])
def test_a_proxy_that_fails_is_named_without_its_password(monkeypatch, scheme):
    class Rude(SlowLink):
        def destination(self, client):
            client.close()

    with Rude(0, 0) as proxy:
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://ada:s3cret@127.0.0.1:{proxy.port}")
        with pytest.raises(cdp_repl.Error, match=r"the proxy 127\.0\.0\.1|ALL_PROXY is not") as got:
            read("https://shop.test/")
    assert "s3cret" not in str(got.value)
