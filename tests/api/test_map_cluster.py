import os

import psutil
import pytest
from distributed import Client, LocalCluster

from cdp_repl import UsageError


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
