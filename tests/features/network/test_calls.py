import gzip
import json

import pytest

import cdp_repl
from cdp_repl.commands import run

JSON = {"Content-Type": "application/json"}


def echo(request):
    headers = {name.lower(): value for name, value in request.headers.items()}
    seen = {"method": request.command, "path": request.path, "body": request.body.decode()}
    request.reply(json.dumps(seen | headers), headers=JSON)


def test_fetch_has_the_login_and_keeps_it_from_other_origins(session, show, site):
    api, other = site.route("/api", echo), site.route("/api", echo, cross=True)
    page = show("<meta http-equiv=Content-Security-Policy content=\"connect-src 'self'\">")
    page.fetch(site.page("", headers={"Set-Cookie": "sid=7; HttpOnly; SameSite=Strict"}))
    page.eval("fetch('/api', {headers: {Authorization: 'Bearer t1'}}).then(r => r.text())")
    seen = run(session, """fetch /api --json-body '{"a": 1}' --header 'X-Key: k'""").value.json()
    assert (seen["method"], seen["body"], seen["x-key"]) == ("POST", '{"a":1}', "k")
    assert (seen["cookie"], seen["authorization"]) == ("sid=7", "Bearer t1")
    assert (seen["referer"], seen["origin"]) == (page.url, site.url("").rstrip("/"))
    assert seen["user-agent"] == page.eval("navigator.userAgent")
    away = site.page("", status=307, headers={"Location": other})
    for got in page.fetch(other), page.fetch(away, headers={"X-Key": "k"}, body="b"):
        assert got.url == other
        assert not {"cookie", "authorization", "x-key"} & got.json().keys()
    seen = page.fetch(site.page("", status=303, headers={"Location": api}), body="b").json()
    assert (seen["method"], seen["authorization"]) == ("GET", "Bearer t1")


def test_http_credentials_do_not_follow_a_redirect_to_another_origin(session, show, site):
    def guarded(request):
        if "Authorization" in request.headers:
            return echo(request)
        return request.reply("", 401, {"WWW-Authenticate": 'Basic realm="r"'})

    here, other = site.route("/own", guarded), site.route("/other", guarded, cross=True)
    page = show("")
    run(session, "set credentials ann plum")
    assert page.fetch(site.page("", status=302, headers={"Location": other})).status == 401
    assert page.fetch(site.page("", status=302, headers={"Location": here})).status == 200


def test_fetch_gives_any_response_as_it_was_sent(show, site):
    page, latin = show(""), {"Content-Type": "text/plain; charset=iso-8859-1"}
    assert page.fetch(site.page(b"caf\xe9", headers=latin)).text() == "café"
    data = bytes(range(256)) * 50
    file = {"Content-Disposition": "attachment", "Content-Encoding": "gzip"}
    assert page.fetch(site.page(gzip.compress(data), headers=file)).body() == data
    for status in 204, 401, 500:
        assert page.fetch(site.page("", status=status)).status == status
    with pytest.raises(cdp_repl.Error, match="redirects more than"):
        page.fetch(site.page("", "/loop", 302, {"Location": "/loop"}))
    with pytest.raises(cdp_repl.Error, match="ERR_EMPTY_RESPONSE"):
        page.fetch(site.route("/drop", lambda request: setattr(request, "close_connection", True)))
    with pytest.raises(cdp_repl.UsageError, match="http and https"):
        page.fetch("data:,x")


def test_replay_merges_changes_and_takes_a_newer_token(session, show, site):
    tokens = ["t1"]

    def api(request):
        valid = request.headers["Authorization"] == tokens[-1]
        return echo(request) if valid else request.reply("", 401)

    site.route("/api", api)
    page = show("")
    call = """token => fetch('/api?page=1&q=a%20b', {method: 'POST',
      headers: {Authorization: token}, body: '{"v": {"n": 1, "m": 2}}'}).then(r => r.text())"""
    page.eval(call, "t1")
    request = page.network.wait("/api")
    seen = request.replay(params={"page": 2}, json={"v": {"n": 5}}).json()
    assert (seen["path"], seen["body"]) == ("/api?page=2&q=a%20b", '{"v":{"n":5,"m":2}}')
    tokens.append("t2")
    page.eval(call, "t2")
    seen = run(session, f"network replay {request.id} --param page=3").value.json()
    assert (seen["path"], seen["authorization"]) == ("/api?page=3&q=a%20b", "t2")


