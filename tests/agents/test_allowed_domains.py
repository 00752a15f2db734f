"""Only `localhost` is allowed. The outside host is another loopback server, which hears nothing."""

import json
import re

import pytest

import cdp_repl
from cdp_repl.browser.allowed_domains import AllowedDomains
from tests.support.mcp_client import Host
from tests.support.outside import Outside
from tests.support.site import Site
from tests.support.waiting import until

SCRIPT = {"Content-Type": "text/javascript"}
# Each settles once the browser has tried. OUT is the outside URL, and UDP its address for that.
IN_ANY_SCOPE = {
    "fetch": "fetch(OUT, {mode: 'no-cors'})",
    "socket": "new Promise(end => new WebSocket(OUT.replace('http', 'ws')).onclose = end)",
    "events": "new Promise(end => new EventSource(OUT).onerror = e => end(e.target.close()))",
    "transport": "new WebTransport(`https://${UDP}/`).ready",
}
IN_A_PAGE = {
    "beacon": "navigator.sendBeacon(OUT, 'x')",
    "image": "add('img', {src: OUT})",
    "script": "add('script', {src: OUT})",
    "frame": "add('iframe', {src: OUT})",
    "prefetch": "add('link', {rel: 'prefetch', href: OUT})",
    "preconnect": "void add('link', {rel: 'preconnect', href: OUT})",
    "speculation": """void add('script', {type: 'speculationrules',
        text: JSON.stringify({prefetch: [{urls: [OUT]}], prerender: [{urls: [OUT + 'next']}]})})""",
    "webrtc": """new Promise(async end => {
        const peer = new RTCPeerConnection({iceServers: [{urls: `stun:${UDP}`},
            {urls: `turn:${new URL(OUT).host}?transport=tcp`, username: 'u', credential: 'p'}]});
        peer.onicegatheringstatechange = () => peer.iceGatheringState === 'complete' && end();
        peer.createDataChannel('x');
        await peer.setLocalDescription();
    })""",
    "worker": "new Promise(end => new Worker('/worker.js').onmessage = end)",
    "shared": "new Promise(end => new SharedWorker('/worker.js').port.onmessage = end)",
    "service": """navigator.serviceWorker.register('/worker.js').then(() =>
        navigator.serviceWorker.ready)""",
}
WORKER = """const tried = Promise.allSettled([%s]);
onconnect = event => tried.then(() => event.ports[0].postMessage(1));
oninstall = event => event.waitUntil(tried);
tried.then(() => self.postMessage?.(1));"""
ADD = """const add = (tag, props) => new Promise(end => document.body.append(
    Object.assign(document.createElement(tag), {onload: end, onerror: end}, props)));"""


@pytest.fixture(scope="module")
def fenced(_own_home):
    with cdp_repl.launch(allowed_domains="localhost", args=["--disable-gpu"]) as session:
        yield session


@pytest.fixture
def outside():
    with Outside() as host:
        yield host


@pytest.fixture
def page(fenced, outside):
    tab = fenced.new_tab()
    yield tab
    assert outside.heard() == []
    fenced.close_tab(tab.id)


def open_attempts(page, site, outside, name="127.0.0.1"):
    where = f"const OUT = '{outside.url(host=name)}', UDP = '{name}:{outside.udp_port}';"
    site.page(where + WORKER % ",".join(IN_ANY_SCOPE.values()), "/worker.js", headers=SCRIPT)
    page.open(site.page(f"<body><script>{where}{ADD}</script>", cross=True))


def redirect(site, to):
    return site.page("", status=302, headers={"Location": to}, cross=True)


@pytest.mark.parametrize("name", ["127.0.0.1", "outside.localhost"])
def test_nothing_in_a_page_or_a_worker_gets_out(page, site, outside, name):
    open_attempts(page, site, outside, name)
    page.eval(
        f"Promise.allSettled([{','.join((IN_ANY_SCOPE | IN_A_PAGE).values())}]).then(() => 1)"
    )
    assert sum(each.path == "/worker.js" for each in site.requests) >= 3
    failures = {each.failure for each in page.network.requests() if each.type == "image"}
    assert failures == {"net::ERR_NAME_NOT_RESOLVED (blocked: --allowed-domains)"}


@pytest.mark.wide
@pytest.mark.parametrize("way", IN_ANY_SCOPE | IN_A_PAGE)
def test_each_of_those_gets_out_without_the_list(session, site, outside, way):
    open_attempts(session.page, site, outside)
    session.page.eval(f"void Promise.allSettled([{(IN_ANY_SCOPE | IN_A_PAGE)[way]}])")
    until(outside.heard)


def test_a_navigation_is_refused_by_its_host(page, site, outside):
    page.open(inside := site.page("Inside", cross=True))
    with pytest.raises(cdp_repl.Error, match=r"127\.0\.0\.1 is outside") as refusal:
        page.open(outside.url())
    assert (refusal.value.code, page.get_url()) == ("domain_not_allowed", inside)
    with pytest.raises(cdp_repl.Error, match=r"outside\.localhost is outside"):
        page.open(redirect(site, outside.url(host="outside.localhost")))
    with pytest.raises(cdp_repl.Error):  # the browser reads it as 127.0.0.1
        page.open(redirect(site, outside.url(host="0x7f.1")))


@pytest.mark.parametrize("attribute", ["", "target=_blank", "download"])
def test_a_link_leads_nowhere_and_the_click_says_so(page, site, outside, attribute):
    page.open(site.page(f"<a href='{outside.url()}' {attribute}>Go</a>", cross=True))
    said = str(page.click("a"))
    assert "Blocked by --allowed-domains: 127.0.0.1" in said


