"""A launched browser is on a pipe, and other clients reach it through the relay."""

import http.client
import itertools
import json
import stat
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import sync_playwright
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

import cdp_repl
from cdp_repl.wire import multiplexer, transport
from tests.support.waiting import until


class Client:
    def __init__(self, socket):
        self.socket, self.events, self._numbers = socket, [], itertools.count(1)

    def send(self, method, params=None, **more):
        number = next(self._numbers)
        self.socket.send(
            json.dumps({"id": number, "method": method, "params": params or {}, **more})
        )
        return number

    def call(self, method, params=None, **more):
        number = self.send(method, params, **more)
        while (message := json.loads(self.socket.recv(30))).get("id") != number:
            self.events.append(message)
        return message

    def attach(self, target_id):
        return self.call("Target.attachToTarget", {"targetId": target_id, "flatten": True})[
            "result"
        ]


@contextmanager
def client_of(session, **options):
    with connect(session.ws_url, proxy=None, max_size=None, close_timeout=1, **options) as socket:
        yield Client(socket)


def listening_ports(pid):
    sockets = psutil.Process(pid).net_connections("tcp")
    return {each.laddr for each in sockets if each.status == psutil.CONN_LISTEN}


def browser_pid(session):
    processes = session.call("SystemInfo.getProcessInfo")["processInfo"]
    return next(each["id"] for each in processes if each["type"] == "browser")


def test_nothing_listens_until_the_address_is_asked_for_nor_after_the_close():
    before = listening_ports(None)
    with cdp_repl.Session() as session:
        launched = session.launch()
        assert not listening_ports(browser_pid(session))
        assert listening_ports(None) == before
        url = session.page.get_cdp_url()
        assert url == session.ws_url == launched.data["wsUrl"]
        assert listening_ports(None) - before == {("127.0.0.1", urlsplit(url).port)}
        assert not listening_ports(browser_pid(session))
        session.connect(url)
        assert session.page.eval("1") == 1, "connecting to our own browser must not end it"
        with client_of(session) as client:
            session.close()
            with pytest.raises(ConnectionClosed):
                client.socket.recv(20)
    assert listening_ports(None) == before


def test_a_port_that_the_user_asks_for_is_chromes_own(session_on_port):
    port = urlsplit(session_on_port.ws_url).port
    assert listening_ports(browser_pid(session_on_port)) == {("127.0.0.1", port)}


def test_only_the_whole_url_gets_in_and_never_from_a_page(host, show):
    parts = urlsplit(host.ws_url)
    secret = parts.path.rpartition("/")[2]
    for path in ("/", "/json", "/json/version", "/json/list", "/devtools/browser"):
        with closing(http.client.HTTPConnection(parts.netloc, timeout=20)) as server:
            server.request("GET", path)
            response = server.getresponse()
            assert response.status == 403
            assert secret not in f"{response.headers}{response.read()}"
    with pytest.raises(InvalidStatus, match="403"):
        connect(host.ws_url[:-1], proxy=None).close()
    with pytest.raises(cdp_repl.ConnectError, match="get cdp-url"):
        cdp_repl.connect(port=parts.port)
    with pytest.raises(cdp_repl.ConnectError) as raised:
        cdp_repl.connect(host.ws_url, headers={"Origin": "http://example.test"})
    assert secret not in str(raised.value)
    opens = """url => new Promise(done => Object.assign(new WebSocket(url),
        {onopen: () => done(true), onerror: () => done(false)}))"""
    assert show("<p>a page").eval(opens, host.ws_url) is False


def test_clients_hear_and_reach_only_their_own_sessions(own_session):
    owner, target_id = own_session, own_session.page.target_id
    with client_of(owner) as first, client_of(owner) as second:
        owner.events.clear()
        theirs = first.attach(target_id)
        assert first.events[0]["params"]["sessionId"] == theirs["sessionId"]
        assert "sessionId" not in first.events[0], "its browser session must look like a root"
        first.call("Runtime.enable", **theirs)
        for foreign in (theirs["sessionId"], owner.session_id):
            refusal = second.call("Runtime.evaluate", {"expression": "x = 1"}, sessionId=foreign)
            assert refusal["error"]["code"] == -32001
            assert "error" in second.call("Target.detachFromTarget", {"sessionId": foreign})
        assert owner.Runtime.evaluate(expression="typeof x")["result"]["value"] == "undefined"
        answer = first.call("Runtime.evaluate", {"expression": "'é' + 1"}, **theirs)
        assert (answer["result"]["result"]["value"], answer["sessionId"]) == (
            "é1",
            theirs["sessionId"],
        )
        assert second.events == []
        # A new window may still be finding its size.
        assert [each for each in owner.events if each.method != "Page.frameResized"] == []


