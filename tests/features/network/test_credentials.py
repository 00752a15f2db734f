"""A credential reaches its own origin and no other, and only while it is in use."""

import json

import pytest

from cdp_repl.commands import run
from cdp_repl.features.network.destination import Destination
from tests.support.waiting import until

TOKEN = "Bearer t0ps3cret"
GET = "url => fetch(url).then(reply => reply.json())"
CALL = "(url, headers, method) => fetch(url, {headers, method}).then(reply => reply.text())"


@pytest.fixture
def echo(site):
    def answer(request):
        seen = {name.lower(): value for name, value in request.headers.items()}
        request.reply(json.dumps(seen), headers={"Access-Control-Allow-Origin": "*"})

    return site.route("/echo", answer)


def carried(site, name="Authorization"):
    """The paths of the requests that had a header."""
    return {each.path for each in site.requests if name in each.headers} - {"/favicon.ico"}


def guarded(request):
    if "Authorization" in request.headers:
        return request.reply("in")
    return request.reply("out", 401, {"WWW-Authenticate": 'Basic realm="r"'})


@pytest.mark.parametrize("starts_blank", [True, False])
def test_a_secret_header_stays_on_its_origin(session, page, site, starts_blank):
    other, js = site.url("", cross=True), {"Content-Type": "text/javascript"}
    site.page("", "/away", 302, {"Location": f"{other}/landed"})
    site.page(f"<img src=/in-frame><img src={site.url('/from-frame')}>", "/frame")
    worker = f"fetch('/by-worker'); fetch('{other}/worker-out', {{mode: 'no-cors'}})"
    site.page(worker, "/worker.js", headers=js)
    home = f"<img src=/away><iframe src={other}/frame></iframe><script>new Worker('/worker.js')"
    if not starts_blank:
        page.open(site.page(""))
    headers = {"Authorization": TOKEN, "X-Bypass": "f3a9c1d27be04455", "X-Team": "qa"}
    said = str(session.emulate.headers(headers))
    assert ("next origin" if starts_blank else site.url("")) in said
    page.open(site.page(f"{home}</script>", "/home"))
    until(lambda: {"/by-worker", "/worker-out"} <= carried(site, "Host"))
    page.open(site.page("", "/later", cross=True))
    page.fetch(f"{other}/fetched")
    page.fetch(site.url("/away?fetched"))
    own = {"/home", "/away", "/worker.js", "/by-worker", "/from-frame", "/away?fetched"}
    assert carried(site) == carried(site, "X-Bypass") == own
    assert {"/landed", "/in-frame", "/later", "/fetched", "/home"} <= carried(site, "X-Team")
    home = next(each for each in site.requests if each.path == "/home")
    assert {"Authorization", "X-Team", "User-Agent"} <= dict(home.headers).keys()  # as spelled
    assert "t0ps3cret" not in str(session.emulate.show())


def test_a_secret_header_goes_where_it_is_told_and_ends_with_the_setting(session, show, site, echo):
    page, other = show(""), site.url("/echo", cross=True)

    def sent():
        seen = [page.eval(GET, echo), page.fetch(echo).json(), page.fetch(other).json()]
        return ["authorization" in each for each in seen]

    run(session, f"""set headers '{{"Authorization": "{TOKEN}"}}' --origin {other}""")
    assert sent() == [False, False, True]
    session.emulate.headers({"Authorization": TOKEN}, origin="*")
    assert sent() == [True, True, True]
    session.emulate.headers({})
    assert "authorization" not in page.fetch(echo).json()
    session.emulate.headers({"Authorization": TOKEN})
    assert sent() == [True, True, False]
    session.emulate.reset()
    assert "authorization" not in page.fetch(echo).json()


def test_a_service_worker_sends_a_secret_header_to_its_origin_alone(session, show, site, echo):
    script = "onactivate = () => clients.claim(); onfetch = e => e.respondWith(fetch(e.request))"
    site.page(script, "/sw.js", headers={"Content-Type": "text/javascript"})
    page = show("<script>navigator.serviceWorker.register('/sw.js')</script>")
    page.wait(fn="navigator.serviceWorker.controller")
    session.emulate.headers({"Authorization": TOKEN})
    assert page.eval(GET, echo)["authorization"] == TOKEN
    assert "authorization" not in page.eval(GET, site.url("/echo", cross=True))


def test_a_source_map_on_another_site_gets_no_secret_header(session, page, site):
    source_map = json.dumps({"version": 3, "sources": ["a.ts"], "mappings": "AAAA"})
    where = site.page(source_map, "/a.map", cross=True)
    site.page(f"console.log(1)\n//# sourceMappingURL={where}", "/a.js")
    session.emulate.headers({"Authorization": TOKEN})
    page.open(site.page("<script src=/a.js></script>", "/home"))
    assert "a.ts" in str(page.sources())
    assert carried(site) == {"/home", "/a.js"}