def test_loading_a_page_names_what_was_blocked(page, site, outside):
    html = f"<img src={outside.url()}><iframe src={outside.url(host='ads.localhost')}></iframe>"
    (note,) = page.open(site.page(html, cross=True)).notes
    assert sorted(re.split("[:,] ", note)[1:]) == ["127.0.0.1", "ads.localhost"]


def test_verbs_that_send_requests_obey_it(fenced, page, site, outside):
    page.open(inside := site.page("<p>Inside</p><script>fetch('/api')</script>", cross=True))
    assert (page.read(inside).text, page.fetch(inside).status) == ("Inside", 200)
    for url in (outside.url(), redirect(site, outside.url())):
        for verb in (page.read, page.fetch):
            with pytest.raises(cdp_repl.Error, match=r"127\.0\.0\.1 is outside"):
                verb(url)
        (visit,) = fenced.map(lambda tab: tab.get_title(), [url], progress=False)
        assert "127.0.0.1 is outside" in str(visit.error)
    with pytest.raises(cdp_repl.Error, match="is outside"):
        page.read(outside.url(), llms="index")
    sent = page.network.wait("*/api")
    site.page("", "/api", status=307, headers={"Location": outside.url()})
    with pytest.raises(cdp_repl.Error, match="is outside"):
        sent.replay()


def test_an_audit_installs_nothing(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CDP_REPL_HOME", str(tmp_path))
    with pytest.raises(cdp_repl.Error, match="--allowed-domains keeps npm"):
        page.a11y()


def test_a_source_map_is_not_loaded_from_outside(page, site, outside):
    site.page(f"f = 1\n//# sourceMappingURL={outside.url('/a.map')}", "/a.js", headers=SCRIPT)
    page.open(site.page("<script src=/a.js></script>", cross=True))
    assert "127.0.0.1 is outside" in str(page.sources())


def test_other_contexts_and_raw_commands_do_not_lift_it(fenced, page, site, outside):
    with fenced.new_context() as context, pytest.raises(cdp_repl.Error, match="is outside"):
        context.new_tab(redirect(site, outside.url()))
    proxy = site.url(cross=True)
    for attempt in (
        lambda: fenced.new_context(proxy=proxy),
        lambda: fenced.Target.createBrowserContext(proxyServer=proxy),
        lambda: fenced.submit("Target.exposeDevToolsProtocol", {"targetId": page.target_id}),
        lambda: page.Page.navigate(url="chrome://inspect"),
        lambda: page.open("view-source:" + outside.url()),
        lambda: fenced.connect(fenced.ws_url),
    ):
        with pytest.raises(cdp_repl.Error, match="--allowed-domains"):
            attempt()
    page.open(site.page("Inside", cross=True))
    options = {"disableCache": True, "includeCredentials": False}
    got = page.Network.loadNetworkResource(
        frameId=page.target_id, url=outside.url(), options=options
    )
    assert not got["resource"]["success"]


@pytest.mark.parametrize(
    "options",
    [
        {"proxy": "localhost:1"},
        {"provider": "steel"},
        {"engine": "lightpanda"},
        {"args": ["--host-resolver-rules=MAP * 127.0.0.1"]},
        {"args": ["--load-extension=x"]},
        {"allowed_domains": []},
        {"allowed_domains": "localhost:8000"},
        {"allowed_domains": "https://localhost"},
        {"allowed_domains": "local*"},
    ],
)
def test_what_it_cannot_hold_with_is_refused(options):
    with pytest.raises(cdp_repl.UsageError, match="--allowed-domains"):
        cdp_repl.launch(**{"allowed_domains": "localhost"} | options)


def test_a_pattern_covers_subdomains_and_no_lookalike():
    domains = AllowedDomains(["*.Shop.test, bücher.test", "[::1]"])
    inside = ["shop.test", "a.b.SHOP.test:81", "xn--bcher-kva.test", "bücher.test", "[::1]:80"]
    outside = ["myshop.test", "shop.test.x.test", "a.bücher.test", "shop.test@x.test"]
    outside.append("x.test\\@shop.test")
    assert [host for host in inside + outside if domains.outside_host(f"http://{host}/")] == outside


def test_it_outlasts_close_and_ignores_a_proxy_in_the_environment(cli, site, outside):
    with Site() as proxy:
        cli.variables |= {"http_proxy": proxy.url(cross=True), "no_proxy": ""}
        inside = site.page("Inside").replace("127.0.0.1", "a.shop.localhost")
        cli.ok("--allowed-domains", "localhost,*.shop.localhost", "open", inside)
        cli.ok("close")
        refusal = json.loads(cli("open", redirect(site, "http://shop.test/"), "--json").stdout)
        assert (refusal["code"], proxy.requests) == ("domain_not_allowed", [])
    assert "already has a browser" in cli.fails("--allowed-domains", "*", "get", "url")
    cli.ok("close")
    cli.ok("--allowed-domains", "*", "open", site.page("Free"))


def test_a_model_cannot_lift_it(cli, site, outside):
    flag = "--allowed-domains=localhost"
    assert "the python tool" in cli.fails(flag, "mcp", "--tools", "core,python")
    away = redirect(site, outside.url())
    with Host(cli, flag, "mcp", "--tools", "all") as agent:
        agent.ok("launch")
        assert "127.0.0.1 is outside" in agent.fails("batch", commands=["close", f"open {away}"])
        for lift in ("launch --allowed-domains *", f"--allowed-domains * open {away}"):
            assert "beyond the tools" in agent.fails("batch", commands=["close", lift])
        assert "cannot be enforced" in agent.fails("connect", ws_url=str(outside.port))
        params = {"proxyServer": site.url(cross=True)}
        said = agent.fails("cdp_call", method="Target.createBrowserContext", params=params)
        assert "was not sent" in said
    assert outside.heard() == []
