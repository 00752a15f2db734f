import time

import pytest

import cdp_repl
from cdp_repl.browser.workers import Workers
from tests.support.waiting import until

SCRIPT = {"Content-Type": "text/javascript"}
GET = "const get = (url) => fetch(url).then((r) => r.text(), () => 'failed');"
SERVICE_WORKER = f"""{GET}
console.log('worker up');
oninstall = (e) => e.waitUntil(get('/precache'));
onactivate = (e) => e.waitUntil(clients.claim());
onfetch = (e) => e.respondWith(fetch(e.request));
onmessage = async (e) => e.source.postMessage(await get(e.data));"""
SHARED_WORKER = f"""{GET}
console.log('worker up');
onconnect = ({{ ports: [port] }}) =>
  (port.onmessage = async (e) => port.postMessage(await get(e.data)));
"""
PAGES = {
    "service": """const sw = navigator.serviceWorker; sw.register('/service.js');
        ask = async (url) => { const { active } = await sw.ready;
          active.postMessage(url);
          return new Promise((r) => (sw.onmessage = (e) => r(e.data))) }""",
    "shared": """const { port } = new SharedWorker('/shared.js');
        ask = (url) =>
          new Promise((r) => { port.onmessage = (e) => r(e.data); port.postMessage(url) })""",
}


@pytest.fixture(scope="module")
def launched(_own_home):
    with cdp_repl.launch(args=["--disable-gpu"]) as own:
        yield own


@pytest.fixture(params=["launched", "attached"])
def driver(request):
    if request.param == "attached":
        yield request.getfixturevalue("session")
        return
    own = request.getfixturevalue("launched")
    with own.new_context() as context:
        context.new_tab()
        yield own


@pytest.fixture
def app(site):
    site.page(SERVICE_WORKER, "/service.js", headers=SCRIPT)
    site.page(SHARED_WORKER, "/shared.js", headers=SCRIPT)
    site.route("/echo", lambda request: request.reply(request.headers.get("X-Team", "none")))
    return {kind: site.page(f"<script>{code}</script>") for kind, code in PAGES.items()}


def ask(page, url="/echo"):
    return page.eval("(url) => ask(url)", url)


def test_a_service_worker_starts_on_the_first_visit_and_is_recorded(driver, app, site):
    page = driver.page
    page.open(app["service"])
    page.wait(fn="navigator.serviceWorker.controller")
    first = page.network.wait("/precache")
    assert (first.worker, first.status) == (site.url("/service.js"), 404)
    logged = [(each.text, each.source) for each in page.console() if each.type == "log"]
    assert logged == [("worker up", "worker")]


@pytest.mark.parametrize("kind", PAGES)
def test_settings_reach_a_worker_that_is_running(driver, app, kind):
    page = driver.page
    page.open(app[kind])
    until(lambda: "worker up" in [each.text for each in page.console()])
    assert ask(page) == "none"
    assert page.network.wait("/echo").text() == "none"
    driver.emulate.headers({"X-Team": "qa"})
    assert ask(page) == "qa"
    driver.emulate.offline()
    assert ask(page) == "failed"
    driver.emulate.reset()
    assert ask(page) == "none"
    said = str(driver.network.route("**/echo", body="routed"))
    assert ask(page) == "routed" or (kind == "shared" and "may miss the shared worker" in said)
    driver.network.unroute()
    assert ask(page) == "none"


@pytest.mark.parametrize("kind", PAGES)
def test_settings_reach_a_worker_before_it_runs(driver, app, site, kind):
    driver.emulate.headers({"X-Team": "qa"})
    driver.network.route("**/precache", body="routed")
    driver.page.open(app[kind])
    assert (ask(driver.page), ask(driver.page, "/precache")) == ("qa", "routed")
    assert "/precache" not in [request.path for request in site.requests]


@pytest.mark.parametrize("first", ["route", "script", "set-up"])
def test_a_route_reaches_a_shared_worker_or_says_so(own_session, app, site, monkeypatch, first):
    browser, set_up = own_session._browser, Workers._set_up
    channels = browser.live.workers.channels

    def serve_late(request):
        until(lambda: any(each.set_up and each.set_up.done() for each in channels.values()))
        request.reply(SHARED_WORKER, headers=SCRIPT)

    def set_up_slowly(*arguments):
        time.sleep(0.2)  # as on a busy machine
        set_up(*arguments)

    def set_up_after_script(workers, context, attached):
        def on_response(_, params):
            if params["requestId"] == attached["targetInfo"]["targetId"]:
                set_up(workers, context, attached)

        browser.listen_to_all("Network.responseReceivedExtraInfo", on_response)

    if first == "route":
        monkeypatch.setattr(Workers, "_set_up", set_up_slowly)
        own_session.network.route("**/precache", body="routed")
    elif first == "script":
        monkeypatch.setattr(Workers, "_set_up", set_up_after_script)
    else:
        site.route("/shared.js", serve_late)
    own_session.page.open(app["shared"])
    assert ask(own_session.page, "/precache") == ("routed" if first == "route" else "Not found")
    said = str(own_session.network.route("**/echo", body="routed"))
    assert ("may miss the shared worker" in said) == (first == "script")
    assert first == "script" or ask(own_session.page) == "routed"


def test_one_tabs_offline_covers_what_its_service_worker_fetches(driver, app):
    page = driver.tab(driver.page.id)
    page.open(app["service"])
    page.wait(fn="navigator.serviceWorker.controller")
    page.emulate.offline()
    assert page.eval("fetch('/echo').then((r) => r.text(), () => 'failed')") == "failed"


def test_a_worker_that_was_stopped_starts_again_under_the_settings(driver, app):
    page = driver.page
    page.open(app["service"])
    assert ask(page) == "none"
    driver.emulate.headers({"X-Team": "qa"})
    page.ServiceWorker.enable()
    page.ServiceWorker.stopAllWorkers()
    assert ask(page) == "qa"


def test_the_workers_of_a_persons_other_sites_are_left_alone(host, session, app, site):
    theirs = host.tab(host.Target.createTarget(url="about:blank"))
    theirs.open(app["service"])
    assert ask(theirs) == "none"
    session.page.open(site.page("ours", cross=True))
    session.emulate.offline()
    assert ask(theirs) == "none"
    assert not session.network.requests(all_tabs=True, filter="/echo")
    with pytest.raises(cdp_repl.NavigationError):  # but not once we go there
        session.page.open(site.url("/echo"))
    assert len([each for each in site.requests if each.path == "/echo"]) == 2


def test_a_shared_worker_that_has_ended_is_let_go(host, session, app):
    """Chrome crashes if a client attaches to a dead one that another still holds."""
    page = session.new_tab(app["shared"])
    assert ask(page) == "none"
    session.close_tab(page)
    until(lambda: not shared_workers(host) and not shared_workers(session))
    session.emulate.offline()
    assert session.page.eval("navigator.onLine") is False


def shared_workers(session):
    channels = session._browser.live.workers.channels.copy()
    return {target for target, channel in channels.items() if channel.kind == "shared_worker"}
