import shutil
import time

import pytest

import cdp_repl
from cdp_repl.features.state import capture, restore, transfer
from cdp_repl.features.state.format import read_state
from tests.support.waiting import until

FILL = """new Promise(done => {
    localStorage.gone = 1; localStorage.clear(); localStorage.k = 'local'; sessionStorage.k = 'tab'
    document.cookie = 'sid=1'
    const open = indexedDB.open('auth')
    open.onupgradeneeded = () => open.result.createObjectStore('users').put('ann', 'who')
    open.onsuccess = () => done(open.result.close())
})"""
SEEN = "<script>seen = [localStorage.k, localStorage.length, sessionStorage.k]</script>"


@pytest.fixture
def file(monkeypatch, request):
    monkeypatch.setenv("CDP_REPL_SESSION", request.node.name)
    return restore.kept_file(request.node.name)


def test_a_site_that_the_tab_has_left_is_kept_whole(file, site):
    url = site.page(SEEN, "/")
    with cdp_repl.launch(restore=True) as first:
        first.page.open(url)
        first.page.eval(FILL)
        first.page.open(site.url(cross=True))
    with cdp_repl.launch(restore=True) as second:
        second.page.open(url)
        assert second.page.eval("seen") == ["local", 1, "tab"]
        assert second.page.eval("indexedDB.databases()") == [{"name": "auth", "version": 1}]


def test_it_is_saved_while_the_browser_runs(file, site, monkeypatch):
    monkeypatch.setattr(restore, "SAVE_EVERY", 0.1)
    with cdp_repl.launch(restore=True) as session:
        session.page.open(site.page(""))
        session.page.eval(FILL)
        until(lambda: file.exists() and read_state(file).indexed_db and read_state(file).cookies)
        assert read_state(file).areas["localStorage"] == {site.url(""): {"k": "local"}}
        session.state.clear()
    assert not file.exists()


def test_many_origins_are_saved_and_loaded_without_a_page_load_each(file, site, monkeypatch):
    monkeypatch.setattr(capture, "_RECHECK_TIME", 1e-9)
    monkeypatch.setattr(transfer, "_EAGER_TIME", 1e-9)
    site.page(
        "<script>before = localStorage.n ?? null; localStorage.n = location.host</script>", "/"
    )
    hosts = [f"s{number}.localhost:{site.port}" for number in range(4)]
    with cdp_repl.launch(restore=True) as first:
        for host in hosts:
            first.page.open(f"http://{host}/")
    with cdp_repl.launch(restore=True) as second:
        older = second.tab("t1")
        tab = second.new_tab(f"http://{hosts[0]}/")
        assert tab.eval("before") == hosts[0]
        tab.eval("localStorage.n = 'newer'")
        older.open(f"http://{hosts[0]}/")
        assert older.eval("before") == "newer"
    kept = read_state(file)
    assert sorted(items["n"] for items in kept.areas["localStorage"].values()) == hosts
    assert not kept.left_out


def test_a_stop_whose_save_fails_is_no_success(cli, site):
    cli.ok("--restore", "open", site.page(""))
    folder = restore.kept_file("any").parent
    shutil.rmtree(folder, ignore_errors=True)
    folder.parent.mkdir(parents=True, exist_ok=True)
    folder.touch()
    try:
        complaint = cli.fails("--stop")
    finally:
        folder.unlink()
    assert "last save for --restore failed" in complaint


def test_a_shortened_expiry_is_said(show):
    cookies = show("").cookies
    assert "shortened" in str(cookies.set("a", "1", expires=time.time() + 500 * 86400))
    assert "shortened" not in str(cookies.set("a", "1", expires=time.time() + 300 * 86400))