def test_http_credentials_answer_the_first_origin_opened(session, page, site):
    site.route("/own", guarded)
    other = site.route("/other", guarded, cross=True)
    run(session, "set credentials ann plum")
    page.open(site.page(f"<img src={other}><iframe src={other}></iframe><img src=/own>"))
    assert page.open(other).status == page.fetch(other).status == 401
    assert carried(site) == {"/own"}
    run(session, "set credentials ann plum --origin '*'")
    assert page.open(other).status == 200


def test_a_page_cannot_claim_a_credential_by_going_somewhere(session, page, site):
    page.open(f"data:text/html,<a href={site.page('', '/lured', cross=True)}>go</a>")
    session.emulate.headers({"Authorization": TOKEN})
    page.click("a")
    page.open(site.page("", "/home"))
    assert carried(site) == {"/home"}


def test_a_plain_origin_covers_its_https_twin_and_not_the_reverse():
    assert Destination("http://a.test").allows("https://a.test/x")
    assert not Destination("https://a.test").allows("http://a.test/x")
    assert not Destination("http://a.test:81").allows("https://a.test:81/x")


@pytest.mark.parametrize("headers", [lambda route: None, lambda route: {"X-Team": "qa"}])
def test_a_request_sent_elsewhere_has_the_cookies_of_that_site(show, site, echo, headers):
    page, other = show("<script>document.cookie = 'sid=first'</script>"), site.url("/echo", True)
    page.network.route("/api", lambda route: route.continue_(url=other, headers=headers(route)))
    seen = json.loads(page.eval(CALL, "/api", {"Authorization": TOKEN, "X-Page": "2"}))
    assert seen["x-page"] == "2"
    assert not {"cookie", "authorization"} & seen.keys()


def test_added_headers_pin_no_cookie(show, echo):
    page = show("<script>document.cookie = 'sid=old'</script>")

    def add(route):
        page.cookies.set("sid", "new")
        route.continue_(headers={**route.headers, "X-Team": "qa"})

    page.network.route("/echo", add)
    assert page.eval(GET, echo)["cookie"] == "sid=new"
    page.network.route("/echo", lambda route: route.continue_(headers={"Cookie": "sid=mine"}))
    assert page.eval(GET, echo)["cookie"] == "sid=mine"


STORES = {
    "local": ("localStorage.user = JSON.stringify({jwt: 'ann-1'})", "localStorage.clear()"),
    "session": ("sessionStorage.t = 'ann-1'", "sessionStorage.t = 'bob-1'"),
    "cookie": ("document.cookie = 't=ann-1'", "document.cookie = 't=; max-age=0'"),
}


@pytest.mark.parametrize("store", STORES)
def test_fetch_has_a_stored_token_until_the_app_removes_it(show, echo, store):
    page, (sign_in, sign_out) = show(""), STORES[store]
    page.eval(sign_in)
    page.eval(CALL, "/me", {"Authorization": "Bearer ann-1"})
    page.reload()
    assert page.fetch(echo).json()["authorization"] == "Bearer ann-1"
    page.eval(sign_out)
    assert "authorization" not in page.fetch(echo).json()


@pytest.mark.parametrize(
    "sign_out",
    [
        lambda page: page.reload(),
        lambda page: page.eval(CALL, "/me?again", {}),
        lambda page: page.eval(CALL, "/auth/logout", {"Authorization": TOKEN}, "POST"),
    ],
)
def test_fetch_has_a_token_in_memory_until_the_app_gives_it_up(show, echo, sign_out):
    page = show("")
    page.eval(CALL, "/me", {"Authorization": TOKEN})
    page.eval(CALL, "/public", {})
    assert page.fetch(echo).json()["authorization"] == TOKEN
    sign_out(page)
    assert "authorization" not in page.fetch(echo).json()
    page.eval(CALL, "/me", {"Authorization": "Bearer bob"})
    assert page.fetch(echo).json()["authorization"] == "Bearer bob"


def test_fetch_copies_logins_and_nothing_that_belongs_to_one_request(show, echo):
    copied = ["x-csrf-token", "x-csrftoken", "x-api-key", "apikey", "x-auth-token"]
    left = ["x-continuation-token", "x-next-page-token", "idempotency-key", "x-signature"]
    page = show("")
    page.eval(CALL, "/items", dict.fromkeys(copied + left, "abc"))
    assert page.fetch(echo).json().keys() & {*copied, *left} == {*copied}
