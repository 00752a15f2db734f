import json

import pytest

from cdp_repl import Error
from cdp_repl.commands import run
from tests.support.npm import bundle
from tests.support.waiting import until

JS = {"Content-Type": "text/javascript"}
APP = """<h1>{}</h1><script>navigator.serviceWorker.register("/sw.js")</script>"""
WORKER = """import { precacheAndRoute } from "workbox-precaching";
precacheAndRoute([{ url: "/app", revision: self.REVISION }, ...self.EXTRA]);"""
FILL = """await new Promise((done) => {
  const opening = indexedDB.open("shop", 3);
  opening.onupgradeneeded = () => {
    const orders = opening.result.createObjectStore("orders", { keyPath: "id" });
    orders.createIndex("by-day", "day");
    const loop = { id: 2, tags: new Set(["a"]), file: new Blob(["oak"]), n: 5n };
    orders.put({ id: 1, day: new Date(0) });
    orders.put(Object.assign(loop, { loop }));
  };
  opening.onsuccess = () => done(void (self.open_database = opening.result));
})"""


@pytest.fixture(scope="module")
def workbox():
    return bundle(WORKER, "workbox-precaching@7").decode()


@pytest.fixture
def deploy(page, site, workbox):
    """Serves a release of a Workbox app. The page shows the first, from its service worker."""

    def release(name, extra=()):
        site.page(APP.format(name), "/app")
        values = f"self.REVISION = {json.dumps(name)}; self.EXTRA = {json.dumps(extra)};"
        site.page(values + workbox, "/sw.js", headers=JS)

    release("one")
    page.open(site.url("/app"))
    until(lambda: page.eval("(await navigator.serviceWorker.ready).active.state") == "activated")
    page.reload()
    assert page.eval("Boolean(navigator.serviceWorker.controller)")
    return release


def test_a_stale_deploy_is_seen_in_the_cache_and_cleared(session, page, site, deploy):
    site.page(APP.format("two"), "/app")
    page.reload()
    assert page.get_text("h1") == "one"
    (cache,) = run(session, "storage caches").value
    assert cache["cache"].startswith("workbox-precache") and cache["entries"] == 1
    (entry,) = session.storage.caches("precache")
    assert (entry["url"], entry["type"]) == (site.url("/app?__WB_REVISION__=one"), "text/html")
    assert "1 service worker, 1 cache" in run(session, "storage clear").text
    page.reload()
    assert page.get_text("h1") == "two"


def test_a_service_worker_is_updated_and_unregistered(session, page, site, deploy):
    def worker():
        return until(session.workers)[-1]["workerId"]

    first = worker()
    assert session.update_worker(first).data["state"] == "same"
    site.page("(", "/sw.js", headers=JS)
    with pytest.raises(Error, match="evaluation failed"):
        session.update_worker(first)
    deploy("broken", ["/missing.js"])
    with pytest.raises(Error, match="failed to install"):
        session.update_worker(first)
    deploy("two")
    assert session.update_worker(first).data["state"] == "waiting"
    assert page.eval("fetch('/app').then((got) => got.text())") == APP.format("one")
    assert run(session, f"worker update {first} --skip-waiting").data["state"] == "active"
    page.reload()
    assert page.get_text("h1") == "two"
    run(session, f"worker unregister {worker()}")
    assert page.eval("(await navigator.serviceWorker.getRegistrations()).length") == 0


def test_indexeddb_is_listed_down_to_its_records(session, show):
    page = show("")
    page.eval(FILL)
    assert page.storage.indexeddb() == [{"database": "shop", "version": 3, "stores": ["orders"]}]
    assert page.storage.indexeddb("shop") == [
        {"store": "orders", "keyPath": "id", "indexes": ["by-day"], "records": 2}
    ]
    records = run(session, "storage indexeddb shop orders").value
    assert [json.loads(each["value"]) for each in records] == [
        {"id": 1, "day": "1970-01-01T00:00:00.000Z"},
        {"id": 2, "tags": ["a"], "file": "Blob(3 bytes)", "n": "5", "loop": "(circular)"},
    ]
    assert "1970" in str(records) and "1970" not in repr(records)
    assert "first 1 of 2" in str(page.storage.indexeddb("shop", "orders", limit=1))
    with pytest.raises(Error, match='"shop"'):
        page.storage.indexeddb("typo")
    assert len(page.eval("indexedDB.databases()")) == 1


def test_clearing_keeps_to_one_site(session, site):
    stored = """[localStorage.length, sessionStorage.length, (await indexedDB.databases()).length,
      document.cookie]"""
    other = session.new_tab(site.page("", cross=True))
    page = session.new_tab(site.page(""))
    for each in (other, page):
        each.eval(f"localStorage.a = sessionStorage.a = document.cookie = 'a=1'; {FILL}")
    page.storage.clear(keep_cookies=True)
    assert page.eval(stored) == [0, 0, 0, "a=1"]
    page.storage.clear()
    assert page.eval(stored) == [0, 0, 0, ""]
    assert other.eval(stored) == [1, 1, 1, "a=1"]
    page.open("about:blank")
    with pytest.raises(Error, match="not a page of a site"):
        page.storage.clear()
