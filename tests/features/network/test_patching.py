"""Routes that change a real response, take some requests only, or answer a WebSocket."""

import gzip
import threading
from collections import Counter

from cdp_repl.features.network import socket_routes
from cdp_repl.features.network.handlers import MAX_THREADS
from tests.browser.test_quiet import socket_server
from tests.support.waiting import until

GET = "url => fetch(url).then(reply => reply.text(), String)"
GET_MANY = f"(url, length) => Promise.all(Array.from({{length}}, (_, n) => ({GET})(url + '?' + n)))"
OPEN = """url => { log = []; ws = new WebSocket(url); ws.binaryType = "arraybuffer";
  ws.onopen = () => { ws.send(new Blob(["a"])); ws.send("b") };
  ws.onmessage = ({data}) => log.push(data.byteLength ?? data);
  ws.addEventListener("close", ({code, reason}) => log.push([code, reason])) }"""


def test_a_real_response_is_patched(show, site):
    def cart(request):
        body = f'{{"sent": "{request.body.decode()}", "as": "{request.headers["Cookie"]}"}}'
        request.reply(gzip.compress(body.encode()), 201, {"Content-Encoding": "gzip", "X-A": "1"})

    def patch(route):
        response = route.fetch()
        route.fulfill(response=response, json=response.json() | {"more": 1})

    site.route("/cart", cart)
    page = show("<script>document.cookie = 'who=ann'</script>")
    page.network.route("**/cart", patch)
    post = """reply = await fetch('/cart', {method: 'POST', body: 'tea'});
        [reply.status, reply.headers.get('x-a'), await reply.json()]"""
    assert page.eval(post) == [201, "1", {"sent": "tea", "as": "who=ann", "more": 1}]


def test_times_a_function_as_the_pattern_and_falling_back(show, site):
    site.route("/a", lambda request: request.reply(f"server {request.headers['X-A']}"))
    page = show("")
    page.network.route("/a", lambda route: route.continue_(headers={"X-A": None}))
    page.network.route("/a", lambda route: route.fallback())
    page.network.route(lambda url: url.endswith("?b"), body="function")
    page.network.route("/a", lambda route: route.abort("timedout"), times=1)
    assert "TypeError" in page.eval(GET, "/a")
    assert "ERR_TIMED_OUT" in page.network.wait("/a").failure
    assert page.eval(GET, "/a?b") == "function"
    with_header = "fetch('/a', {headers: {'X-A': '1'}}).then(reply => reply.text())"
    assert page.eval(with_header) == "server None"
    assert [row["pattern"] for row in page.network.routes()] == ["/a", "/a", "<lambda>(url)"]


def test_a_pattern_that_fails_is_counted_and_printed_only_a_few_times(show, capsys):
    page = show("")
    page.network.route(lambda url: "/a" in url and 1 / 0, body="never")
    assert all("TypeError" in each for each in page.eval(GET_MANY, "/a", 8))
    assert page.network.routes()[0]["failures"] == 8
    assert capsys.readouterr().err.count("ZeroDivisionError") == 3


def test_a_pattern_has_few_threads_and_takes_no_more_than_its_times(show, site):
    running, release = [], threading.Event()

    def matches(url):
        running.append(url)
        return release.wait(20) and "/a" in url

    site.page("server", "/a")
    page = show("")
    page.network.route(matches, body="route", times=2)
    page.eval(f"void (answers = ({GET_MANY})('/a', 40))")
    until(lambda: len(running) >= MAX_THREADS and len(page.network.requests(filter="/a?")) == 40)
    assert len(running) == MAX_THREADS
    release.set()
    assert Counter(page.eval("answers")) == {"route": 2, "server": 38}


def test_a_socket_is_answered_with_no_server(page, show, site):
    def answer(socket):
        def hear(message):
            socket.send(message * 2)
            if message == "b":
                socket.close(code=4001, reason="done")

        socket.on_message(hear)

    page.network.route_web_socket("**/feed", answer)
    show("").eval(OPEN, site.url("/feed"))
    until(lambda: page.eval("log") == [2, "bb", [4001, "done"]])
    assert not [each for each in site.requests if each.path == "/feed"]


def test_a_real_socket_is_patched_and_others_are_left_alone(show):
    def patch(socket):
        server = socket.connect_to_server()
        server.on_message(lambda message: socket.send(f"got {message!r}"))

    with socket_server(lambda socket, frame: socket.send(frame)) as url:
        page = show("")
        page.network.route_web_socket("**/patched", patch)
        page.eval(OPEN, f"{url}patched")
        until(lambda: page.eval("log") == ["got b'a'", "got 'b'"])
        page.eval("ws.close(4000, 'bye')")
        until(lambda: page.eval("log.at(-1)") == [4000, "bye"])
        assert page.network.unroute().data["ended"] == 1
        page.eval(OPEN, f"{url}patched")
        until(lambda: page.eval("log.filter(each => !each.map)") == [1, "b"])
        page.eval("ws.close()")


def test_a_socket_past_the_limit_is_closed_and_not_ignored(page, show, site, monkeypatch):
    monkeypatch.setattr(socket_routes, "MAX_SOCKETS", 1)
    page.network.route_web_socket("**/feed", lambda socket: socket.on_message(socket.send))
    show("").eval("url => { first = new WebSocket(url) }", site.url("/feed"))
    page.wait(fn="first.readyState === WebSocket.OPEN")
    page.eval(OPEN, site.url("/feed"))
    until(lambda: page.eval("log") == [1, "b"])
    assert page.eval("first.readyState === WebSocket.CLOSED")


def test_a_failing_socket_route_is_printed_only_a_few_times(page, show, site, capsys):
    page.network.route_web_socket("**/feed", lambda socket: 1 / 0)
    closing = "new Promise(done => new WebSocket(url).onclose = ({code}) => done(code))"
    five = f"url => Promise.all(Array.from({{length: 5}}, () => {closing}))"
    assert show("").eval(five, site.url("/feed")) == [1011] * 5
    assert page.network.routes()[0]["failures"] == 5
    assert capsys.readouterr().err.count("ZeroDivisionError") == 3
