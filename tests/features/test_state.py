import json
import stat
import time

import httpx
import pytest
import requests
from hypothesis import given, settings
from hypothesis import strategies as st
from playwright.sync_api import sync_playwright

import cdp_repl
from cdp_repl.commands import ActionLog, run
from cdp_repl.features.state.format import read_state
from cdp_repl.features.state.restore import kept_file
from tests.support.site import Site

FILL = "localStorage.setItem('__proto__', 'é\\ud800' + location.host); sessionStorage.tab = 'mine'"
READ = "<script>seen = [localStorage.getItem('__proto__'), sessionStorage.tab ?? null]</script>"


def cookie(name="sid", **fields):
    return {"name": name, "value": "s3cret", "domain": "127.0.0.1", "path": "/", **fields}


def echo_cookies(site, cross=False):
    return site.route("/me", lambda request: request.reply(request.headers["Cookie"] or ""), cross)


def test_cookies_are_set_listed_and_cleared(session, show, site):
    page, later = show(""), int(time.time()) + 600
    run(session, f"cookies set sid 1 --http-only --same-site Strict --expires {later}")
    run(session, f"cookies set far 2 --url {site.url(cross=True)}")
    page.cookies.set("near", "3")
    assert page.eval("document.cookie") == "near=3"
    (found,) = page.cookies.get("sid")
    assert (found["httpOnly"], found["sameSite"], round(found["expires"])) == (
        True,
        "Strict",
        later,
    )
    assert (len(run(session, "cookies").value), len(page.cookies.get(all=True))) == (2, 3)
    run(session, "cookies clear near")
    assert page.eval("url => fetch(url).then(r => r.text())", echo_cookies(site)) == "sid=1"
    run(session, "cookies clear")
    assert page.cookies.get(all=True) == []


def test_a_persons_other_logins_are_cleared_only_when_asked(host, session, show):
    host.cookies.set("sid", "1", url="https://mail.test")
    show("<script>document.cookie = 'own=1'</script>")
    with pytest.raises(cdp_repl.UsageError, match="1 site that this session has not been to"):
        session.cookies.clear()
    assert len(session.cookies.get(all=True)) == 2
    run(session, "cookies clear --all")
    assert session.cookies.get(all=True) == []


@pytest.mark.parametrize(
    "words", ["a 'b;c'", "a b --same-site None", "__Host-a b", "a b --expires 5"]
)
def test_a_cookie_that_is_not_set_is_an_error(session, show, words):
    show("")
    with pytest.raises(cdp_repl.Error, match=r"refused|past"):
        run(session, f"cookies set {words}")


def test_storage_verbs(session, page, show):
    with pytest.raises(cdp_repl.Error, match="Open a page"):
        run(session, "storage local")
    show("<script>Storage.prototype.setItem = null</script>")
    run(session, "storage local set key 'a \"b\"'")
    run(session, "storage session set other 2")
    assert page.eval("[localStorage.key(0), sessionStorage.other]") == ["key", "2"]
    assert run(session, "storage local get key").text == 'a "b"'
    assert run(session, "storage session").value == [{"key": "other", "value": "2"}]
    with pytest.raises(cdp_repl.Error, match="full"):
        page.local_storage.set("big", "x" * 6_000_000)
    run(session, "storage local clear")
    with pytest.raises(cdp_repl.Error, match="no key"):
        page.local_storage.get("key")
    assert page.eval("sessionStorage.length") == 1


def test_a_state_carries_every_visited_origin_to_another_browser(session, page, site, tmp_path):
    urls = [site.page(READ, "/", headers={"Set-Cookie": "sid=1; HttpOnly"}), site.url(cross=True)]
    for url in urls:
        page.open(url)
        page.eval(FILL)
    served, tabs, file = len(site.requests), session.tabs(), tmp_path / "é state.json"
    run(session, ["state", "save", str(file)])
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert json.loads(file.read_text()) == session.state.dump()
    assert [each.path for each in site.requests[served:]] in ([], ["/favicon.ico"])
    assert session.tabs() == tabs
    assert not session.events.filter("Fetch.*")

    with cdp_repl.launch(state=file) as other:
        assert len(other.cookies.get(all=True)) == 2
        assert other.state.dump()["origins"] == json.loads(file.read_text())["origins"]
        for url, in_session in zip(urls, (None, "mine"), strict=True):
            other.page.open(url)
            assert other.page.eval("seen") == [f"é\ud800{url[7:-1]}", in_session]
        other.page.session_storage.clear()
        other.page.open(urls[1])
        assert other.page.eval("seen[1]") is None


def test_a_dict_loads_into_an_open_page_and_stays_out_of_the_log(session, show, site):
    page, items = show(""), [{"name": "k", "value": "s3cret"}]
    origin = {"origin": site.url(""), "localStorage": items, "sessionStorage": items}
    done = session.state.load(
        {"cookies": [cookie(), cookie("old", expires=5)], "origins": [origin]}
    )
    assert "1 cookie had expired" in str(done)
    assert page.eval("[document.cookie, localStorage.k, sessionStorage.k]") == [
        "sid=s3cret",
        "s3cret",
        "s3cret",
    ]
    assert "s3cret" not in str(
        [each.params for each in session._browser.state(ActionLog).history.items()]
    )
    with pytest.raises(cdp_repl.Error, match='refused 1 cookie: "__Host-bad"'):
        session.state.load({"cookies": [cookie("__Host-bad"), cookie("good")]})
    assert page.cookies.get("good")


