"""Why a request went as it did, where a figure came from, and records that replay truly."""

import json
import zipfile

import pytest

from cdp_repl import Error
from cdp_repl.commands import run
from cdp_repl.features.network import record
from cdp_repl.features.network.search import Sought
from tests.browser.test_quiet import socket_server
from tests.support.waiting import until

JS, JSON = {"Content-Type": "text/javascript"}, {"Content-Type": "application/json"}
POST = """value => { const body = new FormData(); body.append('v', value);
  return fetch('/form', {method: 'POST', body}).then(reply => reply.text(), () => 'aborted') }"""


def test_an_initiator_has_only_the_pages_own_calls(show):
    page = show("<select onchange=save()><option>a<option>b</select>")
    page.eval("(0, eval)('function save() { fetch(`/saved`) } //# sourceURL=app.js')")
    page.select("select", "b")
    initiator = page.network.wait("/saved").initiator
    assert initiator.startswith("at save (") and "cdp-repl:" not in initiator


def test_a_request_has_its_initiator_timing_and_blocked_cookies(show, site):
    site.page("", "/in", 302, {"Set-Cookie": "sid=s3cret; Domain=other.test", "Location": "/api"})
    site.page("{}", "/api", headers=JSON)
    site.page("function load() {\n  return fetch('/in') }", "/app.js", headers=JS)
    page = show("<script src=/app.js></script>")
    page.cookies.set("narrow", "1", url=site.url(), path="/admin")
    page.eval("load().then(reply => reply.text())")
    request = page.network.wait("/in")
    until(lambda: len(request.blocked_cookies) == 2)
    text = str(page.network.request(request))
    assert 'The cookie "sid" was refused: its Domain does not cover' in text
    assert '"narrow" was blocked, and not sent: the URL is outside its Path' in text
    assert f"Initiator\n  at load ({site.url('/app.js')}:2:10)" in text
    assert "s3cret" not in text and "\nTiming\n" in text
    assert page.network.wait("/app.js").initiator.startswith(f"at {page.url}:1")
    assert [row["request"] for row in page.issues() if row["kind"] == "cookie"] == [request.id]


def test_a_socket_tells_how_it_closed_and_what_was_dropped(show, monkeypatch, tmp_path):
    def answer(socket, _):
        for price in (1, 2, 19.99):
            socket.send(f"42{json.dumps(['tick', {'price': price}])}")
        socket.close(4001, "token expired")

    monkeypatch.setattr(record, "MAX_MESSAGES", 2)
    with socket_server(answer) as url:
        page = show("")
        page.network.har_start()
        page.eval("url => { ws = new WebSocket(url); ws.onopen = () => ws.send('go') }", url)
        until(lambda: any(r.close_code for r in page.network.requests()))
    text = str(page.network.request(page.network.wait(url)))
    assert 'closed with 4001 "token expired"' in text and "without 2 that were dropped" in text
    assert "2 socket messages did not fit" in str(page.network.har_stop(tmp_path / "a.har"))
    assert [row["path"] for row in page.network.search("$20")] == ["message 4: $[1].price"]
    assert page.eval("[ws instanceof WebSocket, ws.constructor === WebSocket]") == [True, True]
    assert not page.eval("Object.getOwnPropertyNames(window).some(name => /cdp/i.test(name))")


def test_search_leads_from_a_canvas_to_its_data(show, site, fails):
    data = {"months": [{"name": "Jun", "net sales": 1234.496}], "note": "Größe"}
    site.page(json.dumps(data), "/sales", headers=JSON)
    page = show("<canvas></canvas>")
    page.eval("fetch('/sales').then(reply => reply.text())")
    assert "network search" in page.read().note
    with fails("network search"):
        page.table()
    (row,) = page.network.search("1,234.50")
    assert (row["path"], row["value"]) == ('$.months[0]["net sales"]', "1234.496")
    assert row["id"] == page.network.wait("/sales").id
    assert [row["path"] for row in page.network.search("größe")] == ["$.note"]
    assert not page.network.search("234")


@pytest.mark.parametrize(
    ("figure", "same", "other"),
    [
        ("1.234,5 €", "1234.52", "1234.56"),
        ("12%", "0.1234", "1.2"),
        ("3.4k", "3412", "3.4"),
        ("(1,200)", "-1200", "1200"),
        ("-$5", "-5.0", "15"),
        ("12,34,567", "1234567", "12.34"),
    ],
)
def test_a_figure_is_any_number_that_rounds_to_it(figure, same, other):
    text = f"[{other}, {same}]"
    assert [text[start:end] for start, end in Sought(figure).spans(text)] == [same]


def test_a_har_of_a_reload_replays_what_was_revalidated(show, site, tmp_path):
    def script(request):
        headers = JS | {"ETag": '"1"', "Cache-Control": "no-cache"}
        fresh = not request.headers["If-None-Match"]
        request.reply(*(("ran = true", 200) if fresh else ("", 304)), headers)

    site.route("/app.js", script)
    page = show("<script src='/app.js?a=b|c'></script>")
    page.network.har_start()
    page.reload()
    page.network.har_stop(file := tmp_path / "a.har")
    assert "app.js?a=b|c" in file.read_text()
    with zipfile.ZipFile(zipped := tmp_path / "a.zip", "w") as archive:
        har = json.loads(file.read_text())
        content = har["log"]["entries"][1]["response"]["content"]
        archive.writestr("1.js", content.pop("text"))
        content["_file"] = "1.js"
        archive.writestr("har.har", json.dumps(har))
    for each in (file, zipped):
        page.network.route(har=each)
        page.reload()
        assert page.eval("window.ran")


def test_a_har_answers_each_form_with_its_own_response(show, site, tmp_path):
    site.route("/form", lambda request: request.reply(request.body.split(b"\r\n")[3]))
    page = show("")
    page.network.har_start()
    assert [page.eval(POST, value) for value in "ab"] == ["a", "b"]
    page.network.har_stop(file := tmp_path / "a.har")
    page.network.route(har=file)
    assert [page.eval(POST, value) for value in "bac"] == ["b", "a", "aborted"]


def test_a_replay_has_every_param_and_no_emptied_file(session, show, site, tmp_path):
    site.route("/echo", lambda request: request.reply(request.path))
    page = show("""<form method=post enctype=multipart/form-data action=/echo>
        <input type=file name=log><button>Go</button></form>""")
    page.eval("fetch('/echo?tag=a').then(reply => reply.text())")
    replayed = run(
        session, f"network replay {page.network.wait('tag=a').id} --param tag=x --param tag=y"
    )
    assert replayed.value.text() == "/echo?tag=x&tag=y"
    (tmp_path / "log.txt").write_text("quince")
    page.upload("input", tmp_path / "log.txt")
    page.click("button")
    upload = page.network.wait("/echo", method="POST")
    for again in (upload.replay, upload.curl):
        with pytest.raises(Error, match="sent a file"):
            again()


def test_a_mocks_headers_can_be_read_across_origins(show, site):
    page = show("")
    page.network.route("/count", body="[]", headers={"X-Total": "7"})
    read = "url => fetch(url).then(reply => reply.headers.get('x-total'))"
    assert page.eval(read, site.url("/count", cross=True)) == "7"
