"""`worker list` and `use w1`."""

import pytest

import cdp_repl
from cdp_repl.commands import run
from tests.support.waiting import until

SCRIPT = """class Job {}
const jobs = [new Job()];
self.kind = %r;
self.ticks = 0;
self.spin = () => { for (const end = Date.now() + 100; Date.now() < end; ); };
self.onmessage = (event) => {
  const doubled = event.data * 2;
  postMessage(doubled);
};
setInterval(() => self.ticks++, 20);
"""
KINDS = ("dedicated", "shared", "service")


@pytest.fixture(scope="module")
def alone(_own_home):
    """Chrome crashes if a shared worker starts again while two clients are attached to it."""
    with cdp_repl.launch(args=["--disable-gpu"]) as only_client:
        yield only_client


@pytest.fixture
def session(alone):
    alone.new_tab()
    yield alone
    for row in alone.tabs()[1:]:
        alone.close_tab(row)


@pytest.fixture
def workers(session, show, site):
    """The id of each kind of worker, on a page that has all three."""
    for kind in KINDS:
        site.page(SCRIPT % kind, path=f"/{kind}.js", headers={"Content-Type": "text/javascript"})
    page = show("<title>Home</title><button onclick='worker.postMessage(21)'>Go</button>")
    page.eval("""self.worker = new Worker('/dedicated.js');
        self.shared = new SharedWorker('/shared.js');
        await navigator.serviceWorker.register('/service.js'); await navigator.serviceWorker.ready;
        worker.postMessage(0); await new Promise((done) => worker.onmessage = done); 0""")
    until(lambda: len(session.workers()) == len(KINDS))
    return {row["kind"]: row["workerId"] for row in session.workers()}


def test_javascript_runs_in_the_chosen_worker_of_any_kind(session, page, workers):
    assert sorted(workers) == sorted(KINDS)
    for kind in KINDS:
        assert f"/{kind}.js" in run(session, f"use {workers[kind]}").text
        until(lambda: page.eval("self.ticks"))
        assert page.eval("({ kind, jobs: jobs.length })") == {"kind": kind, "jobs": 1}
        assert (page.js.kind, len(page.js.jobs)) == (kind, 1)
        assert [row["kind"] for row in session.workers() if row["chosen"]] == [kind]
        assert page.get_title() == "Home"
    session.use(page.id)
    assert page.eval("document.title") == "Home"


@pytest.mark.parametrize("kind", ["dedicated", pytest.param("service", marks=pytest.mark.wide)])
def test_the_debugger_the_profiler_and_the_heap_follow(session, page, workers, kind, tmp_path):
    session.use(workers[kind])
    page.debugger.pause()
    assert page.debugger.wait().file == f"{kind}.js"
    page.debugger.resume()
    page.profiler.start()
    page.eval("spin()")
    assert "self.spin" in [row["function"] for row in page.profiler.stop(tmp_path / "w.cpuprofile")]
    assert "Job" in [row["class"] for row in page.heap.snapshot()]


def test_a_worker_that_has_ended_is_never_replaced_by_the_page(session, page, workers, tmp_path):
    page.eval("document.querySelector('button').onclick = () => worker.terminate(); 0")
    session.use(workers["dedicated"])
    assert page.eval("kind") == "dedicated"
    run(session, ["export", str(tmp_path / "steps.py")])
    assert "it ran in a worker" in (tmp_path / "steps.py").read_text()
    page.click("button")
    until(lambda: len(session.workers()) == 2)
    with pytest.raises(cdp_repl.Error, match="selected worker has ended"):
        page.eval("1")
    with pytest.raises(cdp_repl.UsageError, match="no worker"):
        session.use(workers["dedicated"])
    page.reload()
    assert page.eval("document.title") == "Home"


def test_connect_starts_on_the_tab_that_target_names(session, site):
    session.page.open(site.page("<title>Wanted</title>"))
    wanted = session.page.target_id
    session.new_tab()
    with cdp_repl.connect(session.ws_url, target="wanted") as other:
        assert other.page.target_id == wanted
