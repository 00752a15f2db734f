import base64
import gzip
import io
import json
import shutil
import socket
import subprocess
import threading

import pytest
from PIL import Image
from websockets.sync.server import serve

import cdp_repl
from cdp_repl.commands import run
from cdp_repl.features.network import bodies, log
from tests.support.waiting import until

JSON = {"Content-Type": "application/json"}
FETCH = "(url, options) => fetch(url, options).then(reply => reply.text(), String)"


def serve_image(site, path):
    """A real one, as Chrome may drop the body of one that it cannot decode."""
    Image.new("RGB", (8, 8)).save(file := io.BytesIO(), "png")
    site.page(file.getvalue(), path, headers={"Content-Type": "image/png"})
    return file.getvalue()


def test_requests_come_from_all_frames_and_workers(show, site):
    site.page("{}", "/api", headers=JSON)
    asks = "fetch('/api?from={}').then(reply => reply.text())".format
    worker = site.page(asks("worker"), headers={"Content-Type": "text/javascript"})
    near = site.page(f"<script>{asks('near')}</script>")
    far = site.page(f"<script>{asks('far')}</script>", cross=True)
    frames = f"<iframe src={near}></iframe><iframe src={far}></iframe>"
    page = show(f"{frames}<script>new Worker('{worker}')</script>")
    for source in ("worker", "near", "far"):
        assert page.network.wait(f"from={source}").json() == {}
    assert len(page.network.requests(filter="/api")) == 3
    for url in (far, worker):
        (request,) = page.network.requests(filter=url)
        assert (request.status, request.state) == (200, "finished")
        assert "fetch(" in request.text()


def test_each_step_of_a_redirect_has_its_own_real_headers(page, site):
    site.page("", "/a", 302, {"Location": "/b", "Set-Cookie": "first=1; HttpOnly"})
    site.page("", "/b", 307, {"Location": "/c", "Set-Cookie": "second=2"})
    site.page("end", "/c")
    page.open(site.url("/a"))
    a, b, c = page.network.requests(type="document")
    until(lambda: "cookie" in c.headers)
    assert [each.status for each in (a, b, c)] == [302, 307, 200]
    assert [each.headers.get("cookie") for each in (a, b, c)] == [
        None,
        "first=1",
        "first=1; second=2",
    ]
    assert a.response_headers["set-cookie"] == "first=1; HttpOnly"
    assert "set-cookie" not in c.response_headers
    assert (a.redirected_to, c.redirected_from) == (b, b)
    with pytest.raises(cdp_repl.Error, match=f"redirected.\n.*{b.id}"):
        a.body()


def test_a_failure_has_its_reason(show, site):
    page = show("")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        page.eval(FETCH, f"http://127.0.0.1:{deaf.getsockname()[1]}/refused")
    page.eval(FETCH, site.page("private", "/cors", cross=True))
    page.eval(FETCH, site.page("", "/empty", 204))
    assert page.network.wait("/refused").failure == "net::ERR_CONNECTION_REFUSED"
    assert "CORS: MissingAllowOriginHeader" in page.network.wait("/cors").failure
    assert page.network.wait("/empty").body() == b""
    assert len(page.network.requests(status="failed")) == 2


def test_a_request_does_not_stay_pending_after_its_page(show, site):
    site.route("/never", lambda request: site.closing.wait())
    page = show("<script>fetch('/never')</script>")
    (request,) = until(lambda: page.network.requests(status="pending", type="fetch"))
    with pytest.raises(cdp_repl.Timeout), page.deadline(0.1):
        request.body()
    page.open(site.page("elsewhere", cross=True))
    assert request.failure


def test_bodies_outlast_a_navigation_and_the_tab(session, show, site):
    image = serve_image(site, "/i.png")
    site.page(gzip.compress('["é"]'.encode()), "/a", headers={**JSON, "Content-Encoding": "gzip"})
    site.page(b"caf\xe9", "/old", headers={"Content-Type": "text/plain; charset=iso-8859-1"})
    page = show("<img src=/i.png>first")
    page.eval(FETCH, "/a")
    page.eval(FETCH, "/old")
    found = [page.network.wait(path) for path in ("/page1", "/i.png", "/a", "/old")]
    until(lambda: all(each.state == "finished" for each in found))
    page.open(site.page("elsewhere", cross=True))
    assert found[1].body() == image
    session.close_tab()
    assert found[0].text().endswith("first")
    assert (found[2].json(), found[3].text()) == (["é"], "café")


def test_the_history_and_the_bodies_are_bounded(session, show, site, monkeypatch):
    monkeypatch.setattr(log, "MAX_REQUESTS", 10)
    monkeypatch.setattr(bodies, "MAX_BODIES", 3500)
    site.page("x" * 1000, "/n")
    page = show("<link rel=icon href=data:,>")
    page.eval("for (let n = 0; n < 30; n++) await (await fetch('/n?' + n)).text()")
    assert len(page.network.wait("/n?29").body()) == 1000
    listed = page.network.requests()
    assert (len(listed), listed.dropped) == (10, 21)
    assert "21 older requests dropped" in str(listed)
    assert session._browser.state(bodies.Bodies).bytes == 3000
    page.network.requests(clear=True)
    assert page.network.requests() == []
    assert session._browser.state(log.RequestLog).bytes == 0


