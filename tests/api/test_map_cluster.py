import json
import os
import sys
import threading
import types

import psutil
import pytest
from distributed import Client, LocalCluster

from cdp_repl import Cancelled, Page, Timeout, UsageError
from cdp_repl.wire.deadline import cancellable


@pytest.fixture(scope="module")
def client(_own_home):
    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with LocalCluster(host="127.0.0.1", **options) as cluster, Client(cluster) as connected:
        yield connected


def test_each_worker_has_one_browser_with_the_login_and_ends_it(
    client, session, show, site, tmp_path
):
    def private(request):
        known = request.headers["Cookie"] == "user=ada"
        request.reply(f"<table><tr><th>Path<tr><td>{request.path}</table>", 200 if known else 403)

    def work(page):
        import time

        (tmp_path / str(os.getpid())).touch()
        end = time.monotonic() + 60
        while len(list(tmp_path.iterdir())) < 2 and time.monotonic() < end:  # both take part
            time.sleep(0.02)
        if page.url.endswith("?raise"):
            raise KeyError("mine")
        if page.url.endswith("?page"):
            return page
        return page.table(), page.eval("localStorage.token"), page.get_cdp_url(), os.getpid()

    session.page.open(site.page("", headers={"Set-Cookie": "user=ada; HttpOnly"}))
    session.page.eval("localStorage.token = 't0k'")
    url = site.route("/private", private)
    urls = [f"{url}?{each}" for each in (0, 1, 2, 3, "raise", "page")]
    *good, raised, unpicklable = session.map(work, urls, executor=client)
    tables, tokens, browsers, workers = zip(*(visit.value for visit in good), strict=True)
    assert list(tables) == [[{"Path": f"/private?{number}"}] for number in range(4)]
    assert set(tokens) == {"t0k"}
    assert len(set(browsers)) == len(set(workers)) == len(set(zip(browsers, workers, strict=True)))
    assert len(list(tmp_path.iterdir())) == 2
    assert session.ws_url not in browsers
    assert repr(raised.error) == "KeyError('mine')"
    assert unpicklable.error.code == "unpicklable"
    for worker in tmp_path.iterdir():
        assert psutil.Process(int(worker.name)).children() == []


def test_a_function_that_uses_the_session_is_refused(client, session):
    with pytest.raises(UsageError, match="cannot be sent to a worker"):
        session.map(lambda page: session.page.url, ["about:blank"], executor=client)


def test_retries_and_a_checkpoint_work_on_a_cluster(client, session, site, tmp_path):
    statuses = [200, 503]
    url = site.route("/flaky", lambda request: request.reply("<title>ok</title>", statuses.pop()))
    options = {"executor": client, "retries": 1, "checkpoint": tmp_path / "run.db"}
    for resumed in (0, 1):
        visits = session.map(lambda page: page.get_title(), [url], **options)
        assert (visits.values, visits[0].attempts, visits.resumed) == (["ok"], 2, resumed)


def test_a_function_that_the_workers_cannot_import_is_refused_and_they_live_on(
    client, session, monkeypatch
):
    module = types.ModuleType("only_here")
    exec("def scrape(page): pass", vars(module))
    monkeypatch.setitem(sys.modules, "only_here", module)
    before = client.run(os.getpid)
    with pytest.raises(UsageError, match=r"cannot load the function.*only_here"):
        session.map(module.scrape, ["about:blank"], executor=client)
    assert client.run(os.getpid) == before


def test_a_cluster_without_workers_is_given_up(session):
    session.timeout = 1
    options = {"n_workers": 0, "dashboard_address": None, "host": "127.0.0.1"}
    with (
        LocalCluster(**options) as cluster,
        Client(cluster, set_as_default=False) as empty,
        pytest.raises(Timeout, match="no worker for 1 s"),
    ):
        session.map(Page.get_title, ["about:blank"], executor=empty)


def test_workers_have_the_sessions_tabs_routes_and_emulation(client, session, site, tmp_path):
    together = threading.Barrier(4, timeout=60)  # of two workers with one thread each

    def answer(request):
        if not request.headers["Authorization"]:
            return request.reply("", 401, {"WWW-Authenticate": 'Basic realm="r"'})
        together.wait()
        return request.reply("x")

    request = {"method": "GET", "url": site.url("/kept")}
    response = {"status": 200, "headers": [], "content": {"text": "har"}}
    entry = {"request": request, "response": response}
    (tmp_path / "a.har").write_text(json.dumps({"log": {"entries": [entry]}}))
    session.network.route("**/kept", har=tmp_path / "a.har")
    session.emulate.credentials("ann", "plum", origin=site.url())
    session.emulate.timezone("Asia/Tokyo")
    session.network.route("**/fixed", body="mock")
    session.network.route("**/made", lambda route: route.fulfill(route.method))
    code = """const texts = ['/fixed', '/made', '/kept']
        .map(async it => (await fetch(it)).text());
        [Intl.DateTimeFormat().resolvedOptions().timeZone, ...await Promise.all(texts)]"""
    urls = [f"{site.route('/together', answer)}?{number}" for number in range(4)]
    visits = session.map(lambda page: page.eval(code), urls, tabs=2, executor=client)
    assert visits.values == [["Asia/Tokyo", "mock", "GET", "har"]] * 4


def test_retry_after_holds_back_what_has_not_started(client, session, site):
    busy = site.page("", status=429, headers={"Retry-After": "300"})
    # The other host is never held, so its first page shows that a worker was free again.
    last = site.route("/last", lambda request: (stop.set(), request.reply("x")), cross=True)
    stop = threading.Event()
    urls = [*(f"{busy}?{number}" for number in range(16)), last]
    with pytest.raises(Cancelled), cancellable(stop):
        session.map(Page.get_title, urls, tabs=1, retries=1, executor=client)
    assert len([each for each in site.requests if "?" in each.path]) == 2


@pytest.mark.parametrize("retries", [0, 1])
def test_a_killed_workers_visit_is_repeated_only_by_retries(
    client, session, site, tmp_path, retries
):
    def work(page):
        if page.url.endswith("fatal") and not (tmp_path / "killed").exists():
            (tmp_path / "killed").touch()
            os.kill(os.getpid(), 9)
        return "read"

    urls = [site.page("x", "/fatal"), site.page("x", "/fine")]
    fatal, fine = session.map(work, urls, tabs=1, retries=retries, executor=client)
    requested = [each.path for each in site.requests]
    assert (requested.count("/fatal"), requested.count("/fine")) == (1 + retries, 1)
    assert (fatal.attempts, fine.attempts, fine.value) == (1 + retries, 1, "read")
    assert (fatal.value or fatal.error.code) == ("read" if retries else "worker_died")