def test_a_client_that_vanishes_lets_go_of_what_it_held(own_session, site):
    page = own_session.page
    page.open(site.page("<p>held"))
    with client_of(own_session) as client:
        client.call("Target.createBrowserContext", {"disposeOnDetach": True})
        wait = {"autoAttach": True, "waitForDebuggerOnStart": True, "flatten": True}
        theirs = client.attach(page.target_id)
        client.call("Target.setAutoAttach", wait, **theirs)
        client.call("Fetch.enable", **theirs)
        page.eval("""window.done = []; fetch(location.href).then(() => done.push('fetch'));
            new Worker(URL.createObjectURL(new Blob(['postMessage(1)'])))
              .onmessage = () => done.push('worker'); 0""")
        held = {"Fetch.requestPaused", "Target.attachedToTarget"}
        until(
            lambda: (
                client.call("Browser.getVersion")
                and held <= {each["method"] for each in client.events if "sessionId" in each}
            )
        )
        assert page.eval("done") == []
        client.socket.close_socket()
    until(lambda: sorted(page.eval("done")) == ["fetch", "worker"])
    assert own_session.Target.getBrowserContexts()["browserContextIds"] == []


@pytest.mark.parametrize(
    "message",
    ["{", "[]", '{"method":"a"}', '{"id":"1"}', '{"id":1,"x":NaN}', "[" * 100_000, "\0", "é" * 99],
    ids=itertools.count(),
)
def test_a_bad_message_gets_an_error_and_harms_nobody(host, message):
    with client_of(host) as client:
        client.socket.send(message)
        assert "error" in json.loads(client.socket.recv(20))
        assert "result" in client.call("Browser.getVersion")
    assert host.Browser.getVersion()


def test_a_command_that_would_end_the_pipe_is_refused(host, monkeypatch):
    monkeypatch.setattr(multiplexer, "MAX_COMMAND", 1000)
    with client_of(host) as client:
        assert (
            "too large" in client.call("Browser.getVersion", {"a": "é" * 200})["error"]["message"]
        )


def test_a_client_that_stops_reading_is_dropped(host, page, monkeypatch):
    monkeypatch.setattr(transport, "MAX_UNSENT", 2**20)
    with client_of(host, max_queue=1) as client:
        theirs = client.attach(page.target_id)
        for _ in range(40):
            client.send("Runtime.evaluate", {"expression": "'x'.repeat(1e6)"}, **theirs)
        client.send("Runtime.evaluate", {"expression": "window.done = true"}, **theirs)
        ours = client.socket.local_address
        relay_side = lambda: [s for s in psutil.Process().net_connections() if s.raddr == ours]  # noqa: E731
        until(lambda: not relay_side())
        assert page.eval("1") == 1


def test_a_profile_that_we_launched_can_be_connected_to(tmp_path):
    port_file = tmp_path / "DevToolsActivePort"
    with cdp_repl.launch(profile=tmp_path) as owner:
        owner.page.eval("window.mark = 7")
        assert stat.S_IMODE(port_file.stat().st_mode) == 0o600
        with pytest.raises(cdp_repl.ConnectError, match="has this profile open"):
            cdp_repl.launch(profile=tmp_path)
        with cdp_repl.connect(profile_dir=tmp_path) as guest:
            assert guest.page.eval("mark") == 7
    assert not port_file.exists()


def test_playwright_drives_the_browser_through_the_relay(own_session, site):
    own_session.page.open(site.page("<button onclick='this.textContent = 1'>0</button>"))
    with sync_playwright() as playwright:
        browser = playwright.chromium.connect_over_cdp(own_session.ws_url)
        browser.contexts[0].pages[0].click("button")
        other = browser.new_context().new_page()
        other.goto(site.page("<title>theirs</title>"))
        assert other.title() == "theirs"
        assert browser.new_browser_cdp_session().send("Browser.getVersion")["product"]
        browser.close()
    assert own_session.page.eval("document.body.innerText") == "1"
