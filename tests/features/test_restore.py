import itertools
import shutil
import time

import pytest

import cdp_repl
from cdp_repl.features.state import capture, restore, transfer
from cdp_repl.features.state.format import Stored, read_state
from cdp_repl.features.state.merge import merge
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


def test_two_sessions_of_one_name_keep_each_others_logins(file, site):
    here, there = site.page(""), site.page("", cross=True)
    seen = "[document.cookie.split('; ').sort(), {...localStorage}]"
    with cdp_repl.launch(restore=True) as earlier:
        earlier.page.open(here)
        earlier.page.eval("for (const c of ['sid=old', 'out=1']) document.cookie = c")
        earlier.page.eval("localStorage.token = 'old'")
    with cdp_repl.launch(restore=True) as first, cdp_repl.launch(restore=True) as second:
        first.page.open(here)
        first.page.eval("for (const c of ['sid=new', 'out=;max-age=0']) document.cookie = c")
        first.page.eval("localStorage.token = 'new'")
        assert "Another session" not in str(first.close())
        second.page.open(there)
        second.page.eval(FILL)
        assert "Another session" not in str(second.close())
    with cdp_repl.launch(restore=True) as later:
        assert later.new_tab(here).eval(seen) == [["sid=new"], {"token": "new"}]
        assert later.new_tab(there).eval(seen) == [["sid=1"], {"k": "local"}]
        assert later.page.eval("indexedDB.databases()") == [{"name": "auth", "version": 1}]


def test_two_values_of_one_cookie_are_both_kept(file, site):
    url = site.page("")
    with cdp_repl.launch(restore=True) as first, cdp_repl.launch(restore=True) as second:
        for session, user in ((first, "ann"), (second, "bob")):
            session.page.open(url)
            session.page.eval(f"document.cookie = 'sid={user}'")
        first.close()
        said = str(second.close())
        [copy] = restore.conflict_files(file)
        assert str(copy) in said
        assert [read_state(each).cookies[0]["value"] for each in (file, copy)] == ["ann", "bob"]
        second.state.clear()
    assert not copy.exists()


def test_a_merge_keeps_every_new_value_or_reports_a_conflict():
    def state(value, expires):
        cookie = {"name": "sid", "value": value, "domain": "a.test", "expires": expires}
        return Stored([cookie] if value else [])

    for was, mine, other, expires in itertools.product(*[(None, "a", "b", "c")] * 3, (1, 2)):
        merged = merge(state(was, 1), state(mine, expires), state(other, 1))
        kept = next((each["value"] for each in merged.stored.cookies), None)
        new = {mine, other} - {was, None}
        assert merged.has_conflict == (len(new) == 2)
        if new:
            assert kept == (other if other in new else mine)
        else:  # a sign-out by either stays
            assert kept == (mine and other)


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