def test_an_open_stream_and_an_unread_response_leave_the_network_idle(show, site):
    def stream(request):
        request.wfile.write(
            b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n\r\ndata: 1\n\n"
        )
        site.closing.wait()

    site.route("/stream", stream)
    site.page("x" * 10**6, "/unread", headers={"Cache-Control": "no-store"})
    site.page("x" * 10**7, "/large")
    page = show("")
    page.eval("fetch('/stream').then(r => (window.reader = r.body.getReader()).read()).then(_=>1)")
    page.eval("async () => { window.kept = [await fetch('/unread'), await fetch('/large')] }")
    page.wait(load="networkidle")
    request = page.network.wait("/stream")
    assert request.text() == "data: 1\n\n"
    shown = str(page.network.request(request))
    assert "\nRequest headers\n" in shown
    assert "Response body so far\n  data: 1" in shown


def test_a_har_keeps_bytes_and_replays(show, site, tmp_path):
    page, file = show(""), tmp_path / "site.har"
    site.route("/post", lambda request: request.reply(request.body.hex()))
    html = {"Content-Type": "text/html"}
    urls = [
        site.page(b"<p>caf\xe9", headers={"Content-Type": "text/html; charset=iso-8859-1"}),
        site.page(b"<meta charset=latin1><p>caf\xe9", headers=html),
    ]
    post = """byte => fetch('/post', {method: 'POST', body: new Uint8Array([byte, 0])})
      .then(reply => reply.text(), () => 'failed')"""

    def visit():
        for url in urls:
            page.open(url)
            assert page.get_text("p") == "café"
        assert [page.eval(post, byte) for byte in (255, 254)] == ["ff00", "fe00"]

    page.network.har_start()
    visit()
    page.network.requests(filter="/post")[-1].body()
    page.network.har_stop(file)
    last = json.loads(file.read_text())["log"]["entries"][-1]
    assert last["timings"]["dns"] == last["timings"]["connect"] == -1
    page.network.route(har=file)
    site.requests.clear()
    visit()
    assert page.eval(post, 1) == "failed"
    assert not [each for each in site.requests if "favicon" not in each.path]


def test_a_har_from_elsewhere_replays_or_names_its_fault(show, site, tmp_path):
    page, file, url = show(""), tmp_path / "theirs.har", site.url("/theirs")
    headers = [{"name": "Content-Type", "value": "text/html; charset=utf-8"}]
    response = {"status": "200", "headers": headers, "content": {"size": None, "text": "<p>café"}}
    entries = [{"request": {"method": "GET", "url": url}, "response": response}]
    text = json.dumps({"log": {"entries": entries}}, indent=1)
    file.write_text(text, "utf-8-sig", newline="\r\n")
    page.network.route(har=file)
    page.open(url)
    assert page.get_text("p") == "café"
    file.write_text(json.dumps({"log": {"entries": [*entries, {"request": {}}]}}))
    with pytest.raises(cdp_repl.UsageError, match="in entry 2, it lacks 'response'"):
        page.network.route(har=file)


def test_a_typed_password_is_in_nothing_that_is_shown(session, show, site, tmp_path):
    site.page("done", "/done")
    page = show("<form action=/done><input type=password name=psw><button>Go</button></form>")
    page.network.har_start()
    page.fill("input", 'plum "7')
    page.type("input", "é&quince")
    page.eval("""fetch('/done', {method: 'POST',
      body: JSON.stringify({q: JSON.stringify({x: document.forms[0].psw.value})})})""")
    shown = [page.click("button"), session.tabs(), page.get_url(), page, page.snapshot().to_json()]
    for request in page.network.requests(filter="/done"):
        shown += [request, request.curl(), page.network.request(request)]
    page.network.har_stop(tmp_path / "a.har")
    for each in [*shown, (tmp_path / "a.har").read_text()]:
        assert "quince" not in str(each)
    assert page.get_url().endswith("/done?psw=REDACTED")
    assert "quince" in page.url


def test_a_har_hides_a_password_in_requests_from_before_it_was_typed(show, site, tmp_path):
    site.page("Your password is plum-7-quince", "/reset")
    page = show("<input type=password>")
    page.network.har_start()
    page.eval("fetch('/reset').then(reply => reply.text())")
    page.network.wait("/reset").body()
    page.fill("input", "plum-7-quince")
    page.network.har_stop(tmp_path / "a.har")
    assert "Your password is REDACTED" in (tmp_path / "a.har").read_text()