def test_websocket_frames_and_server_events(show, site):
    def echo(connection):
        for message in connection:
            connection.send(message)

    site.page("data: tick\n\n", "/events", headers={"Content-Type": "text/event-stream"})
    page = show("")
    with serve(echo, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page.eval(
            """url => new Promise(done => {
              const socket = new WebSocket(url);
              socket.onopen = () => socket.send("hé");
              socket.onmessage = ({data}) =>
                data === "hé" ? socket.send(new Uint8Array([0, 255])) : socket.close();
              socket.onclose = done;
            }).then(() => {})""",
            f"ws://127.0.0.1:{server.socket.getsockname()[1]}/live",
        )
    request = page.network.wait("/live")
    assert (request.type, request.status, request.headers["upgrade"]) == (
        "websocket",
        101,
        "websocket",
    )
    assert [(each.direction, each.data) for each in request.messages] == [
        ("sent", "hé"), ("received", "hé"), ("sent", b"\0\xff"), ("received", b"\0\xff"),
    ]  # fmt: skip
    assert "> hé\n  < hé" in str(page.network.request(request.id))
    page.eval("s = new EventSource('/events'); await new Promise(r => s.onmessage = r); s.close()")
    assert page.network.wait("/events").messages[0].data == "tick"


def test_filters_through_the_grammar(session, show, site):
    page = show("<link rel=icon href=data:,><img src=/missing.png>")
    page.eval(FETCH, site.page("{}", "/api/a", 201), {"method": "POST"})

    def paths(flags):
        rows = run(session, f"network requests {flags}").data["requests"]
        return [row["url"].removeprefix(site.url("")) for row in rows]

    assert paths("--status 4xx") == paths("--type image") == ["/missing.png"]
    assert (
        paths("--status 201-299")
        == paths("--filter **/api/*")
        == paths("--method post")
        == ["/api/a"]
    )
    session.new_tab()
    assert (paths(""), len(paths("--all-tabs"))) == ([], 3)
    for flags, cause in (("--type imgae", "Did you mean image"), ("--status ok", "not a status")):
        with pytest.raises(cdp_repl.UsageError, match=cause):
            paths(flags)
    with pytest.raises(cdp_repl.Error, match="no request"):
        run(session, "network request r999")


def test_wait_takes_each_request_of_this_page_once(show, site):
    site.route("/n", lambda request: request.reply(request.path[-1]))
    show("").eval(FETCH, "/n?0")
    page = show("")
    page.eval(FETCH, "/n?1")
    page.eval("setTimeout(() => fetch('/n?2').then(reply => reply.text()), 50)")
    assert [page.network.wait("/n").text() for _ in range(2)] == ["1", "2"]
    with pytest.raises(cdp_repl.Timeout, match="a request that matches"):
        page.network.wait("/n", timeout=0.1)


def test_wait_gives_the_last_actions_request_and_names_an_earlier_one(show, site):
    site.route("/n", lambda request: request.reply(request.path.partition("?")[2]))
    site.page("<script>fetch('/n?next')</script>", "/next")
    page = show("""<script>fetch('/n?load')</script>
    <button id=stay onclick="setTimeout(() => fetch('/n?click'), 100)">Stay</button>
    <button id=go onclick="fetch('/n?go').then(() => (location = '/next'))">Go</button>""")
    page.click("#stay")
    assert page.network.wait("/n?").text() == "click"
    with pytest.raises(cdp_repl.Timeout, match=r"r\d+ \(200\) matches, but.*--earlier"):
        page.network.wait("/n?", timeout=0.1)
    assert page.network.wait("/n?", earlier=True).text() == "load"
    page.click("#go")
    page.wait(url="/next", load="load")
    assert [page.network.wait("/n?").url[-4:] for _ in range(2)] == ["n?go", "next"]
    page.Page.navigate(url=site.page("<script>fetch('/n?raw')</script>"))
    page.Page.navigate(url=site.page("<script>fetch('/n?last')</script>", "/last"))
    page.wait(url="/last", load="load")
    assert page.network.wait("/n?").text() == "last"


def test_a_route_for_a_websocket_is_refused(page):
    with pytest.raises(cdp_repl.UsageError, match="route_web_socket"):
        page.network.route("wss://shop.test/live", abort=True)


def test_secrets_are_in_the_attributes_but_not_in_what_is_shown(session, show, site):
    site.page('{"access_token": "tok3n", "user": "ann"}', "/in", headers=JSON)
    page = show("", headers={"Set-Cookie": "sid=c00kie"})
    page.eval(FETCH, "/in?api_key=k3y", {"method": "POST", "body": "user=ann&password=hunter2"})
    request = page.network.wait("/in")
    until(lambda: request.headers.get("cookie") == "sid=c00kie")
    assert request.post_data() == b"user=ann&password=hunter2"
    listed, details = page.network.requests(), page.network.request(request)
    shown = str(
        [listed, listed._repr_html_(), listed.to_json(), request, details, details.to_json()]
    )
    revealed = run(session, f"network request {request.id} --reveal").text
    for secret in ("tok3n", "c00kie", "k3y", "hunter2"):
        assert secret not in shown
        assert secret in revealed
    assert "user=ann" in shown
    assert "hunter2" not in request.curl()


def test_the_waterfall_has_an_axis_for_each_page_load(page, site):
    icon = "<link rel=icon href=data:,>"  # or its request may come during the next load
    for _ in range(2):
        page.open(site.page(f"{icon}<iframe src={site.page('<img src=/none.png>')}></iframe>"))
    for shown in (page.network.requests(), page.network.requests(type="image")):
        assert shown._repr_html_().count(" ms</small>") == 2


def test_the_waterfall_keeps_a_pages_text_as_text(show, site):
    page = show("")
    page.eval(FETCH, "/x?a='&b=$1$", {"method": "X'&"})
    page.network.wait("/x")
    html = page.network.requests()._repr_html_()
    assert "X&#x27;&amp;" in html
    assert html.count("margin-left:") > 2
    assert list(page.network.requests(type="document").to_pandas()["status"]) == [200]


@pytest.mark.parametrize("body", ["'$(touch pwned)' `id` \"é\"\n@file", [0, 27, 255, 10]])
def test_a_curl_line_repeats_the_request(show, site, tmp_path, body):
    assert shutil.which("curl"), "this test needs curl"
    seen = []

    def note(request):
        names = ("X-Odd", "X-Empty", "Cookie", "Content-Type")
        seen.append([request.command, request.path, request.body, *map(request.headers.get, names)])
        request.reply("done")

    site.route("/api", note)
    page = show("", headers={"Set-Cookie": "sid=1; HttpOnly"})
    page.eval(
        """body => fetch("/api?q=[1-3]&r='$HOME'", {
          method: "PUT", headers: {"X-Odd": "it's $(touch pwned)", "X-Empty": ""},
          body: typeof body === "string" ? body : new Uint8Array(body),
        }).then(reply => reply.text())""",
        body,
    )
    request = page.network.wait("/api")
    until(lambda: "cookie" in request.headers)
    line = str(page.network.curl(request.id))
    environment = {"PATH": "/usr/bin:/bin"}  # without a proxy
    ran = subprocess.run(["sh", "-c", line], cwd=tmp_path, env=environment, capture_output=True)
    assert ran.stdout == b"done"
    original, repeated = seen
    assert repeated == original
    assert not list(tmp_path.iterdir())


def test_a_har_passes_a_validator(session, page, site, tmp_path, npm_package):
    image = base64.b64encode(serve_image(site, "/i.png")).decode()
    site.page('{"a": 1}', "/api", headers={**JSON, "Set-Cookie": "sid=c00kie; Path=/"})
    site.page(
        "", "/go", 302, {"Location": site.page("<link rel=icon href=data:,><img src=/i.png>")}
    )
    page.open(site.page("<link rel=icon href=data:,>before the recording"))
    run(session, "network har start")
    page.open(site.url("/go"))
    page.eval(FETCH, "/api?q=a", {"method": "POST", "body": '{"password": "hunter2"}'})
    page.network.route("/blocked", abort=True)
    page.eval(FETCH, "/blocked")
    page.network.wait("/blocked")
    page.network.requests(clear=True)
    session.close_tab()
    with pytest.raises(cdp_repl.Error, match="Cannot write"):
        session.network.har_stop(tmp_path)
    file = tmp_path / "é x.har"
    assert session.network.har_stop(file).data["withoutBody"] == 0

    validator = npm_package("har-validator@5") / "har-validator"
    check = """require(process.argv[1]).har(JSON.parse(fs.readFileSync(process.argv[2])))
      .catch(refusal => { console.log(refusal.errors); process.exit(1) })"""
    subprocess.run(["node", "-e", check, validator, file], check=True)
    entries = json.loads(file.read_text())["log"]["entries"]
    responses = [each["response"] for each in entries]
    assert [each["status"] for each in responses] == [302, 200, 200, 200, 0]
    assert responses[0]["redirectURL"] == entries[1]["request"]["url"]
    assert [each["content"]["text"] for each in responses[2:4]] == [image, '{"a": 1}']
    assert responses[4]["_error"] == "net::ERR_FAILED"
    for each in entries:
        assert each["time"] == pytest.approx(sum(ms for ms in each["timings"].values() if ms != -1))
    assert "hunter2" not in file.read_text() and "c00kie" not in file.read_text()
    with pytest.raises(cdp_repl.UsageError, match="No HAR"):
        session.network.har_stop(file)
