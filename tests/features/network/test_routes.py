import re
import threading

import pytest

import cdp_repl
from cdp_repl.commands import run
from tests.support.waiting import until

FETCH = """(url, options) => fetch(url, options)
  .then(async reply => [reply.status, await reply.text()], () => "failed")"""


def test_routes_abort_answer_and_end(session, show, site):
    site.page("real", "/api/a", headers={"Cache-Control": "max-age=600"})
    page = show("")
    assert page.eval(FETCH, "/api/a") == [200, "real"]
    run(session, "network route **/api/* --abort")
    assert page.eval(FETCH, "/api/a") == "failed"
    run(session, """network route /api/a --body '{"é": 1}' --status 503""")
    assert page.eval(FETCH, "/api/a") == [503, '{"é": 1}']
    assert page.network.requests(status=503)[0].json() == {"é": 1}
    assert [row["hits"] for row in page.network.routes()] == [1, 1]
    with pytest.raises(cdp_repl.UsageError, match="no route"):
        page.network.unroute("/other")
    with pytest.raises(cdp_repl.UsageError, match="pattern is empty"):
        page.network.route("", abort=True)
    run(session, "network unroute")
    assert page.eval(FETCH, "/api/a") == [200, "real"]


def test_a_route_covers_frames_workers_and_later_tabs(session, site):
    session.network.route("/api", body="mock")
    tell = "fetch('/api').then(r => r.text()).then(text => {}.postMessage(text{}))".format
    worker = site.page(tell("self", ""), headers={"Content-Type": "text/javascript"})
    frame = site.page(f"<script>{tell('parent', ', `*`')}</script>", cross=True)
    script = f"heard = []; onmessage = new Worker('{worker}').onmessage = e => heard.push(e.data)"
    page = session.new_tab(site.page(f"<script>{script}</script><iframe src={frame}></iframe>"))
    until(lambda: page.eval("heard") == ["mock", "mock"])
    options = {"method": "PUT", "headers": {"X-Needs": "a preflight"}, "credentials": "include"}
    assert page.eval(FETCH, site.url("/api", cross=True), options) == [200, "mock"]


def test_a_pinned_page_routes_only_its_tab(session, site):
    url = site.page("real")
    one, other = session.new_tab(url), session.new_tab(url)
    one.network.route(url, body="mock")
    assert (one.eval(FETCH, url)[1], other.eval(FETCH, url)[1]) == ("mock", "real")


def test_a_function_answers_changes_or_passes(show, site):
    site.route("/echo", lambda r: r.reply(f"{r.headers['X-Added']} {r.body.decode()}"))
    page = show("<title>mine</title>")

    def decide(route):
        if route.post_data == b"answer":
            route.fulfill(json={"title": page.eval("document.title")}, status=201)
        elif route.post_data == b"change":
            route.continue_(headers={"X-Added": "yes"}, post_data="changed")
        elif route.post_data == b"abort":
            route.abort()

    page.network.route(re.compile(r"/ech.$"), decide)
    sent = [{"method": "POST", "body": body} for body in ("answer", "change", "abort", "pass")]
    assert [page.eval(FETCH, "/echo", options) for options in sent] == [
        [201, '{"title": "mine"}'],
        [200, "yes changed"],
        "failed",
        [200, "None pass"],
    ]
    assert page.network.requests(filter="/echo")[-1].text() == "None pass"


@pytest.mark.parametrize(
    "function",
    [
        lambda route: 1 / 0,
        lambda route: route.fulfill(status=7),
        lambda route: route.continue_(headers={"Host": "elsewhere"}),
    ],
)
def test_a_function_that_fails_aborts_the_request_and_is_reported(show, site, capsys, function):
    page = show("")
    page.network.route("/api", function)
    assert page.eval(FETCH, site.page("real", "/api")) == "failed"
    assert "the function for <Route GET" in capsys.readouterr().err
    assert page.network.routes()[0]["failures"] == 1


def test_a_function_that_never_returns_does_not_hang_the_page(session, show, capsys):
    page, release = show(""), threading.Event()
    page.network.route("/stuck", lambda route: release.wait())
    session.timeout = 0.3
    with session.deadline(20):
        assert page.eval(FETCH, "/stuck") == "failed"
    release.set()
    assert "its function took" in capsys.readouterr().err


def test_raw_network_and_fetch_commands_and_the_helpers_leave_each_other_alone(session, show, site):
    page = show("")
    site.page("real", "/users")
    page.network.route("/ours", body="ours")
    session.on(
        "Fetch.requestPaused",
        lambda paused: session.Fetch.fulfillRequest(
            requestId=paused["requestId"], responseCode=202, body=""
        ),
    )
    session.Fetch.enable(patterns=[{"urlPattern": "*/users"}])
    session.Network.enable()
    session.Network.disable()
    assert [page.eval(FETCH, path) for path in ("/ours", "/users")] == [[200, "ours"], [202, ""]]
    assert page.network.wait("/ours").text() == "ours"
    page.network.unroute()
    assert page.eval(FETCH, "/users") == [202, ""]
    page.network.route("/ours", body="again")
    session.Fetch.disable()
    assert [page.eval(FETCH, path)[1] for path in ("/ours", "/users")] == ["again", "real"]