def test_state_and_har_files_move_to_and_from_playwright(session, page, site, tmp_path):
    ours, theirs, har = tmp_path / "ours.json", tmp_path / "theirs.json", tmp_path / "a.har"
    url = site.page("<title>live</title>", headers={"Set-Cookie": "sid=1; HttpOnly; Max-Age=600"})
    page.network.har_start()
    page.open(url)
    page.network.har_stop(har)
    page.eval(
        "localStorage.from = sessionStorage.a = 'us'; document.cookie = 'p=1; Secure; Partitioned'"
    )
    page.state.save(ours)
    with Site() as second, sync_playwright() as playwright:
        context = playwright.chromium.connect_over_cdp(session.ws_url).new_context(
            storage_state=ours
        )
        tab = context.new_page()
        assert "sid=1" in tab.goto(echo_cookies(site)).text()
        assert tab.evaluate("[localStorage.from, document.cookie]") == ["us", "p=1"]
        tab.goto(second.page("", "/", headers={"Set-Cookie": "pw=2; SameSite=Strict"}, cross=True))
        tab.evaluate("localStorage.from = 'Playwright'")
        expected = context.storage_state(path=theirs)["cookies"]
        site.page("<title>changed</title>", "/page1")
        tab.route_from_har(har)
        tab.goto(url)
        assert tab.title() == "live"
        context.close()

        page.cookies.clear()
        page.state.load(theirs)
        by_name = {each["name"]: each for each in page.state.dump()["cookies"]}
        assert by_name == {each["name"]: pytest.approx(each) for each in expected}
        page.open(second.url(cross=True))
        assert page.eval("localStorage.from") == "Playwright"


@pytest.mark.parametrize("cross", [False, True])
def test_a_login_goes_to_requests_and_httpx(page, site, cross):
    page.open(site.page("", headers={"Set-Cookie": "sid=1; HttpOnly"}, cross=cross))
    page.cookies.set("foreign", "2", domain=".example.test")
    page.cookies.set("deep", "3", path="/elsewhere")
    url = echo_cookies(site, cross)
    with requests.Session() as client:
        client.trust_env = False
        assert client.get(url, cookies=page.cookies.jar()).text == "sid=1"
    assert httpx.get(url, cookies=page.cookies.jar(), trust_env=False).text == "sid=1"


def test_restore_keeps_a_state_and_never_overwrites_one_that_did_not_load(site, monkeypatch):
    monkeypatch.setenv("CDP_REPL_SESSION", "shop/é")
    file, url = kept_file("shop/é"), site.page("")
    with cdp_repl.launch(restore=True) as first:
        first.page.open(url)
        first.page.eval("localStorage.k = 'v'; document.cookie = 'sid=1'")
        first.close_tab()
    good = file.read_bytes()
    session = cdp_repl.Session()
    session.launch(restore=True)
    assert "shop/é" in [row["session"] for row in session.state.list()]
    assert "state is kept" in str(session.close())
    assert file.read_bytes() == good  # also what this browser never visited
    assert [row["name"] for row in session.state.show("shop/é")] == ["sid", "k"]

    for bad in (good[:-20], good.replace(b'"sid"', b'"__Host-sid"')):
        file.write_bytes(bad)
        with pytest.raises(cdp_repl.Error, match=r"not a usable state file|refused"):
            session.launch(restore=True)
        assert (session.connected, file.read_bytes()) == (False, bad)
    session.state.clear()
    assert not file.exists()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it is empty"),
        (b'{"cookies": [{"value": "s3cret"', "line 1, column 32"),
        (b"7", 'object with "cookies"'),
        (b"[]", "lists no cookies"),
        (b"# HTTP Cookie File\na.test\tTRUE\t/\tFALSE\tsoon\ta\ts3cret", "line 2 is not a row"),
        (b'{"cookies": [{"name": "a", "value": "s3cret"}]}', r"cookies\[0\].domain is missing"),
        (b'{"version": 2, "cookies": []}', "newer"),
        (b'{"origins": [{"origin": "file:///"}]}', "not an http"),
        ('{"cookies": []}'.encode("utf-16"), "UTF-8"),
    ],
)
def test_a_corrupt_file_names_the_cause_and_starts_no_browser(tmp_path, content, cause):
    file, session = tmp_path / "state.json", cdp_repl.Session()
    file.write_bytes(content)
    with pytest.raises(cdp_repl.Error, match=cause) as caught:
        session.state.load(file)
    assert "s3cret" not in str(caught.value)
    assert (session.connected, file.read_bytes()) == (False, content)


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    data, file = {"cookies": [cookie("é")]}, tmp_path / "state.json"
    text = json.dumps(data, indent=2, ensure_ascii=False)
    file.write_text(text, "utf-8-sig", newline="\r\n")
    assert read_state(file) == read_state(data)


KEYS = st.sampled_from(["name", "value", "domain", "expires", "sameSite", "origin", "localStorage"])
LEAVES = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["", "http://a", "Lax"])
)
JUNK = st.recursive(
    LEAVES, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner)
)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.sampled_from(["cookies", "origins"]), JUNK)
def test_any_data_is_a_state_that_round_trips_or_a_clear_error(key, junk):
    try:
        written = read_state({key: junk}).to_json()
    except cdp_repl.Error as error:
        assert error.code == "bad_state"
    else:
        assert read_state(written).to_json() == written


def test_a_cross_site_frames_storage_is_named_as_left_out(session, show, site, tmp_path):
    inner = site.page("<script>localStorage.token = 1</script>", cross=True)
    show(f"<iframe src={inner}></iframe>")
    said = str(session.state.save(tmp_path / "state.json"))
    assert f"http://localhost:{site.port} as a frame of another site" in said
